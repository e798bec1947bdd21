"""After an edit that a lesson invites, the figures belong together, whichever cells run again.

Lessons 06 to 13 invite three edits: solving an exercise, changing lesson 11's assumptions, and
testing those assumptions.
"""

import pytest

from classroom import datasets
from classroom.live import Live
from tests.helpers.claims import numbers
from tests.helpers.lessons import LESSONS, code, printed, read, run_cell, states

CELLS = code(read(LESSONS[11]))
ASSUMPTIONS, YOUR_RECORD, EXAMPLE = CELLS[1], CELLS[-2], CELLS[-1]
(PREPARE,) = [source for source in CELLS if "def who_is_called" in source]
EDITED = ASSUMPTIONS.replace("miss = 9", "miss = 20").replace("1000 = 150", "1000 = 300")


def run(source, names):
    """What a cell prints, and what its widget says."""
    text, value = run_cell(source, names)
    if isinstance(value, Live):
        text += repr(value)
        value.close()
    return text


def run_all(assumptions, names):
    return {cell: run(assumptions if cell == ASSUMPTIONS else cell, names) for cell in CELLS}


@pytest.fixture(scope="module")
def untouched():
    names = {}
    return run_all(ASSUMPTIONS, names), names


@pytest.fixture(scope="module")
def edited():
    """What each cell shows in a new kernel, when the edit is made before anything runs."""
    return run_all(EDITED, {})


@pytest.mark.parametrize("path", LESSONS[6:14], ids=lambda path: path.stem)
def test_solving_the_exercises_changes_no_printed_figure(path):
    for cell, state in zip(read(path).cells, states(path.name[:2]), strict=True):
        if cell.cell_type == "code":
            assert state.printed == printed(cell.outputs), cell.source


def test_any_one_cell_follows_new_assumptions_with_no_other_cell_run(untouched, edited):
    _, names = untouched
    before = dict(names)
    for source in CELLS[2:]:
        run(EDITED, names)
        shown = run(source, names)
        names.update(before)
        assert shown == edited[source], source


def test_the_record_and_the_cell_that_prepares_it_agree(edited):
    for line, label in [("periods 1: validation", "years:"), ("periods 5: validation", "periods:")]:
        assert numbers(edited[PREPARE], line) == numbers(edited[YOUR_RECORD], label)
    assert numbers(edited[YOUR_RECORD], "years:")[0] == 1160


def test_run_all_never_tests_the_learners_choice(untouched, edited):
    shown, _ = untouched
    assert [cell for cell in CELLS if "test rows" in edited[cell]] == [EXAMPLE]
    assert edited[EXAMPLE] == shown[EXAMPLE]
    assert edited[YOUR_RECORD] != shown[YOUR_RECORD]


def test_the_learner_tests_their_choice_by_changing_one_word(edited):
    names = {}
    run_all(EDITED, names)
    record = run(YOUR_RECORD.replace('"validation"', '"test"'), names)
    choices, _, results = record.partition("Measured")
    assert choices == edited[YOUR_RECORD].partition("Measured")[0]
    y = datasets.bank("test").y
    assert numbers(results, "On")[:2] == [len(y), round(1000 * 20 * y.mean())]
