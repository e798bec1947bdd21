"""How many learners can move a slider at once on one JupyterHub?

Each learner has a server and a kernel, and is a websocket through the hub's proxy. Like JupyterLab,
it keeps one update in flight and merges later moves. Latency runs from when a move was due to the
first frame that shows it or a later move. Frames are known by their content, which one learner
first records slowly. The class grows by half until the 95th percentile passes 150 ms or an update
is lost, and the search then bisects.
"""

import argparse
import asyncio
import math
import os
import random
import signal
import time
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass

import numpy as np
import psutil

from benchmarks.hub_learner import IpymplLearner, Learner, TrainerLearner
from benchmarks.hub_server import Hub, build_stack, run_hub

MOVES_A_SECOND = 5
TARGET_MS = 150  # for the 95th percentile
MOST_LEARNERS = 100
MB_A_LEARNER = 250  # allowed for a server and its kernel, in working out how many fit
LONGEST_RUN = 900  # seconds
STARTING_AT_ONCE = 4


@dataclass
class Round:
    """What a number of learners saw, and what it cost."""

    learners: int
    lags: list[float]  # ms for each move, and infinite for one that was never shown
    sent: int
    lost: int
    cpu_ms: dict[str, float]  # for each update sent
    memory_mb: dict[str, float]  # of the largest process of each kind

    def percentile(self, rank: int) -> float:
        return float(np.percentile(self.lags, rank, method="higher"))

    @property
    def holds(self) -> bool:
        return self.percentile(95) <= TARGET_MS and not self.lost

    def __str__(self) -> str:
        return (
            f"{self.learners:3} learners: p50 {self.percentile(50):.0f} ms, "
            f"p95 {self.percentile(95):.0f} ms; {len(self.lags)} moves, "
            f"{len(self.lags) - self.sent} merged, {self.lost} lost; "
            f"CPU {sum(self.cpu_ms.values()):.1f} ms an update"
        )


class Class:
    """Learners who all have one scene open. They join as a round needs them, and then stay."""

    def __init__(self, hub: Hub, kind: type[Learner], servers: set[str], seconds: int) -> None:
        self.hub, self.kind, self.servers = hub, kind, servers
        self.learners: list[Learner] = []
        # No value comes twice in a round, so a frame can answer only one move.
        self.values = [round(-0.9 + 0.05 * move, 2) for move in range(seconds * MOVES_A_SECOND)]
        self.move_shown_by: dict[str, int] = {}
        self._door = asyncio.Semaphore(STARTING_AT_ONCE)

    async def rehearse(self) -> None:
        """Learn what each move should look like, from one learner who waits for every frame."""
        (learner,) = await self._gather(1)
        for move, value in enumerate(self.values):
            self.move_shown_by[await _show(learner, value)] = move
        if len(self.move_shown_by) != len(self.values):
            raise RuntimeError("Different slider values gave the same frame.")

    async def play(self, count: int) -> Round:
        learners = await self._gather(count)
        await asyncio.gather(*(_show(learner, -2) for learner in learners))  # to warm up
        for learner in learners:
            learner.sent.clear()
        processes = {
            "kernel": [learner.kernel for learner in learners],
            "server": [learner.server for learner in learners],
            "proxy": [p for p in self.hub.process.children() if "--api-port" in p.cmdline()],
            "hub": [self.hub.process],
            "simulation": [psutil.Process()],
        }
        before = {kind: _cpu_seconds(group) for kind, group in processes.items()}
        phases, start = random.Random(count), time.monotonic() + 0.1
        beats = np.arange(len(self.values))
        dues = [start + (beats + phases.random()) / MOVES_A_SECOND for _ in learners]
        await asyncio.gather(*map(self._drag, learners, dues))

        sent = sum(len(learner.sent) for learner in learners)
        cpu = {k: (_cpu_seconds(group) - before[k]) / sent * 1000 for k, group in processes.items()}
        memory = {
            k: max(p.memory_info().rss for p in group) / 1e6 for k, group in processes.items()
        }
        lags, lost = [], 0
        for learner, due in zip(learners, dues, strict=True):
            # Images are decoded only now, so as to take no CPU from the round.
            frames = [(at, self.move_shown_by.get(seen, -1)) for at, seen in learner.take_frames()]
            lags += lags_ms(due.tolist(), frames)
            lost += len({*map(self.values.index, learner.sent)} - {move for _, move in frames})
        result = Round(count, lags, sent, lost, cpu, memory)
        print(" ", result, flush=True)
        return result

    async def _drag(self, learner: Learner, dues: np.ndarray) -> None:
        for due, value in zip(dues, self.values, strict=True):
            await asyncio.sleep(due - time.monotonic())
            learner.move(value)
        await learner.settle()

    async def _gather(self, count: int) -> list[Learner]:
        names = [f"learner{number}" for number in range(len(self.learners), count)]
        self.learners += await asyncio.gather(*map(self._join, names))
        return self.learners[:count]

    async def _join(self, name: str) -> Learner:
        async with self._door:
            if name not in self.servers:
                await self.hub.call("POST", f"hub/api/users/{name}")
                await self.hub.call("POST", f"hub/api/users/{name}/server")
                self.servers.add(name)
            learner = self.kind(self.hub, name)
            await learner.open()
            return learner


