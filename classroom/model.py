"""The model, its loss, and how it is trained. Read this file first.

Scores `z` become probabilities `p`, a loss compares them with the labels `y`, and `step` lowers it.
`@checked` turns each argument into what its annotation says, or raises an error that explains.
"""

from __future__ import annotations

from collections.abc import Callable

import numpy as np

from classroom._inputs import (
    Array,
    ClassNumbers,
    ClassProbabilities,
    Finite,
    Labels,
    Number,
    Numbers,
    Positive,
    Probabilities,
    RowProbabilities,
    RowScores,
    SameShape,
    Scores,
    Table,
    Weights,
    checked,
)


@checked
def straight_line(hours: Finite, w: Number, b: Number) -> Array | float:
    """The height of the line with slope w that starts at b."""
    return w * hours + b


def boundary(w: float, b: float) -> float:
    """The input at which the score is 0, and so the probability is 0.5."""
    return -b / w


@checked
def sigmoid(z: Numbers) -> SameShape:
    """Turn a score into a probability."""
    return 1 / (1 + np.exp(-z))


@checked
def logit(p: Probabilities) -> SameShape:
    """Turn a probability back into a score: the log of the odds."""
    return np.log(p / (1 - p))


@checked
def softmax(scores: Scores, temperature: Positive = 1.0) -> Array:
    """Turn a list of scores, or each row of a table, into probabilities that add up to 1."""
    # Subtracting the largest score changes no probability, and keeps exp from overflowing.
    exponentials = np.exp((scores - scores.max(axis=-1, keepdims=True)) / temperature)
    return exponentials / exponentials.sum(axis=-1, keepdims=True)


@checked
def predict(X: Table, w: Weights, b: Number) -> Array:
    """The probability that y is 1, for each row of a table."""
    return sigmoid(X @ w + b)


@checked
def cross_entropy(p: RowProbabilities, y: Labels) -> float:
    """The mean of -log(the probability given to what happened)."""
    given_to_what_happened = np.where(y == 1, p, 1 - p)
    return float(np.mean(-np.log(given_to_what_happened)))


@checked
def cross_entropy_from_logits(z: RowScores, y: Labels) -> float:
    """The same loss directly from the scores, so that no probability is ever rounded."""
    against_what_happened = np.where(y == 1, -z, z)
    return float(np.mean(np.logaddexp(0, against_what_happened)))


@checked
def categorical_cross_entropy(probabilities: ClassProbabilities, y: ClassNumbers) -> float:
    """The same loss for many classes: a row of probabilities, and a class number, per example."""
    given_to_what_happened = probabilities[np.arange(len(y)), y]
    return float(np.mean(-np.log(given_to_what_happened)))


@checked
def gradient(
    X: Table, y: Labels, w: Weights, b: Finite, output: Callable[[Array], Array] = sigmoid
) -> tuple[Array, Array]:
    """The derivative of the mean cross-entropy with respect to each weight, and to the bias.

    With several classes, y, w and b have a column for each. `output` is then `softmax` if exactly
    one class is right, and `sigmoid` if any number can be.
    """
    errors = output(X @ w + b) - y
    return X.T @ errors / len(y), np.mean(errors, axis=0)


@checked
def step(
    X: Array,
    y: Array,
    w: Weights,
    b: Finite,
    learning_rate: Positive,
    output: Callable[[Array], Array] = sigmoid,
) -> tuple[Array, Array]:
    """One step of gradient descent: move the weights and the bias a little, to lower the loss."""
    dw, db = gradient(X, y, w, b, output)
    return w - learning_rate * dw, b - learning_rate * db
