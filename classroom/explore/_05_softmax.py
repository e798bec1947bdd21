"""Lesson 05: the softmax explorer."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from matplotlib.figure import Figure
from matplotlib.lines import Line2D

from classroom import markup, model
from classroom._inputs import Array, converters
from classroom._inputs.arrays import is_pandas
from classroom.explore import look
from classroom.learner import Function
from classroom.live import Drag, Dragging, Live
from classroom.markup import bold, line, signed

MADE_UP_SCORES = {"stormy": 4.0, "gloomy": 2.5, "cold": 2.0, "quiet": 0.5, "banana": -2.0}
MOST_SLIDERS = 8
LARGEST_SCORE = 1e12  # Far beyond this, adding 10 to a float no longer adds 10.


@look.builder
def softmax(scores: Any = None, *, softmax_with_temperature: Function | None = None) -> Live:
    """Turn scores into probabilities, with every step of the arithmetic in view.

    `scores` is a dictionary or pandas Series from names to scores, or a plain list.
    """
    names, start = _options(MADE_UP_SCORES if scores is None else scores)
    yours = look.yours("softmax_with_temperature", softmax_with_temperature)
    # The highest few get a slider each. One at -inf is impossible, and gets none.
    highest = np.sort(np.argsort(-start, kind="stable")[:MOST_SLIDERS])
    shown = [int(option) for option in highest]
    movable = [option for option in shown if np.isfinite(start[option])]
    sliders = _score_sliders([names[i] for i in movable], start[movable])
    figure = look.new_figure(250)
    dragging = Dragging("Drag the end of a score's bar.")
    redraw_chart = _chart(figure, [names[i] for i in shown], dragging, sliders)
    added = 0.0

    def add(amount: float) -> None:
        nonlocal added
        added += amount
        for slider in sliders:
            slider.shift(amount)

    def reset() -> None:
        add(-added)
        for slider, score in zip(sliders, start[movable], strict=True):
            slider.value = score
        temperature.value, truth.value = 1, 0

    def update(temperature: float, truth: int, **positions: float) -> markup.Html:
        z = start + added
        z[movable] = [*positions.values()]
        p = yours(z, temperature)
        redraw_chart(z[shown], p[shown], model.softmax(z)[shown], truth)
        return markup.join(
            _arithmetic(names, shown, z, temperature, p, shown[truth]),
            _loss(names[shown[truth]], z, temperature, p, shown[truth]),
        )

    temperature = look.Slider("temperature", 1.0, look.TEMPERATURES, limits=(0.0001, 10_000))
    truth = look.menu("true word" if scores is None else "true one", [names[i] for i in shown])
    controls = {f"score_{option}": slider for option, slider in zip(movable, sliders, strict=True)}
    return Live(
        "Two bar charts, of the scores and of their probabilities. A table takes each score "
        "through division by the temperature and the exponential to its probability.",
        update,
        controls | {"temperature": temperature, "truth": truth},
        figure,
        buttons={"Add 10 to all": lambda: add(10), "Reset": reset},
        yours=[yours],
        dragging=dragging,
    )


def _options(scores: Any) -> tuple[list[str], Array]:
    is_mapping = isinstance(scores, Mapping)
    given = list(scores.values()) if is_mapping else scores
    converters.refuse_too_many_rows(given, "scores")
    values = converters.column(converters.numbers(given, "scores"), "scores")
    if np.abs(converters.scores(values, "scores")[np.isfinite(values)]).max() > LARGEST_SCORE:
        raise ValueError(f"scores must lie within ±{LARGEST_SCORE:g}. Scale them down.")
    names = scores if is_mapping else scores.index if is_pandas(scores) else range(len(values))
    return [str(name) for name in names], values


def _score_sliders(names: list[str], scores: Array) -> list[look.Slider]:
    """Sliders that share one range, around the scores that are high enough to matter."""
    leaders = scores[scores >= scores.max() - 16]
    middle = np.round((leaders.min() + leaders.max()) / 2)
    shared = middle + np.linspace(-10, 10, 201)
    if 0 < np.ptp(leaders) < 0.5:  # Close scores need finer notches, to change places.
        step = 10 ** max(np.floor(np.log10(np.ptp(leaders) / 5)), -9)
        shared = np.append(shared, step * (np.round(leaders.mean() / step) + np.arange(-60, 61)))
    sliders, limits = [], (-2 * LARGEST_SCORE, 2 * LARGEST_SCORE)
    for name, score in zip(names, scores, strict=True):
        # A score far below the others gets extra notches that lead up to them.
        way_up = np.linspace(score, middle - 10, 50).round() if score < middle - 10 else shared
        notches = np.unique(np.append(shared, way_up).round(10)).tolist()
        sliders.append(look.Slider(name, score, notches, 1, limits=limits))
    return sliders


def _chart(figure: Figure, names: Sequence[str], dragging: Dragging, sliders: list) -> Function:
    """Draw the axes for the scores and the probabilities. Returns what redraws their bars."""
    left, right = figure.subplots(1, 2, width_ratios=[4, 5])
    x = np.arange(len(names))
    left.set(ylim=(-1.25, 1.25), yticks=[0])
    left.axhline(0, color=look.GREY, lw=1)
    right.set(ylim=(0, 1.12), yticks=[0, 0.5, 1])
    bars, labels = [], []
    for axes, title in [(left, "scores"), (right, "→ probabilities")]:
        axes.set_title(title, loc="left", weight="bold")
        short = [name if len(name) <= 10 else f"{name[:9]}…" for name in names]
        axes.set_xticks(x, short, rotation=35, ha="right", rotation_mode="anchor")
        axes.set_xlim(-0.6, len(names) - 0.3)
        bars.append(look.moving_polygons(axes))
        labels.append(look.moving_labels(axes, 13 if len(names) <= 5 else 10))
    before = look.moving_polygons(right, facecolors=look.PALE, label="at T = 1", zorder=0)
    right.legend(loc="lower right", bbox_to_anchor=(1, 1), borderpad=0)
    tips, scale = left.add_line(Line2D([], [], visible=False)), 5.0

    def move_score(drag: Drag) -> None:
        sliders[drag.dot].snap(scale * np.clip(drag.now[1], -1.1, 1.1))

    dragging.add(tips, move_score, "dots")

    def rectangles(middles: Array, heights: Array) -> Any:
        sides = np.add.outer(middles, [-0.33, -0.33, 0.33, 0.33])
        return np.stack([sides, np.outer(heights, [0, 1, 1, 0])], axis=-1)

    def redraw(z: Array, p: Array, at_temperature_1: Array, truth: int) -> None:
        nonlocal scale
        if dragging.pressed != "picture":  # A new scale would move the bar away from the pointer.
            # A score far below the others, which has no chance, is cut off at the bottom.
            scale = 5 * max(1, np.ceil(np.abs(z[z >= z.max() - 30]).max() / 5))
        heights = [np.clip(z / scale, -1.1, 1.1), np.clip(p, 0, 1)]
        tips.set_data(x[np.isfinite(z)], heights[0][np.isfinite(z)])
        for collection, height in zip(bars, heights, strict=True):
            collection.set_verts(rectangles(x, height))
            collection.set_facecolor([look.GREEN if i == truth else look.BLUE for i in x])
        ends = heights[0] + np.where(z < 0, -0.13, 0.13)
        labels[0].set_labels(x, ends, [signed(score, ",.5g") for score in z])
        labels[1].set_labels(x, heights[1] + 0.06, [*map(markup.whole_percent, p)])
        before.set_verts(rectangles(x + 0.18, at_temperature_1))

    return redraw


def _arithmetic(
    names: Sequence[str], shown: list[int], z: Array, temperature: float, p: Array, truth: int
) -> markup.Html:
    scaled = z / temperature
    # Enough decimals to tell different scores apart.
    distinct = len(np.unique(z[shown]))
    decimals = next((n for n in range(2, 6) if len(np.unique(z[shown].round(n))) == distinct), 6)
    style = f",.{decimals}f"
    rows: list[Sequence[object]] = [
        (
            bold(f"{names[i]} ✓") if i == truth else names[i],
            signed(z[i], style),
            signed(scaled[i], style),
            _exponential(scaled[i]),
            bold(f"{p[i]:.3f}"),
        )
        for i in shown
    ]
    if len(z) > len(shown):
        rest, share = _log_total(np.delete(scaled, shown)), np.delete(p, shown).sum()
        others = f"{len(z) - len(shown):,} more"
        rows.append((others, "", "", _exponential(rest), f"{share:.3f}"))
    rows.append(("total", "", "", _exponential(_log_total(scaled)), f"{p.sum():.3f}"))
    return markup.table(["", "score", "score / T", "exponential", "probability"], rows)


def _loss(name: str, z: Array, temperature: float, p: Array, truth: int) -> markup.Html:
    if p[truth] < 0:
        return line(f"“{name}” has a negative probability, so it has no loss.")
    # A probability too small for a float still has a finite loss, which the scores give.
    from_scores = _log_total(z / temperature) - z[truth] / temperature
    with np.errstate(divide="ignore"):
        loss = from_scores if p[truth] == 0 and from_scores > 700 else 0 - np.log(p[truth])
    return line(
        f"If “{name}” is right, the loss is −log(its probability) = ", bold(f"{loss:,.2f}"), "."
    )


def _log_total(scaled: Array) -> float:
    top = scaled.max()
    return float(top + np.log(np.exp(scaled - top).sum()) if np.isfinite(top) else top)


def _exponential(power: float) -> str:
    """exp(power) as text, even where a float could not hold it."""
    if power == -np.inf:
        return "0"
    if -4 < power < 13:
        return f"{np.exp(power):,.2f}"
    tens, rest = divmod(power / np.log(10), 1)
    digits, _, carry = f"{10**rest:.2e}".partition("e")
    return f"{digits}e{int(tens) + int(carry):+d}"
