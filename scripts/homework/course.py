"""The assignments, and the versions of them that students get."""

import re
import secrets
import tempfile
import zlib
from pathlib import Path

import nbformat
from nbformat import NotebookNode
from nbgrader.converters import GenerateAssignment
from nbgrader.coursedir import CourseDirectory
from nbgrader.utils import is_grade, is_solution
from traitlets.config import Config

REPOSITORY = Path(__file__).parents[2]
HOMEWORK = REPOSITORY / "homework"
SEED_LINE = re.compile(r'^SEED = "(.*)"$', re.MULTILINE)
WRITTEN, RUBRIC = "written", "rubric"  # the answer that the teacher marks, and how
NBGRADER = {
    "ClearSolutions": {
        "code_stub": {"python": "# Write your answer here."},
        "text_stub": "*Write your answer here.*",
    },
    # The marks are in the workbook, and nbgrader's own database takes seconds to make.
    "GenerateAssignment": {"no_database": True},
    "SaveCells": {"enabled": False},
}


class Refusal(Exception):
    """Something that the teacher or a student must put right, in words for them."""


def names() -> list[str]:
    return sorted(path.stem for path in (HOMEWORK / "source").glob("*.ipynb"))


def printable(text: str) -> str:
    """JSON and file names can hold characters that cannot be written as UTF-8."""
    return text.encode(errors="backslashreplace").decode()


def read_seed(folder: Path) -> str:
    """The seed in seed.txt, or "" if there is no such file."""
    path = folder / "seed.txt"
    seed = path.read_text("utf-8-sig").strip() if path.exists() else ""
    if path.exists() and not re.fullmatch(r"[\w -]+", seed):
        raise Refusal(f"{path} must hold one line of letters, digits, spaces and hyphens.")
    return seed


def recover_seed(folder: Path, seed: str, place: str) -> str:
    (folder / "seed.txt").write_text(f"{seed}\n", "utf-8")
    print(f"{folder / 'seed.txt'} was missing, so it was written again from {place}.")
    return read_seed(folder)


def source(name: str, seed: str) -> NotebookNode:
    """An assignment with its solutions and tests, this seed, and the lessons' set-up cell."""
    notebook = nbformat.read(HOMEWORK / "source" / f"{name}.ipynb", 4)
    lesson = nbformat.read(REPOSITORY / "notebooks" / "00_start_here.ipynb", 4)
    notebook.cells[1].source = lesson.cells[1].source  # `make url` writes the address there
    for cell in notebook.cells:
        cell.source = SEED_LINE.sub(f'SEED = "{seed}"', cell.source)
    return notebook


def generate(notebook: NotebookNode, name: str) -> NotebookNode:
    """The assignment as students get it, with no solutions, tests or rubric."""
    with tempfile.TemporaryDirectory() as root:
        Path(root, "source", name).mkdir(parents=True)
        nbformat.write(notebook, Path(root, "source", name, f"{name}.ipynb"))
        directory = CourseDirectory(root=root, assignment_id=name)
        GenerateAssignment(directory, config=Config(NBGRADER)).start()
        assignment = nbformat.read(Path(root, "release", name, f"{name}.ipynb"), 4)
    assignment.cells = [c for c in assignment.cells if not is_test(c) and cell_name(c) != RUBRIC]
    for cell in assignment.cells:  # Outside a function, `...` or "" already shows where to write.
        cell.source = re.sub(r"(?m)^# Write your answer here\.$", "", cell.source).strip()
    return assignment


def is_test(cell: NotebookNode) -> bool:
    return is_grade(cell) and not is_solution(cell)


def cell_name(cell: NotebookNode) -> str:
    return str(cell.metadata.get("nbgrader", {}).get("grade_id", ""))


def stubs(assignment: NotebookNode) -> str:
    """The code that gives each answer its name, before the student writes it."""
    code = [cell for cell in assignment.cells if cell.cell_type == "code"]
    return "\n".join(cell.source for cell in code if is_solution(cell) and cell_name(cell) != "id")


def points(source: NotebookNode) -> dict[str, float]:
    """The most marks for each test, and then for the written answer."""
    cells = sorted(filter(is_grade, source.cells), key=lambda cell: not is_test(cell))
    most = {cell_name(cell): cell.metadata.nbgrader.points for cell in cells}
    return {name: marks for name, marks in most.items() if marks}


def titles(source: NotebookNode) -> dict[str, str]:
    tests = (c for c in source.cells if is_test(c) and c.metadata.nbgrader.points)
    return {cell_name(cell): cell.source.split("\n")[0][2:] for cell in tests}


def guide(source: NotebookNode) -> dict[str, str]:
    """The written question, its rubric and a model answer, in Markdown."""
    place = {cell_name(cell): number for number, cell in enumerate(source.cells)}
    question, answer = (cell.source for cell in source.cells[place[WRITTEN] - 1 :][:2])
    question = question.partition("\n")[2].replace("Double-click the next cell, and ", "").strip()
    return {
        "Question": question[0].upper() + question[1:],
        "Rubric": source.cells[place[RUBRIC]].source if RUBRIC in place else "",
        "Model answer": re.sub("### (BEGIN|END) SOLUTION", "", answer).strip(),
    }


def _seed_for_release(folder: Path) -> str:
    """A new seed is made only where there is no sign of an earlier one."""
    for path in sorted(folder.glob("release/*.ipynb")):
        for seed in SEED_LINE.findall("\n".join(c.source for c in nbformat.read(path, 4).cells)):
            return recover_seed(folder, seed, str(path))
    if any(folder.glob("marks/*")):
        raise Refusal(
            f"{folder / 'seed.txt'} is missing, and a new seed would change the marks in "
            f"{folder / 'marks'}. Run `make marks`, which recovers it from the submissions. "
            "For a new class, move that folder away."
        )
    (folder / "seed.txt").write_text(secrets.token_hex(6) + "\n")
    print("Made a new seed, for a new class. These notebooks differ from any handed out before.")
    return read_seed(folder)


def release(folder: Path) -> None:
    """Write the students' notebooks. The first run also makes the seed."""
    (folder / "release").mkdir(parents=True, exist_ok=True)
    seed = read_seed(folder) or _seed_for_release(folder)
    for name in names():
        notebook = generate(source(name, seed), name)
        path = folder / "release" / f"{name}.ipynb"
        if path.exists() and _is_edited(nbformat.read(path, 4)):
            raise Refusal(f"{path} has been edited, and may hold someone's work. Move it first.")
        notebook.metadata.released = _digest(notebook)
        nbformat.write(notebook, path)
        print(path)


def _is_edited(notebook: NotebookNode) -> bool:
    return bool(notebook.metadata.get("released") != _digest(notebook))


def _digest(notebook: NotebookNode) -> int:
    return zlib.crc32("".join(cell.source for cell in notebook.cells).encode())
