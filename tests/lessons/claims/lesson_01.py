"""The figures in lesson 01. tests/helpers/claims.py says how to write a claim."""

import numpy as np

from tests.helpers.claims import shown, words


def line(v, hours):
    return v.w * hours + v.b


def best_fit(hours):
    return shown("line_fit", "it says", "Best fit", hours=hours)[0]


def crossing(hours):
    return shown("seventh_student", "crosses 0.5 at", hours=hours)[0]


def right_before_and_after(hours, passed):
    """How many of the six the best line gets right, without and with the seventh student."""
    lines = [np.polyfit(hours, passed, 1), np.polyfit([*hours, 20], [*passed, 1], 1)]
    return [np.sum((np.polyval(fitted, hours) > 0.5) == passed) for fitted in lines]


CLAIMS = {
    "passed after {} hours": lambda v: v.hours[v.passed == 1].min(),
    "failed after {}": lambda v: v.hours[v.passed == 0].max(),
    "0.8 means that about {} in 10": lambda v: 0.8 * 10,
    "hour adds {}": lambda v: v.w,
    'four hours give a "probability" of {}': lambda v: line(v, 4),
    "It predicts {}": lambda v: line(v, 10),
    "adding {}": lambda v: v.w,
    "to 10, and then to 0": lambda v: best_fit(10) > 1 and best_fit(0) < 0,
    "w to 0.05 and b to 0.3": lambda v: "could be" in words("line_fit", w=0.05, b=0.3, hours=10),
    "its prediction at 20 hours": lambda v: 0.05 * 20 + 0.3 > 1,
    "a {} probability, or a probability of {}": lambda v: (line(v, 10), line(v, 0)),
    "Still at {}": lambda v: (0.5 - v.b) / v.w,
    "Before {}": lambda v: (0.5 - v.b) / v.w,
    "After {} hours": lambda v: (0.5 - v.b) / v.w,
    "predicts {} at 20 hours": lambda v: line(v, 20),
    "to 6. The old line predicts exactly {}": lambda v: line(v, 6),
    "student to 20 hours": lambda v: crossing(20) > crossing(6),
    "at 4 hours changed": lambda v: crossing(6) < 4 < (0.5 - v.new_b) / v.new_w,
    "4-hour student did fail": lambda v: v.passed[v.hours == 4] == 0,
    "rises from {} to {}": lambda v: right_before_and_after(v.hours, v.passed),
    "gets all {} right": lambda v: right_before_and_after(v.hours, v.hours >= 4)[0],
    "only {} of them right": lambda v: right_before_and_after(v.hours, v.hours >= 4)[1],
    "10 hours. A correct function gives {}": lambda v: best_fit(10),
}
GIVEN = ["studied for 20 hours"]
