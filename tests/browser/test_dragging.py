"""Dragging on a picture with a mouse, a finger, a pen and the keyboard."""

import numpy as np
import pytest
from playwright.sync_api import expect

from tests.harness.lab import open_notebook
from tests.harness.pointer import inside, places, pull
from tests.harness.slow_link import slow_link
from tests.helpers.gestures import (
    IMPORT,
    TRAINER,
    arrives,
    box,
    press,
    reaches_step,
    record_frames,
    settle,
    shows,
)

SEVENTH, RINGED = "explore.seventh_student()", 20


def test_training_responds_to_a_student_who_is_dragged_changed_or_added(show):
    trainer = show(TRAINER)
    expect(box(trainer, "ringed study")).to_be_hidden()
    press(trainer, "Train it")
    reaches_step(trainer, 1)
    students = places(trainer)
    pull(trainer, students[RINGED], students[RINGED] + [60, -60], release=False)
    shows(trainer, "Paused")
    shows(trainer, "The dashed line")
    trainer.page.mouse.up()
    shows(trainer, "Finished")
    press(trainer, "Edit a student")
    assert float(box(trainer, "ringed study").input_value()) > 7

    pull(trainer, places(trainer)[RINGED])
    shows(trainer, "At step")
    shows(trainer, "The ringed student passed")
    shows(trainer, "36 of 36")
    trainer.page.mouse.dblclick(*inside(trainer, "clicks", (0.76, 0.3))[0].tolist())
    settle(trainer.page)
    shows(trainer, "of 37")
    press(trainer, "Reset")
    shows(trainer, "9 of 36")
    press(trainer, "Train it")
    arrives(trainer)


def test_the_line_turns_about_its_other_diamond_and_slides(show):
    trainer = show(TRAINER)
    moving, fixed = places(trainer, handle=1)
    pull(trainer, moving, [fixed[0], moving[1]])
    expect(box(trainer, "w2")).to_have_value("0.00")
    shows(trainer, "z = -1.4")
    before = float(box(trainer, "b").input_value())
    start = np.average(places(trainer, "line"), axis=0, weights=[1, 50])
    pull(trainer, start, start - [50, 0])
    settle(trainer.page)
    assert places(trainer, "line")[:, 0] == pytest.approx(start[0] - 50, abs=2)
    assert float(box(trainer, "b").input_value()) < before


def test_a_finger_drags_a_handle_and_elsewhere_scrolls_the_page(run):
    lab = run([IMPORT, TRAINER, *["1"] * 20])
    trainer, device = lab.widget(1), lab.page.context.new_cdp_session(lab.page)
    device.send("Emulation.setTouchEmulationEnabled", {"enabled": True})

    def swipe(start):
        for step, kind in enumerate(["touchStart", *["touchMove"] * 8, "touchEnd"]):
            touches = [{"x": start[0], "y": start[1] - 8 * step}] * (kind != "touchEnd")
            device.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches})
        settle(lab.page)

    top = trainer.bounding_box()["y"]
    swipe(places(trainer)[RINGED])
    shows(trainer, "The dashed line")
    assert trainer.bounding_box()["y"] == top
    swipe(*inside(trainer, "clicks", (0.76, 0.3)))
    assert trainer.bounding_box()["y"] < top - 20
    shows(trainer, "of 36")


def test_a_pen_drags(show):
    widget = show(SEVENTH)
    ((x, y),), device = places(widget), widget.page.context.new_cdp_session(widget.page)
    for kind, moved in [("mousePressed", 0), ("mouseMoved", 900), ("mouseReleased", 900)]:
        pen = {"pointerType": "pen", "button": "left", "x": min(x + moved, 1360), "y": y}
        device.send("Input.dispatchMouseEvent", {"type": kind} | pen)
    expect(box(widget, "their hours")).to_have_value("20.0")


def test_the_keyboard_draws_a_digit_and_escape_leaves(run):
    lab = run([IMPORT, "explore.draw_a_digit()", "1"])
    pad, keys = lab.widget(1), lab.page.keyboard
    pad.get_by_role("button", name="Clear").press("Tab")
    expect(pad.get_by_role("application")).to_be_focused()
    expect(pad.get_by_text("Arrow keys move the + sign")).to_be_visible()
    for key in [*["Shift+ArrowLeft"] * 4, "Space", *["Shift+ArrowUp"] * 7, "Space"]:
        keys.press(key)
    shows(pad, "The model says 1")
    keys.press("Escape")
    keys.press("ArrowDown")
    expect(lab.cell(2)).to_contain_class("jp-mod-active")


def test_the_network_waits_for_the_release_of_a_point_or_a_slider(show):
    playground = show("explore.playground()")
    playground.get_by_label("model", exact=True).select_option(label="neural network")
    shows(playground, "8 hidden units")
    handle = playground.locator(".noUi-handle").bounding_box()
    for start in (places(playground)[0], np.array([handle["x"], handle["y"]]) + 8):
        pull(playground, start, start - [200, 0], release=False)
        shows(playground, "Let go")
        playground.page.mouse.up()
        shows(playground, "hidden unit")
    shows(playground, "1 hidden unit")


def test_on_a_slow_link_a_drag_has_no_backlog_and_a_drawing_loses_no_point(browser, server):
    cells = [IMPORT, SEVENTH, "pad = explore.draw_a_digit()\npad", "len(pad.dragging._drag.path)"]
    with slow_link(server) as far, open_notebook(browser, far, cells) as lab:
        lab.run_all()
        widget = lab.widget(1)
        frames, (start,) = record_frames(widget), places(widget)
        pull(widget, start, *(start + [20 * n, 0] for n in range(1, 25)))
        drawn_in_the_drag = len(frames())
        expect(box(widget, "their hours")).to_have_value("20.0")
        settle(lab.page)
        assert len(frames()) - drawn_in_the_drag <= 3  # the move on the wire, the last, the release

        pad = lab.widget(2)
        pull(pad, *inside(pad, "draws", (0.2, 0.8), (0.8, 0.8), (0.4, 0.1)))
        shows(pad, "The model says 7")
        settle(lab.page)
        lab.run_cell(3)
        assert lab.outputs()[3][0]["data"]["text/plain"] == "9"
