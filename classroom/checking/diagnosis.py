"""Find the mistake behind a wrong answer: one that the exercise lists, or a general one."""

import itertools
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial
from typing import Any

import numpy as np

from classroom._inputs import Array
from classroom.checking.exercise import Case, Exercise, wrong_functions
from classroom.learner import Function, Outcome, attempt, explaining
from classroom.learner.explaining import as_parts, parts_of

Answers = list[Array]  # one thing that a function returns, for each case in turn

Change = Callable[[Array, int], Array]  # from the right answer `a`, and the number of rows

# Mistakes that any exercise can have.
GENERAL_MISTAKES: dict[str, Change] = {
    "has the wrong sign. Look for a missing or an extra minus.": lambda a, rows: -a,
    "is a total and should be a mean: divide by the number of rows.": lambda a, rows: a * rows,
    "is divided by the number of rows once too often.": lambda a, rows: a / rows,
    "is a percentage. Leave it as a fraction of 1.": lambda a, rows: a * 100,
    "uses logs to base 10. `np.log` is the natural log.": lambda a, rows: a / np.log(10),
    "uses logs to base 2. `np.log` is the natural log.": lambda a, rows: a / np.log(2),
    "is inverted: it is 1 divided by what it should be.": lambda a, rows: 1 / a,
    "has lost its sign. It can be negative.": lambda a, rows: np.abs(a),
    "has lost its decimals. Look for `//`, `int` or an array of integers.": (
        lambda a, rows: np.floor(a)
    ),
    "is clipped to between 0 and 1, and should not be.": lambda a, rows: np.clip(a, 0, 1),
    "is a yes or a no. Return the number itself.": lambda a, rows: 1.0 * (a > 0.5),
}

# Likewise, what each does to one argument.
ARGUMENT_MISTAKES: list[tuple[str, Function]] = [
    ("is used with the wrong sign.", np.negative),
    ("is left out.", np.zeros_like),
    ("is left out.", np.ones_like),
]


@dataclass
class Trial:
    """The learner's function on one case."""

    arguments: Case
    outcome: Outcome
    expected: Any
    exercise: Exercise
    needs_floats: bool = False  # It crashed on this case's integers, and was given floats.

    @cached_property
    def parts(self) -> list[Array] | None:
        parts = None if self.outcome.error else as_parts(self.outcome.value, self.expected)
        return parts and self.standardised(parts)

    def standardised(self, parts: list[Array]) -> list[Array]:
        form = self.exercise.standard_form
        return parts_of(form(*parts, *self.arguments)) if form else parts

    def result_of(self, wrong: Function) -> list[Array] | None:
        """What a known wrong function gives here, in the form of `parts`. None if it crashes."""
        try:
            parts = as_parts(wrong(*self.arguments), self.expected)
            return parts and self.standardised(parts)
        except (ValueError, TypeError, IndexError, ArithmeticError):
            return None

    def matches(self, wrong: Function) -> bool:
        result = self.result_of(wrong)
        return self.parts is not None and result is not None and agree(self.parts, result)

    def again(self, *arguments: Any) -> "Trial":
        """The same function on other arguments, compared with the same expected result."""
        return replace(self, outcome=attempt(self.outcome.function, *arguments))

    def is_repeatable(self, *arguments: Any) -> bool:
        """Whether it gives the same answer again, on the same arguments or on these."""
        parts = self.again(*arguments or self.arguments).parts
        return parts is not None and agree(parts, self.parts or [])

    @cached_property
    def is_right(self) -> bool:
        return self.parts is not None and agree(self.parts, parts_of(self.expected))

    @property
    def rows(self) -> int:
        """How many rows the answer is a mean over: 1 if it has an entry for each."""
        first = np.atleast_1d(self.arguments[0])
        has_each_row = np.shape(parts_of(self.expected)[0]) == first.shape
        return len(first) if self.exercise.is_mean and not has_each_row else 1


def agree(first: Sequence[Array], second: Sequence[Array]) -> bool:
    """Same shapes, and the same values to within a guard such as adding 1e-7 inside a log."""
    return all(
        np.shape(a) == np.shape(b) and np.allclose(a, b, rtol=1e-4, atol=1e-6, equal_nan=True)
        for a, b in zip(first, second, strict=True)
    )


Finding = tuple[str, Trial]  # what is wrong, and the case that shows it


