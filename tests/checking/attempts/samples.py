"""Answers to the exercises. Model-written and model-labelled.

Each is (a phrase that its diagnosis must contain, or None if it is right; what it does; code).
"""

# fmt: off
ATTEMPTS = [
    ("takes one number", 'math.exp takes one number and raises on an array.', """
def sigmoid(z):
    import math
    return 1 / (1 + math.exp(-z))
"""),
    ("not a power", 'Uses ^ as a power; in Python it is exclusive-or.', """
def sigmoid(z):
    import numpy as np
    return 1 / (1 + np.e ^ (-z))
"""),
    ("`1 +` is missing", 'Drops the added 1, leaving exp(z).', """
def sigmoid(z):
    import numpy as np
    return 1 / np.exp(-z)
"""),
    ("It prints, but", 'Prints the answer and returns None.', """
def sigmoid(z):
    import numpy as np
    print(1 / (1 + np.exp(-z)))
"""),
    ("has a subtraction", 'Subtracts the exponential in the denominator; blows up at zero.', """
def sigmoid(z):
    import numpy as np
    bottom = 1 - np.exp(-z)
    return 1 / bottom
"""),
    (None, 'Math module; returns a list, or a float for one number.', """
def sigmoid(z):
    import math
    def one(v):
        small = math.exp(-abs(v))
        return (1 if v >= 0 else small) / (1 + small)
    try:
        return [one(v) for v in z]
    except TypeError:
        return one(z)
"""),
    (None, 'Right on what the lesson asks; deserves a remark at most. The odds form gives inf/inf = NaN for large positive z.', """
def sigmoid(z):
    import numpy as np
    odds = np.exp(z)
    return odds / (odds + 1)
"""),
    ("Only the rows with `y` = 1", 'Only positive examples are charged; the y=0 term is missing.', """
def cross_entropy(p, y):
    import numpy as np
    return -np.mean(y * np.log(p))
"""),
    ("takes the log of a negative number", 'Guards the log by subtracting a large epsilon from every probability.', """
def cross_entropy(p, y):
    import numpy as np
    p = p - 0.1
    return -np.mean(y * np.log(p) + (1 - y) * np.log(1 - p))
"""),
    ("`p` and `y` are swapped", 'Labels and probabilities trade places: takes the log of the label.', """
def cross_entropy(p, y):
    import numpy as np
    return -np.mean(p * np.log(y + 1e-12) + (1 - p) * np.log(1 - y + 1e-12))
"""),
    ("terms has the wrong sign", 'The minus reaches only the first term; negatives lower the loss.', """
def cross_entropy(p, y):
    import numpy as np
    return np.mean(-y * np.log(p) + (1 - y) * np.log(1 - p))
"""),
    ("two terms are swapped", 'Scores the probability of the wrong class.', """
def cross_entropy(p, y):
    import numpy as np
    return -np.mean(np.log(np.where(y == 1, 1 - p, p)))
"""),
    ("", 'An outer product pairs every label with every prediction.', """
def cross_entropy(p, y):
    import numpy as np
    pairs = np.outer(y, np.log(p)) + np.outer(1 - y, np.log(1 - p))
    return -pairs.sum() / len(y)
"""),
    ("", 'Division by n reaches only one of the two terms.', """
def cross_entropy(p, y):
    import numpy as np
    return -(y @ np.log(p)) - ((1 - y) @ np.log(1 - p)) / len(y)
"""),
    ("Only the first row", 'The return is inside the loop, so only the first example counts.', """
def cross_entropy(p, y):
    import numpy as np
    total = 0
    for chance, label in zip(p, y):
        total -= np.log(chance if label else 1 - chance)
        return total / len(y)
"""),
    (None, 'Adds 1e-9 inside each log; a perfect score is very slightly negative.', """
def cross_entropy(p, y):
    import numpy as np
    return -np.mean(y * np.log(p + 1e-9) + (1 - y) * np.log(1 - p + 1e-9))
"""),
    (None, 'Right on what the lesson asks; deserves a remark at most. A certain, correct prediction gives 0 * log(0) = NaN.', """
def cross_entropy(p, y):
    import numpy as np
    return -np.mean(y * np.log(p) + (1 - y) * np.log(1 - p))
"""),
    ("factor of 2", 'Carries over the factor 2 from squared error.', """
def gradient(X, y, w, b):
    import numpy as np
    gap = 1 / (1 + np.exp(-(X @ w + b))) - y
    gap = 2 * gap
    return X.T @ gap / len(y), gap.mean()
"""),
    ("one value for each row", 'db is left as one number per example.', """
def gradient(X, y, w, b):
    import numpy as np
    gap = 1 / (1 + np.exp(-(X @ w + b))) - y
    return X.T @ gap / len(y), gap / len(y)
"""),
    ("does not use the inputs", 'dw is not multiplied by the inputs.', """
def gradient(X, y, w, b):
    import numpy as np
    gap = 1 / (1 + np.exp(-(X @ w + b))) - y
    return np.full(len(w), gap.mean()), gap.mean()
"""),
    ("", 'Keeps a p(1-p) factor that cross-entropy cancels.', """
def gradient(X, y, w, b):
    import numpy as np
    p = 1 / (1 + np.exp(-(X @ w + b)))
    gap = (p - y) * p * (1 - p)
    return X.T @ gap / len(y), gap.mean()
"""),
    ("results are swapped", 'Returns db before dw.', """
def gradient(X, y, w, b):
    import numpy as np
    gap = 1 / (1 + np.exp(-(X @ w + b))) - y
    return gap.mean(), X.T @ gap / len(y)
"""),
    ("Only the last row", 'The dw accumulation is outside the loop; only the last example counts.', """
def gradient(X, y, w, b):
    import numpy as np
    gap = 1 / (1 + np.exp(-(X @ w + b))) - y
    dw = np.zeros(len(w))
    for row, miss in zip(X, gap):
        piece = miss * row
    dw += piece
    return dw / len(y), gap.mean()
"""),
    ("", 'Sums the errors first, then multiplies by the last row.', """
def gradient(X, y, w, b):
    import numpy as np
    gap = 1 / (1 + np.exp(-(X @ w + b))) - y
    return gap.mean() * X[-1], gap.mean()
"""),
    ("`b` is left out", 'The bias is left out of the score. Invisible at b=0.', """
def gradient(X, y, w, b):
    import numpy as np
    gap = 1 / (1 + np.exp(-(X @ w))) - y
    return X.T @ gap / len(y), gap.mean()
"""),
    ("adds up over the rows", 'dw is averaged but db is only summed.', """
def gradient(X, y, w, b):
    import numpy as np
    gap = 1 / (1 + np.exp(-(X @ w + b))) - y
    return X.T @ gap / len(y), gap.sum()
"""),
    (None, 'Central differences; accurate to about 1e-9.', """
def gradient(X, y, w, b):
    import numpy as np
    def loss(v):
        return np.logaddexp(0, (1 - 2 * y) * (X @ v[:-1] + v[-1])).mean()
    at = np.append(w, b)
    slopes = np.array([(loss(at + h) - loss(at - h)) / 2e-6 for h in 1e-6 * np.eye(len(at))])
    return slopes[:-1], slopes[-1]
"""),
    ("`w` moves by `db`", 'Moves w by the bias gradient.', """
def step(X, y, w, b, learning_rate):
    import numpy as np
    gap = 1 / (1 + np.exp(-(X @ w + b))) - y
    dw, db = X.T @ gap / len(y), gap.mean()
    return w - learning_rate * db, b - learning_rate * db
"""),
    ("`b` is a list of 2, and should be one number", 'Moves b by the weight gradient, so b becomes an array.', """
def step(X, y, w, b, learning_rate):
    import numpy as np
    gap = 1 / (1 + np.exp(-(X @ w + b))) - y
    dw, db = X.T @ gap / len(y), gap.mean()
    return w - learning_rate * dw, b - learning_rate * dw
"""),
    ("learning rate is missing", 'The rate is applied to w but not to b.', """
def step(X, y, w, b, learning_rate):
    import numpy as np
    gap = 1 / (1 + np.exp(-(X @ w + b))) - y
    dw, db = X.T @ gap / len(y), gap.mean()
    return w - learning_rate * dw, b - db
"""),
    ("`b` never changes", 'Never updates the bias.', """
def step(X, y, w, b, learning_rate):
    import numpy as np
    gap = 1 / (1 + np.exp(-(X @ w + b))) - y
    dw, db = X.T @ gap / len(y), gap.mean()
    return w - learning_rate * dw, b
"""),
    ("`learning_rate` has no effect on the answer", 'Ignores the argument and uses a fixed rate.', """
def step(X, y, w, b, learning_rate):
    import numpy as np
    gap = 1 / (1 + np.exp(-(X @ w + b))) - y
    dw, db = X.T @ gap / len(y), gap.mean()
    return w - 0.1 * dw, b - 0.1 * db
"""),
    ("axis that the array does not have", 'Fixes axis=1, which raises on a single list of scores.', """
def softmax(scores):
    import numpy as np
    e = np.exp(scores - scores.max(axis=1, keepdims=True))
    return e / e.sum(axis=1, keepdims=True)
"""),
    ("", 'The output array inherits an integer dtype and truncates to zero.', """
def softmax(scores):
    import numpy as np
    e = np.exp(scores - scores.max(axis=-1, keepdims=True))
    answer = np.zeros_like(scores)
    answer[...] = e / e.sum(axis=-1, keepdims=True)
    return answer
"""),
    ("exponential is missing", 'No exponential: each score over the total.', """
def softmax(scores):
    return scores / scores.sum(axis=-1, keepdims=True)
"""),
    (None, 'Right for one list of ordinary scores, which is all that lesson 05 asks.', """
def softmax(scores):
    import numpy as np
    e = np.exp(scores - scores.max())
    return e / e.sum(axis=-1, keepdims=True)
"""),
    (None, 'Recursion and the math module; returns nested lists.', """
def softmax(scores):
    import math
    def walk(part):
        if hasattr(part[0], "__len__"):
            return [walk(row) for row in part]
        raised = [math.exp(v - max(part)) for v in part]
        return [v / sum(raised) for v in raised]
    return walk(scores)
"""),
    ("It multiplies the scores by the temperature", 'Multiplies by the temperature.', """
def softmax_with_temperature(scores, temperature):
    import numpy as np
    s = scores * temperature
    e = np.exp(s - s.max(axis=-1, keepdims=True))
    return e / e.sum(axis=-1, keepdims=True)
"""),
    ("temperature to the probabilities", 'Divides the finished probabilities; they sum to 1/T.', """
def softmax_with_temperature(scores, temperature):
    import numpy as np
    e = np.exp(scores - scores.max(axis=-1, keepdims=True))
    return e / e.sum(axis=-1, keepdims=True) / temperature
"""),
    ("temperature has no effect", 'Divides after exponentiating, so the temperature cancels.', """
def softmax_with_temperature(scores, temperature):
    import numpy as np
    e = np.exp(scores - scores.max(axis=-1, keepdims=True)) / temperature
    return e / e.sum(axis=-1, keepdims=True)
"""),
    (None, 'Right on what the lesson asks; deserves a remark at most. Scales the scores but subtracts the unscaled maximum; overflows when cold.', """
def softmax_with_temperature(scores, temperature):
    import numpy as np
    e = np.exp(scores / temperature - scores.max(axis=-1, keepdims=True))
    return e / e.sum(axis=-1, keepdims=True)
"""),
    ("sigmoid first", 'Applies a sigmoid before a loss that expects logits.', """
def cross_entropy_from_logits(z, y):
    import numpy as np
    z = 1 / (1 + np.exp(-z))
    return np.mean(np.logaddexp(0, z) - y * z)
"""),
    ("away from 0 and 1", 'Clips the probability, so the cost of a confident error is capped.', """
def cross_entropy_from_logits(z, y):
    import numpy as np
    p = 1 / (1 + np.exp(-z))
    p = np.clip(p, 1e-15, 1 - 1e-15)
    return -np.mean(y * np.log(p) + (1 - y) * np.log(1 - p))
"""),
    ("`z` as a probability", 'Treats the logits as if they were probabilities.', """
def cross_entropy_from_logits(z, y):
    import numpy as np
    return -np.mean(y * np.log(z) + (1 - y) * np.log(1 - z))
"""),
    ("makes a number that is too large for the computer to hold", 'Leaves abs out of the stable formula; wrong for negative z.', """
def cross_entropy_from_logits(z, y):
    import numpy as np
    return np.mean(np.maximum(z, 0) - y * z + np.log1p(np.exp(-z)))
"""),
    ("multiplies the score by `y`", 'Uses the formula for -1/+1 labels with 0/1 labels.', """
def cross_entropy_from_logits(z, y):
    import numpy as np
    return np.mean(np.logaddexp(0, -y * z))
"""),
    (None, 'Scipy log-sigmoid of the signed score.', """
def cross_entropy_from_logits(z, y):
    import numpy as np
    from scipy.special import log_expit
    return -log_expit(np.where(y == 1, z, -z)).mean()
"""),
    ("`precision` is inverted: it is 1 divided by what it should be", 'Puts the number flagged in both numerators.', """
def precision_recall(y, predicted):
    import numpy as np
    tp = np.sum((y == 1) & (predicted == 1))
    fp = np.sum((y == 0) & (predicted == 1))
    fn = np.sum((y == 1) & (predicted == 0))
    return (tp + fp) / tp, (tp + fp) / (tp + fn)
"""),
    ("divides by all the rows", 'Divides by all the examples.', """
def precision_recall(y, predicted):
    import numpy as np
    tp = np.sum((y == 1) & (predicted == 1))
    fp = np.sum((y == 0) & (predicted == 1))
    fn = np.sum((y == 1) & (predicted == 0))
    return tp / len(y), tp / len(y)
"""),
    ("percentage", 'Returns percentages.', """
def precision_recall(y, predicted):
    import numpy as np
    tp = np.sum((y == 1) & (predicted == 1))
    fp = np.sum((y == 0) & (predicted == 1))
    fn = np.sum((y == 1) & (predicted == 0))
    return 100 * tp / (tp + fp), 100 * tp / (tp + fn)
"""),
    ("lost its decimals", 'Integer division floors both ratios.', """
def precision_recall(y, predicted):
    import numpy as np
    tp = np.sum((y == 1) & (predicted == 1))
    fp = np.sum((y == 0) & (predicted == 1))
    fn = np.sum((y == 1) & (predicted == 0))
    return tp // (tp + fp), tp // (tp + fn)
"""),
    ("It uses the true negatives, which are part of neither precision nor recall", 'Unpacks the confusion matrix TP-first when it is TN-first.', """
def precision_recall(y, predicted):
    import numpy as np
    tp, fp, fn, tn = np.bincount(2 * y + predicted, minlength=4)
    return tp / (tp + fp), tp / (tp + fn)
"""),
    ("need one value", 'Joins arrays with "and", which raises.', """
def precision_recall(y, predicted):
    import numpy as np
    tp = np.sum(y == 1 and predicted == 1)
    return tp / np.sum(predicted), tp / np.sum(y)
"""),
    (None, 'Conditional means; NaN with a warning when undefined.', """
def precision_recall(y, predicted):
    return y[predicted == 1].mean(), predicted[y == 1].mean()
"""),
    ("`false_alarm` and `miss` are swapped", 'The costs are swapped: 0.9 for costs 1 and 9.', """
def cost_threshold(false_alarm, miss):
    return miss / (miss + false_alarm)
"""),
    ("ratio of costs", 'Returns the odds, not a probability: 0.111 for costs 1 and 9.', """
def cost_threshold(false_alarm, miss):
    return false_alarm / miss
"""),
    ("1 in place of `false_alarm`", 'Assumes a false alarm costs 1. Right for costs 1 and 9.', """
def cost_threshold(false_alarm, miss):
    return 1 / (1 + miss)
"""),
    ("1 in place of `false_alarm`", 'Puts 1 in the numerator. Right for costs 1 and 9.', """
def cost_threshold(false_alarm, miss):
    return 1 / (false_alarm + miss)
"""),
    ("each column's total", 'Normalises down the columns.', """
def stable_softmax(scores):
    import numpy as np
    e = np.exp(scores - scores.max(axis=0))
    return e / e.sum(axis=0)
"""),
    ("largest score of the whole table", 'Shifts by the batch maximum; a row far below it becomes 0/0.', """
def stable_softmax(scores):
    import numpy as np
    e = np.exp(scores - scores.max())
    return e / e.sum(axis=-1, keepdims=True)
"""),
    ("textbook softmax", 'No shift by the maximum; large scores give NaN.', """
def stable_softmax(scores):
    import numpy as np
    e = np.exp(scores)
    return e / e.sum(axis=-1, keepdims=True)
"""),
    (None, 'Recursion and the math module; returns nested lists.', """
def stable_softmax(scores):
    import math
    def walk(part):
        if hasattr(part[0], "__len__"):
            return [walk(row) for row in part]
        raised = [math.exp(v - max(part)) for v in part]
        return [v / sum(raised) for v in raised]
    return walk(scores)
"""),
]
