"""Answers to lesson 07's exercise. Model-written and model-labelled.

Each is (a phrase that its diagnosis must contain, or None if it is right; what it does; code).
"""

# fmt: off
ATTEMPTS = [
    (None, "A loop over the rows.", """
def categorical_cross_entropy(probabilities, y):
    total = 0
    for i in range(len(y)):
        total -= np.log(probabilities[i][y[i]])
    return total / len(y)
"""),
    (None, "zip and math.log.", """
def categorical_cross_entropy(probabilities, y):
    import math
    return sum(-math.log(row[k]) for row, k in zip(probabilities, y)) / len(y)
"""),
    (None, "One-hot labels times the logs.", """
def categorical_cross_entropy(probabilities, y):
    Y = np.eye(probabilities.shape[1])[y]
    return -np.mean(np.sum(Y * np.log(probabilities), axis=1))
"""),
    (None, "A small guard inside the log.", """
def categorical_cross_entropy(probabilities, y):
    return -np.log(probabilities[range(len(y)), y] + 1e-7).mean()
"""),
    (None, "The diagonal of the chosen columns.", """
def categorical_cross_entropy(probabilities, y):
    return -np.log(np.diag(probabilities[:, y])).mean()
"""),
    (None, "take_along_axis.", """
def categorical_cross_entropy(probabilities, y):
    return -np.log(np.take_along_axis(probabilities, y[:, None], 1)).mean()
"""),
    ("has the wrong sign", "No minus.", """
def categorical_cross_entropy(probabilities, y):
    return np.log(probabilities[np.arange(len(y)), y]).mean()
"""),
    ("total and should be a mean", "A total.", """
def categorical_cross_entropy(probabilities, y):
    return -np.log(probabilities[np.arange(len(y)), y]).sum()
"""),
    ("one value for each row", "No mean.", """
def categorical_cross_entropy(probabilities, y):
    return -np.log(probabilities[np.arange(len(y)), y])
"""),
    ("base 2", "Logs to base 2.", """
def categorical_cross_entropy(probabilities, y):
    return -np.log2(probabilities[np.arange(len(y)), y]).mean()
"""),
    ("whole columns", "Whole columns.", """
def categorical_cross_entropy(probabilities, y):
    return -np.log(probabilities[:, y]).mean()
"""),
    ("position that does not exist", "Rows picked by label.", """
def categorical_cross_entropy(probabilities, y):
    return -np.log(probabilities[y]).mean()
"""),
    ("position that does not exist", "Row and column swapped.", """
def categorical_cross_entropy(probabilities, y):
    return -np.log(probabilities[y, np.arange(len(y))]).mean()
"""),
    ("one value for each row", "Treats y as one-hot.", """
def categorical_cross_entropy(probabilities, y):
    return -np.mean(np.sum(y * np.log(probabilities), axis=1))
"""),
    ("shapes do not fit", "Counts the classes from y.", """
def categorical_cross_entropy(probabilities, y):
    Y = np.eye(y.max() + 1)[y]
    return -np.sum(Y * np.log(probabilities)) / len(y)
"""),
    ("shapes do not fit", "Always ten classes.", """
def categorical_cross_entropy(probabilities, y):
    return -np.sum(np.eye(10)[y] * np.log(probabilities)) / len(y)
"""),
    ("every entry of the table", "One-hot, with a mean over the table.", """
def categorical_cross_entropy(probabilities, y):
    return -np.mean(np.eye(probabilities.shape[1])[y] * np.log(probabilities))
"""),
    ("number of classes", "Sums down the columns.", """
def categorical_cross_entropy(probabilities, y):
    return -np.mean(np.sum(np.eye(probabilities.shape[1])[y] * np.log(probabilities), axis=0))
"""),
    ("largest probability", "The predicted class.", """
def categorical_cross_entropy(probabilities, y):
    return -np.log(probabilities[np.arange(len(y)), probabilities.argmax(axis=1)]).mean()
"""),
    ("`y` has no effect on the answer", "The predicted class, with no minus.", """
def categorical_cross_entropy(probabilities, y):
    return np.log(probabilities.max(axis=1)).mean()
"""),
    ("axis that the array does not have", "argmax of class numbers.", """
def categorical_cross_entropy(probabilities, y):
    return -np.log(probabilities[np.arange(len(y)), y.argmax(axis=1)]).mean()
"""),
    ("Only the first row", "Returns inside the loop.", """
def categorical_cross_entropy(probabilities, y):
    for row, k in zip(probabilities, y):
        return -np.log(row[k])
"""),
    ("", "Divides inside the loop.", """
def categorical_cross_entropy(probabilities, y):
    total = 0
    for row, k in zip(probabilities, y):
        total = (total - np.log(row[k])) / len(y)
    return total
"""),
    ("one value for each row", "Lesson 03's answer.", """
def categorical_cross_entropy(probabilities, y):
    return -np.mean(np.log(np.where(y == 1, probabilities, 1 - probabilities)))
"""),
    ("probabilities already", "Softmax again.", """
def categorical_cross_entropy(probabilities, y):
    return -np.log(softmax(probabilities)[np.arange(len(y)), y]).mean()
"""),
    ("shifts or clips", "A large clip.", """
def categorical_cross_entropy(probabilities, y):
    return -np.log(probabilities.clip(0.001, 1)[np.arange(len(y)), y]).mean()
"""),
]
