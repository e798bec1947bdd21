"""What a next-word model needs besides softmax: a book as numbers, sampling, and a fast step."""

from __future__ import annotations

import re
from collections import Counter
from typing import NamedTuple

import numpy as np

from classroom import datasets
from classroom._inputs import Array, BelowOne, Distribution, checked
from classroom.model import softmax, step

VOCABULARY_SIZE = 500
RARE = "[rare]"


class Book(NamedTuple):
    """A text in which each word is replaced by its index in `vocabulary`."""

    vocabulary: list[str]  # commonest first; the last is RARE, which stands for all the others
    train: Array  # the first nine tenths
    test: Array  # the rest


def alice_as_numbers() -> Book:
    """The book in lower case, with . , ! and ? counted as words and other marks left out."""
    words = re.findall(r"[a-z]+(?:'[a-z]+)?|[.,!?]", datasets.alice().lower())
    cut = len(words) * 9 // 10
    common = [word for word, _ in Counter(words[:cut]).most_common(VOCABULARY_SIZE - 1)]
    indices = {word: index for index, word in enumerate(common)}
    numbers = np.array([indices.get(word, len(common)) for word in words])
    return Book([*common, RARE], numbers[:cut], numbers[cut:])


@checked
def sample(probabilities: Distribution, u: BelowOne) -> Array:
    """The option that u lands on, when the probabilities are laid end to end from 0 to 1."""
    ends = np.cumsum(probabilities)
    # Rounding can leave the last end just short of 1, so u is scaled to fit.
    return np.searchsorted(ends, u * ends[-1], side="right")


def sparse_step(features: Array, y: Array, W: Array, b: Array, learning_rate: float) -> None:
    """One `step` of softmax regression on features that are 0 or 1. It changes W and b in place.

    Each row of `features` lists the positions of one example's 1s, and y holds class numbers.
    A feature that is 0 in every example has no gradient, so its row of W is never read or copied.
    """
    for name, array, dimensions in [("W", W, 2), ("b", b, 1)]:
        if not isinstance(array, np.ndarray) or array.dtype.kind != "f" or array.ndim != dimensions:
            raise ValueError(
                f"{name} is changed in place, so it must be a {dimensions}-D NumPy array of "
                "floats, such as np.zeros makes."
            )
    features, y = _positions(features, "features", 2, len(W)), _positions(y, "y", 1, W.shape[1])
    if len(features) != len(y):
        raise ValueError(f"features has {len(features)} rows, but y has {len(y)} labels.")

    used, rows = np.unique(features), np.arange(len(y))
    X, Y = np.zeros((len(y), len(used))), np.zeros((len(y), W.shape[1]))
    X[rows[:, None], np.searchsorted(used, features)] = 1
    Y[rows, y] = 1
    W[used], b[:] = step(X, Y, W[used], b, learning_rate, softmax)


def _positions(values: Array, name: str, dimensions: int, size: int) -> Array:
    array = np.asarray(values)
    if array.ndim != dimensions or not array.size:
        shape = "a row of positions" if dimensions == 2 else "one class number"
        raise ValueError(f"{name} must have {shape} for each example, and at least one example.")
    if array.dtype.kind not in "iu" or array.min() < 0 or array.max() >= size:
        raise ValueError(f"{name} must hold integers from 0 to {size - 1}.")
    return array
