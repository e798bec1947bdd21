"""No tab, reload or slow computer loses what a learner typed, and it can move to a new browser."""

import zipfile

import nbformat
from playwright.sync_api import expect

from tests.harness.static_host import open_live
from tests.helpers.lessons import read
from tests.helpers.website import (
    FIRST_EXERCISE,
    LESSON,
    PATH,
    SECOND_EXERCISE,
    comes_to_hold,
    is_saved,
    message,
    sources,
    stored,
    type_in,
    upload,
)


def test_two_tabs_keep_each_others_answers(context, site):
    first, second = open_live(context, site, PATH), open_live(context, site, PATH)
    type_in(first, FIRST_EXERCISE, "from the first tab")
    type_in(second, SECOND_EXERCISE, "from the second tab")
    comes_to_hold(first, "from the second tab")
    comes_to_hold(second, "from the first tab")
    assert sources(first) == sources(second) and len(sources(first)) == len(read(LESSON).cells)

    # While this lock is held neither tab can save, so neither sees the other's change.
    first.page.evaluate(
        """() => new Promise(held => navigator.locks.request(
            `classroom files ${new URL('..', location).pathname}`,
            () => new Promise(release => held(void (window.release = release)))))"""
    )
    first.edit_cell(FIRST_EXERCISE, "one = 1")
    second.edit_cell(FIRST_EXERCISE, "two = 2")
    first.page.evaluate("release()")
    for lab in (first, second):
        for words in ("one = 1", "two = 2", "from the second tab"):
            comes_to_hold(lab, words)
            is_saved(lab, words)
        expect(lab.page.locator(".jp-Dialog")).to_have_count(0)


def test_a_slow_computer_saves_and_a_tab_closed_at_once_loses_nothing(context, site):
    context.add_init_script("navigator.storage.persist = async () => window.askedToKeep = true")
    lab = open_live(context, site, PATH)
    assert lab.page.evaluate("window.askedToKeep") is None
    lab.page.context.new_cdp_session(lab.page).send("Emulation.setCPUThrottlingRate", {"rate": 6})
    type_in(lab, FIRST_EXERCISE, "slowly")
    lab.page.evaluate(
        "Promise.all([1, 2, 3].map(() => jupyterapp.shell.currentWidget.context.save()))"
    )
    is_saved(lab, "slowly")
    expect(lab.page.locator(".jp-Dialog")).to_have_count(0)
    assert lab.page.evaluate("window.askedToKeep")

    # With storage that never finishes a write, only the note made on leaving can keep the edit.
    lab.page.evaluate("void (IDBObjectStore.prototype.put = () => ({}))")
    lab.edit_cell(SECOND_EXERCISE, "last = 'words'")
    lab.page.close(run_before_unload=True)
    again = sources(open_live(context, site, PATH))
    assert "slowly" in again[FIRST_EXERCISE] and again[SECOND_EXERCISE] == "last = 'words'"


def test_all_the_work_moves_to_another_browser(browser, context, site, tmp_path):
    lab = open_live(context, site, PATH)
    lab.page.get_by_role("button", name="Download my work").click()
    assert "not changed any lesson" in message(lab.page)
    (tmp_path / "données.csv").write_bytes("café;1\r\n".encode("cp1252"))
    upload(lab.page, tmp_path / "données.csv")
    type_in(lab, FIRST_EXERCISE, "my answer 夜")
    with lab.page.expect_download() as download:
        lab.page.get_by_role("button", name="Download my work").click()
    backup = tmp_path / download.value.suggested_filename
    download.value.save_as(backup)
    with zipfile.ZipFile(backup) as files:
        assert sorted(files.namelist()) == [PATH, "notebooks/données.csv"]
        assert files.read("notebooks/données.csv") == (tmp_path / "données.csv").read_bytes()
        nbformat.validate(nbformat.reads(files.read(PATH).decode(), 4))

    with browser.new_context() as elsewhere:
        lab = open_live(elsewhere, site, PATH)
        type_in(lab, SECOND_EXERCISE, "begun here")
        assert "(earlier copy 1)" in upload(lab.page, backup)
        comes_to_hold(lab, "my answer 夜")
        assert "begun here" in stored(lab.page, PATH.replace(".ipynb", " (earlier copy 1).ipynb"))
        assert "earlier copy" not in upload(lab.page, backup)
        lab.page.reload()  # On a second visit, JupyterLite replaces its service worker.
        lab.wait_until_ready()
        lab.edit_cell(1, "print(open('données.csv', encoding='cp1252').read())")
        lab.run_cell(1)
        assert "café;1" in str(lab.outputs()[1])


def test_one_lesson_is_downloaded_by_name_and_uploads_replace_no_answers(context, site, tmp_path):
    lab = open_live(context, site, PATH)
    type_in(lab, FIRST_EXERCISE, "downloaded")
    with lab.page.expect_download() as download:
        lab.command("docmanager:download")
    assert download.value.suggested_filename == LESSON.name
    old_name = tmp_path / f"notebooks_{LESSON.stem} (1).ipynb"
    download.value.save_as(old_name)
    lab.command("classroom:start-again", wait=False)
    assert "(earlier copy 1)" in message(lab.page)
    assert "downloaded" not in str(sources(lab))

    page = lab.page
    page.get_by_role("link", name="Files").click()
    page.locator(".jp-DirListing-item", has_text=LESSON.name).wait_for()
    (tmp_path / "<b>cut.ipynb").write_text('{"cells": [')
    for file, words in [
        (old_name, f"{LESSON.name} is in place"),
        (LESSON, "the uploaded one has no answers"),
        (tmp_path / "<b>cut.ipynb", "<b>cut.ipynb is damaged"),
    ]:
        with page.expect_file_chooser() as chooser:
            page.locator("[data-jp-item-name=uploader]").click()
        chooser.value.set_files(file)
        assert words in message(page)
    rename = "([a, b]) => jupyterapp.serviceManager.contents.rename(a, b).catch(String)"
    assert "already exists" in page.evaluate(rename, ["notebooks/00_start_here.ipynb", PATH])
    page.locator(".jp-DirListing-item", has_text=LESSON.name).dblclick()
    expect(page.locator(".jp-Notebook h1")).to_be_visible(timeout=120_000)
    lab.wait_until_ready()
    assert "downloaded" in sources(lab)[FIRST_EXERCISE] and len(context.pages) == 1
