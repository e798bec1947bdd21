"""The model, losses and exercises of a hands-on course on classification.

Start with model.py. The widgets are in `classroom.explore`, which is imported separately
because matplotlib is slow to load.
"""

# ruff: noqa: F401
from classroom import datasets
from classroom.calibration import fit_repair, reliability, repaired, reweighted
from classroom.decisions import (
    auc,
    choose_threshold,
    cost_per_1000,
    cost_threshold,
    counts,
    f1,
    precision_recall,
)
from classroom.exercises import check
from classroom.fitting import fit
from classroom.language import sample
from classroom.model import (
    categorical_cross_entropy,
    cross_entropy,
    cross_entropy_from_logits,
    gradient,
    logit,
    predict,
    sigmoid,
    softmax,
    step,
)
from classroom.overfitting import polynomial_features

__all__ = ["datasets", *(name for name, value in globals().items() if callable(value))]
