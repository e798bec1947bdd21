"""The loss for many classes, against scikit-learn and on hard inputs."""

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn.metrics import log_loss

from classroom import categorical_cross_entropy, cross_entropy, softmax

pytestmark = pytest.mark.filterwarnings("error")
P, Y = np.array([[0.5, 0.25, 0.25], [0.125, 0.125, 0.75]]), np.array([1, 0])


@given(st.integers(0, 999), st.integers(1, 30), st.integers(2, 12))
def test_it_agrees_with_scikit_learn(seed, rows, classes):
    random = np.random.RandomState(seed)
    p, y = softmax(random.normal(0, 3, (rows, classes))), random.randint(classes, size=rows)
    assert categorical_cross_entropy(p, y) == pytest.approx(log_loss(y, p, labels=range(classes)))


@given(st.lists(st.tuples(st.floats(0, 1), st.booleans()), min_size=1))
def test_with_two_classes_it_is_cross_entropy(rows):
    p, y = np.transpose(rows)
    assert categorical_cross_entropy(np.c_[1 - p, p], y) == pytest.approx(cross_entropy(p, y))


@pytest.mark.parametrize(
    ("p", "y"),
    [
        (P.tolist(), (1, 0)),
        (pd.DataFrame(P, index=[7, 3]), pd.Series(Y, index=[0, 1])),
        (pd.DataFrame(P).convert_dtypes(), pd.Series(Y, dtype="category")),
        (P.astype(np.float16), Y.astype(np.uint8)),
        (P, Y.astype(bool)),
        (P, Y.astype(float)),
        (P, Y[:, None]),
    ],
)
def test_every_container_gives_the_same_loss(p, y):
    assert categorical_cross_entropy(p, y) == pytest.approx(np.log(32) / 2, rel=1e-12)


def test_one_example_needs_no_table():
    assert categorical_cross_entropy([0.2, 0.3, 0.5], 2) == pytest.approx(np.log(2))


def test_rounding_to_float16_is_not_taken_for_a_bad_total():
    p, y = softmax(np.random.RandomState(0).normal(size=(500, 10))), np.arange(500) % 10
    rounded = categorical_cross_entropy(p.astype(np.float16), y)
    assert rounded == pytest.approx(categorical_cross_entropy(p, y), rel=1e-3)


def test_certainty_is_never_clipped():
    assert categorical_cross_entropy([[1, 0, 0]], [0]) == 0
    assert categorical_cross_entropy([[1, 0, 0]], [1]) == np.inf


@pytest.mark.parametrize(
    ("p", "y", "words"),
    [
        ([[0.5, 0.5], [0.9, 0.8]], Y, r"add up to 1.* row 1 .* 1\.7\..*sigmoids"),
        (P.T, [0, 1, 1], "one column per class"),
        ([[2.3, -1], [0, 1]], Y, r"logits.*softmax\(probabilities\)"),
        (P * 100, Y, "divide by 100"),
        ([2, 0], P, "order of the arguments"),
        ([[0.5, 0.5], [np.nan, 1]], Y, "probabilities has a blank or NaN in row 1"),
        ([P], Y, r"probabilities has shape \(1, 2, 3\)"),
        ([], [], "probabilities is empty"),
        (P, [1, 3], "too large in row 1.*classes 0 to 2.*y - 1"),
        (P, [-1, 1], "class numbers.*row 0.* -1"),
        (P, [0, 0.5], r"class numbers.*row 1.* 0\.5"),
        (P, [0, 1e30], "class numbers.*row 1"),
        (P, [0, None], "y has a blank or NaN in row 1"),
        (P, ["Adelie", "Gentoo"], r"has text.*classes\.index"),
        (P, np.eye(3)[Y], r"one-hot, use np\.argmax\(y, axis=1\)"),
        (P, [0, 1, 2], "probabilities has 2 and y has 3"),
    ],
)
def test_bad_input_is_refused_with_its_cause(p, y, words):
    with pytest.raises(ValueError, match=words):
        categorical_cross_entropy(p, y)
