"""Run one student's code and its tests, in processes and a folder of their own, with limits."""

import contextlib
import json
import multiprocessing
import multiprocessing.forkserver
import os
import re
import signal
import tempfile
import threading
import time
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import psutil

from scripts.homework import running
from scripts.homework.course import Refusal
from scripts.homework.running import NOT_ANSWERED, SECONDS_FOR_A_CELL, Job

SECONDS_FOR_A_NOTEBOOK = 15 * SECONDS_FOR_A_CELL
MOST_GIGABYTES = 2
ENVIRONMENT = {
    "OPENBLAS_NUM_THREADS": "1",
    "OMP_NUM_THREADS": "1",
    "PIP_NO_INDEX": "1",
    "MPLBACKEND": "agg",
}
PRELOADED = ["classroom.explore", "matplotlib.pyplot", "pandas", "sklearn.linear_model"]

_processes = multiprocessing.get_context("forkserver")
interrupted = threading.Event()


@dataclass
class Graded:
    mistakes: dict[str, str]  # by test, and empty for a test that passed
    errors: list[str]  # one for each of the student's own cells, empty if it ran
    figures: str = ""  # what the hidden cell of that name printed, to help with the written answer
    doubts: list[str] = field(default_factory=list)


def prepare() -> None:
    """Start the process that all the others copy. It imports the libraries, which takes seconds."""
    os.environ.update(ENVIRONMENT)
    _processes.set_forkserver_preload([running.__name__, *PRELOADED])
    handler = signal.signal(signal.SIGINT, signal.SIG_IGN)  # They inherit this. We end them.
    multiprocessing.forkserver.ensure_running()
    signal.signal(signal.SIGINT, handler)


def grade(job: Job) -> Graded:
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as temporary:
        folder = Path(temporary)
        errors = _run(running.run_notebook, job, folder, "errors.json")
        tests = [name for name in job.tests if name != "prepare"]
        results = _run(running.run_tests, job, folder, "tests.json", tests, ["checked"])
        figures = results.pop("figures", {}).get("printed", "")
        doubts = _try_later_versions(job, folder, results)

    cells = [source for role, source in job.steps if role == "own"]
    failed = [(source, error) for source, error in zip(cells, errors, strict=True) if error]
    doubts += [f"The cell “{_first_line(cell)}” stopped with {error}." for cell, error in failed]
    unsure = {result["error"]: name for name, result in results.items() if result["unsure"]}
    doubts += [f"In {name}: {error}" for error, name in unsure.items()]
    mistakes = {name: results[name]["error"] for name in tests if name in results}
    for name in (name for name, mistake in mistakes.items() if mistake == NOT_ANSWERED):
        mistakes[name] = _why_unanswered(job, name, failed)
    return Graded(mistakes, errors, figures, doubts)


def _try_later_versions(job: Job, folder: Path, results: dict[str, Any]) -> list[str]:
    """A cell below the check may be an experiment, or a correction. Only a better one counts."""
    changed = ", ".join(sorted(path.stem for path in folder.glob("*.last")))
    questions = defaultdict(list)
    for name in results:
        if name[0].isdigit():
            questions[name.partition("_")[0]].append(name)

    def failures(found: dict[str, Any], names: list[str]) -> int:
        return sum(bool(found[name]["error"]) for name in names)

    tests = [name for names in questions.values() if failures(results, names) for name in names]
    if not (changed and tests):
        return []
    try:
        later = _run(running.run_tests, job, folder, "tests.json", tests, ["checked", "last"])
    except Refusal:
        return [f"Cells below the check change {changed}, and that version could not be tested."]
    doubts = []
    for question, names in questions.items():
        if names[0] in tests and failures(later, names) < failures(results, names):
            results |= {name: later[name] for name in names}
            doubts.append(
                f"Question {question} was marked as it stands at the end of the notebook, which "
                f"is better than at its check. Later cells change {changed}."
            )
    return doubts


def _why_unanswered(job: Job, test: str, failed: list[tuple[str, str]]) -> str:
    """The error of the cell that should have given this test's answer, if there is one."""
    helpers = re.findall(r"(?ms)^def (\w+)\((.*?)(?=^\S)", job.tests["prepare"] + "\n#")
    code = job.tests[test] + "".join(body for name, body in helpers if name in job.tests[test])
    used = set(re.findall(r"(?m)^(?:def )?(\w+)(?:\(| =)", job.stubs)) & set(
        re.findall(r"\w+", code)
    )
    for source, error in failed:
        if used & set(re.findall(r"(?m)^(?:def )?(\w+) ?[(=]", source)):
            return f"The cell with this answer stopped with {error}"
    return NOT_ANSWERED


def _first_line(source: str) -> str:
    return source.strip().splitlines()[0][:50]


def _run(target: Callable[..., None], job: Job, folder: Path, result: str, *more: Any) -> Any:
    (folder / result).unlink(missing_ok=True)
    process = _processes.Process(target=target, args=(job, folder, *more))
    _run_with_limits(process)
    if process.exitcode == running.UNSTOPPABLE:
        raise Refusal("A cell could not be stopped. Look for an endless loop with `except:` in it.")
    if not (folder / result).exists():
        raise Refusal("The code stopped Python itself.")
    return json.loads((folder / result).read_text())


def _run_with_limits(process: multiprocessing.process.BaseProcess) -> None:
    process.start()
    deadline, family = time.monotonic() + SECONDS_FOR_A_NOTEBOOK, set()
    try:
        with contextlib.suppress(psutil.Error):
            family.add(psutil.Process(process.pid))
        while process.is_alive():
            memory = 0
            for member in list(family):
                with contextlib.suppress(psutil.Error):
                    memory += member.memory_info().rss
                    family.update(member.children())
            if interrupted.is_set():
                raise KeyboardInterrupt
            if memory > MOST_GIGABYTES * 1e9:
                raise Refusal(f"The code used over {MOST_GIGABYTES} GB. Look for an endless loop.")
            if time.monotonic() > deadline:
                limit = f"{SECONDS_FOR_A_NOTEBOOK} seconds"
                raise Refusal(
                    f"The code was still running after {limit}. Look for an endless loop."
                )
            process.join(0.25)
    finally:
        for member in family:
            with contextlib.suppress(psutil.Error):
                member.kill()
        process.join()
