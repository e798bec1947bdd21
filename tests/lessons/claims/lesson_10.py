"""The figures in lesson 10. tests/helpers/claims.py says how to write a claim."""

import numpy as np

from classroom import cost_per_1000, cost_threshold, explore, fit_repair, repaired, reweighted
from classroom.calibration import EDGES
from classroom.explore._10_calibration import WEIGHTS
from tests.helpers.claims import numbers, shown
from tests.helpers.controls import click

THRESHOLD = cost_threshold(1, 9)


def cost(v, p):
    return cost_per_1000(v.y, p > THRESHOLD, 1, 9)


def balance(v):
    return np.sum(v.y_train == 0) / np.sum(v.y_train == 1)


def bent(label, **settings):
    return shown("calibration", label, **settings)


def trained(**settings):
    """The mean p, the share called and the cost."""
    return shown("class_weight", "\nas trained", **settings)


def undone_costs():
    settings = [{"method": method, "weight": weight} for method in (0, 1) for weight in WEIGHTS]
    return [shown("class_weight", "\nundone", **setting)[2] for setting in settings]


CLAIMS = {
    "predicted {}, and {}": lambda v: (v.p[v.in_bin].mean(), v.y[v.in_bin].mean()),
    "each {} wide": lambda v: EDGES[0],
    "hold {} people in ten": lambda v: 10 * v.bins.people[:2].sum() / len(v.y),
    "at most {} point": lambda v: np.ceil(100 * np.abs(v.bins.mean_p - v.bins.share_yes)[:2].max()),
    "bin 10, one person changes the result by {}": lambda v: 100 / v.bins.people[9],
    "last two bins": lambda v: (v.bins.mean_p - v.bins.share_yes)[-2:] > 0.15,
    "mean p doubles": lambda v: round(bent("Mean p:", shift=1)[0] / v.p.mean(), 1) == 2,
    "threshold {} rises from {} to {}": lambda v: (
        THRESHOLD,
        cost(v, v.p),
        bent("Cost per", shift=1)[-1],
    ),
    "bin 10 is empty": lambda v: repaired(v.p, 0, 2).max() <= EDGES[8],
    "has {} negatives": balance,
    "weight of {} balances": balance,
    "predicts that {}": lambda v: v.balanced.mean(),
    "only {} do": lambda v: v.y.mean(),
    "counts {} positives": balance,
    "learns odds of {} / 9": balance,
    "between {} and {}, depending": lambda v: (v.factor.min(), v.factor.max()),
    "goes from {} to {}": lambda v: (1 / (1 + 9), reweighted(1 / (1 + 9), balance(v))),
    "threshold of {}": lambda v: THRESHOLD,
    "Either method works alone": lambda v: np.isclose(
        cost_per_1000(v.y, v.weighted > 0.5, 1, 9), cost(v, v.p), rtol=0.01
    ),
    "call nearly everyone": lambda v: np.mean(v.weighted > THRESHOLD) > 0.99,
    "frac{1}{81}": lambda v: np.isclose(v.next.true_odds, 1 / 81),
    "that costs {}": lambda v: 1 / v.true_p - 1,
    "negatives by {}": balance,
    "positives by {}": balance,
    "changes very little": lambda v: np.allclose(trained(method=1), trained(), rtol=0.02),
    "cost rises to {}": lambda v: trained(weight=20)[2],
    "cost of calling everyone": lambda v: trained(weight=20)[2] == round(cost(v, v.p + 1)),
    "1% of {}": lambda v: cost(v, v.p),
    "stays within 1%": lambda v: np.isclose(undone_costs(), cost(v, v.p), rtol=0.01),
    "nearly the same shift": lambda v: abs(v.shift + np.log(balance(v))) < 0.1,
    "by {}, we subtract log {}": lambda v: (balance(v), balance(v)),
    "about as well": lambda v: np.isclose(
        numbers(v.printed, "repaired:")[-1], numbers(v.printed, "plain")[-1], rtol=0.01
    ),
    "little over {}": lambda v: int(2 * fit_repair(v.overconfident, v.y)[1]) / 2,
    "falls from {} to {}": lambda v: (
        cost(v, v.overconfident),
        numbers(click(explore.calibration(v.overconfident, v.y), "Best repair"), "Cost per")[-1],
    ),
    "20% happen one time in {}": lambda v: 1 / 0.2,
    "customers p = {}": lambda v: v.y.mean(),
    "given {}, {} say": lambda v: (v.y.mean(), v.y.mean()),
}
GIVEN = ["given 20%", "15% probability", "from 1 to 20", "95% interval"]
