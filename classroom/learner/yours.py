"""A learner's function inside a widget."""

from collections.abc import Callable
from typing import Any

import numpy as np

from classroom._inputs import Array
from classroom.learner import explaining, reading
from classroom.learner.explaining import as_parts, parts_of
from classroom.learner.running import Function, Outcome, TooSlow, attempt


class LearnerError(Exception):
    """Something that the learner's function did, in words meant for the learner."""


class Yours:
    """The learner's function, or the course's if there is none. Call it like the course's own.

    It gives finite numbers of the right shape, though perhaps wrong ones, or raises LearnerError.
    A function that `passes` its exercise never raises: the course's is used where it fails.
    """

    def __init__(
        self,
        function: Function | None,
        course: Function,
        passes: Callable[[Function], bool] = lambda function: False,
    ) -> None:
        if function is not None and not callable(function):
            raise TypeError(
                f"Give the widget your function itself, not {function!r}: "
                "write its name with no brackets after it."
            )
        self.function, self.course, self._passes = function, course, passes
        self.name = getattr(function, "__name__", "function")
        self._notes: dict[str, str] = {}
        self._is_new_frame = False
        notebook = getattr(function, "__globals__", {})
        self._notebook = notebook if notebook.get(self.name) is function else {}
        self.version: tuple[Function, ...] = ()  # changes when the learner edits their code
        self._verdict: bool | None = None
        self._too_slow = False
        self.take_latest()

    def take_latest(self) -> bool:
        """Switch to the newest definition of the function. Returns whether anything changed."""
        latest = tuple(reading.own_functions(self._notebook.get(self.name)))
        if not latest or latest == self.version:
            return False
        self.function, self.version, self._verdict, self._too_slow = latest[0], latest, None, False
        return True

    def start_frame(self) -> None:
        """The notes cover every call in a frame. A frame with no call keeps the last ones."""
        self._is_new_frame = True

    @property
    def note(self) -> str:
        return " ".join(self._notes.values())

    def __call__(self, *arguments: Any) -> Any:
        right = self.course(*arguments)
        if self.function is None or self._too_slow:
            return right
        if self._is_new_frame:
            self._notes, self._is_new_frame = {}, False
        notes, yours = self._notes, f"Your `{self.name}`"
        outcome = attempt(self.function, *arguments)
        if outcome.is_blank:
            notes["source"] = f"{yours} is not written yet, so this uses the course's."
            return right
        try:
            parts = self._usable(self.function, outcome, right)
        except LearnerError:
            if not self._is_right(self.function):
                raise
            self._too_slow = isinstance(outcome.error, TooSlow)
            why = f"was {outcome.error}" if self._too_slow else "has no answer at these settings"
            notes["source"] = f"{yours} passes its check but {why}, so this uses the course's."
            return right
        notes.setdefault("source", f"This uses your `{self.name}`.")
        pairs = [*zip(parts, parts_of(right), strict=True)]
        with np.errstate(invalid="ignore"):  # from infinity minus infinity
            differs = any((np.abs(a - b) > 1e-3 * (1 + np.abs(b))).any() for a, b in pairs)
        if differs and not self._is_right(self.function):
            notes["differs"] = "Its answer differs from the course's."
            notes["outside"] = explaining.from_outside(self.function)
        if outcome.changed_arguments:
            notes["changes"] = "It changes its arguments, so it gets copies."
        if outcome.printed:
            notes["printed"] = f"It printed `{outcome.printed}`"
        # What is undefined stays undefined, though an answer may report 0 there.
        parts = [np.where(np.isnan(correct), np.nan, part)[()] for part, correct in pairs]
        return tuple(parts) if isinstance(right, tuple) else parts[0]

    def _is_right(self, function: Function) -> bool:
        if self._verdict is None:
            self._verdict = self._passes(function)
        return self._verdict

    def _usable(self, function: Function, outcome: Outcome, right: Any) -> list[Array]:
        yours = f"Your `{self.name}`"
        if outcome.error:
            advice = explaining.why_it_crashed(outcome)
            raise LearnerError(f"{yours} {explaining.crash(outcome)} {advice}")
        parts = as_parts(outcome.value, right)
        if parts is None:
            advice = explaining.why_not_numbers(outcome, right)
            raise LearnerError(f"{yours} returned `{outcome.value!r:.80}`. {advice}")
        for pair in zip(parts, parts_of(right), strict=True):
            if words := explaining.wrong_shape(*pair) or explaining.not_finite(*pair):
                outside = explaining.from_outside(function)
                raise LearnerError(f"{yours} returned a result that {words} {outside}")
        return parts
