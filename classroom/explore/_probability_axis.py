"""An axis for probabilities, cut into bins that suit the data, for lessons 09, 10 and 12."""

from typing import Any

import numpy as np
from matplotlib.axis import Axis

from classroom import markup
from classroom._inputs import Array
from classroom.calibration import BINS
from classroom.live.controls import Slider


class ProbabilityAxis:
    """Every bin takes the same length of the axis, which runs from 0 to `end`.

    The bins are equally wide too, unless a rare class would put nearly every row in one of them.
    `others` are further probabilities for the same rows, which the axis should also suit.
    """

    def __init__(self, p: Array, y: Array, *others: Array) -> None:
        self._has_zero = p.min() == 0
        highest = max(p.max(), 2 * y.mean())
        ends = [float(f"{digit}e{power}") for power in range(-5, 0) for digit in (1, 2, 5)]
        self.end = next((end for end in ends if 0 < highest <= end), 1.0)
        self.edges, self.is_even = np.linspace(0, self.end, BINS + 1).round(10), True
        is_rare = y == (y.mean() < 0.5)
        fullest = max(np.histogram(q, BINS, (0, self.end))[0].max() for q in (p, *others)) / len(p)
        if is_rare.any() and fullest > (0.6 if is_rare.mean() < 0.05 else 0.97):
            # The edges are quantiles of the rows, with equal weight for the two classes.
            levels = np.linspace(0, 1, 201)
            pooled = [
                np.quantile(q[rows], levels) for q in (p, *others) for rows in (is_rare, ~is_rare)
            ]
            inner = _rounded(np.quantile(pooled, np.arange(1, BINS) / BINS))
            edges = np.unique([0, *inner[(inner > 1e-12) & (inner < self.end)], self.end])
            if len(edges) > 3:
                self.edges, self.is_even = edges, False
        self._positions = np.linspace(0, self.end, len(self.edges))

    def position(self, p: Any) -> Array:
        """Where probabilities are drawn."""
        inside = np.interp(p, self.edges, self._positions)
        return np.where((np.asarray(p) < 0) | (np.asarray(p) > self.end), p, inside)

    def probability(self, position: float) -> float:
        """The probability that is drawn at a position."""
        return float(np.interp(position, self._positions, self.edges, left=position))

    def notches(self, count: int) -> Array:
        """About this many round probabilities, evenly spaced along the axis."""
        exact = np.interp(np.linspace(0, self.end, count + 1), self._positions, self.edges)
        return exact.round(10) if self.is_even else np.unique(_rounded(exact))

    def threshold_slider(self, count: int) -> Slider:
        """A slider with about this many notches, which starts at the middle of the axis."""
        notches = self.notches(count).tolist()
        if self._has_zero:  # Only a threshold below 0 acts on these rows.
            notches.insert(0, -notches[1])
        decimals = 2 if self.end == 1 and self.is_even else 0
        limits = (-1 if self._has_zero else 0, 1)
        return Slider("threshold", self.notches(2)[1], notches, decimals, limits=limits)

    def label(self, axis: Axis, most_ticks: int) -> None:
        """Put ticks at the edges of the bins."""
        every = -(-(len(self.edges) - 1) // (most_ticks - 1))
        ticks = slice(None, None, -every)
        axis.set_ticks(self._positions[ticks], [*map(markup.exact, self.edges[ticks])])


def _rounded(p: Array) -> Array:
    """To two significant digits of the distance from 0, or from 1 where that is nearer."""
    distance = np.array([float(f"{x:.2g}") for x in np.minimum(p, 1 - p)])
    return np.where(p <= 0.5, distance, (1 - distance).round(14))
