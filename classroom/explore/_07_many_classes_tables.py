"""Lesson 07: the shapes in X @ W, and the digits' confusion matrix."""

from typing import Any

import numpy as np
from matplotlib.patches import Rectangle

from classroom import datasets, markup
from classroom._inputs import Array
from classroom.explore import look
from classroom.explore._07_many_classes_digits import given_or_trained, shifted
from classroom.live import Live
from classroom.markup import Html, bold, line, signed
from classroom.model import softmax

# Small made-up numbers, so that the arithmetic can be checked by eye.
X: Array = np.array([[1, 2], [3, 0], [2, 4], [0, 5]])
W: Array = np.array([[2, -1, 0], [1, 3, -2]])


@look.builder
def matrix_shapes() -> Live:
    """See which row of X and which column of W make each entry of X @ W."""
    figure = look.new_figure(220)
    axes = figure.add_subplot(xlim=(-0.6, 13.6), ylim=(5.4, -0.9))
    axes.set_axis_off()
    matrices = [
        ("X", X, (0, 0), "4 examples ×\n2 features"),
        ("W", W, (4.5, 1), "2 features ×\n3 classes"),
        ("scores", X @ W, (10, 0), "4 examples ×\n3 classes"),
    ]
    for name, matrix, (left, top), shape in matrices:
        for (row, column), value in np.ndenumerate(matrix):
            axes.add_patch(Rectangle((left + column, top + row), 1, 1, fill=False, ec=look.GREY))
            axes.text(
                left + column + 0.5, top + row + 0.55, signed(value, "g"), ha="center", va="center"
            )
        middle = left + matrix.shape[1] / 2
        axes.text(middle, top - 0.3, name, ha="center", weight="bold")
        axes.text(middle, 4.3, shape, ha="center", va="top", size=12)
    for position, sign in [(3.25, "@"), (8.75, "=")]:
        axes.text(position, 2, sign, ha="center", va="center", size=20)
    marks = [Rectangle((0, 0), 1, 1, color=look.ORANGE, alpha=0.45, animated=True) for _ in "XWz"]
    for mark in marks:
        axes.add_patch(mark)

    def update(row: float, column: float) -> Html:
        i, j = round(row), round(column)
        for mark, bounds in zip(
            marks, [(0, i, 2, 1), (4.5 + j, 1, 1, 2), (10 + j, i, 1, 1)], strict=True
        ):
            mark.set_bounds(*bounds)
        products = " + ".join(
            f"{x} × ({signed(w, 'g')})" for x, w in zip(X[i], W[:, j], strict=True)
        )
        return line(
            f"Row {i} of X with column {j} of W: {products} = ",
            bold(signed(X[i] @ W[:, j], "g")),
            ".",
        )

    controls = {
        "row": look.slider("example", 0, 0, 3, 1, whole=True),
        "column": look.slider("class", 1, 0, 2, 1, whole=True),
    }
    description = (
        "A 4 by 2 matrix X times a 2 by 3 matrix W gives 4 by 3 scores. One row of X, one column "
        "of W and the score that they make are highlighted."
    )
    return Live(description, update, controls, figure, behind=True)


@look.builder
def confusion_matrix(W: Any = None, b: Any = None) -> Live:
    """Count the test digits by their true label and by the model's answer.

    W is 64 × 10 and b holds 10 biases. Without them, it trains the lesson's model.
    """
    W, b = given_or_trained(W, b, softmax)
    X, y = datasets.digits("test")

    def update(shift: float) -> Html:
        counts = np.zeros((10, 10), int)
        np.add.at(counts, (y, (shifted(X, round(shift)) @ W + b).argmax(axis=1)), 1)
        mistakes = counts - np.diag(np.diag(counts))
        true, predicted = np.unravel_index(mistakes.argmax(), counts.shape)
        commonest = f" The most common mistake: {true} read as {predicted}."
        rows = [[i, *(_cell(n, i == j) for j, n in enumerate(row))] for i, row in enumerate(counts)]
        return markup.join(
            line("Each row is a true digit. Each column is the model's answer."),
            markup.table(["true", *map(str, range(10))], rows),
            line(
                bold(f"{np.trace(counts)} of {len(y)}"),
                " are on the diagonal.",
                commonest * int(mistakes.any()),
            ),
        )

    description = "A 10 by 10 table of counts. Right answers lie on its diagonal."
    return Live(description, update, {"shift": look.slider("shift", 0, -2, 2, 1, whole=True)})


def _cell(count: int, is_right: bool) -> Html:
    """A count, shaded more strongly the larger it is."""
    colour, opacity = look.GREEN if is_right else look.RED, round(140 * min(count / 45, 1) ** 0.4)
    style = (
        f"display:block;min-width:30px;margin:0 -4px;padding:0 4px;background:{colour}{opacity:02x}"
    )
    return Html(f'<span style="{style}">{count or "·"}</span>')
