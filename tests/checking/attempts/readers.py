"""Answers by readers who had not seen the checks. Model-written and model-labelled.

Each is (a phrase that its diagnosis must contain, or None if it is right; what it does; code).
"""

# fmt: off
ATTEMPTS = [
    ("`b` is left out", 'forgets b', """
def straight_line(hours, w, b):
    return w * hours
"""),
    ("`w` and `b` are swapped", 'swaps w and b', """
def straight_line(hours, w, b):
    return b * hours + w
"""),
    ("`b` is used with the wrong sign", 'subtracts b, copying the printed -0.2', """
def straight_line(hours, w, b):
    return w * hours - b
"""),
    ("before multiplying", 'brackets around hours + b', """
def straight_line(hours, w, b):
    return w * (hours + b)
"""),
    ("`w` and `b` have no effect on the answer", 'hard-codes the best fit', """
def straight_line(hours, w, b):
    return 0.2 * hours - 0.2
"""),
    ("It prints, but", 'prints instead of returning', """
def straight_line(hours, w, b):
    print(w * hours + b)
"""),
    ("has no value", 'uses x from the primer', """
def straight_line(hours, w, b):
    return w * x + b
"""),
    ("clipped to between 0 and 1", 'clips to 0..1', """
def straight_line(hours, w, b):
    return np.clip(w * hours + b, 0, 1)
"""),
    ("`hours` has no effect", 'returns the crossing', """
def straight_line(hours, w, b):
    return (0.5 - b) / w
"""),
    ("into text", 'returns a formatted string', """
def straight_line(hours, w, b):
    return f"{w * hours + b:.1f}"
"""),
    ("is rounded", 'rounds to one place', """
def straight_line(hours, w, b):
    return np.round(w * hours + b, 1)
"""),
    (None, 'polyval', """
def straight_line(hours, w, b):
    return np.polyval([w, b], hours)
"""),
    (None, 'np.add and np.multiply', """
def straight_line(hours, w, b):
    return np.add(b, np.multiply(hours, w))
"""),
    (None, 'list for arrays, number otherwise', """
def straight_line(hours, w, b):
    if np.ndim(hours) == 0:
        return w * hours + b
    return [w * h + b for h in hours]
"""),
    (None, 'point-slope form', """
def straight_line(hours, w, b):
    return (w + b) + w * (hours - 1)
"""),
    ("curve falls", 'drops the minus', """
def sigmoid(z):
    return 1 / (1 + np.exp(z))
"""),
    ("denominator needs brackets", 'no brackets', """
def sigmoid(z):
    return 1 / 1 + np.exp(-z)
"""),
    ("has a subtraction", 'minus for plus', """
def sigmoid(z):
    return 1 / (1 - np.exp(-z))
"""),
    ("takes one number", 'math.exp', """
def sigmoid(z):
    import math
    return 1 / (1 + math.exp(-z))
"""),
    ("Write `np.exp`", 'bare exp', """
def sigmoid(z):
    return 1 / (1 + exp(-z))
"""),
    ("has a subtraction", 'minus outside exp', """
def sigmoid(z):
    return 1 / (1 + -np.exp(z))
"""),
    ("is rounded", 'copies the rounding', """
def sigmoid(z):
    p = 1 / (1 + np.exp(-z))
    return p.round(3)
"""),
    ("not a power", 'caret for power', """
def sigmoid(z):
    return 1 / (1 + np.e ^ (-z))
"""),
    ("close, but not exact", '2.718 for e', """
def sigmoid(z):
    return 1 / (1 + 2.718 ** -z)
"""),
    ("`1 +` is missing", 'returns the odds', """
def sigmoid(z):
    return np.exp(z)
"""),
    (None, 'odds over one plus odds', """
def sigmoid(z):
    odds = np.exp(z)
    return odds / (1 + odds)
"""),
    (None, 'tanh', """
def sigmoid(z):
    return 0.5 + 0.5 * np.tanh(z / 2)
"""),
    (None, 'powers of np.e', """
def sigmoid(z):
    return (1 + np.e ** -z) ** -1
"""),
    (None, 'one minus the chance of failing', """
def sigmoid(z):
    return 1 - 1 / (1 + np.exp(z))
"""),
    ("minus is missing", 'drops the minus', """
def boundary(w, b):
    return b / w
"""),
    ("`w` and `b` are swapped", 'upside down', """
def boundary(w, b):
    return -w / b
"""),
    ("It solves for the wrong score", "lesson 01's crossing", """
def boundary(w, b):
    return (0.5 - b) / w
"""),
    ("lost its decimals", 'floor division', """
def boundary(w, b):
    return -b // w
"""),
    ("divide by `w`", 'multiplies', """
def boundary(w, b):
    return -b * w
"""),
    ("lost its sign", 'absolute value', """
def boundary(w, b):
    return abs(b / w)
"""),
    ("no effect on the answer", 'constant 3.5', """
def boundary(w, b):
    return 3.5
"""),
    ("`str`", 'returns text', """
def boundary(w, b):
    return f"boundary: {-b / w} hours"
"""),
    ("", 'never below 0 hours', """
def boundary(w, b):
    return max(0, -b / w)
"""),
    ("", 'sigmoid of the boundary', """
def boundary(w, b):
    return 1 / (1 + np.exp(b / w))
"""),
    ("divide by `w`", 'subtracts w', """
def boundary(w, b):
    return -b - w
"""),
    (None, 'minus on w', """
def boundary(w, b):
    return b / -w
"""),
    (None, 'log odds of 0.5', """
def boundary(w, b):
    return (np.log(0.5 / (1 - 0.5)) - b) / w
"""),
    (None, 'np.roots', """
def boundary(w, b):
    return np.roots([w, b])[0]
"""),
    (None, 'guards against w = 0', """
def boundary(w, b):
    if w == 0:
        return None
    return (0 - b) * w ** -1
"""),
    ("has the wrong sign", 'no minus', """
def cross_entropy(p, y):
    given = np.where(y == 1, p, 1 - p)
    return np.log(given).mean()
"""),
    ("total and should be a mean", 'sum', """
def cross_entropy(p, y):
    given = np.where(y == 1, p, 1 - p)
    return -np.log(given).sum()
"""),
    ("one value for each row", 'no mean', """
def cross_entropy(p, y):
    given = np.where(y == 1, p, 1 - p)
    return -np.log(given)
"""),
    ("`y` is left out", 'ignores labels', """
def cross_entropy(p, y):
    return -np.log(p).mean()
"""),
    ("Only the rows with `y` = 1", 'only the pass half', """
def cross_entropy(p, y):
    return -np.mean(y * np.log(p))
"""),
    ("before the log", 'log of the mean', """
def cross_entropy(p, y):
    given = np.where(y == 1, p, 1 - p)
    return -np.log(given.mean())
"""),
    ("terms has the wrong sign", 'minus covers only the first half', """
def cross_entropy(p, y):
    return np.mean(-y * np.log(p) + (1 - y) * np.log(1 - p))
"""),
    ("need one value", 'if on an array', """
def cross_entropy(p, y):
    if y == 1:
        return -np.log(p).mean()
    return -np.log(1 - p).mean()
"""),
    ("shapes do not fit", "copies the lesson's passed", """
def cross_entropy(p, y):
    passed = np.array([0, 0, 1, 0, 1, 1])
    given = np.where(passed == 1, p, 1 - p)
    return -np.log(given).mean()
"""),
    ("without calling it", 'mean without brackets', """
def cross_entropy(p, y):
    given = np.where(y == 1, p, 1 - p)
    losses = -np.log(given)
    return losses.mean
"""),
    ("plain list", "keeps the formula's square brackets", """
def cross_entropy(p, y):
    return np.mean(-[y * np.log(p) + (1 - y) * np.log(1 - p)])
"""),
    ("", 'divides by 6', """
def cross_entropy(p, y):
    given = np.where(y == 1, p, 1 - p)
    return -np.log(given).sum() / 6
"""),
    ("`y` has no effect on the answer", 'where on p > 0.5', """
def cross_entropy(p, y):
    return -np.log(np.where(p > 0.5, p, 1 - p)).mean()
"""),
    (None, 'abs trick', """
def cross_entropy(p, y):
    return -np.log(1 - np.abs(p - y)).mean()
"""),
    (None, 'plain loop', """
def cross_entropy(p, y):
    import math
    total = 0
    for a, c in zip(p, y):
        total -= math.log(a if c else 1 - a)
    return total / len(p)
"""),
    (None, 'powers', """
def cross_entropy(p, y):
    return np.mean(np.log(1 / (p ** y * (1 - p) ** (1 - y))))
"""),
    (None, 'two masks', """
def cross_entropy(p, y):
    return -(np.log(p[y == 1]).sum() + np.log(1 - p[y == 0]).sum()) / len(y)
"""),
    ("`dw` is one number, and should be a list of 2", 'np.mean round the total', """
def gradient(X, y, w, b):
    p = 1 / (1 + np.exp(-(X @ w + b)))
    errors = p - y
    return np.mean(X.T @ errors), np.mean(errors)
"""),
    ("adds up over the rows", 'total for dw', """
def gradient(X, y, w, b):
    p = 1 / (1 + np.exp(-(X @ w + b)))
    errors = p - y
    return X.T @ errors, errors.mean()
"""),
    ("`dw` has the wrong sign", 'y - p', """
def gradient(X, y, w, b):
    p = 1 / (1 + np.exp(-(X @ w + b)))
    errors = y - p
    return X.T @ errors / len(y), errors.mean()
"""),
    ("sigmoid is missing", 'no sigmoid', """
def gradient(X, y, w, b):
    errors = X @ w + b - y
    return X.T @ errors / len(y), errors.mean()
"""),
    ("`b` is left out", 'forgets b', """
def gradient(X, y, w, b):
    errors = 1 / (1 + np.exp(-(X @ w))) - y
    return X.T @ errors / len(y), errors.mean()
"""),
    ("one value for each row", 'copies the one-feature formula', """
def gradient(X, y, w, b):
    errors = 1 / (1 + np.exp(-(w * X + b))) - y
    return np.mean(errors * X), np.mean(errors)
"""),
    ("", 'divides by the number of features', """
def gradient(X, y, w, b):
    p = 1 / (1 + np.exp(-(X @ w + b)))
    errors = p - y
    dw = X.T @ errors
    return dw / len(dw), errors.mean()
"""),
    ("", 'centres again', """
def gradient(X, y, w, b):
    X = X - X.mean(axis=0)
    p = 1 / (1 + np.exp(-(X @ w + b)))
    errors = p - y
    return X.T @ errors / len(y), errors.mean()
"""),
    ("results are swapped", 'returns db first', """
def gradient(X, y, w, b):
    p = 1 / (1 + np.exp(-(X @ w + b)))
    errors = p - y
    return errors.mean(), X.T @ errors / len(y)
"""),
    ("one value for each row", 'db is not averaged', """
def gradient(X, y, w, b):
    p = 1 / (1 + np.exp(-(X @ w + b)))
    errors = p - y
    return X.T @ errors / len(y), errors
"""),
    ("factor of 2", '2 in front', """
def gradient(X, y, w, b):
    p = 1 / (1 + np.exp(-(X @ w + b)))
    errors = p - y
    return 2 * X.T @ errors / len(y), 2 * errors.mean()
"""),
    ("`b` is used with the wrong sign", 'minus misses b', """
def gradient(X, y, w, b):
    errors = 1 / (1 + np.exp(-X @ w + b)) - y
    return X.T @ errors / len(y), errors.mean()
"""),
    ("", 'divides by 36', """
def gradient(X, y, w, b):
    p = 1 / (1 + np.exp(-(X @ w + b)))
    errors = p - y
    return X.T @ errors / 36, errors.mean()
"""),
    (None, 'column by column', """
def gradient(X, y, w, b):
    p = 1 / (1 + np.exp(-(X @ w + b)))
    errors = p - y
    return np.array([np.mean(errors * X[:, j]) for j in range(len(w))]), np.mean(errors)
"""),
    (None, 'mean along an axis', """
def gradient(X, y, w, b):
    p = 1 / (1 + np.exp(-(X @ w + b)))
    errors = p - y
    return (X.T * errors).mean(axis=1), errors.mean()
"""),
    (None, 'by nudging', """
def gradient(X, y, w, b):
    def loss(w, b):
        p = 1 / (1 + np.exp(-(X @ w + b)))
        return -np.log(np.where(y == 1, p, 1 - p)).mean()
    h = 0.000001
    dw = [(loss(w + h * e, b) - loss(w, b)) / h for e in np.eye(len(w))]
    return np.array(dw), (loss(w, b + h) - loss(w, b)) / h
"""),
    (None, 'student by student', """
def gradient(X, y, w, b):
    dw, db = 0, 0
    for row, label in zip(X, y):
        e = 1 / (1 + np.exp(-(sum(row * w) + b))) - label
        dw = dw + e * row / len(y)
        db = db + e / len(y)
    return [dw, db]
"""),
    ("uphill", 'adds the slopes', """
def step(X, y, w, b, learning_rate):
    p = 1 / (1 + np.exp(-(X @ w + b)))
    errors = p - y
    dw, db = X.T @ errors / len(y), errors.mean()
    return w + learning_rate * dw, b + learning_rate * db
"""),
    ("learning rate is missing", 'no learning rate', """
def step(X, y, w, b, learning_rate):
    p = 1 / (1 + np.exp(-(X @ w + b)))
    errors = p - y
    dw, db = X.T @ errors / len(y), errors.mean()
    return w - dw, b - db
"""),
    ("`b` never changes", 'b never moves', """
def step(X, y, w, b, learning_rate):
    p = 1 / (1 + np.exp(-(X @ w + b)))
    errors = p - y
    dw, db = X.T @ errors / len(y), errors.mean()
    return w - learning_rate * dw, b
"""),
    ("learning rate is missing", 'rate only on w', """
def step(X, y, w, b, learning_rate):
    p = 1 / (1 + np.exp(-(X @ w + b)))
    errors = p - y
    dw, db = X.T @ errors / len(y), errors.mean()
    return w - learning_rate * dw, b - db
"""),
    ("slopes or the changes", 'returns only the change', """
def step(X, y, w, b, learning_rate):
    p = 1 / (1 + np.exp(-(X @ w + b)))
    errors = p - y
    dw, db = X.T @ errors / len(y), errors.mean()
    return -learning_rate * dw, -learning_rate * db
"""),
    ("unchanged", 'returns the old values', """
def step(X, y, w, b, learning_rate):
    p = 1 / (1 + np.exp(-(X @ w + b)))
    errors = p - y
    dw, db = X.T @ errors / len(y), errors.mean()
    new_w = w - learning_rate * dw
    new_b = b - learning_rate * db
    return w, b
"""),
    ("`learning_rate` has no effect on the answer", 'hard-codes 0.2', """
def step(X, y, w, b, learning_rate):
    p = 1 / (1 + np.exp(-(X @ w + b)))
    errors = p - y
    dw, db = X.T @ errors / len(y), errors.mean()
    return w - 0.2 * dw, b - 0.2 * db
"""),
    ("", 'brackets in the wrong place', """
def step(X, y, w, b, learning_rate):
    p = 1 / (1 + np.exp(-(X @ w + b)))
    errors = p - y
    dw, db = X.T @ errors / len(y), errors.mean()
    return (w - learning_rate) * dw, (b - learning_rate) * db
"""),
    ("return 2 results", 'returns only w', """
def step(X, y, w, b, learning_rate):
    p = 1 / (1 + np.exp(-(X @ w + b)))
    errors = p - y
    dw, db = X.T @ errors / len(y), errors.mean()
    return w - learning_rate * dw
"""),
    ("`b` is a list of 2, and should be one number", 'b uses dw', """
def step(X, y, w, b, learning_rate):
    p = 1 / (1 + np.exp(-(X @ w + b)))
    errors = p - y
    dw, db = X.T @ errors / len(y), errors.mean()
    return w - learning_rate * dw, b - learning_rate * dw
"""),
    ("after `w` has changed", "b's slope taken after w has moved", """
def step(X, y, w, b, learning_rate):
    p = 1 / (1 + np.exp(-(X @ w + b)))
    errors = p - y
    dw, db = X.T @ errors / len(y), errors.mean()
    w = w - learning_rate * dw
    p = 1 / (1 + np.exp(-(X @ w + b)))
    return w, b - learning_rate * np.mean(p - y)
"""),
    (None, "in place with -= (right values; changes the caller's w)", """
def step(X, y, w, b, learning_rate):
    p = 1 / (1 + np.exp(-(X @ w + b)))
    errors = p - y
    dw, db = X.T @ errors / len(y), errors.mean()
    w -= learning_rate * dw
    b -= learning_rate * db
    return w, b
"""),
    (None, 'adds y - p', """
def step(X, y, w, b, learning_rate):
    p = 1 / (1 + np.exp(-(X @ w + b)))
    push = learning_rate * (y - p) / len(y)
    return w + push @ X, b + push.sum()
"""),
    (None, 'b as one more weight', """
def step(X, y, w, b, learning_rate):
    A = np.column_stack([X, np.ones(len(y))])
    v = np.append(w, b)
    v = v - learning_rate * A.T @ (1 / (1 + np.exp(-A @ v)) - y) / len(y)
    return v[:-1], v[-1]
"""),
    (None, 'weight by weight', """
def step(X, y, w, b, learning_rate):
    p = 1 / (1 + np.exp(-(X @ w + b)))
    errors = p - y
    dw, db = X.T @ errors / len(y), errors.mean()
    return np.array([a - learning_rate * d for a, d in zip(w, dw)]), b - learning_rate * db
"""),
    ("exponential is missing", 'no exp', """
def softmax(scores):
    return scores / scores.sum()
"""),
    ("not divided by their total", 'no division', """
def softmax(scores):
    return np.exp(scores)
"""),
    ("adds up before exponentiating", 'exp of the total', """
def softmax(scores):
    return np.exp(scores) / np.exp(scores.sum())
"""),
    ("divides by the wrong thing", 'divides by the total score', """
def softmax(scores):
    return np.exp(scores) / scores.sum()
"""),
    ("`scores` is used with the wrong sign", 'minus from the sigmoid', """
def softmax(scores):
    e = np.exp(-scores)
    return e / e.sum()
"""),
    ("sigmoid for each score", 'shares out sigmoids', """
def softmax(scores):
    s = 1 / (1 + np.exp(-scores))
    return s / s.sum()
"""),
    ("divides by the wrong thing", 'mean for sum', """
def softmax(scores):
    e = np.exp(scores)
    return e / e.mean()
"""),
    ("without calling it", 'sum without brackets', """
def softmax(scores):
    e = np.exp(scores)
    return e / e.sum
"""),
    ("one number, and should be a list", 'returns inside the loop', """
def softmax(scores):
    e = np.exp(scores)
    for v in e:
        return v / e.sum()
"""),
    ("position that does not exist", 'always five options', """
def softmax(scores):
    e = np.exp(scores)
    return np.array([e[i] / e.sum() for i in range(5)])
"""),
    ("", 'running total', """
def softmax(scores):
    total, out = 0, []
    for s in scores:
        total += np.exp(s)
        out.append(np.exp(s) / total)
    return np.array(out)
"""),
    (None, 'differences only', """
def softmax(scores):
    return np.array([1 / np.exp(scores - s).sum() for s in scores])
"""),
    (None, 'plain list', """
def softmax(scores):
    import math
    e = [math.exp(s) for s in scores]
    return [v / sum(e) for v in e]
"""),
    (None, 'subtracts the mean', """
def softmax(scores):
    e = np.e ** (scores - scores.mean())
    return e / sum(e)
"""),
    (None, 'through logs', """
def softmax(scores):
    return np.exp(scores - np.log(np.exp(scores).sum()))
"""),
    ("It multiplies the scores by the temperature", 'multiplies', """
def softmax_with_temperature(scores, temperature):
    e = np.exp(scores * temperature)
    return e / e.sum()
"""),
    ("temperature has no effect", 'ignores it', """
def softmax_with_temperature(scores, temperature):
    e = np.exp(scores)
    return e / e.sum()
"""),
    ("temperature to the probabilities", 'divides the probabilities', """
def softmax_with_temperature(scores, temperature):
    e = np.exp(scores)
    return e / e.sum() / temperature
"""),
    ("temperature has no effect", 'divides after exp', """
def softmax_with_temperature(scores, temperature):
    e = np.exp(scores) / temperature
    return e / e.sum()
"""),
    ("both need", 'top only', """
def softmax_with_temperature(scores, temperature):
    return np.exp(scores / temperature) / np.exp(scores).sum()
"""),
    ("not divided by their total", 'no sharing out', """
def softmax_with_temperature(scores, temperature):
    return np.exp(scores / temperature)
"""),
    ("has no value", 'uses T', """
def softmax_with_temperature(scores, temperature):
    e = np.exp(scores / T)
    return e / e.sum()
"""),
    ("`temperature` has no effect on the answer", "copies the lesson's loop", """
def softmax_with_temperature(scores, temperature):
    for temperature in [0.5, 1.0, 2.0]:
        e = np.exp(scores / temperature)
        p = e / e.sum()
    return p
"""),
    ("one number, and should be a list", "only stormy's share", """
def softmax_with_temperature(scores, temperature):
    e = np.exp(scores / temperature)
    p = e / e.sum()
    return p[0]
"""),
    ("", 'floor division', """
def softmax_with_temperature(scores, temperature):
    e = np.exp(scores // temperature)
    return e / e.sum()
"""),
    ("", 'only divides', """
def softmax_with_temperature(scores, temperature):
    return scores / temperature
"""),
    (None, 'power of the probabilities', """
def softmax_with_temperature(scores, temperature):
    e = np.exp(scores)
    q = (e / e.sum()) ** (1 / temperature)
    return q / q.sum()
"""),
    (None, 'changes the base', """
def softmax_with_temperature(scores, temperature):
    e = np.exp(1 / temperature) ** scores
    return e / e.sum()
"""),
    (None, 'subtracts the max, guards T', """
def softmax_with_temperature(scores, temperature):
    if temperature <= 0:
        raise ValueError('T must be above 0')
    e = np.exp((scores - max(scores)) / temperature)
    return e / e.sum()
"""),
    (None, 'differences, as a list', """
def softmax_with_temperature(scores, temperature):
    return [1 / sum(np.exp((t - s) / temperature) for t in scores) for s in scores]
"""),
    ("textbook softmax", 'textbook, no shift', """
def stable_softmax(scores):
    e = np.exp(scores)
    return e / e.sum(axis=1, keepdims=True)
"""),
    ("largest score of the whole table", 'largest of the whole table', """
def stable_softmax(scores):
    e = np.exp(scores - scores.max())
    return e / e.sum(axis=1, keepdims=True)
"""),
    ("total of the whole table", 'total of the whole table', """
def stable_softmax(scores):
    e = np.exp(scores - scores.max(axis=1, keepdims=True))
    return e / e.sum()
"""),
    ("one value for each row", 'no keepdims on the sum', """
def stable_softmax(scores):
    e = np.exp(scores - scores.max(axis=1, keepdims=True))
    return e / e.sum(axis=1)
"""),
    ("one value for each row", 'no keepdims anywhere', """
def stable_softmax(scores):
    e = np.exp(scores - scores.max(axis=1))
    return e / e.sum(axis=1)
"""),
    ("each column's total", 'down the columns', """
def stable_softmax(scores):
    e = np.exp(scores - scores.max(axis=0, keepdims=True))
    return e / e.sum(axis=0, keepdims=True)
"""),
    ("makes a number that is too large for the computer to hold", 'subtracts the row mean', """
def stable_softmax(scores):
    e = np.exp(scores - scores.mean(axis=1, keepdims=True))
    return e / e.sum(axis=1, keepdims=True)
"""),
    ("divides by 0", 'shifts the top only', """
def stable_softmax(scores):
    s = scores - scores.max(axis=1, keepdims=True)
    return np.exp(s) / np.exp(scores).sum(axis=1, keepdims=True)
"""),
    ("clips the scores", 'clips instead of shifting', """
def stable_softmax(scores):
    e = np.exp(np.clip(scores, -700, 700))
    return e / e.sum(axis=1, keepdims=True)
"""),
    ("is rounded", "rounds as the lesson's print does", """
def stable_softmax(scores):
    e = np.exp(scores - scores.max(axis=1, keepdims=True))
    return (e / e.sum(axis=1, keepdims=True)).round(3)
"""),
    ("1 × 3 table", 'return inside the loop', """
def stable_softmax(scores):
    rows = []
    for row in scores:
        e = np.exp(row - row.max())
        rows.append(e / e.sum())
        return np.array(rows)
"""),
    (None, 'loop, list of rows', """
def stable_softmax(scores):
    rows = []
    for row in scores:
        e = np.exp(row - max(row))
        rows.append(list(e / sum(e)))
    return rows
"""),
    (None, 'transposes instead of keepdims', """
def stable_softmax(scores):
    e = np.exp(scores.T - scores.max(axis=1))
    return (e / e.sum(axis=0)).T
"""),
    (None, 'log total by logaddexp', """
def stable_softmax(scores):
    return np.exp(scores - np.logaddexp.reduce(scores, axis=1, keepdims=True))
"""),
    (None, 'one over the total of exp(differences); harmless overflow', """
def stable_softmax(scores):
    return np.array([[1 / np.exp(row - s).sum() for s in row] for row in scores])
"""),
    ("uses the probability", 'textbook, stores p', """
def cross_entropy_from_logits(z, y):
    p = 1 / (1 + np.exp(-z))
    return -np.log(np.where(y == 1, p, 1 - p)).mean()
"""),
    ("away from 0 and 1", 'clips p', """
def cross_entropy_from_logits(z, y):
    p = np.clip(1 / (1 + np.exp(-z)), 0.0000001, 0.9999999)
    return -np.log(np.where(y == 1, p, 1 - p)).mean()
"""),
    ("It uses the probability, which a large score rounds to exactly 0 or 1", 'displayed formula with plain exp', """
def cross_entropy_from_logits(z, y):
    return np.where(y == 1, np.log(1 + np.exp(-z)), np.log(1 + np.exp(z))).mean()
"""),
    ("`y` is left out", 'everyone fails', """
def cross_entropy_from_logits(z, y):
    return np.logaddexp(0, z).mean()
"""),
    ("two terms are swapped", 'pass and fail swapped', """
def cross_entropy_from_logits(z, y):
    return np.logaddexp(0, np.where(y == 1, z, -z)).mean()
"""),
    ("the first is 0", 'logaddexp(1, ...)', """
def cross_entropy_from_logits(z, y):
    return np.logaddexp(1, np.where(y == 1, -z, z)).mean()
"""),
    ("has the wrong sign", "keeps lesson 03's minus", """
def cross_entropy_from_logits(z, y):
    return -np.mean(y * np.logaddexp(0, -z) + (1 - y) * np.logaddexp(0, z))
"""),
    ("one value for each row", 'no mean', """
def cross_entropy_from_logits(z, y):
    return np.where(y == 1, np.logaddexp(0, -z), np.logaddexp(0, z))
"""),
    ("need one value", 'if on an array', """
def cross_entropy_from_logits(z, y):
    if y == 1:
        return np.logaddexp(0, -z).mean()
    return np.logaddexp(0, z).mean()
"""),
    ("sigmoid first", 'sigmoid first', """
def cross_entropy_from_logits(z, y):
    p = 1 / (1 + np.exp(-z))
    return np.logaddexp(0, np.where(y == 1, -p, p)).mean()
"""),
    (None, 'fail loss less y z', """
def cross_entropy_from_logits(z, y):
    return np.mean(np.logaddexp(0, z) - y * z)
"""),
    (None, 'max and abs', """
def cross_entropy_from_logits(z, y):
    return np.mean(np.maximum(z, 0) - y * z + np.log1p(np.exp(-abs(z))))
"""),
    (None, 'loop with math', """
def cross_entropy_from_logits(z, y):
    import math
    total = 0
    for score, label in zip(z, y):
        s = -score if label else score
        m = max(0, s)
        total += m + math.log(math.exp(-m) + math.exp(s - m))
    return total / len(y)
"""),
    (None, 'passes and fails apart', """
def cross_entropy_from_logits(z, y):
    return (np.logaddexp(0, -z[y == 1]).sum() + np.logaddexp(0, z[y == 0]).sum()) / len(y)
"""),
    ("has the wrong sign", 'no minus', """
def categorical_cross_entropy(probabilities, y):
    return np.log(probabilities[np.arange(len(y)), y]).mean()
"""),
    ("total and should be a mean", 'total, not mean', """
def categorical_cross_entropy(probabilities, y):
    return -np.log(probabilities[np.arange(len(y)), y]).sum()
"""),
    ("before the log", 'log of the mean', """
def categorical_cross_entropy(probabilities, y):
    return -np.log(probabilities[np.arange(len(y)), y].mean())
"""),
    ("whole columns", 'whole columns', """
def categorical_cross_entropy(probabilities, y):
    return -np.log(probabilities[:, y]).mean()
"""),
    ("position that does not exist", 'whole rows', """
def categorical_cross_entropy(probabilities, y):
    return -np.log(probabilities[y]).mean()
"""),
    ("position that does not exist", 'row and column swapped', """
def categorical_cross_entropy(probabilities, y):
    return -np.log(probabilities[y, np.arange(len(y))]).mean()
"""),
    ("largest probability", "the favourite's probability", """
def categorical_cross_entropy(probabilities, y):
    return -np.log(probabilities.max(axis=1)).mean()
"""),
    ("every entry of the table", 'one-hot, mean over every cell', """
def categorical_cross_entropy(probabilities, y):
    Y = np.eye(probabilities.shape[1])[y]
    return -np.mean(Y * np.log(probabilities))
"""),
    ("shapes do not fit", 'three classes hard-coded', """
def categorical_cross_entropy(probabilities, y):
    return -np.log((np.eye(3)[y] * probabilities).sum(axis=1)).mean()
"""),
    ("probabilities already", 'softmax again', """
def categorical_cross_entropy(probabilities, y):
    e = np.exp(probabilities)
    p = e / e.sum(axis=1, keepdims=True)
    return -np.log(p[np.arange(len(y)), y]).mean()
"""),
    ("Only the last row", '= for += in a loop', """
def categorical_cross_entropy(probabilities, y):
    total = 0
    for i in range(len(y)):
        total = -np.log(probabilities[i, y[i]])
    return total / len(y)
"""),
    (None, 'zip and math', """
def categorical_cross_entropy(probabilities, y):
    import math
    return sum(-math.log(row[k]) for row, k in zip(probabilities, y)) / len(y)
"""),
    (None, 'diagonal', """
def categorical_cross_entropy(probabilities, y):
    return -np.log(np.diag(probabilities[:, y])).mean()
"""),
    (None, 'one-hot mask', """
def categorical_cross_entropy(probabilities, y):
    return -np.log(probabilities[np.eye(probabilities.shape[1])[y] == 1]).mean()
"""),
    (None, 'log of one over p', """
def categorical_cross_entropy(probabilities, y):
    return np.log(1 / np.take_along_axis(probabilities, y[:, None], axis=1)).mean()
"""),
    ("equal to a running total", 'tie goes to the earlier option', """
def sample(probabilities, u):
    return np.sum(np.cumsum(probabilities) < u)
"""),
    ("with each probability", 'no running total', """
def sample(probabilities, u):
    return np.sum(probabilities <= u)
"""),
    ("The answer is a list of 3, and should be one number", 'returns the Trues and Falses', """
def sample(probabilities, u):
    return np.cumsum(probabilities) <= u
"""),
    ("The answer is the same for every input that was tried", "argmax of the lesson's comparison", """
def sample(probabilities, u):
    return np.argmax(np.cumsum(probabilities) <= u)
"""),
    ("comparison is reversed", 'counts the ends not reached', """
def sample(probabilities, u):
    return np.sum(np.cumsum(probabilities) > u)
"""),
    ("one too high", 'counts from 1', """
def sample(probabilities, u):
    return np.sum(np.cumsum(probabilities) <= u) + 1
"""),
    ("`u` has no effect on the answer", 'always the favourite', """
def sample(probabilities, u):
    return probabilities.argmax()
"""),
    ("", 'nearest end', """
def sample(probabilities, u):
    return np.abs(np.cumsum(probabilities) - u).argmin()
"""),
    ("returns a probability", 'returns the probability', """
def sample(probabilities, u):
    return probabilities[np.sum(np.cumsum(probabilities) <= u)]
"""),
    ("The answer is a list of 2, and should be one number", 'every position past u', """
def sample(probabilities, u):
    return np.where(np.cumsum(probabilities) > u)[0]
"""),
    ("after the first option", 'else returns too soon', """
def sample(probabilities, u):
    for i, end in enumerate(np.cumsum(probabilities)):
        if u < end:
            return i
        else:
            return i + 1
"""),
    (None, 'searchsorted', """
def sample(probabilities, u):
    return np.searchsorted(np.cumsum(probabilities), u, side='right')
"""),
    (None, 'list.index', """
def sample(probabilities, u):
    return list(np.cumsum(probabilities) <= u).index(False)
"""),
    (None, 'last start reached', """
def sample(probabilities, u):
    starts = np.append(0, np.cumsum(probabilities)[:-1])
    return np.where(starts <= u)[0][-1]
"""),
    (None, 'while loop', """
def sample(probabilities, u):
    i, total = 0, probabilities[0]
    while total <= u and i < len(probabilities) - 1:
        i += 1
        total += probabilities[i]
    return i
"""),
    ("results are swapped", 'returns recall first', """
def precision_recall(y, predicted):
    tp = np.sum((predicted == 1) & (y == 1))
    fa = np.sum((predicted == 1) & (y == 0))
    misses = np.sum((predicted == 0) & (y == 1))
    return tp / (tp + misses), tp / (tp + fa)
"""),
    ("denominator needs brackets", 'no brackets in the denominators', """
def precision_recall(y, predicted):
    tp = np.sum((predicted == 1) & (y == 1))
    fa = np.sum((predicted == 1) & (y == 0))
    misses = np.sum((predicted == 0) & (y == 1))
    return tp / tp + fa, tp / tp + misses
"""),
    ("percentage", 'percentages', """
def precision_recall(y, predicted):
    tp = np.sum((predicted == 1) & (y == 1))
    fa = np.sum((predicted == 1) & (y == 0))
    misses = np.sum((predicted == 0) & (y == 1))
    return 100 * tp / (tp + fa), 100 * tp / (tp + misses)
"""),
    ("need one value", 'uses and for &', """
def precision_recall(y, predicted):
    tp = np.sum((predicted == 1) and (y == 1))
    fa = np.sum((predicted == 1) and (y == 0))
    misses = np.sum((predicted == 0) and (y == 1))
    return tp / (tp + fa), tp / (tp + misses)
"""),
    ("brackets around each comparison", 'no brackets around the conditions', """
def precision_recall(y, predicted):
    tp = np.sum(predicted == 1 & y == 1)
    fa = np.sum(predicted == 1 & y == 0)
    misses = np.sum(predicted == 0 & y == 1)
    return tp / (tp + fa), tp / (tp + misses)
"""),
    ("every right answer", 'counts every right answer as a true positive', """
def precision_recall(y, predicted):
    tp = np.sum(predicted == y)
    fa = np.sum((predicted == 1) & (y == 0))
    misses = np.sum((predicted == 0) & (y == 1))
    return tp / (tp + fa), tp / (tp + misses)
"""),
    ("needs the true positives too", 'divides by the mistakes only', """
def precision_recall(y, predicted):
    tp = np.sum((predicted == 1) & (y == 1))
    fa = np.sum((predicted == 1) & (y == 0))
    misses = np.sum((predicted == 0) & (y == 1))
    return tp / fa, tp / misses
"""),
    ("divides by all the rows", 'recall over everyone', """
def precision_recall(y, predicted):
    tp = np.sum((predicted == 1) & (y == 1))
    fa = np.sum((predicted == 1) & (y == 0))
    misses = np.sum((predicted == 0) & (y == 1))
    return tp / (tp + fa), tp / len(y)
"""),
    ("In `recall`: It uses the true negatives, which are part of neither precision nor recall", 'misses counts true negatives', """
def precision_recall(y, predicted):
    tp = np.sum((predicted == 1) & (y == 1))
    fa = np.sum((predicted == 1) & (y == 0))
    misses = np.sum((predicted == 0) & (y == 0))
    return tp / (tp + fa), tp / (tp + misses)
"""),
    ("no effect", 'len in place of sum', """
def precision_recall(y, predicted):
    tp = len((predicted == 1) & (y == 1))
    fa = len((predicted == 1) & (y == 0))
    misses = len((predicted == 0) & (y == 1))
    return tp / (tp + fa), tp / (tp + misses)
"""),
    ("It prints, but", 'prints instead of returning', """
def precision_recall(y, predicted):
    tp = np.sum((predicted == 1) & (y == 1))
    fa = np.sum((predicted == 1) & (y == 0))
    misses = np.sum((predicted == 0) & (y == 1))
    print(tp / (tp + fa), tp / (tp + misses))
"""),
    (None, 'means of masked arrays', """
def precision_recall(y, predicted):
    return np.mean(y[predicted == 1]), np.mean(predicted[y == 1])
"""),
    (None, 'dot product, returns an array', """
def precision_recall(y, predicted):
    return (y * 1.0) @ predicted / np.array([predicted.sum(), y.sum()])
"""),
    (None, 'sets of row numbers, nan if undefined', """
def precision_recall(y, predicted):
    a = {i for i in range(len(y)) if predicted[i]}
    b = {i for i in range(len(y)) if y[i]}
    return [len(a & b) / len(s) if s else np.nan for s in (a, b)]
"""),
    (None, 'bincount of the four boxes', """
def precision_recall(y, predicted):
    tn, fa, misses, tp = np.bincount((2 * y + predicted).astype(int), minlength=4)
    return tp / (tp + fa), tp / (tp + misses)
"""),
    ("`false_alarm` and `miss` are swapped", 'miss on top', """
def cost_threshold(false_alarm, miss):
    return miss / (false_alarm + miss)
"""),
    ("ratio of costs", 'the odds, not p', """
def cost_threshold(false_alarm, miss):
    return false_alarm / miss
"""),
    ("denominator needs brackets", 'no brackets', """
def cost_threshold(false_alarm, miss):
    return false_alarm / false_alarm + miss
"""),
    ("1 in place of `false_alarm`", 'keeps the 1 on top', """
def cost_threshold(false_alarm, miss):
    return 1 / (false_alarm + miss)
"""),
    ("1 in place of `false_alarm`", 'keeps both 1s', """
def cost_threshold(false_alarm, miss):
    return 1 / (1 + miss)
"""),
    ("add the two costs", 'sign slip', """
def cost_threshold(false_alarm, miss):
    return false_alarm / (miss - false_alarm)
"""),
    ("`miss` has no effect on the answer", 'keeps the 10', """
def cost_threshold(false_alarm, miss):
    return false_alarm / 10
"""),
    ("lost its decimals", 'floor division', """
def cost_threshold(false_alarm, miss):
    return false_alarm // (false_alarm + miss)
"""),
    ("is inverted", 'upside down', """
def cost_threshold(false_alarm, miss):
    return (false_alarm + miss) / false_alarm
"""),
    ("has no value", 'returns the inequality, with p undefined', """
def cost_threshold(false_alarm, miss):
    return (1 - p) * false_alarm < p * miss
"""),
    ("1 in place of `false_alarm`", 'replaces only one of the 1s', """
def cost_threshold(false_alarm, miss):
    return false_alarm / (1 + miss)
"""),
    (None, 'one minus the miss share', """
def cost_threshold(false_alarm, miss):
    return 1 - miss / (miss + false_alarm)
"""),
    (None, 'through the odds', """
def cost_threshold(false_alarm, miss):
    if miss == 0:
        return 1.0
    odds = false_alarm / miss
    return odds / (1 + odds)
"""),
    (None, 'bisection', """
def cost_threshold(false_alarm, miss):
    lo, hi = 0.0, 1.0
    for _ in range(60):
        p = (lo + hi) / 2
        if (1 - p) * false_alarm < p * miss:
            hi = p
        else:
            lo = p
    return p
"""),
    (None, 'interpolates where the difference crosses 0', """
def cost_threshold(false_alarm, miss):
    return np.interp(0, [-false_alarm, miss], [0, 1])
"""),
    ("The result comes from `p * weight`", 'multiplies p', """
def reweighted(p, weight):
    return p * weight
"""),
    ("The result comes from `p * weight`", 'multiplies p and clips', """
def reweighted(p, weight):
    return np.clip(p * weight, 0, 1)
"""),
    ("stops at the new odds", 'returns the odds', """
def reweighted(p, weight):
    odds = weight * p / (1 - p)
    return odds
"""),
    ("It divides the odds by `weight`", 'divides the odds', """
def reweighted(p, weight):
    odds = p / (1 - p) / weight
    return odds / (1 + odds)
"""),
    ("probability is `odds / (1 + odds)`", 'minus on the way back', """
def reweighted(p, weight):
    odds = weight * p / (1 - p)
    return odds / (1 - odds)
"""),
    ("probability is `odds / (1 + odds)`", 'no brackets on the way back', """
def reweighted(p, weight):
    odds = weight * p / (1 - p)
    return odds / 1 + odds
"""),
    ("was given the odds", 'sigmoid of the odds', """
def reweighted(p, weight):
    odds = weight * p / (1 - p)
    return 1 / (1 + np.exp(-odds))
"""),
    ("The result comes from `p * weight`", 'takes p for the odds', """
def reweighted(p, weight):
    odds = weight * p
    return odds / (1 + odds)
"""),
    ("The result comes from `p * weight`", 'old odds in the denominator', """
def reweighted(p, weight):
    odds = p / (1 - p)
    return weight * odds / (1 + odds)
"""),
    ("adds `np.log(weight)`", 'adds the weight to the logit', """
def reweighted(p, weight):
    z = np.log(p / (1 - p)) + weight
    return 1 / (1 + np.exp(-z))
"""),
    ("", 'shares out over the array like softmax', """
def reweighted(p, weight):
    return weight * p / np.sum(weight * p)
"""),
    (None, 'one fraction', """
def reweighted(p, weight):
    return weight * p / (1 + (weight - 1) * p)
"""),
    (None, 'shifts the logit', """
def reweighted(p, weight):
    z = np.log(p) - np.log(1 - p) + np.log(weight)
    return 1 / (1 + np.exp(-z))
"""),
    (None, 'loop that returns a list', """
def reweighted(p, weight):
    return [weight * q / (weight * q + 1 - q) for q in p]
"""),
    (None, 'one minus the chance of a no', """
def reweighted(p, weight):
    return 1 - 1 / (1 + weight * p / (1 - p))
"""),
    ("`capacity` has no effect on the answer", 'ignores capacity', """
def choose_threshold(p, y, false_alarm, miss, capacity):
    best, lowest = None, np.inf
    for t in np.append(0, np.unique(p)):
        calls = np.sum(p > t)
        cost = false_alarm * np.sum((p > t) & (y == 0)) + miss * np.sum((p <= t) & (y == 1))
        if cost < lowest:
            best, lowest = t, cost
    return best
"""),
    ("It never uses the last call", 'strictly under capacity', """
def choose_threshold(p, y, false_alarm, miss, capacity):
    best, lowest = None, np.inf
    for t in np.append(0, np.unique(p)):
        calls = np.sum(p > t)
        cost = false_alarm * np.sum((p > t) & (y == 0)) + miss * np.sum((p <= t) & (y == 1))
        if calls < capacity and cost < lowest:
            best, lowest = t, cost
    return best
"""),
    ("never tries calling everyone", 'never tries 0', """
def choose_threshold(p, y, false_alarm, miss, capacity):
    best, lowest = None, np.inf
    for t in np.unique(p):
        calls = np.sum(p > t)
        cost = false_alarm * np.sum((p > t) & (y == 0)) + miss * np.sum((p <= t) & (y == 1))
        if calls <= capacity and cost < lowest:
            best, lowest = t, cost
    return best
"""),
    ("always calls nobody", 'never updates lowest', """
def choose_threshold(p, y, false_alarm, miss, capacity):
    best, lowest = None, np.inf
    for t in np.append(0, np.unique(p)):
        calls = np.sum(p > t)
        cost = false_alarm * np.sum((p > t) & (y == 0)) + miss * np.sum((p <= t) & (y == 1))
        if calls <= capacity and cost < lowest:
            best = t
    return best
"""),
    ("returns the lowest cost", 'returns the cost', """
def choose_threshold(p, y, false_alarm, miss, capacity):
    best, lowest = None, np.inf
    for t in np.append(0, np.unique(p)):
        calls = np.sum(p > t)
        cost = false_alarm * np.sum((p > t) & (y == 0)) + miss * np.sum((p <= t) & (y == 1))
        if calls <= capacity and cost < lowest:
            best, lowest = t, cost
    return lowest
"""),
    ("always calls nobody", 'capacity taken as per 1,000', """
def choose_threshold(p, y, false_alarm, miss, capacity):
    best, lowest = None, np.inf
    for t in np.append(0, np.unique(p)):
        calls = 1000 * np.mean(p > t)
        cost = false_alarm * np.sum((p > t) & (y == 0)) + miss * np.sum((p <= t) & (y == 1))
        if calls <= capacity and cost < lowest:
            best, lowest = t, cost
    return best
"""),
    ("", 'misses leave out p equal to t', """
def choose_threshold(p, y, false_alarm, miss, capacity):
    best, lowest = None, np.inf
    for t in np.append(0, np.unique(p)):
        calls = np.sum(p > t)
        cost = false_alarm * np.sum((p > t) & (y == 0)) + miss * np.sum((p < t) & (y == 1))
        if calls <= capacity and cost < lowest:
            best, lowest = t, cost
    return best
"""),
    ("uses all the capacity", 'first allowed threshold', """
def choose_threshold(p, y, false_alarm, miss, capacity):
    best, lowest = None, np.inf
    for t in np.append(0, np.unique(p)):
        calls = np.sum(p > t)
        cost = false_alarm * np.sum((p > t) & (y == 0)) + miss * np.sum((p <= t) & (y == 1))
        if calls <= capacity and cost < lowest:
            return t
    return best
"""),
    ("always calls nobody", 'returns the loop variable', """
def choose_threshold(p, y, false_alarm, miss, capacity):
    best, lowest = None, np.inf
    for t in np.append(0, np.unique(p)):
        calls = np.sum(p > t)
        cost = false_alarm * np.sum((p > t) & (y == 0)) + miss * np.sum((p <= t) & (y == 1))
        if calls <= capacity and cost < lowest:
            best, lowest = t, cost
    return t
"""),
    ("fixed list of thresholds", 'coarse grid', """
def choose_threshold(p, y, false_alarm, miss, capacity):
    best, lowest = None, np.inf
    for t in np.arange(0, 1.01, 0.05):
        calls = np.sum(p > t)
        cost = false_alarm * np.sum((p > t) & (y == 0)) + miss * np.sum((p <= t) & (y == 1))
        if calls <= capacity and cost < lowest:
            best, lowest = t, cost
    return best
"""),
    ("It calls people whose `p` equals the threshold", 'calls at or above the threshold', """
def choose_threshold(p, y, false_alarm, miss, capacity):
    best, lowest = None, np.inf
    for t in np.append(0, np.unique(p)):
        calls = np.sum(p >= t)
        cost = false_alarm * np.sum((p >= t) & (y == 0)) + miss * np.sum((p < t) & (y == 1))
        if calls <= capacity and cost < lowest:
            best, lowest = t, cost
    return best
"""),
    (None, 'keeps the last of ties', """
def choose_threshold(p, y, false_alarm, miss, capacity):
    best, lowest = None, np.inf
    for t in np.append(0, np.unique(p)):
        calls = np.sum(p > t)
        cost = false_alarm * np.sum((p > t) & (y == 0)) + miss * np.sum((p <= t) & (y == 1))
        if calls <= capacity and cost <= lowest:
            best, lowest = t, cost
    return best
"""),
    (None, 'midpoints between values', """
def choose_threshold(p, y, false_alarm, miss, capacity):
    best, lowest = None, np.inf
    for t in [0, 1] + list((np.unique(p)[1:] + np.unique(p)[:-1]) / 2):
        calls = np.sum(p > t)
        cost = false_alarm * np.sum((p > t) & (y == 0)) + miss * np.sum((p <= t) & (y == 1))
        if calls <= capacity and cost < lowest:
            best, lowest = t, cost
    return best
"""),
    (None, 'min with a key, on the saving', """
def choose_threshold(p, y, false_alarm, miss, capacity):
    allowed = [t for t in [0, *p] if np.sum(p > t) <= capacity]
    return min(allowed, key=lambda t: np.sum(np.where(y == 1, -miss, false_alarm)[p > t]))
"""),
    (None, 'one table, no loop', """
def choose_threshold(p, y, false_alarm, miss, capacity):
    ts = np.append(0, p)
    called = p > ts[:, None]
    cost = false_alarm * (called & (y == 0)).sum(axis=1) + miss * (~called & (y == 1)).sum(axis=1)
    return ts[np.argmin(np.where(called.sum(axis=1) <= capacity, cost, np.inf))]
"""),
]
