"""Run nbgrader on one notebook, in a process and a folder of its own, with limits."""

import contextlib
import logging
import multiprocessing
import os
import re
import shutil
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

import nbformat
import psutil
from nbformat import NotebookNode
from nbgrader.api import Gradebook
from nbgrader.converters import Autograde
from nbgrader.coursedir import CourseDirectory
from traitlets.config import Config

from scripts.homework.course import Refusal, cell_name, is_test

SECONDS_FOR_A_CELL = int(os.environ.get("CELL_SECONDS") or 20)
SECONDS_FOR_A_NOTEBOOK = 15 * SECONDS_FOR_A_CELL
MOST_GIGABYTES = 2
STUDENT = "student"  # nbgrader puts this name in paths and patterns, where an ID might not be safe
ENVIRONMENT = {"OPENBLAS_NUM_THREADS": "1", "OMP_NUM_THREADS": "1", "PIP_NO_INDEX": "1"}

# Each process starts from one that has already imported nbgrader, which takes seconds.
_processes = multiprocessing.get_context("forkserver")
_processes.set_forkserver_preload([__name__])


@dataclass
class Graded:
    marks: dict[str, float]  # by test
    mistakes: dict[str, str]  # likewise
    errors: list[str]  # one for each of the student's own cells, empty if it ran
    figures: str  # what the hidden cell of that name printed, to help with the written answer


def grade(notebook: NotebookNode, name: str, course: Path) -> Graded:
    """`course` is a folder from `course.generate`, whose gradebook holds the hidden tests."""
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as temporary:
        root, path = Path(temporary), Path(STUDENT, name, f"{name}.ipynb")
        shutil.copy(course / "gradebook.db", root)
        (root / "submitted" / path.parent).mkdir(parents=True)
        nbformat.write(notebook, root / "submitted" / path)
        _run_with_limits(_processes.Process(target=_autograde, args=(root, name)))
        if not (root / "autograded" / path).exists():
            raise Refusal(_why_it_failed((root / "log").read_text(errors="replace")))
        cells = nbformat.read(root / "autograded" / path, 4).cells
        with Gradebook(f"sqlite:///{root}/gradebook.db") as gradebook:
            grades = gradebook.find_submission_notebook(name, name, STUDENT).grades
            marks = {
                grade.name: grade.auto_score for grade in grades if grade.auto_score is not None
            }
    return Graded(
        marks,
        {cell_name(cell): _error(cell) for cell in cells if is_test(cell)},
        [_error(cell) for cell in cells if cell.id.startswith("own")],
        "".join(o.get("text", "") for c in cells if cell_name(c) == "figures" for o in c.outputs),
    )


def _autograde(root: Path, name: str) -> None:
    log = os.open(root / "log", os.O_WRONLY | os.O_CREAT | os.O_APPEND)
    os.dup2(log, 1)
    os.dup2(log, 2)
    logging.basicConfig(level=logging.ERROR)
    os.environ.update(ENVIRONMENT, IPYTHONDIR=str(root / "ipython"))
    config = Config()
    config.Execute.timeout = SECONDS_FOR_A_CELL
    config.Execute.store_widget_state = False
    # Otherwise a harmless warning from a right answer would fail its test.
    config.IgnorePattern.enabled, config.IgnorePattern.pattern = True, "(?s)."
    directory = CourseDirectory(root=str(root), assignment_id=name, student_id=STUDENT)
    Autograde(directory, config=config).start()


def _run_with_limits(process: multiprocessing.process.BaseProcess) -> None:
    process.start()
    deadline, family = time.monotonic() + SECONDS_FOR_A_NOTEBOOK, {psutil.Process(process.pid)}
    try:
        while process.is_alive():
            memory = 0
            for member in list(family):
                with contextlib.suppress(psutil.Error):
                    memory += member.memory_info().rss
                    family.update(member.children())
            if memory > MOST_GIGABYTES * 1e9:
                raise Refusal(f"The code used over {MOST_GIGABYTES} GB. Look for an endless loop.")
            if time.monotonic() > deadline:
                limit = f"{SECONDS_FOR_A_NOTEBOOK} seconds"
                raise Refusal(
                    f"The code was still running after {limit}. Look for an endless loop."
                )
            process.join(0.25)
    finally:
        for member in family:
            with contextlib.suppress(psutil.Error):
                member.kill()
        process.join()


def _why_it_failed(log: str) -> str:
    """nbgrader reports a failure only in its log."""
    if "DeadKernelError" in log:
        return "The code stopped Python itself. Look for `exit()` or `quit()`."
    if "CellTimeoutError" in log:
        return "A cell could not be stopped. Look for an endless loop with `except:` in it."
    errors = re.findall(r"^[\w.]+(?:Error|Exception): .*", log, re.MULTILINE)
    return f"nbgrader stopped with {errors[0][:300] if errors else 'no message'}"


def _error(cell: NotebookNode) -> str:
    """What went wrong in a cell, for the student to read. It is empty if nothing did."""
    for output in cell.outputs:
        if output.output_type == "error":
            if output.ename in ("KeyboardInterrupt", "CellTimeoutError"):
                return (
                    f"It did not finish in {SECONDS_FOR_A_CELL} seconds. Look for an endless loop."
                )
            is_ours = output.ename == "AssertionError" and output.evalue
            return str(output.evalue if is_ours else f"{output.ename}: {output.evalue}")[:500]
    return ""
