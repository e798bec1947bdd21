"""Counts, shares, costs and thresholds, against scikit-learn and against brute force."""

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn import metrics

from classroom import choose_threshold, cost_per_1000, cost_threshold, counts, precision_recall
from classroom.decisions import Sweep
from classroom.exercises._11_operating_point import standard_form, textbook_choice
from tests.helpers.strategies import probabilities, rows

costs = st.tuples(st.integers(0, 12), st.integers(0, 12)).filter(any)


@given(rows, probabilities)
def test_counts_and_shares_agree_with_scikit_learn(rows, threshold):
    p, y = rows
    predicted = p > threshold
    tn, fp, fn, tp = metrics.confusion_matrix(y, predicted, labels=[0, 1]).ravel()
    assert counts(y, predicted) == Sweep(y, p).at(threshold) == (tp, fp, fn, tn)
    theirs = [
        score(y, predicted, zero_division=np.nan)
        for score in (metrics.precision_score, metrics.recall_score)
    ]
    np.testing.assert_allclose(precision_recall(y, predicted), theirs)
    assert cost_per_1000(y, predicted, 2, 7) == pytest.approx(1000 * (2 * fp + 7 * fn) / len(y))


@given(rows.filter(lambda rows: rows[1].any()))
def test_the_sweep_agrees_with_scikit_learns_curve(rows):
    p, y = rows
    precision, recall, thresholds = metrics.precision_recall_curve(y, p)
    ours = Sweep(y, p).at(np.nextafter(thresholds, -1))  # For scikit-learn, a tie is "yes".
    np.testing.assert_allclose(ours.true_positives / ours.predicted_yes, precision[:-1])
    np.testing.assert_allclose(ours.true_positives / ours.really_yes, recall[:-1])


def test_a_tie_is_no_and_equal_probabilities_move_together():
    sweep = Sweep(np.array([1, 0, 1, 0]), np.array([0.3, 0.3, 0.3, 0.1]))
    assert sweep.at([0.29, 0.3]).predicted_yes.tolist() == [3, 0]


def test_a_share_of_nobody_is_nan():
    np.testing.assert_equal(precision_recall([1, 0], [0, 0]), (np.nan, 0))
    np.testing.assert_equal(precision_recall([0, 0], [1, 0]), (0, np.nan))


@given(costs)
def test_acting_and_not_acting_cost_the_same_at_the_cost_threshold(costs):
    p = cost_threshold(*costs)
    assert (1 - p) * costs[0] == pytest.approx(p * costs[1])


@given(rows, costs, st.integers(0, 40))
def test_no_allowed_threshold_is_cheaper_than_the_chosen_one(rows, costs, capacity):
    p, y = rows
    chosen = choose_threshold(p, y, *costs, capacity)
    allowed = [t for t in [-1, 0, 1, *p] if np.sum(p > t) <= capacity]
    assert chosen in allowed
    lowest = min(cost_per_1000(y, p > t, *costs) for t in allowed)
    assert cost_per_1000(y, p > chosen, *costs) == lowest


@given(rows, costs, st.integers(0, 40), probabilities)
def test_the_exercise_accepts_every_best_threshold_and_no_other(rows, costs, capacity, answer):
    p, y = rows
    p = np.maximum(p, 0.01)  # as in the exercise, where a threshold of 0 calls everyone
    case = (p, y, *costs, capacity)
    best = choose_threshold(*case)
    assert standard_form(np.float64(textbook_choice(*case)), *case) == best
    as_cheap = cost_per_1000(y, p > answer, *costs) == cost_per_1000(y, p > best, *costs)
    is_right = as_cheap and np.sum(p > answer) <= capacity
    assert (standard_form(np.float64(answer), *case) == best) == is_right


def test_a_choice_to_call_nobody_holds_for_new_rows_too():
    assert choose_threshold([0.2, 0.6], [1, 1], 1, 9, capacity=0) == 1
    assert choose_threshold([0.2, 0.6], [1, 1], 1, 9) == 0


@pytest.mark.parametrize(
    "hold",
    [tuple, pd.Series, pd.DataFrame, lambda a: np.array(a)[:, None]]
    + [lambda a, kind=kind: np.array(a, kind) for kind in (bool, np.uint8, np.float16)],
)
def test_any_container_gives_the_same(hold):
    y, predicted = [1, 0, 1, 1, 0], [1, 1, 0, 0, 0]
    assert precision_recall(hold(y), predicted) == precision_recall(y, hold(predicted))
    assert precision_recall(hold(y), hold(predicted)) == (1 / 2, 1 / 3)
    assert choose_threshold([0.9, 0.2, 0.6, 0.5, 0.1], hold(y), 1, 9) == 0.2


@pytest.mark.parametrize(
    ("function", "arguments", "words"),
    [
        (precision_recall, ([1, 0], [0.8, 0.3]), r"look like probabilities.*> 0.5"),
        (precision_recall, ([1, 0], [1]), "rows differ"),
        (precision_recall, ([], []), "y is empty"),
        (precision_recall, ([1, -1], [1, 0]), "== 1"),
        (precision_recall, ([1, 0], ["yes", "no"]), r"predicted, str\) == 'yes'"),
        (precision_recall, ([1, 0], [1, np.nan]), "predicted has a blank or NaN in row 1"),
        (cost_threshold, (-1, 9), "false_alarm cannot be -1"),
        (cost_threshold, (0, 0), "both 0"),
        (cost_threshold, (1, np.inf), "miss is infinite"),
        (cost_per_1000, ([1], [1], 1, -9), "miss cannot be -9"),
        (choose_threshold, ([0.5], [1], 0, 0), "both 0"),
        (choose_threshold, ([2.3], [1], 1, 9), "logits"),
        (choose_threshold, ([1, 0], [0.8, 0.3], 1, 9), "order of the arguments"),
        (choose_threshold, ([0.5], [1], 1, 9, -1), "capacity is a number of rows"),
        (choose_threshold, ([0.5], [1], 1, 9, 0.15), "If it is a share"),
    ],
)
def test_bad_input_is_refused_by_name(function, arguments, words):
    with pytest.raises(ValueError, match=words):
        function(*arguments)
