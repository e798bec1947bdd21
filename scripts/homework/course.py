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
STUBS = {
    "code_stub": {"python": "# Write your answer here."},
    "text_stub": "*Write your answer here.*",
}


class Refusal(Exception):
    """Something that the teacher or a student must put right, in words for them."""


def names() -> list[str]:
    return sorted(path.stem for path in (HOMEWORK / "source").glob("*.ipynb"))


def read_seed(folder: Path) -> str:
    path = folder / "seed.txt"
    if not path.exists():
        raise Refusal(f"{path} is missing. Copy it from the place where you ran `make homework`.")
    seed = path.read_text("utf-8-sig").strip()
    if not re.fullmatch(r"[\w -]+", seed):
        raise Refusal(f"{path} must hold one line of letters, digits, spaces and hyphens.")
    return seed


def source(name: str, seed: str) -> NotebookNode:
    """An assignment with its solutions and tests, this seed, and the lessons' set-up cell."""
    notebook = nbformat.read(HOMEWORK / "source" / f"{name}.ipynb", 4)
    lesson = nbformat.read(REPOSITORY / "notebooks" / "00_start_here.ipynb", 4)
    notebook.cells[1].source = lesson.cells[1].source  # `make url` writes the address there
    for cell in notebook.cells:
        cell.source = SEED_LINE.sub(f'SEED = "{seed}"', cell.source)
    return notebook


def generate(notebook: NotebookNode, name: str, root: Path) -> NotebookNode:
    """Make `root` an nbgrader course. Returns the assignment with no solutions or hidden tests."""
    (root / "source" / name).mkdir(parents=True)
    nbformat.write(notebook, root / "source" / name / f"{name}.ipynb")
    directory = CourseDirectory(root=str(root), assignment_id=name)
    GenerateAssignment(directory, config=Config({"ClearSolutions": STUBS})).start()
    assignment = nbformat.read(root / "release" / name / f"{name}.ipynb", 4)
    for cell in assignment.cells:  # Outside a function, `...` or "" already shows where to write.
        cell.source = re.sub(r"(?m)^# Write your answer here\.$", "", cell.source).strip()
    return assignment


def is_test(cell: NotebookNode) -> bool:
    return is_grade(cell) and not is_solution(cell)


def cell_name(cell: NotebookNode) -> str:
    return str(cell.metadata.get("nbgrader", {}).get("grade_id", ""))


def release(folder: Path) -> None:
    """Write the students' notebooks. The first run also makes the seed."""
    (folder / "release").mkdir(parents=True, exist_ok=True)
    if not (folder / "seed.txt").exists():
        (folder / "seed.txt").write_text(secrets.token_hex(6) + "\n")
    for name in names():
        with tempfile.TemporaryDirectory() as root:
            notebook = generate(source(name, read_seed(folder)), name, Path(root))
        # With their tests hidden these cells are empty. Marking puts them back.
        notebook.cells = [cell for cell in notebook.cells if not is_test(cell)]
        path = folder / "release" / f"{name}.ipynb"
        if path.exists() and _is_edited(nbformat.read(path, 4)):
            raise Refusal(f"{path} has been edited, and may hold someone's work. Move it first.")
        notebook.metadata.released = _digest(notebook)
        nbformat.write(notebook, path)
        print(path)
    print(f"Keep {folder / 'seed.txt'}. Marking needs it.")


def _is_edited(notebook: NotebookNode) -> bool:
    return bool(notebook.metadata.get("released") != _digest(notebook))


def _digest(notebook: NotebookNode) -> int:
    return zlib.crc32("".join(cell.source for cell in notebook.cells).encode())
