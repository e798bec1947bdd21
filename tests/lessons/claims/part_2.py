"""The figures in review 2. tests/helpers/claims.py says how to write a claim."""

import numpy as np

from classroom import cross_entropy_from_logits, sample, sigmoid, softmax
from scripts.review import parts_1_and_2 as pictures

LOGITS = np.array([[900.0, 905.0], [3.0, 1.0]])
SHIFTED = LOGITS[1] - LOGITS[1].max()
LEAF, W, B = np.array([2, 1]), np.array([[2, 1, 0], [-3, 1, 4]]), np.array([0, 1, -2])
TREES = LEAF @ W + B
CONFUSION = pictures.CONFUSION
MISTAKES = CONFUSION - np.diag(np.diag(CONFUSION))
CAT, DOG, FOX = map(pictures.ANIMALS.index, ["cat", "dog", "fox"])
SOUNDS, TOKENS = list(pictures.SOUNDS.values()), list(pictures.TOKENS.values())
ENDS = np.cumsum(TOKENS)
TEA, POT = 0.2, 0.5

CLAIMS = {
    "exp(−2) = {}": lambda v: np.exp(-2),
    "A. [{}, {}]": lambda v: LOGITS[1] / LOGITS[1].sum(),
    "B. [{}, {}]": lambda v: softmax(LOGITS)[1],
    "to get [{}, {}]": lambda v: SHIFTED,
    "The exponentials are {} and {}": lambda v: np.exp(SHIFTED),
    "Both exponentials underflow to 0": lambda v: np.exp(LOGITS[1] - LOGITS.max()) == 0,
    "D. [{}, {}]": lambda v: np.exp(SHIFTED),
    "until the logit is about {}": lambda v: np.log((1 - pictures.CLIP) / pictures.CLIP),
    "The diamond is at a logit of {}": lambda v: pictures.DIAMOND,
    "a slightly lower logit has the same loss": lambda v: (
        pictures.clipped_loss(pictures.DIAMOND - 0.1) == pictures.clipped_loss(pictures.DIAMOND)
    ),
    "About {} Right. The loss applies": lambda v: cross_entropy_from_logits([1e-6], [0]),
    "turns almost 0 into about {}": lambda v: sigmoid(1e-6),
    "Oak wins if you lose the minus sign": lambda v: np.argmax(LEAF @ abs(W) + B) == 0,
    "Its real score is {}": lambda v: TREES[0],
    "The scores are {}, {} and {}": lambda v: TREES,
    "Elm Right": lambda v: np.argmax(TREES) == 1,
    "Birch wins if you forget the biases": lambda v: np.argmax(LEAF @ W) == 2,
    "With its bias, its score is {}": lambda v: TREES[2],
    "The cat row is {}, {}, {}": lambda v: CONFUSION[CAT],
    "The dog row is {}, {}, {}": lambda v: CONFUSION[DOG],
    "The fox row is {}, {}, {}": lambda v: CONFUSION[FOX],
    "outside the diagonal is {}": lambda v: MISTAKES.max(),
    "a fox a dog. Right": lambda v: MISTAKES[FOX, DOG] == MISTAKES.max(),
    "The row for dogs has only {}": lambda v: CONFUSION[DOG, FOX],
    "a dog a cat. No. That happens {} times": lambda v: CONFUSION[DOG, CAT],
    "a cat a dog. No. That happens {} times": lambda v: CONFUSION[CAT, DOG],
    "piano {}, voice {}, drums {} and guitar {}": lambda v: SOUNDS,
    "and these add up to {}": lambda v: sum(SOUNDS),
    "These add up to {}": lambda v: sum(SOUNDS),
    "The probabilities add up to {}": lambda v: sum(SOUNDS),
    "−log(0.7) = {}, −log(0.5) = {}, −log(0.2) = {} and −log(0.1) = {}": lambda v: (
        -np.log([0.7, 0.5, 0.2, 0.1])
    ),
    "About {} No. This adds": lambda v: -np.log(TEA + POT),
    "About {} No. That is the loss for the first": lambda v: -np.log(TEA),
    "About {} Right. The probability of both": lambda v: -np.log(TEA * POT),
    "0.2 × 0.5 = {}": lambda v: TEA * POT,
    "About {} No. That is the probability": lambda v: TEA * POT,
    "rain {}, sun {}, snow {} and wind {}": lambda v: TOKENS,
    "rain No. Its piece ends at {}": lambda v: ENDS[0],
    "that one. Its piece ends at {}": lambda v: ENDS[1],
    "snow Right": lambda v: list(pictures.TOKENS)[sample(TOKENS, 0.55)] == "snow",
    "The running totals are {}, {}, {} and {}": lambda v: ENDS,
    "Its piece starts at {}": lambda v: ENDS[2],
    "A. {} steps": lambda v: 4 * 600 / 20,
    "Each epoch has {} mini-batches": lambda v: 600 / 20,
    "C. {} steps": lambda v: 600 / 20,
    "D. {} steps": lambda v: 4 * 600,
}

GIVEN = [
    "about 25 minutes",
    "The first row is [900, 905], and the second is [3, 1]",
    "length = 2 and width = 1",
    "Weight for length | 2 | 1 | 0",
    "Weight for width | −3 | 1 | 4",
    "Bias | 0 | 1 | −2",
    '" tea" a probability of 0.2',
    '"pot" a probability of 0.5',
    "u = 0.55",
    "has 600 examples",
    "for 4 epochs, with mini-batches of 20 examples",
]
