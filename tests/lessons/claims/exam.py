"""The exam's figures. Its inputs are checked too, because the solutions are computed from them."""

import numpy as np

from scripts.review.exam import CLASS_WEIGHT, MEAN_P

TABLE_P = [0.1, 0.2, 0.25, 0.5, 0.6, 0.75, 0.8, 0.9]
W, B, RATE = 1.1, -3.3, 0.1
DAYS, GREW = np.array([2.0, 5.0]), np.array([1, 0])
FEATURES, FRUIT, PEAR = 4, np.array([1.1, 0, 0]), 1
TP, FN, FP, TN = 12, 8, 4, 176
FALSE_ALARM, MISS, TILE_P = 2, 8, 0.3
LATE, ON_TIME = np.array([0.8, 0.4]), np.array([0.6, 0.4, 0.3, 0.2, 0.1])
LOGITS = np.array([1002.2, 1000])
DRINKS, U = np.array([0.5, 0.3, 0.2]), 0.75
EXAMPLES, BATCH, EPOCHS = 1200, 50, 3
CAPACITY, CAR_COSTS = 100, (1, 4)
# Columns: threshold, true positives, false positives, false negatives.
CARS = np.array([[0.2, 70, 80, 30], [0.4, 55, 35, 45], [0.6, 30, 10, 70]])

CLAIMS = {
    "exp(0) = {}, exp(0.7) = {}, exp(1.1) = {}, exp(2.2) = {}": lambda v: np.exp(
        [0, 0.7, 1.1, 2.2]
    ),
    "| p |" + " {} |" * len(TABLE_P): lambda v: TABLE_P,
    "| log(p) |" + " {} |" * len(TABLE_P): lambda v: np.log(TABLE_P),
    "w = {} and b = {}": lambda v: (W, B),
    "x = {}, and it grew": lambda v: DAYS[GREW == 1],
    "x = {}, and it did not grow": lambda v: DAYS[GREW == 0],
    "learning rate of {}": lambda v: RATE,
    "uses {} features": lambda v: FEATURES,
    "the scores are {}, {} and {}": lambda v: FRUIT,
    "really cracked | {} | {} | | really good | {} | {}": lambda v: (TP, FN, FP, TN),
    "good tile costs {}, and selling a cracked tile costs {}": lambda v: (FALSE_ALARM, MISS),
    "a tile with p = {}": lambda v: TILE_P,
    "p near {}": lambda v: MEAN_P[-1],
    "class weight of {}": lambda v: CLASS_WEIGHT,
    "late parcels have p = {} and {}": lambda v: LATE,
    "on time have p = {}, {}, {}, {} and {}": lambda v: ON_TIME,
    "logits of {} and {}": lambda v: LOGITS,
    "the probabilities {}, {} and {}": lambda v: DRINKS,
    "u = {}": lambda v: U,
    "{} examples, in mini-batches of {}, for {} epochs": lambda v: (EXAMPLES, BATCH, EPOCHS),
    "at most {} cars": lambda v: CAPACITY,
    "false alarm costs {} and a miss costs {}": lambda v: CAR_COSTS,
    " ".join(["| {} | {} | {} | {} |"] * len(CARS)): lambda v: CARS,
}

# test_exam.py adds up the marks.
GIVEN = ["60 minutes, 60 marks", "(10 marks)"]
