import contextlib
import os
import sys

import pytest

from tests.harness import lab
from tests.helpers.gestures import IMPORT


@pytest.fixture(scope="session")
def server():
    """JupyterLab, from this Python or from the one that LAB_PYTHON names."""
    with lab.serve(os.environ.get("LAB_PYTHON", sys.executable)) as server:
        yield server


@pytest.fixture
def run(browser, server):
    """Open a notebook file, or a list of cells, in JupyterLab, and Run All."""
    with contextlib.ExitStack() as stack:

        def run(source):
            notebook = stack.enter_context(lab.open_notebook(browser, server, source))
            notebook.run_all()
            return notebook

        yield run


@pytest.fixture(scope="module")
def shared_notebook(browser, server):
    with lab.open_notebook(browser, server, [IMPORT, "", "1"]) as notebook:
        notebook.run_all()
        yield notebook


@pytest.fixture
def show(shared_notebook):
    """Make a new widget in a notebook that is already open, which saves seconds."""

    def show(source):
        shared_notebook.edit_cell(1, source)
        shared_notebook.run_cell(1)
        return shared_notebook.widget(1)

    return show
