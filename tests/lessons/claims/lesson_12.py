"""The figures in lesson 12. tests/helpers/claims.py says how to write a claim."""

import functools

import numpy as np

from classroom import auc, choose_threshold, cost_per_1000, datasets, explore, f1
from tests.helpers.claims import numbers
from tests.helpers.controls import move
from tests.helpers.lessons import variables

TRUE_RATE, FALSE_RATE, PRECISION = "(recall):", "False positive rate:", "Precision:"
FOUND, FALSE_ALARMS, F1, AUC = "true positives:", "false alarms:", "F1:", "AUC:"
LABELS = {"six_p": "passed", "small_p": "y", "p": "y", "rare_p": "rare_y"}


@functools.cache
def words(name, threshold):
    lesson = vars(variables("12"))
    widget = explore.roc(lesson[name], lesson[LABELS[name]])
    text = move(widget, threshold=threshold)
    widget.close()
    return text


def shown(name, threshold, *labels):
    """The figure after each label, in the widget for the lesson's probabilities of this name."""
    return [numbers(words(name, threshold), label)[0] for label in labels]


def rates(name, threshold):
    return shown(name, threshold, TRUE_RATE, FALSE_RATE)


def before_and_after(label):
    return shown("p", 0.1, label) + shown("rare_p", 0.1, label)


def accuracy(v, p, threshold):
    return np.mean((p > threshold) == v.y)


def cost(v, p, threshold):
    return cost_per_1000(v.y, p > threshold, 1, 9)


def differences(y, p):
    return np.subtract.outer(p[y == 1], p[y == 0])


def right_pairs(v):
    return differences(v.passed, v.six_p) > 0


def lead_in_the_middle(v):
    """How far the full model's ROC curve is above the small model's straight part."""
    (small_up, small_across), (up, across) = rates("small_p", 0.5), rates("p", 0.1)
    return up - np.interp(across, [small_across, 1], [small_up, 1])


def tenths(v):
    """The ten ways to keep every tenth positive, with all the negatives."""
    return [np.append(np.flatnonzero(v.y == 0), v.positive_rows[n::10]) for n in range(10)]


def stolen_cards(payments=10_000):
    stolen = payments / 1000
    return {"stolen": stolen, "found": 0.9 * stolen, "false": 0.1 * (payments - stolen)}


