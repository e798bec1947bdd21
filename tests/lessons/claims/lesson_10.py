"""The figures in lesson 10. tests/helpers/claims.py says how to write a claim."""

import numpy as np

from classroom import (
    cost_per_1000,
    cost_threshold,
    explore,
    fit_repair,
    predict,
    reliability,
    repaired,
    reweighted,
)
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


def surplus(bins):
    return bins.people * (bins.share_yes - bins.mean_p)


def chance(bins):
    return np.sqrt(bins.people * bins.mean_p * (1 - bins.mean_p))


def errors_in_both_sets(v):
    """In standard errors. One bin in ten may be far out by chance, but not in two samples."""
    training = reliability(v.y_train, predict(v.X_train, v.w, v.b))
    return np.array([surplus(bins) / chance(bins) for bins in (v.bins, training)])


def after_the_best_repair(v):
    bins = reliability(v.y, repaired(v.p, *fit_repair(v.p, v.y)))
    return surplus(bins) / chance(bins)


CLAIMS = {
    "predicted {}, and {}": lambda v: (v.p[v.in_bin].mean(), v.y[v.in_bin].mean()),
    "each {} wide": lambda v: EDGES[0],
    "hold {} people in ten": lambda v: 10 * v.bins.people[:2].sum() / len(v.y),
    "at most {} point": lambda v: np.ceil(100 * np.abs(v.bins.mean_p - v.bins.share_yes)[:2].max()),
    "expects {} × {} ≈ {} positives, and there are {}": lambda v: (
        v.bins.people[2],
        v.bins.mean_p[2],
        (v.bins.people * v.bins.mean_p)[2],
        (v.bins.people * v.bins.share_yes)[2],
    ),
    "which is {} here": lambda v: chance(v.bins)[2],
    "difference is {}": lambda v: surplus(v.bins)[2],
    "too low in this bin": lambda v: errors_in_both_sets(v)[:, 2] > 2,
    "too high in the last two bins": lambda v: errors_in_both_sets(v)[:, -2:] < -2,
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
    "C. Dividing the logits by {} undoes": lambda v: fit_repair(v.next.overconfident, v.y)[1],
    "falls from {} to {}": lambda v: (
        cost(v, v.overconfident),
        numbers(click(explore.calibration(v.overconfident, v.y), "Best repair"), "Cost per")[-1],
    ),
    "20% happen one time in {}": lambda v: 1 / 0.2,
    "customers p = {}": lambda v: v.y.mean(),
    "given {}, {} say": lambda v: (v.y.mean(), v.y.mean()),
    "bin 2, {} said yes in the middle fifth of the rows, and {} in the last": lambda v: [
        v.y[rows][v.in_bin[rows]].mean() for rows in np.array_split(np.arange(len(v.y)), 5)[2::2]
    ],
    "some errors, but not all": lambda v: after_the_best_repair(v)[2] > 2,
}
GIVEN = ["given 20%", "15% probability", "from 1 to 20", "95% interval"]
