"""Answers for lessons 06 and 08. Model-written and model-labelled.

Each is (a phrase that its diagnosis must contain, or None if it is right; what it does; code).
"""


def attempts(header, rows):
    return [(phrase, what, f"def {header}:\n    {body}") for phrase, what, body in rows]


# fmt: off
ATTEMPTS = attempts("stable_softmax(scores)", [
    (None, "Row by row.", "return np.array([np.exp(r - r.max()) / np.exp(r - r.max()).sum() for r in scores])"),
    (None, "Through the log of the total.", "return np.exp(scores - np.logaddexp.reduce(scores, axis=1)[:, None])"),
    (None, "Turned on its side and back.", "e = np.exp(scores.T - scores.max(axis=1)); return (e / e.sum(axis=0)).T"),
    (None, "Shifts in place.", "scores -= scores.max(1, keepdims=True); e = np.exp(scores); return e / e.sum(1, keepdims=True)"),
    ("one value for each row", "No keepdims.", "e = np.exp(scores - scores.max(axis=1)); return e / e.sum(axis=1)"),
    ("total of the whole table", "The one-list version.", "e = np.exp(scores - scores.max()); return e / e.sum()"),
    ("total of the whole table", "One total for the table.", "e = np.exp(scores - scores.max(1, keepdims=True)); return e / e.sum()"),
    ("makes a number that is too large for the computer to hold", "Subtracts the mean.", "e = np.exp(scores - scores.mean(1, keepdims=True)); return e / e.sum(1, keepdims=True)"),
    ("textbook softmax", "Shifts, then forgets to use it.", "shifted = scores - scores.max(1, keepdims=True); e = np.exp(scores); return e / e.sum(1, keepdims=True)"),
    ("Something here needs one value, and was given a whole array", "Python's max.", "e = np.exp(scores - max(scores)); return e / sum(e)"),
    ("clips the scores", "Clips at 709.", "e = np.exp(np.clip(scores, -709, 709)); return e / e.sum(1, keepdims=True)"),
    ("", "Hides the NaN.", "e = np.exp(scores); return np.nan_to_num(e / e.sum(1, keepdims=True))"),
    ("", "Log probabilities.", "s = scores - scores.max(1, keepdims=True); return s - np.log(np.exp(s).sum(1, keepdims=True))"),
    ("sigmoid for each score", "A sigmoid for each.", "return sigmoid(scores)"),
]) + attempts("cross_entropy_from_logits(z, y)", [
    (None, "The short form.", "return np.mean(np.logaddexp(0, z) - y * z)"),
    (None, "Both terms, switched by the label.", "return np.mean(y * np.logaddexp(0, -z) + (1 - y) * np.logaddexp(0, z))"),
    (None, "The form with abs.", "return np.mean(np.maximum(z, 0) - y * z + np.log1p(np.exp(-abs(z))))"),
    (None, "A loop.", "return sum(np.logaddexp(0, -a if b else a) for a, b in zip(z, y)) / len(z)"),
    ("uses the probability", "Lesson 03's loss of the sigmoid.", "return cross_entropy(sigmoid(z), y)"),
    ("It uses the probability, which a large score rounds to exactly 0 or 1", "The formula as printed, which overflows.", "return np.mean(np.where(y == 1, np.log(1 + np.exp(-z)), np.log(1 + np.exp(z))))"),
    ("away from 0 and 1", "The lesson's patch.", "return cross_entropy(np.clip(sigmoid(z), 0.0000001, 0.9999999), y)"),
    ("has the wrong sign", "Keeps the minus of -log.", "return -np.mean(np.logaddexp(0, np.where(y == 1, -z, z)))"),
    ("one value for each row", "No mean.", "return np.logaddexp(0, np.where(y == 1, -z, z))"),
    ("total and should be a mean", "A total.", "return np.logaddexp(0, np.where(y == 1, -z, z)).sum()"),
    ("need one value", "if on an array.", "return np.logaddexp(0, -z if y == 1 else z).mean()"),
    ("", "The label as the first argument.", "return np.logaddexp(z, y).mean()"),
    ("the first is 0", "1 in place of 0.", "return np.mean(np.where(y, np.logaddexp(1, -z), np.logaddexp(1, z)))"),
    ("For a score, use `-z`", "1 - z in place of -z.", "return np.mean(np.logaddexp(0, np.where(y == 1, 1 - z, z)))"),
    ("For a score, use `-z`", "Lesson 03's where, on scores.", "return np.mean(np.logaddexp(0, np.where(y == 1, z, 1 - z)))"),
]) + attempts("sample(probabilities, u)", [
    (None, "Counts the ends reached.", "return np.sum(np.cumsum(probabilities) <= u)"),
    (None, "The first end above u.", "return np.argmax(np.cumsum(probabilities) > u)"),
    ("equal to a running total", "Differs only exactly on an end.", "return np.searchsorted(np.cumsum(probabilities), u)"),
    (None, "Uses u up.", "for i, p in enumerate(probabilities):\n        u -= p\n        if u < 0: return i"),
    ("one too high", "Counts from 1.", "return np.sum(np.cumsum(probabilities) <= u) + 1"),
    ("The answer is the same for every input that was tried", "The first end reached.", "return np.argmax(np.cumsum(probabilities) <= u)"),
    ("comparison is reversed", "Counts the ends not reached.", "return np.sum(np.cumsum(probabilities) > u)"),
    ("The answer is a list of 3, and should be one number", "Stops at the comparison.", "return np.cumsum(probabilities) <= u"),
    ("The answer is a list of 2, and should be one number", "Every option beyond u.", "return np.where(np.cumsum(probabilities) > u)[0]"),
    ("with each probability", "No running total.", "return np.sum(probabilities <= u)"),
    ("`u` has no effect on the answer", "The favourite.", "return np.argmax(probabilities)"),
    ("after the first option", "Returns inside the loop.", "for i, end in enumerate(np.cumsum(probabilities)):\n        return i if u < end else i + 1"),
])
