"""Inputs that trip libraries and learners: each gives the right value or an error to act on."""

import numpy as np
import pandas as pd
import pytest
from numpy import inf, nan
from numpy.testing import assert_allclose

from classroom import (
    _inputs,
    cross_entropy,
    cross_entropy_from_logits,
    datasets,
    explore,
    fit,
    gradient,
    logit,
    sigmoid,
    softmax,
    step,
)
from classroom._inputs.converters import MOST_ROWS_IN_A_WIDGET

pytestmark = pytest.mark.filterwarnings("error")
X, Y = datasets.students()


@pytest.mark.parametrize(
    ("function", "arguments", "expected"),
    [
        (sigmoid, [[-1000, 1000, -inf, inf]], [0, 1, 0, 1]),
        (logit, [[0, 1]], [-inf, inf]),
        (cross_entropy, [[1.0, 0.0], [1, 0]], 0),
        (cross_entropy, [[0.0], [1]], inf),
        (cross_entropy, [0.5, 1], np.log(2)),
        (cross_entropy_from_logits, [[40], [1]], 4.248e-18),
        (cross_entropy_from_logits, [[-1000], [1]], 1000),
        (cross_entropy_from_logits, [[inf], [1]], 0),
        (softmax, [[1000, 1001]], [0.2689, 0.7311]),
        (softmax, [[[0, 1], [1001, 1000]]], [[0.2689, 0.7311], [0.7311, 0.2689]]),
        (softmax, [[0, -inf]], [1, 0]),
        (softmax, [[1, 3, 2], 1e-300], [0, 1, 0]),
    ],
)
def test_extremes(function, arguments, expected):
    assert_allclose(function(*arguments), expected, rtol=2e-4)


def test_a_perfect_loss_prints_with_no_minus():
    assert str(cross_entropy([1.0], [1])) == "0.0"


@pytest.mark.parametrize(
    ("function", "arguments", "words"),
    [
        (logit, [1.2], "p must hold probabilities"),
        (cross_entropy, [[2.3, -1], [1, 0]], "look like logits"),
        (cross_entropy, [[80, 15], [1, 0]], "divide by 100"),
        (cross_entropy, [[1, 0], [0.8, 0.3]], "order of the arguments"),
        (cross_entropy, [[[0.2, 0.8], [0.6, 0.4]], [1, 0]], r"predict_proba\(X\)\[:, 1\]"),
        (cross_entropy, [[0.2, 0.4], [1]], "p has 2 and y has 1"),
        (cross_entropy, [[], []], "p is empty"),
        (softmax, [[-inf, -inf]], "scores are all -inf"),
        (softmax, [[[0, 1], [-inf, -inf]]], "scores are all -inf"),
        (softmax, [[0, inf]], r"scores has \+inf"),
        (softmax, [3], "scores is one number"),
        (softmax, [[[1, 2], [3]]], "different lengths"),
        (softmax, [[1, 2], 0], "temperature must be above 0"),
        (softmax, [[1, 2], -1], "temperature must be above 0"),
        (softmax, [[1, 2], nan], "temperature is blank or NaN"),
        (sigmoid, [None], "z is missing"),
        (sigmoid, ["3"], "z has text"),
        (sigmoid, [{"a": 1}], "z holds a dict"),
        (sigmoid, [[1j]], "z holds complex"),
        (sigmoid, [pd.to_datetime(["2020-01-01"])], "z has dates"),
        (sigmoid, [np.ma.array([1, 2], mask=[0, 1])], "blank or NaN in row 1"),
        (gradient, [X, Y, [1, 2, 3], 0], "one weight for each column"),
        (gradient, [X, Y, [1, 2], [0, 0]], "b has shape"),
        (step, [X, Y, [1, 2], 0, -0.1], "learning_rate must be above 0"),
        (explore.softmax, [{}], "scores is empty"),
        (explore.softmax, [{"a": -inf}], "all -inf"),
        (explore.softmax, [{"a": 1, "b": nan}], "NaN in row 1"),
        (explore.softmax, [{"a": 1, "b": "high"}], "text in row 1.*'high'"),
        (explore.softmax, [range(MOST_ROWS_IN_A_WIDGET + 1)], "2,000,000 at most"),
        (explore.boundary, [range(MOST_ROWS_IN_A_WIDGET + 1), Y], "2,000,000 at most"),
        (explore.boundary, [X[:, 0], Y], "two columns"),
        (explore.boundary, [X], "y is missing"),
        (explore.sigmoid_curve, [0.5], "no brackets"),
    ],
)
def test_an_error_names_the_cause(function, arguments, words):
    with pytest.raises((ValueError, TypeError), match=words):
        function(*arguments)


def spoilt(value):
    table = pd.DataFrame(X).astype(object)
    table.iloc[[3, 7], 1] = value
    return table


