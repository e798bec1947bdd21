"""The figures in lesson 15. tests/helpers/claims.py says how to write a claim."""

import numpy as np
import pandas as pd
from sklearn.model_selection import train_test_split

import classroom
from tests.helpers.claims import numbers
from tests.helpers.lessons import variables

OLDER, MIDDLE = "60 or more", "30 to 59"


def lesson():
    """An answer is written above the cells that compute it."""
    return variables("15")


def overall_auc():
    return classroom.auc(lesson().y_train, lesson().p)


def aucs(parts=5, scores="p"):
    v = lesson()
    return np.array(v.auc_in_each(v.period_of(v.train, parts), getattr(v, scores)))


def by_period(values):
    return pd.Series(np.asarray(values)).groupby(lesson().period).mean().to_numpy()


def unknown(v):
    return v.train["contact"] == "unknown"


def late_bins(p):
    """How far the two largest bins of period 5 are above the diagonal."""
    bins = classroom.reliability(lesson().y_late, p)
    return (bins.share_yes - bins.mean_p)[np.argsort(bins.people)[-2:]]


def takes_the_latest(v):
    _, test = train_test_split(v.table, test_size=0.2, shuffle=False)
    return test.equals(v.table.tail(len(v.test)))


def operating_point(line="nothing"):
    v = lesson()
    return v.operating_point(v.p_without[line], v.false_alarm, v.miss, v.calls_per_1000)


def selected(line="nothing"):
    return lesson().p_without[line] > operating_point(line)[0]


def rate(age, line="nothing", period=None):
    v = lesson()
    return np.mean(selected(line)[(v.ages == age) & (period is None or v.period == period)])


def cost(line="nothing"):
    return operating_point(line)[1]


def positives(v, age):
    return np.mean(v.y_train[v.ages == age])


def beats_random_calls_in_short_periods(v):
    """The date still helps inside a fifth of the file, so this rival gets fifty periods."""
    model = v.course_model(v.numbers, v.words, v.penalty).fit(v.train, v.y_train)
    q, y = model.predict_proba(v.test)[:, 1].round(3), v.test["accepted"].to_numpy()
    called = v.who_is_called(q, operating_point()[0], v.period_of(v.test), v.calls_per_1000)
    chance = pd.Series(called).groupby(v.period_of(v.test, 50)).transform("mean")
    saving = (called - chance) * (v.miss * y - v.false_alarm * (1 - y))
    return np.mean(saving) > 2 * np.std(saving) / np.sqrt(len(y))


def late_auc_in_short_periods(v):
    short = v.period_of(v.train, 50)[v.late]
    return np.mean([classroom.auc(v.y_late[short == n], v.p_late[short == n]) for n in set(short)])


def above_chance(values):
    return np.mean(values) - 0.5 > 2 * np.std(values) / np.sqrt(len(values))


