"""A learner's function inside a widget."""

from typing import Any

from classroom._inputs import Array
from classroom.learner import explaining
from classroom.learner.explaining import as_parts, parts_of
from classroom.learner.running import Function, Outcome, attempt


class LearnerError(Exception):
    """Something that the learner's function did, in words meant for the learner."""


class Yours:
    """The learner's function, or the course's if there is none. Call it like the course's own.

    It gives finite numbers of the right shape, though perhaps wrong ones, or raises LearnerError.
    """

    def __init__(self, function: Function | None, course: Function) -> None:
        if function is not None and not callable(function):
            raise TypeError(
                f"Give the widget your function itself, not {function!r}: "
                "write its name with no brackets after it."
            )
        self.function, self.course = function, course
        self.name = getattr(function, "__name__", "function")
        self.note = ""

    def __call__(self, *arguments: Any) -> Any:
        right = self.course(*arguments)
        if self.function is None:
            return right
        self.note = ""
        outcome = attempt(self.function, *arguments)
        if outcome.is_blank:
            self.note = f"Your `{self.name}` is not written yet, so this uses the course's."
            return right
        self.note = f"This uses your `{self.name}`."
        if outcome.changed_arguments:
            self.note += " It changes its arguments, so it gets copies."
        if outcome.printed:
            self.note += f" It printed `{outcome.printed}`"
        parts = [part[()] for part in self._usable(outcome, right)]
        return tuple(parts) if isinstance(right, tuple) else parts[0]

    def _usable(self, outcome: Outcome, right: Any) -> list[Array]:
        yours = f"Your `{self.name}`"
        if outcome.error:
            advice = explaining.why_it_crashed(outcome) or ""
            raise LearnerError(f"{yours} {explaining.crash(outcome)} {advice}")
        parts = as_parts(outcome.value, right)
        if parts is None:
            advice = explaining.why_not_numbers(outcome, right)
            raise LearnerError(f"{yours} returned `{outcome.value!r:.80}`. {advice}")
        for pair in zip(parts, parts_of(right), strict=True):
            if words := explaining.wrong_shape(*pair) or explaining.not_finite(*pair):
                raise LearnerError(f"{yours} returned a result that {words}")
        return parts
