"""The figures in lesson 13. tests/helpers/claims.py says how to write a claim."""

import numpy as np

from classroom import (
    cross_entropy,
    cross_entropy_from_logits,
    datasets,
    fit,
    polynomial_features,
    predict,
)
from classroom.explore._13_overfitting import DEGREES, PENALTIES, ROWS
from tests.helpers.claims import numbers, shown

SMALLEST = PENALTIES[0]


def model(degree, penalty=SMALLEST, rows=60, seed=1):
    """The fitted model's scores, as a function of water and light, and its largest weight."""
    X, y = datasets.plants(rows, seed)
    table = polynomial_features(X, degree)
    w, b = fit(table, y, penalty=penalty)
    return lambda X: polynomial_features(X, degree) @ w + b, np.abs(w * table.std(axis=0)).max()


def results(degree, penalty=SMALLEST, rows=60):
    """The loss and the accuracy, each for the training set and then the validation set."""
    score, _ = model(degree, penalty, rows)
    sets = [datasets.plants(rows), datasets.plants(1000, seed=0)]
    losses = [cross_entropy_from_logits(score(X), y) for X, y in sets]
    return np.array([losses, [np.mean((score(X) > 0) == y) for X, y in sets]])


def training(*settings, **named):
    return results(*settings, **named)[0, 0]


def validation(*settings, **named):
    return results(*settings, **named)[0, 1]


def gap(*settings, **named):
    return validation(*settings, **named) - training(*settings, **named)


def disagreement(v, degree):
    """How often the models from two successive samples give different answers."""
    answers = [model(degree, seed=seed)[0](v.X_validation) > 0 for seed in range(1, 7)]
    return np.diff(answers, axis=0).mean()


def line_loss(v):
    return cross_entropy_from_logits(v.X_validation @ v.line_w + v.line_b, v.y_validation)


def at_the_fit(v, function):
    """What the reader's function gives for degree 8, a penalty of 3 and standardised features."""
    table = polynomial_features(v.X, 8)
    table = (table - table.mean(axis=0)) / table.std(axis=0)
    return function(table, v.y, *fit(table, v.y, penalty=3), 3)


def two_row_loss(v, w):
    return cross_entropy_from_logits(w * v.two_x, v.two_y) + 0.1 / (2 * len(v.two_y)) * w**2


def columns(v, degree):
    return polynomial_features(v.X, degree).shape[1]


def tumours():
    return sum(len(datasets.breast_cancer(part).y) for part in ("train", "test"))


def loss_on_test(v):
    return cross_entropy_from_logits(v.z_test, v.y_test)


def loss(v, degree, penalty, seed):
    """The validation loss after training on another sample of plants."""
    score, _ = model(degree, penalty, seed=seed)
    return cross_entropy_from_logits(score(v.X_validation), v.y_validation)


