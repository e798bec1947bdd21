"""The open widgets. Each holds memory, in the kernel and in the browser, until it is closed."""

import zlib
from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from IPython.core.getipython import get_ipython
from ipywidgets import Widget

# For front ends that do not say which cell is running, such as the classic Notebook.
MOST_WITH_NO_CELL = 50


class Origin(NamedTuple):
    """The cell that made a widget, and which run of that cell it was."""

    cell: str | None
    run: str | None


class Given:
    """The notebook's arrays that a widget was made from, such as trained weights."""

    def __init__(self, arguments: Sequence[Any] = ()) -> None:
        self._notebook = getattr(get_ipython(), "user_ns", {})
        # An array's oldest name is its own. A later one may be a loop's variable.
        oldest = {id(value): name for name, value in reversed([*self._notebook.items()])}
        names = [oldest.get(id(value), "_") for value in arguments if isinstance(value, np.ndarray)]
        self._checksums = {name: self._checksum(name) for name in names if name[0] != "_"}

    def changed(self) -> list[str]:
        return [name for name, old in self._checksums.items() if self._checksum(name) != old]

    def _checksum(self, name: str) -> int | None:
        value = self._notebook.get(name)
        return zlib.crc32(value.tobytes()) if isinstance(value, np.ndarray) else None


_open: dict[Widget, Origin] = {}


def register(widget: Widget) -> None:
    """Record a new widget, and close those that its cell made the last time it ran."""
    shell = get_ipython()
    if shell and _after_each_cell not in shell.events.callbacks["post_run_cell"]:
        shell.events.register("post_run_cell", _after_each_cell)
    new = _open[widget] = _running_cell()
    replaced = [
        old for old, (cell, run) in _open.items() if cell and cell == new.cell and run != new.run
    ]
    too_old = [old for old, (cell, _) in _open.items() if not cell][:-MOST_WITH_NO_CELL]
    for old in replaced + too_old:
        old.close()


def unregister(widget: Widget) -> bool:
    """Forget a widget. Returns whether it was open."""
    return _open.pop(widget, None) is not None


def _after_each_cell(result: Any) -> None:
    for widget in [*_open]:
        widget.follow_edits()


def _running_cell() -> Origin:
    kernel = getattr(get_ipython(), "kernel", None)
    request = kernel.get_parent() if kernel else {}
    metadata = request.get("metadata", {})
    cell = metadata.get("cellId") or metadata.get("colab", {}).get("cell_id")
    return Origin(cell, request.get("header", {}).get("msg_id"))
