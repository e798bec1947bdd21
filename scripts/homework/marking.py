"""Mark a class: a row in marks.csv and a feedback page for each student."""

import hashlib
import inspect
import json
import os
import re
import tempfile
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor, as_completed
from dataclasses import asdict, dataclass, field
from pathlib import Path

import jinja2
from nbformat import NotebookNode
from nbgrader.utils import is_grade

from scripts.homework import autograde, course, submission
from scripts.homework.autograde import Graded
from scripts.homework.course import Refusal, cell_name, is_test
from scripts.homework.sheet import Sheet
from scripts.homework.submission import Submission, printable

PAGE = jinja2.Template(
    Path(__file__).with_name("feedback.html").read_text("utf-8"), autoescape=True
)
WRITTEN = "written"  # the one answer that the teacher marks
SHORTEST_COPY = 100  # letters. Shorter answers can be the same by chance.


@dataclass
class Result:
    found: Submission = field(default_factory=Submission)
    graded: Graded | None = None


def mark(folder: Path, name: str, submissions: Path) -> None:
    """Results go under `folder`/marks/`name`. Nothing in `submissions` is changed."""
    if not submissions.is_dir():
        raise Refusal(f"{submissions} is not a folder.")
    students = [
        path
        for path in sorted(submissions.iterdir())
        if not path.name.startswith((".", "__"))
        and (path.is_dir() or path.suffix in (".ipynb", ".zip"))
    ]
    if not any(path.is_dir() for path in students):
        raise Refusal(f"{submissions} needs a folder for each student, named with their ID.")
    seed, results = course.read_seed(folder), folder / "marks" / name
    source = course.source(name, seed)
    Sheet(results, _points(source))  # If the teacher's edits cannot be read, say so at once.
    for part in ("feedback", ".graded"):
        (results / part).mkdir(parents=True, exist_ok=True)

    with tempfile.TemporaryDirectory() as root:
        assignment = course.generate(source, name, Path(root))

        def mark_one(student: Path) -> Result:
            result = Result()
            try:
                result.found = submission.read(student, assignment, name)
                notebook = submission.to_mark(result.found, assignment, student.name)
                result.graded = _graded(notebook, source, name, Path(root), results / ".graded")
            except Exception as error:  # One submission must never stop the others.
                reason = error if isinstance(error, Refusal) else repr(error)
                result.found.notes.insert(0, printable(f"Not marked. {reason}"))
            return result

        pool = ThreadPoolExecutor(min(os.cpu_count() or 1, 8))
        try:
            jobs = {pool.submit(mark_one, path): printable(path.name) for path in students}
            for count, job in enumerate(as_completed(jobs), start=1):
                print(f"{count}/{len(jobs)} {jobs[job]!r}: {_summary(job.result())}", flush=True)
        finally:
            pool.shutdown(cancel_futures=True)

    _report({student: job.result() for job, student in jobs.items()}, source, name, results)


def _points(source: NotebookNode) -> dict[str, float]:
    """The most marks for each test, and then for the written answer."""
    cells = sorted(filter(is_grade, source.cells), key=lambda cell: not is_test(cell))
    points = {cell_name(cell): cell.metadata.nbgrader.points for cell in cells}
    return {key: most for key, most in points.items() if most}


def _report(marked: dict[str, Result], source: NotebookNode, name: str, results: Path) -> None:
    points = _points(source)
    sheet = Sheet(results, points)  # The teacher may have saved it while the tests ran.
    titles = {cell_name(c): c.source.split("\n")[0][2:] for c in source.cells if is_test(c)}
    authors = defaultdict(list)
    for student, result in marked.items():
        if len(essay := _essay(result.found)) > SHORTEST_COPY:
            authors[essay].append(student)
    for student, result in marked.items():
        found, graded = result.found, result.graded
        marks = graded.marks | ({} if found.text else {WRITTEN: 0}) if graded else {}
        page = f"feedback/{student}.html"
        # Only the teacher's sheet names other students.
        same = [other for other in authors[_essay(found)] if other != student]
        copied = [f"The written answer is the same as that of {', '.join(same[:5])}."] * bool(same)
        row = sheet.enter(student, marks, " ".join(found.notes + copied), page)
        parts = {"name": name, "points": points, "titles": titles, "found": found, "graded": graded}
        (results / page).write_text(PAGE.render(parts, row=row), "utf-8", errors="replace")
    sheet.save()
    waiting = sum(bool(row.get("still to mark")) for row in sheet.rows.values())
    print(f"Wrote {sheet.path} and feedback/ beside it. Rows that still need you: {waiting}.")


def _graded(
    notebook: NotebookNode, source: NotebookNode, name: str, root: Path, cache: Path
) -> Graded:
    """Code that has been marked by these same tests is not run again."""
    code = [cell.source for cell in notebook.cells + source.cells]
    method = [inspect.getsource(autograde), autograde.SECONDS_FOR_A_CELL]
    digest = hashlib.sha256(json.dumps([code, method]).encode()).hexdigest()
    path = cache / f"{digest}.json"
    if not path.exists():
        graded = json.dumps(asdict(autograde.grade(notebook, name, root)))
        path.write_text(graded)
    return Graded(**json.loads(path.read_text()))


def _essay(found: Submission) -> str:
    return re.sub(r"\W", "", "".join(found.text).lower())


def _summary(result: Result) -> str:
    marks = f"{sum(result.graded.marks.values()):g} from the tests. " if result.graded else ""
    return re.sub(r"[\x00-\x1f]", " ", marks + " ".join(result.found.notes)).strip()
