"""What lessons 09 to 11 claim, and their promise about the test rows."""

import contextlib
import gzip
import io
import re
import shutil

import numpy as np
import pytest

import classroom
from classroom import datasets, explore
from classroom.calibration import Repairs
from classroom.explore import _bank
from tests.helpers.controls import click, drive_to_every_corner, move
from tests.helpers.lessons import LESSONS, printed, solved

PART_3 = [path for path in LESSONS if path.name >= "09"]


@pytest.mark.parametrize(
    ("lesson", "figures"),
    [
        ("09", ["said yes: 12%", "0.5: 88.6%", "saying no: 88.0%", "positives  196", "888"]),
        ("09", ["precision: 57.5%", "recall:    18.1%", "threshold is 0.100"]),
        ("09", ["888 misses, cost 900", "threshold 0.1: 2733 false alarms, 330 misses, cost 631"]),
        (
            "10",
            ["13.6%", "14.5%", "  9      42     86%       69%", " 10      20     92%       65%"],
        ),
        ("10", ["each yes:  7.6", "plain:      0.12", "balanced:   0.42", "which is 1/82"]),
        ("10", ["0.5: calls  39%, cost 635", "0.1: calls 100%, cost 880", "shift -1.98"]),
        ("10", ["repaired: mean p 0.12, cost at 0.1 is 618", "0.12, cost at 0.1 is 623"]),
        ("11", ["0.15   1504   707  False", "0.20    783   766  True", "0.164: 1,339 calls"]),
        ("11", ["chosen on: 546", "rows:            669", "fifth 1:  3%", "fifth 5: 32%"]),
        ("11", ["where it cost 708", "Cost 665 per 1,000, give or take 46"]),
    ],
)
def test_the_figures_in_the_prose_are_printed(lesson, figures):
    assert [figure for figure in figures if figure not in printed(lesson)] == []


@pytest.mark.parametrize(
    ("name", "settings", "words"),
    [
        ("expected_costs", {"false_alarm": 0.5, "miss": 4.5}, "threshold is 0.100"),
        ("expected_costs", {"p": 0.1}, "= 0.90.\nThey cost the same"),
        ("expected_costs", {"p": 0.09}, "Not calling is cheaper"),
        ("expected_costs", {"false_alarm": 9}, "threshold is 0.500"),
        ("expected_costs", {"false_alarm": 0}, "threshold is 0.000"),
        ("threshold", {}, "Cost per 1,000: 900. Always yes: 880."),
        ("threshold", {"threshold": 0.1}, "Accuracy: 66.1%. Precision: 21.6%. Recall: 69.6%"),
        ("threshold", {"threshold": 0}, "Recall: 100.0%"),
        ("threshold", {"miss": 1}, "1,000: 114."),
        ("threshold", {"miss": 1, "threshold": 0.1}, "1,000: 339."),
        ("calibration", {"shift": 1}, "Mean p: 23.5%"),
        ("calibration", {"shift": 1}, "0.1: 788."),
        ("calibration", {"temperature": 2}, " 3 none\n"),
        ("class_weight", {"method": 1}, "as trained 41.7% 99.6% 876"),
        ("class_weight", {"weight": 20}, "100.0% 880"),
        ("capacity", {}, "chosen 0.164 148 "),
        ("capacity", {"miss": 20}, "chosen 0.164 148 "),
        ("capacity", {"capacity": 390}, "chosen 0.100 384 "),
        ("capacity", {"capacity": 1000}, "chosen 0.100 384 "),
        ("capacity", {"capacity": 0}, " 1,079\n"),
        ("capacity", {"capacity": 50}, " 862\n"),
        ("capacity", {"capacity": 100}, " 748\n"),
        ("next_year", {}, "kept 0.100 386 21.6% 69.6% 631"),
        ("next_year", {"prevalence": 0.03}, "5.9% 69.6% 415\nupdated 0.329 40 19.5% 26.3% 232"),
        ("next_year", {"prevalence": 0.32}, "updated 0.031 945 "),
        ("next_year", {"works": 0.5}, "updated 0.182 "),
        ("next_year", {"works": 0}, "updated 1.000 0 "),
    ],
)
def test_what_a_lesson_says_of_a_widget(name, settings, words):
    assert words in move(getattr(explore, name)(), **settings)


def test_the_real_cost_curve_is_lowest_where_the_formula_says():
    widget = explore.threshold()
    shown = [move(widget, threshold=notch / 100) for notch in range(101)]
    costs = [int(re.search(r"1,000: ([\d,]+)", words)[1].replace(",", "")) for words in shown]
    assert np.argmin(costs) == 10


