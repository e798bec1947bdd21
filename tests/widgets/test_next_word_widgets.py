"""The widgets of lesson 08."""

import re

import numpy as np
import pytest
from scipy.special import softmax

import classroom
from classroom import datasets, explore
from classroom.explore.look import TEMPERATURES
from tests.helpers.controls import click, move
from tests.helpers.lessons import variables

GPT2 = datasets.gpt2()


@pytest.fixture
def lesson():
    return variables("08")


def table(words):
    """Each row's probability and number of draws, the row for all the others last."""
    return np.array(re.findall(r" (\d\.\d{4}) +(\d+)$", words, re.MULTILINE), float).T


def passage(words):
    return " ".join(words.partition(":\n")[2].partition("after “")[0].split())


@pytest.mark.parametrize("temperature", [0.05, 1, 2, 5])
def test_probabilities_and_loss_are_over_the_whole_vocabulary(temperature):
    widget = explore.next_token()
    for prompt, (scores, tokens) in enumerate(GPT2.values()):
        words = move(widget, temperature=temperature, prompt=prompt, truth=29)
        p = softmax(scores / temperature)[[*tokens]]
        shown, counts = table(words)
        assert shown == pytest.approx([*p[:8], p[29], 1 - p[:8].sum() - p[29]], abs=1e-4)
        assert counts.sum() == 100
        assert f"“{widget.controls['truth'].label}” is right" in words
        assert f"the loss is {-np.log(p[29]):.2f}." in words


def test_only_stored_tokens_are_ever_named():
    widget = explore.next_token()
    for prompt, (_, tokens) in enumerate(GPT2.values()):
        for temperature in TEMPERATURES:
            move(widget, prompt=prompt, temperature=temperature)
            draws = click(widget, "Draw again").partition("The first draws: ")[2]
            assert {*draws.replace("␣", " ").split(" · ")} <= {*tokens.values(), "another token"}


def test_counts_change_but_follow_the_probabilities():
    widget = explore.next_token()
    tables = np.array([table(click(widget, "Draw again")) for _ in range(100)])
    assert tables[:, 1].std(axis=0).min() > 0
    assert tables[:, 1].mean(axis=0) / 100 == pytest.approx(tables[0, 0], abs=0.015)


def test_a_new_prompt_starts_from_its_favourite():
    widget = explore.next_token()
    move(widget, truth=3)
    assert "“␣much” is right, the loss is 0.01." in move(widget, prompt=0)
    assert table(repr(widget))[0, 0] > 0.99
    assert "“␣small” is right, the loss is 3.31." in move(widget, prompt=5)


def test_word_frequencies_say_what_they_are_and_ignore_the_opening():
    widget = explore.writer()
    assert "Word frequencies alone" in repr(widget)
    assert len({tuple(move(widget, opening=n).splitlines()[-5:]) for n in range(4)}) == 1
    assert set(passage(move(widget, opening=0, temperature=0.05))[9:]) == {","}


@pytest.mark.slow
def test_the_trained_model_reads_its_context_and_circles_when_cold(lesson):
    widget = explore.writer(lesson.W, lesson.b)
    assert "“the white” probability\n“rabbit”" in move(widget, opening=2)
    assert "“i don't” probability\n“know”" in move(widget, opening=3)
    for opening in range(4):
        words = passage(move(widget, opening=opening, temperature=0.05)).split()
        assert len(set(words)) < 0.7 * len(words)


def test_every_passage_is_new_and_has_no_placeholder(lesson):
    widget = explore.writer(lesson.W, lesson.b)
    passages = {passage(click(widget, "Write again")) for _ in range(20)}
    assert len(passages) == 20
    assert "[" not in "".join(passages)
    assert np.isfinite(lesson.b).all()


def test_a_wrong_sample_writes_what_it_picks():
    assert "alice was the the the" in repr(explore.writer(sample=lambda p, u: 1))


@pytest.mark.parametrize("answer", [-1, 0.5, 500])
def test_a_draw_that_is_no_position_is_explained(answer):
    assert "not the position" in explore.writer(sample=lambda p, u: answer).problem


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ([np.zeros((1000, 500))], "b is missing"),
        ([classroom.sample], "sample=sample"),
        ([np.zeros((500, 1000)), np.zeros(500)], r"needs \(1000, 500\)"),
        ([np.zeros((1000, 500)), np.full(500, np.nan)], "b has a blank or NaN"),
    ],
)
def test_wrong_weights_are_named(arguments, words):
    with pytest.raises((TypeError, ValueError), match=words):
        explore.writer(*arguments)
