"""Argument checks, kept separate from the formulas.

Annotate an argument with one of the types below, and put `@checked` above the function.
"""

from typing import Annotated, Any

from classroom._inputs import converters, labels
from classroom._inputs.arrays import Array, numbers
from classroom._inputs.decorator import checked as checked
from classroom._inputs.decorator import unchecked as unchecked
from classroom._inputs.rules import LIKE_THE_LABELS, PER_EXAMPLE

# Any shape.
Numbers = Annotated[Array | float, numbers]
Finite = Annotated[Array | float, converters.finite]
Probabilities = Annotated[Array | float, converters.probabilities]
BelowOne = Annotated[Array | float, converters.below_one]
Scores = Annotated[Array, converters.scores]
SameShape = Array | Any  # A result: an array, or one number if that is what was given.

# One number.
Number = Annotated[float, converters.number]
Positive = Annotated[float, converters.positive]
NotNegative = Annotated[float, converters.not_negative]
Degree = Annotated[int, converters.degree]
RowCount = Annotated[float, converters.row_count]

# One row for each example.
Table = Annotated[Array, converters.table, PER_EXAMPLE]
ClassProbabilities = Annotated[Array, converters.class_probabilities, PER_EXAMPLE]
RowScores = Annotated[Array, numbers, converters.rows, PER_EXAMPLE, LIKE_THE_LABELS]
RowProbabilities = Annotated[
    Array, converters.probabilities, converters.rows, PER_EXAMPLE, LIKE_THE_LABELS
]
Labels = Annotated[Array, labels.labels, converters.rows, PER_EXAMPLE, LIKE_THE_LABELS]

# One value for each example.
ProbabilityColumn = Annotated[Array, converters.probabilities, converters.column, PER_EXAMPLE]
ScoreColumn = Annotated[Array, numbers, converters.column, PER_EXAMPLE]
LabelColumn = Annotated[Array, labels.labels, converters.column, PER_EXAMPLE]
TwoClasses = Annotated[LabelColumn, labels.both_classes]
ClassNumbers = Annotated[Array, labels.class_numbers, PER_EXAMPLE]
RowWeights = Annotated[Array | None, converters.above_zero, converters.column, PER_EXAMPLE]

# One value or row for each feature, or for each option.
Weights = Annotated[Array, converters.finite, converters.rows]
Distribution = Annotated[Array, converters.distribution]
