"""The figures in lesson 05. tests/helpers/claims.py says how to write a claim."""

import numpy as np

from classroom import softmax
from tests.helpers.claims import shown


def stormy(button=None, **settings):
    """Stormy's score, its score / T, its exponential and its probability."""
    return shown("softmax", "\nstormy", button, **settings)


CLAIMS = {
    "{} words each get about 0.9": lambda v: np.sum(v.separate.round(1) >= 0.9),
    "banana, at {}": lambda v: v.scores[4],
    "scores {} more": lambda v: v.scores[0] - v.scores[2],
    "which is about {}": lambda v: v.p[0] / v.p[2],
    "Add 10 to all": lambda v: stormy("Add 10 to all")[3] == stormy()[3],
    "stormy's {}": lambda v: v.p[0],
    "{} and {} look closer": lambda v: v.scores[[0, 2]] + 10,
    "than {} and {}": lambda v: v.scores[[0, 2]],
    "adding 10": lambda v: np.allclose(softmax(v.scores + 10), v.p),
    "{} is how": lambda v: stormy("Add 10 to all")[2],
    "write {} × 10⁶": lambda v: stormy("Add 10 to all")[2] / 10**6,
    "(exp({}) + exp({}))": lambda v: v.scores[:2],
    "(1 + exp({}))": lambda v: v.scores[1] - v.scores[0],
    "close to {}": lambda v: softmax(v.scores, 1e6)[0],
    "down to 0.05": lambda v: stormy(temperature=0.05)[3] == 1,
    "up to 5": lambda v: stormy(temperature=5)[3] < stormy()[3] / 2,
}
GIVEN = []
