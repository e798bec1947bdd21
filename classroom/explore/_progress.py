"""How training is going, in words and in two small plots, for lessons 04 and 07."""

from collections.abc import Callable

import numpy as np
from matplotlib.axes import Axes

from classroom import markup
from classroom.explore import look
from classroom.live import Descent
from classroom.live.trainer import LAST_STEP


def summary(descent: Descent, rows: int) -> markup.Html:
    """How many of the rows the model now gets right, and its loss."""
    loss, accuracy = descent.history[-1]
    right = markup.bold(f"{round(accuracy * rows):,} of {rows:,}")
    return markup.line("Right: ", right, ". Cross-entropy: ", markup.bold(loss_text(loss)), ".")


def loss_text(loss: float) -> str:
    """Three decimals, or more for the small losses that a rare class gives."""
    return markup.signed(loss, ".3f" if loss >= 0.05 or loss < 1e-5 else ".5f")


def plot_history(losses: Axes, accuracies: Axes, descent: Descent) -> Callable[[], None]:
    """Set up two small plots, of loss and accuracy by step. Returns what redraws them."""
    # The square root stretches the early steps, where most happens.
    positions, ticks = np.sqrt(np.arange(LAST_STEP + 1)), [0, 30, 200, LAST_STEP]
    losses.set(title="loss", ylim=(0, 1.05))
    set_top = look.moving_top_label(losses, "0.000")
    accuracies.set(title="accuracy", ylim=(0, 1.05), xlabel="step")
    accuracies.set_yticks([0, 1], ["0%", "100%"])
    lines = []
    for axes in (losses, accuracies):
        axes.set_xlim(-1, positions[-1] + 1)
        axes.set_xticks(positions[ticks], map(str, ticks))
        lines.append(look.moving_line(axes, color=look.BLUE, lw=2, marker="o", markevery=[-1]))

    def redraw() -> None:
        loss, accuracy = np.transpose(descent.history)
        highest = max(1, np.ceil(loss[np.isfinite(loss)].max(initial=0)))
        set_top(f"{highest:.0f}" if highest < 1e5 else f"{highest:.0e}".replace("+", ""))
        for line, values in zip(lines, [np.minimum(loss / highest, 1), accuracy], strict=True):
            line.set_data(positions[: len(values)], values)
            line.set_visible(descent.steps > 0)

    return redraw
