"""The figures in lesson 03. tests/helpers/claims.py says how to write a claim."""

import numpy as np

from tests.helpers.claims import numbers, shown


def right(**weights):
    return shown("student_losses", "Right:", **weights)[0]


def loss(**weights):
    return shown("student_losses", "Mean loss:", **weights)[0]


def slope(v):
    return numbers(v.printed, "cross-entropy:")[0]


CLAIMS = {
    "0.99 costs {}": lambda v: -np.log(0.99),
    "0.51 costs {}": lambda v: -np.log(0.51),
    "0.98 to what happened costs about {}": lambda v: -np.log(0.98),
    "0.02 costs {}": lambda v: -np.log(0.02),
    "supply {}": lambda v: v.losses[2:4].sum() / v.losses.sum(),
    "−4.6, where p is {}": lambda v: shown("penalties", "p =", z=-4.6),
    "about fifty times": lambda v: round(slope(v) / numbers(v.printed, "error:")[0], -1) == 50,
    "that {} is {} − 1": lambda v: (slope(v), v.before),
    "from −5.25 to −5": lambda v: right(b=-5.25) == right(b=-5),
    "−4. Now {} are": lambda v: right(b=-4),
    "higher than at −5.25": lambda v: loss(b=-4) > loss(b=-5.25),
    "where {} were": lambda v: right(b=-5.25),
    "3 and b to −10.5": lambda v: right(w=3, b=-10.5) == right() and loss(w=3, b=-10.5) > loss(),
}
GIVEN = ["a 51% chance", "says 99%", "only 0.01", "0% chance"]
