"""Lesson 16's playground."""

import numpy as np
import pytest
from sklearn import metrics
from sklearn.naive_bayes import GaussianNB
from sklearn.neighbors import KNeighborsClassifier
from sklearn.svm import SVC

from classroom import datasets, explore
from classroom.exercises import solution
from tests.helpers.controls import click, move, point, pull

pytestmark = pytest.mark.filterwarnings("error")
EMPTY, NETWORK = 4, 2
X, Y = datasets.plants(60)


def is_shaded(widget):
    return "<svg x=" in widget.frame.value


@pytest.mark.parametrize("model", [KNeighborsClassifier(9), GaussianNB()])
def test_the_figures_are_scikit_learns_and_the_readers_model_is_not_changed(model):
    words = repr(explore.playground(model))
    assert not hasattr(model, "classes_")
    X_new, y = datasets.plants(1000, 0)
    p = model.fit(X, Y).predict_proba(X_new)[:, 1]
    loss, auc = metrics.log_loss(y, p), metrics.roc_auc_score(y, p)
    assert f"validation 1,000 {loss:.2f} {np.mean((p > 0.5) == y):.0%} {auc:.2f}" in words


def test_the_solution_gives_the_same_as_scikit_learns_neighbours():
    yours = explore.playground(nearest_neighbours=solution("nearest_neighbours"))
    assert repr(yours) == repr(explore.playground())


def test_too_few_points_each_get_a_true_sentence_and_no_shading():
    widget = explore.playground()
    assert "There are no plants" in move(widget, points=EMPTY) and not is_shaded(widget)
    assert "in one class" in pull(widget, (0, 0), shape="clicks") and not is_shaded(widget)
    move(widget, adds=1)
    assert "2 plants are too few for 9" in pull(widget, (0.5, 0.5), shape="clicks")
    assert "training 2 0.00 100%" in move(widget, flexibility=10) and is_shaded(widget)
    assert "validation none" in repr(widget)
    assert "in one class" in pull(widget, (0.5, 0.5))


def test_points_stop_at_the_limit():
    widget = explore.playground()
    move(widget, kind=1)
    for x in np.linspace(-1, 1, 145):
        words = pull(widget, (x, x), shape="clicks")
    assert "training 200" in words and "The limit is 200" in words
    assert "training 60" in click(widget, "Reset")


@pytest.mark.parametrize("kind", range(3))
def test_a_drag_refits_at_once_or_shows_no_fit_until_the_release(kind):
    widget = explore.playground()
    before = move(widget, kind=kind)
    assert point(widget, "down", X[Y == 0][0]) == before
    during = point(widget, "move", (0, 0))
    assert during != before and is_shaded(widget) == (kind != NETWORK) == ("Let go" not in during)
    assert point(widget, "up", (0, 0)) != before and is_shaded(widget)


class Faulty:
    def __init__(self, answer):
        self.answer = answer

    def fit(self, X, y):
        if len(y) < 60:
            raise ValueError("<too few>")

    def predict_proba(self, X):
        return self.answer(len(X))


def test_a_model_that_raises_is_named_and_reset_brings_it_back():
    widget = explore.playground(Faulty(lambda rows: np.full((rows, 2), 0.5)))
    assert "fit stopped with ValueError: <too few>" in pull(widget, X[0])
    assert not is_shaded(widget)
    assert "training 60 0.69" in click(widget, "Reset")


@pytest.mark.parametrize(
    "answer", [np.zeros, lambda n: np.full((n, 2), np.nan), lambda n: np.full((n, 2), 2), str]
)
def test_an_answer_that_is_not_probabilities_is_refused(answer):
    assert "must give two probabilities" in explore.playground(Faulty(answer)).problem


@pytest.mark.parametrize("model", [SVC(), GaussianNB, "tree"])
def test_something_that_is_not_a_model_is_refused(model):
    with pytest.raises(TypeError, match="predict_proba"):
        explore.playground(model)
