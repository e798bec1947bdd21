"""The reference names everything public, and the examples for authors run."""

import inspect
import re
import runpy
from pathlib import Path

import pytest

import classroom
from classroom import explore
from classroom.checking import judge
from tests.helpers.controls import move

DOCS = Path(__file__).parents[2] / "docs"
PUBLIC = [(explore, name) for name in explore.__all__] + [
    (classroom, name) for name in classroom.__all__ if name not in ("check", "datasets")
]


@pytest.mark.parametrize(("module", "name"), PUBLIC)
def test_the_reference_gives_each_name_with_its_arguments(module, name):
    written = re.findall(rf"\| `{name}\((.*?)\)`", (DOCS / "reference.md").read_text("utf-8"))
    arguments = [*inspect.signature(getattr(module, name)).parameters]
    assert arguments in [re.findall(r"(?:^|, )(\w+)", listed) for listed in written]


def test_the_examples_of_a_widget_and_an_exercise_work(tmp_path):
    blocks = re.findall("```python\n(.*?)```", (DOCS / "extending.md").read_text("utf-8"), re.S)
    (tmp_path / "example.py").write_text("\n".join(blocks))
    names = runpy.run_path(str(tmp_path / "example.py"))
    assert move(names["steepness"](), w=2).endswith("p is 0.88.")
    (exercise,) = names["EXERCISES"]
    assert judge(exercise, lambda p: p / 1 - p).mistake == "The bottom needs brackets."
