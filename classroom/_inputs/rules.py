"""Checks that concern several arguments at once.

The rules about rows apply to the arguments whose annotations say so. The others go by the course's
one notation, and apply to every function that has the arguments they name.
"""

import functools
import itertools
from collections.abc import Callable
from typing import Any

import numpy as np

from classroom._inputs.arrays import is_pandas, locate

Arguments = dict[str, Any]
Rule = Callable[[Arguments], None]

Notes = dict[str, tuple[Any, ...]]  # what each argument's annotation holds

PER_EXAMPLE, LIKE_THE_LABELS = "a row for each example", "the same shape as the labels"


def before_converting(notes: Notes) -> list[Rule]:
    """The rules that need the arguments as they were given."""
    named = _by_name(notes, ({"X", "y", "w", "b"}, one_hot_for_softmax))
    return [*_by_note(notes, PER_EXAMPLE, same_order), *named]


def after_converting(notes: Notes) -> list[Rule]:
    """The rules that need the arguments as arrays."""
    named = _by_name(
        notes,
        ({"X", "w", "b"}, weights_match),
        ({"probabilities", "y"}, a_column_for_each_class),
        ({"false_alarm", "miss"}, some_cost),
    )
    rows = _by_note(notes, PER_EXAMPLE, same_rows) + _by_note(notes, LIKE_THE_LABELS, same_shape)
    return rows + named


def _by_name(notes: Notes, *rules: tuple[set[str], Rule]) -> list[Rule]:
    return [rule for needed, rule in rules if all(map(notes.get, needed))]


def _by_note(notes: Notes, note: str, rule: Rule) -> list[Rule]:
    """`rule`, for only the arguments with this note, if there are several."""
    names = [name for name in notes if note in notes[name]]
    return [lambda given: rule({name: given[name] for name in names})] if names[1:] else []


def same_order(given: Arguments) -> None:
    """Rows are paired by position, so pandas objects with the same rows must agree on the order."""
    names = [name for name in given if is_pandas(given[name])]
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
    rows = {name: len(given[name]) for name in given if given[name] is not None}
    if len(set(rows.values())) > 1:
        counts = " and ".join(f"{name} has {count:,}" for name, count in rows.items())
        raise ValueError(f"The numbers of rows differ: {counts}. Give one row per example.")


def same_shape(given: Arguments) -> None:
    """The probabilities or scores have the same shape as the labels."""
    if len({array.shape for array in given.values()}) > 1:
        shapes = " and ".join(f"{name} has shape {array.shape}" for name, array in given.items())
        raise ValueError(
            f"{shapes}. Give one value for each label, such as predict_proba(X)[:, 1] or X @ w + b."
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
