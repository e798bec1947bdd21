"""Each converter takes a value and the argument's name, and returns the value ready for use.

Otherwise it raises an error that names the argument, says what is wrong and says what to do.
"""

from typing import Any

import numpy as np

from classroom._inputs.arrays import Array, TextError, first_few, in_rows, numbers

MOST_ROWS_IN_A_WIDGET = 2_000_000


def finite(value: Any, name: str) -> Array:
    """Numbers, none of them infinite."""
    return numbers(value, name, allow_infinite=False)


def number(value: Any, name: str) -> float:
    """One ordinary number."""
    array = finite(value, name)
    if array.size != 1:
        raise ValueError(f"{name} holds {array.size} numbers. Give just one.")
    return array.item()


def above_zero(value: Any, name: str) -> Array:
    """Numbers, each above 0."""
    array = finite(value, name)
    if array.min() <= 0:
        raise ValueError(f"{name} must be above 0, not {array.min():g}. Try 0.5 or 1.")
    return array


def positive(value: Any, name: str) -> float:
    """One number above 0."""
    return number(above_zero(value, name), name)


def not_negative(value: Any, name: str) -> float:
    """One number, 0 or more."""
    amount = number(value, name)
    if amount < 0:
        raise ValueError(f"{name} cannot be {amount:g}. Give 0 or more.")
    return amount


def row_count(value: Any, name: str) -> float:
    """A number of rows."""
    amount = number(value, name)
    if amount < 0 or 0 < amount < 1:
        raise ValueError(
            f"{name} is a number of rows, so cannot be {amount:g}. Give 0, or 1 or more. "
            "If it is a share, multiply it by len(y)."
        )
    return amount


def probabilities(value: Any, name: str, from_scores: str = "sigmoid") -> Array:
    """Numbers from 0 to 1."""
    array = numbers(value, name)
    low, high = array.min(), array.max()
    if low < 0 or high > 1:
        percentages = " If they are percentages, divide by 100." if low >= 0 else ""
        raise ValueError(
            f"{name} must hold probabilities, from 0 to 1, but has {low if low < 0 else high:g}. "
            f"These look like logits (scores): use {from_scores}({name}) first.{percentages} "
            "If they are labels, check the order of the arguments."
        )
    return array


def below_one(value: Any, name: str) -> Array:
    """Numbers from 0 up to 1, but never 1 itself."""
    array = numbers(value, name)
    low, high = array.min(), array.max()
    if low < 0 or high >= 1:
        raise ValueError(
            f"{name} must be at least 0 and below 1, not {low if low < 0 else high:g}. "
            "np.random.rand() gives such a number."
        )
    return array


def class_probabilities(value: Any, name: str) -> Array:
    """A row of probabilities for each example, adding up to 1. A plain list is one example."""
    array = np.atleast_2d(probabilities(value, name, "softmax"))
    if array.ndim != 2:
        raise ValueError(
            f"{name} has shape {array.shape}. Give one row per example and one column per class."
        )
    totals = array.sum(axis=1)
    wrong = np.abs(totals - 1) > 0.005  # room for float16, or ten classes to three decimals
    if wrong.any():
        raise ValueError(
            f"Each row of {name} must add up to 1, but the total is off{in_rows(wrong)}: the first "
            f"is {totals[wrong][0]:.4g}. Give one row per example and one column per class, "
            "unrounded, as softmax does. For probabilities from sigmoids, use cross_entropy."
        )
    return array


def distribution(value: Any, name: str) -> Array:
    """One probability for each option, adding up to 1."""
    array = rows(numbers(value, name), name)
    if array.ndim != 1:
        raise ValueError(f"{name} has shape {array.shape}. Give one row of it, such as {name}[0].")
    return class_probabilities(array, name)[0]


def scores(value: Any, name: str) -> Array:
    """One score per option, along the last axis. -inf rules an option out."""
    array = numbers(value, name)
    if array.ndim == 0:
        raise ValueError(f"{name} is one number. Give a list, with one score per option.")
    if array.max() == np.inf:
        raise ValueError(f"{name} has +inf. Use a large ordinary number for a sure option.")
    if array.min() == -np.inf and (array.max(axis=-1) == -np.inf).any():
        raise ValueError(f"{name} are all -inf, which rules out every option. Leave one finite.")
    return array


