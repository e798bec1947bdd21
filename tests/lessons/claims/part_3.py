"""The figures in review 3. tests/helpers/claims.py says how to write a claim."""

import numpy as np

from classroom import cost_threshold, counts, cross_entropy, logit, repaired, reweighted, sigmoid
from scripts.review import parts_3_and_4 as drawn
from scripts.review.parts_3_and_4 import ALARMS, CHECKS, COSTS, PARCEL_P, PARCEL_Y

PARCELS = counts(PARCEL_Y, PARCEL_P > drawn.PARCEL_THRESHOLD)
RIGHT = PARCELS.true_positives + PARCELS.true_negatives
MISTAKES = 1000 * (1 - 0.97)
FROST = cost_threshold(20, 80)
EXPECTED, CHANCE = 25 * 0.2, np.sqrt(25 * 0.2 * 0.8)
ODDS = np.exp(logit(0.75))
RAIN = np.repeat([1, 0], [8, 2])
ALLOWED = [threshold for threshold in COSTS if CHECKS[threshold] <= 250]
BEST, CHEAPEST = min(ALLOWED, key=COSTS.get), min(COSTS, key=COSTS.get)
CHECKED = np.minimum(ALARMS, 100)


def weeks(score):
    return (score + 4.2) / 0.7


def rain_loss(p):
    return cross_entropy(np.full(len(RAIN), p), RAIN)


def best_repair():
    """The shift and temperature, of the four kinds on offer, that end nearest the diagonal."""

    def gap(repair):
        return np.abs(repaired(drawn.BIN_P, *repair) - drawn.BIN_FRACTION).mean()

    return min([(0.5, 1), (0, 2), (0, 0.5), (-0.5, 1)], key=gap)


