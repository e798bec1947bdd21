"""The figures in lesson 16. tests/helpers/claims.py says how to write a claim."""

import functools
import re

import numpy as np
from scipy import ndimage
from sklearn.base import clone
from sklearn.ensemble import HistGradientBoostingClassifier

import classroom
from classroom import datasets, explore
from classroom.explore import _16_other_classifiers as widget
from classroom.explore import _16_other_classifiers_models as models
from classroom.explore._13_overfitting_plane import GRID
from classroom.explore._16_other_classifiers_models import NEIGHBOURS, NETWORK, SETTINGS, TREE
from tests.harness.lab import LESSONS
from tests.helpers.claims import numbers, words
from tests.helpers.lessons import code, read, run_cell, variables

FAR_LEFT = [[water, light] for water in (-1, -0.9) for light in (0.1, 0.2, 0.3)]
BEST = "hand-made features"
SIDE = round(len(GRID) ** 0.5)


def lesson():
    """An answer is written above the cells that compute it."""
    return variables("16")


def loss(p, y):
    with np.errstate(divide="ignore"):
        return classroom.cross_entropy(p, y)


def shown(kind, flexibility, line):
    """The loss and the accuracy in one line of the playground's table."""
    text = words("playground", kind=[*SETTINGS].index(kind), flexibility=flexibility)
    return numbers(text.replace("infinite", "∞"), f"\n{line} ")[1:3]


def fitted(kind, flexibility, X, y):
    model = models.built(kind, SETTINGS[kind][flexibility - 1])
    return models.fit_and_predict(model, X, y, X)[0]


def with_plant(v, flexibility, place):
    return fitted(NEIGHBOURS, flexibility, np.vstack([v.X, place]), np.append(v.y, 1))


def rise_at(v, place):
    before, after = fitted(NEIGHBOURS, 6, v.X, v.y), with_plant(v, 6, place)
    return (after.predict_proba([place]) - before.predict_proba([place]))[0, 1]


def is_closed(units):
    """Whether the network says "yes" somewhere, but nowhere on a distant circle."""
    network, angles = fitted(NETWORK, units, *datasets.plants(60)), np.arange(0, 6.3, 0.01)
    circle = 5 * np.column_stack([np.cos(angles), np.sin(angles)])
    return network.predict(GRID).any() and not network.predict(circle).any()


def makes_an_island(v, place):
    before, after = (
        ndimage.label(model.predict(GRID).reshape(SIDE, SIDE))[1]
        for model in [fitted(NEIGHBOURS, 10, v.X, v.y), with_plant(v, 10, place)]
    )
    return after == before + 1


def best_cut(v, column):
    """The lowest loss of any question about one column of the six plants, and its cut."""
    ordered, found = np.sort(column), []
    for cut in (ordered[:-1] + ordered[1:]) / 2:
        below = column <= cut
        p = np.where(below, v.flowered[below].mean(), v.flowered[~below].mean())
        found.append((loss(p, v.flowered), cut))
    return min(found)


def has_steps():
    tree = fitted(TREE, 6, *models.ready_made("slope", 60, 1))
    return len(np.unique(tree.predict(GRID).reshape(SIDE, SIDE), axis=0)) >= 3


@functools.cache
def bank(name, seed=0):
    """The four AUCs in a line of the bank's table, with other folds and trees for each seed."""
    v = lesson()
    last = {
        "logistic": v.logistic[-1],
        "forest": clone(v.trees).set_params(random_state=seed),
        "boosting": HistGradientBoostingClassifier(max_iter=50, random_state=seed),
    }[name]
    model = clone(v.make_pipeline(v.prepare, last))
    folds = v.StratifiedKFold(5, shuffle=True, random_state=seed)
    p = v.cross_val_predict(model, v.calls, v.accepted, cv=folds, method="predict_proba")[:, 1]
    late_p = model.fit(v.calls[~v.late], v.accepted[~v.late]).predict_proba(v.calls[v.late])[:, 1]
    in_time = v.both_aucs(late_p, v.accepted[v.late], v.period[v.late])
    return np.array([*v.both_aucs(p, v.accepted, v.period), *in_time])


def gains(name="forest"):
    return np.array([bank(name, seed) - bank("logistic", seed) for seed in range(3)])


def network_loss(train, seed=0):
    v = lesson()
    return loss(classroom.sigmoid(train(v.X, v.y, seed=seed)(v.X_validation)), v.y_validation)


