"""What a next-word model needs besides softmax: a book as numbers, and a way to draw a word."""

from __future__ import annotations

import re
from collections import Counter
from typing import NamedTuple

import numpy as np

from classroom import datasets
from classroom._inputs import Array, BelowOne, Distribution, checked

VOCABULARY_SIZE = 500
RARE = "[rare]"


class Book(NamedTuple):
    """A text in which each word is reindexd by its index in `vocabulary`."""

    vocabulary: list[str]  # commonest first; the last is RARE, which stands for all the others
    train: Array  # the first nine tenths
    test: Array  # the rest


def alice_as_numbers() -> Book:
    """The book in lower case, with . , ! and ? counted as words and other marks left out."""
    words = re.findall(r"[a-z]+(?:'[a-z]+)?|[.,!?]", datasets.alice().lower())
    cut = len(words) * 9 // 10
    common = [word for word, _ in Counter(words[:cut]).most_common(VOCABULARY_SIZE - 1)]
    indices = {word: index for index, word in enumerate(common)}
    numbers = np.array([indices.get(word, len(common)) for word in words])
    return Book([*common, RARE], numbers[:cut], numbers[cut:])


@checked
def sample(probabilities: Distribution, u: BelowOne) -> Array:
    """The option that u lands on, when the probabilities are laid end to end from 0 to 1."""
    ends = np.cumsum(probabilities)
    # Rounding can leave the last end just short of 1, so u is scaled to fit.
    return np.searchsorted(ends, u * ends[-1], side="right")
