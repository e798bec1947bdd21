"""Go straight to the weights that gradient descent is heading for."""

from __future__ import annotations

import warnings
from typing import NamedTuple

import numpy as np

from classroom._inputs import Array, RowWeights, Table, TwoClasses, checked
from classroom.model import sigmoid

SEPARATION = (
    "A straight boundary separates the classes, or some rows of one class from all the others. "
    "Larger weights then always lower the loss, so they would grow for ever."
)


class Optimum(NamedTuple):
    w: Array
    b: float
    separates: bool


@checked
def fit(X: Table, y: TwoClasses, row_weights: RowWeights = None) -> tuple[Array, float]:
    """The w and b with the lowest cross-entropy, in the units of X.

    A row whose weight is 9 counts as nine copies of that row.
    """
    mean, scale = mean_and_scale(X)
    w, b, separates = newton((X - mean) / scale, y, row_weights)
    if separates:
        advice = "fit stopped early. Its probabilities are too sure: get more data."
        warnings.warn(f"{SEPARATION} {advice}", stacklevel=3)
    return w / scale, float(b - mean @ (w / scale))


def mean_and_scale(X: Array) -> tuple[Array, Array]:
    """What to subtract from each column, and divide it by, so that its units no longer matter."""
    columns = np.ascontiguousarray(X.T)  # NumPy sums along a row far faster than down a column
    constant = np.ptp(columns, axis=1) == 0
    mean = np.where(constant, X[0], columns.mean(axis=1))
    return mean, np.where(constant, 1.0, columns.std(axis=1))


def newton(X: Array, y: Array, row_weights: Array | None = None) -> Optimum:
    """Newton's method: like gradient descent, but the loss's curvature sizes each step."""
    row_shares = 1 / len(y) if row_weights is None else row_weights / row_weights.sum()
    features = np.vstack([X.T, np.ones(len(y))])  # the bias is the weight of a feature that is 1
    weights = _warm_start(X, y, row_weights)
    z = weights @ features
    for _ in range(100):
        p = sigmoid(z)
        gradient = features @ (row_shares * (p - y))
        hessian = (features * (row_shares * p * (1 - p))) @ features.T
        # Least squares gives no weight to a constant column, and shares it between repeated ones.
        move = np.linalg.lstsq(hessian, gradient, rcond=1e-14)[0]
        shift = move @ features
        if gradient @ move < 1e-12:
            break
        # Far from the optimum a full step can overshoot: halve it until it ends going downhill.
        while np.abs(shift).max() > 1 and shift @ (row_shares * (y - sigmoid(z - shift))) > 0:
            move, shift = move / 2, shift / 2
        weights, z = weights - move, z - shift
    # At a true optimum the next step is 0. Where classes separate it still moves scores by 1.
    still_growing = np.abs(shift[np.abs(z) < 40]).max(initial=0) > 0.5
    return Optimum(weights[:-1], float(weights[-1]), bool(still_growing))


def _warm_start(X: Array, y: Array, row_weights: Array | None) -> Array:
    """With very many rows, the best weights for a sample of them save most of the steps."""
    if len(y) > 100_000:
        sample = np.random.RandomState(0).randint(len(y), size=len(y) // 20)
        w, b, separates = newton(
            X[sample], y[sample], None if row_weights is None else row_weights[sample]
        )
        # A rare outlier, which the sample missed, could make its weights a far worse start than 0.
        if not separates and np.abs(X @ w + b).max() < 20:
            return np.append(w, b)
    return np.zeros(X.shape[1] + 1)
