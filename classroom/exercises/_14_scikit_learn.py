"""Lesson 14. The answer is a model, so it is fitted to a made-up table, and judged by what it does.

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
from classroom.learner import Function, Outcome, attempt, explaining, reading
from classroom.model import logit, sigmoid

NUMBERS, WORDS, UNLISTED = ["height", "rain"], ["colour", "soil"], "row_number"
COLOURS = ["blue", "green", "red", "yellow"]
PENALTIES = PENALTY, LARGER_PENALTY = 4, 25
SAME_P = 0.02  # Some solvers are random, and stop a little short of the best weights.
ABOUT_RIGHT = 1.4  # as a factor, in the strength of the penalty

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
    r"intermediate steps should be transformers": (
        "Each step before the last must be a transformer. Put the classifier last, and give "
        "`make_pipeline` the steps one by one, not in a list."
    ),
    r"All estimators should implement|'\w+' object is not iterable|values to unpack"
    r"|No valid specification of the columns": (
        "The steps are not in the form that scikit-learn expects. Write "
        "`make_column_transformer((step, columns), (step, columns))`, with the step first in each "
        "pair, and `make_pipeline(step, step)`."
    ),
    r"'penalty' parameter": (
        "scikit-learn's `penalty` is the kind of penalty, not its size. Write `C=1 / penalty`."
    ),
    r"'C' parameter": "`C` must be a number above 0. Write `C=1 / penalty`.",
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
        "colour": np.array(COLOURS)[colour],
        "height": 40 + 9 * height,
        UNLISTED: np.argsort(np.argsort(z)),
        "soil": np.array(["clay", "sand"])[soil],
        "rain": 20 + 4 * rain,
    }
    return pd.DataFrame(columns), y


class Stopped(Exception):
    """The learner's model cannot be examined any further."""

    def __init__(self, verdict: Verdict) -> None:
        self.verdict = verdict


