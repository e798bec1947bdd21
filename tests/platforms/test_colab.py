"""Each lesson alone in an empty folder, on Colab's versions, installing from a git URL."""

import nbformat
import pytest
from nbclient import NotebookClient
from nbclient.exceptions import CellExecutionError

from scripts.set_url import setup_cell
from tests.helpers.homework import SOURCES
from tests.helpers.lessons import LESSONS, every_lesson, exercise_in, printed, read, solved


def run(notebook, folder):
    NotebookClient(
        notebook, kernel_name="colab", resources={"metadata": {"path": folder}}
    ).execute()


def only_the_setup_cell(repository):
    return nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(setup_cell(repository))])


def streams(notebook):
    """What each cell after the set-up cell printed, to either stream."""
    code = [cell for cell in notebook.cells[2:] if cell.cell_type == "code"]
    return [printed(cell.outputs) for cell in code]


@pytest.fixture
def fresh_colab(stacks):
    stacks["colab"].remove_course()
    return stacks["colab"]


@pytest.mark.parametrize("address", ["", "{folder}/missing"], ids=["no address", "install fails"])
def test_without_the_course_the_setup_cell_stops_with_our_message(address, fresh_colab, tmp_path):
    (tmp_path / "classroom.py").touch()  # Another package of that name must not pass for ours.
    with pytest.raises(CellExecutionError) as raised:
        run(only_the_setup_cell(address.format(folder=tmp_path.as_uri())), tmp_path)
    assert raised.value.ename == "AssertionError"  # After an ImportError, Colab suggests pip.
    assert "the course is not installed" in raised.value.evalue
    assert "Do not `pip install classroom`" in raised.value.evalue


def test_a_pasted_address_installs_the_course_and_nothing_else(fresh_colab, published, tmp_path):
    before = fresh_colab.versions()
    run(only_the_setup_cell(published.as_uri()), tmp_path)
    after = fresh_colab.versions()
    assert after.pop("classification-classroom")
    assert after == before


@every_lesson
def test_a_lesson_runs_alone_with_no_restart(path, stacks, published, tmp_path):
    # Every lesson has the same set-up cell, so one of them pays for the installation.
    if path == LESSONS[0]:
        stacks["colab"].remove_course()
    lesson = solved(published / "notebooks" / path.name)
    run(lesson, tmp_path)
    assert streams(lesson) == streams(read(path))
    for cell in filter(exercise_in, lesson.cells):
        assert cell.outputs[-1].data["text/plain"].startswith("✓ Right")
    widgets = str(lesson.metadata.widgets)
    assert 'class="readout"' in widgets
    assert "cannot be drawn" not in widgets
    assert not any(tmp_path.iterdir())


@pytest.mark.parametrize("path", SOURCES, ids=lambda path: path.stem)
def test_a_solved_homework_passes_its_tests_with_no_warning(path, stacks, published, tmp_path):
    homework = read(path)
    homework.cells[1].source = setup_cell(published.as_uri())
    run(homework, tmp_path)
    outputs = str([cell.get("outputs") for cell in homework.cells])
    assert "✓" in outputs and "✗" not in outputs and "stderr" not in outputs