def learning_beats_random_features(v):
    (source,) = [cell for cell in code(read(LESSONS[16])) if "def train_network" in cell]
    edited, deleted = re.subn(r" +hidden_[Wb] -= .*\n", "", source)
    names = vars(v).copy()
    run_cell(edited, names)
    rises = [
        network_loss(names["train_network"], seed) - network_loss(v.train_network, seed)
        for seed in range(10)
    ]
    return deleted == 2 and rises[0] > 0.1 and np.median(rises) > 0.1 and min(rises) > 0


def same_network_as_scikit_learn(v):
    """The call that the text shows reaches the answers that our own loop reaches."""
    text = "\n".join(cell.source for cell in read(LESSONS[16]).cells)
    names = {}
    exec(re.search(r"```python\n(.*?)```", text, re.S)[1], names)
    _, theirs = models.fit_and_predict(names["network"], v.X, v.y, v.X_validation)
    ours = classroom.sigmoid(v.train_network(v.X, v.y, steps=10_000)(v.X_validation))
    return np.mean(abs(ours - theirs)) < 0.03


@functools.cache
def contest(seed=1):
    return lesson().contest(*datasets.plants(60, seed))


def losses(seed=1):
    return {name: loss(p, lesson().y_validation) for name, p in contest(seed).items()}


def best_two(seed=1):
    return sorted(losses(seed), key=losses(seed).get)[:2]


def promise(name):
    p = contest()[name]
    return np.array([np.mean(p[p > 0.8]), np.mean(lesson().y_validation[p > 0.8])])


def too_high(name):
    return np.subtract(*promise(name))


def takes_a_forest(v):
    playground = explore.playground(v.RandomForestClassifier(30))
    text = repr(playground)
    playground.close()
    return "Your model" in text and not playground.problem


def fits_random_labels(v):
    labels = np.random.RandomState(0).randint(2, size=len(v.y))
    return fitted(TREE, 10, v.X, labels).predict(v.X) == labels


