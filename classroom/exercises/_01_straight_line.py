"""Lesson 01."""

from classroom import model
from classroom.checking import Exercise

EXERCISES = [
    Exercise(
        "straight_line",
        ["hours", "w", "b"],
        model.straight_line,
        cases=[(3.0, 0.4, -0.7), ([0, 2, 9], 0.35, 0.15), ([1.5, 4.0, 7.25, 12.0], -1.3, 2.6)],
        hints=(
            "At 0 hours the line's height is `b`. Each hour adds `w`.",
            "Multiply with `*`, then add. NumPy does it for every number in `hours` at once.",
        ),
        mistakes={
            "It adds `b` before multiplying. Multiply first, then add.": (
                lambda hours, w, b: w * (hours + b)
            ),
        },
    )
]
