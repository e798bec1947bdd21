import re

import numpy as np
import pandas as pd
import pytest
from scipy import special

from classroom import explore
from tests.helpers.controls import click, move

pytestmark = pytest.mark.filterwarnings("error")


def column(widget, position):
    """One column of the table, without its heading and its total."""
    return [row.split()[position] for row in repr(widget).splitlines()[2:-2]]


def test_the_arithmetic_in_columns():
    explorer = explore.softmax()
    assert "stormy ✓ 4.00 4.00 54.60 0.719" in repr(explorer)
    assert "stormy 4.00 8.00 2,980.96 0.935" in move(explorer, temperature=0.5, truth=2)
    assert move(explorer, temperature=1).endswith("= 2.33.")


def test_adding_ten_really_adds_ten_however_often():
    explorer = explore.softmax()
    move(explorer, score_1=explorer.controls["score_1"].max)
    before = column(explorer, -1)
    for _ in range(100):
        click(explorer, "Add 10 to all")
    assert column(explorer, -4) == ["1,004.00", "1,011.00", "1,002.00", "1,000.50", "998.00"]
    assert explorer.controls["score_1"].value == 1011
    assert column(explorer, -2)[0] == "1.08e+436"
    assert column(explorer, -1) == before
    assert click(explorer, "Reset") == repr(explore.softmax())


def test_scores_between_notches_are_not_rounded():
    explorer = explore.softmax({"cat": 2.345, "dog": 1.012})
    assert column(explorer, -1) == [f"{p:.3f}" for p in special.softmax([2.345, 1.012])]


@pytest.mark.parametrize(
    ("scores", "probabilities"),
    [
        ({"a": 1000, "b": 1001}, ["0.269", "0.731"]),
        ({"a": 0, "b": -np.inf}, ["1.000", "0.000"]),
        ({"a": 5e6, "b": -2e6}, ["1.000", "0.000"]),
        ({"only": 3}, ["1.000"]),
        ([1, 2], ["0.269", "0.731"]),
        (np.array([[1], [2]], np.uint8), ["0.269", "0.731"]),
        (pd.Series([1, 2], index=["same", "same"]), ["0.269", "0.731"]),
    ],
)
def test_the_readers_own_scores(scores, probabilities):
    assert column(explore.softmax(scores), -1) == probabilities


def test_a_probability_too_small_for_a_float_still_has_its_true_loss():
    assert move(explore.softmax({"a": 0, "b": -100}), truth=1, temperature=0.05).endswith(
        "2,000.00."
    )


@pytest.mark.parametrize("name", ["<b>&", "$5 to $10", "夜"])
def test_a_name_is_shown_as_typed(name):
    explorer = explore.softmax(pd.Series({name: 1.0, "other": 0.0}))
    assert f"{name} ✓" in repr(explorer)
    assert "<b>&<" not in explorer.frame.value


def test_with_many_options_the_highest_get_sliders_and_all_count():
    scores = np.random.default_rng(0).normal(size=200_000) * 5
    explorer = explore.softmax(scores)
    top = special.softmax(scores)[np.sort(np.argsort(scores)[-8:])]
    assert column(explorer, -1) == [f"{p:.3f}" for p in [*top, 1 - top.sum()]]
    assert "199,992 more" in repr(explorer)


def test_a_sliders_new_range_reaches_the_browser_with_its_value_and_ahead_of_it():
    explorer, sent = explore.softmax(), []
    explorer.controls["score_0"].track._send = lambda message, buffers: sent.append(
        [*message["state"]]
    )
    click(explorer, "Add 10 to all")
    assert sent == [["max", "min", "value"]]


@pytest.mark.parametrize(
    ("low", "labels"), [(-9, ["&gt;99%", "&lt;1%"]), (-4, ["98%", "2%"]), (-np.inf, ["100%", "0%"])]
)
def test_a_bar_says_0_or_100_per_cent_only_if_it_is_so(low, labels):
    assert re.findall(r">([^<>]+%)</text>", explore.softmax([0, low]).frame.value) == labels
