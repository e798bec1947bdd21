"""Gradient descent at a pace that can be watched, and the buttons that drive it.

The browser is the clock: each tick of a Play widget makes one frame. Colab shows no update that
a thread or a timer sends, and a slow link simply skips ticks.
"""

import time
from collections.abc import Callable, Sequence
from typing import Any, Protocol

import ipywidgets as widgets
import numpy as np

from classroom import markup
from classroom._inputs import Array
from classroom.live.controls import WeightSlider
from classroom.live.widget import Control, Live
from classroom.live.workarounds import PLAYING, PYTHON_CAN_START_PLAY, with_class

# By these seconds, a run has taken these steps. Most of the change comes in the first few dozen.
SECONDS, STEPS = (0, 4, 6, 10), (0, 40, 120, 500)
LAST_STEP = STEPS[-1]
LONGEST_FRAME = 0.04  # seconds of training between checks for Stop
LONGEST_GAP = 0.5  # seconds counted for one tick, so that a busy kernel resumes where it paused


class Descent:
    """A model's weights, and its loss and accuracy at each step since they were last set."""

    def __init__(
        self,
        start: tuple[Array, Any],
        step: Callable[[Array, Any], tuple[Array, Any]],
        measure: Callable[[Array, Any], tuple[float, float]],
    ) -> None:
        self.start, self._step, self._measure = start, step, measure
        self.begin_at(*start)

    def begin_at(self, w: Array, b: Any) -> None:
        self.w, self.b, self.history = w, b, [self._measure(w, b)]
        self.step_zero = w, b

    def next_weights(self) -> tuple[Array, Any]:
        return self._step(self.w, self.b)

    def advance(self) -> None:
        w, b = self.next_weights()
        self.history.append(self._measure(w, b))
        self.w, self.b = w, b

    @property
    def steps(self) -> int:
        return len(self.history) - 1


class Data(Protocol):
    """Rows that the user can change. The controls are folded under a button named `label`."""

    label: str
    controls: dict[str, Control]

    def follow_controls(self) -> bool:
        """Returns whether the rows have changed since the last call."""

    def reset(self) -> None: ...