def lags_ms(dues: Sequence[float], frames: Sequence[tuple[float, int]]) -> list[float]:
    """From when each move was due to the first frame that shows it, or a move that overtook it."""
    return [
        (next((at for at, shown in frames if shown >= move), math.inf) - due) * 1000
        for move, due in enumerate(dues)
    ]


async def most_held(play: Callable[[int], Awaitable[Round]], first: Round, bound: int) -> int:
    """Grow the class by half until it fails, then bisect to within a tenth or one learner."""
    held, failed = (first.learners, bound + 1) if first.holds else (0, first.learners)
    while held < bound and failed - held > (0 if failed > bound else max(1, held // 10)):
        count = min(bound, math.ceil(held * 1.5)) if failed > bound else (held + failed) // 2
        if (await play(count)).holds:
            held = count
        else:
            failed = count
    return held


async def _show(learner: Learner, value: float) -> str:
    learner.move(value)
    await learner.settle()
    return learner.take_frames()[-1][1]


def _cpu_seconds(processes: Sequence[psutil.Process]) -> float:
    return float(sum(sum(process.cpu_times()[:2]) for process in processes))


async def compare(hub: Hub, count: int, bound: int, seconds: int) -> None:
    """Print a table with a column for each scene."""
    servers: set[str] = set()
    columns = []
    for kind in (TrainerLearner, IpymplLearner):
        print(kind.title, flush=True)
        group = Class(hub, kind, servers, seconds)
        await group.rehearse()
        first = await group.play(count)
        most = await most_held(group.play, first, bound)
        await asyncio.gather(*(learner.close() for learner in group.learners))
        columns.append(_column(first, f"{most} (the bound)" if most == bound else str(most)))
    print(f"\n| {count} learners | trainer | ipympl |\n|---|---|---|")
    for row in columns[0]:
        print(f"| {row} | {' | '.join(column[row] for column in columns)} |")


def _column(result: Round, most: str) -> dict[str, str]:
    return {
        "Latency, p50": f"{result.percentile(50):.0f} ms",
        "Latency, p95": f"{result.percentile(95):.0f} ms",
        "Moves merged": f"{len(result.lags) - result.sent:,} of {len(result.lags):,}",
        "Updates lost": str(result.lost),
        **{f"CPU an update, {kind}": f"{ms:.1f} ms" for kind, ms in result.cpu_ms.items()},
        **{
            f"Memory, {kind}": f"{result.memory_mb[kind]:.0f} MB"
            for kind in ("kernel", "server", "proxy", "hub")
        },
        f"Most learners at a p95 of {TARGET_MS} ms": most,
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--learners", type=int, default=30, help="the class size to report on")
    parser.add_argument("--most", type=int, default=MOST_LEARNERS, help="where the search stops")
    parser.add_argument("--seconds", type=int, default=10, choices=range(1, 21), metavar="1..20")
    options = parser.parse_args()
    fit = int(0.8 * psutil.virtual_memory().available / 1e6 / MB_A_LEARNER)
    bound = min(options.most, MOST_LEARNERS, fit)
    if not 1 <= options.learners <= bound:
        parser.error(
            f"--learners must be from 1 to {bound}: the least of --most, {MOST_LEARNERS} "
            f"and the {fit} that fit in free memory."
        )
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that `timeout` cleans up too
    print(f"{os.cpu_count()} cores; up to {bound} learners. Building the stack.", flush=True)
    build_stack()
    with run_hub() as hub:
        run = compare(hub, options.learners, bound, options.seconds)
        asyncio.run(asyncio.wait_for(run, LONGEST_RUN))


if __name__ == "__main__":
    main()
