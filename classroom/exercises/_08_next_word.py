"""Lesson 08."""

import numpy as np
from numpy import cumsum

from classroom import language
from classroom._inputs import Array
from classroom.checking import Exercise


def position(probabilities: Array, u: float) -> np.integer:
    ends = np.cumsum(probabilities)
    return np.sum(ends <= u)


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
            "`np.cumsum(probabilities)` gives the place where each option's interval ends.",
            "Count the ends that are less than or equal to `u`. That count is the position.",
        ),
        mistakes={
            "A `u` equal to a running total belongs to the next option. Otherwise an option whose "
            "probability is 0 could be picked.": lambda p, u: np.searchsorted(cumsum(p), u),
            "It stops after the first option. Is a `return` too early in the loop?": (
                lambda p, u: min(position(p, u), 1)
            ),
            "It compares `u` with each probability. Compare it with their running total.": (
                lambda p, u: np.sum(p <= u)
            ),
            "The position is one too high. Positions start at 0, and each option's probability "
            "is added to the total before the comparison.": lambda p, u: position(p, u) + 1,
            "The position is one too low: that is the last interval that ends before `u`.": (
                lambda p, u: position(p, u) - 1
            ),
            "The comparison is reversed. Find the first total above `u`.": (
                lambda p, u: len(p) - position(p, u)
            ),
            "It returns a probability or a running total. Return the option's position.": (
                lambda p, u: p[position(p, u)]
            ),
        },
        solution=position,
        is_mean=False,
    )
]