def diagnose(trials: list[Trial], exercise: Exercise) -> Finding:
    """The most specific true thing that can be said about a wrong function. It may be empty."""
    unusable = [trial for trial in trials if trial.parts is None]
    trials = [trial for trial in trials if trial.parts is not None]
    failed = [trial for trial in trials if not trial.is_right]
    # Among many cases, a few with no answer are a sign of the mistake that the others show.
    if unusable and (not failed or len(trials) < 10 * len(unusable)):
        first = unusable[0]
        return explaining.why_not_numbers(first.outcome, first.expected, exercise.results), first
    if not all(trial.is_repeatable() for trial in trials):
        return "Its answer changes from one call to the next, with the same arguments.", failed[0]
    with np.errstate(all="ignore"):
        return next(_findings(trials, failed, exercise), ("", failed[0]))


def mistake_before_crash(trials: list[Trial], exercise: Exercise) -> str | None:
    """A known mistake that gives the same wrong answers, and then crashes on the same case."""
    *earlier, crashed = trials
    if not earlier or earlier[0].is_right:
        return None
    with np.errstate(all="ignore"):
        for words, wrong in wrong_functions(exercise.mistakes):
            if all(trial.matches(wrong) for trial in earlier) and not crashed.result_of(wrong):
                return words
    return None


def _findings(trials: list[Trial], failed: list[Trial], exercise: Exercise) -> Iterator[Finding]:
    """True statements about a function that returns numbers, the most helpful first."""
    got = _by_result([trial.parts or [] for trial in trials])
    right = _by_result([parts_of(trial.expected) for trial in trials])
    if len(got) == 2 and agree(got[0], right[1]) and agree(got[1], right[0]):
        order = ", ".join(exercise.results)
        yield f"The two results are swapped. Return `{order}`, in that order.", failed[0]
    candidates = [*wrong_functions(exercise.mistakes)]
    if any(map(_varies, got)):
        candidates += _misused_arguments(exercise)
    # A candidate that matches everything returned is better than one that matches one result.
    # The cases that the learner fails rule out most candidates, so try those first.
    failed_first = sorted(trials, key=lambda trial: trial.is_right)
    for words, candidate in candidates if any(map(_is_evidence, got)) else []:
        if all(trial.matches(candidate) for trial in failed_first):
            yield words, failed[0]
    yield from ((words, failed[0]) for words in _swapped_arguments(trials, exercise))

    guesses = [*_guesses(trials, candidates)]
    results = [
        _Result(name, got[n], right[n], trials, [(words, a[n]) for words, a in guesses])
        for n, name in enumerate(exercise.results or [""])
        if not agree(got[n], right[n])
    ]
    yield from _together([next(result.known_mistakes(), None) for result in results])
    if ignored := _ignored_arguments(trials, exercise):
        has = "has" if len(ignored) == 1 else "have"
        yield f"{explaining.listed(ignored)} {has} no effect on the answer.", failed[0]
    yield from _together([next(result.patterns(), None) for result in results])


def _together(findings: list[Finding | None]) -> Iterator[Finding]:
    """As one finding, those about each result that the same case shows."""
    if found := [finding for finding in findings if finding]:
        example = found[0][1]
        sentences = [words for words, trial in found if trial is example]
        shared = {re.sub(r"^In `\w+`: ", "", words) for words in sentences}
        yield " ".join(shared if len(shared) < len(sentences) else sentences), example


def _by_result(by_case: list[list[Array]]) -> list[Answers]:
    return [list(answers) for answers in zip(*by_case, strict=True)]


def _guesses(
    trials: list[Trial], candidates: list[tuple[str, Function]]
) -> Iterator[tuple[str, list[Answers]]]:
    """Each wrong function's message, and what it gives on the same cases."""
    for words, candidate in candidates:
        results = [result for trial in trials if (result := trial.result_of(candidate))]
        if len(results) == len(trials):  # The learner's function did not crash on any case.
            yield words, _by_result(results)


def _misused_arguments(exercise: Exercise) -> Iterator[tuple[str, Function]]:
    """The right function, with one of its arguments changed."""

    def changed(i: int, change: Function, *arguments: Any) -> Any:
        return exercise.reference(*arguments[:i], change(arguments[i]), *arguments[i + 1 :])

    for (i, name), (words, change) in itertools.product(
        enumerate(exercise.arguments), ARGUMENT_MISTAKES
    ):
        yield f"`{name}` {words}", partial(changed, i, change)


