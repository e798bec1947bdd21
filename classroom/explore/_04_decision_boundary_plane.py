"""Lesson 04: the trainer's data, and the plane on which its boundary is drawn."""

import contextlib
from dataclasses import dataclass

import numpy as np
from matplotlib.axes import Axes
from matplotlib.lines import Line2D

from classroom._inputs import Array
from classroom.explore import look
from classroom.explore._shading import draw_key
from classroom.fitting import refit
from classroom.learner import Function
from classroom.model import cross_entropy_from_logits, logit
from classroom.newton import ClassesSeparate

BANDS = 11
BAND_EDGES = logit(np.linspace(0, 1, BANDS + 1))


@dataclass
class Scene:
    """Examples with two features, and how to show them. The model sees (X - mean) / scale."""

    X: Array
    y: Array
    features: list[str]
    classes: list[str]
    mean: Array
    scale: Array
    learning_rate: float
    ringed: int | None = None
    best: tuple[Array, float] | None = None
    lowest_loss: float | None = None
    is_changed: bool = False  # whether the user has changed the students

    def scaled(self, points: Array) -> Array:
        return np.asfortranarray((points - self.mean) / self.scale)

    def find_best(self) -> None:
        """Where the classes separate, there are no best weights and no lowest loss."""
        near = self.best
        self.inputs, self.best, self.lowest_loss = self.scaled(self.X), None, None
        if np.ptp(self.y):
            with contextlib.suppress(ClassesSeparate):
                w, b = self.best = refit(self.inputs, self.y, None, 0, near)
                self.lowest_loss = cross_entropy_from_logits(self.inputs @ w + b, self.y)


def shading(axes: Axes, scene: Scene) -> tuple[Function, Line2D]:
    """Returns what shades the plane and says whether the boundary is in view, and the boundary."""
    look.legend_above(axes)
    bands = look.moving_polygons(axes, facecolors=draw_key(axes, BANDS, 0.3))
    white_line = look.moving_line(axes, color="white", lw=3)
    corners = np.transpose([axes.get_xlim(), axes.get_ylim()])
    centre, half, radius = corners.mean(axis=0), np.ptp(corners, axis=0) / 2, np.sqrt(2)

    def redraw(w: Array, b: float) -> bool:
        # Change to units in which the picture runs from -1 to 1 on both axes.
        w, b = w * half / scene.scale, scene.scaled(centre) @ w + b
        # Each score lies along a line across w, so nothing divides by a weight that may be 0.
        length = np.hypot(*w)
        along = w / length if length else np.array([1.0, 0.0])
        across = radius * np.array([[-along[1], along[0]], [along[1], -along[0]]])
        distances = np.clip((np.append(BAND_EDGES, 0) - b) / max(length, 1e-12), -radius, radius)
        edges = (distances[:, None, None] * along + across) * half + centre
        starts, end = edges[:BANDS], edges[BANDS, ::-1]
        # Each band continues under the next, so that no gap shows between them.
        bands.set_verts(np.hstack([starts, np.broadcast_to(end, starts.shape)]))  # type: ignore[arg-type]
        white_line.set_data(edges[-1].T)
        in_view = abs(b) < np.abs(w).sum()
        white_line.set_visible(in_view)
        return bool(in_view)

    return redraw, white_line
