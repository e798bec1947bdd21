"""After Run All, a cell that is run again shows what it showed before, whatever ran in between."""

import random
import re

import pytest

from classroom.live import Live
from tests.helpers.lessons import code, every_lesson, exercise_in, read, run_cell, solved

# A cell with one of these takes seconds, so it is left out of the run backwards.
SLOW = re.compile("for epoch in|for candidate in.*1000|with the leaks|for names in to_remove")
SVG_ID = re.compile(r"\b[a-z][0-9a-f]{10}\b")  # matplotlib picks these at random


def output(source, names):
    """What a cell prints and shows. For a widget, that includes the picture."""
    printed, value = run_cell(source, names)
    if not isinstance(value, Live):
        return printed, repr(value)
    shown = printed, repr(value), SVG_ID.sub("", value.frame.value)
    value.close()
    return shown


@every_lesson
@pytest.mark.parametrize("version", [read, solved], ids=["stubs", "solved"])
def test_cells_run_again_in_any_order(path, version):
    notebook, names = version(path), {}
    cells = code(notebook)
    first = {source: output(source, names) for source in cells}
    exercises = [exercise.name for exercise in map(exercise_in, notebook.cells) if exercise]

    shuffler = random.Random(f"{path.name} {version.__name__}")
    quick = [source for source in cells if not SLOW.search(source)]
    order = quick[::-1]  # Backwards, each cell meets whatever the later ones have overwritten.
    order += shuffler.sample(cells, len(cells))
    for source in order:
        assert output(source, names) == first[source], f"Run again, this differs:\n{source}"
        for name in exercises:
            assert names[name].__globals__ is names, f"This replaces your {name}:\n{source}"
