"""The look that all the widgets share: colours, figures, dots and controls."""

import functools
from collections.abc import Callable, Sequence
from typing import Any

import matplotlib.style
import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from matplotlib.transforms import offset_copy

from classroom._inputs import Array
from classroom.exercises import yours as yours
from classroom.live import Live
from classroom.live.controls import Slider as Slider
from classroom.live.controls import menu as menu
from classroom.live.controls import slider as slider
from classroom.live.layers import Labels, Polygons
from classroom.live.lifetime import Given

# From Okabe and Ito's palette for colour-blind readers. Colour is never the only clue.
GREEN, RED, BLUE, ORANGE, PURPLE = "#009e73", "#d55e00", "#0072b2", "#e69f00", "#cc79a7"
INK, GREY, PALE = "#1f2328", "#6e7781", "#d8dde2"

WIDTH = 580  # With the controls beside it, this fits a laptop. Larger screens scale it up.

STYLE: dict[str, Any] = {
    "font.size": 13,
    "text.color": INK,
    "text.parse_math": False,  # "$5 to $10" is not a formula
    "axes.facecolor": "none",
    "axes.edgecolor": GREY,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.titlesize": 13,
    "axes.formatter.useoffset": False,
    "xtick.labelsize": 12,
    "ytick.labelsize": 12,
    "lines.linewidth": 2.5,
    "legend.fontsize": 12,
    "legend.frameon": False,
    "legend.handletextpad": 0.4,
    "legend.columnspacing": 1.2,
    "legend.borderaxespad": 0.2,
}

TEMPERATURES = [step / 20 for step in range(1, 20)] + [step / 10 for step in range(10, 51)]


def builder[**Arguments](build: Callable[Arguments, Live]) -> Callable[Arguments, Live]:
    """Build in the course's style, and leave the reader's matplotlib settings as they were."""

    @functools.wraps(build)
    def styled(*args: Arguments.args, **kwargs: Arguments.kwargs) -> Live:
        with matplotlib.style.context(["default", STYLE]):
            widget = build(*args, **kwargs)
        widget.given = Given([*args, *kwargs.values()])
        return widget

    return styled


def new_figure(height: int = 300, width: int = WIDTH) -> Figure:
    """An empty figure, measured in screen pixels."""
    figure = Figure((width / 72, height / 72), dpi=72, facecolor="none", layout="constrained")
    figure.get_layout_engine().set(w_pad=0.1, h_pad=0.07)  # type: ignore[union-attr,call-arg]
    return figure


def moving_line(axes: Axes, **style: Any) -> Line2D:
    """An empty line, or set of markers, for `update` to fill with `set_data`."""
    return axes.plot([], [], animated=True, **style)[0]


class Pointer(Line2D):
    """Diamonds that never vanish: one outside the axes becomes an arrow at the nearest edge."""

    ARROWS = {(0, 0): "D", (1, 0): ">", (-1, 0): "<"}

    def draw(self, renderer: Any) -> None:
        points, limits = np.array(self.get_xydata()), self.axes.viewLim  # type: ignore[union-attr]
        margin = 0.03 * np.array(limits.size)
        for point in points[~np.isnan(points).any(axis=1)]:
            dx, dy = (point > limits.max) * 1 - (point < limits.min)
            self.set_marker(self.ARROWS.get((dx, dy), "^" if dy > 0 else "v"))  # type: ignore[arg-type]
            inside = point.clip(limits.min + margin, limits.max - margin) if dx or dy else point
            self.set_data(inside[:, None])
            super().draw(renderer)
        self.set_data(points.T)


def pointer(axes: Axes) -> Line2D:
    """A moving diamond, for the point that the read-out describes."""
    style: dict[str, Any] = {"ms": 8, "color": "white", "mec": INK, "mew": 2, "zorder": 3}
    return axes.add_line(Pointer([], [], ls="", marker="D", animated=True, **style))


def moving_polygons(axes: Axes, **style: Any) -> Polygons:
    """No polygons yet, for `update` to fill with `set_verts`. They have no outline by default."""
    style.setdefault("edgecolors", "none")
    polygons = Polygons([], animated=True, **style)
    axes.add_collection(polygons, autolim=False)
    return polygons


def moving_labels(axes: Axes, size: int = 13, up: int = 0) -> Labels:
    """Text centred on points, or `up` pixels above them, for `update` to give to `set_labels`."""
    labels = Labels(offset_copy(axes.transData, y=up, units="dots"), "middle", size)
    axes.add_artist(labels)
    return labels


def moving_top_label(axes: Axes, widest: str) -> Callable[[str], None]:
    """For values scaled to fit from 0 to 1. Returns what sets the label at 1."""
    axes.set_yticks([0, 1], ["0", widest])
    axes.get_yticklabels()[1].set_alpha(0)  # It only keeps room for the label that moves.
    label = Labels(offset_copy(axes.get_yaxis_transform(), x=-7, units="dots"), "end", 12)
    axes.add_artist(label)
    return lambda text: label.set_labels([0], [1], [text])


def legend_above(axes: Axes) -> None:
    """One row of labels over the plot, where nothing can overlap them."""
    axes.legend(loc="lower left", bbox_to_anchor=(0, 1), ncols=5, borderpad=0)


def dots(axes: Axes, x1: Array, x2: Array, y: Array, names: Sequence[str], size: float = 9) -> None:
    """Green circles where y is 1 and red crosses where it is 0. `names` is (yes, no)."""
    for label, marker, colour, name in [(1, "o", GREEN, names[0]), (0, "X", RED, names[1])]:
        style = {"color": colour, "ms": size, "mec": INK, "mew": size / 12, "clip_on": False}
        axes.plot(x1[y == label], x2[y == label], marker, label=name, **style)  # type: ignore[arg-type]
