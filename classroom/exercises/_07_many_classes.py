"""Lesson 07."""

import numpy as np
from numpy import log, mean

from classroom import model
from classroom._inputs import Array
from classroom.checking import Exercise


def given(p: Array, y: Array) -> Array:
    """The entry of each row that its label points to."""
    return p[np.arange(len(y)), y]


def each(p: Array, y: Array) -> Array:
    """Each example's loss."""
    return -log(given(p, y))


def one_hot(p: Array, y: Array) -> Array:
    return np.eye(p.shape[1])[y]


def yes_or_no(p: Array, y: Array) -> Array:
    """Lesson 03's loss, entry by entry."""
    return -(y * log(p) + (1 - y) * log(1 - p))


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
        mistakes={
            "It takes each row's largest probability. Take the true class's, even where the model "
            "preferred another.": [lambda p, y: -mean(log(p.max(axis=1)))],
            "It takes each row's smallest probability. Take the true class's.": [
                lambda p, y: -mean(log(p.min(axis=1)))
            ],
            "Every class is charged. Only the true class's probability counts in each row.": [
                lambda p, y: -mean(log(p)),
                lambda p, y: -log(p).sum() / len(y),
            ],
            "`y` is not used: it weighs each log by the probability itself. Let `y` pick one.": [
                lambda p, y: -mean(p * log(p)),
                lambda p, y: -(p * log(p)).sum() / len(y),
            ],
            "It picks whole columns, so every row meets every label. Pair each row with its own: "
            "`probabilities[np.arange(len(y)), y]`.": [
                lambda p, y: -mean(log(p[:, y])),
                lambda p, y: -log(p[:, y]).sum() / len(y),
            ],
            "It takes the same column from every row. Each row's label says which column.": [
                lambda p, y, column=column: -mean(log(p[:, column(y)]))
                for column in (lambda y: 0, lambda y: 1, lambda y: -1, lambda y: y[0])
            ],
            "It reads the same row for every example. Row `i` goes with `y[i]`.": [
                lambda p, y: -mean(log(p[0, y])),
                lambda p, y: -mean(log(p[-1, y])),
            ],
            "It picks the column before the true one. Classes count from 0, as columns do.": [
                lambda p, y: mean(each(p, y - 1))
            ],
            "It averages over every entry of the table. Add up each row first, with `axis=1`, "
            "and then take the mean.": [lambda p, y: -mean(one_hot(p, y) * log(p))],
            "It divides by the number of classes. Divide by the number of rows.": [
                lambda p, y: each(p, y).sum() / p.shape[1]
            ],
            "It gives one number for each class. Add up each row, with `axis=1`, and then take "
            "the mean.": [
                lambda p, y: -(one_hot(p, y) * log(p)).mean(axis=0),
                lambda p, y: -(one_hot(p, y) * log(p)).sum(axis=0),
            ],
            "That is the yes-or-no loss of lesson 03. With softmax there is no `1 - p` term: "
            "only the true class is charged.": [
                lambda p, y: mean(yes_or_no(p, one_hot(p, y))),
                lambda p, y: yes_or_no(p, one_hot(p, y)).sum() / len(y),
                lambda p, y: mean(yes_or_no(given(p, y), y)),
                lambda p, y: mean(yes_or_no(p, y[:, None])),
            ],
            "It multiplies by the class number, which is a name and not an amount. Use it only "
            "to pick a column.": [
                lambda p, y: mean(y * each(p, y)),
                lambda p, y: -mean(y[:, None] * log(p)),
                lambda p, y: -(y[:, None] * log(p)).sum() / len(y),
            ],
            "It multiplies each log by its probability. The loss is just minus the log.": [
                lambda p, y: mean(given(p, y) * each(p, y))
            ],
            "It scores the probability of what did not happen. Leave out the `1 -`.": [
                lambda p, y: mean(each(1 - p, y))
            ],
            "It applies softmax, but these are probabilities already.": [
                lambda p, y: mean(each(model.softmax(p), y))
            ],
            "It takes the mean or the total before the log. Take each example's log first.": [
                lambda p, y: -log(mean(given(p, y))),
                lambda p, y: -log(given(p, y).sum()),
                lambda p, y: -log(given(p, y).sum()) / len(y),
            ],
            "The log is missing.": [
                lambda p, y: mean(given(p, y)),
                lambda p, y: -mean(given(p, y)),
                lambda p, y: 1 - mean(given(p, y)),
            ],
            "It takes the log of the one-hot zeros. Take the log first, and then multiply.": [
                lambda p, y: -mean(log(one_hot(p, y) * p))
            ],
            "That is squared error. Cross-entropy takes a log.": [
                lambda p, y: mean((p - one_hot(p, y)) ** 2),
                lambda p, y: ((p - one_hot(p, y)) ** 2).sum() / len(y),
                lambda p, y: mean((1 - given(p, y)) ** 2),
            ],
            "It counts right or wrong answers. The loss looks at the probability itself.": [
                lambda p, y: mean(p.argmax(axis=1) == y),
                lambda p, y: mean(p.argmax(axis=1) != y),
            ],
            "Only the wrong answers are charged. A right answer has a loss too.": [
                lambda p, y: mean(each(p, y) * (p.argmax(axis=1) != y)),
                lambda p, y: mean(each(p, y)[p.argmax(axis=1) != y]),
            ],
            "It averages each class apart. Take one mean over all the examples.": [
                lambda p, y: mean([mean(each(p, y)[y == k]) for k in np.unique(y)])
            ],
            "It shifts or limits the probabilities by so much that the loss changes. Use them as "
            "they are.": [
                *(lambda p, y, by=by: mean(each(p + by, y)) for by in 0.1 ** np.arange(7)),
                *(
                    lambda p, y, by=by: mean(each(p.clip(by, 1 - by), y))
                    for by in (0.1, 0.01, 0.001)
                ),
            ],
            "Only the first example counts. Is the `return` inside the loop?": [
                lambda p, y: each(p, y)[0],
                lambda p, y: each(p, y)[0] / len(y),
            ],
            "Only the last example counts. Add each loss to the total, inside the loop.": [
                lambda p, y: each(p, y)[-1],
                lambda p, y: each(p, y)[-1] / len(y),
            ],
            "It divides inside the loop. Add up all the losses, and then divide once.": [
                lambda p, y: sum(each(p, y) / len(y) ** np.arange(len(y), 0, -1))
            ],
            "The loop misses the first or the last example.": [
                lambda p, y: each(p, y)[1:].sum() / len(y),
                lambda p, y: each(p, y)[:-1].sum() / len(y),
            ],
        },
        extremes=[([[1.0, 0.0, 0.0], [0.0, 0.5, 0.5]], [0, 2])],
        remark=(
            "It fails where another class has a probability of exactly 0, because `0 * log(0)` is "
            "NaN. Pick the true class's probability first, and then take the log."
        ),
    )
]
