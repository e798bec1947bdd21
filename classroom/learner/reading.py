"""What a function's compiled code says about the names that it uses."""

import dis
import functools
import inspect
from collections.abc import Callable
from types import CodeType, FunctionType
from typing import Any

Function = Callable[..., Any]


def own_functions(function: object) -> list[FunctionType]:
    """This function, and every function from the same notebook that it calls, at any depth."""
    found = [function] if isinstance(function, FunctionType) else []
    for caller in found:  # The list grows as the loop runs.
        notebook = caller.__globals__
        for value in map(notebook.get, _global_names(caller.__code__)):
            is_own = isinstance(value, FunctionType) and value.__globals__ is notebook
            if is_own and value not in found:
                found.append(value)  # type: ignore[arg-type]
    return found


def outside_variables(function: Function) -> list[str]:
    """The notebook's variables that it reads. Modules and functions do not count."""
    values = {
        name: own.__globals__[name]
        for own in own_functions(function)
        for name in _global_names(own.__code__)
        if name in own.__globals__
    }
    return [name for name, x in values.items() if not (inspect.ismodule(x) or callable(x))]


def waits_for_a_person(function: Function) -> bool:
    """Whether it asks for input or starts a debugger."""
    names = {name for own in own_functions(function) for name in own.__code__.co_names}
    return not names.isdisjoint({"input", "breakpoint", "set_trace"})


@functools.lru_cache
def _global_names(code: CodeType) -> tuple[str, ...]:
    """The global names that it reads, as do the comprehensions and functions inside it."""
    own = [op.argval for op in dis.get_instructions(code) if op.opname == "LOAD_GLOBAL"]
    inner = (_global_names(part) for part in code.co_consts if isinstance(part, CodeType))
    return sum(inner, tuple(own))
