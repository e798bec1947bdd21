"""Say why a learner's result cannot be used. `check` and the widgets both use these words."""

import re
from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np

from classroom._inputs import Array
from classroom.learner import reading
from classroom.learner.running import Function, Outcome, TooSlow

# Each pattern is looked for in the error's name and message, followed by the learner's line.
CRASHES = {
    r"BdbQuit": "The debugger was closed before the function finished.",
    r"converted to Python scalars.*\n.*(?<!np\.)\b(exp|log|log1p)\(": (
        "A function from `math` takes one number and was given an array. NumPy's `np.exp` and "
        "`np.log` work on a whole array."
    ),
    r"bitwise_xor|for \^": "In Python `^` is not a power. Write `**`, or `np.exp` for e.",
    r"(truth value of an array|bitwise_(and|or)|for [&|]).*\n.*[=<>] *[\w.]+ *[&|]": (
        "`&` and `|` are calculated before a comparison such as `==`. Put brackets around each "
        "comparison: `(a == 1) & (b == 1)`."
    ),
    r"truth value of an array.*\n.*\b(and|or|not)\b": (
        "`and`, `or` and `not` need one value, and were given a whole array. For arrays use "
        "`&`, `|` and `~`, with brackets around each comparison: `(a == 1) & (b == 1)`."
    ),
    r"truth value of an array.*\n.*\b(if|elif|while|assert)\b": (
        "Conditions need one value, True or False, and this one was given a whole array. "
        "`np.where(condition, a, b)` chooses separately for each entry, and `np.sum(condition)` "
        "counts the entries where it is true."
    ),
    r"truth value of an array": "Something here needs one value, and was given a whole array.",
    r"unexpected keyword": "This line names an argument that the function does not have.",
    r"both or neither of x and y": "`np.where` takes a condition and then two values, not one.",
    r"for @|not have enough dimensions": "`@` needs an array on each side. For one number use `*`.",
    r"AxisError|axis \S+ is out of bounds": (
        "It asks for an axis that the array does not have. A single list has only axis 0; "
        "`axis=-1` always means the last one."
    ),
    r"AttributeError": "It asks for something, after a dot, that the value does not have.",
    r"positional argument|missing (a|\d+) required|takes (from|at|exactly) ": (
        "This line calls a function with the wrong number of arguments."
    ),
    r"not callable": (
        "Round brackets follow something that is not a function. To multiply, write `*`. To pick "
        "an entry, use square brackets. A variable can also hide a function with the same name."
    ),
    r"matmul: |not aligned": (
        "The shapes in a matrix product do not fit. In `A @ B`, A needs as many columns as B has "
        "rows. Check the order, and whether a `.T` is missing or extra."
    ),
    r"shapes (\((\d+),\d+\) \(\2,\)|\((\d+),\) \(\3,\d+\))\s": (
        "A table and a list with one value for each row have shapes that do not fit. To give each "
        "row its own value, make the list a column, with `keepdims=True` or `values[:, None]`. "
        "To multiply and also add up, use `@`."
    ),
    r"broadcast": "It combines arrays whose shapes do not fit. Print their `.shape`.",
    r"unpack": "It unpacks a result into the wrong number of names.",
    r"'NoneType'": "It uses `None`, which is what a function gives if it returns nothing.",
    r"'function'|'(builtin_function_or_)?method'|'numpy.ufunc'": (
        "It uses a function without calling it. Add round brackets, and its arguments."
    ),
    r"not iterable|has no len|unsized|0-d array|not subscriptable|to scalar variable": (
        "It treats a single number as a list: a single number has no length and no entries."
    ),
    r"only integers, slices|indices must be|used as indices|interpreted as an integer": (
        "A position or a count must be an integer, and this line gives something else."
    ),
    r"unsupported format string": "It turns the answer into text. Return the numbers themselves.",
    r"operand.*'(tuple|list)'|between.*'(tuple|list)'|multiply sequence|only concatenate": (
        "It does arithmetic on a pair or a plain list. Unpack a pair first, as in `a, b = ...`, "
        "and turn a list into an array with `np.array`."
    ),
    r"ZeroDivisionError": "It divides by something that can be 0.",
    r"math domain error|expected a positive input": "It takes the log of 0 or a negative number.",
    r"out of (bounds|range)": "It asks for a position that does not exist. Positions start at 0.",
}

# NumPy's report of the step that gave NaN or infinity.
BAD_ARITHMETIC = {
    r"divide by zero .* log": "takes the log of 0",
    r"invalid value .* log": "takes the log of a negative number",
    r"divide by zero .*divide": "divides by 0",
    r"invalid value .*divide": "divides 0 by 0, or infinity by infinity",
    r"overflow": "makes a number that is too large for the computer to hold",
}


def crash(outcome: Outcome) -> str:
    """The error, and the learner's own line."""
    place = f", on the line `{outcome.line}`" if outcome.line else ""
    # The rest of NumPy's message about a matrix product is written for experts.
    message = re.sub("^matmul: .*mismatch.*", "shapes do not fit", str(outcome.error))
    message = message.strip().removesuffix(".")
    return f"stopped with `{type(outcome.error).__name__}: {message}`{place}."


