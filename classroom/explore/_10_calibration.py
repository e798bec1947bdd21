"""Lesson 10: the reliability diagram, and how calibration is lost and repaired."""

from __future__ import annotations

from typing import Any

import numpy as np
from matplotlib.figure import Figure
from matplotlib.patches import Polygon

from classroom import calibration as calibration_maths
from classroom import markup
from classroom._inputs import Array, NotNegative, checked
from classroom.calibration import Bins, in_bins
from classroom.decisions import cost_threshold, counts
from classroom.explore import _bank, _costs, _own_data, look
from classroom.explore._probability_axis import ProbabilityAxis
from classroom.learner import Function, LearnerError
from classroom.live import Live
from classroom.markup import amount, bold, line, percent

SHIFTS = [step / 10 for step in range(-50, 51)]
BALANCED = 7.6  # negatives for each positive, in the training rows
WEIGHTS = [1, 2, 4, BALANCED, 9, 20]


@look.builder
@checked
def calibration(
    p: Any = None,
    y: Any = None,
    *,
    false_alarm: NotNegative = _costs.FALSE_ALARM,
    miss: NotNegative = _costs.MISS,
) -> Live:
    """See whether probabilities are calibrated, and repair them.

    p holds any model's probabilities of y = 1. Without p and y, it shows the bank's.
    """
    name = _own_data.name_of(p, "p")
    p, y = _own_data.own_or_validation(p, y)
    threshold, (best, why_not) = cost_threshold(false_alarm, miss), _best_repair(p, y)
    axis = ProbabilityAxis(p, y, calibration_maths.repaired(p, *best))
    figure = look.new_figure(260)
    draw = _diagram(figure, axis, name)

    def update(shift: float, temperature: float) -> markup.Html:
        repaired = calibration_maths.repaired(p, shift, temperature)
        paid = counts(y, repaired > threshold).cost_per_1000(false_alarm, miss)
        bins, mean_p, share = in_bins(y, repaired, axis.edges[1:-1]), repaired.mean(), y.mean()
        costs = f"with costs {false_alarm:g} and {miss:g} and threshold {threshold:.3g}: "
        return markup.join(
            draw(bins),
            line("Mean p: ", bold(percent(mean_p)), ". Really yes: ", bold(percent(share)), "."),
            line(f"Cost per 1,000, {costs}", bold(amount(paid)), "."),
            markup.remark(why_not),
        )

    def repair(shift: float, temperature: float) -> None:
        controls["shift"].value, controls["temperature"].value = shift, temperature

    controls = {
        "shift": look.Slider("shift", 0, sorted({*SHIFTS, best[0]}), limits=(-1e6, 1e6)),
        "temperature": look.Slider(
            "temperature", 1, sorted({*look.TEMPERATURES, best[1]}), limits=(1e-6, 1e9)
        ),
    }
    buttons = {"Best repair": lambda: repair(*best), "No repair": lambda: repair(0, 1)}
    description = (
        "A reliability diagram: for each bin, the fraction who are really yes against the "
        "mean p, beside the diagonal where they agree. Bars show how many are in each bin."
    )
    live = Live(description, update, controls, figure, buttons=buttons)
    live.buttons["Best repair"].disabled = bool(why_not)
    return live


@look.builder
def class_weight(reweighted: Function | None = None) -> Live:
    """Train the bank's model with more weight on the positives, then correct for that weight."""
    yours, figure = look.yours("reweighted", reweighted), look.new_figure(260)
    draw = _diagram(figure, ProbabilityAxis(*_bank.validation()), "p", label="as trained")
    undone = look.moving_line(
        figure.axes[0], color=look.ORANGE, ls="--", lw=1.5, marker="s", ms=5, label="undone"
    )
    look.legend_above(figure.axes[0])
    threshold = cost_threshold(_costs.FALSE_ALARM, _costs.MISS)
    for weight in WEIGHTS:  # Fit now, so that the slider never waits.
        _bank.validation(weight, False)

    def row(name: str, p: Array, y: Array) -> list[str]:
        found = counts(y, p > threshold)
        paid = found.cost_per_1000(_costs.FALSE_ALARM, _costs.MISS)
        return [name, percent(p.mean()), percent(found.predicted_yes / len(y)), bold(amount(paid))]

    def update(weight: float, method: int) -> markup.Html:
        p, y = _bank.validation(weight, bool(method))
        corrected = yours(p, 1 / weight)
        if corrected.min() < 0 or corrected.max() > 1:
            raise LearnerError(f"Your `{yours.name}` returned numbers outside 0 to 1.")
        undone.set_data(*_points(calibration_maths.reliability(y, corrected)))
        header = [f"at threshold {threshold:g}", "mean p", "called", "cost per 1,000"]
        return markup.join(
            draw(calibration_maths.reliability(y, p)),
            markup.table(header, [row("as trained", p, y), row("undone", corrected, y)]),
        )

    controls = {
        "weight": look.Slider("weight", BALANCED, WEIGHTS),
        "method": look.menu("method", ["class weight", "resampling"]),
    }
    description = (
        "The reliability diagram of a model trained with extra weight on the positives, and of the "
        "same model with its odds divided by that weight."
    )
    return Live(description, update, controls, figure, yours=[yours])


