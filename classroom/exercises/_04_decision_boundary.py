"""Lesson 04."""

from collections.abc import Callable

import numpy as np

from classroom import model
from classroom._inputs import Array
from classroom.checking import Exercise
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


def with_errors(errors_from: Callable[[Array, Array, float], Array]) -> Function:
    """A gradient that is right except for its errors, which come from (X @ w, y, b)."""

    def wrong(X: Array, y: Array, w: Array, b: float) -> tuple[Array, Array]:
        errors = errors_from(X @ w, y, b)
        return X.T @ errors / len(y), errors.mean()

    return wrong


def with_slopes(slopes_from: Function) -> Function:
    """A gradient with the right errors, whose slopes come from (X, errors)."""
    return lambda X, y, w, b: slopes_from(X, sigmoid(X @ w + b) - y)


def with_update(update: Function, slopes: Function = gradient) -> Function:
    """A step whose new weights come from (w, b, dw, db, learning_rate)."""
    return lambda X, y, w, b, rate: update(w, b, *slopes(X, y, w, b), rate)


WRONG_GRADIENTS = {
    "It uses `y - p`, which points downhill. The slope is `p - y`.": [
        with_errors(lambda s, y, b: y - sigmoid(s + b))
    ],
    "The factor of 2 belongs to squared error. Cross-entropy has none.": [
        with_errors(lambda s, y, b: 2 * (sigmoid(s + b) - y))
    ],
    "The sigmoid is missing: it takes `y` from the score, not from the probability.": [
        with_errors(lambda s, y, b: s + b - y)
    ],
    "The bias is left out of the score. It is `X @ w + b`.": [
        with_errors(lambda s, y, b: sigmoid(s) - y)
    ],
    "A bracket is misplaced. The errors are `sigmoid(X @ w + b) - y`.": [
        with_errors(lambda s, y, b: sigmoid(s) + b - y),
        with_errors(lambda s, y, b: sigmoid(s + b - y)),
    ],
    "The sigmoid is applied to minus the score.": [
        with_errors(lambda s, y, b: sigmoid(-s - b) - y),
    ],
    "It applies the sigmoid twice.": [with_errors(lambda s, y, b: sigmoid(sigmoid(s + b)) - y)],
    "It has an extra `p * (1 - p)`. With cross-entropy that cancels, leaving `p - y`.": [
        with_errors(lambda s, y, b: (sigmoid(s + b) - y) * sigmoid(s + b) * sigmoid(-s - b))
    ],
    "It turns `p` into a yes or a no first. The error uses the probability itself.": [
        with_errors(lambda s, y, b: (s + b > 0) - y)
    ],
    "The errors lose their signs, which say which way to move. Use plain `p - y`.": [
        with_errors(lambda s, y, b: np.abs(sigmoid(s + b) - y)),
        with_errors(lambda s, y, b: (sigmoid(s + b) - y) ** 2),
    ],
    "The labels are not subtracted. Each error is `p - y`.": [
        with_errors(lambda s, y, b: sigmoid(s + b)),
        with_errors(lambda s, y, b: sigmoid(s + b) + y),
    ],
    "It averages the losses. The slope comes from the errors, `p - y`.": [
        with_errors(lambda s, y, b: np.logaddexp(0, s + b) - y * (s + b))
    ],
    "It centres `X`. Use `X` as it comes.": [
        lambda X, y, w, b: gradient(X - X.mean(axis=0), y, w, b)
    ],
    "It adds up over the rows. Take the mean: divide by the number of rows.": [
        with_slopes(lambda X, e: (X.T @ e, e.sum()))
    ],
    "It divides by the wrong count. Divide by the number of rows, `len(y)`.": [
        with_slopes(lambda X, e: (X.T @ e / X.shape[1], e.sum() / X.shape[1])),
        with_slopes(lambda X, e: (X.T @ e / X.size, e.sum() / X.size)),
    ],
    "`dw` does not use the inputs. Multiply each error by its row of `X`.": [
        with_slopes(lambda X, e: (np.full(X.shape[1], e.mean()), e.mean())),
        with_slopes(lambda X, e: (e.mean(), e.mean())),
    ],
    "`dw` is averaged into one number. It needs one slope for each weight.": [
        with_slopes(lambda X, e: (np.mean(X.T @ e), e.mean())),
        with_slopes(lambda X, e: (np.mean(X.T * e), e.mean())),
    ],
    "Only the last row counts. Add up every row's part, inside the loop.": [
        with_slopes(lambda X, e: (X[-1] * e[-1] / len(e), e[-1] / len(e)))
    ],
    "Only the first row counts. Is the `return` inside the loop?": [
        with_slopes(lambda X, e: (X[0] * e[0] / len(e), e[0] / len(e)))
    ],
    "It averages the errors first. Multiply each error by its own row, then average.": [
        with_slopes(lambda X, e: (e.mean() * X[-1], e.mean())),
        with_slopes(lambda X, e: (e.mean() * X.mean(axis=0), e.mean())),
    ],
}


