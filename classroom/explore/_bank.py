"""What the widgets of lessons 09 to 12 share: the bank's model, the reader's own, and costs.

Only training and validation rows are read here. No widget sees the test rows.
"""

import functools
from typing import Any

import numpy as np
from matplotlib.axes import Axes

from classroom import datasets, markup
from classroom._inputs import Array, converters, labels, rules
from classroom.decisions import Counts
from classroom.explore import look
from classroom.fitting import fit
from classroom.learner import Function
from classroom.model import sigmoid

FALSE_ALARM, MISS = 1, 9
COSTS = [*range(11), 12, 15, 20, 30, 50, 100, 200, 500, 1000]
NO_COSTS = "With both costs 0, no threshold is better than another."

rows = functools.cache(datasets.bank)


@functools.lru_cache(maxsize=32)
def validation(weight: float = 1, resample: bool = False) -> tuple[Array, Array]:
    """p and y for the validation rows, from a model fitted to the training rows.

    In the fit a positive counts `weight` times or, with `resample`, 1 negative in `weight` is kept.
    """
    X, y = rows("train")
    if resample:
        kept = (y == 1) | (np.random.RandomState(0).rand(len(y)) < 1 / weight)
        w, b = fit(X[kept], y[kept])
    else:
        w, b = fit(X, y, np.where(y == 1, weight, 1))
    X, y = rows("validation")
    return sigmoid(X @ w + b), y


def own_or_validation(p: Any, y: Any) -> tuple[Array, Array]:
    """The reader's probabilities and labels, or the bank's if there are none."""
    if (p is None) != (y is None):
        raise TypeError(f"{'p' if p is None else 'y'} is missing. Give both p and y, or neither.")
    if p is None:
        return validation()
    converters.refuse_too_many_rows(p, "p")
    converters.refuse_too_many_rows(y, "y")
    rules.same_order({"p": p, "y": y})
    p = converters.column(converters.probabilities(p, "p"), "p")
    y = converters.column(labels.labels(y, "y"), "y")
    rules.same_rows({"p": p, "y": y})
    return p, y


def name_of(values: Any, otherwise: str) -> str:
    """A pandas column's name, cut to fit along an axis."""
    name = next(iter(getattr(values, "columns", [getattr(values, "name", None)])))
    if not isinstance(name, str):
        return otherwise
    return name if len(name) <= 20 else f"{name[:19]}…"


def cost_sliders(false_alarm: float = FALSE_ALARM, miss: float = MISS) -> dict[str, look.Slider]:
    """Sliders that start at these costs, however large or small they are."""
    notches = sorted({*COSTS, false_alarm, miss})
    return {
        "false_alarm": look.Slider("false alarm", false_alarm, notches, limits=(0, 1e12)),
        "miss": look.Slider("miss", miss, notches, limits=(0, 1e12)),
    }


def cost_curve(axes: Axes, x: Array) -> Function:
    """A curve of cost. Returns what redraws it, and gives the height of a cost of 1.

    Costs can differ a thousandfold, so the curve is scaled to fit, and the top tick's label moves.
    """
    margin = x[-1] / 50
    axes.set(xlim=(-margin, x[-1] + margin), ylim=(-0.06, 1.08), ylabel="cost per 1,000")
    set_top = look.moving_top_label(axes, "0,000")
    curve = look.moving_line(axes, color=look.BLUE)

    def redraw(costs: Array, *others: float) -> float:
        # With a rare class, acting on everyone costs so much that it would flatten the rest.
        highest = min(max([costs.max(), *others]), 8 * min(costs[[0, -1]]) or np.inf) or 1
        set_top(amount(highest))
        curve.set_data(x, costs / highest)
        return 1 / highest

    return redraw


def four_counts(counts: Counts, threshold: float) -> markup.Html:
    """The confusion matrix."""
    names = ["true positives", "false alarms", "misses", "true negatives"]
    cells = [
        markup.join(f"{name}: ", markup.bold(f"{n:,}"))
        for name, n in zip(names, counts, strict=True)
    ]
    rows = [["really yes", *cells[::2]], ["really no", *cells[1::2]]]
    return markup.table(
        [f"threshold {markup.exact(threshold)}", "predicted yes", "predicted no"], rows
    )


def amount(value: float) -> str:
    """A figure per 1,000 people, with decimals only where it is small."""
    return f"{value:,.0f}" if value >= 10 else markup.exact(float(f"{value:.2g}"))


def probability(p: float) -> str:
    """A probability to three decimals, or to more where those would show it as 0."""
    return markup.exact(float(f"{p:.2g}")) if 0 < p < 0.001 else markup.signed(p, ".3f")


def percent(share: float) -> str:
    """A share, which is never rounded to 0% or to 100%."""
    if np.isnan(share):
        return "undefined"
    if 0 < share < 0.01:
        return f"{np.format_float_positional(100 * share, 2, fractional=False, trim='-')}%"
    return "over 99.9%" if 0.999 < share < 1 else f"{share:.1%}"
