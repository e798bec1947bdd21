"""The controls: one for every number, and a menu."""

import re
from collections.abc import Sequence
from typing import Any

import ipywidgets as widgets
import numpy as np
from traitlets import CFloat, validate

from classroom import markup
from classroom.live.workarounds import Track, with_class

Limits = tuple[float, float]


class Slider(widgets.HBox):
    """A label, a slider and a box to type in. The box always shows `value`, the number in use.

    The handle stops only at `notches`. A typed number can be anything within `limits`, and the
    handle then goes to the nearest notch.
    """

    value = CFloat(np.nan)

    def __init__(
        self,
        label: str,
        value: float,
        notches: Sequence[float],
        decimals: int = 0,
        *,
        limits: Limits | None = None,
        whole: bool = False,
    ) -> None:
        self.description, self._decimals, self._whole = label, decimals, whole
        self._longest = 8  # characters
        self.notches = np.array(notches, float)
        self._limits = limits or (self.min, self.max)
        count = len(notches) - 1
        self._is_even = np.allclose(np.diff(self.notches) * count / (self.max - self.min), 1)
        self.track = Track(self.min, self.max, count) if self._is_even else Track(0, count, count)
        self.label, self.box = with_class(widgets.HTML(), "label"), self._new_box()
        super().__init__([self.label, self.track, self.box])
        self.add_class("classroom-number")
        self.value = value
        self.track.observe(self._dragged, "value")
        self.box.observe(self._typed, "value")

    @property
    def min(self) -> float:
        return float(self.notches[0])

    @property
    def max(self) -> float:
        return float(self.notches[-1])

    def snap(self, value: float) -> None:
        """Go to the notch that is nearest to a value."""
        self.value = self.notches[np.abs(self.notches - value).argmin()]

    def shift(self, amount: float) -> None:
        """Add to the value and to every notch, so that the handle stays where it is."""
        self.notches = (self.notches + amount).round(12)
        if self._is_even:
            self.track.unobserve(self._dragged, "value")
            self.track.shift(amount)
            self.track.observe(self._dragged, "value")
        self.value += amount

    def notify_change(self, change: Any) -> None:
        super().notify_change(change)
        if change["name"] == "value":  # After the observers, so that the picture is sent first.
            self._show()

    @validate("value")
    def _within_limits(self, proposal: Any) -> float:
        # Rounding makes 0.1 + 0.2 equal to 0.3, which matters where there is a tie.
        return float(f"{min(max(proposal.value, self._limits[0]), self._limits[1]):z.15g}")

    def _new_box(self) -> widgets.Text:
        # The description is hidden, and names the box for screen readers. It keeps only letters
        # and digits because the browser would typeset "$5 to $10" as a formula.
        name = re.sub(r"[\W_]+", " ", self.description).strip() or "number"
        return widgets.Text(description=name, continuous_update=False)

    def _nearest_notch(self) -> int:
        return int(np.abs(self.notches - min(max(self.value, self.min), self.max)).argmin())

    def clear_refusal(self) -> None:
        if 'class="refusal"' in self.label.value:
            self._show()

    def _dragged(self, change: Any) -> None:
        if self.track.notch != self._nearest_notch() or self.track.has_left_its_place:
            self.value = self.notches[self.track.notch]

    def _typed(self, change: Any) -> None:
        if change.new == self._text(self.value):
            return
        number, (low, high) = markup.read_number(change.new), self._limits
        if number is None:
            self._show(f"“{change.new[:20]}” is not a number like 0.5, -2 or 1,000.")
        elif not low <= number <= high or self._whole and number % 1:
            kind = "a whole number" if self._whole else "a number"
            span = f"from {markup.exact(low)} to {markup.exact(high)}"
            self._show(f"“{change.new[:20]}” is not {kind} {span}.")
        else:
            self.value = number
            self._show()

    def _show(self, refusal: str = "") -> None:
        self.box.value = self._text(self.value)
        # The box never shrinks, which would move the track during a drag.
        self._longest = max(self._longest, len(self.box.value))
        self.box.layout.min_width = f"{min(8 * self._longest, 130)}px"
        notch, is_beyond = self._nearest_notch(), not self.min <= self.value <= self.max
        if self.track.notch != notch or is_beyond or self.track.short_of_end:
            self.track.move_to(notch, is_beyond)
        name = markup.escape(self.description)
        alert = f'<div class="refusal" role="alert">{markup.escape(refusal)} Nothing changed.</div>'
        self.label.value = f'<div class="name" title="{name}">{name}</div>{alert * bool(refusal)}'

    def _text(self, value: float) -> str:
        return markup.exact(value, self._decimals).replace(",", "")  # 1,000 is a pair in Python


class WeightSlider(Slider):
    """A Slider that training moves, without overwriting what the user is doing to it.

    The kernel is not told when a box has the focus. So during training a second box, which
    training never writes to, lies over the first and takes the typing.
    """

    def __init__(self, label: str, limit: float) -> None:
        notches = np.linspace(-limit, limit, 201).round(12).tolist()
        super().__init__(label, 0, notches, 2, limits=(-np.inf, np.inf))
        self.cover = with_class(self._new_box(), "cover")
        self.cover.observe(self._typed_on_cover, "value")
        self.children += (self.cover,)

    def follow_training(self, training: bool) -> None:
        self.box.disabled = training
        self.track.share_with_python(training)
        (self.add_class if training else self.remove_class)("classroom-training")

    def _typed_on_cover(self, change: Any) -> None:
        if change.new:
            self._typed(change)
            self.cover.value = ""


def slider(
    label: str, value: float, low: float, high: float, step: float, **options: Any
) -> Slider:
    """A slider with evenly spaced notches. It shows at least as many decimals as its step has."""
    decimals = len(f"{step:.12f}".rstrip("0").partition(".")[2])
    notches = np.linspace(low, high, round((high - low) / step) + 1).round(12).tolist()
    return Slider(label, value, notches, decimals, **options)


def menu(label: str, choices: Sequence[str]) -> widgets.Dropdown:
    """A drop-down list, whose value is the position of the choice."""
    options = [(choice, position) for position, choice in enumerate(choices)]
    return widgets.Dropdown(options=options, description=label)
