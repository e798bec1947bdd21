"""What a function's compiled code says about the names that it uses."""

import dis
import functools
import inspect
import itertools
import math
from collections.abc import Callable, Iterator, Mapping
from numbers import Real
from types import CodeType, FunctionType
from typing import Any

Function = Callable[..., Any]


def own_functions(function: Function) -> list[FunctionType]:
    """This function, and every function from the same notebook that it calls, at any depth."""
    found = [function] if isinstance(function, FunctionType) else []
    for caller in found:  # The list grows as the loop runs.
        notebook = caller.__globals__
        for value in map(notebook.get, _global_names(caller.__code__)):
            is_own = isinstance(value, FunctionType) and value.__globals__ is notebook
            if is_own and value not in found:
                found.append(value)  # type: ignore[arg-type]
    return found


def outside_variables(function: Function) -> dict[str, Any]:
    """The notebook's variables that it reads. Modules, functions and constants do not count."""
    return {
        name: own.__globals__[name]
        for own in own_functions(function)
        for name in _global_names(own.__code__)
        if name in own.__globals__ and _is_variable(name, own.__globals__[name])
    }


def with_names(function: Function, replacements: Mapping[str, Any]) -> Function:
    """A copy that sees other values for some of the notebook's names. The notebook is unchanged."""
    notebook = dict(function.__globals__)
    copies: dict[int, Function] = {}
    for own in own_functions(function):
        copy = FunctionType(own.__code__, notebook, own.__name__, own.__defaults__, own.__closure__)
        copy.__kwdefaults__ = own.__kwdefaults__
        copies[id(own)] = copy
    notebook |= {name: copies[id(value)] for name, value in notebook.items() if id(value) in copies}
    notebook |= replacements
    return copies[id(function)]


def waits_for_a_person(function: Function) -> bool:
    """Whether it asks for input or starts a debugger."""
    names = {name for own in own_functions(function) for name in own.__code__.co_names}
    return not names.isdisjoint({"input", "breakpoint", "set_trace"})


def multiplies(function: Function) -> bool:
    """Whether it has a `*`."""
    ops = (op for own in own_functions(function) for op in _instructions(own.__code__))
    return any(op.opname == "BINARY_OP" and op.argrepr in ("*", "*=") for op in ops)


def can_end_without_a_value(function: Function) -> bool:
    """Whether some path reaches its end, or a `return` with nothing after it."""
    if not isinstance(function, FunctionType):
        return True
    return any(
        (op.opname == "RETURN_CONST" and op.argval is None)
        or (op.opname == "RETURN_VALUE" and (before.opname, before.argval) == ("LOAD_CONST", None))
        for before, op in itertools.pairwise(dis.get_instructions(function))
    )


def _is_variable(name: str, value: Any) -> bool:
    if inspect.ismodule(value) or callable(value) or value is None:
        return False
    if name.isupper() and len(name) > 2:  # Written as a constant. `X` and `W1` are not.
        return False
    if not isinstance(value, Real):
        return True
    size: Any = abs(value)
    is_guard = 0 < size <= 1e-4 or not size < 1e6  # Infinity and NaN too.
    return not (is_guard or math.isclose(size, math.e, rel_tol=1e-3))


@functools.lru_cache
def _global_names(code: CodeType) -> tuple[str, ...]:
    """The global names that it reads before it has assigned them."""
    first_use: dict[str, str] = {}
    for op in _instructions(code):
        if op.opname in ("LOAD_GLOBAL", "STORE_GLOBAL"):
            first_use.setdefault(op.argval, op.opname)
    return tuple(name for name, use in first_use.items() if use == "LOAD_GLOBAL")


def _instructions(code: CodeType) -> Iterator[dis.Instruction]:
    """Its own, and those of the comprehensions and functions inside it."""
    yield from dis.get_instructions(code)
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _instructions(constant)
