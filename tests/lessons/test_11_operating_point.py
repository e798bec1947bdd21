"""Lesson 11's decision record is right for any assumptions. test_edits.py changes them midway."""

import re

import numpy as np
import pytest

import classroom
from classroom import datasets
from tests.helpers.claims import numbers
from tests.helpers.lessons import LESSONS, code, read, run_cell, variables

ASSUMPTIONS = {
    "the lesson's": (1, 9, 150),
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


def queued(p, threshold, calls_per_1000):
    queue = sorted(np.flatnonzero(p > threshold), key=lambda row: -p[row])
    return np.isin(np.arange(len(p)), queue[: int(calls_per_1000 * len(p) // 1000)])


@pytest.mark.parametrize("part", ["validation", "test"])
@pytest.mark.parametrize("case", ASSUMPTIONS)
def test_every_figure_in_the_record(case, part, capsys):
    false_alarm, miss, calls_per_1000 = ASSUMPTIONS[case]
    v = variables("11")
    v.decision_record(false_alarm, miss, calls_per_1000, part)
    record = capsys.readouterr().out
    assert not re.search(r"\b(nan|inf)\b", record)

    capacity = calls_per_1000 * len(v.y) // 1000
    threshold = classroom.choose_threshold(v.p, v.y, false_alarm, miss, capacity)
    assert numbers(record, "is above") == [threshold]

    X, y = datasets.bank(part)
    p = classroom.sigmoid(X @ v.w + v.b).round(3)
    assert f"On {len(y):,} {part} rows" in record
    assert numbers(record, "nobody costs")[0] == pytest.approx(1000 * miss * y.mean(), rel=0.05)
    for periods, label in [(1, "years: cost"), (5, "periods: cost")]:
        lists = np.array_split(p, periods)
        called = np.concatenate([queued(some, threshold, calls_per_1000) for some in lists])
        cost, margin = numbers(record, label)
        expected = classroom.cost_per_1000(y, called, false_alarm, miss)
        assert cost == pytest.approx(expected, rel=0.05)
        assert (margin > 0) == (cost > 0)
        calls = record.partition(label)[2].splitlines()[1]
        assert numbers(calls)[0] == called.sum()
        assert ("undefined" in calls) == (not called.any())
        shares = [x for x in classroom.precision_recall(y, called) if not np.isnan(x)]
        assert numbers(calls)[1:] == pytest.approx(shares, abs=0.00051)
        assert called.sum() < np.sum(p > threshold) or (calls_per_1000, part) != (350, "test")


@pytest.mark.parametrize("case", ["no staff", "tiny costs", "huge costs", "a free false alarm"])
def test_every_cell_takes_the_learners_assumptions(case):
    false_alarm, miss, calls_per_1000 = ASSUMPTIONS[case]
    cells, names = code(read(LESSONS[11])), {}
    cells[1] = f"{false_alarm=}\n{miss=}\n{calls_per_1000=}"
    starts = {"false_alarm": false_alarm, "miss": miss, "capacity": calls_per_1000}
    for source in cells:
        printed, widget = run_cell(source, names)
        assert "nan" not in printed
        if source.startswith("explore."):
            assert not widget.problem
            for key in starts.keys() & widget.controls.keys():
                assert widget.controls[key].value == starts[key]
