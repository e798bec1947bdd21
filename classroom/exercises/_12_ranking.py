"""Lesson 12."""

import numpy as np

from classroom import decisions
from classroom._inputs import Array
from classroom.checking import Exercise, Mistakes
from classroom.exercises._09_thresholds import PREDICTIONS
from classroom.exercises._shared import adapt, combine
from classroom.learner import Function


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


def with_any_tie_rule(mistakes: Mistakes) -> Mistakes:
    """Mistakes in using the table of points, as whole answers, whatever a tie is worth."""

    def with_rule(tie: float) -> Mistakes:
        return adapt(mistakes, lambda wrong, y, p: wrong(pair_points(p[y == 1], p[y == 0], tie)))

    return combine(*map(with_rule, (0.5, 0, 1)))


def from_pairs(wrong: Function, y: Array, p: Array) -> float:
    wins = pair_points(p[y == 1], p[y == 0], tie=0)
    ties = pair_points(p[y == 1], p[y == 0], tie=1) - wins
    return wrong(wins.sum(), ties.sum(), wins.size)


# From the pairs in the right order, the tied pairs, and all the pairs.
WRONG_TIES: Mistakes = {
    "A tie gets no points. Give half a point where the two `p` are equal.": [
        lambda wins, ties, pairs: wins / pairs,
        lambda wins, ties, pairs: wins / (pairs - ties),
    ],
    "A tie gets too many points. Use `>` for a whole point, and `==` for half a point.": [
        lambda wins, ties, pairs: (wins + ties) / pairs,
        lambda wins, ties, pairs: (wins + 1.5 * ties) / pairs,
    ],
    "Every point is halved. Halve only the ties.": (
        lambda wins, ties, pairs: (wins + ties) / 2 / pairs
    ),
    "Only the ties are divided by the number of pairs. Put brackets around the total.": (
        lambda wins, ties, pairs: wins + ties / 2 / pairs
    ),
}

# From a table `t` of points, with a row for each positive and a column for each negative.
WRONG_TOTALS: Mistakes = {
    "The comparison is reversed. A pair gets a point when the positive has the higher `p`.": (
        lambda t: 1 - t.mean()
    ),
    "It never goes below 0.5. A model that puts the negatives first has an AUC below 0.5.": (
        lambda t: max(t.mean(), 1 - t.mean())
    ),
    "It returns the total points. Divide by the number of pairs.": np.sum,
    "It divides by the wrong number. The number of pairs is the number of positives times the "
    "number of negatives.": [
        lambda t: t.sum() / t.shape[0],
        lambda t: t.sum() / t.shape[1],
        lambda t: t.sum() / t.shape[0] ** 2,
        lambda t: t.sum() / sum(t.shape),
        lambda t: t.sum() / sum(t.shape) ** 2,
        lambda t: t.sum() / (sum(t.shape) * (sum(t.shape) - 1) / 2),
    ],
    "The denominator needs brackets around it: `a / b * c` multiplies by `c`.": [
        lambda t: t.sum() / t.shape[0] * t.shape[1],
        lambda t: t.sum() / t.shape[1] * t.shape[0],
    ],
    "Only the first positive counts. Is the `return` inside the loop?": [
        lambda t: t[0].sum() / t.size,
        lambda t: t[0].mean(),
    ],
    "Only the last positive counts. Start the total before the loop, and add to it with `+=`.": [
        lambda t: t[-1].sum() / t.size,
        lambda t: t[-1].mean(),
    ],
    "It divides inside the loop. Add up all the points, and then divide once.": (
        lambda t: (1 / t.size) ** np.arange(len(t), 0, -1) @ t.sum(axis=1)
    ),
    "It pairs each positive with only one negative. Compare it with every negative.": [
        lambda t: t.diagonal().mean(),
        lambda t: t.trace() / t.size,
    ],
}


def from_precision_recall(wrong: Function, y: Array, predicted: Array) -> float:
    return wrong(*np.array(decisions.precision_recall(y, predicted)))


def from_counts(wrong: Function, y: Array, predicted: Array) -> float:
    return wrong(*np.array(decisions.counts(y, predicted), dtype=float))


F1_FORMULA = "F1 is `2 * precision * recall / (precision + recall)`."

# From the precision `p` and the recall `r`.
WRONG_MEANS: Mistakes = {
    f"That is the ordinary mean of precision and recall. {F1_FORMULA}": lambda p, r: (p + r) / 2,
    f"It is half of F1. {F1_FORMULA}": lambda p, r: p * r / (p + r),
    "The denominator needs brackets around it.": [
        lambda p, r: 2 * p * r / p + r,
        lambda p, r: 2 * p * r / r + p,
    ],
    f"The sum and the product are swapped. {F1_FORMULA}": lambda p, r: 2 * (p + r) / (p * r),
    f"It does not divide by the sum of precision and recall. {F1_FORMULA}": [
        lambda p, r: p * r,
        lambda p, r: 2 * p * r,
        lambda p, r: np.sqrt(p * r),
    ],
    "That is the precision. F1 needs the recall too, which divides by the actual positives.": (
        lambda p, r: p
    ),
    "That is the recall. F1 needs the precision too, which divides by the predicted positives.": (
        lambda p, r: r
    ),
}

