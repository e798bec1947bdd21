"""A lesson as a reader first meets it: not trusted, and not run."""

import pytest
from playwright.sync_api import expect

from tests.harness import lab
from tests.helpers.lessons import LESSONS, read


# Two are enough: test_lessons.py checks that every lesson saves its stills in the same form.
@pytest.mark.parametrize("path", [LESSONS[0], LESSONS[-1]], ids=["first", "last"])
def test_an_untrusted_lesson_shows_its_stills_and_no_error(path, browser, server):
    with lab.open_notebook(browser, server, path) as notebook:
        for index, saved in enumerate(read(path).cells):
            if "saved picture" not in str(saved.get("outputs")):
                continue
            cell = notebook.cell(index)
            picture = cell.locator(".jp-OutputArea img").last
            expect(picture).to_be_visible()
            expect(picture).not_to_have_js_property("naturalWidth", 0)
            assert len(picture.get_attribute("alt")) >= 40
            expect(cell).to_contain_text("This is a saved picture")
            expect(cell.locator(".jp-mod-trusted")).to_have_count(0)
            expect(cell.locator(".jupyter-widgets, [data-mime-type$=stderr]")).to_have_count(0)
        expect(notebook.page.locator(".jp-Dialog")).to_have_count(0)
