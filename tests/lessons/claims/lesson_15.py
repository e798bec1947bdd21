"""The figures in lesson 15. tests/helpers/claims.py says how to write a claim."""

import math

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


def rate(age, line="nothing"):
    return np.mean(selected(line)[lesson().ages == age])


def rate_with_job_put_back(v):
    gone = set(v.removed) - {"job"}
    kept = ([name for name in names if name not in gone] for names in (v.numbers, v.words))
    q = v.held_back_p(v.course_model(*kept, v.penalty))
    threshold, _ = v.operating_point(q, v.false_alarm, v.miss, v.calls_per_1000)
    return np.mean(q[v.ages == OLDER] > threshold)


def in_tenth(n, age):
    v = lesson()
    return (v.period_of(v.train, 10) == n) & (v.ages == age)


def date_explains_most_but_not_all(v, parts):
    """Compare each older person with the middle group of their own period."""
    periods, older, middle = v.period_of(v.train, parts), v.ages == OLDER, v.ages == MIDDLE
    expected = pd.Series(selected()[middle]).groupby(periods[middle]).mean()
    left = selected()[older] - expected[periods[older]].to_numpy()
    return 2 * np.std(left) / np.sqrt(len(left)) < np.mean(left) < (rate(OLDER) - rate(MIDDLE)) / 2


def cost(line="nothing"):
    return operating_point(line)[1]


def positives(v, age):
    return np.mean(v.y_train[v.ages == age])


def random_calls(v):
    """Each test row's cost under our policy, and under as many random calls in each fiftieth."""
    model = v.course_model(v.numbers, v.words, v.penalty).fit(v.train, v.y_train)
    q, y = model.predict_proba(v.test)[:, 1].round(3), v.test["accepted"].to_numpy()
    called = v.who_is_called(q, operating_point()[0], v.period_of(v.test), v.calls_per_1000)
    chance = pd.Series(called).groupby(v.period_of(v.test, 50)).transform("mean")
    return [c * v.false_alarm * (1 - y) + (1 - c) * v.miss * y for c in (called, chance)]


def beats_random_calls_in_short_periods(v):
    ours, rival = random_calls(v)
    saving = rival - ours
    return np.mean(saving) > 2 * np.std(saving) / np.sqrt(len(saving))


def late_aucs_in_short_periods(v, q):
    short = v.period_of(v.train, 50)[v.late]
    return np.array([classroom.auc(v.y_late[short == n], q[short == n]) for n in set(short)])


def above_chance(values):
    return np.mean(values) - 0.5 > 2 * np.std(values) / np.sqrt(len(values))


CLAIMS = {
    # The part of a normal distribution that is within two standard deviations of its mean.
    "about {} times in 20": lambda v: 20 * math.erf(2 / math.sqrt(2)),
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
    "The AUC falls from {} to {}": lambda v: (
        classroom.auc(v.y_late, v.p[v.late]),
        classroom.auc(v.y_late, v.p_late),
    ),
    "both are about {}": lambda v: late_aucs_in_short_periods(v, v.p_late).mean(),
    "that is mostly the date again": lambda v: (
        abs(
            np.mean(
                late_aucs_in_short_periods(v, v.p[v.late]) - late_aucs_in_short_periods(v, v.p_late)
            )
        )
        < 0.02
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
    "in that last model, the rate is {}": rate_with_job_put_back,
    "Of the {} older people, {} are in the last period": lambda v: (
        np.sum(v.ages == OLDER),
        np.sum(in_tenth(10, OLDER)),
    ),
    "selects {} of them, against {}": lambda v: [
        np.mean(selected()[in_tenth(10, age)]) for age in (OLDER, MIDDLE)
    ],
    "they accept less often": lambda v: (
        np.mean(v.y_train[in_tenth(10, OLDER)]) < np.mean(v.y_train[in_tenth(10, MIDDLE)])
    ),
    "Periods 7 to 9 show a large difference, but have few older people": lambda v: [
        np.mean(selected()[in_tenth(n, OLDER)]) > 1.5 * np.mean(selected()[in_tenth(n, MIDDLE)])
        and np.sum(in_tenth(n, OLDER)) < 30
        for n in (7, 8, 9)
    ],
    "the date explains most of the difference in selection, but not all": lambda v: [
        date_explains_most_but_not_all(v, parts) for parts in (10, 20, 50)
    ],
    "a cost of {}, plus or minus {}": lambda v: numbers(v.printed, "  Cost "),
    "it would be {}": lambda v: numbers(v.printed, "between periods:")[0],
    "cross-validation's {}": lambda v: cost(),
    "That figure agrees": lambda v: (
        abs(numbers(v.printed, "between periods:")[0] - cost())
        < numbers(v.printed, "between periods:")[1]
    ),
    "Random calls would cost {}": lambda v: numbers(v.printed, "at random:"),
    "calling nobody {}": lambda v: numbers(v.printed, "Calling nobody:")[0],
    "with 50 periods, random calls would cost {}": lambda v: 1000 * np.mean(random_calls(v)[1]),
    "The model still does better": beats_random_calls_in_short_periods,
    "ranked people a little better than a random guess": lambda v: above_chance(
        late_aucs_in_short_periods(v, v.p_late)
    ),
}
GIVEN = ["About 0.6", "aged 60 or more", "aged 30 to 59", "middle group (30 to 59)"]
