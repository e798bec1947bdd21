"""The course, installed outside the checkout, on the oldest versions and on the newest."""

import os
import re
import shutil
import sys

import nbformat
import pytest

from tests.harness.lab import NOTEBOOKS, REPOSITORY
from tests.helpers.stacks import shell

RELEASES = ["3fb46ff", "e3953db"]  # commits whose lessons learners may have saved


@pytest.mark.parametrize("name", ["oldest", "binder"])
def test_every_lesson_prints_its_saved_figures(name, request, tmp_path):
    stack = request.getfixturevalue(name)
    proof = f"assert classroom.__file__.startswith({str(stack.prefix)!r})"
    for path in NOTEBOOKS:
        lesson = nbformat.read(path, 4)
        lesson.cells.append(nbformat.v4.new_code_cell(proof))
        nbformat.write(lesson, tmp_path / path.name)
    shutil.copy(REPOSITORY / "conftest.py", tmp_path)
    shell(sys.executable, "-m", "pytest", "--nbval", "--nbval-kernel-name", name, cwd=tmp_path)


def test_the_oldest_stack_is_still_old_with_the_wheel_in_it(oldest):
    versions = oldest.versions()
    series = {"numpy": "2.1.", "matplotlib": "3.10.", "jupyterlab": "4.4.", "ipykernel": "7.0."}
    assert all(versions[name].startswith(start) for name, start in series.items()), versions


def test_widgets_are_sturdy_with_callbacks_on_a_second_thread(oldest, monkeypatch):
    monkeypatch.setenv("LAB_PYTHON", str(oldest.python))
    shell(sys.executable, "-m", "pytest", "tests/browser/test_sturdiness.py", cwd=REPOSITORY)


def test_a_plain_install_works_from_the_root_of_the_repository(binder, published):
    """There, Python imports the repository's own `classroom` folder, and not the installed one."""
    code = "import classroom; print(classroom.__file__, len(classroom.datasets.students().y))"
    printed = shell(binder.python, "-c", code, cwd=published).split()
    assert printed == [str(published / "classroom" / "__init__.py"), "36"]


@pytest.mark.parametrize("release", RELEASES)
def test_the_lessons_of_an_earlier_release_still_print_their_saved_figures(release, tmp_path):
    archive = tmp_path / "release.tar"
    shell("git", "archive", f"--output={archive}", f"{release}:notebooks", cwd=REPOSITORY)
    shell("tar", "-xf", archive, cwd=tmp_path)
    for path in tmp_path.glob("*.ipynb"):
        lesson = nbformat.read(path, 4)
        for cell in lesson.cells:
            if re.search(r"^explore\.", cell.source, re.MULTILINE):  # Its wording may improve.
                cell.metadata.tags = ["nbval-ignore-output"]
        nbformat.write(lesson, path)
    shutil.copy(REPOSITORY / "conftest.py", tmp_path)
    quiet = os.environ | {"PYTHONWARNINGS": "ignore:'C' was deprecated"}  # since scikit-learn 1.10
    shell(sys.executable, "-m", "pytest", "--nbval", "--nbval-current-env", cwd=tmp_path, env=quiet)
