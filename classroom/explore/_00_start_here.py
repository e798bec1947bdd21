"""Lesson 00: a first slider, and gradient descent on a straight line."""

import numpy as np

from classroom import datasets, markup, model
from classroom.explore import look
from classroom.live import Live
from classroom.markup import bold, line


@look.builder
def first_slider() -> Live:
    """Use a straight line to predict a mark."""
    hours, marks = datasets.six_marks()
    w, b = 9, 30
    figure = look.new_figure(240)
    axes = figure.add_subplot(xlim=(0, 7.2), ylim=(0, 100), xlabel="hours of study", ylabel="mark")
    axes.axline((0, b), slope=w, color=look.BLUE)
    axes.plot(hours, marks, "o", color=look.INK)
    guide = look.moving_line(axes, color=look.GREY, lw=1.5, ls="--")
    pointer = look.pointer(axes)

    def update(hours: float) -> markup.Html:
        mark = float(model.straight_line(hours, w, b))
        guide.set_data([hours, hours, 0], [0, mark, mark])
        pointer.set_data([hours], [mark])
        return line(f"After {hours:g} hours, the line predicts a mark of ", bold(f"{mark:g}"), ".")

    description = "Six students' marks rise with their hours of study, close to a straight line."
    return Live(description, update, {"hours": look.slider("hours", 3, 0, 7, 0.5)}, figure)


@look.builder
def downhill() -> Live:
    """Take ten steps of gradient descent, at a learning rate of your choice."""
    hours, marks = datasets.six_marks()

    def errors(w: float) -> np.ndarray:
        return np.asarray(model.straight_line(hours, w, 30) - marks)

    def loss(w: float) -> float:
        return float(np.mean(errors(w) ** 2))

    figure = look.new_figure(260)
    axes = figure.add_subplot(xlim=(-3, 20), ylim=(-60, 2100), xlabel="w", ylabel="loss")
    everywhere = np.linspace(-3, 20, 60)
    axes.plot(everywhere, [loss(w) for w in everywhere], color=look.GREY)
    axes.annotate("start", (0, loss(0)), (-8, -14), textcoords="offset points", ha="right")
    path = look.moving_line(axes, color=look.BLUE, lw=1.5, marker="o")
    pointer = look.pointer(axes)

    def update(rate: float) -> markup.Html:
        visited = [0.0]
        for _ in range(10):
            visited.append(visited[-1] - rate * np.mean(2 * errors(visited[-1]) * hours))
        losses = [loss(w) for w in visited]
        path.set_data(visited, losses)
        pointer.set_data(visited[-1:], losses[-1:])
        return line(
            f"After ten steps, w = {markup.signed(visited[-1], '.1f')} and the loss has gone from "
            f"{losses[0]:,.0f} to ",
            bold(f"{losses[-1]:,.0f}"),
            ".",
        )

    description = "The loss is a bowl-shaped curve in w. Ten steps start high on its left side."
    rate = look.slider("learning rate", 0.004, 0.002, 0.07, 0.002)
    return Live(description, update, {"rate": rate}, figure)
