"""Lesson 13."""

import numpy as np
from numpy import mean

from classroom import overfitting
from classroom._inputs import Array
from classroom.checking import Exercise, Mistakes
from classroom.exercises._06_logits import losses
from classroom.exercises._shared import adapt
from classroom.model import gradient, sigmoid

# No table is square or has two rows, the weights have both signs, and no penalty is 1, 2 or the
# number of rows: each of those would hide a mistake. One row has a loss above 5, to show clipping.
CASES = [
    ([[1.0, 2.0], [-1.5, 0.5], [3.0, -1.0]], [1, 0, 0], [0.4, -0.7], 0.3, 5),
    (
        [[2, -1, 3], [0, 4, 1], [-3, 1, 2], [1, 1, -3], [2, 0, 1]],
        [0, 1, 1, 1, 0],
        [-0.6, 0.2, 1.3],
        -1.1,
        0.7,
    ),
]


def term(w: Array, k: float, n: int) -> float:
    """What a penalty of `k` adds to the mean loss of `n` rows."""
    return k / (2 * n) * np.sum(w**2)


SUBTRACTED = "The penalty's term is subtracted, which rewards large weights. Add it."

# What is added to the loss, from the weights, the bias, the penalty `k` and the number of rows.
WRONG_TERMS: Mistakes = {
    SUBTRACTED: lambda w, b, k, n: -term(w, k, n),
    "The penalty's term is not divided by `2 * len(y)`, which is twice the number of rows.": [
        lambda w, b, k, n: k * w @ w,
        lambda w, b, k, n: term(w, k, 1),
        lambda w, b, k, n: term(w, k, len(w)),
        lambda w, b, k, n: term(w, k, n / 2),
    ],
    "The penalty's term is also divided by the number of weights. Use only the rows.": (
        lambda w, b, k, n: term(w, k, n * len(w))
    ),
    "The penalty's term is multiplied by the number of rows. To divide, use brackets: "
    "`penalty / (2 * len(y))`.": lambda w, b, k, n: k / 2 * n * w @ w,
    "The bias is in the penalty's term. Only the weights belong there.": (
        lambda w, b, k, n: term(np.append(w, b), k, n)
    ),
    "It adds up the weights before squaring. Square each one first: `np.sum(w**2)`.": (
        lambda w, b, k, n: term(w.sum(), k, n)
    ),
    "The weights are not squared. The square of `w` is `w**2`.": [
        lambda w, b, k, n, f=f: k / (2 * n) * np.sum(f(w))
        for f in (np.positive, np.abs, lambda w: 2 * w)
    ],
}

# The cross-entropy, from the scores `z` and the labels.
WRONG_CROSS_ENTROPIES: Mistakes = {
    "The cross-entropy is a total, and should be a mean.": lambda z, y: sum(losses(z, y)),
    "The cross-entropy is divided by the number of rows twice.": (
        lambda z, y: mean(losses(z, y)) / len(y)
    ),
    "The sigmoid is applied twice. `cross_entropy_from_logits` takes the scores.": (
        lambda z, y: mean(losses(sigmoid(z), y))
    ),
}


WRONG_LOSSES: Mistakes = {
    **adapt(
        WRONG_TERMS,
        lambda wrong, X, y, w, b, k: mean(losses(X @ w + b, y)) + wrong(w, b, k, len(y)),
    ),
    **adapt(
        WRONG_CROSS_ENTROPIES,
        lambda wrong, X, y, w, b, k: wrong(X @ w + b, y) + term(w, k, len(y)),
    ),
}

# What is added to `dw`.
WRONG_SLOPES: Mistakes = {
    SUBTRACTED: lambda w, k, n: -k / n * w,
    "The penalty's term is not divided by the number of rows, `len(y)`.": [
        lambda w, k, n: k / len(w) * w,
        *(lambda w, k, n, c=c: c * k * w for c in (1, 2, 0.5)),
    ],
    "The penalty's term has an extra 2. The 2 from the slope of `w**2` cancels the 2 in `2 * n`.": [
        lambda w, k, n, c=c: c * k / n * w for c in (2, 0.5)
    ],
    "The penalty's term is not multiplied by `w`.": lambda w, k, n: k / n,
    "The penalty's term uses squared weights, as the loss does. Its slope uses `w` itself.": [
        lambda w, k, n, c=c, f=f: c * k / n * f(w**2)
        for c in (1, 0.5)
        for f in (np.positive, np.sum)
    ],
    "Every slope gets the same term. Each needs its own weight: use `w`, with no sum or mean.": [
        lambda w, k, n, f=f: k / n * f(w) for f in (np.sum, mean)
    ],
}


def add_to_dw(slopes: tuple[Array, Array], extra: Array) -> tuple[Array, Array]:
    return slopes[0] + extra, slopes[1]


WRONG_PENALISED_GRADIENTS: Mistakes = {
    **adapt(
        WRONG_SLOPES,
        lambda wrong, X, y, w, b, k: add_to_dw(gradient(X, y, w, b), wrong(w, k, len(y))),
    ),
    "The bias has no penalty, so add nothing to `db`.": [
        lambda X, y, w, b, k, f=f: (
            overfitting.penalised_gradient(X, y, w, b, k)[0],
            gradient(X, y, w, b)[1] + k / len(y) * f(w, b),
        )
        for f in (lambda w, b: b, lambda w, b: w, lambda w, b: w.sum(), lambda w, b: 1)
    ],
    "The penalty's term multiplies by `dw`. It should multiply by the weights, `w`.": (
        lambda X, y, w, b, k: add_to_dw(slopes := gradient(X, y, w, b), k / len(y) * slopes[0])
    ),
}

EXERCISES = [
    Exercise(
        "penalised_loss",
        ["X", "y", "w", "b", "penalty"],
        overfitting.penalised_loss,
        CASES,
        hints=(
            "The answer has two parts. The first is the usual loss: "
            "`cross_entropy_from_logits(X @ w + b, y)`.",
            "For the second, multiply `np.sum(w**2)` by `penalty`, and divide by `(2 * len(y))`. "
            "Then add the two parts.",
        ),
        mistakes=WRONG_LOSSES,
        extremes=[([[30.0, 2.0], [1.0, 0.5], [-1.0, 1.0]], [0, 1, 0], [3.0, -0.5], 0.3, 0.7)],
        remark="A large score rounds `p` to exactly 1, and the loss is then wrong. "
        "`cross_entropy_from_logits` avoids this. Lesson 06 shows how.",
    ),
    Exercise(
        "penalised_gradient",
        ["X", "y", "w", "b", "penalty"],
        overfitting.penalised_gradient,
        CASES,
        hints=(
            "Start with the usual slopes: `dw, db = gradient(X, y, w, b)`.",
            "Add `penalty / len(y) * w` to `dw`. Return it with `db`, which does not change.",
        ),
        mistakes=WRONG_PENALISED_GRADIENTS,
        results=["dw", "db"],
    ),
]
