"""Answers to the exercise of lesson 14. Model-written and model-labelled.

Each is (a phrase that its diagnosis must contain, or None if it is right; what it does; code).
Most are the lesson's own lines with one or two edits.
"""

IMPORTS = """
from sklearn.compose import ColumnTransformer, make_column_selector, make_column_transformer
from sklearn.impute import KNNImputer, SimpleImputer
from sklearn.linear_model import LinearRegression, LogisticRegression
from sklearn.pipeline import Pipeline, make_pipeline
from sklearn.preprocessing import *
"""
USUAL = """
def build_model(numbers, words, penalty):
    for_numbers = make_pipeline(SimpleImputer(strategy="median"), StandardScaler())
    for_words = OneHotEncoder(handle_unknown="ignore")
    prepare = make_column_transformer((for_numbers, numbers), (for_words, words))
    return make_pipeline(prepare, LogisticRegression(C=1 / penalty))
"""
IMPUTER, ENCODER = 'SimpleImputer(strategy="median")', 'OneHotEncoder(handle_unknown="ignore")'
PAIRS, C = "(for_numbers, numbers), (for_words, words)", "C=1 / penalty"
CLASSIFIER = f"LogisticRegression({C})"
PIPELINE = f"make_pipeline(prepare, {CLASSIFIER})"


def edit(*old_and_new, above=""):
    code = USUAL
    for old, new in zip(old_and_new[::2], old_and_new[1::2], strict=True):
        assert code.count(old) == 1, old
        code = code.replace(old, new)
    return IMPORTS + above + code


