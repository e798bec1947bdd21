"""The figures in review 4. tests/helpers/claims.py says how to write a claim."""

import numpy as np

from classroom import auc, cross_entropy, sigmoid
from classroom.decisions import Counts
from classroom.overfitting import penalised_loss
from scripts.review import parts_3_and_4 as drawn
from scripts.review.parts_3_and_4 import MELON_X, MELON_Y, ROC, SHOPS

EMAIL_P, EMAIL_Y = np.array([0.9, 0.6, 0.7, 0.6, 0.4]), np.array([1, 1, 0, 0, 0])
MATRIX = Counts(true_negatives=232, false_alarms=8, misses=48, true_positives=12)
PRECISION, RECALL = MATRIX.precision_recall()
RIGHT = MATRIX.true_positives + MATRIX.true_negatives
WEIGHTS, FACTOR = np.array([3, -1]), 2 / (2 * 50)
# With all-zero rows and no bias, the cross-entropy is log 2, and the rest is the L2 term.
TERM = penalised_loss(np.zeros((50, 2)), np.arange(50) % 2, WEIGHTS, 0, 2) - np.log(2)
PRODUCTS = np.array([0.5, -0.5]) * [3, -1]
SCORE = PRODUCTS.sum() - 1
SHOP_P, SHOP_Y = np.hstack(list(SHOPS.values()))
NEAREST = MELON_Y[np.argsort(np.linalg.norm(MELON_X - drawn.NEW_MELON, axis=1))]


def gaps(p, y):
    """For each pair, the positive's p minus the negative's."""
    return np.subtract.outer(p[y == 1], p[y == 0]).ravel()


def found(model, false_positive_rate):
    return np.interp(false_positive_rate, *ROC[model])


def loss(score, label):
    return cross_entropy([sigmoid(score)], [label])


def in_both_shops(measure):
    north, south = (measure(p, y) for p, y in SHOPS.values())
    assert north == south
    return north


EMAILS = gaps(EMAIL_P, EMAIL_Y)

