"""One class, in which every student does something awkward with homework 1."""

import copy
import csv
import json
import shutil

import nbformat
import pytest

from tests.helpers.homework import cell, name_of, run
from tests.helpers.lessons import code, run_cell

FULL = "17"  # from the tests. The teacher gives the other 3.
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


def with_cell(notebook, source):
    notebook.cells.append(nbformat.v4.new_code_cell(source))
    return notebook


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
    hand_in("duplicated", with_cell(twice, "X = y = curves = None\n1 / 0"))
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
    hand_in("endless", solved("endless", ("for _ in range(30):", "while True:")))
    stubborn = "import time\nwhile True:\n    try: time.sleep(1)\n    except: pass"
    hand_in("unstoppable", with_cell(solved("unstoppable"), stubborn))
    greedy = "kept = []\nwhile True: kept.append(np.ones(10**7))"
    hand_in("memory", with_cell(solved("memory"), greedy))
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
    done = course.mark(1, CELL_SECONDS="10")
    assert done.returncode == 0, done.stderr
    assert contents(course.submissions(1)) == before
    assert "19/19" in done.stdout
    return course.rows(1)


@pytest.mark.parametrize(
    "student", ["renamed", "duplicated", "colab", "no metadata", "warning", "names of the tests"]
)
def test_right_answers_get_their_marks_whatever_happened_to_the_file(marked, student):
    row = marked[student]
    assert (row["total"], row["still to mark"]) == (FULL, "written")
    assert row["note"] == "" or student == "colab"  # whose work the copier took


def test_a_classmates_numbers_are_wrong_and_the_teacher_is_told(marked, course):
    assert course.lost(1, "copier") == {"2_loss", "2_steps"}
    note = marked["copier"]["note"]
    assert "another seed" in note and "the same as that of colab" in note
    assert "that of" not in course.feedback(1, "copier")


@pytest.mark.parametrize(
    ("student", "words"), [("deleted", "Not answered"), ("endless", "did not finish")]
)
def test_one_missing_or_endless_answer_loses_only_its_own_marks(marked, course, student, words):
    assert course.lost(1, student) == {"4_flatter", "4_sharper"}
    assert words in course.feedback(1, student)


@pytest.mark.parametrize(
    ("student", "reason"),
    [
        ("unstoppable", "could not be stopped"),
        ("memory", "over 2 GB"),
        ("exit", "stopped Python itself"),
        ("broken", "cannot be read as a notebook"),
        ("other homework", "is not homework1"),
        ("no notebook", "no .ipynb file"),
        ("two versions", "final.ipynb, homework1.ipynb"),
    ],
)
def test_a_failure_has_a_row_with_its_reason_and_no_total(marked, course, student, reason):
    assert (marked[student]["total"], marked[student]["still to mark"]) == ("", "everything")
    assert reason in marked[student]["note"] and reason in course.feedback(1, student)


def test_an_untouched_notebook_gets_0(marked):
    row = marked["untouched"]
    assert (row["total"], row["still to mark"]) == ("0", "") and "no answers" in row["note"]


def test_a_wrong_id_is_reported(marked):
    assert "“070”, not the folder's name" in marked["'007"]["note"]


def test_a_students_text_stays_text(marked, course):
    assert f"'{FORMULA}" in marked
    assert not any(
        text.startswith(tuple("=+-@")) for row in marked.values() for text in row.values()
    )
    page = course.feedback(1, FORMULA)
    assert "<script" not in page and page.count("&lt;script&gt;") >= 4


def edit(course, student, **values):
    rows = course.rows(1)
    rows[student] |= values
    with course.sheet(1).open("w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, [*rows[student]])
        writer.writeheader()
        writer.writerows(rows.values())


def test_marking_again_keeps_what_the_teacher_entered(marked, course):
    for student in ("unstoppable", "memory"):  # Their rows must stay, too.
        shutil.rmtree(course.submissions(1) / student)
    edit(course, "colab", written="2.5", adjustment="-1", comment="Très <b>bien", group="A")
    edit(course, "deleted", **{"4_flatter": "1"})
    edit(course, "broken", **{"1_losses": "2"})
    course.hand_in(1, "deleted", course.solved(1, "deleted"))
    for _ in range(2):
        assert course.mark(1, CELL_SECONDS="10").returncode == 0
        rows = course.rows(1)
        assert set(rows) == set(marked)
        assert [rows["colab"][key] for key in ("total", "group", "still to mark")] == [
            "18.5",
            "A",
            "",
        ]
        assert (rows["deleted"]["4_flatter"], rows["deleted"]["4_sharper"]) == ("1", "1")
        assert rows["broken"]["total"] == "2"
    assert "18.5 out of 20" in course.feedback(1, "colab")
    assert "Très &lt;b&gt;bien" in course.feedback(1, "colab")


@pytest.mark.parametrize(
    ("values", "words"),
    [
        ({"total": "20"}, "adjustment"),
        ({"written": "2,5"}, "such as 2 or 1.5"),
        ({"written": "4"}, "0 to 3"),
    ],
)
def test_an_edit_that_cannot_be_used_is_refused_and_left_in_place(marked, course, values, words):
    before = course.sheet(1).read_bytes()
    edit(course, "warning", **values)
    edited = course.sheet(1).read_bytes()
    assert words in course.mark(1).stderr and course.sheet(1).read_bytes() == edited
    course.sheet(1).write_bytes(before)


def test_a_wrong_command_says_what_to_do(marked, course, tmp_path):
    assert "HOMEWORK=1" in run("mark", "--number", "4").stderr
    assert "is not a folder" in run("mark", "--number", 1, "--submissions", tmp_path / "no").stderr
    where = "--folder", tmp_path, "--submissions", course.submissions(1)
    assert "seed.txt is missing" in run("mark", "--number", 1, *where).stderr
