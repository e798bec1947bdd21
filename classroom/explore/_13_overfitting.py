"""Lesson 13: a boundary that bends until it fits the noise, and the penalty that smooths it."""

import functools

import numpy as np
from matplotlib.axes import Axes

from classroom import datasets, markup
from classroom._inputs import Array, unchecked
from classroom.explore import look
from classroom.explore._13_overfitting_plane import GRID, plane
from classroom.fitting import Model, mean_and_scale, refit
from classroom.learner import Function, Yours
from classroom.live import Live
from classroom.markup import bold, line
from classroom.model import cross_entropy_from_logits
from classroom.overfitting import polynomial_features

DEGREES = range(1, 9)
PENALTIES = [0.001, 0.003, 0.01, 0.03, 0.1, 0.3, 1, 3, 10, 30, 100]
ROWS = [20, 30, 40, 60, 80, 100, 150, 200, 300]
VALIDATION_ROWS = 1000
HIGHEST_LOSS = 3.3

_loss = unchecked(cross_entropy_from_logits)  # Its checks would take half of its time.


@look.builder
def overfitting(
    *, penalised_loss: Function | None = None, penalised_gradient: Function | None = None
) -> Live:
    """Raise the degree until the model overfits. Then add a penalty, or more rows."""
    your_loss = look.yours("penalised_loss", penalised_loss)
    your_gradient = look.yours("penalised_gradient", penalised_gradient)
    X_validation, y_validation = datasets.plants(VALIDATION_ROWS, seed=0)
    validation, grid = (polynomial_features(X, DEGREES[-1]) for X in (X_validation, GRID))
    sample = 1

    figure = look.new_figure(305)
    left, right = figure.subplots(1, 2, width_ratios=[3, 2])
    (shade, dots), draw_losses = plane(left), _losses(right)

    @functools.lru_cache(maxsize=1)
    def training_set(sample: int, rows: int) -> tuple[Array, Array, dict[int, Model]]:
        """Also a place for each degree's latest fit, from which the next penalty's can start."""
        X, y = datasets.plants(rows, sample)
        dots.place(X, y)
        return polynomial_features(X, DEGREES[-1]), y, {}

    @functools.lru_cache(maxsize=1)  # Moving the degree changes none of this.
    def every_degree(sample: int, rows: int, penalty: float) -> tuple[list, Array]:
        (features, y, latest), models, losses = training_set(sample, rows), [], []
        for columns in ((degree + 3) * degree // 2 for degree in DEGREES):
            w, b = latest[columns] = refit(
                features[:, :columns], y, None, penalty, latest.get(columns)
            )
            models.append((features[:, :columns], y, w, b))
            for table, labels in [(features, y), (validation, y_validation)]:
                losses.append(_loss(table[:, :columns] @ w + b, labels))
        return models, np.reshape(losses, (-1, 2))

    def update(degree: float, penalty: float, rows: float) -> markup.Html:
        models, losses = every_degree(sample, int(rows), penalty)
        X, y, w, b = models[int(degree) - 1]
        shade(grid[:, : len(w)] @ w + b)
        draw_losses(losses, int(degree))
        training_loss, validation_loss = losses[int(degree) - 1]
        scores = [(X @ w + b, y), (validation[:, : len(w)] @ w + b, y_validation)]
        right = [markup.whole_percent(np.mean((z > 0) == labels)) for z, labels in scores]
        table: list[list[object]] = [
            [f"training (sample {sample})", len(y), bold(f"{training_loss:.2f}"), right[0]],
            ["validation", f"{VALIDATION_ROWS:,}", bold(f"{validation_loss:.2f}"), right[1]],
        ]
        mean, scale = mean_and_scale(X)  # The penalty is on the standardised features' weights.
        standardised = (X - mean) / scale, y, w * scale, b + mean @ w, penalty
        return markup.join(
            markup.table(["", "plants", "loss", "accuracy"], table),
            line(
                f"{len(w)} weights, of size up to {np.abs(w * scale).max():.1f}. ",
                f"Best degree at these settings: {DEGREES[losses[:, 1].argmin()]}.",
            ),
            _with_the_penalty(your_loss, your_gradient, standardised),
        )

    def new_sample() -> None:
        nonlocal sample
        sample += 1
        while np.ptp(datasets.plants(ROWS[0], sample).y) == 0:  # A fit needs both classes.
            sample += 1

    controls = {
        "degree": look.slider("degree", 1, DEGREES[0], DEGREES[-1], 1, whole=True),
        "penalty": look.Slider("penalty", PENALTIES[0], PENALTIES),
        "rows": look.Slider("rows", 60, ROWS, whole=True),
    }
    description = (
        "Made-up plants by water and light, on shading that shows the model's probability, with "
        "a white decision boundary. Beside them, training and validation loss against the degree."
    )
    buttons, yours = {"New sample": new_sample}, [your_loss, your_gradient]
    return Live(description, update, controls, figure, buttons=buttons, yours=yours)


def _losses(axes: Axes) -> Function:
    """Returns what draws both losses at every degree, and marks one degree."""
    axes.set(xlim=(0.6, DEGREES[-1] + 0.4), xticks=DEGREES, xlabel="degree")
    axes.set(ylim=(-0.1, HIGHEST_LOSS), yticks=range(4), ylabel="loss (cross-entropy)")
    training = look.moving_line(axes, color=look.BLUE, ls="--", label="training")
    validation = look.moving_line(axes, color=look.PURPLE, label="validation")
    pointer = look.pointer(axes)
    axes.legend(loc="lower left", bbox_to_anchor=(0, 1), borderpad=0, reverse=True)

    def redraw(losses: Array, degree: int) -> None:
        training.set_data(DEGREES, losses[:, 0])
        validation.set_data(DEGREES, losses[:, 1])
        pointer.set_data([degree] * 2, losses[degree - 1])

    return redraw


def _with_the_penalty(loss: Yours, gradient: Yours, arguments: tuple) -> markup.Html:
    """What the reader's functions give at the fitted weights."""
    pieces: list[str] = []
    if loss.function:
        pieces += ["Penalised loss: ", bold(f"{loss(*arguments):.3f}"), ". "]
    if gradient.function:
        size = np.linalg.norm(np.append(*gradient(*arguments)))
        pieces += ["Size of its gradient: ", bold(f"{size:.4f}"), "."]
    return line(*pieces)
