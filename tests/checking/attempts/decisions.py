"""Answers to the exercises of lessons 09 to 11. Model-written and model-labelled.

Each is (a phrase that its diagnosis must contain, or None if it is right; what it does; code).
"""

# fmt: off
ATTEMPTS = [
    (None, 'Keeps the last of equally cheap thresholds.', """
def choose_threshold(p, y, false_alarm, miss, capacity):
    best, lowest = 1, np.inf
    for t in np.append(0, np.unique(p)):
        called = p > t
        cost = false_alarm * np.sum(called & (y == 0)) + miss * np.sum(~called & (y == 1))
        if called.sum() <= capacity and cost <= lowest:
            best, lowest = t, cost
    return best
"""),
    (None, 'Tries midpoints between neighbours.', """
def choose_threshold(p, y, false_alarm, miss, capacity):
    best, lowest = 1, np.inf
    for t in [0, *(np.unique(p)[1:] + np.unique(p)[:-1]) / 2, 1]:
        called = p > t
        cost = false_alarm * np.sum(called & (y == 0)) + miss * np.sum(~called & (y == 1))
        if called.sum() <= capacity and cost < lowest:
            best, lowest = t, cost
    return best
"""),
    (None, 'Uses infinities for everyone and nobody.', """
def choose_threshold(p, y, false_alarm, miss, capacity):
    best, lowest = 1, np.inf
    for t in [-np.inf, np.inf, *p]:
        called = p > t
        cost = false_alarm * np.sum(called & (y == 0)) + miss * np.sum(~called & (y == 1))
        if called.sum() <= capacity and cost < lowest:
            best, lowest = t, cost
    return best
"""),
    (None, 'Tries a hair below each p.', """
def choose_threshold(p, y, false_alarm, miss, capacity):
    best, lowest = 1, np.inf
    for t in [1, *(p - 1e-9)]:
        called = p > t
        cost = false_alarm * np.sum(called & (y == 0)) + miss * np.sum(~called & (y == 1))
        if called.sum() <= capacity and cost < lowest:
            best, lowest = t, cost
    return best
"""),
    (None, 'Sorts once and keeps running totals.', """
def choose_threshold(p, y, false_alarm, miss, capacity):
    order = np.argsort(-p)
    cuts = np.append(p[order], 0)
    costs = np.append(0, np.cumsum(np.where(y[order] == 1, -miss, false_alarm)))
    allowed = [n for n in range(len(cuts)) if n <= capacity and (n == 0 or cuts[n] < cuts[n - 1])]
    return cuts[min(allowed, key=lambda n: costs[n])]
"""),
    ("never tries calling everyone", 'Leaves out 0.', """
def choose_threshold(p, y, false_alarm, miss, capacity):
    best, lowest = 1, np.inf
    for t in np.unique(p):
        called = p > t
        cost = false_alarm * np.sum(called & (y == 0)) + miss * np.sum(~called & (y == 1))
        if called.sum() <= capacity and cost < lowest:
            best, lowest = t, cost
    return best
"""),
    ("never tries calling everyone", 'Loops over p as it comes, with no 0.', """
def choose_threshold(p, y, false_alarm, miss, capacity):
    best, lowest = 1, np.inf
    for t in p:
        called = p > t
        cost = false_alarm * np.sum(called & (y == 0)) + miss * np.sum(~called & (y == 1))
        if called.sum() <= capacity and cost < lowest:
            best, lowest = t, cost
    return best
"""),
    ("fixed list of thresholds", 'Tries whole percentages.', """
def choose_threshold(p, y, false_alarm, miss, capacity):
    best, lowest = 1, np.inf
    for t in np.arange(0, 1, 0.01):
        called = p > t
        cost = false_alarm * np.sum(called & (y == 0)) + miss * np.sum(~called & (y == 1))
        if called.sum() <= capacity and cost < lowest:
            best, lowest = t, cost
    return best
"""),
    ("fixed list of thresholds", 'Tries a hundred evenly spaced thresholds.', """
def choose_threshold(p, y, false_alarm, miss, capacity):
    best, lowest = 1, np.inf
    for t in np.linspace(0, 1, 100):
        called = p > t
        cost = false_alarm * np.sum(called & (y == 0)) + miss * np.sum(~called & (y == 1))
        if called.sum() <= capacity and cost < lowest:
            best, lowest = t, cost
    return best
"""),
    ("fixed list of thresholds", "Tries the lesson's four thresholds.", """
def choose_threshold(p, y, false_alarm, miss, capacity):
    best, lowest = 1, np.inf
    for t in [0.1, 0.15, 0.2, 0.3]:
        called = p > t
        cost = false_alarm * np.sum(called & (y == 0)) + miss * np.sum(~called & (y == 1))
        if called.sum() <= capacity and cost < lowest:
            best, lowest = t, cost
    return best
"""),
    ("calls people whose `p` equals", 'Calls ties.', """
def choose_threshold(p, y, false_alarm, miss, capacity):
    best, lowest = 1, np.inf
    for t in np.append(0, np.unique(p)):
        called = p >= t
        cost = false_alarm * np.sum(called & (y == 0)) + miss * np.sum(~called & (y == 1))
        if called.sum() <= capacity and cost < lowest:
            best, lowest = t, cost
    return best
"""),
    ("never uses the last call", 'Stops one short of the capacity.', """
def choose_threshold(p, y, false_alarm, miss, capacity):
    best, lowest = 1, np.inf
    for t in np.append(0, np.unique(p)):
        called = p > t
        cost = false_alarm * np.sum(called & (y == 0)) + miss * np.sum(~called & (y == 1))
        if called.sum() < capacity and cost < lowest:
            best, lowest = t, cost
    return best
"""),
    ("`capacity` has no effect on the answer", 'Ignores the capacity.', """
def choose_threshold(p, y, false_alarm, miss, capacity):
    best, lowest = 1, np.inf
    for t in np.append(0, np.unique(p)):
        called = p > t
        cost = false_alarm * np.sum(called & (y == 0)) + miss * np.sum(~called & (y == 1))
        if cost < lowest:
            best, lowest = t, cost
    return best
"""),
    ("requires exactly", 'Needs the capacity exactly filled.', """
def choose_threshold(p, y, false_alarm, miss, capacity):
    best, lowest = 1, np.inf
    for t in np.append(0, np.unique(p)):
        called = p > t
        cost = false_alarm * np.sum(called & (y == 0)) + miss * np.sum(~called & (y == 1))
        if called.sum() == capacity and cost < lowest:
            best, lowest = t, cost
    return best
"""),
    ("", 'Measures the calls with len.', """
def choose_threshold(p, y, false_alarm, miss, capacity):
    best, lowest = 1, np.inf
    for t in np.append(0, np.unique(p)):
        called = p > t
        cost = false_alarm * np.sum(called & (y == 0)) + miss * np.sum(~called & (y == 1))
        if len(called) <= capacity and cost < lowest:
            best, lowest = t, cost
    return best
"""),
    ("always calls nobody", 'Never updates the lowest cost.', """
def choose_threshold(p, y, false_alarm, miss, capacity):
    best, lowest = 1, np.inf
    for t in np.append(0, np.unique(p)):
        called = p > t
        cost = false_alarm * np.sum(called & (y == 0)) + miss * np.sum(~called & (y == 1))
        if called.sum() <= capacity and cost < lowest:
            best = t
    return best
"""),
    ("always calls everyone", 'Starts the lowest cost at 0.', """
def choose_threshold(p, y, false_alarm, miss, capacity):
    best, lowest = 0, 0
    for t in np.append(0, np.unique(p)):
        called = p > t
        cost = false_alarm * np.sum(called & (y == 0)) + miss * np.sum(~called & (y == 1))
        if called.sum() <= capacity and cost < lowest:
            best, lowest = t, cost
    return best
"""),
    ("returns the lowest cost", 'Returns the cost.', """
def choose_threshold(p, y, false_alarm, miss, capacity):
    best, lowest = 1, np.inf
    for t in np.append(0, np.unique(p)):
        called = p > t
        cost = false_alarm * np.sum(called & (y == 0)) + miss * np.sum(~called & (y == 1))
        if called.sum() <= capacity and cost < lowest:
            best, lowest = t, cost
    return lowest
"""),
    ("a list of 2, and should be one number", 'Returns the threshold and the cost.', """
def choose_threshold(p, y, false_alarm, miss, capacity):
    best, lowest = 1, np.inf
    for t in np.append(0, np.unique(p)):
        called = p > t
        cost = false_alarm * np.sum(called & (y == 0)) + miss * np.sum(~called & (y == 1))
        if called.sum() <= capacity and cost < lowest:
            best, lowest = t, cost
    return best, lowest
"""),
    ("always calls nobody", "Returns the loop's last threshold.", """
def choose_threshold(p, y, false_alarm, miss, capacity):
    best, lowest = 1, np.inf
    for t in np.append(0, np.unique(p)):
        called = p > t
        cost = false_alarm * np.sum(called & (y == 0)) + miss * np.sum(~called & (y == 1))
        if called.sum() <= capacity and cost < lowest:
            best, lowest = t, cost
    return t
"""),
    ("uses all the capacity", 'Returns at the first allowed threshold.', """
def choose_threshold(p, y, false_alarm, miss, capacity):
    best, lowest = 1, np.inf
    for t in np.append(0, np.unique(p)):
        called = p > t
        cost = false_alarm * np.sum(called & (y == 0)) + miss * np.sum(~called & (y == 1))
        if called.sum() <= capacity and cost < lowest:
            return t
    return best
"""),
    ("first threshold only", 'Returns inside the loop.', """
def choose_threshold(p, y, false_alarm, miss, capacity):
    best, lowest = 1, np.inf
    for t in np.append(0, np.unique(p)):
        called = p > t
        cost = false_alarm * np.sum(called & (y == 0)) + miss * np.sum(~called & (y == 1))
        if called.sum() <= capacity and cost < lowest:
            best, lowest = t, cost
        return best
"""),
    ("`false_alarm` and `miss` are swapped", 'Swaps the costs.', """
def choose_threshold(p, y, false_alarm, miss, capacity):
    best, lowest = 1, np.inf
    for t in np.append(0, np.unique(p)):
        called = p > t
        cost = miss * np.sum(called & (y == 0)) + false_alarm * np.sum(~called & (y == 1))
        if called.sum() <= capacity and cost < lowest:
            best, lowest = t, cost
    return best
"""),
    ("every call as a false alarm", 'Charges every call.', """
def choose_threshold(p, y, false_alarm, miss, capacity):
    best, lowest = 1, np.inf
    for t in np.append(0, np.unique(p)):
        called = p > t
        cost = false_alarm * np.sum(called) + miss * np.sum(~called & (y == 1))
        if called.sum() <= capacity and cost < lowest:
            best, lowest = t, cost
    return best
"""),
    ("not called as a miss", 'Charges everyone left out as a miss.', """
def choose_threshold(p, y, false_alarm, miss, capacity):
    best, lowest = 1, np.inf
    for t in np.append(0, np.unique(p)):
        called = p > t
        cost = false_alarm * np.sum(called & (y == 0)) + miss * np.sum(~called)
        if called.sum() <= capacity and cost < lowest:
            best, lowest = t, cost
    return best
"""),
    ("always calls nobody", 'Charges true positives as misses.', """
def choose_threshold(p, y, false_alarm, miss, capacity):
    best, lowest = 1, np.inf
    for t in np.append(0, np.unique(p)):
        called = p > t
        cost = false_alarm * np.sum(called & (y == 0)) + miss * np.sum(called & (y == 1))
        if called.sum() <= capacity and cost < lowest:
            best, lowest = t, cost
    return best
"""),
    ("", 'Leaves the loop at the first threshold over the capacity.', """
def choose_threshold(p, y, false_alarm, miss, capacity):
    best, lowest = 1, np.inf
    for t in np.append(0, np.unique(p)):
        called = p > t
        cost = false_alarm * np.sum(called & (y == 0)) + miss * np.sum(~called & (y == 1))
        if called.sum() > capacity:
            break
        if called.sum() <= capacity and cost < lowest:
            best, lowest = t, cost
    return best
"""),
    ("", 'Rounds the threshold.', """
def choose_threshold(p, y, false_alarm, miss, capacity):
    best, lowest = 1, np.inf
    for t in np.append(0, np.unique(p)):
        called = p > t
        cost = false_alarm * np.sum(called & (y == 0)) + miss * np.sum(~called & (y == 1))
        if called.sum() <= capacity and cost < lowest:
            best, lowest = t, cost
    return round(best, 2)
"""),
    ("`y` has no effect on the answer", 'Uses expected costs in place of the labels.', """
def choose_threshold(p, y, false_alarm, miss, capacity):
    best, lowest = 1, np.inf
    for t in np.append(0, np.unique(p)):
        called = p > t
        cost = false_alarm * np.sum(1 - p[called]) + miss * np.sum(p[~called])
        if called.sum() <= capacity and cost < lowest:
            best, lowest = t, cost
    return best
"""),
    ("`p`, `y` and `capacity` have no effect on the answer", 'Uses the cost formula.', """
def choose_threshold(p, y, false_alarm, miss, capacity):
    return false_alarm / (false_alarm + miss)
"""),
    (None, 'Plain Python, which crashes only where a share is undefined.', """
def precision_recall(y, predicted):
    both = sum(1 for a, b in zip(y, predicted) if a and b)
    return both / int(sum(predicted)), both / int(sum(y))
"""),
    (None, 'Reports 0 where a share is undefined.', """
def precision_recall(y, predicted):
    both = y @ predicted
    return both / max(predicted.sum(), 1), both / max(y.sum(), 1)
"""),
    ("every right answer", 'Counts all agreement as true positives.', """
def precision_recall(y, predicted):
    both = np.sum(y == predicted)
    return both / predicted.sum(), both / y.sum()
"""),
    ("results are swapped", 'Swaps false alarms and misses.', """
def precision_recall(y, predicted):
    both = y @ predicted
    return both / y.sum(), both / predicted.sum()
"""),
    ("brackets around each comparison", 'Leaves the brackets off the conditions.', """
def precision_recall(y, predicted):
    both = np.sum(y == 1 & predicted == 1)
    return both / predicted.sum(), both / y.sum()
"""),
    ("divides by all the rows", 'Divides by len of a comparison.', """
def precision_recall(y, predicted):
    both = y @ predicted
    return both / len(predicted == 1), both / len(y == 1)
"""),
    ("`precision` is a list of 7, and should be one number", 'Never adds up the true positives.', """
def precision_recall(y, predicted):
    both = y & predicted
    return both / predicted.sum(), both / y.sum()
"""),
    ("In `recall`: It uses the true negatives, which are part of neither precision nor recall", 'Gives specificity for recall.', """
def precision_recall(y, predicted):
    return y[predicted == 1].mean(), 1 - predicted[y == 0].mean()
"""),
    (None, 'Goes through the odds.', """
def cost_threshold(false_alarm, miss):
    return 1 / (1 + miss / false_alarm)
"""),
    ("denominator needs brackets", 'Leaves out the brackets.', """
def cost_threshold(false_alarm, miss):
    return false_alarm / false_alarm + miss
"""),
    ("add the two costs", 'Subtracts the costs.', """
def cost_threshold(false_alarm, miss):
    return false_alarm / (miss - false_alarm)
"""),
    (None, 'Goes through the odds, which fails only at p = 1.', """
def reweighted(p, weight):
    odds = weight * p / (1 - p)
    return odds / (1 + odds)
"""),
    (None, 'Shifts the logit.', """
def reweighted(p, weight):
    return sigmoid(logit(p) + np.log(weight))
"""),
    ("The result comes from `p * weight`", 'Multiplies the probability.', """
def reweighted(p, weight):
    return p * weight
"""),
    ("stops at the new odds", 'Returns odds.', """
def reweighted(p, weight):
    return weight * p / (1 - p)
"""),
    ("adds `np.log(weight)`", 'Adds the weight to the logit.', """
def reweighted(p, weight):
    return sigmoid(logit(p) + weight)
"""),
    ("probability is `odds / (1 + odds)`", 'Comes back from odds with a minus.', """
def reweighted(p, weight):
    odds = weight * p / (1 - p)
    return odds / (1 - odds)
"""),
    ("The result comes from `p * weight`", 'Divides by the old odds.', """
def reweighted(p, weight):
    odds = p / (1 - p)
    return weight * odds / (1 + odds)
"""),
    ("odds need brackets", 'Leaves the brackets off the odds.', """
def reweighted(p, weight):
    odds = weight * p / 1 - p
    return odds / (1 + odds)
"""),
]