CLAIMS = {
    # Ten parcels
    "damaged ones are at {}, {}, {} and {}": lambda v: PARCEL_P[PARCEL_Y == 1],
    "others are at {}, {}, {}, {}, {} and {}": lambda v: PARCEL_P[PARCEL_Y == 0],
    "The threshold is at {}": lambda v: drawn.PARCEL_THRESHOLD,
    "{} No. That is the fraction of all the parcels that are opened: {} of {}": lambda v: (
        PARCELS.predicted_yes / PARCELS.people,
        PARCELS.predicted_yes,
        PARCELS.people,
    ),
    "{} Right. The worker opens {} parcels, and {} of them": lambda v: (
        PARCELS.precision_recall()[0],
        PARCELS.predicted_yes,
        PARCELS.true_positives,
    ),
    "{} No. That is the accuracy: {} of {}": lambda v: (
        RIGHT / PARCELS.people,
        RIGHT,
        PARCELS.people,
    ),
    "{} No. That is the recall: {} of the {}": lambda v: (
        PARCELS.precision_recall()[1],
        PARCELS.true_positives,
        PARCELS.really_yes,
    ),
    # Cracked bottles
    "give {} false alarms": lambda v: MISTAKES,
    "makes {} mistakes": lambda v: MISTAKES,
    "20 misses and {} false alarms": lambda v: MISTAKES - 20,
    "has an accuracy of {}": lambda v: 1 - 20 / 1000,
    # A frosty night
    "{} Right. The threshold is false alarm": lambda v: FROST,
    "both choices have an expected cost of {}": lambda v: (1 - FROST) * 20,
    "{} No. That is 20 / 80": lambda v: np.exp(logit(FROST)),
    "{} No. This threshold is best only": lambda v: cost_threshold(1, 1),
    "{} No. That puts the cost of a miss on top": lambda v: cost_threshold(80, 20),
    # When to change the filter
    "sigmoid(−1.4) ≈ {}, sigmoid(0) = {} and sigmoid(1.4) ≈ {}": lambda v: sigmoid([-1.4, 0, 1.4]),
    "{} weeks No. There the score is 1.4, so p is already {}": lambda v: (weeks(1.4), sigmoid(1.4)),
    "{} weeks No. That is where the score is 0.2": lambda v: weeks(0.2),
    "{} weeks No. There the score is 0,": lambda v: weeks(0),
    "{} weeks Right. We need a score of {}. So 0.7 × weeks = {}": lambda v: (
        weeks(logit(0.2)),
        logit(0.2),
        logit(0.2) + 4.2,
    ),
    # Late trains
    "mean p of {}, {} and {}, the fractions that were late are {}, {} and {}": lambda v: (
        drawn.BIN_P[:3],
        drawn.BIN_FRACTION[:3],
    ),
    "At {}, {} and {}, they are {}, {} and {}": lambda v: (drawn.BIN_P[3:], drawn.BIN_FRACTION[3:]),
    "A temperature below 1 Right": lambda v: best_repair()[1] < 1,
    # One bin
    "That is {}, so the model's p": lambda v: 7 / 25,
    "expects {} seeds to grow": lambda v: EXPECTED,
    "that count by {}, and the difference is only {}": lambda v: (CHANCE, 7 - EXPECTED),
    "exactly {} growing seeds. No. It gives {} on average": lambda v: (EXPECTED, EXPECTED),
    "The difference is {}, and chance explains only about {}": lambda v: (
        100 * (7 / 25 - 0.2),
        CHANCE,
    ),
    "the difference is {} seeds": lambda v: 7 - EXPECTED,
    # A weighted model
    "{} No. That divides the probability": lambda v: 0.75 / 6,
    "{} Right. The odds are 0.75 / {} = {}": lambda v: (reweighted(0.75, 1 / 6), 1 - 0.75, ODDS),
    "gives odds of {}": lambda v: ODDS / 6,
    "{} No. Those are the corrected odds": lambda v: ODDS / 6,
    "{} No. That multiplies the odds": lambda v: reweighted(0.75, 6),
    # Two forecasts
    "−log(0.99) ≈ {}, −log(0.8) ≈ {}, −log(0.2) ≈ {} and −log(0.01) ≈ {}": lambda v: (
        -np.log([0.99, 0.8, 0.2, 0.01])
    ),
    "dry day gives it a loss of {}": lambda v: cross_entropy([0.99], [0]),
    "mean loss is {} for S, and {} for T": lambda v: (rain_loss(0.8), rain_loss(0.99)),
    # Checking bicycles
    "the thresholds {}, {}, {}, {} and {}": lambda v: drawn.THRESHOLDS,
    "costs per 1,000 are {}, {}, {}, {} and {}": lambda v: list(COSTS.values()),
    "checks per 1,000 are {}, {}, {}, {} and {}": lambda v: list(CHECKS.values()),
    "{} No. This has the lowest cost, but it needs {}": lambda v: (CHEAPEST, CHECKS[CHEAPEST]),
    "{} Right. The thresholds from this one upwards fit": lambda v: min(ALLOWED),
    "it has the lowest cost, at {}": lambda v: COSTS[BEST],
    "{} No. This fits the capacity, but it costs {}": lambda v: (ALLOWED[1], COSTS[ALLOWED[1]]),
    "{} No. This needs the fewest checks": lambda v: min(CHECKS, key=CHECKS.get),
    "but it has the highest cost": lambda v: (
        max(COSTS, key=COSTS.get) == min(CHECKS, key=CHECKS.get)
    ),
    # Two measurements
    "{}, so chance can explain it. Right": lambda v: np.hypot(30, 40),
    "√({} + {}). The difference of {}": lambda v: (30**2, 40**2, 545 - 500),
    "is inside this margin": lambda v: np.hypot(30, 40) > 545 - 500,
    "{}, so chance cannot explain it. No. That is the margin of only one": lambda v: max(30, 40),
    "{}, so chance can explain it. No": lambda v: 30 + 40,
    "{}, so chance cannot explain it. No. That subtracts": lambda v: 40 - 30,
    # Five months of alarms
    "five months: {}, {}, {}, {} and {}": lambda v: ALARMS,
    "{} No. That is all of them. The mean of {}": lambda v: (ALARMS.sum(), ALARMS.mean()),
    "{} No. That counts only the first {} months": lambda v: (
        ALARMS[ALARMS <= 100].sum(),
        np.sum(ALARMS <= 100),
    ),
    "{} Right. They check {} + {} + {} + {} + {}": lambda v: (CHECKED.sum(), *CHECKED),
    "{} No. That is the number that they cannot check": lambda v: np.sum(ALARMS - CHECKED),
    "{} in the fourth month, and {} in the fifth": lambda v: (ALARMS - CHECKED)[3:],
}

GIVEN = [
    "about 25 minutes",
    "1,000 bottles, 20 are cracked",
    "accuracy is 97%",
    "finds about 97%",
    "A false alarm costs 20, a miss costs 80",
    "20 / (20 + 80)",
    "z = 0.7 × weeks − 4.2",
    "passes a threshold of 0.2",
    "25 seeds, each with p = 0.2",
    "one claim p = 0.75",
    "8 of 10 days",
    "rain p = 0.8 every day, and model T gives it p = 0.99",
    "capacity is 250 checks",
    "500 with a margin of 30, and 545 with a margin of 40",
    "can check 100 alarms",
]
