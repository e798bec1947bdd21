"""Check the figures in a lesson's prose against what the lesson computes.

Each lesson has a file in tests/lessons/claims/, with two lists.

CLAIMS maps a short phrase of the prose, less its * and ` marks, to a function:

    "loss of {} at {} hours": lambda v: (v.loss, v.hours[0]),
    "Set b to −4. Now {} are": lambda v: shown("student_losses", "Right:", b=-4)[0],
    "At 0.07 they climb": lambda v: final_loss(0.07) > first_loss(),

- Each {} reads a figure from the prose, which must be the function's value to the precision
  quoted. 12% is 0.12, and {} also reads the words "one" to "ten".
- A phrase with no {} states something, and its function returns whether that is true.
- A setting is written out in the phrase, so that changing it in the prose fails. A result never is.
- `v` holds the lesson's variables as they stand where the phrase is, and `v.printed` is what the
  code cell above printed. `v.next` is the same after the code cell below.
- A phrase is checked at every place where it occurs.

GIVEN lists the phrases whose figures nothing computes: years, made-up inputs and outside facts.

Every figure must be in a phrase of one list or the other, unless EXEMPT or SMALL matches it.
"""

import functools
import importlib.util
import re
from types import SimpleNamespace

import numpy as np

from classroom import explore
from tests.helpers.controls import click, move
from tests.helpers.lessons import read, states

DIGITS = r"(?:(?<!\w)[−-])?(?<![\w.])\d+(?:,\d{3}(?!\d))*(?:\.\d+)?(?:e[+-]\d+)?%?"
WORDS = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"]
SMALL = re.compile(r"\d|0\.5")
EXEMPT = {
    "code block": r"(?s)```.*?```",
    "formula": r"(?s)\$\$.*?\$\$",
    "link": r"\[[^][]*\]\([^()]*\)",
    "lesson number": r"(?i)^# \d\d|\blessons? \d\d(?:(?:,| and| to) \d\d\b)*",
    "list number": r"(?m)^\d+\. ",
    "reading time": r"About \d+ minutes.*",
    "unit": r"\b(?:per|every) 1,000",
}


def value(figure):
    if figure.lower() in WORDS:
        return WORDS.index(figure.lower()) + 1
    plain = figure.replace("−", "-").replace(",", "").replace("∞", "inf")
    return float(plain[:-1]) / 100 if plain.endswith("%") else float(plain)


def agrees(figure, computed):
    """Whether `computed` rounds to the figure. One exactly halfway may go either way."""
    digits, _, power = figure.rstrip("%").partition("e+" if "e+" in figure else "e-")
    tens = int(power or 0) * (1 if "e+" in figure else -1) - 2 * figure.endswith("%")
    unit = 10.0 ** (tens - len(digits.partition(".")[2]))
    return bool(abs(value(figure) - computed) <= unit * 0.500001)


def numbers(text, label=""):
    """The figures that follow `label`, on the first line of `text` that has it."""
    assert label in text, f"{label!r} is not in:\n{text}"
    line = text[text.index(label) + len(label) :].partition("\n")[0]
    return [value(figure) for figure in re.findall(f"{DIGITS}|∞", line)]


@functools.cache
def words(builder, button=None, **settings):
    """What a new widget says after a click on `button`, if any, and then these settings."""
    widget = getattr(explore, builder)()
    if button:
        click(widget, button)
    text = move(widget, **settings)
    widget.close()
    return text


def shown(builder, label, button=None, **settings):
    """The figures that follow `label` in those words."""
    return numbers(words(builder, button, **settings), label)


def plain(markdown):
    """The text, with no marks for emphasis or inline code."""
    return re.sub(r"\*|(?<!`)`(?!`)", "", markdown)


def prose(path):
    """The text of each markdown cell by its position."""
    return {
        position: plain(cell.source)
        for position, cell in enumerate(read(path).cells)
        if cell.cell_type == "markdown"
    }


