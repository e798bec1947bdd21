"""The figures in lesson 00. tests/helpers/claims.py says how to write a claim."""

import numpy as np

from tests.helpers.claims import shown


def mark(hours):
    return shown("first_slider", "mark of", hours=hours)[0]


def loss_left(rate):
    """The loss after the ten steps, as a share of the loss before them."""
    before, after = shown("downhill", "gone from", rate=rate)
    return after / before


CLAIMS = {
    "{} for 3 hours": lambda v: mark(3),
    "{} for 4": lambda v: mark(4),
    "C. {}": lambda v: mark(6),
    "It gives {}": lambda v: mark(6),
    "same {} marks": lambda v: mark(4) - mark(3),
    "Type 2.25": lambda v: mark(2) < mark(2.25) < mark(2.5),
    "should be {}": lambda v: v.w,
    "b at {}": lambda v: v.b,
    "0.01 and a derivative of −200, w goes up by {}": lambda v: 0.01 * 200,
    "0.004. The steps are too short": lambda v: 0.05 < loss_left(0.004) < 1,
    "0.03, the steps reach": lambda v: loss_left(0.03) < 0.003,
    # A step overshoots when the rate times the loss's curvature is above 1.
    "0.06 they jump": lambda v: 0.06 * 2 * np.mean(v.hours**2) > 1 > loss_left(0.06),
    "0.07 the loss grows": lambda v: loss_left(0.07) > 1,
    "0.03, then 0.06, then 0.07": lambda v: loss_left(0.03) < loss_left(0.06) < loss_left(0.07),
    "e, about {}": lambda v: np.e,
}
GIVEN = ["for 6 hours", "Does 20%", "A. 114", "B. 75"]
