"""The figures in lesson 09. tests/helpers/claims.py says how to write a claim."""

import numpy as np

from classroom import choose_threshold, cost_per_1000, cost_threshold, predict
from tests.helpers.claims import shown


def cost(v, threshold, miss=9):
    return cost_per_1000(v.y, v.p > threshold, 1, miss)


def accuracy(v, threshold):
    return np.mean((v.p > threshold) == v.y)


def threshold(**costs):
    return shown("expected_costs", "threshold is", **costs)[0]


def expected(choice, **settings):
    return shown("expected_costs", f"\n{choice}:", **settings)[-1]


def savings(v):
    """What a threshold of 0.1 saves over 0.5, in each fifth of the rows."""
    return [
        cost_per_1000(y, p > 0.5, 1, 9) - cost_per_1000(y, p > 0.1, 1, 9)
        for y, p in zip(np.array_split(v.y, 5), np.array_split(v.p, 5), strict=True)
    ]


def best_on_training_rows(v):
    return choose_threshold(predict(v.X_train, v.w, v.b), v.y_train, 1, 9)


CLAIMS = {
    "with {} features": lambda v: v.next.X.shape[1],
    "Nearly {} predictions in ten": lambda v: 10 * accuracy(v, 0.5),
    "right {} of the time": lambda v: np.mean(v.y == 0),
    "{} customers found": lambda v: v.true_positives,
    "{} missed": lambda v: v.misses,
    "About {} would": lambda v: 100 * 0.3,
    "{} calls are wasted": lambda v: 100 * (1 - 0.3),
    "wasted. That costs {}, or {}": lambda v: np.multiply([100, 1], expected("Call", p=0.3)),
    "{} customers are lost": lambda v: 100 * 0.3,
    "lost. That costs {}, or {}": lambda v: np.multiply([100, 1], expected("Don't call", p=0.3)),
    "p > {}$$": lambda v: cost_threshold(1, 9),
    "costs, to {} and {}": lambda v: (1 / 2, 9 / 2),
    "stays at {}": lambda v: threshold(false_alarm=0.5, miss=4.5),
    "down from {}": lambda v: shown("expected_costs", "Don't call:")[0],
    "At {} both": lambda v: threshold(),
    "choices cost {}": lambda v: expected("Call", p=threshold()),
    "cheaper not to call": lambda v: expected("Don't call", p=0.09) < expected("Call", p=0.09),
    "is the threshold {}": lambda v: threshold(false_alarm=9, miss=9),
    "falls to {}": lambda v: threshold(false_alarm=0),
    "falls from {} to {}": lambda v: (cost(v, 0.5), cost(v, v.threshold)),
    "0.5 to {}": lambda v: v.threshold,
    "It falls, from {} to {}": lambda v: (accuracy(v, 0.5), accuracy(v, v.threshold)),
    "0.5 the model costs about as much": lambda v: abs(cost(v, 0.5) / cost(v, 0) - 1) < 0.05,
    "saving comes from the later calls": lambda v: sum(savings(v)[:3]) < 0 < min(savings(v)[3:]),
    "near the formula's threshold, but not exactly": lambda v: (
        0.005 < abs(best_on_training_rows(v) - v.threshold) < 0.03
    ),
    "down to {}": lambda v: min(np.arange(101) / 100, key=lambda t: cost(v, t)),
    "thresholds {} and 0.5": lambda v: v.threshold,
    "0.5 is much cheaper": lambda v: 2 * cost(v, 0.5, miss=1) < cost(v, v.threshold, miss=1),
    "than {} confident": lambda v: cost_threshold(19, 1),
}
GIVEN = [
    "30% probability",
    "2008 to 2010",
    "costs 1 and a miss costs 9",
    "p = 0.3",
    "100 people",
    "both sides by 10",
    "19 times",
    "19 / (19 + 1)",
]
