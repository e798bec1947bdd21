"""Lesson 02."""

import numpy as np

from classroom import model
from classroom.checking import Exercise

SIGMOID = Exercise(
    "sigmoid",
    ["z"],
    model.sigmoid,
    cases=[(1.5,), (-0.8,), ([-3, 0, 2],), ([-11.5, -6.0, -0.25, 0.7, 4.2, 11.0],)],
    hints=(
        "The formula is 1 over (1 plus e to the power of minus z).",
        "`np.exp(-z)` is e to the power of minus z. Put brackets round the whole bottom.",
    ),
    mistakes={
        "The minus is missing from `exp(-z)`, so the curve falls where it should rise.": [
            lambda z: 1 / (1 + np.exp(z))
        ],
        "The bottom needs brackets. Without them, `1 / 1` is worked out first.": [
            lambda z: 1 + np.exp(-z),
            lambda z: 1 + np.exp(z),
            lambda z: 2 * np.exp(z),
        ],
        "The `1 +` is missing from the bottom, so nothing keeps the answer below 1.": np.exp,
        "That is only `exp(-z)`. Add 1 to it, then divide 1 by the result.": lambda z: np.exp(-z),
        "The bottom subtracts the exponential, and should add it.": [
            lambda z: 1 / (1 - np.exp(-z)),
            lambda z: 1 / (1 - np.exp(z)),
            lambda z: 1 / (np.exp(-z) - 1),
        ],
        "The `1 +` has slipped inside the exponential. It belongs outside.": [
            lambda z: 1 / np.exp(1 - z),
            lambda z: 1 / np.exp(-1 - z),
        ],
        "It multiplies by e, and should raise e to a power: `np.exp(-z)`.": [
            lambda z: 1 / (1 - np.e * z)
        ],
        "The exponential is missing: the bottom is `1 + np.exp(-z)`.": [
            lambda z: 1 / (1 - z),
            lambda z: 1 / (1 + z),
            lambda z: z / (1 + z),
            lambda z: 1 / (1 + np.log(-z)),
        ],
        "It raises 2 or 10 to the power. The sigmoid uses e: `np.exp(-z)`.": [
            lambda z: 1 / (1 + 2.0**-z),
            lambda z: 1 / (1 + 10.0**-z),
        ],
        "The top of the fraction is wrong. Over `1 + exp(-z)` it is just 1.": [
            lambda z: z / (1 + np.exp(-z)),
            lambda z: np.exp(z) / (1 + np.exp(-z)),
            lambda z: np.exp(-z) / (1 + np.exp(z)),
        ],
        "That is tanh, a similar curve with another range or steepness.": [
            np.tanh,
            lambda z: (1 + np.tanh(z)) / 2,
        ],
        "That is the sigmoid's slope, `p * (1 - p)`. Return `p` itself.": [
            lambda z: model.sigmoid(z) * model.sigmoid(-z)
        ],
        "It applies the sigmoid twice.": lambda z: model.sigmoid(model.sigmoid(z)),
        "It works out a score from the lesson's weights. `z` is the score already.": [
            lambda z: model.sigmoid(1.5 * z - 5.25)
        ],
    },
    extremes=[([-1000.0, 1000.0],)],
    remark="It fails on a score as large as 1000 or −1000. Lesson 06 shows why, and the cure.",
)

BOUNDARY = Exercise(
    "boundary",
    ["w", "b"],
    model.boundary,
    cases=[(2.0, -7.0), (-0.8, 3.4), (1.25, 0.7), (-3.0, -1.3)],
    hints=(
        "The probability is 0.5 where the score is 0.",
        "Solve `w * hours + b = 0` for `hours`: take `b` from both sides, then divide by `w`.",
    ),
    mistakes={
        "The minus is missing: `b` changes sign when it crosses the equals sign.": [
            lambda w, b: b / w
        ],
        "It finds where the score is 0.5. The probability is 0.5 where the score is 0.": [
            lambda w, b: (0.5 - b) / w
        ],
        "The division is upside down. Divide by `w`, which multiplies the hours.": [
            lambda w, b: -w / b,
            lambda w, b: w / b,
        ],
        "To undo multiplying by `w`, divide by `w`.": [
            lambda w, b: -b * w,
            lambda w, b: -b - w,
            lambda w, b: -b,
        ],
        "It returns a probability. The boundary is a number of hours.": [
            lambda w, b: 0.5,
            lambda w, b: model.sigmoid(-b / w),
            lambda w, b: model.sigmoid(b),
            lambda w, b: model.sigmoid(w + b),
        ],
        "A 0.5 has crept in. The score at the boundary is 0.": [
            lambda w, b: 0.5 - b / w,
            lambda w, b: 0.5 * w + b,
        ],
    },
)

EXERCISES = [SIGMOID, BOUNDARY]
