"""The figures in lesson 07. tests/helpers/claims.py says how to write a claim."""

import numpy as np

from classroom import categorical_cross_entropy, softmax
from classroom.explore._07_many_classes_drawing import as_pixels
from tests.helpers.claims import numbers, shown, words


def right(X, y, W, b):
    return (X @ W + b).argmax(axis=1) == y


def confidence_in_scribbles(v):
    scribbles = np.random.RandomState(0).rand(100, 8, 2)
    return softmax(np.array([as_pixels([line]) for line in scribbles]) @ v.W + v.b).max(axis=1)


def birds_right(v, X, y):
    return right((X - v.centre) / v.spread, y, v.penguin_W, v.penguin_b)


def digits_right(v):
    return right(v.pictures_test, v.digits_test, v.W, v.b)


def mistakes(v):
    return np.sum(~digits_right(v))


def most_confident_mistake(v):
    """Its true digit, the model's answer, and the probability given to that."""
    p = softmax(v.pictures_test @ v.W + v.b)
    row = np.argmax(p.max(axis=1) * ~digits_right(v))
    return v.digits_test[row], p[row].argmax(), p[row].max()


def picture(number, label):
    return shown("digit_mistakes", label, picture=number)[0]


def yeses(**settings):
    return shown("two_digits", "From sigmoids:", **settings)


CLAIMS = {
    "is {} × {} + {} × {} + {} = {}": lambda v: (
        *(v.guess_W[0, 0], v.X[0, 0], v.guess_W[1, 0], v.X[0, 1], v.guess_b[0]),
        v.z[0, 0],
    ),
    "it into {}": lambda v: v.p[0, 0],
    "second bird is a Gentoo": lambda v: v.p[1].argmax() == 2 and v.y[v.few[1]] == 0,
    "Adelie error is {}": lambda v: (v.p - v.Y[v.few])[1, 0],
    "Gentoo error is {}": lambda v: (v.p - v.Y[v.few])[1, 2],
    "−log(1/3), or {}": lambda v: categorical_cross_entropy(np.full((len(v.y), 3), 1 / 3), v.y),
    "rate of {} is too large": lambda v: numbers(v.printed.splitlines()[2])[0],
    "one step, the loss is {}": lambda v: numbers(v.printed.splitlines()[3], "loss"),
    "{} steps": lambda v: v.steps,
    "about half the birds": lambda v: 0.45 < right(v.X, v.y, v.raw_W, v.raw_b).mean() < 0.55,
    "about {} mm": lambda v: v.X[:, 1].mean().round(-2),
    "by {} again": lambda v: v.X[:, 1].mean().round(-2),
    "between −2 and 2": lambda v: np.mean(np.abs(v.scaled) < 2) > 0.9,
    "give {} of {}": lambda v: (birds_right(v, v.X, v.y).sum(), len(v.y)),
    "ends at {} of {}": lambda v: (birds_right(v, v.X, v.y).sum(), len(v.y)),
    "Those {} birds": lambda v: len(v.y),
    "{} more penguins": lambda v: len(v.next.y_test),
    "{} of the new": lambda v: birds_right(v, v.X_test, v.y_test).mean(),
    "{} × {} pixels": lambda v: [np.sqrt(v.next.pictures.shape[1])] * 2,
    "row of {} features": lambda v: v.next.pictures.shape[1],
    "see a {}. The": lambda v: v.digits[0],
    "{} numbers": lambda v: v.pictures.shape[1],
    "{} weights and {} biases": lambda v: (v.W.size, v.b.size),
    "{} of the test set": lambda v: digits_right(v).mean(),
    "would get {}": lambda v: 1 / v.b.size,
    "{} on its training": lambda v: right(v.pictures, v.digits, v.W, v.b).mean(),
    "row 8, column 1: {} pictures": lambda v: np.sum(
        (v.digits_test == 8) & ((v.pictures_test @ v.W + v.b).argmax(axis=1) == 1)
    ),
    "only {} stay on the diagonal": lambda v: numbers(
        words("confusion_matrix", shift=1).splitlines()[-1]
    )[0],
    "{} pictures wrong": mistakes,
    "Above 0.9": lambda v: most_confident_mistake(v)[2] > 0.9,
    "one {} as a {}, with probability {}": most_confident_mistake,
    "the {} mistakes": mistakes,
    "3 is the {} that was read as a {}": lambda v: (picture(3, "label:"), picture(3, "says")),
    "447 is a {}": lambda v: picture(447, "label:"),
    "It is never right": lambda v: numbers(v.printed, "no other:")[0] == 0,
    "{} of the {} are": lambda v: numbers(v.printed, "no other:"),
    "in {} pixels": lambda v: v.pairs.shape[1],
    "also see a {}": lambda v: yeses(blend=1)[-1],
    "pairs 8 and 11": lambda v: (
        len(yeses(pair=8)) == 3 and "sigmoids: none" in words("two_digits", pair=11)
    ),
    "More than 0.5 for one digit": lambda v: np.mean(confidence_in_scribbles(v) > 0.5) > 0.6,
}
GIVEN = ["About 0.7", "About 0.1 for every digit"]
