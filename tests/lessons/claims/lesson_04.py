"""The figures in lesson 04. tests/helpers/claims.py says how to write a claim."""

import numpy as np

from classroom import explore
from classroom.live.trainer import LAST_STEP
from tests.helpers.claims import numbers, shown
from tests.helpers.controls import click
from tests.helpers.lessons import states, variables

STEP, RIGHT, LOSS, RINGED = range(4)


def run():
    """The table that the lesson prints of its training run."""
    printed = next(v.printed for v in states("04")[1:] if "ringed student\n" in v.printed)
    return np.array([numbers(line) for line in printed.splitlines()[1:]])


def settled(column):
    """The row from which a column stays as it ends. The step before must be there, to show it."""
    table = run()
    last_change = np.flatnonzero(table[:, column] != table[-1, column])[-1]
    assert table[last_change + 1, STEP] == table[last_change, STEP] + 1
    return table[last_change + 1]


def loss(w1, w2, b):
    return shown("boundary", "Cross-entropy:", w1=w1, w2=w2, b=b)[0]


def best(v):
    """The best w1, w2 and b, to the nearest 0.05."""
    return np.round(np.append(v.best_w, v.best_b) * 20) / 20


def after_a_wild_step(label):
    return numbers(click(explore.boundary(learning_rate=30), "One step"), label)[0]


CLAIMS = {
    "100 values for each, two numbers need {}": lambda v: 100**2,
    "It does.": lambda v: np.isclose(np.mean(v.errors * v.hours), (v.after - v.before) / v.nudge),
    "meet {} students": lambda v: len(v.next.y),
    "{} and {} are the means": lambda v: v.X.mean(axis=0),
    "a point: {} hours": lambda v: -variables("02").b / variables("02").w,
    "only {} of {} right": lambda v: shown("boundary", "Right:")[:2],
    "step {} on, {} of the {}": lambda v: (*settled(RIGHT)[[STEP, RIGHT]], len(v.y)),
    "falling, from {} to {}": lambda v: (settled(RIGHT)[LOSS], v.loss),
    "step {} on, the model gives them {}": lambda v: settled(RINGED)[[STEP, RINGED]],
    "gets all {}": lambda v: len(v.y),
    "{} is not a promise": lambda v: run()[-1, RINGED],
    "student in {} will": lambda v: 1 / (1 - run()[-1, RINGED]),
    "sliders to {}, {} and {}": best,
    "weights, to {} and {}": lambda v: 2 * best(v)[:2],
    "too, to {}": lambda v: 2 * best(v)[2],
    "loss is higher": lambda v: loss(*2 * best(v)) > loss(*best(v)),
    "passes {}": lambda v: min(v.best_w[0], v.other_w[0]),
    "at {} of {} and {}": lambda v: (v.right, len(v.y), run()[-1, RINGED]),
    "that {} of them": lambda v: LAST_STEP,
    "learning_rate=30": lambda v: after_a_wild_step("Cross-entropy:") > run()[0, LOSS],
    "w1 to about {}": lambda v: after_a_wild_step("z ="),
}
GIVEN = ["learning_rate=0.01"]
