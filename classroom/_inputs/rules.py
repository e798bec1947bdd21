"""Checks that concern several arguments at once.

The course has one notation, so a rule applies to every function that has the arguments it names.
"""

from collections.abc import Callable
from typing import Any

from classroom._inputs.arrays import in_rows

Arguments = dict[str, Any]

ONE_ROW_PER_EXAMPLE = ("X", "p", "z", "probabilities", "y", "predicted", "row_weights")


def rules_for(names: set[str]) -> list[Callable[[Arguments], None]]:
    """The rules for a function whose checked arguments have these names."""
    rules = [
        ({"y"}, same_rows),
        ({"p", "y"}, same_shape),
        ({"z", "y"}, same_shape),
        ({"X", "y", "w", "b"}, weights_match),
        ({"probabilities", "y"}, a_column_for_each_class),
        ({"false_alarm", "miss"}, some_cost),
    ]
    return [rule for needed, rule in rules if needed <= names]


def same_rows(given: Arguments) -> None:
    """Every argument that describes the examples has one row for each."""
    rows = {name: len(given[name]) for name in ONE_ROW_PER_EXAMPLE if given.get(name) is not None}
    if len(set(rows.values())) > 1:
        counts = " and ".join(f"{name} has {count:,}" for name, count in rows.items())
        raise ValueError(f"The numbers of rows differ: {counts}. Give one row per example.")


def same_shape(given: Arguments) -> None:
    """The probabilities or scores pair up with the labels, value for value."""
    name = "p" if "p" in given else "z"
    if given[name].shape != given["y"].shape:
        raise ValueError(
            f"{name} has shape {given[name].shape} and y has {given['y'].shape}. "
            f"Give one {name} for each y, such as predict_proba(X)[:, 1]."
        )


def weights_match(given: Arguments) -> None:
    """w has a row for each column of X, and w and b a column for each column of y."""
    outputs = given["y"].shape[1:]
    needed = (given["X"].shape[1], *outputs)
    if given["w"].shape != needed:
        raise ValueError(
            f"w has shape {given['w'].shape}, but X and y need {needed}. "
            "Give one weight for each column of X."
        )
    if given["b"].size > 1 and given["b"].shape != outputs:
        raise ValueError(f"b has shape {given['b'].shape}. Give one bias for each output.")


def a_column_for_each_class(given: Arguments) -> None:
    """Every class in y has a column of probabilities."""
    y, classes = given["y"], given["probabilities"].shape[1]
    if y.max() >= classes:
        raise ValueError(
            f"y is too large{in_rows(y >= classes)}: it reaches {y.max()}, but probabilities has "
            f"columns for classes 0 to {classes - 1}. If your classes count from 1, use y - 1."
        )


def some_cost(given: Arguments) -> None:
    """At least one kind of mistake costs something."""
    if given["false_alarm"] == given["miss"] == 0:
        raise ValueError(
            "false_alarm and miss are both 0, so no decision is better than another. "
            "Give at least one of them a cost."
        )
