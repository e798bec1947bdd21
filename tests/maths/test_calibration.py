"""Reliability bins, reweighting and repair, and `fit` on the bank, against scikit-learn."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.stats import binomtest
from sklearn.calibration import calibration_curve
from sklearn.linear_model import LogisticRegression

from classroom import counts, datasets, fit, fit_repair, logit, reliability, sigmoid
from classroom.calibration import repaired, reweighted
from tests.helpers.strategies import rows


def unpenalised(X, y, weights=None):
    return LogisticRegression(alpha=1e-12, solver="newton-cholesky", tol=1e-10).fit(X, y, weights)


def calibrated(size):
    random = np.random.RandomState(0)
    p = random.beta(1, 3, size)
    return p, 1 * (random.rand(size) < p)


@pytest.mark.parametrize("weight", [None, 0.2, 7.6, 50])
def test_fit_agrees_with_scikit_learn_on_the_bank_in_any_units(weight):
    X, y = datasets.bank("train")
    weights = weight and np.where(y == 1, weight, 1)
    theirs = unpenalised(X, y, weights).predict_proba(X)[:, 1]
    for table in (X, (X + 100) * np.logspace(-6, 9, 10)):
        w, b = fit(table, y, weights)
        np.testing.assert_allclose(sigmoid(table @ w + b), theirs, atol=1e-4)


def test_a_row_weight_is_the_same_as_copies_of_the_row():
    X, y = datasets.bank("train")
    copies = np.where(y == 1, 3, 1)
    copied = fit(X.repeat(copies, axis=0), y.repeat(copies))
    np.testing.assert_allclose(np.append(*fit(X, y, copies)), np.append(*copied), atol=1e-6)


@given(rows)
def test_bins_agree_with_scikit_learn_and_hold_every_row_once(rows):
    p, y = rows
    bins = reliability(y, p)
    share_yes, mean_p = calibration_curve(y, p, n_bins=10, pos_label=1, strategy="uniform")
    filled = bins.people > 0
    assert (bins.people.sum(), bins.yes.sum()) == (len(y), y.sum())
    np.testing.assert_allclose([bins.share_yes[filled], bins.mean_p[filled]], [share_yes, mean_p])
    assert np.isnan([bins.share_yes[~filled], bins.mean_p[~filled]]).all()


@given(rows, st.floats(1e-3, 1e3))
def test_reweighting_shifts_the_logit(rows, weight):
    p, _ = rows
    np.testing.assert_allclose(reweighted(p, weight), repaired(p, np.log(weight), 1), rtol=1e-9)


def test_with_no_repair_a_p_on_an_edge_stays_in_the_lower_bin():
    p, y = np.arange(11) / 10, np.arange(11) % 2
    assert reliability(y, repaired(p, 0, 1)).people.tolist() == [2] + [1] * 9
    assert counts(y, repaired(p, 0, 1) > 0.1).predicted_yes == 9


def test_the_repair_is_logistic_regression_on_the_logit_and_undoes_a_known_fault():
    p, y = calibrated(50_000)
    bent = sigmoid(2.5 * (logit(p) + 1))
    theirs = unpenalised(logit(bent)[:, None], y)
    assert fit_repair(bent, y) == pytest.approx(
        (theirs.intercept_[0], 1 / theirs.coef_[0, 0]), 1e-4
    )
    assert fit_repair(bent, y) == pytest.approx((-1, 2.5), abs=0.06)


def test_certain_rows_that_are_right_neither_sway_a_repair_nor_are_moved_by_it():
    p, y = calibrated(500)
    assert fit_repair([*p, 0, 0, 1, 1], [*y, 0, 0, 1, 1]) == fit_repair(p, y)
    assert repaired([0, 1], -3, 2).tolist() == reweighted([0, 1], 9).tolist() == [0, 1]


def test_one_probability_for_everyone_is_shifted_to_the_share_of_yeses():
    assert repaired(0.9, *fit_repair([0.9] * 4, [1, 0, 0, 0])) == pytest.approx(0.25)


@pytest.mark.parametrize(
    ("function", "arguments", "words"),
    [
        (fit_repair, ([0.2, 0.8], [1, 1]), "one class"),
        (fit_repair, ([0, 1, 1], [0, 1, 0]), "exactly 0 or 1"),
        (fit_repair, ([0.2, 0.4, 0.6, 0.8], [0, 0, 1, 1]), "separates"),
        (fit_repair, ([0.2, 0.4, 0.6, 0.8], [1, 0, 1, 0]), "probability of y = 1"),
        (reliability, ([1, 0], [2.3, -1]), "logits"),
        (reliability, ([1, 0], [0.5]), "rows differ"),
        (reweighted, ([0.5], 0), "weight must be above 0"),
        (repaired, ([0.5], 0, -1), "temperature must be above 0"),
    ],
)
def test_bad_input_is_refused_by_name(function, arguments, words):
    with pytest.raises(ValueError, match=words):
        function(*arguments)


def test_each_bin_has_wilsons_interval():
    bins = reliability([1] * 3 + [0] * 17 + [0] * 5, [0.15] * 20 + [0.95] * 5)
    for index, (yes, people) in {1: (3, 20), 9: (0, 5)}.items():
        theirs = binomtest(yes, people).proportion_ci(method="wilson")
        assert bins.interval()[:, index] == pytest.approx([*theirs], abs=1e-4)
