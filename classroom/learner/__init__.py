"""Run a learner's function and explain what went wrong, for `check` and the widgets alike."""

from classroom.learner.running import Function, Outcome, attempt
from classroom.learner.yours import LearnerError, Yours

__all__ = ["Function", "LearnerError", "Outcome", "Yours", "attempt"]
