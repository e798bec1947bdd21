"""The exam's marks add up and agree with its solutions. test_reviews.py checks its figures."""

import re

import pytest

from scripts.review import exam as pictures
from tests.harness.lab import REPOSITORY

EXAM = (REPOSITORY / "docs/review/exam.md").read_text("utf-8")
SOLUTIONS = (REPOSITORY / "docs/review/exam-solutions.md").read_text("utf-8")
MARKS = r"\((\d+) marks?\)"
OPTIONAL = r"notebooks/(06|08|11)_"


def sections(heading, text):
    """The text after each match of `heading`, by the heading's one group."""
    _, *pieces = re.split(heading, text)
    return list(zip(pieces[::2], pieces[1::2], strict=True))


def questions(page):
    return sections(r"(?m)^## (\d+\. .+)", page)


def parts(question):
    return sections(r"(?m)^\*\*\(([a-z])\)\*\*", question)


def marks(text):
    (found,) = re.findall(MARKS, text)
    return int(found)


def scheme(page):
    return [
        (title, [(letter, marks(part)) for letter, part in parts(text)])
        for title, text in questions(page)
    ]


@pytest.mark.parametrize("page", [EXAM, SOLUTIONS], ids=["exam", "solutions"])
def test_the_marks_add_up(page):
    for title, found in scheme(page):
        assert sum(mark for _, mark in found) == marks(title), title
    total = int(re.search(r"(\d+) marks", page)[1])
    assert sum(marks(title) for title, _ in questions(page)) == total == 60


def test_both_pages_have_the_same_parts_and_marks():
    assert scheme(EXAM) == scheme(SOLUTIONS)


def test_each_solution_says_what_earns_each_mark_and_links_to_a_lesson():
    for title, text in questions(SOLUTIONS):
        for letter, part in parts(text):
            assert part.count("\n- 1 mark: ") == marks(part), (title, letter)
            assert re.search(r"\]\(\.\./\.\./notebooks/\S+#\S+\)", part), (title, letter)


def test_only_the_last_question_links_to_the_optional_lessons():
    *others, (title, last) = questions(SOLUTIONS)
    assert not [title for title, text in others if re.search(OPTIONAL, text)]
    assert set(re.findall(OPTIONAL, last)) == {"06", "08", "11"}
    assert f"the exam then has {60 - marks(title)} marks" in SOLUTIONS


def test_the_exam_links_only_to_its_pictures():
    assert re.findall(r"\]\((.+?)\)", EXAM) == ["exam-reliability.svg", "exam-losses.svg"]


def test_the_alt_texts_give_the_values_that_are_drawn():
    dots, curves = (
        [float(value) for value in re.findall(r"\d\.\d+", alt)]
        for alt in re.findall(r"!\[(.+?)\]", EXAM)
    )
    assert dots[::2] == pytest.approx(pictures.MEAN_P)
    assert dots[1::2] == pytest.approx(pictures.FRACTION_CRACKED, abs=0.005)
    assert curves == pytest.approx([*pictures.VALIDATION_LOSS, *pictures.TRAINING_LOSS])


@pytest.mark.parametrize("part", [1, 2, 3, 4])
def test_a_review_title_names_the_optional_lesson_that_its_question_links_to(part):
    page = (REPOSITORY / f"docs/review/part-{part}.md").read_text("utf-8")
    for title, text in questions(page.partition("\nNext: ")[0]):
        named = re.findall(r" \(needs lesson (\d\d)\)$", title)
        assert set(named) == set(re.findall(OPTIONAL, text)), title
