"""Serve a folder on loopback as a static host would, and open its JupyterLite."""

import contextlib
import functools
import threading
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

from playwright.sync_api import BrowserContext

from tests.harness.lab import Lab


@dataclass
class Host:
    """`requests` gains the path and the status of every request."""

    address: str = ""
    requests: list[tuple[str, int]] = field(default_factory=list)


@contextlib.contextmanager
def host(folder: Path) -> Iterator[Host]:
    served = Host()

    class Handler(SimpleHTTPRequestHandler):
        def end_headers(self) -> None:
            self.send_header("Cache-Control", "max-age=600")  # as GitHub Pages does
            super().end_headers()

        def log_request(self, code: Any = 0, size: Any = 0) -> None:
            served.requests.append((self.path.partition("?")[0], int(code)))

        def log_message(self, *given: Any) -> None:
            pass

    handler = functools.partial(Handler, directory=str(folder))
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        served.address = f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield served
        finally:
            server.shutdown()


def open_live(context: BrowserContext, site: str, path: str, cells: Sequence[str] = ()) -> Lab:
    """Open a notebook of the site at this address, with `cells` in place of its own, if any."""
    page = context.new_page()
    page.set_default_timeout(120_000)
    lab = Lab(page, f"{site}/live/notebooks/index.html?path={path}")
    if cells:
        page.evaluate(
            """cells => {
                const notebook = jupyterapp.shell.currentWidget.content.model.sharedModel;
                notebook.insertCells(0, cells.map(source => ({cell_type: 'code', source})));
                notebook.deleteCellRange(cells.length, notebook.cells.length);
            }""",
            [*cells],
        )
    return lab
