"""From probabilities to decisions: count the mistakes, find their cost, and choose a threshold.

Each metric takes the truth first.
"""

from __future__ import annotations

from typing import Any, NamedTuple

import numpy as np

from classroom._inputs import (
    Array,
    LabelColumn,
    NotNegative,
    ProbabilityColumn,
    RowCount,
    ScoreColumn,
    checked,
)


class Counts(NamedTuple):
    """The four things that can happen. Each is a number, or an array with one per threshold."""

    true_positives: Any
    false_alarms: Any
    misses: Any
    true_negatives: Any

    @property
    def predicted_yes(self) -> Any:
        return self.true_positives + self.false_alarms

    @property
    def really_yes(self) -> Any:
        return self.true_positives + self.misses

    @property
    def people(self) -> Any:
        return sum(self)

    def precision_recall(self) -> tuple[float, float]:
        """At one threshold. A fraction of 0 rows is undefined, and so is NaN."""
        precision = self.true_positives / self.predicted_yes if self.predicted_yes else np.nan
        recall = self.true_positives / self.really_yes if self.really_yes else np.nan
        return float(precision), float(recall)

    def f1(self) -> float:
        """At one threshold. It is NaN if there are no positives, predicted or real."""
        positives = self.predicted_yes + self.really_yes
        return float(2 * self.true_positives / positives) if positives else np.nan

    def cost_per_1000(self, false_alarm: float, miss: float) -> Any:
        return 1000 * (false_alarm * self.false_alarms + miss * self.misses) / self.people


@checked
def counts(y: LabelColumn, predicted: LabelColumn) -> Counts:
    """True positives, false positives (false alarms), false negatives (misses), true negatives."""
    yes, flagged = y == 1, predicted == 1
    kinds = [yes & flagged, ~yes & flagged, yes & ~flagged, ~yes & ~flagged]
    return Counts(*(int(np.count_nonzero(kind)) for kind in kinds))


def precision_recall(y: Array, predicted: Array) -> tuple[float, float]:
    """The fraction of predicted positives that are right, and of real positives that are found.

    Precision is NaN if there are no predicted positives, and recall if there are no real ones.
    """
    return counts(y, predicted).precision_recall()


def f1(y: Array, predicted: Array) -> float:
    """The harmonic mean of precision and recall, which is high only if both are."""
    return counts(y, predicted).f1()


@checked
def cost_per_1000(y: Array, predicted: Array, false_alarm: NotNegative, miss: NotNegative) -> float:
    """What the mistakes cost for every 1,000 rows. Right answers cost nothing."""
    return counts(y, predicted).cost_per_1000(false_alarm, miss)


class Sweep:
    """Each class's probabilities, sorted once. The counts at a threshold are then a look-up."""

    def __init__(self, y: Array, p: Array) -> None:
        self.yes, self.no = np.sort(p[y == 1]), np.sort(p[y == 0])

    def at(self, threshold: Any) -> Counts:
        """The counts at one threshold, or at each of many. A tie is "no"."""
        misses = np.searchsorted(self.yes, threshold, side="right")
        true_negatives = np.searchsorted(self.no, threshold, side="right")
        return Counts(len(self.yes) - misses, len(self.no) - true_negatives, misses, true_negatives)

    def auc(self) -> float:
        """The fraction of (positive, negative) pairs that are in the right order."""
        pairs = len(self.yes) * len(self.no)
        # Both totals count each negative that is below a positive, and only one counts each tie.
        below, up_to = (np.searchsorted(self.no, self.yes, side) for side in ("left", "right"))
        points = (below.sum(dtype=float) + up_to.sum(dtype=float)) / 2
        return float(points / pairs) if pairs else np.nan


@checked
def auc(y: LabelColumn, p: ScoreColumn) -> float:
    """The chance that a random positive has a higher p than a random negative. A tie counts half.

    Only the order of p matters, so it may hold scores. With one class only, the answer is NaN.
    """
    return Sweep(y, p).auc()


@checked
def cost_threshold(false_alarm: NotNegative, miss: NotNegative) -> float:
    """The probability above which acting is expected to cost less than not acting."""
    return false_alarm / (false_alarm + miss)


@checked
def choose_threshold(
    p: ProbabilityColumn,
    y: LabelColumn,
    false_alarm: NotNegative,
    miss: NotNegative,
    capacity: RowCount = np.inf,
) -> float:
    """The cheapest threshold on these rows that has at most `capacity` of them above it.

    Of equally cheap ones it takes the highest. It is -1 if it must act on a p of exactly 0.
    """
    thresholds = thresholds_to_try(p)
    counts = Sweep(y, p).at(thresholds)
    costs = counts.cost_per_1000(false_alarm, miss)
    costs[counts.predicted_yes > capacity] = np.inf
    return float(thresholds[costs <= costs.min() * (1 + 1e-12)].max())


def thresholds_to_try(p: Array) -> Array:
    """One threshold for each different set of decisions, lowest first."""
    # Unlike the highest p, 1 still means "nobody" when new rows arrive.
    return np.append(np.unique(np.append(0 if p.min() > 0 else -1, p))[:-1], 1)
