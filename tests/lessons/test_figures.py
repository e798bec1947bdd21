"""The figures in the lessons' prose are the ones that the lessons compute.

The claims are in claims/, and tests/helpers/claims.py says how to write one.
"""

from types import SimpleNamespace

import pytest

from tests.helpers.claims import Claims, agrees, figures, prose
from tests.helpers.lessons import every_lesson


@every_lesson
def test_every_figure_is_checked_and_right(path):
    if problems := list(Claims.of(path).problems(prose(path))):
        pytest.fail("\n\n".join(problems), pytrace=False)


@pytest.mark.parametrize(
    ("figure", "right", "wrong"),
    [
        ("0.420", 0.4204, 0.4206),
        ("−4", -4.4, 4),
        ("9,042", 9042, 9043),
        ("88.6%", 0.8858, 0.8866),
        ("8.22e+307", 8.218e307, 8.21e307),
        ("1.5e-3", 0.00152, 0.0016),
        ("Five", 5, 6),
        ("3", 3, float("nan")),
    ],
)
def test_a_figure_is_compared_at_the_precision_quoted(figure, right, wrong):
    assert agrees(figure, right)
    assert not agrees(figure, wrong)


def test_what_counts_as_a_figure():
    text = "1. In lessons 03 and 04, float16's w1 is −4 or 0.5, [not 12](a.md) 3% of 1,000, 20."
    assert [m[0] for m, exempt in figures(text) if not exempt] == ["−4", "3%", "1,000", "20"]


def problems(text):
    claims = {"loss is {}": lambda v: v.loss, "b to −4": lambda v: v.loss < 1}
    lesson = Claims("03", claims, ["in 2019"], [SimpleNamespace(loss=0.42)])
    return "\n".join(lesson.problems({0: text}))


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("0.42", "0.43", "computes 0.42, not 0.43"),
        ("−4", "−4.5", 'no longer says "b to −4"'),
        ("Done.", "Now the loss is 0.5.", "computes 0.42, not 0.5"),
        ("Done.", "It gets 35 right.", "Lesson 03, cell 0: “It gets 35 right.”"),
        ("Done.", "It gets 35 right.", 'lesson_03.py, add "It gets {}"'),
    ],
)
def test_a_problem_says_what_to_fix(old, new, message):
    text = "Set b to −4, as in 2019. The loss is 0.42. Done."
    assert problems(text) == ""
    assert message in problems(text.replace(old, new))
