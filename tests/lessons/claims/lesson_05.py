"""The figures in lesson 05. tests/helpers/claims.py says how to write a claim."""

import numpy as np

from classroom import explore, markup, softmax
from tests.helpers.claims import numbers, shown
from tests.helpers.controls import type_into


def stormy(button=None, **settings):
    """Stormy's score, its score / T, its exponential and its probability."""
    return shown("softmax", "\nstormy", button, **settings)


def slope_if_cold(v, option):
    """The slope of the loss in one score, by nudging."""
    nudged = v.scores + 1e-6 * (np.arange(5) == option)
    return (np.log(v.p[2]) - np.log(softmax(nudged)[2])) / 1e-6


def banana_after_typing(temperature):
    widget = explore.softmax()
    text = type_into(widget, "temperature", temperature)
    widget.close()
    return numbers(text, "\nbanana")[-1]


CLAIMS = {
    "{} words each get about 0.9": lambda v: np.sum(v.separate.round(1) >= 0.9),
    "banana, at {}": lambda v: v.scores[4],
    "scores {} more": lambda v: v.scores[0] - v.scores[2],
    "which is about {}": lambda v: v.p[0] / v.p[2],
    "Add 10 to all": lambda v: stormy("Add 10 to all")[3] == stormy()[3],
    "stormy's probability of {}": lambda v: v.p[0],
    "{} and {} look closer": lambda v: v.scores[[0, 2]] + 10,
    "than {} and {}": lambda v: v.scores[[0, 2]],
    "add 10 to all five": lambda v: np.allclose(softmax(v.scores + 10), v.p),
    "exp(score + 10) = exp(score) × exp(10)": lambda v: np.allclose(
        np.exp(v.scores + 10), v.exponentials * np.exp(10)
    ),
    "{} is how": lambda v: stormy("Add 10 to all")[2],
    "write {} × 10⁶": lambda v: stormy("Add 10 to all")[2] / 10**6,
    "C. It gets close to {}": lambda v: softmax(v.scores, 1e6)[4],
    "its score is {} − 1": lambda v: slope_if_cold(v, 2) + 1,
    "stormy's score is {} − 0": lambda v: slope_if_cold(v, 0),
    "down to 0.05": lambda v: stormy(temperature=0.05)[3] == 1,
    "the chart shows less than 1%": lambda v: markup.whole_percent(v.p[4]) == "<1%",
    "then type 100": lambda v: banana_after_typing("100") > 0.19,
    "up to 5": lambda v: stormy(temperature=5)[3] < stormy()[3] / 2,
}
GIVEN = ["multiplied by exp(10)"]
