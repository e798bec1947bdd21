"""Lesson 05."""

import numpy as np
from numpy import exp

from classroom import model
from classroom._inputs import Array
from classroom.checking import Exercise, Mistakes
from classroom.exercises._shared import SOFTMAX_MISTAKES, combine, normalise


def textbook_softmax(scores: Array) -> Array:
    exponentials = np.exp(scores)
    return exponentials / np.sum(exponentials)


def textbook_with_temperature(scores: Array, temperature: float) -> Array:
    exponentials = np.exp(scores / temperature)
    return exponentials / np.sum(exponentials)


WRONG_TEMPERATURES: Mistakes = {
    "The temperature has no effect. Divide by it before `np.exp`; afterwards it cancels.": (
        lambda s, t: normalise(exp(s))
    ),
    "It applies the temperature to the probabilities. Divide the scores by it first.": (
        lambda s, t: normalise(exp(s)) / t
    ),
    "The numerator and the denominator both need `np.exp(scores / temperature)`.": (
        lambda s, t: exp(s / t) / exp(s).sum()
    ),
    "It multiplies the scores by the temperature. Divide them by it.": (
        lambda s, t: normalise(exp(s * t))
    ),
}

SCORES = [[2.0, 0.5], [3, 1, -2], [-0.7, 2.4, 2.4, 0.0, -3.1, 5.2]]
OVERFLOWS = "Very large scores make `exp` overflow. Lesson 06 shows why, and the fix."

EXERCISES = [
    Exercise(
        "softmax",
        ["scores"],
        model.softmax,
        [(scores,) for scores in SCORES],
        hints=(
            "There are two steps: take the exponential of every score, then divide by the total.",
            "`np.exp(scores)` gives all the exponentials, and `np.sum` adds them up.",
        ),
        mistakes=SOFTMAX_MISTAKES,
        extremes=[([1000.0, 1001.0],)],
        remark=OVERFLOWS,
        solution=textbook_softmax,
    ),
    Exercise(
        "softmax_with_temperature",
        ["scores", "temperature"],
        model.softmax,
        [*zip(SCORES, [2.5, 0.7, 0.4], strict=True)],
        hints=(
            "Apply the temperature first, to the scores.",
            "Divide `scores` by `temperature`, then do what `softmax` does.",
        ),
        mistakes=combine(WRONG_TEMPERATURES, SOFTMAX_MISTAKES),
        extremes=[([10.0, 9.0], 0.01)],
        remark=OVERFLOWS,
        solution=textbook_with_temperature,
    ),
]
