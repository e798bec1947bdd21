"""Lesson 11."""

import math
import operator
from functools import partial
from typing import Any

import numpy as np

from classroom import decisions
from classroom._inputs import Array, unchecked
from classroom.checking import Exercise
from classroom.learner import Function

GRIDS = [[0.1, 0.15, 0.2, 0.3]] + [
    np.linspace(0, 1, steps + 1)[ends]
    for steps in (10, 20, 100, 1000)
    for ends in (slice(None), slice(-1), slice(1, -1))
]


def textbook_choice(p: Array, y: Array, false_alarm: float, miss: float, capacity: int) -> float:
    best, lowest_cost, willing = 1.0, np.inf, np.sum(y)
    # The highest p calls nobody here. So does 1, and it does the same for new people.
    for threshold in [0, *np.unique(p)[:-1], 1]:
        called = p > threshold
        calls, found = np.sum(called), np.sum(y[called])
        cost = false_alarm * (calls - found) + miss * (willing - found)
        if calls <= capacity and cost <= lowest_cost:  # In a tie, make fewer calls.
            best, lowest_cost = threshold, cost
    return best


def standard_form(answer: Array, *case: Any) -> Any:
    """The course's threshold for any that is as good. Otherwise, the lowest that acts the same."""
    p, y, false_alarm, miss, capacity = case
    if answer.ndim or np.isnan(answer):
        return answer
    best = unchecked(decisions.choose_threshold)(*case)
    cost, lowest = decisions.Sweep(y, p).at([answer, best]).cost_per_1000(false_alarm, miss)
    if np.sum(p > answer) <= capacity and math.isclose(cost, lowest):
        return best
    # Outside 0 to 1 it is more likely a cost or a position, which must stay recognisable.
    return p[p <= answer].max(initial=0) if 0 <= answer <= 1 else answer


def search(
    p: Array,
    y: Array,
    false_alarm: float,
    miss: float,
    capacity: int,
    *,
    tries: Function,
    above: Function = operator.gt,
    fits: Function = lambda counts, capacity: counts.predicted_yes <= capacity,
    cost: Function = decisions.Counts.cost_per_1000,
    pick: Function = lambda thresholds, costs: thresholds[np.argmin(costs)],
) -> float:
    """The loop that a learner writes, with a place for each thing that can go wrong in it."""
    thresholds = np.asarray(tries(p), dtype=float)
    called = above(p, thresholds[:, None])
    kinds = [(called, 1), (called, 0), (~called, 1), (~called, 0)]
    counts = decisions.Counts(*(np.sum(who & (y == label), axis=1) for who, label in kinds))
    costs = cost(counts, false_alarm, miss) * len(y) / 1000
    allowed = np.broadcast_to(fits(counts, capacity), costs.shape)
    return pick(thresholds[allowed], costs[allowed].round(9)) if allowed.any() else 1


def searches(**changes: Any) -> list[Function]:
    """`search` with these mistakes, going up or down, and with or without trying 0."""
    orders: list[Any] = [
        lambda p: np.append(0, np.unique(p)),
        lambda p: np.append(0, np.unique(p))[::-1],
        np.unique,
    ]
    return [partial(search, **{"tries": order} | changes) for order in orders]


def random_case(seed: int) -> tuple:
    """A slightly wrong cost often picks the right threshold, so it takes many cases to show."""
    random = np.random.RandomState(seed)
    p = (random.randint(1, 10, 9) / 10).tolist()
    false_alarm, miss, capacity = random.randint(2, 10, 3).tolist()
    return p, (random.rand(9) < p).astype(int).tolist(), false_alarm, miss, capacity


