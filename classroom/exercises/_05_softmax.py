"""Lesson 05."""

import numpy as np
from numpy import exp

from classroom import model
from classroom._inputs import Array
from classroom.checking import Exercise, Mistakes


def shares(values: Array) -> Array:
    return values / values.sum()


def textbook_softmax(scores: Array) -> Array:
    exponentials = np.exp(scores)
    return exponentials / np.sum(exponentials)


def textbook_with_temperature(scores: Array, temperature: float) -> Array:
    exponentials = np.exp(scores / temperature)
    return exponentials / np.sum(exponentials)


WRONG_SOFTMAXES: Mistakes = {
    "The exponential is missing. Take `np.exp` of the scores before sharing out.": [
        shares,
        lambda s: shares(np.abs(s)),
        lambda s: shares(s**2),
        lambda s: shares(s - s.min()),
        lambda s: shares(s - s.max()),
    ],
    "It stops at the exponentials. Divide them by their total.": [exp, lambda s: exp(s - s.max())],
    "It divides by the wrong thing. Divide by the total of the exponentials.": [
        lambda s: exp(s) / s.sum(),
        lambda s: exp(s) / len(s),
        lambda s: exp(s) / exp(s).mean(),
        lambda s: exp(s) / (1 + exp(s).sum()),
        lambda s: exp(s) * exp(s).sum(),
    ],
    "It adds up before exponentiating. Exponentiate each score, then add up.": [
        lambda s: exp(s) / exp(s.sum()),
        lambda s: exp(shares(s)),
    ],
    "The top of the fraction needs the exponential too.": lambda s: s / exp(s).sum(),
    "It exponentiates minus the scores, so the lowest score wins.": lambda s: shares(exp(-s)),
    "It uses a sigmoid for each score. Softmax uses `np.exp`, and one shared total.": [
        model.sigmoid,
        lambda s: shares(model.sigmoid(s)),
    ],
    "It raises 2 or 10 to each score. Softmax uses e: `np.exp`.": [
        lambda s: shares(2.0**s),
        lambda s: shares(10.0**s),
    ],
    "It divides by a total that is still growing. Finish the total first.": [
        lambda s: exp(s) / exp(s).cumsum()
    ],
    "The largest score is taken off on one side of the fraction only.": [
        lambda s: exp(s - s.max()) / exp(s).sum(),
        lambda s: exp(s) / exp(s - s.max()).sum(),
    ],
    "It picks the winner. Return a probability for every option.": [
        np.argmax,
        lambda s: s == s.max(),
        lambda s: shares(exp(s)).max(),
    ],
    "It applies softmax twice.": lambda s: model.softmax(model.softmax(s)),
}

WHOLE_NUMBERS: Mistakes = {
    "The answer is stored in an array of whole numbers, which drops the decimals.": [
        lambda s, t=1: shares(exp(s / t)).astype(s.dtype),
        lambda s, t=1: shares(exp(s / t).astype(s.dtype)),
    ],
}

WRONG_TEMPERATURES: Mistakes = {
    "It multiplies by the temperature, and should divide.": lambda s, t: shares(exp(s * t)),
    "The temperature has no effect. Divide by it before `np.exp`; afterwards it cancels.": (
        lambda s, t: shares(exp(s))
    ),
    "It applies the temperature to the finished probabilities. Divide the scores by it first.": [
        lambda s, t: shares(exp(s)) / t,
        lambda s, t: shares(exp(s)) * t,
        lambda s, t: shares(exp(s)) ** (1 / t),
        lambda s, t: shares(exp(shares(exp(s)) / t)),
    ],
    "The temperature reaches only one side of the fraction. Both need it.": [
        lambda s, t: exp(s / t) / exp(s).sum(),
        lambda s, t: exp(s) / exp(s / t).sum(),
        lambda s, t: exp(s / t) / (exp(s) / t).sum(),
        lambda s, t: exp(s) / t / exp(s / t).sum(),
    ],
    "It divides by the temperature twice.": lambda s, t: shares(exp(s / t / t)),
    "`//` drops the decimals. Divide with `/`.": lambda s, t: shares(exp(s // t)),
    "It only divides the scores. Softmax comes next.": lambda s, t: s / t,
    "It uses a fixed temperature. Use the one that is passed in.": [
        lambda s, t: shares(exp(s / 2)),
        lambda s, t: shares(exp(s / 0.5)),
    ],
}

SCORES = [[2.0, 0.5], [3, 1, -2], [-0.7, 2.4, 2.4, 0.0, -3.1, 5.2]]
OVERFLOWS = "It fails when a number inside `exp` nears 1000. Lesson 06 shows why, and the cure."

EXERCISES = [
    Exercise(
        "softmax",
        ["scores"],
        model.softmax,
        [(scores,) for scores in SCORES],
        hints=(
            "There are two moves: exponentiate every score, then divide by the total.",
            "`np.exp(scores)` gives all the exponentials, and `np.sum` adds them up.",
        ),
        mistakes=WRONG_SOFTMAXES | WHOLE_NUMBERS,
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
            "The temperature acts first, on the scores.",
            "Divide `scores` by `temperature`, then do what `softmax` does.",
        ),
        mistakes=WRONG_TEMPERATURES
        | WHOLE_NUMBERS
        | {
            words: [
                lambda s, t, wrong=wrong: wrong(s / t)
                for wrong in (functions if isinstance(functions, list) else [functions])
            ]
            for words, functions in WRONG_SOFTMAXES.items()
        },
        extremes=[([10.0, 9.0], 0.01)],
        remark=OVERFLOWS,
        solution=textbook_with_temperature,
    ),
]
