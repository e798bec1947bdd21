"""Answers to the homework, written from its text alone. Model-written and model-labelled.

Each has its homework, what it does, the tests that it should fail, and its cells by name.
"""

# fmt: off
ATTEMPTS = [
    (1, "plain lists and bisection", [], {
        "train": '''
import math
def train(X, y, learning_rate, tolerance, max_steps):
    rows = [list(r) for r in X]
    n = len(rows)
    w = [0] * len(rows[0])
    b = 0
    losses = []
    while True:
        ps = [1 / (1 + math.exp(-(sum(a * c for a, c in zip(r, w)) + b))) for r in rows]
        total = 0
        for p, label in zip(ps, y):
            total -= math.log(p) if label == 1 else math.log(1 - p)
        losses.append(total / n)
        if len(losses) > 1 and -tolerance < losses[-1] - losses[-2] < tolerance:
            break
        if len(losses) - 1 == max_steps:
            break
        for j in range(len(w)):
            w[j] -= learning_rate * sum((ps[i] - y[i]) * rows[i][j] for i in range(n)) / n
        b -= learning_rate * sum(ps[i] - y[i] for i in range(n)) / n
    return [w, b, losses]
''',
        "temperature": '''
import math
def temperature_for(scores, target):
    low, high = 0.1, 10
    while True:
        T = (low + high) / 2
        e = [math.exp(s / T) for s in scores]
        top = max(e) / sum(e)
        if abs(top - target) < 0.005:
            return T
        if top > target:
            low = T
        else:
            high = T
''',
    }),
    (1, "scipy and sklearn", [], {
        "train": '''
import numpy as np
from scipy.special import expit
from sklearn.metrics import log_loss
def with_ones(X):
    return np.c_[X, np.ones(len(X))]
def train(data, labels, lr, tol, n):
    A = with_ones(data)
    theta = np.zeros(A.shape[1])
    history = np.array([log_loss(labels, expit(A @ theta))])
    for k in range(n):
        theta -= lr * A.T @ (expit(A @ theta) - labels) / len(A)
        history = np.append(history, log_loss(labels, expit(A @ theta)))
        if np.abs(np.diff(history)[-1]) < tol:
            print("converged after", k + 1)
            break
    return theta[:-1], theta[-1:], history
''',
        "temperature": '''
import numpy as np
from scipy.optimize import brentq
from scipy.special import softmax
temperature_for = lambda scores, target: round(brentq(lambda T: softmax(np.array(scores) / T).max() - target, 0.1, 10), 3)
''',
    }),
    (1, "no first loss, first score", ["1_losses", "4_sharper"], {
        "train": '''
import numpy as np
import classroom
def train(X, y, learning_rate, tolerance, max_steps):
    w = np.zeros(X.shape[1])
    b = 0
    losses = []
    for i in range(max_steps):
        w, b = classroom.step(X, y, w, b, learning_rate)
        losses.append(classroom.cross_entropy(classroom.sigmoid(X @ w + b), y))
        if i > 0 and abs(losses[-1] - losses[-2]) < tolerance:
            break
    return w, b, losses
''',
        "temperature": '''
import numpy as np
import classroom
def temperature_for(scores, target):
    best, best_gap = 1, 100
    for T in np.arange(0.1, 10, 0.01):
        gap = abs(classroom.softmax(scores, T)[0] - target)
        if gap < best_gap:
            best, best_gap = T, gap
    return best
''',
    }),
    (1, "no abs, two columns, coarse grid", ["1_columns", "1_rising", "4_sharper"], {
        "train": '''
import numpy as np
import classroom
def train(X, y, learning_rate, tolerance, max_steps):
    w = np.zeros(2)
    b = 0
    losses = [classroom.cross_entropy(classroom.sigmoid(X @ w + b), y)]
    for i in range(max_steps):
        w, b = classroom.step(X, y, w, b, learning_rate)
        losses.append(classroom.cross_entropy(classroom.sigmoid(X @ w + b), y))
        if losses[-2] - losses[-1] < tolerance:
            break
    return w, b, losses
''',
        "temperature": '''
import numpy as np
import classroom
def temperature_for(scores, target):
    best, best_gap = 1, 100
    for T in np.arange(0.1, 10, 0.1):
        gap = abs(max(classroom.softmax(scores, T)) - target)
        if gap < best_gap:
            best, best_gap = T, gap
    return best
''',
    }),
    (2, "loops, lists, every fourth row", [], {
        "probabilities": '''
def probabilities_for(X_train, y_train, X_new):
    import statistics
    columns = [[float(v) for v in c] for c in zip(*X_train)]
    means = [statistics.mean(c) for c in columns]
    spreads = [statistics.pstdev(c) or 1 for c in columns]
    def scale(table):
        return np.array([[(v - m) / s for v, m, s in zip(row, means, spreads)] for row in table])
    k = len(set(y_train))
    Y = np.array([[1 if label == c else 0 for c in range(k)] for label in y_train])
    X = scale(X_train)
    W, b = np.zeros((len(means), k)), np.zeros(k)
    old = 1e9
    while True:
        W, b = classroom.step(X, Y, W, b, 0.5, classroom.softmax)
        loss = classroom.categorical_cross_entropy(classroom.softmax(X @ W + b), y_train)
        if old - loss < 0.0001:
            break
        old = loss
    return [list(classroom.softmax(row @ W + b)) for row in scale(X_new)]
''',
        "accuracy": '''
def fair_accuracy(X, y):
    X_a, y_a, X_b, y_b = [], [], [], []
    for i in range(len(y)):
        if i % 4 == 3:
            X_b.append(X[i])
            y_b.append(y[i])
        else:
            X_a.append(X[i])
            y_a.append(y[i])
    right = 0
    for row, label in zip(probabilities_for(X_a, y_a, X_b), y_b):
        row = list(row)
        if row.index(max(row)) == label:
            right += 1
    return round(right / len(y_b), 3)
''',
        "plan": '''
def plan_threshold(p, false_alarm, miss, capacity):
    best, best_cost = None, None
    for t in [0] + sorted(set(p)):
        calls, cost = 0, 0
        for q in p:
            if q > t:
                calls += 1
                cost += (1 - q) * false_alarm
            else:
                cost += q * miss
        if calls <= capacity and (best is None or cost < best_cost):
            best, best_cost = t, cost
    return best
''',
    }),
    (2, "scikit-learn, stratified, cumulative sums", [], {
        "probabilities": '''
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

def probabilities_for(X_train, y_train, X_new):
    model = make_pipeline(StandardScaler(), LogisticRegression(max_iter=1000))
    return model.fit(X_train, y_train).predict_proba(X_new)
''',
        "accuracy": '''
from sklearn.metrics import accuracy_score
from sklearn.model_selection import train_test_split

def fair_accuracy(X, y):
    a, b, c, d = train_test_split(X, y, test_size=0.25, stratify=y)
    return accuracy_score(d, probabilities_for(X_new=b, X_train=a, y_train=c).argmax(1))
''',
        "plan": '''
def plan_threshold(p, false_alarm, miss, capacity):
    values, counts = np.unique(p, return_counts=True)
    values, counts = values[::-1], counts[::-1]
    saving = np.r_[0, np.cumsum(counts * (values * miss - (1 - values) * false_alarm))]
    saving[np.r_[0, np.cumsum(counts)] > capacity] = -np.inf
    edges = np.r_[1, values, 0]
    k = saving.argmax()
    return (edges[k] + edges[k + 1]) / 2
''',
    }),
    (2, "own scale for new rows, no shuffle, off by one", ["1_new_rows", "2_shuffled", "3_exact"], {
        "probabilities": '''
def probabilities_for(X_train, y_train, X_new):
    X = (X_train - X_train.mean(axis=0)) / X_train.std(axis=0)
    Y = np.eye(y_train.max() + 1)[y_train]
    W, b = np.zeros((X.shape[1], Y.shape[1])), np.zeros(Y.shape[1])
    for _ in range(500):
        W, b = classroom.step(X, Y, W, b, 0.5, classroom.softmax)
    new = (X_new - X_new.mean(axis=0)) / X_new.std(axis=0)
    return classroom.softmax(new @ W + b)
''',
        "accuracy": '''
def fair_accuracy(X, y):
    n = len(y) * 3 // 4
    p = probabilities_for(X[:n], y[:n], X[n:])
    return np.mean(p.argmax(axis=1) == y[n:])
''',
        "plan": '''
def plan_threshold(p, false_alarm, miss, capacity):
    t = false_alarm / (false_alarm + miss)
    if np.sum(p > t) > capacity:
        t = np.sort(p)[::-1][capacity - 1]
    return t
''',
    }),
    (2, "three classes, tests on training rows, ignores costs", ["1_sizes", "2_shuffled", "2_unseen", "3_costs"], {
        "probabilities": '''
def probabilities_for(X_train, y_train, X_new):
    centre, spread = X_train.mean(axis=0), X_train.std(axis=0)
    Y = np.eye(3)[y_train]
    W, b = np.zeros((X_train.shape[1], 3)), np.zeros(3)
    for _ in range(500):
        W, b = classroom.step((X_train - centre) / spread, Y, W, b, 0.5, classroom.softmax)
    return classroom.softmax((X_new - centre) / spread @ W + b)
''',
        "accuracy": '''
def fair_accuracy(X, y):
    rows = np.random.permutation(len(y))
    test = rows[: len(y) // 4]
    p = probabilities_for(X, y, X[test])
    return np.mean(p.argmax(axis=1) == y[test])
''',
        "plan": '''
def plan_threshold(p, false_alarm, miss, capacity):
    if capacity >= len(p):
        return 0
    return np.sort(p)[::-1][capacity]
''',
    }),
    (3, "grid search returned whole", [], {
        "tuned": '''
from sklearn.compose import ColumnTransformer
from sklearn.impute import SimpleImputer
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import GridSearchCV, cross_val_score
from sklearn.pipeline import Pipeline
from sklearn.preprocessing import OneHotEncoder, StandardScaler
def tuned_model(df, target, num, cat):
    pipe = Pipeline([("prep", ColumnTransformer([
        ("c", Pipeline([("i", SimpleImputer(strategy="constant", fill_value="missing")), ("o", OneHotEncoder(handle_unknown="ignore", sparse_output=False))]), cat),
        ("n", Pipeline([("s", StandardScaler()), ("i", SimpleImputer(add_indicator=True))]), num)])), ("lr", LogisticRegression(max_iter=2000))])
    search = GridSearchCV(pipe, {"lr__C": [10, 1, 0.1, 0.01, 0.001]}, scoring="neg_log_loss", cv=5).fit(df, target)
    return search, 1 / search.best_params_["lr__C"]
''',
    }),
    (3, "plain loops and liblinear", [], {
        "tuned": '''
import math, random
from sklearn.compose import make_column_transformer
from sklearn.impute import SimpleImputer
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import OneHotEncoder, StandardScaler
def make(numbers, words, pen):
    a = make_pipeline(SimpleImputer(strategy="mean"), StandardScaler())
    b = make_pipeline(SimpleImputer(strategy="most_frequent"), OneHotEncoder(handle_unknown="ignore"))
    return make_pipeline(make_column_transformer((a, numbers), (b, words)), LogisticRegression(C=1/pen, solver="liblinear", intercept_scaling=100))
def my_cv(table, y, numbers, words, pen):
    ps = [0] * len(y)
    for k in range(5):
        inside = [i for i in range(len(y)) if i % 5 != k]
        outside = [i for i in range(len(y)) if i % 5 == k]
        m = make(numbers, words, pen).fit(table.iloc[inside], [y[i] for i in inside])
        for i, row in zip(outside, m.predict_proba(table.iloc[outside])):
            ps[i] = row[1]
    return ps
def tuned_model(table, y, numbers, words):
    best, best_loss = None, 1e9
    for pen in [1000, 100, 10, 1, 0.1]:
        loss = 0
        for p, label in zip(my_cv(table, y, numbers, words, pen), y):
            loss -= math.log(max(p if label == 1 else 1 - p, 1e-15))
        if loss < best_loss:
            best, best_loss = pen, loss
    return [make(numbers, words, best).fit(table, y), best]
''',
    }),
    (3, "C is the penalty, new words fail", ["1_awkward", "1_penalty"], {
        "tuned": '''
from sklearn.compose import make_column_transformer
from sklearn.impute import SimpleImputer
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import log_loss, roc_auc_score
from sklearn.model_selection import StratifiedKFold, cross_val_predict, cross_val_score, GridSearchCV
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import OneHotEncoder, StandardScaler
def build(numbers, words, penalty):
    prepare = make_column_transformer((make_pipeline(SimpleImputer(strategy="median"), StandardScaler()), numbers), (OneHotEncoder(), words))
    return make_pipeline(prepare, LogisticRegression(C=penalty))
def tuned_model(table, y, numbers, words):
    losses = {}
    for c in [0.1, 1, 10, 100, 1000]:
        losses[c] = log_loss(y, cross_val_predict(build(numbers, words, c), table, y, cv=5, method="predict_proba")[:, 1])
    penalty = min(losses, key=losses.get)
    return build(numbers, words, penalty).fit(table, y), penalty
''',
    }),
    (3, "chooses by accuracy", ["1_criterion"], {
        "tuned": '''
from sklearn.compose import make_column_transformer
from sklearn.impute import SimpleImputer
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import log_loss, roc_auc_score
from sklearn.model_selection import StratifiedKFold, cross_val_predict, cross_val_score, GridSearchCV
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import OneHotEncoder, StandardScaler
def build(numbers, words, penalty):
    prepare = make_column_transformer((make_pipeline(SimpleImputer(strategy="median"), StandardScaler()), numbers), (OneHotEncoder(handle_unknown="ignore"), words))
    return make_pipeline(prepare, LogisticRegression(C=1 / penalty, solver="newton-cholesky"))
def tuned_model(table, y, numbers, words):
    scores = {}
    for c in [0.1, 1, 10, 100, 1000]:
        scores[c] = cross_val_score(build(numbers, words, c), table, y, cv=5).mean()
    penalty = max(scores, key=scores.get)
    return build(numbers, words, penalty).fit(table, y), penalty
''',
    }),
]
