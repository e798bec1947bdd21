"""Exercises, and how an answer to one is judged."""

from classroom.checking.exercise import Exercise, Mistakes, wrong_functions
from classroom.checking.judging import judge
from classroom.checking.verdict import Verdict

__all__ = ["Exercise", "Mistakes", "Verdict", "judge", "wrong_functions"]
