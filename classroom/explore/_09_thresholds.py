"""Lesson 09: when to act, and what a threshold does to real people."""

from __future__ import annotations

from typing import Any

import numpy as np
from matplotlib.axes import Axes

from classroom import markup
from classroom._inputs import NotNegative, checked
from classroom.decisions import Counts, Sweep
from classroom.explore import _costs, _own_data, look
from classroom.explore._probability_axis import ProbabilityAxis
from classroom.learner import Function
from classroom.live import Dragging, Live
from classroom.markup import amount, bold, line, percent

DOTS = 400
FEWEST_DOTS_OF_A_CLASS = 45


@look.builder
def expected_costs(cost_threshold: Function | None = None) -> Live:
    """Compare the expected costs of calling one person and of not calling."""
    yours = look.yours("cost_threshold", cost_threshold)
    figure = look.new_figure(280)
    axes = figure.add_subplot(xlabel="p, the probability of a yes", ylabel="expected cost")
    axes.set(xlim=(-0.02, 1.02), ylim=(-0.4, 10.4), xticks=np.linspace(0, 1, 11))
    calling = look.moving_line(axes, color=look.BLUE, label="call")
    leaving = look.moving_line(axes, color=look.ORANGE, ls="--", label="don't call")
    crossing = look.moving_line(axes, color=look.INK, lw=1.5, ls=":", label="threshold")
    pointer = look.pointer(axes)
    look.legend_above(axes)

    def update(p: float, false_alarm: float, miss: float) -> markup.Html:
        calling.set_data([0, 1], [false_alarm, 0])
        leaving.set_data([0, 1], [0, miss])
        call, leave = round((1 - p) * false_alarm, 10), round(p * miss, 10)
        pointer.set_data([p, p], [call, leave])
        crossing.set_visible(bool(false_alarm or miss))
        if false_alarm or miss:
            at = yours(false_alarm, miss)
            crossing.set_data([at, at], axes.get_ylim())
            rule = line("The threshold is ", bold(markup.probability(at)), ".")
        else:
            rule = line(_costs.NO_COSTS)
        verdict = "Calling is cheaper." if call < leave else "Not calling is cheaper."
        return markup.join(
            line(
                f"Call: {markup.exact(round(1 - p, 12), 2)} × {false_alarm:g} = ",
                bold(markup.exact(call, 2)),
                ".",
            ),
            line(
                f"Don't call: {markup.exact(p, 2)} × {miss:g} = ", bold(markup.exact(leave, 2)), "."
            ),
            line("They cost the same, and a tie is “no”." if call == leave else verdict),
            rule,
        )

    controls = {
        "p": look.slider("p", 0.3, 0, 1, 0.01),
        "false_alarm": look.slider("false alarm", _costs.FALSE_ALARM, 0, 10, 0.5),
        "miss": look.slider("miss", _costs.MISS, 0, 10, 0.5),
    }
    description = (
        "As p rises, the expected cost of calling falls and that of not calling rises. "
        "The two lines cross at the threshold."
    )
    return Live(description, update, controls, figure, yours=[yours])


