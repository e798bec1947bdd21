"""The course under strain: a slow link, 200,000 rows, long wear, and whole lessons."""

import time
from collections.abc import Callable

import psutil
from playwright.sync_api import Browser, Locator

from benchmarks import scenes
from benchmarks.widgets import DATA
from tests.harness.lab import LESSONS, ServedLab, Server, chromium, open_notebook, serve
from tests.harness.slow_link import slow_link

# These run in the page, so that Playwright's own polling is not in the times.
UNTIL = """const until = async words => {
    const start = performance.now();
    while (!widget.querySelector('.readout').textContent.includes(words))
        await new Promise(requestAnimationFrame);
    return performance.now() - start;
};"""
CLICK = f"""(widget, [label, words]) => {{ {UNTIL}
    [...widget.querySelectorAll('button')].find(button => button.textContent == label).click();
    return until(words);
}}"""
WAIT = f"(widget, words) => {{ {UNTIL} return until(words) }}"
MOVE = """async (widget, moves) => {
    const slider = widget.querySelector('.noUi-target').noUiSlider;
    const frame = widget.querySelector('.classroom-frame');
    for (let move = 0; move < moves; move++) await new Promise(drawn => {
        const observer = new MutationObserver(() => drawn(observer.disconnect()));
        observer.observe(frame, {childList: true, subtree: true});
        slider.set(move % 100 / 20);
    });
}"""


def responses(trainer: Locator) -> str:
    whole_run = trainer.evaluate(CLICK, ["Train it", "Finished"])
    trainer.evaluate(CLICK, ["Train it", "At step"])
    time.sleep(7)  # into the quick end of the run, where the kernel is busiest
    stop = trainer.evaluate(CLICK, ["Stop", "Stopped"])
    mouse = trainer.page.mouse
    trainer.locator(".noUi-handle").last.hover()
    mouse.down()
    for x in [*range(500, 400, -2), *range(400, 480, 2), 0]:
        mouse.move(x, 300)
    reach = float(trainer.locator(".noUi-handle").last.get_attribute("aria-valuemax") or 0)
    settle = trainer.evaluate(WAIT, f") − {reach:.2f}")
    mouse.up()
    return f"{whole_run / 1000:.1f} s | {stop:.0f} ms | {settle:.0f} ms"


def memory(lab: ServedLab) -> str:
    devtools = lab.page.context.new_cdp_session(lab.page)
    devtools.send("HeapProfiler.collectGarbage")
    heap = devtools.send("Runtime.getHeapUsage")["usedSize"] / 1e6
    nodes = devtools.send("Memory.getDOMCounters")["nodes"]
    (kernel,) = psutil.Process(lab.server.pid).children()
    return f"{kernel.memory_info().rss / 1e6:.0f} MB | {heap:.0f} MB | {nodes:,}"


def wear(
    browser: Browser, server: Server, what: str, total: int, do: Callable[[ServedLab, int], object]
) -> None:
    with open_notebook(browser, server, [scenes.COMMON, scenes.TRAINER]) as lab:
        lab.run_all()
        for quarter in range(1, 5):
            do(lab, total // 4)
            print(f"| {total * quarter // 4:,} {what} | {memory(lab)} |", flush=True)


def rerun(lab: ServedLab, times: int) -> None:
    for _ in range(times):
        lab.run_cell(1)
        lab.widget(1)


if __name__ == "__main__":
    with serve() as server, slow_link(server) as far, chromium() as browser:
        print("| | A whole run | Stop takes hold | A drag settles |\n|---|---|---|---|")
        for name, link, cell in [
            ("Locally", server, scenes.TRAINER),
            ("With 150 ms a round trip", far, scenes.TRAINER),
            ("With 200,000 rows", server, "explore.boundary(rows[:200_000], y[:200_000])"),
        ]:
            with open_notebook(browser, link, [scenes.COMMON + DATA, cell]) as lab:
                lab.run_all()
                print(f"| {name} | {responses(lab.widget(1))} |", flush=True)
        print("\n| After | Kernel | Browser's heap | Page's nodes |\n|---|---|---|---|")
        wear(browser, server, "moves", 5000, lambda lab, n: lab.widget(1).evaluate(MOVE, n))
        wear(browser, server, "runs of the cell", 200, rerun)
        print(
            "\n| Lesson | Run All | Kernel | Browser's heap | Page's nodes |\n|---|---|---|---|---|"
        )
        for lesson in LESSONS:
            with open_notebook(browser, server, lesson) as lab:
                start = time.monotonic()
                lab.run_all()
                print(f"| {lesson.stem} | {time.monotonic() - start:.1f} s | {memory(lab)} |")
