"""The redraw mechanism, and the running of a learner's function inside it."""

import itertools
import threading

import numpy as np
import pytest
from colorspacious import cspace_convert, deltaE
from matplotlib.colors import to_rgb

from classroom import explore, learner, live, markup
from classroom.explore import look
from classroom.explore._shading import shades
from tests.helpers.controls import click, move


def test_a_button_that_moves_several_sliders_sends_one_frame():
    widget, frames = explore.line_fit(), []
    widget.frame.observe(frames.append, "value")
    click(widget, "Best fit")
    assert len(frames) == 1


def test_an_error_replaces_the_picture_until_the_next_good_frame():
    widget = live.Live("", lambda x: markup.line(1 / x), {"x": look.slider("x", 1, 0, 2, 1)})
    assert "ZeroDivisionError" in move(widget, x=0)
    assert move(widget, x=2) == "0.5"


def test_with_no_cell_to_go_by_the_oldest_widgets_are_closed():
    made = [live.Live("", markup.line) for _ in range(live.lifetime.MOST_WITH_NO_CELL + 1)]
    assert [widget.comm is None for widget in made[:2]] == [True, False]


def test_an_interrupt_leaves_the_widget_usable():
    def line(hours, w, b):
        if w > 0.4:
            raise KeyboardInterrupt
        return w * hours + b

    widget = explore.line_fit(line)
    assert "Interrupted" in move(widget, w=0.5)
    assert "it says" in move(widget, w=0.1)


def test_an_endless_loop_is_stopped_on_any_thread(monkeypatch):
    def line(hours, w, b):
        while w > 0.4:
            pass
        return w * hours + b

    widget = explore.line_fit(line)
    monkeypatch.setattr(learner.running, "TIME_LIMIT_IN_SECONDS", 0.05)
    thread = threading.Thread(target=move, args=[widget], kwargs={"w": 0.5}, daemon=True)
    thread.start()
    thread.join(30)
    assert "still running" in widget.frame.value


def test_a_running_cell_keeps_its_own_printing(capsys):
    def chatty():
        print("mine")
        cell = threading.Thread(target=print, args=["the cell's"])
        cell.start()
        cell.join()

    assert learner.attempt(chatty).printed == "mine"
    assert capsys.readouterr().out == "the cell's\n"


@pytest.mark.parametrize("kind", ["protanomaly", "deuteranomaly", "tritanomaly"])
def test_the_colours_stay_apart_under_colour_blindness(kind):
    eyes = {"name": "sRGB1+CVD", "cvd_type": kind, "severity": 100}
    groups = [
        [look.GREEN, look.RED],
        [look.BLUE, look.ORANGE],
        [shades(11)(0.0), shades(11)(0.5), shades(11)(1.0)],
    ]
    for group in groups:
        seen = [np.clip(cspace_convert(to_rgb(colour), eyes, "sRGB1"), 0, 1) for colour in group]
        for first, second in itertools.combinations(seen, 2):
            assert deltaE(first, second) > 15, group


def test_the_white_line_stands_out_from_the_shading_at_a_half():
    luminance = cspace_convert(shades(11)(0.5)[:3], "sRGB1", "XYZ1")[1]
    assert 1.05 / (luminance + 0.05) > 3  # WCAG's least contrast for a graphic
