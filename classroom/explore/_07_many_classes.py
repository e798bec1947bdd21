"""Lesson 07: the three-class trainer."""

from collections.abc import Callable

import numpy as np
from matplotlib.axes import Axes
from matplotlib.colors import to_rgba_array

from classroom import datasets, markup
from classroom._inputs import Array, converters
from classroom.datasets import SPECIES
from classroom.explore import _progress, look
from classroom.fitting import mean_and_scale
from classroom.live import Descent, Trainer
from classroom.markup import signed
from classroom.model import categorical_cross_entropy, softmax, step

# Deliberately poor. Weights of 0 would tie everywhere, and leave no regions to look at.
START = (np.array([[0.5, -1.0, 0.5], [1.0, 0.0, -1.0]]), np.zeros(3))
COLOURS, MARKERS = (look.ORANGE, look.PURPLE, look.BLUE), "o^s"
CLEAR_LEAD = np.log(10)  # a lead in score that makes one class ten times as likely as another


@look.builder
def three_classes(learning_rate: float = 0.5) -> Trainer:
    """Watch gradient descent divide the plane among three species of penguin."""
    rate = converters.positive(learning_rate, "learning_rate")
    X, y = datasets.penguins("train")
    mean, scale = mean_and_scale(X)
    scaled, one_hot = (X - mean) / scale, np.eye(3)[y]

    def measure(W: Array, b: Array) -> tuple[float, float]:
        p = softmax(scaled @ W + b)
        return categorical_cross_entropy(p, y), float(np.mean(p.argmax(axis=1) == y))

    descent = Descent(START, lambda W, b: step(scaled, one_hot, W, b, rate, softmax), measure)
    figure = look.new_figure(305)
    axes = figure.subplot_mosaic("PL;PA", width_ratios=[2.9, 1])
    redraw_plane = _plane(axes["P"], X, y)
    redraw_history = _progress.plot_history(axes["L"], axes["A"], descent)

    def draw() -> markup.Html:
        W, b = descent.w, descent.b
        redraw_plane(W / scale[:, None], b - (mean / scale) @ W)
        redraw_history()
        rows = zip(["weight of bill", "weight of flipper", "bias"], [*W, b], strict=True)
        return markup.join(
            _progress.summary(descent, len(y)),
            markup.table(["", *SPECIES], [[name, *map(signed, row)] for name, row in rows]),
        )

    description = (
        "A plot of flipper length against bill length, with circles for Adelie, triangles for "
        "Chinstrap and squares for Gentoo. Straight lines divide it into one region per species. "
        "Two small plots show the loss and the accuracy."
    )
    return Trainer(description, descent, draw, figure=figure, behind=True)


def _plane(axes: Axes, X: Array, y: Array) -> Callable[[Array, Array], None]:
    """Draw the birds. Returns what shades each species' region, given weights per millimetre."""
    axes.set(xlabel="bill length (mm)", ylabel="flipper length (mm)")
    axes.set(xlim=(30, 64), ylim=(168, 235))
    for species, name in enumerate(SPECIES):
        style = {"color": COLOURS[species], "ms": 6, "mec": look.INK, "mew": 0.5}
        axes.plot(*X[y == species].T, MARKERS[species], label=name, **style)  # type: ignore[arg-type]
    look.legend_above(axes)

    # Wider than the plot, so that only the edges between regions are in view.
    everywhere = np.array([[20.0, 150.0], [70.0, 150.0], [70.0, 250.0], [20.0, 250.0]])
    shades = to_rgba_array(COLOURS, alpha=0.2)
    clear_leads = look.moving_polygons(axes, facecolors=shades)
    regions = look.moving_polygons(axes, facecolors=shades, edgecolors=look.INK)
    # Its species' marker names each region, in the corner of the view where it leads by most.
    badges = [look.moving_line(axes, marker=m, ms=18, mfc="white", mec=look.INK) for m in MARKERS]
    view = np.array([[32.0, 172.5], [62.0, 172.5], [62.0, 230.5], [32.0, 230.5]])

    def redraw(W: Array, b: Array) -> None:
        for collection, lead in [(regions, 0), (clear_leads, CLEAR_LEAD)]:
            collection.set_verts([winning_region(everywhere, W, b, k, lead) for k in range(3)])
        for species, badge in enumerate(badges):
            corners = winning_region(view, W, b, species, 0)
            scores = corners @ W + b
            leads = scores[:, species] - np.delete(scores, species, axis=1).max(axis=1)
            badge.set_data(corners[np.argsort(leads)[-1:]].T)

    return redraw


def winning_region(corners: Array, W: Array, b: Array, winner: int, lead: float) -> Array:
    """The part of a convex polygon where one class's score exceeds every other's by `lead`."""
    for rival in np.delete(np.arange(len(b)), winner):
        ahead = corners @ (W[:, winner] - W[:, rival]) + b[winner] - b[rival] - lead
        kept = []
        for here in range(len(corners)):
            last = here - 1
            if (ahead[last] > 0) != (ahead[here] > 0):
                part_way = ahead[last] / (ahead[last] - ahead[here])
                kept.append(corners[last] + part_way * (corners[here] - corners[last]))
            if ahead[here] > 0:
                kept.append(corners[here])
        corners = np.reshape(kept, (-1, 2))
    return corners