EXERCISES = [
    Exercise(
        "choose_threshold",
        ["p", "y", "false_alarm", "miss", "capacity"],
        decisions.choose_threshold,
        cases=[
            ([0.7, 0.1, 0.4, 0.25], [1, 0, 1, 0], 2, 5, 3),  # more capacity than needed
            ([0.3, 0.9, 0.15, 0.6, 0.45], [1, 1, 1, 0, 1], 2, 7, 3),  # exactly full
            ([0.5, 0.2, 0.8], [0, 1, 1], 2, 5, 3),  # everyone
            ([0.35, 0.85, 0.6], [1, 0, 0], 4, 3, 2),  # nobody
            ([0.65, 0.3], [1, 1], 2, 3, 0),
            ([0.4, 0.8, 0.4, 0.1, 0.4], [1, 1, 1, 0, 0], 2, 9, 3),  # a tie across the limit
            ([0.9, 0.75, 0.55, 0.3, 0.2], [1, 0, 1, 0, 0], 5, 2, 4),  # false alarms cost more
            ([0.95, 0.8, 0.7, 0.5, 0.35, 0.1], [1, 0, 0, 1, 0, 0], 3, 5, 5),
            ([0.9, 0.7, 0.6, 0.45, 0.3, 0.2], [1, 0, 0, 1, 0, 0], 0.5, 1.5, 6),
            ([0.05212, 0.6, 0.05218, 0.05215, 0.01], [0, 1, 1, 0, 0], 2, 3, 4),  # close together
            ([0.3007, 0.1, 0.3002], [1, 0, 0], 2, 3, 2),  # less close, but between grid points
            ([0.9, 0.8, 0.6, 0.5, 0.2], [0, 0, 1, 1, 0], 2, 9, 1),  # false alarms exceed capacity
            *map(random_case, range(30)),
        ],
        hints=(
            "Loop over `np.append(0, np.unique(p))`. For each threshold, `called = p > threshold` "
            "says who is called.",
            "Skip a threshold if `np.sum(called)` is more than `capacity`. Otherwise calculate its "
            "cost, and remember the threshold if that is the lowest cost so far.",
        ),
        mistakes={
            "It never tries calling everyone. Try 0 too.": partial(search, tries=np.unique),
            "It tries a fixed list of thresholds, and the best can lie between two of them. "
            "Try 0 and the values in `p`.": [
                partial(search, tries=lambda p, grid=grid: grid) for grid in GRIDS
            ],
            "It calls people whose `p` equals the threshold. A tie is “no”: use `>`.": searches(
                above=operator.ge
            ),
            "It never uses the last call. Exactly `capacity` calls are allowed.": searches(
                fits=lambda counts, capacity: counts.predicted_yes < capacity
            ),
            "It uses all the capacity, even where fewer calls would cost less. Compare every "
            "allowed threshold, and include the cost of false alarms.": searches(
                pick=lambda thresholds, costs: thresholds.min()
            ),
            "It counts every call as a false alarm. A false alarm has `y` = 0.": searches(
                cost=lambda counts, fa, m: fa * counts.predicted_yes + m * counts.misses
            ),
            "It counts everyone who is not called as a miss. A miss has `y` = 1.": searches(
                cost=lambda counts, fa, m: (
                    fa * counts.false_alarms + m * (counts.people - counts.predicted_yes)
                )
            ),
            "It requires exactly `capacity` calls. Fewer are allowed too.": searches(
                fits=lambda counts, capacity: counts.predicted_yes == capacity
            ),
            "It looks at the first threshold only. Is the `return` inside the loop?": partial(
                search, tries=lambda p: [0]
            ),
            "It returns the lowest cost. Return the threshold that gives it.": searches(
                pick=lambda thresholds, costs: costs.min()
            ),
            "It always calls nobody. Check that the cost counts the misses, that `capacity` is "
            "compared with a count, that the lowest cost so far starts at `np.inf` and is "
            "updated, and that you return the best threshold, not the last.": lambda *case: 1,
            "It always calls everyone. Start the lowest cost so far at `np.inf`, and return the "
            "best threshold, after the loop.": lambda *case: 0,
            "It finds no threshold unless it can call everyone. Count the calls with `np.sum`, "
            "not `len`, and skip a threshold with `continue`, not `break`.": (
                lambda *case: textbook_choice(*case) if len(case[0]) <= case[-1] else 0
            ),
        },
        solution=textbook_choice,
        standard_form=standard_form,
        is_mean=False,
    )
]
