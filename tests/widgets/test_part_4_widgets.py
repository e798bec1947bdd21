"""What `roc` and `overfitting` draw and say, against scikit-learn."""

import re

import numpy as np
import pytest
from matplotlib.path import Path
from sklearn import metrics
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import PolynomialFeatures, StandardScaler

from classroom import datasets, explore
from classroom.overfitting import penalised_gradient, penalised_loss
from tests.helpers.controls import click, move, type_into

pytestmark = pytest.mark.filterwarnings("error")


def made_up(rows, decimals):
    random = np.random.RandomState(1)
    p = random.beta(1, 6, rows).round(decimals)
    return p, random.rand(rows) < p


@pytest.mark.parametrize(("rows", "decimals"), [(50, 1), (300, 9), (50_000, 1), (50_000, 9)])
def test_the_curves_and_numbers_of_roc_are_scikit_learns(rows, decimals):
    p, y = made_up(rows, decimals)
    widget = explore.roc(p, y)
    words, area = move(widget, threshold=0.2), metrics.roc_auc_score(y, p)
    assert f"AUC: {area:.3f}" in words and f"F1: {metrics.f1_score(y, p > 0.2):.3f}" in words
    *_, on_roc, on_other = widget._layers.moving
    assert metrics.auc(*on_roc.axes.lines[0].get_data()) == pytest.approx(area, abs=5e-4)
    precision, recall = metrics.precision_score(y, p > 0.2), metrics.recall_score(y, p > 0.2)
    assert on_roc.get_xydata()[0] == pytest.approx([np.mean(p[~y] > 0.2), recall])
    assert on_other.get_xydata()[0] == pytest.approx([recall, precision])
    recalls, precisions = on_other.axes.lines[0].get_data()
    steps = -np.diff(recalls) @ precisions[:-1]
    assert steps == pytest.approx(metrics.average_precision_score(y, p), abs=2e-3)


@pytest.mark.parametrize(
    ("y", "threshold", "words"),
    [
        ([0, 0], 0.5, "Nobody is really a yes"),
        ([1, 1], 0.5, "Nobody is really a no"),
        ([0, 1], 1, "precision is undefined"),
    ],
)
def test_roc_says_what_is_undefined_and_why(y, threshold, words):
    assert words in move(explore.roc([0.2, 0.9], y), threshold=threshold)


def test_the_readers_auc_is_shown_and_is_not_worked_out_again_on_a_move():
    calls = []
    widget = explore.roc(auc=lambda y, p: calls.append(1) or 0.25)
    calls.clear()
    assert "AUC: 0.250" in move(widget, threshold=0.3) and not calls
    assert "differs from the course" in widget.frame.value
    assert "differs" not in explore.roc(auc=metrics.roc_auc_score).frame.value


def their_model(degree, penalty, rows, seed=1):
    regression = LogisticRegression(alpha=penalty, solver="newton-cholesky", tol=1e-10)
    model = make_pipeline(PolynomialFeatures(degree), StandardScaler(), regression)
    return model.fit(*datasets.plants(rows, seed))


SETTINGS = pytest.mark.parametrize(
    ("degree", "penalty", "rows"), [(2, 0.001, 60), (8, 0.003, 60), (8, 1, 20), (5, 0.02, 137)]
)


@SETTINGS
def test_both_losses_are_scikit_learns(degree, penalty, rows):
    words = move(explore.overfitting(), degree=degree, penalty=penalty, rows=rows)
    model = their_model(degree, penalty, rows)
    for X, y in (datasets.plants(rows), datasets.plants(1000, 0)):
        z = model.decision_function(X)
        loss = np.mean(np.logaddexp(0, z) - y * z)
        assert f" {len(y):,} {loss:.2f} {model.score(X, y):.0%}" in words


@SETTINGS
def test_the_drawn_boundary_encloses_the_plants_predicted_to_flower(degree, penalty, rows):
    widget = explore.overfitting()
    move(widget, degree=degree, penalty=penalty, rows=rows)
    axes, (X, _) = widget._layers.moving[0].axes, datasets.plants(2000, 5)
    outline = re.search(r'stroke="#ffffffff".*?</svg>', widget.frame.value)[0]
    rings = [np.fromstring(ring, sep=" ").reshape(-1, 2) for ring in re.findall("M(.*?)Z", outline)]
    pixels = (axes.transData.transform(X) - [0, axes.figure.bbox.height]) * [10, -10]
    inside = sum(Path(ring).contains_points(pixels) for ring in rings) % 2
    assert np.mean(inside == their_model(degree, penalty, rows).predict(X)) > 0.99


def test_a_new_sample_changes_the_dots_and_the_fit():
    widget = explore.overfitting()
    before = move(widget, degree=4, rows=30)
    assert click(widget, "New sample") != before
    X, y = datasets.plants(30, 2)
    assert (
        f"(sample 2) 30 {metrics.log_loss(y, their_model(4, 0.001, 30, 2).predict_proba(X)):.2f}"
        in repr(widget)
    )
    assert widget.frame.value.count("h0") == 2 * y.sum()  # an outline and a fill for each circle


def test_a_degree_or_a_penalty_that_cannot_be_fitted_is_refused():
    widget = explore.overfitting()
    before = repr(widget)
    assert type_into(widget, "degree", "2.5") == type_into(widget, "penalty", "0") == before


def test_the_readers_gradient_is_0_at_the_fit_only_if_it_is_right():
    def with_no_penalty(X, y, w, b, penalty):
        return penalised_gradient(X, y, w, b, 0)

    right = explore.overfitting(
        penalised_loss=penalised_loss, penalised_gradient=penalised_gradient
    )
    wrong = explore.overfitting(penalised_gradient=with_no_penalty)
    assert "gradient: 0.0000" in move(right, degree=6, penalty=3)
    assert "gradient: 0.0000" not in move(wrong, degree=6, penalty=3)


def test_the_fit_does_not_depend_on_the_penalties_that_came_before():
    visited = explore.overfitting()
    for penalty in [100, 0.001, 30, 0.003, 1, 0.001]:
        fresh = explore.overfitting()
        fresh.act(
            lambda fresh=fresh, penalty=penalty: move(fresh, degree=8, rows=80, penalty=penalty)
        )
        assert move(visited, degree=8, rows=80, penalty=penalty) == repr(fresh)
