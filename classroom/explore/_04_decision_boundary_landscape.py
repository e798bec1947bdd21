"""Lesson 04: the loss for every w and b, and the path of gradient descent on it."""

import functools

import numpy as np

from classroom import datasets, markup
from classroom._inputs import Array, unchecked
from classroom.explore import look
from classroom.fitting import fit
from classroom.live import Drag, Dragging, Live
from classroom.markup import bold, line, signed
from classroom.model import cross_entropy_from_logits, gradient, sigmoid

START, MOST_STEPS = (0.5, -1.0), 300  # The lesson measures its first gradient at this start.
LEVELS = [0.4, 0.42, 0.45, 0.5, 0.6, 0.8, 1.2, 2, 4, 8]

# Without their argument checks, which would take most of the time of 300 small steps.
_gradient, _sigmoid = unchecked(gradient), unchecked(sigmoid)


@look.builder
def landscape() -> Live:
    """See the six students' loss as a map over w and b, and the path that training takes."""
    hours, passed = datasets.six_students()

    def loss(w: float, b: float) -> float:
        return cross_entropy_from_logits(w * hours + b, passed)

    @functools.lru_cache(maxsize=1)
    def path_so_far(rate: float, *start: float) -> list[Array]:
        return [np.array(start)]

    figure = look.new_figure(330)
    axes = figure.add_subplot(xlabel="weight w", ylabel="bias b")
    ws, bs = np.linspace(-0.4, 2, 40), np.linspace(-6, 0.5, 40)
    heights = [[loss(w, b) for w in ws] for b in bs]
    shades = [f"{grey:.2f}" for grey in np.linspace(1, 0.62, len(LEVELS) - 1)]
    axes.contourf(ws, bs, heights, LEVELS, colors=shades)
    lines = axes.contour(ws, bs, heights, LEVELS[1:-1], colors=look.GREY, linewidths=0.7)
    axes.clabel(lines, LEVELS[2:-1], fmt="%g", fontsize=12, colors=look.INK)
    (best_w,), best_b = fit(hours, passed)
    start = look.moving_line(axes, ls="", marker="o", ms=9, color=look.INK, label="start")
    axes.plot(best_w, best_b, "*", ms=15, color=look.ORANGE, mec=look.INK, label="lowest loss")
    path, pointer = look.moving_line(axes, color=look.BLUE, lw=2, label="path"), look.pointer(axes)
    pointer.set_label("now")
    look.legend_above(axes)

    def update(steps: float, rate: float, start_w: float, start_b: float) -> markup.Html:
        start.set_data([start_w], [start_b])
        visited = path_so_far(rate, start_w, start_b)
        while len(visited) <= steps:
            w, b = visited[-1]
            dw, db = _gradient(hours[:, None], passed, w[None], b, _sigmoid)
            visited.append(visited[-1] - rate * np.array([dw[0], db]))
        w, b = visited[round(steps)]
        path.set_data(np.transpose(visited[: round(steps) + 1]))
        pointer.set_data([w], [b])
        return markup.join(
            line(f"After {steps:g} step{'s' * (steps != 1)}, w = {signed(w)} and b = {signed(b)}."),
            line(
                "The loss is ",
                bold(f"{loss(w, b):.3f}"),
                f". The lowest possible is {loss(best_w, best_b):.3f}.",
            ),
        )

    def move_start(drag: Drag) -> None:
        controls["start_w"].snap(drag.now[0])
        controls["start_b"].snap(drag.now[1])

    dragging = Dragging("Drag the black dot, to start from another model.")
    dragging.add(start, move_start, "dots")
    controls = {
        "steps": look.Slider("steps", 20, [*range(20), *range(20, MOST_STEPS + 1, 10)], whole=True),
        "rate": look.slider("learning rate", 0.5, 0.1, 2, 0.1),
        "start_w": look.slider("start: w", START[0], ws[0], ws[-1], 0.02),
        "start_b": look.slider("start: b", START[1], bs[0], bs[-1], 0.05),
    }
    description = (
        "A contour map of the loss over w and b. It is a long, narrow valley with one lowest "
        "point. The path of gradient descent drops into the valley, and then follows it."
    )
    return Live(description, update, controls, figure, dragging=dragging)
