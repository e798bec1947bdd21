"""A lesson as a reader first meets it: not trusted, and not run."""

import shutil

from playwright.sync_api import expect

from scripts import folding
from tests.harness import lab
from tests.helpers.lessons import LESSONS, read


# One is enough: test_lessons.py checks that every lesson saves its outputs in the same form.
def test_an_answer_is_hidden_until_it_is_unfolded_or_its_cell_is_run(browser, server):
    cells = read(LESSONS[1]).cells
    answering = [cells.index(cell) for cell in folding.answering_cells(cells)]
    with lab.open_notebook(browser, server, LESSONS[1]) as notebook:
        for index in answering:
            cell = notebook.cell(index)
            answer = cell.locator(".jp-OutputArea :is(img, pre)").first
            expect(cell.locator("summary").first).to_be_visible()
            expect(answer).to_be_hidden()
            cell.locator("summary").first.click()
            expect(answer).to_be_visible()
            if cells[index].source.startswith("explore."):
                expect(answer).not_to_have_js_property("naturalWidth", 0)
                assert len(answer.get_attribute("alt")) >= 40
                caption = cell.get_by_text("This is a saved picture")
                assert caption.bounding_box()["y"] < answer.bounding_box()["y"]
            expect(cell.locator(".jp-mod-trusted")).to_have_count(0)
            expect(cell.locator(".jupyter-widgets, [data-mime-type$=stderr]")).to_have_count(0)
        expect(notebook.page.locator(".jp-Dialog")).to_have_count(0)
        notebook.run_all()
        for index in answering:
            expect(notebook.cell(index)).not_to_contain_text(folding.SUMMARY)


def test_a_review_opens_ready_to_read_and_leads_to_the_section_that_teaches(browser, server):
    for folder in ("docs/review", "notebooks"):
        shutil.copytree(lab.REPOSITORY / folder, server.root / folder)
    with browser.new_page() as page:
        address = f"http://127.0.0.1:{server.port}/lab/tree/docs/review/part-1.md"
        page.goto(f"{address}?reset&token={server.token}")
        review = page.locator(".jp-MarkdownViewer")
        expect(review.locator("img").first).not_to_have_js_property("naturalWidth", 0)
        option = review.locator("details").last
        expect(option.locator("a")).to_be_hidden()
        option.locator("summary").click()
        heading = option.locator("a").inner_text().partition(", ")[2]
        option.locator("a").click()
        section = page.locator(".jp-Notebook").get_by_role("heading", name=heading, exact=True)
        expect(section).to_be_in_viewport()
        page.evaluate("jupyterapp.serviceManager.sessions.shutdownAll()")
