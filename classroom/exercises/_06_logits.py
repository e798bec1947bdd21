"""Lesson 06."""

import itertools
from collections.abc import Callable

import numpy as np
from numpy import exp, log, logaddexp, mean

from classroom import model
from classroom._inputs import Array
from classroom.checking import Exercise, Mistakes
from classroom.learner import Function


def stable_softmax(scores: Array) -> Array:
    shifted = scores - scores.max(axis=1, keepdims=True)
    exponentials = np.exp(shifted)
    return exponentials / exponentials.sum(axis=1, keepdims=True)


def top(scores: Array, axis: int | None = 1) -> Array:
    return scores.max(axis=axis, keepdims=True)


def total(values: Array, axis: int | None = 1) -> Array:
    return values.sum(axis=axis, keepdims=True)


def shares(values: Array, axis: int | None = 1) -> Array:
    return values / total(values, axis)


def after(*shifts: Callable[[Array], Array]) -> list[Function]:
    """The textbook softmax of each row, after each of these changes to the scores."""
    return [lambda s, shift=shift: shares(exp(shift(s))) for shift in shifts]


def totalled_along(axis: int | None) -> list[Function]:
    """Softmax with its total along the wrong axis, whichever largest score was taken off."""
    return [lambda s: shares(exp(s), axis)] + [
        lambda s, along=along: shares(exp(s - top(s, along)), axis) for along in (None, 0, 1)
    ]


WRONG_SOFTMAXES: Mistakes = {
    "That is the textbook softmax, which overflows. Take off each row's largest score first.": (
        after(lambda s: s)
    ),
    "It takes off the largest score of the whole table, so a row far below that becomes 0 / 0. "
    "Each row needs its own: `axis=1, keepdims=True`.": after(lambda s: s - s.max()),
    "It takes off the largest of each column. Each row needs its own: `axis=1`.": after(
        lambda s: s - top(s, 0)
    ),
    "It shares out down each column. Each row should add up to 1: `axis=1`.": totalled_along(0),
    "It divides by the total of the whole table. Each row needs its own total: "
    "`axis=1, keepdims=True`.": totalled_along(None),
    "What it takes off can leave a huge score behind. Only the row's largest is always safe.": (
        after(
            lambda s: s - s.min(axis=1, keepdims=True),
            lambda s: s - s.mean(axis=1, keepdims=True),
            lambda s: s - np.median(s, axis=1, keepdims=True),
            lambda s: s - total(s),
            lambda s: s - s[:, :1],
            lambda s: s - s.min(),
            lambda s: s - s.mean(),
            lambda s: s - top(np.abs(s)),
            lambda s: s - np.maximum(top(s), 0),
        )
    ),
    "It takes off a fixed number, which suits only some scores. Use each row's largest.": after(
        *(lambda s, by=by: s - by for by in (100, 500, 700, 1000))
    ),
    "`argmax` is the position of the largest score. `max` is the score itself.": after(
        lambda s: s - s.argmax(axis=1, keepdims=True)
    ),
    "It adds the largest score, and should take it off.": after(lambda s: s + top(s)),
    "The subtraction is the wrong way round, so the lowest score wins.": after(
        lambda s: top(s) - s
    ),
    "It divides the scores, which changes their differences. Subtract the largest.": after(
        lambda s: s / top(s), lambda s: s / s.max(), lambda s: s / top(np.abs(s))
    ),
    "It limits the scores, which changes their differences. Subtract the largest.": after(
        *(lambda s, at=at: np.clip(s, -at, at) for at in (50, 100, 500, 700)),
        *(lambda s, at=at: np.minimum(s, at) for at in (50, 100, 500, 700)),
    ),
    "The largest is taken off after `np.exp`, which is too late. Take it off the scores.": [
        lambda s: shares(exp(s) - top(s)),
        lambda s: shares(exp(s) - top(exp(s))),
        lambda s: shares(exp(s) / top(exp(s))),
    ],
    "The largest score is taken off on one side of the fraction only.": [
        lambda s: exp(s - top(s)) / total(exp(s)),
        lambda s: exp(s) / total(exp(s - top(s))),
    ],
    "It stops at the exponentials. Divide them by each row's total.": lambda s: exp(s - top(s)),
    "It stops at the shifted scores. Softmax comes next.": lambda s: s - top(s),
    "The exponential is missing, from the top of the fraction or from both sides.": [
        lambda s: shares(s - top(s)),
        lambda s: (s - top(s)) / total(exp(s - top(s))),
    ],
    "It divides by the wrong thing. Divide by each row's total of the exponentials.": [
        lambda s: exp(s - top(s)) / total(s),
        lambda s: exp(s - top(s)) / total(s - top(s)),
        lambda s: exp(s - top(s)) / exp(total(s - top(s))),
        lambda s: exp(s - top(s)) / exp(s - top(s)).mean(axis=1, keepdims=True),
    ],
    "It replaces the NaN after the damage is done. Take off each row's largest score first.": [
        lambda s: np.nan_to_num(shares(exp(s))),
        lambda s: np.nan_to_num(shares(exp(s - s.max()))),
    ],
    "It returns the logs of the probabilities. Take `np.exp` of them.": (
        lambda s: s - logaddexp.reduce(s, axis=1, keepdims=True)
    ),
    "It uses a sigmoid for each score. Softmax uses `np.exp`, and one total for each row.": [
        model.sigmoid,
        lambda s: shares(model.sigmoid(s)),
    ],
    "It returns one row only. Is the `return` inside the loop, or the list reset there?": [
        lambda s: model.softmax(s[0]),
        lambda s: model.softmax(s[-1]),
    ],
    "The table comes back on its side. Keep one row for each row of scores.": (
        lambda s: model.softmax(s).T
    ),
    "The answer is stored in an array of whole numbers, which drops the decimals.": (
        lambda s: model.softmax(s).astype(s.dtype)
    ),
}