# From the true positives, false positives, false negatives and true negatives.
WRONG_COUNTS: Mistakes = {
    f"That is the accuracy. {F1_FORMULA}": lambda tp, fp, fn, tn: (tp + tn) / (tp + fp + fn + tn),
    "It counts every right answer as a true positive. `y == predicted` includes both being 0.": [
        lambda tp, fp, fn, tn: 2 * (tp + tn) / (2 * tp + fp + fn),
        lambda tp, fp, fn, tn: 2 * (tp + tn) / (2 * (tp + tn) + fp + fn),
    ],
    "That is the F1 of the negatives. A true positive has `y` = 1 and `predicted` = 1.": (
        lambda tp, fp, fn, tn: 2 * tn / (2 * tn + fp + fn)
    ),
    "The true negatives change its answer, and they are not part of F1. Precision divides by the "
    "predicted positives, and recall by the actual positives.": [
        lambda tp, fp, fn, tn: tp / (tp + fp + fn + tn),
        lambda tp, fp, fn, tn: 2 * tp / (2 * tp + fp + tn),
        lambda tp, fp, fn, tn: 2 * tp / (2 * tp + fn + tn),
        lambda tp, fp, fn, tn: 2 * tp / (2 * tp + 2 * fp + fn + tn),
        lambda tp, fp, fn, tn: 2 * tp / (2 * tp + fp + 2 * fn + tn),
    ],
    "The denominator has too few true positives. With counts, F1 is "
    "`2 * true_positives / (2 * true_positives + false_alarms + misses)`.": [
        lambda tp, fp, fn, tn: 2 * tp / (tp + fp + fn),
        lambda tp, fp, fn, tn: 2 * tp / (fp + fn),
    ],
    "It counts the mistakes twice as much as it should. With counts, F1 is "
    "`2 * true_positives / (2 * true_positives + false_alarms + misses)`.": (
        lambda tp, fp, fn, tn: tp / (tp + fp + fn)
    ),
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
            ([0, 1, 0, 0, 1, 0], [0.05212, 0.05218, 0.01, 0.05215, 0.3, 0.4]),  # close together
        ],
        hints=(
            "`p[y == 1]` keeps the positives, and `p[y == 0]` the negatives. For one positive, "
            "`np.sum(positive > negatives)` counts the negatives below it.",
            "Loop over the positives. Add that count to a total, and also half of "
            "`np.sum(positive == negatives)`. After the loop, divide by the number of pairs: "
            "`len(positives) * len(negatives)`.",
        ),
        mistakes={
            **adapt(WRONG_TIES, from_pairs),
            **with_any_tie_rule(WRONG_TOTALS),
            "It compares each positive with every row. Compare it only with the negatives.": [
                lambda y, p: pair_points(p[y == 1], p).mean(),
                lambda y, p: pair_points(p[y == 1], p).sum() / (y.sum() * (1 - y).sum()),
            ],
            "`p[y]` reads the labels as row numbers. Use `p[y == 1]` and `p[y == 0]`.": [
                lambda y, p: pair_points(p[y], p[1 - y]).mean(),
                lambda y, p: pair_points(p[y], p[~y]).mean(),
            ],
            "It uses a threshold of 0.5. AUC has no threshold: compare the values of `p`.": [
                lambda y, p: decisions.auc(y, 1.0 * (p > 0.5)),
                lambda y, p: np.mean((p > 0.5) == y),
            ],
            "It treats different values of `p` as a tie. Compare them exactly, with no rounding.": [
                lambda y, p, digits=digits: decisions.auc(y, p.round(digits))
                for digits in (1, 2, 3, 4)
            ],
            "It counts a repeated value of `p` only once. Every row must count.": (
                lambda y, p: pair_points(np.unique(p[y == 1]), np.unique(p[y == 0])).mean()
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
            adapt(WRONG_MEANS, from_precision_recall), adapt(WRONG_COUNTS, from_counts)
        ),
        extremes=[([1, 0], [0, 1]), ([1, 0], [0, 0])],
        remark=(
            "if the model finds none of the positives, the formula with precision and recall has "
            "0 / 0 in it. F1 is defined as 0 there."
        ),
        solution=textbook_f1,
        is_mean=False,
    ),
]
