"""The figures in lesson 03. tests/helpers/claims.py says how to write a claim."""

import numpy as np

from classroom import cross_entropy, explore
from tests.helpers.claims import numbers, shown
from tests.helpers.controls import move, type_into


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


def slope(loss):
    return shown("penalties", f"\n{loss}", z=-4.6)[1]


def best_p(truth):
    """The place on the slider that shows the lowest expected loss, and that loss."""
    widget = explore.expected_loss(truth)
    notches = widget.controls["p"].notches
    losses = [numbers(move(widget, p=p), "Expected loss:")[-1] for p in notches]
    widget.close()
    return notches[np.argmin(losses)], min(losses)


CLAIMS = {
    "0.5 has a loss of {}": lambda v: surprise(0.5),
    "C. About {}": lambda v: surprise(0.02),
    "0.02? - A. About 1 - B. About {}": lambda v: 0.98 / 0.5 * surprise(0.5),
    "C. The loss is {}": lambda v: surprise(0.02),
    "line would give about {}": lambda v: 0.98 / 0.5 * surprise(0.5),
    "to 1. The loss is {}": lambda v: surprise(1),
    "0.1, then 0.01, then 0.001": lambda v: np.ptp(rises()) < 0.002,
    "0.99 has a loss of {}": lambda v: -np.log(0.99),
    "0.51 has a loss of {}": lambda v: -np.log(0.51),
    "accuracy is {} out of": lambda v: v.is_right.sum(),
    "baseline gets {} of 6": lambda v: np.bincount(v.passed).max(),
    "95% of students pass, the baseline gets {}": lambda v: 0.95,
    "cause most of it": lambda v: v.losses[2:4].sum() > v.losses.sum() / 2,
    "Is {} good": lambda v: v.losses.mean(),
    "confident model has {}": lambda v: cross_entropy(v.uncertain, v.passed),
    "The result, {}, is the likelihood": lambda v: v.given.prod(),
    "0.7 of passing. A model gives them all the same p. In a very large group, {} have the loss "
    "−log(p), and {}": lambda v: (0.7, 1 - 0.7),
    "B. {}, because 70% pass": lambda v: best_p(0.7)[0],
    "loss there is not 0": lambda v: best_p(0.7)[1] > 0.5,
    "0.7 in the cell to 0.2": lambda v: best_p(0.2)[0] == 0.2,
    "−4.6, where p is {}": lambda v: shown("penalties", "p =", z=-4.6),
    "A. It is {}. The error": lambda v: slope("squared error"),
    "is {}, which is {} − 1": lambda v: (slope("cross-entropy"), slope("cross-entropy") + 1),
    "from −5.25 to −5": lambda v: right(b=-5.25) == right(b=-5),
    "−4. Now {} are": lambda v: right(b=-4),
    "higher than at −5.25": lambda v: loss(b=-4) > loss(b=-5.25),
    "where {} were": lambda v: right(b=-5.25),
    "3 and b to −10.5": lambda v: right(w=3, b=-10.5) == right() and loss(w=3, b=-10.5) > loss(),
}
GIVEN = ["a 51% probability", "says 99%", "only 0.01", "0% probability", "A. 0.99"]
