"""The HTML of read-outs and verdicts. Whatever goes in is shown as text, never run as markup."""

import html
import math
import re
from collections.abc import Iterable, Sequence
from decimal import Decimal

import numpy as np


class Html(str):
    """Markup that this module built, and so is not escaped a second time."""


def escape(text: object) -> Html:
    """Any value, to be shown just as typed."""
    return text if isinstance(text, Html) else Html(html.escape(str(text)))


def prose(text: str) -> Html:
    """Words in which `backticks` mark code."""
    return Html(re.sub("`(.+?)`", r"<code>\1</code>", html.escape(text), flags=re.DOTALL))


def join(*pieces: object) -> Html:
    """Pieces of text and markup, one after another."""
    return Html("".join(map(escape, pieces)))


def line(*pieces: object) -> Html:
    """One line of a read-out."""
    return Html(f"<div>{join(*pieces)}</div>")


def remark(*pieces: object) -> Html:
    """A sentence that changes. It always takes two lines' room, so the page does not jump."""
    return Html(f'<div class="remark">{join(*pieces)}</div>')


def signed(number: float, style: str = ".2f") -> str:
    """A number with Python's minus sign, so that it can be copied into code. 0 has no sign."""
    too_long = style.endswith("f") and abs(number) > 1e13
    return f"{number:z{'.2e' if too_long else style}}".removesuffix(".")


def exact(number: float, decimals: int = 0) -> str:
    """A number with every digit that it needs, and at least this many decimals."""
    if not (number == 0 or 1e-6 <= abs(number) < 1e12):
        return signed(number, ".15g")
    needed = len(f"{Decimal(f'{number:.15g}'):f}".partition(".")[2])
    return signed(number, f",.{max(needed, decimals)}f")


def read_number(text: str) -> float | None:
    """A number written in any way that the course prints one. None for anything else.

    "1,5" and "0,500" are refused: a comma marks only thousands.
    """
    pattern = r"([+-]?) *([1-9]\d{0,2}(?:,\d{3})+|\d+|(?=\.\d))(\.\d*)?(e[+-]?\d{1,2})? *(%?)"
    match = re.fullmatch(pattern, text.strip().lower().replace("−", "-"), re.ASCII)
    if not match:
        return None
    *pieces, percent = match.groups("")
    number = float("".join(pieces).replace(",", "")) / (100 if percent else 1)
    return number if math.isfinite(number) else None


def term(number: float, style: str = ".2f") -> str:
    """A number added to what comes before it: " + 2.00" or " − 2.00"."""
    return f" {'−' if number < 0 else '+'} {signed(abs(number), style)}"


def bold(text: object) -> Html:
    """A number that the reader should watch."""
    return Html(f"<b>{escape(text)}</b>")


def bar(share: float, colour: str) -> Html:
    """A bar that is empty at 0 and full at 1. Give its number in the next cell."""
    width = min(max(share, 0), 1)
    return Html(f'<div class="bar"><div style="width:{width:.1%};background:{colour}"></div></div>')


def table(header: Sequence[object], rows: Iterable[Sequence[object]]) -> Html:
    """A table whose first column names the rows."""
    head = "".join(f"<th>{escape(cell)}</th>" if cell else "<td></td>" for cell in header)
    body = "".join(
        f"<tr><th>{escape(name)}</th>{''.join(f'<td>{escape(cell)}</td>' for cell in cells)}</tr>"
        for name, *cells in rows
    )
    return Html(f"<table><thead><tr>{head}</tr></thead><tbody>{body}</tbody></table>")


def plain(markup: str) -> str:
    """The words of a read-out, for places that cannot show HTML."""
    markup = re.sub('<div class="bar">.*?</div></div>', "", markup)
    markup = re.sub("</t[dh]>", " ", re.sub("</(tr|div)>", "\n", markup))
    lines = html.unescape(re.sub("<.*?>", "", markup)).splitlines()
    return "\n".join(text.strip() for text in lines if text.strip())


def amount(value: float) -> str:
    """A figure per 1,000 people, with decimals only where it is small."""
    return f"{value:,.0f}" if value >= 10 else exact(float(f"{value:.2g}"))


def probability(p: float) -> str:
    """A probability to three decimals, or to more where those would show it as 0."""
    return exact(float(f"{p:.2g}")) if 0 < p < 0.001 else signed(p, ".3f")


def percent(share: float) -> str:
    """A share, which is never rounded to 0% or to 100%."""
    if math.isnan(share):
        return "undefined"
    if 0 < share < 0.01:
        return f"{np.format_float_positional(100 * share, 2, fractional=False, trim='-')}%"
    return "over 99.9%" if 0.999 < share < 1 else f"{share:.1%}"


def whole_percent(share: float) -> str:
    """The same, where there is no room for decimals."""
    if 0 < share < 1 and round(100 * share) in (0, 100):
        return "<1%" if share < 0.5 else ">99%"
    return f"{signed(100 * share, '.0f')}%"
