"""Lesson 16."""

import numpy as np

from classroom._inputs import Array
from classroom.checking import Exercise, Mistakes
from classroom.exercises._shared import adapt


def nearest_neighbours(X: Array, y: Array, point: Array, k: int) -> float:
    distances = np.sqrt(np.sum((X - point) ** 2, axis=1))
    nearest = np.argsort(distances)[:k]
    return np.sum(y[nearest]) / len(nearest)


# From the labels `s`, sorted with the nearest first.
WRONG_VOTES: Mistakes = {
    "It counts the yeses. Divide by `k` to get a fraction.": lambda s, k: s[:k].sum(),
    "It divides by the number of all the points. Divide by `k`.": lambda s, k: s[:k].sum() / len(s),
    "It uses the farthest points. Sort smallest first; take `[:k]`.": lambda s, k: s[-k:].mean(),
    "It uses only one point. `[k]` is one entry, and `[:k]` is the first `k`.": lambda s, k: s[k],
    "It uses `k + 1` points. `[:k]` already has `k` entries.": lambda s, k: s[: k + 1].mean(),
    "It skips the nearest point, at position 0. Use `[:k]`.": lambda s, k: s[1:k].sum() / (k - 1),
    "It skips the `k` nearest points. Use `[:k]`, not `[k:]`.": lambda s, k: s[k:].mean(),
}

# The distances, from the differences `d = X - point`.
WRONG_DISTANCES: Mistakes = {
    "It adds down each column. Add along each row, with `axis=1`.": lambda d: (d**2).sum(axis=0),
    "It adds up before squaring. Square each difference first.": lambda d: d.sum(axis=1) ** 2,
    "It adds the absolute differences. Add their squares.": lambda d: abs(d).sum(axis=1),
    "It uses the first `k` rows, near or far. Sort all the distances, then take `[:k]`.": (
        lambda d: np.arange(len(d))
    ),
}

_X = [[0.9, 0.1], [-0.6, 0.8], [0.5, 0.55], [-0.2, -0.7], [0.1, 0.3], [-0.85, -0.1], [0.7, -0.9]]
_Y = [1, 0, 0, 1, 1, 0, 1]
_POINTS = [[-0.3, -0.1], [0.8, 0.45], [0.3, -0.2]]  # No two rows are equally far from a point.

EXERCISES = [
    Exercise(
        "nearest_neighbours",
        ["X", "y", "point", "k"],
        nearest_neighbours,
        cases=[(_X[:4], _Y[:4], [0.1, 0.9], 3)]
        + [(_X, _Y, point, k) for point in _POINTS for k in (1, 2, 5)],
        hints=(
            "`X - point` subtracts the point from every row. Square that, and add along each row.",
            "`np.argsort(distances)[:k]` gives the nearest rows. Find their fraction of yeses.",
        ),
        mistakes={
            **adapt(WRONG_VOTES, lambda f, X, y, at, k: f(y[np.hypot(*(X - at).T).argsort()], k)),
            **adapt(WRONG_DISTANCES, lambda f, X, y, at, k: y[f(X - at).argsort()[:k]].mean()),
        },
        is_mean=False,
    )
]
