"""Unusual right answers pass every test, and a slip fails only the tests that concern it."""

import pytest

from tests.helpers.homework import SOURCES, name_of
from tests.helpers.lessons import read, run_cell
from tests.homework.attempts import ATTEMPTS

FUNCTION_TESTS = {1: ("1_", "4_"), 2: ("1_", "2_", "3_"), 3: ("1_",)}


@pytest.mark.filterwarnings("ignore")
@pytest.mark.parametrize(
    ("number", "what", "lost", "cells"), ATTEMPTS, ids=[a[1] for a in ATTEMPTS]
)
def test_an_attempt_loses_the_marks_that_it_should(number, what, lost, cells):
    notebook, names, failed = read(SOURCES[number - 1]), {"leak": ...}, []
    sources = {name_of(cell): cell.source for cell in notebook.cells}
    given = [notebook.cells[1].source, sources["id"], sources["data"]]
    for source in [*given, *cells.values(), sources["prepare"]]:
        run_cell(source, names)
    for name, source in sources.items():
        if str(name).startswith(FUNCTION_TESTS[number]) and name != "3_cost":
            try:
                run_cell(source, names)
            except AssertionError:
                failed.append(name)
    assert failed == lost


@pytest.mark.parametrize("path", SOURCES, ids=lambda path: path.stem)
def test_each_homework_is_out_of_20(path):
    assert sum(c.metadata.get("nbgrader", {}).get("points", 0) for c in read(path).cells) == 20
