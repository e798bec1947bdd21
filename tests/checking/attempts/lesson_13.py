"""Answers to the exercises of lesson 13. Model-written and model-labelled.

Each is (a phrase that its diagnosis must contain, or None if it is right; what it does; code).
"""

CE = "cross_entropy_from_logits(X @ w + b, y)"
TERM = "penalty / (2 * len(y)) * np.sum(w**2)"
P = "p = 1 / (1 + np.exp(-(X @ w + b)))"
SLOPES = "dw, db = gradient(X, y, w, b)"


def function(name, lines):
    return "\n    ".join([f"def {name}(X, y, w, b, penalty):", "n = len(y)", *lines])


def loss(phrase, what, *lines):
    return phrase, f"loss, {what}", function("penalised_loss", lines)


def slopes(phrase, what, *lines):
    return phrase, f"gradient, {what}", function("penalised_gradient", lines)


def added(phrase, term):
    return loss(phrase, term, f"return {CE} + {term}")


def added_to_dw(phrase, term):
    return slopes(phrase, term, SLOPES, f"return dw + {term}, db")


ATTEMPTS = [
    added(None, "0.5 * penalty * np.dot(w, w) / X.shape[0]"),
    added(None, "penalty * np.linalg.norm(w) ** 2 / 2 / n"),
    added(None, "sum(penalty * weight * weight for weight in w) / (2 * n)"),
    loss(None, "from probabilities", P, f"return cross_entropy(p, y) + {TERM}"),
    loss(
        None,
        "one total, then one division",
        P,
        "total = -np.sum(y * np.log(p) + (1 - y) * np.log(1 - p))",
        "return (total + penalty / 2 * (w @ w)) / n",
    ),
    added("brackets", "penalty / 2 * n * np.sum(w**2)"),
    added("The penalty's term is not divided by `2 * len(y)`", "penalty / n * np.sum(w**2)"),
    added("The penalty's term is not divided by `2 * len(y)`", "penalty * np.sum(w**2)"),
    added("The penalty's term is not divided by `2 * len(y)`", "penalty / 2 * np.sum(w**2)"),
    added(
        "The penalty's term is not divided by `2 * len(y)`", "penalty / (2 * len(w)) * np.sum(w**2)"
    ),
    added("The penalty's term is not divided by `2 * len(y)`", "penalty / 2 * np.mean(w**2)"),
    added("number of weights", "penalty / (2 * n) * np.mean(w**2)"),
    added("before squaring", "penalty / (2 * n) * np.sum(w) ** 2"),
    added("not squared", "penalty / (2 * n) * np.sum(w * 2)"),
    added("not squared", "penalty / (2 * n) * np.sum(w)"),
    added("", "penalty / (2 * n) * np.linalg.norm(w)"),
    added("The answer is a list of 2, and should be one number", "penalty / (2 * n) * w**2"),
    added("bias", "penalty / (2 * n) * (np.sum(w**2) + b**2)"),
    added("`penalty` is left out", "np.sum(w**2) / (2 * n)"),
    added("", "penalty / (2 * n) * (w[0] ** 2 + w[1] ** 2)"),
    loss("subtracted", "as a punishment", f"return {CE} - {TERM}"),
    loss("`penalty` is left out", "no penalty", f"return {CE}"),
    loss("`X` and `b` have no effect on the answer", "only the penalty", f"return {TERM}"),
    loss(
        "sigmoid is applied twice",
        "probabilities as logits",
        P,
        f"return cross_entropy_from_logits(p, y) + {TERM}",
    ),
    loss(
        "`b` is left out",
        "no bias anywhere",
        f"return cross_entropy_from_logits(X @ w, y) + {TERM}",
    ),
    loss("", "half of the loss", P, f"return -np.mean(y * np.log(p)) + {TERM}"),
    loss("total", "sum", P, f"return -np.log(np.where(y == 1, p, 1 - p)).sum() + {TERM}"),
    loss("twice", "a mean divided again", f"return ({CE} + penalty / 2 * np.sum(w**2)) / n"),
    added_to_dw(None, "penalty / (2 * n) * 2 * w"),
    slopes(None, "one division", P, "return (X.T @ (p - y) + penalty * w) / n, np.mean(p - y)"),
    slopes(
        None,
        "a loop",
        SLOPES,
        "for j in range(len(w)): dw[j] += penalty * w[j] / n",
        "return [list(dw), db]",
    ),
    added_to_dw("extra 2", "penalty / (2 * n) * w"),
    added_to_dw("extra 2", "2 * penalty / n * w"),
    added_to_dw("not divided by the number of rows", "penalty * w"),
    added_to_dw(
        "The penalty's term is not divided by the number of rows, `len(y)`", "penalty / len(w) * w"
    ),
    added_to_dw("not multiplied by `w`", "penalty / n"),
    added_to_dw("squared weights", TERM),
    added_to_dw("squared weights", "penalty / n * w**2"),
    added_to_dw("its own weight", "penalty / n * np.sum(w)"),
    added_to_dw("multiplies by `dw`", "penalty / n * dw"),
    slopes("subtracted", "as in a step", SLOPES, "return dw - penalty / n * w, db"),
    slopes("`penalty` is left out", "no penalty", "return gradient(X, y, w, b)"),
    slopes("no penalty", "bias too", SLOPES, "return dw + penalty / n * w, db + penalty / n * b"),
    slopes("no penalty", "same term", SLOPES, "return dw + penalty / n * w, db + penalty / n * w"),
    slopes("swapped", "db first", SLOPES, "return db, dw + penalty / n * w"),
    slopes("In `dw`: `X` is left out", "= for +=", SLOPES, "dw = penalty / n * w", "return dw, db"),
    slopes(
        "`db` has the wrong sign",
        "y - p",
        P,
        "return X.T @ (y - p) / n + penalty / n * w, np.mean(y - p)",
    ),
    slopes("", "no mean", P, "return X.T @ (p - y) + penalty / n * w, np.mean(p - y)"),
]