def test_undoing_a_class_weight_comes_near_the_plain_model_and_never_beats_it():
    widget = explore.class_weight()
    for _, weight in widget.controls["weight"].options:
        assert 631 <= int(move(widget, weight=weight).split()[-1]) <= 636


def test_a_shift_puts_the_dots_below_the_diagonal():
    p, y = _bank.validation()
    bins = Repairs(y, p).bins(1, 1)
    assert (bins.share_yes < bins.mean_p).all()


def test_too_sure_a_model_needs_a_temperature():
    p, y = _bank.validation()
    too_sure = classroom.sigmoid(3 * classroom.logit(p))
    widget, repairs = explore.calibration(too_sure, y), Repairs(y, too_sure)
    assert "0.1: 824." in repr(widget)
    for _, shift in widget.controls["shift"].options:
        bins = repairs.bins(shift, 1)
        assert np.abs(bins.share_yes - bins.mean_p)[[0, -1]].max() > 0.1
    assert "0.1: 632." in click(widget, "Best repair")
    assert 3 < widget.controls["temperature"].value < 3.5


def test_the_next_group_of_equal_p_would_not_fit_the_capacity():
    p, y = _bank.validation()
    assert np.sum(p.round(3) > 0.164) < 150 * len(y) // 1000 < np.sum(p.round(3) >= 0.164)


def test_next_years_cost_is_what_a_simulated_year_pays():
    p, y = _bank.validation()
    random, size = np.random.RandomState(0), 400_000
    people = random.choice(len(y), size, p=np.where(y, 0.3 / y.sum(), 0.7 / (1 - y).sum()))
    called, willing, works = p[people] > 0.1, y[people] == 1, random.rand(size) < 0.6
    paid = 1000 * np.mean(2 * (called & ~willing) + 5 * (willing & ~(called & works)))
    words = move(explore.next_year(), prevalence=0.3, works=0.6, false_alarm=2, miss=5)
    shown = re.search(r"kept .* ([\d,]+)\n", words)[1]
    assert int(shown.replace(",", "")) == pytest.approx(paid, rel=0.01)


@pytest.fixture
def test_rows(tmp_path, monkeypatch):
    """The file of test rows, in a copy of the data that the course now reads afresh."""
    for part in ("train", "validation", "test"):
        shutil.copy(datasets._DATA / f"bank_{part}.csv.gz", tmp_path)
    monkeypatch.setattr(datasets, "_DATA", tmp_path)
    _bank.rows.cache_clear()
    _bank.validation.cache_clear()
    return tmp_path / "bank_test.csv.gz"


def run(path):
    """Run a solved lesson. Yields what each cell prints, and the lesson's variables."""
    names = {"np": np, "classroom": classroom} | {
        name: getattr(classroom, name) for name in ("check", "datasets", "explore")
    }
    for cell in [cell for cell in solved(path).cells[2:] if cell.cell_type == "code"]:
        with contextlib.redirect_stdout(io.StringIO()) as text:
            exec(cell.source, names)
        yield text.getvalue(), names


def test_only_the_last_cell_of_the_course_needs_the_test_rows(test_rows):
    test_rows.unlink()
    for name in [
        "expected_costs",
        "threshold",
        "calibration",
        "class_weight",
        "capacity",
        "next_year",
    ]:
        drive_to_every_corner(getattr(explore, name)())
    finished = []
    with pytest.raises(FileNotFoundError, match="bank_test"):
        for path in PART_3:
            finished.extend(run(path))
    code = [cell for path in PART_3 for cell in solved(path).cells[2:] if cell.cell_type == "code"]
    assert len(finished) == len(code) - 1


def test_other_test_rows_change_the_test_figures_and_nothing_else(test_rows):
    def outcome():
        texts, (names, *_) = zip(*run(PART_3[-1]), strict=True)
        return "".join(texts).splitlines(), [*names["w"], names["b"], names["threshold"]]

    lines, choices = outcome()
    heading, *rows = gzip.decompress(test_rows.read_bytes()).decode().splitlines()
    flipped = [f"{row[:-1]}{1 - int(row[-1])}" for row in rows[:3000]]
    test_rows.write_bytes(gzip.compress("\n".join([heading, *flipped]).encode()))
    new_lines, new_choices = outcome()
    assert new_choices == choices
    changed = [old.split()[0] for old, new in zip(lines, new_lines, strict=True) if old != new]
    assert changed == ["Tested", "Cost", "140"]
