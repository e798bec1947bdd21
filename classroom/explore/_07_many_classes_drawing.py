"""Lesson 07: draw a digit, and see what the model makes of it."""

from typing import Any

import numpy as np

from classroom import markup
from classroom._inputs import Array
from classroom.explore import look
from classroom.explore._07_many_classes_digits import given_or_trained
from classroom.live import Drag, Dragging, Live
from classroom.markup import bold
from classroom.model import softmax

MOST_POINTS = 3000
# The data set's digits are upright, fill the height of 32 × 32 dots, and ink about 30% of them.
HEIGHT, WIDEST, INK = 30, 17, 0.3
DOTS = (np.arange(32) - 15.5 + 1j * (15.5 - np.arange(32))[:, None]).ravel()
_ARC = np.exp(1j * np.linspace(2.4, -1.57, 16)) * 0.17 + 0.48 + 0.67j
A_THREE = [np.array([z.real, z.imag]) for z in [*_ARC, *(_ARC[::-1].conj() + 1j)]]


def as_pixels(strokes: list[Any]) -> Array:
    """Straighten, scale and centre a drawing, and count its ink in squares of 4 × 4 dots."""
    lines = [np.linspace(stroke, [*stroke[1:], stroke[-1]], 32) @ [1, 1j] for stroke in strokes]
    # Rounding spreads the points evenly, however quickly each part was drawn.
    points = np.unique((100 * np.concatenate(lines, axis=None)).round())
    x, y = points.real - points.real.mean(), points.imag - points.imag.mean()
    x -= y * np.clip(x @ y / (y @ y + 1e-9), -1, 1)
    scale = HEIGHT / max(np.ptp(y), np.ptp(x) / 2, 1)
    x, y = x * min(scale, WIDEST / (np.ptp(x) or 1)), (y - (y.min() + y.max()) / 2) * scale
    distances = np.abs(DOTS[:, None] - np.unique((2 * x + 2j * y).round()) / 2).min(axis=1)
    ink = distances <= np.quantile(distances, INK)
    return ink.reshape(8, 4, 8, 4).mean(axis=(1, 3)).ravel()


@look.builder
def draw_a_digit(W: Any = None, b: Any = None) -> Live:
    """Draw, and watch the ten probabilities. Without W and b, it trains the lesson's model."""
    W, b = given_or_trained(W, b, softmax)
    strokes, figure = [A_THREE], look.new_figure(340, 400)
    axes = figure.subplot_mosaic("DS;PP", width_ratios=[3, 2], height_ratios=[7, 2])
    for name, title, side in [("D", "Draw here", 1), ("S", "The model sees", 8)]:
        axes[name].set(title=title, xlim=(0, side), ylim=(0, side), xticks=[], yticks=[], aspect=1)
        axes[name].spines[:].set_visible(True)
    axes["P"].set(xlim=(-0.6, 9.6), ylim=(0, 1), xticks=range(10), yticks=[0, 1], ylabel="p")
    pen = look.moving_line(axes["D"], color=look.INK, lw=9, solid_capstyle="round")
    squares = look.moving_polygons(axes["S"])
    corners = np.array([[0, 0], [0, 1], [1, 1], [1, 0]])
    squares.set_verts([corners + [n % 8, 7 - n // 8] for n in range(64)])
    bars = look.moving_polygons(axes["P"], facecolors=look.BLUE)

    def update() -> markup.Html:
        pen.set_data(
            np.transpose([xy for s in strokes for xy in [s[0], *s, [np.nan] * 2]]).reshape(2, -1)
        )
        x = as_pixels(strokes) if strokes else np.zeros(64)
        squares.set_facecolor(np.outer(1 - x, [1, 1, 1]))  # type: ignore[arg-type]
        p = softmax(x @ W + b)
        bars.set_verts([corners * [0.8, p[digit]] + [digit - 0.4, 0] for digit in range(10)])
        answer = ["The model says ", bold(p.argmax()), ", with p = ", bold(f"{p.max():.2f}"), ". "]
        note = "The pad is empty, so only the biases count." * (not strokes)
        note += "This 3 is an example. Your drawing replaces it." * any(
            s is A_THREE for s in strokes
        )
        note += "The pad is full. Click Clear." * (sum(map(len, strokes)) >= MOST_POINTS)
        percents = ["%", *(f"{100 * share:.0f}" for share in p)]
        return markup.join(
            markup.table(["digit", *map(str, range(10))], [percents]), markup.remark(*answer, note)
        )

    def draw(drag: Drag) -> None:
        others = [s for s in strokes if s is not A_THREE and s[0] is not drag.path[0]]
        on_the_pad = [point for point in drag.path if min(point) >= 0 and max(point) <= 1]
        if stroke := on_the_pad[: MOST_POINTS - sum(map(len, others))]:
            strokes[:] = [*others, stroke]

    dragging = Dragging("Draw one digit in the large square.", needs_it=True)
    dragging.add(axes["D"], draw, "draws")
    description = "A pad to draw on, the 8 × 8 picture that the model sees, and ten probabilities."
    return Live(
        description, update, {}, figure, buttons={"Clear": strokes.clear}, dragging=dragging
    )
