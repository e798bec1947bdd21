"""Lesson 12: the ROC curve and the precision-recall curve."""

import functools
from typing import Any

import numpy as np
from matplotlib.axes import Axes

from classroom import markup
from classroom._inputs import Array
from classroom.decisions import Counts, Sweep
from classroom.explore import _costs, _own_data, look
from classroom.explore._probability_axis import ProbabilityAxis
from classroom.learner import Function
from classroom.live import Drag, Dragging, Live
from classroom.markup import bold, line, percent

MOST_POINTS_OF_A_CLASS = 400


@look.builder
def roc(
    p: Any = None, y: Any = None, *, auc: Function | None = None, f1: Function | None = None
) -> Live:
    """Move a threshold along the ROC curve and the precision-recall curve.

    p holds any model's probabilities of y = 1. Without p and y, it shows the bank's.
    """
    notches = 100 if p is None else 1000
    p, y = _own_data.own_or_validation(p, y)
    sweep, your_auc, your_f1 = Sweep(y, p), look.yours("auc", auc), look.yours("f1", f1)
    prevalence = float(y.mean())

    figure = look.new_figure(260)
    left, right = figure.subplots(1, 2)
    false_rates, recalls, precisions = _rates(sweep.at(_thresholds(sweep)))
    left.set(title="ROC curve", xlabel="false positive rate", ylabel="true positive rate")
    left.plot(false_rates, recalls, color=look.BLUE)
    left.fill_between(false_rates, recalls, color=look.BLUE, alpha=0.12, lw=0, label="AUC")
    _baseline(left, [0, 1], "lower right")
    right.set(title="Precision-recall curve", xlabel="recall", ylabel="precision")
    # A straight line between two points would show precisions that no threshold gives.
    right.plot(recalls, precisions, color=look.BLUE, drawstyle="steps-post")
    _baseline(right, [prevalence] * 2, "best")
    on_roc, on_precision_recall = look.pointer(left), look.pointer(right)

    @functools.lru_cache(maxsize=1)
    def area(version: object) -> float:
        return your_auc(y, p) if auc else sweep.auc()

    def update(threshold: float) -> markup.Html:
        counts = sweep.at(threshold)
        false_rate, recall, precision = _rates(counts)
        on_roc.set_data([false_rate], [recall])
        on_precision_recall.set_data([recall], [precision])
        # Only the reader's function needs the rows themselves.
        balance = your_f1(y, 1 * (p > threshold)) if f1 else counts.f1()
        return markup.join(
            _costs.four_counts(counts, threshold),
            line(
                *("True positive rate (recall): ", bold(percent(recall))),
                *(". False positive rate: ", bold(percent(false_rate)), "."),
            ),
            line("Precision: ", bold(percent(precision)), ". F1: ", bold(_score(balance)), "."),
            line(
                *("For the whole curve, AUC: ", bold(_score(area(your_auc.version)))),
                f". Prevalence: {percent(prevalence)}.",
            ),
            markup.remark(_caveats(counts)),
        )

    slider = ProbabilityAxis(p, y).threshold_slider(notches)
    at_notches = _rates(sweep.at(slider.notches))

    def follow(curve: Array, drag: Drag) -> None:
        distances = np.nan_to_num(np.hypot(*(curve.T - drag.now).T), nan=np.inf)
        slider.value = slider.notches[distances.argmin()]

    dragging = Dragging("Drag either diamond along its curve.")
    dragging.add(on_roc, functools.partial(follow, at_notches[:2]), "dots")
    dragging.add(on_precision_recall, functools.partial(follow, at_notches[1:]), "dots")
    description = (
        "The ROC curve and the precision-recall curve, each with a diamond at the threshold, "
        "and a dashed line for a model that guesses at random."
    )
    return Live(
        description,
        update,
        {"threshold": slider},
        figure,
        yours=[your_auc, your_f1],
        dragging=dragging,
    )


def _thresholds(sweep: Sweep) -> Array:
    """Every threshold that matters, or so many that the curves look the same. Lowest first."""
    some = np.concatenate(
        [p[:: -(len(p) // MOST_POINTS_OF_A_CLASS + 1)] for p in (sweep.yes, sweep.no)]
    )
    # Many rows can share one p, so a curve needs the points on both sides of it.
    return np.unique([*some, *np.nextafter(some, -1), -1])


def _rates(counts: Counts) -> Array:
    """The false positive rate, recall and precision. A fraction of 0 rows is NaN."""
    parts = [counts.false_alarms, counts.true_positives, counts.true_positives]
    wholes = [counts.people - counts.really_yes, counts.really_yes, counts.predicted_yes]
    with np.errstate(invalid="ignore"):
        return np.divide(parts, wholes)


def _baseline(axes: Axes, heights: list[float], legend_at: Any) -> None:
    axes.plot([0, 1], heights, color=look.GREY, lw=1.5, ls="--", label="random guess")
    axes.set(xlim=(-0.04, 1.04), ylim=(-0.04, 1.04), xticks=[0, 0.5, 1], yticks=[0, 0.5, 1])
    axes.legend(loc=legend_at, handlelength=1.4)


def _score(value: float) -> str:
    return "undefined" if np.isnan(value) else markup.probability(value)


def _caveats(counts: Counts) -> str:
    if not counts.really_yes:
        return "Nobody is really a yes, so recall, AUC and both curves are undefined."
    if counts.really_yes == counts.people:
        return "Nobody is really a no, so the false positive rate and AUC are undefined."
    return "" if counts.predicted_yes else "Nobody is predicted yes, so precision is undefined."