def _best_repair(p: Array, y: Array) -> tuple[tuple[float, float], str]:
    """The best shift and temperature, rounded for a slider; or no repair, and the reason."""
    try:
        shift, temperature = calibration_maths.fit_repair(p, y)
    except ValueError as error:
        return (0, 1), str(error)
    return (round(shift, 2) + 0.0, float(f"{temperature:.3g}")), ""


def _diagram(figure: Figure, axis: ProbabilityAxis, p_name: str, label: str = "") -> Function:
    """Draw the fixed parts. Returns what draws some bins, and gives their table."""
    left, right = figure.subplots(1, 2, width_ratios=[3, 2])
    span, numbers = (-0.04 * axis.end, 1.04 * axis.end), np.arange(1, len(axis.edges))
    left.set(xlim=span, ylim=span, xlabel=f"mean {p_name}", ylabel="fraction of positives")
    left.plot([0, axis.end], [0, axis.end], color=look.GREY, lw=1, ls=":")
    axis.label(left.xaxis, 6 if axis.is_even and axis.end >= 0.1 else 4)
    axis.label(left.yaxis, 6 if axis.is_even else 11)
    width = f"each {axis.edges[1]:g} wide" if axis.is_even else "of unequal widths"
    right.set(xlim=(0.4, numbers[-1] + 0.6), ylim=(0, 1.02), xticks=numbers, yticks=[0, 0.5, 1])
    right.set(xlabel=f"bin, {width}", ylabel="fraction of the people")
    intervals = look.moving_line(left, color=look.BLUE, lw=3, alpha=0.35)
    points = look.moving_line(left, color=look.BLUE, lw=1.5, marker="o", ms=7, label=label)
    bars = right.add_patch(Polygon([[0, 0]], color=look.BLUE, lw=0, animated=True))
    sides = np.add.outer(numbers, [-0.4, -0.4, 0.4, 0.4]).ravel()

    def redraw(bins: Bins) -> markup.Html:
        points.set_data(*axis.position(_points(bins)))
        ends = np.vstack([bins.interval(), np.full(len(numbers), np.nan)])  # NaN breaks the line
        intervals.set_data(axis.position([np.repeat(bins.mean_p, 3), ends.T.ravel()]))
        heights = np.outer(bins.people / bins.people.sum(), [0, 1, 1, 0]).ravel()
        bars.set_xy(np.column_stack([sides, heights]))  # type: ignore[attr-defined]
        people = [_short(count) if count else "none" for count in bins.people]
        yes = [_short(y) if count else "–" for y, count in zip(bins.yes, bins.people, strict=True)]
        words = "" if bins.people.all() else " An empty bin has no dot."
        beyond = " Not every dot fits the axes." if _points(bins).max() > span[1] else ""
        return markup.join(
            markup.table(["bin", *numbers], [["people", *people], ["yes", *yes]]),
            line("The pale line through each dot is its 95% interval.", words, beyond),
        )

    return redraw


def _points(bins: Bins) -> Array:
    """An empty bin has no share, and so no point."""
    return np.array([bins.mean_p, bins.share_yes])[:, bins.people > 0]


def _short(count: int) -> str:
    """A count in four characters, so that ten fit in a row."""
    if count < 10_000:
        return str(count)
    return f"{count / 1000:.0f}k" if count < 999_500 else f"{count / 1e6:.1f}M"
