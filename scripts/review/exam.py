"""The exam's pictures, in black only. Run with `python -m scripts.review.exam`."""

import numpy as np

from scripts.review.drawing import picture

CLASS_WEIGHT = 4
MEAN_P = np.array([0.1, 0.3, 0.5, 0.65, 0.8])
# The class weight multiplied the model's odds, so the true odds are that many times lower.
TRUE_ODDS = MEAN_P / (1 - MEAN_P) / CLASS_WEIGHT
FRACTION_CRACKED = TRUE_ODDS / (1 + TRUE_ODDS)

DEGREES = np.arange(1, 8)
VALIDATION_LOSS = np.array([0.68, 0.50, 0.36, 0.45, 0.60, 0.79, 1.00])
TRAINING_LOSS = np.array([0.63, 0.43, 0.28, 0.21, 0.14, 0.08, 0.04])


def reliability() -> None:
    with picture("exam-reliability", height=220) as figure:
        axes = figure.subplots()
        axes.plot([0, 1], [0, 1], "k--", linewidth=1)
        axes.plot(MEAN_P, FRACTION_CRACKED, "ko", markersize=7)
        axes.set(xlim=(0, 1), ylim=(0, 1), xlabel="mean p in the bin", ylabel="fraction cracked")
        axes.set_xticks(np.linspace(0, 1, 11), minor=True)
        axes.set_yticks(np.linspace(0, 1, 11), minor=True)
        axes.grid(which="both", color="0.75", linewidth=0.5)


def losses() -> None:
    with picture("exam-losses", height=200) as figure:
        axes = figure.subplots()
        axes.plot(DEGREES, VALIDATION_LOSS, "ko-", linewidth=1.5)
        axes.plot(DEGREES, TRAINING_LOSS, "ks--", linewidth=1.5, markerfacecolor="white")
        for name, loss in ("A", VALIDATION_LOSS), ("B", TRAINING_LOSS):
            axes.text(DEGREES[-1] + 0.2, loss[-1], name, color="black", weight="bold")
        axes.set(xlim=(0.7, 7.6), ylim=(0, 1.1), xticks=DEGREES, xlabel="degree", ylabel="loss")
        axes.grid(color="0.75", linewidth=0.5)


if __name__ == "__main__":
    reliability()
    losses()
