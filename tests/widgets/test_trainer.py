"""The boundary trainer, with the test for a browser and a clock that the test winds."""

import base64
import re
from xml.etree import ElementTree

import numpy as np
import pandas as pd
import pytest
from matplotlib.path import Path

from classroom import datasets, explore, sigmoid, step
from classroom.explore._04_decision_boundary_plane import BANDS
from classroom.live.dragging import Handle
from tests.helpers.controls import click, move, type_into

X, Y = datasets.students()


@pytest.fixture
def wait(monkeypatch):
    """Let seconds pass, with a tick from the browser after each `gap`."""
    now = [0.0]
    monkeypatch.setattr("classroom.live.trainer.time.monotonic", lambda: now[0])

    def wait(trainer, seconds, gap=0.05):
        for _ in range(round(seconds / gap)):
            now[0] += gap
            trainer.clock.value += 1
        return repr(trainer)

    return wait


@pytest.fixture
def training(wait):
    trainer = explore.boundary()
    click(trainer, "Train it")
    return trainer


def test_a_run_starts_slowly_and_arrives_in_ten_seconds(training, wait):
    assert "9 of 36" in repr(training)
    assert "At step 30." in wait(training, 3.05)
    words = wait(training, 7)
    assert all(part in words for part in ["Finished: step 500", "35 of 36", "0.082", "77%"])
    assert not training.running
    assert [round(36 * right) for _, right in training.descent.history[31:]] == [34] + [35] * 469


def test_the_sliders_follow_without_rounding_the_weights(training, wait):
    wait(training, 11)
    w, b = np.array([-1.0, 1.0]), 1.0
    for _ in range(500):
        w, b = step(X - [5, 6], Y, w, b, 0.2)
    np.testing.assert_allclose([*training.descent.w, training.descent.b], [*w, b])
    np.testing.assert_allclose([s.value for s in training._sliders], [*w, b], atol=0.025)


def test_skipped_ticks_do_not_slow_the_run(training, wait):
    assert "Finished" in wait(training, 10.25, gap=0.25)


def test_a_long_wait_for_the_kernel_does_not_skip_the_run(training, wait):
    assert "step 5." in wait(training, 60, gap=60)


def test_stop_halts_and_train_it_resumes(training, wait):
    wait(training, 1.05)
    click(training, "Stop")
    assert "Stopped: step 10." in wait(training, 2)
    click(training, "Train it")
    assert "At step 20." in wait(training, 1.05)


def test_a_slider_moved_in_mid_run_stops_it_and_stays_put(training, wait):
    wait(training, 2)
    w2, b = training.descent.w[1], training.descent.b
    move(training, w1=-4)
    wait(training, 2)
    assert (*training.descent.w, training.descent.b) == (-4, w2, b)
    click(training, "Train it")
    assert "35 of 36" in wait(training, 11)


def test_a_weight_beyond_the_slider_is_shown_and_can_be_typed():
    trainer = explore.boundary(learning_rate=30)
    assert "z = 74.9" in click(trainer, "One step")
    assert trainer.controls["w1"].box.value.startswith("74.9")
    assert "z = -120" in type_into(trainer, "w1", "−120")


def test_the_loss_plot_holds_a_rising_loss():
    trainer = explore.boundary(step=lambda X, y, w, b, rate: (3 * w, b))
    for _ in range(4):
        click(trainer, "One step")
    losses = [loss for loss, _ in trainer.descent.history]
    (line,) = [
        a for a in trainer._layers.moving if a.axes.get_title() == "loss" and a in a.axes.lines
    ]
    top = float(line.axes.artists[0].texts[0])
    assert 100 < losses[-1] <= top
    np.testing.assert_allclose(line.get_ydata() * top, losses)


def test_one_step_and_reset(training, wait):
    assert "Stopped: step 1." in click(training, "One step")
    assert click(training, "Reset") == repr(explore.boundary())


def test_train_it_after_a_run_replays_it_from_where_it_began(wait):
    trainer = explore.boundary()
    move(trainer, w1=-3)
    runs = []
    for _ in range(2):
        click(trainer, "Train it")
        assert trainer.controls["w1"].value == -3
        runs.append([wait(trainer, 1), wait(trainer, 10)])
    assert runs[0] == runs[1]


