"""Read the lessons, make copies with the exercises solved, and run those."""

import contextlib
import functools
import io
import re
from types import SimpleNamespace

import nbformat
import numpy as np
import pytest
from IPython.core.inputtransformer2 import TransformerManager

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


def run_cells(path):
    """Run a solved lesson in this process. Yields its variables as they stand after each cell.

    Among them, `printed` is what the latest code cell printed.
    """
    names, state = {}, SimpleNamespace()
    for cell in solved(path).cells:
        if cell.cell_type == "code":
            # np.printoptions undoes the set-up cell's change to them.
            with contextlib.redirect_stdout(io.StringIO()) as text, np.printoptions():
                exec(TransformerManager().transform_cell(cell.source), names)
            copies = {name: x.copy() for name, x in names.items() if isinstance(x, np.ndarray)}
            state = SimpleNamespace(**names | copies | {"printed": text.getvalue()})
        yield state


@functools.cache
def states(number):
    """What `run_cells` yields for a lesson such as "07". All tests share it, so change nothing."""
    (path,) = [path for path in LESSONS if path.name.startswith(number)]
    return list(run_cells(path))


def variables(number):
    """The variables that a lesson leaves behind."""
    return states(number)[-1]
