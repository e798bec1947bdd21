"""The exam's answers, computed from the inputs in exam.py and not from its rounded table."""

import numpy as np

import classroom
from classroom import auc, cost_threshold, cross_entropy, sigmoid, softmax
from classroom.model import boundary
from scripts.review import exam as pictures
from tests.lessons.claims import exam as q

X, W = q.DAYS[:, None], np.array([q.W])
Z = q.W * q.DAYS + q.B
P = sigmoid(Z)
HAPPENED = np.where(q.GREW, P, 1 - P)
ERRORS = P - q.GREW
SLOPE = classroom.gradient(X, q.GREW, W, q.B)[0][0]
NEW_W = classroom.step(X, q.GREW, W, q.B, q.RATE)[0][0]

ONE_HOT = np.eye(len(q.FRUIT))[q.PEAR]
COLD = np.exp(q.FRUIT / 0.5)

CRACKED = np.repeat([1, 1, 0, 0], [q.TP, q.FN, q.FP, q.TN])
REJECTED = np.repeat([1, 0, 1, 0], [q.TP, q.FN, q.FP, q.TN])
PRECISION, RECALL = classroom.precision_recall(CRACKED, REJECTED)
THRESHOLD = cost_threshold(q.FALSE_ALARM, q.MISS)

PARCEL_Y = np.repeat([1, 0], [len(q.LATE), len(q.ON_TIME)])
PARCEL_P = np.append(q.LATE, q.ON_TIME)
AUC = auc(PARCEL_Y, PARCEL_P)
RIGHT, TIED = q.LATE[:, None] > q.ON_TIME, q.LATE[:, None] == q.ON_TIME

SHIFTED = q.LOGITS - q.LOGITS.max()
INSPECTIONS = q.CARS[:, 1] + q.CARS[:, 2]
COSTS = q.CARS[:, 2:] @ q.CAR_COSTS
BEST = np.argmin(np.where(INSPECTIONS <= q.CAPACITY, COSTS, np.inf))


def fraction(right):
    return right.sum(), right.size, right.mean()