# fmt: off
ATTEMPTS = [
    (None, "The default solver.", edit()),
    *((None, f"The solver {name}.", edit(C, f"{C}, solver={name!r}")) for name in ["liblinear", "newton-cg", "sag", "saga"]),
    (None, "Drops the first word.", edit("OneHotEncoder(", 'OneHotEncoder(drop="first", ')),
    (None, "One column for two words.", edit("OneHotEncoder(", 'OneHotEncoder(drop="if_binary", sparse_output=False, ')),
    (None, "Fills with the mean.", edit(IMPUTER, "SimpleImputer()")),
    (None, "Marks the blanks.", edit(IMPUTER, "SimpleImputer(add_indicator=True)")),
    (None, "Scales, then fills from neighbours.", edit(f"{IMPUTER}, StandardScaler()", "StandardScaler(), KNNImputer()")),
    (None, "Fills the words too.", edit(ENCODER, f'make_pipeline(SimpleImputer(strategy="most_frequent"), {ENCODER})')),
    (None, "MinMaxScaler.", edit("StandardScaler", "MinMaxScaler")),
    (None, "RobustScaler, and drops the first word.", edit("StandardScaler", "RobustScaler", "OneHotEncoder(", 'OneHotEncoder(drop="first", ')),
    (None, "Scales after encoding, as classroom.fit does.", edit(", StandardScaler()", "", "(prepare, ", "(prepare, StandardScaler(with_mean=False), ")),
    (None, "A transformer for each column.", edit(PAIRS, "*[(for_numbers, [n]) for n in numbers], *[(for_words, [w]) for w in words]")),
    (None, "Asks for pandas output.", edit("OneHotEncoder(", "OneHotEncoder(sparse_output=False, ", PIPELINE, f'{PIPELINE}.set_output(transform="pandas")')),
    (None, "Uses the lesson's encoder.", edit(ENCODER, "encoder", above=f"encoder = {ENCODER}")),
    (None, "Named steps.", IMPORTS + """
def build_model(numbers, words, penalty):
    scale = Pipeline([("fill", SimpleImputer()), ("scale", StandardScaler())])
    prepare = ColumnTransformer([("w", OneHotEncoder(handle_unknown="ignore"), words), ("n", scale, numbers)])
    return Pipeline([("prepare", prepare), ("model", LogisticRegression(C=penalty**-1, max_iter=1000))])
"""),
    (None, "A class of its own, around classroom.fit.", """
import pandas as pd

def build_model(numbers, words, penalty):
    class Model:
        def features(self, table):
            wide = pd.get_dummies(table[numbers + words]).reindex(columns=self.columns, fill_value=0)
            return wide.astype(float).fillna(self.medians).to_numpy()

        def fit(self, table, y):
            self.columns, self.medians = pd.get_dummies(table[numbers + words]).columns, table[numbers].median()
            self.w, self.b = classroom.fit(self.features(table), y, penalty=penalty)

        def predict_proba(self, table):
            p = sigmoid(self.features(table) @ self.w + self.b)
            return np.column_stack([1 - p, p])

    return Model()
"""),
    ("It should return a pipeline whose last step is", "No return.", edit("return ", "model = ")),
    ("It should return a pipeline whose last step is", "Returns both parts.", edit(PIPELINE, f"prepare, {CLASSIFIER}")),
    ("It should return a pipeline whose last step is", "Returns only the preparation.", edit(PIPELINE, "prepare")),
    ("It should return a pipeline whose last step is", "Linear regression.", edit(CLASSIFIER, "LinearRegression()")),
    ("It should return a pipeline whose last step is", "The classifier first.", edit(PIPELINE, f"make_pipeline({CLASSIFIER}, prepare)")),
    ("It should return a pipeline whose last step is", "The steps in a list.", edit(PIPELINE, f"make_pipeline([prepare, {CLASSIFIER}])")),
    ("words reaches a step that needs numbers", "Returns only the classifier.", edit(PIPELINE, CLASSIFIER)),
    ("words reaches a step that needs numbers", "Swaps the lists.", edit(PAIRS, "(for_numbers, words), (for_words, numbers)")),
    ("words reaches a step that needs numbers", "Every step on every column.", edit("(prepare, ", "(for_numbers, for_words, ")),
    ("round brackets", "The scaler's class.", edit("StandardScaler()", "StandardScaler")),
    ("round brackets", "The encoder's class.", edit(ENCODER, "OneHotEncoder")),
    ("round brackets", "The classifier's class.", edit(CLASSIFIER, "LogisticRegression")),
    ("does not have", "The lists in quotes.", edit(PAIRS, '(for_numbers, ["numbers"]), (for_words, ["words"])')),
    ("does not have", "Keeps the example's columns.", edit(PAIRS, '(for_numbers, ["age"]), (for_words, ["job"])')),
    ("not in the form", "Columns before steps.", edit(PAIRS, "(numbers, for_numbers), (words, for_words)")),
    ("not in the form", "Two steps in one pair.", edit("(for_numbers, numbers)", "(SimpleImputer(), StandardScaler(), numbers)")),
    ("lists already", "A list in a list.", edit("(for_words, words)", "(for_words, [words])")),
    ("not in the form", "No pairs.", edit(PAIRS, "for_numbers, numbers, for_words, words")),
    ("It should return a pipeline whose last step is", "Pipeline with no names.", edit(PIPELINE, f"Pipeline([prepare, {CLASSIFIER}])")),
    ("`prepare` comes from outside", "Uses the lesson's prepare.", edit("prepare = ", "mine = ", above='prepare = make_column_transformer((StandardScaler(), ["age"]))')),
    ("`chosen` comes from outside", "Uses the notebook's penalty.", edit(C, "C=1 / chosen", above="chosen = 10")),
    ("come from outside", "Fits it.", edit(PIPELINE, f"{PIPELINE}.fit(train, y_train)", above='import pandas as pd\ntrain, y_train = pd.DataFrame({"age": [1, 2]}), [0, 1]')),
    ("No function is called `OnehotEncoder`", "Misspells a step.", edit("OneHotEncoder", "OnehotEncoder")),
    ("names an argument", "A small c.", edit(C, "c=1 / penalty")),
    ("every column in `words`", "Forgets the words.", edit(", (for_words, words)", "")),
    ("every column in `numbers`", "Forgets the numbers.", edit("(for_numbers, numbers), ", "")),
    ("every column in `numbers`", "Only the first number.", edit("(for_numbers, numbers)", "(for_numbers, numbers[:1])")),
    ("in neither list", "Passes the other columns through.", edit(PAIRS, f'{PAIRS}, remainder="passthrough"')),
    ("in neither list", "Picks columns by type.", edit("(for_numbers, numbers)", '(for_numbers, make_column_selector(dtype_include="number"))')),
    ("Its probabilities differ from the lesson's", "Encodes the numbers too.", edit(PAIRS, "(for_words, numbers + words)")),
    ("Its probabilities differ from the lesson's", "Normalizer.", edit("StandardScaler", "Normalizer")),
    ("Its probabilities differ from the lesson's", "Adds squares.", edit("StandardScaler()", "StandardScaler(), PolynomialFeatures()")),
    ("`penalty` has almost no effect", "A tree.", edit(CLASSIFIER, "DecisionTreeClassifier(random_state=0)", above="from sklearn.tree import DecisionTreeClassifier")),
    ("not in the training rows", "No handle_unknown.", edit(ENCODER, "OneHotEncoder()")),
    ("Its probabilities differ from the lesson's", "Numbers the words.", edit(ENCODER, 'OrdinalEncoder(handle_unknown="use_encoded_value", unknown_value=-1)')),
    ("Its probabilities differ from the lesson's", "Numbers the words, with the default settings.", edit(ENCODER, "OrdinalEncoder()")),
    ("depend on the units", "No scaler.", edit(", StandardScaler()", "")),
    ("depend on the units", "Only centres.", edit("StandardScaler()", "StandardScaler(with_std=False)")),
    ("blank number", "No imputer.", edit(f"{IMPUTER}, ", "")),
    ("Its answers depend on the units", "Fills and scales side by side.", edit("(for_numbers, numbers)", "(SimpleImputer(), numbers), (StandardScaler(), numbers)")),
    ("Its probabilities differ from the lesson's", "Balances the classes.", edit(C, f'{C}, class_weight="balanced"')),
    ("almost no effect", "No C.", edit(C, "")),
    ("almost no effect", "No C, with a random solver.", edit(C, 'solver="saga"')),
    ("backwards", "C is the penalty.", edit(C, "C=penalty")),
    ("backwards", "C is the penalty, and drops the first word.", edit(C, "C=penalty", "OneHotEncoder(", 'OneHotEncoder(drop="first", ')),
    ("right strength", "Halves the penalty.", edit(C, "C=2 / penalty")),
    ("right strength", "Doubles the penalty.", edit(C, "C=1 / (2 * penalty)")),
    ("right strength", "Squares the penalty.", edit(C, "C=1 / penalty**2")),
    ("by that name", "Gives it to penalty=.", edit(C, "penalty=penalty")),
    ("above 0", "C is minus the penalty.", edit(C, "C=-penalty")),
    (None, "alpha, which replaces C in scikit-learn 1.10.", edit(C, "alpha=penalty")),
    (None, "alpha, with the lesson's solver.", edit(C, 'alpha=penalty, solver="newton-cholesky"')),
    ("backwards", "alpha is 1 / penalty.", edit(C, "alpha=1 / penalty")),
    ("almost no effect", "A fixed alpha.", edit(C, "alpha=1")),
    ("almost no effect", "alpha is 0.", edit(C, "alpha=0")),
    ("right strength", "alpha is half the penalty.", edit(C, "alpha=penalty / 2")),
    ("above 0", "alpha is minus the penalty.", edit(C, "alpha=-penalty")),
    ("both `C` and `alpha`", "Both alpha and C.", edit(C, f"{C}, alpha=penalty")),
    ("names an argument", "Gives alpha to the scaler.", edit("StandardScaler()", "StandardScaler(alpha=penalty)")),
]
