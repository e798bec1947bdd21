"""The figures in lesson 14. tests/helpers/claims.py says how to write a claim."""

import numpy as np
import pandas as pd
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import train_test_split

import classroom
from classroom import datasets, explore
from tests.helpers.claims import numbers
from tests.helpers.controls import move
from tests.helpers.lessons import variables

ACCEPT, CALLED, BLIND = range(3)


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


def group(v, name):
    return np.array(numbers(v.printed, f"\n{name}")[:3]) / 100


def single_minus_married(v):
    return group(v, "single") - group(v, "married")


def retired(v, rows):
    return np.mean(v.train["job"][rows] == "retired")


def matches_the_courses_fit(X, y, penalty):
    w, b = classroom.fit(X, y, penalty=penalty)
    v = variables("14")
    model = v.make_pipeline(v.StandardScaler(), LogisticRegression(C=1 / penalty, tol=1e-9))
    return np.allclose(model.fit(X, y).decision_function(X), X @ w + b, atol=1e-4)


def blank_is_a_word(v):
    table = pd.DataFrame({"job": ["cook", np.nan, "pilot"]})
    return v.OneHotEncoder(handle_unknown="ignore").fit_transform(table).shape == (3, 3)


def takes_the_latest(v):
    _, test = train_test_split(v.table, test_size=0.2, shuffle=False)
    return test.equals(v.table.tail(len(v.test)))


CLAIMS = {
    "If you leave it out, it is {}": lambda v: LogisticRegression().C,
    "the same that classroom.fit finds": lambda v: np.allclose(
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
    "threshold to 0.1. The model finds {}": lambda v: rate(v, "(recall):"),
    "calls only {} of the negatives": lambda v: rate(v, "False positive rate:"),
    "duration has by far the largest": lambda v: (
        v.first_weights["duration"] > 5 * v.first_weights[v.all_numbers].abs().nlargest(2).min()
    ),
    "The AUC falls from {} to {}. The lower": lambda v: (leaky_auc(), honest_auc(v)),
    "close to the result of lesson 12": lambda v: abs(honest_auc(v) - ten_feature_auc()) < 0.02,
    "A penalty of {} is best": lambda v: v.penalty,
    "first three are almost equal": lambda v: np.ptp([*v.losses.values()][:3]) < 0.001,
    "about {} negatives for each": lambda v: 1 / v.y_train.mean() - 1,
    "first two bins hold most": lambda v: np.mean(v.p <= 0.2) > 0.8,
    "dots are close to the diagonal": lambda v: np.abs(too_low_by(v)[:2]) < 0.015,
    "In bins 3 and 4, p is a little too low": lambda v: abs(too_low_by(v)[2:4] - 0.06) < 0.04,
    "shift stays near 0, and the temperature near 1": lambda v: np.allclose(
        classroom.fit_repair(v.p, v.y_train), [0, 1], atol=0.15
    ),
    "Set the shift to {}, which": balancing_shift,
    "cost rises from {} to {}": lambda v: (cost_after(v, 0), cost_after(v, 2)),
    "has {} weights": lambda v: len(v.next.weights),
    "about {} times the odds": lambda v: np.exp(v.gap),
    "few calls in March": lambda v: np.mean(v.train["month"] == "mar") < 0.02,
    "Half of these eight": lambda v: v.printed.count("month_") == 4,
    "learn from, the AUC falls from {} to {}": lambda v: (
        classroom.auc(v.y_late, v.p[v.cut :]),
        classroom.auc(v.y_late, v.p_late),
    ),
    "expects {} to accept, and {} do": lambda v: (v.p_late.mean(), v.y_late.mean()),
    "test_size=0.2, shuffle=False": takes_the_latest,
    "above the formula's {}": lambda v: classroom.cost_threshold(v.false_alarm, v.miss),
    "because the capacity limits": lambda v: (
        classroom.choose_threshold(v.p, v.y_train, v.false_alarm, v.miss) < v.threshold
    ),
    "call {} of the people aged 60 or more": lambda v: group(v, "60 or more")[CALLED],
    "{} of those aged 30 to 59": lambda v: group(v, "30 to 59")[CALLED],
    "more often: {} against {}": lambda v: (
        group(v, "60 or more")[ACCEPT],
        group(v, "30 to 59")[ACCEPT],
    ),
    "costs about the same": lambda v: abs(v.blind_cost - v.held_back_cost) < 10,
    "reduces the difference between single and married": lambda v: (
        0 < single_minus_married(v)[BLIND] < single_minus_married(v)[CALLED]
    ),
    "no fewer calls": lambda v: group(v, "60 or more")[BLIND] >= group(v, "60 or more")[CALLED],
    "much of the same information": lambda v: (
        retired(v, v.train["age"] >= 60) > 0.5 > 10 * retired(v, v.train["age"] < 60)
    ),
    "{} times as often": lambda v: group(v, "60 or more")[CALLED] / group(v, "30 to 59")[CALLED],
    "test cost is {}, plus or minus {}": lambda v: (
        classroom.cost_per_1000(v.y_test, v.called_test, v.false_alarm, v.miss),
        v.margin,
    ),
    "Cross-validation gave {}": lambda v: v.held_back_cost,
    "inside that margin": lambda v: abs(v.cost - v.held_back_cost) < v.margin,
    "costs far more": lambda v: min(v.nobody, v.everybody) > v.cost + 2 * v.margin,
    "It needs no label": lambda v: (
        v.final_model.predict_proba(v.test.drop(columns="y"))[:, 1].round(3) == v.p_test
    ),
    "LogisticRegression(C=1 / 4)": lambda v: matches_the_courses_fit(*datasets.students(), 4),
    "true negatives are at the top left": lambda v: (
        v.confusion_matrix(v.y_test, v.called_test).ravel()[[3, 1, 2, 0]]
        == classroom.counts(v.y_test, v.called_test)
    ),
    "treats a blank there as one more word": blank_is_a_word,
}
GIVEN = [
    "50% is the median",
    "model[-1]",
    "A. About 0.70",
    "B. About 0.76",
    "calls_per_1000 to 1000",
    "AUC is 0.97",
    'table["age"] > 120',
]
