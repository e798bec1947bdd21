"""Follow docs/own-data.md with files as spreadsheets save them."""

import ast
import re
from pathlib import Path

import numpy as np
import pytest

PAGE = (Path(__file__).parents[2] / "docs" / "own-data.md").read_text(encoding="utf-8")
LAYOUT = 'sep=",", decimal=".", skiprows=0'

random = np.random.default_rng(0)
AGES, INCOMES = random.integers(18, 80, 200), random.normal(40_000, 9000, 200).round(1)
BOUGHT = random.logistic(size=200) < (AGES - 50) / 15
ROWS = [f"{a},{i},{'yes' if y else 'no'}" for a, i, y in zip(AGES, INCOMES, BOUGHT, strict=True)]
CLEAN = "\n".join(["age,income,bought", *ROWS, ""])
EUROPEAN = CLEAN.replace(",", ";").replace(".", ",")


@pytest.fixture
def follow(tmp_path, monkeypatch):
    """Run the page's code on this file. Returns the words of the widgets that it shows."""
    monkeypatch.chdir(tmp_path)

    def follow(text, layout=LAYOUT):
        Path("customers.csv").write_bytes(text.encode())
        names, shown = {}, []
        for block in re.findall("```python\n(.*?)```", PAGE.replace(LAYOUT, layout), re.DOTALL):
            *statements, last = map(ast.unparse, ast.parse(block).body)
            exec("\n".join(statements), names)
            if last.startswith("explore."):
                widget = eval(last, names)
                assert widget.problem == ""
                shown.append(repr(widget))
            else:
                exec(last, names)
        return shown

    return follow


def test_the_page_reaches_all_four_widgets(follow, capsys):
    shown = follow(CLEAN)
    assert len(shown) == 4
    assert "income against age" in shown[0]
    assert "On 40 test rows" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("text", "layout"),
    [
        ("\ufeff" + CLEAN.replace("\n", "\r\n"), LAYOUT),
        (CLEAN.replace("yes", "Yes").replace(",no", ",NO "), LAYOUT),
        (CLEAN.replace("yes", "TRUE").replace(",no", ",FALSE"), LAYOUT),
        (CLEAN.replace("yes", "1").replace(",no", ",0") + ",,\n", LAYOUT),
        (CLEAN.replace("no\n", "no\n,,\n\n", 3), LAYOUT),
        (CLEAN.replace(",", ", "), LAYOUT),
        (CLEAN.replace("\n", ",\n"), LAYOUT),
        (EUROPEAN, 'sep=";", decimal=","'),
        ("Customers in 2026,,\n" + CLEAN, "skiprows=1"),
    ],
    ids=[
        "Excel",
        "Yes NO",
        "TRUE",
        "1 and 0",
        "empty rows",
        "spaces",
        "extra",
        "European",
        "title",
    ],
)
def test_a_file_gives_the_same_pictures_as_a_clean_one(follow, text, layout):
    assert follow(text, layout) == follow(CLEAN)


@pytest.mark.parametrize(
    ("text", "layout", "cause"),
    [
        (EUROPEAN, LAYOUT, "reads \\['age;income;bought'\\].*semicolons"),
        (EUROPEAN, 'sep=";"', "income has blanks or text .for decimal commas"),
        ("Customers in 2026\n" + CLEAN, LAYOUT, "reads \\['Customers in 2026'\\].*title row"),
        (CLEAN + "Total,8000000,\n", LAYOUT, "\n200 +Total"),
        (CLEAN + "40,,yes\n", LAYOUT, "income has blanks.*\n200"),
        (CLEAN + "40,£900,yes\n", LAYOUT, "\n200 +£900"),
        (CLEAN + "40,900,maybe\n", LAYOUT, "maybe"),
    ],
    ids=["semicolons", "decimal commas", "title", "total", "blank", "currency", "third label"],
)
def test_or_an_error_that_names_the_cause(follow, text, layout, cause):
    with pytest.raises((ValueError, TypeError), match=cause):
        follow(text, layout)
