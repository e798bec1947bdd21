"""Through a proxy that adds 150 ms to each round trip. The times are in benchmarks/endurance.py."""

import re

import pytest

from tests.harness.lab import open_notebook
from tests.harness.slow_link import slow_link
from tests.helpers.gestures import (
    IMPORT,
    TRAINER,
    arrives,
    drag,
    press,
    reaches_step,
    record_frames,
    settle,
    shows,
)


@pytest.fixture
def trainer(browser, server):
    with slow_link(server) as far, open_notebook(browser, far, [IMPORT, TRAINER]) as lab:
        lab.run_all()
        yield lab.widget(1)


def test_a_drag_settles_on_its_last_value_with_no_backlog(trainer):
    frames = record_frames(trainer)
    drag(trainer, 200, moves=100)
    drawn_in_the_drag = len(frames())
    shows(trainer, "z = 5.00")
    settle(trainer.page)
    assert "z = 5.00" in frames()[-1]
    assert len(frames()) - drawn_in_the_drag <= 2  # the move on the wire, and the last one


def test_training_stops_resumes_and_never_takes_its_own_slider_for_the_readers(trainer):
    frames = record_frames(trainer)
    press(trainer, "Train it")
    reaches_step(trainer, 1)
    press(trainer, "Stop")
    shows(trainer, "Stopped")
    press(trainer, "Train it")
    arrives(trainer)
    steps = [int(re.search(r"step (\d+)", frame)[1]) for frame in frames()]
    assert steps == sorted(steps)


def test_quick_clicks_on_add_ten_all_count(browser, server):
    cells = [IMPORT, "explore.softmax()"]
    with slow_link(server) as far, open_notebook(browser, far, cells) as lab:
        lab.run_all()
        explorer = lab.widget(1)
        explorer.get_by_role("button", name="Add 10 to all").click(click_count=3)
        shows(explorer, "34.00")
        settle(lab.page)  # time for any stale value to come back
        scores = explorer.locator("tbody td:nth-child(2)").all_inner_texts()
        assert scores == ["34.00", "32.50", "32.00", "30.50", "28.00", ""]
