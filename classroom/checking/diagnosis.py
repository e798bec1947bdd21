"""Find the mistake behind a wrong answer: one that the exercise lists, or a general one."""

import itertools
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from typing import Any

import numpy as np

from classroom._inputs import Array
from classroom.checking.exercise import Case, Exercise, wrong_functions
from classroom.learner import Function, Outcome, explaining
from classroom.learner.explaining import as_parts, parts_of

Answers = list[Array]  # one thing that a function returns, for each case in turn

# Mistakes that any exercise can have: what each does to the right answer `a`.
GENERAL_MISTAKES: dict[str, Callable[[Array, int], Array]] = {
    "has the wrong sign. Look for a missing or an extra minus.": lambda a, rows: -a,
    "is 1 minus what it should be.": lambda a, rows: 1 - a,
    "is inverted: the numerator and denominator are swapped.": lambda a, rows: 1 / a,
    "is a total and should be a mean: divide by the number of rows.": lambda a, rows: a * rows,
    "is divided by the number of rows once too often.": lambda a, rows: a / rows,
    "is a total, with the wrong sign. Take the mean and negate it.": lambda a, rows: -a * rows,
    "is divided by one fewer than the number of rows.": lambda a, rows: a * rows / (rows - 1 or 1),
    "is a percentage. Leave it as a fraction of 1.": lambda a, rows: a * 100,
    "uses logs to base 10. `np.log` is the natural log.": lambda a, rows: a / np.log(10),
    "uses logs to base 2. `np.log` is the natural log.": lambda a, rows: a / np.log(2),
    "has lost its sign. It can be negative.": lambda a, rows: np.abs(a),
    "is the log of what it should be.": lambda a, rows: np.log(a),
    "has lost its decimals. Look for `//`, `int` or an array of integers.": (
        lambda a, rows: np.floor(a)
    ),
    "is truncated to an integer. Keep the decimals.": lambda a, rows: np.trunc(a),
    "is clipped to between 0 and 1, and should not be.": lambda a, rows: np.clip(a, 0, 1),
    "is clipped at 0. It can be negative.": lambda a, rows: np.maximum(a, 0),
    "is a yes or a no. Return the number itself.": lambda a, rows: 1.0 * (a > 0.5),
}

# Likewise, what each does to one argument.
ARGUMENT_MISTAKES: list[tuple[str, Function]] = [
    ("is used with the wrong sign.", np.negative),
    ("is left out.", np.zeros_like),
    ("is left out.", np.ones_like),
    ("divides where it should multiply, or the reverse.", lambda a: np.divide(1, a)),
    ("loses its sign.", np.abs),
]


@dataclass
class Trial:
    """The learner's function on one case."""

    arguments: Case
    outcome: Outcome
    expected: Any
    standard_form: Function | None = None

    @cached_property
    def parts(self) -> list[Array] | None:
        parts = None if self.outcome.error else as_parts(self.outcome.value, self.expected)
        return parts and self.standardised(parts)

    def standardised(self, parts: list[Array]) -> list[Array]:
        form = self.standard_form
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

    @cached_property
    def is_right(self) -> bool:
        return self.parts is not None and agree(self.parts, parts_of(self.expected))

    @property
    def rows(self) -> int:
        """How many rows the answer is a mean over: 1 if it has an entry for each."""
        first = np.atleast_1d(self.arguments[0])
        return 1 if np.shape(parts_of(self.expected)[0]) == first.shape else len(first)


def agree(first: Sequence[Array], second: Sequence[Array]) -> bool:
    """Same shapes, and the same values to within a guard such as adding 1e-7 inside a log."""
    return all(
        np.shape(a) == np.shape(b) and np.allclose(a, b, rtol=1e-4, atol=1e-6, equal_nan=True)
        for a, b in zip(first, second, strict=True)
    )


