"""What a learner does on the website."""

import os
import subprocess
import sys

from playwright.sync_api import expect

from tests.harness.lab import IS_IDLE
from tests.helpers import gestures  # noqa: F401  (sets how long `expect` waits)
from tests.helpers.lessons import LESSONS, exercise_in, read

LESSON = LESSONS[4]
PATH = f"notebooks/{LESSON.name}"
FIRST_EXERCISE, SECOND_EXERCISE, *_ = (
    index for index, cell in enumerate(read(LESSON).cells) if exercise_in(cell)
)
SOURCES = "jupyterapp.shell.currentWidget.content.model.sharedModel.cells.map(c => c.source)"


def build_site(repository):
    command = [sys.executable, "-m", "scripts.site", f"--pyodide={os.environ.get('PYODIDE', '')}"]
    subprocess.run(command, cwd=repository, check=True)
    return repository / "site"


def type_in(lab, index, words):
    lab.cell(index).locator(".cm-content").click()
    lab.page.keyboard.press("ControlOrMeta+End")
    lab.page.keyboard.type(f"  # {words}")


def sources(lab):
    return lab.page.evaluate(SOURCES)


def comes_to_hold(lab, words):
    lab.page.wait_for_function(f"words => {SOURCES}.join().includes(words)", arg=words)


def stored(page, path):
    """The text of a file as the site has it, with the learner's saved changes."""
    get = "path => jupyterapp.serviceManager.contents.get(path, {content: true})"
    return str(page.evaluate(get, path)["content"])


def is_saved(lab, words, path=PATH):
    for _ in range(300):
        if words in stored(lab.page, path):
            return
        lab.page.wait_for_timeout(100)
    raise AssertionError(f"{words!r} was not saved")


def upload(page, *files):
    """Use Restore my work. Returns what the site then says."""
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name="Restore my work").click()
    chooser.value.set_files(files)
    return message(page)


def message(page):
    words = page.locator(".jp-Dialog .classroom-message").inner_text()
    page.locator(".jp-Dialog .jp-mod-accept").click()
    expect(page.locator(".jp-Dialog")).to_have_count(0)
    return words


def start(lab, index, source):
    """Run a cell without waiting for it to end."""
    lab.edit_cell(index, source)
    lab.cell(index).locator(".cm-content").click()
    lab.page.keyboard.press("Control+Enter")


def stop(lab):
    lab.page.locator("[data-jp-item-name=interrupt]").click(timeout=30_000)
    lab.page.wait_for_function(IS_IDLE, polling=250, timeout=30_000)
