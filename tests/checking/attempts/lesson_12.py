"""Answers to the exercises of lesson 12. Model-written and model-labelled.

Each is (a phrase that its diagnosis must contain, or None if it is right; what it does; code).
"""


def loop(points, result="total / (len(positives) * len(negatives))", add="+=", indent=""):
    """The loop that the lesson describes, with these parts as the learner typed them."""
    return f"""
def auc(y, p):
    positives = p[y == 1]
    negatives = p[y == 0]
    total = 0
    for one in positives:
        total {add} {points}
    {indent}return {result}
"""


def formula(result):
    return f"""
def f1(y, predicted):
    precision, recall = classroom.precision_recall(y, predicted)
    return {result}
"""


def counted(result):
    return f"""
def f1(y, predicted):
    tp = np.sum((y == 1) & (predicted == 1))
    fp = np.sum((y == 0) & (predicted == 1))
    fn = np.sum((y == 1) & (predicted == 0))
    return {result}
"""


WINS, TIES = "np.sum(one > negatives)", "np.sum(one == negatives)"
POINTS = f"{WINS} + 0.5 * {TIES}"

# fmt: off
ATTEMPTS = [
    (None, "One loop over the positives.", loop(POINTS)),
    (None, "The mean of > and >=.", loop(f"({WINS} + np.sum(one >= negatives)) / 2")),
    (None, "A mean for each positive.", loop(f"({POINTS}) / len(negatives)", "total / y.sum()")),
    (None, "A double loop over row numbers.", """
def auc(y, p):
    points, pairs = 0, 0
    for i in range(len(y)):
        for j in range(len(y)):
            if y[i] == 1 and y[j] == 0:
                pairs += 1
                if p[i] > p[j]:
                    points += 1
                elif p[i] == p[j]:
                    points += 0.5
    return points / pairs
"""),
    (None, "Signs of all the differences.", """
def auc(y, p):
    return (np.sign(np.subtract.outer(p[y == 1], p[y == 0])).mean() + 1) / 2
"""),
    (None, "The area of the trapeziums under the curve.", """
def auc(y, p):
    thresholds = np.append(np.unique(p)[::-1], -1)
    up = np.array([np.mean(p[y == 1] > t) for t in thresholds])
    across = np.array([np.mean(p[y == 0] > t) for t in thresholds])
    return np.sum(np.diff(across) * (up[1:] + up[:-1]) / 2)
"""),
    ("tie gets no points", "Forgets the ties.", loop(WINS)),
    ("tie gets no points", "Halves the ties with //.", """
def auc(y, p):
    return np.mean([(a > b) + (a == b) // 2 for a in p[y == 1] for b in p[y == 0]])
"""),
    ("too many points", "Uses >=.", loop("np.sum(one >= negatives)")),
    ("too many points", "Uses >=, and adds the ties.", loop(POINTS.replace(">", ">="))),
    ("Halve only the ties", "Halves the sum.", loop(f"({WINS} + {TIES}) / 2")),
    ("reversed", "Counts the negatives above.", loop(POINTS.replace(">", "<"))),
    ("", "Counts those above, with no ties.", loop("np.sum(negatives > one)")),
    ("total points", "Never divides.", loop(POINTS, "total")),
    ("wrong number", "Divides by the rows.", loop(POINTS, "total / len(y)")),
    ("", "Divides by the positives, with no ties.", loop(WINS, "total / y.sum()")),
    ("wrong number", "len of a mask.", loop(POINTS, "total / (len(y == 1) * len(y == 0))")),
    ("brackets", "No brackets.", loop(POINTS, "total / len(positives) * len(negatives)")),
    ("Only one positive counts", "Returns inside the loop.", loop(POINTS, indent="    ")),
    ("Only one positive counts", "= in place of +=.", loop(POINTS, add="=")),
    ("", "Compares with all of p.", loop(POINTS.replace("negatives", "p"))),
    ("row numbers", "Indexes with the labels.", (
        loop(POINTS).replace("y == 1", "y").replace("y == 0", "1 - y")
    )),
    ("only one negative", "Pairs them with zip.", """
def auc(y, p):
    return np.mean([(a > b) + (a == b) / 2 for a, b in zip(p[y == 1], p[y == 0])])
"""),
    ("threshold", "Accuracy.", """
def auc(y, p):
    return np.mean((p > 0.5) == y)
"""),
    ("outside the function", "Reads the six students from the cell above.", """
passers, failers = np.array([0.32, 0.9, 0.98]), np.array([0.02, 0.1, 0.68])
def auc(y, p):
    return np.mean([np.mean(one > failers) for one in passers])
"""),
    ("percentage", "Multiplies by 100.", loop(f"100 * ({POINTS})")),

    (None, "The lesson's formula.", formula("2 * precision * recall / (precision + recall)")),
    (None, "The harmonic mean.", formula("1 / np.mean([1 / precision, 1 / recall])")),
    (None, "From the counts.", counted("tp / (tp + (fp + fn) / 2)")),
    (None, "From sets of row numbers.", """
def f1(y, predicted):
    real, called = set(np.flatnonzero(y)), set(np.flatnonzero(predicted))
    return 2 * len(real & called) / (len(real) + len(called))
"""),
    ("ordinary mean", "The ordinary mean.", formula("(precision + recall) / 2")),
    ("half of F1", "Forgets the 2.", formula("precision * recall / (precision + recall)")),
    ("brackets", "No brackets.", formula("2 * precision * recall / precision + recall")),
    ("swapped", "Sum over product.", formula("2 * (precision + recall) / (precision * recall)")),
    ("does not divide", "The numerator only.", formula("2 * precision * recall")),
    ("In the denominator, a mistake counts as much as a true positive", "Doubles only the numerator.", counted("2 * tp / (tp + fp + fn)")),
    ("In the denominator, a mistake counts as much as a true positive", "Doubles nothing.", counted("tp / (tp + fp + fn)")),
    ("accuracy", "Accuracy.", counted("np.mean(y == predicted)")),
    ("every right answer", "Counts matches as true positives.", """
def f1(y, predicted):
    right = np.sum(y == predicted)
    precision, recall = right / np.sum(predicted), right / np.sum(y)
    return 2 * precision * recall / (precision + recall)
"""),
    ("true negatives", "Divides by len in both fractions.", """
def f1(y, predicted):
    found = np.sum(y * predicted)
    precision, recall = found / len(predicted == 1), found / len(y == 1)
    return 2 * precision * recall / (precision + recall)
"""),
]
