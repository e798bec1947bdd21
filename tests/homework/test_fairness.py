"""Unusual right answers pass every test, and a slip fails only the tests that concern it."""

import pytest

from tests.helpers.homework import SOURCES, name_of
from tests.helpers.lessons import read, run_cell
from tests.homework.attempts import ATTEMPTS

FUNCTION_TESTS = {1: ("1_", "4_"), 2: ("1_", "2_", "3_"), 3: ("1_",)}


# The homework, a change to its solution, and the tests that concern that slip.
SLIPS = [
    (1, "np.zeros(X.shape[1]), 0.0", "np.ones(X.shape[1]), 1.0", ["1_steps"]),
    (1, "classroom.step(X, y,", "classroom.step(X, 1 - y,", ["1_steps"]),
    (1, "w, b, learning_rate)", "w, b, 2 * learning_rate)", ["1_steps"]),
    (1, "w, b = classroom.step", "w, _ = classroom.step", ["1_steps"]),
    (1, "classroom.cross_entropy(", "len(y) * classroom.cross_entropy(", ["1_losses"]),
    (1, "range(max_steps)", "range(max_steps + 1)", ["1_limit"]),
    (1, "            break", "            pass", ["1_stopping"]),
    (1, "< tolerance", "< 2 * tolerance", ["1_stopping"]),
    (2, "range(500)", "range(3)", ["1_model"]),
    (2, "return classroom.softmax((X_new", "return ((X_new", ["1_model"]),
    (2, "X_train.mean(axis=0), X_train.std(axis=0)", "0, 1", ["1_units"]),
    (2, "return np.mean(probabilities", "return 100 * np.mean(probabilities", ["2_shuffled"]),
    (2, "by_cost = false_alarm /", "by_cost = miss /", ["3_costs"]),
    (3, "build(penalty).fit(table, y), penalty", "build(penalty), penalty", ["1_model"]),
]
pytestmark = pytest.mark.filterwarnings("ignore")


def failed_tests(number, answers, prefixes):
    notebook, names, failed = read(SOURCES[number - 1]), {"leak": ...}, []
    sources = {name_of(cell): cell.source for cell in notebook.cells}
    given = [notebook.cells[1].source, sources["id"], sources["data"]]
    for source in [*given, *answers, sources["prepare"]]:
        run_cell(source, names)
    for name, source in sources.items():
        if str(name).startswith(prefixes) and (name != "3_cost" or "expected_cost" in names):
            try:
                run_cell(source, names)
            except AssertionError:
                failed.append(name)
    return failed


@pytest.mark.parametrize(
    ("number", "what", "lost", "cells"), ATTEMPTS, ids=[a[1] for a in ATTEMPTS]
)
def test_an_attempt_loses_the_marks_that_it_should(number, what, lost, cells):
    assert failed_tests(number, cells.values(), FUNCTION_TESTS[number]) == lost


def solutions(number):
    cells = [c for c in read(SOURCES[number - 1]).cells if "BEGIN SOLUTION" in c.source][1:-1]
    return [cell.source for cell in cells][: 1 if number == 3 else None]


@pytest.mark.parametrize(("number", "old", "new", "lost"), SLIPS)
def test_one_slip_loses_one_part_and_is_carried_forward(number, old, new, lost):
    answers = [source.replace(old, new) for source in solutions(number)]
    assert (
        failed_tests(number, answers, ("1_", "2_", "3_", "4_")[: 1 if number == 3 else 4]) == lost
    )


@pytest.mark.parametrize(("rows", "lost"), [("train", []), ("test", ["3_threshold"])])
def test_a_threshold_that_was_chosen_on_the_test_set_loses_its_mark(rows, lost):
    cells = {name_of(cell): cell.source for cell in read(SOURCES[2]).cells}
    search = f"choose_threshold(final_model.predict_proba({rows})[:, 1], {rows}.left == 'yes', "
    answers = [cells["tuned"], cells["leak"], cells["decide"].replace("cost_threshold(", search)]
    assert failed_tests(3, answers, ("3_t", "3_m")) == lost


def test_a_loop_that_does_not_train_gets_nothing():
    idle = "def train(X, y, rate, tolerance, most): return X[0], 0, [0.69] * (most + 1)"
    answers = [idle, solutions(1)[1]]
    assert len(failed_tests(1, answers, ("1_", "2_"))) == 8


@pytest.mark.parametrize("path", SOURCES, ids=lambda path: path.stem)
def test_each_homework_is_out_of_20(path):
    assert sum(c.metadata.get("nbgrader", {}).get("points", 0) for c in read(path).cells) == 20
