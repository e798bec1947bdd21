"""Turn whatever a student handed in into a notebook that nbgrader can mark.

nbgrader finds cells by their metadata, which is lost or repeated when students copy, delete or
paste cells. So the student's own cells are found by their text, and put into a clean assignment.
"""

import copy
import json
import re
from dataclasses import dataclass, field
from pathlib import Path

from nbformat import NotebookNode
from nbformat.v4 import new_code_cell, new_notebook
from nbgrader.utils import is_locked

from scripts.homework.course import Refusal, cell_name, is_test

ID_LINE = re.compile(r"^STUDENT_ID\s*=\s*(.*?)\s*(?:#.*)?$", re.MULTILINE)
DATA_CELL = "def my_random("
LARGEST_FILE_IN_MB = 50
# Later cells get a copy of the variables. The student's functions keep the originals, so a name
# that both use, such as `loss` or `X`, breaks neither.
COPY_THE_VARIABLES = """_shell = get_ipython()
_shell.user_module, _shell.user_ns = _shell.prepare_user_module(user_ns=dict(globals()))"""


@dataclass
class Submission:
    """The cells that a student wrote or changed, and anything that the teacher should know."""

    code: list[str] = field(default_factory=list)
    text: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)


def read(folder: Path, assignment: NotebookNode, name: str) -> Submission:
    """The work in one student's folder. The folder's name is their ID."""
    cells = _cells_of_the_assignment(folder, assignment, name)
    given = {_words(cell.source) for cell in assignment.cells}
    own = [(kind, source) for kind, source in cells if _words(source) not in given | {""}]
    code = [source for kind, source in own if kind == "code"]
    # An answer may have been typed under its question, in the same cell.
    lines = {line for source in given for line in source.splitlines()} - {""}
    texts = (_words(source).splitlines() for kind, source in own if kind != "code")
    new_lines = ("\n".join(line for line in text if line not in lines).strip() for text in texts)
    found = Submission(text=[*filter(None, new_lines)])
    answers = [source for source in code if DATA_CELL not in source]
    found.code = [ID_LINE.sub(lambda line: _id_line(folder.name), source) for source in answers]

    typed = [text.strip("\"' ") for source in code for text in ID_LINE.findall(source)]
    last_typed = next(filter(None, reversed(typed)), "")
    if not own:
        found.notes.append("The notebook has no answers in it.")
    elif last_typed.lower() != folder.name.strip().lower():
        found.notes.append(
            f"The notebook's ID is “{last_typed[:40]}”, not the folder's name. "
            "It was marked on the data for the folder's name."
        )
    if any(DATA_CELL in source for source in code):
        found.notes.append(
            "Its “Your data” cell was edited, or is from another seed or version of the homework. "
            "It was marked on the data of the present one."
        )
    return found


def to_mark(found: Submission, assignment: NotebookNode, student: str) -> NotebookNode:
    """The assignment's own cells, then the student's, then the tests."""
    code = [cell for cell in assignment.cells if cell.cell_type == "code"]
    setup, stubs = code[0].source, [cell.source for cell in code if _is_stub(cell)]
    data = [_id_line(student), *(cell.source for cell in code if cell_name(cell) == "data")]
    before = [new_code_cell(source) for source in [setup, *data, *stubs]]
    own = [new_code_cell(source, id=f"own-{n}") for n, source in enumerate(found.code)]
    again = [new_code_cell(source) for source in [COPY_THE_VARIABLES, setup, *data]]
    tests = [copy.deepcopy(cell) for cell in code if is_test(cell)]
    return new_notebook(cells=before + own + again + tests, metadata=assignment.metadata)


def printable(text: str) -> str:
    """JSON and file names can hold characters that cannot be written as UTF-8."""
    return text.encode(errors="backslashreplace").decode()


def _is_stub(cell: NotebookNode) -> bool:
    return cell_name(cell) not in ("", "id") and not is_locked(cell)


def _id_line(student: str) -> str:
    return f"STUDENT_ID = {student!r}"


def _words(source: str) -> str:
    """Editors differ in their line endings, and in the spaces that they leave at the ends."""
    return "\n".join(line.rstrip() for line in source.strip().splitlines())


def _cells_of_the_assignment(
    folder: Path, assignment: NotebookNode, name: str
) -> list[tuple[str, str]]:
    """The kind and source of each cell, from the one notebook here that is this assignment."""
    if not folder.is_dir():
        raise Refusal("This is a file. Put it in a folder that is named with the student's ID.")
    # Colab saves to Drive with no extension, and some browsers add .json or .txt to a download.
    paths = [
        path
        for path in sorted(folder.rglob("*"))
        if path.is_file()
        and (".ipynb" in path.name.lower() or not path.suffix)
        and not any(part.startswith((".", "__")) for part in path.relative_to(folder).parts)
    ]
    if not paths:
        raise Refusal("There is no .ipynb file in the folder. If it is in a .zip file, unpack it.")
    given = {_words(cell.source) for cell in assignment.cells}
    functions = re.findall(
        r"^def \w+\(", "\n".join(c.source for c in assignment.cells if _is_stub(c)), re.M
    )
    notebooks, problems = {}, []
    for path in paths:
        try:
            cells = _cells(path)
        except Refusal as problem:
            problems.append(f"{path.name} {problem}")
            continue
        if any(function in source for _, source in cells for function in functions):
            notebooks[str(path.relative_to(folder))] = cells
        else:
            problems.append(f"{path.name} is not {name}: it has none of its functions.")
    if not notebooks:
        raise Refusal(" ".join(problems))
    answered = {
        tuple(cells): file
        for file, cells in notebooks.items()
        if any(_words(source) not in given for _, source in cells)
    }
    if len(answered) > 1:
        raise Refusal(f"There are different versions: {', '.join(answered.values())}. Keep one.")
    return list(next(iter(answered or notebooks.values())))


def _cells(path: Path) -> list[tuple[str, str]]:
    """Read as plain JSON, because nothing else that an editor writes into the file matters."""
    if path.stat().st_size > LARGEST_FILE_IN_MB * 1e6:
        raise Refusal(f"is over {LARGEST_FILE_IN_MB} MB. Clear its outputs.")
    try:
        cells = json.loads(path.read_bytes())["cells"]
        return [(str(cell["cell_type"]), printable("".join(cell["source"]))) for cell in cells]
    except (OSError, ValueError, KeyError, TypeError, RecursionError) as error:
        raise Refusal(f"cannot be read as a notebook ({type(error).__name__}).") from None
