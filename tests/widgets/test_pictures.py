"""The diagrams and charts show what the arithmetic gives."""

import re

import numpy as np
import pytest
from scipy import special
from sklearn.metrics import confusion_matrix

from classroom import cross_entropy, datasets, explore, fit, sigmoid, step
from tests.helpers.controls import click, move


def test_the_neuron_shows_each_value_on_its_way():
    widget = explore.neuron()
    move(widget, hours=2)
    assert re.findall("<text[^>]*>(.*?)<", widget.frame.value) == ["2", "-2.25", "0.095"]


def test_the_loss_of_a_tiny_probability_is_given_though_it_is_off_the_plot():
    assert move(explore.surprise(), p=1e-6).endswith("= 13.816.")


@pytest.mark.parametrize("rate", [0.3, 1.7])
def test_the_landscapes_path_is_gradient_descent(rate):
    (hours, passed), w, b = datasets.six_students(), [0.5], -1
    for _ in range(30):
        w, b = step(hours, passed, w, b, rate)
    widget = explore.landscape()
    move(widget, steps=100, rate=rate)
    assert f"{cross_entropy(sigmoid(w * hours + b), passed):.3f}" in move(widget, steps=30)
    np.testing.assert_allclose(widget._layers.moving[-1].get_xydata()[-1], [w[0], b])


def test_the_shapes_diagram_multiplies_the_chosen_row_and_column():
    assert move(explore.matrix_shapes(), row=2, column=1).endswith("2 × (-1) + 4 × (3) = 10.")


def test_the_confusion_matrix_is_scikit_learns():
    (X, y), W = datasets.digits("test"), np.random.RandomState(0).normal(size=(64, 10))
    rows = re.findall(r"^\d ([\d· ]+)$", repr(explore.confusion_matrix(W, np.zeros(10))), re.M)
    shown = [[*map(int, row.replace("·", "0").split())] for row in rows]
    assert shown == confusion_matrix(y, (X @ W).argmax(axis=1)).tolist()


def test_the_explorers_bars_are_the_probabilities_now_and_at_temperature_1():
    explorer, scores = explore.softmax(), np.array([4, 2.5, 2, 0.5, -2])
    move(explorer, temperature=2)
    now, before = explorer._layers.moving[0].axes.collections
    for bars, temperature in [(now, 2), (before, 1)]:
        heights = [path.vertices[1, 1] for path in bars.get_paths()]
        np.testing.assert_allclose(heights, special.softmax(scores / temperature))


def test_moving_the_ringed_student_changes_the_data_and_shows_the_new_best_boundary():
    trainer, (X, y) = explore.boundary(), datasets.students()
    assert "dashed line" in move(trainer, study=9.5, sleep=4)
    X[20] = 9.5, 4
    w, b = fit(X, y)
    (dashed,) = [a for a in trainer._layers.moving if getattr(a, "get_linestyle", str)() == "--"]
    np.testing.assert_allclose(dashed.get_xydata() @ w + b, 0, atol=1e-6)
    click(trainer, "One step")
    np.testing.assert_allclose(trainer.descent.w, step(X - [5, 6], y, [-1, 1], 1, 0.2)[0])
    assert click(trainer, "Reset") == repr(explore.boundary())


def test_if_the_ringed_student_passes_the_classes_separate():
    words = move(explore.boundary(), result=1, w1=2, w2=1.35, b=-0.85)
    assert "ringed student passed" in words and "36 of 36" in words and "grow for ever" in words
