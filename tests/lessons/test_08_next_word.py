"""The model that lesson 08 trains."""

import numpy as np
import pytest

import classroom
from tests.helpers.lessons import variables


@pytest.fixture
def lesson():
    return variables("08")


def test_the_model_beats_word_frequencies_on_held_back_text(lesson):
    counting = -np.log(lesson.frequencies[lesson.test_y]).mean()
    assert lesson.held_back_loss(lesson.W, lesson.b) < counting - 0.8


def test_a_step_on_the_features_in_use_is_a_step_on_them_all(lesson):
    W, b, used, Y = lesson.W, lesson.b, lesson.used, lesson.Y
    every_feature = np.eye(1000)[lesson.features[lesson.batch]].sum(axis=1)
    whole, _ = classroom.step(every_feature, Y, W, b, 2, classroom.softmax)
    short = W.copy()
    short[used], _ = classroom.step(lesson.X, Y, W[used], b, 2, classroom.softmax)
    np.testing.assert_allclose(short, whole, atol=1e-12)
