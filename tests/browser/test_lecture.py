"""`make present`, as a lecturer uses it. tests/website/test_lectures.py looks at every slide."""

import pytest
from playwright.sync_api import expect

from tests.harness import lab
from tests.harness.pointer import places, pull
from tests.helpers import lectures
from tests.helpers.gestures import box, press, shows


def test_a_clone_presents_with_no_network_and_the_clicker_always_moves_on(browser, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(lab.REPOSITORY))
    with (
        lab.serve(config=None, app=["scripts.lectures", "4"]) as server,
        browser.new_page() as page,
    ):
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
