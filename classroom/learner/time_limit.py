"""Stop an endless loop with a trace function, which needs neither a thread nor a signal."""

import dis
import functools
import sys
import time
from collections.abc import Callable
from types import CodeType, FrameType
from typing import Any

SHORTEST_PAUSE_IN_SECONDS = 0.02


class TooSlow(BaseException):
    """Not an Exception, so that `except Exception` in the learner's code does not catch it."""


def call(function: Callable[..., Any], arguments: tuple, seconds: float, may_pause: bool) -> Any:
    """Call `function`, and raise TooSlow at each of its lines once it has run for `seconds`.

    If it `may_pause` for a person, or a debugger is on, a long wait on one line does not count.
    """
    previous = sys.gettrace()
    if getattr(previous, "__module__", "") == "bdb":  # There is only one trace function.
        return function(*arguments)
    may_pause = may_pause or _jupyter_is_debugging()
    notebook = getattr(function, "__globals__", None)
    latest, running = time.monotonic(), True
    deadline = latest + seconds

    def watch(frame: FrameType, event: str, argument: Any) -> Any:
        nonlocal latest, deadline
        if not running or notebook is not None and frame.f_globals is not notebook:
            return None
        if event == "call" and _jumps_to_itself(frame.f_code):
            frame.f_trace, frame.f_trace_opcodes = watch, True
            _set_trace(watch)  # Python 3.12 notices `f_trace_opcodes` only here.
        now = time.monotonic()
        if may_pause:
            deadline += now - latest if now - latest > SHORTEST_PAUSE_IN_SECONDS else 0
            latest = now
        if now > deadline and event in ("line", "opcode"):
            frame.f_trace = _Restorer(frame, watch)
            raise TooSlow(f"still running after {seconds} seconds")
        return watch

    try:
        # Raising inside the learner's `except` can leave TooSlow recorded as "being handled", and
        # so in every later traceback. Leaving an `except` of our own clears that record.
        raise RuntimeError("no error to raise again")  # seen only by a bare `raise`
    except RuntimeError:
        _set_trace(watch)
        return function(*arguments)
    finally:
        running = False
        _set_trace(previous)


class _Restorer:
    """Puts a trace function back after it has raised, so that a bare `except:` is stopped too.

    When a trace function raises, Python removes it and then clears the frame's `f_trace`. If that
    held the only reference to this object, `__del__` runs before the learner's next line does.
    """

    def __init__(self, frame: FrameType, watch: Callable[..., Any]) -> None:
        self.frame, self.watch = frame, watch

    def __call__(self, *event: Any) -> Any:
        return self.watch(*event)

    def __del__(self) -> None:
        self.frame.f_trace = self.watch
        _set_trace(self.watch)


def _jupyter_is_debugging() -> bool:
    debugpy = sys.modules.get("debugpy")
    return bool(debugpy and "pydevd" in sys.modules and debugpy.is_client_connected())


def _set_trace(trace: Any) -> None:
    """Once JupyterLab's debugger has been on, `sys.settrace` prints a warning. Use the original."""
    getattr(sys.modules.get("pydevd_tracing"), "_original_settrace", sys.settrace)(trace)


@functools.lru_cache
def _jumps_to_itself(code: CodeType) -> bool:
    """Whether it has a loop like `while True: pass`, which never reaches a new line to watch."""
    return any(
        op.opcode in dis.hasjrel and op.argval == op.offset for op in dis.get_instructions(code)
    )
