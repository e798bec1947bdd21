"""What happens inside the processes that run a student's code.

One process runs the notebook, and pickles each answer with everything that it uses. Another loads
those answers beside the tests, so none of the student's other names or changes can reach a test.
"""

import ast
import contextlib
import json
import os
import re
import signal
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

import cloudpickle
import numpy as np
from IPython.core.interactiveshell import InteractiveShell
from traitlets.config import Config

SECONDS_FOR_A_CELL = int(os.environ.get("CELL_SECONDS") or 20)
SECONDS_TO_STOP = 3
UNSTOPPABLE = 70  # an exit code
NOT_ANSWERED = "Not answered."


class Job(NamedTuple):
    """The code that the course gives, with this student's ID in `data`, and the student's steps."""

    setup: str
    data: str
    stubs: str
    tests: dict[str, str]
    steps: list[tuple[str, str]]


class TooSlow(BaseException):
    """Not an Exception, so that `except Exception` in the student's code does not catch it."""


class Shell(InteractiveShell):
    def enable_gui(self, gui: Any = None) -> None:
        """`%matplotlib inline` calls this."""

    def ask_exit(self) -> None:
        raise SystemExit


def run_notebook(job: Job, folder: Path) -> None:
    """Write the errors of each own cell, and each answer as it was checked and as it ended."""
    shell = _start(folder)
    names, blank = shell.user_ns, dict[str, Any]()
    exec(f"{job.setup}\n{job.data}\n{job.stubs}", names)
    exec(job.stubs, blank)
    stubs = {name: names[name] for name in blank if name != "__builtins__"}
    checked: dict[str, bytes] = {}

    def answered() -> list[str]:
        return [name for name, stub in stubs.items() if names.get(name, stub) is not stub]

    errors = []
    for role, source in job.steps:
        if role == "data":
            exec(job.data, names)
        elif role == "own":
            errors.append(_run_cell(shell, source))
        for name in answered():
            # An answer with no check below it is taken from the first cell that gives it.
            if name not in checked or (role == "check" and name in _names_in(source)):
                checked[name] = _freeze(names[name])
    for name, value in checked.items():
        (folder / f"{name}.checked").write_bytes(value)
        if name in answered() and (last := _freeze(names[name])) != value:
            (folder / f"{name}.last").write_bytes(last)
    (folder / "errors.json").write_text(json.dumps(errors))


def run_tests(job: Job, folder: Path, tests: list[str], versions: list[str]) -> None:
    """Write what each test found. An answer is loaded in each of `versions` that it has."""
    names = _start(folder).user_ns
    exec(f"{job.setup}\n{job.data}\n{job.stubs}", names)
    results: dict[str, dict[str, Any]] = {}
    for path in (path for version in versions for path in sorted(folder.glob(f"*.{version}"))):
        try:
            names[path.stem] = cloudpickle.loads(path.read_bytes())
        except Exception as error:
            results[f"loading {path.stem}"] = {"error": _describe(error), "unsure": True}
    for name in ["prepare", *tests]:
        np.random.seed(0)
        with (folder / "printed").open("w") as printed, contextlib.redirect_stdout(printed):
            problem = _attempt(job.tests[name], names)
        results[name] = {
            "error": _describe(problem) if problem else "",
            "unsure": bool(problem) and not isinstance(problem, AssertionError),
        }
        if name == "figures":
            results[name]["printed"] = (folder / "printed").read_text()[:2000]
    (folder / "tests.json").write_text(json.dumps(results))


def _start(folder: Path) -> InteractiveShell:
    (folder / "work").mkdir(exist_ok=True)
    os.chdir(folder / "work")
    os.environ["IPYTHONDIR"] = str(folder / "ipython")
    nowhere = os.open(os.devnull, os.O_RDWR)
    for stream in (0, 1, 2):
        os.dup2(nowhere, stream)
    np.random.seed(0)  # so that marking again gives the same marks
    return Shell.instance(config=Config({"HistoryManager": {"enabled": False}}))


def _run_cell(shell: InteractiveShell, source: str) -> str:
    """Run every statement that can run, and return the first error."""
    errors: list[BaseException] = []
    for statement in _statements(shell, source):
        if isinstance(statement, SyntaxError):
            errors.append(statement)
            continue
        with shell.builtin_trap:
            problem = _attempt(ast.Module([statement], []), shell.user_ns)
        errors += [problem] if problem else []
    return _describe(errors[0]) if errors else ""


def _statements(shell: InteractiveShell, source: str) -> Iterator[ast.stmt | SyntaxError]:
    """A cell's statements. If it does not parse, its error and then the parts of it that do."""
    try:
        yield from ast.parse(shell.transform_cell(source)).body
        return
    except SyntaxError as error:
        yield error
    parts = re.split(r"(?m)^(?=[^\s#)\]}])(?!else\b|elif\b|except\b|finally\b)", source)[:200]
    start = 0
    while start < len(parts):
        # The shortest run of parts that parses. A part may end inside a string or a bracket.
        for end in range(start + 1, len(parts) + 1):
            with contextlib.suppress(SyntaxError):
                yield from ast.parse(shell.transform_cell("".join(parts[start:end]))).body
                start = end - 1
                break
        start += 1


def _attempt(code: str | ast.Module, names: dict[str, Any]) -> BaseException | None:
    """Run code with a time limit, and return what it raised."""

    def stop(*signalled: Any) -> None:
        signal.signal(signal.SIGALRM, lambda *again: os._exit(UNSTOPPABLE))
        signal.alarm(SECONDS_TO_STOP)
        raise TooSlow

    signal.signal(signal.SIGALRM, stop)
    signal.alarm(SECONDS_FOR_A_CELL)
    try:
        exec(compile(code, "<cell>", "exec"), names)
    except BaseException as error:
        return error
    finally:
        signal.alarm(0)
    return None


def _describe(error: BaseException) -> str:
    if isinstance(error, TooSlow):
        return f"It did not finish in {SECONDS_FOR_A_CELL} seconds. Look for an endless loop."
    if isinstance(error, SyntaxError):
        return f"SyntaxError: {error.msg}, in line {error.lineno}"
    is_ours = isinstance(error, AssertionError) and str(error)
    return (str(error) if is_ours else f"{type(error).__name__}: {error}")[:500]


def _names_in(source: str) -> list[str]:
    return re.findall(r"\w+", re.sub(r'"[^"\n]*"', "", source))


def _freeze(answer: Any) -> bytes:
    """An answer that cannot be pickled becomes a pickle that raises the reason when loaded."""
    try:
        return bytes(cloudpickle.dumps(answer))
    except Exception as error:
        return bytes(cloudpickle.dumps(_Unsaved(str(error))))


class _Unsaved(NamedTuple):
    reason: str

    def __reduce__(self) -> tuple[Any, ...]:
        return _refuse, (self.reason,)


def _refuse(reason: str) -> None:
    raise TypeError(reason)
