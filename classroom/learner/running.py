"""Call a function that a learner wrote, and record what it does."""

import contextlib
import copy
import dis
import functools
import inspect
import io
import sys
import threading
import time
import traceback
import warnings
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from types import CodeType, FrameType
from typing import Any

import numpy as np

Function = Callable[..., Any]

TIME_LIMIT_IN_SECONDS = 3
MOST_PRINTED_CHARACTERS = 200

# sys.stdout and the warning filters are shared by a running cell and the widgets' thread.
_one_at_a_time = threading.RLock()


class TooSlow(BaseException):
    """Not an Exception, so that `except Exception` in an endless loop cannot swallow it."""


@dataclass
class Outcome:
    """What one call did."""

    value: Any = None
    error: BaseException | None = None
    line: str = ""
    printed: str = ""
    changed_arguments: bool = False

    @property
    def is_blank(self) -> bool:
        """Whether the stub's `...` was returned, or caused the error."""
        parts = self.value if isinstance(self.value, tuple) else (self.value,)
        return any(part is ... for part in parts) or "ellipsis" in str(self.error)


def attempt(function: Function, *arguments: Any) -> Outcome:
    """Call `function` on copies of the arguments, and catch what it raises and prints."""
    outcome, copies = Outcome(), copy.deepcopy(arguments)
    with _one_at_a_time, warnings.catch_warnings(action="ignore"), np.errstate(all="ignore"):
        printed = _Printed()
        try:
            with contextlib.redirect_stdout(printed), _time_limit(function):
                outcome.value = function(*copies)
        except (Exception, SystemExit, TooSlow) as error:
            outcome.error, outcome.line = error, _own_line(error, function)
    outcome.printed = printed.getvalue().strip()
    outcome.changed_arguments = not all(map(np.array_equal, arguments, copies))
    return outcome


class _Printed(io.StringIO):
    """Keeps the start of what this thread prints, and lets a running cell print as usual."""

    def __init__(self) -> None:
        super().__init__()
        self.thread, self.stdout = threading.get_ident(), sys.stdout

    def write(self, text: str) -> int:
        if threading.get_ident() != self.thread:
            return self.stdout.write(text)
        super().write(text[: MOST_PRINTED_CHARACTERS - self.tell()])
        return len(text)


@contextlib.contextmanager
def _time_limit(function: Function) -> Iterator[None]:
    """Stop an endless loop. The kernel's interrupt cannot reach a callback on a second thread."""
    deadline = time.monotonic() + TIME_LIMIT_IN_SECONDS
    notebook = getattr(function, "__globals__", None)

    def watch(frame: FrameType, event: str, argument: Any) -> Any:
        if notebook is not None and frame.f_globals is not notebook:
            return None
        if event == "call":
            frame.f_trace_opcodes = _jumps_to_itself(frame.f_code)
        if time.monotonic() > deadline:
            raise TooSlow(f"still running after {TIME_LIMIT_IN_SECONDS} seconds")
        return watch

    previous = sys.gettrace()
    sys.settrace(watch)
    try:
        yield
    finally:
        sys.settrace(previous)


@functools.lru_cache
def _jumps_to_itself(code: CodeType) -> bool:
    """Whether it has a loop like `while True: pass`, which never reaches a new line to watch."""
    return any(
        op.opcode in dis.hasjrel and op.argval == op.offset for op in dis.get_instructions(code)
    )


def _own_line(error: BaseException, function: Function) -> str:
    notebook = getattr(inspect.unwrap(function), "__globals__", None)
    steps = traceback.walk_tb(error.__traceback__)
    own = traceback.StackSummary.extract(step for step in steps if step[0].f_globals is notebook)
    return (own[-1].line or "") if own else ""
