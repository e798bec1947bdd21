"""Runs in the browser before the kernel starts: limits a loop's output, and does slow work early.

Python can print far more quickly than a page can draw. With no limit, an endless loop fills the
page's queue of messages, and the page answers nothing.
"""

import contextlib
import io
import time
from collections.abc import Callable
from typing import Any

MESSAGES_AT_ONCE, MESSAGES_A_SECOND = 1000, 50
MOST_LINES, LAST_LINES = 2000, 10
CHARACTERS_IN_A_LINE, LINES_IN_A_PICTURE = 200, 20
NOTICE = (
    "\n[The rest of this long output is hidden, except for its last lines. "
    "If the cell should have ended by now, press the ■ button to stop it.]\n"
)


class Output:
    """Everything that one cell, or one widget's callback, sends to the page."""

    def __init__(self, write: Callable[[Any, str], None], stderr: Any) -> None:
        self._write, self._stderr = write, stderr
        self.start()

    def start(self) -> None:
        self._allowed, self._counted_at = float(MESSAGES_AT_ONCE), time.monotonic()
        self.clear()

    def clear(self) -> None:
        self._waiting: list[tuple[Any, list[str]]] = []
        self._lines, self._last, self._last_stream = 0.0, "", self._stderr

    def write(self, stream: Any, text: str) -> int:
        """Send text. When too many messages have been sent, several writes share one."""
        room = max(0, int((MOST_LINES - self._lines) * CHARACTERS_IN_A_LINE))
        shown = "".join(text[:room].splitlines(keepends=True)[:MOST_LINES])
        if shown:
            if not self._waiting or self._waiting[-1][0] is not stream:
                self._waiting.append((stream, []))
            self._waiting[-1][1].append(shown)
            self._count(shown.count("\n") + len(shown) / CHARACTERS_IN_A_LINE)
            if self._may_send():
                self._flush()
        if shown != text:
            self._count(MOST_LINES)
            self._last = (self._last + text[len(shown) :])[-LAST_LINES * CHARACTERS_IN_A_LINE :]
            self._last_stream = stream
        return len(text)

    def paced(self, send: Callable[..., Any], lines: int = 0) -> Callable[..., Any]:
        """Messages that cannot be joined wait their turn, which slows the loop that sends them."""

        def paced_send(*arguments: Any, **options: Any) -> None:
            if not lines or self._lines < MOST_LINES:
                while not self._may_send():
                    time.sleep(0.01)
                self._flush()
                send(*arguments, **options)
                self._count(0 if options.get("update") else lines)

        return paced_send

    def finish(self) -> None:
        self._flush()
        if self._last:
            lines = self._last.splitlines(keepends=True)
            self._write(self._last_stream, "".join(lines[-LAST_LINES:]))
        self.start()

    def _count(self, lines: float) -> None:
        was_full = self._lines >= MOST_LINES
        self._lines += lines
        if self._lines >= MOST_LINES and not was_full:
            self._flush()
            self._write(self._stderr, NOTICE)

    def _may_send(self) -> bool:
        now = time.monotonic()
        earned = (now - self._counted_at) * MESSAGES_A_SECOND
        self._allowed, self._counted_at = min(MESSAGES_AT_ONCE, self._allowed + earned), now
        if self._allowed < 1:
            return False
        self._allowed -= 1
        return True

    def _flush(self) -> None:
        waiting, self._waiting = self._waiting, []
        for stream, texts in waiting:
            self._write(stream, "".join(texts))


def limit_output() -> None:
    import pyodide_kernel
    from pyodide_kernel.comm import Comm

    shell, streams = pyodide_kernel.ipython_shell, pyodide_kernel.LiteStream
    output, publisher = Output(streams.write, pyodide_kernel.stderr_stream), shell.display_pub
    streams.write = lambda stream, text: output.write(stream, text)
    # IPython would keep its own copy of all that is printed.
    shell._tee = lambda channel: contextlib.nullcontext()
    publisher.publish = output.paced(publisher.publish, LINES_IN_A_PICTURE)
    Comm.publish_msg = output.paced(Comm.publish_msg)
    clear_page, receive = output.paced(publisher.clear_output), shell.kernel.comm_manager.comm_msg

    def clear_output(wait: bool = False) -> None:
        output.clear()
        clear_page(wait)

    def comm_msg(*message: Any) -> None:
        try:
            receive(*message)
        finally:
            output.finish()

    publisher.clear_output, shell.kernel.comm_manager.comm_msg = clear_output, comm_msg
    shell.events.register("post_run_cell", lambda result: output.finish())


def prepare(imports: str) -> None:
    """`imports` are the lesson's own import statements. They define nothing in its notebook."""
    limit_output()
    if imports:
        with contextlib.suppress(ImportError):  # The cell itself will show the error.
            exec(imports, {})
        from classroom.explore import look

        # matplotlib finds its fonts, and imports its SVG code, when it first draws.
        figure = look.new_figure()
        figure.add_subplot().plot([0, 1])
        figure.savefig(io.StringIO(), format="svg")
