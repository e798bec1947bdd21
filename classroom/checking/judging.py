"""Judge a learner's function by what it does. Its source is never read."""

import functools
from typing import Any

import numpy as np

from classroom.checking.diagnosis import Trial, diagnose
from classroom.checking.exercise import Case, Exercise
from classroom.checking.verdict import Verdict
from classroom.learner import Function, attempt, explaining


def judge(exercise: Exercise, function: Function) -> Verdict:
    """Try `function` on the exercise's cases, and say what it gets wrong, if anything."""
    verdict = functools.partial(Verdict, hints=exercise.hints, solution=exercise.solution_text())
    trials = []
    for case in exercise.cases:
        trials.append(trial := _trial(exercise, function, case))
        if trial.outcome.is_blank:
            advice = "Replace each `...` with your code, run that cell, and check again."
            if trial.outcome.error:
                advice += " If it calls a function from an earlier exercise, finish that one first."
            return verdict("not tried", advice)
        if trial.outcome.error:
            detail = f"`{_call(exercise, trial)}` {explaining.crash(trial.outcome)}"
            return verdict("crashed", detail, explaining.why_it_crashed(trial.outcome))

    wrong = next((trial for trial in trials if not trial.is_right), None)
    if wrong is None:
        return verdict("right", remark=_remark(exercise, function, trials))
    mistake = diagnose(trials, exercise)
    detail = (
        f"`{_call(exercise, wrong)}` gave `{_brief(wrong.outcome.value)}`, "
        f"and should give `{_brief(wrong.expected)}`."
    )
    return verdict("mistake" if mistake else "wrong", detail, mistake)


def _trial(exercise: Exercise, function: Function, case: Case) -> Trial:
    arguments = tuple(np.array(given) if isinstance(given, list) else given for given in case)
    outcome = attempt(function, *arguments)
    return Trial(arguments, outcome, exercise.reference(*arguments), exercise.standard_form)


def _remark(exercise: Exercise, function: Function, trials: list[Trial]) -> str | None:
    remarks = []
    if any(trial.outcome.changed_arguments for trial in trials):
        remarks.append(
            "It also changes an array that it was given, which can surprise the caller. "
            "`a -= 1` changes the array itself; `a = a - 1` makes a new one."
        )
    if not all(_trial(exercise, function, case).is_right for case in exercise.extremes):
        remarks.append(exercise.remark)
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
