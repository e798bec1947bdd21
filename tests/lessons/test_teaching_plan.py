"""A learner who follows the teacher's guide meets no term or lesson that they have not been taught.

Only the glossary's terms are checked, and not where in a lesson its own terms first appear.
"""

import re

import pytest

from tests.harness.lab import REPOSITORY
from tests.helpers.lessons import LESSONS, read

GUIDE = (REPOSITORY / "docs/teaching.md").read_text("utf-8")
GLOSSARY = (REPOSITORY / "docs/glossary.md").read_text("utf-8")
PLANS = ["Four weeks", "The whole course, in eight classes"]
# Lessons that use a term's word in its everyday meaning.
EVERYDAY = {
    "positive, negative": {"00", "02", "03", "04", "05", "08"},  # The sign of a number.
    "shift": {"00", "07"},  # The key, and moving a picture.
}


def numbers(text):
    return re.findall(r"\b\d\d\b", text)


def rows(text):
    """The cells of each row of the first table in the text, below its heading."""
    lines = re.search(r"(?m)(^\|.*\n)+", text)[0].splitlines()
    return [[cell.strip() for cell in line.split("|")[1:-1]] for line in lines[2:]]


def table(heading):
    return rows(GUIDE.split(f"\n## {heading}\n")[1])


def markdown(path):
    return "\n".join(cell.source for cell in read(path).cells if cell.cell_type == "markdown")


TEXT = {path.name[:2]: markdown(path) for path in LESSONS}
TAUGHT_IN = {row[0].strip("*"): numbers(row[2]) for row in rows(GLOSSARY)}
ABOUT = {row[0][:2]: row for row in table("What each lesson needs")}
every_number = pytest.mark.parametrize("lesson", TEXT)


def needs(lesson):
    """The lesson, what it needs, what those need, and so on."""
    return {lesson}.union(*map(needs, numbers(ABOUT[lesson][1])))


def order(plan):
    return [lesson for row in table(plan) for lesson in numbers(row[1])]


def pattern(term):
    """Matches the term and its other forms: "calibration" also finds "calibrated"."""
    stem = re.sub(r"(?<=is)(ation|e)$|(?<=at)ion$|(?<=fit)ting$|(?<=converg)e$", r"\\w*", term)
    forms = re.sub("y$", "(?:y|ies)", stem).replace(", ", "|")
    return re.compile(rf"\b(?:{forms})s?\b", re.IGNORECASE)


def terms_in(text):
    """The terms in this prose, outside code, links and lesson 00's map."""
    text = re.sub(r"(?m)^\|.*\.ipynb\).*|```[^`]*```|`[^`]*`|\[[^][]*\]\([^()]*\)|\*", "", text)
    # Longest first, so that "gradient descent" is not also a use of "gradient".
    for term in sorted(TAUGHT_IN, key=lambda term: len(term.split(",")[0]), reverse=True):
        text, found = pattern(term).subn("…", text)
        if found:
            yield term


def unexplained(lesson, known):
    return [
        term
        for term in terms_in(TEXT[lesson])
        if known.isdisjoint(TAUGHT_IN[term]) and lesson not in EVERYDAY.get(term, ())
    ]


@every_number
def test_a_lesson_uses_only_terms_from_the_lessons_that_it_needs(lesson):
    assert unexplained(lesson, needs(lesson)) == []


@every_number
def test_a_lesson_builds_only_on_the_lessons_that_it_needs(lesson):
    """A lesson may still point elsewhere, with words such as "Lesson 11 returns to this"."""
    named = re.findall(r"(?i)\b(?:in|of|from) lesson (\d\d)", TEXT[lesson])
    assert set(named) <= needs(lesson)


@pytest.mark.parametrize("plan", PLANS)
def test_a_plan_teaches_each_term_and_lesson_before_it_is_needed(plan):
    known = set()
    for lesson in order(plan):
        known.add(lesson)
        assert needs(lesson) <= known, lesson
        assert unexplained(lesson, known) == [], lesson


def test_the_plans_leave_out_only_the_optional_lessons():
    assert set(TEXT) - set(order(PLANS[0])) == {"06", "08", "11"}
    assert order(PLANS[1]) == list(TEXT)


def test_a_lesson_taken_too_early_has_unexplained_terms():
    assert {"AUC", "calibration", "overfitting"} <= set(unexplained("14", needs("09") | {"14"}))


@pytest.mark.parametrize("term", TAUGHT_IN)
def test_the_glossary_names_lessons_that_teach_the_term(term):
    first, *others = TAUGHT_IN[term]
    assert term in terms_in(TEXT[first])
    for lesson in others:
        assert term in terms_in(" … ".join(re.findall(r"\*\*(.+?)\*\*", TEXT[lesson]))), lesson


@every_number
def test_the_guide_gives_the_lessons_own_title_time_and_places_to_stop(lesson):
    title, _, minutes, stops = ABOUT[lesson]
    assert TEXT[lesson].startswith(f"# {title}\n") and f"\n### {title}\n" in GUIDE
    time, later = re.search(r"\*About (\d+) minutes(?:.*stop after ([^.]*))?", TEXT[lesson]).groups(
        ""
    )
    assert (minutes, numbers(stops)) == (time, numbers(later))
    sections = re.findall(r"(?s)good place to stop.*?\n## ([^\n]*)", TEXT[lesson])
    assert re.findall('"(.*?)"', stops) == sections


@pytest.mark.parametrize("plan", PLANS)
def test_the_minutes_of_a_plan_add_up(plan):
    for _, lessons, minutes, *_ in table(plan):
        assert int(minutes) == sum(int(ABOUT[lesson][2]) for lesson in numbers(lessons))
