"""The figures in review 1. tests/helpers/claims.py says how to write a claim."""

import numpy as np

from classroom import cross_entropy, gradient, logit, sigmoid, softmax, step
from classroom.model import boundary
from scripts.review import parts_1_and_2 as pictures

BUSES, LATE = np.array([0.8, 0.6]), np.array([1, 0])
X, Y = np.array([[2.0], [6.0]]), np.array([1, 0])
ERRORS = sigmoid(0) - Y
SCORES = np.array([0.0, 1.0, 2.0])
REMINDERS = np.arange(3) * logit(0.75)
RIGHT, LOSSES = pictures.training()


def slopes():
    return gradient(X, Y, [0.0], 0)


def slope_at(name):
    w = pictures.STARTS[name]
    return (pictures.u_shaped_loss(w + 1e-6) - pictures.u_shaped_loss(w)) / 1e-6


def slope_with_far_seed():
    """The slope of a line, and its slope after adding a 1 where its height is 4."""
    days, sprouted = [1, 2, 3, 4], [0, 0, 1, 1]
    w, b = np.polyfit(days, sprouted, 1)
    return w, np.polyfit([*days, (4 - b) / w], [*sprouted, 1], 1)[0]


CLAIMS = {
    "The squared error here is {}": lambda v: (4 - 1) ** 2,
    "The line gets less steep": lambda v: np.diff(slope_with_far_seed()) < 0,
    "0.5 where x is {}, and the dashed one where x is {}": lambda v: (
        boundary(*pictures.SOLID),
        boundary(*pictures.DASHED),
    ),
    "A lower b lowers every score": lambda v: (
        pictures.DASHED[0] == pictures.SOLID[0] and pictures.DASHED[1] < pictures.SOLID[1]
    ),
    "A. At {} days": lambda v: boundary(0.25, -3),
    "which is 3 / 0.25 = {}": lambda v: boundary(0.25, -3),
    "B. At {} days": lambda v: boundary(0.25, -3 - 0.5),
    "D. At {} days": lambda v: -boundary(0.25, -3),
    "That would give {}, which": lambda v: 0.75 * 0.75 / 0.5,
    "the odds from {} to {}. The second takes them to {}": lambda v: np.exp(REMINDERS),
    "which is a probability of {}": lambda v: sigmoid(REMINDERS[2]),
    "−log(0.8) = {}, −log(0.6) = {}, −log(0.4) = {} and −log(0.2) = {}": lambda v: (
        -np.log([0.8, 0.6, 0.4, 0.2])
    ),
    "About {} No. This uses −log(p)": lambda v: cross_entropy(BUSES, [1, 1]),
    "About {} No. This gives the first bus": lambda v: cross_entropy([1, BUSES[1]], LATE),
    "About {} Right. The probabilities": lambda v: cross_entropy(BUSES, LATE),
    "what happened are {} and {}": lambda v: np.where(LATE, BUSES, 1 - BUSES),
    "The mean loss is ({} + {}) / 2": lambda v: -np.log(np.where(LATE, BUSES, 1 - BUSES)),
    "About {} No. That is the total": lambda v: 2 * cross_entropy(BUSES, LATE),
    "The accuracy is {}": lambda v: 470 / 500,
    "gets {} right, which is {}": lambda v: (500 - 20, 1 - 20 / 500),
    "makes {} mistakes, and the model makes {}": lambda v: (20, 500 - 470),
    "The slope is negative at P and positive at Q": lambda v: slope_at("P") < 0 < slope_at("Q"),
    "The curve is steeper at P": lambda v: abs(slope_at("P")) > abs(slope_at("Q")),
    "A. w = {}": lambda v: 0.1 * slopes()[0],
    "B. w = {}": lambda v: -0.1 * slopes()[1],
    "C. w = {}": lambda v: -0.1 * X.T @ ERRORS,
    "D. w = {}": lambda v: step(X, Y, [0.0], 0, 0.1)[0],
    "The errors are {} and {}": lambda v: ERRORS,
    "they are {} and {}": lambda v: ERRORS * X[:, 0],
    "The slope is their mean, {}": lambda v: slopes()[0],
    "so yeast raises the score": lambda v: pictures.BREAD[0] > 0,
    "so salt lowers": lambda v: pictures.BREAD[1] < 0,
    "rises to {} out of {}": lambda v: (RIGHT[-1], len(pictures.LABELS)),
    "The first plot is flat there": lambda v: len(set(RIGHT[40:])) == 1,
    "the loss is still falling": lambda v: np.diff(LOSSES[40:]) < 0,
    "exp(1) = {} and exp(2) = {}": lambda v: np.exp(SCORES[1:]),
    "A. Exactly {}": lambda v: SCORES[0] / SCORES.sum(),
    "About {} Right. The exponential": lambda v: softmax(SCORES)[0],
    "exponentials, which is {}": lambda v: np.exp(SCORES).sum(),
    "About {} No. The three options": lambda v: softmax(0 * SCORES)[0],
    "D. Exactly {}": lambda v: sigmoid(SCORES[0]),
}

GIVEN = [
    "about 25 minutes",
    "the line's height is 4",
    "z = 0.25 × days − 3",
    "0.5 with no reminder, and 0.75 with one",
    "p = 0.8, and it is late",
    "p = 0.6, and it is on time",
    "500 cups, 20 broke, and the model gets 470 right",
    "One has x = 2 and y = 1. The other has x = 6 and y = 0",
    "The learning rate is 0.1",
    "between steps 40 and 100",
    'the scores 0 for "walk", 1 for "cycle" and 2 for "drive"',
]
