"""Lesson 03."""

from numpy import log, mean

from classroom import model
from classroom._inputs import Array
from classroom.checking import Exercise, Mistakes
from classroom.exercises import _shared as shared


def losses(p: Array, y: Array) -> Array:
    """Each row's loss."""
    return -(y * log(p) + (1 - y) * log(1 - p))


MISTAKES: Mistakes = {
    "`1 - log(p)` is not `log(1 - p)`. Check the brackets.": (
        lambda p, y: -mean(y * log(p) + (1 - y) * (1 - log(p)))
    ),
    shared.MEAN_BEFORE_LOG: lambda p, y: losses(p.mean(), y.mean()),
}

EXERCISES = [
    Exercise(
        "cross_entropy",
        ["p", "y"],
        model.cross_entropy,
        cases=[
            ([0.8, 0.3], [1, 0]),
            ([0.9, 0.6, 0.25], [1, 0, 0]),
            ([0.15, 0.004, 0.97, 0.45, 0.7], [0, 1, 0, 1, 1]),
        ],
        hints=(
            "First find the probability given to what happened: `p` where `y` is 1, "
            "and `1 - p` where `y` is 0.",
            "`np.where(y == 1, p, 1 - p)` does that. Then take `-np.log` of it, then `np.mean`.",
        ),
        mistakes=shared.combine(
            MISTAKES, shared.binary_loss_mistakes(losses, "-log(p)", "-log(1 - p)")
        ),
        extremes=[([1.0, 0.0], [1, 0])],
        remark="`log(0)` is −infinity. Lesson 06 shows the fix.",
    )
]
