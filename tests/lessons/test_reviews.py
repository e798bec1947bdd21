"""The reviews and the exam: their form, and every figure in them.

Each page's claims are in claims/, under its name. They get no lesson's variables.
"""

import importlib
import re
from types import SimpleNamespace

import pytest

from tests.harness.lab import REPOSITORY
from tests.helpers.claims import Claims, plain

PAGES = sorted((REPOSITORY / "docs/review").glob("*.md"))
REVIEWS = [path for path in PAGES if path.stem.startswith("part-")]
OPTION = r"<details><summary><b>([A-D])\.</b> [^\n]+</summary>\n\n(.*?)\n\n</details>"


def questions(path):
    """The options of each question, as (letter, explanation)."""
    _, *texts = re.split(r"(?m)^## \d+\. ", path.read_text("utf-8"))
    return [re.findall(OPTION, text, re.S) for text in texts]


@pytest.mark.parametrize("path", PAGES, ids=lambda path: path.stem)
def test_every_figure_is_checked_and_right(path):
    name = path.stem.replace("-", "_")
    module = importlib.import_module(f"tests.lessons.claims.{name}")
    claims = Claims(name, module.CLAIMS, module.GIVEN, [SimpleNamespace()])
    text = re.sub(r"(?m)^#+ \d+\. |</?\w+>", "", plain(path.read_text("utf-8")))
    if problems := list(claims.problems({0: text})):
        pytest.fail("\n\n".join(problems), pytrace=False)


@pytest.mark.parametrize("part", [1, 2, 3, 4])
def test_each_option_gives_a_verdict_a_reason_and_a_link(part):
    found = questions(REPOSITORY / f"docs/review/part-{part}.md")
    assert 11 <= len(found) <= 13
    for options in found:
        assert "".join(letter for letter, _ in options) in ("ABC", "ABCD")
        assert sum(why.startswith("**Right.** ") for _, why in options) == 1
        for _, why in options:
            assert re.match(
                r"\*\*(Right|No)\.\*\* .{20,}\]\(\.\./\.\./notebooks/\S+#\S+\)", why, re.S
            )


def test_the_right_option_cannot_be_guessed_from_its_letter():
    options = [option for path in REVIEWS for question in questions(path) for option in question]
    right = [letter for letter, why in options if why.startswith("**Right")]
    assert all(0.15 < right.count(letter) / len(right) < 0.45 for letter in "ABC")
