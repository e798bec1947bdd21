"""Judge a learner's function by what it does. The verdict never depends on its source text."""

import functools
import re
from collections.abc import Mapping
from dataclasses import replace
from numbers import Real
from typing import Any

import numpy as np

from classroom.checking.diagnosis import Trial, diagnose
from classroom.checking.exercise import Case, Exercise
from classroom.checking.verdict import NOT_TRIED, Verdict
from classroom.learner import Function, attempt, explaining, reading


def judge(exercise: Exercise, function: Function) -> Verdict:
    """Try `function` on the exercise's cases, and say what it gets wrong, if anything."""
    verdict = functools.partial(Verdict, hints=exercise.hints, solution=exercise.solution_text())
    if exercise.examine:
        found = exercise.examine(function)
        return verdict(found.kind, found.detail, found.mistake, found.remark)
    trials = []
    for case in exercise.cases:
        trials.append(trial := _trial(exercise, function, case))
        if trial.outcome.is_blank:
            return verdict("not tried", NOT_TRIED)
        if trial.outcome.error:
            detail = f"`{_call(exercise, trial)}` {explaining.crash(trial.outcome)}"
            return verdict("crashed", detail, explaining.why_it_crashed(trial.outcome))

    if all(trial.is_right for trial in trials):
        if names := _right_by_accident(exercise, function):
            value = "its present value" if len(names) == 1 else "their present values"
            detail = f"It gives the right answers only with {explaining.listed(names)} at {value}."
            return verdict("mistake", detail, explaining.from_outside(function))
        return verdict("right", remark=_remark(exercise, function, trials))
    mistake, example = diagnose(trials, exercise)
    detail = (
        f"`{_call(exercise, example)}` gave `{_brief(example.outcome.value)}`, "
        f"and should give `{_brief(example.expected)}`."
    )
    return verdict("mistake" if mistake else "wrong", detail, mistake or None)


def judge_with_helpers(
    exercise: Exercise, function: Function, exercises: Mapping[str, Exercise]
) -> Verdict:
    """`judge`, but if it calls a wrong answer to another exercise, name that as the one to fix."""
    verdict = judge(exercise, function)
    helpers = [] if verdict.passed else reading.own_functions(function)[1:]
    for helper in reversed(helpers):
        name = helper.__name__
        if name == exercise.name or name not in exercises:
            continue
        earlier = judge(exercises[name], helper)
        if earlier.passed:
            continue
        if earlier.kind == verdict.kind == "not tried":
            return replace(verdict, detail=f"It calls your `{name}`. Finish that one first.")
        solution = exercises[name].solution or exercises[name].reference
        repaired = judge(exercise, reading.with_names(function, {name: solution}))
        if repaired.passed:
            words = f"Your `{exercise.name}` is right, but it calls your `{name}`, which is not."
        else:
            words = f"It calls your `{name}`, which does not pass its own check."
        advice = f"{words} Fix `{name}` first, run its cell, and then check this one again."
        return replace(verdict, kind="mistake", mistake=advice, detail=earlier.detail)
    return verdict


def _trial(exercise: Exercise, function: Function, case: Case) -> Trial:
    arguments = tuple(np.array(given) if isinstance(given, list) else given for given in case)
    outcome = attempt(function, *arguments)
    if needs_floats := bool(re.search("Cannot cast ufunc|Integers to neg", str(outcome.error))):
        arguments = _as_floats(exercise, arguments)
        outcome = attempt(function, *arguments)
    expected = exercise.reference(*arguments)
    return Trial(arguments, outcome, expected, exercise, needs_floats)


def _as_floats(exercise: Exercise, arguments: Case) -> Case:
    """Floats for each argument that has them in some case. Labels stay integers."""
    by_argument = zip(arguments, zip(*exercise.cases, strict=True), strict=True)
    return tuple(
        given * 1.0 if any(np.asarray(other).dtype.kind == "f" for other in others) else given
        for given, others in by_argument
    )


def _right_by_accident(exercise: Exercise, function: Function) -> list[str]:
    """The notebook's variables that would make a right answer wrong, if they changed."""

    def matters(name: str, value: Any) -> bool:
        changed = (reading.with_names(function, {name: other}) for other in _other_values(value))
        return not all(_trial(exercise, f, c).is_right for f in changed for c in exercise.cases)

    variables = reading.outside_variables(function)
    return [name for name, value in variables.items() if matters(name, value)]


def _other_values(value: Any) -> list[Any]:
    """What a number or an array might hold after the learner has run another cell."""
    if isinstance(value, np.ndarray) and value.ndim and value.dtype.kind in "biuf":
        return [value + 1, value[:1]]
    if isinstance(value, list):
        return [value[:1]]
    return [value * 2 or 1] if isinstance(value, Real) else []


def _remark(exercise: Exercise, function: Function, trials: list[Trial]) -> str | None:
    remarks = []
    if any(trial.outcome.changed_arguments for trial in trials):
        remarks.append(
            "It also changes an array that it was given, which can surprise the caller. "
            "`a -= 1` changes the array itself; `a = a - 1` makes a new one."
        )
    if any(trial.needs_floats for trial in trials):
        remarks.append(
            "It needs arrays of floats, and stops with an error on an array of integers."
        )
    if names := reading.outside_variables(function):
        remarks.append(f"It reads {explaining.listed(names)} from outside the function.")
    if not all(_trial(exercise, function, case).is_right for case in exercise.extremes):
        remarks.append(f"One special case, which this exercise does not need: {exercise.remark}")
    return " ".join(remarks) or None


def _call(exercise: Exercise, trial: Trial) -> str:
    pairs = zip(exercise.arguments, trial.arguments, strict=True)
    return f"{exercise.name}({', '.join(f'{name}={_brief(value)}' for name, value in pairs)})"


def _brief(value: Any) -> str:
    if isinstance(value, tuple):
        return f"({', '.join(map(_brief, value[:4]))})"
    if not isinstance(value, np.ndarray | np.number | float) or np.asarray(value).dtype == object:
        return f"{value!r:.120}"
    array = np.asarray(value)
    text = np.array2string(
        array, separator=", ", threshold=40, formatter={"float_kind": "{:.5g}".format}
    )
    return " ".join(text.split())
