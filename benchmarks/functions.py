"""Each public function beside its SciPy, scikit-learn or NumPy counterpart, small and large.

Give functions' names to time only those.
"""

import subprocess
import sys
import time
import timeit
import tracemalloc
import warnings
from collections.abc import Callable
from typing import Any

import numpy as np
from scipy import special
from sklearn import metrics
from sklearn._loss import HalfBinomialLoss
from sklearn.calibration import calibration_curve
from sklearn.linear_model import LogisticRegression
from sklearn.linear_model._linear_loss import LinearModelLoss
from sklearn.preprocessing import StandardScaler

import classroom as ours
from classroom.decisions import Sweep, thresholds_to_try

Call = Callable[[], Any]
SMALL, LARGE = 10, 10_000_000


def pairs(values: int) -> dict[str, tuple[Call, str, Call]]:
    """By name: our call, the counterpart's name, and its call, on this many made-up values."""
    random = np.random.default_rng(11)
    z, u = random.normal(-1, 2, values), random.random(values)
    p = special.expit(z)
    y = (u < special.expit(z / 2)).astype(int)
    y[:4], predicted, row = [0, 1, 1, 0], p > 0.5, special.softmax(z)
    table = z.reshape(-1, 10 if values > SMALL else 2)
    shares, classes = special.softmax(table, axis=1), np.arange(len(table)) % table.shape[1]
    X, w = table * np.geomspace(1, 10, table.shape[1]), np.full(table.shape[1], 0.1)
    labels = y[:: table.shape[1]] if values > SMALL else y[: len(X)]
    floats, coefficients = labels.astype(float), np.append(w, 0.3)
    loss = LinearModelLoss(HalfBinomialLoss(), fit_intercept=True)
    regression = LogisticRegression(alpha=0)

    def their_gradient() -> Any:
        return loss.gradient(coefficients, X, floats)

    def confusion() -> Any:
        return metrics.confusion_matrix(y, predicted)

    def curve() -> Any:
        return metrics.precision_recall_curve(y, p)

    # fmt: off
    return {
        "sigmoid": (lambda: ours.sigmoid(z), "expit", lambda: special.expit(z)),
        "logit": (lambda: ours.logit(p), "logit", lambda: special.logit(p)),
        "softmax": (lambda: ours.softmax(z), "softmax", lambda: special.softmax(z)),
        "softmax, a table": (
            lambda: ours.softmax(table), "softmax", lambda: special.softmax(table, axis=1)),
        "cross_entropy": (
            lambda: ours.cross_entropy(p, y), "log_loss", lambda: metrics.log_loss(y, p)),
        "cross_entropy_from_logits": (
            lambda: ours.cross_entropy_from_logits(z, y),
            "log_expit", lambda: -special.log_expit(np.where(y, z, -z)).mean()),
        "categorical_cross_entropy": (
            lambda: ours.categorical_cross_entropy(shares, classes),
            "log_loss", lambda: metrics.log_loss(classes, shares)),
        "gradient": (lambda: ours.gradient(X, labels, w, 0.3), "LinearModelLoss", their_gradient),
        "step": (lambda: ours.step(X, labels, w, 0.3, 0.1), "LinearModelLoss", their_gradient),
        "fit": (
            lambda: ours.fit(X, labels, penalty=1), "LogisticRegression",
            lambda: LogisticRegression().fit(StandardScaler().fit_transform(X), labels)),
        "sample": (
            lambda: ours.sample(row, 0.7), "choice", lambda: random.choice(values, p=row)),
        "counts": (lambda: ours.counts(y, predicted), "confusion_matrix", confusion),
        "cost_per_1000": (
            lambda: ours.cost_per_1000(y, predicted, 1, 9), "confusion_matrix", confusion),
        "precision_recall": (
            lambda: ours.precision_recall(y, predicted), "precision_recall_fscore_support",
            lambda: metrics.precision_recall_fscore_support(y, predicted, average="binary")),
        "f1": (lambda: ours.f1(y, predicted), "f1_score", lambda: metrics.f1_score(y, predicted)),
        "auc": (lambda: ours.auc(y, p), "roc_auc_score", lambda: metrics.roc_auc_score(y, p)),
        "the threshold sweep": (
            lambda: Sweep(y, p).at(thresholds_to_try(p)), "precision_recall_curve", curve),
        "choose_threshold": (
            lambda: ours.choose_threshold(p, y, 1, 9), "precision_recall_curve", curve),
        "reliability": (
            lambda: ours.reliability(y, p),
            "calibration_curve", lambda: calibration_curve(y, p, n_bins=10)),
        "reweighted": (
            lambda: ours.reweighted(p, 9),
            "expit, logit", lambda: special.expit(special.logit(p) + np.log(9))),
        "repaired": (
            lambda: ours.repaired(p, 1, 2),
            "expit, logit", lambda: special.expit(special.logit(p) / 2 + 1)),
        "fit_repair": (
            lambda: ours.fit_repair(p, y),
            "LogisticRegression", lambda: regression.fit(special.logit(p)[:, None], y)),
    }
    # fmt: on


def seconds(call: Call, number: int) -> float:
    return min(timeit.repeat(call, number=number, repeat=3)) / number


def peak_megabytes(call: Call) -> float:
    tracemalloc.start()
    call()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / 1e6


def import_seconds() -> float:
    start = time.perf_counter()
    subprocess.run([sys.executable, "-c", "import classroom"], check=True)
    return time.perf_counter() - start


if __name__ == "__main__":
    warnings.simplefilter("ignore")  # Ten values often separate.
    print(
        f"Starting Python and `import classroom`: {min(import_seconds() for _ in range(5)):.2f} s\n"
    )
    print("| Function | Counterpart | 10 values, µs | 10 million, ms | Ratio | Peak MB |")
    print("|---|---|---|---|---|---|")
    small, large = pairs(SMALL), pairs(LARGE)
    for name in sys.argv[1:] or large:
        few = [seconds(call, 30) * 1e6 for call in small[name][::2]]
        many = [seconds(call, 1) * 1e3 for call in large[name][::2]]
        memory = [peak_megabytes(call) for call in large[name][::2]]
        both = [f"{mine:,.0f} / {theirs:,.0f}" for mine, theirs in (few, many, memory)]
        cells = [f"`{name}`", f"`{large[name][1]}`", *both[:2], f"{many[0] / many[1]:.2f}", both[2]]
        print(f"| {' | '.join(cells)} |", flush=True)
