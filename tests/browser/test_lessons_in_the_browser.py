"""Run All on each lesson, then use and inspect each of its widgets, light and dark."""

import pytest
from axe_playwright_python.base import AXE_SCRIPT
from playwright.sync_api import expect

from tests.harness.lab import open_notebook
from tests.helpers.gestures import IMPORT, TRAINER, box, shows, type_into
from tests.helpers.lessons import LESSONS, every_lesson, read, solved

# A 768-pixel screen, less a browser's bars and JupyterLab's.
ROOM = 480

# ipywidgets gives a slider's handle no name, and Python has no way to supply one.
NOT_OURS = {"aria-input-field-name": {"enabled": False}}

CUT_OFF = """widget =>
    [...widget.querySelectorAll(
        '.name, .widget-dropdown label, input, button, .readout, .classroom-panel')]
    .filter(part => part.scrollWidth > part.clientWidth + 1).map(part => part.textContent)"""


def violations(widget):
    """What axe finds. Its script must be in the page."""
    audit = "async (widget, rules) => (await axe.run(widget, {rules})).violations"
    found = widget.evaluate(audit, NOT_OURS)
    return [(rule["id"], node["html"]) for rule in found for node in rule["nodes"]]


def use_first_control(widget):
    control = widget.locator(".noUi-handle, select, button:visible").first
    at_top = control.evaluate("e => e.ariaValueNow && +e.ariaValueNow == +e.ariaValueMax")
    is_button = control.evaluate("e => e.tagName == 'BUTTON'")
    control.press("Space" if is_button else "ArrowLeft" if at_top else "ArrowRight")


def type_into_every_box(widget):
    """Move each slider by a notch, then type its old number to bring back the old read-out."""
    readout = widget.locator(".readout")
    for control in widget.locator(".classroom-number:visible").all():
        field, handle = (
            box(control, control.locator(".name").inner_text().replace(":", "")),
            control.locator(".noUi-handle"),
        )
        at_top = handle.evaluate("e => +e.ariaValueNow == +e.ariaValueMax")
        number, words, place = field.input_value(), readout.text_content(), handle.bounding_box()
        handle.press("ArrowLeft" if at_top else "ArrowRight")
        expect(field).not_to_have_value(number)
        type_into(field, "many")
        expect(control.get_by_role("alert")).to_be_visible()
        type_into(field, number)
        expect(control.get_by_role("alert")).to_have_count(0)
        expect(readout).to_have_text(words)
        assert handle.bounding_box()["x"] == place["x"]


@every_lesson
def test_run_all_then_every_widget_answers_fits_and_is_accessible(run, path):
    lab = run(path)
    for output in (output for cell in lab.outputs() for output in cell):
        assert output["output_type"] != "error" and output.get("name") != "stderr", output
    cells = lab.widget_cells()
    lab.page.evaluate(AXE_SCRIPT)
    assert len(cells) == sum("<img" in str(cell.get("outputs")) for cell in read(path).cells)
    for index in cells:
        widget = lab.widget(index)
        before = widget.locator(".readout").text_content()
        assert violations(widget) == []
        use_first_control(widget)
        expect(widget.locator(".readout")).not_to_have_text(before)
        expect(widget.locator(".problem")).to_have_count(0)
        assert widget.bounding_box()["height"] <= ROOM
        assert widget.evaluate(CUT_OFF) == []
        type_into_every_box(widget)
    lab.go_dark()
    for index in cells:
        assert violations(lab.widget(index)) == []


@pytest.mark.parametrize(("width", "height", "least"), [(1920, 1080, 780), (768, 1024, 440)])
def test_the_showpieces_use_a_wide_screen_and_fit_a_tablet(run, width, height, least):
    lab = run([IMPORT, TRAINER, "explore.softmax()"])
    lab.page.set_viewport_size({"width": width, "height": height})
    lab.command("application:toggle-left-area")
    for index in (1, 2):
        widget = lab.widget(index)
        expect(widget.locator(".moving")).to_be_visible()
        still, moving = (widget.locator(name).bounding_box() for name in (".still", ".moving"))
        assert moving == pytest.approx(still, abs=1)
        assert moving["width"] >= least
        assert widget.bounding_box()["height"] <= height - 150
        assert widget.evaluate("e => e.scrollWidth <= e.clientWidth")


def test_a_lesson_can_be_completed_by_keyboard_alone(browser, server):
    path = LESSONS[1]
    with open_notebook(browser, server, path) as lab:
        page, keys = lab.page, lab.page.keyboard

        def tab_to(target):
            target.wait_for()
            for _ in range(30):
                keys.press("Tab")
                if target.evaluate("target => target == document.activeElement"):
                    return
            raise AssertionError(f"Tab never reaches {target}")

        for index, (cell, done) in enumerate(
            zip(read(path).cells, solved(path).cells, strict=True)
        ):
            here = page.locator(".jp-Cell.jp-mod-active")
            expect(here).to_have_attribute("data-windowed-list-index", str(index))
            if cell.source != done.source:
                keys.press("Enter")
                keys.press("ControlOrMeta+a")
                keys.insert_text(done.source)
            keys.press("ControlOrMeta+Enter")
            if cell.source != done.source:
                expect(here).to_contain_text("✓ Right")
            if "<details>" in cell.source:
                tab_to(here.locator("summary"))
                keys.press("Space")
                expect(here.locator("details")).to_have_attribute("open", "")
            if cell.source.startswith("explore.line_fit"):
                tab_to(here.locator(".noUi-handle").last)
                for _ in range(10):
                    keys.press("ArrowRight")
                tab_to(here.get_by_role("button", name="Best fit"))
                keys.press("Space")
                shows(here.locator(".classroom"), "At 10 hours it says 1.80")
            keys.press("Escape")
            # The arrow keys skip the folded set-up cell.
            keys.press("ArrowDown" if index else "Shift+Enter")
