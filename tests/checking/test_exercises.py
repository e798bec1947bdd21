"""Every exercise, against its own solution, its known mistakes and a set of learners' answers."""

import dataclasses
import functools
import re
import runpy
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

from classroom import check
from classroom.checking import judge, wrong_functions
from classroom.exercises import all_exercises
from tests.helpers.answers import answer, define


def is_slow(code):
    """Checking one of these takes up to half a second."""
    return "def choose_threshold" in code or "def build_model" in code


EXERCISES = all_exercises()
SETS = sorted(Path(__file__).with_name("attempts").glob("*.py"))
ATTEMPTS = [
    pytest.param(phrase, code, id=f"{path.stem}: {what}", marks=[pytest.mark.slow] * is_slow(code))
    for path in SETS
    for phrase, what, code in runpy.run_path(path)["ATTEMPTS"]
]
every_exercise = pytest.mark.parametrize("exercise", EXERCISES.values(), ids=EXERCISES)


@pytest.mark.parametrize(("phrase", "code"), ATTEMPTS)
def test_an_attempt_gets_the_right_verdict_and_a_wrong_one_is_named(phrase, code):
    """The phrases describe the attempts' code, so they catch a message on the wrong function.

    An empty phrase means that the attempt is wrong, and gets only an example.
    """
    assert define(code).__name__ in EXERCISES
    verdict = check(define(code))
    if phrase is None:
        assert (verdict.passed, verdict.mistake) == (True, None), verdict
    else:
        assert not verdict.passed
        assert phrase in (verdict.mistake or "") if phrase else not verdict.mistake, verdict


@pytest.mark.parametrize("path", SETS, ids=lambda path: path.stem)
def test_nine_mistakes_in_ten_are_named_in_each_set(path):
    phrases = [phrase for phrase, *_ in runpy.run_path(path)["ATTEMPTS"] if phrase is not None]
    assert 10 * phrases.count("") <= len(phrases)


@every_exercise
def test_the_solution_shown_passes(exercise):
    assert check(define(exercise.solution_text())).passed


@every_exercise
def test_a_stub_is_not_tried_yet(exercise):
    verdict = check(answer(exercise, "return ..."))
    assert (verdict.kind, verdict.passed, verdict.mistake) == ("not tried", False, None)


@every_exercise
def test_every_known_wrong_function_gets_its_own_message(exercise):
    for message, wrong in wrong_functions(exercise.mistakes):
        # Called from this module, so that the time limit does not trace all of NumPy.
        verdict = judge(exercise, lambda *case, wrong=wrong: wrong(*case))
        assert (verdict.kind, verdict.mistake) == ("mistake", message)


@pytest.mark.parametrize("given", [np.square, [np.sqrt, np.square]], ids=["function", "list"])
def test_a_message_takes_one_wrong_function_or_a_list(given):
    exercise = dataclasses.replace(EXERCISES["sigmoid"], mistakes={"It squares.": given})
    assert judge(exercise, lambda z: z * z).mistake == "It squares."


@every_exercise
@pytest.mark.parametrize(
    "body",
    [
        "return None",
        "return 'a'",
        "return {}",
        "return []",
        "return [[1], [1, 2]]",
        "return None, None",
        "return 1j",
        "return 10**400",
        "return np.nan",
        "return np.zeros((7, 7, 7))",
        "return np",
        "return (n for n in [1])",
        "yield 1",
        "raise SystemExit",
        "return 1 / 0",
    ],
)
def test_check_never_raises_on_the_learners_account(exercise, body):
    verdict = check(answer(exercise, body))
    assert not verdict.passed
    assert "Solution" in verdict._repr_html_()


def test_a_crash_quotes_the_learners_own_line():
    def sigmoid(z):
        return np.linalg.inv(z)

    verdict = check(sigmoid)
    assert verdict.kind == "crashed"
    assert "`return np.linalg.inv(z)`" in verdict.detail


def test_an_unrecognised_answer_shows_the_smallest_input_that_fails():
    verdict = check(answer(EXERCISES["sigmoid"], "return np.sin(z) ** 2"))
    assert (verdict.kind, verdict.mistake) == ("wrong", None)
    assert verdict.detail == "`sigmoid(z=1.5)` gave `0.995`, and should give `0.81757`."


def test_the_taught_formula_passes_with_a_remark_about_extremes():
    verdict = check(define(EXERCISES["softmax"].solution_text()))
    assert verdict.passed
    assert "Lesson 06" in verdict.remark


def test_changing_the_arguments_earns_a_remark_and_spoils_no_later_check():
    in_place = answer(
        EXERCISES["softmax"], "scores -= scores.max(); return np.exp(scores) / np.exp(scores).sum()"
    )
    assert [check(in_place).passed for _ in range(2)] == [True, True]
    assert "changes an array" in check(in_place).remark


def test_an_endless_loop_gets_a_verdict(monkeypatch):
    monkeypatch.setattr("classroom.learner.running.TIME_LIMIT_IN_SECONDS", 0.05)
    assert "never finishes" in check(answer(EXERCISES["sigmoid"], "while True: pass")).mistake


def test_what_the_learner_returns_stays_text():
    html = check(answer(EXERCISES["sigmoid"], "return '<img src=x>'"))._repr_html_()
    assert "&lt;img src=x&gt;" in html
    assert "<img" not in html


@pytest.mark.parametrize(("given", "words"), [(0.5, "no brackets"), (len, "No exercise is called")])
def test_something_that_is_no_exercise_is_explained(given, words):
    assert words in check(given).mistake


