"""Call a function that a learner wrote, and record what it does."""

import contextlib
import copy
import io
import re
import sys
import threading
import traceback
import warnings
from dataclasses import dataclass
from typing import Any, Literal

import numpy as np

from classroom.learner import time_limit
from classroom.learner.reading import Function as Function
from classroom.learner.reading import waits_for_a_person
from classroom.learner.time_limit import TooSlow as TooSlow

TIME_LIMIT_IN_SECONDS = 3
MOST_PRINTED_CHARACTERS = 200

# sys.stdout and the warning filters are shared by a running cell and the widgets' thread.
_one_at_a_time = threading.RLock()


@dataclass
class Outcome:
    """What one call did. `frame` is the place in the learner's own code where it stopped."""

    function: Function
    value: Any = None
    error: BaseException | None = None
    frame: traceback.FrameSummary | None = None
    printed: str = ""
    changed_arguments: bool = False

    @property
    def line(self) -> str:
        return (self.frame.line or "") if self.frame else ""

    @property
    def is_blank(self) -> bool:
        """Whether the stub's `...` was returned, or caused the error."""
        parts = self.value if isinstance(self.value, tuple) else (self.value,)
        # NumPy lists "ellipsis (`...`)" among the valid indices, whatever the invalid one was.
        in_error = re.search(r"\bellipsis\b(?! \()", str(self.error))
        return any(part is ... for part in parts) or bool(in_error)


def attempt(
    function: Function, *arguments: Any, bad_arithmetic: Literal["ignore", "raise"] = "ignore"
) -> Outcome:
    """Call `function` on copies of the arguments, and catch what it raises and prints."""
    outcome, copies = Outcome(function), copy.deepcopy(arguments)
    arithmetic = np.errstate(all=bad_arithmetic, under="ignore")
    may_pause = waits_for_a_person(function)  # If so, that person must see what it prints.
    with _one_at_a_time, warnings.catch_warnings(action="ignore"), arithmetic:
        printed = _Printed()
        try:
            with contextlib.redirect_stdout(sys.stdout if may_pause else printed):
                outcome.value = time_limit.call(function, copies, TIME_LIMIT_IN_SECONDS, may_pause)
        except (Exception, SystemExit, TooSlow) as error:
            outcome.error, outcome.frame = error, _own_frame(error, function)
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


def _own_frame(error: BaseException, function: Function) -> traceback.FrameSummary | None:
    notebook = getattr(function, "__globals__", None)
    steps = traceback.walk_tb(error.__traceback__)
    own = [step for step in steps if step[0].f_globals is notebook]
    return traceback.StackSummary.extract(iter(own[-1:]))[0] if own else None
