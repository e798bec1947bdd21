"""The bank's model. Only training and validation rows are read here: no widget sees the test."""

import functools

import numpy as np

from classroom import datasets
from classroom._inputs import Array
from classroom.fitting import fit
from classroom.model import sigmoid

rows = functools.cache(datasets.bank)


@functools.lru_cache(maxsize=32)
def validation(weight: float = 1, resample: bool = False) -> tuple[Array, Array]:
    """p and y for the validation rows, from a model fitted to the training rows.

    In the fit a positive counts `weight` times or, with `resample`, 1 negative in `weight` is kept.
    """
    X, y = rows("train")
    if resample:
        kept = (y == 1) | (np.random.RandomState(0).rand(len(y)) < 1 / weight)
        w, b = fit(X[kept], y[kept])
    else:
        w, b = fit(X, y, np.where(y == 1, weight, 1))
    X, y = rows("validation")
    return sigmoid(X @ w + b), y
