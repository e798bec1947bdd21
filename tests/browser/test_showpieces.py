"""The boundary trainer and the softmax explorer, under a real mouse."""

import pytest
from playwright.sync_api import expect

from tests.helpers.gestures import (
    IMPORT,
    SHAPES,
    TRAINER,
    arrives,
    box,
    boxes_read,
    drag,
    press,
    reaches_step,
    settle,
    shows,
    step_of,
    type_into,
)


def test_a_drag_leaves_one_changed_picture_of_the_same_height(show):
    trainer = show(TRAINER)
    shapes, height = trainer.evaluate(SHAPES), trainer.bounding_box()["height"]
    drag(trainer, 200, moves=50)
    shows(trainer, "z = 5.00")
    assert trainer.evaluate(SHAPES) != shapes
    expect(trainer.locator("svg.moving")).to_have_count(1)
    assert trainer.bounding_box()["height"] == height


def test_train_stop_and_train_again_to_the_end(show):
    trainer = show(TRAINER)
    shows(trainer, "9 of 36")
    trainer.get_by_role("button", name="Train it").dblclick()
    reaches_step(trainer, 1)
    press(trainer, "Stop")
    shows(trainer, "Stopped")
    stopped_at = step_of(trainer)
    settle(trainer.page)
    assert step_of(trainer) == stopped_at
    press(trainer, "Train it")
    arrives(trainer)
    shows(trainer, "0.082")
    boxes_read(trainer, ["2.04", "1.37", "-0.84"])


@pytest.mark.parametrize("pixels", [0, -40])
def test_a_handle_that_is_held_in_mid_run_stays_put_and_training_carries_on(show, pixels):
    trainer = show(TRAINER)
    press(trainer, "Train it")
    reaches_step(trainer, 6)
    handle, mouse = trainer.locator(".noUi-handle").first, trainer.page.mouse
    place = handle.bounding_box()
    x, y = place["x"] + place["width"] / 2, place["y"] + place["height"] / 2
    mouse.move(x, y)
    mouse.down()
    if pixels:
        mouse.move(x + pixels, y, steps=3)
    shows(trainer, "Paused")
    settle(trainer.page)
    assert handle.bounding_box()["x"] == pytest.approx(place["x"] + pixels, abs=2)
    mouse.up()
    shows(trainer, "Finished")
    shows(trainer, "35 of 36")


def test_a_number_being_typed_outlasts_the_training(show):
    trainer = show(TRAINER)
    press(trainer, "Train it")
    reaches_step(trainer, 1)
    box(trainer, "w1").click()
    trainer.page.keyboard.type("−3.", delay=300)
    shows(trainer, "Finished")
    trainer.page.keyboard.type("25\n")
    shows(trainer, "z = -3.25")
    press(trainer, "Stop")
    boxes_read(trainer, ["-3.25", "1.37", "-0.84"])


def test_typing_works_with_enter_and_by_leaving_the_box(show):
    explorer = show("explore.softmax()")
    type_into(box(explorer, "temperature"), "2", then="Tab")
    shows(explorer, "0.485")
    type_into(box(explorer, "temperature"), "0,5")
    expect(explorer.get_by_role("alert")).to_contain_text("“0,5” is not a number")
    expect(box(explorer, "temperature")).to_have_value("2")
    type_into(box(explorer, "temperature"), "0.5")
    shows(explorer, "0.935")
    expect(explorer.get_by_role("alert")).to_have_count(0)


def test_adding_ten_is_not_clipped_by_a_slider(show):
    explorer = show("explore.softmax()")
    for _ in range(3):
        press(explorer, "Add 10 to all")
    boxes_read(explorer, ["34.0", "32.5", "32.0", "30.5", "28.0", "1"])
    explorer.locator(".noUi-handle").nth(4).press("ArrowRight")
    shows(explorer, "28.10")
    shows(explorer, "0.719")
    press(explorer, "Reset")
    boxes_read(explorer, ["4.0", "2.5", "2.0", "0.5", "-2.0", "1"])
    shows(explorer, "54.60")


def test_the_readers_own_names_are_shown_as_typed(show):
    names = ["<b>&", "$5 to $10", "夜"]
    explorer = show(f"explore.softmax(dict.fromkeys({names}, 1))")
    expect(explorer.locator(".name")).to_have_text([*names, "temperature"])
    expect(explorer.locator("option")).to_have_text(names)
    expect(explorer.locator("tbody th")).to_have_text(["<b>& ✓", *names[1:], "total"])


@pytest.mark.parametrize(
    ("typed", "key", "end"), [("8", "ArrowRight", "5.00"), ("-8", "Home", "-5.00")]
)
def test_after_typing_beyond_an_end_the_handle_can_be_moved_to_that_end(show, typed, key, end):
    trainer = show(TRAINER)
    for move in (
        lambda: drag(trainer, 40 if typed == "8" else -40),
        lambda: trainer.locator(".noUi-handle").first.press(key),
    ):
        type_into(box(trainer, "w1"), typed)
        shows(trainer, f"z = {typed}.00")
        settle(trainer.page)
        shows(trainer, f"z = {typed}.00")
        move()
        shows(trainer, f"z = {end}")
    type_into(box(trainer, "w1"), typed)
    press(trainer, "Reset")
    settle(trainer.page)
    shows(trainer, "9 of 36")


def test_the_arrows_change_a_menu_and_escape_leaves_the_widget(run):
    lab = run([IMPORT, "explore.softmax()", "1"])
    explorer, keys = lab.widget(1), lab.page.keyboard
    explorer.locator("select").focus()
    keys.press("ArrowDown")
    expect(explorer.locator("tbody th").nth(1)).to_contain_text("✓")
    for control in (
        explorer.locator("select"),
        explorer.locator(".noUi-handle").first,
        box(explorer, "temperature"),
    ):
        control.focus()
        keys.press("Escape")
        keys.press("ArrowDown")
        expect(lab.cell(2)).to_contain_class("jp-mod-active")
