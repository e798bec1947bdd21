"""The lessons running in the browser, from the site's static files."""

import re

import pandas as pd
from playwright.sync_api import expect

from scripts.site import REPOSITORY
from tests.harness.pointer import inside, places
from tests.harness.static_host import open_live
from tests.helpers.gestures import arrives, box, press, shows, type_into
from tests.helpers.lessons import LESSONS, every_lesson, exercise_in, printed, read, solved
from tests.helpers.website import sources, upload

FIRST = f"notebooks/{LESSONS[1].name}"


def text(outputs):
    assert [output for output in outputs if output["output_type"] == "error"] == []
    return printed(outputs)


@every_lesson
def test_a_solved_lesson_prints_its_saved_figures(path, context, site):
    lab, cells = open_live(context, site, f"notebooks/{path.name}"), read(path).cells
    for index, (cell, done) in enumerate(zip(cells, solved(path).cells, strict=True)):
        if cell.source != done.source:
            lab.edit_cell(index, done.source)
    lab.page.set_viewport_size({"width": 768, "height": 1024})  # a tablet
    lab.run_all()
    for cell, outputs in zip(cells, lab.outputs(), strict=True):
        assert text(outputs) == text(cell.get("outputs", [])), cell.source
        if exercise_in(cell):
            assert "✓ Right" in str(outputs)
    assert len(lab.widget_cells()) == str(cells).count("This is a saved picture")
    for index in lab.widget_cells():
        expect(lab.widget(index).locator(".problem")).to_have_count(0)
        expect(lab.widget(index).locator(".classroom-stage")).to_be_in_viewport(ratio=0.99)
        if cells[index].source == "explore.boundary(step=step)":
            press(lab.widget(index), "Train it")
            arrives(lab.widget(index))
    expect(lab.page.locator(".jp-Dialog")).to_have_count(0)


def test_saved_outputs_are_shown_as_they_were_printed(context, site):
    lab = open_live(context, site, FIRST)
    saved = [text(cell.get("outputs", [])) for cell in read(LESSONS[1]).cells]
    assert [text(outputs) for outputs in lab.outputs()] == saved
    assert any(printed.count("\n") > 1 for printed in saved)


def test_a_phone_does_the_first_lesson_and_trains(browser, site):
    phone = {"viewport": {"width": 390, "height": 760}, "is_mobile": True, "has_touch": True}
    with browser.new_context(**phone) as context:
        lab = open_live(context, site, f"notebooks/{LESSONS[0].name}")
        assert lab.cell(0).bounding_box()["width"] > 350
        for name in ("Download my work", "Restore my work", "Run all"):
            expect(lab.page.get_by_text(name, exact=True).first).to_be_in_viewport(ratio=1)
        for index in (1, 3):
            lab.cell(index).tap(position={"x": 100, "y": 12})
            lab.page.locator("[data-jp-item-name=run]").tap()
        widget = lab.widget(3)
        widget.locator(".noUi-base").tap(position={"x": 1, "y": 2})
        shows(widget, "After 0 hours")

        lab = open_live(context, site, f"notebooks/{LESSONS[4].name}")
        lab.run_all()
        trainer = lab.widget(sources(lab).index("explore.boundary()"))
        expect(trainer.locator(".moving")).to_be_in_viewport(ratio=0.99)
        trainer.get_by_role("button", name="Train it").tap()
        arrives(trainer)
        lab.page.touchscreen.tap(*places(trainer)[20].tolist())
        shows(trainer, "The ringed student passed")
        lab.page.touchscreen.tap(*inside(trainer, "clicks", (0.24, 0.85))[0].tolist())
        shows(trainer, "of 37")


def test_a_first_run_all_then_typing_links_and_errors_work(context, site):
    lab = open_live(context, site, f"notebooks/{LESSONS[0].name}")
    lab.run_all()
    assert "stderr" not in str(lab.outputs())
    widget = lab.widget(lab.widget_cells()[0])
    type_into(box(widget, "hours"), "6")
    shows(widget, "84")
    lab.edit_cell(1, "np.zeros(2) @ np.linalg.inv(np.zeros(3))")
    lab.run_cell(1)
    assert lab.outputs()[1][-1]["ename"].endswith("LinAlgError'>")
    cells = read(LESSONS[0]).cells
    target = "troubleshooting.html#where-your-work-is-kept"
    cell = lab.cell(next(n for n, cell in enumerate(cells) if "#where-your" in cell.source))
    with context.expect_page() as docs:
        cell.locator(f"a[href$='{target}']").click()
    expect(docs.value.locator("h2", has_text="Where your work is kept")).to_be_in_viewport()


def test_your_data_runs_untouched_and_then_on_an_uploaded_spreadsheet(context, site, tmp_path):
    path = "notebooks/your_data.ipynb"
    lab, cells = open_live(context, site, path), read(REPOSITORY / path).cells
    lab.run_all()
    for cell, outputs in zip(cells, lab.outputs(), strict=True):
        assert text(outputs) == text(cell.get("outputs", [])), cell.source

    ages = [20 + n % 50 for n in range(200)]
    answers = ["Ja" if age + n * 7 % 30 > 60 else "Nein" for n, age in enumerate(ages)]
    table = pd.DataFrame({"age": ages, "plan": ["a", "b"] * 100, "left": answers})
    table.to_excel(tmp_path / "mine.xlsx", index=False)
    upload(lab.page, tmp_path / "mine.xlsx")
    settings = dict(file="mine.xlsx", label="left", yes="Ja", numbers=["age"], words=["plan"])
    settings |= dict(date=None, group=None, id=None, new_file="mine.xlsx", new_sheet=None)
    index = [cell.id for cell in cells].index("your-data-settings")
    source = cells[index].source
    for name, value in settings.items():
        source = re.sub(rf"(?m)^my\.{name} = .*", f"my.{name} = {value!r}", source)
    lab.edit_cell(index, source)
    lab.run_all()
    shown = "".join(map(text, lab.outputs()))
    assert "Tested on  40 rows, chosen at random." in shown
    assert "mine.xlsx: 200 new rows" in shown
