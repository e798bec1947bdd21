"""Read the lessons, and make copies with the exercises solved."""

import re

import nbformat
import pytest

from classroom.exercises import all_exercises
from scripts.lab import LESSONS

every_lesson = pytest.mark.parametrize("path", LESSONS, ids=[path.stem for path in LESSONS])


def read(path):
    return nbformat.read(path, as_version=4)


def exercise_in(cell):
    found = re.search(r"^check\((\w+)\)$", cell.source, re.MULTILINE)
    return all_exercises()[found[1]] if found and cell.cell_type == "code" else None


def solved(path):
    """The lesson with each stub replaced by the solution that `check` shows."""
    notebook = read(path)
    for cell in notebook.cells:
        if exercise := exercise_in(cell):
            cell.source = f"{exercise.solution_text()}\n\ncheck({exercise.name})"
    return notebook


def printed(number):
    """All the saved text of a lesson's outputs. nbval checks that running it gives the same."""
    (path,) = [path for path in LESSONS if path.name.startswith(number)]
    outputs = [output for cell in read(path).cells for output in cell.get("outputs", [])]
    return "\n".join(output.get("text") or output.data["text/plain"] for output in outputs)
