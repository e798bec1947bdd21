"""Lesson 08."""

import numpy as np
from numpy import argmax, argmin, cumsum

from classroom import language, model
from classroom._inputs import Array
from classroom.checking import Exercise


def position(probabilities: Array, u: float) -> np.integer:
    ends = np.cumsum(probabilities)
    return np.sum(ends <= u)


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
            "`np.cumsum(probabilities)` gives the place where each option's interval ends.",
            "Count the ends that are less than or equal to `u`. That count is the position.",
        ),
        mistakes={
            "A `u` equal to a running total belongs to the next option. Otherwise an option whose "
            "probability is 0 could be picked.": lambda p, u: np.searchsorted(cumsum(p), u),
            "It stops after the first option. Is a `return` too early in the loop?": [
                lambda p, u: min(position(p, u), 1),
                lambda p, u: int(u > p[0]),
            ],
            "It always picks the most probable option. Let `u` choose.": lambda p, u: argmax(p),
            "It compares `u` with each probability. Compare it with their running total.": [
                lambda p, u: np.sum(p <= u),
                lambda p, u: np.searchsorted(p, u),
                lambda p, u: argmin(np.abs(p - u)),
                lambda p, u: first(p > u, 0),
                lambda p, u: first(p > u, -1),
                lambda p, u: first(p > u, len(p)),
                lambda p, u: first(p > u, len(p) - 1),
                lambda p, u: first(p < u, 0),
            ],
            "The position is one too high. Positions start at 0, and each option's probability "
            "is added to the total before the comparison.": [
                lambda p, u: position(p, u) + 1,
                lambda p, u: min(position(p, u) + 1, len(p) - 1),
                lambda p, u: (position(p, u) + 1) % len(p),
            ],
            "The position is one too low: that is the last interval that ends before `u`.": [
                lambda p, u: position(p, u) - 1,
                lambda p, u: max(position(p, u) - 1, 0),
            ],
            "The comparison is reversed. Find the first total above `u`.": [
                lambda p, u: len(p) - position(p, u),
                lambda p, u: np.sum(cumsum(p) >= u),
                lambda p, u: first(cumsum(p) < u, len(p) - 1),
            ],
            "It always gives position 0. Count the running totals that are at most `u`.": (
                lambda p, u: 0
            ),
            "It always gives the number of options. `len` counts False as well as True; `np.sum` "
            "counts only True.": lambda p, u: len(p),
            "It picks the nearest running total. Pick the first total above `u`.": (
                lambda p, u: argmin(np.abs(cumsum(p) - u))
            ),
            "It always gives the last option. Stop at the first total above `u`.": (
                lambda p, u: len(p) - 1
            ),
            "It returns a probability or a running total. Return the option's position.": [
                lambda p, u: p[position(p, u)],
                lambda p, u: cumsum(p)[position(p, u)],
            ],
            "It returns a value for several options. Return one position.": [
                lambda p, u: cumsum(p),
                lambda p, u: cumsum(p) > u,
                lambda p, u: cumsum(p) < u,
                lambda p, u: cumsum(p) <= u,
                lambda p, u: np.flatnonzero(cumsum(p) > u),
                lambda p, u: np.array(np.where(cumsum(p) > u)),
            ],
            "It gives every option an equal interval. Each is as long as its probability.": [
                lambda p, u: int(u * len(p)),
                lambda p, u: round(u * len(p)),
                lambda p, u: round(u * (len(p) - 1)),
            ],
            "It sorts the probabilities. Keep them in the order given.": [
                lambda p, u: position(np.sort(p), u),
                lambda p, u: position(np.sort(p)[::-1], u),
                lambda p, u: np.argsort(p)[position(np.sort(p), u)],
                lambda p, u: np.argsort(-p)[position(np.sort(p)[::-1], u)],
            ],
            "It measures `u` from the wrong end. The first option starts at 0.": [
                lambda p, u: position(p, 1 - u),
                lambda p, u: position(p[::-1], u),
            ],
            "It applies softmax, but these are probabilities already.": (
                lambda p, u: position(model.softmax(p), u)
            ),
        },
        solution=position,
        is_mean=False,
    )
]
