"""Pictures in the course's style, at a size that a phone can show."""

import contextlib
from collections.abc import Iterator
from pathlib import Path

import matplotlib.style
from matplotlib.figure import Figure

from classroom.explore import look

FOLDER = Path(__file__).parents[2] / "docs/review"
WIDTH = 380


@contextlib.contextmanager
def picture(name: str, height: int = 250) -> Iterator[Figure]:
    """Gives an empty figure, and then saves it. The same drawing always gives the same file."""
    with matplotlib.style.context(["default", look.STYLE, {"svg.hashsalt": "0"}]):
        figure = look.new_figure(height, WIDTH)
        yield figure
        metadata = dict.fromkeys(["Creator", "Date", "Format", "Type"])
        figure.savefig(FOLDER / f"{name}.svg", facecolor="white", metadata=metadata)
