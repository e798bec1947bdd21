"""Everything that exists only because of how ipywidgets 7.7 or 8 behaves."""

from collections.abc import Iterator
from typing import Any, TypeVar

import ipywidgets as widgets
from traitlets import CFloat

NOTCHES = 200  # on a slider that Python moves: each is exactly half of one per cent

# Before ipywidgets 8, Python can stop a Play but cannot start it, and the trait has another name.
PYTHON_CAN_START_PLAY = "playing" in widgets.Play.class_trait_names()
PLAYING = "playing" if PYTHON_CAN_START_PLAY else "_playing"

Part = TypeVar("Part", bound=widgets.DOMWidget)


class Slider(widgets.FloatSlider):
    """A slider whose moves are not echoed to the browser, where the echo would delay the frame."""

    value = CFloat().tag(sync=True, echo_update=False)

    def send_state(self, key: Any = None) -> None:
        # Held changes come as a set. A value sent before max and min would be clipped.
        super().send_state(sorted(key) if isinstance(key, set) else key)

    def move_near(self, value: float) -> None:
        """Go to the nearest of NOTCHES positions, calculated exactly as the browser does.

        The browser rounds any other value and sends it back, which looks like the user's own move.
        """
        notch = round((min(max(value, self.min), self.max) - self.min) / self.step)
        self.value = notch * (self.max - self.min) / NOTCHES + self.min


def value_of(control: widgets.ValueWidget) -> Any:
    """A control's value. The browser sends 0.3 as 0.30000000000000004, and ties matter."""
    is_slider = isinstance(control, widgets.FloatSlider)
    return round(control.value, 10) + 0.0 if is_slider else control.value


def with_class(widget: Part, name: str) -> Part:
    """Give a widget a class of the stylesheet. No constructor takes one."""
    widget.add_class(f"classroom-{name}")
    return widget


def parts(widget: widgets.Widget) -> Iterator[widgets.Widget]:
    """Everything inside a widget. Closing a box closes neither its children nor their styles."""
    for child in getattr(widget, "children", ()):
        yield child
        yield from parts(child)
    yield from (getattr(widget, name) for name in ("layout", "style") if widget.has_trait(name))
