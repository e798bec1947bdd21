"""Lesson 06: its figures, what it says of its widgets, and the library calls that it shows."""

import re

import numpy as np
import pytest
from scipy.special import log_expit

import classroom
from classroom import datasets, explore
from scripts.confirm_pytorch import course_results, rounds_to, shown_code, shown_results
from tests.helpers.controls import move
from tests.helpers.lessons import printed

FIVE_WORDS = "0.719 0.160 0.097 0.022 0.002"


def losses(words, kind):
    """The textbook, from-logits and sigmoid-twice losses in one row of the table."""
    row = re.search(f"^{kind} .*", words, re.MULTILINE)[0]
    return [float(cell.replace("∞", "inf").replace("−", "-")) for cell in row.split()[-3:]]


@pytest.mark.parametrize(
    "figure",
    [
        "exponentials [inf inf], p [nan nan]",
        "loss = 36.04",
        "z = 40: p = 1.0000000000000000, loss = inf",
        "z = 1000: loss from the logit = 1000.00",
        "given logits:        0.420",
        "given probabilities: 0.623",
        "seen as 0.5 to 0.731",
        "for a fail costs 0.693",
        "cold: 2.33, or 1.75",
        "w = 1.21, loss = 0.413",
    ],
)
def test_the_lesson_prints(figure):
    assert figure in printed("06")


@pytest.mark.parametrize(
    ("added", "textbook", "why"),
    [
        (0, FIVE_WORDS, "works"),
        (705, FIVE_WORDS, "8.22e+307"),
        (710, "∞ / ∞", "Overflow"),
        (-745, "0.721", "lose digits"),
        (-1000, "0 / 0", "Underflow"),
    ],
)
def test_only_the_textbook_softmax_breaks(added, textbook, why):
    words = move(explore.huge_scores(), added=added)
    assert f"textbook {textbook}" in words
    assert why in words
    assert f"stable {FIVE_WORDS}" in words


def test_a_wrong_softmax_is_shown_as_it_is():
    assert "stable 0.200 0.200" in repr(explore.huge_scores(lambda s: np.full(s.shape, 0.2)))


@pytest.mark.parametrize(("kind", "z"), [("float16", 8.5), ("float32", 17.5), ("float64", 37)])
def test_where_the_textbook_loss_breaks(kind, z):
    widget = explore.three_losses()
    assert np.isfinite(losses(move(widget, z=z - 0.5), kind)[0])
    assert losses(move(widget, z=z), kind)[:2] == [np.inf, z]


def test_float16_is_wrong_before_it_is_infinite():
    assert losses(move(explore.three_losses(), z=8, kind=2), "float16")[:2] == [7.625, 8]


def test_the_loss_from_logits_is_right_in_every_float():
    widget = explore.three_losses()
    for z in np.arange(-10, 45, 2.5):
        words = move(widget, z=z)
        for kind in ["float16", "float32", "float64"]:
            assert losses(words, kind)[1] == pytest.approx(-log_expit(-z), rel=1e-3, abs=1e-3)


def test_the_sigmoid_twice_hardly_notices_the_score():
    widget = explore.three_losses()
    assert [losses(move(widget, z=z), "float64")[2] for z in (-10, 45)] == [0.693, 1.313]


def test_a_wrong_loss_is_shown_as_it_is():
    assert losses(repr(explore.three_losses(lambda z, y: -z[0])), "float64")[1] == -2


def test_the_floor_under_the_spam_filters_loss():
    y = [1] + [0] * 9
    assert f"{classroom.cross_entropy_from_logits(y, y):.3f}" == "0.655"


def test_the_scikit_learn_calls_shown_agree_with_the_course():
    code, names = shown_code("sklearn"), {}
    exec(code, names)
    assert {name: rounds_to(names[name], n) for name, n in shown_results(code).items()} == {
        "w": True,
        "loss": True,
    }
    hours, passed = datasets.six_students()
    w, b = classroom.fit(hours, passed)
    assert names["logits"] == pytest.approx(w * hours + b, abs=0.01)
    assert names["p"] == pytest.approx(classroom.sigmoid(names["logits"]))
    assert names["loss"] == pytest.approx(
        classroom.cross_entropy_from_logits(names["logits"], passed)
    )


def test_the_pytorch_figures_shown_are_the_courses():
    shown, ours = shown_results(shown_code("torch")), course_results()
    assert shown.keys() == ours.keys()
    assert all(rounds_to(ours[name], figure) for name, figure in shown.items())
