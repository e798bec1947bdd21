"""The figures in lesson 04. tests/helpers/claims.py says how to write a claim."""

import functools

import numpy as np

from classroom import explore, fit
from classroom.live.trainer import LAST_STEP
from tests.helpers.claims import numbers, shown
from tests.helpers.controls import click, move
from tests.helpers.lessons import states

STEP, RIGHT, LOSS, RINGED = range(4)


def run():
    """The table that the lesson prints of its training run."""
    printed = next(v.printed for v in states("04")[1:] if "ringed student\n" in v.printed)
    return np.array([numbers(line) for line in printed.splitlines()[1:]])


def settled():
    """The row from which the accuracy stays as it ends. The step before must be there too."""
    table = run()
    last_change = np.flatnonzero(table[:, RIGHT] != table[-1, RIGHT])[-1]
    assert table[last_change + 1, STEP] == table[last_change, STEP] + 1
    return table[last_change + 1]


@functools.cache
def trained(steps=LAST_STEP, **ringed):
    """The trainer's descent after these steps, with the ringed student changed."""
    widget = explore.boundary()
    move(widget, **ringed)
    descent = widget.descent
    for _ in range(steps):
        descent.advance()
    widget.close()
    return descent


def right(v, **ringed):
    return trained(**ringed).history[-1][1] * len(v.y)


def change_in_loss(v):
    """Each student's change in loss, after the accuracy has settled."""
    ends = trained(int(settled()[STEP])), trained()
    before, after = (np.logaddexp(0, (1 - 2 * v.y) * (v.centred @ e.w + e.b)) for e in ends)
    return after - before


def w_on_the_map(steps):
    return shown("landscape", "w =", steps=steps)[0]


def above_lowest(rate):
    loss, lowest = shown("landscape", "The loss is", steps=300, rate=rate)
    return loss - lowest


def after_a_wild_step(label):
    return numbers(click(explore.boundary(learning_rate=30), "One step"), label)[0]


CLAIMS = {
    "methods agree": lambda v: np.isclose(
        np.mean(v.errors * v.hours), (v.after - v.before) / v.nudge
    ),
    "lowest loss is at w = {}": lambda v: fit(v.hours, v.passed)[0],
    "falls first, and rises later": lambda v: w_on_the_map(1) < v.poor_w < w_on_the_map(300),
    "from 0 to 300": lambda v: above_lowest(0.5) < 0.002,
    "rate to 0.1. After 300 steps": lambda v: above_lowest(0.1) > 0.02,
    "Set it to 1.5": lambda v: above_lowest(1.5) > 0.1,
    "are {} imaginary students": lambda v: len(v.next.y),
    "{} and {} are the means": lambda v: v.X.mean(axis=0),
    "most crosses are on green": lambda v: (
        np.mean((v.X[v.y == 0] - [5, 6]) @ trained(0).w + trained(0).b > 0) > 0.5
    ),
    "[10, 1] is 1 × 10 + 2 × 1 = {}": lambda v: v.next.table[0] @ [10, 1],
    "step {} on, {} of the {}": lambda v: (*settled()[[STEP, RIGHT]], len(v.y)),
    "falls, from {} to {}": lambda v: (settled()[LOSS], v.loss),
    "more confident about most": lambda v: np.mean(change_in_loss(v) < 0) > 0.5,
    "less confident about its one mistake": lambda v: change_in_loss(v)[v.ringed] < 0,
    "gets all {}": lambda v: len(v.y),
    "The {} is only": lambda v: run()[-1, RINGED],
    "ends at {}, where before it ended at {}": lambda v: (
        trained(study=9, sleep=8).w[0],
        trained().w[0],
    ),
    "Now all {} are right": lambda v: right(v, result=1),
    "train on {}, and keep {}": lambda v: (len(v.next.train), len(v.next.test)),
    "seed {}, the model gets {} of the {} new students right, and the baseline gets {}": lambda v: (
        v.seed,
        *numbers(v.printed, "model, test set:"),
        numbers(v.printed, "baseline, test set:")[0],
    ),
    # test_edits_part_1.py runs the cell with other seeds, to check "usually".
    "varies from {} to {}": lambda v: (10 / len(v.test), 12 / len(v.test)),
    "gets {} of {} right, and gives the ringed student {}": lambda v: (
        v.right,
        len(v.y),
        run()[-1, RINGED],
    ),
    "learning_rate=30": lambda v: after_a_wild_step("Cross-entropy:") > run()[0, LOSS],
    "w1 to about {}": lambda v: after_a_wild_step("z ="),
    "weights keep growing": lambda v: trained(2000, result=1).w > 1.3 * trained(result=1).w,
}
GIVEN = []
