"""Find what can be dragged in a picture, and drag it with the mouse."""

from typing import Any

import numpy as np
from playwright.sync_api import Locator

# One call finds and measures a handle, because each frame replaces it.
CORNERS = """(widget, [shape, handle]) => {
    const path = widget.querySelectorAll(`.handle.${shape}`)[handle];
    return path.getAttribute('d').match(/-?\\d+ -?\\d+/g).map(pair => {
        const {x, y} = new DOMPoint(...pair.split(' ')).matrixTransform(path.getScreenCTM());
        return [x, y];
    });
}"""


def places(widget: Locator, shape: str = "dots", handle: int = 0) -> np.ndarray:
    """Where each point of something that can be dragged is, on the screen."""
    widget.locator(".classroom-surface[role]").wait_for()
    return np.array(widget.evaluate(CORNERS, [shape, handle]), float)


def inside(widget: Locator, shape: str, *fractions: tuple[float, float]) -> np.ndarray:
    """Places in a plot that takes "clicks" or "draws", as fractions from its bottom left."""
    low, _, high = places(widget, shape)[:3]
    return low + np.array(fractions) * (high - low)


def pull(widget: Locator, start: Any, *rest: Any, release: bool = True) -> None:
    """Press the mouse at one place on the screen, and move it through the rest."""
    mouse = widget.page.mouse
    mouse.move(float(start[0]), float(start[1]))
    mouse.down()
    for place in rest:
        mouse.move(float(place[0]), float(place[1]), steps=4)
    if release:
        mouse.up()
