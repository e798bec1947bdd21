"""Answers by two more readers who had seen only the lessons. Model-written and model-labelled.

Each is (a phrase that its diagnosis must contain, or None if it is right; what it does; code).
"""

# fmt: off
ATTEMPTS = [
    (None, "debug prints", """
def straight_line(hours, w, b):
    rise = hours * w
    print('rise', rise)
    return b + rise
"""),
    (None, "helper and history list", """
history = []
def times(a, c):
    return a * c

def straight_line(hours, w, b):
    history.append(times(w, hours) + b)
    return history[-1]
"""),
    ("`w` and `b` are swapped", "swaps w and b", """
def straight_line(hours, w, b):
    return b * hours + w
"""),
    ("It prints", "prints instead of returning", """
def straight_line(hours, w, b):
    print(w * hours + b)
"""),
    ("`w` and `b` have no effect on the answer", "hard-codes the lesson's line", """
def straight_line(hours, w, b):
    return 0.2 * hours - 0.2
"""),
    ("The answer is a yes or a no", "returns the class", """
def straight_line(hours, w, b):
    return w * hours + b > 0.5
"""),
    ("`w` and `b` have no effect on the answer", "leftover new_w and new_b", """
hours = np.array([1., 2, 3, 4, 5, 6])
passed = np.array([0, 0, 1, 0, 1, 1])
new_w, new_b = np.polyfit(np.append(hours, 20), np.append(passed, 1), 1)

def straight_line(hours, w, b):
    return new_w * hours + new_b
"""),
    ("`hours` has no effect on the answer", "copies 4 hours from the example", """
def straight_line(hours, w, b):
    return w * 4 + b
"""),
    ("Round brackets follow something that is not a function", "implicit multiplication", """
def straight_line(hours, w, b):
    return w(hours) + b
"""),
    (None, "through the odds", """
def sigmoid(z):
    odds = np.exp(z)
    print(odds)
    return 1 - 1 / (1 + odds)
"""),
    (None, "global constant e", """
E = np.exp(1)

def sigmoid(z):
    return (1 + E ** (-1.0 * z)) ** -1
"""),
    ("The curve falls", "no minus", """
def sigmoid(z):
    return 1 / (1 + np.exp(z))
"""),
    ("The denominator needs brackets", "no brackets", """
def sigmoid(z):
    return 1 / 1 + np.exp(-z)
"""),
    ("A function from `math` takes one number and was", "math.exp", """
import math

def sigmoid(z):
    return 1 / (1 + math.exp(-z))
"""),
    ("The answer is rounded", "copies the rounding", """
def sigmoid(z):
    p = 1 / (1 + np.exp(-z))
    return p.round(3)
"""),
    ("The denominator has a subtraction", "minus outside exp", """
def sigmoid(z):
    return 1 / (1 - np.exp(z))
"""),
    ("`z` has no effect on the answer", "recomputes z from notebook variables", """
hours = np.array([1., 2, 3, 4, 5, 6])
passed = np.array([0, 0, 1, 0, 1, 1])
w, b = 1.5, -5.25

def sigmoid(z):
    z = w * hours + b
    return 1 / (1 + np.exp(-z))
"""),
    ("Python does not know `exp` by itself", "bare exp", """
def sigmoid(z):
    return 1 / (1 + exp(-z))
"""),
    (None, "solves for the log-odds of a constant", """
HALF = 0.5

def boundary(w, b):
    return (np.log(HALF / (1 - HALF)) - b) / w
"""),
    (None, "prints and logs", """
seen = []

def boundary(w, b):
    h = 0 - b
    h /= w
    print('boundary', h)
    seen.append(h)
    return h
"""),
    ("It solves for the wrong score", "lesson 01's crossing", """
def boundary(w, b):
    return (0.5 - b) / w
"""),
    ("The minus is missing", "no minus", """
def boundary(w, b):
    return b / w
"""),
    ("`w` and `b` are swapped", "upside down", """
def boundary(w, b):
    return -w / b
"""),
    ("The answer has lost its sign", "abs since hours are positive", """
def boundary(w, b):
    return abs(b / w)
"""),
    ("`w` and `b` have no effect on the answer", "leftover best weights", """
best_w, best_b = np.array([1.214]), -4.249

def boundary(w, b):
    return -best_b / best_w[0]
"""),
    ("It treats a single number as a list", "indexes w as in the example", """
def boundary(w, b):
    return -b / w[0]
"""),
    ("It returns a `str`", "returns the sentence", """
def boundary(w, b):
    return f'boundary: {-b / w} hours'
"""),
    (None, "loop with branches", """
def cross_entropy(p, y):
    total = 0
    for i in range(len(y)):
        if y[i] == 1:
            total -= np.log(p[i])
        else:
            total -= np.log(1 - p[i])
    return total / len(y)
"""),
    (None, "helper and print", """
def surprise(q):
    return np.log(1 / q)

def cross_entropy(p, y):
    losses = [surprise(a if t else 1 - a) for a, t in zip(p, y)]
    print(losses)
    return sum(losses) / len(losses)
"""),
    ("It combines arrays whose shapes do not fit", "leftover passed", """
hours = np.array([1., 2, 3, 4, 5, 6])
passed = np.array([0, 0, 1, 0, 1, 1])

def cross_entropy(p, y):
    return -np.log(np.where(passed == 1, p, 1 - p)).mean()
"""),
    ("The answer has one value for each row", "no mean", """
def cross_entropy(p, y):
    return -np.log(np.where(y == 1, p, 1 - p))
"""),
    ("It takes the mean or the sum before the", "log of the mean", """
def cross_entropy(p, y):
    return -np.log(np.where(y == 1, p, 1 - p).mean())
"""),
    ("Conditions need one value", "if on an array", """
def cross_entropy(p, y):
    if y == 1:
        return np.mean(-np.log(p))
    return np.mean(-np.log(1 - p))
"""),
    ("One of the two terms has the wrong sign", "minus on the first term only", """
def cross_entropy(p, y):
    return np.mean(-y * np.log(p) + (1 - y) * np.log(1 - p))
"""),
    ("", "divides by six", """
def cross_entropy(p, y):
    return -np.log(np.where(y == 1, p, 1 - p)).sum() / 6
"""),
    ("`1 - log(p)` is not `log(1 - p)`", "1 - log p for a fail", """
def cross_entropy(p, y):
    return -np.mean(y * np.log(p) + (1 - y) * (1 - np.log(p)))
"""),
    (None, "loop over students", """
def gradient(X, y, w, b):
    dw = np.zeros(len(w))
    db = 0
    for row, t in zip(X, y):
        e = sigmoid(np.sum(row * w) + b) - t
        dw += e * row
        db += e
    return dw / len(y), db / len(y)
"""),
    (None, "loop over columns with print", """
def gradient(X, y, w, b):
    errors = sigmoid(X @ w + b) - y
    print(errors.shape)
    dw = []
    for j in range(X.shape[1]):
        dw.append(np.mean(errors * X[:, j]))
    return np.array(dw), errors.mean()
"""),
    ("`dw` is one number, and should be a list of 2", "mean collapses dw", """
def gradient(X, y, w, b):
    errors = sigmoid(X @ w + b) - y
    return np.mean(X.T @ errors), np.mean(errors)
"""),
    ("The sigmoid is missing", "no sigmoid", """
def gradient(X, y, w, b):
    errors = X @ w + b - y
    return X.T @ errors / len(y), errors.mean()
"""),
    ("`dw` has the wrong sign", "y minus p", """
def gradient(X, y, w, b):
    errors = y - sigmoid(X @ w + b)
    return X.T @ errors / len(y), errors.mean()
"""),
    ("`db` has one value for each row", "db is not summed", """
def gradient(X, y, w, b):
    errors = sigmoid(X @ w + b) - y
    return X.T @ errors / len(y), errors / len(y)
"""),
    ("The shapes in a matrix product do not fit", "no transpose", """
def gradient(X, y, w, b):
    errors = sigmoid(X @ w + b) - y
    return X @ errors / len(y), errors.mean()
"""),
    ("`db` is divided by the number of rows once", "divides db twice", """
def gradient(X, y, w, b):
    errors = sigmoid(X @ w + b) - y
    return X.T @ errors / len(y), errors.mean() / len(y)
"""),
    ("It subtracts the lesson's 5 and 6 hours", "centres X", """
def gradient(X, y, w, b):
    X = X - [5, 6]
    errors = sigmoid(X @ w + b) - y
    return X.T @ errors / len(y), errors.mean()
"""),
    (None, "helper", """
def move(a, slope, rate):
    return a - slope * rate

def step(X, y, w, b, learning_rate):
    dw, db = gradient(X, y, w, b)
    return move(w, dw, learning_rate), move(b, db, learning_rate)
"""),
    (None, "loop and history", """
history = []

def step(X, y, w, b, learning_rate):
    dw, db = gradient(X, y, w, b)
    new = np.array([w[j] - learning_rate * dw[j] for j in range(len(w))])
    history.append(new)
    return new, b - learning_rate * db
"""),
    ("It goes uphill", "goes uphill", """
def step(X, y, w, b, learning_rate):
    dw, db = gradient(X, y, w, b)
    return w + learning_rate * dw, b + learning_rate * db
"""),
    ("In `b`", "no rate for b", """
def step(X, y, w, b, learning_rate):
    dw, db = gradient(X, y, w, b)
    return w - learning_rate * dw, b - db
"""),
    ("`w` and `b` are returned unchanged", "returns the old values", """
def step(X, y, w, b, learning_rate):
    dw, db = gradient(X, y, w, b)
    new_w = w - learning_rate * dw
    new_b = b - learning_rate * db
    return w, b
"""),
    ("It returns the slopes or the changes", "returns only the change", """
def step(X, y, w, b, learning_rate):
    dw, db = gradient(X, y, w, b)
    return -learning_rate * dw, -learning_rate * db
"""),
    ("It calculates `db` after `w` has changed", "second gradient after moving w", """
def step(X, y, w, b, learning_rate):
    w = w - learning_rate * gradient(X, y, w, b)[0]
    b = b - learning_rate * gradient(X, y, w, b)[1]
    return w, b
"""),
    ("It unpacks a result into the wrong number of", "does not call gradient", """
def step(X, y, w, b, learning_rate):
    dw, db = gradient
    return w - learning_rate * dw, b - learning_rate * db
"""),
    ("`b` is a list of 2, and should be one number", "dw for b too", """
def step(X, y, w, b, learning_rate):
    dw, db = gradient(X, y, w, b)
    return w - learning_rate * dw, b - learning_rate * dw
"""),
    (None, "two loops", """
def softmax(scores):
    total = 0
    for s in scores:
        total += np.exp(s)
    out = []
    for s in scores:
        out.append(np.exp(s) / total)
    return np.array(out)
"""),
    (None, "from differences, with print", """
def softmax(scores):
    print(scores)
    return np.array([1 / np.exp(scores - s).sum() for s in scores])
"""),
    ("The exponential is missing", "no exp", """
def softmax(scores):
    return scores / scores.sum()
"""),
    ("It adds up before exponentiating", "exp of the sum", """
def softmax(scores):
    return np.exp(scores) / np.exp(scores.sum())
"""),
    ("It uses a function without calling it", "sum not called", """
def softmax(scores):
    e = np.exp(scores)
    return e / e.sum
"""),
    ("`exponentials` comes from outside the function", "leftover exponentials in total", """
exponentials = np.exp(np.array([4.0, 2.5, 2.0, 0.5, -2.0]))

def softmax(scores):
    return np.exp(scores) / exponentials.sum()
"""),
    ("It uses a sigmoid for each score", "normalised sigmoids", """
def softmax(scores):
    s = classroom.sigmoid(scores)
    return s / s.sum()
"""),
    ("`scores` is used with the wrong sign", "minus as in the sigmoid", """
def softmax(scores):
    e = np.exp(-scores)
    return e / e.sum()
"""),
    ("It asks for a position that does not exist", "always five words", """
def softmax(scores):
    e = np.exp(scores)
    return np.array([e[i] / e.sum() for i in range(5)])
"""),
    (None, "power of the probabilities", """
def softmax_with_temperature(scores, temperature):
    q = softmax(scores) ** (1 / temperature)
    return q / q.sum()
"""),
    (None, "loop and print", """
def softmax_with_temperature(scores, temperature):
    e = []
    for s in scores:
        e.append(np.exp(s / temperature))
    print(e)
    return np.array(e) / sum(e)
"""),
    ("It multiplies the scores by the temperature", "multiplies", """
def softmax_with_temperature(scores, temperature):
    return softmax(scores * temperature)
"""),
    ("It applies the temperature to the probabilities", "divides afterwards", """
def softmax_with_temperature(scores, temperature):
    return softmax(scores) / temperature
"""),
    ("The temperature has no effect", "divides outside exp", """
def softmax_with_temperature(scores, temperature):
    e = np.exp(scores) / temperature
    return e / e.sum()
"""),
    ("The numerator and the denominator both need `np.exp(scores /", "no temperature in the total", """
def softmax_with_temperature(scores, temperature):
    return np.exp(scores / temperature) / np.exp(scores).sum()
"""),
    ("The answer is a list of 5", "leftover new_p", """
new_p = softmax(np.array([4.0, 2.5, 2.0, 0.5, -2.0]) / 2)

def softmax_with_temperature(scores, temperature):
    e = np.exp(scores / temperature)
    p = e / e.sum()
    return new_p
"""),
    ("`T` has no value", "undefined T", """
def softmax_with_temperature(scores, temperature):
    return softmax(scores / T)
"""),
    ("", "exp twice", """
def softmax_with_temperature(scores, temperature):
    return softmax(np.exp(scores / temperature))
"""),
    (None, "helper for each row", """
def one_row(r):
    e = np.exp(r - max(r))
    return e / sum(e)

def stable_softmax(scores):
    return np.array([one_row(r) for r in scores])
"""),
    (None, "transposes and prints", """
def stable_softmax(scores):
    e = np.exp(scores.T - scores.max(axis=1))
    print(e.shape)
    return (e / e.sum(axis=0)).T
"""),
    ("It subtracts the largest score of the whole table", "whole-table max", """
def stable_softmax(scores):
    e = np.exp(scores - scores.max())
    return e / e.sum(axis=1, keepdims=True)
"""),
    ("It divides by the total of the whole table", "whole-table sum", """
def stable_softmax(scores):
    e = np.exp(scores - scores.max(axis=1, keepdims=True))
    return e / e.sum()
"""),
    ("A table and a list with one value for", "sum without keepdims", """
def stable_softmax(scores):
    e = np.exp(scores - scores.max(axis=1, keepdims=True))
    return e / e.sum(axis=1)
"""),
    ("It divides by each column's total", "axis 0", """
def stable_softmax(scores):
    e = np.exp(scores - scores.max(axis=0, keepdims=True))
    return e / e.sum(axis=0, keepdims=True)
"""),
    ("That is the textbook softmax", "shift is not used", """
def stable_softmax(scores):
    shifted = scores - scores.max(axis=1, keepdims=True)
    e = np.exp(scores)
    return e / e.sum(axis=1, keepdims=True)
"""),
    ("`scores` has no effect on the answer", "leftover table", """
table = np.array([[1, 2, 3], [1000, 1002, 1001]])

def stable_softmax(scores):
    e = np.exp(table - table.max(axis=1, keepdims=True))
    return e / e.sum(axis=1, keepdims=True)
"""),
    ("The answer is a 1 × 3 table", "return inside the loop", """
def stable_softmax(scores):
    out = []
    for r in scores:
        e = np.exp(r - r.max())
        out.append(e / e.sum())
        return np.array(out)
"""),
    (None, "loop", """
def cross_entropy_from_logits(z, y):
    losses = []
    for a, t in zip(z, y):
        losses.append(np.logaddexp(0, -a if t == 1 else a))
    return sum(losses) / len(losses)
"""),
    (None, "sign trick with helper", """
def softplus(a):
    return np.logaddexp(a, 0)

def cross_entropy_from_logits(z, y):
    print(z)
    return softplus((1 - 2 * y) * z).mean()
"""),
    ("The two terms are swapped", "pass and fail swapped", """
def cross_entropy_from_logits(z, y):
    return np.where(y == 1, np.logaddexp(0, z), np.logaddexp(0, -z)).mean()
"""),
    ("`y` is left out", "fail formula only", """
def cross_entropy_from_logits(z, y):
    return np.logaddexp(0, z).mean()
"""),
    ("The answer has the wrong sign", "extra minus", """
def cross_entropy_from_logits(z, y):
    return -np.where(y == 1, np.logaddexp(0, -z), np.logaddexp(0, z)).mean()
"""),
    ("`np.logaddexp` takes `exp` of both its arguments", "1 instead of 0", """
def cross_entropy_from_logits(z, y):
    return np.where(y == 1, np.logaddexp(1, -z), np.logaddexp(1, z)).mean()
"""),
    ("It applies the sigmoid first", "sigmoid first", """
def cross_entropy_from_logits(z, y):
    p = classroom.sigmoid(z)
    return np.where(y == 1, np.logaddexp(0, -p), np.logaddexp(0, p)).mean()
"""),
    ("`1 - p` belongs to probabilities", "1 - z for a pass", """
def cross_entropy_from_logits(z, y):
    return np.where(y == 1, np.logaddexp(0, 1 - z), np.logaddexp(0, z)).mean()
"""),
    ("", "labels passed to logaddexp", """
def cross_entropy_from_logits(z, y):
    return np.logaddexp(y, z).mean()
"""),
    (None, "loop with print", """
def categorical_cross_entropy(probabilities, y):
    total = 0
    for i, c in enumerate(y):
        total += -np.log(probabilities[i][c])
    print(total)
    return total / len(y)
"""),
    (None, "one-hot helper", """
def one_hot(y, k):
    return np.eye(k)[y]

def categorical_cross_entropy(probabilities, y):
    return -np.log((probabilities * one_hot(y, probabilities.shape[1])).sum(axis=1)).mean()
"""),
    ("It picks whole columns", "colon for the rows", """
def categorical_cross_entropy(probabilities, y):
    return -np.log(probabilities[:, y]).mean()
"""),
    ("It uses each row's largest probability", "largest probability", """
def categorical_cross_entropy(probabilities, y):
    return -np.log(probabilities.max(axis=1)).mean()
"""),
    ("It combines arrays whose shapes do not fit", "leftover rows", """
rows = np.arange(4)

def categorical_cross_entropy(probabilities, y):
    return -np.log(probabilities[rows, y]).mean()
"""),
    ("The log is missing", "no log", """
def categorical_cross_entropy(probabilities, y):
    return -probabilities[np.arange(len(y)), y].mean()
"""),
    ("It averages over every entry of the table", "mean over every cell", """
def categorical_cross_entropy(probabilities, y):
    return -np.mean(np.eye(probabilities.shape[1])[y] * np.log(probabilities))
"""),
    ("It applies softmax", "softmax again", """
def categorical_cross_entropy(probabilities, y):
    return -np.log(softmax(probabilities)[np.arange(len(y)), y]).mean()
"""),
    ("Only the last row counts", "overwrites the total", """
def categorical_cross_entropy(probabilities, y):
    total = 0
    for i in range(len(y)):
        total = -np.log(probabilities[i, y[i]])
    return total / len(y)
"""),
    (None, "running total", """
def sample(probabilities, u):
    end = 0
    for i, q in enumerate(probabilities):
        end += q
        if u < end:
            return i
    return len(probabilities) - 1
"""),
    (None, "while loop and log", """
picks = []

def sample(probabilities, u):
    ends = np.cumsum(probabilities)
    i = 0
    while i < len(ends) - 1 and ends[i] <= u:
        i += 1
    picks.append(i)
    return i
"""),
    ("A `u` equal to a running total belongs to", "strict comparison", """
def sample(probabilities, u):
    return np.sum(np.cumsum(probabilities) < u)
"""),
    ("It compares `u` with each probability", "no cumsum", """
def sample(probabilities, u):
    return np.sum(probabilities <= u)
"""),
    ("The comparison is reversed", "counts the later ends", """
def sample(probabilities, u):
    return np.sum(np.cumsum(probabilities) > u)
"""),
    ("The position is one too low", "subtracts one", """
def sample(probabilities, u):
    return np.sum(np.cumsum(probabilities) <= u) - 1
"""),
    ("`probabilities` has no effect on the answer", "leftover ends", """
ends = np.cumsum([0.2, 0.5, 0.3])

def sample(probabilities, u):
    return np.sum(ends <= u)
"""),
    ("Its answer changes from one call to the next", "draws its own u", """
def sample(probabilities, u):
    u = np.random.rand()
    return np.sum(np.cumsum(probabilities) <= u)
"""),
    ("It returns a probability or a running total", "returns the probability", """
def sample(probabilities, u):
    return probabilities[np.sum(np.cumsum(probabilities) <= u)]
"""),
    (None, "means of subsets", """
def precision_recall(y, predicted):
    print(len(y))
    return y[predicted == 1].mean(), predicted[y == 1].mean()
"""),
    (None, "counting helper", """
def count(y, q, a, c):
    return np.sum([s == a and t == c for s, t in zip(y, q)])

def precision_recall(y, predicted):
    tp, fp, fn = [count(y, predicted, a, c) for a, c in [(1, 1), (0, 1), (1, 0)]]
    return tp / (tp + fp), tp / (tp + fn)
"""),
    ("The two results are swapped", "swapped", """
def precision_recall(y, predicted):
    tp = np.sum((y == 1) & (predicted == 1))
    return tp / y.sum(), tp / predicted.sum()
"""),
    ("It counts every right answer as a true positive", "all right answers as TP", """
def precision_recall(y, predicted):
    tp = np.sum(y == predicted)
    return tp / predicted.sum(), tp / y.sum()
"""),
    ("`and`", "and on arrays", """
def precision_recall(y, predicted):
    tp = np.sum(y == 1 and predicted == 1)
    return tp / predicted.sum(), tp / y.sum()
"""),
    ("The denominator needs brackets around it", "no brackets in denominators", """
def precision_recall(y, predicted):
    tp = np.sum((y == 1) & (predicted == 1))
    fp = predicted.sum() - tp
    fn = y.sum() - tp
    return tp / tp + fp, tp / tp + fn
"""),
    ("It divides by all the rows", "len for the counts", """
def precision_recall(y, predicted):
    tp = np.sum((y == 1) & (predicted == 1))
    return tp / len(predicted == 1), tp / len(y == 1)
"""),
    ("`precision` is a percentage", "percentages", """
def precision_recall(y, predicted):
    tp = np.sum((y == 1) & (predicted == 1))
    return 100 * tp / predicted.sum(), 100 * tp / y.sum()
"""),
    ("In `recall`", "TN in recall", """
def precision_recall(y, predicted):
    tp = np.sum((y == 1) & (predicted == 1))
    tn = np.sum((y == 0) & (predicted == 0))
    return tp / predicted.sum(), tp / (tp + tn)
"""),
    (None, "through the ratio", """
def cost_threshold(false_alarm, miss):
    ratio = miss / false_alarm
    print(ratio)
    return 1 / (1 + ratio)
"""),
    (None, "bisection", """
STEPS = 60

def cost_threshold(false_alarm, miss):
    lo, hi = 0, 1
    for _ in range(STEPS):
        p = (lo + hi) / 2
        if (1 - p) * false_alarm > p * miss:
            lo = p
        else:
            hi = p
    return p
"""),
    ("`false_alarm` and `miss` are swapped", "miss on top", """
def cost_threshold(false_alarm, miss):
    return miss / (false_alarm + miss)
"""),
    ("That is a ratio of costs", "plain ratio", """
def cost_threshold(false_alarm, miss):
    return false_alarm / miss
"""),
    ("It has 1 in place of `false_alarm`", "1 on top", """
def cost_threshold(false_alarm, miss):
    return 1 / (false_alarm + miss)
"""),
    ("The denominator needs brackets around it", "no brackets", """
def cost_threshold(false_alarm, miss):
    return false_alarm / false_alarm + miss
"""),
    ("The denominator should add the two costs", "sign slip", """
def cost_threshold(false_alarm, miss):
    return false_alarm / (miss - false_alarm)
"""),
    ("The answer is a list of 3", "returns the equation with leftover p", """
p = np.array([0.05, 0.3, 0.6])

def cost_threshold(false_alarm, miss):
    return (1 - p) * false_alarm == p * miss
"""),
    ("It has 1 in place of `false_alarm`", "keeps the 1 below", """
def cost_threshold(false_alarm, miss):
    return false_alarm / (1 + miss)
"""),
    (None, "shifts the logit", """
def reweighted(p, weight):
    return classroom.sigmoid(np.log(p / (1 - p)) + np.log(weight))
"""),
    (None, "helper in a loop", """
def back(odds):
    return odds / (odds + 1)

def reweighted(p, weight):
    out = []
    for q in p:
        out.append(back(weight * q / (1 - q)))
    return np.array(out)
"""),
    ("The result comes from `p * weight`", "multiplies p", """
def reweighted(p, weight):
    return p * weight
"""),
    ("It stops at the new odds", "returns odds", """
def reweighted(p, weight):
    return weight * p / (1 - p)
"""),
    ("`sigmoid` takes the log of the odds", "sigmoid of the odds", """
def reweighted(p, weight):
    return classroom.sigmoid(weight * p / (1 - p))
"""),
    ("The result comes from `p * weight`", "old odds below", """
def reweighted(p, weight):
    odds = p / (1 - p)
    return weight * odds / (1 + odds)
"""),
    ("The probability is `odds / (1 + odds)`", "minus on the way back", """
def reweighted(p, weight):
    odds = weight * p / (1 - p)
    return odds / (1 - odds)
"""),
    ("Multiplying the odds by `weight` adds `np.log(weight)` to the", "multiplies the log-odds", """
def reweighted(p, weight):
    return classroom.sigmoid(weight * np.log(p / (1 - p)))
"""),
    ("`weight` has no effect on the answer", "hard-coded 9", """
def reweighted(p, weight):
    odds = 9 * p / (1 - p)
    return odds / (1 + odds)
"""),
    (None, "dictionary and min", """
def choose_threshold(p, y, false_alarm, miss, capacity):
    costs = {t: classroom.cost_per_1000(y, p > t, false_alarm, miss) for t in [0] + sorted(set(p)) if np.sum(p > t) <= capacity}
    return min(costs, key=costs.get)
"""),
    (None, "logs and prints, last tie", """
tried = []

def choose_threshold(p, y, false_alarm, miss, capacity):
    best, lowest = None, np.inf
    for t in np.append(0, np.unique(p)):
        called = p > t
        if called.sum() > capacity:
            continue
        cost = classroom.cost_per_1000(y, called, false_alarm, miss)
        tried.append(cost)
        print(t, cost)
        if cost <= lowest:
            best, lowest = t, cost
    return best
"""),
    ("It returns nothing here", "break instead of continue", """
def choose_threshold(p, y, false_alarm, miss, capacity):
    best, lowest = None, np.inf
    for t in np.append(0, np.unique(p)):
        called = p > t
        if called.sum() > capacity:
            break
        cost = classroom.cost_per_1000(y, called, false_alarm, miss)
        if cost < lowest:
            best, lowest = t, cost
    return best
"""),
    ("It always calls nobody", "never updates the lowest", """
def choose_threshold(p, y, false_alarm, miss, capacity):
    best, lowest = None, np.inf
    for t in np.append(0, np.unique(p)):
        called = p > t
        if called.sum() > capacity:
            continue
        cost = classroom.cost_per_1000(y, called, false_alarm, miss)
        if cost < lowest:
            best = t
    return best
"""),
    ("", "returns the cost", """
def choose_threshold(p, y, false_alarm, miss, capacity):
    best, lowest = None, np.inf
    for t in np.append(0, np.unique(p)):
        called = p > t
        if called.sum() > capacity:
            continue
        cost = classroom.cost_per_1000(y, called, false_alarm, miss)
        if cost < lowest:
            best, lowest = t, cost
    return lowest
"""),
    ("It never uses the last call", "skips exactly full capacity", """
def choose_threshold(p, y, false_alarm, miss, capacity):
    best, lowest = None, np.inf
    for t in np.append(0, np.unique(p)):
        called = p > t
        if called.sum() >= capacity:
            continue
        cost = classroom.cost_per_1000(y, called, false_alarm, miss)
        if cost < lowest:
            best, lowest = t, cost
    return best
"""),
    ("It calls people whose `p` equals the threshold", "at or above the threshold", """
def choose_threshold(p, y, false_alarm, miss, capacity):
    best, lowest = None, np.inf
    for t in np.append(0, np.unique(p)):
        called = p >= t
        if called.sum() > capacity:
            continue
        cost = classroom.cost_per_1000(y, called, false_alarm, miss)
        if cost < lowest:
            best, lowest = t, cost
    return best
"""),
    ("It always calls nobody", "returns the loop variable", """
def choose_threshold(p, y, false_alarm, miss, capacity):
    best, lowest = None, np.inf
    for t in np.append(0, np.unique(p)):
        called = p > t
        if called.sum() > capacity:
            continue
        cost = classroom.cost_per_1000(y, called, false_alarm, miss)
        if cost < lowest:
            best, lowest = t, cost
    return t
"""),
    ("It always calls nobody", "capacity per 1,000", """
def choose_threshold(p, y, false_alarm, miss, capacity):
    best, lowest = None, np.inf
    for t in np.append(0, np.unique(p)):
        called = p > t
        if 1000 * called.mean() > capacity:
            continue
        cost = classroom.cost_per_1000(y, called, false_alarm, miss)
        if cost < lowest:
            best, lowest = t, cost
    return best
"""),
    (None, "double loop and constant", """
TIE = 0.5

def auc(y, p):
    total = pairs = 0
    for a in p[y == 1]:
        for c in p[y == 0]:
            pairs += 1
            if a > c:
                total += 1
            elif a == c:
                total += TIE
    return total / pairs
"""),
    (None, "helper over the negatives", """
def share(pos, c):
    return (np.mean(pos > c) + np.mean(pos >= c)) / 2

def auc(y, p):
    return np.mean([share(p[y == 1], c) for c in p[y == 0]])
"""),
    ("A tie gets no points", "ignores ties", """
def auc(y, p):
    pos, neg = p[y == 1], p[y == 0]
    total = 0
    for one in pos:
        total += np.sum(one > neg)
    return total / (len(pos) * len(neg))
"""),
    ("A tie gets too many points", "ties count 1.5", """
def auc(y, p):
    pos, neg = p[y == 1], p[y == 0]
    total = 0
    for one in pos:
        total += np.sum(one >= neg) + 0.5 * np.sum(one == neg)
    return total / (len(pos) * len(neg))
"""),
    ("The denominator needs brackets around it", "no brackets", """
def auc(y, p):
    pos, neg = p[y == 1], p[y == 0]
    total = 0
    for one in pos:
        total += np.sum(one > neg) + 0.5 * np.sum(one == neg)
    return total / len(pos) * len(neg)
"""),
    ("It divides by the wrong number", "adds the sizes", """
def auc(y, p):
    pos, neg = p[y == 1], p[y == 0]
    total = 0
    for one in pos:
        total += np.sum(one > neg) + 0.5 * np.sum(one == neg)
    return total / (len(pos) + len(neg))
"""),
    ("Only one positive counts", "overwrites total", """
def auc(y, p):
    pos, neg = p[y == 1], p[y == 0]
    total = 0
    for one in pos:
        total = np.sum(one > neg) + 0.5 * np.sum(one == neg)
    return total / (len(pos) * len(neg))
"""),
    ("`p[y]` reads the labels as row numbers", "indexes with labels", """
def auc(y, p):
    pos, neg = p[y], p[1 - y]
    total = 0
    for one in pos:
        total += np.sum(one > neg) + 0.5 * np.sum(one == neg)
    return total / (len(pos) * len(neg))
"""),
    ("`p_of_fails` comes from outside the function", "leftover p_of_fails", """
hours = np.array([1., 2, 3, 4, 5, 6])
passed = np.array([0, 0, 1, 0, 1, 1])
p_of_fails = sigmoid(1.5 * hours - 5.25)[passed == 0]

def auc(y, p):
    pos, neg = p[y == 1], p[y == 0]
    total = 0
    for one in pos:
        total += np.sum(one > p_of_fails) + 0.5 * np.sum(one == neg)
    return total / (len(pos) * len(neg))
"""),
    (None, "from counts", """
def f1(y, predicted):
    hits = sum(1 for a, c in zip(y, predicted) if a == 1 and c == 1)
    return 2 * hits / (np.sum(y) + np.sum(predicted))
"""),
    (None, "harmonic helper", """
def harmonic(a, c):
    return 2 / (1 / a + 1 / c)

def f1(y, predicted):
    precision, recall = classroom.precision_recall(y, predicted)
    print(precision, recall)
    return harmonic(precision, recall)
"""),
    ("That is the ordinary mean of precision and recall", "plain mean", """
def f1(y, predicted):
    precision, recall = classroom.precision_recall(y, predicted)
    return (precision + recall) / 2
"""),
    ("It is half of F1", "no 2", """
def f1(y, predicted):
    precision, recall = classroom.precision_recall(y, predicted)
    return precision * recall / (precision + recall)
"""),
    ("The denominator needs brackets around it", "no brackets", """
def f1(y, predicted):
    precision, recall = classroom.precision_recall(y, predicted)
    return 2 * precision * recall / precision + recall
"""),
    ("The answer is the same for every input that", "leftover precision and recall", """
precision, recall = 0.12, 1.0

def f1(y, predicted):
    classroom.precision_recall(y, predicted)
    return 2 * precision * recall / (precision + recall)
"""),
    ("`called` comes from outside the function", "leftover called", """
called = np.ones(9042, dtype=bool)

def f1(y, predicted):
    precision, recall = classroom.precision_recall(y, called)
    return 2 * precision * recall / (precision + recall)
"""),
    ("It does arithmetic on a pair or a plain", "does not unpack", """
def f1(y, predicted):
    precision = classroom.precision_recall(y, predicted)
    recall = classroom.precision_recall(y, predicted)
    return 2 * precision * recall / (precision + recall)
"""),
    ("The answer is close", "rounds", """
def f1(y, predicted):
    precision, recall = classroom.precision_recall(y, predicted)
    return round(2 * precision * recall / (precision + recall), 2)
"""),
    (None, "loop over weights", """
def penalised_loss(X, y, w, b, penalty):
    plain = cross_entropy_from_logits(X @ w + b, y)
    for weight in w:
        plain += penalty * weight * weight / 2 / len(X)
    return plain
"""),
    (None, "helper and history", """
HALF = 0.5
history = []
def size(w):
    return w @ w

def penalised_loss(X, y, w, b, penalty):
    plain = cross_entropy_from_logits(X @ w + b, y)
    history.append(plain)
    return plain + HALF * penalty * size(w) / len(y)
"""),
    ("The answer is a list of 2, and should be one number", "no sum", """
def penalised_loss(X, y, w, b, penalty):
    plain = cross_entropy_from_logits(X @ w + b, y)
    return plain + penalty / (2 * len(y)) * w**2
"""),
    ("It adds up the weights before squaring", "square of the sum", """
def penalised_loss(X, y, w, b, penalty):
    plain = cross_entropy_from_logits(X @ w + b, y)
    return plain + penalty / (2 * len(y)) * np.sum(w)**2
"""),
    ("The penalty's term is multiplied by the number of", "no brackets", """
def penalised_loss(X, y, w, b, penalty):
    plain = cross_entropy_from_logits(X @ w + b, y)
    return plain + penalty / 2 * len(y) * np.sum(w**2)
"""),
    ("The penalty's term is not divided by `2 * len(y)`", "n is the number of weights", """
def penalised_loss(X, y, w, b, penalty):
    plain = cross_entropy_from_logits(X @ w + b, y)
    return plain + penalty / (2 * len(w)) * np.sum(w**2)
"""),
    ("The bias is in the penalty's term", "penalises b", """
def penalised_loss(X, y, w, b, penalty):
    plain = cross_entropy_from_logits(X @ w + b, y)
    return plain + penalty / (2 * len(y)) * (np.sum(w**2) + b**2)
"""),
    ("`two_y` comes from outside the function", "leftover two_y", """
two_y = np.array([0, 1])

def penalised_loss(X, y, w, b, penalty):
    plain = cross_entropy_from_logits(X @ w + b, y)
    return plain + penalty / (2 * len(two_y)) * np.sum(w**2)
"""),
    ("`penalty` has no effect on the answer", "copies 0.1", """
def penalised_loss(X, y, w, b, penalty):
    plain = cross_entropy_from_logits(X @ w + b, y)
    return plain + 0.1 / (2 * len(y)) * np.sum(w**2)
"""),
    (None, "loop", """
def penalised_gradient(X, y, w, b, penalty):
    dw, db = gradient(X, y, w, b)
    for j in range(len(w)):
        dw[j] += penalty * w[j] / len(y)
    return dw, db
"""),
    (None, "from scratch with print", """
def penalised_gradient(X, y, w, b, penalty):
    errors = sigmoid(X @ w + b) - y
    print(errors.mean())
    return (errors @ X + penalty * w) / len(X), errors.mean()
"""),
    ("The penalty's term is subtracted", "subtracts", """
def penalised_gradient(X, y, w, b, penalty):
    dw, db = gradient(X, y, w, b)
    return dw - penalty / len(y) * w, db
"""),
    ("The penalty's term has an extra 2", "keeps the 2", """
def penalised_gradient(X, y, w, b, penalty):
    dw, db = gradient(X, y, w, b)
    return dw + penalty / (2 * len(y)) * w, db
"""),
    ("Every slope gets the same term", "sums the weights", """
def penalised_gradient(X, y, w, b, penalty):
    dw, db = gradient(X, y, w, b)
    return dw + penalty / len(y) * np.sum(w), db
"""),
    ("The bias has no penalty", "penalises b", """
def penalised_gradient(X, y, w, b, penalty):
    dw, db = gradient(X, y, w, b)
    return dw + penalty / len(y) * w, db + penalty / len(y) * b
"""),
    ("`n` has no value", "undefined n", """
def penalised_gradient(X, y, w, b, penalty):
    dw, db = gradient(X, y, w, b)
    return dw + penalty / n * w, db
"""),
    ("The penalty's term multiplies by `dw`", "dw instead of w", """
def penalised_gradient(X, y, w, b, penalty):
    dw, db = gradient(X, y, w, b)
    return dw + penalty / len(y) * dw, db
"""),
    ("", "adds to the tuple", """
def penalised_gradient(X, y, w, b, penalty):
    return gradient(X, y, w, b) + penalty / len(y) * w
"""),
    (None, "named steps, helper and constant", """
from sklearn.compose import ColumnTransformer, make_column_transformer
from sklearn.impute import SimpleImputer
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import Pipeline, make_pipeline
from sklearn.preprocessing import OneHotEncoder, StandardScaler
SOLVER = "newton-cholesky"
def numeric():
    return make_pipeline(SimpleImputer(strategy="median"), StandardScaler())

def build_model(numbers, words, penalty):
    prepare = ColumnTransformer([("w", OneHotEncoder(handle_unknown="ignore"), words), ("n", numeric(), numbers)])
    return Pipeline([("prepare", prepare), ("model", LogisticRegression(C=1 / penalty, solver=SOLVER))])
"""),
    (None, "one transformer for each column", """
from sklearn.compose import ColumnTransformer, make_column_transformer
from sklearn.impute import SimpleImputer
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import Pipeline, make_pipeline
from sklearn.preprocessing import OneHotEncoder, StandardScaler


def build_model(numbers, words, penalty):
    parts = []
    for c in numbers:
        parts.append((make_pipeline(SimpleImputer(strategy="median"), StandardScaler()), [c]))
    for c in words:
        parts.append((OneHotEncoder(handle_unknown="ignore"), [c]))
    print(len(parts))
    prepare = make_column_transformer(*parts)
    return make_pipeline(prepare, LogisticRegression(C=1 / penalty, solver="newton-cholesky"))
"""),
    ("`penalty` works backwards", "C is the penalty", """
from sklearn.compose import ColumnTransformer, make_column_transformer
from sklearn.impute import SimpleImputer
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import Pipeline, make_pipeline
from sklearn.preprocessing import OneHotEncoder, StandardScaler


def build_model(numbers, words, penalty):
    for_numbers = make_pipeline(SimpleImputer(strategy="median"), StandardScaler())
    for_words = OneHotEncoder(handle_unknown="ignore")
    prepare = make_column_transformer((for_numbers, numbers), (for_words, words))
    return make_pipeline(prepare, LogisticRegression(C=penalty, solver="newton-cholesky"))
"""),
    ("does not take the size of the penalty by that name", "penalty keyword", """
from sklearn.compose import ColumnTransformer, make_column_transformer
from sklearn.impute import SimpleImputer
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import Pipeline, make_pipeline
from sklearn.preprocessing import OneHotEncoder, StandardScaler


def build_model(numbers, words, penalty):
    for_numbers = make_pipeline(SimpleImputer(strategy="median"), StandardScaler())
    for_words = OneHotEncoder(handle_unknown="ignore")
    prepare = make_column_transformer((for_numbers, numbers), (for_words, words))
    return make_pipeline(prepare, LogisticRegression(penalty=penalty, solver="newton-cholesky"))
"""),
    ("`numbers` and `words` are lists already", "lists in lists", """
from sklearn.compose import ColumnTransformer, make_column_transformer
from sklearn.impute import SimpleImputer
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import Pipeline, make_pipeline
from sklearn.preprocessing import OneHotEncoder, StandardScaler


def build_model(numbers, words, penalty):
    for_numbers = make_pipeline(SimpleImputer(strategy="median"), StandardScaler())
    for_words = OneHotEncoder(handle_unknown="ignore")
    prepare = make_column_transformer((for_numbers, [numbers]), (for_words, [words]))
    return make_pipeline(prepare, LogisticRegression(C=1 / penalty, solver="newton-cholesky"))
"""),
    ("It asks for a column that the table does", "keeps age and job", """
from sklearn.compose import ColumnTransformer, make_column_transformer
from sklearn.impute import SimpleImputer
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import Pipeline, make_pipeline
from sklearn.preprocessing import OneHotEncoder, StandardScaler


def build_model(numbers, words, penalty):
    for_numbers = make_pipeline(SimpleImputer(strategy="median"), StandardScaler())
    for_words = OneHotEncoder(handle_unknown="ignore")
    prepare = make_column_transformer((for_numbers, ["age"]), (for_words, ["job"]))
    return make_pipeline(prepare, LogisticRegression(C=1 / penalty, solver="newton-cholesky"))
"""),
    ("It stops at a word that was not in", "no handle_unknown", """
from sklearn.compose import ColumnTransformer, make_column_transformer
from sklearn.impute import SimpleImputer
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import Pipeline, make_pipeline
from sklearn.preprocessing import OneHotEncoder, StandardScaler


def build_model(numbers, words, penalty):
    for_numbers = make_pipeline(SimpleImputer(strategy="median"), StandardScaler())
    for_words = OneHotEncoder()
    prepare = make_column_transformer((for_numbers, numbers), (for_words, words))
    return make_pipeline(prepare, LogisticRegression(C=1 / penalty, solver="newton-cholesky"))
"""),
    ("A step is missing its round brackets", "scaler without brackets", """
from sklearn.compose import ColumnTransformer, make_column_transformer
from sklearn.impute import SimpleImputer
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import Pipeline, make_pipeline
from sklearn.preprocessing import OneHotEncoder, StandardScaler


def build_model(numbers, words, penalty):
    for_numbers = make_pipeline(SimpleImputer(strategy="median"), StandardScaler)
    for_words = OneHotEncoder(handle_unknown="ignore")
    prepare = make_column_transformer((for_numbers, numbers), (for_words, words))
    return make_pipeline(prepare, LogisticRegression(C=1 / penalty, solver="newton-cholesky"))
"""),
    (None, "reuses the notebook's steps", """
from sklearn.compose import ColumnTransformer, make_column_transformer
from sklearn.impute import SimpleImputer
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import Pipeline, make_pipeline
from sklearn.preprocessing import OneHotEncoder, StandardScaler
for_numbers = make_pipeline(SimpleImputer(strategy="median"), StandardScaler())
for_words = OneHotEncoder(handle_unknown="ignore")

def build_model(numbers, words, penalty):
    prepare = make_column_transformer((for_numbers, numbers), (for_words, words))
    return make_pipeline(prepare, LogisticRegression(C=1 / penalty, solver="newton-cholesky"))
"""),
    (None, "direct", """
def straight_line(hours, w, b):
    return w * hours + b
"""),
    (None, "named steps", """
def straight_line(hours, w, b):
    rise = np.multiply(hours, w)
    height = b + rise
    return height
"""),
    ("`b` is left out", "forgets b", """
def straight_line(hours, w, b):
    return w * hours
"""),
    ("`w` and `b` are swapped", "swaps w and b", """
def straight_line(hours, w, b):
    return b * hours + w
"""),
    ("It adds `b` before multiplying", "brackets round hours + b", """
def straight_line(hours, w, b):
    return w * (hours + b)
"""),
    ("It prints", "prints instead of returning", """
def straight_line(hours, w, b):
    print(w * hours + b)
"""),
    ("The answer is a yes or a no", "returns the class", """
def straight_line(hours, w, b):
    return w * hours + b > 0.5
"""),
    (None, "direct", """
def sigmoid(z):
    return 1 / (1 + np.exp(-z))
"""),
    (None, "through the odds", """
def sigmoid(z):
    odds = np.exp(z)
    return odds / (odds + 1)
"""),
    ("The curve falls", "no minus sign", """
def sigmoid(z):
    return 1 / (1 + np.exp(z))
"""),
    ("The denominator needs brackets", "no brackets", """
def sigmoid(z):
    return 1 / 1 + np.exp(-z)
"""),
    ("The denominator has a subtraction", "minus outside exp", """
def sigmoid(z):
    return 1 / (1 - np.exp(z))
"""),
    ("A function from `math` takes one number and was", "math.exp", """
def sigmoid(z):
    import math
    return 1 / (1 + math.exp(-z))
"""),
    ("In Python `^` is not a power", "caret for power", """
def sigmoid(z):
    return 1 / (1 + np.e ^ (-z))
"""),
    (None, "direct", """
def boundary(w, b):
    return -b / w
"""),
    (None, "from the log-odds", """
def boundary(w, b):
    score = np.log(0.5 / 0.5)
    return (score - b) / w
"""),
    ("The minus is missing", "no minus", """
def boundary(w, b):
    return b / w
"""),
    ("`w` and `b` are swapped", "upside down", """
def boundary(w, b):
    return -w / b
"""),
    ("It solves for the wrong score", "solves score = 0.5", """
def boundary(w, b):
    return (0.5 - b) / w
"""),
    ("The answer has lost its decimals", "floor division", """
def boundary(w, b):
    return -b // w
"""),
    ("", "puts 0.5 in as hours", """
def boundary(w, b):
    return sigmoid(w * 0.5 + b)
"""),
    (None, "probability of the truth", """
def cross_entropy(p, y):
    given = np.where(y == 1, p, 1 - p)
    return -np.log(given).mean()
"""),
    (None, "loop", """
def cross_entropy(p, y):
    total = 0
    for i in range(len(y)):
        if y[i] == 1:
            total -= np.log(p[i])
        else:
            total -= np.log(1 - p[i])
    return total / len(y)
"""),
    ("The answer is a total and should be a", "sum", """
def cross_entropy(p, y):
    return np.sum(-y * np.log(p) - (1 - y) * np.log(1 - p))
"""),
    ("One of the two terms has the wrong sign", "minus on first term only", """
def cross_entropy(p, y):
    return np.mean(-y * np.log(p) + (1 - y) * np.log(1 - p))
"""),
    ("Only the rows with `y` = 1 count", "passes only", """
def cross_entropy(p, y):
    return np.mean(-y * np.log(p))
"""),
    ("It takes the mean or the sum before the", "log of the mean", """
def cross_entropy(p, y):
    return -np.log(np.mean(np.where(y == 1, p, 1 - p)))
"""),
    ("`1 - log(p)` is not `log(1 - p)`", "1 - log(p) for log(1 - p)", """
def cross_entropy(p, y):
    return -np.mean(y * np.log(p) + (1 - y) * (1 - np.log(p)))
"""),
    (None, "matrix", """
def gradient(X, y, w, b):
    p = sigmoid(X @ w + b)
    errors = p - y
    return errors @ X / len(y), errors.mean()
"""),
    (None, "loop over students", """
def gradient(X, y, w, b):
    dw = np.zeros(len(w))
    db = 0
    for row, label in zip(X, y):
        e = sigmoid(np.dot(row, w) + b) - label
        dw += e * row
        db += e
    return dw / len(y), db / len(y)
"""),
    ("`dw` has the wrong sign", "y - p", """
def gradient(X, y, w, b):
    p = sigmoid(X @ w + b)
    e = y - p
    return X.T @ e / len(y), np.mean(e)
"""),
    ("In `db`", "db not divided", """
def gradient(X, y, w, b):
    p = sigmoid(X @ w + b)
    e = p - y
    return X.T @ e / len(y), np.sum(e)
"""),
    ("The sigmoid is missing", "no sigmoid", """
def gradient(X, y, w, b):
    e = X @ w + b - y
    return X.T @ e / len(y), np.mean(e)
"""),
    ("", "b outside sigmoid", """
def gradient(X, y, w, b):
    e = sigmoid(X @ w) + b - y
    return X.T @ e / len(y), np.mean(e)
"""),
    ("`dw` is one number, and should be a list of 2", "mean of the totals", """
def gradient(X, y, w, b):
    p = sigmoid(X @ w + b)
    e = p - y
    return np.mean(X.T @ e), np.mean(e)
"""),
    (None, "direct", """
def step(X, y, w, b, learning_rate):
    dw, db = gradient(X, y, w, b)
    return w - learning_rate * dw, b - learning_rate * db
"""),
    (None, "copy and index", """
def step(X, y, w, b, learning_rate):
    g = gradient(X, y, w, b)
    new = np.array(w, dtype=float)
    for j in range(len(w)):
        new[j] -= g[0][j] * learning_rate
    return [new, b - g[1] * learning_rate]
"""),
    ("It goes uphill", "uphill", """
def step(X, y, w, b, learning_rate):
    dw, db = gradient(X, y, w, b)
    return w + learning_rate * dw, b + learning_rate * db
"""),
    ("In `b`", "no rate on b", """
def step(X, y, w, b, learning_rate):
    dw, db = gradient(X, y, w, b)
    return w - learning_rate * dw, b - db
"""),
    ("`b` never changes", "returns old b", """
def step(X, y, w, b, learning_rate):
    dw, db = gradient(X, y, w, b)
    new_w = w - learning_rate * dw
    new_b = b - learning_rate * db
    return new_w, b
"""),
    ("It returns the slopes or the changes", "returns only the change", """
def step(X, y, w, b, learning_rate):
    dw, db = gradient(X, y, w, b)
    return -learning_rate * dw, -learning_rate * db
"""),
    ("It calculates `db` after `w` has changed", "b uses the new w", """
def step(X, y, w, b, learning_rate):
    w = w - learning_rate * gradient(X, y, w, b)[0]
    b = b - learning_rate * gradient(X, y, w, b)[1]
    return w, b
"""),
    (None, "direct", """
def softmax(scores):
    e = np.exp(scores)
    return e / e.sum()
"""),
    (None, "list", """
def softmax(scores):
    e = [np.exp(s) for s in scores]
    return [v / sum(e) for v in e]
"""),
    ("The exponential is missing", "no exp", """
def softmax(scores):
    return scores / np.sum(scores)
"""),
    ("It adds up before exponentiating", "exp of sum", """
def softmax(scores):
    return np.exp(scores) / np.exp(np.sum(scores))
"""),
    ("It divides by the wrong thing", "divides by raw sum", """
def softmax(scores):
    return np.exp(scores) / np.sum(scores)
"""),
    ("`scores` is used with the wrong sign", "minus from the sigmoid", """
def softmax(scores):
    e = np.exp(-scores)
    return e / e.sum()
"""),
    ("", "1 + from the sigmoid", """
def softmax(scores):
    e = np.exp(scores)
    return e / (1 + e.sum())
"""),
    (None, "calls softmax", """
def softmax_with_temperature(scores, temperature):
    return softmax(scores / temperature)
"""),
    (None, "written out", """
def softmax_with_temperature(scores, temperature):
    z = np.array(scores) / temperature
    e = np.exp(z - max(z))
    return e / sum(e)
"""),
    ("It multiplies the scores by the temperature", "multiplies", """
def softmax_with_temperature(scores, temperature):
    return softmax(scores * temperature)
"""),
    ("It applies the temperature to the probabilities", "divides afterwards", """
def softmax_with_temperature(scores, temperature):
    return softmax(scores) / temperature
"""),
    ("The temperature has no effect", "divides outside exp", """
def softmax_with_temperature(scores, temperature):
    e = np.exp(scores) / temperature
    return e / e.sum()
"""),
    ("The numerator and the denominator both need `np.exp(scores /", "numerator only", """
def softmax_with_temperature(scores, temperature):
    return np.exp(scores / temperature) / np.sum(np.exp(scores))
"""),
    ("", "softmax twice", """
def softmax_with_temperature(scores, temperature):
    p = softmax(scores)
    return softmax(p / temperature)
"""),
    (None, "keepdims", """
def stable_softmax(scores):
    e = np.exp(scores - scores.max(axis=1, keepdims=True))
    return e / e.sum(axis=1, keepdims=True)
"""),
    (None, "row loop", """
def stable_softmax(scores):
    rows = []
    for row in scores:
        e = np.exp(row - max(row))
        rows.append(e / sum(e))
    return np.array(rows)
"""),
    ("It subtracts the largest score of the whole table", "global max", """
def stable_softmax(scores):
    e = np.exp(scores - scores.max())
    return e / e.sum(axis=1, keepdims=True)
"""),
    ("It divides by the total of the whole table", "global sum", """
def stable_softmax(scores):
    e = np.exp(scores - scores.max(axis=1, keepdims=True))
    return e / e.sum()
"""),
    ("A table and a list with one value for", "sum without keepdims", """
def stable_softmax(scores):
    e = np.exp(scores - scores.max(axis=1, keepdims=True))
    return e / e.sum(axis=1)
"""),
    ("It divides by each column's total", "columns", """
def stable_softmax(scores):
    e = np.exp(scores - scores.max(axis=0, keepdims=True))
    return e / e.sum(axis=0, keepdims=True)
"""),
    ("The answer contains NaN or infinity", "subtracts after exp", """
def stable_softmax(scores):
    e = np.exp(scores) - scores.max(axis=1, keepdims=True)
    return e / e.sum(axis=1, keepdims=True)
"""),
    (None, "where", """
def cross_entropy_from_logits(z, y):
    return np.where(y == 1, np.logaddexp(0, -z), np.logaddexp(0, z)).mean()
"""),
    (None, "flips signs", """
def cross_entropy_from_logits(z, y):
    sign = 1 - 2 * y
    return sum(np.logaddexp(sign * z, 0)) / len(z)
"""),
    ("The two terms are swapped", "swaps cases", """
def cross_entropy_from_logits(z, y):
    return np.mean(y * np.logaddexp(0, z) + (1 - y) * np.logaddexp(0, -z))
"""),
    ("`np.logaddexp` takes `exp` of both its arguments", "1 for 0", """
def cross_entropy_from_logits(z, y):
    return np.mean(y * np.logaddexp(1, -z) + (1 - y) * np.logaddexp(1, z))
"""),
    ("The answer has the wrong sign", "extra minus", """
def cross_entropy_from_logits(z, y):
    return -np.mean(y * np.logaddexp(0, -z) + (1 - y) * np.logaddexp(0, z))
"""),
    ("It uses the probability", "through probabilities", """
def cross_entropy_from_logits(z, y):
    p = sigmoid(z)
    return np.mean(-np.log(np.where(y == 1, p, 1 - p)))
"""),
    ("Conditions need one value", "if on an array", """
def cross_entropy_from_logits(z, y):
    if y == 1:
        return np.mean(np.logaddexp(0, -z))
    return np.mean(np.logaddexp(0, z))
"""),
    (None, "indexing", """
def categorical_cross_entropy(probabilities, y):
    return -np.mean(np.log(probabilities[np.arange(len(y)), y]))
"""),
    (None, "loop", """
def categorical_cross_entropy(probabilities, y):
    losses = [-np.log(row[k]) for row, k in zip(probabilities, y)]
    return sum(losses) / len(losses)
"""),
    ("It picks whole columns", "whole columns", """
def categorical_cross_entropy(probabilities, y):
    return -np.mean(np.log(probabilities[:, y]))
"""),
    ("It uses each row's largest probability", "largest probability", """
def categorical_cross_entropy(probabilities, y):
    return -np.mean(np.log(probabilities.max(axis=1)))
"""),
    ("It averages over every entry of the table", "mean over all one-hot cells", """
def categorical_cross_entropy(probabilities, y):
    hot = np.eye(probabilities.shape[1])[y]
    return -np.mean(hot * np.log(probabilities))
"""),
    ("Only the first row counts", "return inside loop", """
def categorical_cross_entropy(probabilities, y):
    total = 0
    for i in range(len(y)):
        total -= np.log(probabilities[i, y[i]])
        return total / len(y)
"""),
    ("The log is missing", "no log", """
def categorical_cross_entropy(probabilities, y):
    return -np.mean(probabilities[np.arange(len(y)), y])
"""),
    (None, "counts ends", """
def sample(probabilities, u):
    return np.sum(np.cumsum(probabilities) <= u)
"""),
    (None, "loop", """
def sample(probabilities, u):
    end = 0
    for i, p in enumerate(probabilities):
        end += p
        if u < end:
            return i
    return len(probabilities) - 1
"""),
    ("A `u` equal to a running total belongs to", "strict comparison", """
def sample(probabilities, u):
    return np.sum(np.cumsum(probabilities) < u)
"""),
    ("It compares `u` with each probability", "no cumsum", """
def sample(probabilities, u):
    return np.sum(probabilities <= u)
"""),
    ("The comparison is reversed", "counts later ends", """
def sample(probabilities, u):
    return np.sum(np.cumsum(probabilities) > u)
"""),
    ("The position is one too low", "subtracts 1", """
def sample(probabilities, u):
    return np.sum(np.cumsum(probabilities) <= u) - 1
"""),
    ("It returns a probability or a running total", "returns the probability", """
def sample(probabilities, u):
    return probabilities[np.sum(np.cumsum(probabilities) <= u)]
"""),
    (None, "counts", """
def precision_recall(y, predicted):
    tp = np.sum((y == 1) & (predicted == 1))
    fp = np.sum((y == 0) & (predicted == 1))
    fn = np.sum((y == 1) & (predicted == 0))
    return tp / (tp + fp), tp / (tp + fn)
"""),
    (None, "means", """
def precision_recall(y, predicted):
    return y[predicted == 1].mean(), predicted[y == 1].mean()
"""),
    ("The two results are swapped", "swapped", """
def precision_recall(y, predicted):
    tp = np.sum((y == 1) & (predicted == 1))
    fp = np.sum((y == 0) & (predicted == 1))
    fn = np.sum((y == 1) & (predicted == 0))
    return tp / (tp + fn), tp / (tp + fp)
"""),
    ("It counts every right answer as a true positive", "all matches as tp", """
def precision_recall(y, predicted):
    tp = np.sum(y == predicted)
    return tp / np.sum(predicted), tp / np.sum(y)
"""),
    ("The denominator needs brackets around it", "no brackets in division", """
def precision_recall(y, predicted):
    tp = np.sum((y == 1) & (predicted == 1))
    fp = np.sum((y == 0) & (predicted == 1))
    fn = np.sum((y == 1) & (predicted == 0))
    return tp / tp + fp, tp / tp + fn
"""),
    ("", "0/1 as a mask", """
def precision_recall(y, predicted):
    return y[predicted].mean(), predicted[y].mean()
"""),
    ("`and`", "and for &", """
def precision_recall(y, predicted):
    tp = np.sum(y == 1 and predicted == 1)
    return tp / np.sum(predicted), tp / np.sum(y)
"""),
    (None, "direct", """
def cost_threshold(false_alarm, miss):
    return false_alarm / (false_alarm + miss)
"""),
    (None, "ratio", """
def cost_threshold(false_alarm, miss):
    ratio = miss / false_alarm
    return 1 / (1 + ratio)
"""),
    ("`false_alarm` and `miss` are swapped", "miss on top", """
def cost_threshold(false_alarm, miss):
    return miss / (false_alarm + miss)
"""),
    ("That is a ratio of costs", "odds", """
def cost_threshold(false_alarm, miss):
    return false_alarm / miss
"""),
    ("It has 1 in place of `false_alarm`", "1 on top", """
def cost_threshold(false_alarm, miss):
    return 1 / (false_alarm + miss)
"""),
    ("The denominator should add the two costs", "sign slip", """
def cost_threshold(false_alarm, miss):
    return false_alarm / (miss - false_alarm)
"""),
    ("The denominator needs brackets around it", "no brackets", """
def cost_threshold(false_alarm, miss):
    return false_alarm / false_alarm + miss
"""),
    (None, "odds", """
def reweighted(p, weight):
    odds = p / (1 - p) * weight
    return odds / (1 + odds)
"""),
    (None, "logits", """
def reweighted(p, weight):
    return sigmoid(np.log(p) - np.log(1 - p) + np.log(weight))
"""),
    ("It stops at the new odds", "returns odds", """
def reweighted(p, weight):
    return weight * p / (1 - p)
"""),
    ("`sigmoid` takes the log of the odds", "sigmoid of odds", """
def reweighted(p, weight):
    return sigmoid(weight * p / (1 - p))
"""),
    ("The result comes from `p * weight`", "old odds below", """
def reweighted(p, weight):
    odds = p / (1 - p)
    return weight * odds / (1 + odds)
"""),
    ("", "odds upside down", """
def reweighted(p, weight):
    odds = weight * (1 - p) / p
    return odds / (1 + odds)
"""),
    ("Multiplying the odds by `weight` adds `np.log(weight)` to the", "multiplies logit", """
def reweighted(p, weight):
    return sigmoid(weight * np.log(p / (1 - p)))
"""),
    (None, "loop", """
def choose_threshold(p, y, false_alarm, miss, capacity):
    best, lowest = None, np.inf
    for t in np.append(0, np.unique(p)):
        called = p > t
        if np.sum(called) > capacity:
            continue
        cost = classroom.cost_per_1000(y, called, false_alarm, miss)
        if cost < lowest:
            best = t
            lowest = cost
    return best
"""),
    (None, "dictionary", """
def choose_threshold(p, y, false_alarm, miss, capacity):
    costs = {}
    for t in [0] + sorted(set(p)):
        if (p > t).sum() <= capacity:
            costs[t] = classroom.cost_per_1000(y, p > t, false_alarm, miss)
    return min(costs, key=costs.get)
"""),
    ("It calls people whose `p` equals the threshold", "calls at the threshold", """
def choose_threshold(p, y, false_alarm, miss, capacity):
    best, lowest = None, np.inf
    for t in np.append(0, np.unique(p)):
        called = p >= t
        if np.sum(called) > capacity:
            continue
        cost = classroom.cost_per_1000(y, called, false_alarm, miss)
        if cost < lowest:
            best = t
            lowest = cost
    return best
"""),
    ("It never uses the last call", "skips exact capacity", """
def choose_threshold(p, y, false_alarm, miss, capacity):
    best, lowest = None, np.inf
    for t in np.append(0, np.unique(p)):
        called = p > t
        if np.sum(called) >= capacity:
            continue
        cost = classroom.cost_per_1000(y, called, false_alarm, miss)
        if cost < lowest:
            best = t
            lowest = cost
    return best
"""),
    ("It always calls nobody", "never updates lowest", """
def choose_threshold(p, y, false_alarm, miss, capacity):
    best, lowest = None, np.inf
    for t in np.append(0, np.unique(p)):
        called = p > t
        if np.sum(called) > capacity:
            continue
        cost = classroom.cost_per_1000(y, called, false_alarm, miss)
        if cost < lowest:
            best = t
    return best
"""),
    ("It returns nothing here", "break for continue", """
def choose_threshold(p, y, false_alarm, miss, capacity):
    best, lowest = None, np.inf
    for t in np.append(0, np.unique(p)):
        called = p > t
        if np.sum(called) > capacity:
            break
        cost = classroom.cost_per_1000(y, called, false_alarm, miss)
        if cost < lowest:
            best = t
            lowest = cost
    return best
"""),
    ("It always calls nobody", "returns loop variable", """
def choose_threshold(p, y, false_alarm, miss, capacity):
    best, lowest = None, np.inf
    for t in np.append(0, np.unique(p)):
        called = p > t
        if np.sum(called) > capacity:
            continue
        cost = classroom.cost_per_1000(y, called, false_alarm, miss)
        if cost < lowest:
            best = t
            lowest = cost
    return t
"""),
    (None, "loop", """
def auc(y, p):
    pos = p[y == 1]
    neg = p[y == 0]
    total = 0
    for q in pos:
        total += np.sum(q > neg) + 0.5 * np.sum(q == neg)
    return total / (len(pos) * len(neg))
"""),
    (None, "mean of means", """
def auc(y, p):
    pos = p[y == 1]
    neg = p[y == 0]
    return np.mean([np.mean(neg < q) + np.mean(neg == q) / 2 for q in pos])
"""),
    ("A tie gets no points", "ignores ties", """
def auc(y, p):
    pos = p[y == 1]
    neg = p[y == 0]
    total = 0
    for q in pos:
        total += np.sum(q > neg)
    return total / (len(pos) * len(neg))
"""),
    ("A tie gets too many points", "ties count 1.5", """
def auc(y, p):
    pos = p[y == 1]
    neg = p[y == 0]
    total = 0
    for q in pos:
        total += np.sum(q >= neg) + 0.5 * np.sum(q == neg)
    return total / (len(pos) * len(neg))
"""),
    ("The denominator needs brackets around it", "no brackets", """
def auc(y, p):
    pos = p[y == 1]
    neg = p[y == 0]
    total = 0
    for q in pos:
        total += np.sum(q > neg) + 0.5 * np.sum(q == neg)
    return total / len(pos) * len(neg)
"""),
    ("Only one positive counts", "overwrites total", """
def auc(y, p):
    pos = p[y == 1]
    neg = p[y == 0]
    total = 0
    for q in pos:
        total = np.sum(q > neg) + 0.5 * np.sum(q == neg)
    return total / (len(pos) * len(neg))
"""),
    ("", "compares with everyone", """
def auc(y, p):
    pos = p[y == 1]
    neg = p[y == 0]
    total = 0
    for q in pos:
        total += np.sum(q > p) + 0.5 * np.sum(q == neg)
    return total / (len(pos) * len(neg))
"""),
    (None, "formula", """
def f1(y, predicted):
    precision, recall = classroom.precision_recall(y, predicted)
    return 2 * precision * recall / (precision + recall)
"""),
    (None, "counts", """
def f1(y, predicted):
    tp = np.sum((y == 1) & (predicted == 1))
    fp = np.sum((y == 0) & (predicted == 1))
    fn = np.sum((y == 1) & (predicted == 0))
    return 2 * tp / (2 * tp + fp + fn)
"""),
    ("It is half of F1", "no 2", """
def f1(y, predicted):
    precision, recall = classroom.precision_recall(y, predicted)
    return precision * recall / (precision + recall)
"""),
    ("The denominator needs brackets around it", "no brackets", """
def f1(y, predicted):
    precision, recall = classroom.precision_recall(y, predicted)
    return 2 * precision * recall / precision + recall
"""),
    ("That is the ordinary mean of precision and recall", "ordinary mean", """
def f1(y, predicted):
    precision, recall = classroom.precision_recall(y, predicted)
    return (precision + recall) / 2
"""),
    ("The answer is inverted", "upside down", """
def f1(y, predicted):
    precision, recall = classroom.precision_recall(y, predicted)
    return (1 / precision + 1 / recall) / 2
"""),
    ("In the denominator, a mistake counts as much as a true positive", "no 2 below", """
def f1(y, predicted):
    tp = np.sum((y == 1) & (predicted == 1))
    fp = np.sum((y == 0) & (predicted == 1))
    fn = np.sum((y == 1) & (predicted == 0))
    return 2 * tp / (tp + fp + fn)
"""),
    (None, "direct", """
def penalised_loss(X, y, w, b, penalty):
    loss = cross_entropy_from_logits(X @ w + b, y)
    n = len(y)
    return loss + penalty / (2 * n) * np.sum(w ** 2)
"""),
    (None, "dot product", """
def penalised_loss(X, y, w, b, penalty):
    z = np.dot(X, w) + b
    return np.mean(np.logaddexp(0, z) - y * z) + 0.5 * penalty * (w @ w) / X.shape[0]
"""),
    ("The penalty's term is multiplied by the number of", "no brackets round 2n", """
def penalised_loss(X, y, w, b, penalty):
    loss = cross_entropy_from_logits(X @ w + b, y)
    n = len(y)
    return loss + penalty / 2 * n * np.sum(w ** 2)
"""),
    ("It adds up the weights before squaring", "square of sum", """
def penalised_loss(X, y, w, b, penalty):
    loss = cross_entropy_from_logits(X @ w + b, y)
    n = len(y)
    return loss + penalty / (2 * n) * np.sum(w) ** 2
"""),
    ("The penalty's term is not divided by `2 * len(y)`", "n is number of weights", """
def penalised_loss(X, y, w, b, penalty):
    loss = cross_entropy_from_logits(X @ w + b, y)
    n = len(y)
    return loss + penalty / (2 * len(w)) * np.sum(w ** 2)
"""),
    ("The answer is a list of 2, and should be one number", "no sum", """
def penalised_loss(X, y, w, b, penalty):
    loss = cross_entropy_from_logits(X @ w + b, y)
    n = len(y)
    return loss + penalty / (2 * n) * w ** 2
"""),
    ("The bias is in the penalty's term", "penalises b", """
def penalised_loss(X, y, w, b, penalty):
    loss = cross_entropy_from_logits(X @ w + b, y)
    n = len(y)
    return loss + penalty / (2 * n) * (np.sum(w ** 2) + b ** 2)
"""),
    (None, "direct", """
def penalised_gradient(X, y, w, b, penalty):
    dw, db = gradient(X, y, w, b)
    return dw + penalty / len(y) * w, db
"""),
    (None, "written out", """
def penalised_gradient(X, y, w, b, penalty):
    p = sigmoid(X @ w + b)
    e = p - y
    return (X.T @ e + penalty * w) / len(X), e.mean()
"""),
    ("The penalty's term is subtracted", "subtracts", """
def penalised_gradient(X, y, w, b, penalty):
    dw, db = gradient(X, y, w, b)
    return dw - penalty / len(y) * w, db
"""),
    ("The penalty's term has an extra 2", "keeps the 2", """
def penalised_gradient(X, y, w, b, penalty):
    dw, db = gradient(X, y, w, b)
    return dw + penalty / (2 * len(y)) * w, db
"""),
    ("The penalty's term multiplies by `dw`", "dw for w", """
def penalised_gradient(X, y, w, b, penalty):
    dw, db = gradient(X, y, w, b)
    return dw + penalty / len(y) * dw, db
"""),
    ("Every slope gets the same term", "sums the weights", """
def penalised_gradient(X, y, w, b, penalty):
    dw, db = gradient(X, y, w, b)
    return dw + penalty / len(y) * np.sum(w), db
"""),
    ("The bias has no penalty", "penalises b", """
def penalised_gradient(X, y, w, b, penalty):
    dw, db = gradient(X, y, w, b)
    return dw + penalty / len(y) * w, db + penalty / len(y) * b
"""),
    (None, "as in the lesson", """
from sklearn.compose import ColumnTransformer, make_column_transformer
from sklearn.impute import SimpleImputer
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import Pipeline, make_pipeline
from sklearn.preprocessing import OneHotEncoder, StandardScaler

def build_model(numbers, words, penalty):
    for_numbers = make_pipeline(SimpleImputer(strategy="median"), StandardScaler())
    for_words = OneHotEncoder(handle_unknown="ignore")
    prepare = make_column_transformer((for_numbers, numbers), (for_words, words))
    return make_pipeline(prepare, LogisticRegression(C=1 / penalty, solver="newton-cholesky"))
"""),
    (None, "named steps", """
from sklearn.compose import ColumnTransformer, make_column_transformer
from sklearn.impute import SimpleImputer
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import Pipeline, make_pipeline
from sklearn.preprocessing import OneHotEncoder, StandardScaler

def build_model(numbers, words, penalty):
    num = Pipeline([("fill", SimpleImputer(strategy="median")), ("scale", StandardScaler())])
    cols = ColumnTransformer([("w", OneHotEncoder(handle_unknown="ignore", sparse_output=False), words), ("n", num, numbers)])
    return Pipeline([("prepare", cols), ("model", LogisticRegression(solver="newton-cholesky", C=penalty ** -1))])
"""),
    ("`penalty` works backwards", "C is penalty", """
from sklearn.compose import ColumnTransformer, make_column_transformer
from sklearn.impute import SimpleImputer
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import Pipeline, make_pipeline
from sklearn.preprocessing import OneHotEncoder, StandardScaler

def build_model(numbers, words, penalty):
    for_numbers = make_pipeline(SimpleImputer(strategy="median"), StandardScaler())
    for_words = OneHotEncoder(handle_unknown="ignore")
    prepare = make_column_transformer((for_numbers, numbers), (for_words, words))
    return make_pipeline(prepare, LogisticRegression(C=penalty, solver="newton-cholesky"))
"""),
    ("does not take the size of the penalty by that name", "penalty keyword", """
from sklearn.compose import ColumnTransformer, make_column_transformer
from sklearn.impute import SimpleImputer
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import Pipeline, make_pipeline
from sklearn.preprocessing import OneHotEncoder, StandardScaler

def build_model(numbers, words, penalty):
    for_numbers = make_pipeline(SimpleImputer(strategy="median"), StandardScaler())
    for_words = OneHotEncoder(handle_unknown="ignore")
    prepare = make_column_transformer((for_numbers, numbers), (for_words, words))
    return make_pipeline(prepare, LogisticRegression(penalty=penalty, solver="newton-cholesky"))
"""),
    ("It stops at a word that was not in", "no handle_unknown", """
from sklearn.compose import ColumnTransformer, make_column_transformer
from sklearn.impute import SimpleImputer
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import Pipeline, make_pipeline
from sklearn.preprocessing import OneHotEncoder, StandardScaler

def build_model(numbers, words, penalty):
    for_numbers = make_pipeline(SimpleImputer(strategy="median"), StandardScaler())
    for_words = OneHotEncoder()
    prepare = make_column_transformer((for_numbers, numbers), (for_words, words))
    return make_pipeline(prepare, LogisticRegression(C=1 / penalty, solver="newton-cholesky"))
"""),
    ("It asks for a column that the table does", "copied column names", """
from sklearn.compose import ColumnTransformer, make_column_transformer
from sklearn.impute import SimpleImputer
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import Pipeline, make_pipeline
from sklearn.preprocessing import OneHotEncoder, StandardScaler

def build_model(numbers, words, penalty):
    for_numbers = make_pipeline(SimpleImputer(strategy="median"), StandardScaler())
    for_words = OneHotEncoder(handle_unknown="ignore")
    prepare = make_column_transformer((for_numbers, ["age"]), (for_words, ["job"]))
    return make_pipeline(prepare, LogisticRegression(C=1 / penalty, solver="newton-cholesky"))
"""),
    ("`numbers` and `words` are lists already", "extra list brackets", """
from sklearn.compose import ColumnTransformer, make_column_transformer
from sklearn.impute import SimpleImputer
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import Pipeline, make_pipeline
from sklearn.preprocessing import OneHotEncoder, StandardScaler

def build_model(numbers, words, penalty):
    for_numbers = make_pipeline(SimpleImputer(strategy="median"), StandardScaler())
    for_words = OneHotEncoder(handle_unknown="ignore")
    prepare = make_column_transformer((for_numbers, [numbers]), (for_words, [words]))
    return make_pipeline(prepare, LogisticRegression(C=1 / penalty, solver="newton-cholesky"))
"""),
]
