"""Lesson 09."""

import numpy as np

from classroom import decisions
from classroom._inputs import Array
from classroom.checking import Exercise
from classroom.learner import Function


def textbook_precision_recall(y: Array, predicted: Array) -> tuple[float, float]:
    true_positives = np.sum((y == 1) & (predicted == 1))
    predicted_yes = np.sum(predicted == 1)
    really_yes = np.sum(y == 1)
    precision = true_positives / predicted_yes if predicted_yes > 0 else np.nan
    recall = true_positives / really_yes if really_yes > 0 else np.nan
    return precision, recall


def from_counts(*formulas: Function) -> list[Function]:
    """Wrong answers, written in true positives, false alarms, misses and true negatives."""
    return [
        lambda y, predicted, f=f: f(*np.array(decisions.counts(y, predicted), dtype=float))
        for f in formulas
    ]


def rows(*counts: int) -> tuple[list[int], list[int]]:
    """y and predicted with these four counts, in no helpful order."""
    kinds = np.random.RandomState(3).permutation(np.repeat(range(4), counts))
    return [int(kind in (0, 2)) for kind in kinds], [int(kind < 2) for kind in kinds]


EXERCISES = [
    Exercise(
        "precision_recall",
        ["y", "predicted"],
        decisions.precision_recall,
        cases=[
            ([1, 0, 0, 1, 0, 1, 0], [1, 1, 0, 0, 1, 1, 1]),
            ([0, 1, 1, 0, 1, 1, 0, 0, 0, 1], [1, 0, 1, 0, 0, 0, 0, 0, 0, 1]),
            rows(5, 2, 4, 8),
        ],
        hints=(
            "Both have the true positives on top: `np.sum((y == 1) & (predicted == 1))`.",
            "Precision divides by the number predicted yes. Recall divides by the number who are "
            "really yes.",
        ),
        mistakes={
            "It divides by everyone. Precision is a share of those predicted yes, and recall of "
            "those who are really yes.": from_counts(
                lambda tp, fa, m, tn: (tp / (tp + fa + m + tn),) * 2,
                lambda tp, fa, m, tn: (tp / (tp + fa + m),) * 2,
            ),
            "The top counts everyone predicted yes, or really yes. It should count only the true "
            "positives.": from_counts(
                lambda tp, fa, m, tn: ((tp + fa) / tp, (tp + fa) / (tp + m)),
                lambda tp, fa, m, tn: ((tp + m) / (tp + fa), (tp + fa) / (tp + m)),
                lambda tp, fa, m, tn: ((tp + fa) / (tp + m), (tp + m) / (tp + fa)),
                lambda tp, fa, m, tn: tuple(np.array([tp + fa, tp + m]) / (tp + fa + m + tn)),
            ),
            "It counts every right answer as a true positive. `y == predicted` also holds where "
            "both are 0.": from_counts(
                lambda tp, fa, m, tn: ((tp + tn) / (tp + fa), (tp + tn) / (tp + m)),
                lambda tp, fa, m, tn: ((tp + tn) / (tp + tn + fa), (tp + tn) / (tp + tn + m)),
            ),
            "That is the accuracy, which counts the true negatives too.": from_counts(
                lambda tp, fa, m, tn: ((tp + tn) / (tp + fa + m + tn),) * 2
            ),
            "It counts the true negatives in place of the true positives.": from_counts(
                lambda tp, fa, m, tn: (tn / (tn + fa), tn / (tn + m)),
                lambda tp, fa, m, tn: (tn / (tn + m), tn / (tn + fa)),
                lambda tp, fa, m, tn: (tn / (tp + fa), tn / (tp + m)),
            ),
            "The true negatives are in a total where they do not belong.": from_counts(
                lambda tp, fa, m, tn: (tp / (tp + tn),) * 2,
                lambda tp, fa, m, tn: (tp / (fa + tn), tp / (m + tn)),
                lambda tp, fa, m, tn: (tp / (m + tn), tp / (fa + tn)),
            ),
            "The bottom of the fraction needs the true positives too.": from_counts(
                lambda tp, fa, m, tn: (tp / fa, tp / m)
            ),
            "The bottom of the fraction needs brackets round it.": from_counts(
                lambda tp, fa, m, tn: (1 + fa, 1 + m)
            ),
            "The true positives are counted twice in the bottom of the fraction.": from_counts(
                lambda tp, fa, m, tn: (tp / (2 * tp + fa), tp / (2 * tp + m))
            ),
            "It takes every mistake as both a false alarm and a miss.": from_counts(
                lambda tp, fa, m, tn: (tp / (tp + fa + m), tp / (tp + m)),
                lambda tp, fa, m, tn: (tp / (tp + fa), tp / (tp + fa + m)),
            ),
            "It counts those who are predicted yes or really yes. Use `&` for both at once.": (
                from_counts(
                    lambda tp, fa, m, tn: ((tp + fa + m) / (tp + fa), (tp + fa + m) / (tp + m))
                )
            ),
            "The true positives are never added up. Put `np.sum` round them.": (
                lambda y, predicted: (y * predicted / predicted.sum(), y * predicted / y.sum())
            ),
            "It returns counts. Divide the true positives by a total.": from_counts(
                lambda tp, fa, m, tn: (tp, tp),
                lambda tp, fa, m, tn: (tp + fa, tp + m),
                lambda tp, fa, m, tn: (fa, m),
            ),
            "Both results have the same total underneath. Each needs its own.": from_counts(
                lambda tp, fa, m, tn: (tp / (tp + fa),) * 2,
                lambda tp, fa, m, tn: (tp / (tp + m),) * 2,
            ),
            "It adds 1 to a total, which changes the answer. Test for 0 with `if`.": from_counts(
                lambda tp, fa, m, tn: (tp / (tp + fa + 1), tp / (tp + m + 1))
            ),
            "It counts the rows with `len`, which counts False as well as True. Use `np.sum`.": (
                from_counts(
                    lambda tp, fa, m, tn: tuple((tp + fa + m + tn) / np.array([tp + fa, tp + m]))
                )
            ),
        },
        results=["precision", "recall"],
        extremes=[([1, 0], [0, 0]), ([0, 0], [1, 0])],
        remark=(
            "When nobody is predicted yes, or nobody is really a yes, one of the two is undefined. "
            "Some libraries report 0 there. This course returns `np.nan`, which claims nothing."
        ),
        solution=textbook_precision_recall,
    ),
    Exercise(
        "cost_threshold",
        ["false_alarm", "miss"],
        decisions.cost_threshold,
        cases=[(2, 5), (7, 4), (0.3, 12.5)],
        hints=(
            "At the threshold the two expected costs are equal: "
            "`(1 - p) * false_alarm` is `p * miss`.",
            "Multiply out, and gather the `p` terms: `false_alarm = p * (false_alarm + miss)`.",
        ),
        mistakes={
            "The costs have changed places. A costly miss should make the threshold low.": (
                lambda fa, m: m / (fa + m)
            ),
            "`//` drops the decimals. Divide with `/`.": lambda fa, m: fa // (fa + m),
            "That is a ratio of costs, which is odds. A probability divides by their total.": [
                lambda fa, m: fa / m,
                lambda fa, m: m / fa,
                lambda fa, m: min(fa / m, 1),
                lambda fa, m: 1 - fa / m,
            ],
            "It takes a false alarm to cost 1. Use `false_alarm`, above and below the line.": [
                lambda fa, m: 1 / (1 + m),
                lambda fa, m: 1 / (fa + m),
                lambda fa, m: fa / (1 + m),
                lambda fa, m: 1 / m,
            ],
            "It has the bank's costs built in. Use the ones that are passed in.": [
                lambda fa, m: fa / (fa + 9),
                lambda fa, m: fa / 10,
                lambda fa, m: 0.1,
            ],
            "The bottom of the fraction needs brackets round it.": lambda fa, m: fa / fa + m,
            "The bottom of the fraction should add the two costs.": [
                lambda fa, m: fa / (m - fa),
                lambda fa, m: fa / (fa - m),
                lambda fa, m: fa / (fa * m),
            ],
            "It takes a miss to be the dearer mistake. A false alarm can cost more.": (
                lambda fa, m: min(fa, m) / (fa + m)
            ),
            "That is the expected cost where the lines cross. Return the `p` at which they do.": (
                lambda fa, m: fa * m / (fa + m)
            ),
        },
    ),
]
