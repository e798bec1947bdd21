"""What the widgets of lessons 00 to 04 say at chosen settings."""

import pytest

from classroom import explore
from tests.helpers.claims import numbers
from tests.helpers.controls import click, move


@pytest.mark.parametrize(
    ("builder", "settings", "words"),
    [
        ("downhill", {"rate": 0.03}, "1,234 to 3."),
        ("downhill", {"rate": 0.07}, "1,234 to 12,"),
        ("sigmoid_curve", {"w": 3, "b": -10.5}, "3.50 hours. Pass is to its right"),
        ("sigmoid_curve", {"w": -1.5, "b": 5.25}, "3.50 hours. Pass is to its left"),
        ("sigmoid_curve", {"w": 1, "b": 2}, "-2.00 hours, outside the picture"),
        ("sigmoid_curve", {"w": 0.1 + 0.2, "b": -1.5}, "says fail fail fail fail fail pass"),
        ("odds", {"z": 0}, "× 2.718\nprobability 0.500 0.731 + 0.231"),
        ("odds", {"z": 3}, "× 2.718\nprobability 0.953 0.982 + 0.029"),
        ("penalties", {"z": -4.6}, "cross-entropy 4.61 -0.99\nsquared error 0.98 -0.02"),
        ("expected_loss", {"p": 0.9}, "0.7 × 0.1054 + 0.3 × 2.3026 = 0.7645"),
        ("student_losses", {"b": -4}, "5 of 6. Mean loss: 0.505"),
        ("student_losses", {"w": 3, "b": -10.5}, "4 of 6. Mean loss: 0.571"),
        ("boundary", {"w1": 2.4, "w2": 1.55, "b": -1.2}, "35 of 36. Cross-entropy: 0.081"),
        ("boundary", {"w1": 4.8, "w2": 3.1, "b": -2.4}, "35 of 36. Cross-entropy: 0.098"),
    ],
)
def test_a_readout(builder, settings, words):
    assert words in move(getattr(explore, builder)(), **settings)


@pytest.mark.parametrize(
    ("truth", "best"), [(0.7, 0.7), (0.2, 0.2), (0.5, 0.5), (0, 0.01), (1, 0.99)]
)
def test_the_expected_loss_is_lowest_only_at_the_p_nearest_the_truth(truth, best):
    widget = explore.expected_loss(truth)
    notches = widget.controls["p"].notches
    losses = [numbers(move(widget, p=p), "Expected loss:")[-1] for p in notches]
    assert [p for p, loss in zip(notches, losses, strict=True) if loss == min(losses)] == [best]


@pytest.mark.parametrize("truth", [70, -0.1, float("nan"), [0.2, 0.7]])
def test_the_true_probability_must_be_one_probability(truth):
    with pytest.raises(ValueError, match="true_probability"):
        explore.expected_loss(truth)


def test_the_best_fit_button():
    widget = explore.line_fit()
    click(widget, "Best fit")
    assert "says 1.80. That cannot be a probability" in move(widget, hours=10)
    assert "says -0.20. That cannot be a probability" in move(widget, hours=0)


def test_the_sigmoid_ignores_a_far_student_and_heeds_a_near_one():
    widget = explore.seventh_student(with_sigmoid=True)
    assert "sigmoid crosses 0.5 at 3.50" in move(widget, hours=12)
    assert "sigmoid crosses 0.5 at 3.4" in move(widget, hours=6)


def test_learning_rates_that_are_too_small_and_too_large():
    slow = explore.boundary(learning_rate=0.01)
    for _ in range(499):
        slow.descent.advance()
    assert "34 of 36" in click(slow, "One step")
    wild = explore.boundary(learning_rate=30)
    assert "z = 74.9" in click(wild, "One step")
    assert wild.descent.history[1][0] > wild.descent.history[0][0]