def why_it_crashed(outcome: Outcome) -> str:
    """What the error means, in a beginner's words. It may be empty."""
    error = outcome.error
    if isinstance(error, TooSlow):
        return "It is very slow, or it never finishes. Look for a loop whose condition stays true."
    if isinstance(error, NameError):
        return _unknown_name(outcome)
    if isinstance(error, TypeError) and not outcome.frame and "argument" in str(error):
        return "It has the wrong number of arguments. Keep the `def` line as given."
    text = f"{type(error).__name__}: {' '.join(str(error).split())}\n{outcome.line}"
    return f"{look_up(CRASHES, text)} {from_outside(outcome.function)}".strip()


def from_outside(function: Function) -> str:
    """Words about the notebook's variables that it reads, if there are any."""
    names = reading.outside_variables(function)
    comes, it = ("comes", "it") if len(names) == 1 else ("come", "them")
    return listed(names) and (
        f"{listed(names)} {comes} from outside the function. If the answer depends on {it}, "
        "check that it should not use an argument instead."
    )


def why_not_numbers(outcome: Outcome, expected: Any, names: Sequence[str] = ()) -> str:
    """What is wrong with a result that `as_parts` refused. `names` are those of a pair's parts."""
    value = outcome.value
    if value is None:
        start = "It prints, but returns" if outcome.printed else "It returns"
        return (
            f"{start} nothing here. Check that every path reaches a `return`, and that the value "
            "after it is never `None`."
        )
    if isinstance(expected, tuple):
        if isinstance(value, tuple | list) and len(value) == len(expected):
            pairs = zip(value, expected, strict=True)
            value = next((part for part, right in pairs if not as_parts(part, right)), value)
        else:
            example = f", as in `return {', '.join(names)}`" if names else ""
            return f"It should return {len(expected)} results{example}."
    if callable(value):
        return "It returns a function without calling it. Add the brackets."
    return f"It returns a `{type(value).__name__}`, and should return just numbers."


def wrong_shape(got: Array, right: Array) -> str | None:
    """Words to follow the result's name, if its shape is wrong."""
    if got.shape == right.shape:
        return None
    return f"is {_describe_shape(got.shape)}, and should be {_describe_shape(right.shape)}."


def not_finite(got: Array, right: Array) -> str | None:
    """Words to follow the result's name, if it is NaN or infinite where it should not be."""
    return None if np.isfinite(got[np.isfinite(right)]).all() else "contains NaN or infinity."


def why_not_finite(outcome: Outcome) -> str | None:
    """The first impossible step, from an attempt with `bad_arithmetic="raise"`."""
    if not isinstance(outcome.error, FloatingPointError):
        return None
    words = look_up(BAD_ARITHMETIC, str(outcome.error))
    return words and (f"The line `{outcome.line}` {words}." if outcome.line else f"It {words}.")


def listed(names: Iterable[str]) -> str:
    """Names in a sentence: `a`, `b` and `c`."""
    quoted = [f"`{name}`" for name in names]
    return " and ".join(filter(None, [", ".join(quoted[:-1]), *quoted[-1:]]))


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


def look_up(patterns: dict[str, str], text: str) -> str:
    return next((words for pattern, words in patterns.items() if re.search(pattern, text)), "")


def _unknown_name(outcome: Outcome) -> str:
    found = re.search(r"'(\w+)'", str(outcome.error))
    if not found:
        return ""
    name = found[1]
    if isinstance(outcome.error, UnboundLocalError):
        return f"`{name}` is used before any line of the function has given it a value."
    if name in ("np", "numpy"):
        return "NumPy is called `np` here, once the set-up cell at the top has run."
    if name == "math":
        return "`math` is not imported. Write `import math`, or use NumPy's `np.exp` and `np.log`."
    numpy_name = "log" if name == "ln" else name
    is_call = re.search(rf"\b{name}\(", outcome.line)
    is_constant = (
        name in ("inf", "nan") or re.search(r"\be *(\*\*|\^)", outcome.line) and name == "e"
    )
    if is_constant or numpy_name in ("exp", "log") or is_call and numpy_name in vars(np):
        return f"Python does not know `{name}` by itself. Write `np.{numpy_name}`."
    course = getattr(outcome.function, "__globals__", {}).get("classroom")
    if is_call and name in getattr(course, "__all__", ()):
        return f"Python does not know `{name}` here. The course's own is `classroom.{name}`."
    if is_call:
        return f"No function is called `{name}`. Check the spelling, and run the cells above."
    return f"`{name}` has no value: it is not an argument, and no line gives it one."


def _describe_shape(shape: tuple[int, ...]) -> str:
    """A shape in words."""
    if len(shape) > 1:
        return f"a {' × '.join(map(str, shape))} table"
    return f"a list of {shape[0]}" if shape else "one number"