class Trainer(Live):
    """A Live widget with Train it, Stop, One step and Reset.

    `draw()` shows the descent's current state. `sliders`, if any, are one for each weight and then
    one for the bias. They follow the training. Using one stops it, and with `dragging` it carries
    on at the release. With `best` weights, a button goes straight to them.
    """

    def __init__(
        self,
        description: str,
        descent: Descent,
        draw: Callable[[], markup.Html],
        sliders: Sequence[WeightSlider] = (),
        best: tuple[Array, Any] | None = None,
        data: Data | None = None,
        **options: Any,
    ) -> None:
        self.descent, self._draw, self._sliders = descent, draw, sliders
        self._seconds = self._last_tick = 0.0
        self._data, self._carries_on, self._was_finished = data, False, False
        self._shown = np.empty(0)  # what the sliders last read
        self._move_sliders()
        self.clock = with_class(widgets.Play(max=10**9, interval=30), "clock")
        buttons = {"One step": self._one_step, "Reset": self._reset}
        if best:
            buttons["Best fit"] = lambda: self._go_to(best)
        if PYTHON_CAN_START_PLAY:
            self.clock.layout.display = "none"
            buttons = {"Train it": self._train, "Stop": self._stop} | buttons
        controls: dict[str, Control] = {control.description: control for control in sliders}
        panel = [*sliders, self.clock]
        if data:
            controls |= data.controls
            folded = widgets.VBox(
                [*data.controls.values()], layout={"display": "none", "order": "1"}
            )
            panel.append(folded)
            buttons[data.label] = lambda: setattr(
                folded.layout, "display", None if folded.layout.display else "none"
            )
        super().__init__(
            description, self._redraw_descent, controls, buttons=buttons, panel=panel, **options
        )
        self.clock.observe(self._started_or_stopped, PLAYING)
        self.clock.observe(self._tick, "value")
        for control in sliders:
            control.track.observe(self._pressed, "value")
        if any(yours.function for yours in self._yours):
            self.act(self._function_changed)

    @property
    def running(self) -> bool:
        return bool(getattr(self.clock, PLAYING))

    def close(self) -> None:
        with self._lock:
            self.clock.unobserve_all()
            self._stop()  # The browser's timer would outlive the widget.
            super().close()

    def _release(self) -> None:
        super()._release()
        del self.descent, self._draw, self._sliders, self._data

    def _function_changed(self) -> None:
        self._reset()
        self.descent.next_weights()  # Say whether the learner's step works, before the first click.

    def _redraw_descent(self, **values: float) -> markup.Html:
        now = np.array([values[control.description] for control in self._sliders])
        if self._data and self._data.follow_controls():
            self._carries_on |= self._was_finished
            self._seconds = 0
            self.descent.begin_at(self.descent.w, self.descent.b)
        moved = now != self._shown
        if moved.any():
            self._stop()
            # The weights that were not touched keep their full precision.
            weights = np.where(moved, now, np.append(self.descent.w, self.descent.b))
            self.descent.begin_at(weights[:-1], float(weights[-1]))
            self._shown = now
        self.buttons["One step"].disabled = self.descent.steps == LAST_STEP
        return markup.join(markup.line(self._progress()), self._draw())

    def _progress(self) -> str:
        steps = self.descent.steps
        if steps == LAST_STEP:
            return f"Finished: step {steps}. Click Train it to replay."
        if self._carries_on:
            return "Paused. Let go to carry on."
        if self.running:  # Not "Training": a reload stops the clock, and the kernel is not told.
            return f"At step {steps}."
        return f"Stopped: step {steps}." if steps else "Ready: step 0. Click Train it."

    def _move_sliders(self) -> None:
        weights = np.append(self.descent.w, self.descent.b)
        for control, weight in zip(self._sliders, weights, strict=False):
            # Rounded to be readable, unless it is the number that the user typed.
            if weight != control.value:
                control.value = round(weight, 2) if abs(weight) < 1000 else float(f"{weight:.3g}")
        self._shown = np.array([control.value for control in self._sliders])

    def _hold(self, is_held: bool) -> None:
        """A run carries on at the release. So does a finished one, if its data has changed."""
        carries_on, self._carries_on = self._carries_on, is_held and self.running
        self._was_finished = is_held and self.descent.steps == LAST_STEP
        if is_held:
            self._stop()
        elif carries_on:
            self._train()

    def _pressed(self, change: Any) -> None:
        if self.running:
            self.act(self._stop)

    def _train(self) -> None:
        self._stop()  # After a page reload the Play still counts as playing, but has no timer.
        self._restart_if_finished()
        setattr(self.clock, PLAYING, True)

    def _stop(self) -> None:
        setattr(self.clock, PLAYING, False)

    def _started_or_stopped(self, change: Any) -> None:
        with self._lock:
            for control in self._sliders:
                control.follow_training(self.running)
            if self.running:
                self._seconds = float(np.interp(self.descent.steps % LAST_STEP, STEPS, SECONDS))
                self._last_tick = time.monotonic()
            self.act(self._restart_if_finished if self.running else None)

    def _restart_if_finished(self) -> None:
        if self.descent.steps == LAST_STEP:
            self.descent.begin_at(*self.descent.step_zero)
            self._move_sliders()

    def _tick(self, change: Any) -> None:
        now = time.monotonic()
        self._seconds += min(now - self._last_tick, LONGEST_GAP)
        self._last_tick = now
        due = int(np.interp(self._seconds, SECONDS, STEPS))
        if self.running and due > self.descent.steps:
            self.act(lambda: self._advance_to(due))

    def _advance_to(self, due: int) -> None:
        deadline = time.monotonic() + LONGEST_FRAME
        try:
            self.descent.advance()
            while self.descent.steps < due and time.monotonic() < deadline:
                self.descent.advance()
        except BaseException:
            self._stop()
            raise
        finally:
            self._move_sliders()
        if self.descent.steps == LAST_STEP:
            self._stop()

    def _one_step(self) -> None:
        self._stop()
        if self.descent.steps < LAST_STEP:
            self._advance_to(self.descent.steps + 1)

    def _reset(self) -> None:
        if self._data:
            self._data.reset()
        self._go_to(self.descent.start)

    def _go_to(self, weights: tuple[Array, Any]) -> None:
        self._stop()
        self.descent.begin_at(*weights)
        self._move_sliders()
