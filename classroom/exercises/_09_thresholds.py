"""Lesson 09."""

import numpy as np

from classroom import decisions
from classroom._inputs import Array
from classroom.checking import Exercise, Mistakes
from classroom.exercises._shared import adapt
from classroom.learner import Function


def textbook_precision_recall(y: Array, predicted: Array) -> tuple[float, float]:
    true_positives = np.sum((y == 1) & (predicted == 1))
    predicted_yes = np.sum(predicted == 1)
    really_yes = np.sum(y == 1)
    precision = true_positives / predicted_yes if predicted_yes > 0 else np.nan
    recall = true_positives / really_yes if really_yes > 0 else np.nan
    return precision, recall


def both_results(precision: Function, y: Array, predicted: Array) -> tuple[float, float]:
    """Recall is precision with the false positives and the false negatives swapped."""
    tp, fp, fn, tn = np.array(decisions.counts(y, predicted), dtype=float)
    return precision(tp, fp, fn, tn), precision(tp, fn, fp, tn)


def rows(*counts: int) -> tuple[list[int], list[int]]:
    """y and predicted with these four counts, in shuffled order."""
    kinds = np.random.RandomState(3).permutation(np.repeat(range(4), counts))
    return [int(kind in (0, 2)) for kind in kinds], [int(kind < 2) for kind in kinds]


PREDICTIONS = [
    ([1, 0, 0, 1, 0, 1, 0], [1, 1, 0, 0, 1, 1, 1]),
    ([0, 1, 1, 0, 1, 1, 0, 0, 0, 1], [1, 0, 1, 0, 0, 0, 0, 0, 0, 1]),
    rows(5, 2, 4, 8),
]

# From the true positives, false positives, false negatives and true negatives.
WRONG_PRECISIONS: Mistakes = {
    "It divides by all the rows. Precision divides by the predicted positives, and recall by the "
    "actual positives.": lambda tp, fp, fn, tn: tp / (tp + fp + fn + tn),
    "It counts every right answer as a true positive. `y == predicted` includes both being 0.": [
        lambda tp, fp, fn, tn: (tp + tn) / (tp + fp),
        lambda tp, fp, fn, tn: (tp + tn) / (tp + tn + fp),
    ],
    "It uses the true negatives, which are part of neither precision nor recall.": [
        lambda tp, fp, fn, tn: tn / (tn + fp),
        lambda tp, fp, fn, tn: tn / (tn + fn),
        lambda tp, fp, fn, tn: tp / (tp + tn),
        lambda tp, fp, fn, tn: tp / (fp + tn),
    ],
    "The denominator needs the true positives too.": lambda tp, fp, fn, tn: tp / fp,
    "The denominator needs brackets around it.": lambda tp, fp, fn, tn: 1 + fp,
}

EXERCISES = [
    Exercise(
        "precision_recall",
        ["y", "predicted"],
        decisions.precision_recall,
        cases=PREDICTIONS,
        hints=(
            "In both, the numerator is the true positives: `np.sum((y == 1) & (predicted == 1))`.",
            "Precision divides by the number of predicted positives. Recall divides by the number "
            "of actual positives.",
        ),
        mistakes={
            **adapt(WRONG_PRECISIONS, both_results),
            "Precision divides by the actual positives, and should divide by the predicted ones.": (
                lambda *case: (decisions.precision_recall(*case)[1],) * 2
            ),
        },
        results=["precision", "recall"],
        extremes=[([1, 0], [0, 0]), ([0, 0], [1, 0])],
        remark=(
            "When nobody is predicted yes, or nobody is really a yes, one of the two is undefined. "
            "Some libraries report 0 there. This course returns `np.nan`, meaning undefined."
        ),
        solution=textbook_precision_recall,
        is_mean=False,
    ),
    Exercise(
        "cost_threshold",
        ["false_alarm", "miss"],
        decisions.cost_threshold,
        cases=[(2, 5), (7, 4), (0.3, 12.5)],
        hints=(
            "At the threshold the two expected costs are equal: "
            "`(1 - p) * false_alarm` is `p * miss`.",
            "Expand, and move the `p` terms to one side: `false_alarm = p * (false_alarm + miss)`.",
        ),
        mistakes={
            "That is a ratio of costs, which is odds. A probability divides by their total.": (
                lambda fa, m: fa / m
            ),
            "It has 1 in place of `false_alarm`, which belongs in the numerator and denominator.": [
                lambda fa, m: 1 / (1 + m),
                lambda fa, m: 1 / (fa + m),
                lambda fa, m: fa / (1 + m),
            ],
            "The denominator needs brackets around it.": lambda fa, m: fa / fa + m,
            "The denominator should add the two costs.": lambda fa, m: fa / (m - fa),
        },
    ),
]
