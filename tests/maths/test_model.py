"""The model, the losses and training, against SciPy, scikit-learn and finite differences."""

import subprocess
import sys

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import array_shapes, arrays
from numpy.testing import assert_allclose
from scipy import optimize, special
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import log_loss

from classroom import (
    cross_entropy,
    cross_entropy_from_logits,
    datasets,
    fit,
    gradient,
    logit,
    sigmoid,
    softmax,
    step,
)

pytestmark = pytest.mark.filterwarnings("error")
scores = arrays(
    float, array_shapes(max_dims=2, min_side=2, max_side=6), elements=st.floats(-700, 700)
)
seeds = st.integers(0, 2**32 - 1)


def problem(seed, rows=200, columns=3):
    random = np.random.default_rng(seed)
    X, w, b = random.normal(size=(rows, columns)), random.normal(size=columns), random.normal()
    return X, (random.random(rows) < special.expit((X @ w + b) / 2)).astype(int), w, b


@given(scores)
def test_sigmoid_and_logit_agree_with_scipy(z):
    assert_allclose(sigmoid(z), special.expit(z), rtol=1e-12)
    assert_allclose(logit(sigmoid(z)), special.logit(sigmoid(z)), atol=1e-12)


@given(scores, st.floats(0.01, 100))
def test_softmax_agrees_with_scipy(z, temperature):
    assert_allclose(softmax(z, temperature), special.softmax(z / temperature, -1), atol=1e-9)


@given(scores, st.floats(-1000, 1000))
def test_softmax_sums_to_one_and_ignores_a_shift(z, shift):
    assert_allclose(softmax(z).sum(axis=-1), 1)
    assert_allclose(softmax(z + shift), softmax(z), atol=1e-9)


@given(st.floats(-50, 50), st.floats(-50, 50))
def test_softmax_of_two_is_the_sigmoid_of_the_difference(first, second):
    assert_allclose(softmax([first, second])[0], sigmoid(first - second))


@given(seeds)
def test_both_losses_agree_with_scikit_learn(seed):
    X, y, w, b = problem(seed)
    z = X @ w + b
    assert_allclose(cross_entropy(sigmoid(z), y), log_loss(y, sigmoid(z)))
    assert_allclose(cross_entropy_from_logits(z, y), log_loss(y, sigmoid(z)))


@given(seeds)
def test_the_gradient_agrees_with_finite_differences(seed):
    X, y, w, b = problem(seed)
    slopes = optimize.approx_fprime(
        np.append(w, b), lambda at: -special.log_expit((2 * y - 1) * (X @ at[:-1] + at[-1])).mean()
    )
    assert_allclose(np.append(*gradient(X, y, w, b)), slopes, atol=1e-6)


@given(seeds)
def test_a_small_step_lowers_the_loss(seed):
    X, y, w, b = problem(seed)
    new_w, new_b = step(X, y, w, b, 0.1)
    assert cross_entropy_from_logits(X @ new_w + new_b, y) < cross_entropy_from_logits(X @ w + b, y)


@given(seeds)
def test_fit_agrees_with_scikit_learn(seed):
    X, y, _, _ = problem(seed)
    theirs = LogisticRegression(alpha=1e-12, tol=1e-10).fit(X, y)
    assert_allclose(np.append(*fit(X, y)), [*theirs.coef_[0], *theirs.intercept_], atol=1e-4)


@given(seeds)
def test_fit_reaches_the_optimum_through_wild_outliers(seed):
    X, y, _, _ = problem(seed)
    X[:5] *= 10 ** np.random.default_rng(seed).uniform(1, 5, (5, 1))
    dw, db = gradient(X, y, *fit(X, y))
    assert_allclose([*dw / X.std(axis=0), db], 0, atol=1e-5)


def test_the_best_weights_for_the_students():
    X, y = datasets.students()
    assert_allclose(np.append(*fit(X - [5, 6], y)), [2.411, 1.557, -1.201], atol=5e-4)


def test_the_maths_loads_neither_matplotlib_nor_the_widgets():
    code = (
        "import classroom, sys; print({'matplotlib', 'ipywidgets', 'IPython'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"


@pytest.mark.parametrize("outlier", [1, 1e4])
def test_fit_reaches_the_optimum_of_a_table_large_enough_to_start_from_a_sample(outlier):
    X, y, _, _ = problem(0, rows=150_000)
    X[:3] *= outlier
    assert_allclose(np.append(*gradient(X, y, *fit(X, y))), 0, atol=1e-5)
