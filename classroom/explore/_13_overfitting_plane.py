"""Lesson 13: the plane of water and light, with a curved boundary and dots that can change."""

from typing import Any

import numpy as np
from contourpy import FillType, contour_generator
from matplotlib.artist import Artist
from matplotlib.axes import Axes

from classroom._inputs import Array
from classroom.explore import look
from classroom.explore._shading import draw_key
from classroom.learner import Function
from classroom.model import logit

LIMIT = 1.06
# The grid is wider than the picture, so the only outline in view is the decision boundary.
_TICKS = np.linspace(-1.1, 1.1, 45)
GRID = np.column_stack([side.ravel() for side in np.meshgrid(_TICKS, _TICKS)])
BANDS = 7
BAND_EDGES = logit(np.arange(1, BANDS) / BANDS)


def curved_shading(axes: Axes) -> Function:
    """Returns what shades the plane, given the score at each point of `GRID`."""
    axes.set(xlim=(-LIMIT, LIMIT), xticks=[-1, 0, 1], xlabel="water")
    axes.set(ylim=(-LIMIT, LIMIT), yticks=[-1, 0, 1], ylabel="light")
    look.dots(axes, np.empty(0), np.empty(0), np.empty(0), ["flowered", "did not"])
    for only_for_the_legend in axes.lines:
        only_for_the_legend.set_in_layout(False)
    axes.legend(loc="lower left", bbox_to_anchor=(0, 1), borderpad=0, handlelength=1)
    lowest, *others = draw_key(axes, BANDS, 0.42)
    axes.set_facecolor(lowest)
    bands = look.moving_polygons(axes, facecolors=others)
    # Where the bands are too thin to see, the white line needs a dark edge.
    boundary = [
        look.moving_polygons(axes, facecolors=(0, 0, 0, 0), edgecolors=colour, lw=width)
        for colour, width in [(look.GREY, 4.5), ("white", 2.5)]
    ]

    def redraw(scores: Array) -> None:
        z = scores.reshape(len(_TICKS), -1)
        contours = contour_generator(_TICKS, _TICKS, z, fill_type=FillType.ChunkCombinedCode)

        def where_score_is_above(levels: Any) -> tuple[list, list]:
            regions: Any = [contours.filled(level, np.inf) for level in levels]
            points = [np.empty((0, 2)) if p is None else p for (p,), _ in regions]
            return points, [codes for _, (codes,) in regions]

        # Each band continues under the next, so that no gap shows between them.
        bands.set_verts_and_codes(*where_score_is_above(BAND_EDGES))
        predicted_yes = where_score_is_above([0])
        for stroke in boundary:
            stroke.set_verts_and_codes(*predicted_yes)

    return redraw


class Dots(Artist):
    """Dots like those of `look.dots`, as four SVG paths. matplotlib writes an element for each."""

    # A line of length 0 with round ends is a circle.
    SHAPES = [
        ("h0", "round", look.GREEN, 1),
        ("m-2.4-2.4 4.8 4.8m0-4.8-4.8 4.8", "square", look.RED, 0),
    ]

    def __init__(self, axes: Axes) -> None:
        super().__init__()
        self.set(animated=True, zorder=3, in_layout=False)
        axes.add_artist(self)
        self.paths: list[dict[str, str]] = []

    def place(self, X: Array, y: Array) -> None:
        assert self.axes
        pixels = self.axes.transData.transform(X) * [1, -1] + [0, self.axes.figure.bbox.height]
        self.paths = []
        for shape, ends, colour, label in self.SHAPES:
            outline = "".join(f"M{a} {b}{shape}" for a, b in pixels[y == label].round(1).tolist())
            for stroke, width in [(look.INK, 8.5 if label else 3.4), (colour, 7 if label else 2.2)]:
                style = {"stroke": stroke, "stroke-width": f"{width}", "stroke-linecap": ends}
                self.paths.append({"d": outline, "fill": "none"} | style)

    def draw(self, renderer: Any) -> None:
        for path in self.paths:
            renderer.writer.element("path", attrib=path)