def labels(value: Any, name: str) -> Array:
    """Zeros and ones."""
    try:
        array = numbers(value, name)
    except TextError:
        raise ValueError(_text_labels(np.asarray(value, dtype=object), name)) from None
    if not ((array == 0) | (array == 1)).all():
        found = np.unique(array)
        raise ValueError(
            f"{name} must hold labels 0 and 1, but has {first_few(found, '{:g}')}. "
            f"A comparison makes them: np.asarray({name}) == {found[-1]:g}. "
            "If these are not your labels, check the order of the arguments."
        )
    return array


def predictions(value: Any, name: str) -> Array:
    """A model's yes-or-no answers, which are easily mixed up with its probabilities."""
    try:
        return labels(value, name)
    except ValueError:
        if np.asarray(value).dtype.kind != "f" or not 0 <= np.min(value) <= np.max(value) <= 1:
            raise
    raise ValueError(
        f"{name} must hold answers, 0 and 1, but these look like probabilities. "
        f"A threshold makes answers of them: np.asarray({name}) > 0.5."
    )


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
            f"{name} must hold class numbers 0, 1, 2 and so on, but does not{in_rows(wrong)}: the "
            f"first is {array[wrong][0]:g}. Number each class by its column, counting from 0."
        )
    return array.astype(np.intp)


def table(value: Any, name: str) -> Array:
    """One row per example and one column per feature. A plain list is one feature."""
    array = finite(value, name)
    if array.ndim not in (1, 2):
        raise ValueError(f"{name} has shape {array.shape}. Give a table with one row per example.")
    return array.reshape(len(array), -1)


def parameters(value: Any, name: str, shape: tuple[int, ...]) -> Array:
    """A copy of a model's weights or biases, which further training cannot change."""
    if value is None:
        raise TypeError(f"{name} is missing. Give a model's weights and its biases together.")
    if callable(value):
        raise TypeError(f"{name} is a function. Give yours by name, as in sample=sample.")
    array = finite(value, name)
    if array.shape != shape:
        raise ValueError(
            f"{name} has shape {array.shape}, but needs {shape}. Give the weights, with a row "
            "for each feature and a column for each class, and then a bias for each class."
        )
    return array.copy()


def rows(array: Array, name: str) -> Array:
    """One or more rows. A single column is flattened, so that it never broadcasts to n × n."""
    return array[:, 0] if array.shape[1:] == (1,) else np.atleast_1d(array)


def column(array: Array, name: str) -> Array:
    """Exactly one value per row."""
    array = rows(array, name)
    if array.ndim != 1:
        raise ValueError(
            f"{name} has shape {array.shape}, but needs one value per row. Pick one column, "
            f"such as {name}[:, 1] from scikit-learn's predict_proba."
        )
    return array


def both_classes(array: Array, name: str) -> Array:
    """Labels that include a 0 and a 1."""
    if array.min() == array.max():
        raise ValueError(
            f"{name} has one class only: every label is {array.min():g}. A model needs examples "
            f"of both 0 and 1. If a comparison made {name}, check its spelling and capitals."
        )
    return array


def refuse_too_many_rows(value: Any, name: str) -> None:
    """A widget calls this before it converts anything, so that the refusal is quick."""
    if hasattr(value, "__len__") and len(value) > MOST_ROWS_IN_A_WIDGET:
        raise ValueError(
            f"{name} has {len(value):,} rows, and a widget takes {MOST_ROWS_IN_A_WIDGET:,} "
            "at most. Give it a random sample."
        )


def _text_labels(items: Array, name: str) -> str:
    found = sorted({str(item) for item in items.flat})
    tidy = sorted({word.strip().lower() for word in found})
    yes = next((word for word in tidy if word in ("yes", "y", "true", "1", "pass")), tidy[-1])
    words = f"np.asarray({name})"
    if tidy != found:
        words = f"np.char.lower(np.char.strip(np.asarray({name}, str)))"
    return (
        f"{name} must hold labels 0 and 1, but has {first_few(found, '{!r}')}. "
        f"A comparison with the word that means yes makes them: {words} == {yes!r}"
    )
