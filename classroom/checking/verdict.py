"""What `check` returns, and how it is shown."""

from dataclasses import dataclass
from typing import Literal

from classroom.markup import escape, prose

Kind = Literal["not tried", "right", "mistake", "wrong", "crashed"]

HEADINGS: dict[Kind, tuple[str, str]] = {
    "not tried": ("○ Not tried yet.", "#6e7781"),
    "right": ("✓ Right.", "#009e73"),
    "mistake": ("✗ Not quite.", "#d55e00"),
    "wrong": ("✗ Not quite.", "#d55e00"),
    "crashed": ("✗ It crashed.", "#d55e00"),
}

NOT_TRIED = "Replace each `...` with your code, run that cell, and check again."


@dataclass(frozen=True, repr=False)
class Verdict:
    """`mistake` says what is wrong, where that was recognised. `detail` gives the evidence."""

    kind: Kind
    detail: str = ""
    mistake: str | None = None
    remark: str | None = None
    hints: tuple[str, ...] = ()
    solution: str = ""

    @property
    def passed(self) -> bool:
        return self.kind == "right"

    def __repr__(self) -> str:
        return " ".join([HEADINGS[self.kind][0], *self._sentences()])

    def _repr_html_(self) -> str:
        heading, colour = HEADINGS[self.kind]
        words = "<br>".join(prose(sentence) for sentence in self._sentences())
        hints = () if self.passed else self.hints
        folds: list[tuple[str, str]] = [
            (f"Hint {n}", prose(hint)) for n, hint in enumerate(hints, start=1)
        ]
        if self.solution:
            folds.append(("Solution", f"<pre>{escape(self.solution)}</pre>"))
        folded = "".join(
            f'<details><summary style="cursor:pointer">{title}</summary>{body}</details>'
            for title, body in folds
        )
        return (
            f'<div style="border-left:4px solid {colour};padding:4px 12px;line-height:1.6">'
            f"<b>{heading}</b> {words}{folded}</div>"
        )

    def _sentences(self) -> list[str]:
        return [text for text in (self.mistake, self.detail, self.remark) if text]
