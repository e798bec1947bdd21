"""Lesson 04: moving the students, and the boundary, by hand."""

from collections.abc import Callable
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.lines import Line2D

from classroom._inputs import Array
from classroom.explore import look
from classroom.explore._04_decision_boundary_plane import Scene
from classroom.explore._scatter import Dots
from classroom.live import Descent, Drag, Dragging
from classroom.live.widget import Control

MOST_STUDENTS = 60


class Students:
    """The students that can be changed. The controls act on the ringed one."""

    label = "Edit a student"

    def __init__(self, axes: Axes, scene: Scene, dragging: Dragging) -> None:
        self.scene, self._first = scene, (scene.X.copy(), scene.y.copy(), scene.ringed)
        self._drawn = self._first[:2]
        self.controls: dict[str, Control] = {
            "study": look.slider("ringed: study", 6, 0.5, 9.5, 0.5),
            "sleep": look.slider("ringed: sleep", 6, 3.5, 8.5, 0.5),
            "result": look.menu("ringed: result", ["failed", "passed"]),
        }
        axes.set(xlim=(-0.06, 10.06), ylim=(3.19, 8.81), xticks=range(0, 11, 2))
        axes.set(xlabel=scene.features[0], ylabel=scene.features[1])
        self._dots = Dots(axes, scene.classes, size=1.25)
        self._dots.place(scene.X, scene.y)
        self._ring = look.moving_line(axes, marker="o", ms=21, mfc="none", mec=look.INK, zorder=3)
        self._best = look.moving_line(axes, color=look.INK, lw=1.5, ls="--", zorder=2.5)
        dragging.add(axes, self._add, "clicks")
        dragging.add(self._dots, self._move, "dots")

    def follow_controls(self) -> bool:
        scene = self.scene
        *scene.X[scene.ringed], scene.y[scene.ringed] = (c.value for c in self.controls.values())
        self._ring.set_data(scene.X[scene.ringed][:, None])
        if self._rows_are(*self._drawn):
            return False
        self._drawn, scene.is_changed = (
            (scene.X.copy(), scene.y.copy()),
            not self._rows_are(*self._first[:2]),
        )
        scene.find_best()
        self._dots.place(scene.X, scene.y)
        self._best.set_data([], [])
        if scene.best and scene.is_changed and scene.best[0].any():
            w, b = scene.best
            ends = -b * w / (w @ w) + np.outer([-20, 20], [-w[1], w[0]]) / np.hypot(*w)
            self._best.set_data((ends * scene.scale + scene.mean).T)
        return True

    def reset(self) -> None:
        X, y, ringed = self._first
        self.scene.X, self.scene.y = X.copy(), y.copy()
        self._put(ringed, X[ringed], y[ringed])
        self.follow_controls()

    def _rows_are(self, X: Array, y: Array) -> bool:
        return np.array_equal(X, self.scene.X) and np.array_equal(y, self.scene.y)

    def _put(self, row: Any, place: Array, result: Any) -> None:
        self.scene.ringed = row
        for control, value in zip(self.controls.values(), [*place, int(result)], strict=True):
            control.value = value

    def _move(self, drag: Drag) -> None:
        """A click changes the student's result."""
        place = self.scene.X[drag.dot] if drag.is_click else drag.now.round(1)
        self._put(drag.dot, place, self.scene.y[drag.dot] != drag.is_click)

    def _add(self, drag: Drag) -> None:
        scene = self.scene
        if len(scene.y) < MOST_STUDENTS:
            scene.X, scene.y = np.vstack([scene.X, drag.now]), np.append(scene.y, 1)
            self._put(len(scene.y) - 1, drag.now.round(1), 1)


def draggable_boundary(
    white_line: Line2D, scene: Scene, descent: Descent, sliders: list, dragging: Dragging
) -> Callable[[], None]:
    """Dragging the line slides it. Dragging a knob turns it. Returns what places the knobs."""
    axes: Axes = white_line.axes  # type: ignore[assignment]
    in_view = axes.add_line(Line2D([], [], visible=False))
    knobs = look.moving_line(axes, ls="", marker="D", mfc="white", mec=look.INK, mew=2, zorder=2.8)
    knobs.set(markersize=8, visible=dragging.is_on)

    def pass_through(point: Array, w: Array) -> None:
        for slider, value in zip(sliders, [*w, -scene.scaled(point) @ w], strict=True):
            slider.value = round(value, 2)

    def turn(drag: Drag) -> None:
        along = scene.scaled(drag.now) - scene.scaled(drag.dots[1 - drag.dot])
        across = np.array([-along[1], along[0]]) * (1 if drag.dot else -1)
        if along.any():
            pass_through(drag.now, across * np.hypot(*descent.w) / np.hypot(*along))

    def redraw() -> None:
        ends, (low, high) = np.array(white_line.get_xydata()), axes.viewLim.get_points()
        points = np.linspace(ends[0], ends[1], 200 if white_line.get_visible() else 0)
        points = points[((points > low) & (points < high)).all(axis=1)]
        eighth = len(points) // 8
        in_view.set_data(points[[0, -1] if eighth else []].T)
        knobs.set_data(points[[eighth, -eighth] if eighth else []].T)

    dragging.add(in_view, lambda drag: pass_through(drag.now, descent.w), "line")
    dragging.add(knobs, turn, "dots")
    return redraw