def descend(w: Array, b: Array, dw: Array, db: Array, rate: float) -> tuple[Array, Array]:
    return w - rate * dw, b - rate * db


WRONG_STEPS = {
    "It goes uphill. Subtract the slope, to lower the loss.": [
        with_update(lambda w, b, dw, db, rate: (w + rate * dw, b + rate * db))
    ],
    "`w` moves by `db`. Each weight has its own slope, in `dw`.": [
        with_update(lambda w, b, dw, db, rate: (w - rate * db, b - rate * db))
    ],
    "`b` moves by `dw`. It has its own slope, `db`.": [
        with_update(lambda w, b, dw, db, rate: (w - rate * dw, b - rate * dw))
    ],
    "`dw` and `db` have changed places. `gradient` returns `dw` first.": [
        with_update(lambda w, b, dw, db, rate: (w - rate * db, b - rate * dw))
    ],
    "The learning rate is missing. Multiply both `dw` and `db` by it.": [
        with_update(lambda w, b, dw, db, rate: (w - dw, b - db))
    ],
    "`w` and `b` come back unchanged. Return the new values.": [lambda X, y, w, b, rate: (w, b)],
    "`b` never changes. It takes a step too.": [
        with_update(lambda w, b, dw, db, rate: (w - rate * dw, b))
    ],
    "`w` never changes. It takes a step too.": [
        with_update(lambda w, b, dw, db, rate: (w, b - rate * db))
    ],
    "It uses a fixed learning rate. Use the `learning_rate` that is passed in.": [
        with_update(lambda w, b, dw, db, rate, fixed=fixed: descend(w, b, dw, db, fixed))
        for fixed in (0.001, 0.01, 0.05, 0.1, 0.2, 0.5)
    ],
    "It returns the slopes or the moves. Return the new `w` and `b`: old value minus move.": [
        with_update(lambda w, b, dw, db, rate: (dw, db)),
        with_update(lambda w, b, dw, db, rate: (rate * dw, rate * db)),
    ],
    "The learning rate should multiply the slope, and nothing else.": [
        with_update(lambda w, b, dw, db, rate: (rate * (w - dw), rate * (b - db))),
        with_update(lambda w, b, dw, db, rate: ((w - rate) * dw, (b - rate) * db)),
        with_update(lambda w, b, dw, db, rate: (rate * w - dw, rate * b - db)),
        with_update(lambda w, b, dw, db, rate: (w - rate - dw, b - rate - db)),
        with_update(lambda w, b, dw, db, rate: (w - rate, b - rate)),
    ],
    "It finds one slope after the other value has moved. Find both first, then move both.": [
        lambda X, y, w, b, rate: (
            step(X, y, w, b, rate)[0],
            step(X, y, step(X, y, w, b, rate)[0], b, rate)[1],
        )
    ],
    "It takes two steps, and should take one.": [
        lambda X, y, w, b, rate: step(X, y, *step(X, y, w, b, rate), rate)
    ],
} | {
    f"The step is fine, but its gradient is not. {words}": [
        with_update(descend, wrong) for wrong in wrong_gradients
    ]
    for words, wrong_gradients in WRONG_GRADIENTS.items()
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
    ),
]
