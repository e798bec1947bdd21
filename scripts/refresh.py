"""Run lessons and save their outputs, with a still picture in place of each widget.

    python -m scripts.refresh [NOTEBOOK ...]

A cell's metadata can set its widget up for the picture, so that it shows the moment that teaches:

    "still": [["click", "Best fit"], ["type", "hours", "10"], ["wait", "cannot be"]]

Hints and solutions are not saved, because GitHub may show them unfolded.
"""

import base64
import html
import io
import itertools
import re
import sys
from pathlib import Path
from typing import Any

import nbformat
import numpy as np
from PIL import Image
from playwright.sync_api import Browser, Locator

from scripts import folding
from tests.harness.lab import NOTEBOOKS, REPOSITORY, Server, chromium, open_notebook, serve
from tests.harness.pointer import places, pull

KERNEL = {"name": "python3", "display_name": "Python 3", "language": "python"}
CAPTION = "This is a saved picture. To use the widget, choose Run → Run All Cells."
SHOW_THE_MOUSE = """() => addEventListener('pointermove', ({x, y}) => {
    window.hand ??= document.body.appendChild(document.createElement('div'));
    hand.style = `position: fixed; z-index: 9999; left: ${x}px; top: ${y}px; width: 16px;
        height: 22px; background: #000; pointer-events: none;
        clip-path: polygon(0 0, 100% 65%, 45% 68%, 0 100%)`;
}, true)"""


def pose(widget: Locator, actions: list[list[str]]) -> None:
    for action, name, *value in actions:
        if action == "click":
            widget.get_by_role("button", name=name).click()
        elif action == "type":
            widget.get_by_role("textbox", name=name, exact=True).fill(value[0])
            widget.page.keyboard.press("Tab")
        elif action == "choose":
            widget.get_by_label(name).select_option(label=value[0])
        else:
            widget.get_by_text(name).wait_for()
        widget.page.wait_for_timeout(400)
    widget.evaluate("() => document.activeElement.blur()")
    widget.page.mouse.move(0, 0)


def still(widget: Locator, words: str) -> dict[str, str]:
    """A widget's output for readers who run nothing. nbval checks that the words stay true.

    The controls are left out, because a picture of a button looks like a button.
    """
    description = words.partition("\n")[0]
    png, stage = io.BytesIO(), widget.locator(".classroom-stage")
    picture = Image.open(io.BytesIO(stage.screenshot())).convert("RGB")
    picture.quantize(128, Image.Quantize.FASTOCTREE).save(png, "png", optimize=True)
    source = f"data:image/png;base64,{base64.b64encode(png.getvalue()).decode()}"
    alt = html.escape(" ".join(f"{description} {widget.locator('.readout').inner_text()}".split()))
    image = f'<img alt="{alt}" style="max-width:100%" src="{source}">'
    return {"text/html": f"<p><em>{CAPTION}</em></p>{image}", "text/plain": words}


def without_hints(verdict: str) -> str:
    return re.sub("<details>.*</details>", "", verdict, flags=re.DOTALL)


def refresh(path: Path, browser: Browser, server: Server) -> None:
    notebook = nbformat.read(path, as_version=4)
    with open_notebook(browser, server, path) as lab:
        lab.run_all()
        outputs = lab.outputs()
        for output in (output for cell in outputs for output in cell):
            if output["output_type"] == "error" or output.get("name") == "stderr":
                sys.exit(f"{path.name} was left as it was, because running it gave: {output}")
            if output["output_type"] == "execute_result" and "text/html" in output["data"]:
                output["data"]["text/html"] = without_hints(output["data"]["text/html"])
        for index in lab.widget_cells():
            *before, _, widget = outputs[index]  # The one between is the widget's own picture.
            pose(lab.widget(index), notebook.cells[index].metadata.get("still", []))
            widget["data"] = still(lab.widget(index), widget["data"]["text/plain"])
            outputs[index] = [*before, widget]
    count = 0
    for cell, cell_outputs in zip(notebook.cells, outputs, strict=True):
        if cell.cell_type == "code":
            count += 1
            cell.outputs, cell.execution_count = nbformat.from_dict(cell_outputs), count
    for cell in folding.answering_cells(notebook.cells):
        cell.outputs = nbformat.from_dict([*map(folding.folded, cell.outputs)])
    notebook.metadata = {"kernelspec": KERNEL, "language_info": {"name": "python"}}
    nbformat.write(notebook, path)


def film_the_trainer(browser: Browser, server: Server) -> None:
    """The README's animation: the line is turned by hand, then trained, then a student is moved."""
    cells = ["from classroom import explore", "explore.boundary()"]
    with open_notebook(browser, server, cells) as lab:
        lab.run_all()
        trainer, mouse = lab.widget(1), lab.page.mouse
        lab.page.evaluate(SHOW_THE_MOUSE)
        shots = [trainer.screenshot()]

        def drag(start: Any, by: tuple[int, int]) -> None:
            pull(trainer, start, release=False)
            for x, y in np.linspace(start, start + by, 10).tolist():
                mouse.move(x, y)
                lab.page.wait_for_timeout(100)
                shots.append(trainer.screenshot())
            mouse.up()

        def watch() -> None:
            trainer.get_by_text("At step").wait_for()
            for frame in itertools.count():
                shots.append(trainer.screenshot())
                if "Finished" in trainer.inner_text():
                    return shots.extend([trainer.screenshot()] * 5)
                lab.page.wait_for_timeout(150 if frame < 12 else 1200)

        drag(places(trainer, handle=1)[1], (-110, 0))
        trainer.get_by_role("button", name="Train it").click()
        watch()
        drag(places(trainer)[20], (105, -70))
        watch()
    first, *rest = (Image.open(io.BytesIO(shot)).convert("RGB") for shot in shots)
    pauses = [1200, *[160] * (len(rest) - 1), 2500]
    path = REPOSITORY / "docs" / "trainer.gif"
    first.save(path, save_all=True, append_images=rest, duration=pauses, loop=0)


if __name__ == "__main__":
    with serve() as server, chromium() as browser:
        for path in [Path(name) for name in sys.argv[1:]] or NOTEBOOKS:
            refresh(path, browser, server)
            print(f"{path.name}: {path.stat().st_size // 1000} kB")
        if not sys.argv[1:]:
            film_the_trainer(browser, server)
