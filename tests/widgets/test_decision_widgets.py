"""The widgets of lessons 09 to 11, at their extremes and on the reader's own data."""

import base64
import re
import tracemalloc

import numpy as np
import pandas as pd
import pytest
from sklearn.ensemble import RandomForestClassifier
from sklearn.metrics import confusion_matrix

from classroom import datasets, explore
from classroom._inputs.converters import MOST_ROWS_IN_A_WIDGET
from tests.helpers.controls import click, drive_to_every_corner, move

pytestmark = pytest.mark.filterwarnings("error")
takes_own_data = pytest.mark.parametrize(
    "build", [explore.threshold, explore.calibration, explore.roc]
)
P, Y = [0.0, 0.25, 0.25, 0.5, 0.75, 0.75, 1.0], [0, 1, 0, 0, 1, 0, 1]


def still(widget):
    """The SVG of what stands still."""
    backdrop = widget.children[-1].children[0].value
    return base64.b64decode(re.search('base64,(.*?)"', backdrop)[1]).decode()


def made_up(rows, scale=1):
    random = np.random.RandomState(0)
    p = scale * random.rand(rows)
    return p, random.rand(rows) < p


@pytest.mark.parametrize(
    ("build", "settings", "words"),
    [
        (explore.expected_costs, {"false_alarm": 0, "miss": 0}, "no threshold is better"),
        (explore.threshold, {"false_alarm": 0, "miss": 0}, "no threshold is better"),
        (explore.capacity, {"false_alarm": 0, "miss": 0}, "no threshold is better"),
        (explore.next_year, {"false_alarm": 0, "works": 0}, "no threshold is better"),
        (explore.threshold, {"threshold": 1}, "Nobody is predicted yes, so precision is undefined"),
        (explore.capacity, {"capacity": 0}, "Nobody is called, so precision is undefined"),
        (explore.next_year, {"works": 0}, "Call nobody, so precision is undefined"),
        (explore.capacity, {"capacity": 1000}, "room to call everyone"),
        (explore.calibration, {"temperature": 5}, "An empty bin has no dot"),
        (explore.class_weight, {"weight": 20}, "An empty bin has no dot"),
    ],
)
def test_an_extreme_is_put_in_words(build, settings, words):
    assert words in move(build(), **settings)


def test_with_no_real_yes_recall_is_undefined():
    words = repr(explore.threshold([0.2, 0.9], [0, 0]))
    assert "Recall: undefined" in words
    assert "Nobody is really a yes" in words


def test_a_wrong_function_is_drawn_as_it_is():
    assert "threshold is 0.900" in repr(explore.expected_costs(lambda fa, m: m / (fa + m)))
    assert "Precision: 25.0%" in repr(explore.threshold(precision_recall=lambda *_: (0.25, 0.5)))
    assert "undone 42.3%" in repr(explore.class_weight(lambda p, weight: p))
    assert "outside 0 to 1" in explore.class_weight(lambda p, weight: p + 1).problem
    assert "only 1,356 are allowed" in repr(explore.capacity(lambda *_: 0.1))


@takes_own_data
@pytest.mark.parametrize(
    "hold", [tuple, pd.Series, pd.DataFrame, np.float16, lambda a: np.array(a)[:, None]]
)
@pytest.mark.slow
def test_any_container_gives_the_same(build, hold):
    assert repr(build(hold(P), hold(Y))) == repr(build(np.array(P), np.array(Y, bool)))


@takes_own_data
@pytest.mark.parametrize(
    ("p", "y"),
    [
        (P, Y),
        ([0, 0, 1, 1], [0, 1, 0, 1]),
        ([0, 0], [0, 0]),
        ([1, 1], [1, 1]),
        ([0.3], [1]),
        ([0.3] * 4, [0, 0, 0, 1]),
        ([0.1, 0.9], [0, 1]),
        ([0.9, 0.1], [0, 1]),
        ([5e-324, 1e-300, 1e-9], [0, 1, 0]),
    ],
)
@pytest.mark.slow
def test_awkward_probabilities_can_be_drawn_at_every_setting(build, p, y):
    drive_to_every_corner(build(p, y))


def test_a_forests_ties_and_certainties_are_counted_as_scikit_learn_counts_them():
    forest = RandomForestClassifier(10, random_state=0).fit(*datasets.bank("train"))
    X, y = datasets.bank("validation")
    p = forest.predict_proba(X)[:, 1]
    assert {0, 0.3, 1} <= set(p)
    widget = explore.threshold(p, y)
    for threshold in (0, 0.1 + 0.2, 1):
        tn, fp, fn, tp = confusion_matrix(y, p > round(threshold, 1)).ravel()
        words = move(widget, threshold=threshold)
        assert f"true positives: {tp:,} misses: {fn:,}" in words
        assert f"false alarms: {fp:,} true negatives: {tn:,}" in words
    words = repr(explore.calibration(p, y))
    assert sum(map(int, re.search("^people (.*)", words, re.MULTILINE)[1].split())) == len(y)
    assert f"Mean p: {p.mean():.1%}" in words


