"""Mark a class: find each student's work, test it, and say what the teacher should look at."""

import hashlib
import json
import os
import re
import sys
from collections import Counter, defaultdict
from concurrent.futures import ThreadPoolExecutor, as_completed
from dataclasses import asdict, replace
from importlib.metadata import distributions
from pathlib import Path

from nbformat import NotebookNode

from scripts.homework import autograde, course, download, running, submission
from scripts.homework.autograde import Graded
from scripts.homework.course import WRITTEN, Refusal, cell_name, is_test, printable
from scripts.homework.download import Download, Sender
from scripts.homework.records import Record
from scripts.homework.report import Report
from scripts.homework.submission import Submission

SHORTEST_COPY = 100  # letters. Shorter answers can be the same by chance.
NEW_TEXT = "Handed in again, with a different written answer. Check its mark."
NEW_CODE = "Handed in again, with different code. Check the marks that you overruled."


def mark(folder: Path, name: str, submissions: Path) -> None:
    """Results go under `folder`/marks/`name`. Nothing in `submissions` is changed."""
    handed_in, results = download.read(submissions), folder / "marks" / name
    autograde.prepare()
    seed = course.read_seed(folder)
    # If the teacher's entries cannot be read, this says so before the long wait.
    earlier = Report(results, course.source(name, seed)).records
    assignment = course.generate(course.source(name, seed), name)
    work = _read_all(handed_in, assignment)
    if (settled := _settle_seed(folder, earlier.seed, work)) != seed:
        seed, assignment = settled, course.generate(course.source(name, settled), name)
        work = _read_all(handed_in, assignment)
    source = course.source(name, seed)

    marked = _test_all(work, source, assignment, results / ".graded")
    report = Report(results, source)  # The teacher may have saved the sheet while the tests ran.
    report.records.seed = seed
    _enter(marked, report)
    report.save()
    for stray in handed_in.strays:
        print(_one_line(f"Not marked, because it belongs to no student: {stray}"))
    if handed_in.receipts:
        print(f"Not marked: {handed_in.receipts} of Blackboard's receipts.")
    waiting = sum(bool(row.to_do) for row in report.rows)
    print(f"Wrote {results / 'marks.xlsx'} and feedback/. Rows that still need you: {waiting}.")


def _read_all(handed_in: Download, assignment: NotebookNode) -> list[tuple[Record, Submission]]:
    work = []
    for sender, attempts in handed_in.attempts.items():
        order, found, refusal = max(attempts), Submission(), ""
        try:
            order, found = submission.read(attempts, assignment)
        except Refusal as problem:
            refusal = str(problem)
        record = Record(**asdict(sender), reply=attempts[order].reply, attempt=order)
        record.typed_id, record.text, record.code = found.typed_id, found.text, found.code
        record.refusal, record.notes = refusal, found.notes
        record.doubts = found.doubts + _doubts_about_id(sender, found)
        work.append((record, found))
    return work


def _doubts_about_id(sender: Sender, found: Submission) -> list[str]:
    if not found.code:
        return []
    if not found.typed_id:
        return [f"No ID is typed in the notebook. It was marked on the data of “{sender.student}”."]
    if not sender.platform and _folded(found.typed_id) != _folded(sender.student):
        return [
            f"The notebook's ID is “{found.typed_id[:40]}”, not the folder's name. "
            "It was marked on the data of that ID."
        ]
    return []


def _settle_seed(folder: Path, marked_with: str, work: list[tuple[Record, Submission]]) -> str:
    """The seed that this class was given. Every submission has a copy of it."""
    seeds = Counter(found.seed for _, found in work if re.fullmatch(r"[\w -]+", found.seed))
    seed, path = course.read_seed(folder), folder / "seed.txt"
    usual = max(seeds, key=lambda found: (seeds[found], found == seed), default="")
    given, place = (marked_with, "the earlier marking") if marked_with else (usual, "the notebooks")
    if not seed and not given:
        raise Refusal(f"{path} is missing, and no submission has a seed.")
    if seed and given and given != seed:
        raise Refusal(
            f"{path} holds “{seed}”, but the seed of {place} is “{given}”, so the marks would be "
            f"wrong. Write {given} in that file. For a new class, move {folder / 'marks'} away."
        )
    return seed or course.recover_seed(folder, given, place)


