"""A lesson that was run and saved, after its kernel has gone."""

import io

import nbformat
import numpy as np
import pytest
from matplotlib.colors import to_hex
from matplotlib.image import imread
from nbconvert import HTMLExporter
from playwright.sync_api import expect

from classroom import explore
from classroom.explore import look
from classroom.explore._scatter import Dots
from tests.helpers.gestures import shows
from tests.helpers.lessons import LESSONS

VISIBLE_TEXT = """cell => [...cell.querySelectorAll('.jp-OutputArea-output')]
    .filter(output => getComputedStyle(output).fontSize != '0px').map(o => o.innerText).join()"""


@pytest.fixture
def lab(run):
    return run(LESSONS[2])


def test_reopening_shows_pictures_and_advice_and_following_it_works(lab):
    cells = lab.widget_cells()
    for index in cells:
        lab.widget(index)
        expect(lab.cell(index).locator(".classroom-saved")).to_be_hidden()
    lab.command("docmanager:save")
    lab.page.evaluate("jupyterapp.serviceManager.sessions.shutdownAll()")
    lab.page.reload()
    lab.wait_until_ready()
    for index in cells:
        cell = lab.cell(index)
        expect(cell).to_contain_text("model not found")
        assert "model not found" not in cell.evaluate(VISIBLE_TEXT)
        assert "Run All Cells" in cell.evaluate(VISIBLE_TEXT)
        expect(cell.locator(".classroom-saved img")).not_to_have_js_property("naturalWidth", 0)
    lab.run_all()
    shows(lab.widget(cells[1]), "Boundary: 3.50")


def test_an_export_to_html_has_the_pictures(lab):
    pictures = len(lab.widget_cells())
    lab.command("docmanager:save")
    page = HTMLExporter().from_notebook_node(nbformat.read(lab.path, 4))[0]
    with lab.page.context.new_page() as tab:
        tab.route("http*://**", lambda route: route.abort())  # The page asks for MathJax.
        tab.set_content(page)
        images = tab.locator(".classroom-saved img:visible")
        expect(images).to_have_count(pictures)
        assert images.evaluate_all("all => all.every(image => image.naturalWidth > 0)")


def test_after_a_kernel_restart_a_widget_says_that_it_is_no_longer_live(lab):
    widget = lab.widget(lab.widget_cells()[0])
    lab.page.evaluate("jupyterapp.shell.currentWidget.sessionContext.restartKernel()")
    expect(widget).to_contain_class("jupyter-widgets-disconnected")
    assert "Run All Cells" in widget.evaluate("e => getComputedStyle(e, '::before').content")
    icons = "all => all.filter(e => getComputedStyle(e, '::before').content != 'none').length"
    assert widget.locator(".jupyter-widgets").evaluate_all(icons) == 0


@pytest.mark.parametrize("builder", [explore.boundary, explore.overfitting])
def test_a_saved_picture_has_the_circles_as_well_as_the_crosses(builder, browser):
    widget = builder()
    (dots,) = (artist for artist in widget._layers.moving if isinstance(artist, Dots))
    x, y = dots.pixels(dots.get_xydata()[dots._labels == 1]).round().astype(int).T
    with browser.new_page() as page:
        page.set_content(widget._layers.image(widget._picture))
        picture = imread(io.BytesIO(page.locator("img").screenshot()))
    assert to_hex(np.median(picture[y, x, :3], axis=0)) == look.GREEN
