"""Put marking's records and the teacher's entries together: the totals, the sheet and the pages."""

import re
from dataclasses import dataclass
from pathlib import Path

import jinja2
import mistune
from nbformat import NotebookNode

from scripts.homework import course, old_sheet, records
from scripts.homework.records import Record
from scripts.homework.workbook import Entries, Workbook

PAGE = jinja2.Template(
    Path(__file__).with_name("feedback.html").read_text("utf-8"), autoescape=True
)
to_html = mistune.create_markdown(plugins=["table"])


@dataclass
class Row:
    record: Record
    entries: Entries
    points: dict[str, float]

    @property
    def marks(self) -> dict[str, float]:
        return self.record.marks | self.entries.marks

    @property
    def total(self) -> float | None:
        if not self.marks and self.entries.adjustment is None:
            return None
        return round(sum(self.marks.values()) + (self.entries.adjustment or 0), 6)

    @property
    def is_checked(self) -> bool:
        return self.entries.checked == self.record.version

    @property
    def to_do(self) -> str:
        """What the row still needs from the teacher."""
        missing = [name for name in self.points if name not in self.marks]
        if self.record.refusal and self.is_checked and self.total is not None:
            missing = []  # The teacher has decided, and a test with no mark gives none.
        parts = ["everything"] if missing == [*self.points] else missing
        if self.record.every_doubt and not self.is_checked:
            parts = [*parts, f"read the note, then type {self.record.version} under checked"]
        return "; ".join(parts)

    @property
    def page(self) -> str:
        return "feedback/" + re.sub(r"[\x00-\x1f/]", "_", self.record.student)[:80] + ".html"


class Report:
    """One assignment's marks folder. Nothing in it changes until `save`."""

    def __init__(self, results: Path, source: NotebookNode) -> None:
        self.results, self._source, self.points = results, source, course.points(source)
        self.records = records.load(results)
        self._book = Workbook(results / "marks.xlsx", self.points, self.records.formulas)
        self._is_old = (results / old_sheet.NAME).exists() and not self._book.path.exists()
        if self._is_old:
            old_sheet.bring_across(results, self.points, self._book, self.records)

    def row(self, student: str) -> Row:
        record = self.records.students.get(student) or Record(student)
        return Row(record, self._book.entries.get(student, Entries()), self.points)

    @property
    def rows(self) -> list[Row]:
        return [self.row(name) for name in sorted({*self.records.students, *self._book.entries})]

    def save(self) -> None:
        (self.results / "feedback").mkdir(parents=True, exist_ok=True)
        guide, titles = course.guide(self._source), course.titles(self._source)
        guide_html = {heading: to_html(text) for heading, text in guide.items()}
        for row in self.rows:
            record = row.record
            computed = {
                "total": row.total,
                "still to mark": row.to_do,
                "note": "\n".join(record.every_doubt + record.notes),
                "written answer": record.text,
                "true figures": record.figures.strip(),
                "feedback": row.page * (record.student in self.records.students),
            }
            self._book.show(record.student, computed | {t: record.marks.get(t) for t in titles})
            if record.reply:  # A row from marks.csv keeps its page until it is marked again.
                page = PAGE.render(name=self.results.name, row=row, titles=titles, guide=guide_html)
                (self.results / row.page).write_text(page, "utf-8", errors="replace")
        records.save(self.records, self.results)
        self._book.save(guide)
        if self._is_old:
            (self.results / old_sheet.NAME).rename(self.results / old_sheet.KEPT_AS)
            print(f"Your entries in {old_sheet.NAME} are now in marks.xlsx. Use only that.")
