import gzip
import hashlib

import numpy as np
import pytest
from scipy.special import softmax
from sklearn.datasets import load_digits
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import roc_auc_score
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from classroom import datasets

# The lessons print figures that depend on exactly these rows, in this order.
PARTS = [
    (datasets.penguins, "train", (256, 2), "088a2985"),
    (datasets.penguins, "test", (86, 2), "0278dcca"),
    (datasets.digits, "train", (1347, 64), "c2cf2f10"),
    (datasets.digits, "test", (450, 64), "0e2d5a03"),
    (datasets.digit_pairs, "train", (1347, 64), "bfa04ba9"),
    (datasets.digit_pairs, "test", (450, 64), "990d5fc1"),
    (datasets.bank, "train", (27126, 10), "66d081e6"),
    (datasets.bank, "validation", (9042, 10), "700a723a"),
    (datasets.bank, "test", (9043, 10), "e14aeceb"),
    (datasets.breast_cancer, "train", (426, 30), "e34b8ec9"),
    (datasets.breast_cancer, "test", (143, 30), "e295f7ca"),
    (datasets.plants, 60, (60, 2), "072c2242"),
]


def fingerprint(value):
    return hashlib.sha256(repr(value).encode()).hexdigest()[:8]


def unpenalised(rows):
    model = LogisticRegression(alpha=1e-12, max_iter=5000, tol=1e-8)
    return make_pipeline(StandardScaler(), model).fit(*rows)


@pytest.mark.parametrize(("load", "part", "shape", "expected"), PARTS)
def test_each_part_is_the_same_everywhere(load, part, shape, expected):
    X, y = load(part)
    assert X.shape == shape and len(y) == len(X)
    assert X.dtype == np.float64 and y.dtype.kind == "i"
    assert fingerprint((X.round(5).tolist(), y.tolist())) == expected


@pytest.mark.parametrize(
    "load",
    [
        datasets.six_students,
        datasets.students,
        lambda: datasets.penguins("train"),
        lambda: datasets.digits("test"),
        lambda: datasets.digit_pairs("test"),
        lambda: datasets.bank("validation"),
        lambda: [prediction.scores for prediction in datasets.gpt2().values()],
    ],
)
def test_changing_what_was_loaded_does_not_change_the_next_load(load):
    changed = load()
    for array in changed:
        array += 1
    for array, fresh in zip(changed, load(), strict=True):
        np.testing.assert_array_equal(array, fresh + 1)


@pytest.mark.parametrize(
    "load", [datasets.penguins, datasets.digits, datasets.digit_pairs, datasets.bank]
)
@pytest.mark.parametrize("part", ["all", "Test", "", None, 0, np.array(["train", "test"])])
def test_an_unknown_part_is_refused_with_the_choices(load, part):
    with pytest.raises(ValueError, match="part must be 'train' or .*'test', not "):
        load(part)


@pytest.mark.parametrize("load", [datasets.penguins, datasets.digits, datasets.digit_pairs])
def test_only_the_bank_has_validation_rows(load):
    with pytest.raises(ValueError, match="'train' or 'test', not 'validation'"):
        load("validation")


def test_six_students_give_the_line_of_the_first_lesson():
    hours, passed = datasets.six_students()
    assert np.polyfit(hours, passed, 1) == pytest.approx([0.2, -0.2])


def test_the_average_student_studies_five_hours_and_sleeps_six():
    X, y = datasets.students()
    assert X.shape == (36, 2) and set(y) == {0, 1}
    assert X.mean(axis=0) == pytest.approx([5, 6])


def test_penguin_labels_match_their_names():
    train, test = datasets.penguins("train"), datasets.penguins("test")
    counts = np.bincount(train.y) + np.bincount(test.y)
    by_name = dict(zip(datasets.SPECIES, counts, strict=True))
    assert by_name == {"Adelie": 151, "Chinstrap": 68, "Gentoo": 123}
    assert np.bincount(test.y) == pytest.approx(counts / 4, abs=1)


@pytest.mark.parametrize("load", [datasets.penguins, datasets.digits])
def test_softmax_regression_does_well_on_held_back_rows(load):
    assert unpenalised(load("train")).score(*load("test")) > 0.95


def test_the_parts_share_out_the_original_digits():
    X, y = load_digits(return_X_y=True)
    ours = np.vstack([np.column_stack(datasets.digits(part)) for part in ("train", "test")])
    assert sorted(ours.tolist()) == sorted(np.column_stack([X / 16, y]).tolist())


@pytest.mark.parametrize("part", ["train", "test"])
def test_a_pair_is_two_different_digits_from_its_own_part(part):
    X, y = datasets.digits(part)
    pairs, labels = datasets.digit_pairs(part)
    digit_of = {tuple(image): digit for image, digit in zip(X, y, strict=True)}
    partners = [digit_of[tuple(image)] for image in 2 * pairs - X]
    assert np.all(y != partners)
    np.testing.assert_array_equal(labels, np.eye(10)[y] + np.eye(10)[partners])


