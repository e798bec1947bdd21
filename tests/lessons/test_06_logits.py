"""The library calls that lesson 06 shows."""

import pytest

import classroom
from classroom import datasets
from scripts.confirm_pytorch import course_results, rounds_to, shown_code, shown_results


def test_the_scikit_learn_calls_shown_agree_with_the_course():
    code, names = shown_code("sklearn"), {}
    exec(code, names)
    assert {name: rounds_to(names[name], n) for name, n in shown_results(code).items()} == {
        "w": True,
        "loss": True,
    }
    hours, passed = datasets.six_students()
    w, b = classroom.fit(hours, passed)
    assert names["logits"] == pytest.approx(w * hours + b, abs=0.01)
    assert names["p"] == pytest.approx(classroom.sigmoid(names["logits"]))
    assert names["loss"] == pytest.approx(
        classroom.cross_entropy_from_logits(names["logits"], passed)
    )


def test_the_pytorch_figures_shown_are_the_courses():
    shown, ours = shown_results(shown_code("torch")), course_results()
    assert shown.keys() == ours.keys()
    assert all(rounds_to(ours[name], figure) for name, figure in shown.items())
