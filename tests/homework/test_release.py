"""What the students get."""

import re
import shutil

import nbformat
import pytest

from tests.helpers.homework import SOURCES, Course, cell, name_of, run
from tests.helpers.lessons import LESSONS, code, read, run_cell

every_homework = pytest.mark.parametrize("number", [1, 2, 3])
pytestmark = pytest.mark.filterwarnings("ignore:FigureCanvasAgg")


def printed(notebook):
    names = {}
    return "".join(run_cell(source, names)[0] for source in code(notebook))


@every_homework
def test_no_solution_or_hidden_test_is_released(course, number):
    text = "\n".join(released.source for released in course.released(number).cells)
    source = "\n".join(original.source for original in read(SOURCES[number - 1]).cells)
    secret = "\n".join(re.findall(r"(?s)### BEGIN (?:SOLUTION|HIDDEN TESTS)\n(.*?)### END", source))
    public = re.sub(r"(?s)### BEGIN.*?### END", "", source)
    lines = {line.strip() for line in secret.splitlines()}
    lines = {line for line in lines if line not in public}
    assert len(lines) > 50
    assert [line for line in lines if line in text] == []
    assert cell(read(SOURCES[number - 1]), "rubric").source[:20] not in text
    assert "###" not in text and "outputs': [{" not in str(course.released(number))
    assert course.released(number).cells[1].source == read(LESSONS[0]).cells[1].source


@every_homework
def test_the_visible_checks_tell_a_blank_from_the_right_form(course, number):
    blank = course.released(number)
    with pytest.raises(AssertionError, match="type your ID"):
        printed(blank)
    cell(blank, "id").source = 'STUDENT_ID = "s1"'
    assert set(re.findall("[○✓✗]", printed(blank))) == {"○"}
    assert set(re.findall("[○✓✗]", printed(course.solved(number, "s1")))) == {"✓"}


def test_a_visible_check_refuses_the_wrong_form(course):
    slips = (
        ("return w, b, losses", "return w, b"),
        ("        sign_flipped = letter", "        sign_flipped = 2"),
    )
    notebook = course.solved(1, "s1", *slips)
    notebook.cells.remove(cell(notebook, "run"))
    assert printed(notebook).count("✗ Not the right form") == 2


@every_homework
def test_the_solutions_pass_every_test_for_other_students_too(number):
    """The marked tests cover one ID. Here the tests that depend on the ID meet several."""
    source = read(SOURCES[number - 1])
    skipped = ("check", "show", "1_", "2_shuffled", "2_unseen")
    cells = [c for c in source.cells[1:] if not (name_of(c) or "").startswith(skipped)]
    for student in range([20, 8, 3][number - 1]):
        names = {}
        cell(source, "id").source = f"STUDENT_ID = 's{student}'"
        for text in code(nbformat.v4.new_notebook(cells=cells)):
            run_cell(text, names)
        assert names["STUDENT_ID"] == f"s{student}" and "near" in names


def test_the_seed_is_made_once_and_work_in_the_release_folder_is_kept(tmp_path):
    assert run("release", "--folder", tmp_path).returncode == 0
    seed, path = (tmp_path / "seed.txt").read_text(), tmp_path / "release" / "homework1.ipynb"
    notebook = read(path)
    assert f'SEED = "{seed.strip()}"' in cell(notebook, "data").source and len(seed) > 10
    cell(notebook, "train").source += "\n# my work"
    nbformat.write(notebook, path)
    assert "may hold someone's work" in run("release", "--folder", tmp_path).stderr
    assert "my work" in path.read_text("utf-8") and (tmp_path / "seed.txt").read_text() == seed


def test_a_lost_seed_is_never_replaced_by_a_new_one(tmp_path):
    course, seed = Course(tmp_path), tmp_path / "seed.txt"
    course.hand_in(1, "s1", course.solved(1, "s1"))
    seed.unlink()
    assert "written again" in run("release", "--folder", tmp_path).stdout
    assert seed.read_text().strip() == "for the tests"

    seed.write_text("from a new clone")
    assert "Write for the tests in that file" in course.mark(1).stderr
    seed.unlink()
    assert "written again from the notebooks" in course.mark(1).stdout
    assert course.rows(1)["s1"]["total"] == 17

    seed.unlink()
    shutil.rmtree(tmp_path / "release")
    assert "would change the marks" in run("release", "--folder", tmp_path).stderr
    assert not seed.exists()
