import contextlib
import os
import sys

import pytest

from tests.harness import lab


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
