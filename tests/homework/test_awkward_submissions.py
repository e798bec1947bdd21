"""One class, in which every student does something awkward with homework 1."""

import copy
import json
import unicodedata

import nbformat
import openpyxl
import pytest

from tests.helpers.homework import Course, cell, name_of, run, with_cell
from tests.helpers.lessons import code, run_cell

FULL = 17  # from the tests. The teacher gives the other 3.
NUMBERS = ["loss_at_my_step", "steps_taken"]
FORMULA = "=SUM(1,2)"
SCRIPT = "<script>alert(1)</script>"


def as_colab_saves(notebook, keeps_metadata):
    """The layout of Colab's files: version 4.0, an id inside the metadata, and lists of lines."""
    cells = [
        {
            "cell_type": old.cell_type,
            "metadata": {"id": f"aB3_{n}"} | (old.metadata if keeps_metadata else {}),
            "source": old.source.splitlines(keepends=True),
        }
        | ({"execution_count": None, "outputs": []} if old.cell_type == "code" else {})
        for n, old in enumerate(notebook.cells)
    ]
    metadata = {"colab": {"provenance": []}, "widgets": {"application/json": {"no": "state"}}}
    return json.dumps({"nbformat": 4, "nbformat_minor": 0, "metadata": metadata, "cells": cells})


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.fixture(scope="module")
def marked(course):
    def solved(student, *changes):
        return course.solved(1, student, *changes)

    def hand_in(student, notebook, file=None):
        course.hand_in(1, student, notebook, file)

    hand_in("renamed", solved(" Renamed "), "work/Copy of hw (1).ipynb")
    hand_in("renamed", course.released(1))
    hand_in("renamed", "{", ".ipynb_checkpoints/homework1-checkpoint.ipynb")
    deleted = solved("deleted")
    deleted.cells = [
        c for c in deleted.cells if name_of(c) not in ("data", "check_run", "temperature")
    ]
    hand_in("deleted", deleted)
    twice = solved("duplicated")
    twice.cells += [copy.deepcopy(cell(twice, "run")), cell(course.released(1), "train")]
    hand_in("duplicated", with_cell(twice, "X = y = curves = None"))
    hand_in("colab", as_colab_saves(solved("colab"), keeps_metadata=True), "homework1")
    hand_in("no metadata", as_colab_saves(solved("no metadata"), keeps_metadata=False))
    warn = "    low, high = 0.1, 10", "    low, high = 0.1, 10 + 0 / np.exp(1000.0)"
    hand_in("warning", solved("warning", warn))
    helper = "def temperature_for(", "right = near = np.max\ndef temperature_for("
    use = (
        "classroom.softmax(scores, middle).max()",
        "right(near(classroom.softmax(scores, middle)))",
    )
    hand_in("names of the tests", solved("names of the tests", helper, use))
    hand_in("builtins", with_cell(solved("builtins"), "min = 0.1; max = 10; len = abs = None"))
    own_step = solved("own step", ("b = classroom.step(", "b = step("))
    with_cell(own_step, "def step(*given):\n    return classroom.step(*given)", below="data")
    flipped = "def step(X, y, w, b, rate):\n    return w + 1, b + 1\nclassroom.step = step"
    hand_in("own step", with_cell(own_step, flipped, below="show_curves"))
    hand_in("reused", with_cell(solved("reused"), "steps_taken = 3"))
    hand_in("tqdm", solved("tqdm", ("def train(", "from tqdm import tqdm\ndef train(")))
    hand_in("import", solved("import", ("def train(", "import not_installed\ndef train(")))
    end = "    return w, b, losses\n"
    hand_in("bracket below", solved("bracket below", (end, f"{end}\nprint(train(X, y, 1, 1, 1)")))
    hand_in("bracket inside", solved("bracket inside", ("high = middle", "high = (middle")))
    second = solved("second try", ("return middle", "return 1"))
    hand_in("second try", with_cell(second, cell(solved("s"), "temperature").source))
    comments = solved("comments")
    comments.cells.remove(cell(comments, "written"))
    hand_in("comments", with_cell(comments, "# It jumps.\n# No.\n# Too small."))
    hand_in(unicodedata.normalize("NFD", "josé"), solved("josé"))
    hand_in("ones", solved("ones", ("np.zeros(X.shape[1])", "np.ones(X.shape[1])")))
    hand_in("random", solved("random", ("np.zeros(X.shape[1])", "np.random.rand(X.shape[1])")))
    hand_in("words", with_cell(solved("words"), "sign_flipped = 'curve B'", below="letters"))
    (course.submissions(1) / "empty").mkdir()
    (course.submissions(1) / "loose.ipynb").write_text("{}")
    hand_in("endless", solved("endless", ("for _ in range(30):", "while True:")))
    stubborn = "import time\nwhile True:\n    try: time.sleep(1)\n    except: pass"
    hand_in("unstoppable", with_cell(solved("unstoppable"), stubborn))
    hand_in("exit", with_cell(solved("exit"), "import os; os._exit(0)"))
    hand_in("broken", nbformat.writes(solved("broken"))[:900])
    hand_in("other homework", course.solved(2, "other homework"))
    hand_in("no notebook", "%PDF", "homework1.pdf")
    hand_in("two versions", solved("two versions"))
    hand_in("two versions", solved("two versions", warn), "final.ipynb")
    hand_in("untouched", course.released(1))
    hand_in("007", solved("070"))
    hand_in(
        FORMULA,
        solved(SCRIPT, ("With a rate that", SCRIPT), ("return middle", f"assert 0, {SCRIPT!r}")),
    )
    # A classmate's numbers, typed in, and their written answer. Its seed is last year's, too.
    names, copied = {}, solved("colab")
    for source in code(copied):
        run_cell(source, names)
    cell(copied, "run").source = "\n".join(f"{n} = {names[n]}" for n in NUMBERS)
    cell(copied, "id").source = "STUDENT_ID = 'copier'"
    cell(copied, "data").source = cell(copied, "data").source.replace("for the tests", "old")
    hand_in("copier", copied)
    before = contents(course.submissions(1))
    done = course.mark(1, CELL_SECONDS="5")
    assert done.returncode == 0, done.stderr
    assert contents(course.submissions(1)) == before
    assert "32/32" in done.stdout and "belongs to no student: loose.ipynb" in done.stdout
    return course.rows(1)


