"""The edits that lessons 00 to 05 invite do what the text says, and disturb no other cell."""

import numpy as np
import pytest

from tests.helpers.claims import numbers
from tests.helpers.controls import move
from tests.helpers.lessons import LESSONS, code, run_cell, solved


def shown(source, names):
    printed, value = run_cell(source, names)
    return printed + repr(value)


def after_run_all(lesson, words):
    """A solved lesson's variables, what each cell showed, and the one cell that has these words."""
    cells, names = code(solved(LESSONS[lesson])), {}
    (cell,) = [source for source in cells if words in source]
    return names, {source: shown(source, names) for source in cells}, cell


@pytest.mark.parametrize(
    ("lesson", "old", "new"),
    [
        (3, "true_probability=0.7", "true_probability=0.2"),
        (4, "seed = 0", "seed = 1"),
        (4, "boundary(step=step)", "boundary(step=step, learning_rate=30)"),
    ],
)
def test_an_edit_changes_only_its_own_cell(lesson, old, new):
    names, first, cell = after_run_all(lesson, old)
    run_cell(cell.replace(old, new), names)
    for source in reversed(first):
        if source != cell:
            assert shown(source, names) == first[source], source


def test_without_its_bias_the_learners_line_ignores_the_b_slider():
    names, _, cell = after_run_all(1, "def straight_line")
    for source, b_matters in [(cell.replace(" + b", ""), False), (cell, True)]:
        assert ("✓ Right" in shown(source, names)) == b_matters
        _, widget = run_cell("explore.line_fit(straight_line)", names)
        low, high = (numbers(move(widget, b=b), "it says")[0] for b in (0, 0.5))
        assert (low != high) == b_matters


@pytest.fixture(scope="module")
def shuffles():
    """What lesson 04's test prints for seeds 0 to 99: training, test and baseline counts."""
    names, _, cell = after_run_all(4, "seed = 0")
    texts = [shown(cell.replace("seed = 0", f"seed = {seed}"), names) for seed in range(100)]
    return np.array([[numbers(line)[0] for line in text.splitlines()[:3]] for text in texts]).T


def test_the_lessons_seed_gives_a_typical_result(shuffles):
    training, test, baseline = shuffles
    assert (training[0], test[0]) == (np.median(training), np.median(test))
    assert abs(baseline[0] - np.median(baseline)) <= 1


def test_other_seeds_give_what_the_lesson_says(shuffles):
    training, test, baseline = shuffles
    assert (test > baseline).all()
    assert np.mean(test >= 10) > 0.95
    assert all(np.mean(test == count) > 0.15 for count in (10, 11, 12))
    assert baseline.std() > test.std()
    assert np.mean(training / 24 > test / 12) > 0.5


def test_the_test_students_take_no_part_in_training():
    names, _, cell = after_run_all(4, "seed = 0")
    trained = [*names["new_w"], names["new_b"], names["most_common"]]
    names["X"][names["test"]] += 3
    names["y"][names["test"]] = not names["most_common"]
    run_cell(cell, names)
    assert [*names["new_w"], names["new_b"], names["most_common"]] == trained
