"""Check whether probabilities are calibrated, and repair them if they are not."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from classroom._inputs import (
    Array,
    LabelColumn,
    Number,
    Positive,
    Probabilities,
    ProbabilityColumn,
    TwoClasses,
    checked,
)
from classroom.fitting import fit
from classroom.model import logit, sigmoid

BINS = 10
EDGES = np.linspace(0, 1, BINS + 1)[1:-1]


class Bins(NamedTuple):
    """For each bin: its rows, those that are yes, and their mean p (NaN if it is empty)."""

    people: Array
    yes: Array
    mean_p: Array

    @property
    def share_yes(self) -> Array:
        return _per_person(self.yes, self.people)

    def interval(self) -> Array:
        """The low and high ends of a 95% interval for each `share_yes`, by Wilson's formula."""
        z = 1.96
        half_width = z * np.sqrt(self.yes * (1 - self.share_yes) + z**2 / 4)
        return (self.yes + z**2 / 2 + np.outer([-1, 1], half_width)) / (self.people + z**2)


@checked
def reliability(y: LabelColumn, p: ProbabilityColumn) -> Bins:
    """Sort the rows into ten bins by p: up to 0.1, above that and up to 0.2, and so on."""
    return in_bins(y, p, EDGES)


def in_bins(y: Array, p: Array, edges: Array) -> Bins:
    """The rows in each bin, where `edges` are those between the bins."""
    numbers = np.searchsorted(edges, p)
    people, yes, total_p = (np.bincount(numbers, each, len(edges) + 1) for each in (None, y, p))
    return Bins(people, yes.astype(int), _per_person(total_p, people))


@checked
def reweighted(p: Probabilities, weight: Positive) -> Array | float:
    """The probability once its odds are multiplied by `weight`."""
    return weight * p / (weight * p + (1 - p))


@checked
def repaired(p: Probabilities, shift: Number, temperature: Positive) -> Array:
    """The probability once its logit is divided by `temperature`, and `shift` is added."""
    if shift == 0 and temperature == 1:  # Going through the logit would change the last digit.
        return np.array(p)[()]
    return sigmoid(logit(p) / temperature + shift)


@checked
def fit_repair(p: ProbabilityColumn, y: TwoClasses) -> tuple[float, float]:
    """The shift and temperature that give these rows the lowest cross-entropy."""
    if (impossible := p == 1 - y).any():
        raise ValueError(
            f"No repair is best: p is exactly 0 or 1, and wrong, in {impossible.sum():,} of the "
            "rows. No shift or temperature moves such a p, so the loss stays infinite. "
            "First use np.clip(p, 0.01, 0.99), on these rows and on every later p."
        )
    uncertain = p != y  # The other rows have a loss of 0 under every repair.
    z, y = logit(p)[uncertain, None], y[uncertain]
    if len(y) == 0 or y.min() == y.max():
        raise ValueError(
            "No repair is best: the rows where p is not exactly 0 or 1 do not hold both classes. "
            "Give probabilities, not answers, and more rows."
        )
    if np.ptp(z) == 0:  # Every temperature does equally well.
        return float(logit(y.mean()) - z[0, 0]), 1.0
    if z[y == 1].min() >= z[y == 0].max():
        raise ValueError(
            "No repair is best: p separates the classes, so a more confident p is always better. "
            "Use more rows, and none that the model was trained on."
        )
    if z[y == 1].mean() <= z[y == 0].mean() + 1e-6 * z.std():
        raise ValueError(
            "No repair is best: a higher p does not make a yes more likely. "
            "Check that p is the probability of y = 1."
        )
    (w,), b = fit(z, y)
    return b, float(1 / w)


def _per_person(total: Array, people: Array) -> Array:
    return total / np.where(people > 0, people, np.nan)
