"""The shades that show a probability over a plane, for lessons 04 and 13."""

import numpy as np
from matplotlib.axes import Axes
from matplotlib.cm import ScalarMappable
from matplotlib.colors import Colormap, LinearSegmentedColormap

from classroom._inputs import Array

# Pale, so that the dots stand out, except near p = 0.5, where the white line must.
_STOPS = {0: "#fad2b0", 0.4: "#c4b4a6", 0.5: "#8b8e92", 0.6: "#adc2c2", 1: "#c8f4f2"}


def shades(bands: int) -> Colormap:
    """An odd number of bands gives p = 0.5 a shade of its own."""
    return LinearSegmentedColormap.from_list("p", [*_STOPS.items()], N=bands)


def draw_key(axes: Axes, bands: int, width: float) -> Array:
    """Put a key above the right of the plot. Returns each band's colour, from p = 0 to 1."""
    key = axes.inset_axes((0.98 - width, 1.03, width, 0.035))
    axes.figure.colorbar(ScalarMappable(cmap=shades(bands)), key, location="top", ticks=[])
    key.set_xticks([0, 0.5, 1], ["p = 0", "0.5", "1"])
    return shades(bands)(np.arange(bands))
