"""marks.xlsx. The program writes its own columns and never reads marks from them. It reads the
teacher's columns and never writes to them. So an old copy of the sheet is always safe to save.
"""

import math
import re
import shutil
import zipfile
import zlib
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import openpyxl
from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE
from openpyxl.styles import Alignment, Font, PatternFill
from openpyxl.worksheet.datavalidation import DataValidation

from scripts.homework import download
from scripts.homework.course import WRITTEN, Refusal

TAB, SEAL = "marks", "seal"
WIDTHS = {"student": 24, "still to mark": 20, "note": 45, "written answer": 70, "comment": 30}
WIDTHS |= {"true figures": 30, "feedback": 30}
TALLEST_ROW = 409  # points, in Excel
YELLOW, GREY = (PatternFill("solid", fgColor=colour) for colour in ("FFF7CC", "E6E8EB"))


@dataclass
class Entries:
    """What the teacher has typed for one student. `marks` has `written`, and overruled tests."""

    marks: dict[str, float] = field(default_factory=dict)
    adjustment: float | None = None
    checked: float | None = None
    comment: str = ""


class Workbook:
    """`points` has the most marks for each test, and for the written answer."""

    def __init__(self, path: Path, points: dict[str, float], formulas: dict[str, Any]) -> None:
        self.path, self._points, self._formulas = path, points, formulas
        tests = [name for name in points if name != WRITTEN]
        self._mark_columns = {WRITTEN: WRITTEN} | {name: f"your {name}" for name in tests}
        self._teachers = ["checked", "adjustment", "comment", *self._mark_columns.values()]
        self._order = ["student", "total", "still to mark", "note", "written answer", WRITTEN]
        self._order += ["checked", "adjustment", "comment", "true figures"]
        self._order += [column for name in tests for column in (name, f"your {name}")]
        self._order += ["feedback", SEAL]
        self._open()
        self.entries = {student: self._entries(student) for student in self._rows}

    def _open(self) -> None:
        if self.path.exists():
            try:
                self._book = openpyxl.load_workbook(self.path, rich_text=True)
                self._values = openpyxl.load_workbook(self.path, data_only=True)[TAB]
            except (OSError, KeyError, ValueError, zipfile.BadZipFile) as error:
                raise Refusal(
                    f"{self.path} cannot be read ({error}). Save it as an Excel workbook, with its "
                    f"tab named “{TAB}”."
                ) from None
        else:
            self._book = openpyxl.Workbook()
            self._values = self._book.active
            self._values.title, self._values.freeze_panes = TAB, "B2"
            self._values.append(["student"])
        self._sheet = self._book[TAB]
        rows = [[cell.value for cell in row] for row in self._values.iter_rows()]
        self._top = next((n for n, row in enumerate(rows, start=1) if "student" in row), 0)
        if not self._top:
            raise Refusal(f"{self.path} has lost its heading “student”.")
        headings = rows[self._top - 1]
        self._columns = {name: n for n, name in enumerate(headings, start=1) if name in self._order}
        for name in self._order:
            if headings.count(name) > 1:
                raise Refusal(f"{self.path} has two columns named “{name}”. Rename your own.")
            if name not in headings and name in self._teachers and self.path.exists():
                raise Refusal(f"{self.path} has lost its column “{name}”. Put that heading back.")
        self._rows: dict[str, int] = {}
        for number, row in enumerate(rows[self._top :], start=self._top + 1):
            if (name := row[self._columns["student"] - 1]) is not None:
                if (student := download.text(str(name))) in self._rows:
                    raise Refusal(f"{self.path} has two rows for “{student}”. Keep one.")
                self._rows[student] = number

    def _entries(self, student: str) -> Entries:
        self._refuse_typing_in_our_columns(student)
        marks = {}
        for name, column in self._mark_columns.items():
            if (mark := self._number(student, column)) is not None:
                if not 0 <= mark <= self._points[name]:
                    raise Refusal(
                        f"{self._place(student, column)} must be from 0 to {self._points[name]:g}. "
                        "Put anything beyond that in “adjustment”."
                    )
                marks[name] = mark
        adjustment, checked = (self._number(student, name) for name in ("adjustment", "checked"))
        comment = self._value(student, "comment")
        return Entries(marks, adjustment, checked, "" if comment is None else str(comment))

    def _refuse_typing_in_our_columns(self, student: str) -> None:
        """The hidden column has a checksum of each of our cells, as that row was written."""
        seal = str(self._value(student, SEAL) or "") if SEAL in self._columns else ""
        for column, checksum in re.findall(r"(.+?)=(\w+);", seal):
            value = self._value(student, column) if column in self._columns else None
            if value is not None and _checksum(value) != checksum:
                raise Refusal(
                    f"{self._place(student, column)} was changed, but that column is computed. "
                    "Empty the cell, and type in a yellow column."
                )

    def _value(self, student: str, column: str) -> Any:
        place = self._rows[student], self._columns[column]
        typed, value = self._sheet.cell(*place), self._values.cell(*place)
        if typed.data_type != "f":
            return value.value
        key = f"{student}|{column}|{getattr(typed.value, 'text', typed.value)}"
        if value.value is not None or value.data_type == "str":  # "str" is a result of ""
            self._formulas[key] = value.value
        if key not in self._formulas:
            place_name = self._place(student, column)
            raise Refusal(f"{place_name} is a formula with no result. Open the sheet, and save it.")
        return self._formulas[key]

    def _number(self, student: str, column: str) -> float | None:
        value = self._value(student, column)
        try:
            return number(value)
        except ValueError:
            raise Refusal(
                f"{self._place(student, column)} is “{value}”. "
                "Write a number such as 2 or 1.5, or leave it empty."
            ) from None

    def _place(self, student: str, column: str) -> str:
        cell = self._sheet.cell(self._rows[student], self._columns[column])
        return f"In {self.path}, cell {cell.coordinate} (“{column}” of {student})"

    def show(self, student: str, computed: dict[str, Any]) -> None:
        """Write a row's computed cells."""
        for column, value in computed.items():
            assert column not in self._teachers
            _put(self._cell(student, column), value)
        written = {column: self._cell(student, column).value for column in computed}
        seal = "".join(f"{column}={_checksum(value)};" for column, value in written.items())
        _put(self._cell(student, SEAL), seal)
        # Not every spreadsheet makes a row tall enough for its text.
        lines = max(
            sum(1 + len(line) // (0.9 * width) for line in str(computed.get(name, "")).split("\n"))
            for name, width in WIDTHS.items()
        )
        self._sheet.row_dimensions[self._rows[student]].height = min(15 * lines + 4, TALLEST_ROW)

    def bring_across(
        self, student: str, typed: dict[str, Any], others: list[tuple[str, str]]
    ) -> None:
        """Fill a new workbook with what the teacher typed elsewhere. `others` are their columns."""
        for name, value in typed.items():
            _put(self._cell(student, self._mark_columns.get(name, name)), value)
        for column, (heading, value) in enumerate(others, start=len(self._order) + 1):
            _put(self._cell(student, "student").parent.cell(self._top, column), heading)
            _put(self._sheet.cell(self._rows[student], column), value)
        self.entries[student] = self._entries(student)

    def _cell(self, student: str, column: str) -> Any:
        for name in self._order:
            if name not in self._columns:
                self._add_column(name)
        if student not in self._rows:
            # Not `max_row`, which counts rows that only have a colour.
            used = (cell.row for row in self._sheet.rows for cell in row if cell.value is not None)
            row = self._rows[student] = max(used) + 1
            for name, place in self._columns.items():
                cell = self._sheet.cell(row, place)
                cell.alignment = Alignment(vertical="top", wrap_text=name in WIDTHS)
                if name in self._teachers:
                    cell.fill = YELLOW
            _put(self._sheet.cell(row, self._columns["student"]), student)
        return self._sheet.cell(self._rows[student], self._columns[column])

    def _add_column(self, name: str) -> None:
        place = self._columns[name] = self._sheet.max_column + 1
        heading = self._sheet.cell(self._top, place, name)
        heading.font, heading.fill = Font(bold=True), YELLOW if name in self._teachers else GREY
        heading.alignment = Alignment(wrap_text=True, vertical="top")
        size = self._sheet.column_dimensions[heading.column_letter]
        size.width, size.hidden = WIDTHS.get(name, 12), name == SEAL
        if name not in self._teachers:
            rule = DataValidation("custom", "FALSE", showErrorMessage=True, allow_blank=True)
            rule.error = "This column is computed. Type in a yellow column."
            rule.add(f"{heading.column_letter}{self._top + 1}:{heading.column_letter}5000")
            self._sheet.add_data_validation(rule)

    def save(self, guide: dict[str, str]) -> None:
        """`guide` goes on a second tab of a new workbook."""
        if self.path.exists():
            shutil.copy(self.path, self.path.with_name(".marks before the last run.xlsx"))
        else:
            first = self._sheet["A1"]
            first.font, first.fill = Font(bold=True), GREY
            self._sheet.column_dimensions["A"].width = WIDTHS["student"]
            tab = self._book.create_sheet("rubric")
            tab.column_dimensions["A"].width, tab.column_dimensions["B"].width = 16, 120
            for row, texts in enumerate(guide.items(), start=1):
                for column, text in enumerate(texts, start=1):
                    _put(tab.cell(row, column), text)
                    tab.cell(row, column).alignment = Alignment(vertical="top", wrap_text=True)
        draft = self.path.with_name(".marks.draft")  # An interruption must not leave half a file.
        self._book.save(draft)
        draft.replace(self.path)


def number(value: Any) -> float | None:
    """No mark is in the thousands, so a comma is a decimal point."""
    text = "" if value is None else str(value).strip().replace(",", ".").replace("−", "-")
    if text and not math.isfinite(float(text)):
        raise ValueError(text)
    return float(text) if text else None


def _put(cell: Any, value: Any) -> None:
    """Text stays text: never a formula, a number or a date."""
    if isinstance(value, str) and value:
        cell.value = ILLEGAL_CHARACTERS_RE.sub(
            " ", value.replace("\ufffe", "").replace("\uffff", "")
        )
        cell.data_type = "s"
    else:
        cell.value = None if value == "" else value


def _checksum(value: Any) -> str:
    """Of what a spreadsheet keeps when it saves. It may change spaces, and escapes "_x000D_"."""
    text = f"{value:g}" if isinstance(value, int | float) else str(value)
    return f"{zlib.crc32(re.sub(r'_x[0-9A-Fa-f]{4}_?|[^!-~]', '', text[:2000]).encode()):x}"
