"""Answers that are easy to misdiagnose. Model-written and model-labelled.

Each is (a phrase that its diagnosis must contain, or None if it is right; what it does; code).
"""

# fmt: off
ATTEMPTS = [
    ("`w` has no effect", "ignores w", """
def straight_line(hours, w, b):
    return hours * b
"""),
    ("`hour` has no value: it is not an argument, and no line gives it one", "misspells an argument", """
def straight_line(hours, w, b):
    return w * hour + b
"""),
    ("`@` needs an array", "@ on one number", """
def straight_line(hours, w, b):
    return w @ hours + b
"""),
    ("curve falls", "exp(-z) in the numerator too", """
def sigmoid(z):
    return np.exp(-z) / (1 + np.exp(-z))
"""),
    ("Write `np.e`", "a bare e", """
def sigmoid(z):
    return 1 / (1 + e ** -z)
"""),
    ("calls a function with the wrong number", "too many arguments for exp", """
def sigmoid(z):
    return 1 / (1 + np.exp(-z, 2, 3))
"""),
    ("It solves for the wrong score", "solves for a score of 1", """
def boundary(w, b):
    return (1 - b) / w
"""),
    ("takes the log of 0", "log(1 - y) for log(1 - p)", """
def cross_entropy(p, y):
    return -np.mean(y * np.log(p) + (1 - y) * np.log(1 - y))
"""),
    ("`p` and `y` are swapped", "takes the log of the labels", """
def cross_entropy(p, y):
    return -np.mean(p * np.log(y) + (1 - p) * np.log(1 - y))
"""),
    ("", "log10, and a sum", """
def cross_entropy(p, y):
    return -np.sum(y * np.log10(p) + (1 - y) * np.log10(1 - p))
"""),
    ("Write `np.log`", "log as the formula prints it", """
def cross_entropy(p, y):
    return -np.mean(y * log(p) + (1 - y) * log(1 - p))
"""),
    ("log of a negative number", "p - 1 for 1 - p", """
def cross_entropy(p, y):
    return -np.mean(y * np.log(p) + (1 - y) * np.log(p - 1))
"""),
    ("two values, not one", "np.where with one value", """
def cross_entropy(p, y):
    return -np.mean(np.log(np.where(y == 1, p)))
"""),
    ("`total` is used before", "never starts the total", """
def cross_entropy(p, y):
    for i in range(len(y)):
        total += -np.log(p[i])
    return total
"""),
    ("`b` has no effect on the answer", "no bias, and y - p", """
def gradient(X, y, w, b):
    errors = y - sigmoid(X @ w)
    return X.T @ errors / len(y), errors.mean()
"""),
    ("without calling it", "no brackets after mean", """
def gradient(X, y, w, b):
    errors = sigmoid(X @ w + b) - y
    return X.T @ errors / len(y), errors.mean
"""),
    ("In `db`: It adds up", "only db is a total", """
def gradient(X, y, w, b):
    errors = sigmoid(X @ w + b) - y
    return X.T @ errors / len(y), errors.sum()
"""),
    ("It calls your `gradient`", "right, on a wrong gradient", """
def gradient(X, y, w, b):
    errors = y - sigmoid(X @ w + b)
    return X.T @ errors / len(y), errors.mean()

def step(X, y, w, b, learning_rate):
    dw, db = gradient(X, y, w, b)
    return w - learning_rate * dw, b - learning_rate * db
"""),
    ("Fix `gradient` first", "wrong, on a wrong gradient", """
def gradient(X, y, w, b):
    errors = y - sigmoid(X @ w + b)
    return X.T @ errors / len(y), errors.mean()

def step(X, y, w, b, learning_rate):
    dw, db = gradient(X, y, w, b)
    return w - dw, b - db
"""),
    ("calls a function with the wrong number", "calls gradient without b", """
def step(X, y, w, b, learning_rate):
    dw, db = gradient(X, y, w)
    return w - learning_rate * dw, b - learning_rate * db
"""),
    ("`learning_rate` has no effect", "uphill, with no learning rate", """
def step(X, y, w, b, learning_rate):
    dw, db = gradient(X, y, w, b)
    return w + dw, b + db
"""),
    ("the changes", "returns minus the changes", """
def step(X, y, w, b, learning_rate):
    dw, db = gradient(X, y, w, b)
    return -learning_rate * dw, -learning_rate * db
"""),
    (None, "right only while a lesson's variable is 1", """
temperature = 1.0

def softmax(scores):
    e = np.exp(scores / temperature)
    return e / e.sum()
"""),
    (None, "divides in place", """
def softmax_with_temperature(scores, temperature):
    scores /= temperature
    return softmax(scores)
"""),
    ("It multiplies the scores by the temperature", "multiplies in place", """
def softmax_with_temperature(scores, temperature):
    scores *= temperature
    return softmax(scores)
"""),
    ("Something here needs one value, and was given a whole array", "the built-in max on a table", """
def stable_softmax(scores):
    e = np.exp(scores - max(scores))
    return e / e.sum()
"""),
    ("names an argument", "keepdim for keepdims", """
def stable_softmax(scores):
    e = np.exp(scores - scores.max(axis=1, keepdim=True))
    return e
"""),
    ("treats `z` as a probability", "lesson 03's formula", """
def cross_entropy_from_logits(z, y):
    return -np.mean(y * np.log(z) + (1 - y) * np.log(1 - z))
"""),
    ("", "swapped terms, and a sum", """
def cross_entropy_from_logits(z, y):
    return np.sum(np.logaddexp(0, np.where(y == 1, z, -z)))
"""),
    ("takes the log of 0", "log of the one-hot zeros", """
def categorical_cross_entropy(probabilities, y):
    return -np.log(np.eye(probabilities.shape[1])[y] * probabilities).mean()
"""),
    ("Something here needs one value", "arange of y", """
def categorical_cross_entropy(probabilities, y):
    return -np.log(probabilities[np.arange(y), y]).mean()
"""),
    ("must be an integer", "indexes with u", """
def sample(probabilities, u):
    return np.cumsum(probabilities)[u]
"""),
    ("The answer is the same for every input that was tried", "sum for cumsum", """
def sample(probabilities, u):
    return np.sum(np.sum(probabilities) <= u)
"""),
    ("changes from one call", "draws its own u", """
def sample(probabilities, u):
    u = np.random.rand()
    return np.sum(np.cumsum(probabilities) <= u)
"""),
    ("It returns nothing here", "no running total, and no last return", """
def sample(probabilities, u):
    for i, p in enumerate(probabilities):
        if u < p:
            return i
"""),
    ("Put brackets around each", "no brackets around the comparisons", """
def precision_recall(y, predicted):
    tp = np.sum(y == 1 & predicted == 1)
    return tp / predicted.sum(), tp / y.sum()
"""),
    ("is inverted", "both fractions inverted", """
def precision_recall(y, predicted):
    tp = np.sum((y == 1) & (predicted == 1))
    return predicted.sum() / tp, y.sum() / tp
"""),
    ("Precision divides by the actual", "two wrong denominators", """
def precision_recall(y, predicted):
    tp = np.sum((y == 1) & (predicted == 1))
    return tp / y.sum(), tp / len(y)
"""),
    ("It returns nothing here", "best is never updated", """
def choose_threshold(p, y, false_alarm, miss, capacity):
    best, lowest = None, 0
    for t in np.append(0, np.unique(p)):
        cost = classroom.cost_per_1000(y, p > t, false_alarm, miss)
        if np.sum(p > t) <= capacity and cost < lowest:
            best, lowest = t, cost
    return best
"""),
    ("`false_alarm` and `miss` are swapped", "swaps y and predicted", """
def choose_threshold(p, y, false_alarm, miss, capacity):
    best, lowest = 1, np.inf
    for t in np.append(0, np.unique(p)):
        cost = classroom.cost_per_1000(p > t, y, false_alarm, miss)
        if np.sum(p > t) <= capacity and cost < lowest:
            best, lowest = t, cost
    return best
"""),
    (None, "constants of its own", """
from math import e
eps = 1e-12
ONE = 1

def sigmoid(z):
    return ONE / (ONE + e ** -z + eps)
"""),
    (None, "prints a lesson's variable", """
passed = np.array([0, 1])

def sigmoid(z):
    print(passed)
    return 1 / (1 + np.exp(-z))
"""),
    ("`errors` comes from outside", "the lesson's errors", """
errors = np.ones(6)

def gradient(X, y, w, b):
    return X.T @ errors / len(y), errors.mean()
"""),
    ("`exponentials` comes from outside", "the lesson's exponentials, in a comprehension in a helper", """
exponentials = np.ones(5)

def shares(n):
    return [exponentials[i] / 5 for i in range(n)]

def softmax(scores):
    return shares(len(scores))
"""),
    (None, "right only while a lesson's list is long", """
options = list("abcdefgh")

def sample(probabilities, u):
    return min(np.sum(np.cumsum(probabilities) <= u), len(options) - 1)
"""),
    ("It calls your `softmax`", "right, on a softmax that crashes", """
def softmax(scores):
    return exp(scores)

def softmax_with_temperature(scores, temperature):
    return softmax(scores / temperature)
"""),
    ("Keep the `def` line", "drops an argument", """
def boundary(w):
    return 1 / w
"""),
    ("", "changes the labels in place", """
def gradient(X, y, w, b):
    y -= sigmoid(X @ w + b)
    return -X.T @ y / len(y), -y.mean()
"""),
]