def diagnose(trials: list[Trial], exercise: Exercise) -> str | None:
    """The most specific true thing that can be said about a wrong function."""
    for trial in trials:
        if trial.outcome.value is None and any(other.parts for other in trials):
            return (
                "It returns nothing for some inputs. Does every path reach a `return`, and does "
                "each comparison treat equal values as it should?"
            )
        if trial.parts is None:
            return explaining.why_not_numbers(trial.outcome, trial.expected, exercise.results)
    got = _by_result([trial.parts or [] for trial in trials])
    right = _by_result([parts_of(trial.expected) for trial in trials])
    if len(got) == 2 and agree(got[0], right[1]) and agree(got[1], right[0]):
        return (
            f"The two results are swapped. Return `{', '.join(exercise.results)}`, in that order."
        )
    candidates = [*wrong_functions(exercise.mistakes)]
    if any(map(_varies, got)):
        candidates += _misused_arguments(exercise)
    # The cases that the learner fails rule out most candidates, so try those first.
    failed_first = sorted(trials, key=lambda trial: trial.is_right)
    with np.errstate(all="ignore"):
        # A candidate that matches everything returned is better than one that matches one result.
        for words, candidate in candidates:
            if all(trial.matches(candidate) for trial in failed_first):
                return words
        guesses = [*_guesses(trials, candidates)]
        names = [f"`{name}`" for name in exercise.results] or ["The answer"]
        wrong = [n for n in range(len(got)) if not agree(got[n], right[n])]
        found = [
            next(_explain(names[n], got[n], right[n], trials, [(w, a[n]) for w, a in guesses]), "")
            for n in wrong
        ]
    return " ".join(dict.fromkeys(filter(None, found))) or None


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
    """The right function, with two arguments swapped or one of them changed."""

    def swapped(i: int, j: int, *arguments: Any) -> Any:
        given = list(arguments)
        given[i], given[j] = given[j], given[i]
        return exercise.reference(*given)

    def changed(i: int, change: Function, *arguments: Any) -> Any:
        return exercise.reference(*arguments[:i], change(arguments[i]), *arguments[i + 1 :])

    names = [*enumerate(exercise.arguments)]
    for (i, first), (j, second) in itertools.combinations(names, 2):
        yield f"`{first}` and `{second}` are swapped.", partial(swapped, i, j)
    for (i, name), (words, change) in itertools.product(names, ARGUMENT_MISTAKES):
        yield f"`{name}` {words}", partial(changed, i, change)


def _explain(
    name: str, got: Answers, right: Answers, trials: list[Trial], guesses: list[tuple[str, Answers]]
) -> Iterator[str]:
    """True statements about one wrong result, the most helpful first."""
    guesses = guesses if _varies(got) else []
    yield from (words for words, answers in guesses if agree(got, answers))
    yield from (f"{name} {words}" for words in _general_mistakes(got, right, trials))
    for words, answers in guesses:
        differs = not agree(answers, right) and np.isfinite(_flat(answers)).any()
        if differs and any(_general_mistakes(got, answers, trials)):
            yield words  # One thing at a time: the other mistake is named once this one is fixed.
    yield from (f"{name} {words}" for words in _patterns(got, right, trials))


def _general_mistakes(got: Answers, right: Answers, trials: list[Trial]) -> Iterator[str]:
    for words, change in GENERAL_MISTAKES.items():
        if agree(got, [change(a, trial.rows) for a, trial in zip(right, trials, strict=True)]):
            yield words


def _patterns(got: Answers, right: Answers, trials: list[Trial]) -> Iterator[str]:
    for mine, answer, trial in zip(got, right, trials, strict=True):
        if mine.shape == (trial.rows,) and trial.rows > 1 and not answer.ndim:
            yield "has one value for each row, and should be one number for them all."
        if words := explaining.wrong_shape(mine, answer):
            yield words
    mine, answer = _flat(got), _flat(right)
    if any(agree([mine], [answer.round(digits)]) for digits in range(6)):
        yield "is rounded. Return it with all its decimals."
    if words := explaining.not_finite(mine, answer):
        yield words
    mine, answer = mine[np.isfinite(answer)], answer[np.isfinite(answer)]
    if np.ptp(mine) == 0:
        yield "is the same for every input. Calculate it from the arguments."
    factor, gap = mine @ answer / (answer @ answer), np.mean(mine - answer)
    if agree([mine], [answer * factor]):
        yield f"is always {factor:.3g} times what it should be. Look for an extra factor."
    totals = _flat([a * trial.rows for a, trial in zip(right, trials, strict=True)])
    if len(totals) == len(mine) and agree([mine * (totals @ totals)], [totals * (mine @ totals)]):
        yield "is divided by a fixed number. Divide by the number of rows, `len(y)`."
    if agree([mine], [answer + gap]):
        yield f"is always {abs(gap):.3g} too {'large' if gap > 0 else 'small'}."
    if np.allclose(mine, answer, rtol=0.01, atol=1e-3):
        yield "is close, but not exact. Look for a rounded constant, or a limit put on a value."


def _varies(answers: Answers) -> bool:
    """A constant answer, such as 0, says little: many unrelated mistakes give it."""
    return len(np.unique(_flat(answers))) > 1


def _flat(answers: Answers) -> Array:
    return np.concatenate([answer.ravel() for answer in answers])
