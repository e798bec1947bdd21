"""Run lessons and save their outputs, with a still picture in place of each widget.

    python -m scripts.refresh [NOTEBOOK ...]

A screenshot shows the controls too, and is small enough to commit. Only outputs are rewritten.
"""

import base64
import html
import io
import sys
from pathlib import Path

import nbformat
from PIL import Image
from playwright.sync_api import Browser

from scripts.lab import LESSONS, REPOSITORY, Server, chromium, open_notebook, serve

KERNEL = {"name": "python3", "display_name": "Python 3", "language": "python"}
CAPTION = "This is a saved picture. Run the cells above and then this one, to use the widget."


def still(screenshot: bytes, words: str) -> dict[str, str]:
    """A widget's output for readers who run nothing. nbval checks that the words stay true."""
    png = io.BytesIO()
    picture = Image.open(io.BytesIO(screenshot)).convert("RGB")
    picture.quantize(128, Image.Quantize.FASTOCTREE).save(png, "png", optimize=True)
    source = f"data:image/png;base64,{base64.b64encode(png.getvalue()).decode()}"
    alt = html.escape(" ".join(words.split()))
    image = f'<img alt="{alt}" style="max-width:100%" src="{source}">'
    return {"text/html": f"{image}<p><em>{CAPTION}</em></p>", "text/plain": words}


def refresh(path: Path, browser: Browser, server: Server) -> None:
    notebook = nbformat.read(path, as_version=4)
    with open_notebook(browser, server, path) as lab:
        lab.run_all()
        outputs = lab.outputs()
        for output in (output for cell in outputs for output in cell):
            if output["output_type"] == "error" or output.get("name") == "stderr":
                sys.exit(f"{path.name} was left as it was, because running it gave: {output}")
        for index in lab.widget_cells():
            *before, _, widget = outputs[index]  # The one between is the widget's own picture.
            widget["data"] = still(lab.widget(index).screenshot(), widget["data"]["text/plain"])
            outputs[index] = [*before, widget]
    count = 0
    for cell, cell_outputs in zip(notebook.cells, outputs, strict=True):
        if cell.cell_type == "code":
            count += 1
            cell.outputs, cell.execution_count = nbformat.from_dict(cell_outputs), count
    notebook.metadata = {"kernelspec": KERNEL, "language_info": {"name": "python"}}
    nbformat.write(notebook, path)


def film_the_trainer(browser: Browser, server: Server) -> None:
    """The README's animation: one run, with the slow start given most of the frames."""
    cells = ["from classroom import explore", "explore.boundary()"]
    with open_notebook(browser, server, cells) as lab:
        lab.run_all()
        trainer = lab.widget(1)
        shots = [trainer.screenshot()]
        trainer.get_by_role("button", name="Train it").click()
        while "Finished" not in trainer.inner_text():
            shots.append(trainer.screenshot())
            lab.page.wait_for_timeout(60 if len(shots) < 25 else 600)
        shots.append(trainer.screenshot())
    first, *rest = (Image.open(io.BytesIO(shot)).convert("RGB") for shot in shots)
    pauses = [1200, *[160] * (len(rest) - 1), 2500]
    path = REPOSITORY / "docs" / "trainer.gif"
    first.save(path, save_all=True, append_images=rest, duration=pauses, loop=0)


if __name__ == "__main__":
    with serve() as server, chromium() as browser:
        for path in [Path(name) for name in sys.argv[1:]] or LESSONS:
            refresh(path, browser, server)
            print(f"{path.name}: {path.stat().st_size // 1000} kB")
        if not sys.argv[1:]:
            film_the_trainer(browser, server)
