"""The browser edition's widgets, beside its floor, `interact`, and a server 100 ms away.

python -m benchmarks.in_the_browser [BUILDER ...]    (after `make site`)
"""

import statistics
import sys
from collections import defaultdict

from benchmarks import ruler, scenes
from tests.harness.lab import REPOSITORY, Lab, chromium, open_notebook, serve
from tests.harness.slow_link import slow_link
from tests.harness.static_host import host, open_live

MAIN = {"floor": scenes.FLOOR, "trainer": scenes.TRAINER, "interact": scenes.PEERS["interact"]}


def latency(lab: Lab, cell: str, presses: int = 30, slider: int = 0) -> float:
    lab.run_cell(0)
    lab.edit_cell(1, cell.strip())
    lab.run_cell(1)
    area = lab.cell(1).locator(".jp-Cell-outputArea")
    area.locator(".noUi-handle, button").first.wait_for(state="attached")
    lab.page.wait_for_timeout(700)
    return ruler.press(lab, area, presses, slider)[0]


if __name__ == "__main__":
    runs, cells = defaultdict(list), [scenes.COMMON + "import sklearn", ""]
    with chromium() as browser, host(REPOSITORY / "site") as site, serve() as server:
        with browser.new_context(viewport={"width": 1366, "height": 768}) as context:
            lab = open_live(context, site.address, "notebooks/00_start_here.ipynb", cells)
            for _ in range(3):
                for name, cell in MAIN.items():
                    runs[name].append(latency(lab, cell))
            for name in sys.argv[1:] or scenes.BUILDERS:
                runs[f"`{name}()`"].append(latency(lab, f"explore.{name}()", 15))
            for cell, slider in scenes.REFITS.items():
                runs[f"`{cell}`"].append(latency(lab, cell, 5, slider))
        with slow_link(server, 0.1) as far, open_notebook(browser, far, cells) as distant:
            runs["trainer, on a server 100 ms away"].append(latency(distant, scenes.TRAINER))
    print("| | Key press to picture | Times the floor |\n|---|---|---|")
    for name, times in runs.items():
        median = statistics.median(times)
        print(f"| {name} | {median:.0f} ms | {median / statistics.median(runs['floor']):.1f} |")
