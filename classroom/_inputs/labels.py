"""Converters for labels. No message guesses which label means yes."""

from typing import Any

import numpy as np

from classroom._inputs.arrays import Array, TextError, first_few, locate, numbers
from classroom._inputs.converters import finite, rows


def labels(value: Any, name: str) -> Array:
    """Zeros and ones."""
    try:
        array = numbers(value, name)
    except TextError:
        found = sorted({str(item) for item in np.asarray(value, dtype=object).flat})
        tidy = sorted({word.strip().lower() for word in found})
        words = f"np.asarray({name}, str)"
        if len(tidy) < len(found):
            words, found = f"np.char.lower(np.char.strip({words}))", tidy
        raise ValueError(_not_zeros_and_ones(name, words, [*map(repr, found)])) from None
    if ((array == 0) | (array == 1)).all():
        return array
    values = np.unique(array)
    if (values % 1).any():
        kind = "probabilities" if values[0] >= 0 and values[-1] <= 1 else "scores or measurements"
        cure = "Check the order of the arguments."
        if name == "predicted" and kind == "probabilities":
            cure = f"Apply a threshold to get 0 and 1: np.asarray({name}) > 0.5"
        raise ValueError(
            f"{name} must hold 0 and 1, but these look like {kind}: "
            f"{first_few(values, '{:g}')}. {cure}"
        )
    choices = [f"{label:.0f}" for label in values[:6]]
    raise ValueError(_not_zeros_and_ones(name, f"np.asarray({name})", choices))


def both_classes(array: Array, name: str) -> Array:
    """Labels that include a 0 and a 1."""
    if array.min() == array.max():
        raise ValueError(
            f"{name} has one class only: every label is {array.min():g}. A model needs examples "
            f"of both 0 and 1. If a comparison made {name}, check its spelling and capitals."
        )
    return array


def class_numbers(value: Any, name: str) -> Array:
    """One whole number per row, counting the classes from 0."""
    try:
        array = rows(finite(value, name), name)
    except TextError:
        raise ValueError(
            f"{name} must hold class numbers, but has text. With the classes listed in the order "
            f"of the columns, this numbers them: [classes.index(label) for label in {name}]"
        ) from None
    if array.ndim != 1:
        raise ValueError(
            f"{name} has shape {array.shape}, but needs one class number per row. "
            f"If it is one-hot, use np.argmax({name}, axis=1)."
        )
    wrong = (array < 0) | (array != np.floor(array)) | (array > np.iinfo(np.int32).max)
    if wrong.any():
        raise ValueError(
            f"{name} must hold class numbers 0, 1, 2 and so on, but does not{locate(wrong)}: the "
            f"first is {array[wrong][0]:g}. Number each class by its column, counting from 0."
        )
    return array.astype(np.intp)


def _not_zeros_and_ones(name: str, array: str, choices: list[str]) -> str:
    problem = f"{name} must hold labels 0 and 1, but has {first_few(choices)}."
    if len(choices) > 2:
        return (
            f"{problem} That is more than two classes. Check the order of the arguments, and "
            "correct any wrong values. Or list all that mean yes: "
            f"np.isin({array}, values_that_mean_yes)"
        )
    cures = [f"If {choice} means yes, use: {array} == {choice}" for choice in choices]
    return "\n".join([problem, *cures])
