"""Lessons 13 and 16: the plane of water and light, with a curved boundary and moving dots."""

from typing import Any

import numpy as np
from contourpy import FillType, contour_generator
from matplotlib.axes import Axes

from classroom._inputs import Array
from classroom.explore import look
from classroom.explore._scatter import Dots
from classroom.explore._shading import draw_key
from classroom.learner import Function
from classroom.model import logit

LIMIT = 1.06
# The grid is wider than the picture, so the only outline in view is the decision boundary.
_TICKS = np.linspace(-1.1, 1.1, 45)
GRID = np.column_stack([side.ravel() for side in np.meshgrid(_TICKS, _TICKS)])
BANDS = 7
BAND_EDGES = logit(np.arange(BANDS) / BANDS)


def plane(axes: Axes) -> tuple[Function, Dots]:
    """Returns what shades the plane, given the score at each point of `GRID`, and its dots."""
    axes.set(xlim=(-LIMIT, LIMIT), xticks=[-1, 0, 1], xlabel="water")
    axes.set(ylim=(-LIMIT, LIMIT), yticks=[-1, 0, 1], ylabel="light")
    dots = Dots(axes, ["flowered", "did not"])
    axes.legend(loc="lower left", bbox_to_anchor=(0, 1), borderpad=0, handlelength=1)
    bands = look.moving_polygons(axes, facecolors=draw_key(axes, BANDS, 0.42))
    # Where the bands are too thin to see, the white line needs a dark edge.
    boundary = [
        look.moving_polygons(axes, facecolors=(0, 0, 0, 0), edgecolors=colour, lw=width)
        for colour, width in [(look.GREY, 4.5), ("white", 2.5)]
    ]

    def redraw(scores: Array | None) -> None:
        for polygons in (bands, *boundary):
            polygons.set_visible(scores is not None)
        if scores is None:
            return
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

    return redraw, dots
