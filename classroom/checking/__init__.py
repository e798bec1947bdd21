"""Exercises, and how an answer to one is judged."""

from classroom.checking.exercise import Exercise, Mistakes, wrong_functions
from classroom.checking.judging import judge, judge_with_helpers
from classroom.checking.verdict import Verdict

__all__ = ["Exercise", "Mistakes", "Verdict", "judge", "judge_with_helpers", "wrong_functions"]
