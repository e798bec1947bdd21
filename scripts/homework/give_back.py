"""Fill in the grade sheet that the teacher exported, and pack the feedback for their platform."""

import csv
import io
import json
import re
import shutil
import zipfile
from pathlib import Path

from scripts.homework import course, download
from scripts.homework.course import Refusal
from scripts.homework.report import Report, Row
from scripts.homework.workbook import number

ID_HEADINGS = [
    "Username",
    "Student ID",
    "SIS User ID",
    "SIS Login ID",
    "ID number",
    "Email address",
]


def give_back(folder: Path, name: str, export: Path | None, column: str) -> None:
    results = folder / "marks" / name
    if not any(results.glob("marks.*")):
        raise Refusal(f"There are no marks in {results}. Run `make marks` first.")
    report = Report(results, course.source(name, ""))
    rows, out_of = report.rows, sum(report.points.values())
    ready = [row for row in rows if not row.to_do]
    sheet = GradeSheet(export, name, column) if export else None
    missing = sheet.fill(ready, out_of) if sheet else []
    report.save()

    out = results / "give-back"
    shutil.rmtree(out, ignore_errors=True)
    out.mkdir()
    with zipfile.ZipFile(out / "feedback.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        for row in ready:
            if row.record.reply:
                archive.write(results / row.page, row.record.reply)
            else:
                print(f"No feedback for {row.record.student!r}: run `make marks` on their work.")
    for row in rows:
        if row.to_do:
            print(f"Left out {row.record.student!r}, who still needs: {row.to_do}.")
    for row in missing:
        print(f"No grade for {row.record.student!r}, who is not in {export}.")
    if sheet:
        (out / sheet.path.name).write_bytes(sheet.to_bytes())
        count = len(ready) - len(missing)
        print(f"Wrote {out / sheet.path.name}, with {count} grades under “{sheet.heading}”.")
    print(f"Wrote {out / 'feedback.zip'}. Students who were left out: {len(rows) - len(ready)}.")


class GradeSheet:
    """An export from Moodle, Canvas or Blackboard. Only the cells of the grades change."""

    def __init__(self, path: Path, name: str, column: str) -> None:
        self.path = path
        try:
            content = path.read_bytes()
            self._encoding = json.detect_encoding(content)  # Blackboard's default is UTF-16.
            text = content.decode(self._encoding)
        except OSError as error:
            raise Refusal(f"{path} cannot be read: {error.strerror}.") from None
        except UnicodeDecodeError:
            raise Refusal(
                f"{path} is not UTF-8 text. Use the export as it was downloaded."
            ) from None
        self._format = {
            "delimiter": max(",;\t", key=text.partition("\n")[0].count),
            "lineterminator": "\r\n" if "\r\n" in text else "\n",
            "quoting": csv.QUOTE_ALL if text.startswith('"') else csv.QUOTE_MINIMAL,
        }
        self._lines = [*csv.reader(io.StringIO(text, newline=""), **self._format)] or [[]]  # type: ignore[arg-type]
        self._headings = self._lines[0]
        self._column = self._find_column(name, column)
        self.heading = self._headings[self._column]

    def _find_column(self, name: str, wanted: str) -> int:
        title = rf"(?i)\b(homework|hw)[ _-]*0*{name.removeprefix('homework')}\b(?!\.\d)"
        if wanted:
            exact = [n for n, heading in enumerate(self._headings) if heading == wanted]
            found = exact or [n for n, h in enumerate(self._headings) if h.startswith(wanted)]
        else:
            found = [n for n, h in enumerate(self._headings) if h == "Grade" or re.search(title, h)]
        if len(found) != 1:
            raise Refusal(
                f"Say which column of {self.path} takes the grades, as in COLUMN='Homework 1'. "
                f"Its headings are: {', '.join(self._headings)}"
            )
        return found[0]

    def fill(self, rows: list[Row], out_of: float) -> list[Row]:
        """Returns the rows whose students are not in the sheet."""
        missing, scales = [], set()
        for row in rows:
            lines = [line for line in self._lines[1:] if any(line) and self._is_about(line, row)]
            if len(lines) > 1:
                raise Refusal(f"{self.path} has several rows for {row.record.student!r}.")
            missing += [row] * (not lines)
            for line in lines:
                line += [""] * (len(self._headings) - len(line))
                most = self._most(line, row) or f"{out_of:g}"
                grade = f"{round((row.total or 0) * (number(most) or out_of) / out_of, 2):g}"
                line[self._column] = grade.replace(".", ",") if "," in most else grade
                scales.add(number(most) or out_of)
        if rows and len(missing) == len(rows):
            raise Refusal(f"None of the students is in {self.path}. Is it for this assignment?")
        for scale in scales - {out_of}:
            print(f"That column is out of {scale:g}, so the marks out of {out_of:g} were scaled.")
        return missing

    def _is_about(self, line: list[str], row: Row) -> bool:
        record, cells = row.record, dict(zip(self._headings, line, strict=False))
        # Moodle and Blackboard translate their headings, but keep the columns in order.
        if record.platform == "Moodle":
            return re.findall(r"\d+", line[0]) == [record.number]
        if record.platform == "Canvas":
            return cells.get("ID") == record.number
        names = [cells.get(heading, "") for heading in ID_HEADINGS]
        if record.platform == "Blackboard":
            names = [cells["Username"]] if "Username" in cells else line[2:3]
        return record.student.lower() in [download.text(name).strip().lower() for name in names]

    def _most(self, line: list[str], row: Row) -> str:
        """What the platform's column is out of, as the sheet writes it. It may not say."""
        said = re.findall(r"\[[^\]]*?(\d[\d.,]*)[^\]]*\] *\|", self.heading)  # Blackboard
        said += [
            other[self._column]
            for other in self._lines[1:4]
            if other and other[0].strip() == "Points Possible"  # Canvas
        ]
        said += [
            cell
            for h, cell in zip(self._headings, line, strict=False)
            if h.lower() == "maximum grade"
        ]
        said += line[self._column + 1 :][: row.record.platform == "Moodle"]
        return next((text for text in said if re.fullmatch(r"\d+([.,]\d+)?", text)), "")

    def to_bytes(self) -> bytes:
        text = io.StringIO(newline="")
        csv.writer(text, **self._format).writerows(self._lines)  # type: ignore[arg-type]
        return text.getvalue().encode(self._encoding)
