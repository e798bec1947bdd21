"""Every builder in the browser: how soon it appears, and how soon it answers a key.

Give builders' names, or any cell's source, to time only those.
"""

import inspect
import statistics
import sys

from playwright.sync_api import Browser

from benchmarks import ruler, scenes
from classroom import explore
from classroom.exercises import all_exercises
from tests.harness.lab import Server, chromium, open_notebook, serve

# Made-up data of a size, and in units, that no widget was tuned to.
DATA = """
random = np.random.default_rng(7)
rows = random.normal([3e5, 0.02], [9e4, 0.005], (1_000_000, 2))
p = sigmoid((rows - [4e5, 0.02]) @ [1e-5, 200])
y = random.random(len(p)) < p
"""
OWN_DATA = [
    *(f"explore.boundary(rows[:{n:_}], y[:{n:_}])" for n in (1000, 200_000)),
    *(
        f"explore.{name}(p[:{n:_}], y[:{n:_}])"
        for name in ("threshold", "calibration", "roc")
        for n in (1000, 1_000_000)
    ),
    "explore.softmax(p[:200_000])",
]

# Each widget again, driven by the solution as a learner would type it.
SOLUTIONS = "\n".join(exercise.solution_text() for exercise in all_exercises().values())
OWN_FUNCTION = [
    f"explore.{name}({argument}={argument})"
    for name in explore.__all__
    for argument in inspect.signature(getattr(explore, name)).parameters
    if argument in all_exercises()
]

APPEARS = """async () => {
    const cell = jupyterapp.shell.currentWidget.content.widgets[1].node, start = performance.now();
    jupyterapp.commands.execute('notebook:run-cell');
    const isDrawn = () => cell.querySelector('.classroom .readout, .widget-label');
    while (!isDrawn() && performance.now() - start < 20000)
        await new Promise(requestAnimationFrame);
    return performance.now() - start;
}"""


def measure(browser: Browser, server: Server, cell: str) -> tuple[float, float, float]:
    """Each cell has a new kernel, so it pays for whatever it loads or trains on first use."""
    first = scenes.COMMON + (DATA if cell in OWN_DATA else SOLUTIONS)
    with open_notebook(browser, server, [first, cell]) as lab:
        lab.run_cell(0)
        lab.page.evaluate("jupyterapp.shell.currentWidget.content.activeCellIndex = 1")
        appears = lab.page.evaluate(APPEARS)
        lab.page.wait_for_timeout(1000)
        options = {"presses": 5, "slider": scenes.REFITS[cell]} if cell in scenes.REFITS else {}
        return appears, *ruler.press(lab, lab.cell(1).locator(".jp-Cell-outputArea"), **options)


if __name__ == "__main__":
    with serve() as server, chromium() as browser:
        floor = statistics.median(measure(browser, server, scenes.FLOOR)[1] for _ in range(3))
        print(f"\nThe floor is {floor:.1f} ms.\n")
        print("| `explore.` | Appears in | Key press to picture | Times the floor | Kernel CPU |")
        print("|---|---|---|---|---|")
        everything = [*scenes.BUILDERS, *scenes.REFITS, *OWN_FUNCTION, *OWN_DATA]
        for name in sys.argv[1:] or everything:
            cell = f"explore.{name}()" if name.isidentifier() else name
            appears, latency, cpu = measure(browser, server, cell)
            row = f"{appears:.0f} ms | {latency:.0f} ms | {latency / floor:.1f} | {cpu:.1f} ms"
            print(f"| `{cell.removeprefix('explore.')}` | {row} |", flush=True)
