"""What the slides take from each lesson. tests/browser/test_lecture.py looks at them."""

import re
import subprocess
import sys

from scripts.lectures.slides import lecture
from tests.harness.lab import REPOSITORY
from tests.helpers.lessons import every_lesson, read


@every_lesson
def test_each_question_is_followed_by_its_result_and_then_its_answer(path):
    lesson = read(path)
    slides = [
        cell for cell in lecture(lesson).cells if cell.metadata.slideshow.slide_type == "slide"
    ]
    questions = [n for n, slide in enumerate(slides) if "**Predict.**" in slide.source]
    assert len(questions) == str(lesson.cells).count("**Predict.**")
    for n in questions:
        question, result, answer = slides[n : n + 3]
        assert result.cell_type == "code"
        assert re.search(r"> (\*\*[A-C]\.\*\* .+)", answer.source)[1] in question.source
    assert re.search(r"\?\*\*", slides[0].source)
    assert re.fullmatch(r"## Three things to keep\n\n1\. .*\n2\. .*\n3\. .*", slides[-1].source)
    assert not re.search("Try this|<details>|return \\.\\.\\.", str(slides))


def test_an_unknown_lesson_is_refused():
    command = [sys.executable, "-m", "scripts.lectures", "99"]
    done = subprocess.run(command, cwd=REPOSITORY, capture_output=True, text=True)
    assert done.returncode and "make present LESSON=04" in done.stderr
