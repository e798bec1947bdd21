"""The figures that lessons 00 to 05 print, and what their text says that the widgets will show."""

import pytest

from classroom import datasets, explore
from tests.helpers.controls import click, move
from tests.helpers.lessons import printed


@pytest.mark.parametrize(
    ("lesson", "figure"),
    [
        ("01", "w = 0.2, b = -0.2"),
        ("01", "at 10 hours: 1.8\nat  0 hours: -0.2"),
        ("01", "crosses 0.5 at 3.50 hours"),
        ("01", "crosses at 4.16 hours"),
        ("02", "[0.023 0.095 0.321 0.679 0.905 0.977]"),
        ("02", "boundary: 3.5 hours"),
        ("02", "w = 1.214, b = -4.249"),
        ("02", "seven students: boundary at 3.50"),
        ("03", "0.99: loss 0.010\ngave it 0.98: loss 0.020\ngave it 0.51: loss 0.673"),
        ("03", "0.02: loss 3.91"),
        ("03", "[0.023 0.1   1.137 1.137 0.1   0.023]\nmean loss: 0.420"),
        ("03", "two middle students: 90%"),
        ("03", "squared error: -0.02\nslope of cross-entropy: -0.99"),
        ("04", "by nudging: 0.257"),
        ("04", "by formula: 0.257"),
        ("04", "   0      9"),
        ("04", "  32     35  0.127"),
        ("04", " 352     35  0.084  78%\n 353     35  0.084  77%\n 500     35  0.082  77%"),
        ("04", "w1 = 2.411, w2 = 1.557, b = -1.201"),
        *(("05", p) for p in ["0.719\n", "0.160\n", "0.097\n", "0.022\n", "0.002\n"]),
        ("05", "7.4 times"),
        ("05", "stormy: 0.33\nif the word was cold:   2.33"),
        ("05", "T = 0.5: stormy gets 0.935"),
        ("05", "T = 2.0: stormy gets 0.485"),
    ],
)
def test_a_printed_figure(lesson, figure):
    assert figure in printed(lesson)


@pytest.mark.parametrize(
    ("builder", "settings", "words"),
    [
        ("first_slider", {"hours": 6}, "mark of 84"),
        ("downhill", {"rate": 0.03}, "1,234 to 3."),
        ("downhill", {"rate": 0.07}, "1,234 to 12,"),
        ("seventh_student", {"hours": 6}, "3.50 hours"),
        ("seventh_student", {"hours": 20}, "4.16 hours"),
        ("sigmoid_curve", {"b": -3}, "Boundary: 2.00 hours."),
        ("sigmoid_curve", {"w": 3, "b": -10.5}, "3.50 hours. Pass is to its right"),
        ("sigmoid_curve", {"w": -1.5, "b": 5.25}, "3.50 hours. Pass is to its left"),
        ("sigmoid_curve", {"w": 0}, "no boundary"),
        ("sigmoid_curve", {"w": 1, "b": 2}, "−2.00 hours, outside the picture"),
        ("sigmoid_curve", {"w": 0.1 + 0.2, "b": -1.5}, "says fail fail fail fail fail pass"),
        ("odds", {"z": 0}, "× 2.718\nprobability 0.500 0.731 + 0.231"),
        ("odds", {"z": 3}, "× 2.718\nprobability 0.953 0.982 + 0.029"),
        ("penalties", {"z": -4.6}, "cross-entropy 4.61 −0.99\nsquared error 0.98 −0.02"),
        ("student_losses", {"b": -5}, "4 of 6"),
        ("student_losses", {"b": -4}, "5 of 6. Mean loss: 0.505"),
        ("student_losses", {"w": 3, "b": -10.5}, "4 of 6. Mean loss: 0.571"),
        ("boundary", {"w1": 2.4, "w2": 1.55, "b": -1.2}, "35 of 36. Cross-entropy: 0.081"),
        ("boundary", {"w1": 4.8, "w2": 3.1, "b": -2.4}, "35 of 36. Cross-entropy: 0.098"),
    ],
)
def test_what_a_widget_is_said_to_show(builder, settings, words):
    assert words in move(getattr(explore, builder)(), **settings)


def test_the_best_fit_button():
    widget = explore.line_fit()
    click(widget, "Best fit")
    assert "says 1.80. That cannot be a probability" in move(widget, hours=10)
    assert "says −0.20. That cannot be a probability" in move(widget, hours=0)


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


def test_the_ringed_student_is_row_twenty():
    assert datasets.students().X[20].tolist() == [6, 6]