CLAIMS = {
    "are {} made-up plants": lambda v: len(v.next.y),
    "from {} (very little) to {}": lambda v: (v.next.X.min(), v.next.X.max()),
    "set of {} other": lambda v: len(v.next.y_validation),
    "would have a loss of {}": lambda v: cross_entropy(np.full(len(v.y), 0.5), v.y),
    "validation loss is higher than that": lambda v: line_loss(v) > np.log(2),
    "0 in the middle, and {} at both ends": lambda v: -(np.abs(v.X).max() ** 2),
    "Both squares have negative weights": lambda v: v.curve_w[[2, 4]] < 0,
    "has fallen from {} to {}": lambda v: (line_loss(v), validation(2, 0)),
    "Degree 3 adds {} more": lambda v: columns(v, 3) - columns(v, 2),
    "the same table as": lambda v: np.allclose(v.five_features(v.X), polynomial_features(v.X, 2)),
    "Each degree lowers": lambda v: np.diff([training(d, 0) for d in range(1, 5)]) < 0,
    "degree 5, the boundary can get all {}": lambda v: len(v.y) * results(5)[1, 0],
    "these {} features": lambda v: columns(v, 5),
    "fit stops with an error.\n\nThe next": lambda v: v.printed.endswith("no best weights\n"),
    "lowest value is {}": lambda v: SMALLEST,
    "from degree {} on, its losses differ": lambda v: next(
        d for d in DEGREES if abs(validation(d) - validation(d, 0)) > 0.005
    ),
    "falls almost to 0. What": lambda v: training(8) < 0.02,
    "It rises from {} to {}, which": lambda v: (validation(2), validation(8)),
    "far worse than the straight line": lambda v: validation(8) > 3 * line_loss(v),
    "training loss keeps falling": lambda v: np.diff([training(d) for d in DEGREES]) < 0,
    "validation loss is lowest here": lambda v: min(DEGREES, key=validation) == 2,
    "is {} on the training set, but only {}": lambda v: results(8)[1],
    "it changes much less": lambda v: disagreement(v, 2) < 0.6 * disagreement(v, 8),
    "{} at degree 2, and {} at degree 8": lambda v: (model(2)[1], model(8)[1]),
    "lowest near w = {}": lambda v: min(np.arange(0, 8, 0.1), key=lambda w: two_row_loss(v, w)),
    "penalty from {} to 3": lambda v: SMALLEST,
    "training loss rises from {} to {}": lambda v: (training(8), training(8, 3)),
    "its validation loss falls from {} to {}": lambda v: [
        shown("overfitting", "\nvalidation", degree=8, penalty=k)[1] for k in (SMALLEST, 3)
    ],
    "largest weight shrinks": lambda v: np.diff([model(8, k)[1] for k in PENALTIES]) < 0,
    "lowest at a penalty of {}": lambda v: min(PENALTIES, key=lambda k: validation(8, k)),
    "to 100. Now both losses are high, at {} and {}": lambda v: results(8, 100)[0],
    "is above the training loss": lambda v: at_the_fit(v, v.penalised_loss) > training(8, 3),
    "size of its gradient is 0": lambda v: (
        np.abs(np.append(*at_the_fit(v, v.penalised_gradient))) < 1e-6
    ),
    "a little better, at {}": lambda v: validation(2, 1),
    "still a little better": lambda v: 0 < validation(8, 3) - validation(2, 1) < 0.1,
    "That is because we made": lambda v: (
        np.mean([loss(v, 2, 1, seed) < loss(v, 8, 3, seed) for seed in range(1, 21)]) >= 0.9
    ),
    "Most values of p are too near 0.5": lambda v: (
        np.mean(np.abs(model(8, 100)[0](v.X_validation)) < np.log(2)) > 0.8
    ),
    "back to a penalty of {}": lambda v: SMALLEST,
    "300 plants instead of 60": lambda v: {60, 300} <= set(ROWS),
    "It rises from {} to {}. Its {} weights": lambda v: (
        training(8),
        training(8, rows=300),
        columns(v, 8),
    ),
    "the validation loss falls from {} to {}": lambda v: (validation(8), validation(8, rows=300)),
    "Set rows to 300. The validation loss now rises much more slowly": lambda v: (
        0 < validation(8, rows=300) - validation(2, rows=300) < (validation(8) - validation(2)) / 5
    ),
    "has not removed it here": lambda v: gap(8, rows=300) > 0.2,
    "from 60 to 300. The two losses move towards": lambda v: gap(8, rows=300) < gap(8) / 5,
    "300 rows, and set the degree to 1. Both losses are still near {}": lambda v: max(
        results(1, rows=300)[0], key=lambda loss: abs(loss - 0.7)
    ),
    "describes {} tumours, each with {}": lambda v: (tumours(), v.next.X_train.shape[1]),
    "A quarter of the rows": lambda v: round(len(v.next.y_train) / tumours(), 2) == 0.75,
    "With {} features, these {} rows": lambda v: v.X_train.shape[::-1],
    "rows are linearly separable": lambda v: (
        (predict(v.X_train, *fit(v.X_train, v.y_train, penalty=1e-9)) > 0.5) == v.y_train
    ),
    "lowest mean is {}, at a penalty of {}": lambda v: (
        min(v.mean_losses),
        v.penalties[np.argmin(v.mean_losses)],
    ),
    "range from {} to {}": lambda v: np.sort(v.fold_losses(1))[[0, -1]],
    "second fold alone would have chosen a smaller": lambda v: (
        min(v.penalties, key=lambda k: v.fold_losses(k)[1]) < 1
    ),
    "test loss is {}": loss_on_test,
    "close to the cross-validation mean": lambda v: (
        abs(loss_on_test(v) - min(v.mean_losses)) < 0.01
    ),
    "a little above the training loss": lambda v: (
        0 < loss_on_test(v) - numbers(v.printed, "training")[0] < 0.05
    ),
    "accuracy is {}, but the model misses {} of the {}": lambda v: (
        np.mean((v.z_test > 0) == v.y_test),
        np.sum(v.z_test[v.y_test == 1] <= 0),
        v.y_test.sum(),
    ),
}
GIVEN = [
    "use a penalty of 0.1",
    "CC BY 4.0",
    "training loss of 0.01 and a validation loss of 0.90",
    "has 0.60 and 0.61",
]
