"""Checks that concern several arguments at once.

The course has one notation, so a rule applies to every function that has the arguments it names.
"""

import functools
import itertools
from collections.abc import Callable
from typing import Any

import numpy as np

from classroom._inputs.arrays import is_pandas, locate

Arguments = dict[str, Any]
Rule = Callable[[Arguments], None]

ONE_ROW_PER_EXAMPLE = ("X", "p", "z", "probabilities", "y", "predicted", "row_weights")


def before_converting(names: set[str]) -> list[Rule]:
    """The rules that need these arguments as they were given."""
    rules = [({"y"}, same_order), ({"X", "y", "w", "b"}, one_hot_for_softmax)]
    return [rule for needed, rule in rules if needed <= names]


def after_converting(names: set[str]) -> list[Rule]:
    """The rules that need these arguments as arrays."""
    rules = [
        ({"y"}, same_rows),
        ({"p", "y"}, same_shape),
        ({"z", "y"}, same_shape),
        ({"X", "w", "b"}, weights_match),
        ({"probabilities", "y"}, a_column_for_each_class),
        ({"false_alarm", "miss"}, some_cost),
    ]
    return [rule for needed, rule in rules if needed <= names]


def same_order(given: Arguments) -> None:
    """Rows are paired by position, so pandas objects with the same rows must agree on the order."""
    names = [name for name in ONE_ROW_PER_EXAMPLE if is_pandas(given.get(name))]
    for first, second in itertools.combinations(names, 2):
        one, other = given[first].index, given[second].index
        if len(one) != len(other) or one.equals(other):
            continue
        if one.isin(other).all() and other.isin(one).all():
            by_index = f"{second}.loc[{first}.index]" if one.is_unique else "a unique index"
            raise ValueError(
                f"{first} and {second} have the same index labels in different orders.\n"
                f"If the labels say which rows belong together, use: {by_index}\n"
                f"If the rows already match by position, use: {second}.to_numpy()"
            )


def one_hot_for_softmax(given: Arguments) -> None:
    """With a flat y, softmax would divide the probability among the examples."""
    if "output" not in given or not _is_softmax(given["output"]):
        return
    y = np.asarray(given["y"])
    if y.ndim < 2 or y.shape[1] == 1:
        raise ValueError(
            "With softmax, y must be one-hot: a row for each example and a column for each class, "
            "as w has. From class numbers 0, 1, 2 and so on, use: np.eye(w.shape[1])[np.ravel(y)]"
        )
    if y.dtype.kind in "biuf" and (wrong := np.abs(y.sum(axis=1) - 1) > 1e-6).any():
        raise ValueError(
            f"With softmax, each row of y needs exactly one 1, which it lacks{locate(wrong)}. "
            "If any number of classes can be right, use output=sigmoid."
        )


@functools.lru_cache
def _is_softmax(output: Callable) -> bool:
    """Judged by behaviour, because it may be the learner's own softmax."""
    return bool(np.allclose(output(np.zeros((1, 3))), 1 / 3))


def same_rows(given: Arguments) -> None:
    """Every argument that describes the examples has one row for each."""
    rows = {name: len(given[name]) for name in ONE_ROW_PER_EXAMPLE if given.get(name) is not None}
    if len(set(rows.values())) > 1:
        counts = " and ".join(f"{name} has {count:,}" for name, count in rows.items())
        raise ValueError(f"The numbers of rows differ: {counts}. Give one row per example.")


def same_shape(given: Arguments) -> None:
    """The probabilities or scores have the same shape as the labels."""
    name = "p" if "p" in given else "z"
    if given[name].shape != given["y"].shape:
        example = "predict_proba(X)[:, 1]" if name == "p" else "X @ w + b"
        raise ValueError(
            f"{name} has shape {given[name].shape} and y has {given['y'].shape}. "
            f"Give one {name} for each y, such as {example}."
        )


def weights_match(given: Arguments) -> None:
    """w has a row for each column of X, and w and b a column for each column of y."""
    outputs = given["y"].shape[1:] if "y" in given else ()
    needed = (given["X"].shape[1], *outputs)
    if given["w"].shape != needed:
        raise ValueError(
            f"w has shape {given['w'].shape}, but the data needs {needed}. "
            "Give one weight for each column of X."
        )
    if np.size(given["b"]) > 1 and given["b"].shape != outputs:
        raise ValueError(f"b has shape {given['b'].shape}. Give one bias for each output.")


def a_column_for_each_class(given: Arguments) -> None:
    """Every class in y has a column of probabilities."""
    y, classes = given["y"], given["probabilities"].shape[1]
    if y.max() >= classes:
        from_one = y.min() >= 1 and y.max() == classes
        cure = "If they count from 1, use y - 1." if from_one else "Number them by their columns."
        raise ValueError(
            f"y is too large{locate(y >= classes)}: it reaches {y.max()}, but probabilities has "
            f"columns for classes 0 to {classes - 1}. {cure}"
        )


def some_cost(given: Arguments) -> None:
    """At least one kind of mistake costs something."""
    if given["false_alarm"] == given["miss"] == 0:
        raise ValueError(
            "false_alarm and miss are both 0, so no decision is better than another. "
            "Give at least one of them a cost."
        )