CLAIMS = {
    # Five emails
    "{} No. That is the accuracy at a threshold of 0.5": lambda v: np.mean(
        (EMAIL_P > 0.5) == EMAIL_Y
    ),
    "{} No. That gives the tied pair no points": lambda v: np.mean(EMAILS > 0),
    "{} Right. There are {} pairs": lambda v: (auc(EMAIL_Y, EMAIL_P), len(EMAILS)),
    "{} are right, {} is tied, and {} is wrong": lambda v: np.sum(
        [EMAILS > 0, EMAILS == 0, EMAILS < 0], axis=1
    ),
    "the AUC is {} / 6": lambda v: auc(EMAIL_Y, EMAIL_P) * 6,
    "{} No. That counts the tied pair as right": lambda v: np.mean(EMAILS >= 0),
    # Two curves
    "S has an AUC of {}, and model T has {}": lambda v: [
        np.trapezoid(y, x) for x, y in ROC.values()
    ],
    "0.1, S has a true positive rate of {}, and T has {}": lambda v: [found(m, 0.1) for m in "ST"],
    "At 0.4, S has {}, and T has {}": lambda v: [found(m, 0.4) for m in "ST"],
    "S finds {} of the faulty phones, and T finds {}": lambda v: [found(m, 0.1) for m in "ST"],
    "gets there at a false positive rate of {}": lambda v: ROC["T"][0][ROC["T"][1].index(1)],
    # A printed matrix
    "{} No. That reads the top left": lambda v: Counts(*reversed(MATRIX)).f1(),
    "{} No. That is the accuracy, {} / {}": lambda v: (RIGHT / MATRIX.people, RIGHT, MATRIX.people),
    "{} No. That is the ordinary mean": lambda v: (PRECISION + RECALL) / 2,
    "{} Right. The precision is 12 / {} = {}": lambda v: (
        MATRIX.f1(),
        MATRIX.predicted_yes,
        PRECISION,
    ),
    "the recall is 12 / {} = {}": lambda v: (MATRIX.really_yes, RECALL),
    "recall), which is {} / {}": lambda v: (2 * PRECISION * RECALL, PRECISION + RECALL),
    # What to try next
    "rows increase from {} to {}": lambda v: np.take(drawn.ROWS, [0, -1]),
    "training loss rises from {} to {}": lambda v: np.take(drawn.TRAINING_LOSS, [0, -1]),
    "validation loss falls from {} to {}": lambda v: np.take(drawn.VALIDATION_LOSS, [0, -1]),
    "the lowest training loss, but the highest validation loss": lambda v: (
        np.argmin(drawn.TRAINING_LOSS) == np.argmax(drawn.VALIDATION_LOSS) == 0
    ),
    # The cost of the weights
    "{} No. That adds the weights without": lambda v: 0.3 + FACTOR * WEIGHTS.sum(),
    "{} No. That adds the sizes": lambda v: 0.3 + FACTOR * np.abs(WEIGHTS).sum(),
    "{} Right. The squared weights add up to {}": lambda v: (0.3 + TERM, WEIGHTS @ WEIGHTS),
    "the factor is {}. So the term adds {}": lambda v: (FACTOR, TERM),
    "{} No. That includes the square of the bias": lambda v: 0.3 + TERM + FACTOR * 2**2,
    # Through a network
    "sigmoid(0) = {}, sigmoid(1) ≈ {}": lambda v: sigmoid([0, 1]),
    "−log(0.73) ≈ {}, −log(0.5) ≈ {} and −log(0.27) ≈ {}": lambda v: -np.log([0.73, 0.5, 0.27]),
    "{} No. That is −log(p)": lambda v: loss(SCORE, 1),
    "{} No. That comes from a score of {}": lambda v: (
        loss(SCORE - 2 * PRODUCTS[1], 0),
        SCORE - 2 * PRODUCTS[1],
    ),
    "{} No. That is p,": lambda v: sigmoid(SCORE),
    "{} Right. The last layer": lambda v: loss(SCORE, 0),
    "The score is {} + {} − 1 = {}, so p is {}": lambda v: (*PRODUCTS, SCORE, sigmoid(SCORE)),
    # Two shops
    "together, its AUC is {}": lambda v: auc(SHOP_Y, SHOP_P),
    "In North, p is {}, {}, {}, {} and {}": lambda v: SHOPS["North"][0],
    "In South, p is {}, {}, {}, {} and {}": lambda v: SHOPS["South"][0],
    "{} in both shops No": lambda v: auc(SHOP_Y, SHOP_P),
    "{} in both shops Right": lambda v: in_both_shops(lambda p, y: auc(y, p)),
    "Each shop has {} pairs, and {} are in the right order": lambda v: in_both_shops(
        lambda p, y: (len(gaps(p, y)), np.sum(gaps(p, y) > 0))
    ),
    "only the shop also has an AUC of {}": lambda v: auc(SHOP_Y, np.repeat([0, 1], 5)),
    "{} in North, and {} in South": lambda v: [y.mean() for _, y in SHOPS.values()],
    "They match the mean p in each shop": lambda v: [
        np.isclose(p.mean(), y.mean()) for p, y in SHOPS.values()
    ],
    # A new melon
    "ripe melons are at {} and {}; {} and {}; {} and {}; and {} and {}": lambda v: MELON_X[
        MELON_Y == 1
    ],
    "others are at {} and {}; {} and {}; {} and {}; and {} and {}": lambda v: MELON_X[MELON_Y == 0],
    "{} Right. Of the three nearest melons, {} is ripe": lambda v: (
        NEAREST[:3].mean(),
        NEAREST[:3].sum(),
    ),
    "{} No. That is the fraction of all {} melons": lambda v: (MELON_Y.mean(), len(MELON_Y)),
    "{} No. That is the fraction of the three nearest": lambda v: 1 - NEAREST[:3].mean(),
    "{} No. That asks only the nearest": lambda v: NEAREST[0],
}

GIVEN = [
    "about 25 minutes",
    "spam emails p = 0.9 and 0.6",
    "real emails p = 0.7, 0.6 and 0.4",
    "at most 0.1",
    "validation set is 0.94",
    "[[232, 8], [48, 12]]",
    "reached a validation loss of 0.35",
    "weights 3 and −1",
    "n = 50 training rows is 0.30",
    "The AUC is 0.98",
    "outputs are 0.5 and −0.5",
    "a bias of −1",
    "90% of the validation rows",
]
