"""The data of the course. Every call reads it again, so you can safely change the result.

Sources, licences and credit are in data/README.md.
"""

import gzip
import json
from pathlib import Path
from typing import NamedTuple

import numpy as np

from classroom.model import sigmoid

# Installing puts the data inside the package. In the repository it is beside the package, and a
# notebook at the repository's root imports that copy, whatever is installed.
_INSTALLED, _IN_REPOSITORY = (folder / "data" for folder in Path(__file__).parents[:2])
_DATA = _INSTALLED if _INSTALLED.is_dir() else _IN_REPOSITORY

SPECIES = ("Adelie", "Chinstrap", "Gentoo")

BANK_FEATURES = (
    "age",  # years
    "log balance",  # log(1 + euros in the account), with a minus sign if overdrawn
    "housing loan",
    "personal loan",
    "married",
    "retired or student",
    "mobile",  # reached on a mobile phone
    "earlier calls",  # how many, before this campaign
    "said yes before",  # in the previous campaign
    "quiet month",  # March, September, October or December, when the bank made fewest calls
)


class Rows(NamedTuple):
    """Examples, one to a row: their features `X` and their labels `y`."""

    X: np.ndarray
    y: np.ndarray


class Prediction(NamedTuple):
    """What GPT-2 expects after one prompt."""

    scores: np.ndarray  # one for each of the 50,257 tokens, shifted so that the best is 0
    tokens: dict[int, str]  # place in `scores` -> text, for the best 30 only, best first


class Stormy(NamedTuple):
    """GPT-2 writes "stormy" as two tokens. The word's probability is the product of these."""

    p_storm: float  # of " storm" after "It was a dark and"
    p_y: float  # of "y" after "It was a dark and storm"


def six_students() -> tuple[np.ndarray, np.ndarray]:
    """Six made-up students: the hours each studied, and whether each passed (1) or failed (0)."""
    return np.array([1.0, 2.0, 3.0, 4.0, 5.0, 6.0]), np.array([0, 0, 1, 0, 1, 1])


def six_marks() -> tuple[np.ndarray, np.ndarray]:
    """Six other made-up students: their hours of study, and their marks out of 100."""
    return np.arange(1.0, 7.0), np.array([38, 50, 55, 68, 73, 85])


def students() -> Rows:
    """36 made-up students: hours of study and of sleep, and whether each passed."""
    return _parse((_DATA / "students.csv").read_bytes())


def penguins(part: str) -> Rows:
    """The "train" or "test" penguins: bill and flipper length in mm, and a place in `SPECIES`."""
    return _read_part("penguins", part, ("train", "test"))


def digits(part: str) -> Rows:
    """The "train" or "test" digits: 8 rows of 8 pixels, 0 (blank) to 1 (ink), and the digit."""
    ink, y = _read_part("digits", part, ("train", "test"))
    return Rows(ink / 16, y)


def digit_pairs(part: str) -> Rows:
    """Each image of `digits(part)`, averaged with an image of another digit from the same part.

    `y` has a column for each digit, with a 1 for the two that are in the picture.
    """
    X, y = digits(part)
    random = np.random.RandomState(0)  # unlike default_rng, draws the same in every NumPy version
    partner = [random.choice(np.flatnonzero(y != digit)) for digit in y]
    present = np.eye(10, dtype=int)
    return Rows((X + X[partner]) / 2, present[y] + present[y[partner]])


def bank(part: str) -> Rows:
    """The "train", "validation" or "test" people whom a bank phoned, earliest call first.

    The columns of `X` are `BANK_FEATURES`, and `y` is 1 for those who said yes.
    """
    X, y = _read_part("bank", part, ("train", "validation", "test"))
    balance = X[:, 1]
    X[:, 1] = np.sign(balance) * np.log1p(np.abs(balance))
    return Rows(X, y)


def bank_file() -> Path:
    """Every fourth row of the bank's own table, earliest call first, for `pandas.read_csv`."""
    return _DATA / "bank_table.csv.gz"


def customers_file() -> Path:
    """A workbook of made-up customers, for `pandas.read_excel`. Its second sheet has no labels."""
    return _DATA / "customers.xlsx"


def plants(rows: int = 60, seed: int = 1) -> Rows:
    """Made-up plants: water and light, from -1 to 1, and whether each flowered (1) or not (0).

    Another `seed` gives other plants. With the same seed, more rows add to the same first ones.
    """
    if not isinstance(rows, int | np.integer) or rows < 1:
        raise ValueError(f"rows must be a whole number, 1 or more, not {rows!r}.")
    uniform = np.random.RandomState(seed).rand(rows, 3)
    water, light = 2 * uniform.T[:2] - 1
    z = 4 - 9 * water**2 - 7 * light**2 + 7 * water * light
    return Rows(np.column_stack([water, light]), 1 * (uniform[:, 2] < sigmoid(z)))


def breast_cancer(part: str) -> Rows:
    """The "train" or "test" tumours: 30 measurements of their cells, and 1 for malignant."""
    return _read_part("breast_cancer", part, ("train", "test"))


def gpt2() -> dict[str, Prediction]:
    """GPT-2's scores for the token after each of six prompts, from predictable to uncertain."""
    with np.load(_DATA / "gpt2.npz") as file:
        table = file["scores"].astype(float)
    tokens = json.loads((_DATA / "gpt2.json").read_bytes())["tokens"]
    return {
        prompt: Prediction(scores, {int(place): text for place, text in tokens[prompt].items()})
        for prompt, scores in zip(tokens, table, strict=True)
    }


def gpt2_stormy() -> Stormy:
    """GPT-2's probability for each of the two tokens of "stormy", after "It was a dark and"."""
    return Stormy(**json.loads((_DATA / "gpt2.json").read_bytes())["stormy"])


def alice() -> str:
    """Lewis Carroll's "Alice's Adventures in Wonderland", from "CHAPTER I." to "THE END"."""
    return (_DATA / "alice.txt").read_text(encoding="utf-8").strip()


def _read_part(name: str, part: str, parts: tuple[str, ...]) -> Rows:
    """Each part has a file of its own, so asking for one never opens another."""
    if not isinstance(part, str) or part not in parts:
        choices = " or ".join(map(repr, parts))
        raise ValueError(f"part must be {choices}, not {part!r}.")
    return _parse(gzip.decompress((_DATA / f"{name}_{part}.csv.gz").read_bytes()))


def _parse(csv: bytes) -> Rows:
    """Read a table that has a line of headings, and the label in its last column."""
    table = np.loadtxt(csv.decode().splitlines(), delimiter=",", skiprows=1)
    return Rows(table[:, :-1].copy(), table[:, -1].astype(int))
