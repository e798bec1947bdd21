"""Lesson 14. The answer is a model, so its predictions are compared with the solution's.

pandas and scikit-learn are imported inside functions, because the rest of the course needs neither.
"""

import functools
import re
from collections.abc import Iterator
from typing import Any

import numpy as np

from classroom._inputs import Array
from classroom.checking import Exercise, Verdict
from classroom.checking.verdict import NOT_TRIED
from classroom.learner import Function, attempt, explaining
from classroom.model import sigmoid

NUMBERS, WORDS, UNLISTED = ["height", "rain"], ["colour", "soil"], "row_number"
WEAK, STRONG = 0.01, 15  # penalties
SAME_P = 0.04  # Solvers differ a little, and some are random.
SETTING = "Write `C=1 / penalty`. From scikit-learn 1.10, you can write `alpha=penalty` instead."

# Each pattern is looked for in the message of an error from scikit-learn.
CRASHES = {
    r"provide an instance|got estimator class|required positional argument: '[Xy]'"
    r"|'numpy.ndarray' object has no attribute '(fit|_validate_params)'": (
        "A step is missing its round brackets. Write `StandardScaler()`, not `StandardScaler`, "
        "and the same for the other steps."
    ),
    r"could not convert string|non-numeric data": (
        "A column of words reaches a step that needs numbers. Give `words` to the encoder, and "
        "only `numbers` to the imputer and the scaler."
    ),
    r"not a column of the dataframe|column names are not columns": (
        "It asks for a column that the table does not have. Use the lists `numbers` and `words`, "
        "with no quotes around them."
    ),
    r"unhashable type: 'list'": "`numbers` and `words` are lists already. Add no `[ ]` to them.",
    r"unknown categories": (
        "It stops at a word that was not in the training rows. Give the encoder "
        '`handle_unknown="ignore"`.'
    ),
    r"contains NaN": (
        "A blank number reaches a step that cannot use it. Send `numbers` through one pipeline: "
        "a `SimpleImputer`, and then the scaler."
    ),
    r"no attribute '(fit|predict_proba)'|intermediate steps|Last step of|is subscriptable": (
        "It should return a pipeline whose last step is a `LogisticRegression`. Write `return`, "
        "and give `make_pipeline` the steps one by one, with no `[ ]` around them."
    ),
    r"All estimators should implement|'\w+' object is not iterable|values to unpack"
    r"|No valid specification of the columns": (
        "The steps are not in the form that scikit-learn expects. Write "
        "`make_column_transformer((step, columns), (step, columns))`, with the step first in each "
        "pair, and `make_pipeline(step, step)`."
    ),
    r"'penalty' parameter|LogisticRegression.* argument '(penalty|alpha)'": (
        f"`LogisticRegression` does not take the size of the penalty by that name here. {SETTING}"
    ),
    r"'(C|alpha)' parameter": f"`LogisticRegression` needs one number above 0. {SETTING}",
    r"either 'alpha' or": f"It sets both `C` and `alpha`, and needs only one. {SETTING}",
}


def build_model(numbers: list[str], words: list[str], penalty: float) -> Any:
    from sklearn.compose import make_column_transformer
    from sklearn.impute import SimpleImputer
    from sklearn.linear_model import LogisticRegression
    from sklearn.pipeline import make_pipeline
    from sklearn.preprocessing import OneHotEncoder, StandardScaler

    for_numbers = make_pipeline(SimpleImputer(strategy="median"), StandardScaler())
    for_words = OneHotEncoder(handle_unknown="ignore")
    prepare = make_column_transformer((for_numbers, numbers), (for_words, words))
    classifier = LogisticRegression(C=1 / penalty, solver="newton-cholesky")
    return make_pipeline(prepare, classifier)


def made_up_table() -> tuple[Any, Array]:
    """Every column helps to predict the label. No order of the colours matches their effects."""
    import pandas as pd

    random, rows = np.random.RandomState(0), 240
    height, rain = random.randn(2, rows)
    colour, soil = np.arange(rows) % 4, random.randint(2, size=rows)
    z = 1.2 * height - rain + np.array([0, 1.5, -2, 0.5])[colour] + soil - 2
    y = 1 * (random.rand(rows) < sigmoid(z))
    columns = {
        "colour": np.array(["blue", "green", "red", "yellow"])[colour],
        "height": 40 + 9 * height,
        UNLISTED: np.argsort(np.argsort(z)),
        "soil": np.array(["clay", "sand"])[soil],
        "rain": 20 + 4 * rain,
    }
    return pd.DataFrame(columns), y


