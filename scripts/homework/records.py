"""What marking has found for each student. It holds nothing that the teacher decides."""

import json
from dataclasses import asdict, dataclass, field
from pathlib import Path

from scripts.homework.course import Refusal

FORMAT = 2  # Version 1 was marks.csv.


@dataclass
class Record:
    """`version` rises when the work or the doubts change, so the teacher's check can name one."""

    student: str
    platform: str = ""
    number: str = ""
    reply: str = ""  # the feedback's name in the zip for the platform
    attempt: int = 0
    version: int = 1
    typed_id: str = ""
    text: str = ""
    code: list[str] = field(default_factory=list)
    errors: list[str] = field(default_factory=list)
    marks: dict[str, float] = field(default_factory=dict)
    mistakes: dict[str, str] = field(default_factory=dict)
    figures: str = ""
    refusal: str = ""
    notes: list[str] = field(default_factory=list)
    doubts: list[str] = field(default_factory=list)  # about this submission alone
    changes: list[str] = field(default_factory=list)  # doubts because it replaced another
    matches: list[str] = field(default_factory=list)  # doubts that name other students

    @property
    def every_doubt(self) -> list[str]:
        refusal = [f"Not marked. {self.refusal}"] * bool(self.refusal)
        return [*refusal, *self.changes, *self.matches, *self.doubts]


@dataclass
class Records:
    seed: str = ""
    students: dict[str, Record] = field(default_factory=dict)
    # Saving a workbook from Python drops the results of its formulas, so the last ones are here.
    formulas: dict[str, object] = field(default_factory=dict)


def load(results: Path) -> Records:
    path = results / ".records.json"
    if not path.exists():
        return Records()
    stored = json.loads(path.read_text("utf-8"))
    if stored["format"] > FORMAT:
        raise Refusal(f"{results} was written by a later version of the course.")
    students = {name: Record(**record) for name, record in stored["students"].items()}
    return Records(stored["seed"], students, stored["formulas"])


def save(records: Records, results: Path) -> None:
    draft = results / ".records.draft"  # An interruption must not leave half a file.
    draft.write_text(json.dumps({"format": FORMAT} | asdict(records), default=str), "utf-8")
    draft.replace(results / ".records.json")
