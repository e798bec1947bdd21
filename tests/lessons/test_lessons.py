"""Every lesson has the course's shape, reads well unrun, and runs with its exercises solved."""

import re
import shutil
import subprocess
import sys

import nbformat
import pytest
from nbclient import NotebookClient

from classroom import check, explore
from classroom.exercises import all_exercises
from scripts import folding
from scripts.refresh import without_hints
from tests.harness.lab import REPOSITORY
from tests.helpers.lessons import LESSONS, every_lesson, exercise_in, read, solved, states

# These illustrate the text around them, and need no prediction.
DIAGRAMS = ("explore.neuron", "explore.matrix_shapes", "explore.confusion_matrix")


def predictions(path):
    """Each Predict question's option letters, and the letter that its answer gives."""
    prose = "\n".join(cell.source for cell in read(path).cells)
    questions = re.findall(r"\*\*Predict\.\*\*(.*?)</summary>\s*(?:\*\*(.)\.\*\*)?", prose, re.S)
    return [(re.findall(r"^- \*\*(.)\.\*\* ", text, re.M), answer) for text, answer in questions]


def is_widget(cell):
    return cell.cell_type == "code" and re.search(r"^explore\.", cell.source, re.MULTILINE)


@every_lesson
def test_a_solved_copy_runs_alone_in_an_empty_folder(path, tmp_path):
    notebook = solved(path)
    NotebookClient(
        notebook, resources={"metadata": {"path": tmp_path}}, store_widget_state=False
    ).execute()
    for cell in notebook.cells:
        for output in cell.get("outputs", []):
            assert output.get("name") != "stderr", output.text
        if exercise_in(cell):
            assert cell.outputs[-1].data["text/plain"].startswith("✓ Right")
        if is_widget(cell):
            assert not re.search("Your .* (stopped|returned)|cannot be drawn", str(cell.outputs))


@every_lesson
def test_the_shape_of_a_lesson(path):
    cells = read(path).cells
    assert re.search(r"\*About \d+ minutes", cells[0].source)
    assert re.search(r"Coming back.*Run → Run All Cells", cells[0].source)
    assert cells[1].source == read(LESSONS[0]).cells[1].source
    assert "## Three things to keep" in cells[-1].source
    assert "**A new case.**" in cells[-1].source
    for following in LESSONS[LESSONS.index(path) + 1 :][:1]:
        assert f"({following.name})" in cells[-1].source
    for before, cell, after in zip(cells, cells[1:], cells[2:], strict=False):
        if is_widget(cell) and not cell.source.startswith(DIAGRAMS):
            assert re.search(r"\*\*Predict\.\*\*.*<details>", before.source, re.DOTALL), cell.source
            assert "**Try this" in after.source, cell.source


@every_lesson
def test_saved_outputs_need_no_kernel(path):
    notebook, text = read(path), path.read_text(encoding="utf-8")
    nbformat.validate(notebook)
    assert path.stat().st_size < 500_000
    assert "widgets" not in notebook.metadata
    assert "vnd.jupyter.widget" not in text
    code = [cell for cell in notebook.cells if cell.cell_type == "code"]
    # nbval compares nothing in a cell that has no count.
    assert [cell.execution_count for cell in code] == list(range(1, len(code) + 1))
    for cell in code:
        assert all(output.output_type != "error" for output in cell.outputs)
        if is_widget(cell):
            still = cell.outputs[-1].data["text/html"]
            assert re.search(r'This is a saved picture.*<img alt="[^"]{40,}"', still)


@every_lesson
def test_the_saved_outputs_that_answer_a_prediction_are_folded(path):
    cells = folding.answering_cells(read(path).cells)
    assert cells
    for output in (output for cell in cells for output in cell.outputs):
        saved = output.get("data", {}).get("text/html", "")
        assert re.fullmatch("<details>.*</details>", saved, re.S), "Run `make refresh`."


@pytest.mark.parametrize(("figure", "failures"), [("0.75", 0), ("0.76", 1)])
def test_nbval_compares_a_folded_figure(figure, failures, tmp_path):
    output = folding.folded(nbformat.v4.new_output("stream", text=f"AUC: {figure}\n"))
    cell = nbformat.v4.new_code_cell("print('AUC:', 3 / 4)", execution_count=1)
    cell.outputs = [nbformat.from_dict(output)]
    nbformat.write(nbformat.v4.new_notebook(cells=[cell]), tmp_path / "folded.ipynb")
    shutil.copy(REPOSITORY / "conftest.py", tmp_path)
    command = [sys.executable, "-m", "pytest", "--nbval", "--nbval-current-env"]
    assert subprocess.run(command, cwd=tmp_path).returncode == failures


@every_lesson
def test_arrays_print_plainly_with_numpys_own_settings(path):
    """`np.set_printoptions` lasts for only one cell in JupyterLite."""
    assert "printoptions" not in str(read(path).cells)
    for state in states(path.name[:2]):
        assert not re.search(r"\de[+-]\d", getattr(state, "printed", ""))


@every_lesson
def test_saved_verdicts_are_fresh_and_hold_no_hint_or_solution(path):
    for cell in filter(exercise_in, read(path).cells):
        names = {"check": check}
        exec(cell.source, names)
        verdict = check(names[exercise_in(cell).name])
        assert verdict.kind == "not tried"
        assert cell.outputs[-1].data["text/html"] == without_hints(verdict._repr_html_())
        assert not re.search("Hint|Solution|def ", str(cell.outputs)), "Run `make refresh`."


def test_every_builder_and_exercise_is_in_a_lesson():
    cells = [cell for path in LESSONS for cell in read(path).cells if cell.cell_type == "code"]
    source = "\n".join(cell.source for cell in cells)
    assert set(re.findall(r"explore\.(\w+)\(", source)) == set(explore.__all__)
    assert {exercise_in(cell).name for cell in cells if exercise_in(cell)} == set(all_exercises())


@every_lesson
def test_a_prediction_offers_options_to_vote_on(path):
    assert predictions(path)
    for options, answer in predictions(path):
        assert len(options) >= 3 and answer in options


def test_the_right_option_cannot_be_guessed_from_its_letter():
    answers = [answer for path in LESSONS for _, answer in predictions(path)]
    assert all(0.2 < answers.count(letter) / len(answers) < 0.45 for letter in "ABC")
