"""Lessons 09 to 11 leave the test rows shut until the last cell, and choose nothing on them.

Lesson 09 also prints its confusion matrix the same way round as its text and its widget.
"""

import gzip
import shutil

import pytest

from classroom import datasets, explore
from classroom.explore import _bank
from tests.helpers.claims import numbers, shown
from tests.helpers.controls import drive_to_every_corner
from tests.helpers.lessons import LESSONS, run_cells, solved, states

PART_3 = LESSONS[9:12]


@pytest.fixture
def test_rows(tmp_path, monkeypatch):
    """The file of test rows, in a copy of the data that the course now reads afresh."""
    for part in ("train", "validation", "test"):
        shutil.copy(datasets._DATA / f"bank_{part}.csv.gz", tmp_path)
    monkeypatch.setattr(datasets, "_DATA", tmp_path)
    _bank.rows.cache_clear()
    _bank.validation.cache_clear()
    return tmp_path / "bank_test.csv.gz"


def test_only_the_last_cell_of_lesson_11_needs_the_test_rows(test_rows):
    test_rows.unlink()
    for name in [
        "expected_costs",
        "threshold",
        "calibration",
        "class_weight",
        "capacity",
        "next_year",
        "roc",
    ]:
        drive_to_every_corner(getattr(explore, name)())
    finished = []
    with pytest.raises(FileNotFoundError, match="bank_test"):
        for path in PART_3:
            finished.extend(run_cells(path))
    kinds = [cell.cell_type for path in PART_3 for cell in solved(path).cells]
    assert kinds[len(finished) :].count("code") == 1


def test_other_test_rows_change_the_test_figures_and_nothing_else(test_rows):
    def outcome():
        cells = zip(solved(PART_3[-1]).cells, run_cells(PART_3[-1]), strict=True)
        states = [state for cell, state in cells if cell.cell_type == "code"]
        text, last = "".join(state.printed for state in states), states[-1]
        return text.splitlines(), [*last.w, last.b, last.chosen]

    lines, choices = outcome()
    heading, *rows = gzip.decompress(test_rows.read_bytes()).decode().splitlines()
    flipped = [f"{row[:-1]}{1 - int(row[-1])}" for row in rows[:3000]]
    test_rows.write_bytes(gzip.compress("\n".join([heading, *flipped]).encode()))
    new_lines, new_choices = outcome()
    assert new_choices == choices
    changed = [old.split()[0] for old, new in zip(lines, new_lines, strict=True) if old != new]
    assert changed == ["Measured", "One", "Calls", "A", "Calls"]


def test_the_printed_confusion_matrix_has_a_row_for_each_true_class():
    v = next(state for state in states("09") if hasattr(state, "true_negatives"))
    rows = {
        "really yes": [v.true_positives, v.misses],
        "really no": [v.false_alarms, v.true_negatives],
    }
    for label, counts in rows.items():
        assert numbers(v.printed, label) == shown("threshold", f"\n{label}") == counts
