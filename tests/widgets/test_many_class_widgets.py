"""The widgets of lesson 07."""

import re

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from matplotlib.path import Path

from classroom import categorical_cross_entropy, explore
from classroom.explore import _pixels, look
from classroom.explore._07_many_classes import winning_region
from classroom.live.trainer import LAST_STEP
from tests.helpers.controls import click, move
from tests.helpers.lessons import variables

pytestmark = pytest.mark.filterwarnings("error")


@pytest.fixture
def lesson():
    return variables("07")


def numbers(words, start):
    """The decimals on the line that begins with `start`."""
    (line,) = [line for line in words.replace("−", "-").splitlines() if line.startswith(start)]
    return [float(number) for number in re.findall(r"-?\d+\.\d+", line)]


def test_the_trainer_goes_from_all_wrong_to_the_lessons_result():
    trainer = explore.three_classes()
    start, before = repr(trainer), trainer.descent.w
    assert "Right: 2 of 256" in start
    assert "step 1." in click(trainer, "One step")
    assert (trainer.descent.w != before).all()
    trainer.act(lambda: [trainer.descent.advance() for _ in range(LAST_STEP - 1)])
    assert "Right: 246 of 256" in repr(trainer)
    assert (np.diff([loss for loss, _ in trainer.descent.history]) < 0).all()
    bill, flipper = (numbers(repr(trainer), f"weight of {part}") for part in ("bill", "flipper"))
    assert bill[0] < -3 and bill[1] > 3
    assert flipper[2] > 10 * abs(bill[2])
    assert click(trainer, "Reset") == start


def test_the_trainer_draws_a_wild_learning_rate_and_refuses_a_negative_one():
    trainer = explore.three_classes(1e6)
    for _ in range(5):
        click(trainer, "One step")
        assert trainer.problem == ""
    with pytest.raises(ValueError, match="learning_rate must be above 0"):
        explore.three_classes(-1)


@given(st.integers(0, 999), st.integers(0, 2), st.sampled_from([0, 1.5]))
def test_a_region_holds_just_the_points_where_its_class_leads(seed, winner, lead):
    random = np.random.RandomState(seed)
    W, b, points = random.normal(size=(2, 3)), random.normal(size=3), random.uniform(-3, 3, (99, 2))
    region = winning_region(np.array([[-3.0, -3], [3, -3], [3, 3], [-3, 3]]), W, b, winner, lead)
    z = points @ W + b
    leads = z[:, winner] - np.delete(z, winner, axis=1).max(axis=1) > lead
    assert (Path(region).contains_points(points) == leads).all()


def test_with_no_arguments_the_digit_widgets_show_the_lessons_models(lesson):
    model = [lesson.W, lesson.b, lesson.pair_W, lesson.pair_b]
    assert repr(explore.digit_mistakes()) == repr(explore.digit_mistakes(*model[:2]))
    assert repr(explore.two_digits()) == repr(explore.two_digits(*model))


def test_mistakes_come_first_and_each_group_is_worst_first():
    widget = explore.digit_mistakes()
    lines = [move(widget, picture=n).splitlines()[-1] for n in range(1, 451)]
    assert [line.startswith("Wrong") for line in lines] == [True] * 15 + [False] * 435
    losses = [numbers(line, "")[0] for line in lines]
    assert losses == sorted(losses[:15], reverse=True) + sorted(losses[15:], reverse=True)
    assert losses[15] > losses[14]


def test_next_leads_to_a_six_that_is_surely_taken_for_a_one():
    widget = explore.digit_mistakes()
    assert repr(widget) == click(widget, "Previous")
    click(widget, "Next")
    words = click(widget, "Next")
    assert "label: 6\n6’s weights\n1’s weights" in words
    assert numbers(words, "1 ") == [0.942]


def test_a_shift_of_one_pixel_loses_most_of_the_digits():
    widget = explore.digit_mistakes()
    assert "171 of 450" in move(widget, shift=1)
    assert "435 of 450" in move(widget, shift=0)


def test_a_weight_is_drawn_by_its_sign_and_size():
    cells = re.findall('<i style="(.*?)"', _pixels.weights(np.array([4, -1]), 4, "", 88))
    assert cells == [
        f"background:{look.BLUE};scale:1.00",
        f"background:{look.RED};border-radius:50%;scale:0.50",
    ]


def test_a_wrong_loss_is_shown_as_it_is():
    widget = explore.digit_mistakes(None, None, lambda p, y: -categorical_cross_entropy(p, y))
    assert "Mean loss: -0.150" in repr(widget)
    assert "this picture: -6.40" in repr(widget)


def test_softmax_hands_over_where_the_sigmoids_say_yes_twice():
    widget = explore.two_digits()
    assert "From sigmoids: 1, 2." in repr(widget)
    views = [move(widget, blend=n / 20) for n in range(21)]
    ones, twos = ([numbers(words, digit)[0] for words in views] for digit in ("1 ", "2 "))
    assert ones == sorted(ones, reverse=True) and ones[0] > 0.9
    assert twos == sorted(twos) and twos[-1] > 0.9
    assert [words.count("✓") for words in views] == [1] + [2] * 19 + [1]


def test_only_the_sigmoids_total_is_free():
    widget = explore.two_digits()
    totals = np.array([numbers(move(widget, pair=n), "total") for n in range(1, 451)])
    assert (totals[:, 0] == 1).all()
    assert np.mean(np.abs(totals[:, 1] - 2) < 0.5) > 0.7
    assert "From sigmoids: 1, 4, 6." in move(widget, pair=8)
    assert "From sigmoids: none." in move(widget, pair=11)


def test_the_readers_own_weights_are_shown_and_kept_as_they_were():
    W, b = np.zeros((64, 10)), np.eye(10)[7]
    mistakes, pairs = explore.digit_mistakes(W, b), explore.two_digits(W, 9 * b, W, b - 0.5)
    W[:, 3] = 5
    assert "the model says 7" in click(mistakes, "Next")
    assert "softmax: 7. From sigmoids: 7." in click(pairs, "Next")
    assert "the model says 3" in repr(explore.digit_mistakes(pd.DataFrame(W), b.tolist()))


def test_huge_weights_give_an_infinite_loss(lesson):
    widget = explore.digit_mistakes(lesson.W * 1e6, lesson.b)
    assert "Mean loss: inf" in repr(widget)


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (
            {"W": np.zeros((10, 64)), "b": np.zeros(10)},
            r"W has shape \(10, 64\), but needs \(64, 10",
        ),
        ({"W": np.zeros((64, 10))}, "b is missing"),
        ({"pair_W": np.full((64, 10), np.nan), "pair_b": np.zeros(10)}, "pair_W has a blank"),
    ],
)
def test_weights_that_do_not_fit_are_refused(arguments, words):
    with pytest.raises((TypeError, ValueError), match=words):
        explore.two_digits(**arguments)
