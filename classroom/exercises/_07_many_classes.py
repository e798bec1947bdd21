"""Lesson 07."""

import numpy as np
from numpy import log, mean

from classroom import model
from classroom._inputs import Array
from classroom.checking import Exercise, Mistakes
from classroom.exercises import _shared as shared
from classroom.exercises._03_cross_entropy import losses as binary_losses


def losses(p: Array, y: Array) -> Array:
    """Each row's loss."""
    return -log(p[np.arange(len(y)), y])


def one_hot(p: Array, y: Array) -> Array:
    return np.eye(p.shape[1])[y]


# A table with a term for every class, which is then averaged over its rows or over all its entries.
WRONG_TABLES: Mistakes = {
    "Every class counts. Use only the true class's probability in each row.": lambda p, y: -log(p),
    "It multiplies each log by its probability, and does not use `y`.": lambda p, y: -p * log(p),
    "It picks whole columns, which pairs every row with every label. Pair each row with its own: "
    "`probabilities[np.arange(len(y)), y]`.": lambda p, y: -log(p[:, y]),
    "That is lesson 03's binary loss. With softmax there is no `1 - p` term.": [
        lambda p, y: binary_losses(p, one_hot(p, y)),
        lambda p, y: binary_losses(p, y[:, None]),
        lambda p, y: binary_losses(np.exp(-losses(p, y)), y),
    ],
    "It multiplies by the class number, which is not an amount. Use it only to pick a column.": [
        lambda p, y: -y[:, None] * log(p),
        lambda p, y: y * losses(p, y),
    ],
    shared.SQUARED_ERROR: lambda p, y: (p - one_hot(p, y)) ** 2,
}

MISTAKES: Mistakes = {
    "It uses each row's largest probability, not `y`.": lambda p, y: -mean(log(p.max(1))),
    "It uses each row's smallest probability, not `y`.": lambda p, y: -mean(log(p.min(1))),
    "It takes the same column from every row. Each row's label says which column.": [
        *(lambda p, y, column=column: -mean(log(p[:, column])) for column in (0, 1, -1)),
        lambda p, y: -mean(log(p[:, y[0]])),
    ],
    "It reads the same row for every label. Row `i` goes with `y[i]`.": [
        lambda p, y, row=row: -mean(log(p[row, y])) for row in (0, -1)
    ],
    "It picks column `y - 1`. Classes count from 0.": lambda p, y: mean(losses(p, y - 1)),
    "It averages over every entry of the table. Add up each row first, with `axis=1`.": (
        lambda p, y: -mean(one_hot(p, y) * log(p))
    ),
    "It divides by the number of classes, not of rows.": lambda p, y: sum(losses(p, y)) / len(p.T),
    "It gives one number for each class. Add up each row, with `axis=1`, then take the mean.": [
        lambda p, y, f=f: -f(one_hot(p, y) * log(p), axis=0) for f in (mean, np.sum)
    ],
    "It uses 1 minus the probability. Leave out the `1 -`.": lambda p, y: mean(losses(1 - p, y)),
    "It applies softmax, but these are probabilities already.": (
        lambda p, y: mean(losses(model.softmax(p), y))
    ),
    "It counts right or wrong predictions. The loss uses the probability itself.": [
        lambda p, y: mean(p.argmax(axis=1) == y),
        lambda p, y: mean(p.argmax(axis=1) != y),
    ],
    "Only the wrong predictions count. A right prediction has a loss too.": [
        lambda p, y: mean(losses(p, y) * (p.argmax(axis=1) != y)),
        lambda p, y: mean(losses(p, y)[p.argmax(axis=1) != y]),
    ],
    shared.SHIFTED_OR_CLIPPED: lambda p, y: mean(losses(p.clip(0.001, 0.999), y)),
}

EXERCISES = [
    Exercise(
        "categorical_cross_entropy",
        ["probabilities", "y"],
        model.categorical_cross_entropy,
        # No table is square, some answers are wrong, and the last class does not always occur.
        cases=[
            ([[0.1, 0.2, 0.7], [0.6, 0.3, 0.1]], [2, 1]),
            ([[0.5, 0.15, 0.3, 0.05], [0.25, 0.6, 0.05, 0.1], [0.2, 0.1, 0.4, 0.3]], [2, 0, 2]),
            (
                [
                    [0.05, 0.8, 0.15],
                    [0.0004, 0.9, 0.0996],
                    [0.35, 0.2, 0.45],
                    [0.02, 0.97, 0.01],
                    [0.55, 0.33, 0.12],
                ],
                [1, 0, 2, 1, 1],
            ),
        ],
        hints=(
            "From each row, pick the one probability that was given to the true class. "
            "In row `i` it is in column `y[i]`.",
            "`probabilities[np.arange(len(y)), y]` picks them all. Then take `-np.log` of them, "
            "then `np.mean`.",
        ),
        mistakes=shared.combine(
            MISTAKES,
            shared.adapt(WRONG_TABLES, lambda wrong, p, y: mean(wrong(p, y))),
            shared.adapt(WRONG_TABLES, lambda wrong, p, y: wrong(p, y).sum() / len(y)),
            shared.loss_mistakes(losses),
        ),
        extremes=[([[1.0, 0.0, 0.0], [0.0, 0.5, 0.5]], [0, 2])],
        remark=(
            "if another class has a probability of exactly 0, your function meets `0 * log(0)`, or "
            "NaN. Pick the true class's probability first, and then take the log."
        ),
    )
]
