"""Drawing an option, and the book as numbers."""

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats

from classroom import datasets, sample, softmax, step
from classroom.language import RARE, alice_as_numbers, sparse_step

weights = st.lists(st.integers(0, 1000), min_size=1, max_size=30).filter(any)


@given(weights, st.floats(0, 1, exclude_max=True) | st.just(np.nextafter(1, 0)))
def test_a_draw_is_always_a_possible_option(counts, u):
    assert counts[sample(np.divide(counts, sum(counts)), u)] > 0


@given(weights)
def test_draws_agree_with_scipy(counts):
    p, u = np.divide(counts, sum(counts)), np.random.RandomState(0).rand(50)
    assert (sample(p, u) == stats.rv_discrete(values=(range(len(p)), p)).ppf(u)).all()


def test_an_end_belongs_to_the_next_option():
    assert sample([0, 0.5, 0.5], [0, 0.5]).tolist() == [1, 2]


@pytest.mark.parametrize("hold", [list, tuple, pd.Series, pd.DataFrame, np.float16])
def test_any_container_gives_the_same_draws(hold):
    assert sample(hold([0.2, 0.5, 0.3]), [0.1, 0.6, 0.99999]).tolist() == [0, 1, 2]


@pytest.mark.parametrize(
    ("probabilities", "u", "words"),
    [
        ([4.0, 2.5], 0.5, "logits.*softmax"),
        ([1.5, -0.5], 0.5, "has -0.5"),
        ([0.2, 0.2], 0.5, "add up to 1.*0.4"),
        ([[0.5, 0.5], [0.5, 0.5]], 0.5, "one row"),
        ([], 0.5, "empty"),
        ([0.5, np.nan], 0.5, "row 1"),
        ([0.5, 0.5], 1, "u must be at least 0 and below 1"),
        ([0.5, 0.5], -0.1, "not -0.1"),
        ([0.5, 0.5], np.nan, "u is blank"),
    ],
)
def test_bad_input_is_named(probabilities, u, words):
    with pytest.raises(ValueError, match=words):
        sample(probabilities, u)


def test_the_book_keeps_its_order_and_its_vocabulary_comes_from_the_training_part():
    vocabulary, train, test = alice_as_numbers()
    assert len(set(vocabulary)) == 500
    assert vocabulary[-1] == RARE
    opening = " ".join(vocabulary[number] for number in train[7:16])
    assert opening.capitalize() in datasets.alice()
    assert [vocabulary[number] for number in test[-2:]] == ["the", "end"]
    counts = np.bincount(train)[:-1]
    assert (np.diff(counts) <= 0).all()
    assert counts.min() > 0


@given(st.integers(0, 1000), st.integers(1, 20), st.integers(1, 3))
def test_a_sparse_step_is_a_step_on_all_the_features(seed, examples, ones):
    random = np.random.RandomState(seed)
    features, y = random.randint(9, size=(examples, ones)), random.randint(4, size=examples)
    W, b = random.randn(9, 4), random.randn(4)
    expected_W, expected_b = step(np.eye(9)[features].max(axis=1), np.eye(4)[y], W, b, 2, softmax)
    sparse_step(features, y, W, b, 2)
    np.testing.assert_allclose(W, expected_W, atol=1e-12)
    np.testing.assert_allclose(b, expected_b, atol=1e-12)


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"features": [[0, 5]]}, "features must hold integers from 0 to 4"),
        ({"features": [[0, -1]]}, "features must hold integers"),
        ({"features": [0, 1]}, "a row of positions"),
        ({"y": [1.5]}, "y must hold integers from 0 to 2"),
        ({"y": [[0, 1, 0]]}, "one class number"),
        ({"y": [0, 1]}, "y has 2 labels"),
        ({"W": np.zeros((5, 3), int)}, "W is changed in place"),
        ({"b": [0.0, 0.0, 0.0]}, "b is changed in place"),
        ({"b": np.zeros(2)}, "b"),
        ({"learning_rate": -1}, "learning_rate"),
    ],
)
def test_a_sparse_step_names_bad_input_and_changes_nothing(change, words):
    W, b = np.zeros((5, 3)), np.zeros(3)
    arguments = {"features": [[0, 4]], "y": [2], "W": W, "b": b, "learning_rate": 1}
    with pytest.raises(ValueError, match=words):
        sparse_step(**arguments | change)
    assert not W.any() and not b.any()
