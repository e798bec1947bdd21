"""Read the lessons, make copies with the exercises solved, and run those."""

import ast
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
from tests.harness.lab import LESSONS

every_lesson = pytest.mark.parametrize("path", LESSONS, ids=[path.stem for path in LESSONS])


def read(path):
    return nbformat.read(path, as_version=4)


def printed(outputs):
    """The text that a cell printed, whether its outputs are fresh, saved, or saved and folded."""
    texts = (output.get("text") or output.get("data", {}).get("stdout", "") for output in outputs)
    return "".join(map("".join, texts))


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


def run_cell(source, names):
    """Run a cell among these variables. Returns what it printed, and its last line's value."""
    tree = ast.parse(TransformerManager().transform_cell(source))
    last = tree.body.pop().value if isinstance(tree.body[-1], ast.Expr) else None
    with contextlib.redirect_stdout(io.StringIO()) as text:
        exec(compile(tree, "<cell>", "exec"), names)
        value = last and eval(compile(ast.Expression(last), "<cell>", "eval"), names)
    return text.getvalue(), value


def code(notebook):
    return [cell.source for cell in notebook.cells if cell.cell_type == "code"]


def run_cells(path):
    """Run a solved lesson in this process. Yields its variables as they stand after each cell.

    Among them, `printed` is what the latest code cell printed.
    """
    names, state = {}, SimpleNamespace()
    for cell in solved(path).cells:
        if cell.cell_type == "code":
            text, _ = run_cell(cell.source, names)
            copies = {name: x.copy() for name, x in names.items() if isinstance(x, np.ndarray)}
            state = SimpleNamespace(**names | copies | {"printed": text})
        yield state


@functools.cache
def states(number):
    """What `run_cells` yields for a lesson such as "07". All tests share it, so change nothing."""
    (path,) = [path for path in LESSONS if path.name.startswith(number)]
    return list(run_cells(path))


def variables(number):
    """The variables that a lesson leaves behind."""
    return states(number)[-1]
