"""The figures in lesson 06. tests/helpers/claims.py says how to write a claim."""

import numpy as np

from classroom import cross_entropy_from_logits, sigmoid, softmax
from tests.helpers.claims import numbers, shown, words
from tests.helpers.lessons import variables

TEXTBOOK, FROM_LOGITS, TWICE = -3, -2, -1


def loss(kind, z, method):
    return shown("three_losses", f"\n{kind}", z=z)[method]


def breaks(kind):
    """The first score, in halves, at which the widget's textbook loss is infinite."""
    z = next(z for z in np.arange(0, 45, 0.5) if sigmoid(z).astype(kind) == 1)
    assert loss(kind, z - 0.5, TEXTBOOK) < loss(kind, z, TEXTBOOK) == np.inf
    assert loss(kind, z, FROM_LOGITS) == z
    return z


def digits(kind):
    return (np.finfo(kind).nmant + 1) * np.log10(2)


def textbook(added):
    return shown("huge_scores", "\ntextbook", added=added)


def largest_exponential():
    return shown("huge_scores", "exp(score)", added=705)[0]


def floor(*labels):
    """The loss of a perfect model whose sigmoid acts twice."""
    return cross_entropy_from_logits(labels, labels)


CLAIMS = {
    "1000 and 1001": lambda v: np.allclose(softmax([1000, 1001]), softmax([0, 1])),
    "about exp({})": lambda v: int(np.log(np.finfo(float).max)),
    "we get nan": lambda v: np.isnan(v.p),
    "Adding 1000": lambda v: "Overflow" in words("huge_scores", added=1000),
    "subtract 1000": lambda v: "Underflow" in words("huge_scores", added=-1000),
    "{} means {} with": lambda v: (largest_exponential(), largest_exponential() / 1e307),
    "moved {} places": lambda v: int(np.log10(largest_exponential())),
    "Add 705": lambda v: textbook(705) == textbook(0),
    "then 710": lambda v: "textbook ∞ / ∞" in words("huge_scores", added=710),
    "Add −1000": lambda v: not any(shown("huge_scores", "exp(score)", added=-1000)),
    "Add −745": lambda v: 0 < np.abs(np.subtract(textbook(-745), textbook(0))).max() < 0.02,
    "only about {} digits": lambda v: digits("float64"),
    "for about {} digits": lambda v: digits("float64"),
    "float32, with about {}": lambda v: digits("float32"),
    "At 36": lambda v: 0 < abs(numbers(v.printed, "z = 36:")[-1] - 36) < 0.1,
    "At 40": lambda v: sigmoid(40) == 1,
    "03's {}": lambda v: variables("03").losses.mean(),
    "only {} to {}": lambda v: sigmoid([0, 1]),
    "less than {}": lambda v: floor(0),
    "float16, with about {}": lambda v: digits("float16"),
    "logit of about {}": lambda v: breaks("float64"),
    "Below 10": lambda v: breaks("float16") < 10,
    "numbers up to {}": lambda v: float(np.finfo("float16").max),
    "At 9, p is {}": lambda v: sigmoid(9),
    "{} in float16, at": lambda v: breaks("float16"),
    "{} in float32": lambda v: breaks("float32"),
    "{} in float64": lambda v: breaks("float64"),
    "{} instead of {}": lambda v: (loss("float16", 8, TEXTBOOK), loss("float16", 8, FROM_LOGITS)),
    "answer has a loss of {}": lambda v: loss("float64", -10, TWICE),
    "worst only {}": lambda v: loss("float64", 45, TWICE),
    "below {}": lambda v: int(100 * floor(1, *[0] * 9)) / 100,
    "has a loss of at least {}": lambda v: floor(0),
    "−log({}), which is {}": lambda v: (sigmoid(1), floor(1)),
    "average {}": lambda v: floor(1, *[0] * 9),
}
GIVEN = ["Between 20 and 30", "score to 8"]
