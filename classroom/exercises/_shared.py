"""Known mistakes that several exercises have in common, and ways to build on them."""

from functools import partial

import numpy as np
from numpy import exp, log, mean

from classroom import model
from classroom._inputs import Array
from classroom.checking import Mistakes, wrong_functions
from classroom.learner import Function


def combine(*catalogues: Mistakes) -> Mistakes:
    """One catalogue. A message that is in several keeps the functions from all of them."""
    combined: dict[str, list[Function]] = {}
    for catalogue in catalogues:
        for message, wrong in wrong_functions(catalogue):
            combined.setdefault(message, []).append(wrong)
    return combined


def adapt(mistakes: Mistakes, call: Function) -> Mistakes:
    """Mistakes in one part of an answer, as whole answers: `call(wrong, *arguments)`."""
    return combine(*({text: partial(call, wrong)} for text, wrong in wrong_functions(mistakes)))


# A loop that should take the mean of `terms`, which has an entry for each row.
LOOP_MISTAKES: Mistakes = {
    "Only the first row counts. Is the `return` inside the loop?": [
        lambda terms: terms[0],
        lambda terms: terms[0] / len(terms),
    ],
    "Only the last row counts. Add each row's term to the total, inside the loop.": [
        lambda terms: terms[-1],
        lambda terms: terms[-1] / len(terms),
    ],
}

MEAN_BEFORE_LOG = "It takes the mean or the sum before the log. Take each row's log first."
SHIFTED_OR_CLIPPED = "It shifts or clips the probabilities by so much that the loss changes."

# Any cross-entropy. `q` is the probability that each row gives to its true label.
_PROBABILITY_MISTAKES: Mistakes = {
    "The log is missing.": [mean, lambda q: -mean(q), lambda q: 1 - mean(q)],
    MEAN_BEFORE_LOG: lambda q: -log(mean(q)),
    SHIFTED_OR_CLIPPED: [
        *(lambda q, by=by: -mean(log(q + by)) for by in (1, 0.1, 0.01, 0.001, 0.0001)),
        *(lambda q, by=by: -mean(log(q.clip(by, 1 - by))) for by in (0.1, 0.05, 0.01)),
    ],
}


def loss_mistakes(losses: Function) -> Mistakes:
    """Mistakes in any cross-entropy, given `losses(predictions, y)`, the loss of each row."""
    return {
        **adapt(LOOP_MISTAKES, lambda wrong, *case: wrong(losses(*case))),
        **adapt(_PROBABILITY_MISTAKES, lambda wrong, *case: wrong(exp(-losses(*case)))),
    }


def binary_loss_mistakes(losses: Function, loss_if_1: str, loss_if_0: str) -> Mistakes:
    """`loss_mistakes`, and those in choosing between the two terms, which are given as code."""
    rule = f"The loss is `{loss_if_1}` where `y` is 1, and `{loss_if_0}` where it is 0."
    # `one` and `zero` are each row's loss if its label were 1, and if it were 0.
    terms: Mistakes = {
        f"Only the rows with `y` = 1 count. {rule}": lambda one, zero, y: mean(y * one),
        f"The two terms are swapped. {rule}": lambda one, zero, y: mean(np.where(y, zero, one)),
        f"One of the two terms has the wrong sign. Check the brackets. {rule}": (
            lambda one, zero, y: mean(y * one - (1 - y) * zero)
        ),
    }
    from_terms = adapt(terms, lambda wrong, x, y: wrong(losses(x, 1), losses(x, 0), y))
    return combine(from_terms, loss_mistakes(losses))


def largest(scores: Array, axis: int | None = -1) -> Array:
    return scores.max(axis=axis, keepdims=True)


def total(values: Array, axis: int | None = -1) -> Array:
    return values.sum(axis=axis, keepdims=True)


def normalise(values: Array, axis: int | None = -1) -> Array:
    return values / total(values, axis)


# Each of these is wrong whether or not the largest score is subtracted first.
_SOFTMAX_STEPS: Mistakes = {
    "The exponential is missing. Take `np.exp` of the scores, then divide by the total.": (
        normalise
    ),
    "The exponentials are not divided by their total.": exp,
    "It divides by the wrong thing. Divide by the total of the exponentials.": [
        lambda s: exp(s) / total(s),
        lambda s: exp(s) / s.shape[-1],
        lambda s: exp(s) / exp(s).mean(axis=-1, keepdims=True),
    ],
    "It adds up before exponentiating. Exponentiate each score, then add up.": (
        lambda s: exp(s) / exp(total(s))
    ),
    "It uses a sigmoid for each score. Softmax uses `np.exp`, and one shared total.": [
        model.sigmoid,
        lambda s: normalise(model.sigmoid(s)),
    ],
}

# For a list or a table of scores `s`, with or without a temperature `t`.
SOFTMAX_MISTAKES = combine(
    adapt(_SOFTMAX_STEPS, lambda wrong, s, t=1: wrong(s / t)),
    adapt(_SOFTMAX_STEPS, lambda wrong, s, t=1: wrong((s - largest(s)) / t)),
)
