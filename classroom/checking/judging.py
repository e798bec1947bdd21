"""Judge a learner's function by what it does. The verdict never depends on its source text."""

import functools
import re
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

import numpy as np

from classroom.checking.diagnosis import Trial, diagnose, mistake_before_crash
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
            if known := mistake_before_crash(trials, exercise):
                return verdict("mistake", _example(exercise, trials[0]), known)
            detail = f"`{_call(exercise, trial)}` {explaining.crash(trial.outcome)}"
            return verdict("crashed", detail, explaining.why_it_crashed(trial.outcome) or None)

    if all(trial.is_right for trial in trials):
        return verdict("right", remark=_remark(exercise, function, trials))
    mistake, example = diagnose(trials, exercise)
    mistake = f"{mistake} {explaining.from_outside(function)}".strip()
    return verdict("mistake" if mistake else "wrong", _example(exercise, example), mistake or None)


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
        advice = (
            f"It calls your `{name}`, which does not pass its own check. "
            f"Fix `{name}` first, run its cell, and then check this one again."
        )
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
    for trial in (_trial(exercise, function, case) for case in exercise.extremes):
        if not trial.is_right:
            start = "One special case, which this exercise does not need:"
            remarks.append(f"{start} {_example(exercise, trial)} {exercise.remark}")
            break
    return " ".join(remarks) or None


def _example(exercise: Exercise, trial: Trial) -> str:
    got = (
        "stopped with an error" if trial.outcome.error else f"gave `{_brief(trial.outcome.value)}`"
    )
    return f"`{_call(exercise, trial)}` {got}, and should give `{_brief(trial.expected)}`."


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
