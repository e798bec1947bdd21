"""What each picture does with the pointer's positions."""

import sys

import numpy as np
import pytest
from ipywidgets.widgets.widget import _instances

from classroom import datasets, explore
from classroom.live.dragging import Surface
from classroom.live.trainer import LAST_STEP
from tests.helpers.controls import assert_drawn, click, move, point, pull

pytestmark = pytest.mark.filterwarnings("error")
NEED_THE_POINTER = {"draw_a_digit", "playground"}


def values(widget):
    return {key: control.value for key, control in widget.controls.items()}


@pytest.mark.parametrize(
    ("name", "shape", "start", "end", "expected"),
    [
        ("seventh_student", "dots", (6, 1), (13.1, 0.2), {"hours": 13}),
        ("landscape", "dots", (0.5, -1), (1.5, -5), {"start_w": 1.5, "start_b": -5}),
        ("softmax", "dots", (1, 0.5), (3, -0.6), {"score_1": -3}),
        ("threshold", "line", (0.5, 1), (0.101, 0), {"threshold": 0.1}),
        ("threshold", "dots", (0.5, 0.8), (7, 0), {"threshold": 1}),
        ("roc", "dots", (0.02, 0.18), (1.2, 1.2), {"threshold": 0}),
        ("boundary", "dots", (6, 6), (9, 8), {"study": 9, "sleep": 8}),
    ],
)
def test_a_drag_moves_the_controls_and_shows_what_they_would(name, shape, start, end, expected):
    dragged, typed = getattr(explore, name)(), getattr(explore, name)()
    assert pull(dragged, start, end, shape=shape) == move(typed, **expected)
    assert values(dragged) == values(typed) != values(getattr(explore, name)())


@pytest.mark.parametrize("name", explore.__all__)
@pytest.mark.slow
def test_any_handle_can_be_clicked_or_dragged_far_outside_the_picture(name):
    widget = getattr(explore, name)()
    handles = widget.dragging.handles if widget.dragging else []
    for number, (handle, start) in enumerate([(each, each.points()[0]) for each in handles]):
        which = {"shape": handle.shape}
        which["handle"] = [earlier.shape for earlier in handles[:number]].count(handle.shape)
        for rest in ([], [(-50, -50)], [(50, 50), (0, 0)]):
            click(widget, "Reset") if "Reset" in widget.buttons else None
            pull(widget, start, *rest, **which)
            assert_drawn(widget)


@pytest.mark.parametrize("name", explore.__all__)
@pytest.mark.slow
def test_on_colab_only_a_widget_that_needs_the_pointer_makes_an_anywidget(name, monkeypatch):
    monkeypatch.setitem(sys.modules, "google.colab", object())
    before, widget = set(_instances), getattr(explore, name)()
    made = [_instances[key] for key in set(_instances) - before]
    assert any(isinstance(part, Surface) for part in made) == (name in NEED_THE_POINTER)
    assert ('class="handle' in widget.frame.value) == (name in NEED_THE_POINTER)


def test_a_softmax_bar_stays_under_the_pointer_until_it_is_released():
    explorer = explore.softmax()
    point(explorer, "down", (0, 0.8))
    for _ in range(3):
        point(explorer, "move", (0, 1.08))
    assert explorer.controls["score_0"].value == 5.4
    point(explorer, "up", (0, 1.08))
    pull(explorer, (0, 0.54), (0, 0.9))
    assert explorer.controls["score_0"].value == 9


def test_a_threshold_follows_the_pointer_on_a_stretched_axis():
    random = np.random.RandomState(0)
    p = random.beta(0.4, 150, 50_000)
    widget = explore.threshold(p, random.rand(len(p)) < p)
    line = widget.dragging.handles[0]
    target = 0.3 * line.plot.get_xlim()[1]
    pull(widget, line.points()[0], (target, 0), shape="line")
    assert line.points()[0, 0] == pytest.approx(target, rel=0.05)


def test_a_release_resumes_only_a_run_that_was_going_or_whose_data_changed():
    trainer = explore.boundary()
    pull(trainer, (6, 6), (7, 7))
    assert not trainer.running
    trainer.act(lambda: [trainer.descent.advance() for _ in range(LAST_STEP)])
    pull(trainer, (5, 6), (4, 6), shape="line")
    assert not trainer.running
    click(trainer, "Train it")
    assert "Paused" in point(trainer, "down", (7, 7)) and not trainer.running
    point(trainer, "cancel", (7, 7))
    assert trainer.running and "student failed" in repr(trainer)


def test_students_can_all_pass_fill_the_class_and_be_reset():
    trainer, (X, y) = explore.boundary(), datasets.students()
    first = repr(trainer)
    for place in X[y == 0]:
        pull(trainer, place)
    for n in range(30):
        pull(trainer, (0.7 + n / 4, 8.2), shape="clicks")
    assert_drawn(trainer)
    assert "of 60" in repr(trainer)
    assert click(trainer, "Reset") == first


def circle(x, y, radius):
    turns = np.linspace(0, 2 * np.pi, 20)
    return np.column_stack([x + 0.7 * radius * np.sin(turns), y + radius * np.cos(turns)])


def test_the_pad_reads_a_digit_of_any_size_anywhere():
    for drawing in (circle(0.5, 0.5, 0.45), circle(0.2, 0.8, 0.15)):
        assert "The model says 0" in pull(explore.draw_a_digit(), *drawing, shape="draws")


def test_the_pad_keeps_earlier_strokes_until_it_is_cleared_or_full():
    pad = explore.draw_a_digit()
    pull(pad, *circle(0.5, 0.7, 0.2), shape="draws")
    assert "The model says 8" in pull(pad, *circle(0.5, 0.3, 0.2), shape="draws")
    assert "empty" in click(pad, "Clear")
    move = {"kind": "move", "at": [0.3, 0.6], "handle": "0"}
    point(pad, "down", (0.5, 0.5), "draws")
    pad.dragging.surface._handle_custom_msg({"events": [move] * 4000}, [])
    assert "The pad is full" in repr(pad)


def test_the_model_sees_no_ink_from_outside_the_pad():
    seven = [(0.2, 0.8), (0.8, 0.8), (0.4, 0.1)]
    words = [
        pull(explore.draw_a_digit(), *seven, *rest, shape="draws") for rest in ([], [(-1, -1)])
    ]
    assert words[0] == words[1]
