"""The figures in lesson 11. tests/helpers/claims.py says how to write a claim."""

import numpy as np
from scipy.stats import norm

from classroom import choose_threshold, datasets, predict
from tests.helpers.claims import numbers, shown
from tests.helpers.lessons import variables

THRESHOLD, CALLS, PRECISION, RECALL, COST = range(5)


def by_period(values):
    return np.array([part.mean() for part in np.array_split(values, 5)])


def measured(v, part, periods=1):
    """The cost and its margin."""
    X, y = datasets.bank(part)
    called = v.who_is_called(predict(X, v.w, v.b).round(3), v.chosen, v.calls_per_1000, periods)
    return v.cost_and_margin(y, called, v.false_alarm, v.miss)


def difference(v):
    return measured(v, "validation")[0] - measured(v, "test")[0]


def margins(v):
    """On the test set, on the validation set, and of their difference."""
    both = measured(v, "test")[1], measured(v, "validation")[1]
    return *both, np.hypot(*both)


def unlimited(v):
    return choose_threshold(v.p, v.y, v.false_alarm, v.miss)


def winner(v):
    """The cheapest of the allowed thresholds in the printed table."""
    allowed = [numbers(line) for line in v.printed.splitlines() if line.endswith("True")]
    return min(allowed, key=lambda row: row[2])[0]


def chosen(**settings):
    return shown("capacity", "\nchosen", **settings)


def saved(fewer, more):
    return chosen(capacity=fewer)[-1] - chosen(capacity=more)[-1]


def kept(**settings):
    return shown("next_year", "\nkept", **settings)


def updated(**settings):
    return shown("next_year", "\nupdated", **settings)


def formula():
    return variables("11").by_formula


CLAIMS = {
    "threshold of {}": lambda v: formula(),
    "nearly {} people in ten": lambda v: 10 * np.mean(variables("11").p > formula()),
    "{} is best": winner,
    "between 0.15 and 0.2": lambda v: 0.15 < variables("11").chosen < 0.2,
    "a p of {}": lambda v: formula(),
    "B. About {} per": lambda v: round(1000 * np.mean(v.p > unlimited(v)), -1),
    "best choice is {} calls per 1,000": lambda v: 1000 * np.mean(v.p > unlimited(v)),
    "at {} calls per 1,000": lambda v: chosen()[CALLS],
    "first step lowers the cost by over {}": lambda v: saved(0, 50) // 100 * 100,
    "second step saves only about half": lambda v: round(saved(50, 100) / saved(0, 50), 1) == 1 / 2,
    "Continue to 1,000": lambda v: chosen(capacity=1000)[THRESHOLD] == formula(),
    "back to {}, and raise": lambda v: v.calls_per_1000,
    "miss to 20": lambda v: chosen(miss=20)[THRESHOLD] == chosen()[THRESHOLD],
    "take {} validation": lambda v: len(v.next.few),
    "this {} times": lambda v: len(v.next.on_few),
    "seems to cost {}": lambda v: np.mean(v.on_few),
    "other people it costs {}": lambda v: np.mean(v.on_others),
    "rose from {} to {}": lambda v: by_period(v.y)[::4],
    "asks for {}, {}, {}, {} and {} calls per 1,000": lambda v: 1000 * by_period(v.p > v.chosen),
    "nearly {} times their": lambda v: 1000 * by_period(v.p > v.chosen)[-1] / v.calls_per_1000,
    "average of {}": lambda v: 1000 * np.mean(v.p > v.chosen),
    "from {} to 3%": lambda v: v.y.mean(),
    "Precision falls from {} to {}": lambda v: (
        kept()[PRECISION],
        kept(prevalence=0.03)[PRECISION],
    ),
    "Recall stays": lambda v: kept(prevalence=0.03)[RECALL] == kept()[RECALL],
    "stays at {}": lambda v: kept()[RECALL],
    "0.03. Keeping the threshold costs {}": lambda v: kept(prevalence=0.03)[COST],
    "updating it costs {}": lambda v: updated(prevalence=0.03)[COST],
    "multiplied by {}": lambda v: shown("next_year", "odds are", prevalence=0.03)[0],
    "corrected p of {} matches {}": lambda v: shown("next_year", "Call above", prevalence=0.03),
    "0.32. Now it is best to call nearly everyone": lambda v: updated(prevalence=0.32)[CALLS] > 900,
    "back to {}, and set": lambda v: v.y.mean(),
    "0.5. The threshold rises to {}": lambda v: updated(works=0.5)[THRESHOLD],
    "to 0: the best": lambda v: updated(works=0)[CALLS] == 0,
    "{} times in 20": lambda v: 20 * (norm.cdf(2) - norm.cdf(-2)),
    "the cost is {}, as before": lambda v: v.chosen_cost,
    "own limit, the cost is {}": lambda v: measured(v, "validation", 5)[0],
    "years, the cost is {}, plus or minus {}": lambda v: numbers(v.printed, "years: cost"),
    "period, it is {}, plus or minus {}": lambda v: numbers(v.printed, "periods: cost"),
    "was {}, which is {} higher": lambda v: (v.chosen_cost, difference(v)),
    "√({}² + {}²) ≈ {}": margins,
    "inside this margin": lambda v: abs(difference(v)) < margins(v)[2],
    "With {} rows": lambda v: len(v.y),
    "next few people on the list all said no": lambda v: (
        v.y[v.p == v.next.chosen].sum() == 0 and np.sum(v.p >= v.next.chosen) > 0.15 * len(v.y)
    ),
    "went from {} in period 1 to {} in period 5": lambda v: (
        by_period((v.p > formula()) & (v.y == 1)) / by_period(v.y)
    )[::4],
}
GIVEN = ["steps of 50", "was 90%", "About 120", "from 2008, and make them in 2010"]
