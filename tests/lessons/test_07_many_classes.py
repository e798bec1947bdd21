"""The models that lesson 07 trains."""

import numpy as np
import pytest
from sklearn.linear_model import LogisticRegression

from classroom import datasets
from tests.helpers.lessons import variables

pytestmark = pytest.mark.filterwarnings("error")


@pytest.fixture
def lesson():
    return variables("07")


@pytest.mark.parametrize("penalty", [{}, {"alpha": 1e-9}], ids=["default", "none"])
def test_accuracy_on_the_test_set_is_close_to_scikit_learns(lesson, penalty):
    def theirs(load):
        model = LogisticRegression(max_iter=5000, **penalty).fit(*load("train"))
        return model.score(*load("test"))

    X, y = datasets.digits("test")
    ours = np.mean((X @ lesson.W + lesson.b).argmax(axis=1) == y)
    assert ours >= 0.95
    assert ours == pytest.approx(theirs(datasets.digits), abs=0.02)
    assert theirs(datasets.penguins) == pytest.approx(83 / 86, abs=0.02)


def test_the_weights_for_0_are_a_ring(lesson):
    square = lesson.W[:, 0].reshape(8, 8)
    assert (square[3:5, 3:5] < 0).all()
    assert np.mean(np.append(square[2:6, [2, 5]], square[[1, 6], 3:5]) > 0) > 0.8
