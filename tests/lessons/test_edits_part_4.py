"""Lesson 15 invites new costs and a new capacity. The figures must then belong together."""

import re

import numpy as np
import pytest

import classroom
from tests.helpers.claims import numbers
from tests.helpers.lessons import LESSONS, code, read, run_cell

LESSON_14, LESSON_15 = (next(p for p in LESSONS if p.name.startswith(n)) for n in ["14", "15"])
CELLS = code(read(LESSON_15))
(ASSUMPTIONS,) = [n for n, source in enumerate(CELLS) if source.startswith("false_alarm =")]
LATER = CELLS[ASSUMPTIONS + 1 :]
REPORTS = [source for source in LATER if "def show_" in source]
EDITS = [
    (1, 20, 300),
    (5, 9, 150),
    (1, 9, 0),
    (1, 9, 1000),
    (0, 9, 1000),
    (1, 0, 150),
    (0.5, 7, 62.5),
]


@pytest.fixture(scope="module")
def names():
    """The variables after Run All. Each test sets the assumptions that it needs."""
    names = {}
    for source in CELLS:
        run_cell(source, names)
    return names


def assume(names, false_alarm, miss, calls_per_1000):
    run_cell(f"{false_alarm=}\n{miss=}\n{calls_per_1000=}", names)


def show(names, report):
    (source,) = [source for source in REPORTS if f"def show_{report}(" in source]
    return run_cell(source, names)[0]


@pytest.mark.parametrize("report", REPORTS, ids=lambda s: re.search(r"def show_(\w+)", s)[1])
def test_a_cell_follows_an_edit_without_the_cells_between(names, report):
    run_cell(CELLS[ASSUMPTIONS], names)
    before = [run_cell(source, names)[0] for source in REPORTS][REPORTS.index(report)]
    assume(names, 1, 20, 300)
    alone = run_cell(report, names)[0]
    in_order = {source: run_cell(source, names)[0] for source in REPORTS}
    assert before != alone == in_order[report]


@pytest.mark.filterwarnings("error", "ignore:'C' was deprecated")
@pytest.mark.parametrize(("false_alarm", "miss", "calls_per_1000"), EDITS)
def test_the_figures_belong_together(names, false_alarm, miss, calls_per_1000):
    assume(names, false_alarm, miss, calls_per_1000)
    record, _ = run_cell(f"decision_record({false_alarm}, {miss}, {calls_per_1000})", names)
    order = ["ages_by_period", "blind_models", "groups", "policy"]
    _, blind, groups, policy = printed = [show(names, report) for report in order]
    assert not re.search(r"(?i)\b(nan|inf)\b", "".join([record, *printed]))

    p, y = names["p"], names["y_train"]
    capacity = int(calls_per_1000 * len(y) / 1000)
    threshold = classroom.choose_threshold(p, y, false_alarm, miss, capacity)
    cost = round(classroom.cost_per_1000(y, p > threshold, false_alarm, miss))
    assert numbers(record, "is above") == numbers(policy, "threshold") == [threshold]
    assert numbers(record, "there costs") == numbers(policy, "is selected:") == [cost]
    assert numbers(blind, "nothing")[-1] == cost

    older = round(100 * np.mean(p[names["train"]["age"] >= 60] > threshold))
    assert numbers(groups, "60 or more")[1] == older
    assert numbers(blind, "nothing")[1] == pytest.approx(older / 100)
    assert f" {older}% of people aged 60" in record

    calls, accepted = numbers(record, "Called:")
    rows, positives = len(names["test"]), names["test"]["accepted"].sum()
    total = false_alarm * (calls - accepted) + miss * (positives - accepted)
    assert numbers(record, "  Cost ")[0] == round(1000 * total / rows)
    assert calls <= calls_per_1000 * rows / 1000


def test_run_all_never_tests_the_learners_choice(names):
    run_cell(CELLS[ASSUMPTIONS], names)
    example, _ = run_cell(CELLS[-1], names)
    assert numbers(example, "is above") == numbers(show(names, "policy"), "threshold")
    assume(names, 2, 20, 300)
    assert [run_cell(source, names)[0] for source in LATER][-1] == example


def test_each_period_calls_its_highest_p_up_to_its_own_limit(names):
    q, periods = np.array([0.3, 0.9, 0.8, 0.7, 0.1, 0.1, 0.1, 0.4]), np.repeat([1, 2], 4)
    assert np.flatnonzero(names["who_is_called"](q, 0.2, periods, 500)).tolist() == [1, 2, 7]


def test_only_the_record_reads_the_test_rows():
    for path, readers in {LESSON_14: 0, LESSON_15: 1}.items():
        cells, names = code(read(path)), {}
        for source in cells[: len(cells) - readers]:
            run_cell(source, names)
            names.pop("test", None)
    with pytest.raises(NameError, match="'test'"):
        run_cell(cells[-1], names)