def test_the_bank_has_every_person_once():
    y = np.concatenate([datasets.bank(part).y for part in ("train", "validation", "test")])
    assert (len(y), y.sum()) == (45_211, 5_289)


def test_bank_features_match_their_names():
    with gzip.open(datasets._DATA / "bank_train.csv.gz") as file:
        stored = np.genfromtxt(file, delimiter=",", names=True, max_rows=500)
    X = datasets.bank("train").X[:500]
    columns = dict(zip(datasets.BANK_FEATURES, X.T, strict=True))
    log_balance = columns.pop("log balance")
    assert stored["balance"].min() < 0
    assert np.sign(log_balance) * np.expm1(abs(log_balance)) == pytest.approx(stored["balance"])
    for name, column in columns.items():
        np.testing.assert_array_equal(column, stored[name.replace(" ", "_")])


def test_bank_test_rows_are_read_only_when_asked_for(tmp_path, monkeypatch):
    for name in ("bank_train.csv.gz", "bank_validation.csv.gz"):
        (tmp_path / name).write_bytes((datasets._DATA / name).read_bytes())
    monkeypatch.setattr(datasets, "_DATA", tmp_path)
    assert len(datasets.bank("train").y) + len(datasets.bank("validation").y) == 36_168
    with pytest.raises(FileNotFoundError):
        datasets.bank("test")
    with pytest.raises(TypeError):
        datasets.bank()


def test_the_bank_drifts_within_its_training_rows():
    rates = [fifth.mean() for fifth in np.array_split(datasets.bank("train").y, 5)]
    assert rates == sorted(rates)
    assert (rates[0], rates[-1]) == pytest.approx((0.03, 0.32), abs=0.005)


@pytest.mark.parametrize(
    ("part", "auc", "costs"), [("train", 0.756, [860, 618]), ("validation", 0.740, [900, 631])]
)
def test_the_bank_is_better_off_acting_above_a_tenth(part, auc, costs):
    X, y = datasets.bank(part)
    p = unpenalised(datasets.bank("train")).predict_proba(X)[:, 1]
    per_thousand = [1000 * np.where(p > cut, 1 - y, 9 * y).mean() for cut in (0.5, 0.1)]
    assert roc_auc_score(y, p) == pytest.approx(auc, abs=0.001)
    assert per_thousand == pytest.approx(costs, abs=2)


def test_gpt2_scores_every_token_and_names_the_best_thirty():
    for scores, tokens in datasets.gpt2().values():
        assert scores.shape == (50_257,) and scores.dtype == np.float64
        assert np.isfinite(scores).all() and scores.max() == 0
        np.testing.assert_array_equal(scores[list(tokens)], np.sort(scores)[::-1][:30])


def test_gpt2_prompts_run_from_nearly_certain_to_wide_open():
    best = [softmax(scores).max() for scores, _ in datasets.gpt2().values()]
    assert len(best) == 6 and best == sorted(best, reverse=True)
    assert best[0] > 0.99 and best[-1] < 0.04


def test_gpt2_prefers_cold_to_stormy():
    scores, tokens = datasets.gpt2()["It was a dark and"]
    p = {text: softmax(scores)[place] for place, text in tokens.items()}
    assert max(p, key=p.get) == " cold" and round(p[" cold"], 3) == 0.051
    p_storm, p_y = datasets.gpt2_stormy()
    assert p_storm == pytest.approx(p[" storm"], rel=0.001)
    assert round(p_storm * p_y, 3) == 0.037


def test_gpt2_tokens_are_the_ones_checked_for_obscenities():
    texts = [list(tokens.values()) for _, tokens in datasets.gpt2().values()]
    assert fingerprint(texts) == "2eeacc2a", "Read all of data/gpt2.json before updating this."


def test_alice_is_the_whole_story_and_nothing_else():
    text = datasets.alice()
    assert text.startswith("CHAPTER I.") and text.endswith("THE END")
    assert text.count("CHAPTER") == 12
    assert "gutenberg" not in text.lower() and "\r" not in text


def test_the_data_is_small_and_every_file_is_credited():
    folder = datasets._DATA
    readme = (folder / "README.md").read_text(encoding="utf-8")
    stored = [file for file in folder.iterdir() if not file.name.startswith(("_", ".", "README"))]
    assert sum(len(file.read_bytes()) for file in stored) < 1_500_000
    assert [file.name for file in stored if f"`{file.name}`" not in readme] == []


def test_the_raw_bank_table_is_the_same_everywhere():
    text = gzip.decompress(datasets.bank_file().read_bytes()).decode()
    assert (text.count("\n") - 1, fingerprint(text)) == (11_303, "9d92ed3b")


def test_more_plants_add_to_the_same_first_ones():
    few, many = datasets.plants(20, 3), datasets.plants(50, 3)
    assert (many.X[:20] == few.X).all() and (few.y == many.y[:20]).all()
    with pytest.raises(ValueError, match="rows must be a whole number"):
        datasets.plants("train")
