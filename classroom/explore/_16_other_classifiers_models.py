"""Lesson 16: the playground's ready-made points, and its models."""

import copy
import functools
import warnings
from typing import Any

import numpy as np

from classroom import datasets
from classroom._inputs import Array
from classroom.learner import Function, LearnerError, Yours, explaining
from classroom.learner.running import attempt
from classroom.model import sigmoid

# The true score of each made-up pattern. The plants are those of lesson 13.
PATTERNS: dict[str, Function | None] = {
    "plants": None,
    "four corners": lambda x1, x2: 30 * x1 * x2,
    "slope": lambda x1, x2: 6 * (x1 + x2),
    "wave": lambda x1, x2: 10 * x2 - 6 * np.sin(5 * x1),
}
# Each model's setting, from the least flexible to the most. With its penalty, the network does not
# overfit however many units it has, so its last steps weaken the penalty.
SETTINGS: dict[str, list] = {
    "nearest neighbours": [25, 19, 15, 13, 11, 9, 7, 5, 3, 1],
    "decision tree": [1, 2, 3, 4, 5, 6, 7, 8, 10, None],
    "neural network": [(units, 0.1) for units in (1, 2, 3, 4, 6, 8)]
    + [(8, penalty) for penalty in (0.03, 0.01, 0.003, 0.001)],
}
NEIGHBOURS, TREE, NETWORK = SETTINGS


@functools.cache
def ready_made(name: str, rows: int, seed: int) -> tuple[Array, Array]:
    """Any other name gives no rows."""
    X, y = datasets.plants(rows, seed)
    if name not in PATTERNS:
        return X[:0], y[:0]
    if score := PATTERNS[name]:
        y = 1 * (np.random.RandomState(seed + 2).rand(rows) < sigmoid(score(*X.T)))
    return X, y


def built(kind: str, setting: Any) -> Any:
    """No other part of the package needs scikit-learn."""
    from sklearn import neighbors, neural_network, tree

    if kind == NEIGHBOURS:
        return neighbors.KNeighborsClassifier(setting, algorithm="kd_tree")
    if kind == TREE:
        return tree.DecisionTreeClassifier(max_depth=setting, random_state=0)
    options = {"activation": "tanh", "solver": "lbfgs", "alpha": setting[1], "random_state": 0}
    return neural_network.MLPClassifier([setting[0]], max_iter=130, **options)


def described(kind: str, setting: Any) -> str:
    if kind == NEIGHBOURS:
        return f"{setting} nearest neighbour{'s' * (setting > 1)}."
    if kind == TREE:
        return f"A tree of depth at most {setting}." if setting else "A full tree."
    units = f"{setting[0]} hidden unit{'s' * (setting[0] > 1)}"
    return f"{units}, penalty {setting[1]}. On each dashed line, one unit's score is 0."


def fit_and_predict(model: Any, X: Array, y: Array, points: Array) -> tuple[Any, Array]:
    """One of the built models, fitted, and its probability of a 1 at each point."""
    with warnings.catch_warnings(action="ignore"):  # The network may stop before it converges.
        return model.fit(X, y), model.predict_proba(points)[:, 1]


def ask_the_readers_model(model: Any, X: Array, y: Array, points: Array) -> Array:
    model = copy.deepcopy(model)
    _value_of("fit", model.fit, X, y)
    parts = explaining.as_parts(_value_of("predict_proba", model.predict_proba, points), points)
    if not parts or parts[0].shape != points.shape or not (abs(parts[0] - 0.5) <= 0.500001).all():
        raise LearnerError("`predict_proba` must give two probabilities a row: for 0, and for 1.")
    return parts[0][:, 1].clip(0, 1)


def ask_at_each_point(yours: Yours, X: Array, y: Array, points: Array, k: int) -> Array:
    """The learner's `nearest_neighbours`. Checking each of thousands of calls would be slow."""
    yours(X, y, points[-1], k)
    function: Any = yours.course if "not written" in yours.note else yours.function
    everywhere = functools.partial(_at_each_point, function)
    p = _value_of("nearest_neighbours", everywhere, X, y, points, k)
    if not (abs(p - 0.5) <= 0.5).all():
        raise LearnerError("Your `nearest_neighbours` must return a number from 0 to 1.")
    return p


def _at_each_point(function: Function, X: Array, y: Array, points: Array, k: int) -> Array:
    return np.array([function(X.copy(), y.copy(), point, k) for point in points], float)


def _value_of(name: str, function: Function, *arguments: Any) -> Any:
    outcome = attempt(function, *arguments)
    if outcome.error:
        raise LearnerError(f"`{name}` {explaining.crash(outcome)}")
    return outcome.value
