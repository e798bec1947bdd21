"""Lesson 16."""

import numpy as np

from classroom._inputs import Array
from classroom.checking import Exercise


def nearest_neighbours(X: Array, y: Array, point: Array, k: int) -> float:
    distances = np.sqrt(np.sum((X - point) ** 2, axis=1))
    nearest = np.argsort(distances)[:k]
    return np.mean(y[nearest])


_X = [[0.9, 0.1], [-0.6, 0.8], [0.5, 0.55], [-0.2, -0.7], [0.1, 0.3], [-0.85, -0.1], [0.7, -0.9]]
_Y = [1, 0, 0, 1, 1, 0, 1]

EXERCISES = [
    Exercise(
        "nearest_neighbours",
        ["X", "y", "point", "k"],
        nearest_neighbours,
        cases=[
            (_X[:4], _Y[:4], [0.1, 0.9], 3),
            *(
                (_X, _Y, point, k)
                for point in ([-0.5, 0.2], [0.8, 0.45], [0.3, -0.2])
                for k in (1, 2, 5)
            ),
        ],
        hints=(
            "`X - point` subtracts the point from every row. Square that, and add along each row.",
            "`np.argsort(distances)[:k]` gives the nearest rows. Take the mean of their labels.",
        ),
        mistakes={},
        is_mean=False,
    )
]