class Examination:
    """Builds the learner's model, fits it and uses it, all through `attempt`."""

    def __init__(self, function: Function) -> None:
        self.function = function
        self.table, self.y = made_up_table()

    def attempt(self, action: Function) -> Outcome:
        """Time and quote any of the learner's own code that `action` reaches, and only that."""
        step: Any = functools.partial(action)
        step.__globals__ = getattr(self.function, "__globals__", None)
        return attempt(step)

    def value(self, outcome: Outcome, subject: str) -> Any:
        if outcome.is_blank:
            raise Stopped(Verdict("not tried", NOT_TRIED))
        if outcome.error:
            detail = f"{subject} {_first_line(explaining.crash(outcome))}"
            raise Stopped(Verdict("crashed", detail, self.why_it_crashed(outcome)))
        return outcome.value

    def why_it_crashed(self, outcome: Outcome) -> str | None:
        known = (words for text, words in CRASHES.items() if re.search(text, str(outcome.error)))
        is_own = outcome.frame or outcome.function is self.function
        return next(known, explaining.why_it_crashed(outcome) if is_own else None)

    def built(self, penalty: float) -> Any:
        outcome = attempt(self.function, NUMBERS, WORDS, penalty)
        model = self.value(outcome, f"`build_model({NUMBERS}, {WORDS}, {penalty})`")
        if model is None:
            words = "It returns nothing. Write `return` before the pipeline."
        elif self.attempt(lambda: model.fit).error:
            words = f"It returns a `{type(model).__name__}`, and should return a model with `fit`."
        elif self.attempt(lambda: model.predict_proba).error:
            words = (
                "The model has no `predict_proba`. Its last step must be a `LogisticRegression`. "
                "Give `make_pipeline` the steps one by one, with no `[ ]` around them."
            )
        else:
            return model
        raise Stopped(Verdict("mistake", mistake=words))

    def fitted(self, penalty: float, table: Any, subject: str = "Fitting the model") -> Any:
        model = self.built(penalty)
        self.value(self.attempt(lambda: model.fit(table.copy(), self.y.copy())), subject)
        return model

    def p(self, model: Any, rows: Any, subject: str = "`predict_proba`") -> Array:
        given = self.value(self.attempt(lambda: model.predict_proba(rows.copy())), subject)
        (p,) = explaining.as_parts(given, self.y) or [np.array([])]
        if p.shape != (len(rows), 2) or not np.all((p >= 0) & (p <= 1)):
            words = "`predict_proba` should give two probabilities for each row, and does not."
            raise Stopped(Verdict("mistake", mistake=words))
        return p[:, 1]

    def z(self, model: Any, column: str, values: list[Any]) -> Array:
        """The scores of copies of one row, which differ only in this column."""
        rows = self.table.iloc[[0] * len(values)].assign(**{column: values})
        return logit(np.clip(self.p(model, rows), 1e-12, 1 - 1e-12))

    def mistakes(self) -> Iterator[tuple[str, str]]:
        """What is wrong, with the evidence. Each test assumes that the earlier ones passed."""
        unfitted = self.built(PENALTY)
        if not self.attempt(lambda: unfitted.predict_proba(self.table)).error:
            yield "The model predicts before it is fitted. Return a new, unfitted one.", ""
        model = self.fitted(PENALTY, self.table)
        p = self.p(model, self.table)
        yield from self.wrong_columns(model)
        yield from self.wrong_preparation(p)
        self.p(model, self.table.assign(colour="pink"), "Given a new word, `predict_proba`")
        if abs(p.mean() - self.y.mean()) > 2 * SAME_P:
            words = "Its probabilities are not calibrated. Use no class weight, and keep the bias."
            yield words, f"The mean p is {p.mean():.2f}, and {self.y.mean():.0%} are positives."
        yield from self.wrong_penalty()
        blanks = self.table.assign(**{name: self.table[name].shift(5) for name in NUMBERS})
        self.p(self.fitted(PENALTY, blanks, "Given blank numbers, `fit`"), blanks)

    def wrong_columns(self, model: Any) -> Iterator[tuple[str, str]]:
        def has_effect(name: str) -> bool:
            return np.ptp(self.z(model, name, [*self.table[name].unique()])) > 1e-9

        if has_effect(UNLISTED):
            words = "It uses a column that is in neither list. Leave all such columns out."
            yield words, f"Changing `{UNLISTED}` changes p."
        for name in NUMBERS:
            values = np.linspace(self.table[name].min(), self.table[name].max(), 5)
            steps = np.diff(self.z(model, name, [*values]))
            if np.ptp(steps) > 0.001 * np.abs(steps).max() + 1e-9:
                words = (
                    "Its score is not a weight times each number. Only fill and scale `numbers`, "
                    "and end with `LogisticRegression`."
                )
                yield words, f"Equal steps in `{name}` do not move the score by equal amounts."
        for argument, names in {"numbers": NUMBERS, "words": WORDS}.items():
            if unused := [name for name in names if not has_effect(name)]:
                detail = f"Changing {explaining.listed(unused)} does not change p."
                yield f"It does not use every column in `{argument}`.", detail

    def wrong_preparation(self, p: Array) -> Iterator[tuple[str, str]]:
        """Fit again to the same facts, written in other ways."""
        # `drop="first"` treats one colour differently, so that one keeps its name.
        swapped = self.table["colour"].replace({"green": "red", "red": "green"})
        changes: list[tuple[str, str, dict[str, Any]]] = [
            ("It gives other answers each time that it is fitted.", "Fitting it again", {}),
            (
                "It treats the words as if they had an order. Use `OneHotEncoder` for `words`.",
                "Swapping the names of two colours",
                {"colour": swapped},
            ),
            *(
                (
                    "Its answers depend on the units of a number. Send all of `numbers` through "
                    "`StandardScaler`, and use only the scaled columns.",
                    f"Dividing `{name}` by 1,000",
                    {name: self.table[name] / 1000},
                )
                for name in NUMBERS
            ),
        ]
        for words, change, columns in changes:
            table = self.table.assign(**columns)
            if (gap := np.abs(self.p(self.fitted(PENALTY, table), table) - p).max()) > SAME_P:
                yield words, f"{change} changes a p by {gap:.2f}."

    def strengths(self, penalty: float) -> Array:
        """The penalty that is really on a standardised number, and on a one-hot word.

        At the best fit the gradient is 0, so penalty × w is the sum of (y − p) × x, for each x.
        """
        model = self.fitted(penalty, self.table)
        errors = self.y - self.p(model, self.table)
        height, colour = self.table["height"].to_numpy(), self.table["colour"].to_numpy()
        mean, deviation = height.mean(), height.std()
        features = [(height - mean) / deviation, 1 * (colour == "green") - (colour == "red")]
        weights = [
            np.diff(self.z(model, "height", [mean, mean + deviation]))[0],
            np.diff(self.z(model, "colour", ["red", "green"]))[0],
        ]
        with np.errstate(all="ignore"):
            return np.array(features) @ errors / weights

    @functools.cached_property
    def penalties(self) -> Array:
        """`strengths`, in a row for each of PENALTIES."""
        return np.array([self.strengths(penalty) for penalty in PENALTIES])

    def has_right_penalty(self) -> Array:
        """For numbers, and for words. Another scaler changes one of them, so either is enough."""
        factors = self.penalties / np.array(PENALTIES)[:, None]
        return np.all((factors > 1 / ABOUT_RIGHT) & (factors < ABOUT_RIGHT), axis=0)

    def wrong_penalty(self) -> Iterator[tuple[str, str]]:
        if self.has_right_penalty().any():
            return
        low, high = (self.p(self.fitted(n, self.table), self.table) for n in PENALTIES)
        larger = f"From a penalty of {PENALTY} to one of {LARGER_PENALTY}"
        if np.abs(high - low).max() < SAME_P / 10:
            words, detail = "`penalty` has almost no effect.", f"{larger}, p hardly changes."
        elif high.std() > low.std():
            words = "The penalty works backwards: a larger `C` is a weaker penalty."
            detail = f"{larger}, the model becomes more confident."
        else:
            words = "The penalty does not have the right strength."
            found = self.penalties[0, 1]
            detail = f"A penalty of {PENALTY} acts on the words like one of {found:.1f}."
            detail = detail if 0.1 < found < 1000 else ""
        yield f"{words} Give `LogisticRegression` the setting `C=1 / penalty`.", detail

    def remark(self) -> str | None:
        remarks = []
        if not self.has_right_penalty().all():
            kind = "words" if self.has_right_penalty()[0] else "numbers"
            remarks.append(
                f"It scales `{kind}` differently from the lesson, so the same penalty has a "
                "different strength on them. Cross-validation may choose another penalty."
            )
        if names := reading.outside_variables(self.function):
            remarks.append(f"It reads {explaining.listed(names)} from outside the function.")
        return " ".join(remarks) or None


def _first_line(crash: str) -> str:
    """After its first line, an error from scikit-learn gives advice for experts."""
    return re.sub(r"(?s)(?<!:)\n.*?(`(, on the line `.*`)?\.)\Z", r"\1", crash)


def examine(function: Function) -> Verdict:
    try:
        # A first import takes seconds. Make it here, outside the learner's time limit.
        build_model(NUMBERS, WORDS, PENALTY)
        examination = Examination(function)
    except ImportError:
        advice = "This exercise needs pandas and scikit-learn. Run the cells that import them."
        return Verdict("not tried", advice)
    try:
        words, detail = next(examination.mistakes())
        verdict = Verdict("mistake", detail and f"It was tried on a made-up table. {detail}", words)
    except StopIteration:
        return Verdict("right", remark=examination.remark())
    except Stopped as stopped:
        verdict = stopped.verdict
    if verdict.kind != "not tried" and (outside := explaining.from_outside(function)):
        return Verdict(verdict.kind, verdict.detail, outside)
    return verdict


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
