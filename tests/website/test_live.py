"""The lessons running in the browser, from the site's static files."""

import os
import re
import shutil
import subprocess
import sys

import pandas as pd
from playwright.sync_api import expect

from scripts.site import REPOSITORY
from scripts.static_host import open_live
from tests.helpers.gestures import arrives, box, press, shows, type_into
from tests.helpers.lessons import LESSONS, every_lesson, exercise_in, read, solved

FIRST = f"notebooks/{LESSONS[1].name}"


def text(outputs):
    assert [output for output in outputs if output["output_type"] == "error"] == []
    return "".join("".join(output.get("text", "")) for output in outputs)


@every_lesson
def test_a_solved_lesson_prints_its_saved_figures(path, context, site):
    lab, cells = open_live(context, site, f"notebooks/{path.name}"), read(path).cells
    for index, (cell, done) in enumerate(zip(cells, solved(path).cells, strict=True)):
        if cell.source != done.source:
            lab.edit_cell(index, done.source)
    lab.run_all()
    for cell, outputs in zip(cells, lab.outputs(), strict=True):
        assert text(outputs) == text(cell.get("outputs", [])), cell.source
        if exercise_in(cell):
            assert "✓ Right" in str(outputs)
    assert len(lab.widget_cells()) == str(cells).count("This is a saved picture")
    for index in lab.widget_cells():
        expect(lab.widget(index).locator(".problem")).to_have_count(0)
        if cells[index].source == "explore.boundary(step=step)":
            press(lab.widget(index), "Train it")
            arrives(lab.widget(index))
    expect(lab.page.locator(".jp-Dialog")).to_have_count(0)


def test_an_answer_survives_and_a_new_site_brings_the_new_package(context, site, folder, tmp_path):
    index = next(n for n, cell in enumerate(read(LESSONS[1]).cells) if exercise_in(cell))

    def answer(lab):
        return lab.cell(index).locator(".cm-content")

    lab = open_live(context, site, FIRST)
    answer(lab).click()
    lab.page.keyboard.press("ControlOrMeta+End")
    lab.page.keyboard.type("  # my answer")
    lab.page.wait_for_timeout(4000)
    lab.page.close()

    new = shutil.copytree(
        REPOSITORY,
        tmp_path / "new",
        ignore=shutil.ignore_patterns(".*", "__pycache__", "site", "build"),
        symlinks=True,
    )
    shutil.copytree(REPOSITORY / "scripts" / "site", new / "scripts" / "site")
    (new / "build").symlink_to(REPOSITORY / "build")
    with (new / "classroom" / "__init__.py").open("a") as package:
        package.write("EDITION = 'second'\n")
    build = [sys.executable, "-m", "scripts.site", f"--pyodide={os.environ.get('PYODIDE', '')}"]
    subprocess.run(build, cwd=new, check=True)
    link = folder / "school" / "course"
    try:
        link.unlink()
        link.symlink_to(new / "site")
        lab = open_live(context, site, FIRST)
        expect(answer(lab)).to_contain_text("# my answer")
        lab.page.evaluate("jupyterapp.shell.currentWidget.sessionContext.restartKernel()")
        lab.wait_until_ready()
        lab.edit_cell(1, "import classroom; print(classroom.EDITION)")
        lab.run_cell(1)
        assert text(lab.outputs()[1]) == "second\n"
        lab.page.wait_for_timeout(4000)
        lab.page.reload()
        lab.wait_until_ready()
        expect(answer(lab)).to_contain_text("# my answer")

        lab.page.locator(".jp-DirListing-item", has_text=LESSONS[1].name).click(button="right")
        lab.page.get_by_role("menuitem", name=re.compile("^Delete|Move to Trash")).click()
        lab.page.locator(".jp-Dialog .jp-mod-warn").click()
        lab.page.locator(".jp-Notebook").wait_for(state="detached")
        lab.page.locator(".jp-DirListing-item", has_text=LESSONS[1].name).dblclick()
        lab.wait_until_ready()
        expect(answer(lab)).not_to_contain_text("# my answer")
    finally:
        link.unlink()
        link.symlink_to(REPOSITORY / "site")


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
    for target, heading in [("troubleshooting.md", "Troubleshooting"), (LESSONS[1].name, "01 ·")]:
        lab.page.locator(".lm-TabBar-tab", has_text=LESSONS[0].stem).click()
        cell = lab.cell(next(n for n, cell in enumerate(cells) if f"{target})" in cell.source))
        cell.locator(f"a[href*='{target}']").first.click()
        expect(lab.page.locator("h1:visible", has_text=heading)).to_be_visible(timeout=60_000)


def test_the_own_data_page_works_with_an_uploaded_spreadsheet(context, site, tmp_path):
    ages = [20 + n % 50 for n in range(200)]
    table = pd.DataFrame({"age": ages, "income": range(200), "plan": ["a", "b"] * 100})
    table["joined"] = pd.date_range("2022-01-01", periods=200)
    table["status"] = [
        "Churned" if age + n * 7 % 30 > 60 else "Stayed" for n, age in enumerate(ages)
    ]
    table.to_excel(tmp_path / "customers.xlsx", index=False)
    blocks = re.findall(
        "```python\n(.*?)```", (REPOSITORY / "docs/own-data.md").read_text("utf-8"), re.S
    )
    lab = open_live(context, site, FIRST, blocks)
    with lab.page.expect_file_chooser() as chooser:
        lab.page.locator("[data-jp-item-name=uploader]").click()
    chooser.value.set_files(tmp_path / "customers.xlsx")
    lab.page.locator(".jp-DirListing-item", has_text="customers.xlsx").wait_for()
    lab.run_all()
    assert "On 40 test rows" in "".join(map(text, lab.outputs()))
    assert len(lab.widget_cells()) == 3
