"""The costs of mistakes, as sliders, a curve and a table of counts."""

import numpy as np
from matplotlib.axes import Axes

from classroom import markup
from classroom._inputs import Array
from classroom.decisions import Counts
from classroom.explore import look
from classroom.learner import Function
from classroom.markup import amount

FALSE_ALARM, MISS = 1, 9
COSTS = [*range(11), 12, 15, 20, 30, 50, 100, 200, 500, 1000]
NO_COSTS = "With both costs 0, no threshold is better than another."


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
