"""Gradient descent at a pace that can be watched, and the buttons that drive it.

The browser is the clock: each tick of a Play widget makes one frame. Colab shows no update that
a thread or a timer sends, and a slow link simply skips ticks.
"""

import time
from collections.abc import Callable, Sequence
from typing import Any

import ipywidgets as widgets
import numpy as np

from classroom import markup
from classroom._inputs import Array
from classroom.live.controls import slider
from classroom.live.widget import Live
from classroom.live.workarounds import (
    NOTCHES,
    PLAYING,
    PYTHON_CAN_START_PLAY,
    Slider,
    value_of,
    with_class,
)

# By these seconds, a run has taken these steps. Most of the change comes in the first few dozen.
SECONDS, STEPS = (0, 4, 6, 10), (0, 40, 120, 500)
LAST_STEP = STEPS[-1]
LONGEST_FRAME = 0.04  # seconds of training between checks for Stop
LONGEST_GAP = 0.5  # seconds counted for one tick, so that a busy kernel resumes where it paused
PAUSE_AFTER_A_MOVE = 0.4  # seconds, so that training does not pull a slider from under a finger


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

    def advance(self) -> None:
        w, b = self._step(self.w, self.b)
        self.history.append(self._measure(w, b))
        self.w, self.b = w, b

    @property
    def steps(self) -> int:
        return len(self.history) - 1


class Trainer(Live):
    """A Live widget with Train it, Stop, One step and Reset.

    `draw()` shows the descent as it stands. `sliders`, if any, are one for each weight and then
    one for the bias, made by `weight_slider`. They follow the training, and overrule it when moved.
    """

    def __init__(
        self,
        description: str,
        descent: Descent,
        draw: Callable[[], markup.Html],
        sliders: Sequence[Slider] = (),
        **options: Any,
    ) -> None:
        self.descent, self._draw, self._sliders = descent, draw, sliders
        self._seconds = self._last_tick = 0.0
        self._shown = np.empty(0)  # what the sliders last read
        self._move_sliders()
        self.clock = with_class(widgets.Play(max=10**9, interval=30), "clock")
        buttons = {"One step": self._one_step, "Reset": self._reset}
        if PYTHON_CAN_START_PLAY:
            self.clock.layout.display = "none"
            buttons = {"Train it": self._train, "Stop": self._stop} | buttons
        controls = {control.description: control for control in sliders}
        panel = [*sliders, self.clock]
        super().__init__(
            description, self._redraw_descent, controls, buttons=buttons, panel=panel, **options
        )
        self.clock.observe(self._started_or_stopped, PLAYING)
        self.clock.observe(self._tick, "value")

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
        del self.descent, self._draw, self._sliders

    def _redraw_descent(self, **values: float) -> markup.Html:
        now = np.array([*values.values()])
        moved = np.abs(now - self._shown) > 1e-9
        if moved.any():
            # The weights that were not touched keep their full precision.
            weights = np.where(moved, now, np.append(self.descent.w, self.descent.b))
            self.descent.begin_at(weights[:-1], float(weights[-1]))
            self._shown, self._seconds = now, -PAUSE_AFTER_A_MOVE
        state = "Finished" if self.descent.steps == LAST_STEP else "Stopped"
        state = "Training" if self.running else state if self.descent.steps else "Ready"
        return markup.join(markup.line(f"{state}: step {self.descent.steps}."), self._draw())

    def _move_sliders(self) -> None:
        weights = np.append(self.descent.w, self.descent.b)
        for control, weight in zip(self._sliders, weights, strict=False):
            control.move_near(weight)
        self._shown = np.array([value_of(control) for control in self._sliders])

    def _train(self) -> None:
        self._stop()  # After a page reload the Play still counts as playing, but has no timer.
        setattr(self.clock, PLAYING, True)

    def _stop(self) -> None:
        setattr(self.clock, PLAYING, False)

    def _started_or_stopped(self, change: Any) -> None:
        if self.running:
            self._restart_if_finished()
            self._seconds = float(np.interp(self.descent.steps, STEPS, SECONDS))
            self._last_tick = time.monotonic()
        self.act()

    def _restart_if_finished(self) -> None:
        if self.descent.steps == LAST_STEP:
            self.descent.begin_at(self.descent.w, self.descent.b)

    def _tick(self, change: Any) -> None:
        now = time.monotonic()
        self._seconds += min(now - self._last_tick, LONGEST_GAP)
        self._last_tick = now
        due = int(np.interp(self._seconds, SECONDS, STEPS))
        if self.running and due > self.descent.steps:
            if self.descent.steps == 0:
                # Resend the values: a late update may have overwritten the user's drag.
                for control in self._sliders:
                    control.send_state("value")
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
        self._restart_if_finished()
        self._advance_to(self.descent.steps + 1)

    def _reset(self) -> None:
        self._stop()
        self.descent.begin_at(*self.descent.start)
        self._move_sliders()


def weight_slider(label: str, limit: float) -> Slider:
    """A slider from -limit to limit, which a Trainer can set exactly."""
    return slider(label, 0, -limit, limit, 2 * limit / NOTCHES)
