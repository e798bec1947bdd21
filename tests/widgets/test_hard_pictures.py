"""Data that could hide in a picture: outliers, ratings, rare classes and long names."""

import re

import numpy as np
import pandas as pd
import pytest

from classroom import cross_entropy, explore, fit, predict
from classroom.explore._probability_axis import ProbabilityAxis
from classroom.live.trainer import LAST_STEP
from tests.helpers.controls import click, drive_to_every_corner, move

pytestmark = pytest.mark.filterwarnings("error")


def made_up(rows, bias=0):
    random = np.random.RandomState(0)
    X = random.normal(size=(rows, 2))
    return X, 1 * (random.logistic(size=rows) < X @ [1.5, 1] + bias)


def plane(trainer):
    """The trainer's main axes, and the dots drawn there for y = 0 and for y = 1."""
    axes = trainer._layers.moving[0].axes
    dots = [
        np.vstack([line.get_xydata() for line in axes.lines if line.get_marker() == marker])
        for marker in "Xo"
    ]
    return axes, dots


def hard_tables():
    X, y = made_up(800)
    outlier = X * 1e4 + 5e4
    outlier[3, 0] = 9_999_999
    yield pytest.param(outlier, y, id="outlier")
    yield pytest.param(np.exp(1.5 * X), y, id="skewed")
    yield pytest.param(X[:, :1] + X * [0, 0.01], y, id="near-identical")
    yield pytest.param(*made_up(50_000, -8.3), id="rare")


@pytest.mark.parametrize(("X", "y"), [*hard_tables()])
@pytest.mark.slow
def test_training_arrives_or_says_what_the_best_is(X, y):
    trainer, best = explore.boundary(X, y), cross_entropy(predict(X, *fit(X, y)), y)
    trainer.act(lambda: [trainer.descent.advance() for _ in range(LAST_STEP)])
    said = re.search(r"not converged.* is (\d\.\d+)", repr(trainer))
    assert float(said[1] if said else trainer.descent.history[-1][0]) == pytest.approx(best, 0.02)
    click(trainer, "Best fit")
    assert trainer.descent.history[-1][0] == pytest.approx(best)


@pytest.mark.parametrize(("X", "y"), [*hard_tables()][:2])
def test_the_bulk_fills_the_picture_and_the_rest_is_counted(X, y):
    trainer = explore.boundary(X, y)
    axes, dots = plane(trainer)
    assert (np.ptp(np.percentile(X, [25, 75], axis=0), axis=0) > axes.viewLim.size / 10).all()
    assert f"outside the picture: {len(y) - sum(map(len, dots))}." in repr(trainer)


def test_both_classes_show_at_each_spot_of_two_ratings():
    X, y = made_up(20_000)
    ratings = np.clip(np.round(X + 3), 1, 5)
    _, dots = plane(explore.boundary(ratings, y))
    for label, side in [(0, 1), (1, -1)]:
        assert {*map(tuple, dots[label].round())} == {*map(tuple, ratings[y == label])}
        assert (side * (dots[label] - dots[label].round())[:, 0] > 0.05).all()


def test_every_row_of_a_rare_class_is_drawn():
    X, y = made_up(50_000, -8.3)
    trainer = explore.boundary(X, y)
    assert 40 < len(plane(trainer)[1][1]) == y.sum() < 100
    assert f"{y.sum()} of {y.sum()} with y = 1" in repr(trainer)


def test_long_names_and_large_values_stay_inside_the_figure():
    X, y = made_up(200)
    names = [
        "annual income before tax, in whole euros",
        "months since the customer first signed up",
    ]
    axes, _ = plane(explore.boundary(pd.DataFrame(X * 1e6 + 1e7, columns=names), y))
    assert axes.yaxis.get_offset_text().get_text() == ""
    assert "10,000,000" in [label.get_text() for label in axes.get_yticklabels()]
    for label, name in zip([axes.xaxis.label, axes.yaxis.label], names, strict=True):
        assert label.get_text().split() == name.split()
        assert axes.figure.bbox.padded(1).count_contains(label.get_window_extent().corners()) == 4


@pytest.mark.parametrize("flip", [False, True], ids=["rare yes", "rare no"])
def test_a_rare_class_gets_bins_and_notches_that_suit_it(flip):
    X, y = made_up(100_000, -7.6)
    p = predict(X, [1.5, 1], -7.6)
    p, y = (1 - p, 1 - y) if flip else (p, y)
    assert np.histogram(p, ProbabilityAxis(p, y).edges)[0].max() < 0.3 * len(y)
    threshold, diagram = explore.threshold(p, y), explore.calibration(p, y)
    assert (0.9995 if flip else 0.0005) in threshold.controls["threshold"].notches
    assert "95% interval" in repr(diagram)
    drive_to_every_corner(threshold)
    drive_to_every_corner(diagram)


def test_the_threshold_slider_can_act_on_a_p_of_zero():
    widget = explore.threshold([0, 0, 0, 0.5], [1, 0, 0, 1])
    assert "1,000: 500." in move(widget, threshold=widget.controls["threshold"].min)


@pytest.mark.parametrize(
    "scores", [[3.21, 1.07, -10000], [0.8312, 0.8297, 0.8251], [250, -40], [1e7, 1e7 + 1.5]]
)
def test_each_slider_shows_its_score_and_can_take_any_place_in_the_order(scores):
    explorer = explore.softmax(scores)
    for option, score in enumerate(scores):
        slider = explorer.controls[f"score_{option}"]
        assert float(slider.box.value.replace("−", "-").replace(",", "")) == score
        others = np.delete(scores, option)
        places = set(np.searchsorted(np.sort(others), slider.notches))
        assert places >= set(range(np.sum(others < max(scores) - 16), len(scores)))
    assert len({row.split()[-4] for row in repr(explorer).splitlines()[2:-2]}) == len(scores)
