"""Pictures of 8 × 8 pixels for a read-out. As HTML they cost far less than an `imshow`."""

from collections.abc import Iterable

import numpy as np

from classroom._inputs import Array
from classroom.explore import look
from classroom.markup import Html, escape, join


def ink(pixels: Array, caption: object, size: int) -> Html:
    """A digit: white at 0 and black at 1."""
    return _grid((f"background:hsl(0,0%,{1 - pixel:.0%})" for pixel in pixels), caption, size)


def weights(column: Array, largest: float, caption: object, size: int) -> Html:
    """One class's weights: blue squares above 0 and red circles below, with areas to scale."""
    above, below = f"background:{look.BLUE}", f"background:{look.RED};border-radius:50%"
    widths = np.sqrt(np.abs(column) / (largest or 1))
    styles = (
        f"{above if weight > 0 else below};scale:{width:.2f}"
        for weight, width in zip(column, widths, strict=True)
    )
    return _grid(styles, caption, size)


def beside(*pieces: Html) -> Html:
    """Pictures in a row."""
    return Html(f'<div style="display:flex;gap:8px;justify-content:center">{join(*pieces)}</div>')


def with_table(pictures: Html, table: Html) -> Html:
    """Pictures on the left, and a table in the room that they leave."""
    return Html(
        '<div style="display:flex;flex-wrap:wrap;gap:0 14px;margin-top:4px">'
        f'<div>{pictures}</div><div style="flex:1">{table}</div></div>'
    )


def _grid(styles: Iterable[str], caption: object, size: int) -> Html:
    cells = "".join(f'<i style="{style}"></i>' for style in styles)
    side = f"repeat(8,{size // 8}px)"
    return Html(
        f'<div style="width:{size}px;margin:2px auto 6px;text-align:center;white-space:nowrap">'
        f'<div aria-hidden="true" style="display:grid;grid:{side}/{side};'
        f'outline:1px solid {look.PALE}">{cells}</div>{escape(caption)}</div>'
    )