CLAIMS = {
    "the {} made-up plants": lambda v: len(v.next.y),
    "on {} other plants": lambda v: len(v.next.y_validation),
    "labels? | 0 | {}": lambda v: np.log(2),
    "worse than always saying 0.5": lambda v: loss(v.line_p, v.y_validation) > np.log(2),
    "at most 1/9 to p": lambda v: [0 <= rise_at(v, place) < 0.112 for place in FAR_LEFT],
    'stays low, so the answer is still "no"': lambda v: [
        with_plant(v, 6, place).predict_proba([place])[0, 1] < 0.35 for place in FAR_LEFT
    ],
    "flexibility to 10, so that the model asks only {} neighbour": lambda v: SETTINGS[NEIGHBOURS][
        9
    ],
    "its own island": lambda v: [makes_an_island(v, place) for place in FAR_LEFT],
    "limit is {} plants": lambda v: widget.MOST_POINTS,
    "{} of the three nearest plants flowered": lambda v: sum(v.flowered[v.distances.argsort()[:3]]),
    "scikit-learn agrees": lambda v: numbers(v.next.printed, "p =") == [0.67],
    "A. 100%": lambda v: shown(NEIGHBOURS, 10, "training")[1] == 1,
    "the accuracy is only {}": lambda v: shown(NEIGHBOURS, 10, "validation")[1],
    "flexibility to 1, so that k is {}": lambda v: SETTINGS[NEIGHBOURS][0],
    "both losses are high": lambda v: [
        shown(NEIGHBOURS, 1, line)[0] > 0.55 for line in ("training", "validation")
    ],
    "lowest at k = {}": lambda v: SETTINGS[NEIGHBOURS][
        np.argmin([shown(NEIGHBOURS, n, "validation")[0] for n in range(1, 11)])
    ],
    "Go on to 10. The boundary bends": lambda v: shown(NEIGHBOURS, 10, "training")[0] == 0,
    "Most values of p are near 0.5": lambda v: (
        np.mean(abs(fitted(NEIGHBOURS, 1, v.X, v.y).predict_proba(GRID) - 0.5) < 0.2) > 0.5
    ),
    "cut at {} wins, with a loss of {}": lambda v: best_cut(v, v.water)[::-1],
    "No question about light does as well": lambda v: best_cut(v, v.light) > best_cut(v, v.water),
    "begins with our question": lambda v: v.printed.startswith("|--- water <= -0.40"),
    "has {} leaves": lambda v: v.small_tree.get_n_leaves(),
    "Steps, like a staircase": lambda v: has_steps(),
    "flexibility to 10, for a full tree": lambda v: SETTINGS[TREE][9] is None,
    "gets every training plant right": lambda v: shown(TREE, 10, "training")[1] == 1,
    "its validation loss infinite": lambda v: shown(TREE, 10, "validation")[0] == np.inf,
    "wrong about {} of them": lambda v: 1 - shown(TREE, 10, "validation")[1],
    "into {} short periods": lambda v: len(set(v.next.period)),
    "the latest fifth": lambda v: abs(np.mean(v.next.late) - 0.2) < 0.01,
    "as lesson 15 did": lambda v: v.next.calls.index.equals(variables("14").train.index),
    "has {} trees": lambda v: v.next.trees.n_estimators,
    "at least {} people": lambda v: v.next.trees.min_samples_leaf,
    "raises the AUC from {} to {}": lambda v: (bank("logistic")[0], bank("forest")[0]),
    "both models have {}": lambda v: bank("forest")[1],
    "inside the periods, both models": lambda v: abs(gains()[0, 1]) < 0.005,
    "much of its gain is in comparing people from different dates": lambda v: (
        gains()[:, 1].mean() < gains()[:, 0].mean() / 2
    ),
    "no better inside the periods either": lambda v: gains()[:, 3] < 0.005,
    "Other random seeds, or boosting, can add a little": lambda v: [
        0.005 < gains(name)[:, 1].max() < 0.05 for name in ("forest", "boosting")
    ],
    "that gain disappeared with the time split": lambda v: gains("boosting")[:, 3] < 0.005,
    "p rises and then falls": lambda v: np.sign(np.diff(v.bump)) == [1, 1, -1, -1],
    "fell from {} to {}": lambda v: (numbers(v.printed, "    0  ")[1], v.validation_loss),
    "they do the same job": lambda v: (
        np.corrcoef(contest()["network"], contest()[BEST])[0, 1] > 0.9
    ),
    "the losses stay much higher": learning_beats_random_features,
    "the same layers, loss and penalty": same_network_as_scikit_learn,
    "Three can make a triangle": lambda v: [*map(is_closed, (1, 2, 3))] == [False, False, True],
    "from 1 to 4, one step at a time. That is the number of hidden units": lambda v: (
        [units for units, _ in SETTINGS[NETWORK][:4]] == [1, 2, 3, 4]
    ),
    "Go on to 10. From 6 on, there are {} units": lambda v: [
        *{n for n, _ in SETTINGS[NETWORK][5:]}
    ],
    "each step weakens the penalty": lambda v: np.diff(SETTINGS[NETWORK][5:], axis=0)[:, 1] < 0,
    "falls below 0.1, while the validation loss rises above 1": lambda v: (
        shown(NETWORK, 10, "training")[0] < 0.08 and shown(NETWORK, 10, "validation")[0] > 1.3
    ),
    "Its loss is {}, and the network is second, with {}": lambda v: sorted(losses().values())[:2],
    "the network is second": lambda v: best_two() == [BEST, "network"],
    "find it from {} plants": lambda v: len(v.y),
    "promises {}, and only {} flower": lambda v: promise("full tree"),
    "The others are much closer": lambda v: [
        abs(too_high(name)) < too_high("full tree") / 3 for name in contest() if name != "full tree"
    ],
    "the network also promises too much": lambda v: too_high("network") > 0.05,
    "The two best models nearly always stay the same": lambda v: (
        np.mean([best_two(seed) == [BEST, "network"] for seed in range(2, 22)]) >= 0.85
    ),
    "with most samples, their loss is infinite too": lambda v: (
        np.mean([losses(seed)["9 neighbours"] == np.inf for seed in range(2, 22)]) > 0.7
    ),
    "explore.playground(RandomForestClassifier(30))": takes_a_forest,
    "softmax gives the same answer as the sigmoid": lambda v: np.isclose(
        classroom.softmax([v.next.z, 0])[0], classroom.sigmoid(v.next.z)
    ),
    "Weights and biases | {}": lambda v: sum(
        np.size(cell.cell_contents) for cell in v.score.__closure__
    ),
    "| 2 | {} tokens": lambda v: len(next(iter(datasets.gpt2().values())).scores),
    "even when the labels are random": fits_random_labels,
}
GIVEN = [
    "About 85%",
    "About 50%",
    "water at most −0.4",
    "from −1 to 1",
    "p above 0.8",
    "124 million",
    "100% sure",
    'its "100%"',
    "contest(datasets.plants(60, seed=2))",
]
