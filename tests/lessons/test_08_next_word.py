"""The model that lesson 08 trains."""

import numpy as np
import pytest

from tests.helpers.lessons import variables


@pytest.fixture
def lesson():
    return variables("08")


def test_the_model_beats_word_frequencies_on_the_test_set(lesson):
    counting = -np.log(lesson.frequencies[lesson.test_y]).mean()
    assert lesson.loss_on_test_set(lesson.W, lesson.b) < counting - 0.8
