"""The boundary trainer beside four other ways to draw it, on one server in one run."""

import statistics
from collections import defaultdict
from pathlib import Path

import nbformat
from playwright.sync_api import Browser

from benchmarks import ruler, scenes
from tests.harness.lab import FAST_SERVER, LESSONS, Server, chromium, open_notebook, serve

SCENES: dict[str, Path | list[str]] = {
    "trainer": [scenes.COMMON, scenes.TRAINER],
    "trainer, inside lesson 04": LESSONS[4],
    **{name: [scenes.COMMON, cell.strip()] for name, cell in scenes.PEERS.items()},
    "floor: a slider and a label": [scenes.COMMON, scenes.FLOOR],
}


def measure(browser: Browser, server: Server, source: Path | list[str]) -> list[float]:
    with open_notebook(browser, server, source) as lab:
        lab.run_all()
        cells = [] if isinstance(source, list) else nbformat.read(source, 4).cells
        index = [cell.source for cell in cells].index(scenes.TRAINER) if cells else 1
        area = lab.cell(index).locator(".jp-Cell-outputArea")
        area.locator(".noUi-handle").first.wait_for()
        lab.page.wait_for_timeout(1500)
        latency, cpu = ruler.press(lab, area)
        return [latency, ruler.drag(lab, area), cpu]


def compare(browser: Browser, server: Server, rounds: int) -> None:
    results = defaultdict(list)
    for _ in range(rounds):  # Taking turns spreads the machine's moods over all the scenes.
        for name, source in SCENES.items():
            results[name].append(measure(browser, server, source))
    medians = {
        name: [*map(statistics.median, zip(*runs, strict=True))] for name, runs in results.items()
    }
    print("| | Key press to picture | Frames a second in a drag | Kernel CPU a frame |")
    print("|---|---|---|---|")
    for name, (latency, frames, cpu) in medians.items():
        print(f"| {name} | {latency:.1f} ms | {frames:.0f} | {cpu:.1f} ms |")
    fastest, ipympl = min(medians[name][0] for name in scenes.PEERS), medians["ipympl"]
    for name in [*SCENES][:2]:
        latency, frames, cpu = medians[name]
        print(
            f"\n{name}: {fastest / latency:.2f} times as quick as the fastest peer; "
            f"{frames / ipympl[1]:.2f} times ipympl's frames, on 1/{ipympl[2] / cpu:.1f} of its CPU"
        )


if __name__ == "__main__":
    for title, config, rounds in [
        ("The course's server", FAST_SERVER, 2),
        ("A stock server", None, 1),
    ]:
        print(f"\n## {title}\n", flush=True)
        with serve(config=config) as server, chromium() as browser:
            compare(browser, server, rounds)
