"""Drive a real JupyterLab on loopback with Chromium, for tests, benchmarks and still pictures."""

import contextlib
import json
import os
import secrets
import shutil
import socket
import subprocess
import sys
import tempfile
import time
import urllib.request
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import nbformat
from playwright.sync_api import Browser, Locator, Page, sync_playwright

REPOSITORY = Path(__file__).parents[2]
NOTEBOOKS = sorted((REPOSITORY / "notebooks").glob("*.ipynb"))
LESSONS = [path for path in NOTEBOOKS if path.name[0].isdigit()]
FAST_SERVER = REPOSITORY / ".jupyter" / "jupyter_server_config.py"
# The headless shell is the same browser with no window, and starts a page more quickly.
BROWSERS = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"]
CHROMIUM = next(filter(None, map(shutil.which, BROWSERS)), None)
NO_CHROMIUM = "Needs `chromium` on PATH: apt install chromium, or your system's equivalent."

QUIET_LAB = [
    "--expose-app-in-browser",
    "--LabApp.extension_manager=readonly",
    "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
]
SETTINGS = {
    "apputils-extension/notification": {"fetchNews": "false"},
    "apputils-extension/themes": {"adaptive-theme": True},  # so that one page alone can go dark
}
# JupyterLab can miss a new kernel's first status, and only a request brings another.
IS_IDLE = """() => {
    const session = window.jupyterapp?.shell.currentWidget?.sessionContext;
    window.polls = (window.polls ?? 0) + 1;
    if (window.polls % 20 == 0) session?.session?.kernel?.requestKernelInfo().catch(() => {});
    return session?.kernelDisplayStatus == 'idle';
}"""

TAKES_WIDGETS = """() => jupyterapp.shell.currentWidget.sessionContext.session.kernel
    ._targetRegistry['jupyter.widget']"""


@dataclass
class Server:
    """A Jupyter server that serves the folder `root`."""

    root: Path
    port: int
    token: str
    pid: int


def free_port() -> int:
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return int(probe.getsockname()[1])


def wait_for(url: str, process: subprocess.Popen[bytes]) -> None:
    """Return once `url` answers."""
    for _ in range(600):
        with contextlib.suppress(OSError), urllib.request.urlopen(url, timeout=1):
            return
        if process.poll() is not None:
            break
        time.sleep(0.1)
    raise RuntimeError(f"{process.args!r} did not start")


@contextlib.contextmanager
def serve(
    python: str | Path = sys.executable,
    config: Path | None = FAST_SERVER,
    app: Sequence[str] = ("jupyterlab", *QUIET_LAB),
) -> Iterator[Server]:
    """Serve an empty folder, with none of the user's own Jupyter settings."""
    with tempfile.TemporaryDirectory() as home, tempfile.TemporaryDirectory() as root:
        for name, values in SETTINGS.items():
            file = Path(home, f"lab/user-settings/@jupyterlab/{name}.jupyterlab-settings")
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_text(json.dumps(values))
        port, token = free_port(), secrets.token_hex(8)
        environment = os.environ | {
            "JUPYTER_TOKEN": token,
            "JUPYTER_CONFIG_DIR": home,
            "JUPYTER_DATA_DIR": home,
            "IPYTHONDIR": home,
            "PATH": f"{Path(python).parent}{os.pathsep}{os.environ['PATH']}",
        }
        command = [str(python), "-m", *app, "--allow-root", "--no-browser", "--ip=127.0.0.1"]
        command += [f"--port={port}", *([f"--config={config}"] * bool(config))]
        log = Path(home, "log")
        with log.open("w") as stream:
            process = subprocess.Popen(command, cwd=root, env=environment, stderr=stream)
        try:
            wait_for(f"http://127.0.0.1:{port}/api", process)
            yield Server(Path(root), port, token, process.pid)
        except BaseException as error:
            error.add_note(f"The server's log ends:\n{log.read_text()[-1500:]}")
            raise
        finally:
            process.terminate()
            process.wait(30)


@contextlib.contextmanager
def chromium() -> Iterator[Browser]:
    if CHROMIUM is None:
        sys.exit(NO_CHROMIUM)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM, args=["--disable-quic"])


