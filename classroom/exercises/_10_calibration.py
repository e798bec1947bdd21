"""Lesson 10."""

import numpy as np

from classroom import calibration
from classroom._inputs import Array
from classroom.checking import Exercise
from classroom.model import logit, sigmoid


def odds(p: Array) -> Array:
    return p / (1 - p)


def from_odds(odds: Array) -> Array:
    return odds / (1 + odds)


EXERCISES = [
    Exercise(
        "reweighted",
        ["p", "weight"],
        calibration.reweighted,
        cases=[([0.2, 0.6], 3), ([0.9, 0.35, 0.04], 0.4), ([0.003, 0.15, 0.7, 0.98], 12.5)],
        hints=(
            "Convert `p` to odds, multiply by `weight`, and convert the result to a probability.",
            "The odds are `p / (1 - p)`, and a probability is `odds / (1 + odds)`.",
        ),
        mistakes={
            "The result comes from `p * weight`. Multiply the odds, `p / (1 - p)`, by the weight. "
            "Then use the new odds in both places in `odds / (1 + odds)`.": [
                lambda p, k: p * k,
                lambda p, k: np.minimum(p * k, 1),
                lambda p, k: from_odds(p * k),
            ],
            "It stops at the new odds. Convert them with `odds / (1 + odds)`.": (
                lambda p, k: k * odds(p)
            ),
            "The probability is `odds / (1 + odds)`, with the brackets.": [
                lambda p, k: odds(k * odds(p)),
                lambda p, k: 2 * k * odds(p),
            ],
            "The odds need brackets: `p / (1 - p)`.": lambda p, k: from_odds(k * p - p),
            "`sigmoid` takes the log of the odds, and was given the odds or `p`.": (
                lambda p, k: sigmoid(k * odds(p))
            ),
            "Multiplying the odds by `weight` adds `np.log(weight)` to the logit.": [
                lambda p, k: sigmoid(logit(p) * k),
                lambda p, k: sigmoid(logit(p) + k),
            ],
            "It divides the odds by `weight`. Multiply them.": lambda p, k: from_odds(odds(p) / k),
        },
        extremes=[([0.5, 1.0], 3)],
        remark=(
            "Where `p` is exactly 1, the odds are infinite. The solution below "
            "shows a form that never needs them."
        ),
    )
]
