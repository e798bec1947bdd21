"""Argument checks, kept separate from the formulas.

Annotate an argument with one of the types below, and put `@checked` above the function.
"""

from typing import Annotated

from classroom._inputs import converters, labels
from classroom._inputs.arrays import Array, numbers
from classroom._inputs.decorator import checked as checked

# Any shape.
Numbers = Annotated[Array | float, numbers]
Finite = Annotated[Array | float, converters.finite]
Probabilities = Annotated[Array | float, converters.probabilities]
BelowOne = Annotated[Array | float, converters.below_one]
Scores = Annotated[Array, converters.scores]

# One number.
Number = Annotated[float, converters.number]
Positive = Annotated[float, converters.positive]
NotNegative = Annotated[float, converters.not_negative]
Degree = Annotated[int, converters.degree]
RowCount = Annotated[float, converters.row_count]

# One row for each example.
Table = Annotated[Array, converters.table]
ClassProbabilities = Annotated[Array, converters.class_probabilities]
RowScores = Annotated[Array, numbers, converters.rows]
RowProbabilities = Annotated[Array, converters.probabilities, converters.rows]
Labels = Annotated[Array, labels.labels, converters.rows]

# One value for each example.
ProbabilityColumn = Annotated[Array, converters.probabilities, converters.column]
ScoreColumn = Annotated[Array, numbers, converters.column]
LabelColumn = Annotated[Array, labels.labels, converters.column]
TwoClasses = Annotated[LabelColumn, labels.both_classes]
ClassNumbers = Annotated[Array, labels.class_numbers]
RowWeights = Annotated[Array | None, converters.above_zero, converters.column]

# One value or row for each feature, or for each option.
Weights = Annotated[Array, converters.finite, converters.rows]
Distribution = Annotated[Array, converters.distribution]