@pytest.mark.parametrize(
    "student",
    ["renamed", "duplicated", "no metadata", "warning", "names of the tests"]
    + ["builtins", "own step", "reused", "tqdm", "comments", "josé"],
)
def test_right_answers_get_their_marks_whatever_else_is_in_the_file(marked, student):
    assert (marked[student]["total"], marked[student]["still to mark"]) == (FULL, "written")


@pytest.mark.parametrize(
    ("student", "reason"),
    [
        ("import", "No module named 'not_installed'"),
        ("bracket below", "SyntaxError"),
        ("second try", "Question 4 was marked as it stands at the end"),
        ("007", "“070”, not the folder's name"),
        ("colab", "the same as that of copier"),
    ],
)
def test_right_answers_with_a_doubt_get_their_marks_and_go_to_the_teacher(marked, student, reason):
    row = marked[student]
    assert row["total"] == FULL and reason in row["note"] and "checked" in row["still to mark"]


def test_an_answer_in_the_wrong_form_goes_to_the_teacher(marked):
    assert "not one letter: 'curve B'" in marked["words"]["note"]


def test_one_slip_costs_one_part(marked, course):
    assert course.lost(1, "ones") == course.lost(1, "random") == {"1_steps"}


def test_the_written_answer_is_beside_its_mark_wherever_it_was_typed(marked):
    assert marked["reused"]["written answer"].startswith("With a rate that is too large")
    row = marked["comments"]
    assert "# Too small." in row["written answer"] and "in a code cell" in row["note"]
    assert row["written"] == ""


def test_a_classmates_numbers_are_wrong_and_the_teacher_is_told(marked, course):
    assert course.lost(1, "copier") == {"2_loss", "2_steps"}
    note = marked["copier"]["note"]
    assert "another seed" in note and "the same as that of colab" in note
    assert "that of" not in course.feedback(1, "copier")


@pytest.mark.parametrize(
    ("student", "words"),
    [
        ("deleted", "Not answered"),
        ("endless", "did not finish"),
        ("bracket inside", "The cell with this answer stopped with SyntaxError"),
    ],
)
def test_one_missing_or_endless_answer_loses_only_its_own_marks(marked, course, student, words):
    assert course.lost(1, student) == {"4_flatter", "4_sharper"}
    assert words in course.feedback(1, student)


@pytest.mark.parametrize(
    ("student", "reason"),
    [
        ("unstoppable", "could not be stopped"),
        ("exit", "stopped Python itself"),
        ("broken", "cannot be read as a notebook"),
        ("other homework", "is not this homework"),
        ("no notebook", "no .ipynb file, only homework1.pdf"),
        ("empty", "no .ipynb file"),
        ("two versions", "final.ipynb, homework1.ipynb"),
    ],
)
def test_a_failure_has_a_row_with_its_reason_and_no_total(marked, course, student, reason):
    assert marked[student]["total"] == "" and "everything" in marked[student]["still to mark"]
    assert reason in marked[student]["note"] and reason in course.feedback(1, student)


def test_code_that_fills_the_memory_is_ended(tmp_path):
    course, greedy = Course(tmp_path), "kept = []\nwhile True: kept.append(np.ones(10**7))"
    course.hand_in(1, "s1", with_cell(course.solved(1, "s1"), greedy))
    assert "Not marked. The code used over 2 GB" in course.mark(1, CELL_SECONDS="200").stdout


def test_an_untouched_notebook_gets_0_from_the_tests(marked):
    assert marked["untouched"]["total"] == 0 and "no answers" in marked["untouched"]["note"]


def test_a_students_text_stays_text(marked, course):
    sheet = openpyxl.load_workbook(course.sheet(1))["marks"]
    assert FORMULA in marked and "f" not in {c.data_type for row in sheet.rows for c in row}
    page = course.feedback(1, FORMULA)
    assert "<script" not in page and page.count("&lt;script&gt;") >= 4


def test_a_wrong_command_says_what_to_do(course, tmp_path):
    assert "HOMEWORK=1" in run("mark", "--number", "4").stderr
    assert "is not a folder" in course.mark(1, tmp_path / "no").stderr
