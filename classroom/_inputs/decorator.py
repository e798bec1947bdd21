"""`@checked`, which applies the converters in a function's annotations, and then the rules."""

import functools
import inspect
from collections.abc import Callable
from typing import get_type_hints

import numpy as np

from classroom._inputs import rules


def checked[**Arguments, Result](
    formula: Callable[Arguments, Result],
) -> Callable[Arguments, Result]:
    """Convert and check the arguments before each call. A default value is passed on as it is."""
    signature, hints = inspect.signature(formula), get_type_hints(formula, include_extras=True)
    notes = {name: getattr(hints[name], "__metadata__", ()) for name in signature.parameters}
    converters = {name: [*filter(callable, notes[name])] for name in notes}
    rules_before, rules_after = rules.before_converting(notes), rules.after_converting(notes)

    @functools.wraps(formula)
    def function(*args: Arguments.args, **kwargs: Arguments.kwargs) -> Result:
        call = signature.bind(*args, **kwargs)
        call.apply_defaults()
        given = call.arguments
        for rule in rules_before:
            rule(given)
        for name, value in given.items():
            if value is not signature.parameters[name].default:
                for convert in converters[name]:
                    given[name] = convert(given[name], name)
        for rule in rules_after:
            rule(given)
        # exp(1000) = inf and log(0) = -inf lead to the right answers, so need no warning.
        with np.errstate(over="ignore", under="ignore", divide="ignore"):
            return formula(*call.args, **call.kwargs)

    vars(function)["formula"] = formula
    return function


def unchecked[**Arguments, Result](
    function: Callable[Arguments, Result],
) -> Callable[Arguments, Result]:
    """The bare formula, for arguments that are known to be right. Checks take about 30 µs."""
    return vars(function).get("formula", function)
