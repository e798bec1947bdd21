"""Each converter takes a value and the argument's name, and returns the value ready for use.

Otherwise it raises an error that names the argument, says what is wrong and says what to do.
"""

from collections.abc import Sequence
from typing import Any

import numpy as np

from classroom._inputs.arrays import Array, locate, numbers

MOST_ROWS_IN_A_WIDGET = 2_000_000
HIGHEST_DEGREE = 30


def finite(value: Any, name: str) -> Array:
    """Numbers, none of them infinite."""
    return numbers(value, name, allow_infinite=False)


def number(value: Any, name: str) -> float:
    """One finite number."""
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


def degree(value: Any, name: str) -> int:
    """The highest power in a polynomial."""
    amount = number(value, name)
    if amount % 1 or not 1 <= amount <= HIGHEST_DEGREE:
        raise ValueError(
            f"{name} cannot be {amount:g}. Give a whole number, 1 to {HIGHEST_DEGREE}."
        )
    return int(amount)


def row_count(value: Any, name: str) -> float:
    """A number of rows, or infinity for no limit."""
    amount = np.inf if np.array_equal(value, np.inf) else number(value, name)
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
        cure = f"These look like logits (scores): use {from_scores}({name}) first."
        if low > -1e-6 and high < 1 + 1e-6:
            cure = f"That is only a rounding error: use np.clip({name}, 0, 1)."
        elif low >= 0:
            cure = (
                f"If they are percentages, divide by 100. If they are logits (scores), use "
                f"{from_scores}({name}). If they are labels, check the order of the arguments."
            )
        place = locate((array < 0) | (array > 1), value)
        raise ValueError(
            f"{name} must hold probabilities, from 0 to 1, but has "
            f"{low if low < 0 else high:.10g}{place}. {cure}"
        )
    stored_as = np.asarray(value).dtype
    if stored_as in (np.float32, np.float16):
        # As a float32, 0.3 is 0.30000001, which would be above a threshold of 0.3.
        decimal = array.round(7 if stored_as == np.float32 else 3)
        return np.where(decimal.astype(stored_as) == array, decimal, array)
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
            f"Each row of {name} must add up to 1, but the total differs{locate(wrong)}: the first "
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
    """One score per option, along the last axis. -inf makes an option impossible."""
    array = numbers(value, name)
    if array.ndim == 0:
        raise ValueError(f"{name} is one number. Give a list, with one score per option.")
    if array.shape[-1] == 1 < array.size:
        raise ValueError(
            f"{name} is a single column. Softmax works along each row, so every answer would be 1. "
            f"Give the column as a list: np.ravel({name})"
        )
    if array.max() == np.inf:
        raise ValueError(f"{name} has +inf. Use a large finite score for a certain option.")
    if array.min() == -np.inf and (array.max(axis=-1) == -np.inf).any():
        raise ValueError(f"{name} are all -inf, so no option is possible. Make one finite.")
    return array


def table(value: Any, name: str) -> Array:
    """One row per example and one column per feature. A plain list is one feature."""
    array = finite(value, name)
    if array.ndim not in (1, 2):
        raise ValueError(f"{name} has shape {array.shape}. Give a table with one row per example.")
    return array.reshape(len(array), -1)


def parameters(value: Any, name: str, shape: tuple[int, ...]) -> Array:
    """A copy of a model's weights or biases, which further training cannot change."""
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
        example = ", such as p[:, 1] from scikit-learn's predict_proba" * (name == "p")
        raise ValueError(
            f"{name} has shape {array.shape}, but needs one value per row. Pick a column{example}."
        )
    return array


def refuse_too_many_rows(value: Any, name: str) -> None:
    """A widget calls this before it converts anything, so that the refusal is quick."""
    # A sparse matrix has a shape, and refuses to give a length.
    count, *_ = getattr(value, "shape", [len(value)] if isinstance(value, Sequence) else ()) or [0]
    if count > MOST_ROWS_IN_A_WIDGET:
        raise ValueError(
            f"{name} has {count:,} rows, and a widget takes {MOST_ROWS_IN_A_WIDGET:,} "
            "at most. Give it a random sample."
        )
