"""The reader's own probabilities and labels, for the widgets of lessons 09 to 12."""

from typing import Any

from classroom._inputs import Array, LabelColumn, ProbabilityColumn, checked, converters
from classroom.explore._bank import validation


def own_or_validation(p: Any, y: Any) -> tuple[Array, Array]:
    """The reader's probabilities and labels, or the bank's if there are none."""
    if (p is None) != (y is None):
        raise TypeError(f"{'p' if p is None else 'y'} is missing. Give both p and y, or neither.")
    if p is None:
        return validation()
    converters.refuse_too_many_rows(p, "p")
    converters.refuse_too_many_rows(y, "y")
    return _as_columns(p, y)


@checked
def _as_columns(p: ProbabilityColumn, y: LabelColumn) -> tuple[Array, Array]:
    return p, y


def name_of(values: Any, otherwise: str) -> str:
    """A pandas column's name, cut to fit along an axis."""
    name = next(iter(getattr(values, "columns", [getattr(values, "name", None)])))
    if not isinstance(name, str):
        return otherwise
    return name if len(name) <= 20 else f"{name[:19]}…"
