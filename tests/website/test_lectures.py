"""Every slide of every lecture, on a projector of 1280 × 720."""

from scripts.lectures.slides import lecture
from tests.helpers import lectures
from tests.helpers.lessons import every_lesson, read


@every_lesson
def test_every_slide_fits_and_can_be_read_from_the_back(path, context, site):
    page = context.new_page()
    lectures.start(page, f"{site}/live/notebooks/index.html?path=lectures/{path.name}")
    for slide in lectures.each_slide(page, lecture(read(path))):
        assert slide.evaluate(lectures.FAULTS) == [], slide.get_attribute("data-place")