def test_rare_events_get_axes_and_sliders_to_suit():
    p, y = made_up(100_000, scale=0.004)
    slider = explore.threshold(p, y).controls["threshold"]
    assert (slider.max, slider.notches[1]) == (0.005, 0.000005)
    assert "each 0.0005 wide" in still(explore.calibration(p, y))
    assert "Mean p: 0.2%" in repr(explore.calibration(p, y))
    assert "Not every dot fits" in move(explore.calibration(p, y), shift=3)


def test_a_repair_beyond_the_usual_range_is_reached():
    p, y = made_up(20_000)
    widget = explore.calibration(p / (p + 5000 * (1 - p)), y)
    click(widget, "Best repair")
    assert widget.controls["shift"].value == pytest.approx(np.log(5000), abs=0.3)


def test_where_no_repair_is_best_the_button_is_off_and_the_reason_given():
    widget = explore.calibration([0.1, 0.9], [0, 1])
    assert widget.buttons["Best repair"].disabled
    assert "separates the classes" in repr(widget)


def test_the_readers_costs_set_the_threshold():
    assert "threshold 0.6: 1,071" in repr(explore.calibration(P, Y, false_alarm=4.5, miss=3))


@pytest.mark.parametrize("build", [explore.threshold, explore.calibration])
def test_a_column_name_labels_the_axis_as_typed(build):
    assert "&lt;b&gt;&amp; $5 to $10 夜" in still(build(pd.Series(P, name="<b>& $5 to $10 夜"), Y))


def test_the_picture_says_when_it_is_a_sample():
    assert "sample. The numbers use all 5,000 rows" in still(explore.threshold(*made_up(5000)))
    assert "sample" not in still(explore.threshold(P, Y))


@pytest.mark.parametrize("build", [explore.threshold, explore.roc])
def test_a_move_on_a_million_rows_makes_nothing_as_long_as_the_rows(build):
    widget = build(*made_up(1_000_000))
    tracemalloc.start()
    drive_to_every_corner(widget)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 900_000  # Even one comparison of every row would take 1,000,000 bytes.


@takes_own_data
@pytest.mark.parametrize(
    ("p", "y", "words"),
    [
        (range(MOST_ROWS_IN_A_WIDGET + 1), [1], "2,000,000 at most"),
        ([0.2, 0.8], None, "y is missing"),
        (None, [0, 1], "p is missing"),
        ([0.2, 0.8], [1], "rows differ"),
        ([], [], "p is empty"),
        ([2.3, -1], [1, 0], "logits"),
        ([20, 80], [0, 1], "divide by 100"),
        ([[0.8, 0.2], [0.3, 0.7]], [0, 1], "predict_proba"),
        ([0.2, None], [0, 1], "blank or NaN in row 1"),
        (["0,2", "0,8"], [0, 1], "read_excel"),
        ([0.2, 0.8], ["no", "yes"], "== 'yes'"),
        ([0.2, 0.8], [-1, 1], "== 1"),
        ([0, 1], [0.2, 0.8], "order of the arguments"),
    ],
)
def test_bad_input_is_refused_by_name(build, p, y, words):
    with pytest.raises((ValueError, TypeError), match=words):
        build(p, y)


def test_lesson_11s_widgets_start_from_the_readers_assumptions():
    ours = explore.capacity(false_alarm=0.25, miss=4000, calls_per_1000=333)
    assert repr(ours) == move(explore.capacity(), false_alarm=0.25, miss=4000, capacity=333)
    assert "kept 0.200 " in repr(explore.next_year(false_alarm=2.5, miss=10))
    with pytest.raises(ValueError, match="calls_per_1000 cannot be -1"):
        explore.capacity(calls_per_1000=-1)


def test_next_year_explains_an_update_that_costs_more_and_only_that():
    widget, explained = explore.next_year(), []
    for prevalence in np.arange(0.08, 0.2, 0.01):
        words = move(widget, prevalence=prevalence)
        kept, updated = map(int, re.findall(r"% (\d+)$", words, re.MULTILINE))
        explained.append("costs more than keeping" in words)
        assert explained[-1] == (updated > kept)
    assert any(explained)
