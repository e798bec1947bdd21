"""The boundary trainer and the softmax explorer, under a real mouse."""

from playwright.sync_api import expect

from tests.helpers.gestures import (
    IMPORT,
    SHAPES,
    TRAINER,
    arrives,
    drag,
    press,
    reaches_step,
    shows,
    step_of,
)


def test_a_drag_leaves_one_changed_picture_of_the_same_height(run):
    trainer = run([IMPORT, TRAINER]).widget(1)
    shapes, height = trainer.evaluate(SHAPES), trainer.bounding_box()["height"]
    drag(trainer, 200, moves=50)
    shows(trainer, "z = 5.00")
    assert trainer.evaluate(SHAPES) != shapes
    expect(trainer.locator("svg")).to_have_count(1)
    assert trainer.bounding_box()["height"] == height


def test_train_stop_and_train_again_to_the_end(run):
    trainer = run([IMPORT, TRAINER]).widget(1)
    shows(trainer, "9 of 36")
    trainer.get_by_role("button", name="Train it").dblclick()
    reaches_step(trainer, 1)
    press(trainer, "Stop")
    shows(trainer, "Stopped")
    stopped_at = step_of(trainer)
    trainer.page.wait_for_timeout(500)
    assert step_of(trainer) == stopped_at
    press(trainer, "Train it")
    arrives(trainer)
    shows(trainer, "0.082")
    expect(trainer.locator(".widget-readout").first).to_have_text("2.05")


def test_a_slider_moved_in_mid_run_wins(run):
    trainer = run([IMPORT, TRAINER]).widget(1)
    press(trainer, "Train it")
    reaches_step(trainer, 3)
    drag(trainer, -200, moves=3)
    shows(trainer, "z = −5.00")
    shows(trainer, "Training")
    shows(trainer, "Finished")
    shows(trainer, "35 of 36")


def test_adding_ten_is_not_clipped_by_a_slider(run):
    explorer = run([IMPORT, "explore.softmax()"]).widget(1)
    for _ in range(3):
        press(explorer, "Add 10 to all")
    expect(explorer.locator(".widget-readout")).to_have_text(
        ["34.0", "32.5", "32.0", "30.5", "28.0", "1"]
    )
    explorer.locator(".noUi-handle").nth(4).press("ArrowRight")
    shows(explorer, "28.10")
    shows(explorer, "0.719")
    press(explorer, "Reset")
    expect(explorer.locator(".widget-readout")).to_have_text(
        ["4.0", "2.5", "2.0", "0.5", "−2.0", "1"]
    )
    shows(explorer, "54.60")


def test_the_readers_own_names_are_shown_as_typed(run):
    names = ["<b>&", "$5 to $10", "夜"]
    explorer = run([IMPORT, f"explore.softmax(dict.fromkeys({names}, 1))"]).widget(1)
    expect(explorer.locator(".classroom-name")).to_have_text(names)
    expect(explorer.locator("option")).to_have_text(names)
    expect(explorer.locator("tbody th")).to_have_text(["<b>& ✓", *names[1:], "total"])
