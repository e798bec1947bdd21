"""Lesson 03."""

import numpy as np
from numpy import log, mean

from classroom import model
from classroom._inputs import Array
from classroom.checking import Exercise


def each(p: Array, y: Array) -> Array:
    """Each example's loss."""
    return -(y * log(p) + (1 - y) * log(1 - p))


EXERCISES = [
    Exercise(
        "cross_entropy",
        ["p", "y"],
        model.cross_entropy,
        cases=[
            ([0.8, 0.3], [1, 0]),
            ([0.9, 0.6, 0.25], [1, 0, 0]),
            ([0.15, 0.004, 0.97, 0.45, 0.7], [0, 1, 0, 1, 1]),
        ],
        hints=(
            "First find the probability given to what happened: `p` where `y` is 1, "
            "and `1 - p` where `y` is 0.",
            "`np.where(y == 1, p, 1 - p)` does that. Then take `-np.log` of it, then `np.mean`.",
        ),
        mistakes={
            "Only the examples with `y` = 1 are charged. Those with `y` = 0 cost `-log(1 - p)`.": [
                lambda p, y: -mean(y * log(p)),
                lambda p, y: -mean(log(p[y == 1])),
            ],
            "Only the examples with `y` = 0 are charged. Those with `y` = 1 cost `-log(p)`.": [
                lambda p, y: -mean((1 - y) * log(1 - p))
            ],
            "It takes `log(p)` whatever happened. Where `y` is 0, use `1 - p`.": [
                lambda p, y: -mean(log(p))
            ],
            "It takes `log(1 - p)` whatever happened. Where `y` is 1, use `p`.": [
                lambda p, y: -mean(log(1 - p))
            ],
            "It goes by the model's own answer. The label `y` says what happened.": [
                lambda p, y: mean(each(p, p > 0.5))
            ],
            "It scores the probability of what did not happen. `p` goes with `y` = 1.": [
                lambda p, y: mean(each(1 - p, y))
            ],
            "The minus reaches only one of the two terms. Put brackets round both.": [
                lambda p, y: mean(-y * log(p) + (1 - y) * log(1 - p)),
                lambda p, y: mean(y * log(p) - (1 - y) * log(1 - p)),
            ],
            "The division by the number of rows reaches only one of the two terms.": [
                lambda p, y: -y @ log(p) - (1 - y) @ log(1 - p) / len(y),
                lambda p, y: -y @ log(p) / len(y) - (1 - y) @ log(1 - p),
            ],
            "`p` and `y` have changed places: it takes the log of the label.": [
                lambda p, y, tiny=tiny: -mean(p * log(y + tiny) + (1 - p) * log(1 - y + tiny))
                for tiny in (0, 1e-7, 1e-8, 1e-9, 1e-10, 1e-12, 1e-15)
            ],
            "It shifts or limits `p` by so much that the loss changes. Use `p` as it is.": [
                *(lambda p, y, by=by: mean(each(p + by, y)) for by in (-0.1, 0.1, -0.01, 0.01)),
                *(
                    lambda p, y, by=by: mean(each(p.clip(by, 1 - by), y))
                    for by in (0.1, 0.05, 0.01)
                ),
                *(
                    lambda p, y, by=by: -mean(log(np.where(y, p, 1 - p) + by))
                    for by in (1, 0.1, 0.01, 0.001)
                ),
            ],
            "It pairs every label with every probability. Each goes only with its own.": [
                lambda p, y: mean(each(p, y[:, None]))
            ],
            "Only the first example counts. Is the `return` inside the loop?": [
                lambda p, y: each(p, y)[0]
            ],
            "Only the last example counts. Add each loss to the total, inside the loop.": [
                lambda p, y: each(p, y)[-1]
            ],
            "The loop misses the first or the last example.": [
                lambda p, y: each(p, y)[1:].sum() / len(y),
                lambda p, y: each(p, y)[:-1].sum() / len(y),
            ],
            "It takes the mean before the log. Take each example's log first.": [
                lambda p, y: -log(mean(np.where(y, p, 1 - p))),
                lambda p, y: each(p.mean(), y.mean()),
            ],
            "The log is missing.": [
                lambda p, y: -mean(np.where(y, p, 1 - p)),
                lambda p, y: mean(np.abs(p - y)),
            ],
            "That is squared error. Cross-entropy takes a log.": lambda p, y: mean((p - y) ** 2),
            "`1 - log(p)` is not `log(1 - p)`. Check the brackets.": [
                lambda p, y: -mean(y * log(p) + (1 - y) * (1 - log(p))),
                lambda p, y: -mean(y * log(p) - (1 - y) * log(p)),
            ],
            "`1 - y` needs brackets round it.": [
                lambda p, y: -mean(y * log(p) + 1 - y * log(1 - p))
            ],
            "Each example should pay one of the two terms. Its label picks which.": [
                lambda p, y: -mean(log(p) + log(1 - p)),
                lambda p, y: -mean(y * log(p) + log(1 - p)),
                lambda p, y: -mean(y * log(p) + y * log(1 - p)),
                lambda p, y: -mean(p * log(p) + (1 - p) * log(1 - p)),
            ],
            "It averages each class apart. Take one mean over all the examples.": [
                lambda p, y: mean(each(p, y)[y == 1]) + mean(each(p, y)[y == 0]),
                lambda p, y: (mean(each(p, y)[y == 1]) + mean(each(p, y)[y == 0])) / 2,
            ],
            "It applies the sigmoid, but `p` is a probability already.": [
                lambda p, y: model.cross_entropy_from_logits(p, y)
            ],
        },
        extremes=[([1.0, 0.0], [1, 0])],
        remark=(
            "It fails where `p` is exactly 0 or 1, because `log(0)` is minus infinity. "
            "Lesson 06 deals with that."
        ),
    )
]
