"""Bring a marks.csv of format 1 into a workbook.

Beside it is .automatic.csv, with the marks that the tests gave. The teacher typed what differs.
"""

import csv
import html
import io
import math
import re
from pathlib import Path
from typing import Any

from scripts.homework import download
from scripts.homework.course import WRITTEN, Refusal
from scripts.homework.records import Record, Records
from scripts.homework.workbook import Workbook, number

NAME, KEPT_AS = "marks.csv", "marks before the workbook.csv"
Row = dict[str, str]


def bring_across(results: Path, points: dict[str, float], book: Workbook, records: Records) -> None:
    known = [*points, "student", "total", "still to mark", "note", "adjustment", "comment"]
    path, hidden = results / NAME, results / ".automatic.csv"
    automatic = _read(hidden, known)[1] if hidden.exists() else {}
    headings, rows = _read(path, [*known, "feedback"])
    for name, row in rows.items():
        before, student = automatic.get(name, {}), download.student_named(name)
        try:
            now = {key: number(row.get(key)) for key in [*points, "adjustment", "total"]}
        except ValueError:
            raise Refusal(f"In {path}, a mark of {name} is not a number.") from None
        typed: dict[str, Any] = {
            key: mark for key, mark in now.items() if mark not in (None, number(before.get(key)))
        }
        total = typed.pop("total", None)
        marks = (now[key] or 0 for key in [*points, "adjustment"])
        if total is not None and not math.isclose(total, sum(marks)):
            raise Refusal(
                f"In {path}, the total of {name} is not the sum of the marks. Empty that cell, and "
                "put the change in the column “adjustment”."
            )
        others = [(heading, row.get(key, "")) for key, heading in headings.items()]
        own_note = row.get("note", "") if row.get("note") != before.get("note") else ""
        others.append(("your earlier note", own_note))
        book.bring_across(student, typed | {"comment": row.get("comment", "")}, others)
        if name:
            records.students[student] = Record(
                student,
                text=_written_answer(results / "feedback" / f"{name}.html"),
                marks={key: float(before[key]) for key in points if before.get(key)},
                notes=[before["note"]] if before.get("note") else [],
            )


def _read(path: Path, known: list[str]) -> tuple[dict[str, str], dict[str, Row]]:
    """The teacher's own headings, and the rows. Own columns go by position: headings may repeat."""
    try:
        text = path.read_text("utf-8-sig")
    except UnicodeDecodeError:
        raise Refusal(f"{path} cannot be read. Save it as “CSV UTF-8”.") from None
    delimiter = max(",;\t", key=text.partition("\n")[0].count)
    headings, *lines = [*csv.reader(io.StringIO(text), delimiter=delimiter)] or [[]]
    if "student" not in headings:
        raise Refusal(f"{path} has lost its heading “student”.")
    headings += [""] * (max(map(len, [headings, *lines])) - len(headings))
    keys = [
        heading if heading in [*known, "feedback"] and heading not in headings[:n] else str(n)
        for n, heading in enumerate(headings)
    ]
    rows: dict[str, Row] = {}
    for count, line in enumerate(filter(any, lines)):
        row = {key: cell.removeprefix("'") for key, cell in zip(keys, line, strict=False)}
        # A spreadsheet may have turned the ID 1.10 into 1.1, but not the name of its page.
        page = re.fullmatch(r"feedback/(.+)\.html", row.get("feedback", ""))
        name = page[1] if page else row.get("student") or f"(no name, row {count + 2})"
        twin = rows.get(name, {})
        if any(
            twin.get(key) and row.get(key) and twin[key] != row[key]
            for key in (WRITTEN, "comment", "adjustment")
        ):
            raise Refusal(f"{path} has two rows for “{name}”. Keep one.")
        rows[name] = twin | {key: cell for key, cell in row.items() if cell and not twin.get(key)}
    own = {key: heading for key, heading in zip(keys, headings, strict=True) if key.isdigit()}
    return {key: f"{h} (yours)" if h in [*known, "checked"] else h for key, h in own.items()}, rows


def _written_answer(page: Path) -> str:
    """As the teacher read it, so that a changed answer is noticed."""
    text = page.read_text("utf-8") if page.is_file() else ""
    section = text.partition("<h2>Your written answer</h2>")[2].partition("<h2>")[0]
    return "\n\n".join(map(html.unescape, re.findall(r"(?s)<pre>(.*?)</pre>", section)))
