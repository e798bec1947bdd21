"""The exercises, a module for each lesson, and `check`, which finds one by a function's name."""

import difflib
import functools
import importlib
import pkgutil
from typing import Any

import numpy as np

from classroom._inputs import unchecked
from classroom.checking import Exercise, Verdict, judge, judge_with_helpers
from classroom.learner import Function, Yours


@functools.cache
def all_exercises() -> dict[str, Exercise]:
    """Everything in the `EXERCISES` list of each module here, by name."""
    names = [module.name for module in pkgutil.iter_modules(__path__) if module.name != "_shared"]
    lists = [importlib.import_module(f"{__name__}.{name}").EXERCISES for name in names]
    return {exercise.name: exercise for exercises in lists for exercise in exercises}


def check(function: Function) -> Verdict:
    """Try your function, and say whether it is right and, if not, what is wrong."""
    if not callable(function):
        advice = "Give `check` the function itself: its name, with no brackets after it."
        return Verdict("mistake", mistake=advice)
    name = getattr(function, "__name__", "")
    if name not in all_exercises():
        names = ", ".join(f"`{known}`" for known in sorted(all_exercises()))
        advice = f"No exercise is called `{name}`. Write it with `def` and keep the given name."
        if nearest := difflib.get_close_matches(name.lower(), all_exercises(), n=1):
            advice = f"No exercise is called `{name}`. The nearest name is `{nearest[0]}`."
        return Verdict("mistake", f"The exercises are {names}.", advice)
    return judge_with_helpers(all_exercises()[name], function, all_exercises())


def solution(name: str) -> Function:
    """The course's answer to an exercise."""
    return all_exercises()[name].reference


def yours(name: str, function: Function | None) -> Yours:
    """The learner's answer to an exercise, if they gave one, ready for a widget to call."""
    exercise = all_exercises()[name]

    def course(*arguments: Any) -> Any:
        with np.errstate(all="ignore"):
            return unchecked(exercise.reference)(*arguments)

    return Yours(function, course, lambda answer: judge(exercise, answer).passed)
