"""The course, installed outside the checkout, on the oldest versions and on the newest."""

import shutil
import sys

import nbformat
import pytest

from scripts.lab import LESSONS, REPOSITORY
from tests.helpers.stacks import shell


@pytest.mark.parametrize("name", ["oldest", "binder"])
def test_every_lesson_prints_its_saved_figures(name, request, tmp_path):
    stack = request.getfixturevalue(name)
    proof = f"assert classroom.__file__.startswith({str(stack.prefix)!r})"
    for path in LESSONS:
        lesson = nbformat.read(path, 4)
        lesson.cells.append(nbformat.v4.new_code_cell(proof))
        nbformat.write(lesson, tmp_path / path.name)
    shutil.copy(REPOSITORY / "conftest.py", tmp_path)
    shell(sys.executable, "-m", "pytest", "--nbval", "--nbval-kernel-name", name, cwd=tmp_path)


def test_the_oldest_stack_is_still_old_with_the_wheel_in_it(oldest):
    versions = oldest.versions()
    series = {"numpy": "1.26.", "matplotlib": "3.8.", "jupyterlab": "4.4.", "ipykernel": "7.0."}
    assert all(versions[name].startswith(start) for name, start in series.items()), versions


def test_widgets_are_sturdy_with_callbacks_on_a_second_thread(oldest, monkeypatch):
    monkeypatch.setenv("LAB_PYTHON", str(oldest.python))
    shell(sys.executable, "-m", "pytest", "tests/browser/test_sturdiness.py", cwd=REPOSITORY)
