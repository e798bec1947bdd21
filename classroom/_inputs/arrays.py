"""Turn lists, pandas objects and the like into float arrays, or say which rows are in the way."""

from numbers import Number
from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]


class TextError(TypeError):
    """Text stands where a number should."""


def numbers(value: Any, name: str, allow_infinite: bool = True) -> Array:
    """Any number, list or table of numbers, with no blanks."""
    try:
        array = np.asarray(value)
    except ValueError:
        raise ValueError(f"{name} has rows of different lengths. Make them equal.") from None
    if array.size == 0:
        raise ValueError(f"{name} is empty. Give it at least one number.")
    if array.dtype.kind in "OUS":
        array = _from_objects(np.asarray(value, dtype=object), name)
    elif array.dtype.kind not in "biuf":
        raise TypeError(f"{name} holds {array.dtype} values. Turn them into plain numbers first.")
    whole, array = array.dtype.kind != "f", array.astype(np.float64, copy=False)
    # A sum of squares is the quickest way to see that every number is finite.
    flat = array.ravel("K")
    if (whole or np.isfinite(np.vdot(flat, flat))) and not np.ma.is_masked(value):
        return array
    if np.isnan(array).any() or np.ma.is_masked(value):
        if array.ndim == 0:
            raise ValueError(f"{name} is blank or NaN. Give a number.")
        blank = np.isnan(array) | (value.mask if np.ma.is_masked(value) else False)
        raise ValueError(
            f"{name} has a blank or NaN{in_rows(blank)}. Fill it in, or drop the row from all "
            "your data (in pandas: table.dropna())."
        )
    if not allow_infinite and np.isinf(array).any():
        raise ValueError(f"{name} is infinite{in_rows(np.isinf(array))}. Use ordinary numbers.")
    return array


def in_rows(wrong: NDArray[np.bool_]) -> str:
    """Where a mask is true, as words to follow a complaint."""
    if wrong.ndim == 0:
        return ""
    rows = np.flatnonzero(wrong.reshape(len(wrong), -1).any(axis=1))
    noun = "row" if len(rows) == 1 else "rows"
    return f" in {noun} {first_few(rows)} (counting from 0)"


def first_few(items: Any, style: str = "{}") -> str:
    return ", ".join(map(style.format, items[:5])) + (" and more" if len(items) > 5 else "")


def _from_objects(items: NDArray[Any], name: str) -> Array:
    """Numbers from a mixture of Python objects, with NaN for blanks."""
    kinds = set(map(type, items.flat))
    if all(issubclass(kind, Number | np.bool_) for kind in kinds):
        return items.astype(np.float64)
    if odd := [kind for kind in kinds if hasattr(kind, "__iter__") and not issubclass(kind, str)]:
        raise TypeError(f"{name} holds a {odd[0].__name__}. Give plain numbers, in a list.")
    blank = np.vectorize(_is_blank, otypes=[bool])(items)
    if blank.any():
        return np.where(blank, np.nan, 0.0)
    text = np.vectorize(lambda item: isinstance(item, str), otypes=[bool])(items)
    if not text.any():
        item = next(item for item in items.flat if not isinstance(item, Number | np.bool_))
        raise TypeError(f"{name} holds {item!r}, which is not a number. Give plain numbers.")
    # One stray word turns a whole spreadsheet column into text, so point at the word.
    words = np.vectorize(lambda item: not _looks_numeric(str(item)), otypes=[bool])(items) & text
    culprits = words if words.any() else text
    raise TextError(
        f"{name} has text{in_rows(culprits)}, such as {str(items[culprits][0])!r}, where numbers "
        "should be. If it came from a file, tell pandas.read_csv how the file is written: "
        "decimal=',' for decimal commas, sep=';' for semicolons, skiprows=1 for a title row. "
        "Take out units and words."
    )


def _is_blank(item: Any) -> bool:
    if isinstance(item, str):
        return not item.strip()
    # pandas' own blanks are known by name, as pandas need not be installed.
    return item is None or type(item).__name__ in ("NAType", "NaTType") or item != item


def _looks_numeric(text: str) -> bool:
    return text.strip().lstrip("+-").replace(".", "", 1).isdigit()
