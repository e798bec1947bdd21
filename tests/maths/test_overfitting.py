import numpy as np
import pytest
from numpy.testing import assert_allclose
from scipy.optimize import approx_fprime
from sklearn.preprocessing import PolynomialFeatures, scale

from classroom import datasets, fit, polynomial_features
from classroom.overfitting import penalised_gradient, penalised_loss

X, Y = datasets.plants()


@pytest.mark.parametrize("degree", [1, 2, 8])
def test_polynomial_features_are_scikit_learns(degree):
    theirs = PolynomialFeatures(degree, include_bias=False).fit_transform(X)
    assert_allclose(polynomial_features(X, degree), theirs)


@pytest.mark.parametrize(
    ("table", "degree", "words"),
    [
        (X, 0, "whole number"),
        (X, 2.5, "whole number"),
        (X, 1e6, "1 to 30"),
        (X[:, 0], 2, "two col"),
    ],
)
def test_polynomial_features_name_what_is_wrong(table, degree, words):
    with pytest.raises(ValueError, match=words):
        polynomial_features(table, degree)


def test_the_penalised_gradient_is_the_derivative_of_the_penalised_loss():
    slopes = approx_fprime([0.4, -2, 1], lambda v: penalised_loss(X, Y, v[:2], v[2], 7))
    assert_allclose(np.append(*penalised_gradient(X, Y, [0.4, -2], 1, 7)), slopes, atol=1e-6)


@pytest.mark.parametrize("penalty", [0.001, 1, 100])
def test_fit_finds_where_it_is_0(penalty):
    features = scale(polynomial_features(X, 8))
    w, b = fit(features, Y, penalty=penalty)
    assert_allclose(np.append(*penalised_gradient(features, Y, w, b, penalty)), 0, atol=1e-8)