CLAIMS = {
    "This cell repeats lesson 14": lambda v: np.array_equal(v.next.p, variables("14").p),
    "an AUC of {} good": lambda v: overall_auc(),
    "row number scores {}, and the model {}": lambda v: (
        classroom.auc(v.y_train, v.train.index),
        overall_auc(),
    ),
    "with {} columns": lambda v: len(v.numbers + v.words),
    "It finds {} of the positives": lambda v: np.mean(v.row_score[v.y_train == 1] > 0.8),
    "threshold to 0.8, to call only the last fifth": lambda v: (
        abs(np.mean(v.row_score > 0.8) - 0.2) < 0.005
    ),
    "They have about the same number of rows": lambda v: (
        np.ptp(np.bincount(v.next.period)[1:]) < 0.03 * len(v.train) / 5
    ),
    "All five will be lower": lambda v: aucs() < overall_auc(),
    "They are {}, {}, {}, {} and {}": lambda v: aucs(),
    "prevalence rises from {} to {}": lambda v: by_period(v.y_train)[[0, -1]],
    "the mean p rises with it": lambda v: np.diff(by_period(v.p)) > 0,
    "Much of what the model has learnt is the date": lambda v: (
        aucs(50).mean() - 0.5 < (overall_auc() - 0.5) / 2
    ),
    "With 50 periods, the row number is about as good as a random guess": lambda v: (
        abs(aucs(50, "row_score").mean() - 0.5) < 0.04
    ),
    "keeps a mean AUC of {}": lambda v: aucs(50).mean(),
    "it does know something about people": lambda v: above_chance(aucs(50)),
    'contact is "unknown" for everyone': lambda v: by_period(unknown(v))[0] == 1,
    "almost never unknown": lambda v: by_period(unknown(v))[2:] < 0.03,
    "{} of the unknowns are in the first 30%": lambda v: np.mean(v.row_score[unknown(v)] < 0.3),
    "the lowest weight of all": lambda v: variables("14").weights.idxmin() == "contact_unknown",
    "Nobody in the first two periods": lambda v: by_period(v.clues["earlier campaign"])[:2] == 0,
    "only in the last two periods": lambda v: by_period(v.clues["Mar, Sep or Dec"])[:3] == 0,
    "Far above it, because p is too low": lambda v: late_bins(lesson().p_late) > 0.15,
    "expects {} to accept, and {} do": lambda v: (v.next.p_late.mean(), v.next.y_late.mean()),
    "move close to the diagonal": lambda v: (
        abs(late_bins(classroom.repaired(v.p_late, *classroom.fit_repair(v.p_late, v.y_late))))
        < 0.04
    ),
    "the AUC falls from {} to {}": lambda v: (
        classroom.auc(v.y_late, v.p[v.late]),
        classroom.auc(v.y_late, v.p_late),
    ),
    "both methods fit to four fifths": lambda v: (
        abs(np.mean(v.late) - 1 / v.folds.n_splits) < 0.005
    ),
    "test_size=0.2, shuffle=False": takes_the_latest,
    "selects nobody in period 1": lambda v: by_period(selected())[0] == 0,
    "{} of the people in period 5": lambda v: by_period(selected())[-1],
    "can call only {}": lambda v: v.calls_per_1000 / 1000,
    "the cost rises from {} to {}": lambda v: (cost(), numbers(v.printed, "in each period:")[0]),
    "select {} of the people aged 60 or more": lambda v: rate(OLDER),
    "and {} of those aged 30 to 59": lambda v: rate(MIDDLE),
    "more often: {} against {}": lambda v: (positives(v, OLDER), positives(v, MIDDLE)),
    "Single people are also selected more often": lambda v: (
        numbers(v.printed, "single")[1] > 2 * numbers(v.printed, "married")[1]
    ),
    "blind model selects {}": lambda v: rate(OLDER, "+ age, marital"),
    'most of the older people are "retired"': lambda v: (
        np.mean(v.train["job"][v.ages == OLDER] == "retired") > 0.5
    ),
    "rate only from {} to {}": lambda v: (rate(OLDER, "+ age, marital"), rate(OLDER, "+ job")),
    "month too, it is {}": lambda v: rate(OLDER, "+ contact, month"),
    "as well, it is {}": lambda v: rate(OLDER, "+ pdays, previous, poutcome"),
    "has risen from {} to {}": lambda v: (cost(), cost("+ pdays, previous, poutcome")),
    "Of the {} older people, {} are in period 5": lambda v: (
        np.sum(v.ages == OLDER),
        np.sum(v.ages[v.late] == OLDER),
    ),
    "selects {} of them, against {}": lambda v: (rate(OLDER, period=5), rate(MIDDLE, period=5)),
    "nearly twice as often": lambda v: 1.7 < rate(OLDER, period=5) / rate(MIDDLE, period=5) < 2,
    "together gave {} times": lambda v: rate(OLDER) / rate(MIDDLE),
    "a cost of {}, plus or minus {}": lambda v: numbers(v.printed, "  Cost "),
    "it would be {}": lambda v: numbers(v.printed, "between periods:")[0],
    "cross-validation's {}": lambda v: cost(),
    "That figure agrees": lambda v: (
        abs(numbers(v.printed, "between periods:")[0] - cost())
        < numbers(v.printed, "between periods:")[1]
    ),
    "Random calls would cost {}": lambda v: numbers(v.printed, "at random:"),
    "calling nobody {}": lambda v: numbers(v.printed, "Calling nobody:")[0],
    "choosing people with the model does help": beats_random_calls_in_short_periods,
    "ranked people better than a random guess": lambda v: late_auc_in_short_periods(v) > 0.55,
}
GIVEN = ["About 0.6", "aged 60 or more", "aged 30 to 59"]
