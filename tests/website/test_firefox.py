"""Lesson 04 in Firefox, driven through Marionette because Playwright needs its own Firefox."""

import shutil
import subprocess

import pytest
from marionette_driver import Wait
from marionette_driver.marionette import Marionette

from tests.harness.lab import free_port
from tests.helpers.lessons import LESSONS, printed, read

NOTEBOOK = "window.jupyterapp?.shell.currentWidget"


@pytest.fixture
def firefox(tmp_path):
    program = shutil.which("firefox-esr") or shutil.which("firefox")
    if program is None:
        pytest.skip("Needs `firefox` on PATH.")
    port = free_port()
    (tmp_path / "user.js").write_text(f'user_pref("marionette.port", {port});')
    command = [program, "--headless", "--marionette", "--no-remote", "--profile", tmp_path]
    with subprocess.Popen(command, stderr=subprocess.DEVNULL) as process:
        try:
            driver = Marionette("127.0.0.1", port=port)
            driver.start_session()
            yield driver
        finally:
            process.terminate()


def test_lesson_04_runs_the_trainer_arrives_and_a_loop_stops(firefox, site):
    def script(source):
        return firefox.execute_script(source, sandbox=None)

    def wait_for(condition):
        Wait(firefox, timeout=180).until(
            lambda _: script(f"return !!({condition})"), message=condition
        )

    cells = read(LESSONS[4]).cells
    trainer = [cell.source for cell in cells].index("explore.boundary()")
    firefox.navigate(f"{site}/live/notebooks/index.html?path=notebooks/{LESSONS[4].name}")
    wait_for(f"{NOTEBOOK}?.sessionContext?.kernelDisplayStatus == 'idle'")
    script("jupyterapp.commands.execute('notebook:run-all-cells').then(() => window.done = true)")
    wait_for("window.done")
    ran = script(f"return {NOTEBOOK}.content.model.toJSON().cells")
    for cell, saved in zip(ran, cells, strict=True):
        assert printed(cell.get("outputs", [])) == printed(saved.get("outputs", []))
    script(f"{NOTEBOOK}.content.scrollToItem({trainer})")
    node = f"{NOTEBOOK}.content.widgets[{trainer}].node"
    button = f"[...{node}.querySelectorAll('button')].find(b => b.textContent == 'Train it')"
    wait_for(button)
    script(f"{button}.click()")
    wait_for(f"/Finished: step 500.*35 of 36.*77%/.test({node}.textContent)")

    script(
        f"{NOTEBOOK}.content.widgets[{trainer}].model.sharedModel.setSource('while 1: print(1)')"
    )
    script(f"({NOTEBOOK}).content.activeCellIndex = {trainer}")
    script("jupyterapp.commands.execute('notebook:run-cell')")
    wait_for(f"/long output is hidden/.test({node}.textContent)")
    script("jupyterapp.commands.execute('notebook:interrupt-kernel')")
    wait_for(f"/KeyboardInterrupt/.test(JSON.stringify({NOTEBOOK}.content.model.toJSON()))")
