"""Follow docs/own-data.md with made-up files as spreadsheets save them, against scikit-learn."""

import ast
import re
import warnings
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from sklearn.datasets import load_breast_cancer
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import confusion_matrix
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

PAGE = (Path(__file__).parents[2] / "docs" / "own-data.md").read_text(encoding="utf-8")
BLOCKS = re.findall("```python\n(.*?)```", PAGE, re.DOTALL)
READ = 'table = pd.read_excel("customers.xlsx")'
LINES = dict(re.findall(r"^\| `(.*?)`[^|]*\| `(table.*)` \|$", PAGE, re.MULTILINE))
ENGLISH, EUROPEAN, DOLLARS, EUROS, DAY_FIRST, MONTH_FIRST = LINES.values()


def customers():
    random, rows = np.random.RandomState(0), 300
    table = pd.DataFrame(
        {
            "age": random.randint(18, 80, rows).astype(float),
            "income": random.lognormal(8, 1.5, rows).round(),
            "plan": random.choice(["basic", "gold", "team"], rows),
            "joined": pd.Timestamp("2020-01-01")
            + pd.to_timedelta(random.randint(0, 999, rows), "D"),
        }
    )
    churned = random.logistic(size=rows) < (table.age - 60) / 15 + (table.plan == "basic")
    table.loc[[5, 50, 200], "age"] = np.nan
    return table.assign(status=np.where(churned, "Churned", "Stayed"))


TABLE = customers()


def as_text(income="{:.0f}", date="%m/%d/%Y", european=False):
    swap = str.maketrans(",.", ".,") if european else {}
    table = TABLE.assign(income=[income.format(x).translate(swap) for x in TABLE.income])
    layout = {"sep": ";", "decimal": ","} if european else {}
    return table.to_csv(index=False, date_format=date, lineterminator="\r\n", **layout)


@pytest.fixture
def follow(tmp_path, monkeypatch):
    """Run the page on a table or a CSV file's text. Returns the names that it leaves."""
    monkeypatch.chdir(tmp_path)

    def follow(file, read=READ, cures=(), edits=None):
        if isinstance(file, str):
            Path("customers.csv").write_bytes(file.encode("utf-8-sig"))
        else:
            file.to_excel("customers.xlsx", index=False)
        names = {}
        with warnings.catch_warnings(action="error"):
            for block in [*BLOCKS[:2], *cures, *BLOCKS[1:]]:
                for old, new in {READ: read, **(edits or {})}.items():
                    block = block.replace(old, new)
                *statements, last = map(ast.unparse, ast.parse(block).body)
                exec("\n".join(statements), names)
                if last.startswith("explore."):
                    assert eval(last, names).problem == ""
                else:
                    exec(last, names)
        return names

    return follow


def assert_matches_scikit_learn(names, X, y):
    train, validation, test = (np.asarray(part) for part in names["parts"])
    X = np.where(np.isnan(X), np.nanmedian(X[train], axis=0), X)
    model = make_pipeline(StandardScaler(), LogisticRegression(tol=1e-10, max_iter=9999))
    p = model.fit(X[train], y[train]).predict_proba(X)[:, 1]
    np.testing.assert_allclose(names["p"], p[validation], atol=1e-5)

    def cost(rows, threshold):
        (_, false_alarms), (misses, _) = confusion_matrix(y[rows], p[rows] > threshold)
        return 1000 * (false_alarms + 9 * misses) / len(rows)

    threshold = names["threshold"] * (1 + 1e-4)  # It equals one row's p, which is then a "no".
    assert cost(validation, threshold) == min(cost(validation, t) for t in [0, *p[validation]])
    assert names["cost"] == pytest.approx(cost(test, threshold))


UNTIDY = TABLE.assign(
    plan=[plan.upper() + " " if n % 3 else plan for n, plan in enumerate(TABLE.plan)],
    status=[word.lower() if n % 2 else f" {word}" for n, word in enumerate(TABLE.status)],
).rename(columns={"age": "age "})
NAMED = '"churned", "stayed"'


