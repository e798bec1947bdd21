"""The figures in lesson 14. tests/helpers/claims.py says how to write a claim."""

import numpy as np
import pandas as pd
from sklearn.base import clone
from sklearn.ensemble import HistGradientBoostingClassifier, RandomForestClassifier
from sklearn.linear_model import LogisticRegression
from sklearn.naive_bayes import GaussianNB
from sklearn.neighbors import KNeighborsClassifier
from sklearn.svm import SVC
from sklearn.tree import DecisionTreeClassifier

import classroom
from classroom import datasets, explore
from tests.helpers.claims import numbers
from tests.helpers.controls import move
from tests.helpers.lessons import variables

NEED_A_DENSE_TABLE = [GaussianNB, HistGradientBoostingClassifier]


def ten_feature_auc():
    X, y = datasets.bank("validation")
    return classroom.auc(y, classroom.predict(X, *classroom.fit(*datasets.bank("train"))))


def leaky_auc():
    v = variables("14")
    return classroom.auc(v.y_train, v.p_all_columns)


def honest_auc(v):
    return numbers(v.printed, "without them")[0]


def shown(widget, label, **settings):
    text = move(widget, **settings)
    widget.close()
    return numbers(text, label)


def rate(v, label):
    return shown(explore.roc(v.p_all_columns, v.y_train), label, threshold=0.1)[0]


def cost_after(v, shift):
    return shown(explore.calibration(v.p, v.y_train), "threshold 0.1:", shift=shift)[0]


def too_low_by(v):
    bins = classroom.reliability(v.y_train, v.p)
    return bins.share_yes - bins.mean_p


def balancing_shift(v):
    model = v.course_model(v.numbers, v.words, v.penalty)
    model.set_params(logisticregression__class_weight="balanced").fit(v.train, v.y_train)
    return np.mean(model.decision_function(v.train) - classroom.logit(v.p))


def matches_the_courses_fit(X, y, penalty):
    w, b = classroom.fit(X, y, penalty=penalty)
    v = variables("14")
    model = v.make_pipeline(v.StandardScaler(), LogisticRegression(C=1 / penalty, tol=1e-9))
    return np.allclose(model.fit(X, y).decision_function(X), X @ w + b, atol=1e-4)


def with_last_step(v, classifier, **settings):
    """What goes wrong when the pipeline ends with this classifier, or "" if it gives a p."""
    prepare = clone(v.course_model(v.numbers, v.words, v.penalty)[0]).set_params(**settings)
    model = v.make_pipeline(prepare, classifier())
    try:
        model.fit(v.train[::10], v.y_train[::10]).predict_proba(v.train[:5])
    except (TypeError, AttributeError) as error:
        return str(error)
    return ""


def default_is_a_penalty_of(v):
    """C's own default is a placeholder from scikit-learn 1.10, so compare the fits."""
    fits = {C: LogisticRegression(C=C).fit(v.next.hours, v.next.passed) for C in [0.5, 1, 2]}
    default = LogisticRegression().fit(v.next.hours, v.next.passed)
    return [C for C, model in fits.items() if np.allclose(model.coef_, default.coef_)]


def alpha_is_the_penalty(v):
    models = LogisticRegression(alpha=4), LogisticRegression(C=1 / 4)
    return np.allclose(*(model.fit(v.next.hours, v.next.passed).coef_ for model in models))


def auc_with(v, column):
    return classroom.auc(v.y_train, v.held_back_p(v.course_model([*v.numbers, column], v.words, 1)))


def training_loss(v, penalty):
    model = v.course_model(v.numbers, v.words, penalty).fit(v.train, v.y_train)
    return v.log_loss(v.y_train, model.predict_proba(v.train)[:, 1])


def outside_their_intervals(v):
    bins = classroom.reliability(v.y_train, v.p)
    return (bins.mean_p < bins.interval()[0])[2:4]


