"""Lesson 12."""

import numpy as np

from classroom import decisions
from classroom._inputs import Array
from classroom.checking import Exercise, Mistakes
from classroom.exercises._09_thresholds import PREDICTIONS
from classroom.exercises._shared import adapt, combine


def textbook_auc(y: Array, p: Array) -> float:
    positives = p[y == 1]
    negatives = p[y == 0]
    points = 0.0
    for positive in positives:
        points += np.sum(positive > negatives) + 0.5 * np.sum(positive == negatives)
    return points / (len(positives) * len(negatives))


def textbook_f1(y: Array, predicted: Array) -> float:
    true_positives = np.sum((y == 1) & (predicted == 1))
    if true_positives == 0:
        return 0.0
    precision = true_positives / np.sum(predicted == 1)
    recall = true_positives / np.sum(y == 1)
    return 2 * precision * recall / (precision + recall)


def pair_points(first: Array, second: Array, tie: float = 0.5) -> Array:
    """A row for each of `first` and a column for each of `second`: 1 where the first is higher."""
    return (first[:, None] > second) + tie * (first[:, None] == second)


def points(y: Array, p: Array, tie: float = 0.5) -> Array:
    return pair_points(p[y == 1], p[y == 0], tie)


# From a table `t` of points, with a row for each positive and a column for each negative.
WRONG_TOTALS: Mistakes = {
    "The comparison is reversed. A pair gets a point when the positive has the higher `p`.": (
        lambda t: 1 - t.mean()
    ),
    "It returns the total points. Divide by the number of pairs.": np.sum,
    "It divides by the wrong number. The number of pairs is the number of positives times the "
    "number of negatives.": [
        lambda t: t.sum() / t.shape[0],
        lambda t: t.sum() / sum(t.shape),
        lambda t: t.sum() / sum(t.shape) ** 2,
    ],
    "The denominator needs brackets around it: `a / b * c` multiplies by `c`.": (
        lambda t: t.sum() / t.shape[0] * t.shape[1]
    ),
    "Only one positive counts. Start the total before the loop, add to it with `+=`, and "
    "`return` after the loop.": [lambda t, row=row: t[row].sum() / t.size for row in (0, -1)],
    "It pairs each positive with only one negative. Compare it with every negative.": (
        lambda t: t.diagonal().mean()
    ),
}


F1_FORMULA = "F1 is `2 * precision * recall / (precision + recall)`."

# From the precision `p` and the recall `r`.
WRONG_MEANS: Mistakes = {
    f"That is the ordinary mean of precision and recall. {F1_FORMULA}": lambda p, r: (p + r) / 2,
    f"It is half of F1. {F1_FORMULA}": lambda p, r: p * r / (p + r),
    "The denominator needs brackets around it.": lambda p, r: 2 * p * r / p + r,
    f"The sum and the product are swapped. {F1_FORMULA}": lambda p, r: 2 * (p + r) / (p * r),
    f"It does not divide by the sum of precision and recall. {F1_FORMULA}": lambda p, r: 2 * p * r,
}

# From the true positives, false positives, false negatives and true negatives.
WRONG_COUNTS: Mistakes = {
    f"That is the accuracy. {F1_FORMULA}": lambda tp, fp, fn, tn: (tp + tn) / (tp + fp + fn + tn),
    "It counts every right answer as a true positive. `y == predicted` includes both being 0.": (
        lambda tp, fp, fn, tn: 2 * (tp + tn) / (2 * tp + fp + fn)
    ),
    "The true negatives change its answer, and they are not part of F1. Precision divides by the "
    "predicted positives, and recall by the actual positives.": (
        lambda tp, fp, fn, tn: tp / (tp + fp + fn + tn)
    ),
    "In the denominator, a mistake counts as much as a true positive. With counts, F1 is "
    "`2 * true_positives / (2 * true_positives + false_alarms + misses)`.": [
        lambda tp, fp, fn, tn, k=k: k * tp / (tp + fp + fn) for k in (1, 2)
    ],
}

EXERCISES = [
    Exercise(
        "auc",
        ["y", "p"],
        decisions.auc,
        cases=[
            ([0, 1, 0, 1, 0], [0.3, 0.9, 0.6, 0.4, 0.1]),
            ([1, 0, 0, 1, 0], [0.3, 0.3, 0.1, 0.8, 0.6]),  # a tie
            ([1, 1, 0, 1, 0, 1, 1], [0.35, 0.1, 0.7, 0.8, 0.25, 0.2, 0.15]),  # worse than guessing
            ([0, 1, 0, 1, 0, 0, 1, 0], [0.2, 0.7, 0.2, 0.2, 0.7, 0.2, 0.7, 0.05]),  # many ties
            ([0, 1, 0, 0, 1, 0], [0.05212, 0.05218, 0.01, 0.05215, 0.3, 0.6]),  # close together
        ],
        hints=(
            "`p[y == 1]` keeps the positives, and `p[y == 0]` the negatives. For one positive, "
            "`np.sum(positive > negatives)` counts the negatives below it.",
            "Loop over the positives. Add that count to a total, and also half of "
            "`np.sum(positive == negatives)`. After the loop, divide by the number of pairs: "
            "`len(positives) * len(negatives)`.",
        ),
        mistakes={
            "A tie gets no points. Give half a point where the two `p` are equal.": (
                lambda y, p: points(y, p, tie=0).mean()
            ),
            "A tie gets too many points. Use `>` for a whole point, and `==` for half a point.": [
                lambda y, p, tie=tie: points(y, p, tie).mean() for tie in (1, 1.5)
            ],
            "Every point is halved. Halve only the ties.": lambda y, p: points(y, p, 1).mean() / 2,
            **adapt(WRONG_TOTALS, lambda wrong, y, p: wrong(points(y, p))),
            "`p[y]` reads the labels as row numbers. Use `p[y == 1]` and `p[y == 0]`.": (
                lambda y, p: pair_points(p[y], p[1 - y]).mean()
            ),
            "It uses a threshold of 0.5. AUC has no threshold: compare the values of `p`.": (
                lambda y, p: np.mean((p > 0.5) == y)
            ),
        },
        solution=textbook_auc,
        is_mean=False,
    ),
    Exercise(
        "f1",
        ["y", "predicted"],
        decisions.f1,
        cases=PREDICTIONS,
        hints=(
            "Start with `precision, recall = classroom.precision_recall(y, predicted)`.",
            "Multiply the two, and double the result. Then divide by their sum, in brackets.",
        ),
        mistakes=combine(
            adapt(WRONG_MEANS, lambda wrong, *case: wrong(*decisions.precision_recall(*case))),
            adapt(WRONG_COUNTS, lambda wrong, *case: wrong(*decisions.counts(*case))),
        ),
        extremes=[([1, 0], [0, 1]), ([1, 0], [0, 0])],
        remark=(
            "If the model finds none of the positives, the formula with precision and recall has "
            "0 / 0 in it. F1 is defined as 0 there."
        ),
        solution=textbook_f1,
        is_mean=False,
    ),
]
