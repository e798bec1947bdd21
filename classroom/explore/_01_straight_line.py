"""Lesson 01: a straight line through passes and fails."""

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from classroom import datasets, markup, model
from classroom._inputs import Array
from classroom.explore import look
from classroom.fitting import fit
from classroom.learner import Function
from classroom.live import Dragging, Live
from classroom.markup import bold, line, signed


def plot_six_students(figure: Figure, most_hours: float, ylabel: str) -> Axes:
    """Axes that show who passed and who failed, with a dotted line at 0.5."""
    hours, passed = datasets.six_students()
    axes = figure.add_subplot(xlabel="hours of study", ylabel=ylabel)
    axes.set(xlim=(-0.02 * most_hours, 1.02 * most_hours), ylim=(-0.1, 1.1), yticks=[0, 0.5, 1])
    axes.axhline(0.5, color=look.GREY, lw=1, ls=":")
    look.dots(axes, hours, passed, passed, ["passed", "failed"], size=10)
    look.legend_above(axes)
    return axes


@look.builder
def line_fit(straight_line: Function | None = None) -> Live:
    """Fit a straight line to passes and fails, and see its prediction for any number of hours."""
    studied, passed = datasets.six_students()
    yours = look.yours("straight_line", straight_line)
    figure = look.new_figure(310)
    axes = plot_six_students(figure, 10, "the line's answer")
    axes.set(ylim=(-0.8, 2.1), yticks=np.arange(-0.5, 2.1, 0.5))
    for low, high, height, words in [(1, 2.1, 1.85, "above 1"), (-0.8, 0, -0.7, "below 0")]:
        axes.axhspan(low, high, color=look.GREY, alpha=0.16, lw=0)
        axes.text(0, height, f"impossible: {words}")
    everywhere = np.linspace(0, 10, 41)
    drawn, pointer = look.moving_line(axes, color=look.BLUE), look.pointer(axes)

    def update(w: float, b: float, hours: float) -> markup.Html:
        heights = yours(everywhere, w, b)
        drawn.set_data(everywhere, heights)
        answer = round(float(yours(hours, w, b)), 10)
        pointer.set_data([hours], [answer])
        error = np.mean((yours(studied, w, b) - passed) ** 2)
        verdict = "That could be" if 0 <= answer <= 1 else "That cannot be"
        return markup.join(
            line(
                f"{_formula(everywhere, heights)}. Mean squared error: ", bold(f"{error:.3f}"), "."
            ),
            line(
                f"At {hours:g} hours it says ", bold(signed(answer)), f". {verdict} a probability."
            ),
        )

    def best_fit() -> None:
        controls["w"].value, controls["b"].value = np.polyfit(studied, passed, 1).round(10)

    controls = {
        "w": look.slider("w", 0.05, -0.2, 0.5, 0.01),
        "b": look.slider("b", 0.3, -1, 1, 0.05),
        "hours": look.slider("hours", 5, 0, 10, 0.5),
    }
    description = (
        "Six students, at height 1 for a pass and 0 for a fail, and a straight line. "
        "The zones above 1 and below 0 are marked impossible."
    )
    buttons = {"Best fit": best_fit}
    return Live(description, update, controls, figure, buttons=buttons, behind=True, yours=[yours])


def _formula(hours: Array, heights: Array) -> str:
    """The line that was drawn. With the learner's function, that may not be the sliders' line."""
    b, w = heights[0], (heights[-1] - heights[0]) / hours[-1]
    if not np.allclose(heights, model.straight_line(hours, w, b)):
        return "This is not a straight line"
    slope, height = markup.exact(round(w, 9), 2), markup.exact(abs(round(b, 9)), 2)
    return f"{slope} × hours {'−' if b < 0 else '+'} {height}"


@look.builder
def seventh_student(with_sigmoid: bool = False) -> Live:
    """Add a student who passed, and see whether the best fit crosses 0.5 at a new place."""
    studied, passed = datasets.six_students()
    figure = look.new_figure(280)
    axes = plot_six_students(figure, 20, "the model's answer")
    axes.set(ylim=(-0.25, 1.35), xticks=range(0, 21, 2))
    w, b = np.polyfit(studied, passed, 1)
    axes.axvline(model.boundary(w, b - 0.5), color=look.GREY, lw=1, ls=":")
    everywhere = np.linspace(0, 20, 81)
    straight = look.moving_line(axes, color=look.ORANGE, ls="--", label="straight line")
    curve = look.moving_line(axes, color=look.BLUE, label="sigmoid" if with_sigmoid else None)
    crossings = look.pointer(axes)
    seventh = look.moving_line(axes, marker="o", ms=14, color=look.GREEN, mec=look.INK)
    look.legend_above(axes)

    def update(hours: float) -> markup.Html:
        x, y = np.append(studied, hours), np.append(passed, 1)
        w, b = np.polyfit(x, y, 1)
        straight.set_data(everywhere, model.straight_line(everywhere, w, b))
        found = {"straight line": model.boundary(w, b - 0.5)}
        if with_sigmoid:
            (w,), b = fit(x, y)
            curve.set_data(everywhere, model.sigmoid(w * everywhere + b))
            found["sigmoid"] = model.boundary(w, b)
        crossings.set_data([*found.values()], [0.5] * len(found))
        seventh.set_data([hours], [1])
        return markup.join(
            *(
                line(f"The best {name} crosses 0.5 at ", bold(f"{at:.2f}"), " hours.")
                for name, at in found.items()
            )
        )

    description = "The six students and a seventh who passed, with the best fit to all seven."
    hours = look.slider("their hours", 20 if with_sigmoid else 6, 6, 20, 0.5)
    dragging = Dragging("Drag the large circle sideways.")
    dragging.add(seventh, lambda drag: hours.snap(drag.now[0]), "dots")
    return Live(description, update, {"hours": hours}, figure, dragging=dragging)