CLAIMS = {
    "positive with {}, and the negative with {}": lambda v: (min(v.p_of_passes), max(v.p_of_fails)),
    "earlier offer. That feature is column 8": lambda v: (
        datasets.BANK_FEATURES[8] == "said yes before"
    ),
    "the models look the same": lambda v: (
        abs(accuracy(v, v.p, 0.5) - accuracy(v, v.small_p, 0.5)) < 0.002,
        abs(cost(v, v.p, 0.5) - cost(v, v.small_p, 0.5)) < 5,
    ),
    "At 0.1, the small model is much more accurate, but the full model is much cheaper": lambda v: (
        accuracy(v, v.small_p, 0.1) > accuracy(v, v.p, 0.1) + 0.2,
        cost(v, v.p, 0.1) < cost(v, v.small_p, 0.1) - 200,
    ),
    "so the true positive rate is {}": lambda v: rates("six_p", 0.5)[0],
    "so the false positive rate is {}": lambda v: rates("six_p", 0.5)[1],
    "from 0.5 to 0.2": lambda v: (
        np.sign(np.subtract(rates("six_p", 0.2), rates("six_p", 0.5))) == [1, 0]
    ),
    "the one with p = {}": lambda v: v.p_of_passes[(v.p_of_passes > 0.2) & (v.p_of_passes <= 0.5)],
    "so both rates are 0": lambda v: rates("six_p", 1) == [0, 0],
    "both rates are 100%": lambda v: rates("six_p", 0) == [1, 1],
    "{} negative is ranked above one positive": lambda v: np.sum(~right_pairs(v)),
    "{} × {} = {} pairs": lambda v: (*right_pairs(v).shape, right_pairs(v).size),
    "{} of the {} pairs are right": lambda v: (right_pairs(v).sum(), right_pairs(v).size),
    "are right, and the AUC is {}": lambda v: right_pairs(v).mean(),
    "get the AUC in the widget": lambda v: (
        shown("six_p", 0.5, AUC) == [round(right_pairs(v).mean(), 3)]
    ),
    "more than {} million pairs": lambda v: differences(v.y, v.p).size // 10**6,
    "only {} different values": lambda v: len(np.unique(v.small_p)),
    "lower one to {}": lambda v: np.mean(v.small_p == v.small_p.min()),
    "accuracy is {}": lambda v: accuracy(v, v.small_p, 0.5),
    "A. About {}": lambda v: auc(v.y, v.small_p),
    "It is {}, only": lambda v: shown("small_p", 0.5, AUC),
    "In {} of the pairs": lambda v: np.mean(differences(v.y, v.small_p) == 0),
    "from 0.6 down to 0.1": lambda v: rates("small_p", 0.6) == rates("small_p", 0.1),
    "finds {} of the positives, with a false positive rate of {}": lambda v: rates("small_p", 0.1),
    "0.09. The diamond jumps to the top right": lambda v: rates("small_p", 0.09) == [1, 1],
    "B. It will be much higher in the middle": lambda v: lead_in_the_middle(v) > 0.2,
    "AUC is {}, compared with {}": lambda v: shown("p", 0.5, AUC) + shown("small_p", 0.5, AUC),
    "about {} pairs in four": lambda v: 4 * auc(v.y, v.p),
    "0.5. The rates are {} and {}": lambda v: rates("p", 0.5),
    "0.1. The model now finds {} of the positives, and calls {}": lambda v: rates("p", 0.1),
    "rate of {} means {} wasted": lambda v: shown("p", 0.1, FALSE_RATE, FALSE_ALARMS),
    "only {} customers": lambda v: shown("p", 0.1, FOUND),
    "at random, {} of the calls": lambda v: v.y.mean(),
    "prevalence falls from {} to {}": lambda v: (v.y.mean(), v.rare_y.mean()),
    "true positive rate changes very little": lambda v: np.ptp(before_and_after(TRUE_RATE)) < 0.02,
    "the AUC is {}. The small change from {}": lambda v: before_and_after(AUC)[::-1],
    "is chance": lambda v: (
        np.std([auc(v.y[rows], v.p[rows]) for rows in tenths(v)]) > np.ptp(before_and_after(AUC))
    ),
    "only {} positives remain": lambda v: v.rare_y.sum(),
    "0.1 in both widgets. Both have {} false": lambda v: np.unique(before_and_after(FALSE_ALARMS)),
    "positives fall from {} to {}": lambda v: before_and_after(FOUND),
    "precision falls from {} to {}": lambda v: before_and_after(PRECISION),
    "the precision is the prevalence": lambda v: (
        shown("rare_p", 0, PRECISION) == shown("rare_p", 0, "Prevalence:")
    ),
    "mean p is {}, although only {}": lambda v: (v.versions["shift 2"].mean(), v.y.mean()),
    "mean p is too low": lambda v: v.versions["temperature 0.5"].mean() < v.y.mean() - 0.03,
    "Both changes raise the cost": lambda v: [
        cost(v, q, 0.1) > cost(v, v.p, 0.1) for q in [*v.versions.values()][1:]
    ],
    "AUC is exactly the same": lambda v: len({auc(v.y, q) for q in v.versions.values()}) == 1,
    "everyone has the higher mean": lambda v: (
        np.diff([numbers(line, "mean") for line in v.printed.splitlines()], axis=0) > 0
    ),
    "2 × {} × 1 / ({} + 1) = {}": lambda v: shown("p", 0, PRECISION, PRECISION, F1),
    "our policy it is {}": lambda v: f1(v.y, v.p > 0.1),
    "cheapest threshold is {}": lambda v: choose_threshold(v.p, v.y, 1, 9),
    "A. One near {}": lambda v: variables("12").best_for_f1,
    "highest at {}": lambda v: variables("12").best_for_f1,
    "At 0.5, F1 is {}": lambda v: shown("p", 0.5, F1),
    "At 0.05 it is {}": lambda v: shown("p", 0.05, F1),
    "It is {}, with a precision of {} and a recall of {}": lambda v: shown(
        "p", v.next.best_for_f1, F1, PRECISION, TRUE_RATE
    ),
    "costs {} per 1,000 people, compared with {}": lambda v: (
        cost(v, v.p, v.best_for_f1),
        cost(v, v.p, 0.1),
    ),
    "10,000 payments. Of these, {} use a stolen card, and the model finds {}. It also gives {}": (
        lambda v: [*stolen_cards().values()]
    ),
    "the other {}": lambda v: 10_000 - stolen_cards()["stolen"],
    "precision is {} / ({} + {})": lambda v: [
        stolen_cards()[n] for n in ("found", "found", "false")
    ],
    "under 1%": lambda v: stolen_cards()["found"] / stolen_cards()["false"] < 0.01,
    "scores about as well, with an AUC of {}": lambda v: auc(v.y, np.arange(len(v.y))),
    "row number alone scores about as well": lambda v: (
        abs(auc(v.y, np.arange(len(v.y))) - auc(v.y, v.p)) < 0.01
    ),
    # The date does not explain the full model's lead: it leads within each period too.
    "It has the better ranking": lambda v: [
        auc(v.y[rows], v.p[rows]) > auc(v.y[rows], v.small_p[rows])
        for rows in np.array_split(np.arange(len(v.y)), 5)
    ],
}
GIVEN = [
    "At a threshold of 0.1, a false",
    "policy, a threshold of 0.1",
    "About 0.75",
    "About 0.9",
    "The same one, 0.1",
    "Its AUC is 0.95",
    "rate is 90% and the false positive rate is 10%",
    "One payment in 1,000",
    "So 95% of the alarms",
]
