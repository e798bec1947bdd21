"""Lesson 16: any classifier, on points that the learner places."""

from typing import Any

import numpy as np

from classroom import markup
from classroom._inputs import Array, unchecked
from classroom.decisions import Sweep
from classroom.explore import _16_other_classifiers_models as models
from classroom.explore import look
from classroom.explore._13_overfitting_plane import GRID, plane
from classroom.learner import Function
from classroom.live import Drag, Dragging, Live
from classroom.model import cross_entropy, logit

MOST_POINTS, SETS = 200, [*models.PATTERNS, "empty"]
MARKS = ["a circle", "a cross"]


@look.builder
def playground(model: Any = None, *, nearest_neighbours: Function | None = None) -> Live:
    """Add, drag and remove points, and see what a model learns from them.

    `model` is any object with `fit` and `predict_proba`. Without it, a menu offers three.
    """
    is_usable = hasattr(model, "fit") and hasattr(model, "predict_proba")
    if model is not None and (isinstance(model, type) or not is_usable or nearest_neighbours):
        raise TypeError(
            "Give one model with `fit` and `predict_proba`, as in playground(GaussianNB()), "
            "or else your function, as in playground(nearest_neighbours=nearest_neighbours)."
        )
    yours = look.yours("nearest_neighbours", nearest_neighbours)
    figure = look.new_figure(310 if nearest_neighbours else 335, 400)  # Leave room for its note.
    axes = figure.add_subplot()
    shade, dots = plane(axes)
    units = look.moving_line(axes, color=look.INK, lw=1, ls="--")
    rows: list[tuple] = []  # water, light and label
    shown: dict[tuple, tuple] = {}  # the fit in the picture, by its settings and rows

    def load() -> None:
        X, y = models.ready_made(SETS[controls["points"].value], 60, seed=1)
        rows[:] = zip(*X.T, y, strict=True)

    def refit(points: int, name: str, setting: Any) -> tuple[list | None, str]:
        """Draw the plants and the fit. Returns the table's rows, or None if nothing was fitted."""
        X, y = np.reshape(rows, (-1, 3))[:, :2], np.array([row[2] for row in rows], int)
        dots.place(X, y)
        shade(None)
        units.set_data([], [])
        if len(set(y)) < 2:
            kinds = "All the plants are in one class" if rows else "There are no plants"
            return None, f"{kinds}, so there is nothing to fit."
        if model is None and name == models.NEIGHBOURS and setting > len(y):
            return None, f"{len(y)} plants are too few for {setting} neighbours."
        if dragging.is_held and (is_usable or nearest_neighbours or name == models.NETWORK):
            return None, "Let go, and the model will be fitted again."
        X_new, y_new = models.ready_made(SETS[points], 1000, seed=0)
        everywhere = np.vstack([GRID, X_new, X])
        words = "Your model." if is_usable else models.described(name, setting)
        if is_usable:
            p = models.ask_the_readers_model(model, X, y, everywhere)
        elif nearest_neighbours:
            p = models.ask_at_each_point(yours, X, y, everywhere, setting)
        else:
            fitted, p = models.fit_and_predict(models.built(name, setting), X, y, everywhere)
            if name == models.NETWORK:
                units.set_data(_zero_lines(fitted.coefs_[0].T, fitted.intercepts_[0]))
        on_grid, on_new, on_training = np.split(p, [len(GRID), -len(y)])
        shade(unchecked(logit)(on_grid.clip(0.02, 0.98)))
        return [_measures(on_training, y), _measures(on_new, y_new)], words

    def update(points: int, adds: int, kind: int = 0, flexibility: float = 1) -> markup.Html:
        name, key = [*models.SETTINGS][kind], (points, kind, flexibility, yours.version, *rows)
        setting, known = models.SETTINGS[name][int(flexibility) - 1], shown.pop(key, None)
        shown.clear()
        measures, words = known or refit(points, name, setting)
        if measures:
            shown[key] = measures, words
        training, validation = measures or ["––––"] * 2  # so that the page does not jump
        table = [["training", *training], ["validation", *validation]]
        is_full = len(rows) == MOST_POINTS
        click = f"The limit is {MOST_POINTS} plants." if is_full else f"A click adds {MARKS[adds]}."
        header = ["", "plants", "loss", "accuracy", "AUC"]
        return markup.join(markup.table(header, table), markup.remark(words, " ", click))

    def add(drag: Drag) -> None:
        if len(rows) < MOST_POINTS:
            rows.append((*drag.now.clip(-1, 1), 1 - controls["adds"].value))

    def move_or_remove(drag: Drag) -> None:
        row = rows.pop(drag.dot)
        if not drag.is_click:
            rows.insert(drag.dot, (*drag.now.clip(-1, 1), row[2]))

    controls: dict[str, Any] = {"kind": look.menu("model", [*models.SETTINGS])}
    controls = {} if is_usable or nearest_neighbours else controls
    if not is_usable:
        controls["flexibility"] = look.slider("flexibility", 6, 1, 10, 1, whole=True)
    controls["points"] = look.menu("start from", SETS)
    controls["adds"] = look.menu("a click adds", ["flowered", "did not"])
    controls["points"].observe(lambda change: load(), "value")
    load()
    hint = "Click a space to add a plant. Drag a plant to move it, or click it to remove it."
    dragging = Dragging(hint, needs_it=True)
    dragging.add(axes, add, "clicks")
    dragging.add(dots, move_or_remove, "dots")
    description = "Made-up plants by water and light, on shading that shows a model's probability."
    options: dict[str, Any] = {"buttons": {"Reset": load}, "yours": [yours], "dragging": dragging}
    return Live(description, update, controls, figure, **options)


def _measures(p: Array, y: Array) -> list[str]:
    if not len(y):
        return ["none", *"–––"]
    with np.errstate(divide="ignore"):
        loss, accuracy = unchecked(cross_entropy)(p, y), np.mean((p > 0.5) == y)
    shown = markup.bold(f"{loss:z.2f}" if loss < np.inf else "infinite")
    return [f"{len(y):,}", shown, markup.whole_percent(accuracy), f"{Sweep(y, p).auc():.2f}"]


def _zero_lines(weights: Array, biases: Array) -> Array:
    """Both ends of each line on which w · x + b is 0, and a NaN to break the line."""
    lengths = np.hypot(*weights.T)[:, None]
    nearest, along = -biases[:, None] * weights / lengths**2, weights[:, ::-1] * [-2, 2] / lengths
    return np.stack([nearest - along, nearest + along, nearest * np.nan], 1).reshape(-1, 2).T
