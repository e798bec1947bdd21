"""A drag on each picture, beside a drag of a bare slider, in JupyterLab and on the website.

python -m benchmarks.dragging    (after `make site`)
"""

import statistics

from benchmarks import ruler, scenes
from tests.harness.lab import REPOSITORY, Lab, chromium, open_notebook, serve
from tests.harness.pointer import places
from tests.harness.static_host import host, open_live

PLAYGROUND = 'import sklearn\nw = explore.playground()\nw.controls["kind"].value = {}\n{}\nw'
MOST_FLEXIBLE = 'w.controls["flexibility"].value = 10'
# Each has its cell, and which handle to drag.
DRAGS = {
    "a student": (scenes.TRAINER, "dots", 0),
    "the boundary": (scenes.TRAINER, "dots", 1),
    "the seventh student": ("explore.seventh_student()", "dots", 0),
    "the start on the loss map": ("explore.landscape()", "dots", 0),
    "a softmax bar": ("explore.softmax()", "dots", 0),
    "the threshold": ("explore.threshold()", "dots", 0),
    "the ROC curve": ("explore.roc()", "dots", 0),
    "the drawing pad": ("explore.draw_a_digit()", "draws", 0),
    "nearest neighbours": (PLAYGROUND.format(0, ""), "dots", 0),
    "a full tree": (PLAYGROUND.format(1, MOST_FLEXIBLE), "dots", 0),
    "the network": (PLAYGROUND.format(2, ""), "dots", 0),
    "the most flexible network": (PLAYGROUND.format(2, MOST_FLEXIBLE), "dots", 0),
}


def measure(lab: Lab, cell: str, shape: str = "", handle: int = 0) -> tuple[float, float]:
    lab.run_cell(0)
    lab.edit_cell(1, cell.strip())
    lab.run_cell(1)
    lab.page.wait_for_timeout(1000)
    if shape:
        area = lab.widget(1)
        points = places(area, shape, handle)
        start = points.mean(axis=0) if shape == "draws" else points[len(points) // 2]
        return ruler.move(lab, area, start.tolist(), 20)
    area = lab.cell(1).locator(".jp-Cell-outputArea")
    box = area.locator(".noUi-handle").bounding_box()
    assert box
    return ruler.move(lab, area, [box["x"] + 8, box["y"] + 8], 20)


def report(name: str, lab: Lab) -> None:
    floor = statistics.median(measure(lab, scenes.FLOOR)[0] for _ in range(3))
    print(f"\n| {name} (floor {floor:.0f} ms) | Move | Times the floor | Release |")
    print("|---|---|---|---|")
    for label, drag in DRAGS.items():
        move, release = measure(lab, *drag)
        print(f"| {label} | {move:.0f} ms | {move / floor:.1f} | {release:.0f} ms |", flush=True)


if __name__ == "__main__":
    cells = [scenes.COMMON, ""]
    with chromium() as browser:
        with serve() as server, open_notebook(browser, server, cells) as installed:
            report("JupyterLab", installed)
        laptop = browser.new_context(viewport={"width": 1366, "height": 768})
        with host(REPOSITORY / "site") as site, laptop:
            lesson = "notebooks/00_start_here.ipynb"
            report("The website", open_live(laptop, site.address, lesson, cells))
