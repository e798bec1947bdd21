"""Lesson 06: where the textbook formulas break, and the stable ones do not."""

import functools

import numpy as np

from classroom import markup, model
from classroom._inputs import Array
from classroom.explore import look
from classroom.explore._05_softmax import MADE_UP_SCORES
from classroom.learner import Function
from classroom.live import Live
from classroom.markup import bold, signed

FLOATS = ["float64", "float32", "float16"]
METHODS = {"textbook": look.ORANGE, "from logits": look.BLUE, "sigmoid twice": look.PURPLE}
INFINITY = 54  # the height at which an infinite loss is drawn


@look.builder
def huge_scores(stable_softmax: Function | None = None) -> Live:
    """Add the same number to five scores, until the textbook softmax breaks."""
    start = np.array([*MADE_UP_SCORES.values()])
    yours = look.yours("stable_softmax", stable_softmax)

    def update(added: float) -> markup.Html:
        scores = start + added
        before, after = yours(np.array([start, scores]))
        with np.errstate(all="ignore"):
            exponentials = np.exp(scores)
            total = exponentials.sum()
            textbook = exponentials / total
        shifted, undefined = scores - scores.max(), "∞ / ∞" if total else "0 / 0"
        rows: list[list[str]] = [
            ["score", *(signed(z, ".1f") for z in scores)],
            ["exp(score)", *(_number(e, ".3g") for e in exponentials)],
            [bold("textbook"), *(bold(undefined if np.isnan(p) else f"{p:.3f}") for p in textbook)],
            ["score − largest", *(signed(z, ".1f") for z in shifted)],
            ["exp of that", *(f"{e:.3f}" for e in np.exp(shifted))],
            [bold("stable"), *(bold(signed(p, ".3f")) for p in after)],
            ["before adding", *(signed(p, ".3f") for p in before)],
        ]
        return markup.join(
            markup.table(["", *MADE_UP_SCORES], rows),
            markup.remark(_explanation(exponentials, total)),
        )

    description = (
        "A table that takes five scores to their probabilities twice: by the textbook softmax, "
        "and with the largest score subtracted first."
    )
    slider = look.slider("add to all", 0, -1000, 1000, 5)
    return Live(description, update, {"added": slider}, yours=[yours])


@look.builder
def three_losses(cross_entropy_from_logits: Function | None = None) -> Live:
    """Calculate one student's loss in three ways, with three sizes of float."""
    yours = look.yours("cross_entropy_from_logits", cross_entropy_from_logits)
    slider, everywhere = look.slider("score z", 2, -10, 45, 0.5), np.arange(-10, 45.1, 0.5)
    figure = look.new_figure(220)
    panels = figure.subplots(1, 3, sharex=True, sharey=True)
    panels[0].set(ylabel="loss", xlim=(-13, 48), ylim=(-4, INFINITY + 4), xticks=[0, 20, 40])
    panels[0].set_yticks([0, 20, 40, INFINITY], ["0", "20", "40", "∞"])
    curves = []
    for axes, (method, colour) in zip(panels, METHODS.items(), strict=True):
        axes.set(title=method, xlabel="score z")
        axes.axhline(INFINITY, color=look.GREY, lw=1, ls=":")
        curves.append(look.moving_line(axes, color=colour))
    pointers = [look.pointer(axes) for axes in panels]

    def from_logit(z: float) -> float:
        return float(yours(np.array([z]), np.array([0])))

    @functools.lru_cache(maxsize=1)  # Moving the score leaves the curves as they are.
    def draw_curves(kind: int, version: object) -> None:
        stable = np.array([from_logit(z) for z in everywhere])
        for curve, loss in zip(curves, _stored(everywhere, stable, FLOATS[kind]), strict=True):
            curve.set_data(everywhere, np.minimum(loss, INFINITY))

    def update(z: float, kind: int) -> markup.Html:
        draw_curves(kind, yours.version)
        stable = from_logit(z)
        rows = []
        for name in FLOATS:
            chosen, three = name == FLOATS[kind], _stored(z, stable, name)
            cells = [name, _probability(z, name), *(_number(loss, ".3f") for loss in three)]
            rows.append([*map(bold, cells)] if chosen else cells)
        for pointer, loss in zip(pointers, _stored(z, stable, FLOATS[kind]), strict=True):
            pointer.set_data([z], [min(loss, INFINITY)])
        return markup.join(
            markup.line(f"The student failed, and the model's score was {markup.exact(z, 1)}."),
            markup.table(["", "p is stored as", *METHODS], rows),
        )

    description = (
        "Three plots of loss against score, for a student who failed. The textbook loss rises and "
        "then jumps to infinity, the loss from logits rises steadily, and the loss with the "
        "sigmoid applied twice stays nearly flat."
    )
    controls = {"z": slider, "kind": look.menu("plot in", FLOATS)}
    return Live(description, update, controls, figure, yours=[yours])


def _stored(z: Array | float, from_logits: Array | float, kind: str) -> Array:
    """The three losses of a fail, when p and each loss are rounded to this kind of float."""
    p = np.asarray(model.sigmoid(z)).astype(kind).astype(float)
    with np.errstate(divide="ignore", over="ignore"):
        return np.array([-np.log(1 - p), from_logits, np.logaddexp(0, p)], kind).astype(float)


def _probability(z: float, kind: str) -> str:
    p = np.asarray(model.sigmoid(z)).astype(kind).item()
    return "exactly 1" if p == 1 else "just under 1" if p > 0.999999 else f"{p:.6f}"


def _number(number: float, style: str) -> str:
    return "∞" if number == np.inf else signed(number, style)


def _explanation(exponentials: Array, total: float) -> str:
    if exponentials.max() == np.inf:
        return "Overflow: an exponential is too large to store, so the textbook formula fails."
    if total == np.inf:
        return "Overflow: the total is too large to store, so the textbook formula fails."
    if exponentials.max() == 0:
        return "Underflow: every exponential is stored as 0, so the textbook formula fails."
    if exponentials.max() < np.finfo(float).smallest_normal:
        return "The exponentials are so small that they lose digits. Compare the bold rows."
    return "The exponentials fit in a float, so the textbook formula works."
