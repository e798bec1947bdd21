"""Lesson 07."""

import numpy as np
from numpy import log, mean

from classroom import model
from classroom._inputs import Array
from classroom.checking import Exercise, Mistakes
from classroom.exercises import _shared as shared


def losses(p: Array, y: Array) -> Array:
    """Each row's loss."""
    return -log(p[np.arange(len(y)), y])


MISTAKES: Mistakes = {
    "It picks whole columns, which pairs every row with every label. Pair each row with its own: "
    "`probabilities[np.arange(len(y)), y]`.": lambda p, y: -mean(log(p[:, y])),
    "It uses each row's largest probability, not `y`.": lambda p, y: -mean(log(p.max(1))),
    "It averages over every entry of the table. Add up each row first, with `axis=1`.": (
        lambda p, y: sum(losses(p, y)) / p.size
    ),
    "It divides by the number of classes, not of rows.": lambda p, y: sum(losses(p, y)) / len(p.T),
    "It applies softmax, but these are probabilities already.": (
        lambda p, y: mean(losses(model.softmax(p), y))
    ),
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
        mistakes=shared.combine(MISTAKES, shared.loss_mistakes(losses)),
        extremes=[([[1.0, 0.0, 0.0], [0.0, 0.5, 0.5]], [0, 2])],
        remark=(
            "`0 * log(0)` is NaN. Pick the true class's probability first, and then take the log."
        ),
    )
]
