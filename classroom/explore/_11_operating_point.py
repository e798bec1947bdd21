"""Lesson 11: a threshold under a limit on calls, and when conditions change."""

from __future__ import annotations

from typing import Any

import numpy as np

from classroom import decisions, markup
from classroom._inputs import Array, NotNegative, checked
from classroom.calibration import reweighted
from classroom.decisions import Counts, Sweep
from classroom.explore import _bank, _costs, look
from classroom.learner import Function
from classroom.live import Live
from classroom.markup import amount, bold, percent
from classroom.model import logit


@look.builder
@checked
def capacity(
    choose_threshold: Function | None = None,
    *,
    false_alarm: NotNegative = _costs.FALSE_ALARM,
    miss: NotNegative = _costs.MISS,
    calls_per_1000: NotNegative = 150,
) -> Live:
    """Find the cheapest threshold that keeps within a limit on calls."""
    p, y = _bank.validation()
    p = p.round(3)  # as in the lesson; it also leaves the reader's loop few thresholds to try
    sweep, yours = Sweep(y, p), look.yours("choose_threshold", choose_threshold)
    at_every_threshold = sweep.at(decisions.thresholds_to_try(p)[::-1])
    figure = look.new_figure(280)
    axes = figure.add_subplot(xlabel="calls per 1,000 people")
    draw_curve, pointer = _costs.cost_curve(axes, _calls(at_every_threshold)), look.pointer(axes)
    limit = look.moving_line(axes, color=look.INK, lw=1.5, ls="--", label="capacity")
    look.legend_above(axes)

    def update(capacity: float, false_alarm: float, miss: float) -> markup.Html:
        costs, allowed = (
            at_every_threshold.cost_per_1000(false_alarm, miss),
            int(capacity * len(y) // 1000),
        )
        scale = draw_curve(costs)
        limit.set_data([capacity] * 2, axes.get_ylim())
        pointer.set_visible(bool(false_alarm or miss))
        room = markup.line("There is room for ", bold(markup.exact(capacity)), " calls per 1,000.")
        if not (false_alarm or miss):
            return markup.join(room, _choices({"chosen": None}), markup.remark(_costs.NO_COSTS))
        threshold = yours(p, y, false_alarm, miss, allowed)
        counts = sweep.at(threshold)
        cost = counts.cost_per_1000(false_alarm, miss)
        pointer.set_data([_calls(counts)], [scale * cost])
        return markup.join(
            room,
            _choices({"chosen": (threshold, counts, cost)}),
            markup.remark(_what_the_limit_does(counts, allowed, len(y), cost - costs.min())),
        )

    controls = {"capacity": look.slider("capacity", calls_per_1000, 0, 1000, 10)}
    controls |= _costs.cost_sliders(false_alarm, miss)
    description = (
        "The cost against the number of calls, with the highest probabilities called first. "
        "A dashed line marks the capacity, and a diamond the chosen threshold."
    )
    return Live(description, update, controls, figure, yours=[yours])


@look.builder
@checked
def next_year(
    *, false_alarm: NotNegative = _costs.FALSE_ALARM, miss: NotNegative = _costs.MISS
) -> Live:
    """Keep last year's model and threshold, and change the prevalence and the costs."""
    p, y = _bank.validation()
    sweep, everywhere, old_logit = Sweep(y, p), np.linspace(0, 1, 201), logit(y.mean())
    old_threshold = decisions.cost_threshold(false_alarm, miss)
    figure = look.new_figure(280)
    axes = figure.add_subplot(xlabel="threshold on last year's p", xticks=np.linspace(0, 1, 11))
    draw_curve = _costs.cost_curve(axes, everywhere)
    kept = look.moving_line(axes, ls="", marker="o", ms=13, color=look.ORANGE, label="kept")
    updated = look.pointer(axes)
    updated.set_label("updated")
    look.legend_above(axes)

    def update(prevalence: float, works: float, false_alarm: float, miss: float) -> markup.Html:
        weight = np.exp(logit(prevalence) - old_logit)

        def outcome(threshold: float | Array) -> tuple:
            found, false_alarms, misses, true_negatives = sweep.at(threshold)
            counts = Counts(weight * found, false_alarms, weight * misses, true_negatives)
            lost_anyway = 1000 * (1 - works) * counts.true_positives / counts.people
            return threshold, counts, counts.cost_per_1000(false_alarm, miss) + miss * lost_anyway

        scale = draw_curve(outcome(everywhere)[2])
        rows: dict[str, tuple | None] = {"kept": outcome(old_threshold), "updated": None}
        words = "A call neither costs nor saves anything, so no threshold is better than another."
        if false_alarm or works * miss:
            rule = decisions.cost_threshold(false_alarm, works * miss)
            on_old_p = float(reweighted(rule, 1 / weight))
            rows["updated"] = outcome(on_old_p)
            words = (
                f"The odds are {weight:.2f} times last year's. Call above "
                f"{markup.probability(rule)} on the corrected p, which is "
                f"{markup.probability(on_old_p)} on last year's."
            )
            if not sweep.at(on_old_p).predicted_yes:
                words = "No call is worth its cost. Call nobody, so precision is undefined."
            cost_kept, cost_updated = outcome(old_threshold)[2], outcome(on_old_p)[2]
            if cost_updated > cost_kept and amount(cost_updated) != amount(cost_kept):
                words += (
                    " Here that costs more than keeping the threshold: the formula needs a "
                    "calibrated p, and on these rows p is only roughly calibrated."
                )
        for marker, row in zip([kept, updated], rows.values(), strict=True):
            marker.set_data(([row[0]], [scale * row[2]]) if row else ([], []))
        return markup.join(_choices(rows), markup.remark(words))

    controls = {
        "prevalence": look.slider("prevalence", 0.12, 0.01, 0.5, 0.01),
        "works": look.slider("effectiveness", 1, 0, 1, 0.05),
    }
    description = (
        "This year's cost at every threshold. A circle marks last year's threshold, and a diamond "
        "the threshold for this year's costs, prevalence and effectiveness."
    )
    return Live(description, update, controls | _costs.cost_sliders(false_alarm, miss), figure)


def _calls(counts: Counts) -> Any:
    return 1000 * counts.predicted_yes / counts.people


def _choices(rows: dict[str, tuple | None]) -> markup.Html:
    """A table of named choices. Each is a threshold, its counts and its cost, or is None."""

    def cells(threshold: float, counts: Counts, cost: float) -> list[str]:
        shares = map(percent, counts.precision_recall())
        return [
            bold(markup.probability(threshold)),
            amount(_calls(counts)),
            *shares,
            bold(amount(cost)),
        ]

    return markup.table(
        ["per 1,000", "threshold", "calls", "precision", "recall", "cost"],
        [[name, *(cells(*row) if row else ["–"] * 5)] for name, row in rows.items()],
    )


def _what_the_limit_does(counts: Counts, allowed: int, people: int, extra_cost: float) -> str:
    if counts.predicted_yes > allowed:
        return f"That is {counts.predicted_yes:,} calls, and only {allowed:,} are allowed."
    nobody = "" if counts.predicted_yes else "Nobody is called, so precision is undefined. "
    if extra_cost > 0:
        return f"{nobody}The best choice with no limit would cost {amount(extra_cost)} less."
    room = "There is room to call everyone" if allowed == people else "The limit costs nothing"
    return f"{nobody}{room}, and more calls would not lower the cost."
