"""The widgets in a browser on Colab's versions. Notebook 6 stands in for Colab's own page."""

import re

import pytest
from playwright.sync_api import expect

from classroom import explore
from tests.harness import lab
from tests.harness.pointer import inside, places, pull
from tests.helpers.gestures import box, boxes_read, settle, type_into

PATIENCE = 60_000  # milliseconds


@pytest.fixture(scope="module")
def page(stacks, wheel, browser):
    with lab.serve(stacks["colab"].install(wheel).python, None, ["notebook"]) as server:
        lab.write_notebook(server.root / "a.ipynb", [""])
        page = browser.new_page(viewport={"width": 1366, "height": 768})
        page.goto(f"http://127.0.0.1:{server.port}/notebooks/a.ipynb?token={server.token}")
        page.wait_for_function("window.Jupyter?.notebook?.kernel?.info_reply.status == 'ok'")
        page.wait_for_function(
            "Jupyter.notebook.kernel.widget_manager && !Jupyter.notebook.kernel_busy"
        )
        settle(page)  # The widget manager first asks the kernel for old widgets.
        yield page
        page.close()


@pytest.fixture
def show(page):
    def show(builder):
        page.evaluate(
            """source => {
                const cell = Jupyter.notebook.get_cell(0);
                cell.set_text(source);
                cell.execute();
            }""",
            f"from classroom import explore\nexplore.{builder}()",
        )
        page.locator(".classroom .readout").wait_for()
        return page.locator(".classroom")

    return show


def says(widget, pattern):
    expect(widget.locator(".readout")).to_contain_text(re.compile(pattern), timeout=PATIENCE)


def train_it(trainer):
    return trainer.locator(".classroom-clock button").nth(0)


def stop(trainer):
    """Click Stop, see that nothing more happens, and return the step."""
    trainer.locator(".classroom-clock button").nth(1).click()
    says(trainer, "Stopped|Ready")
    words = trainer.locator(".readout").inner_text()
    settle(trainer.page)
    assert trainer.locator(".readout").inner_text() == words
    return int(re.search(r"step (\d+)", words)[1])


@pytest.mark.parametrize("builder", explore.__all__)
def test_every_builder_draws_and_answers_its_first_control(builder, show):
    widget = show(builder)
    frame = widget.locator(".classroom-frame")
    before = frame.inner_html()
    handles, menus = widget.locator(".ui-slider-handle"), widget.locator("select")
    if handles.count():
        at_the_top = "left: 100%" in handles.first.get_attribute("style")
        handles.first.press("ArrowLeft" if at_the_top else "ArrowRight")
    elif menus.count():
        menus.first.select_option(index=1 - menus.first.evaluate("e => e.selectedIndex > 0"))
    else:
        widget.locator("button:visible").first.click()
    expect(frame).not_to_have_js_property("innerHTML", before, timeout=PATIENCE)
    expect(widget.locator(".problem")).to_have_count(0)
    assert widget.evaluate("e => e.scrollWidth <= e.clientWidth")


def test_the_play_buttons_read_train_it_and_stop(show):
    labels = show("boundary").locator(".classroom-clock button:visible")
    shown = labels.evaluate_all("all => all.map(b => getComputedStyle(b, '::after').content)")
    assert shown == ['"Train it"', '"Stop"']


def test_after_a_double_click_training_stops_resumes_and_arrives(show):
    trainer = show("boundary")
    train_it(trainer).dblclick()
    says(trainer, r"At step [1-9]")
    assert 0 < stop(trainer) < 500
    train_it(trainer).dblclick()
    says(trainer, "Finished: step 500")
    settle(trainer.page)  # A second timer must not start a second run.
    for words in ("Finished: step 500", "35 of 36", "77%"):
        assert words in trainer.inner_text()


def test_a_slider_moved_in_mid_run_stops_the_training(show):
    trainer = show("boundary")
    train_it(trainer).click()
    says(trainer, r"At step [1-9]\d")
    trainer.locator(".ui-slider-handle").first.press("Home")
    says(trainer, r"Ready: step 0.*z = -5\.00")
    settle(trainer.page)
    says(trainer, "Ready: step 0")
    expect(box(trainer, "w1")).to_have_value("-5.00")


def test_typed_numbers_are_used_or_refused(show):
    explorer = show("softmax")
    type_into(box(explorer, "temperature"), "2", then="Tab")
    says(explorer, "0.485")
    type_into(box(explorer, "banana"), "−10.55")
    says(explorer, "-10.55")
    type_into(box(explorer, "banana"), "1,5")
    expect(explorer.get_by_role("alert")).to_be_visible()
    expect(box(explorer, "banana")).to_have_value("-10.55")


def test_a_number_can_be_typed_in_mid_run(show):
    trainer = show("boundary")
    train_it(trainer).click()
    says(trainer, r"At step [1-9]")
    box(trainer, "w1").click()
    trainer.page.keyboard.type("−3.25\n", delay=200)
    says(trainer, r"Ready: step 0.*z = -3\.25")


def test_add_ten_to_all_moves_every_score_and_no_probability(show):
    widget = show("softmax")
    probabilities, scores = (widget.locator(f"tbody td:nth-child({n})") for n in (5, 2))
    before = probabilities.all_inner_texts()
    for added in (10, 20, 30):
        widget.get_by_role("button", name="Add 10 to all").click()
        expect(scores.first).to_have_text(f"{4 + added:.2f}")
    settle(widget.page)  # A slider that clipped its score would answer by now.
    assert probabilities.all_inner_texts() == before
    boxes_read(widget, ["34.0", "32.5", "32.0", "30.5", "28.0", "1"])
    widget.locator(".ui-slider-handle").first.press("ArrowRight")
    expect(scores.first).to_have_text("34.10")
    widget.get_by_role("button", name="Reset").click()
    expect(scores.first).to_have_text("4.00")
    expect(box(widget, "stormy")).to_have_value("4.0")
    assert probabilities.all_inner_texts() == before


def test_the_trainer_has_no_dragging_and_its_sliders_change_a_student(show):
    trainer = show("boundary")
    expect(trainer.locator(".classroom-surface, .classroom-hint")).to_have_count(0)
    trainer.get_by_role("button", name="Edit a student").click()
    type_into(box(trainer, "ringed study"), "9")
    says(trainer, "The dashed line")


def test_the_pad_takes_the_pointer(show):
    pad = show("draw_a_digit")
    pull(pad, *inside(pad, "draws", (0.2, 0.8), (0.8, 0.8), (0.4, 0.1)))
    says(pad, "The model says 7")


def test_the_playground_takes_the_pointer(show):
    playground = show("playground")
    pull(playground, places(playground)[0])
    says(playground, r"training\s*59")
