"""Fold the saved outputs that answer a Predict question. Running the cell replaces them."""

import html
import itertools
from typing import Any

from nbformat import NotebookNode

SUMMARY = "Predict first, then run the cell. Or click here for a saved result."
TAG = "gives-an-answer"


def after_a_question(cells: list[NotebookNode]) -> list[NotebookNode]:
    """The code cells between a Predict question and the next text."""
    found: list[NotebookNode] = []
    for position, cell in enumerate(cells):
        if "**Predict.**" in cell.source:
            found += itertools.takewhile(lambda c: c.cell_type == "code", cells[position + 1 :])
    return found


def answering_cells(cells: list[NotebookNode]) -> list[NotebookNode]:
    """Those, and any that have TAG."""
    found = after_a_question(cells)
    return [cell for cell in cells if cell in found or TAG in cell.metadata.get("tags", [])]


def folded(output: dict[str, Any]) -> dict[str, Any]:
    """Printed text cannot be folded, so it becomes HTML. nbval compares its copy under "stdout"."""
    if output["output_type"] == "stream":
        output = {"output_type": "display_data", "metadata": {}, "data": {"stdout": output["text"]}}
    data = output["data"]
    text = data.get("stdout") or data["text/plain"]
    body = data.get("text/html") or f"<pre>{html.escape(text)}</pre>"
    fold = f'<details><summary style="cursor:pointer">{SUMMARY}</summary>{body}</details>'
    return output | {"data": data | {"text/html": fold}}
