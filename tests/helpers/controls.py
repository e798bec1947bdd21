"""Work a widget's controls from Python."""

import itertools
import re

import ipywidgets as widgets


def ends(control):
    """A control's two ends, or all its choices."""
    if isinstance(control, widgets.Checkbox):
        return [False, True]
    if hasattr(control, "min"):
        return [control.min, control.max]
    values = [option[1] if isinstance(option, tuple) else option for option in control.options]
    return [values[0], values[-1]] if isinstance(control, widgets.SelectionSlider) else values


def move(widget, **values):
    """Set controls by their keys, and return the words that the widget then shows."""
    for key, value in values.items():
        widget.controls[key].value = value
    return repr(widget)


def click(widget, label):
    widget.buttons[label].click()
    return repr(widget)


def assert_drawn(widget):
    assert widget.problem == ""
    assert not re.search(r"\bnan\b|<style|<script", widget.frame.value, re.IGNORECASE)
    assert widget.frame.value.count("<svg") <= 1


def drive_to_every_corner(widget):
    for corner in itertools.product(*map(ends, widget.controls.values())):
        for control, value in zip(widget.controls.values(), corner, strict=True):
            control.value = value
            assert_drawn(widget)
    for button in widget.buttons.values():
        button.click()
        assert_drawn(widget)
