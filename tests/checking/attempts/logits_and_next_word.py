"""Answers for lessons 06 and 08, as (is it right, what it does, code). Model-written and model-labelled."""


def attempts(header, rows):
    return [(right, what, f"def {header}:\n    {body}") for right, what, body in rows]


# fmt: off
ATTEMPTS = attempts("stable_softmax(scores)", [
    (True, "Row by row.", "return np.array([np.exp(r - r.max()) / np.exp(r - r.max()).sum() for r in scores])"),
    (True, "Through the log of the total.", "return np.exp(scores - np.logaddexp.reduce(scores, axis=1)[:, None])"),
    (True, "Turned on its side and back.", "e = np.exp(scores.T - scores.max(axis=1)); return (e / e.sum(axis=0)).T"),
    (True, "Shifts in place.", "scores -= scores.max(1, keepdims=True); e = np.exp(scores); return e / e.sum(1, keepdims=True)"),
    (False, "No keepdims.", "e = np.exp(scores - scores.max(axis=1)); return e / e.sum(axis=1)"),
    (False, "The one-list version.", "e = np.exp(scores - scores.max()); return e / e.sum()"),
    (False, "One total for the table.", "e = np.exp(scores - scores.max(1, keepdims=True)); return e / e.sum()"),
    (False, "Takes off the mean.", "e = np.exp(scores - scores.mean(1, keepdims=True)); return e / e.sum(1, keepdims=True)"),
    (False, "Shifts, then forgets to use it.", "shifted = scores - scores.max(1, keepdims=True); e = np.exp(scores); return e / e.sum(1, keepdims=True)"),
    (False, "Python's max.", "e = np.exp(scores - max(scores)); return e / sum(e)"),
    (False, "Clips at 709.", "e = np.exp(np.clip(scores, -709, 709)); return e / e.sum(1, keepdims=True)"),
    (False, "Hides the NaN.", "e = np.exp(scores); return np.nan_to_num(e / e.sum(1, keepdims=True))"),
    (False, "Log probabilities.", "s = scores - scores.max(1, keepdims=True); return s - np.log(np.exp(s).sum(1, keepdims=True))"),
    (False, "A sigmoid for each.", "return sigmoid(scores)"),
]) + attempts("cross_entropy_from_logits(z, y)", [
    (True, "The short form.", "return np.mean(np.logaddexp(0, z) - y * z)"),
    (True, "Both terms, switched by the label.", "return np.mean(y * np.logaddexp(0, -z) + (1 - y) * np.logaddexp(0, z))"),
    (True, "The form with abs.", "return np.mean(np.maximum(z, 0) - y * z + np.log1p(np.exp(-abs(z))))"),
    (True, "A loop.", "return sum(np.logaddexp(0, -a if b else a) for a, b in zip(z, y)) / len(z)"),
    (False, "Lesson 03's loss of the sigmoid.", "return cross_entropy(sigmoid(z), y)"),
    (False, "The formula as printed, which overflows.", "return np.mean(np.where(y == 1, np.log(1 + np.exp(-z)), np.log(1 + np.exp(z))))"),
    (False, "The lesson's patch.", "return cross_entropy(np.clip(sigmoid(z), 0.0000001, 0.9999999), y)"),
    (False, "Keeps the minus of -log.", "return -np.mean(np.logaddexp(0, np.where(y == 1, -z, z)))"),
    (False, "No mean.", "return np.logaddexp(0, np.where(y == 1, -z, z))"),
    (False, "A total.", "return np.logaddexp(0, np.where(y == 1, -z, z)).sum()"),
    (False, "if on an array.", "return np.logaddexp(0, -z if y == 1 else z).mean()"),
    (False, "The label as the first argument.", "return np.logaddexp(z, y).mean()"),
    (False, "1 in place of 0.", "return np.mean(np.where(y, np.logaddexp(1, -z), np.logaddexp(1, z)))"),
    (False, "1 - z in place of -z.", "return np.mean(np.logaddexp(0, np.where(y == 1, 1 - z, z)))"),
    (False, "Lesson 03's where, on scores.", "return np.mean(np.logaddexp(0, np.where(y == 1, z, 1 - z)))"),
]) + attempts("sample(probabilities, u)", [
    (True, "Counts the ends reached.", "return np.sum(np.cumsum(probabilities) <= u)"),
    (True, "The first end above u.", "return np.argmax(np.cumsum(probabilities) > u)"),
    (False, "Differs only exactly on an end.", "return np.searchsorted(np.cumsum(probabilities), u)"),
    (True, "Uses u up.", "for i, p in enumerate(probabilities):\n        u -= p\n        if u < 0: return i"),
    (False, "Counts from 1.", "return np.sum(np.cumsum(probabilities) <= u) + 1"),
    (False, "The first end reached.", "return np.argmax(np.cumsum(probabilities) <= u)"),
    (False, "Counts the ends not reached.", "return np.sum(np.cumsum(probabilities) > u)"),
    (False, "Stops at the comparison.", "return np.cumsum(probabilities) <= u"),
    (False, "Every option beyond u.", "return np.where(np.cumsum(probabilities) > u)[0]"),
    (False, "No running total.", "return np.sum(probabilities <= u)"),
    (False, "The favourite.", "return np.argmax(probabilities)"),
    (False, "Returns inside the loop.", "for i, end in enumerate(np.cumsum(probabilities)):\n        return i if u < end else i + 1"),
])
