"""Answers to lessons 01 to 13, and to `nearest_neighbours`. Model-written and model-labelled.

All but the last two were written without sight of the known mistakes.
Each is (a phrase that its diagnosis must contain, or None if it is right; what it does; code).
"""

# fmt: off
ATTEMPTS = [
    ("It adds `b` before multiplying", "brackets around hours + b", """
def straight_line(hours, w, b):
    return w * (hours + b)
"""),
    ("", "adds w", """
def straight_line(hours, w, b):
    return w + hours + b
"""),
    ("It returns nothing here", "no return", """
def straight_line(hours, w, b):
    height = w * hours + b
"""),
    ("The denominator needs brackets", "no brackets", """
def sigmoid(z):
    return 1 / 1 + np.exp(-z)
"""),
    ("The curve falls, and should rise", "no minus", """
def sigmoid(z):
    return 1 / (1 + np.exp(z))
"""),
    ("The denominator has a subtraction", "subtracts", """
def sigmoid(z):
    return 1 / (1 - np.exp(-z))
"""),
    ("It uses a function without calling it", "np.exp as a number", """
def sigmoid(z):
    return 1 / (1 + np.exp ** -z)
"""),
    ("It solves for the wrong score", "score of 0.5", """
def boundary(w, b):
    return (0.5 - b) / w
"""),
    ("`w` and `b` are swapped", "inverted", """
def boundary(w, b):
    return -w / b
"""),
    ("To undo multiplying by `w`, divide by `w`", "multiplies", """
def boundary(w, b):
    return -b * w
"""),
    ("One of the two terms has the wrong sign", "minus between the terms", """
def cross_entropy(p, y):
    return -np.mean(y * np.log(p) - (1 - y) * np.log(1 - p))
"""),
    ("", "no brackets around 1 - y", """
def cross_entropy(p, y):
    return np.mean(-y * np.log(p) - 1 - y * np.log(1 - p))
"""),
    ("Conditions need one value, True or False, and", "if on an array", """
def cross_entropy(p, y):
    if y == 1:
        return np.mean(-np.log(p))
    return np.mean(-np.log(1 - p))
"""),
    ("`1 - log(p)` is not `log(1 - p)`", "1 - log(p)", """
def cross_entropy(p, y):
    return np.mean(-y * np.log(p) - (1 - y) * (1 - np.log(p)))
"""),
    ("The sigmoid is missing", "no sigmoid", """
def gradient(X, y, w, b):
    p = X @ w + b
    return X.T @ (p - y) / len(y), np.mean(p - y)
"""),
    ("In `db`: It adds up over the rows", "db is a total", """
def gradient(X, y, w, b):
    p = sigmoid(X @ w + b)
    return X.T @ (p - y) / len(y), np.sum(p - y)
"""),
    ("`dw` is one number, and should be a list of 2", "mean of the totals", """
def gradient(X, y, w, b):
    p = sigmoid(X @ w + b)
    return np.mean(X.T @ (p - y)), np.mean(p - y)
"""),
    ("The shapes in a matrix product do not fit", "no transpose", """
def gradient(X, y, w, b):
    p = sigmoid(X @ w + b)
    return X @ (p - y) / len(y), np.mean(p - y)
"""),
    ("", "divides by len(w)", """
def gradient(X, y, w, b):
    p = sigmoid(X @ w + b)
    return X.T @ (p - y) / len(w), np.sum(p - y) / len(w)
"""),
    ("In `b`: The learning rate is missing", "no learning rate for b", """
def step(X, y, w, b, learning_rate):
    dw, db = gradient(X, y, w, b)
    return w - learning_rate * dw, b - db
"""),
    ("It returns the slopes or the changes", "returns the changes", """
def step(X, y, w, b, learning_rate):
    dw, db = gradient(X, y, w, b)
    return learning_rate * dw, learning_rate * db
"""),
    ("`w` and `b` are returned unchanged", "returns the old values", """
def step(X, y, w, b, learning_rate):
    dw, db = gradient(X, y, w, b)
    new_w = w - learning_rate * dw
    new_b = b - learning_rate * db
    return w, b
"""),
    ("`b` is a list of 2, and should be one number", "w for b", """
def step(X, y, w, b, learning_rate):
    dw, db = gradient(X, y, w, b)
    return w - learning_rate * dw, w - learning_rate * db
"""),
    ("It divides by the wrong thing", "total of the scores", """
def softmax(scores):
    return np.exp(scores) / np.sum(scores)
"""),
    ("It adds up before exponentiating", "exp of the total", """
def softmax(scores):
    return np.exp(scores) / np.exp(np.sum(scores))
"""),
    ("It divides by the wrong thing", "divides by the count", """
def softmax(scores):
    return np.exp(scores) / len(scores)
"""),
    ("It applies the temperature to the probabilities", "divides the probabilities", """
def softmax_with_temperature(scores, temperature):
    return softmax(scores) / temperature
"""),
    ("The numerator and the denominator both need", "temperature in the numerator only", """
def softmax_with_temperature(scores, temperature):
    return np.exp(scores / temperature) / np.sum(np.exp(scores))
"""),
    ("The temperature has no effect", "scaled scores unused", """
def softmax_with_temperature(scores, temperature):
    scaled = scores / temperature
    return softmax(scores)
"""),
    ("It divides by the total of the whole table", "total of the table", """
def stable_softmax(scores):
    e = np.exp(scores - scores.max(axis=1, keepdims=True))
    return e / e.sum()
"""),
    ("A table and a list with one value for each row", "no keepdims", """
def stable_softmax(scores):
    e = np.exp(scores - scores.max(axis=1))
    return e / e.sum(axis=1)
"""),
    ("The exponential is missing", "no exp", """
def stable_softmax(scores):
    s = scores - scores.max(axis=1, keepdims=True)
    return s / s.sum(axis=1, keepdims=True)
"""),
    ("The answer contains NaN or infinity", "unshifted denominator", """
def stable_softmax(scores):
    s = scores - scores.max(axis=1, keepdims=True)
    return np.exp(s) / np.exp(scores).sum(axis=1, keepdims=True)
"""),
    ("The two terms are swapped", "signs swapped", """
def cross_entropy_from_logits(z, y):
    return np.mean(y * np.logaddexp(0, z) + (1 - y) * np.logaddexp(0, -z))
"""),
    ("`np.logaddexp` takes `exp` of both its arguments", "1 for 0", """
def cross_entropy_from_logits(z, y):
    return np.mean(y * np.logaddexp(1, -z) + (1 - y) * np.logaddexp(1, z))
"""),
    ("`y` has no effect on the answer", "no labels", """
def cross_entropy_from_logits(z, y):
    return np.mean(np.logaddexp(0, -z) + np.logaddexp(0, z))
"""),
    ("It picks whole columns, which pairs every row", "whole columns", """
def categorical_cross_entropy(probabilities, y):
    return -np.mean(np.log(probabilities[:, y]))
"""),
    ("It takes the mean or the sum before the log", "log of the mean", """
def categorical_cross_entropy(probabilities, y):
    return -np.log(np.mean(probabilities[np.arange(len(y)), y]))
"""),
    ("Only the last row counts", "= for +=", """
def categorical_cross_entropy(probabilities, y):
    total = 0
    for i in range(len(y)):
        total = -np.log(probabilities[i, y[i]])
    return total / len(y)
"""),
    ("The log is missing", "no log", """
def categorical_cross_entropy(probabilities, y):
    return -np.mean(probabilities[np.arange(len(y)), y])
"""),
    ("A `u` equal to a running total belongs to the", "< for <=", """
def sample(probabilities, u):
    return np.sum(np.cumsum(probabilities) < u)
"""),
    ("It compares `u` with each probability", "no cumsum", """
def sample(probabilities, u):
    return np.sum(probabilities <= u)
"""),
    ("The answer is a list of 3, and should be one", "no sum", """
def sample(probabilities, u):
    return np.cumsum(probabilities) <= u
"""),
    ("The comparison is reversed", "> for <=", """
def sample(probabilities, u):
    return np.sum(np.cumsum(probabilities) > u)
"""),
    ("It counts every right answer as a true positive", "right answers as true positives", """
def precision_recall(y, predicted):
    tp = np.sum(y == predicted)
    return tp / np.sum(predicted), tp / np.sum(y)
"""),
    ("It divides by all the rows", "divides by len", """
def precision_recall(y, predicted):
    tp = np.sum((y == 1) & (predicted == 1))
    return tp / len(predicted), tp / len(y)
"""),
    ("The denominator needs brackets around it", "no brackets", """
def precision_recall(y, predicted):
    tp = np.sum((y == 1) & (predicted == 1))
    fp = np.sum((y == 0) & (predicted == 1))
    fn = np.sum((y == 1) & (predicted == 0))
    return tp / tp + fp, tp / tp + fn
"""),
    ("`&` and `|` are calculated before a comparison", "no brackets around ==", """
def precision_recall(y, predicted):
    tp = np.sum(y == 1 & predicted == 1)
    return tp / np.sum(predicted), tp / np.sum(y)
"""),
    ("That is a ratio of costs, which is odds", "ratio of the costs", """
def cost_threshold(false_alarm, miss):
    return false_alarm / miss
"""),
    ("It has 1 in place of `false_alarm`, which", "1 for false_alarm", """
def cost_threshold(false_alarm, miss):
    return 1 / (1 + miss)
"""),
    ("The denominator should add the two costs", "subtracts the costs", """
def cost_threshold(false_alarm, miss):
    return false_alarm / (miss - false_alarm)
"""),
    ("It stops at the new odds", "returns the odds", """
def reweighted(p, weight):
    return weight * p / (1 - p)
"""),
    ("The probability is `odds / (1 + odds)`, with the", "1 - odds", """
def reweighted(p, weight):
    odds = weight * p / (1 - p)
    return odds / (1 - odds)
"""),
    ("The result comes from `p * weight`", "old odds in the denominator", """
def reweighted(p, weight):
    odds = p / (1 - p)
    new = odds * weight
    return new / (1 + odds)
"""),
    ("It finds no threshold unless it can call", "break for continue", """
def choose_threshold(p, y, false_alarm, miss, capacity):
    lowest = np.inf
    best = 0
    for t in np.append(0, np.unique(p)):
        called = p > t
        if np.sum(called) > capacity:
            break
        cost = classroom.cost_per_1000(y, called, false_alarm, miss)
        if cost < lowest:
            lowest = cost
            best = t
    return best
"""),
    ("It always calls nobody", "lowest cost not updated", """
def choose_threshold(p, y, false_alarm, miss, capacity):
    lowest = np.inf
    best = 0
    for t in np.append(0, np.unique(p)):
        called = p > t
        if np.sum(called) > capacity:
            continue
        cost = classroom.cost_per_1000(y, called, false_alarm, miss)
        if cost < lowest:
            best = t
    return best
"""),
    ("It always calls nobody", "returns the last threshold", """
def choose_threshold(p, y, false_alarm, miss, capacity):
    lowest = np.inf
    best = 0
    for t in np.append(0, np.unique(p)):
        called = p > t
        if np.sum(called) > capacity:
            continue
        cost = classroom.cost_per_1000(y, called, false_alarm, miss)
        if cost < lowest:
            lowest = cost
            best = t
    return t
"""),
    ("It finds no threshold unless it can call", "len for sum", """
def choose_threshold(p, y, false_alarm, miss, capacity):
    lowest = np.inf
    best = 0
    for t in np.append(0, np.unique(p)):
        called = p > t
        if len(called) > capacity:
            continue
        cost = classroom.cost_per_1000(y, called, false_alarm, miss)
        if cost < lowest:
            lowest = cost
            best = t
    return best
"""),
    ("The denominator needs brackets around it: `a / b", "no brackets", """
def auc(y, p):
    pos = p[y == 1]
    neg = p[y == 0]
    total = 0
    for a in pos:
        total += np.sum(a > neg) + 0.5 * np.sum(a == neg)
    return total / len(pos) * len(neg)
"""),
    ("A tie gets too many points", ">= for >", """
def auc(y, p):
    pos = p[y == 1]
    neg = p[y == 0]
    total = 0
    for a in pos:
        total += np.sum(a >= neg) + 0.5 * np.sum(a == neg)
    return total / (len(pos) * len(neg))
"""),
    ("Only one positive counts", "return inside the loop", """
def auc(y, p):
    pos = p[y == 1]
    neg = p[y == 0]
    total = 0
    for a in pos:
        total += np.sum(a > neg) + 0.5 * np.sum(a == neg)
        return total / (len(pos) * len(neg))
"""),
    ("The denominator needs brackets around it", "no brackets", """
def f1(y, predicted):
    precision, recall = classroom.precision_recall(y, predicted)
    return 2 * precision * recall / precision + recall
"""),
    ("The sum and the product are swapped", "sum and product swapped", """
def f1(y, predicted):
    precision, recall = classroom.precision_recall(y, predicted)
    return 2 * (precision + recall) / (precision * recall)
"""),
    ("It is half of F1", "no 2", """
def f1(y, predicted):
    precision, recall = classroom.precision_recall(y, predicted)
    return precision * recall / (precision + recall)
"""),
    ("The penalty's term is multiplied by the number", "no brackets", """
def penalised_loss(X, y, w, b, penalty):
    loss = cross_entropy_from_logits(X @ w + b, y)
    return loss + penalty / 2 * len(y) * np.sum(w ** 2)
"""),
    ("It adds up the weights before squaring", "square of the sum", """
def penalised_loss(X, y, w, b, penalty):
    loss = cross_entropy_from_logits(X @ w + b, y)
    return loss + penalty / (2 * len(y)) * np.sum(w) ** 2
"""),
    ("The answer is a list of 2, and should be one", "no sum", """
def penalised_loss(X, y, w, b, penalty):
    loss = cross_entropy_from_logits(X @ w + b, y)
    return loss + penalty / (2 * len(y)) * w ** 2
"""),
    ("The penalty's term is not divided by the number", "len(w)", """
def penalised_gradient(X, y, w, b, penalty):
    dw, db = gradient(X, y, w, b)
    return dw + penalty / len(w) * w, db
"""),
    ("The penalty's term multiplies by `dw`", "dw for w", """
def penalised_gradient(X, y, w, b, penalty):
    dw, db = gradient(X, y, w, b)
    return dw + penalty / len(y) * dw, db
"""),
    ("Every slope gets the same term", "sum of w", """
def penalised_gradient(X, y, w, b, penalty):
    dw, db = gradient(X, y, w, b)
    return dw + penalty / len(y) * np.sum(w), db
"""),
    ("It counts the yeses", "count of yeses", """
def nearest_neighbours(X, y, point, k):
    distances = np.sqrt(np.sum((X - point) ** 2, axis=1))
    nearest = np.argsort(distances)[:k]
    return np.sum(y[nearest])
"""),
    ("`y` has no effect on the answer", "mean of the positions", """
def nearest_neighbours(X, y, point, k):
    distances = np.sqrt(np.sum((X - point) ** 2, axis=1))
    nearest = np.argsort(distances)[:k]
    return np.mean(nearest)
"""),
    ("`y` has no effect on the answer", "mean of the distances", """
def nearest_neighbours(X, y, point, k):
    distances = np.sqrt(np.sum((X - point) ** 2, axis=1))
    nearest = np.argsort(distances)[:k]
    return np.mean(distances[nearest])
"""),
    ("The answer is a list of 3, and should be one", "returns the labels", """
def nearest_neighbours(X, y, point, k):
    distances = np.sqrt(np.sum((X - point) ** 2, axis=1))
    nearest = np.argsort(distances)[:k]
    return y[nearest]
"""),
    ("It divides by the number of all the points", "divides by len(y)", """
def nearest_neighbours(X, y, point, k):
    distances = np.sqrt(np.sum((X - point) ** 2, axis=1))
    nearest = np.argsort(distances)[:k]
    return np.sum(y[nearest]) / len(y)
"""),
    ("The answer is a yes or a no", "returns the class", """
def nearest_neighbours(X, y, point, k):
    distances = np.sqrt(np.sum((X - point) ** 2, axis=1))
    nearest = np.argsort(distances)[:k]
    return int(np.mean(y[nearest]) > 0.5)
"""),
    ("It uses the first `k` rows, near or far", "first k labels", """
def nearest_neighbours(X, y, point, k):
    distances = np.sqrt(np.sum((X - point) ** 2, axis=1))
    nearest = np.argsort(distances)[:k]
    return np.mean(y[:k])
"""),
    ("It uses the farthest points", "last k", """
def nearest_neighbours(X, y, point, k):
    distances = np.sqrt(np.sum((X - point) ** 2, axis=1))
    nearest = np.argsort(distances)[-k:]
    return np.mean(y[nearest])
"""),
    ("It uses only one point", "[k]", """
def nearest_neighbours(X, y, point, k):
    distances = np.sqrt(np.sum((X - point) ** 2, axis=1))
    nearest = np.argsort(distances)[k]
    return np.mean(y[nearest])
"""),
    ("It skips the nearest point, at position 0", "[1:k]", """
def nearest_neighbours(X, y, point, k):
    distances = np.sqrt(np.sum((X - point) ** 2, axis=1))
    nearest = np.argsort(distances)[1:k]
    return np.mean(y[nearest])
"""),
    ("It uses `k + 1` points", "[:k + 1]", """
def nearest_neighbours(X, y, point, k):
    distances = np.sqrt(np.sum((X - point) ** 2, axis=1))
    nearest = np.argsort(distances)[:k + 1]
    return np.mean(y[nearest])
"""),
    ("It skips the `k` nearest points", "[k:]", """
def nearest_neighbours(X, y, point, k):
    distances = np.sqrt(np.sum((X - point) ** 2, axis=1))
    nearest = np.argsort(distances)[k:]
    return np.mean(y[nearest])
"""),
    ("A position or a count must be an integer, and", "sort for argsort", """
def nearest_neighbours(X, y, point, k):
    distances = np.sqrt(np.sum((X - point) ** 2, axis=1))
    nearest = np.sort(distances)[:k]
    return np.mean(y[nearest])
"""),
    ("`k` has no effect on the answer", "3 for k", """
def nearest_neighbours(X, y, point, k):
    distances = np.sqrt(np.sum((X - point) ** 2, axis=1))
    nearest = np.argsort(distances)[:3]
    return np.mean(y[nearest])
"""),
    ("It uses the first `k` rows, near or far", "slices before sorting", """
def nearest_neighbours(X, y, point, k):
    distances = np.sqrt(np.sum((X - point) ** 2, axis=1))
    nearest = np.argsort(distances[:k])
    return np.mean(y[nearest])
"""),
    ("`k` has no effect on the answer", "no slice", """
def nearest_neighbours(X, y, point, k):
    distances = np.sqrt(np.sum((X - point) ** 2, axis=1))
    nearest = np.argsort(distances)
    return np.mean(y[nearest])
"""),
    ("It adds down each column", "axis=0", """
def nearest_neighbours(X, y, point, k):
    distances = np.sqrt(np.sum((X - point) ** 2, axis=0))
    nearest = np.argsort(distances)[:k]
    return np.mean(y[nearest])
"""),
    ("The answer is the same for every input that was", "no axis", """
def nearest_neighbours(X, y, point, k):
    distances = np.sqrt(np.sum((X - point) ** 2))
    nearest = np.argsort(distances)[:k]
    return np.mean(y[nearest])
"""),
    ("It adds up before squaring", "square of the sum", """
def nearest_neighbours(X, y, point, k):
    distances = np.sqrt(np.sum(X - point, axis=1) ** 2)
    nearest = np.argsort(distances)[:k]
    return np.mean(y[nearest])
"""),
    ("It adds the absolute differences", "absolute differences", """
def nearest_neighbours(X, y, point, k):
    distances = np.sum(np.abs(X - point), axis=1)
    nearest = np.argsort(distances)[:k]
    return np.mean(y[nearest])
"""),
    (None, "no square root", """
def nearest_neighbours(X, y, point, k):
    distances = np.sum((X - point) ** 2, axis=1)
    nearest = np.argsort(distances)[:k]
    return np.mean(y[nearest])
"""),
    (None, "sorted pairs", """
def nearest_neighbours(X, y, point, k):
    import math
    pairs = sorted((math.dist(row, point), label) for row, label in zip(X, y))
    return sum(label for _, label in pairs[:k]) / k
"""),
    (None, "within the kth distance", """
def nearest_neighbours(X, y, point, k):
    distances = np.sqrt(np.sum((X - point) ** 2, axis=1))
    return y[distances <= np.sort(distances)[k - 1]].mean()
"""),
    (None, "repeated argmin", """
def nearest_neighbours(X, y, point, k):
    distances = np.sqrt(np.sum((X - point) ** 2, axis=1))
    yeses = 0
    for _ in range(k):
        i = np.argmin(distances)
        yeses += y[i]
        distances[i] = np.inf
    return yeses / k
"""),
    (None, "argpartition", """
def nearest_neighbours(X, y, point, k):
    distances = np.hypot(X[:, 0] - point[0], X[:, 1] - point[1])
    return y[np.argpartition(distances, k - 1)[:k]].mean()
"""),
    (None, "changes X, and sorts farthest first", """
def nearest_neighbours(X, y, point, k):
    X -= point
    return list(y[np.argsort(-np.linalg.norm(X, axis=1))][-k:]).count(1) / k
"""),
    (None, "a tie goes to the later row", """
def nearest_neighbours(X, y, point, k):
    distances = np.sqrt(np.sum((X - point) ** 2, axis=1))
    return y[::-1][np.argsort(distances[::-1].round(9), kind='stable')[:k]].mean()
"""),
    (None, "a tie goes to the earlier row", """
def nearest_neighbours(X, y, point, k):
    distances = np.sqrt(np.sum((X - point) ** 2, axis=1))
    return y[np.argsort(distances.round(9), kind='stable')[:k]].mean()
"""),
]