CLAIMS = {
    "−b / w = {} / {} = {} days": lambda v: (-q.B, q.W, boundary(q.W, q.B)),
    "w is positive": lambda v: q.W > 0,
    "A has z = {}, so p = 1 / (1 + {}) = {}": lambda v: (Z[0], np.exp(-Z[0]), P[0]),
    "B has z = {}, so p = 1 / (1 + 1/{}) = {}": lambda v: (Z[1], np.exp(Z[1]), P[1]),
    "what happened are {} and {}": lambda v: HAPPENED,
    # These two are read from the exam's table, at the rounded probabilities.
    "mean loss is ({} + {}) / 2": lambda v: -np.log(HAPPENED.round(2)),
    "or about {}": lambda v: cross_entropy(P, q.GREW),
    "both seeds gets {}": lambda v: cross_entropy(P, np.ones(2)),
    "p − y, are {} and {}": lambda v: ERRORS,
    "slope is ({} × {} + {} × {}) / 2 = {}": lambda v: (*np.c_[ERRORS, q.DAYS].flat, SLOPE),
    "new w is {} − {} × {} = {}": lambda v: (q.W, q.RATE, SLOPE, NEW_W),
    "a slope of {} and a new w of {}": lambda v: (ERRORS @ q.DAYS, q.W - q.RATE * ERRORS @ q.DAYS),
    "{} weights and {} biases": lambda v: (q.FEATURES * len(q.FRUIT), len(q.FRUIT)),
    "are {}, {} and {}, with a total of {}": lambda v: (*np.exp(q.FRUIT), np.exp(q.FRUIT).sum()),
    "total gives {}, {} and {}": lambda v: softmax(q.FRUIT),
    "of pear, which is {}": lambda v: -np.log(softmax(q.FRUIT)[q.PEAR]),
    "label is ({}, {}, {})": lambda v: ONE_HOT,
    "p − y, are ({}, {}, {})": lambda v: softmax(q.FRUIT) - ONE_HOT,
    "become {}, {} and {}": lambda v: COLD,
    "apple has {}/{}, or {}": lambda v: (COLD[0], COLD.sum(), softmax(q.FRUIT, 0.5)[0]),
    "precision is {} / {} = {}": lambda v: (q.TP, REJECTED.sum(), PRECISION),
    "recall is {} / {} = {}": lambda v: (q.TP, CRACKED.sum(), RECALL),
    "accuracy is {} / {} = {}": lambda v: fraction(CRACKED == REJECTED),
    "and gets {} / {} = {}": lambda v: fraction(CRACKED == 0),
    "threshold is {} / ({} + {}) = {}": lambda v: (q.FALSE_ALARM, q.FALSE_ALARM, q.MISS, THRESHOLD),
    "yes, because p is above the threshold": lambda v: q.TILE_P > THRESHOLD,
    "{} for rejecting": lambda v: (1 - q.TILE_P) * q.FALSE_ALARM,
    "{} for selling": lambda v: q.TILE_P * q.MISS,
    "gets a threshold of {}": lambda v: cost_threshold(q.MISS, q.FALSE_ALARM),
    "fraction cracked is about {}": lambda v: pictures.FRACTION_CRACKED[-1],
    "Accept {} to {}": lambda v: pictures.FRACTION_CRACKED[-1] + np.array([-0.05, 0.05]),
    "Every dot is below the diagonal": lambda v: pictures.FRACTION_CRACKED < pictures.MEAN_P,
    "this model with a threshold of {}": lambda v: sigmoid(
        classroom.logit(THRESHOLD) + np.log(pictures.CLASS_WEIGHT)
    ),
    "only B keeps falling": lambda v: (
        np.diff(pictures.TRAINING_LOSS).max() < 0 < np.diff(pictures.VALIDATION_LOSS).max()
    ),
    "B is lower": lambda v: pictures.TRAINING_LOSS < pictures.VALIDATION_LOSS,
    "choose degree {}": lambda v: pictures.DEGREES[pictures.VALIDATION_LOSS.argmin()],
    "{} × {} = {} pairs": lambda v: (*RIGHT.shape, RIGHT.size),
    "above all {}. The second is above {}": lambda v: RIGHT.sum(axis=1),
    "ties with {}": lambda v: TIED[1].sum(),
    "{} right pairs and {} tie": lambda v: (RIGHT.sum(), TIED.sum()),
    "AUC is {} / {} = {}": lambda v: (RIGHT.sum() + TIED.sum() / 2, RIGHT.size, AUC),
    "no point gets {}": lambda v: RIGHT.mean(),
    "whole point gets {}": lambda v: (RIGHT | TIED).mean(),
    "the AUC stays the same": lambda v: auc(PARCEL_Y, PARCEL_P / 2) == AUC,
    "both exponentials overflow": lambda v: np.log(np.finfo(float).max) < q.LOGITS,
    "largest logit, to get {} and {}": lambda v: SHIFTED,
    "exponentials are {} and 1/{}": lambda v: np.exp(-SHIFTED),
    "so the probabilities are {} and {}": lambda v: softmax(q.LOGITS),
    "running totals are {}, {} and {}": lambda v: np.cumsum(q.DRINKS),
    'the word is "milk"': lambda v: np.sum(np.cumsum(q.DRINKS) <= q.U) == 1,
    "has {} mini-batches": lambda v: q.EXAMPLES / q.BATCH,
    "there are {} steps": lambda v: q.EXAMPLES / q.BATCH * q.EPOCHS,
    "false positives: {}, {} and {}": lambda v: INSPECTIONS,
    "first threshold is over the capacity": lambda v: INSPECTIONS[0] > q.CAPACITY,
    "its cost of {} is the lowest": lambda v: COSTS[0] if COSTS.argmin() == 0 else np.nan,
    "use the threshold {}": lambda v: q.CARS[BEST, 0],
    "costs {} + {} × {} = {}": lambda v: (
        q.CARS[BEST, 2],
        q.CAR_COSTS[1],
        q.CARS[BEST, 3],
        COSTS[BEST],
    ),
    "other allowed threshold costs {}": lambda v: COSTS[2],
}

# test_exam.py adds up the marks.
GIVEN = ["has 60 marks", "has 50 marks and takes 50 minutes", "(10 marks)"]
