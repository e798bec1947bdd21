"""What the widgets of lessons 09 to 11 say of the bank at chosen settings."""

import re

import numpy as np
import pytest

import classroom
from classroom import explore
from classroom.calibration import reliability, repaired
from classroom.explore import _bank
from classroom.explore._10_calibration import WEIGHTS
from tests.helpers.controls import click, move


@pytest.mark.parametrize(
    ("name", "settings", "words"),
    [
        ("expected_costs", {"p": 0.1}, "= 0.90.\nThey cost the same"),
        ("threshold", {}, "Cost per 1,000: 900. Always yes: 880."),
        ("threshold", {"threshold": 0.1}, "Accuracy: 66.1%. Precision: 21.6%. Recall: 69.6%"),
        ("threshold", {"threshold": 0}, "Recall: 100.0%"),
        ("threshold", {"miss": 1}, "1,000: 114."),
        ("threshold", {"miss": 1, "threshold": 0.1}, "1,000: 339."),
        ("calibration", {"shift": 1}, "Mean p: 23.5%"),
        ("calibration", {"temperature": 2}, " 3 none\n"),
        ("class_weight", {"method": 1}, "as trained 41.7% 99.6% 876"),
        ("class_weight", {"weight": 20}, "100.0% 880"),
        ("capacity", {}, "chosen 0.164 148 "),
        ("capacity", {"capacity": 1000}, "chosen 0.100 384 "),
        ("capacity", {"capacity": 0}, " 1,079\n"),
        ("capacity", {"capacity": 50}, " 862\n"),
        ("capacity", {"capacity": 100}, " 748\n"),
        ("next_year", {}, "kept 0.100 386 21.6% 69.6% 631"),
        ("next_year", {"prevalence": 0.03}, "5.9% 69.6% 415\nupdated 0.329 40 19.5% 26.3% 232"),
        ("next_year", {"prevalence": 0.32}, "updated 0.031 945 "),
        ("next_year", {"works": 0}, "updated 1.000 0 "),
    ],
)
def test_a_readout(name, settings, words):
    assert words in move(getattr(explore, name)(), **settings)


def test_undoing_a_class_weight_comes_near_the_plain_model_and_never_beats_it():
    widget = explore.class_weight()
    for weight in WEIGHTS:
        assert 631 <= int(move(widget, weight=weight).split()[-1]) <= 636


def test_a_shift_puts_the_dots_below_the_diagonal():
    p, y = _bank.validation()
    bins = reliability(y, repaired(p, 1, 1))
    assert (bins.share_yes < bins.mean_p).all()


def test_too_sure_a_model_needs_a_temperature():
    p, y = _bank.validation()
    too_sure = classroom.sigmoid(3 * classroom.logit(p))
    widget = explore.calibration(too_sure, y)
    for shift in np.linspace(-5, 5, 101):
        bins = reliability(y, repaired(too_sure, shift, 1))
        assert np.abs(bins.share_yes - bins.mean_p)[[0, -1]].max() > 0.1
    click(widget, "Best repair")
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
