"""Lesson 04: the boundary trainer."""

from __future__ import annotations

from typing import Any

import numpy as np

from classroom import datasets, markup
from classroom._inputs import Array, Table, TwoClasses, checked, converters
from classroom.explore import _progress, look
from classroom.explore._04_decision_boundary_dragging import (
    MOST_STUDENTS,
    Students,
    draggable_boundary,
)
from classroom.explore._04_decision_boundary_plane import Scene, shading
from classroom.explore._scatter import scatter
from classroom.fitting import mean_and_scale
from classroom.learner import Function
from classroom.live import Descent, Dragging, Trainer
from classroom.live.controls import WeightSlider
from classroom.live.trainer import LAST_STEP
from classroom.markup import bold, line, signed, term
from classroom.model import cross_entropy_from_logits, sigmoid

START = (np.array([-1.0, 1.0]), 1.0)
LINE_HINT = "Drag the line, or turn it by a diamond."
STUDENTS_HINT = (
    " Drag a student, or click one to change their result. "
    f"Click a space to add one, up to {MOST_STUDENTS}."
)


@look.builder
def boundary(
    X: Any = None,
    y: Any = None,
    *,
    step: Function | None = None,
    learning_rate: float | None = None,
) -> Trainer:
    """Set a decision boundary by hand, or watch gradient descent find it.

    X has two columns and y holds 0 and 1. Without them, it shows the 36 made-up students.
    """
    converters.refuse_too_many_rows(X, "X")
    scene = _students() if X is None and y is None else _own_data(X, y, _column_names(X))
    rate = scene.learning_rate if learning_rate is None else learning_rate
    rate = converters.positive(rate, "learning_rate")
    yours = look.yours("step", step)
    scene.find_best()

    def measure(w: Array, b: float) -> tuple[float, float]:
        z = scene.inputs @ w + b
        return cross_entropy_from_logits(z, scene.y), float(np.mean((z > 0) == scene.y))

    descent = Descent(START, lambda w, b: yours(scene.inputs, scene.y, w, b, rate), measure)
    # Each slider reaches twice as far as its best value, in steps that are round numbers.
    sizes = np.abs(np.append(*scene.best)) if scene.best else np.full(3, 10)
    limits = 5 * 2 ** np.ceil(np.log2(np.maximum(sizes / 2.5, 1)))
    sliders = [*map(WeightSlider, ("w1", "w2", "b"), limits)]
    figure = look.new_figure(330)
    axes = figure.subplot_mosaic("PL;PA", width_ratios=[2.9, 1])
    dragging = Dragging(LINE_HINT + STUDENTS_HINT * (X is None))
    options: dict[str, Any] = {"figure": figure, "behind": True, "yours": [yours]}
    if X is None:
        options["data"] = Students(axes["P"], scene, dragging)
    else:
        about_dots = scatter(axes["P"], scene.X, scene.y, scene.features, scene.classes)
        units = "The sliders measure each feature in standard deviations from its mean."
        options |= {"best": scene.best, "footnote": units + about_dots}
    redraw_plane, white_line = shading(axes["P"], scene)
    redraw_knobs = draggable_boundary(white_line, scene, descent, sliders, dragging)
    redraw_history = _progress.plot_history(axes["L"], axes["A"], descent)

    def draw() -> markup.Html:
        in_view = redraw_plane(descent.w, descent.b)
        redraw_knobs()
        redraw_history()
        return markup.join(
            _progress.summary(descent, len(scene.y)),
            line(_formula(scene, descent.w, descent.b)),
            markup.remark(
                _about_ringed(scene, descent), _caveat(descent, in_view, scene.lowest_loss)
            ),
        )

    description = (
        f"A plot of {scene.features[1]} against {scene.features[0]}, with circles for "
        f"{scene.classes[0]}, crosses for {scene.classes[1]}, shading for the probability and a "
        "white line where it is 0.5. "
        "Two small plots show the loss and the accuracy."
    )
    return Trainer(description, descent, draw, sliders, dragging=dragging, **options)


def _students() -> Scene:
    X, y = datasets.students()
    ringed = X.tolist().index([6, 6])
    features, classes = ["hours of study", "hours of sleep"], ["passed", "failed"]
    return Scene(X, y, features, classes, np.array([5, 6]), np.ones(2), 0.2, ringed=ringed)


def _column_names(X: Any) -> list[str]:
    return [str(name) for name in getattr(X, "columns", ["x1", "x2"])]


@checked
def _own_data(X: Table, y: TwoClasses, features: list[str]) -> Scene:
    if X.shape[1] != 2:
        raise ValueError(
            f"X needs two columns, one for each axis, but has {X.shape[1]}. "
            "Pick two, as in table[['height', 'weight']]."
        )
    # For two scaled features, no step at a learning rate of 2 can raise the loss.
    return Scene(X, y, features, ["y = 1", "y = 0"], *mean_and_scale(X), learning_rate=2)


def _about_ringed(scene: Scene, descent: Descent) -> markup.Html:
    if scene.ringed is None:
        return markup.join()
    p = sigmoid(scene.scaled(scene.X[scene.ringed]) @ descent.w + descent.b)
    result = "passed" if scene.y[scene.ringed] else "failed"
    dashed = "The dashed line is now the best boundary. " if scene.is_changed and scene.best else ""
    return markup.join(f"The ringed student {result}, and gets p ", bold(_percent(p)), ". ", dashed)


def _percent(p: Array) -> str:
    return "over 99%" if p > 0.99 else "under 1%" if p < 0.01 else f"= {p:.0%}"


def _caveat(descent: Descent, in_view: bool, lowest_loss: float | None) -> str:
    loss, accuracy = descent.history[-1]
    finished, caveats = descent.steps == LAST_STEP, []
    if not descent.w.any():
        p = sigmoid(descent.b)
        caveats.append(f"With both weights 0 there is no boundary: p is {p:.0%} everywhere.")
    elif not in_view:
        caveats.append("The boundary is outside the picture, so all of it gets the same answer.")
    if lowest_loss is None and (finished or accuracy == 1):
        caveats.append(
            "There is a straight line with only one class on each side. So larger weights always "
            "lower the loss, and they would grow for ever if training did not stop."
        )
    elif finished and lowest_loss and loss > 1.02 * lowest_loss:
        best = _progress.loss_text(lowest_loss)
        caveats.append(f"Training has not converged: the lowest possible cross-entropy is {best}.")
    return " ".join(caveats)


def _formula(scene: Scene, w: Array, b: float) -> str:
    """The score, in the features' original units."""
    features = [
        f"({name}{term(-round(mean, 3 - int(np.floor(np.log10(scale)))), '.15g')})"
        for name, mean, scale in zip(scene.features, scene.mean, scene.scale, strict=True)
    ]
    w1, w2 = w / scene.scale
    return f"z = {signed(w1, '#.3g')} × {features[0]}{term(w2, '#.3g')} × {features[1]}{term(b)}"
