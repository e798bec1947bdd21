"""The figures in lesson 07. tests/helpers/claims.py says how to write a claim."""

import numpy as np

from classroom import categorical_cross_entropy, softmax
from tests.helpers.claims import numbers, shown, words


def right(X, y, W, b):
    return (X @ W + b).argmax(axis=1) == y


def birds_right(v, X, y):
    return right((X - v.centre) / v.spread, y, v.penguin_W, v.penguin_b)


def held_back_right(v):
    return right(v.pictures_test, v.digits_test, v.W, v.b)


def mistakes(v):
    return np.sum(~held_back_right(v))


def surest_mistake(v):
    """Its true digit, the model's answer, and the probability given to that."""
    p = softmax(v.pictures_test @ v.W + v.b)
    row = np.argmax(p.max(axis=1) * ~held_back_right(v))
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
    "second bird for a Gentoo": lambda v: v.p[1].argmax() == 2 and v.y[v.few[1]] == 0,
    "Adelie error is {}": lambda v: (v.p - v.Y[v.few])[1, 0],
    "Gentoo error is {}": lambda v: (v.p - v.Y[v.few])[1, 2],
    "−log(1/3), or {}": lambda v: categorical_cross_entropy(np.full((len(v.y), 3), 1 / 3), v.y),
    "rate of {} overshoots": lambda v: numbers(v.printed.splitlines()[2])[0],
    "one step, and the loss is {}": lambda v: numbers(v.printed.splitlines()[3], "loss"),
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
    "those {}.": lambda v: len(v.y),
    "{} × {} pixels": lambda v: [np.sqrt(v.next.pictures.shape[1])] * 2,
    "{} features. They": lambda v: v.next.pictures.shape[1],
    "see a {}. The": lambda v: v.digits[0],
    "{} numbers": lambda v: v.pictures.shape[1],
    "{} weights and {} biases": lambda v: (v.W.size, v.b.size),
    "{} of the held-back": lambda v: held_back_right(v).mean(),
    "would get {}": lambda v: 1 / v.b.size,
    "{} on its training": lambda v: right(v.pictures, v.digits, v.W, v.b).mean(),
    "{} pictures wrong": mistakes,
    "above 0.9": lambda v: surest_mistake(v)[2] > 0.9,
    "one {} a {}, and gives that {}": surest_mistake,
    "the {} mistakes": mistakes,
    "3 is the {} that was taken for a {}": lambda v: (picture(3, "label:"), picture(3, "says")),
    "on to picture {}": lambda v: mistakes(v) + 1,
    "picture {}, which is wrong": mistakes,
    "its loss is higher": lambda v: (
        picture(mistakes(v) + 1, "picture:") > picture(mistakes(v), "picture:")
    ),
    "447 is a {}": lambda v: picture(447, "label:"),
    "shift to 1": lambda v: shown("digit_mistakes", "back:", shift=1)[0] < len(v.digits_test) / 2,
    "Not once": lambda v: numbers(v.printed, "no other:")[0] == 0,
    "{} of the {} are": lambda v: numbers(v.printed, "no other:"),
    "in {} pixels": lambda v: v.pairs.shape[1],
    "also see a {}": lambda v: yeses(blend=1)[-1],
    "pairs 8 and 11": lambda v: (
        len(yeses(pair=8)) == 3 and "sigmoids: none" in words("two_digits", pair=11)
    ),
}
GIVEN = []
