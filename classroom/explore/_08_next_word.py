"""Lesson 08: GPT-2's next token, and a tiny model that writes."""

import re
from collections.abc import Sequence
from typing import Any

import numpy as np

from classroom import datasets, language, markup, model
from classroom._inputs import Array, converters
from classroom.explore import look
from classroom.learner import Function, LearnerError
from classroom.live import Live
from classroom.markup import bar, bold, line, signed

TOKENS_SHOWN, DRAWS, DRAWS_SHOWN = 8, 100, 6
OPENINGS = ["alice was", "said the", "the white", "i don't"]
WORDS_SHOWN, LINES, WORDS_IN_A_LINE = 5, 4, 10


@look.builder
def next_token() -> Live:
    """Turn GPT-2's scores for all 50,257 tokens into probabilities, and sample from them."""
    predictions = datasets.gpt2()
    prompts, random = [*predictions], np.random.RandomState(1)
    u = random.rand(DRAWS)
    prompt, truth = look.menu("prompt", prompts), look.menu("true token", [""])

    def offer_tokens(change: Any) -> None:
        texts = predictions[prompts[prompt.value]].tokens.values()
        truth.options = [(_visible(text), rank) for rank, text in enumerate(texts)]
        truth.value = 0

    def draw_again() -> None:
        u[:] = random.rand(DRAWS)

    def update(temperature: float, prompt: int, truth: int) -> markup.Html:
        scores, tokens = predictions[prompts[prompt]]
        p = model.softmax(scores, temperature)
        drawn, true = language.sample(p, u), [*tokens][truth]
        # Only the stored tokens have been read for obscenities, so no other is ever named.
        names = [_visible(tokens[i]) if i in tokens else "another token" for i in drawn.tolist()]
        return markup.join(
            line(bold(f"{prompts[prompt]} …"), f" at temperature {temperature:g}"),
            _top_tokens(predictions[prompts[prompt]], p, drawn, true),
            line(
                f"If “{_visible(tokens[true])}” is right, the loss is ",
                bold(signed(-np.log(p[true]))),
                ".",
            ),
            markup.remark("The first draws: ", " · ".join(names[:DRAWS_SHOWN])),
        )

    prompt.observe(offer_tokens, "value")
    prompt.value = prompts.index("It was a dark and")
    temperature = look.Slider("temperature", 1.0, look.TEMPERATURES)
    return Live(
        "A table of GPT-2's most likely next tokens, with a bar for each probability and one for "
        "all the other tokens together.",
        update,
        {"temperature": temperature, "prompt": prompt, "truth": truth},
        buttons={"Draw again": draw_again},
    )


@look.builder
def writer(W: Any = None, b: Any = None, sample: Function | None = None) -> Live:
    """Let lesson 08's tiny model write. With no `W` and `b`, it has word frequencies alone.

    `W` has a row for each word as the one before last, then a row for each as the last.
    """
    book, yours = language.alice_as_numbers(), look.yours("sample", sample)
    vocabulary, random = book.vocabulary, np.random.RandomState(0)
    source = "Word frequencies alone" if W is None else "Your model"
    (before_last, last), biases = _weights(W, b, book)
    biases[vocabulary.index(language.RARE)] = -np.inf  # It is not a word, so it is never written.
    u = random.rand(len(OPENINGS), LINES * WORDS_IN_A_LINE - 2)

    def write_again() -> None:
        u[:] = random.rand(*u.shape)

    def after(words: list[int], temperature: float) -> Array:
        return model.softmax(before_last[words[-2]] + last[words[-1]] + biases, temperature)

    def update(temperature: float, opening: int) -> markup.Html:
        words = [vocabulary.index(word) for word in OPENINGS[opening].split()]
        p = after(words, temperature)
        for number in u[opening]:
            words.append(_position(yours(after(words, temperature), number), len(vocabulary)))
        best = np.argsort(-p, kind="stable")[:WORDS_SHOWN]
        rows = [[f"“{vocabulary[i]}”", f"{p[i]:.3f}", bar(p[i], look.BLUE)] for i in best]
        return markup.join(
            line(bold(f"{source}, at temperature {temperature:g}:")),
            *_lines([vocabulary[word] for word in words]),
            markup.table([f"after “{OPENINGS[opening]}”", "probability", ""], rows),
        )

    return Live(
        "Text sampled one word at a time, and the most likely words after its opening.",
        update,
        {
            "temperature": look.Slider("temperature", 1.0, look.TEMPERATURES),
            "opening": look.menu("opening", OPENINGS),
        },
        buttons={"Write again": write_again},
        yours=[yours],
    )


def _visible(token: str) -> str:
    return token.replace(" ", "␣")


def _top_tokens(prediction: datasets.Prediction, p: Array, drawn: Array, true: int) -> markup.Html:
    scores, tokens = prediction
    top = [*tokens][:TOKENS_SHOWN]
    if true not in top:
        top.append(true)
    counts, rest = (drawn[:, None] == top).sum(axis=0), 1 - p[top].sum()
    rows: list[Sequence[object]] = [
        (
            bold(f"{_visible(tokens[i])} ✓") if i == true else _visible(tokens[i]),
            signed(scores[i]),
            bold(f"{p[i]:.4f}"),
            bar(p[i], look.GREEN if i == true else look.BLUE),
            count,
        )
        for i, count in zip(top, counts, strict=True)
    ]
    others = f"{len(p) - len(top):,} others"
    rows.append((others, "", bold(signed(rest, ".4f")), bar(rest, look.GREY), DRAWS - counts.sum()))
    return markup.table(["token", "score", "probability", "", f"in {DRAWS} draws"], rows)


def _weights(W: Any, b: Any, book: language.Book) -> tuple[Array, Array]:
    """W, in its two halves, and b."""
    size = len(book.vocabulary)
    if W is None and b is None:
        return np.zeros((2, size, size)), np.log(np.bincount(book.train))
    W, b = converters.parameters(W, "W", (2 * size, size)), converters.parameters(b, "b", (size,))
    return W.reshape(2, size, size), b


def _position(answer: float, size: int) -> int:
    if answer != int(answer) or not 0 <= answer < size:
        raise LearnerError(
            f"Your `sample` returned `{answer:g}`, which is not the position of a word. "
            f"Those are the whole numbers from 0 to {size - 1}."
        )
    return int(answer)


def _lines(words: list[str]) -> list[markup.Html]:
    """Always the same number of lines, so that the page does not jump."""
    spaced = re.sub(r" (?=[.,!?])", "", " ".join(words)).split()
    return [line(" ".join(row) or "\N{NO-BREAK SPACE}") for row in np.array_split(spaced, LINES)]
