"""Act as a teacher who runs the homework commands, and as students who hand in work."""

import os
import re
import subprocess

import nbformat
import openpyxl

from tests.harness.lab import REPOSITORY

MARKER = REPOSITORY / ".venv-homework" / "bin" / "python"
SOURCES = sorted((REPOSITORY / "homework" / "source").glob("*.ipynb"))


def with_cell(notebook, source, below=None):
    """Add a code cell at the end, or below the cell of that name."""
    place = notebook.cells.index(cell(notebook, below)) + 1 if below else len(notebook.cells)
    notebook.cells.insert(place, nbformat.v4.new_code_cell(source))
    return notebook


def run(*arguments, repository=REPOSITORY, **environment):
    command = [MARKER, "-m", "scripts.homework", *map(str, arguments)]
    options = {"cwd": repository, "env": os.environ | environment}
    return subprocess.run(command, capture_output=True, text=True, **options)


def name_of(cell):
    return cell.metadata.get("nbgrader", {}).get("grade_id")


def cell(notebook, name):
    return next(found for found in notebook.cells if name_of(found) == name)


class Course:
    """A teacher's folder, with a seed of its own and the homework released."""

    def __init__(self, folder, repository=REPOSITORY):
        self.folder = folder
        (folder / "seed.txt").write_text("for the tests")
        done = run("release", "--folder", folder, repository=repository)
        assert done.returncode == 0, done.stderr

    def released(self, number):
        return nbformat.read(self.folder / "release" / f"homework{number}.ipynb", 4)

    def solved(self, number, student, *changes):
        """The released notebook with the solutions typed in, and then each (old, new) change."""
        notebook, source = self.released(number), nbformat.read(SOURCES[number - 1], 4)
        for answer in source.cells:
            if "BEGIN SOLUTION" in answer.source:
                text = re.sub(r" *### (BEGIN|END) SOLUTION\n?", "", answer.source)
                cell(notebook, name_of(answer)).source = text
        cell(notebook, "written").source += f" ({student})"
        cell(notebook, "id").source = f"STUDENT_ID = {student!r}"
        for old, new in changes:
            (changed,) = [c for c in notebook.cells if old in c.source and name_of(c) != "data"]
            changed.source = changed.source.replace(old, new)
        return notebook

    def submissions(self, number):
        return self.folder / f"handed in {number}"

    def hand_in(self, number, student, notebook, file=None):
        path = self.submissions(number) / student / (file or f"homework{number}.ipynb")
        path.parent.mkdir(parents=True, exist_ok=True)
        text = notebook if isinstance(notebook, str) else nbformat.v4.writes(notebook)
        path.write_text(text, "utf-8")

    def mark(self, number, submissions=None, **options):
        where = ["--folder", self.folder, "--submissions", submissions or self.submissions(number)]
        return run("mark", "--number", number, *where, **options)

    def give_back(self, number, *options):
        return run("give-back", "--number", number, "--folder", self.folder, *options)

    def sheet(self, number):
        return self.folder / "marks" / f"homework{number}" / "marks.xlsx"

    def rows(self, number):
        headings, *rows = openpyxl.load_workbook(self.sheet(number))["marks"].values
        filled = (["" if value is None else value for value in row] for row in rows)
        return {row[0]: dict(zip(headings, row, strict=True)) for row in filled}

    def enter(self, number, student, **values):
        """Type in the sheet. A heading that is not there becomes a new column."""
        book = openpyxl.load_workbook(self.sheet(number))
        sheet = book["marks"]
        row = [cell.value for cell in sheet["A"]].index(student) + 1
        for heading, value in values.items():
            headings = [cell.value for cell in sheet[1]]
            column = [*headings, heading].index(heading) + 1
            sheet.cell(1, column).value, sheet.cell(row, column).value = heading, value
        book.save(self.sheet(number))

    def feedback(self, number, student):
        return (self.sheet(number).parent / "feedback" / f"{student}.html").read_text("utf-8")

    def lost(self, number, student):
        """The tests on which a student got no marks."""
        return {
            name for name, mark in self.rows(number)[student].items() if mark == 0 and "_" in name
        }
