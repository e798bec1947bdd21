"""Lesson 08."""

import numpy as np
from numpy import argmax, argmin, cumsum

from classroom import language, model
from classroom._inputs import Array
from classroom.checking import Exercise


def count_the_ends(probabilities: Array, u: float) -> np.integer:
    ends = np.cumsum(probabilities)
    return np.sum(ends <= u)


def passed(ends: Array, u: float) -> int:
    """How many of the ends u has gone past."""
    return int(np.sum(ends <= u))


def right(p: Array, u: float) -> int:
    return passed(cumsum(p), u)


def first(condition: Array, otherwise: int) -> int:
    return int(argmax(condition)) if condition.any() else otherwise


THREE, SIX = [0.2, 0.5, 0.3], [0.12, 0.03, 0.0, 0.4, 0.17, 0.28]

EXERCISES = [
    Exercise(
        "sample",
        ["probabilities", "u"],
        language.sample,
        cases=[
            *((THREE, u) for u in (0.6, 0.1, 0.93, 0.24, 0.72)),
            *((SIX, u) for u in (0.004, 0.119, 0.131, 0.152, 0.48, 0.553, 0.7, 0.86, 0.999)),
            ([0.0, 0.9, 0.1, 0.0], 0.05),
            ([0.0, 0.9, 0.1, 0.0], 0.95),
            ([0.25, 0.25, 0.25, 0.25], 0.61),
            ([1.0], 0.4),
            ([0.5, 0.5], 0.5),
            ([0.0, 1.0], 0.0),
        ],
        hints=(
            "`np.cumsum(probabilities)` gives the place where each option's stretch ends.",
            "Count the ends that `u` has reached or passed. That count is the position.",
        ),
        mistakes={
            "A `u` exactly on an end belongs to the next option, and yours gives it to the one "
            "before. That could pick an option whose probability is 0.": [
                lambda p, u: np.searchsorted(cumsum(p), u)
            ],
            "It gives up after the first option. Is a `return` too early in the loop?": [
                lambda p, u: min(right(p, u), 1),
                lambda p, u: int(u > p[0]),
            ],
            "It always picks the favourite. Let `u` choose.": lambda p, u: argmax(p),
            "It compares `u` with each probability. Compare it with their running total.": [
                lambda p, u: passed(p, u),
                lambda p, u: np.searchsorted(p, u),
                lambda p, u: argmin(np.abs(p - u)),
                lambda p, u: first(p > u, 0),
                lambda p, u: first(p > u, -1),
                lambda p, u: first(p > u, len(p)),
                lambda p, u: first(p > u, len(p) - 1),
                lambda p, u: first(p < u, 0),
            ],
            "The position is one too high. Positions start at 0, and each option's probability "
            "joins the total before the comparison.": [
                lambda p, u: right(p, u) + 1,
                lambda p, u: min(right(p, u) + 1, len(p) - 1),
                lambda p, u: (right(p, u) + 1) % len(p),
            ],
            "The position is one too low: that is the last stretch that ends before `u`.": [
                lambda p, u: right(p, u) - 1,
                lambda p, u: max(right(p, u) - 1, 0),
            ],
            "The comparison is the wrong way round. Find the first end that is above `u`.": [
                lambda p, u: len(p) - right(p, u),
                lambda p, u: first(cumsum(p) < u, 0),
                lambda p, u: first(cumsum(p) < u, len(p) - 1),
            ],
            "It picks the nearest end. Pick the first end that is above `u`.": [
                lambda p, u: argmin(np.abs(cumsum(p) - u))
            ],
            "It always gives the last option. Stop at the first end that is above `u`.": [
                lambda p, u: len(p) - 1
            ],
            "It returns a probability or a running total. Return the option's position.": [
                lambda p, u: p[right(p, u)],
                lambda p, u: cumsum(p)[right(p, u)],
            ],
            "It returns a value for several options. Return one position.": [
                lambda p, u: cumsum(p),
                lambda p, u: cumsum(p) > u,
                lambda p, u: cumsum(p) < u,
                lambda p, u: np.flatnonzero(cumsum(p) > u),
                lambda p, u: np.array(np.where(cumsum(p) > u)),
            ],
            "It gives every option an equal stretch. Each is as long as its probability.": [
                lambda p, u: int(u * len(p)),
                lambda p, u: round(u * len(p)),
                lambda p, u: round(u * (len(p) - 1)),
            ],
            "It sorts the probabilities. Lay them out in the order given.": [
                lambda p, u: right(np.sort(p), u),
                lambda p, u: right(np.sort(p)[::-1], u),
                lambda p, u: np.argsort(p)[right(np.sort(p), u)],
                lambda p, u: np.argsort(-p)[right(np.sort(p)[::-1], u)],
            ],
            "It measures `u` from the wrong end. The first option starts at 0.": [
                lambda p, u: right(p, 1 - u),
                lambda p, u: right(p[::-1], u),
            ],
            "It applies softmax, but these are probabilities already.": [
                lambda p, u: right(model.softmax(p), u)
            ],
        },
        solution=count_the_ends,
    )
]
