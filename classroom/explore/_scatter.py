"""Two classes of dots in two features, drawn so that real data hides neither."""

import textwrap
from collections.abc import Sequence

import numpy as np
from matplotlib.axes import Axes
from matplotlib.lines import Line2D

from classroom import markup
from classroom._inputs import Array
from classroom.explore import look
from classroom.live.layers import Written

MOST_DOTS, FEWEST_OF_A_CLASS = 1000, 250
MOST_LEVELS = 30  # A feature with no more values than this is a rating or a count.


def scatter(axes: Axes, X: Array, y: Array, features: Sequence[str], classes: Sequence[str]) -> str:
    """Draw the dots and label the axes. Returns sentences about what was left out or moved."""
    low, high = np.transpose([_bulk(values, y) for values in X.T])
    is_inside = ((low <= X) & (high >= X)).all(axis=1)
    rows = _sample(X, y, np.flatnonzero(is_inside))
    offsets, gaps = _spread_out(X[rows], y[rows])
    margins = np.where(high > low, (high - low) / 16, np.maximum(np.abs(low) / 16, 1))
    margins = np.maximum(margins, gaps / 2)
    axes.set(xlim=(low[0] - margins[0], high[0] + margins[0]))
    axes.set(ylim=(low[1] - margins[1], high[1] + margins[1]))
    _label(axes, features)

    points, labels = X[rows] + offsets, y[rows]
    size = float(np.clip(90 / np.sqrt(len(rows)), 4, 10))
    # The classes take turns, so that neither covers the other where the dots are dense.
    for turn in range(8 if len(rows) > 100 else 1):
        some = slice(turn, None, 8 if len(rows) > 100 else 1)
        names = ["", ""] if turn else classes
        look.dots(axes, points[some, 0], points[some, 1], labels[some], names, size)

    notes = []
    if outside := np.count_nonzero(~is_inside):
        notes.append(f" Rows outside the picture: {outside:,}.")
    if len(rows) < is_inside.sum():
        drawn = [f"{np.sum(labels == k):,} of {np.sum(y == k):,} with y = {k}" for k in (1, 0)]
        notes.append(f" The dots are a sample: {drawn[0]}, and {drawn[1]}.")
    notes += [" The numbers use every row."] * bool(notes)
    return "".join(notes + [" Dots at the same point are spread around it."] * bool(gaps.any()))


def _bulk(values: Array, y: Array) -> tuple[float, float]:
    """The whole range, unless a few outliers would leave little room for the other values."""
    fences = []
    for group in (values[y == 1], values[y == 0]):
        first, third = np.percentile(group, [25, 75])
        if first == third:
            first, third = np.percentile(np.unique(group), [25, 75], method="nearest")
        reach = 1.5 * (third - first)
        near = group[(group >= first - reach) & (group <= third + reach)]
        fences += [near.min(), near.max()]
    is_squeezed = np.ptp(values) > 2 * np.ptp(fences) > 0
    return (min(fences), max(fences)) if is_squeezed else (values.min(), values.max())


def _sample(X: Array, y: Array, rows: Array) -> Array:
    """The rows to draw, in a random order, with enough of each class."""
    random, chosen = np.random.RandomState(0), []
    for label in (0, 1):
        own = random.permutation(rows[y[rows] == label])
        count = max(FEWEST_OF_A_CLASS, round(MOST_DOTS * len(own) / len(rows)))
        # Where there are few different points, each one that has this class gets a dot.
        candidates = own[:50_000]
        _, firsts = np.unique(X[candidates] @ [1, 1j], return_index=True)
        chosen.append(
            np.union1d(own[:count], candidates[firsts] if len(firsts) <= count else own[:0])
        )
    return random.permutation(np.concatenate(chosen))


def _spread_out(X: Array, y: Array) -> tuple[Array, Array]:
    """How far to move each dot so that both classes show, and each feature's gap between levels."""
    gaps = np.zeros(2)
    if len(np.unique(X, axis=0)) < len(X):
        for feature, levels in enumerate(map(np.unique, X.T)):
            if 1 < len(levels) <= MOST_LEVELS:
                gaps[feature] = np.median(np.diff(levels))
    offsets = np.random.RandomState(0).uniform(-0.3, 0.3, X.shape)
    side = gaps.astype(bool).argmax()  # Along this feature, each class takes one side of a point.
    offsets[:, side] = (0.22 + offsets[:, side] / 2.5) * np.where(y == 1, -1, 1)
    return offsets * gaps, gaps


def _label(axes: Axes, features: Sequence[str]) -> None:
    for axis, name, width in [(axes.xaxis, features[0], 44), (axes.yaxis, features[1], 32)]:
        axis.set_label_text(textwrap.fill(name, width, max_lines=2, placeholder="…"))
        axis.set_major_formatter(lambda value, position: markup.exact(float(f"{value:.13g}")))
    axes.locator_params(nbins=6, steps=[1, 2, 5, 10])
    longest = max(len(label.get_text()) for label in axes.get_xticklabels())
    axes.locator_params("x", nbins=int(np.clip(30 // longest, 2, 6)))


class Dots(Line2D, Written):
    """Moving dots like those of `look.dots`, as four SVG paths instead of an element for each."""

    # A line of length 0 with round ends is a circle.
    SHAPES = [
        ("h0", "round", look.GREEN, 1),
        ("m-2.4-2.4 4.8 4.8m0-4.8-4.8 4.8", "square", look.RED, 0),
    ]

    def __init__(self, axes: Axes, names: Sequence[str], size: float = 1) -> None:
        super().__init__([], [], animated=True, zorder=3, in_layout=False)
        self._size, self._labels = size, np.empty(0)
        look.dots(axes, self._labels, self._labels, self._labels, names)
        for only_for_the_legend in axes.lines:
            only_for_the_legend.set_in_layout(False)
        axes.add_line(self)

    def place(self, X: Array, y: Array) -> None:
        self.set_data(X.T)
        self._labels = y

    def svg(self) -> str:
        pixels, paths = (self.pixels(self.get_xydata()) / self._size).round(1), ""
        for shape, ends, colour, label in self.SHAPES:
            outline = "".join(f"M{a} {b}{shape}" for a, b in pixels[self._labels == label].tolist())
            for stroke, width in [(look.INK, 8.5 if label else 3.4), (colour, 7 if label else 2.2)]:
                # In a saved picture, matplotlib's stylesheet would override a linecap attribute.
                style = f"stroke:{stroke};stroke-width:{width};stroke-linecap:{ends}"
                paths += f'<path style="{style}" d="{outline}"/>'
        return f'<g fill="none" transform="scale({self._size})">{paths}</g>'
