"""The figures in lesson 03. tests/helpers/claims.py says how to write a claim."""

import numpy as np

from classroom import explore
from tests.helpers.claims import numbers, shown
from tests.helpers.controls import type_into


def right(**weights):
    return shown("student_losses", "Right:", **weights)[0]


def loss(**weights):
    return shown("student_losses", "Mean loss:", **weights)[0]


def surprise(p):
    return shown("surprise", ") =", p=p)[0]


def rises():
    """How much the loss rises each time the probability is divided by ten."""
    widget = explore.surprise()
    losses = [numbers(type_into(widget, "p", p), ") =")[0] for p in ["0.1", "0.01", "0.001"]]
    return np.diff(losses)


def slope(v):
    return numbers(v.printed, "cross-entropy:")[0]


CLAIMS = {
    "0.5 has a loss of {}": lambda v: surprise(0.5),
    "C. About {}": lambda v: surprise(0.02),
    "0.02? - A. About 1 - B. About {}": lambda v: 0.98 / 0.5 * surprise(0.5),
    "C. The loss is {}": lambda v: surprise(0.02),
    "line would give about {}": lambda v: 0.98 / 0.5 * surprise(0.5),
    "to 1. The loss is {}": lambda v: surprise(1),
    "0.1, then 0.01, then 0.001": lambda v: np.ptp(rises()) < 0.002,
    "rises by {}": lambda v: rises()[0],
    "0.99 has a loss of {}": lambda v: -np.log(0.99),
    "0.51 has a loss of {}": lambda v: -np.log(0.51),
    "accuracy is {} out of": lambda v: v.is_right.sum(),
    "L is {}, and −log(L) / 6 is {}": lambda v: (v.given.prod(), -np.log(v.given.prod()) / 6),
    "cause {}": lambda v: v.losses[2:4].sum() / v.losses.sum(),
    "−4.6, where p is {}": lambda v: shown("penalties", "p =", z=-4.6),
    "about fifty times": lambda v: round(slope(v) / numbers(v.printed, "error:")[0], -1) == 50,
    "that {} is {} − 1": lambda v: (slope(v), v.before),
    "from −5.25 to −5": lambda v: right(b=-5.25) == right(b=-5),
    "−4. Now {} are": lambda v: right(b=-4),
    "higher than at −5.25": lambda v: loss(b=-4) > loss(b=-5.25),
    "where {} were": lambda v: right(b=-5.25),
    "3 and b to −10.5": lambda v: right(w=3, b=-10.5) == right() and loss(w=3, b=-10.5) > loss(),
}
GIVEN = ["a 51% probability", "says 99%", "only 0.01", "0% probability", "by −1"]
