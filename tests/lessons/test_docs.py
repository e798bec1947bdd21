"""The reference names everything public, and the examples for authors run."""

import inspect
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import classroom
from classroom import explore

DOCS = Path(__file__).parents[2] / "docs"
PUBLIC = [(explore, name) for name in explore.__all__] + [
    (classroom, name) for name in classroom.__all__ if name not in ("check", "datasets")
]


@pytest.mark.parametrize(("module", "name"), PUBLIC)
def test_the_reference_gives_each_name_with_its_arguments(module, name):
    written = re.findall(rf"\| `{name}\((.*?)\)`", (DOCS / "reference.md").read_text("utf-8"))
    arguments = [*inspect.signature(getattr(module, name)).parameters]
    assert arguments in [re.findall(r"(?:^|, )(\w+)", listed) for listed in written]


def test_the_steps_for_a_widget_and_an_exercise_work_on_a_copy_of_the_package(tmp_path):
    for folder in ("classroom", "data"):
        shutil.copytree(DOCS.parent / folder, tmp_path / folder)
    page = (DOCS / "extending.md").read_text("utf-8")
    for name, code in re.findall(r"`(classroom/\S+\.py)`[^`]*```python\n(.*?)```", page, re.S):
        path = tmp_path / name
        old = path.read_text("utf-8") if path.exists() else ""
        path.write_text(old.replace("\n\n__all__", f"\n{code}\n__all__") or code, "utf-8")
    use = """
from classroom import check, explore
widget = explore.steepness()
widget.controls["w"].value = 2
def odds(p): return p / 1 - p
print("steepness" in explore.__all__, widget, check(odds).mistake)
"""
    printed = subprocess.check_output([sys.executable, "-c", use], cwd=tmp_path, text=True)
    assert re.fullmatch(r"True .*p is 0.88. The denominator needs brackets.\n", printed, re.S)
