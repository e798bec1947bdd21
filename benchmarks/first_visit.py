"""From the link to a live slider in the browser edition, beside a stock JupyterLite build.

python -m benchmarks.first_visit [PYODIDE]    (after `make site`)
"""

import gzip
import json
import statistics
import sys
import tempfile
import time
from pathlib import Path

import nbformat
from playwright.sync_api import Browser

from scripts.site import live, pyodide
from tests.harness.lab import REPOSITORY, chromium
from tests.harness.static_host import host

LESSON = "notebooks/04_decision_boundary.ipynb"


def build_stock(folder: Path, source: str) -> None:
    """JupyterLite as its guide builds it: Pyodide unchanged, and `%pip install` for the course."""
    with tempfile.TemporaryDirectory() as scratch:
        wheels = pyodide.added_wheels(REPOSITORY, Path(scratch), Path(scratch))
        options = [f"--piplite-wheels={wheel}" for wheel in wheels.values()]
        kernel = {"pyodideUrl": "./pyodide/pyodide.mjs", "disablePyPIFallback": True}
        page = {"litePluginSettings": {live.KERNEL_PLUGIN: kernel}}
        live.build_app(REPOSITORY, folder, page, ["lab"], *options)
    packages = json.loads(pyodide.read(source, pyodide.LOCK))["packages"]
    needed = pyodide.with_dependencies(["micropip", "ipython", "jedi", "matplotlib"], packages)
    names = [packages[name]["file_name"] for name in needed]
    (folder / "pyodide").mkdir()
    for name in [*pyodide.RUNTIME, pyodide.LIBRARY, pyodide.LOCK, *names]:
        (folder / "pyodide" / name).write_bytes(pyodide.read(source, name))
    lesson = nbformat.read(folder / "files" / LESSON, 4)
    # With a version, pip takes our wheel even where Pyodide lists an older one.
    used = [pyodide.COURSE, "anywidget", *pyodide.ADDED["anywidget"]]
    pinned = " ".join(f"{name}=={wheels[name].name.split('-')[1]}" for name in used)
    install = f"%pip install --no-deps {pinned}\nimport matplotlib\n"
    lesson.cells[1].source = install + lesson.cells[1].source
    nbformat.write(lesson, folder / "files" / LESSON)


def visit(browser: Browser, site: Path, app: str) -> list[float]:
    """Seconds to the text and to the trainer, the same on a second visit, and megabytes fetched."""
    times = []
    with host(site) as served, browser.new_context() as context:
        for _ in range(2):
            with context.new_page() as page:
                page.set_default_timeout(120_000)
                start = time.monotonic()
                page.goto(f"{served.address}/live/{app}/index.html?path={LESSON}")
                page.wait_for_selector(".jp-Notebook h1")
                times.append(time.monotonic() - start)
                page.wait_for_function(
                    "jupyterapp.shell.currentWidget.sessionContext.session?.kernel"
                )
                page.evaluate(RUN_TO_THE_TRAINER)
                page.wait_for_selector(".classroom .noUi-handle", state="attached")
                times.append(time.monotonic() - start)
        files = {site / path[1:] for path, status in served.requests if status == 200}
    contents = [file.read_bytes() for file in files if file.is_file()]
    return [*times, sum(min(len(c), len(gzip.compress(c, 6))) for c in contents) / 1e6]


RUN_TO_THE_TRAINER = """async () => {
    const notebook = jupyterapp.shell.currentWidget.content;
    const isTrainer = cell => cell.model.sharedModel.source == 'explore.boundary()';
    notebook.activeCellIndex = notebook.widgets.findIndex(isTrainer) + 1;
    await jupyterapp.commands.execute('notebook:run-all-above');
    await notebook.scrollToItem(notebook.activeCellIndex - 1);
}"""

if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as stock, chromium() as browser:
        build_stock(Path(stock, "live"), "".join(sys.argv[1:]) or pyodide.RELEASE)
        sites = {
            "the course's site": (REPOSITORY / "site", "notebooks"),
            "a stock build": (Path(stock), "lab"),
        }
        rounds = [[visit(browser, *site) for site in sites.values()] for _ in range(3)]
    print("| Lesson 04 | Text | Live trainer | Live trainer, second visit | Download |")
    print("|---|---|---|---|---|")
    for name, runs in zip(sites, zip(*rounds, strict=True), strict=True):
        text, first, _, second, size = map(statistics.median, zip(*runs, strict=True))
        print(f"| {name} | {text:.1f} s | {first:.1f} s | {second:.1f} s | {size:.1f} MB |")
