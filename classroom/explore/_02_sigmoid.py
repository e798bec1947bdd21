"""Lesson 02: the sigmoid, and what a score means."""

import numpy as np

from classroom import datasets, markup, model
from classroom.explore import look
from classroom.explore._01_straight_line import plot_six_students
from classroom.learner import Function
from classroom.live import Live
from classroom.markup import bold, line, signed

MOST_HOURS = 10


def weight_sliders() -> dict[str, look.Slider]:
    """Sliders for the six students' model, at the lessons' round weights."""
    return {"w": look.slider("w", 1.5, -3, 3, 0.05), "b": look.slider("b", -5.25, -12, 12, 0.25)}


@look.builder
def sigmoid_curve(sigmoid: Function | None = None, boundary: Function | None = None) -> Live:
    """See how w and b change the probability of passing."""
    hours, passed = datasets.six_students()
    your_sigmoid, your_boundary = look.yours("sigmoid", sigmoid), look.yours("boundary", boundary)
    figure = look.new_figure(250)
    axes = plot_six_students(figure, MOST_HOURS, "probability of passing")
    everywhere = np.linspace(0, MOST_HOURS, 81)
    curve = look.moving_line(axes, color=look.BLUE, label="p")
    divide = look.moving_line(axes, color=look.INK, lw=1.5, ls="--", label="boundary")
    look.legend_above(axes)

    def update(w: float, b: float) -> markup.Html:
        heights = your_sigmoid(w * everywhere + b)
        curve.set_data(everywhere, heights)
        z = np.round(w * hours + b, 10)  # so that a score shown as 0 is a tie
        p = your_sigmoid(z)
        rows = [
            ["score z", *map(signed, z)],
            ["probability p", *(bold(_probability(value)) for value in p)],
            ["model says", *np.where(p > 0.5, "pass", "fail")],
            ["what happened", *np.where(passed, "pass", "fail")],
        ]
        divide.set_visible(w != 0)
        if w == 0:
            where = line("With w = 0 there is no boundary: everyone gets the same p.")
        else:
            at = your_boundary(w, b)
            divide.set_data([at, at], [-1, 2])
            outside = "" if 0 <= at <= MOST_HOURS else ", outside the picture"
            side = "right" if heights[-1] > heights[0] else "left"
            where = line("Boundary: ", bold(signed(at)), f" hours{outside}. Pass is to its {side}.")
        return markup.join(markup.table(["hours", *(f"{x:g}" for x in hours)], rows), where)

    description = "An S-shaped curve from 0 to 1 runs through the six students."
    yours = [your_sigmoid, your_boundary]
    return Live(description, update, weight_sliders(), figure, behind=True, yours=yours)


def _probability(p: float) -> str:
    """Never rounded to 0 or 1, which the sigmoid does not reach."""
    return "<0.001" if 0 < p < 0.0005 else ">0.999" if 0.9995 < p <= 1 else signed(p, ".3f")


@look.builder
def odds() -> Live:
    """Add 1 to a score, and see what that does to the odds and to the probability."""
    figure = look.new_figure(230)
    axes = figure.add_subplot(xlabel="score z", ylabel="probability p", ylim=(-0.05, 1.05))
    everywhere = np.linspace(-6, 6, 97)
    axes.plot(everywhere, model.sigmoid(everywhere), color=look.BLUE)
    stair, pointer = look.moving_line(axes, color=look.ORANGE, lw=3), look.pointer(axes)

    def update(z: float) -> markup.Html:
        scores = np.array([z, z + 1])
        p = model.sigmoid(scores)
        odds = p / (1 - p)
        stair.set_data(scores[[0, 1, 1]], p[[0, 0, 1]])
        pointer.set_data(scores, p)
        rows = [
            ["score", *map(signed, scores), "+ 1"],
            ["odds", *(markup.signed(x, "#.4g") for x in odds), bold(f"× {odds[1] / odds[0]:.3f}")],
            ["probability", f"{p[0]:.3f}", f"{p[1]:.3f}", bold(f"+ {p[1] - p[0]:.3f}")],
        ]
        return markup.table(["", "before", "after", "change"], rows)

    description = "The sigmoid, with a step of 1 in the score and the rise that it gives."
    return Live(description, update, {"z": look.slider("score z", 0, -5, 5, 0.25)}, figure)
