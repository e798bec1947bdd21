"""From a download to the grade book. The files are made up, in each platform's format."""

import io
import shutil
import zipfile

import nbformat
import pytest

SLIP = "return middle", "return 1"  # 14 from the tests, not 17


@pytest.fixture
def work(course):
    shutil.rmtree(course.folder / "marks", ignore_errors=True)
    return lambda student, *changes: nbformat.writes(course.solved(1, student, *changes))


def zipped(files):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    return content.getvalue()


def mark(course, files):
    (course.folder / "download.zip").write_bytes(zipped(files))
    done = course.mark(1, course.folder / "download.zip")
    assert done.returncode == 0, done.stderr
    return course.rows(1), done.stdout


def give_back(course, export, *options, encoding="utf-8-sig"):
    """Returns the filled sheet, the names in the zip of feedback, and what was printed."""
    path, out = course.folder / "export.csv", course.sheet(1).with_name("give-back")
    path.write_bytes(export.encode(encoding))
    done = course.give_back(1, "--grades", path, *options)
    assert done.returncode == 0, done.stderr
    assert path.read_bytes() == export.encode(encoding)
    with zipfile.ZipFile(out / "feedback.zip") as feedback:
        return (out / path.name).read_bytes().decode(encoding), feedback.namelist(), done.stdout


def test_moodle(course, work):
    rows, printed = mark(
        course,
        {
            "Zoë Ng_101_assignsubmission_file/hw.ipynb": work("s1"),
            "Zoë Ng_101_assignsubmission_file/notes.pdf": "%PDF",
            "Al Roy_102_assignsubmission_file_/work.zip": zipped({"a/hw.ipynb": work("s2", SLIP)}),
            "Al Roy_103_assignsubmission_file_my_work.ipynb": work("s3"),
            "Di Wu_104_assignsubmission_file/hw.ipynb": work("S3"),
            "../../outside_105_assignsubmission_file/hw.ipynb": work("s5"),
            "__MACOSX/._hw.ipynb": "",
        },
    )
    totals = {"Zoë Ng (101)": 17, "Al Roy (102)": 14, "Al Roy (103)": 17, "Di Wu (104)": 17}
    assert {name: row["total"] for name, row in rows.items()} == totals
    assert "not marked: notes.pdf" in rows["Zoë Ng (101)"]["note"] and "../../outside" in printed
    assert "typed ID is the same as that of Al Roy (103)" in rows["Di Wu (104)"]["note"]
    for name in rows:
        course.enter(1, name, written=2.5)
    course.enter(1, "Al Roy (103)", checked=1)

    def sheet(headings, most, *grades):
        lines = [f"Participant {101 + n},x,{grade},{most},-" for n, grade in enumerate(grades)]
        return "\n".join([headings, *lines, ""])

    english = "Identifier,Full name,Grade,Maximum Grade,Last modified (grade)"
    filled, pages, printed = give_back(course, sheet(english, "20.00", "", "", "", "5.00", ""))
    assert filled == sheet(english, "20.00", 19.5, 16.5, 19.5, "5.00", "")
    assert "Left out 'Di Wu (104)'" in printed
    assert "Zoë Ng_101_assignsubmission_file/feedback.html" in pages and len(pages) == 3

    german = "ID,Name,Bewertung,Bestwertung,Zuletzt geändert (Bewertung)"
    filled, _, printed = give_back(course, sheet(german, '"100,00"', ""), "--column", "Bewertung")
    assert filled == sheet(german, '"100,00"', '"97,5"') and "scaled" in printed
    assert "No grade for 'Al Roy (102)'" in printed
    assert "COLUMN=" in course.give_back(1, "--grades", course.folder / "export.csv").stderr


def test_canvas(course, work, tmp_path):
    files = {
        "ngzoe_11_999_homework1.ipynb": work("s1", SLIP),
        "ngzoe_11_1000_homework1-1.ipynb": work("s1"),
        "royal_LATE_12_950_hw_1_2_final.ipynb": work("s2"),
    }
    with zipfile.ZipFile(io.BytesIO(zipped(files))) as archive:
        archive.extractall(tmp_path / "submissions")
    assert course.mark(1, tmp_path).returncode == 0
    rows, printed = mark(course, dict([*files.items()][:1]))  # an older download
    assert {name: row["total"] for name, row in rows.items()} == {
        "ngzoe (11)": 17,
        "royal (12)": 17,
    }
    assert "keeps a later attempt" in printed and "late" in rows["royal (12)"]["note"]
    course.enter(1, "ngzoe (11)", written=3)
    course.enter(1, "royal (12)", written=3, adjustment=-2)
    export = (
        "Student,ID,SIS User ID,Section,Homework 1 (71),Homework 10 (72)\r\n"
        '    Points Possible,,,,20.00,5.00\r\n"Ng, Zoe",11,012,A,{},4\r\n"Roy, Al",12,11,A,{},\r\n'
    )
    filled, pages, _ = give_back(course, export.format("", ""))
    assert filled == export.format(20, 18)
    assert pages == ["ngzoe_11_1000_feedback.html", "royal_LATE_12_950_feedback.html"]


def test_blackboard(course, work):
    files = {}
    for username, day, text in [
        ("z_ng", "01", work("s1", SLIP)),
        ("z_ng", "02", work("s1")),
        ("a_ng", "01", work("s2", SLIP)),
        ("a_ng", "03", "{"),
    ]:
        attempt = f"Homework_1_{username}_attempt_2027-01-{day}-09-30-00"
        files |= {f"{attempt}_hw.ipynb": text, f"{attempt}.txt": f"Name: Made Up ({username})\n"}
    rows, printed = mark(course, files)
    assert {name: row["total"] for name, row in rows.items()} == {"z_ng": 17, "a_ng": 14}
    assert "later attempt is blank or unreadable" in rows["a_ng"]["note"] and "4 of" in printed
    course.enter(1, "z_ng", written=1)
    export = (
        '"Last Name"\t"First Name"\t"Username"\t"Homework 1 [Total Pts: 20 Score] |345"\n'
        '"Ng"\t"Zoë"\t"z_ng"\t"{}"\n"Ng"\t"Al"\t"a_ng"\t"Needs Grading"\n'
    )
    filled, pages, _ = give_back(course, export.format("Needs Grading"), encoding="utf-16")
    assert (filled, pages) == (export.format(18), ["z_ng.html"])


def test_an_archive_that_is_too_large_or_damaged_is_refused_before_it_is_read(course, tmp_path):
    with zipfile.ZipFile(tmp_path / "huge.zip", "w") as archive:
        archive.writestr("s1/hw.ipynb", "{}")
        archive.infolist()[0].file_size = 3 * 10**9
    (tmp_path / "cut.zip").write_bytes(zipped({"s1/hw.ipynb": "{}"})[:-9])
    assert "2 GB, which is too much" in course.mark(1, tmp_path / "huge.zip").stderr
    assert "cannot be read as a zip" in course.mark(1, tmp_path / "cut.zip").stderr
