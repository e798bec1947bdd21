"""Find directly the weights that gradient descent converges to."""

from __future__ import annotations

import numpy as np

from classroom._inputs import Array, NotNegative, RowWeights, Table, TwoClasses, checked
from classroom.newton import newton

ROUNDING = 1e-15  # Values that differ by this fraction, as 0.3 and 0.1 + 0.2 do, count as equal.
Model = tuple[Array, float]  # w and b


@checked
def fit(
    X: Table, y: TwoClasses, row_weights: RowWeights = None, *, penalty: NotNegative = 0
) -> Model:
    """The w and b with the lowest cross-entropy, in the units of X.

    A row whose weight is 9 counts as nine copies of that row. `penalty` adds penalty / 2 × the
    squared weights of the standardised features to the total loss, which keeps the weights small.
    """
    return refit(X, y, row_weights, penalty)


def refit(
    X: Array, y: Array, row_weights: Array | None, penalty: float, near: Model | None = None
) -> Model:
    """`fit`, with no checks. Starting `near` the answer gives the same one in fewer steps."""
    # One extreme value moves the mean far from all the other rows, and does not move the median.
    median = np.median(X, axis=0)
    features = np.ones((X.shape[1] + 1, len(y)))  # The bias is the weight of the last row, of 1s.
    columns = features[:-1]
    columns[:] = (X - median).T
    columns[np.ptp(columns, axis=1) <= ROUNDING * np.abs(median)] = 0
    row_weights = np.ones(len(y)) if row_weights is None else row_weights
    scale = _standard_deviation(columns, row_weights) if penalty else _typical_size(columns)
    columns /= scale[:, None]
    rounding, basis = _float32_error(X, median, scale), None
    if len(columns) > len(y):  # The best weights are a combination of the rows, which are fewer.
        basis, columns = np.linalg.qr(columns)
        features, rounding = np.vstack([columns, features[-1]]), np.zeros(len(y))
    if penalty:
        penalties = np.diag([penalty / row_weights.sum()] * len(columns) + [0])
    else:
        penalties = _repeated_directions(features, np.append(rounding, 0))
    guess = np.zeros(len(features))
    if near and basis is None:
        guess = np.append(near[0] * scale, near[1] + median @ near[0])
    with np.errstate(over="ignore", under="ignore", divide="ignore"):
        weights = newton(features, 2 * y - 1, row_weights, penalties, guess, not penalty)
    w = (weights[:-1] if basis is None else basis @ weights[:-1]) / scale
    return w, float(weights[-1] - median @ w)


def mean_and_scale(X: Array) -> tuple[Array, Array]:
    """What to subtract from each column, and divide it by, so that its units no longer matter."""
    constant = np.ptp(X, axis=0) <= ROUNDING * np.abs(X[0])
    return np.where(constant, X[0], X.mean(axis=0)), np.where(constant, 1.0, X.std(axis=0))


def _standard_deviation(columns: Array, row_weights: Array) -> Array:
    """Of columns that are already roughly centred. It is 1 for a constant column."""
    fractions = row_weights / row_weights.sum()
    variance = np.einsum("ij,ij,j->i", columns, columns, fractions) - (columns @ fractions) ** 2
    return np.sqrt(np.where(variance > 0, variance, 1))


def _typical_size(columns: Array) -> Array:
    """The median size of each column's values, leaving out the zeros. It is 1 if all are 0."""
    return np.array([np.median(np.abs(x[x != 0])) if x.any() else 1.0 for x in columns])


def _float32_error(X: Array, median: Array, spread: Array) -> Array:
    """Each column's possible error, as a fraction of its spread, if it was stored as float32."""
    rows = X[:1000]
    is_float32 = (rows == rows.astype(np.float32)).all(axis=0) & (rows % 1).any(axis=0)
    return is_float32 * np.minimum(2.4e-7 * (np.abs(median) / spread + 1), 1e-3)


def _repeated_directions(features: Array, rounding: Array) -> Array:
    """A penalty on the combinations of weights that change no score, apart from rounding errors.

    With it, a constant column gets no weight, and columns that repeat each other share one.
    """
    rows = features / np.abs(features).max(axis=0)  # so that no extreme row hides the others
    products = rows @ rows.T
    lengths = np.sqrt(np.diag(products))
    lengths[lengths == 0] = 1
    sizes, directions = np.linalg.eigh(products / np.outer(lengths, lengths))
    repeated = directions[:, sizes < 1e-13 + rounding**2 @ directions**2]
    repeated = np.linalg.qr(repeated / lengths[:, None])[0]
    return repeated @ repeated.T
