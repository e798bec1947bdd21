"""Lesson 04: the boundary trainer."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.cm import ScalarMappable
from matplotlib.collections import PolyCollection
from matplotlib.colors import LinearSegmentedColormap

from classroom import datasets, markup
from classroom._inputs import Array, Table, TwoClasses, checked, converters
from classroom.explore import _progress, look
from classroom.explore._scatter import scatter
from classroom.fitting import fit, mean_and_scale
from classroom.learner import Function
from classroom.live import Descent, Trainer
from classroom.live.controls import WeightSlider
from classroom.live.trainer import LAST_STEP
from classroom.markup import bold, line, signed, term
from classroom.model import cross_entropy_from_logits, logit, sigmoid
from classroom.newton import ClassesSeparate

START = (np.array([-1.0, 1.0]), 1.0)
BANDS = 11  # odd, so that p = 0.5 has a shade of its own
# Pale, so that the dots stand out, except near p = 0.5, where the white line must.
_STOPS = {0: "#fad2b0", 0.4: "#c4b4a6", 0.5: "#8b8e92", 0.6: "#adc2c2", 1: "#c8f4f2"}
SHADES = LinearSegmentedColormap.from_list("p", [*_STOPS.items()], N=BANDS)
BAND_EDGES = logit(np.linspace(0, 1, BANDS + 1))


@dataclass
class Scene:
    """Examples with two features, and how to show them. The model sees (X - mean) / scale."""

    X: Array
    y: Array
    features: list[str]
    classes: list[str]
    mean: Array
    scale: Array
    learning_rate: float
    ringed: int | None = None
    best: tuple[Array, float] | None = None
    lowest_loss: float | None = None
    is_changed: bool = False  # whether the ringed student has been moved, or their result changed

    def scaled(self, points: Array) -> Array:
        return np.asfortranarray((points - self.mean) / self.scale)

    def find_best(self) -> None:
        """Where the classes separate, there are no best weights and no lowest loss."""
        scaled = self.scaled(self.X)
        try:
            w, b = self.best = fit(scaled, self.y)
            self.lowest_loss = cross_entropy_from_logits(scaled @ w + b, self.y)
        except ClassesSeparate:
            self.best = self.lowest_loss = None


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
    scaled, yours = scene.scaled(scene.X), look.yours("step", step)

    def measure(w: Array, b: float) -> tuple[float, float]:
        z = scaled @ w + b
        return cross_entropy_from_logits(z, scene.y), float(np.mean((z > 0) == scene.y))

    def move_ringed(study: float, sleep: float, result: int) -> None:
        scene.X[scene.ringed], scene.y[scene.ringed] = (study, sleep), result
        scaled[:] = scene.scaled(scene.X)
        scene.find_best()
        redraw_ringed()

    descent = Descent(START, lambda w, b: yours(scaled, scene.y, w, b, rate), measure, move_ringed)
    scene.find_best()
    figure = look.new_figure(330)
    axes = figure.subplot_mosaic("PL;PA", width_ratios=[2.9, 1])
    fixed = np.arange(len(scene.y)) != scene.ringed
    about_dots = scatter(axes["P"], scene.X[fixed], scene.y[fixed], scene.features, scene.classes)
    redraw_ringed = _ringed(axes["P"], scene)
    redraw_plane = _plane(axes["P"], scene)
    redraw_history = _progress.plot_history(axes["L"], axes["A"], descent)

    def draw() -> markup.Html:
        in_view = redraw_plane(descent.w, descent.b)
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
    # Each slider reaches twice as far as its best value, in steps that are round numbers.
    sizes = np.abs(np.append(*scene.best)) if scene.best else np.full(3, 10)
    limits = 5 * 2 ** np.ceil(np.log2(np.maximum(sizes / 2.5, 1)))
    sliders = [*map(WeightSlider, ("w1", "w2", "b"), limits)]
    options: dict[str, Any] = {"figure": figure, "behind": True, "yours": [yours]}
    if X is not None:
        units = "The sliders measure each feature in standard deviations from its mean."
        options |= {"best": scene.best, "footnote": units + about_dots}
    else:
        options["data_controls"] = {
            "study": look.slider("ringed: study", 6, 0.5, 9.5, 0.5),
            "sleep": look.slider("ringed: sleep", 6, 3.5, 8.5, 0.5),
            "result": look.menu("ringed: result", ["failed", "passed"]),
        }
    return Trainer(description, descent, draw, sliders, **options)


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


def _ringed(axes: Axes, scene: Scene) -> Callable[[], None]:
    """The student that can be moved. Returns what redraws them, and the best boundary with them."""
    dot = look.moving_line(axes, ms=10, mec=look.INK, mew=0.8, zorder=3)
    ring = look.moving_line(axes, marker="o", ms=20, mfc="none", mec=look.INK, mew=1.5, zorder=3)
    best_line = look.moving_line(axes, color=look.INK, lw=1.5, ls="--", zorder=2.5)
    original = scene.X.copy(), scene.y.copy()

    def redraw() -> None:
        point, passed = scene.X[scene.ringed][:, None], scene.y[scene.ringed]
        dot.set(data=point, marker="o" if passed else "X", mfc=look.GREEN if passed else look.RED)
        ring.set_data(point)
        best_line.set_data([], [])
        scene.is_changed = (original[0] != scene.X).any() or (scene.y != original[1]).any()
        if scene.best and scene.is_changed:
            w, b = scene.best
            ends = -b * w / (w @ w) + np.outer([-20, 20], [-w[1], w[0]]) / np.hypot(*w)
            best_line.set_data((ends * scene.scale + scene.mean).T)

    if scene.ringed is not None:
        redraw()
    return redraw


def _plane(axes: Axes, scene: Scene) -> Function:
    """Returns what shades the plane, and says whether the boundary is in view."""
    look.legend_above(axes)
    key = axes.inset_axes((0.68, 1.03, 0.3, 0.035))
    axes.figure.colorbar(ScalarMappable(cmap=SHADES), key, location="top", ticks=[])
    key.set_xticks([0, 0.5, 1], ["p = 0", "0.5", "1"])

    bands = PolyCollection([], facecolors=SHADES(np.arange(BANDS)), linewidths=0, animated=True)
    axes.add_collection(bands, autolim=False)
    white_line = look.moving_line(axes, color="white", lw=3)
    corners = np.transpose([axes.get_xlim(), axes.get_ylim()])
    centre, half, radius = corners.mean(axis=0), np.ptp(corners, axis=0) / 2, np.sqrt(2)

    def redraw(w: Array, b: float) -> bool:
        # Change to units in which the picture runs from -1 to 1 on both axes.
        w, b = w * half / scene.scale, scene.scaled(centre) @ w + b
        # Each score lies along a line across w, so nothing divides by a weight that may be 0.
        length = np.hypot(*w)
        along = w / length if length else np.array([1.0, 0.0])
        across = radius * np.array([[-along[1], along[0]], [along[1], -along[0]]])
        distances = np.clip((np.append(BAND_EDGES, 0) - b) / max(length, 1e-12), -radius, radius)
        edges = (distances[:, None, None] * along + across) * half + centre
        starts, end = edges[:BANDS], edges[BANDS, ::-1]
        # Each band continues under the next, so that no gap shows between them.
        bands.set_verts(np.hstack([starts, np.broadcast_to(end, starts.shape)]))  # type: ignore[arg-type]
        white_line.set_data(edges[-1].T)
        in_view = abs(b) < np.abs(w).sum()
        white_line.set_visible(in_view)
        return bool(in_view)

    return redraw


def _about_ringed(scene: Scene, descent: Descent) -> markup.Html:
    if scene.ringed is None:
        return markup.join()
    p = sigmoid(scene.scaled(scene.X[scene.ringed]) @ descent.w + descent.b)
    result = "passed" if scene.y[scene.ringed] else "failed"
    dashed = "The dashed line is now the best boundary. " if scene.is_changed and scene.best else ""
    return markup.join(
        f"The ringed student {result}, and gets p = ", bold(_percent(p)), ". ", dashed
    )


def _percent(p: Array) -> str:
    return "over 99%" if p > 0.99 else "under 1%" if p < 0.01 else f"{p:.0%}"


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
            "Some or all of the rows separate by class. Larger weights would always lower the "
            "loss, so they would grow for ever if training did not stop."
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
