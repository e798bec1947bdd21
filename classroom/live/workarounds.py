"""Everything that exists only because of how ipywidgets 7.7 or 8 behaves."""

import time
from collections.abc import Iterator
from typing import Any

import ipywidgets as widgets

# Before ipywidgets 8, Python can stop a Play but cannot start it, and the trait has another name.
PYTHON_CAN_START_PLAY = "playing" in widgets.Play.class_trait_names()
PLAYING = "playing" if PYTHON_CAN_START_PLAY else "_playing"

TINY = 1 / 1024  # of a step. Dividing by a power of 2 is exact, so `move_to` matches the browser.


class Track(widgets.FloatSlider):
    """A bare slider, with `count` steps from `low` to `high`.

    Its own read-out is off: that rejects the minus sign that it prints, and reads 1,000 as 0.
    """

    min: float
    max: float

    def __init__(self, low: float, high: float, count: int) -> None:
        self.count, self._echo_until = count, 0.0
        self._is_shared, self.short_of_end = False, 0.0
        super().__init__(low, min=low, max=high, step=(high - low) / count, readout=False)
        # A press on the track starts a drag. On ipywidgets 7 it always does.
        self.behavior = "snap"

    @property
    def notch(self) -> int:
        return round(self._position)

    @property
    def _position(self) -> float:
        """How many steps the handle is from the low end."""
        return (self.value - self.min) / (self.max - self.min) * self.count

    @property
    def has_left_its_place(self) -> bool:
        """Whether the user has moved a handle that stood for a value beyond the end."""
        return bool(self.short_of_end) and abs(self._position - self.short_of_end) > TINY / 2

    def move_to(self, notch: int, is_beyond: bool = False) -> None:
        """Move the handle, with exactly the browser's arithmetic.

        The browser rounds any other value and sends it back, which looks like the user's own move.
        For a value beyond an end, it stops just short, so that a move to the end is reported.
        """
        self.short_of_end = abs(notch - TINY) if is_beyond else 0.0
        if is_beyond:
            self._choose_step()
        span = self.max - self.min
        percent = (self.short_of_end or notch) * (span / self.count * 100 / span)
        self.value = self.max if percent >= 100 else percent * span / 100 + self.min
        self._choose_step()

    def _choose_step(self) -> None:
        is_fine = self._is_shared or self.short_of_end
        self.step = (self.max - self.min) / self.count * (TINY if is_fine else 1)

    def shift(self, amount: float) -> None:
        """Move both ends, and the handle with them."""
        with self.hold_sync(), self.hold_trait_notifications():
            notch = self.notch
            self.min, self.max = self.min + amount, self.max + amount
            self.move_to(notch, bool(self.short_of_end))

    def share_with_python(self, shared: bool) -> None:
        """Prepare for Python to move the handle many times a second, or stop doing so.

        The browser reports a press only if it changes the value, so the steps become tiny.
        """
        self._is_shared = shared
        self._choose_step()
        self._echo_until = time.monotonic() + (float("inf") if shared else 2)

    def trait_metadata(self, traitname: str, key: str, default: Any = None) -> Any:
        # An echo of each move delays the frame. It is needed only while an update from Python may
        # still be travelling to the browser, where it would overwrite the user's move.
        if key == "echo_update":
            return time.monotonic() < self._echo_until
        return super().trait_metadata(traitname, key, default)

    def send_state(self, key: Any = None) -> None:
        # Held changes come as a set. A value sent before max and min would be clipped.
        super().send_state(sorted(key) if isinstance(key, set) else key)


def with_class[Part: widgets.DOMWidget](widget: Part, name: str) -> Part:
    """Give a widget a class of the stylesheet. No constructor takes one."""
    widget.add_class(f"classroom-{name}")
    return widget


def parts(widget: widgets.Widget) -> Iterator[widgets.Widget]:
    """Everything inside a widget. Closing a box closes neither its children nor their styles."""
    for child in getattr(widget, "children", ()):
        yield child
        yield from parts(child)
    yield from (getattr(widget, name) for name in ("layout", "style") if widget.has_trait(name))