@pytest.mark.parametrize(
    ("file", "read", "cures", "edits"),
    [
        (TABLE, READ, [], {}),
        (pd.concat([UNTIDY, pd.DataFrame([{}, {"income": 9e6, "plan": "Total"}])]), READ, [], {}),
        (
            TABLE.assign(status=TABLE.status.str[0].map({"C": "Y", "S": "N"})),
            READ,
            [],
            {NAMED: '"Y", "N"'},
        ),
        (TABLE.assign(status=TABLE.status == "Churned"), READ, [], {NAMED: "True, False"}),
        (
            as_text().replace("Churned", "1").replace("Stayed", "0") + ",,,,\n",
            ENGLISH,
            [MONTH_FIRST],
            {NAMED: "1, 0"},
        ),
        (as_text("${:,.2f}"), ENGLISH, [DOLLARS, MONTH_FIRST], {}),
        (as_text("{:.1f}%"), ENGLISH, [DOLLARS, MONTH_FIRST], {}),
        ("Customers,,,,\n" + as_text(), ENGLISH.replace(")", ", skiprows=1)"), [MONTH_FIRST], {}),
        (as_text("{:.2f}", "%d.%m.%Y", True), EUROPEAN, [DAY_FIRST], {}),
        (as_text("{:,.0f}", "%d.%m.%Y", True), EUROPEAN, [EUROS, DAY_FIRST], {}),
        (
            as_text("{:,.2f}\N{NO-BREAK SPACE}€", "%d.%m.%Y", True),
            EUROPEAN,
            [EUROS, DAY_FIRST] * 2,
            {},
        ),
    ],
    ids=[
        "xlsx",
        "untidy",
        "Y/N",
        "booleans",
        "1/0",
        "dollars",
        "percent",
        "title",
        "European",
        "thousands",
        "euros",
    ],
)
def test_a_file_gives_scikit_learns_figures(follow, file, read, cures, edits):
    days = (TABLE.joined - TABLE.joined.min()).dt.days
    X = np.column_stack([TABLE.age, TABLE.income, days, pd.get_dummies(TABLE.plan)]).astype(float)
    y = (TABLE.status == "Churned").to_numpy()
    assert_matches_scikit_learn(follow(file, read, cures, edits), X, y)


def test_classes_that_separate_reach_a_useful_threshold(follow):
    X, y = load_breast_cancer(return_X_y=True, as_frame=True)
    lists = {'["age", "income"], ["plan"], ["joined"]': f"{[*X]}, [], []", NAMED: "0, 1"}
    names = follow(X.assign(status=y), edits=lists)
    assert_matches_scikit_learn(names, X.to_numpy(), (y == 0).to_numpy())
    assert min(names["found"].precision_recall()) > 0.8


HEADER, FIRST, *REST = as_text().splitlines(keepends=True)
UNQUOTED = "34,52,000,gold,01/17/2022,Stayed\r\n"
AS_NUMBER = {'"income"], ["plan"], ["joined"]': '"joined"], ["plan"], []'}


@pytest.mark.parametrize(
    ("file", "read", "cures", "edits", "cause"),
    [
        (as_text("{:,.0f}"), ENGLISH, [MONTH_FIRST], {}, r"column 'income'.*'\d+,\d{3}'"),
        (as_text("{:,.0f}", european=True), EUROPEAN, [MONTH_FIRST], {}, "column 'income'"),
        (as_text(date="%d.%m.%Y", european=True), EUROPEAN, [], AS_NUMBER, "column 'joined'"),
        (as_text(), ENGLISH, [], {}, "joined"),
        (as_text("{:.1f}", european=True), EUROPEAN.replace('","', '"."'), [DOLLARS], {}, "parse"),
        (as_text(european=True), ENGLISH, [], {}, "Length of header"),
        ("".join([HEADER, UNQUOTED, FIRST, *REST]), ENGLISH, [], {}, "Length of header"),
        ("".join([HEADER, FIRST, UNQUOTED, *REST]), ENGLISH, [], {}, "5 fields in line 3, saw 6"),
        (TABLE.assign(status=["maybe", *TABLE.status[1:]]), READ, [], {}, "status holds.*maybe"),
        (TABLE, READ, [], {NAMED: '"yes", "no"'}, "status holds"),
        *(
            (
                TABLE.assign(age=TABLE.age.astype(object).mask(TABLE.index == row, "old")),
                READ,
                [],
                {},
                "column 'age'",
            )
            for row in (0, 1)
        ),
    ],
    ids=range(12),
)
def test_or_an_error_that_names_the_cause(follow, file, read, cures, edits, cause):
    with pytest.raises(Exception, match=cause):
        follow(file, read, cures, edits)
