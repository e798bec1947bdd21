"""A corrected lesson reaches every learner, and takes away nobody's answers."""

import shutil

import nbformat
from playwright.sync_api import expect

from scripts.site import REPOSITORY
from tests.harness.lab import Lab
from tests.harness.static_host import open_live
from tests.helpers.lessons import LESSONS, read
from tests.helpers.releases import check_out_first_release
from tests.helpers.website import (
    FIRST_EXERCISE,
    LESSON,
    PATH,
    SECOND_EXERCISE,
    build_site,
    comes_to_hold,
    is_saved,
    message,
    sources,
    stored,
    type_in,
)

OTHER = f"notebooks/{LESSONS[1].name}"


def correct(repository, path):
    """Change a lesson's first cell, and add a cell, which changes the ids of those below it."""
    lesson = read(repository / path)
    lesson.cells[0].source += "\n\nCorrected."
    lesson.cells.insert(2, nbformat.v4.new_markdown_cell("A new paragraph."))
    for number, cell in enumerate(lesson.cells):
        cell.id = f"cell-{number}"
    nbformat.write(lesson, repository / path)


def test_a_new_site_brings_new_lessons_and_keeps_answers(context, site, publish, tmp_path):
    only_run = open_live(context, site, OTHER)
    only_run.run_all()
    only_run.command("docmanager:save")
    only_run.page.close()
    lab = open_live(context, site, PATH)
    type_in(lab, FIRST_EXERCISE, "my answer")
    lab.page.evaluate(
        """at => jupyterapp.shell.currentWidget.content.model.sharedModel
            .insertCell(at, {cell_type: 'code', source: 'helper = 1'}).id""",
        SECOND_EXERCISE,
    )
    is_saved(lab, "helper = 1")
    mine = sources(lab)

    left_out = shutil.ignore_patterns(".*", "__pycache__", "site", "build")
    new = shutil.copytree(REPOSITORY, tmp_path / "new", ignore=left_out)
    shutil.copytree(REPOSITORY / "scripts" / "site", new / "scripts" / "site")
    (new / "build").symlink_to(REPOSITORY / "build")
    with (new / "classroom" / "__init__.py").open("a") as package:
        package.write("EDITION = 'second'\n")
    correct(new, PATH)
    correct(new, OTHER)
    publish(build_site(new))

    only_run = open_live(context, site, OTHER)
    assert sources(only_run)[0].endswith("Corrected.")
    expect(only_run.page.locator(".classroom-notice")).to_have_count(0)
    only_run.edit_cell(1, "import classroom; print(classroom.EDITION)")
    only_run.run_cell(1)
    assert only_run.outputs()[1][0]["text"] == "second\n"

    lab.page.reload()
    lab.wait_until_ready()
    assert sources(lab) == mine
    lab.page.get_by_role("button", name="Update, and keep my answers").click()
    assert "(earlier copy 1)" in message(lab.page)
    comes_to_hold(lab, "A new paragraph.")
    assert sources(lab) == [f"{mine[0]}\n\nCorrected.", mine[1], "A new paragraph.", *mine[2:]]
    expect(lab.page.locator(".classroom-notice")).to_have_count(0)
    copy = stored(lab.page, PATH.replace(".ipynb", " (earlier copy 1).ipynb"))
    assert "my answer" in copy and "Corrected." not in copy


def test_work_saved_with_the_first_release_is_still_there(context, site, publish, tmp_path):
    old = check_out_first_release(tmp_path / "old")
    (old / "build").symlink_to(REPOSITORY / "build")
    publish(build_site(old))
    page = context.new_page()
    page.set_default_timeout(120_000)
    lab = Lab(page, f"{site}/live/lab/index.html?path={OTHER}")
    lab.command("docmanager:save")
    page.locator(".jp-DirListing-item", has_text=LESSON.name).dblclick()
    page.wait_for_function(f"jupyterapp.shell.currentWidget.context?.path == '{PATH}'")
    lab.wait_until_ready()
    exercise = next(n for n, source in enumerate(sources(lab)) if "check(gradient)" in source)
    type_in(lab, exercise, "my old answer")
    is_saved(lab, "my old answer")
    page.evaluate(
        """jupyterapp.serviceManager.contents.save(
            'data/mine.csv', {type: 'file', format: 'text', content: 'a,b'})"""
    )
    mine = sources(lab)

    new = shutil.copytree(REPOSITORY / "site", tmp_path / "new")
    correct(new / "live" / "files", PATH)
    correct(new / "live" / "files", OTHER)
    publish(new)
    context.new_cdp_session(page).send("Network.clearBrowserCache")  # as after ten minutes
    lab = Lab(page, f"{site}/live/lab/index.html?path={PATH}")
    assert sources(lab) == mine and stored(page, "data/mine.csv") == "a,b"
    page.get_by_role("button", name="Update, and keep my answers").click()
    message(page)
    comes_to_hold(lab, "Corrected.")
    assert mine[exercise] in sources(lab)
    assert sources(open_live(context, site, OTHER))[0].endswith("Corrected.")
