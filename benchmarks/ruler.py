"""Time a widget in a real browser: key press to picture, frames in a drag, and kernel CPU."""

import itertools
import random
import statistics
import time
from pathlib import Path

import psutil
from playwright.sync_api import Locator

from tests.harness.lab import Lab, ServedLab

PROBE = Path(__file__).with_suffix(".js").read_text()
SETTLED = "paints.length && performance.now() - paints.at(-1) > 150"


def press(lab: Lab, area: Locator, presses: int = 30, slider: int = 0) -> tuple[float, float]:
    """Median ms from a key press to the frame that shows its last change, and kernel ms a press.

    The first slider goes back and forth. Any other only goes right, so it meets no value twice.
    """
    page, control = lab.page, area.locator(".noUi-handle, button:text('One step')").nth(slider)
    area.evaluate(PROBE)
    control.focus()
    keys = (
        ["Space"] if control.evaluate("e => e.tagName") == "BUTTON" else ["ArrowRight", "ArrowLeft"]
    )
    if control.evaluate("e => e.ariaValueNow && e.ariaValueNow == e.ariaValueMax"):
        keys.reverse()
    keys = ["ArrowRight"] if slider else keys
    lags: list[float] = []
    for count, key in zip(range(-3, presses), itertools.cycle(keys)):
        if count == 0:  # The first three warm things up.
            lags, cpu = [], _kernel_seconds(lab)
        page.evaluate("paints.length = 0")
        time.sleep(random.uniform(0, 1 / 60))  # so that presses fall anywhere in a screen refresh
        page.keyboard.press(key)
        time.sleep(0.15)  # Asking the page now would slow it down.
        page.wait_for_function(SETTLED, polling=50)
        lags.append(page.evaluate("paints.at(-1) - pressed"))
    return statistics.median(lags), (_kernel_seconds(lab) - cpu) / presses * 1000


def move(lab: Lab, area: Locator, start: list[float], moves: int = 30) -> tuple[float, float]:
    """Median ms from a move of the held mouse to its frame, and the same for the release.

    The second is NaN if the release changes nothing.
    """
    page, (x, y), lags = lab.page, start, []
    area.evaluate(PROBE)
    page.mouse.move(x, y)
    page.mouse.down()
    for count in range(-3, moves + 1):
        page.wait_for_timeout(100 + random.uniform(0, 17))
        page.evaluate("paints.length = 0")
        if count < moves:
            page.mouse.move(x + (24 if count % 2 else -8), y + (12 if count % 2 else -4))
        else:
            page.mouse.up()
        time.sleep(0.15 if count < moves else 1)
        page.wait_for_function(f"{count == moves:d} || {SETTLED}", polling=50)
        lags.append(page.evaluate("paints.at(-1) - pressed"))
    return statistics.median(lags[3:-1]), lags[-1]


def drag(lab: Lab, area: Locator, seconds: float = 3) -> float:
    """Frames a second while the first slider is dragged to and fro."""
    page, handle = lab.page, area.locator(".noUi-handle").first
    area.evaluate(PROBE)
    handle.hover()
    box = handle.bounding_box()
    assert box
    page.mouse.down()
    end, moves = time.monotonic() + seconds, 0
    while time.monotonic() < end:
        moves += 1
        page.mouse.move(box["x"] + abs(moves * 3 % 120 - 60) - 20, box["y"] + box["height"] / 2)
    paints, sent = page.evaluate("[paints, sent]")
    page.mouse.up()
    frames = sum(later - earlier > 8 for earlier, later in itertools.pairwise(paints))
    return float(min(sent, frames) / seconds)  # A peer may paint one update twice.


def _kernel_seconds(lab: Lab) -> float:
    if not isinstance(lab, ServedLab):
        return float("nan")  # The kernel is inside the browser.
    kernels = psutil.Process(lab.server.pid).children(recursive=True)
    return float(sum(sum(kernel.cpu_times()[:2]) for kernel in kernels))
