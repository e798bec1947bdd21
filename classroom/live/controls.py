"""Sliders and menus."""

from collections.abc import Sequence

import ipywidgets as widgets

from classroom import markup
from classroom.live.workarounds import Slider, with_class


def slider(label: str, value: float, low: float, high: float, step: float) -> Slider:
    """A slider that shows as many decimals as its step has."""
    decimals = len(f"{step:.10f}".rstrip("0").partition(".")[2])
    return Slider(
        value, min=low, max=high, step=step, description=label, readout_format=f",.{decimals}f"
    )


def uneven_slider(label: str, value: float, values: Sequence[float]) -> widgets.SelectionSlider:
    """A slider over values that are not evenly spaced."""
    options = [(f"{option:,g}", option) for option in values]
    return widgets.SelectionSlider(options=options, value=value, description=label)


def menu(label: str, choices: Sequence[str]) -> widgets.Dropdown:
    """A drop-down list, whose value is the position of the choice."""
    options = [(choice, position) for position, choice in enumerate(choices)]
    return widgets.Dropdown(options=options, description=label)


def named(name: str, control: widgets.Widget) -> widgets.HBox:
    """A control labelled with the reader's own text, which a description would typeset as maths."""
    label = f'<div title="{markup.escape(name)}">{markup.escape(name)}</div>'
    return widgets.HBox([with_class(widgets.HTML(label), "name"), control])
