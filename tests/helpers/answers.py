"""Make a learner's function from its source."""

import ast
import linecache

import numpy as np

import classroom


def define(code):
    """The last function in `code`, with the names that a lesson would have to hand."""
    names = {name: getattr(classroom, name) for name in classroom.__all__}
    names |= {"np": np, "classroom": classroom}
    cell = f"<cell {hash(code)}>"
    linecache.cache[cell] = (
        len(code),
        None,
        code.splitlines(keepends=True),
        cell,
    )  # as IPython does
    exec(compile(code, cell, "exec"), names)
    return names[[node for node in ast.parse(code).body if hasattr(node, "name")][-1].name]


def answer(exercise, body):
    return define(f"def {exercise.name}({', '.join(exercise.arguments)}):\n    {body}")
