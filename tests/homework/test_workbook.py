"""What the teacher types in marks.xlsx is safe, and so is what they typed in marks.csv."""

import csv
import os
import shutil
import signal
import subprocess

import openpyxl
import psutil
import pytest

from tests.harness.lab import REPOSITORY
from tests.helpers.homework import MARKER, Course, cell, with_cell
from tests.helpers.releases import check_out_first_release

SLIP = "return middle", "return 1"


@pytest.fixture(scope="module")
def first_marking(course):
    course.hand_in(1, "1.10", course.solved(1, "1.10", SLIP))
    course.hand_in(1, "1.1", course.solved(1, "1.1"))
    assert course.mark(1).returncode == 0
    return course


@pytest.fixture
def marked(first_marking, tmp_path):
    course = Course.__new__(Course)
    course.folder = shutil.copytree(first_marking.folder, tmp_path / "course")
    return course


def mark(course):
    done = course.mark(1)
    assert done.returncode == 0, done.stderr
    return course.rows(1)


def test_the_teachers_cells_are_never_changed(marked):
    typed = {"written": "2,5", "adjustment": -1, "comment": "Très <b>bien", "your 4_flatter": 2}
    marked.enter(1, "1.10", **typed, group="007")
    book = openpyxl.load_workbook(marked.sheet(1))
    extra = {"BA2": "no heading", "BB2": "nor here", "BC3": "=1+1", "C9": "a note below"}
    for place, text in extra.items():
        book["marks"][place] = text
    book.create_sheet("mine")["A1"] = "another tab"
    book.save(marked.sheet(1))
    shutil.rmtree(marked.submissions(1) / "1.1")
    marked.hand_in(1, "late", marked.solved(1, "late"))

    rows, book = mark(marked), openpyxl.load_workbook(marked.sheet(1))
    assert typed.items() | {("group", "007")} <= rows["1.10"].items()
    assert {place: book["marks"][place].value for place in extra} == extra
    assert book["mine"]["A1"].value == "another tab"
    assert [rows[name]["total"] for name in ("1.10", "1.1", "late")] == [17.5, 17, 17]
    page = marked.feedback(1, "1.10")
    assert "17.5 out of 20" in page and "Très &lt;b&gt;bien" in page
    assert page.count('class="problem"') == 1  # 4_sharper, and not the mark that was overruled
    for words in ("Why do their curves", "One mark for each part", "so the loss rises smoothly"):
        assert words in page


def test_a_sheet_that_was_open_during_a_new_marking_is_safe_to_save(marked):
    marked.enter(1, "1.10", written=3)
    left_open, again = marked.sheet(1).read_bytes(), marked.solved(1, "1.10")
    cell(again, "written").source = "A new answer."
    marked.hand_in(1, "1.10", again)
    mark(marked)
    marked.sheet(1).write_bytes(left_open)
    row = mark(marked)["1.10"]
    assert (row["total"], row["written"], row["written answer"]) == (20, 3, "A new answer.")
    assert "different written answer" in row["note"] and "type 2 under" in row["still to mark"]
    marked.enter(1, "1.10", checked=2)
    assert mark(marked)["1.10"]["still to mark"] == ""

    cell(again, "written").source = "A third answer."
    marked.hand_in(1, "1.10", again)
    assert "type 3 under" in mark(marked)["1.10"]["still to mark"]


@pytest.mark.parametrize(
    ("values", "words"),
    [
        ({"total": 20}, "is computed"),
        ({"written": "good"}, "such as 2"),
        ({"written": 4}, "0 to 3"),
    ],
)
def test_an_entry_that_cannot_be_used_is_refused_and_left_in_place(marked, values, words):
    marked.enter(1, "1.1", **values)
    edited = marked.sheet(1).read_bytes()
    assert words in marked.mark(1).stderr and marked.sheet(1).read_bytes() == edited


def test_a_change_to_the_package_is_marked_afresh(marked, tmp_path):
    copy = tmp_path / "repository"
    for part in ("classroom", "data", "scripts", "homework/source", "notebooks"):
        shutil.copytree(REPOSITORY / part, copy / part)
    cache = marked.sheet(1).with_name(".graded")
    assert marked.mark(1, repository=copy).returncode == 0
    before = len([*cache.iterdir()])
    with (copy / "classroom" / "model.py").open("a") as module:
        module.write("# changed\n")
    assert marked.mark(1, repository=copy).returncode == 0
    assert len([*cache.iterdir()]) == before + 2


def test_ctrl_c_ends_everything_with_no_traceback(marked):
    marked.hand_in(1, "slow", with_cell(marked.solved(1, "slow"), "while True: pass"))
    where = ["--folder", marked.folder, "--submissions", marked.submissions(1)]
    with subprocess.Popen(
        [MARKER, "-m", "scripts.homework", "mark", "--number=1", *where],
        cwd=REPOSITORY,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        next(line for line in process.stdout if line.startswith("2/3"))
        family = psutil.Process(process.pid).children(recursive=True)
        os.killpg(process.pid, signal.SIGINT)
        assert process.stdout.read().strip().startswith("Stopped.") and process.wait() == 1
    alive = psutil.wait_procs(family, timeout=10)[1]
    assert [member for member in alive if member.status() != psutil.STATUS_ZOMBIE] == []


def test_marks_and_homework_from_the_first_release_come_across_whole(tmp_path):
    old = check_out_first_release(tmp_path / "old")
    course = Course(tmp_path, repository=old)
    for student in ("1.10", "gone", "changed"):
        course.hand_in(1, student, course.solved(1, student, SLIP))
    assert course.mark(1, repository=old).returncode == 0

    # As a European spreadsheet saves it, with the ID 1.10 turned into a number.
    path = course.sheet(1).with_name("marks.csv")
    headings, *lines = csv.reader(path.read_text("utf-8-sig").splitlines())
    typed = {"written": "2,5", "4_flatter": "1", "adjustment": "-1", "comment": "Gut; übrigens"}
    rows = [dict(zip(headings, line, strict=True)) | typed for line in lines]
    rows[0]["student"] = "1,1"
    with path.open("w", encoding="utf-8-sig", newline="") as file:
        own = [["group", "", ""], *[["A", "first", "second"]] * 3]
        table = [headings, *([*row.values()] for row in rows)]
        csv.writer(file, delimiter=";").writerows(map(list.__add__, table, own))
    saved = path.read_bytes()
    shutil.rmtree(course.submissions(1) / "gone")
    again = course.solved(1, "changed", SLIP)
    cell(again, "written").source = "A new answer."
    course.hand_in(1, "changed", again)

    for _ in range(2):
        rows = mark(course)
        assert sorted(rows) == ["1.10", "changed", "gone"]
        for name, row in rows.items():
            assert (row["total"], row["4_flatter"], row["your 4_flatter"]) == (16.5, 0, 1)
            assert (row["comment"], row["group"], row["your 1_steps"]) == (
                typed["comment"],
                "A",
                "",
            )
            assert bool(row["still to mark"]) == (name == "changed")
    sheet = openpyxl.load_workbook(course.sheet(1))["marks"]
    assert all({"first", "second"} <= set(row) for row in [*sheet.values][1:])
    assert path.with_name("marks before the workbook.csv").read_bytes() == saved
    for number, full in [(2, 17), (3, 12)]:
        course.hand_in(number, "s1", course.solved(number, "s1"))
        assert course.mark(number).returncode == 0
        row = course.rows(number)["s1"]
        assert (row["total"], row["note"]) == (full, "")
