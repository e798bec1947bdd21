"""The figures in lesson 01. tests/helpers/claims.py says how to write a claim."""

from tests.helpers.claims import shown, words


def line(v, hours):
    return v.w * hours + v.b


def best_fit(hours):
    return shown("line_fit", "it says", "Best fit", hours=hours)[0]


def crossing(hours):
    return shown("seventh_student", "crosses 0.5 at", hours=hours)[0]


CLAIMS = {
    "passed after {} hours": lambda v: v.hours[v.passed == 1].min(),
    "failed after {}": lambda v: v.hours[v.passed == 0].max(),
    "0.8 says that about {} in 10": lambda v: 0.8 * 10,
    "hour adds {}": lambda v: v.w,
    "four hours give a {}": lambda v: line(v, 4),
    "It says {}": lambda v: line(v, 10),
    "adding {}": lambda v: v.w,
    "10 hours, and then 0": lambda v: best_fit(10) > 1 and best_fit(0) < 0,
    "w to 0.05 and b to 0.3": lambda v: "could be" in words("line_fit", w=0.05, b=0.3, hours=10),
    "it says at 20 hours": lambda v: 0.05 * 20 + 0.3 > 1,
    "a {} chance, or a chance of {}": lambda v: (line(v, 10), line(v, 0)),
    "stay at {}": lambda v: (0.5 - v.b) / v.w,
    "says {} at 20 hours": lambda v: line(v, 20),
    "6 hours. The old line says exactly {}": lambda v: line(v, 6),
    "out to 20 hours": lambda v: crossing(20) > crossing(6),
    "student with 4 hours": lambda v: crossing(6) < 4 < (0.5 - v.new_b) / v.new_w,
    "10 hours. A right function says {}": lambda v: best_fit(10),
}
GIVEN = ["studied for 20 hours"]
