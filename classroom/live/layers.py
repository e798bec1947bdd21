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


class Labels(Artist):
    """Moving text that the browser sets. matplotlib would spend a millisecond on each label."""

    def __init__(self, transform: Transform, anchor: str, size: int) -> None:
        super().__init__()
        self.set(transform=transform, animated=True, zorder=4)
        self._style = {"text-anchor": anchor, "dy": "0.35em", "fill": "#1f2328"}
        self._style["style"] = f"font:{size}px 'DejaVu Sans',sans-serif"
        self.set_labels([], [], [])

    def set_labels(self, x: Any, y: Any, texts: Sequence[str]) -> None:
        self.points, self.texts = np.column_stack([x, y]), texts

    def draw(self, renderer: Any) -> None:
        if self.get_visible():
            pixels = self.get_transform().transform(self.points)
            for (x, y), text in zip(pixels, self.texts, strict=True):
                place = {"x": f"{x:.1f}", "y": f"{renderer.height - y:.1f}"}
                renderer.writer.element("text", text, self._style | place)


class Polygons(PolyCollection):
    """Moving polygons that write their own SVG, several times as quickly as matplotlib does."""

    def draw(self, renderer: Any) -> None:
        if not (self.axes and self.get_visible()):
            return
        left, bottom, width, height = self.axes.bbox.bounds
        box = {"x": left, "y": renderer.height - bottom - height, "width": width, "height": height}
        # An inner <svg> clips what it holds to the axes. Its unit is a tenth of a pixel, because
        # whole numbers are much quicker to write than decimals.
        view = {"viewBox": f"0 0 {10 * width:.0f} {10 * height:.0f}"}
        renderer.writer.start("svg", {name: f"{value:.1f}" for name, value in box.items()} | view)
        (x_scale, _, x_shift), (_, y_scale, y_shift), _ = self.axes.transData.get_matrix()
        scale, shift = 10 * np.array(
            [[x_scale, -y_scale], [x_shift - left, bottom + height - y_shift]]
        )
        edge = {"stroke-width": f"{10 * np.max(self.get_linewidth()):g}"}
        edge["stroke"] = _css(self.get_edgecolor()[0]) if len(self.get_edgecolor()) else "none"
        for path, colour in zip(self.get_paths(), itertools.cycle(self.get_facecolor())):
            points = (path.vertices * scale + shift).round().astype(int).ravel().tolist()
            if points:
                # A polygon with holes, or in several pieces, has several rings.
                starts = (2 * np.flatnonzero(path.codes == Path.MOVETO)).tolist()
                rings = (points[a:b] for a, b in itertools.pairwise([*starts, len(points)]))
                outline = "".join(f"M{str(ring)[1:-1].replace(',', '')}Z" for ring in rings)
                renderer.writer.element("path", attrib=edge, d=outline, fill=_css(colour))
        renderer.writer.end("svg")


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
        shapes = self._svg(self.moving).partition("</defs>")[2]
        return self._opening + re.sub(r"\s*\n\s*", " ", shapes)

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
        for artist in artists:
            artist.draw(renderer)
        renderer.finalize()
        return text.getvalue()


def _address(svg: str) -> str:
    return f"data:image/svg+xml;base64,{base64.b64encode(svg.encode()).decode()}"


def _css(rgba: Any) -> str:
    return "#" + bytes(round(255 * part) for part in rgba.tolist()).hex()
