"""`make present`, as a lecturer uses it, and every slide on a projector of 1280 × 720."""

import pytest
from playwright.sync_api import expect

from tests.harness import lab
from tests.harness.pointer import places, pull
from tests.helpers import lectures
from tests.helpers.gestures import box, press, shows
from tests.helpers.lessons import every_lesson

pytestmark = pytest.mark.xdist_group("lecture")


@pytest.fixture(scope="module")
def server():
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PYTHONPATH", str(lab.REPOSITORY))
        app = ["scripts.lectures", "4", "--expose-app-in-browser"]
        with lab.serve(config=None, app=app) as server:
            yield server


@pytest.fixture
def page(browser):
    with browser.new_page() as page:
        yield page
        page.evaluate("jupyterapp.serviceManager.sessions.shutdownAll()")


@every_lesson
def test_every_slide_fits_and_can_be_read_from_the_back(path, page, server):
    address = f"http://127.0.0.1:{server.port}/doc/tree/{path.name}?reset&token={server.token}"
    lectures.start(page, address)
    lectures.check_every_slide(page, path)


def test_a_clone_presents_with_no_network_and_the_clicker_always_moves_on(page, server):
    home, requests = f"http://127.0.0.1:{server.port}/", []
    page.on("request", lambda request: requests.append(request.url))
    slide, keys = lectures.start(page, f"{home}?token={server.token}"), page.keyboard
    page.set_viewport_size({"width": 1920, "height": 1080})
    slide.locator("h1").dblclick()
    for key in ["d", "d", "Enter", "Space", "ArrowRight", "ArrowLeft", *["PageDown"] * 6]:
        keys.press(key)
    trainer = slide.locator(".classroom")
    shows(trainer, "9 of 36")
    assert slide.bounding_box()["width"] == pytest.approx(1920)

    track = trainer.locator(".noUi-base").first.bounding_box()
    pull(trainer, (track["x"] + 0.8 * track["width"], track["y"] + 2))
    shows(trainer, "z = 3.0")
    keys.press("PageDown")
    expect(slide).to_contain_text("A vertical line")
    keys.press("PageUp")
    student = places(trainer)[20]
    pull(trainer, student, places(trainer)[0] + [0, -40])
    press(trainer, "Edit a student")
    expect(box(trainer, "ringed study")).to_have_value("0.5")
    assert [url for url in requests if not url.startswith((home, "data:", "blob:"))] == []
