"""Convert lists, pandas objects and similar to float arrays, or say which values prevent it.

pandas need not be installed, so its objects are recognised by their attributes.
"""

import re
from datetime import date, time, timedelta
from numbers import Number
from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]


class TextError(TypeError):
    """There is text where a number is needed."""


def numbers(value: Any, name: str, allow_infinite: bool = True) -> Array:
    """Any number, list or table of numbers, with no blanks."""
    if value is None:
        raise TypeError(f"{name} is missing: it is None.")
    if hasattr(value, "toarray"):
        raise TypeError(f"{name} is a sparse matrix. Give an ordinary table: {name}.toarray()")
    try:
        array = np.asarray(value)
    except ValueError:
        raise ValueError(f"{name} has rows of different lengths. Make them equal.") from None
    if array.size == 0:
        raise ValueError(f"{name} is empty. Give it at least one number.")
    if array.dtype.kind not in "biuf":
        array = _from_objects(value, name)
    whole, array = array.dtype.kind != "f", array.astype(np.float64, copy=False)
    # A sum of squares is the quickest way to see that every number is finite.
    flat = array.ravel("K")
    if (whole or np.isfinite(np.vdot(flat, flat))) and not np.ma.is_masked(value):
        return array
    blank = np.isnan(array) | (value.mask if np.ma.is_masked(value) else False)
    if blank.any():
        if array.ndim == 0:
            raise ValueError(f"{name} is blank or NaN. Give a number.")
        raise ValueError(
            f"{name} has a blank or NaN{locate(blank, value)}. Fill it in, or drop those rows "
            "from your table before you split it into features and labels."
        )
    if not allow_infinite and np.isinf(array).any():
        place = locate(np.isinf(array), value)
        raise ValueError(f"{name} is infinite{place}. Use finite numbers.")
    return array


def is_pandas(value: Any) -> bool:
    return hasattr(value, "iloc")


def locate(wrong: NDArray[np.bool_], value: Any = None) -> str:
    """Where a mask of `value` is true, in words. For a table, only its first such column."""
    if wrong.ndim == 0:
        return ""
    wrong, column = wrong.reshape(len(wrong), -1), ""
    first, *others = np.flatnonzero(wrong.any(axis=0))
    if hasattr(value, "columns"):
        names = value.columns[[first, *others]].tolist()
        also = f", and also in {first_few(names[1:], '{!r}')}" if others else ""
        column = f" of column {names[0]!r}{also}"
    elif wrong.shape[1] > 1:
        column = f" of column {first}"
    rows = np.flatnonzero(wrong[:, first])
    shown, counting = (
        (value.index[rows], "by index") if is_pandas(value) else (rows, "counting from 0")
    )
    return f" in row{'s' * (len(rows) > 1)} {first_few(shown)} ({counting}){column}"


def first_few(items: Any, style: str = "{}") -> str:
    return ", ".join(map(style.format, items[:5])) + (" and more" if len(items) > 5 else "")


def _from_objects(value: Any, name: str) -> Array:
    """Numbers from a mixture of Python objects, with NaN for blanks."""
    kind = np.asarray(value).dtype.kind
    if kind == "c":
        raise TypeError(f"{name} holds complex numbers. Give real ones.")
    items = np.asarray(value, dtype=object)
    kinds = set(map(type, items.flat))
    if kind not in "mM" and all(issubclass(kind, Number | np.bool_) for kind in kinds):
        return items.astype(np.float64)
    if odd := [kind for kind in kinds if hasattr(kind, "__iter__") and not issubclass(kind, str)]:
        raise TypeError(f"{name} holds a {odd[0].__name__}. Give plain numbers, in a list.")
    dates = _mask(items, lambda item: kind in "mM" or isinstance(item, date | time | timedelta))
    blank = _mask(items, _is_blank)
    if (dates & ~blank).any():
        raise TypeError(
            f"{name} has dates or times{locate(dates & ~blank, value)}. Turn them into numbers, "
            "such as the days since a fixed date."
        )
    wrong = _mask(items, lambda item: not isinstance(item, Number | np.bool_)) & ~blank
    if wrong.any() and (items.ndim > 1 or not blank.any()):
        raise TextError(_about_text(items, wrong, value, name))
    return np.where(blank, np.nan, 0.0)


def _about_text(items: Array, text: Array, value: Any, name: str) -> str:
    # One word turns a whole spreadsheet column into text, so report that word.
    words = text & _mask(items, lambda item: not re.fullmatch(r"\s*[+-]?\d*\.?\d+\s*", str(item)))
    wrong = words if words.any() else text
    cells, in_column = items, wrong
    if items.ndim == 2:
        first = wrong.any(axis=0).argmax()
        cells, in_column = items[:, first], wrong[:, first]
    examples = first_few([*dict.fromkeys(map(str, cells[in_column]))], "{!r:.40}")
    if re.search(r"\d", examples):
        cure = (
            "Read the spreadsheet itself with pandas.read_excel, where these are already numbers "
            "or dates. For a CSV file, see notebooks/your_data.ipynb."
        )
    elif in_column.mean() < 0.5 and not _mask(cells, _is_blank).any():
        cure = "Correct those values, or drop their rows."
    else:
        cure = "If these are categories, pandas.get_dummies makes a column of 0s and 1s for each."
    return f"{name} has text{locate(wrong, value)}, where numbers should be: {examples}. {cure}"


def _mask(items: Array, test: Any) -> Array:
    return np.vectorize(test, otypes=[bool])(items)


def _is_blank(item: Any) -> bool:
    if isinstance(item, str):
        return not item.strip()
    return item is None or type(item).__name__ in ("NAType", "NaTType") or item != item
