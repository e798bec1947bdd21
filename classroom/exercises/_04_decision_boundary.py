"""Lesson 04."""

import numpy as np

from classroom import model
from classroom._inputs import Array
from classroom.checking import Exercise, Mistakes
from classroom.exercises._shared import LOOP_MISTAKES, adapt
from classroom.learner import Function
from classroom.model import sigmoid

# No table is square, and no weight is 0 or 1: each of those would hide a mistake.
CASES = [
    ([[1.0, 2.0], [-1.5, 0.5], [3.0, -1.0]], [1, 0, 0], [0.4, -0.7], 0.3),
    (
        [[2, -1, 3], [0, 4, 1], [-3, 1, 2], [1, 1, -2], [2, 0, 1]],
        [0, 1, 1, 0, 1],
        [-0.6, 0.2, 0.9],
        -1.1,
    ),
]


def gradient(X: Array, y: Array, w: Array, b: Array) -> tuple[Array, float]:
    errors = sigmoid(X @ w + b) - y
    return X.T @ errors / len(y), np.mean(errors)


def step(X: Array, y: Array, w: Array, b: Array, learning_rate: float) -> tuple[Array, Array]:
    dw, db = gradient(X, y, w, b)
    return w - learning_rate * dw, b - learning_rate * db


def slopes(X: Array, errors: Array, average: Function = np.mean) -> tuple[Array, Array]:
    """`dw` and `db`, where `average` takes the place of the mean over the rows."""
    return np.array([average(column * errors) for column in X.T]), average(errors)


# The errors, from the scores `z` and the labels.
WRONG_ERRORS: Mistakes = {
    "The factor of 2 belongs to squared error. Remove it.": lambda z, y: 2 * (sigmoid(z) - y),
    "The sigmoid is missing. Subtract `y` from the probability, not the score.": lambda z, y: z - y,
}

# `dw` and `db`, from the inputs and the right errors `e`.
WRONG_SLOPES: Mistakes = {
    **adapt(LOOP_MISTAKES, lambda wrong, X, e: slopes(X, e, wrong)),
    "It adds up over the rows. Divide by the number of rows.": lambda X, e: slopes(X, e, np.sum),
}

WRONG_GRADIENTS: Mistakes = {
    **adapt(WRONG_ERRORS, lambda wrong, X, y, w, b: slopes(X, wrong(X @ w + b, y))),
    **adapt(WRONG_SLOPES, lambda wrong, X, y, w, b: wrong(X, sigmoid(X @ w + b) - y)),
    "It subtracts the lesson's 5 and 6 hours. Use `X` as it is, with any number of columns.": (
        lambda X, y, w, b: gradient(X - [5, 6], y, w, b)
    ),
    "`dw` does not use the inputs. Multiply each error by its row of `X`.": (
        lambda X, y, w, b: slopes(np.ones_like(X), sigmoid(X @ w + b) - y)
    ),
}

# The new `w` and `b`, from the right slopes and the learning rate `r`.
WRONG_UPDATES: Mistakes = {
    "It goes uphill. Subtract the slope, and check that the gradient uses `p - y`.": (
        lambda w, b, dw, db, r: (w + r * dw, b + r * db)
    ),
    "`w` moves by `db`. Use `dw`, and check that the gradient multiplies the errors by `X`.": (
        lambda w, b, dw, db, r: (w - r * db, b - r * db)
    ),
    "The learning rate is missing. Both slopes need it.": lambda w, b, dw, db, r: (w - dw, b - db),
    "`b` never changes. It takes a step too.": lambda w, b, dw, db, r: (w - r * dw, b),
    "`w` and `b` are returned unchanged. Return the new values.": lambda w, b, dw, db, r: (w, b),
    "It returns the slopes or the changes. Subtract the changes from `w` and `b`.": [
        lambda w, b, dw, db, r: (-r * dw, -r * db),
        lambda w, b, dw, db, r: (r * dw, r * db),
    ],
}


WRONG_STEPS: Mistakes = {
    **adapt(WRONG_UPDATES, lambda wrong, X, y, w, b, r: wrong(w, b, *gradient(X, y, w, b), r)),
    "It calculates `db` after `w` has changed. Calculate both slopes first.": (
        lambda X, y, w, b, r: (new_w := step(X, y, w, b, r)[0], step(X, y, new_w, b, r)[1])
    ),
}

EXERCISES = [
    Exercise(
        "gradient",
        ["X", "y", "w", "b"],
        model.gradient,
        CASES,
        hints=(
            "Start with the errors, one for each row: `sigmoid(X @ w + b) - y`.",
            "`db` is the mean of the errors. `X.T @ errors` adds up error × input for each "
            "column; divide it by `len(y)` to get `dw`.",
        ),
        mistakes=WRONG_GRADIENTS,
        results=["dw", "db"],
        solution=gradient,
    ),
    Exercise(
        "step",
        ["X", "y", "w", "b", "learning_rate"],
        model.step,
        [(*case, rate) for case, rate in zip(CASES, [0.3, 1.7], strict=True)],
        hints=(
            "Get the slopes first: `dw, db = gradient(X, y, w, b)`.",
            "The new `w` is the old one minus `learning_rate * dw`. Do the same for `b`.",
        ),
        mistakes=WRONG_STEPS,
        results=["w", "b"],
        solution=step,
        is_mean=False,
    ),
]
