"""Answers to lesson 07's exercise, as (is it right, what it does, code). Model-written and model-labelled."""

# fmt: off
ATTEMPTS = [
    (True, "A loop over the rows.", """
def categorical_cross_entropy(probabilities, y):
    total = 0
    for i in range(len(y)):
        total -= np.log(probabilities[i][y[i]])
    return total / len(y)
"""),
    (True, "zip and math.log.", """
def categorical_cross_entropy(probabilities, y):
    import math
    return sum(-math.log(row[k]) for row, k in zip(probabilities, y)) / len(y)
"""),
    (True, "One-hot labels times the logs.", """
def categorical_cross_entropy(probabilities, y):
    Y = np.eye(probabilities.shape[1])[y]
    return -np.mean(np.sum(Y * np.log(probabilities), axis=1))
"""),
    (True, "A small guard inside the log.", """
def categorical_cross_entropy(probabilities, y):
    return -np.log(probabilities[range(len(y)), y] + 1e-7).mean()
"""),
    (True, "The diagonal of the chosen columns.", """
def categorical_cross_entropy(probabilities, y):
    return -np.log(np.diag(probabilities[:, y])).mean()
"""),
    (True, "take_along_axis.", """
def categorical_cross_entropy(probabilities, y):
    return -np.log(np.take_along_axis(probabilities, y[:, None], 1)).mean()
"""),
    (False, "No minus.", """
def categorical_cross_entropy(probabilities, y):
    return np.log(probabilities[np.arange(len(y)), y]).mean()
"""),
    (False, "A total.", """
def categorical_cross_entropy(probabilities, y):
    return -np.log(probabilities[np.arange(len(y)), y]).sum()
"""),
    (False, "No mean.", """
def categorical_cross_entropy(probabilities, y):
    return -np.log(probabilities[np.arange(len(y)), y])
"""),
    (False, "Logs to base 2.", """
def categorical_cross_entropy(probabilities, y):
    return -np.log2(probabilities[np.arange(len(y)), y]).mean()
"""),
    (False, "Whole columns.", """
def categorical_cross_entropy(probabilities, y):
    return -np.log(probabilities[:, y]).mean()
"""),
    (False, "Rows picked by label.", """
def categorical_cross_entropy(probabilities, y):
    return -np.log(probabilities[y]).mean()
"""),
    (False, "Row and column swapped.", """
def categorical_cross_entropy(probabilities, y):
    return -np.log(probabilities[y, np.arange(len(y))]).mean()
"""),
    (False, "Treats y as one-hot.", """
def categorical_cross_entropy(probabilities, y):
    return -np.mean(np.sum(y * np.log(probabilities), axis=1))
"""),
    (False, "Counts the classes from y.", """
def categorical_cross_entropy(probabilities, y):
    Y = np.eye(y.max() + 1)[y]
    return -np.sum(Y * np.log(probabilities)) / len(y)
"""),
    (False, "Always ten classes.", """
def categorical_cross_entropy(probabilities, y):
    return -np.sum(np.eye(10)[y] * np.log(probabilities)) / len(y)
"""),
    (False, "One-hot, with a mean over the table.", """
def categorical_cross_entropy(probabilities, y):
    return -np.mean(np.eye(probabilities.shape[1])[y] * np.log(probabilities))
"""),
    (False, "Sums down the columns.", """
def categorical_cross_entropy(probabilities, y):
    return -np.mean(np.sum(np.eye(probabilities.shape[1])[y] * np.log(probabilities), axis=0))
"""),
    (False, "The predicted class.", """
def categorical_cross_entropy(probabilities, y):
    return -np.log(probabilities[np.arange(len(y)), probabilities.argmax(axis=1)]).mean()
"""),
    (False, "The predicted class, with no minus.", """
def categorical_cross_entropy(probabilities, y):
    return np.log(probabilities.max(axis=1)).mean()
"""),
    (False, "argmax of class numbers.", """
def categorical_cross_entropy(probabilities, y):
    return -np.log(probabilities[np.arange(len(y)), y.argmax(axis=1)]).mean()
"""),
    (False, "Returns inside the loop.", """
def categorical_cross_entropy(probabilities, y):
    for row, k in zip(probabilities, y):
        return -np.log(row[k])
"""),
    (False, "Divides inside the loop.", """
def categorical_cross_entropy(probabilities, y):
    total = 0
    for row, k in zip(probabilities, y):
        total = (total - np.log(row[k])) / len(y)
    return total
"""),
    (False, "Lesson 03's answer.", """
def categorical_cross_entropy(probabilities, y):
    return -np.mean(np.log(np.where(y == 1, probabilities, 1 - probabilities)))
"""),
    (False, "Softmax again.", """
def categorical_cross_entropy(probabilities, y):
    return -np.log(softmax(probabilities)[np.arange(len(y)), y]).mean()
"""),
    (False, "A large clip.", """
def categorical_cross_entropy(probabilities, y):
    return -np.log(probabilities.clip(0.001, 1)[np.arange(len(y)), y]).mean()
"""),
]
