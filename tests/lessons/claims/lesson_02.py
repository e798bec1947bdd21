"""The figures in lesson 02. tests/helpers/claims.py says how to write a claim."""

import numpy as np

from classroom import explore, logit, sigmoid
from tests.helpers.claims import numbers, shown, words
from tests.helpers.controls import move


def boundary(**weights):
    return shown("sigmoid_curve", "Boundary:", **weights)[0]


def crossing(model, hours):
    widget = explore.seventh_student(with_sigmoid=True)
    return numbers(move(widget, hours=hours), f"{model} crosses 0.5 at")[0]


def rise(z):
    """The probability at z, at z + 1, and the gain."""
    return shown("odds", "\nprobability", z=z)


CLAIMS = {
    '"probability" of {}': lambda v: shown("line_fit", "it says", "Best fit", hours=10)[0],
    "parameters, w = {} and b = {}": lambda v: (v.next.w, v.next.b),
    "certain about {} of": lambda v: np.isin(np.clip(v.z, 0, 1), [0, 1]).sum(),
    "one chance in {}": lambda v: 1 / v.p[2],
    "from {} to −3": lambda v: v.b,
    "It moves to {}": lambda v: boundary(b=-3),
    "w to {} and b to {}, twice": lambda v: (2 * v.w, 2 * v.b),
    "is {} again": lambda v: boundary(w=2 * v.w, b=2 * v.b),
    "−1.5 and b to 5.25": lambda v: "its left" in words("sigmoid_curve", w=-1.5, b=5.25),
    "w to 0": lambda v: "no boundary" in words("sigmoid_curve", w=0),
    "boundary from {} to {}": lambda v: (crossing("line", 6), crossing("line", 20)),
    "stays at {}": lambda v: -v.new_b / v.new_w[0],
    "between 12 and 20": lambda v: crossing("sigmoid", 12) == crossing("sigmoid", 20),
    "down to 6": lambda v: 0 < crossing("sigmoid", 20) - crossing("sigmoid", 6) < 0.1,
    "0.75 gives odds of {}": lambda v: 0.75 / (1 - 0.75),
    "0 to 1 adds {}": lambda v: rise(0)[2],
    "adds only {}": lambda v: rise(3)[2],
    "3 the probability is already {}": lambda v: rise(3)[0],
    "e, about {}": lambda v: shown("odds", "\nodds", z=3)[2],
    "B. At {} hours": lambda v: boundary(w=1, b=2),
    "{} hours, outside": lambda v: boundary(w=1, b=2),
    "w = 1.5 and b = −4, {} are": lambda v: np.sum((1.5 * v.hours - 4 > 0) == v.passed),
    "or about {}": lambda v: np.exp(2),
    "0.5 rises to {}": lambda v: sigmoid(logit(0.5) + 2),
    "0.99 rises only to {}": lambda v: sigmoid(logit(0.99) + 2),
}
GIVEN = [
    "after 20",
    "with 20",
    "at 20 hours",
    "C. At −0.5",
    "from 3 to 4",
    "w = 1 and b = 2",
    "adds 2",
]
