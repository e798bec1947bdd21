"""A widget tells the truth about the learner's function: right, wrong, or since corrected."""

from types import SimpleNamespace
from unittest.mock import MagicMock

import numpy as np
import pytest

import classroom
from classroom import check, explore, learner
from classroom.exercises import all_exercises
from classroom.explore import _bank
from tests.helpers.answers import define
from tests.helpers.controls import click, move

PLAIN_COUNTERS = """
def precision_recall(y, predicted):
    tp = sum(1 for a, b in zip(y, predicted) if a and b)
    return tp / int(sum(predicted)), tp / int(sum(y))
"""
ZERO_WHEN_UNDEFINED = """
def precision_recall(y, predicted):
    return y @ predicted / max(predicted.sum(), 1), y @ predicted / max(y.sum(), 1)
"""
BY_ODDS = "def cost_threshold(false_alarm, miss): return 1 / (1 + float(miss) / false_alarm)"
TEXTBOOK = """
def softmax_with_temperature(scores, temperature):
    return np.exp(scores / temperature) / np.exp(scores / temperature).sum()
"""


@pytest.mark.parametrize(
    ("name", "code", "settings"),
    [
        ("threshold", PLAIN_COUNTERS, {"threshold": 1}),
        ("threshold", ZERO_WHEN_UNDEFINED, {"threshold": 1}),
        ("expected_costs", BY_ODDS, {"false_alarm": 0}),
        ("softmax", TEXTBOOK, {"score_0": 44, "temperature": 0.05}),
    ],
)
def test_an_answer_that_passes_works_at_the_extremes_of_its_widget(name, code, settings):
    function, build = define(code), getattr(explore, name)
    assert check(function).passed
    assert move(build(**{function.__name__: function}), **settings) == move(build(), **settings)


def test_a_right_answer_that_is_too_slow_is_waited_for_only_once(monkeypatch):
    slow = define(PLAIN_COUNTERS.replace("    tp =", "    while len(y) > 1000: pass\n    tp ="))
    monkeypatch.setattr(learner.running, "TIME_LIMIT_IN_SECONDS", 0.3)
    widget = explore.threshold(precision_recall=slow)
    monkeypatch.delattr(learner.yours, "attempt")
    assert "Precision: 21.6%" in move(widget, threshold=0.1)
    assert "passes its check but was still running" in widget.frame.value


def test_a_corrected_function_replaces_the_old_one_and_its_curves():
    wrong = define("def cross_entropy(p, y): return np.mean(p)")
    widget = explore.student_losses(wrong)
    exec("def cross_entropy(p, y): return classroom.cross_entropy(p, y)", wrong.__globals__)
    widget.follow_edits()
    right = explore.student_losses()
    assert repr(widget) == repr(right)
    for mine, theirs in zip(widget._layers.moving, right._layers.moving, strict=True):
        np.testing.assert_allclose(mine.get_xydata(), theirs.get_xydata())


def test_correcting_a_function_that_it_calls_counts_too():
    step = define(
        "def gradient(X, y, w, b): return 1 / 0\n"
        "def step(X, y, w, b, rate):\n"
        "    dw, db = gradient(X, y, w, b)\n"
        "    return w - rate * dw, b - rate * db"
    )
    trainer = explore.boundary(step=step)
    assert "ZeroDivisionError" in trainer.problem
    exec("def gradient(*given): return classroom.gradient(*given)", step.__globals__)
    trainer.follow_edits()
    assert trainer.problem == ""
    assert click(trainer, "One step") == click(explore.boundary(), "One step")


@pytest.mark.parametrize(
    ("line", "words"),
    [
        (lambda hours, w, b: w * hours, "0.05 × hours + 0.00."),
        (lambda hours, w, b: w * hours - b, "0.05 × hours − 0.30."),
        (lambda hours, w, b: w * hours**2 + b, "not a straight line"),
    ],
)
def test_the_formula_is_that_of_the_line_that_is_drawn(line, words):
    assert words in repr(explore.line_fit(line))


def test_the_side_that_passes_is_that_of_the_curve_that_is_drawn():
    assert "to its left" in repr(explore.sigmoid_curve(lambda z: 1 / (1 + np.exp(z))))


def test_correcting_a_helper_that_a_generator_calls_counts_too():
    auc = define(
        "def part(y, p): return 0.25\ndef auc(y, p): return sum(part(y, p) for _ in range(1))"
    )
    widget = explore.roc(auc=auc)
    exec("def part(y, p): return classroom.auc(y, p)", auc.__globals__)
    widget.follow_edits()
    assert repr(widget) == repr(explore.roc(auc=classroom.auc))


def test_a_wrong_answer_in_any_call_of_a_frame_is_reported():
    loss = define(
        "passed = classroom.datasets.six_students()[1]\n"
        "def cross_entropy(p, y): return -np.mean(np.log(np.where(passed == 1, p, 1 - p)))"
    )
    widget = explore.student_losses(loss)
    move(widget, b=-4)
    assert "differs from the course" in widget.frame.value and "passed" in widget.frame.value


@pytest.mark.parametrize(("name", "shape"), [("digit_mistakes", (64, 10)), ("writer", (1000, 500))])
def test_a_widget_says_when_its_weights_have_been_trained_again(name, shape, monkeypatch):
    notebook = {"W": np.zeros(shape), "b": np.zeros(shape[1])}
    shell = SimpleNamespace(user_ns=notebook, events=MagicMock())
    monkeypatch.setattr("classroom.live.lifetime.get_ipython", lambda: shell)
    widget = getattr(explore, name)(**notebook)
    for change, is_outdated in [(0, False), (1, True), (-1, False)]:
        notebook["W"] = notebook["W"] + change
        widget.follow_edits()
        assert ("the old <code>W</code>" in widget.frame.value) == is_outdated


@pytest.mark.parametrize("costs", [(1, 3), (1, 9), (2, 2)])
def test_the_solution_shown_breaks_ties_as_the_course_does(costs):
    solution = define(all_exercises()["choose_threshold"].solution_text())
    p, y = _bank.validation()
    for rows in (slice(None), slice(40)):
        case = p[rows], y[rows], *costs, 10_000
        assert solution(*case) == classroom.choose_threshold(*case)
