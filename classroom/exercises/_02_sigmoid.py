"""Lesson 02."""

import numpy as np

from classroom.checking import Exercise
from classroom.model import boundary, sigmoid

SIGMOID = Exercise(
    "sigmoid",
    ["z"],
    sigmoid,
    cases=[(1.5,), (-0.8,), ([-3, 0, 2],), ([-11.5, -6.0, -0.25, 0.7, 4.2, 11.0],)],
    hints=(
        "The formula is 1 divided by (1 plus e to the power of minus z).",
        "`np.exp(-z)` is e to the power of minus z. Put brackets around the whole denominator.",
    ),
    mistakes={
        "The curve falls, and should rise. The numerator is 1, and `exp(-z)` has a minus.": (
            lambda z: 1 / (1 + np.exp(z))
        ),
        "The denominator needs brackets. Without them, the division comes before the `+`.": (
            lambda z: 1 + np.exp(-z)
        ),
        "The `1 +` is missing from the denominator, so the answer can be above 1.": np.exp,
        "The denominator has a subtraction. It should add 1 and the exponential.": [
            lambda z: 1 / (1 - np.exp(-z)),
            lambda z: 1 / (1 - np.exp(z)),
        ],
    },
    extremes=[(-1000.0,), (1000.0,)],
    remark="Lesson 06 shows why, and the fix.",
)

BOUNDARY = Exercise(
    "boundary",
    ["w", "b"],
    boundary,
    cases=[(2.0, -7.0), (-0.8, 3.4), (1.25, 0.7), (-3.0, -1.3)],
    hints=(
        "The probability is 0.5 where the score is 0.",
        "Solve `w * hours + b = 0` for `hours`: subtract `b` from both sides, then divide by `w`.",
    ),
    mistakes={
        "The minus is missing: subtracting `b` from both sides gives `-b`.": lambda w, b: b / w,
        "It solves for the wrong score. The probability is 0.5 where the score is 0.": [
            lambda w, b, score=score: (score - b) / w for score in (0.5, 1)
        ],
        "To undo multiplying by `w`, divide by `w`.": [lambda w, b: -b * w, lambda w, b: -b - w],
    },
)

EXERCISES = [SIGMOID, BOUNDARY]