def _swapped_arguments(trials: list[Trial], exercise: Exercise) -> Iterator[str]:
    """Pairs of arguments that, given in each other's place, make the function right."""
    for (i, first), (j, second) in itertools.combinations(enumerate(exercise.arguments), 2):
        order = [{i: j, j: i}.get(n, n) for n in range(len(exercise.arguments))]
        if all(trial.again(*(trial.arguments[n] for n in order)).is_right for trial in trials):
            yield f"`{first}` and `{second}` are swapped."


def _ignored_arguments(trials: list[Trial], exercise: Exercise) -> list[str]:
    """The arguments without which the function gives the same answers."""

    def is_ignored(i: int, trial: Trial) -> bool:
        # Two NaNs can have different causes, so they show nothing.
        others = *trial.arguments[:i], object(), *trial.arguments[i + 1 :]
        return bool(np.isfinite(_flat(trial.parts or [])).all()) and trial.is_repeatable(*others)

    names = enumerate(exercise.arguments)
    return [name for i, name in names if all(is_ignored(i, trial) for trial in trials)]


@dataclass
class _Result:
    """One wrong result on every case, and what each known wrong function gives for it."""

    name: str  # empty if the function has only one result
    got: Answers
    right: Answers
    trials: list[Trial]
    guesses: list[tuple[str, Answers]]

    @property
    def subject(self) -> str:
        return f"`{self.name}`" if self.name else "The answer"

    @property
    def failures(self) -> list[tuple[Array, Array, Trial]]:
        cases = zip(self.got, self.right, self.trials, strict=True)
        return [(mine, right, trial) for mine, right, trial in cases if not agree([mine], [right])]

    def changed(self, change: Change) -> Answers:
        return [change(a, trial.rows) for a, trial in zip(self.right, self.trials, strict=True)]

    def known_mistakes(self) -> Iterator[Finding]:
        about, example = f"In `{self.name}`: " if self.name else "", self.failures[0][2]
        if not _is_evidence(self.got):
            return
        for words, answers in self.guesses if _varies(self.got) else []:
            if agree(self.got, answers):
                yield about + words, example
        for words, change in GENERAL_MISTAKES.items():
            if agree(self.got, self.changed(change)):
                yield f"{self.subject} {words}", example

    def patterns(self) -> Iterator[Finding]:
        """What can be seen in the numbers, without knowing the cause."""
        for mine, right, trial in self.failures:
            if mine.shape == (trial.rows,) and trial.rows > 1 and not right.ndim:
                words = "has one value for each row, and should be one number for them all."
                yield f"{self.subject} {words}", trial
            if shape := explaining.wrong_shape(mine, right):
                yield f"{self.subject} {shape}", trial
        for mine, right, trial in self.failures:
            if nan := explaining.not_finite(mine, right):
                strict = attempt(trial.outcome.function, *trial.arguments, bad_arithmetic="raise")
                cause = explaining.why_not_finite(strict) or ""
                yield f"{self.subject} {nan} {cause}".strip(), trial
        yield from ((f"{self.subject} {words}", self.failures[0][2]) for words in self._trends())

    def _trends(self) -> Iterator[str]:
        mine, right = _flat(self.got), _flat(self.right)
        if any(agree([mine], [right.round(digits)]) for digits in range(6)):
            yield "is rounded. Return it with all its decimals."
        if np.ptp(mine) == 0:
            yield "is the same for every input that was tried."
        if np.allclose(mine, right, rtol=0.01, atol=1e-3):
            yield "is close, but not exact. Look for a rounded constant, or a limit put on a value."


def _is_evidence(answers: Answers) -> bool:
    """Unrelated mistakes give NaN or infinity, so a match needs a fraction to agree as well."""
    numbers = _flat(answers)
    finite = numbers[np.isfinite(numbers)]
    return len(finite) == len(numbers) or bool(np.any(finite % 1))


def _varies(answers: Answers) -> bool:
    """A constant answer, such as 0, says little: many unrelated mistakes give it."""
    numbers = _flat(answers)
    return len(np.unique(numbers[np.isfinite(numbers)])) > 1


def _flat(answers: Answers) -> Array:
    return np.concatenate([answer.ravel() for answer in answers])
