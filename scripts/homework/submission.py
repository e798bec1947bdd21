"""Find a student's work among their files, and their own cells in it.

A cell's metadata is lost or repeated when students copy, delete or paste cells. So cells are told
apart by their text.
"""

import ast
import contextlib
import itertools
import json
import re
from dataclasses import dataclass, field

from nbformat import NotebookNode

from scripts.homework import course, download
from scripts.homework.course import SEED_LINE, WRITTEN, Refusal, cell_name, printable
from scripts.homework.download import Attempt, File

Cells = tuple[tuple[str, str], ...]  # the kind and the source of each

ID_LINE = re.compile(r"^STUDENT_ID\s*=\s*(.+)$", re.MULTILINE)
DATA_CELL, CHECK = "def my_random(", "check_form("
IN_CODE = "[In code cells:]"
PROSE = re.compile(r"^\s*#|(?:[^\W\d_]+[,.;]? ){6}")  # a comment, or six words in a row
FEWEST_WORDS = 20  # A shorter passage above the written question is an ordinary comment.


@dataclass
class Submission:
    """`steps` is the notebook from top to bottom: each "own" cell, "check" and "data" cell.

    The teacher must look at each of the `doubts`. The `notes` only inform them.
    """

    steps: list[tuple[str, str]] = field(default_factory=list)
    text: str = ""
    typed_id: str = ""
    seed: str = ""
    notes: list[str] = field(default_factory=list)
    doubts: list[str] = field(default_factory=list)

    @property
    def code(self) -> list[str]:
        return [source for role, source in self.steps if role == "own"]


def read(attempts: dict[int, Attempt], assignment: NotebookNode) -> tuple[int, Submission]:
    """The work in the latest attempt that has any, and that attempt's number."""
    given = {_words(cell.source) for cell in assignment.cells}
    problems, notebooks = [], []
    for order in sorted(attempts, reverse=True):
        for file in attempts[order].files:
            try:
                for name, cells in _notebooks_in(file, assignment):
                    has_work = any(_words(source) not in given | {""} for _, source in cells)
                    notebooks.append((has_work, order, name, cells, file))
            except Refusal as problem:
                problems.append((order, f"{file.name} {problem}"))
    if not notebooks:
        reasons = " ".join(problem for _, problem in problems)
        files = ", ".join(file.name for attempt in attempts.values() for file in attempt.files)
        raise Refusal(reasons or f"There is no .ipynb file{f', only {files}' * bool(files)}.")

    has_work, order, _, cells, chosen = max(notebooks, key=lambda found: found[:2])
    versions = {found[3]: found[2] for found in notebooks if found[:2] == (True, order)}
    if len(versions) > 1:
        raise Refusal(f"There are different versions: {', '.join(versions.values())}. Keep one.")
    found = _own_work(cells, assignment)
    if not has_work:
        found.doubts = ["The notebook has no answers in it."]
    if any(later > order for _, later, *_ in notebooks) or any(n > order for n, _ in problems):
        found.doubts.append("A later attempt is blank or unreadable, so an earlier one was marked.")
    others = [f.name for attempt in attempts.values() for f in attempt.files if f is not chosen]
    if others:
        found.notes.append(f"Marked {chosen.name}. Files not marked: {', '.join(others)}.")
    if attempts[order].is_late:
        found.notes.append("Handed in late.")
    return order, found


def _notebooks_in(file: File, assignment: NotebookNode) -> list[tuple[str, Cells]]:
    if not file.name.lower().endswith(".zip"):
        return [(file.name, _cells(file, assignment))] if _may_be_a_notebook(file) else []
    notebooks = []
    for inner in filter(_may_be_a_notebook, download.files_in_zip(file.read())):
        with contextlib.suppress(Refusal):
            notebooks.append((f"{file.name}/{inner.name}", _cells(inner, assignment)))
    if not notebooks:
        raise Refusal("does not hold this homework.")
    return notebooks


def _may_be_a_notebook(file: File) -> bool:
    """Colab saves to Drive with no extension, and some browsers add .json or .txt to a download."""
    return ".ipynb" in file.parts[-1].lower() or "." not in file.parts[-1]


def _cells(file: File, assignment: NotebookNode) -> Cells:
    """Read as plain JSON, because nothing else that an editor writes into the file matters."""
    try:
        listed = json.loads(file.read())["cells"]
        cells = tuple((str(c["cell_type"]), printable("".join(c["source"]))) for c in listed)
    except (ValueError, KeyError, TypeError, RecursionError) as error:
        raise Refusal(f"cannot be read as a notebook ({type(error).__name__}).") from None
    functions = re.findall(r"(?m)^def \w+\(", course.stubs(assignment))
    if not any(function in source for _, source in cells for function in functions):
        raise Refusal("is not this homework: it has none of its functions.")
    return cells


def _own_work(cells: Cells, assignment: NotebookNode) -> Submission:
    given = [_words(cell.source) for cell in assignment.cells]
    given_lines = {line for source in given for line in source.splitlines()} - {""}
    question = given[[cell_name(cell) for cell in assignment.cells].index(WRITTEN) - 1]
    found, texts, in_code, is_below_question = Submission(), [], [], False
    for kind, source in cells:
        is_own = _words(source) not in [*given, ""]
        is_below_question |= question.splitlines()[0] in source
        if kind != "code":  # An answer may have been typed under its question, in the same cell.
            lines = _words(source).splitlines()
            texts.append("\n".join(line for line in lines if line not in given_lines).strip())
        elif DATA_CELL in source:
            found.steps.append(("data", ""))
            found.seed = "".join(SEED_LINE.findall(_words(source))[:1])
            found.typed_id = _typed_id([*found.code, source]) or found.typed_id
            if is_own:
                found.doubts.append(
                    "Its “Your data” cell was edited, or is from another seed or version of the "
                    "homework. It was marked on the data of the present one."
                )
        else:
            found.steps += [("own", source)] * is_own + [("check", source)] * (CHECK in source)
            in_code += _prose_in(source, given_lines, is_below_question) if is_own else []
    found.typed_id = found.typed_id or _typed_id(found.code)
    found.text = "\n\n".join(filter(None, texts))
    if in_code:
        found.text = f"{found.text}\n\n{IN_CODE}\n".lstrip() + "\n".join(in_code)
        found.notes += ["The written answer seems to be in a code cell."] * (not any(texts))
    if not found.text:
        found.notes.append("No written answer was found. Read the code on the feedback page.")
    return found


def _prose_in(source: str, given_lines: set[str], is_below_question: bool) -> list[str]:
    """Passages of comments, strings or bare sentences that may be the written answer."""
    lines = [line for line in _words(source).splitlines() if line and line not in given_lines]
    runs = itertools.groupby(lines, lambda line: bool(PROSE.search(line)))
    passages = ["\n".join(run) for is_prose, run in runs if is_prose]
    return [text for text in passages if is_below_question or len(text.split()) >= FEWEST_WORDS]


def _typed_id(code: list[str]) -> str:
    for value in reversed([value for source in code for value in ID_LINE.findall(source)]):
        with contextlib.suppress(ValueError, TypeError, SyntaxError):
            if typed := str(ast.literal_eval(value.strip())).strip():
                return printable(typed)
    return ""


def _words(source: str) -> str:
    """Editors differ in their line endings, and in the spaces that they leave at the ends."""
    return "\n".join(line.rstrip() for line in source.strip().splitlines())