CLAIMS = {
    "If you leave it out, it is {}": default_is_a_penalty_of,
    "prefers alpha=penalty to C": alpha_is_the_penalty,
    "classroom.fit finds the same": lambda v: np.allclose(
        np.hstack(classroom.fit(*datasets.six_students())),
        [v.student_model.coef_[0, 0], v.student_model.intercept_[0]],
        atol=0.002,
    ),
    "log_loss is the cross-entropy": lambda v: np.isclose(
        v.log_loss(v.passed, v.both[:, 1]), classroom.cross_entropy(v.both[:, 1], v.passed)
    ),
    "the bank wrote {}": lambda v: pd.read_csv(datasets.bank_file())["pdays"].min(),
    "other {} columns": lambda v: len(v.table.columns) - 1,
    "only {} spellings": lambda v: v.table["y"].nunique(dropna=False),
    "pdays is blank for most people": lambda v: v.train["pdays"].isna().mean() > 0.5,
    "more than {} different words": lambda v: v.train[v.all_words].nunique().max(),
    "the median, {}": lambda v: v.four["age"].median(),
    "had an AUC of {}": lambda v: ten_feature_auc(),
    "all {} columns": lambda v: len(v.all_numbers + v.all_words),
    "a third as many": lambda v: round(len(datasets.bank("train")[1]) / len(v.train)) == 3,
    "C. About {}": lambda v: leaky_auc(),
    "C. It is {}": lambda v: leaky_auc(),
    "The model finds {}": lambda v: rate(v, "(recall):"),
    "calls only {} of the negatives": lambda v: rate(v, "False positive rate:"),
    "duration has by far the largest": lambda v: (
        v.first_weights["duration"] > 5 * v.first_weights[v.all_numbers].abs().nlargest(2).min()
    ),
    "The AUC falls from {} to {}": lambda v: (leaky_auc(), honest_auc(v)),
    "talk for longer": lambda v: classroom.auc(v.y_train, v.train["duration"]) > 0.75,
    "Nearly all of that fall comes from duration": lambda v: (
        leaky_auc() - auc_with(v, "duration") < 0.01 > auc_with(v, "campaign") - honest_auc(v)
    ),
    "The two largest penalties underfit": lambda v: [
        training_loss(v, penalty) > v.losses[v.penalty] for penalty in [100, 1000]
    ],
    "close to the result of lesson 12": lambda v: abs(honest_auc(v) - ten_feature_auc()) < 0.02,
    "A penalty of {} is best": lambda v: v.penalty,
    "first three are almost equal": lambda v: np.ptp([*v.losses.values()][:3]) < 0.001,
    "about {} negatives for each": lambda v: 1 / v.y_train.mean() - 1,
    "first two bins hold most": lambda v: np.mean(v.p <= 0.2) > 0.8,
    "dots are close to the diagonal": lambda v: np.abs(too_low_by(v)[:2]) < 0.015,
    "In bins 3 and 4, p is too low, by more than chance explains": outside_their_intervals,
    "shift stays near 0, and the temperature near 1": lambda v: np.allclose(
        classroom.fit_repair(v.p, v.y_train), [0, 1], atol=0.15
    ),
    "Set the shift to {}, which": balancing_shift,
    "cost rises from {} to {}": lambda v: (cost_after(v, 0), cost_after(v, 2)),
    "has {} weights": lambda v: len(v.next.weights),
    "about {} times the odds": lambda v: np.exp(v.gap),
    "few calls in March": lambda v: np.mean(v.train["month"] == "mar") < 0.02,
    "gives a threshold of {}": lambda v: classroom.cost_threshold(1, 9),
    "That table needs no label": lambda v: (
        v.course_model(v.numbers, v.words, v.penalty)
        .fit(v.train, v.y_train)
        .predict_proba(v.train.drop(columns="y"))
        .shape
        == (len(v.train), 2)
    ),
    "LogisticRegression(C=1 / 4)": lambda v: matches_the_courses_fit(*datasets.students(), 4),
    "true negatives are at the top left": lambda v: (
        v.confusion_matrix(v.y_train, v.called).ravel()[[3, 1, 2, 0]]
        == classroom.counts(v.y_train, v.called)
    ),
    "DecisionTreeClassifier, RandomForestClassifier and KNeighborsClassifier can": lambda v: [
        not with_last_step(v, classifier)
        for classifier in [DecisionTreeClassifier, RandomForestClassifier, KNeighborsClassifier]
    ],
    "SVC gives no probabilities": lambda v: "predict_proba" in with_last_step(v, SVC),
    "GaussianNB and HistGradientBoostingClassifier stop with an error": lambda v: [
        "sparse" in with_last_step(v, classifier).lower() for classifier in NEED_A_DENSE_TABLE
    ],
    "the setting sparse_threshold=0": lambda v: [
        not with_last_step(v, classifier, sparse_threshold=0) for classifier in NEED_A_DENSE_TABLE
    ],
}
GIVEN = [
    "50% is the median",
    "model[-1]",
    "A. About 0.70",
    "B. About 0.76",
    "version 1.10",
    "Set the threshold to 0.1",
    "AUC is 0.97",
]
