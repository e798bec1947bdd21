"""The numeric control: its box shows the value in use, and takes what the course prints."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from classroom import explore, markup
from classroom.live.controls import Slider
from tests.helpers.controls import assert_drawn, click, move, type_into


@pytest.mark.parametrize(
    ("text", "number"),
    [
        *[("−10.5", -10.5), ("-10.5", -10.5), ("− 2.00", -2), ("+3", 3), (" .5 ", 0.5), ("2.", 2)],
        *[("1,000", 1000), ("−1,234,567.5", -1234567.5), ("1.20e+6", 1.2e6), ("12%", 0.12)],
        *((text, None) for text in ["", "-", ".", "abc", "1,5", "0,500", "1,0000", "1.000,5"]),
        *((text, None) for text in ["nan", "inf", "1e999", "9" * 400, "1_0", "2 3", "1/2", "٣"]),
    ],
)
def test_reading_a_number(text, number):
    assert markup.read_number(text) == number


@given(st.floats(-1e15, 1e15).filter(lambda x: x == 0 or abs(x) > 1e-90), st.integers(0, 3))
def test_whatever_a_box_shows_can_be_typed_back(number, decimals):
    assert markup.read_number(markup.exact(number, decimals)) == pytest.approx(number, rel=1e-14)


@pytest.mark.parametrize(
    ("name", "key", "text", "words"),
    [
        ("softmax", "temperature", "2", "0.485"),
        ("softmax", "score_0", "250", "stormy ✓ 250.00"),
        ("threshold", "miss", "1", "1,000: 114."),
        ("calibration", "shift", "1", "0.1: 788."),
        ("sigmoid_curve", "b", "−10.5", "Boundary: 7.00"),
        ("sigmoid_curve", "b", "−4.8", "Boundary: 3.20"),
        ("line_fit", "w", "0.125", "0.125 × hours"),
        ("capacity", "capacity", "1,000", "chosen 0.100 384"),
        ("next_year", "prevalence", "3%", "69.6% 415"),
    ],
)
def test_a_typed_number_is_the_one_in_use(name, key, text, words):
    assert words in type_into(getattr(explore, name)(), key, text)


@pytest.mark.parametrize("name", explore.__all__)
@pytest.mark.slow
def test_every_control_takes_a_number_between_its_notches_or_says_why_not(name):
    widget = getattr(explore, name)()
    for key, control in widget.controls.items():
        if isinstance(control, Slider):
            before, between = control.value, round(control.notches[1:3] @ [0.7, 0.3], 9)
            type_into(widget, key, f"{between}")
            assert_drawn(widget)
            assert control.value == (before if "whole number" in control.label.value else between)
            assert markup.read_number(control.box.value) == control.value


@pytest.mark.parametrize("text", ["warm", "0", "−1", "20,000", "", "<img src=x>"])
def test_a_refusal_is_shown_and_changes_nothing(text):
    widget = explore.softmax()
    control = widget.controls["temperature"]
    assert type_into(widget, "temperature", text) == repr(explore.softmax())
    assert control.box.value == "1"
    assert f"“{markup.escape(text)}” is not a number" in control.label.value
    type_into(widget, "temperature", "1.0")
    assert "is not" not in control.label.value


def test_the_handle_goes_near_a_typed_number_without_rounding_it():
    control = explore.sigmoid_curve().controls["b"]
    control.box.value = "1.1"
    control.track.value += 1e-12  # as when the browser rounds in its own way
    assert (control.value, round(control.track.value, 9)) == (1.1, 1)
    control.track.value = 1.25
    assert control.box.value == "1.25"


def test_reset_puts_back_every_control_of_the_explorer():
    explorer = explore.softmax()
    move(explorer, score_1=40, temperature=2, truth=4)
    click(explorer, "Add 10 to all")
    assert click(explorer, "Reset") == repr(explore.softmax())


def test_a_refusal_goes_when_anything_else_is_used():
    explorer = explore.softmax()
    type_into(explorer, "temperature", "warm")
    move(explorer, score_0=3)
    assert "refusal" not in explorer.controls["temperature"].label.value


def test_read_outs_have_no_misprints():
    assert "After 1 step," in move(explore.landscape(), steps=1)
    assert "z = -290 × " in type_into(explore.boundary(), "w1", "-290")


def test_a_total_that_overflows_is_not_said_to_work():
    assert "the total is too large" in type_into(explore.huge_scores(), "added", "705.5")


def test_a_number_copied_from_a_widget_is_the_same_number_in_python():
    explorer = explore.softmax({"a": -0.29, "b": -1500})
    assert [eval(explorer.controls[f"score_{n}"].box.value) for n in (0, 1)] == [-0.29, -1500]
    assert eval(re.search(r"b = (\S+)\.\n", repr(explore.landscape()))[1]) < 0