def _test_all(
    work: list[tuple[Record, Submission]], source: NotebookNode, given: NotebookNode, cache: Path
) -> list[Record]:
    cache.mkdir(parents=True, exist_ok=True)
    cells, points, method = (
        {cell_name(c): c.source for c in source.cells},
        course.points(source),
        _method(),
    )
    tests = {cell_name(cell): cell.source for cell in source.cells if is_test(cell)}
    imports = "\n".join(re.findall(r"(?m)^(?:from|import) .*", source.cells[1].source))

    def test(record: Record, found: Submission) -> Record:
        if record.refusal:
            return record
        data = f"STUDENT_ID = {found.typed_id or record.student!r}\n{cells['data']}"
        job = running.Job(imports, data, course.stubs(given), tests, found.steps)
        try:
            graded = _graded(job, method, cache)
        except Exception as error:  # One submission must never stop the others.
            return replace(record, refusal=printable(str(error) or repr(error)))
        mistakes = {name: printable(mistake) for name, mistake in graded.mistakes.items()}
        return replace(
            record,
            marks={
                name: points[name] * (not mistakes[name]) for name in mistakes if name in points
            },
            mistakes=mistakes,
            errors=[*map(printable, graded.errors)],
            figures=graded.figures,
            doubts=[*record.doubts, *map(printable, graded.doubts)],
        )

    pool = ThreadPoolExecutor(min(os.cpu_count() or 1, 8))
    try:
        jobs = [pool.submit(test, *student) for student in work]
        for count, done in enumerate(as_completed(jobs), start=1):
            record = done.result()
            marks = f"{sum(record.marks.values()):g} from the tests. " * bool(record.marks)
            notes = " ".join(record.every_doubt + record.notes)
            print(_one_line(f"{count}/{len(jobs)} {record.student}: {marks}{notes}"), flush=True)
    except KeyboardInterrupt:
        autograde.interrupted.set()
        raise
    finally:
        pool.shutdown(cancel_futures=True)
    return [done.result() for done in jobs]


def _method() -> str:
    """Everything but the job that a mark depends on: the package, the marker and the libraries."""
    files = [*course.REPOSITORY.glob("classroom/**/*.py"), *Path(__file__).parent.glob("*.py")]
    files += [path for path in course.REPOSITORY.glob("data/*") if path.is_file()]
    libraries = sorted(f"{library.name} {library.version}" for library in distributions())
    digest = hashlib.sha256(repr([sys.version, libraries, running.SECONDS_FOR_A_CELL]).encode())
    for path in sorted(files):
        digest.update(path.read_bytes())
    return digest.hexdigest()


def _graded(job: running.Job, method: str, cache: Path) -> Graded:
    """Code that has been marked in this same way is not run again."""
    path = cache / f"{hashlib.sha256(json.dumps([job, method]).encode()).hexdigest()}.json"
    if path.exists():
        return Graded(**json.loads(path.read_text()))
    graded = autograde.grade(job)
    draft = path.with_suffix(f".{id(graded)}")  # Two students can hand in the same code.
    draft.write_text(json.dumps(asdict(graded)))
    draft.replace(path)
    return graded


def _enter(marked: list[Record], report: Report) -> None:
    """Replace the earlier records. A student who is not in this download keeps theirs."""
    students = report.records.students
    before = {name: replace(record) for name, record in students.items()}
    for record in marked:
        old = report.row(record.student)
        if record.attempt < old.record.attempt:
            print(_one_line(f"{record.student} keeps a later attempt, from an earlier download."))
            continue
        if record.student in students:
            is_from_csv = not old.record.reply
            record.version = old.record.version
            record.changes = old.record.changes
            was_read = old.record.text or WRITTEN in old.entries.marks
            # The pages that came with marks.csv did not look in code cells for the answer.
            text = record.text.partition(submission.IN_CODE)[0] if is_from_csv else record.text
            new_text = was_read and _letters(text) != _letters(old.record.text)
            new_code = record.code != old.record.code and not is_from_csv
            if new_text or new_code:
                overruled = bool(old.entries.marks.keys() - {WRITTEN})
                waiting = [] if old.is_checked else record.changes
                changes = [NEW_TEXT] * bool(new_text) + [NEW_CODE] * (new_code and overruled)
                record.changes = sorted({*waiting, *changes})
        students[record.student] = record
    _find_matches(list(students.values()))
    for name, earlier in before.items():
        now = students[name]
        is_same = (now.code, now.text, now.every_doubt) == (
            earlier.code,
            earlier.text,
            earlier.every_doubt,
        )
        now.version += bool(now.every_doubt) and not is_same and bool(earlier.reply)


def _find_matches(students: list[Record]) -> None:
    """Only the teacher's sheet names other students."""
    groups = defaultdict(list)
    for record in students:
        record.matches = []
        if record.typed_id:
            groups["The typed ID", _folded(record.typed_id)].append(record)
        if len(_letters(record.text)) > SHORTEST_COPY:
            groups["The written answer", _letters(record.text)].append(record)
    for (what, _), group in groups.items():
        for record in group if len(group) > 1 else []:
            others = sorted(other.student for other in group if other is not record)
            record.matches.append(f"{what} is the same as that of {', '.join(others[:5])}.")


def _letters(text: str) -> str:
    return re.sub(r"\s", "", text.lower())


def _folded(name: str) -> str:
    return download.text(name).strip().lower()


def _one_line(text: str) -> str:
    return re.sub(r"[\x00-\x1f\x7f-\x9f]", " ", text).strip()
