"""Features that let a model overfit, and the penalty that stops it."""

from __future__ import annotations

import numpy as np

from classroom._inputs import (
    Array,
    Degree,
    LabelColumn,
    NotNegative,
    Number,
    Table,
    Weights,
    checked,
)
from classroom.model import cross_entropy_from_logits, gradient


@checked
def polynomial_features(X: Table, degree: Degree) -> Array:
    """From two columns, every product of up to `degree` of them: x1, x2, x1², x1 x2, x2², ..."""
    if X.shape[1] != 2:
        raise ValueError(f"X needs two columns, and has {X.shape[1]}. Pick two: X[:, [0, 1]]")
    x1, x2 = (np.vander(column, degree + 1, increasing=True).T for column in X.T)
    return np.transpose([x1[n - k] * x2[k] for n in range(1, degree + 1) for k in range(n + 1)])


@checked
def penalised_loss(X: Table, y: LabelColumn, w: Weights, b: Number, penalty: NotNegative) -> float:
    """What `fit` makes as small as it can, if the columns of X are standardised."""
    loss = cross_entropy_from_logits(X @ w + b, y)
    return loss + penalty / (2 * len(y)) * np.sum(w**2)


@checked
def penalised_gradient(
    X: Table, y: LabelColumn, w: Weights, b: Number, penalty: NotNegative
) -> tuple[Array, Array]:
    """The derivatives of `penalised_loss`. The bias has no penalty."""
    dw, db = gradient(X, y, w, b)
    return dw + penalty / len(y) * w, db