def sigmoid(z: Array) -> Array:
    return 1 / (1 + exp(-z))


def each(z: Array, y: Array) -> Array:
    """Each example's loss."""
    return logaddexp(0, np.where(y == 1, -z, z))


def textbook(p: Array, y: Array, guard: float = 0) -> Array:
    return -mean(y * log(p + guard) + (1 - y) * log(1 - p + guard))


GUARDS = [10.0**-digits for digits in range(5, 17)] + [np.finfo(float).eps]

WRONG_LOSSES: Mistakes = {
    "It goes through the probability, which a large score rounds to exactly 0 or 1. Or it takes "
    "`np.exp` of a large score, which overflows. `np.logaddexp` does neither.": [
        lambda z, y: textbook(sigmoid(z), y),
        lambda z, y: -mean(log(np.where(y == 1, sigmoid(z), 1 - sigmoid(z)))),
    ],
    "`np.exp` overflows on a large score. Write `log(1 + exp(z))` as `np.logaddexp(0, z)`.": [
        lambda z, y: mean(log(1 + exp(np.where(y == 1, -z, z)))),
        lambda z, y: mean(log(1 + exp(z)) - y * z),
        lambda z, y: mean(log(1 + exp(-z)) + (1 - y) * z),
        lambda z, y: mean(y * log(1 + exp(-z)) + (1 - y) * log(1 + exp(z))),
    ],
    "It keeps the probability away from 0 and 1, which caps the cost of being sure and wrong. "
    "Work from the score, with no probability.": [
        *(lambda z, y, by=by: textbook(sigmoid(z).clip(by, 1 - by), y) for by in GUARDS),
        *(lambda z, y, by=by: textbook(sigmoid(z), y, by) for by in GUARDS),
    ],
    "It limits the scores, which caps the cost of being sure and wrong. Use them as they are.": [
        lambda z, y, at=at: mean(each(z.clip(-at, at), y))
        for at in (10, 20, 30, 35, 50, 100, 250, 500, 700, 709)
    ],
    "It takes the sigmoid first, so the sigmoid acts twice. Use `z` itself.": [
        lambda z, y: mean(each(sigmoid(z), y))
    ],
    "It treats `z` as a probability. It is a score, and can be any number.": textbook,
    "The signs are swapped. A pass costs `logaddexp(0, -z)`, and a fail `logaddexp(0, z)`.": [
        lambda z, y: mean(each(-z, y))
    ],
    "`1 - p` belongs to probabilities. The opposite of a score `z` is `-z`.": [
        lambda z, y, label=label, sign=sign: mean(
            logaddexp(0, sign * np.where(y == label, z, 1 - z))
        )
        for label, sign in itertools.product((0, 1), (1, -1))
    ],
    "It charges everyone as a fail. Where `y` is 1, use `-z`.": lambda z, y: mean(logaddexp(0, z)),
    "It charges everyone as a pass. Where `y` is 0, use `z`.": lambda z, y: mean(logaddexp(0, -z)),
    "It multiplies the score by `y`, which wipes it out where `y` is 0. Use `np.where`.": [
        lambda z, y: mean(logaddexp(0, -y * z)),
        lambda z, y: mean(logaddexp(0, y * z)),
    ],
    "Only one of the two labels is charged. Passes and fails both have a loss.": [
        lambda z, y: mean(y * each(z, y)),
        lambda z, y: mean((1 - y) * each(z, y)),
    ],
    "Each example should pay one of the two terms. Its label picks which.": [
        lambda z, y: mean(logaddexp(0, z) + logaddexp(0, -z))
    ],
    "One of the two terms has the wrong sign. Both are costs, so both are added.": [
        lambda z, y: mean((2 * y - 1) * each(z, y)),
        lambda z, y: mean((1 - 2 * y) * each(z, y)),
    ],
    "The term with `y` does not fit the rest. The short form is `logaddexp(0, z) - y * z`.": [
        lambda z, y: mean(logaddexp(0, z) + y * z),
        lambda z, y: mean(logaddexp(0, -z) - y * z),
        lambda z, y: mean(logaddexp(0, -z) + y * z),
        lambda z, y: mean(logaddexp(0, z) - y),
    ],
    "`np.logaddexp` takes `exp` of both its arguments. 1 is `exp(0)`, so the first is 0.": [
        lambda z, y: mean(logaddexp(1, np.where(y == 1, -z, z)))
    ],
    "`np.logaddexp` takes the `exp` and the log itself. Give it the plain score.": [
        lambda z, y: mean(logaddexp(0, exp(np.where(y == 1, -z, z)))),
        lambda z, y: mean(logaddexp(1, exp(np.where(y == 1, -z, z)))),
        lambda z, y: mean(log(each(z, y))),
        lambda z, y: -mean(log(each(z, y))),
    ],
    "The label goes into `np.logaddexp`. It should only choose between `z` and `-z`.": [
        lambda z, y, sign=sign: mean(logaddexp(y, sign * z)) for sign in (1, -1)
    ],
    "With `max(z, 0)` taken out, what is left is `log(1 + exp(-abs(z)))`. Check that part.": [
        lambda z, y, left=left: mean(np.maximum(z, 0) - y * z + log(1 + exp(left(z))))
        for left in (np.negative, np.positive, np.abs, lambda z: -np.inf)
    ],
    "It takes off the largest score, as softmax does. A lone score cannot be shifted.": [
        lambda z, y: mean(each(z - z.max(), y))
    ],
    "It takes the mean too early. Work out each example's loss first.": [
        lambda z, y: logaddexp(0, mean(np.where(y == 1, -z, z)))
    ],
    "Only one example counts. Is the `return` inside the loop, or the total reset there?": [
        lambda z, y, at=at, divide=divide: each(z, y)[at] / (len(y) if divide else 1)
        for at, divide in itertools.product((0, -1), (False, True))
    ],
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
        ],
        hints=(
            "There are three moves: take off each row's largest score, exponentiate, and divide "
            "by each row's total.",
            "`scores.max(axis=1, keepdims=True)` gives each row's largest. `.sum` takes the same "
            "two settings.",
        ),
        mistakes=WRONG_SOFTMAXES,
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
            ([40.0, 1.0], [0, 1]),
            ([-1000.0, 2.0], [1, 0]),
            ([20000.0, -3.0], [0, 0]),
            ([900.0, -800.0, 0.7], [1, 0, 0]),
        ],
        hints=(
            "A fail costs `log(1 + exp(z))` and a pass `log(1 + exp(-z))`. So first flip the sign "
            "of the score wherever `y` is 1.",
            "`np.where(y == 1, -z, z)` does that. Then take `np.logaddexp(0, ...)` of it, then "
            "`np.mean`.",
        ),
        mistakes=WRONG_LOSSES,
    ),
]
