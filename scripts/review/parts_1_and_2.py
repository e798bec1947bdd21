"""Draw the pictures of reviews 1 and 2, from made-up data.

Run `python -m scripts.review.parts_1_and_2`.
"""

import numpy as np

from classroom import cross_entropy, predict, sigmoid, step
from classroom.explore import look
from scripts.review.drawing import picture

SOLID, DASHED = (1.5, -4.5), (1.5, -9.0)  # Each is (w, b).
STARTS = {"P": 0.5, "Q": 4.0}
BREAD = (1.0, -1.25, 0.5)  # w1, w2, b
CLIP, DIAMOND = 0.001, 12.0
ANIMALS = ["cat", "dog", "fox"]
CONFUSION = np.array([[17, 2, 1], [4, 15, 1], [0, 8, 12]])
SOUNDS = {"piano": 0.9, "voice": 0.7, "drums": 0.2, "guitar": 0.1}
TOKENS = {"rain": 0.1, "sun": 0.4, "snow": 0.2, "wind": 0.3}
LABELS = np.array([0, 0, 0, 0, 1, 1, 1, 1])
FEATURES = np.array([[-2.0], [-1.5], [-1.0], [0.6], [0.4], [1.0], [1.5], [2.0]])


def u_shaped_loss(w: float) -> float:
    return (w - 3) ** 2 + 1


def clipped_loss(z: float) -> float:
    """The loss for a label of 0."""
    return float(-np.log(1 - min(sigmoid(z), 1 - CLIP)))


def training() -> tuple[list[int], list[float]]:
    """The number right and the loss, at the start and after each of 100 steps."""
    w, b = np.array([-0.5]), np.array(0.0)
    right, losses = [], []
    for _ in range(101):
        p = predict(FEATURES, w, float(b))
        right.append(int(np.sum((p > 0.5) == LABELS)))
        losses.append(cross_entropy(p, LABELS))
        w, b = step(FEATURES, LABELS, w, b, 0.06)
    return right, losses


def draw_part_1() -> None:
    with picture("part-1-curves") as figure:
        axes, x = figure.add_subplot(xlabel="x", ylabel="p"), np.linspace(0, 9, 91)
        for (w, b), style, colour in [(SOLID, "-", look.BLUE), (DASHED, "--", look.RED)]:
            axes.plot(x, sigmoid(w * x + b), style, color=colour)
        axes.set(xticks=range(10), yticks=[0, 0.5, 1])
        axes.grid(color=look.PALE)

    with picture("part-1-slopes") as figure:
        axes, x = figure.add_subplot(xlabel="w", ylabel="loss", ylim=(0, 11)), np.linspace(0, 6, 61)
        axes.plot(x, [u_shaped_loss(w) for w in x], color=look.GREY)
        for name, w in STARTS.items():
            axes.plot(w, u_shaped_loss(w), "o", color=look.INK, ms=9)
            axes.text(w, u_shaped_loss(w) + 0.8, name, weight="bold")

    with picture("part-1-boundary") as figure:
        axes = figure.add_subplot(xlabel="yeast", ylabel="salt", xlim=(0, 6), ylim=(0, 6))
        (w1, w2, b), x = BREAD, np.array([0.0, 6.0])
        axes.plot(x, -(w1 * x + b) / w2, color=look.INK)
        for yeast, salt in [(1.5, 4.3), (4.5, 1.5)]:
            answer = "yes" if w1 * yeast + w2 * salt + b > 0 else "no"
            axes.text(yeast, salt, answer, size=18, ha="center")

    with picture("part-1-training", 320) as figure:
        top, bottom = figure.subplots(2, sharex=True)
        right, losses = training()
        top.plot(right, color=look.BLUE, drawstyle="steps-post")
        top.set(ylabel="right, of 8", ylim=(0, 8.3), yticks=range(0, 9, 2))
        bottom.plot(losses, color=look.BLUE)
        bottom.set(xlabel="step", ylabel="loss")
        for axes in (top, bottom):
            axes.grid(color=look.PALE)


def draw_part_2() -> None:
    with picture("part-2-clipped") as figure:
        axes = figure.add_subplot(xlabel="logit", ylabel="loss", ylim=(0, 9))
        logits = np.linspace(-3, 15, 181)
        axes.plot(logits, [clipped_loss(z) for z in logits], color=look.BLUE)
        axes.plot(DIAMOND, clipped_loss(DIAMOND), "D", color="white", mec=look.INK, mew=2, ms=9)
        axes.set_xticks(range(-3, 16, 3))

    with picture("part-2-confusion") as figure:
        axes = figure.add_subplot(xlabel="predicted class", ylabel="true class")
        # The scale goes past the largest count, so that dark text is readable in every square.
        axes.pcolormesh(CONFUSION, cmap="Blues", vmin=0, vmax=40, edgecolors=look.PALE)
        axes.set_xticks(np.arange(3) + 0.5, ANIMALS)
        axes.set_yticks(np.arange(3) + 0.5, ANIMALS)
        axes.invert_yaxis()
        for (row, column), count in np.ndenumerate(CONFUSION):
            axes.text(column + 0.5, row + 0.5, str(count), ha="center", va="center", size=15)

    for name, heights in [("part-2-sounds", SOUNDS), ("part-2-tokens", TOKENS)]:
        with picture(name, 210) as figure:
            axes = figure.add_subplot(ylabel="probability", ylim=(0, 1.05), yticks=[0, 0.5, 1])
            axes.bar_label(axes.bar(list(heights), list(heights.values()), color=look.BLUE))


if __name__ == "__main__":
    draw_part_1()
    draw_part_2()
