"""The whole course on the website in one sitting: each lesson's start, and the browser's memory.

python -m benchmarks.sitting    (after `make site`; Linux only)
"""

import time

import psutil
from playwright.sync_api import Page

from tests.harness.lab import IS_IDLE, LESSONS, REPOSITORY, chromium
from tests.harness.static_host import host

READING_SECONDS = 20

# The learner adds a cell, so that each lesson is saved, as it is once they answer an exercise.
RUN_ALL = """async () => {
    const notebook = jupyterapp.shell.currentWidget.content, cells = notebook.model.sharedModel;
    const widget = notebook.widgets.find(c => /^explore\\./m.test(c.model.sharedModel.source));
    cells.addCell({cell_type: 'code', source: '# my notes'});
    notebook.activeCellIndex = notebook.widgets.indexOf(widget);
    await notebook.scrollToCell(widget, 'center');
    await new Promise(resolve => setTimeout(resolve, 1000));
    const start = performance.now(), done = jupyterapp.commands.execute('notebook:run-all-cells');
    while (!widget.node.querySelector('.classroom .readout'))
        await new Promise(requestAnimationFrame);
    const seconds = (performance.now() - start) / 1000;
    await done;
    return seconds;
}"""


def megabytes() -> float:
    """The proportional set size of the browser's processes, which counts shared pages once."""
    processes = psutil.Process().children(recursive=True)
    return float(sum(p.memory_full_info().pss for p in processes if "chrom" in p.name()) / 1e6)


def take_lesson(page: Page, address: str) -> str:
    start = time.monotonic()
    page.goto(address)
    page.wait_for_function(IS_IDLE, polling=100)
    ready = time.monotonic() - start
    page.wait_for_timeout(max(0, READING_SECONDS - ready) * 1000)
    widget = page.evaluate(RUN_ALL)
    page.wait_for_timeout(1000)
    return f"{ready:.1f} s | {widget:.2f} s | {megabytes():.0f} MB"


if __name__ == "__main__":
    print("| Lesson | Python ready | Run All to the first widget | Memory |\n|---|---|---|---|")
    with host(REPOSITORY / "site") as site, chromium() as browser, browser.new_page() as page:
        page.set_default_timeout(120_000)
        for lesson in [*LESSONS, LESSONS[0]]:
            address = f"{site.address}/live/notebooks/index.html?path=notebooks/{lesson.name}"
            print(f"| {lesson.stem} | {take_lesson(page, address)} |", flush=True)
