"""Lesson 03: two losses, and their slopes."""

import functools

import numpy as np

from classroom import datasets, markup
from classroom._inputs import Array, converters
from classroom.explore import look
from classroom.explore._02_sigmoid import weight_sliders
from classroom.learner import Function
from classroom.live import Live
from classroom.markup import bar, bold, line, signed
from classroom.model import cross_entropy, sigmoid


@look.builder
def surprise() -> Live:
    """See the loss, −log(p), for each probability p given to what happened."""
    figure = look.new_figure(280)
    axes = figure.add_subplot(xlim=(-0.02, 1.02), ylim=(-0.2, 5), ylabel="loss = −log(p)")
    axes.set(xlabel="p, the probability given to what happened")
    everywhere = np.geomspace(0.005, 1, 120)
    axes.plot(everywhere, -np.log(everywhere), color=look.BLUE)
    axes.text(0.05, 4.2, "confident and wrong")
    axes.text(1, 0.45, "confident and right", ha="right")
    guide, pointer = look.moving_line(axes, color=look.GREY, lw=1.5, ls="--"), look.pointer(axes)

    def update(p: float) -> markup.Html:
        loss = cross_entropy(np.array([p]), np.array([1]))
        guide.set_data([p, p, -1], [-1, loss, loss])
        pointer.set_data([p], [loss])
        return line(f"The loss is −log({markup.exact(p)}) = ", bold(f"{loss:.3f}"), ".")

    description = "The curve of −log(p). It is 0 at p = 1, and rises without limit as p nears 0."
    slider = look.slider("p", 0.5, 0.01, 1, 0.01, limits=(1e-12, 1))
    return Live(description, update, {"p": slider}, figure)


@look.builder
def expected_loss(true_probability: float = 0.7) -> Live:
    """See the expected loss of each prediction p, when a pass has this true probability."""
    truth = converters.number(true_probability, "true_probability")
    if not 0 <= truth <= 1:
        raise ValueError(f"true_probability must be from 0 to 1, not {truth:g}. Try 0.7.")

    def expected(p: Array) -> Array:
        return -truth * np.log(p) - (1 - truth) * np.log(1 - p)

    figure, everywhere = look.new_figure(260), np.linspace(0.002, 0.998, 250)
    axes = figure.add_subplot(xlim=(0, 1), ylim=(0, 2), ylabel="expected loss")
    axes.set(xlabel="p, the model's probability of a pass", xticks=np.linspace(0, 1, 11))
    axes.plot(everywhere, expected(everywhere), color=look.BLUE)
    pointer = look.pointer(axes)

    def update(p: Array) -> markup.Html:
        pointer.set_data([p], [expected(p)])
        terms = f"{truth:g} × {-np.log(p):.4f} + {1 - truth:g} × {-np.log(1 - p):.4f}"
        return markup.join(
            line(f"A pass has a loss of {-np.log(p):.4f}, and a fail {-np.log(1 - p):.4f}."),
            line(f"Expected loss: {terms} = ", bold(f"{expected(p):.4f}")),
        )

    description = f"The expected loss for each p, when the true probability is {truth:g}."
    return Live(description, update, {"p": look.slider("p", 0.5, 0.01, 0.99, 0.01)}, figure)


@look.builder
def penalties() -> Live:
    """Compare cross-entropy with squared error, for one student who passed."""

    def losses_and_slopes(z: Array) -> Array:
        p = sigmoid(z)
        return np.array([[-np.log(p), (p - 1) ** 2], [p - 1, 2 * (p - 1) * p * (1 - p)]])

    figure = look.new_figure(270)
    panels, everywhere = figure.subplots(1, 2), np.linspace(-6, 6, 97)
    names = ["cross-entropy", "squared error"]
    for axes, title, curves in zip(
        panels, ["loss", "slope of the loss"], losses_and_slopes(everywhere), strict=True
    ):
        axes.set(title=title, xlabel="score z")
        axes.plot(everywhere, curves[0], color=look.BLUE, label=names[0])
        axes.plot(everywhere, curves[1], color=look.ORANGE, ls="--", label=names[1])
    panels[0].legend()
    pointers = [look.pointer(axes) for axes in panels]

    def update(z: Array) -> markup.Html:
        loss, slope = losses_and_slopes(z)
        for pointer, heights in zip(pointers, [loss, slope], strict=True):
            pointer.set_data([z, z], heights)
        rows = [[names[n], f"{loss[n]:.2f}", bold(signed(slope[n]))] for n in range(2)]
        return markup.join(
            line("The student passed, and p = ", bold(f"{sigmoid(z):.3f}"), "."),
            markup.table(["", "loss", "slope"], rows),
        )

    description = (
        "As the score falls, cross-entropy keeps rising and its slope nears −1. "
        "Squared error approaches 1 and its slope returns to 0."
    )
    return Live(description, update, {"z": look.slider("score z", 0, -6, 6, 0.1)}, figure)


@look.builder
def student_losses(cross_entropy: Function | None = None) -> Live:
    """See each student's loss, and how accuracy and the mean loss change with b."""
    hours, passed = datasets.six_students()
    yours, sliders = look.yours("cross_entropy", cross_entropy), weight_sliders()
    biases = np.linspace(sliders["b"].min, sliders["b"].max, 25)
    figure = look.new_figure(200)
    left, right = figure.subplots(1, 2)
    left.set(title="students right", ylim=(-0.3, 6.3), yticks=[0, 2, 4, 6])
    right.set(title="mean loss", ylim=(-0.2, 4))
    for axes in (left, right):
        axes.set(xlabel="b", xlim=(biases[0] - 0.5, biases[-1] + 0.5))
    stairs = look.moving_line(left, color=look.BLUE, drawstyle="steps-post")
    curve = look.moving_line(right, color=look.BLUE)
    pointers = [look.pointer(left), look.pointer(right)]

    def number_right(w: float, b: float) -> int:
        return int(np.sum((np.round(w * hours + b, 10) > 0) == passed))

    @functools.lru_cache(maxsize=1)  # Moving b leaves both curves as they are.
    def draw_curves(w: float, version: object) -> None:
        edges = np.array([-99, *np.sort(-w * hours), 99])
        stairs.set_data(edges, [number_right(w, edge + 1e-6) for edge in edges])
        curve.set_data(biases, [yours(p, passed) for p in sigmoid(w * hours + biases[:, None])])

    def update(w: float, b: float) -> markup.Html:
        draw_curves(w, yours.version)
        p = sigmoid(w * hours + b)
        losses = [yours(p[[n]], passed[[n]]) for n in range(len(p))]
        count, loss = number_right(w, b), yours(p, passed)
        pointers[0].set_data([b], [count])
        pointers[1].set_data([b], [loss])
        rows = [
            [f"{x:g}", "pass" if y else "fail", f"{chance:.3f}", signed(cost, ".3f")]
            + [bar(cost / max(4, *losses), look.GREEN if y else look.RED)]
            for x, y, chance, cost in zip(hours, passed, p, losses, strict=True)
        ]
        return markup.join(
            line("Right: ", bold(f"{count} of 6"), ". Mean loss: ", bold(signed(loss, ".3f")), "."),
            markup.table(["hours", "what happened", "p", "loss", ""], rows),
        )

    description = "As b changes, accuracy changes in jumps and the mean loss changes smoothly."
    return Live(description, update, sliders, figure, yours=[yours])
