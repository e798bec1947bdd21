"""Make a lesson's slides. Every word in them is taken from the lesson."""

import itertools
import re
from collections.abc import Iterator
from pathlib import Path

import nbformat
from nbformat import NotebookNode
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

from scripts.folding import after_a_question
from scripts.set_url import BADGES

EXTENSION = Path(__file__).with_name("extension")
MOST_LINES, LONGEST_LINE = 4, 100  # of formulas on one slide, and in characters of LaTeX
WIDGET = re.compile(r"^explore\.", re.MULTILINE)
FOLDED = r"<details><summary>[^\n]*?</summary>(?P<folded>.*?)</details>"
PARTS = re.compile(
    r"^##+ (?P<heading>[^\n]+)|\$\$(?P<formula>.*?)\$\$"
    rf"|(?P<question>\*\*Predict\.\*\*.*?){FOLDED}|<details>.*?</details>",
    re.DOTALL | re.MULTILINE,
)


def write_all(root: Path, folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for path in root.glob("notebooks/[0-9]*.ipynb"):
        nbformat.write(lecture(nbformat.read(path, 4)), folder / path.name)


def lecture(lesson: NotebookNode) -> NotebookNode:
    cells = [*_cells(lesson.cells)]
    for number, cell in enumerate(cells):
        cell.id = f"slide-{number}"
    return new_notebook(cells=cells, metadata={**lesson.metadata, "classroom_lecture": True})


def _cells(cells: list[NotebookNode]) -> Iterator[NotebookNode]:
    title, question, *_ = BADGES.sub("", cells[0].source).strip().split("\n\n")
    yield _text(title, question)
    heading, answering = title.removeprefix("# "), after_a_question(cells)
    formulas: list[str] = []
    answers: list[NotebookNode] = []

    def formulas_so_far() -> Iterator[NotebookNode]:
        while formulas:
            lines = itertools.accumulate(formula.count(r"\\") + 1 for formula in formulas)
            count = sum(total <= MOST_LINES for total in lines) or 1
            yield _text(f"## {heading}", *formulas[:count])
            del formulas[:count]

    for cell in cells[1:]:
        if cell.cell_type == "code":
            if WIDGET.search(cell.source):
                yield from formulas_so_far()
            yield _code(cell, cell in answering)
            continue
        yield from answers
        answers = []
        for part in PARTS.finditer(cell.source):
            if part["formula"]:
                formulas += _displayed(part["formula"])
            elif part["heading"]:
                yield from formulas_so_far()
                heading = _topic(part["heading"])
            elif part["question"]:
                yield from formulas_so_far()
                yield _text(f"## {heading}", part["question"])
                answers = [_text("## Answer", _with_its_option(part["folded"], part["question"]))]
    yield _text(*re.findall(r"(?s)## Three things to keep.*?(?=\*\*A new case)", cells[-1].source))


def _displayed(formula: str) -> list[str]:
    """A long formula is cut at its wide spaces or, if it has none, at each equals sign."""
    if len(formula) < LONGEST_LINE:
        return [f"$${formula}$$"]
    if r"\qquad" in formula:
        return [f"$${part}$$" for part in re.split(r"(?:\\qquad)+", formula)]
    start, *steps = formula.split(" = ")
    lines = r" \\ &= ".join(steps)
    return [rf"$$\begin{{aligned}} {start} &= {lines} \end{{aligned}}$$"]


def _topic(heading: str) -> str:
    """A slide has no exercise, and the lecturer decides what is optional."""
    return re.sub(r"^(?:Exercise|Optional): (.)", lambda start: start[1].upper(), heading)


def _with_its_option(answer: str, question: str) -> str:
    """The class saw the options two slides ago, so the letter alone would not be enough."""
    letter, reason = answer.strip().split(" ", 1)
    option = question.partition(f"- {letter} ")[2].partition("\n")[0]
    return f"> {letter} {option}\n\n{reason}"


def _text(*paragraphs: str) -> NotebookNode:
    source = "\n\n".join(paragraph.strip() for paragraph in paragraphs)
    return new_markdown_cell(source, metadata=_metadata("slide"))


def _code(cell: NotebookNode, answers_a_question: bool) -> NotebookNode:
    """Every cell runs. Only a widget, or what answers a question, is a slide."""
    if exercise := re.search(r"(?m)^check\((\w+)\)$", cell.source):
        # A widget that is given None uses the course's function.
        return new_code_cell(f"{exercise[1]} = None", metadata=_metadata("skip"))
    is_shown = WIDGET.search(cell.source) or answers_a_question and cell.outputs
    return new_code_cell(cell.source, metadata=_metadata("slide" if is_shown else "skip"))


def _metadata(slide_type: str) -> dict:
    return {"slideshow": {"slide_type": slide_type}, "editable": False, "deletable": False}
