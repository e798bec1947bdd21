"""Lesson 00 as a beginner first meets it: the course's server, and no settings of their own."""

import shutil

import pytest
from playwright.sync_api import expect

from tests.harness import lab

NEWS = "official Jupyter news"


@pytest.fixture
def first_screen(browser, monkeypatch):
    monkeypatch.setattr(lab, "SETTINGS", {})
    with browser.new_page(viewport={"width": 1366, "height": 768}) as page:

        def open_on(server):
            shutil.copy(lab.LESSONS[0], server.root)
            return lab.ServedLab(page, server, lab.LESSONS[0].name)

        yield open_on


def test_a_stock_server_asks_about_news(first_screen):
    with lab.serve(config=None) as server:
        expect(first_screen(server).page.get_by_text(NEWS)).to_be_visible()


def test_ours_does_not_and_the_folded_setup_cell_runs_as_the_lesson_says(first_screen):
    with lab.serve() as server:
        notebook = first_screen(server)
        setup = notebook.cell(1)
        expect(setup.get_by_text("REPOSITORY")).to_be_hidden()
        setup.get_by_text("Set-up: run this cell first").filter(visible=True).click()
        notebook.page.keyboard.press("Shift+Enter")
        notebook.run_cell(3)
        expect(notebook.widget(3)).to_contain_text("a mark of 57")
        expect(notebook.page.get_by_text(NEWS)).to_have_count(0)
