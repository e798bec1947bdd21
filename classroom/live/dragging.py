"""Dragging on a widget's picture. The browser reports positions, and a builder responds to them."""

import sys
from collections.abc import Callable
from dataclasses import dataclass
from importlib.resources import files
from typing import Literal, cast

import anywidget
import ipywidgets as widgets
import numpy as np
from matplotlib.axes import Axes
from matplotlib.lines import Line2D
from traitlets import Unicode

from classroom import markup
from classroom._inputs import Array
from classroom.live.layers import Written
from classroom.live.workarounds import PYTHON_CAN_START_PLAY, with_class

KEYS = "Arrow keys move the + sign, faster with Shift. Space presses, and lets go."
type Shape = Literal["dots", "line", "draws", "clicks"]
LEVELS = {"clicks": 1.1, "draws": 1.1, "line": 1.2, "dots": 1.3}  # Lines are drawn at 2.


@dataclass
class Drag:
    """Everywhere that the pointer has been since it was pressed, in the data's units."""

    path: list[Array]
    dots: Array  # where the handle's dots were at the press
    dot: int  # which of them is being dragged
    is_click: bool = False  # whether it has been released without moving

    @property
    def now(self) -> Array:
        return self.path[-1]


class Handle(Written):
    """The part of the picture in which a press starts a drag. It follows `source`."""

    def __init__(self, source: Line2D | Axes, respond: Callable, shape: Shape, number: int) -> None:
        super().__init__()
        self.set(animated=True, zorder=LEVELS[shape], in_layout=False)
        self.source, self.respond, self.shape, self.number = source, respond, shape, number
        self.plot = cast(Axes, source.axes)
        self.plot.add_artist(self)

    def points(self) -> Array:
        """Those outside the plot are moved to its edge."""
        box = self.plot.viewLim
        if isinstance(self.source, Axes):
            return box.corners()[[0, 1, 3, 2]]
        points = np.clip(self.source.get_xydata(), *box.get_points())
        return points[np.isfinite(points).all(axis=1)]

    def svg(self) -> str:
        points = self.pixels(self.points()).round().astype(int).tolist()
        outline = ("h0M" if self.shape == "dots" else "L").join(f"{x} {y}" for x, y in points)
        names = f'class="handle {self.shape}" data-number="{self.number}"'
        return outline and f'<path {names} d="M{outline}h0" fill="none"/>'


class Surface(anywidget.AnyWidget):
    """A transparent layer over the picture."""

    _esm = (files(__package__) / "pointer.js").read_text("utf-8")
    label = Unicode().tag(sync=True)


class Dragging:
    """What can be dragged in one widget, and a `hint` that says so.

    On Colab, one anywidget switches every later widget to another widget manager. So there, only
    a widget that `needs_it` has dragging.
    """

    def __init__(self, hint: str, needs_it: bool = False) -> None:
        self.is_on = needs_it or PYTHON_CAN_START_PLAY and "google.colab" not in sys.modules
        self.hint, self.handles = hint, list[Handle]()
        self.pressed: Literal["picture", "slider", None] = None
        self.is_held = False  # It stays true until a released slider's last value has arrived.
        self._drag = Drag([], np.empty(0), 0)

    def add(self, source: Line2D | Axes, respond: Callable[[Drag], object], shape: Shape) -> None:
        """Make a line, or its dots, draggable. An Axes takes "draws" or only "clicks".

        `respond` is called for each move, and for a click. Dots lie on top, then lines.
        """
        if self.is_on:
            self.handles.append(Handle(source, respond, shape, len(self.handles)))

    def attach(self, act: Callable, hold: Callable, size: tuple) -> list[widgets.Widget]:
        """Returns the surface and the hint. `hold(is_held)` runs at each press and release."""
        self._act, self._hold, self._size = act, hold, size
        self.surface = with_class(Surface(label=f"{self.hint} {KEYS}"), "surface")
        self.surface.on_msg(self._receive)
        self.surface.layout.padding = f"0 0 {size[1] / size[0]:.3%}"  # the picture's shape
        words = f'{markup.line(self.hint)}<div class="keys">{KEYS}</div>'
        return [self.surface, with_class(widgets.HTML(words), "hint")]

    def _receive(self, surface: Surface, message: dict, buffers: list) -> None:
        events: list[dict] = message["events"]
        echo = []
        for event, following in zip(events, [*events[1:], {}], strict=True):
            kind, number = event["kind"], event.get("handle")
            if kind != "settled":
                target: Literal["picture", "slider"] = "slider" if number is None else "picture"
                self.pressed = target if kind in ("down", "move") else None
            if number is not None:
                self._follow(self.handles[int(number)], event, following.get("kind") == "move")
            if number is None and kind in ("up", "cancel"):
                # The slider's last value may still be in the browser. It is sent before this echo.
                echo = [{"kind": "settled"}]
            elif self.is_held != bool(self.pressed):
                self.is_held = bool(self.pressed)
                self._act(lambda: self._hold(self.is_held))
        surface.send({"events": echo})

    def _follow(self, handle: Handle, event: dict, has_newer: bool) -> None:
        pixel, to_pixels = np.multiply(event["at"], self._size), handle.plot.transData
        point, kind = to_pixels.inverted().transform(pixel), event["kind"]
        if kind == "down":
            dots = handle.points()
            distances = np.hypot(*(to_pixels.transform(dots) - pixel).T)
            self._drag = Drag([point], dots, int(distances.argmin()) if len(dots) else 0)
        elif kind == "move":
            self._drag.path.append(point)
        self._drag.is_click = kind == "up" and len(self._drag.path) == 1
        if self._drag.is_click or kind == "move" and handle.shape != "clicks" and not has_newer:
            self._act(lambda: handle.respond(self._drag))
