"""`fit` finds the optimum on data as people hold it, or says why there is none."""

import numpy as np
import pandas as pd
import pytest
from hypothesis import assume, given
from hypothesis import strategies as st
from numpy.testing import assert_allclose
from scipy.optimize import linprog
from sklearn.datasets import load_breast_cancer
from sklearn.linear_model import LogisticRegression
from sklearn.preprocessing import StandardScaler

from classroom import fit, predict

pytestmark = pytest.mark.filterwarnings("error")


def made_up(rows, columns, seed=0):
    random = np.random.RandomState(seed)
    X = random.normal(size=(rows, columns))
    return X, 1 * (random.logistic(size=rows) < X[:, :2].sum(axis=1) * 2)


def scikit_learns(X, y, penalty, row_weights=None):
    scaled = StandardScaler().fit(X, sample_weight=row_weights).transform(X)
    model = LogisticRegression(alpha=penalty, solver="newton-cholesky", tol=1e-12)
    return model.fit(scaled, y, row_weights).predict_proba(scaled)[:, 1]


@pytest.mark.parametrize("penalty", [0.001, 1, 300])
@pytest.mark.parametrize(
    "data",
    [load_breast_cancer(return_X_y=True), made_up(30, 200), made_up(150_000, 3)],
    ids=["separate", "more columns than rows", "many rows"],
)
def test_a_penalty_is_scikit_learns_on_standardised_features(data, penalty):
    X, y = data
    X = np.column_stack([X, np.full(len(y), 0.1)])
    assert_allclose(
        predict(X, *fit(X, y, penalty=penalty)), scikit_learns(X, y, penalty), atol=1e-6
    )


def test_with_a_penalty_a_row_weight_still_counts_copies():
    (X, y), copies = made_up(50, 2), np.arange(50) % 4 + 1
    weighted = np.append(*fit(X, y, copies, penalty=2))
    assert_allclose(weighted, np.append(*fit(X.repeat(copies, 0), y.repeat(copies), penalty=2)))


@given(st.integers(0, 999), st.sampled_from([8, 40, 400]), st.integers(1, 6), st.booleans())
def test_fit_refuses_exactly_where_a_linear_program_finds_separation(seed, rows, columns, rare):
    X, y = made_up(rows, columns, seed)
    X = 1.0 * (X > 1.5) if rare else X
    assume(0 < y.mean() < 1)
    margins = np.column_stack([X, np.ones(rows)]) * (2 * y - 1)[:, None]
    best = linprog(-margins.sum(axis=0), -margins, np.zeros(rows), bounds=(-1, 1))
    if best.fun < -1e-6:
        with pytest.raises(ValueError, match="No best weights exist.*penalty=1"):
            fit(X, y)
    else:
        assert_allclose(X.T @ (predict(X, *fit(X, y)) - y), 0, atol=1e-6)


@pytest.mark.parametrize("rows", [500, 120_000])
@pytest.mark.parametrize("extreme", [[999999999, 0], [1e15, 1e15], [0, 1e30]])
def test_an_extreme_row_on_its_own_side_changes_nothing(rows, extreme):
    X, y = made_up(rows, 2)
    assert_allclose(fit(np.vstack([X, extreme]), np.append(y, 1))[0], fit(X, y)[0], rtol=1e-5)


def test_an_extreme_row_on_the_wrong_side_takes_its_column_out_of_use():
    X, y = made_up(500, 2)
    w, _ = fit(np.vstack([X, [999999999, 0]]), np.append(y, 0))
    assert_allclose(w, [0, fit(X[:, 1], y)[0][0]], atol=1e-6)


def test_a_row_too_extreme_to_fit_is_named():
    X, y = made_up(500, 2)
    with pytest.raises(ValueError, match="row 500"):
        fit(np.vstack([X, [1e100, 0]]), np.append(y, 1))


@pytest.mark.parametrize(("factor", "offset"), [(1.8, 32), (1, 273.15), (-0.001, 0)])
def test_the_same_column_in_other_units_as_float32_is_a_repeat(factor, offset):
    X, y = made_up(500, 1)
    celsius = (15 + 8 * X[:, 0]).astype(np.float32)
    both = pd.DataFrame(
        {"celsius": celsius, "other": (celsius * factor + offset).astype("float32")}
    )
    w, _ = fit(both, y)
    assert_allclose(w * [1, factor], fit(celsius, y)[0][0] / 2, rtol=1e-3)


def test_columns_that_differ_slightly_but_truly_are_not_repeats():
    X, y = made_up(500, 1)
    start = 1.7e9 + np.random.RandomState(1).randint(0, 3e7, 500)
    w, _ = fit(np.column_stack([start, start + 300 * X[:, 0]]), y)
    assert 300 * w[1] == pytest.approx(fit(X, y)[0][0], rel=0.05)


def test_a_column_that_varies_only_by_rounding_gets_no_weight():
    X, y = made_up(500, 1)
    assert fit(np.column_stack([X, np.where(X[:, 0] > 1, 0.3, 0.1 + 0.2)]), y, penalty=1)[0][1] == 0