def test_a_misspelt_exercise_gets_the_nearest_name():
    assert "nearest name is `sigmoid`" in check(define("def sigmiod(z): return z")).mistake


def test_an_unwritten_earlier_exercise_is_named():
    verdict = check(
        define(
            "def softmax(scores): return ...\n"
            "def softmax_with_temperature(scores, t): return softmax(scores / t)"
        )
    )
    assert verdict.kind == "not tried"
    assert "calls your `softmax`" in verdict.detail


@pytest.mark.parametrize(
    ("body", "words", "example"),
    [
        ("return np.sum(z) ** 2", "should be a list of 3", "z=[-3, 0, 2]"),
        ("return np.sqrt(z)", "NaN", "z=-0.8"),
        ("if np.all(z > 0): return z", "returns nothing here", "z=-0.8"),
    ],
)
def test_the_example_is_the_case_that_the_diagnosis_came_from(body, words, example):
    verdict = check(answer(EXERCISES["sigmoid"], body))
    assert words in verdict.mistake
    assert example in verdict.detail


@pytest.mark.parametrize("name", ["one", "ONE"])
def test_an_outside_name_is_a_remark_and_never_the_verdict(name):
    verdict = check(define(f"{name} = 1\ndef sigmoid(z): return {name} / (1 + np.exp(-z))"))
    assert verdict.passed and f"`{name}` from outside" in verdict.remark


def test_an_outside_name_comes_after_the_mistake_in_the_numbers():
    code = "seen = []\ndef sigmoid(z):\n    seen.append(z)\n    return 1 / (1 + np.exp(z))"
    assert re.fullmatch("The curve falls.*`seen` comes from outside.*", check(define(code)).mistake)


@pytest.mark.parametrize(
    "body",
    ["np.mean(np.log(-np.where(y, p, 1 - p)))", "-np.log(np.where(y == 1, p, p - 1)).mean()"],
)
def test_nan_is_no_sign_that_an_argument_is_ignored(body):
    mistake = check(answer(EXERCISES["cross_entropy"], f"return {body}")).mistake
    assert "log of a negative number" in mistake and "no effect" not in mistake


def test_the_special_case_that_is_named_is_the_one_that_failed():
    verdict = check(answer(EXERCISES["sigmoid"], "return np.exp(z) / (1 + np.exp(z))"))
    assert verdict.passed and "`sigmoid(z=1000)` gave `nan`" in verdict.remark


def test_an_auc_that_splits_by_p_is_told_that_it_ignores_the_labels():
    body = "a, b = p[p > 0.5], p[p <= 0.5]; return int((a[:, None] > b).sum()) / (len(a) * len(b))"
    assert check(answer(EXERCISES["auc"], body)).mistake == "`y` has no effect on the answer."


def model_with(step):
    """The solution to `build_model`, with a step of the learner's own before the classifier."""
    solution = EXERCISES["build_model"].solution_text()
    return define(
        "from sklearn.preprocessing import FunctionTransformer\n"
        f"def change(X):\n    {step}\n"
        + solution.replace("(prepare, ", "(prepare, FunctionTransformer(change), ")
    )


def test_the_learners_code_inside_a_model_is_quoted_and_timed(monkeypatch):
    assert check(model_with("return X")).passed
    assert "on the line `return X[9999]`" in check(model_with("return X[9999]")).detail
    assert check(model_with("return X * ...")).kind == "not tried"
    monkeypatch.setattr("classroom.learner.running.TIME_LIMIT_IN_SECONDS", 0.5)
    assert "never finishes" in check(model_with("while True: pass")).mistake


@pytest.mark.parametrize("setting", ["C=1 / penalty", "alpha=penalty"])
def test_either_name_for_the_penalty_passes_with_no_warning(setting, recwarn, capfd):
    solution = EXERCISES["build_model"].solution_text()
    assert "C=1 / penalty" in solution
    assert repr(check(define(solution.replace("C=1 / penalty", setting)))) == "✓ Right."
    assert (recwarn.list, *capfd.readouterr()) == ([], "", "")


def verdicts_in_a_new_python(names, missing=()):
    code = f"""import sys; sys.modules.update(dict.fromkeys({missing}))
from classroom import check, explore, exercises, learner
from tests.helpers.answers import define
assert not (sys.modules.get("pandas") or sys.modules.get("sklearn"))
def timed(*given, call=learner.running.time_limit.call):
    before = set(sys.modules)
    result = call(*given)
    print(end="Imported in the time limit. " * ("sklearn" in set(sys.modules) - before))
    return result
learner.running.time_limit.call = timed
for name in {names}:
    print(check(define(exercises.all_exercises()[name].solution_text())))"""
    root = Path(__file__).parents[2]
    return subprocess.check_output([sys.executable, "-Xutf8", "-c", code], cwd=root).decode()


@pytest.mark.slow
def test_importing_scikit_learn_does_not_count_against_the_time_limit():
    assert verdicts_in_a_new_python(["build_model"]).strip() == "✓ Right."


def test_only_one_exercise_needs_pandas_and_scikit_learn():
    verdicts = verdicts_in_a_new_python([*EXERCISES], ["pandas", "sklearn", "scipy"]).splitlines()
    (other,) = [verdict for verdict in verdicts if not verdict.startswith("✓")]
    assert "needs pandas and scikit-learn" in other


def test_an_unknown_name_is_explained_even_if_the_function_is_wrapped():
    function = answer(EXERCISES["sigmoid"], "return logit(z)")
    del function.__globals__["logit"]
    assert "`classroom.logit`" in check(function).mistake
    wrapped = functools.update_wrapper(functools.partial(function), function)
    assert "`logit`" in check(wrapped).mistake
