"""The widgets of lesson 06."""

import re

import numpy as np
import pytest
from scipy.special import log_expit

from classroom import explore
from tests.helpers.controls import move

FIVE_WORDS = "0.719 0.160 0.097 0.022 0.002"


def losses(words, kind):
    """The textbook, from-logits and sigmoid-twice losses in one row of the table."""
    row = re.search(f"^{kind} .*", words, re.MULTILINE)[0]
    return [float(cell.replace("∞", "inf").replace("−", "-")) for cell in row.split()[-3:]]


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


def test_the_loss_from_logits_is_right_in_every_float():
    widget = explore.three_losses()
    for z in np.arange(-10, 45, 2.5):
        words = move(widget, z=z)
        for kind in ["float16", "float32", "float64"]:
            assert losses(words, kind)[1] == pytest.approx(-log_expit(-z), rel=1e-3, abs=1e-3)


def test_a_wrong_loss_is_shown_as_it_is():
    assert losses(repr(explore.three_losses(lambda z, y: -z[0])), "float64")[1] == -2
