"""marks.csv, which the teacher edits too.

A hidden copy holds the marks that the tests gave. Whatever differs from it was entered by hand.
"""

import csv
import math
import re
from pathlib import Path

from scripts.homework.course import Refusal

Row = dict[str, str]

# A spreadsheet would run such text as a formula, or change it as a number. An apostrophe stops it.
NEEDS_AN_APOSTROPHE = re.compile(r"\s*[=+\-@']|[\t\r]|0\d|\d{12}|\d+[eE]\d+$")
FIRST_COLUMNS = ("student", "total", "still to mark", "note")
MADE_AGAIN = ("total", "still to mark", "note", "feedback")


class Sheet:
    """`points` has the most marks for each column that holds marks."""

    def __init__(self, folder: Path, points: dict[str, float]) -> None:
        self.path, self._automatic_path = folder / "marks.csv", folder / ".automatic.csv"
        self._numbers = [*points, "adjustment"]
        self._points, self._automatic = points, _read(self._automatic_path)
        self.rows = _read(self.path)
        self.by_hand = {student: self._by_hand(row) for student, row in self.rows.items()}

    def _by_hand(self, row: Row) -> Row:
        """What the teacher has entered in a row, including any columns of their own."""
        automatic = self._automatic.get(row["student"], {})

        def is_changed(column: str) -> bool:
            now, before = row.get(column, "").strip(), automatic.get(column, "")
            return bool(now) and (not before or self._number(row, column) != float(before))

        is_the_sum = math.isclose(self._number(row, "total"), self._sum(row))
        if is_changed("total") and not is_the_sum:
            raise Refusal(
                f"In {self.path}, the total of {row['student']} was changed. It is always the sum "
                "of the marks. Empty that cell, and put the change in the column “adjustment”."
            )
        for column, most in self._points.items():
            if not 0 <= self._number(row, column) <= most:
                raise Refusal(
                    f"In {self.path}, {column} of {row['student']} must be from 0 to "
                    f"{most:g}. Put anything beyond that in “adjustment”."
                )
        others = {
            name: text for name, text in row.items() if name not in (*self._numbers, *MADE_AGAIN)
        }
        return others | {name: row[name].strip() for name in self._numbers if is_changed(name)}

    def _sum(self, row: Row) -> float:
        return sum(self._number(row, name) for name in self._numbers)

    def _number(self, row: Row, column: str) -> float:
        try:
            if math.isfinite(number := float(row.get(column, "").strip() or 0)):
                return number
        except ValueError:
            pass
        raise Refusal(
            f"In {self.path}, {column} of {row['student']} is “{row[column]}”. "
            "Write a number such as 2 or 1.5, or leave it empty."
        )

    def enter(self, student: str, marks: dict[str, float], note: str, feedback: str) -> Row:
        """Put in the automatic marks, except where the teacher has given one."""
        automatic = {"student": student, "note": note, "feedback": feedback}
        automatic |= {name: f"{marks[name]:g}" if name in marks else "" for name in self._points}
        row = self.rows[student] = automatic | self.by_hand.get(student, {})
        missing = [name for name in self._points if not row[name]]
        row["still to mark"] = "everything" if missing == [*self._points] else ", ".join(missing)
        has_marks = any(row.get(name) for name in self._numbers)
        row["total"] = f"{self._sum(row):g}" * has_marks
        self._automatic[student] = automatic | {"total": row["total"]}
        return row

    def save(self) -> None:
        columns = [*FIRST_COLUMNS, *self._numbers, "comment", "feedback"]
        for path, rows in [(self.path, self.rows), (self._automatic_path, self._automatic)]:
            every = dict.fromkeys([*columns, *(name for row in rows.values() for name in row)])
            draft = path.with_suffix(".draft")  # An interruption must not leave half a file.
            with draft.open("w", newline="", encoding="utf-8-sig") as file:
                writer = csv.DictWriter(file, every)
                writer.writeheader()
                for _, row in sorted(rows.items()):
                    writer.writerow({name: self._as_text(name, row[name]) for name in row})
            draft.replace(path)

    def _as_text(self, column: str, value: str) -> str:
        is_ours = column in ("student", "note", "comment", "feedback")
        return f"'{value}" if is_ours and NEEDS_AN_APOSTROPHE.match(value) else value


def _read(path: Path) -> dict[str, Row]:
    if not path.exists():
        return {}
    advice = f"{path} cannot be read. Save it as “CSV UTF-8”, with commas, and keep its headings."
    try:
        with path.open(newline="", encoding="utf-8-sig") as file:
            reader = csv.DictReader(file, restval="")
            headings, lines = reader.fieldnames or [], list(reader)
    except UnicodeDecodeError:
        raise Refusal(advice) from None
    if "student" not in headings or any(None in line for line in lines):
        raise Refusal(advice)
    rows: dict[str, Row] = {}
    for line in lines:
        row = {name: text.removeprefix("'") for name, text in line.items()}
        if row["student"] in rows:
            raise Refusal(f"{path} has two rows for “{row['student']}”. Keep one.")
        if any(row.values()):
            rows[row["student"]] = row
    return rows