def write_notebook(path: Path, cells: Sequence[str]) -> None:
    notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(c) for c in cells])
    notebook.metadata.kernelspec = {"name": "python3", "display_name": "Python 3"}
    nbformat.write(notebook, path)


class Lab:
    """One notebook, open in JupyterLab on a laptop's screen."""

    def __init__(self, page: Page, address: str) -> None:
        self.page = page
        page.goto(address)
        self.wait_until_ready()

    def wait_until_ready(self) -> None:
        self.page.wait_for_selector(".jp-Notebook:visible .jp-Cell")
        self.page.wait_for_function(IS_IDLE, polling=250, timeout=120_000)
        self.page.wait_for_function(TAKES_WIDGETS)

    def command(self, name: str, wait: bool = True) -> None:
        """Run one of JupyterLab's commands. One that shows a dialog does not finish by itself."""
        self.page.evaluate(
            """async ([name, wait]) => {
                const running = jupyterapp.commands.execute(name);
                if (wait) await running;
            }""",
            [name, wait],
        )

    def run_all(self) -> None:
        self.command("notebook:run-all-cells")

    def run_cell(self, index: int) -> None:
        self.page.evaluate("i => jupyterapp.shell.currentWidget.content.activeCellIndex = i", index)
        self.command("notebook:run-cell")

    def edit_cell(self, index: int, source: str) -> None:
        self.page.evaluate(
            """([i, source]) => jupyterapp.shell.currentWidget.content.model.cells.get(i)
                .sharedModel.setSource(source)""",
            [index, source],
        )

    def outputs(self) -> list[list[dict]]:
        """Each cell's outputs, as they would be saved."""
        cells = self.page.evaluate("jupyterapp.shell.currentWidget.content.model.toJSON().cells")
        return [cell.get("outputs", []) for cell in cells]

    def cell(self, index: int) -> Locator:
        """Scroll to a cell. JupyterLab leaves out of the page those that are far from view."""
        self.page.evaluate(
            """async i => {
                const notebook = jupyterapp.shell.currentWidget.content;
                await notebook.scrollToItem(i, 'center');
                notebook.widgets[i].node.dataset.position = i;
            }""",
            index,
        )
        return self.page.locator(f".jp-Cell[data-position='{index}']")

    def widget(self, index: int) -> Locator:
        """The course's widget under a cell, once it has drawn."""
        widget = self.cell(index).locator(".classroom")
        widget.locator(".readout").wait_for()
        widget.evaluate("element => element.scrollIntoView({block: 'center'})")
        return widget

    def widget_cells(self) -> list[int]:
        view = "application/vnd.jupyter.widget-view+json"
        return [
            index
            for index, outputs in enumerate(self.outputs())
            if any(view in output.get("data", {}) for output in outputs)
        ]

    def go_dark(self) -> None:
        self.page.emulate_media(color_scheme="dark")
        self.page.wait_for_selector("body[data-jp-theme-light=false]", state="attached")
        self.page.wait_for_selector("#jupyterlab-splash", state="detached")


class ServedLab(Lab):
    """A Lab with a Jupyter server behind it."""

    def __init__(self, page: Page, server: Server, name: str) -> None:
        self.server, self.path = server, server.root / name
        address = f"http://127.0.0.1:{server.port}/lab/tree/{name}?reset&token={server.token}"
        super().__init__(page, address)


@contextlib.contextmanager
def open_notebook(
    browser: Browser, server: Server, source: Path | Sequence[str]
) -> Iterator[ServedLab]:
    """Open a copy of a notebook file, or a new notebook of these cells. Its kernel ends with it."""
    name = f"{secrets.token_hex(3)}.ipynb"
    if isinstance(source, Path):
        shutil.copy(source, server.root / name)
    else:
        write_notebook(server.root / name, source)
    with browser.new_context(viewport={"width": 1366, "height": 768}) as context:
        lab = ServedLab(context.new_page(), server, name)
        try:
            yield lab
        finally:
            lab.page.evaluate("jupyterapp.shell.currentWidget.sessionContext.shutdown()")
