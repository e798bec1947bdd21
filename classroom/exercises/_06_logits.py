"""Lesson 06."""

import numpy as np
from numpy import exp, log, logaddexp, mean

from classroom import model
from classroom._inputs import Array
from classroom.checking import Exercise, Mistakes
from classroom.exercises import _shared as shared
from classroom.exercises._shared import adapt, combine, largest, normalise
from classroom.model import sigmoid


def stable_softmax(scores: Array) -> Array:
    shifted = scores - scores.max(axis=1, keepdims=True)
    exponentials = np.exp(shifted)
    return exponentials / exponentials.sum(axis=1, keepdims=True)


# What is done to the scores before a softmax that is otherwise right.
WRONG_SHIFTS: Mistakes = {
    "That is the textbook softmax, which overflows. Subtract each row's largest score first.": (
        lambda s: s
    ),
    "It subtracts the largest score of the whole table, so a row far below that becomes 0 / 0. "
    "Each row needs its own: `axis=1, keepdims=True`.": lambda s: s - s.max(),
    "It clips the scores, which changes their differences. Subtract the largest.": [
        lambda s, at=at: np.clip(s, -at, at) for at in (50, 100, 500, 700, 709)
    ],
}

# A total along the wrong axis is found after any of these.
SHIFTS = [lambda s: s, lambda s: s - s.max(), lambda s: s - s.max(0), lambda s: s - largest(s)]

WRONG_STABLE_SOFTMAXES: Mistakes = {
    **adapt(WRONG_SHIFTS, lambda wrong, s: normalise(exp(wrong(s)))),
    "It divides by each column's total. Each row should add up to 1: `axis=1`.": [
        lambda s, shift=shift: normalise(exp(shift(s)), axis=0) for shift in SHIFTS
    ],
    "It divides by the total of the whole table. Use each row's: `axis=1, keepdims=True`.": [
        lambda s, shift=shift: normalise(exp(shift(s)), axis=None) for shift in SHIFTS
    ],
}


def losses(z: Array, y: Array) -> Array:
    """Each row's loss."""
    return logaddexp(0, np.where(y == 1, -z, z))


def textbook(p: Array, y: Array, guard: float = 0) -> Array:
    return -mean(y * log(p + guard) + (1 - y) * log(1 - p + guard))


GUARDS = [10.0**-digits for digits in range(5, 17)] + [np.finfo(float).eps]

WRONG_LOSSES: Mistakes = {
    "It uses the probability, which a large score rounds to exactly 0 or 1. Or it takes "
    "`np.exp` of a large score, which overflows. `np.logaddexp` does neither.": [
        lambda z, y: -mean(log(np.where(y == 1, sigmoid(z), 1 - sigmoid(z)))),
        lambda z, y: mean(log(1 + exp(np.where(y == 1, -z, z)))),
    ],
    "It keeps the probability away from 0 and 1, which limits the loss of a confident mistake. "
    "Calculate the loss directly from the score.": [
        lambda z, y, by=by: textbook(sigmoid(z).clip(by, 1 - by), y) for by in GUARDS
    ],
    "It applies the sigmoid first. Use `z` itself.": lambda z, y: mean(losses(sigmoid(z), y)),
    "It treats `z` as a probability. It is a score, and can be any number.": textbook,
    "`1 - p` belongs to probabilities. For a score, use `-z`: 1 − sigmoid(z) = sigmoid(−z).": [
        lambda z, y, k=k: mean(logaddexp(0, np.where(y == k, z, 1 - z))) for k in (0, 1)
    ],
    "It multiplies the score by `y`, which makes it 0 where `y` is 0. Use `np.where`.": (
        lambda z, y: mean(logaddexp(0, -y * z))
    ),
    "`np.logaddexp` takes `exp` of both its arguments. 1 is `exp(0)`, so the first is 0.": (
        lambda z, y: mean(logaddexp(1, np.where(y == 1, -z, z)))
    ),
}

EXERCISES = [
    Exercise(
        "stable_softmax",
        ["scores"],
        model.softmax,
        cases=[
            ([[2.0, 0.5, -1.0], [0.3, 1.5, 4.0]],),
            ([[3, 1], [-2, 0], [4, 5]],),
            ([[1000.0, 1001.0]],),
            ([[1.0, 2.0, 0.5], [-1002.0, -1000.0, -1001.0]],),
            ([[-30000.0, 20001.0, 20000.0, -25000.0, -9000.0], [0.5, 0.0, 1.0, 2.0, -1.0]],),
            ([[708.0, 710.0]],),  # exp only just overflows, so even a small shift prevents it
            ([[750.0, 751.0]],),  # here the shift must be more than 41
            ([[400.0, 401.0]],),  # exp overflows only if the scores are made larger
        ],
        hints=(
            "There are three steps: subtract each row's largest score, take `np.exp`, and divide "
            "by each row's total.",
            "`scores.max(axis=1, keepdims=True)` gives each row's largest. `.sum` takes the same "
            "two arguments.",
        ),
        mistakes=combine(WRONG_STABLE_SOFTMAXES, shared.SOFTMAX_MISTAKES),
        solution=stable_softmax,
    ),
    Exercise(
        "cross_entropy_from_logits",
        ["z", "y"],
        model.cross_entropy_from_logits,
        cases=[
            ([1.5, -0.4], [1, 0]),
            ([2, -3, 1], [0, 1, 1]),
            ([0.3, -2.2, 4.1, 0.0, -0.8], [0, 0, 1, 1, 1]),
            ([0.25, 0.9], [1, 0]),  # these two show whether `z` is treated as a probability
            ([0.6, 0.15, 0.3], [0, 0, 1]),
            ([40.0, 1.0], [0, 1]),
            ([-1000.0, 2.0], [1, 0]),
            ([20000.0, -3.0], [0, 0]),
            ([900.0, -800.0, 0.7], [1, 0, 0]),
        ],
        hints=(
            "The loss is `log(1 + exp(z))` where `y` is 0, and `log(1 + exp(-z))` where `y` is 1. "
            "So first replace `z` with `-z` wherever `y` is 1.",
            "`np.where(y == 1, -z, z)` does that. Then take `np.logaddexp(0, ...)` of it, then "
            "`np.mean`.",
        ),
        mistakes=combine(
            WRONG_LOSSES, shared.binary_loss_mistakes(losses, "logaddexp(0, -z)", "logaddexp(0, z)")
        ),
    ),
]