@pytest.mark.parametrize("function", [fit, explore.boundary])
@pytest.mark.parametrize(
    ("X", "y", "words"),
    [
        (X, Y[:-1], "X has 36 and y has 35"),
        ([], [], "X is empty"),
        (X, 2 * Y - 1, r"np.asarray\(y\) == 1"),
        (X, np.where(Y, "yes", "no"), r"np.asarray\(y, str\) == 'yes'"),
        (X, np.ones(36), "one class only"),
        (X, [None, *Y[1:]], "y has a blank or NaN in row 0"),
        (spoilt(inf), Y, "X is infinite in rows 3, 7"),
        (spoilt("n/a"), Y, "X has text in rows 3, 7.*'n/a'"),
        (spoilt("4,5"), Y, "'4,5'.*read_excel"),
        *((spoilt(blank), Y, "blank or NaN in rows 3, 7") for blank in (nan, None, pd.NA, " ")),
    ],
)
def test_bad_examples_are_refused_by_fit_and_by_the_trainer(function, X, y, words):
    with pytest.raises((ValueError, TypeError), match=words):
        function(X, y)


def flat(result):
    return np.hstack(result) if isinstance(result, tuple) else result


FORMS = {
    "list": np.ndarray.tolist,
    "tuple": lambda a: tuple(a.tolist()),
    "pandas": lambda a: pd.Series(a) if a.ndim == 1 else pd.DataFrame(a),
    "nullable": lambda a: pd.DataFrame(a).convert_dtypes().squeeze(),
    "category": lambda a: pd.DataFrame(a).astype("category").squeeze(),
    **{
        kind: lambda a, kind=kind: a.astype(kind) for kind in ("int8", "uint8", "float16", "object")
    },
}


@pytest.mark.parametrize("form", FORMS.values(), ids=FORMS)
@pytest.mark.slow
def test_every_container_and_type_gives_what_float64_does(form):
    whole, z, y = 2 * X, 2 * X[:, 0], Y.astype(float)
    for function, arguments in [
        (sigmoid, [z]),
        (logit, [y]),
        (softmax, [whole]),
        (cross_entropy, [y, y]),
        (cross_entropy_from_logits, [z, y]),
        (fit, [whole, y]),
        (lambda X, y: step(X, y, [1, -1], 0, 1), [whole, y]),
    ]:
        assert_allclose(flat(function(*map(form, arguments))), flat(function(*arguments)), 1e-12)
    by_position = explore.boundary(form(whole), form(y)).descent.history
    assert_allclose(by_position, explore.boundary(whole, y).descent.history, 1e-12)


@pytest.mark.parametrize(
    "y", [Y[:, None], pd.DataFrame(Y), Y == 1, pd.Series(Y == 1, dtype="boolean")]
)
def test_a_column_of_labels_or_booleans_is_the_same_as_a_list(y):
    p = np.linspace(0.1, 0.9, 36)
    assert cross_entropy(p, y) == cross_entropy(p, Y) == cross_entropy(p[:, None], Y)
    assert cross_entropy_from_logits(p, y) == cross_entropy_from_logits(p, Y)
    np.testing.assert_equal(gradient(X, y, [1, -1], 0), gradient(X, Y, [1, -1], 0))
    assert repr(explore.boundary(X, y)) == repr(explore.boundary(X, Y))


def fitted(X, y):
    w, b = fit(X, y)
    return sigmoid(X @ w + b)


@pytest.mark.parametrize(("scale", "shift"), [([60, 1], 0), ([1e6, 1e-6], 0), (1, [1.7e9, 0])])
def test_units_do_not_matter(scale, shift):
    assert_allclose(fitted(X * scale + shift, Y), fitted(X, Y), atol=1e-6)
    trainers = explore.boundary(X * scale + shift, Y), explore.boundary(X, Y)
    for trainer in trainers:
        for _ in range(500):
            trainer.descent.advance()
    assert_allclose(trainers[0].descent.history, trainers[1].descent.history, atol=1e-6)
    assert_allclose(trainers[0].descent.history[-1][0], cross_entropy(fitted(X, Y), Y), atol=0.002)


@pytest.mark.parametrize("extra", [np.full(36, 0.1), np.zeros(36), X[:, 0]])
def test_a_constant_or_repeated_column_does_no_harm(extra):
    both = np.column_stack([X[:, 0], extra])
    assert_allclose(fitted(both, Y), fitted(X[:, :1], Y), atol=1e-6)
    assert explore.boundary(both, Y).problem == ""


def test_the_rules_about_rows_follow_the_annotations_whatever_the_names():
    @_inputs.checked
    def brier(truth: _inputs.Labels, q: _inputs.RowProbabilities):
        return np.mean((q - truth) ** 2)

    labels = pd.Series([1, 0, 1])
    for q, words in [([0.5], "rows differ"), (np.ones((3, 3)), "shape"), (labels[::-1], "orders")]:
        with pytest.raises(ValueError, match=words):
            brier(labels, q)
    assert _inputs.unchecked(brier)(1, 0.5) == 0.25