def test_a_step_that_fails_in_mid_run_stops_it_and_says_why(wait):
    trainer = explore.boundary(step=lambda X, y, w, b, rate: (w + 1, 1 // int(w[0] < 2)))
    click(trainer, "Train it")
    assert "ZeroDivisionError" in wait(trainer, 2)
    assert not trainer.running
    assert "9 of 36" in click(trainer, "Reset")


def test_a_wrong_step_is_drawn_as_written(wait):
    trainer = explore.boundary(step=lambda X, y, w, b, rate: (w * 1.5, b))
    click(trainer, "Train it")
    wait(trainer, 11)
    assert trainer.problem == ""
    assert trainer.descent.w[0] == pytest.approx(-(1.5**500))
    assert len(repr(trainer)) < 500


def test_closing_stops_the_run(training):
    training.close()
    assert not training.running


@pytest.mark.parametrize(
    ("weights", "words", "has_line"),
    [
        ((0, 0, 0), "no boundary: p is 50% everywhere", False),
        ((0, 0, 2), "no boundary: p is 88% everywhere", False),
        ((0.05, 0, 5), "outside the picture", False),
        ((1, 0, 0), "33 of 36", True),
        ((0, -2, 1), " of 36", True),
        ((2.4, 1.55, -1.2), "35 of 36", True),
    ],
)
def test_the_picture_is_true(weights, words, has_line):
    trainer = explore.boundary()
    assert words in move(trainer, **dict(zip(["w1", "w2", "b"], weights, strict=True)))
    bands, white_line = [a for a in trainer._layers.moving if not isinstance(a, Handle)][:2]
    points = np.random.default_rng(0).uniform([0, 3.2], [10, 8.8], (500, 2))
    # The last band to be painted over a point is the one that shows.
    covered = np.array([Path(band.vertices).contains_points(points) for band in bands.get_paths()])
    p = sigmoid((points - [5, 6]) @ weights[:2] + weights[2])
    assert (covered.sum(axis=0) - 1 == np.minimum(p * BANDS, BANDS - 1).astype(int)).all()
    assert white_line.get_visible() == has_line
    if has_line:
        scores = (white_line.get_xydata() - [5, 6]) @ weights[:2] + weights[2]
        np.testing.assert_allclose(scores, 0, atol=1e-9)


def test_classes_that_separate_are_explained(wait):
    others = (X != 6).any(axis=1)
    trainer = explore.boundary(X[others], Y[others])
    click(trainer, "Train it")
    assert "grow for ever" in wait(trainer, 11)
    assert not trainer.running


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("name", ["<b>&", "$5 to $10", "夜", "_x", r"$\frac$", 7])
def test_a_column_name_is_shown_as_typed(name):
    trainer = explore.boundary(pd.DataFrame({name: X[:, 0], "sleep": X[:, 1]}), Y)
    svg = base64.b64decode(re.search('base64,(.*?)"', trainer._layers.still)[1])
    assert str(name) in [text.strip() for text in ElementTree.fromstring(svg).itertext()]
    assert f"× ({name} " in repr(trainer)
    assert "<b>&" not in trainer.frame.value + trainer._layers.still


def test_the_formula_in_the_readers_units_gives_the_models_score():
    trainer = explore.boundary(X * [60, 1] + [1.7e9, 0], Y)
    formula = re.search("z = (.*)", click(trainer, "One step"))[1]
    z = eval(formula.replace("−", "-").replace("×", "*"), {"x1": 1.7e9 + 300, "x2": 6})
    assert z == pytest.approx(trainer.descent.b, abs=0.01)


def test_a_large_table_is_sampled_for_the_picture_only():
    many = np.random.default_rng(0).normal(size=(200_000, 2))
    y = many[:, 0] + np.random.default_rng(1).normal(size=200_000) > 0
    words = move(explore.boundary(many, y), w1=1, w2=0, b=0)
    assert f"{np.sum((many[:, 0] > many[:, 0].mean()) == y):,} of 200,000" in words
    assert "The dots are a sample" in words


def test_one_step_after_a_finished_run_keeps_the_model():
    trainer = explore.boundary()
    while trainer.descent.steps < 499:
        trainer.descent.advance()
    finished = click(trainer, "One step")
    assert "Finished" in finished and trainer.buttons["One step"].disabled
    assert click(trainer, "One step") == finished
    click(trainer, "Reset")
    assert not trainer.buttons["One step"].disabled
