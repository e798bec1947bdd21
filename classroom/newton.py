"""Newton's method for the cross-entropy, which `fit` uses."""

import numpy as np

from classroom import model
from classroom._inputs import Array, unchecked

MOST_NEWTON_STEPS = 200
sigmoid = unchecked(model.sigmoid)  # On a few rows, its checks take longer than its formula.


class ClassesSeparate(ValueError):
    """Larger weights always lower the loss, so no weights are the best."""


def newton(
    features: Array,
    signs: Array,
    row_weights: Array,
    penalties: Array,
    weights: Array,
    may_separate: bool,
) -> Array:
    """Newton's method: like gradient descent, but the loss's curvature sets each step's size.

    It starts from `weights`. `features` has a column for each example.
    A margin is a score times the sign of its label.
    """
    fractions = row_weights / row_weights.sum()
    row_sizes = np.sqrt(np.einsum("ij,ij->j", features, features))
    margins = signs * (weights @ features)
    for _ in range(MOST_NEWTON_STEPS):
        errors = sigmoid(-margins)  # the size of p - y, accurate even where p rounds to 1
        downhill = features @ (fractions * signs * errors) - penalties @ weights
        hessian = (features * (fractions * errors * (1 - errors))) @ features.T + penalties
        move = _solve(hessian, downhill)
        gains = signs * (move @ features)
        change = np.abs(gains / (1 + np.abs(margins))).max()
        if change < 1e-6:
            return weights + move
        if may_separate:
            _refuse_if_separate(margins, gains / row_sizes)
        # Far from the optimum a full step can overshoot: halve it until it ends going downhill.
        while change > 0.2:
            loss_falls_by = gains @ (fractions * sigmoid(-margins - gains))
            if loss_falls_by >= move @ penalties @ (weights + move):
                break
            move, gains, change = move / 2, gains / 2, change / 2
        weights, margins = weights + move, margins + gains
    raise ValueError(
        f"fit cannot find the best weights. The most extreme row of X is row {row_sizes.argmax()} "
        "(counting from 0): check its values, or give fit a penalty, such as penalty=1."
    )


def _solve(hessian: Array, downhill: Array) -> Array:
    """Newton's step. Each weight is rescaled first, as curvatures can differ by any factor."""
    scale = np.sqrt(hessian.diagonal()) + 1e-150
    unit = hessian / (scale[:, None] * scale)
    unit.flat[:: len(scale) + 1] += 1e-14  # the diagonal
    return np.linalg.solve(unit, downhill / scale) / scale


def _refuse_if_separate(margins: Array, gains: Array) -> None:
    """They separate if every row is right, or if a step helps some rows and harms none."""
    if margins.min() > 0 or gains.min() > -1e-8 * gains.max():
        raise ClassesSeparate(
            "No best weights exist. A straight boundary separates the classes, or some rows of one "
            "class from all the other rows, so larger weights always lower the loss. "
            "Give fit a penalty, which keeps the weights small: fit(X, y, penalty=1)."
        )