def figures(text):
    """Each figure's match, with the rule that exempts it, or None."""
    spans = [(m.span(), rule) for rule in EXEMPT for m in re.finditer(EXEMPT[rule], text)]
    for figure in re.finditer(DIGITS, text):
        rules = (rule for (start, end), rule in spans if start <= figure.start() < end)
        yield figure, next(rules, "small" if SMALL.fullmatch(figure[0]) else None)


@functools.cache
def _pattern(phrase):
    parts = [r"\s+".join(map(re.escape, part.split(" "))) for part in phrase.split("{}")]
    body = f"({DIGITS}|(?i:{'|'.join(WORDS)}))".join(parts)
    # A phrase never starts or ends partway through a word or a figure.
    before = r"(?<![\w−])(?<!\d[.,])" if re.match(r"[\w{−]", phrase) else ""
    after = r"(?![\w%]|[.,]\d)" if re.search(r"[\w}]$", phrase) else ""
    return re.compile(before + body + after)


def _sentence(match):
    before = re.split(r"[.?!] |\n", match.string[: match.start()])[-1]
    return before + match[0] + re.split(r"(?<=[.?!]) |\n", match.string[match.end() :])[0]


class Claims:
    """One lesson's claims. `states` holds its variables after each of its cells."""

    def __init__(self, number, claims, given, states):
        self.number, self.states, self._computed = number, states, {}
        self.claims = dict.fromkeys(given) | claims

    @classmethod
    @functools.cache
    def of(cls, path):
        number = path.name[:2]
        name = f"tests.lessons.claims.lesson_{number}"
        if not importlib.util.find_spec(name):  # A new lesson: its problems say what to write.
            return cls(number, {}, [], states(number))
        module = importlib.import_module(name)
        return cls(number, module.CLAIMS, module.GIVEN, states(number))

    def problems(self, cells):
        """Everything that is wrong with this prose, each with what to do about it."""
        name = f"lesson_{self.number}" if self.number.isdigit() else self.number
        file, unused = f"tests/lessons/claims/{name}.py", dict(self.claims)
        for position, text in cells.items():
            where, covered = f"Lesson {self.number}, cell {position}", set()
            for phrase in self.claims:
                for match in _pattern(phrase).finditer(text):
                    unused.pop(phrase, None)
                    covered.update(range(*match.span()))
                    if fault := self._fault(phrase, position, match.groups()):
                        yield f'{where}: “{_sentence(match)}”\n  "{phrase}" in {file} {fault}'
            for figure, exempt in figures(text):
                if not exempt and figure.start() not in covered:
                    lead = re.search(r"(\S+ ){0,2}\S*\Z", text[: figure.start()])[0]
                    yield (
                        f"{where}: “{_sentence(figure)}”\n  Nothing checks {figure[0]}. In {file}, "
                        f'add "{lead}{{}}": lambda v: ... to CLAIMS or, if nothing computes it, '
                        f'"{lead}{figure[0]}" to GIVEN.'
                    )
        for phrase in unused:
            yield f'Lesson {self.number} no longer says "{phrase}". Reword or delete it in {file}.'

    def _fault(self, phrase, position, quoted):
        if self.claims[phrase] is None:
            return "has a {}, so it belongs in CLAIMS." if quoted else None
        try:
            computed = self._compute(phrase, position)
        except Exception as error:  # One renamed variable should not hide the other problems.
            return f"raised {type(error).__name__}: {error}"
        if not quoted:
            if computed.dtype != bool or not computed.size:
                return "has no {}, so its function must return True or False."
            return None if computed.all() else "is not true."
        if len(computed) != len(quoted) or not all(map(agrees, quoted, computed)):
            return f"computes {', '.join(f'{x:g}' for x in computed)}, not {', '.join(quoted)}."
        return None

    def _compute(self, phrase, position):
        if (phrase, position) not in self._computed:
            here = self.states[position]
            following = next((state for state in self.states[position:] if state is not here), here)
            v = SimpleNamespace(**vars(here) | {"next": following})
            self._computed[phrase, position] = np.ravel(self.claims[phrase](v))
        return self._computed[phrase, position]
