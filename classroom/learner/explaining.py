"""Say why a learner's result cannot be used. `check` and the widgets both use these words."""

import re
from collections.abc import Sequence
from typing import Any

import numpy as np

from classroom._inputs import Array
from classroom.learner.running import Outcome

CRASHES = {
    r"TooSlow": "It never finishes. Look for a loop whose condition stays true.",
    r"RecursionError": "The function calls itself without end.",
    r"converted to Python scalars": (
        "Something here takes one number and was given an array, as `math.exp`, `math.log` and "
        "`float` do. NumPy's `np.exp` and `np.log` work on a whole array."
    ),
    r"bitwise_xor|for \^": "In Python `^` is not a power. Write `**`, or `np.exp` for e.",
    r"truth value of an array": (
        "`if`, `and`, `or` and `max` need one value, and were given a whole array. "
        "For arrays use `np.where`, `np.maximum`, `|` and `&`, with brackets round each "
        "comparison: `(a == 1) & (b == 1)`."
    ),
    r"AxisError|axis \S+ is out of bounds": (
        "It asks for an axis that the array does not have. A single list has only axis 0; "
        "`axis=-1` always means the last one."
    ),
    r"NameError|UnboundLocalError": (
        "It uses a name that has no value yet. Check the spelling, and run the cells above."
    ),
    r"has no attribute '(ln|sigmoid|softmax)'": (
        "NumPy has no such function. Build it from `np.exp` and `np.log` (the natural log)."
    ),
    r"AttributeError": "It asks for something, after a dot, that the value does not have.",
    r"positional arguments? but|missing \d+ required": (
        "A function is called with the wrong number of arguments. Keep the `def` line as given."
    ),
    r"not callable": "Something is called like a function and is not one. Is a `*` missing?",
    r"matmul|not aligned": (
        "The shapes in a matrix product do not fit. In `A @ B`, A needs as many columns as B has "
        "rows. Check the order, and whether a `.T` is missing or extra."
    ),
    r"broadcast": (
        "It combines arrays whose shapes do not fit. Print their `.shape`. `*` pairs values one "
        "by one, `@` also adds them up, and `keepdims=True` keeps one total beside each row."
    ),
    r"Cannot cast ufunc|Integers to negative": (
        "An array of whole numbers cannot hold decimals. Write `a = a / b` and not `a /= b`."
    ),
    r"not iterable|has no len|unsized|0-d array|not subscriptable|to scalar variable": (
        "It treats a single number as a list. Write the formula once, with no loop or index: "
        "NumPy applies it to one number or to many."
    ),
    r"unsupported format string": "It turns the answer into text. Return the numbers themselves.",
    r"unpack": "It unpacks a result into the wrong number of names.",
    r"'tuple'|'list'|multiply sequence": (
        "It does arithmetic on a pair or a plain list. Unpack a pair first, as in `a, b = ...`, "
        "and turn a list into an array with `np.array`."
    ),
    r"'NoneType'": "It uses the result of a function that returned nothing.",
    r"'function'|'(builtin_function_or_)?method'": (
        "It uses a function without calling it. Add the brackets, and its arguments."
    ),
    r"ZeroDivisionError": "It divides by something that can be 0.",
    r"math domain error|expected a positive input": "It takes the log of 0 or a negative number.",
    r"OverflowError": "A number grows too large for the computer to hold.",
    r"IndexError": "It asks for a position that the array does not have. Positions start at 0.",
}


def crash(outcome: Outcome) -> str:
    """The error, and the learner's own line."""
    place = f", on the line `{outcome.line}`" if outcome.line else ""
    return f"stopped with `{type(outcome.error).__name__}: {outcome.error}`{place}."


def why_it_crashed(outcome: Outcome) -> str | None:
    """What the error means, in a beginner's words."""
    error = f"{type(outcome.error).__name__}: {outcome.error}"
    return next((words for pattern, words in CRASHES.items() if re.search(pattern, error)), None)


def why_not_numbers(outcome: Outcome, expected: Any, names: Sequence[str] = ()) -> str:
    """What is wrong with a result that `as_parts` refused. `names` are those of a pair's parts."""
    if outcome.value is None and outcome.printed:
        return "It prints the answer and returns nothing. Use `return` in place of `print`."
    if outcome.value is None:
        return "It returns nothing. Hand the answer back with `return`."
    if isinstance(expected, tuple):
        example = f", as in `return {', '.join(names)}`" if names else ""
        return f"It should return {len(expected)} results{example}."
    if callable(outcome.value):
        return "It returns a function without calling it. Add the brackets."
    return f"It returns a `{type(outcome.value).__name__}`, and should return just numbers."


def wrong_shape(got: Array, right: Array) -> str | None:
    """Words to follow the result's name, if its shape is wrong."""
    if got.shape == right.shape:
        return None
    hint = " Look for a sum, a mean or a `return` that comes too early." * (got.size < right.size)
    return f"is {_describe_shape(got.shape)}, and should be {_describe_shape(right.shape)}.{hint}"


def not_finite(got: Array, right: Array) -> str | None:
    """Words to follow the result's name, if it is NaN or infinite where it should not be."""
    if np.isfinite(got[np.isfinite(right)]).all():
        return None
    return "comes out as NaN or infinity. Look for 0 / 0, a huge `exp`, or a log of 0 or less."


def as_parts(value: Any, like: Any) -> list[Array] | None:
    """The numbers in `value`, one array for each result in `like`; None if there are none such."""
    try:
        parts = list(value) if isinstance(like, tuple) else [value]
        arrays = [np.asarray(part) for part in parts]
        if len(arrays) != len(parts_of(like)) or any(
            array.dtype.kind not in "biufO" or array.dtype == object and None in array
            for array in arrays
        ):
            return None
        return [
            array.astype(float).reshape(() if array.size == 1 and not right.ndim else array.shape)
            for array, right in zip(arrays, parts_of(like), strict=True)
        ]
    except (TypeError, ValueError, OverflowError):
        return None


def parts_of(result: Any) -> list[Array]:
    """A result of one of the course's own functions, as one array for each thing returned."""
    return [np.asarray(r, dtype=float) for r in (result if isinstance(result, tuple) else [result])]


def _describe_shape(shape: tuple[int, ...]) -> str:
    """A shape in words."""
    if len(shape) > 1:
        return f"a {' × '.join(map(str, shape))} table"
    return f"a list of {shape[0]}" if shape else "one number"
