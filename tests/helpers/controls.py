"""Work a widget's controls from Python."""

import itertools
import re

import ipywidgets as widgets


def ends(control):
    """A control's two ends, or all its choices."""
    if isinstance(control, widgets.Dropdown):
        return [position for _, position in control.options]
    return [control.min, control.max]


def move(widget, **values):
    """Set controls by their keys, and return the words that the widget then shows."""
    for key, value in values.items():
        widget.controls[key].value = value
    return repr(widget)


def type_into(widget, key, text):
    """Do as the browser does when text is typed into a control's box."""
    widget.controls[key].box.set_state({"value": text})
    return repr(widget)


def click(widget, label):
    widget.buttons[label].click()
    return repr(widget)


def assert_drawn(widget):
    assert widget.problem == ""
    assert not re.search(r"\bnan\b|<style|<script", widget.frame.value, re.IGNORECASE)
    assert widget.frame.value.count('<svg class="moving"') <= 1


def drive_to_every_corner(widget):
    for corner in itertools.product(*map(ends, widget.controls.values())):
        for control, value in zip(widget.controls.values(), corner, strict=True):
            control.value = value
            assert_drawn(widget)
    for button in widget.buttons.values():
        button.click()
        assert_drawn(widget)


def point(widget, kind, place, shape="dots", handle=0):
    """Do as the browser does when the pointer goes "down", or does a "move", or comes "up"."""
    found = [each for each in widget.dragging.handles if each.shape == shape][handle]
    at = found.plot.transData.transform(place) / found.plot.figure.bbox.size
    event = {"kind": kind, "at": at.tolist(), "handle": str(found.number)}
    widget.dragging.surface._handle_custom_msg({"events": [event]}, [])
    return repr(widget)


def pull(widget, start, *rest, **which):
    """A whole drag, through places in the data's units. With only a start, it is a click."""
    point(widget, "down", start, **which)
    for place in rest:
        point(widget, "move", place, **which)
    return point(widget, "up", [start, *rest][-1], **which)
