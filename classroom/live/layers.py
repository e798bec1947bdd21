"""Draw a matplotlib figure as two SVG layers: the fixed parts once, and the moving parts often.

An artist moves if it was made with `animated=True`.
"""

import base64
import html
import io
import itertools
import re
import warnings
from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np
from matplotlib import rc_context
from matplotlib.artist import Artist
from matplotlib.backends.backend_svg import RendererSVG
from matplotlib.collections import PolyCollection
from matplotlib.figure import Figure
from matplotlib.path import Path
from matplotlib.transforms import Transform

NO_METADATA = dict.fromkeys(["Creator", "Date", "Format", "Type"])
COMMANDS = {int(Path.MOVETO): "M%d %d", int(Path.LINETO): " %d %d", int(Path.CLOSEPOLY): " %d %dZ"}


class Written(Artist):
    """A moving artist that writes its own SVG, several times as quickly as matplotlib does."""

    def svg(self) -> str:
        raise NotImplementedError

    def pixels(self, points: Any) -> np.ndarray:
        """Where points are in the SVG, whose y axis points down."""
        height = self.figure.bbox.height  # type: ignore[union-attr]
        return self.get_transform().transform(points) * [1, -1] + [0, height]


class Labels(Written):
    """Moving text that the browser sets. matplotlib would spend a millisecond on each label."""

    def __init__(self, transform: Transform, anchor: str, size: int) -> None:
        super().__init__()
        self.set(transform=transform, animated=True, zorder=4)
        font = f"font:{size}px 'DejaVu Sans',sans-serif"
        self._style = f'text-anchor="{anchor}" dy="0.35em" fill="#1f2328" style="{font}"'
        self.set_labels([], [], [])

    def set_labels(self, x: Any, y: Any, texts: Sequence[str]) -> None:
        self.points, self.texts = np.column_stack([x, y]), texts

    def svg(self) -> str:
        return "".join(
            f'<text {self._style} x="{x:.1f}" y="{y:.1f}">{html.escape(text)}</text>'
            for (x, y), text in zip(self.pixels(self.points).tolist(), self.texts, strict=True)
        )


class Polygons(PolyCollection, Written):
    """Moving polygons. Each can have holes, or be in several pieces."""

    def svg(self) -> str:
        pairs: Any = zip(self.get_paths(), itertools.cycle(_css(self.get_facecolor())))
        shapes = [(path, fill) for path, fill in pairs if len(path)]
        if not (self.axes and shapes):
            return ""
        outlines = "".join(
            f'<path fill="{fill}" d="{"".join(map(COMMANDS.__getitem__, path.codes.tolist()))}"/>'
            for path, fill in shapes
        )
        # The unit is a tenth of a pixel, because whole numbers are much quicker to write.
        points = 10 * self.pixels(np.concatenate([path.vertices for path, _ in shapes]))
        left, _, width, height = self.axes.bbox.bounds
        top = self.axes.figure.bbox.height - self.axes.bbox.y1
        edge = [*_css(self.get_edgecolor()), "none"][0]
        return (  # An inner <svg> clips what it holds to the axes.
            f'<svg x="{left:.1f}" y="{top:.1f}" width="{width:.1f}" height="{height:.1f}" '
            f'viewBox="{10 * left:.0f} {10 * top:.0f} {10 * width:.0f} {10 * height:.0f}" '
            f'stroke="{edge}" stroke-width="{10 * np.max(self.get_linewidth()):g}">'
            f"{outlines % tuple(points.round().astype(int).ravel().tolist())}</svg>"
        )


class Layers:
    """The two layers of one figure. `behind` puts the moving layer under the fixed one."""

    def __init__(self, figure: Figure, description: str, behind: bool) -> None:
        self.size = width, height = figure.bbox.size
        self.moving = sorted(figure.findobj(Artist.get_animated), key=Artist.get_zorder)
        # The browser sets the text, and has fonts for scripts that matplotlib lacks.
        # With a fixed salt, running a cell again gives an image that the browser already holds.
        with warnings.catch_warnings(), rc_context({"svg.fonttype": "none", "svg.hashsalt": "0"}):
            warnings.filterwarnings("ignore", "Glyph .* missing|Matplotlib currently does not")
            self._still = self._svg([figure])
        self._behind, self._alt = behind, html.escape(description)
        self.still = (
            f'<img class="still" alt="{self._alt}" '
            f'style="z-index:{2 if behind else 0}" '
            f'src="{_address(self._still)}">'
        )
        self._opening = (
            f'<svg class="moving" aria-hidden="true" viewBox="0 0 {width:.0f} {height:.0f}" '
            'stroke-linejoin="round">'
        )
        self.blank = self._opening + "</svg>"

    def frame(self) -> str:
        """The moving artists, in their current positions."""
        # Matplotlib's <style> would restyle the whole page on each frame.
        return self._opening + self._svg(self.moving).partition("</defs>")[2]

    def image(self, frame: str) -> str:
        """Both layers as one image, which needs no stylesheet and survives HTML sanitising."""
        width, height = self.size
        still = self._still[self._still.index("<svg") :]
        still = re.sub(r' width="\S+" height="\S+"', "", still, count=1)
        layers = frame + still if self._behind else still + frame
        svg = (
            '<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" '
            f'viewBox="0 0 {width:.0f} {height:.0f}" style="background:#fff">{layers}</svg>'
        )
        return f'<img alt="{self._alt}" width="{width:.0f}" src="{_address(svg)}">'

    def _svg(self, artists: Iterable[Artist]) -> str:
        text = io.StringIO()
        renderer = RendererSVG(*self.size, text, metadata=NO_METADATA)  # type: ignore[call-arg]
        for artist in filter(Artist.get_visible, artists):
            if isinstance(artist, Written):
                text.write(artist.svg())
            else:
                artist.draw(renderer)
        renderer.finalize()
        return text.getvalue()


def _address(svg: str) -> str:
    return f"data:image/svg+xml;base64,{base64.b64encode(svg.encode()).decode()}"


def _css(colours: Any) -> list[str]:
    digits = (255 * colours).round().astype(np.uint8).tobytes().hex(" ", 4)
    return [f"#{rgba}" for rgba in digits.split()]
