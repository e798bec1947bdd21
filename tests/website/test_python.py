"""An endless loop can be stopped, and Python does not pile up."""

import re

from playwright.sync_api import expect

from tests.harness.lab import IS_IDLE
from tests.harness.static_host import open_live
from tests.helpers.gestures import printed
from tests.helpers.lessons import LESSONS
from tests.helpers.website import PATH, is_saved, start, stop

PATHS = [f"notebooks/{lesson.name}" for lesson in LESSONS]
HIDDEN = "The rest of this long output is hidden"
LOOPS = {
    "while True: print(1)": HIDDEN,
    "while True: print('loss', np.mean(np.ones(99)), end=' ')": HIDDEN,
    "while True: display(kept)": HIDDEN,
    "while True: clear_output(wait=True); print('training')": "training",
    "print('asleep')\nwhile True: time.sleep(0.01)": "asleep",
    "print('silent')\nwhile True: pass": "silent",
}
SET_UP = "import time, numpy as np\nfrom IPython.display import clear_output\nkept = 'still here'"


def test_an_endless_loop_is_saved_and_stops_with_its_variables_kept(context, site):
    lab = open_live(context, site, PATH, [SET_UP, "", "print(kept)"])
    lab.run_cell(0)
    context.new_cdp_session(lab.page).send("Emulation.setCPUThrottlingRate", {"rate": 3})
    for loop, sign in LOOPS.items():
        start(lab, 1, loop)
        expect(lab.cell(1).locator(".jp-OutputArea")).to_contain_text(sign, timeout=180_000)
        is_saved(lab, loop.splitlines()[-1].partition("(")[0])
        stop(lab)
        assert "KeyboardInterrupt" in lab.outputs()[1][-1]["ename"]
        assert len(str(lab.outputs()[1])) < 500_000
        assert printed(lab, 2) == "still here"

    stop(lab)  # With nothing running, this must not stop the next cell.
    lab.edit_cell(1, "time.sleep(0.5)\nfor n in range(50_000): print('step', n)\nprint('the end')")
    lines = printed(lab, 1).splitlines()
    assert lines[:1500] == [f"step {n}" for n in range(1500)] and HIDDEN in str(lines)
    assert lines[-2:] == ["step 49999", "the end"]


def test_the_next_lesson_opens_in_the_same_tab_and_ends_the_last_python(context, site):
    lab = open_live(context, site, PATHS[0])
    for lesson in LESSONS[1:3]:
        lab.cell(len(lab.outputs()) - 1).locator("a").last.click()
        lab.page.wait_for_url(re.compile(lesson.name))
        lab.wait_until_ready()
    lab.page.go_back()
    lab.wait_until_ready()
    assert len(context.pages) == 1 and len(lab.page.workers) == 1


def test_a_fourth_tab_stops_the_oldest_python_until_its_tab_is_used(context, site):
    oldest, *others = (open_live(context, site, path, ["print(6 * 7)"]) for path in PATHS[:4])
    oldest.page.wait_for_function("!jupyterapp.shell.currentWidget.sessionContext.session")
    assert [len(lab.page.workers) for lab in (oldest, *others)] == [0, 1, 1, 1]
    oldest.cell(0).click()
    expect(oldest.page.locator(".classroom-notice")).to_contain_text("Run All Cells")
    oldest.page.wait_for_function(IS_IDLE, polling=250)
    assert printed(oldest, 0) == "42"


def test_run_all_works_before_python_is_ready_and_after_a_restart(context, site):
    page = context.new_page()
    page.goto(f"{site}/live/notebooks/index.html?path={PATHS[0]}")
    page.locator(".jp-Notebook h1").wait_for(timeout=120_000)
    page.get_by_text("Run all", exact=True).click()
    expect(page.locator(".classroom .readout").first).to_be_attached(timeout=120_000)
    expect(page.locator(".jp-Notebook h1")).to_be_in_viewport()
    page.wait_for_function(IS_IDLE, polling=250)
    page.evaluate("jupyterapp.shell.currentWidget.sessionContext.restartKernel()")
    page.get_by_text("Run all", exact=True).click()
    working = page.locator(".classroom:not(.jupyter-widgets-disconnected) .readout")
    expect(working.first).to_be_attached(timeout=120_000)
    assert len(page.workers) == 1
