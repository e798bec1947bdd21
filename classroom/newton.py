"""Newton's method for the cross-entropy, which `fit` uses."""

import contextlib
import inspect

import numpy as np

from classroom import model
from classroom._inputs import Array

MOST_NEWTON_STEPS = 200
sigmoid = inspect.unwrap(model.sigmoid)  # On a few rows, its checks take longer than its formula.


class ClassesSeparate(ValueError):
    """Larger weights always lower the loss, so no weights are the best."""


def newton(
    features: Array,
    signs: Array,
    row_weights: Array,
    penalties: Array,
    may_separate: bool,
    start: Array | None = None,
) -> Array:
    """Newton's method: like gradient descent, but the loss's curvature sets each step's size.

    `features` has a column for each example. A margin is a score times the sign of its label.
    """
    if start is None:
        start = _warm_start(features, signs, row_weights, penalties, may_separate)
    weights = start
    fractions, change = row_weights / row_weights.sum(), np.inf
    row_sizes = np.sqrt(np.einsum("ij,ij->j", features, features))
    margins = signs * (weights @ features)
    for _ in range(MOST_NEWTON_STEPS):
        errors = sigmoid(-margins)  # the size of p - y, accurate even where p rounds to 1
        downhill = features @ (fractions * signs * errors) - penalties @ weights
        if change > 0.002:  # After a smaller step, the last curvature is still accurate.
            hessian = _hessian(features, fractions * errors * (1 - errors)) + penalties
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


def _hessian(features: Array, curvatures: Array) -> Array:
    """Added up in blocks of examples, which stay in the processor's cache."""
    total = np.zeros((len(features), len(features)))
    for start in range(0, len(curvatures), 4000):
        block = features[:, start : start + 4000] * np.sqrt(curvatures[start : start + 4000])
        total += block @ block.T
    return total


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


def _warm_start(
    features: Array, signs: Array, row_weights: Array, penalties: Array, may_separate: bool
) -> Array:
    """With very many rows, the best weights for a sample of them save most of the steps."""
    if len(signs) > 100_000:
        rows = np.random.RandomState(0).randint(len(signs), size=len(signs) // 20)
        with contextlib.suppress(ValueError):  # The sample may have no best weights.
            weights = newton(
                features[:, rows], signs[rows], row_weights[rows], penalties, may_separate
            )
            # An outlier that the sample missed could make this a far worse start than 0.
            if (signs * (weights @ features)).min() > -20:
                return weights
    return np.zeros(len(features))
