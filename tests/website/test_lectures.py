"""The lecture view on the website. tests/browser/test_lecture.py looks at every lesson's slides."""

import pytest

from tests.helpers import lectures
from tests.helpers.lessons import LESSONS


@pytest.mark.parametrize("path", [LESSONS[6], LESSONS[16]], ids=["formulas", "scikit-learn"])
def test_present_runs_the_lesson_and_every_slide_fits(path, context, site):
    page = context.new_page()
    page.goto(f"{site}/notebooks/{path.stem}.html")
    lectures.start(page, page.get_by_role("link", name="Present").evaluate("link => link.href"))
    lectures.check_every_slide(page, path)
