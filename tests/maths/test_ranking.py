"""`auc` and `f1`, against scikit-learn and on data as people hold it."""

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from sklearn.metrics import f1_score, roc_auc_score

from classroom import auc, f1, logit
from tests.helpers.strategies import rows

pytestmark = pytest.mark.filterwarnings("error")
both = pytest.mark.parametrize("metric", [auc, f1])
Y, PREDICTED = [0, 1, 0, 1, 1], [0, 1, 1, 0, 1]


@given(rows)
def test_auc_is_scikit_learns_ties_included(rows):
    p, y = rows
    expected = roc_auc_score(y, p) if np.ptp(y) else np.nan
    assert auc(y, p) == pytest.approx(expected, nan_ok=True)


@given(rows)
def test_f1_is_scikit_learns(rows):
    p, y = rows
    expected = f1_score(y, p > 0.5, zero_division=np.nan)
    assert f1(y, p > 0.5) == pytest.approx(expected, nan_ok=True)


def test_auc_takes_scores_of_any_size():
    p = [0, 0.3, 0.3, 0.2, 1]
    assert auc(Y, logit(p)) == auc(Y, p) == 4.5 / 6


def test_auc_counts_more_pairs_than_a_32_bit_integer_holds():
    y = np.arange(200_000) % 2
    assert auc(y, y) == 1 and auc(y, np.zeros(len(y))) == 0.5


@both
@pytest.mark.parametrize(
    "hold", [tuple, pd.Series, pd.DataFrame, np.float16, np.uint8, np.bool_, np.vstack]
)
def test_any_container_gives_the_same(metric, hold):
    expected = metric(np.array(Y), np.array(PREDICTED))
    assert metric(hold(Y), hold(PREDICTED)) == metric(hold(Y), PREDICTED) == expected


@both
@pytest.mark.parametrize(
    ("y", "second", "words"),
    [
        (Y, [1, 0], "rows differ"),
        ([], [], "y is empty"),
        ([-1, 1], [0, 1], r"(?s)== -1.*== 1"),
        (["Churned", "Stayed"], [0, 1], r"(?s)== 'Churned'.*== 'Stayed'"),
        ([0, 1], [0, None], "blank or NaN in row 1"),
        ([0.2, 0.9], [0, 1], "order of the arguments"),
        ([0, 1], [[1, 0], [0, 1]], "one value per row"),
        (pd.Series(Y), pd.Series(Y).sort_values(), "different orders"),
    ],
)
def test_an_error_names_the_cause(metric, y, second, words):
    with pytest.raises(ValueError, match=words):
        metric(y, second)


def test_f1_asks_for_a_threshold():
    with pytest.raises(ValueError, match="Apply a threshold"):
        f1([0, 1], [0.2, 0.9])
