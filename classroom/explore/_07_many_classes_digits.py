"""Lesson 07: a model's answers for test digits, one to a picture and then two."""

import functools
from typing import Any

import numpy as np

from classroom import datasets, markup
from classroom._inputs import Array, converters
from classroom.explore import _pixels, look
from classroom.learner import Function
from classroom.live import Action, Live
from classroom.markup import bar, bold, line, signed
from classroom.model import sigmoid, softmax, step

LEARNING_RATE, STEPS = 2, 300  # as in the lesson


@look.builder
def digit_mistakes(
    W: Any = None, b: Any = None, categorical_cross_entropy: Function | None = None
) -> Live:
    """Go through the test digits, worst mistake first, with the ten probabilities of each.

    W is 64 × 10 and b holds 10 biases. Without them, it trains the lesson's model.
    The shift moves every picture sideways, by whole pixels.
    """
    W, b = given_or_trained(W, b, softmax)
    X, y = datasets.digits("test")
    yours = look.yours("categorical_cross_entropy", categorical_cross_entropy)
    unmoved = softmax(X @ W + b)
    worst_first = np.lexsort([unmoved[np.arange(len(y)), y], unmoved.argmax(axis=1) == y])

    @functools.cache
    def read_all(shift: int, version: object) -> tuple[Array, Array, markup.Html]:
        moved = shifted(X, shift)
        p = softmax(moved @ W + b)
        right, loss = f"{np.sum(p.argmax(axis=1) == y)} of {len(y)}", signed(yours(p, y), ".3f")
        return moved, p, line("Test set: ", bold(right), " right. Mean loss: ", bold(loss), ".")

    def update(shift: float, picture: float) -> markup.Html:
        (moved, p, overall), n = (
            read_all(round(shift), yours.version),
            worst_first[round(picture) - 1],
        )
        answer, loss = p[n].argmax(), signed(yours(p[[n]], y[[n]]))
        verdict = bold("Right" if answer == y[n] else "Wrong")
        return markup.join(
            overall,
            _one_digit(moved[n], y[n], p[n], W),
            line(verdict, f": the model says {answer}. Loss for this picture: ", bold(loss), "."),
        )

    shift = look.slider("shift", 0, -2, 2, 1, whole=True)
    picture = look.slider("picture", 1, 1, len(y), 1, whole=True)
    controls = {"shift": shift, "picture": picture}
    description = "A handwritten digit, two digits' weights, and bars for its ten probabilities."
    return Live(description, update, controls, buttons=_paging(picture), yours=[yours])


@look.builder
def two_digits(W: Any = None, b: Any = None, pair_W: Any = None, pair_b: Any = None) -> Live:
    """Blend two test digits, and compare one softmax with ten sigmoids.

    W and b are the softmax model's, and pair_W and pair_b the sigmoids'. Without them, it trains
    the lesson's models.
    """
    W, b = given_or_trained(W, b, softmax)
    pair_W, pair_b = given_or_trained(pair_W, pair_b, sigmoid, prefix="pair_")
    (firsts, y), (pairs, Y) = datasets.digits("test"), datasets.digit_pairs("test")
    # Each pair is the average of the digit in the same row and one other.
    seconds, other = 2 * pairs - firsts, (Y - np.eye(10)[y]).argmax(axis=1)

    def update(blend: float, pair: float) -> markup.Html:
        n = round(pair) - 1
        x = (1 - blend) * firsts[n] + blend * seconds[n]
        shared, separate = softmax(x @ W + b), sigmoid(x @ pair_W + pair_b)
        present = [digit for digit, share in [(y[n], 1 - blend), (other[n], blend)] if share]
        sources = [_pixels.ink(firsts[n], y[n], 48), _pixels.ink(seconds[n], other[n], 48)]
        pictures = markup.join(_pixels.beside(*sources), _pixels.ink(x, "the blend", 104))
        return markup.join(
            _pixels.with_table(pictures, _two_models(shared, separate, present)),
            line("Yes from softmax: ", _yeses(shared), ". From sigmoids: ", _yeses(separate), "."),
        )

    blend = look.slider("blend", 0.5, 0, 1, 0.05)
    pair = look.slider("pair", 1, 1, len(y), 1, whole=True)
    description = "Two digits blended into one, with ten bars for softmax and ten for sigmoids."
    return Live(description, update, {"blend": blend, "pair": pair}, buttons=_paging(pair))


def shifted(X: Array, pixels: int) -> Array:
    """Every picture, moved to the right."""
    return (X.reshape(-1, 8, 8) @ np.eye(8, k=pixels)).reshape(-1, 64)


def given_or_trained(W: Any, b: Any, output: Function, prefix: str = "") -> tuple[Array, Array]:
    if W is None and b is None:
        return _lessons_model(output)
    return converters.parameters(W, f"{prefix}W", (64, 10)), converters.parameters(
        b, f"{prefix}b", (10,)
    )


@functools.cache
def _lessons_model(output: Function) -> tuple[Array, Array]:
    """Softmax learns from single digits, and the sigmoids from pairs."""
    X, y = datasets.digits("train") if output is softmax else datasets.digit_pairs("train")
    Y = np.eye(10)[y] if output is softmax else y
    W, b = np.zeros((64, 10)), np.zeros(10)
    for _ in range(STEPS):
        W, b = step(X, Y, W, b, LEARNING_RATE, output)
    return W, b


def _paging(slider: look.Slider) -> dict[str, Action]:
    """Buttons for a slider whose notches are too close together to select by dragging."""
    return {
        "Previous": lambda: setattr(slider, "value", slider.value - 1),
        "Next": lambda: setattr(slider, "value", slider.value + 1),
    }


def _one_digit(x: Array, label: int, p: Array, W: Array) -> markup.Html:
    rival = next(digit for digit in np.argsort(-p, kind="stable") if digit != label)
    weights = [
        _pixels.weights(W[:, digit], np.abs(W).max(), f"{digit}’s weights", 88)
        for digit in (label, rival)
    ]
    pictures = markup.join(_pixels.ink(x, f"label: {label}", 104), _pixels.beside(*weights))
    rows = [_row(digit, digit == label, [p[digit]], ".3f") for digit in range(10)]
    return _pixels.with_table(pictures, markup.table(["digit", "probability", ""], rows))


def _two_models(shared: Array, separate: Array, present: list[int]) -> markup.Html:
    rows = [_row(d, d in present, [shared[d], separate[d]], ".2f") for d in range(10)]
    rows.append(["total", bold(f"{shared.sum():.2f}"), "", bold(f"{separate.sum():.2f}"), ""])
    return markup.table(["digit", "softmax", "", "sigmoids", ""], rows)


def _row(digit: int, is_there: bool, probabilities: list[float], style: str) -> list[object]:
    name, colour = (bold(f"{digit} ✓"), look.GREEN) if is_there else (str(digit), look.BLUE)
    return [name, *(cell for p in probabilities for cell in (f"{p:{style}}", bar(p, colour)))]


def _yeses(p: Array) -> markup.Html:
    return bold(", ".join(map(str, np.flatnonzero(p > 0.5))) or "none")
