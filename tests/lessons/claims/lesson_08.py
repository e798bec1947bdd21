"""The figures in lesson 08. tests/helpers/claims.py says how to write a claim."""

import re

import numpy as np

from classroom import softmax
from tests.helpers.claims import numbers, shown, words
from tests.helpers.lessons import LESSONS, code, read, variables


def top_eight(temperature):
    return 1 - shown("next_token", " others", temperature=temperature)[0]


def loss(prompt):
    return shown("next_token", "the loss is", prompt=prompt)


def batches(v):
    """The number of mini-batches in an epoch, which no variable holds."""
    source = next(cell for cell in code(read(LESSONS[8])) if "for epoch in" in cell)
    return int(re.search(r"array_split\(shuffled, (\d+)\)", source)[1])


def lesson():
    return variables("08")


CLAIMS = {
    "with {} classes": lambda v: len(v.next.scores),
    "on {} prompts": lambda v: len(v.datasets.gpt2()),
    "best {}": lambda v: len(lesson().tokens),
    "the {} most likely tokens": lambda v: len(lesson().tokens),
    '"stormy" {}': lambda v: softmax(variables("05").scores)[0],
    "gives it only {}": lambda v: v.p.max(),
    "5% is chosen about {} times in 100": lambda v: 0.05 * 100,
    "about a quarter": lambda v: round(top_eight(1), 2) == 1 / 4,
    "B. About {}": lambda v: top_eight(2),
    "Lower it to 0.05": lambda v: shown("next_token", "\n␣cold", temperature=0.05)[-1] >= 90,
    "has over {}": lambda v: int(100 * softmax(v.datasets.gpt2()["Thank you very"][0]).max()) / 100,
    "right the loss is {}": lambda v: loss(0),
    "best token has a loss of {}": lambda v: loss(5),
    "from {} up to {}": lambda v: v.ends[:2],
    "{} most common": lambda v: len(v.next.vocabulary) - 1,
    "makes {} classes": lambda v: len(v.next.vocabulary),
    'in a hundred is "Alice", it always gives "Alice" {}': lambda v: 1 / 100,
    "0.05, and compare": lambda v: "," * 30 in words("writer", temperature=0.05),
    "give {} features": lambda v: len(lesson().W),
    "{} for the word before last, then {}": lambda v: [len(v.vocabulary)] * 2,
    '"was", word {}': lambda v: v.vocabulary.index("was"),
    "is feature {}": lambda v: v.next.features[7, 1],
    "half a million": lambda v: lesson().W.size == 10**6 / 2,
    "1 × W[{}] + 1 × W[{}]": lambda v: v.features[7],
    "{} mini-batches of about {}": lambda v: (batches(v), len(v.y) / batches(v)),
    "{} epochs": lambda v: v.epoch,
    "After one epoch": lambda v: (
        numbers(v.printed, "loss")[0] < -np.log(v.frequencies[v.test_words]).mean()
    ),
    "its test loss is {}": lambda v: v.loss_on_test_set(v.W, v.b),
    "had a loss of {}": lambda v: -np.log(v.frequencies[v.test_words]).mean(),
    "{} words | {} tokens": lambda v: (len(v.vocabulary), len(v.scores)),
}
GIVEN = [
    "in 2019",
    "About 15%",
    "About 50%",
    "at temperature 2",
    "0.05. The model",
    "1,024 tokens",
    "124 million",
]