class Stopped(Exception):
    """The learner's model raised an error. The argument is the `Outcome`."""


def predictions(build: Function, penalty: float, train: Any, y: Array, new: Any) -> Array:
    def run() -> Any:
        model = build([*NUMBERS], [*WORDS], penalty)
        if model is not ...:
            model.fit(train.copy(), y.copy())
        return model if model is ... else np.asarray(model.predict_proba(new.copy()), float)[:, 1]

    as_theirs: Any = functools.partial(run)  # so that only their own code is timed and quoted
    as_theirs.__globals__ = getattr(build, "__globals__", None)
    outcome = attempt(as_theirs)
    if outcome.error or outcome.is_blank:
        raise Stopped(outcome)
    return np.asarray(outcome.value)


def mistakes(build: Function) -> Iterator[str]:
    """Each test assumes that the earlier ones passed."""
    table, y = made_up_table()

    def p(penalty: float, new: Any = table, train: Any = table, build: Function = build) -> Array:
        return predictions(build, penalty, train, y, new)

    def differ(first: Array, second: Array, by: float = SAME_P) -> bool:
        return not np.allclose(first, second, rtol=0, atol=by)

    weak, strong = p(WEAK), p(STRONG)
    if differ(weak, p(WEAK, table.assign(**{UNLISTED: 0}))):
        yield "It uses a column that is in neither list. Leave all such columns out."
    for argument, names in {"numbers": NUMBERS, "words": WORDS}.items():
        if not all(differ(weak, p(WEAK, table.assign(**{n: table[n][0]})), 1e-4) for n in names):
            yield f"It does not use every column in `{argument}`."
    small = table.assign(height=table["height"] / 1000)
    if differ(strong, p(STRONG, small, small)):
        yield "Its answers depend on the units. Use `numbers` only after `StandardScaler`."
    if not differ(weak, strong) or strong.std() > weak.std():
        effect = "works backwards" if differ(weak, strong) else "has almost no effect"
        yield f"`penalty` {effect}. Check how `LogisticRegression` gets it. {SETTING}"
    # With a weak penalty, every right way to scale and encode gives nearly the same model.
    if differ(weak, p(WEAK, build=build_model)):
        yield (
            "Its probabilities differ from the lesson's. Only fill and scale `numbers`, use "
            f"`OneHotEncoder` for `words`, and end with a plain `LogisticRegression`. {SETTING}"
        )
    # Another scaler or encoder changes the penalty's strength on only one kind of column.
    one_kind = [table.assign(colour="red", soil="clay"), table.assign(height=1.0, rain=1.0)]
    if all(differ(p(STRONG, t, t), p(STRONG, t, t, build_model)) for t in one_kind):
        yield f"The penalty does not have the right strength. {SETTING}"
    blanks = table.assign(**{name: table[name].shift(5) for name in NUMBERS})
    p(WEAK, blanks.assign(colour="pink"), blanks)


def examine(function: Function) -> Verdict:
    try:
        # A first import takes seconds. Make it here, outside the learner's time limit.
        build_model(NUMBERS, WORDS, WEAK), made_up_table()
    except ImportError:
        advice = "This exercise needs pandas and scikit-learn. Run the cells that import them."
        return Verdict("not tried", advice)
    outside = explaining.from_outside(function)
    try:
        if mistake := next(mistakes(function), ""):
            return Verdict("mistake", mistake=f"{mistake} {outside}".strip())
        return Verdict("right", remark=outside or None)
    except Stopped as stopped:
        (outcome,) = stopped.args
    if outcome.is_blank:
        return Verdict("not tried", NOT_TRIED)
    words = explaining.look_up(CRASHES, str(outcome.error))
    words = words or (explaining.why_it_crashed(outcome) if outcome.frame else "")
    # After its first line, an error from scikit-learn gives advice for experts.
    crash = re.sub(r"(?s)(?<!:)\n.*?(`(, on the line `.*`)?\.)\Z", r"\1", explaining.crash(outcome))
    return Verdict("crashed", f"On a made-up table, it {crash}", f"{words} {outside}".strip())


EXERCISES = [
    Exercise(
        "build_model",
        ["numbers", "words", "penalty"],
        build_model,
        cases=[],
        hints=(
            "Start from the cell that makes `prepare`. Copy its three lines into your function, "
            "and use `numbers` and `words` in place of the two lists of column names.",
            "Return `make_pipeline(prepare, classifier)`, where `classifier` is a "
            "`LogisticRegression` with `C=1 / penalty`. Do not call `fit`.",
        ),
        mistakes={},
        examine=examine,
    )
]
