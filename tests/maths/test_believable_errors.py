"""Inputs that could give a believable wrong number, and the cures that their errors suggest."""

import re

import numpy as np
import pandas as pd
import pytest
from scipy import sparse
from sklearn.neighbors import KNeighborsClassifier

import classroom
from classroom import (
    choose_threshold,
    cost_per_1000,
    cross_entropy,
    datasets,
    explore,
    fit,
    fit_repair,
    precision_recall,
    reliability,
    repaired,
    reweighted,
    softmax,
    step,
)

pytestmark = pytest.mark.filterwarnings("error")
X, Y = datasets.students()


def error(function, *arguments, **options):
    with pytest.raises((ValueError, TypeError)) as raised:
        function(*arguments, **options)
    return str(raised.value)


def cures(message, **names):
    """The value of each line of code that a message offers."""
    return [eval(code, {"np": np} | names) for code in re.findall(r"use: (.*)", message)]


@pytest.mark.parametrize("hold", [list, np.array, pd.Series, pd.Categorical])
@pytest.mark.parametrize(
    "y",
    [
        ["Churned", "Stayed", "Stayed"],
        ["Ja", "Nein", "Nein"],
        ["NO", "Yes", "yes "],
        ["0", "1", "1"],
        ["can't", 'say "no"', 'say "no"'],
        [-1, 1, 1],
        [2, 4, 4],
        [1234567, 1234568, 1234568],
    ],
)
def test_other_labels_get_a_comparison_for_each_choice(y, hold):
    offered = cures(error(cross_entropy, [0.5] * 3, hold(y)), y=hold(y))
    assert sorted(cure.tolist() for cure in offered) == [[False, True, True], [True, False, False]]


@pytest.mark.parametrize(
    ("function", "arguments", "words"),
    [
        (cross_entropy, ([1, 0], [0.991622, 0.3]), "order of the arguments"),
        (precision_recall, ([0.991622, 0.3], [1, 0]), "order of the arguments"),
        (explore.threshold, ([1, 0], [0.991622, 0.3]), "order of the arguments"),
        (fit, (Y, X[:, 0]), "order of the arguments"),
        (fit, (X[:3], [0, 1, 2]), "more than two classes"),
        (fit, (X[:3], ["yes", "no", "maybe"]), "more than two classes"),
        (fit, (sparse.csr_matrix(X), Y), "X.toarray()"),
        (explore.boundary, (sparse.csr_array(X), Y), "X.toarray()"),
        (explore.threshold, (sparse.csr_matrix(X / 10), Y), "p.toarray()"),
        (explore.boundary, (X,), "y is missing"),
        (cross_entropy, ([1.0000001], [1]), "np.clip"),
        (softmax, (pd.DataFrame({"score": [1, 2]}),), "single column"),
        (softmax, (np.ones((3, 1)),), "single column"),
    ],
)
def test_an_error_fits_the_case_and_suggests_no_comparison(function, arguments, words):
    assert words in error(function, *arguments)
    assert "==" not in error(function, *arguments)


@pytest.mark.parametrize(
    ("values", "words"),
    [
        (["$5", "$7", "$9"], "'$5', '$7', '$9'. Read the spreadsheet"),
        (["950", "52,000", "12"], "'52,000'. Read the spreadsheet"),
        (["gold", "basic", None], "'gold', 'basic'. If these are categories"),
        ([1, "unknown", 3], "row 20 (by index) of column 'odd'"),
        ([1, np.nan, 3], "blank or NaN in row 20 (by index) of column 'odd'"),
        (pd.to_datetime(["2022-01-17"] * 3), "dates or times"),
        (pd.to_timedelta([1, 2, 3], "D"), "dates or times"),
    ],
)
def test_an_error_about_a_table_names_the_column_and_shows_values(values, words):
    table = pd.DataFrame({"age": [1, 2, 3], "odd": values}, index=[10, 20, 30])
    message = error(fit, table, [0, 1, 0])
    assert words in message and "column 'odd'" in message


@pytest.mark.parametrize(
    "call",
    [
        precision_recall,
        cross_entropy,
        explore.threshold,
        explore.calibration,
        explore.roc,
        lambda first, y: fit(first.to_frame(), y),
        lambda first, y: explore.boundary(pd.concat([first, first], axis=1), y),
        lambda first, y: step(first.to_frame(), y, [1], 0, 1),
        lambda first, y: cost_per_1000(first, y, 1, 9),
    ],
)
def test_the_same_rows_in_another_order_are_refused(call):
    y = pd.Series([1, 1, 0, 0], index=[*"abcd"])
    assert "different orders" in error(call, y, y.sort_values())


def test_both_cures_for_the_order_work():
    y = pd.Series([1, 1, 0, 0])
    offered = cures(error(precision_recall, y, y.sort_values()), y=y, predicted=y.sort_values())
    assert [precision_recall(y, cure) for cure in offered] == [(1, 1), (0, 0)]


def test_a_threshold_can_act_on_a_p_of_zero():
    p, y = np.array([0, 0, 0, 0.5]), [1, 0, 0, 1]
    assert cost_per_1000(y, p > choose_threshold(p, y, 1, 9), 1, 9) == 500
    assert choose_threshold(p, y, 1, 9, capacity=3) == 0
    assert choose_threshold(p, y, 1, 9, capacity=np.inf) == choose_threshold(p, y, 1, 9)


def test_a_repair_refuses_certain_mistakes_and_its_cure_keeps_the_mean_true():
    train, (X, y) = datasets.bank("train"), datasets.bank("validation")
    p = KNeighborsClassifier(5).fit(train.X[::9], train.y[::9]).predict_proba(X)[:, 1]
    p = eval(re.search(r"np.clip\(.*?\)", error(fit_repair, p, y))[0])
    assert repaired(p, *fit_repair(p, y)).mean() == pytest.approx(y.mean())


@pytest.mark.parametrize("kind", [np.float64, np.float32, np.float16])
def test_a_tie_is_no_however_p_is_stored(kind):
    exact = np.arange(1, 10) / 10
    p, y = exact.astype(kind), np.arange(9) % 2
    assert repaired(p, 0, 1).tolist() == reweighted(p, 1).tolist() == exact.tolist()
    assert reliability(y, p).people.tolist() == [1] * 9 + [0]
    assert choose_threshold(p, y, 1, 9, 6) == 0.3
    widget = explore.threshold(p, y)
    widget.controls["threshold"].value = 0.3
    assert "true positives: 3 " in repr(widget) and "false alarms: 3 " in repr(widget)


def own_softmax(scores):
    return np.exp(scores) / np.exp(scores).sum(axis=-1, keepdims=True)


@pytest.mark.parametrize("output", [softmax, own_softmax])
@pytest.mark.parametrize("y", [Y, Y[:, None], np.arange(36) % 3])
def test_softmax_asks_for_one_hot_labels(y, output):
    w, b = np.zeros((2, 3)), np.zeros(3)
    assert "one-hot" in error(classroom.gradient, X, y, [0, 0], 0, output)
    (one_hot,) = cures(error(step, X, y, w, b, 0.1, output), y=y, w=w)
    assert step(X, one_hot, w, b, 0.1, output)[0].shape == (2, 3)
    assert "output=sigmoid" in error(step, X, np.ones((36, 3)), w, b, 0.1, output)
