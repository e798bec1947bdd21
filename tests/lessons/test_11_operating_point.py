"""Lesson 11's decision record, for a learner who goes back and changes the assumptions."""

import re

import numpy as np
import pytest

import classroom
from classroom import datasets
from tests.helpers.claims import numbers
from tests.helpers.lessons import LESSONS, code, read, run_cell

CELLS = code(read(LESSONS[11]))
OURS, RECORD = CELLS[1], CELLS[-1]
ASSUMPTIONS = {
    "no staff": (1, 9, 0),
    "part of a call": (1, 9, 0.5),
    "the test rows pass the limit": (1, 9, 350),
    "more staff than people": (1, 9, 2000),
    "tiny costs": (1e-7, 9e-7, 150),
    "huge costs": (10**9, 9 * 10**9, 150),
    "a free false alarm": (0, 9, 1000),
    "a free miss": (1, 0, 150),
    "no call pays": (1000, 1, 150),
}


def assume(false_alarm, miss, calls_per_1000):
    return f"{false_alarm=}\n{miss=}\n{calls_per_1000=}"


def run(cells, names):
    """What the last of these cells prints."""
    return [run_cell(source, names)[0] for source in cells][-1]


@pytest.fixture(scope="module")
def up_to_the_record():
    names = {}
    run(CELLS[:-1], names)
    return names


@pytest.fixture
def names(up_to_the_record):
    """A kernel that has run every cell but the record."""
    up_to_the_record["tested"].clear()
    run([OURS], up_to_the_record)
    return up_to_the_record


@pytest.mark.parametrize("case", ASSUMPTIONS)
def test_the_record_follows_the_assumptions_with_no_other_cell_run(case, names):
    false_alarm, miss, calls_per_1000 = ASSUMPTIONS[case]
    record = run([RECORD, assume(*ASSUMPTIONS[case]), RECORD], names)
    assert not re.search(r"\b(nan|inf)\b", record)

    p, y = names["p"], names["y"]
    threshold = classroom.choose_threshold(p, y, false_alarm, miss, calls_per_1000 * len(y) // 1000)
    on_validation = classroom.cost_per_1000(y, p > threshold, false_alarm, miss)
    assert numbers(record, "is above") == [threshold]
    assert numbers(record, "where it cost")[0] == pytest.approx(on_validation, rel=0.05)

    X, y = datasets.bank("test")
    p = classroom.sigmoid(X @ names["w"] + names["b"]).round(3)
    queue = sorted(np.flatnonzero(p > threshold), key=lambda row: -p[row])
    limit = min(len(y), int(calls_per_1000 * len(y) // 1000))
    called = np.isin(np.arange(len(y)), queue[:limit])
    assert numbers(record, "Above the threshold:") == [len(queue), limit]
    assert numbers(record, "Called:")[0] == called.sum() <= limit
    assert ("undefined" in record) == (not called.any())
    assert len(queue) > limit or case != "the test rows pass the limit"

    cost, _, margin = numbers(record, " Cost ")
    on_test = classroom.cost_per_1000(y, called, false_alarm, miss)
    assert cost == pytest.approx(on_test, rel=0.05)
    assert (margin > 0) == (cost > 0)
    assert numbers(record, "nobody costs") == pytest.approx([1000 * miss * y.mean()], rel=0.05)


def test_the_record_says_once_only_while_one_set_of_choices_has_been_tested(names):
    first = run([RECORD], names)
    assert "Used once" in first
    assert "since the kernel started" in first
    assert run([assume(1, 20, 100), OURS, RECORD], names) == first
    run([assume(1, 20, 100), RECORD], names)
    after_run_all = run(CELLS, names)
    assert "once" not in after_run_all
    assert "2 sets of choices" in after_run_all


@pytest.mark.parametrize("case", ["no staff", "tiny costs", "huge costs", "a free false alarm"])
def test_every_cell_takes_the_learners_assumptions(case, names):
    false_alarm, miss, calls_per_1000 = ASSUMPTIONS[case]
    run([assume(*ASSUMPTIONS[case])], names)
    starts = {"false_alarm": false_alarm, "miss": miss, "capacity": calls_per_1000}
    for source in CELLS[2:]:
        printed, widget = run_cell(source, names)
        assert "nan" not in printed
        if source.startswith("explore."):
            assert not widget.problem
            for key in starts.keys() & widget.controls.keys():
                assert widget.controls[key].value == starts[key]