@look.builder
@checked
def threshold(
    p: Any = None,
    y: Any = None,
    *,
    precision_recall: Function | None = None,
    false_alarm: NotNegative = _costs.FALSE_ALARM,
    miss: NotNegative = _costs.MISS,
) -> Live:
    """Move a threshold, and count the right and wrong answers that it gives.

    p holds any model's probabilities of y = 1. Without p and y, it shows the bank's.
    """
    name, notches = _own_data.name_of(p, "p"), 100 if p is None else 1000
    p, y = _own_data.own_or_validation(p, y)
    sweep, axis = Sweep(y, p), ProbabilityAxis(p, y)
    yours = look.yours("precision_recall", precision_recall)
    slider = axis.threshold_slider(notches)
    everywhere, end = slider.notches, axis.end
    at_every_threshold, baselines = sweep.at(everywhere), sweep.at([-1, 1])

    figure = look.new_figure(260)
    above, below = figure.subplots(2, sharex=True, height_ratios=[2, 3])
    _people(above, sweep, axis)
    cut = look.moving_line(above, color=look.INK, lw=2)
    draw_curve, pointer = _costs.cost_curve(below, axis.position(everywhere)), look.pointer(below)
    always_yes = look.moving_line(below, color=look.ORANGE, lw=1.5, ls="--", label="always yes")
    always_no = look.moving_line(below, color=look.GREY, lw=1.5, ls=":", label="always no")
    uneven = "" if axis.is_even else " (stretched where the rows crowd together)"
    below.set(xlabel=f"{name}, and the threshold on it{uneven}")
    axis.label(below.xaxis, 6)
    look.legend_above(below)

    def update(threshold: float, false_alarm: float, miss: float) -> markup.Html:
        counts = sweep.at(threshold)
        cost = counts.cost_per_1000(false_alarm, miss)
        yes, no = baselines.cost_per_1000(false_alarm, miss)
        scale = draw_curve(at_every_threshold.cost_per_1000(false_alarm, miss), yes, no)
        always_yes.set_data([0, end], [scale * yes] * 2)
        always_no.set_data([0, end], [scale * no] * 2)
        pointer.set_data(axis.position([threshold]), [scale * cost])
        cut.set_data(axis.position([np.clip(threshold, everywhere[0], end)] * 2), above.get_ylim())
        # Only the reader's function needs the rows themselves.
        shares = yours(y, 1 * (p > threshold)) if precision_recall else counts.precision_recall()
        compared = f". Always yes: {amount(yes)}. Always no: {amount(no)}."
        return markup.join(
            _costs.four_counts(counts, threshold),
            line("False alarms are false positives. Misses are false negatives."),
            _shares(counts, *shares),
            line("Cost per 1,000: ", bold(amount(cost)), compared),
            markup.remark(_caveats(counts), "" if false_alarm or miss else _costs.NO_COSTS),
        )

    dragging = Dragging("Drag the black line, or the diamond.")
    dragging.add(cut, lambda drag: slider.snap(axis.probability(drag.now[0])), "line")
    dragging.add(pointer, lambda drag: slider.snap(axis.probability(drag.now[0])), "dots")
    controls = {"threshold": slider} | _costs.cost_sliders(false_alarm, miss)
    description = (
        "Two rows of dots, really yes and really no, show each person's probability. A line marks "
        "the threshold. Below is the cost at every threshold, beside always yes and always no."
    )
    return Live(description, update, controls, figure, yours=[yours], dragging=dragging)


def _people(axes: Axes, sweep: Sweep, axis: ProbabilityAxis) -> None:
    """A row of dots for each class, taken at even steps through its sorted probabilities."""
    people, rows = len(sweep.yes) + len(sweep.no), []
    for p in (sweep.yes, sweep.no):
        dots = min(len(p), max(FEWEST_DOTS_OF_A_CLASS, round(DOTS * len(p) / people)))
        rows.append(p[((np.arange(dots) + 0.5) * len(p) / dots).astype(int)])
    y = np.repeat([1, 0], [len(row) for row in rows])
    jitter = np.random.RandomState(0).uniform(-0.36, 0.36, len(y))
    look.dots(axes, axis.position(np.concatenate(rows)), y + jitter, y, ["yes", "no"], size=5)
    for row in axes.lines:
        row.set_in_layout(False)  # The layout would collapse around a class with no dots.
    axes.set(ylim=(-0.55, 1.5), yticks=[0, 1], yticklabels=["really no", "really yes"])
    sample = f"The dots are a sample. The numbers use all {people:,} rows."
    axes.set_title(sample if len(y) < people else "Each dot is one row.", loc="left", size=12)


def _shares(counts: Counts, precision: float, recall: float) -> markup.Html:
    accuracy = (counts.true_positives + counts.true_negatives) / counts.people
    shares = {"Accuracy": accuracy, "Precision": precision, "Recall": recall}
    return line(*(markup.join(f"{name}: ", bold(percent(x)), ". ") for name, x in shares.items()))


def _caveats(counts: Counts) -> str:
    if not counts.predicted_yes and not counts.really_yes:
        return "There are no positives, predicted or real, so both are undefined. "
    if not counts.predicted_yes:
        return "Nobody is predicted yes, so precision is undefined. "
    return "" if counts.really_yes else "Nobody is really a yes, so recall is undefined. "
