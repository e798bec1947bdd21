"""How the package is put together, and what an editor or a type checker sees of it."""

import re
from pathlib import Path

import pytest
from IPython.core.completer import provisionalcompleter
from IPython.core.interactiveshell import InteractiveShell
from mypy import api

from classroom import explore

PACKAGE = Path(__file__).parent.parent / "classroom"
LAYERS = [
    "_inputs",
    "model",
    "newton datasets",
    "fitting decisions language overfitting",
    "calibration",
    "learner markup",
    "live checking",
    "exercises",
    "explore",
]
LAYER_OF = {name: n for n, names in enumerate(LAYERS) for name in names.split()}


@pytest.mark.parametrize("name", LAYER_OF)
def test_imports_run_one_way(name):
    files = [*PACKAGE.glob(f"{name}.py"), *PACKAGE.glob(f"{name}/*.py")]
    assert files
    for path in files:
        found = re.findall(r"from classroom(?:\.(\w+)| import (.*))", path.read_text("utf-8"))
        imported = set(re.findall(r"(?<!as )\b(?!as\b)\w+", " ".join(map(" ".join, found))))
        assert {other for other in imported - {name} if LAYER_OF[other] >= LAYER_OF[name]} == set()


def test_tab_after_explore_offers_the_widgets():
    completer = InteractiveShell(user_ns={"explore": explore}).Completer
    with provisionalcompleter():
        offered = {match.text for match in completer.completions("explore.", 8)}
    assert {name for name in offered if name[0] != "_"} - {"look"} == set(explore.__all__)
    assert not hasattr(explore, "sigmoid")


def test_mypy_checks_the_callers_of_a_checked_function(tmp_path):
    code = "from classroom import sigmoid\nsigmoid(1.0)\nsigmoid('a')\nsigmoid(score=1.0)"
    (tmp_path / "caller.py").write_text(code)
    report, *_ = api.run([str(tmp_path / "caller.py")])
    assert re.findall(r"caller.py:(\d): error", report) == ["3", "4"]
