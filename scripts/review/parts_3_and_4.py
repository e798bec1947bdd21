"""The pictures in reviews 3 and 4. All their data is made up, and the tests read it from here."""

import numpy as np
from matplotlib.axes import Axes

from classroom import cost_per_1000, repaired
from classroom.explore import look
from scripts.review.drawing import picture

PARCEL_P = np.array([0.25, 0.5, 0.7, 0.9, 0.05, 0.12, 0.2, 0.3, 0.55, 0.75])
PARCEL_Y = np.repeat([1, 0], [4, 6])
PARCEL_THRESHOLD = 0.4

BIN_P = np.array([0.25, 0.35, 0.45, 0.55, 0.65, 0.75])
BIN_FRACTION = repaired(BIN_P, 0, 0.4)

# For each p: the number of bicycles, and how many of them are faulty.
BICYCLES = [
    (0.05, 500, 25),
    (0.15, 200, 30),
    (0.25, 100, 25),
    (0.35, 100, 35),
    (0.45, 60, 27),
    (0.55, 40, 22),
]
BICYCLE_P = np.concatenate([np.full(rows, p) for p, rows, _ in BICYCLES])
BICYCLE_Y = np.concatenate([np.arange(rows) < faulty for _, rows, faulty in BICYCLES])
THRESHOLDS = [0.1, 0.2, 0.3, 0.4, 0.5]
CHECKS = {t: float(np.sum(t < BICYCLE_P)) for t in THRESHOLDS}
COSTS = {t: cost_per_1000(BICYCLE_Y, t < BICYCLE_P, 1, 4) for t in THRESHOLDS}

ALARMS = np.array([40, 60, 80, 120, 200])

# The corners of each curve: false positive rates, then true positive rates.
ROC = {"S": ([0, 0.1, 1], [0, 0.6, 1]), "T": ([0, 0.1, 0.4, 1], [0, 0.3, 1, 1])}

ROWS = [100, 200, 400, 800, 1600, 3200]
TRAINING_LOSS = [0.50, 0.56, 0.59, 0.605, 0.61, 0.61]
VALIDATION_LOSS = [0.74, 0.68, 0.64, 0.625, 0.62, 0.62]

# For each shop: p, then the labels.
SHOPS = {
    "North": (np.array([0.1, 0.15, 0.2, 0.25, 0.3]), np.array([0, 0, 1, 0, 0])),
    "South": (np.array([0.7, 0.75, 0.8, 0.85, 0.9]), np.array([1, 1, 0, 1, 1])),
}

MELON_X = np.array(
    [
        [0.3, 0.3],
        [-0.7, 0.2],
        [0.2, -0.8],
        [1.6, 0.9],
        [-1.6, 1.2],
        [1.7, -1],
        [-1.5, -1.2],
        [0.6, 1.6],
    ]
)
MELON_Y = np.array([1, 0, 0, 1, 0, 1, 0, 1])
NEW_MELON = np.array([0, 0])


def two_classes(axes: Axes, x: np.ndarray, height: np.ndarray, y: np.ndarray) -> None:
    """Circles for the positives, and then crosses for the negatives."""
    axes.plot(x[y == 1], height[y == 1], "o", color=look.GREEN, markersize=10)
    axes.plot(x[y == 0], height[y == 0], "x", color=look.RED, markersize=9, markeredgewidth=2.5)


def parcels() -> None:
    with picture("part-3-parcels", 170) as figure:
        axes = figure.add_subplot(xlim=(0, 1), ylim=(-0.6, 1.6), xlabel="p")
        two_classes(axes, PARCEL_P, PARCEL_Y, PARCEL_Y)
        axes.set_yticks([0, 1], ["not\ndamaged", "damaged"])
        axes.axvline(PARCEL_THRESHOLD, color=look.INK, linewidth=1.5)
        axes.text(PARCEL_THRESHOLD, 1.7, "threshold", ha="center")


def reliability() -> None:
    with picture("part-3-reliability", 300) as figure:
        axes = figure.add_subplot(xlim=(0, 1), ylim=(0, 1))
        axes.set(xlabel="mean p", ylabel="fraction that were late")
        axes.plot([0, 1], [0, 1], "--", color=look.GREY, linewidth=1.5)
        axes.plot(BIN_P, BIN_FRACTION, "o-", color=look.BLUE, markersize=9, linewidth=1.5)


def bicycles() -> None:
    with picture("part-3-bicycles", 310) as figure:
        top, bottom = figure.subplots(2, sharex=True)
        for axes, values, name, colour in [
            (top, COSTS, "cost", look.ORANGE),
            (bottom, CHECKS, "checks", look.BLUE),
        ]:
            bars = axes.bar([str(t) for t in values], list(values.values()), 0.6, color=colour)
            axes.bar_label(bars, fmt="%.0f", padding=2)
            axes.set(ylabel=f"{name}\nper 1,000", ylim=(0, 700), yticks=[])
        bottom.set_xlabel("threshold")


def alarms() -> None:
    with picture("part-3-alarms", 220) as figure:
        axes = figure.add_subplot(xlabel="month", ylabel="alarms", ylim=(0, 230))
        months = np.arange(len(ALARMS)) + 1
        axes.bar_label(axes.bar(months, ALARMS, 0.6, color=look.BLUE), padding=2)


def roc() -> None:
    with picture("part-4-roc", 300) as figure:
        axes = figure.add_subplot(xlim=(0, 1), ylim=(0, 1.03))
        axes.set(xlabel="false positive rate", ylabel="true positive rate")
        axes.grid(color=look.PALE)
        axes.plot(*ROC["S"], color=look.BLUE, label="model S")
        axes.plot(*ROC["T"], "--", color=look.RED, label="model T")
        axes.legend(loc="lower right")


def losses() -> None:
    with picture("part-4-losses") as figure:
        axes = figure.add_subplot(xlabel="training rows", ylabel="loss", ylim=(0.3, 0.8))
        rows = [f"{count:,}" for count in ROWS]
        axes.plot(rows, VALIDATION_LOSS, "s--", color=look.RED, label="validation")
        axes.plot(rows, TRAINING_LOSS, "o-", color=look.BLUE, label="training")
        axes.legend(loc="lower right")


def shops() -> None:
    with picture("part-4-shops", 180) as figure:
        axes = figure.add_subplot(xlim=(0, 1), ylim=(-0.6, 1.6), xlabel="p")
        for row, (p, y) in enumerate(SHOPS.values()):
            two_classes(axes, p, np.full(len(p), row), y)
        axes.set_yticks([0, 1], list(SHOPS))
        figure.legend(axes.lines[:2], ["came back", "did not"], loc="outside upper center", ncols=2)


def melons() -> None:
    with picture("part-4-melons", 340) as figure:
        axes = figure.add_subplot(xlim=(-2, 2), ylim=(-2, 2), aspect="equal")
        axes.set(xlabel="size (standardised)", ylabel="softness (standardised)")
        axes.set(xticks=range(-2, 3), yticks=range(-2, 3))
        two_classes(axes, MELON_X[:, 0], MELON_X[:, 1], MELON_Y)
        axes.plot(*NEW_MELON, "*", color=look.INK, markersize=15)
        figure.legend(axes.lines, ["ripe", "not ripe", "new"], loc="outside upper center", ncols=3)


if __name__ == "__main__":
    for draw in (parcels, reliability, bicycles, alarms, roc, losses, shops, melons):
        draw()
