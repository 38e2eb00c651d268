"""Gaussian discriminant analysis: Bayes' rule for two Gaussian clouds, in any dimension."""

from functools import cache

import sympy as sp
from sympy import Expr, MatrixExpr, exp, pi, sqrt

from ..derivation import Derivation, Factors, Over, Terms, equation
from ..derivation.matrices import Covariance, Scalar
from ..derivation.moves import cancel_terms, terms
from .log_odds import from_densities, pi0, pi1
from .matrix_moves import (
    column,
    difference_of_squares,
    gather_forms,
    multiply_out_forms,
    recognise_product,
)
from .notation import (
    d,
    real,
)

features, mu0, mu1, w = (column(name, d) for name in ("x", "μ₀", "μ₁", "w"))
Sigma, Sigma0, Sigma1 = (Covariance(name, d, d) for name in ("Σ", "Σ₀", "Σ₁"))
b = real("b")


def multivariate_normal(mean: MatrixExpr, covariance: Covariance) -> Expr:
    gap = sp.MatAdd(features, -mean)
    distance = Scalar(sp.MatMul(sp.Transpose(gap), covariance.I, gap))
    volume = sqrt(Factors(sp.Pow(Factors(2, pi), d), sp.Determinant(covariance)))
    return Factors(Over(1, volume), exp(-distance / 2))


def gaussian_clouds(title: str, covariances: tuple, reason: str) -> Derivation:
    densities = multivariate_normal(mu0, covariances[0]), multivariate_normal(mu1, covariances[1])
    return from_densities(Derivation(title), densities, (pi0, pi1), reason).then(
        multiply_out_forms(features),
        "multiply out. A number is its own transpose, so the two cross terms of each are equal",
    )


@cache
def shared_covariance() -> Derivation:
    """Gaussian discriminant analysis; `.value(w)` and `.value(b)` are its weights and bias."""
    derivation = (
        gaussian_clouds(
            "A shared covariance, in any dimension",
            (Sigma, Sigma),
            "each class is Gaussian, and both have the covariance Σ",
        )
        .then(cancel_terms, "the terms that are quadratic in x cancel")
        .then(gather_forms(features), "gather the terms that are linear in x")
    )
    linear, *constant = terms(derivation.current)
    weights = sp.MatMul(*(factor.T for factor in linear.args[0].args[-2::-1]))
    return (
        derivation.define(equation(w, weights), "name what multiplies x")
        .define(equation(b, Terms(*constant)), "and name the rest")
        .then(Terms(Scalar(w.T * features), b), "z is linear in x, as in logistic regression")
        .conclude()
        .then(difference_of_squares(Terms(*constant)), "b holds a difference of two squares", of=b)
        .then(recognise_product(equation(w, weights)), "recognise w")
    )


@cache
def unequal_covariances() -> Derivation:
    derivation = gaussian_clouds(
        "Unequal covariances", (Sigma0, Sigma1), "each class has a covariance of its own"
    )
    squares = [term for term in terms(derivation.current) if term.count(features) == 2]
    middles = (term.as_independent(Scalar) for term in squares)
    curvature = sp.MatAdd(*(-2 * size * form.args[0].args[1] for size, form in middles))
    return derivation.conclude().then(
        Factors(-sp.S.Half, Scalar(sp.MatMul(features.T, curvature, features))),
        "this time the quadratic terms survive, so the boundary z = 0 is curved",
        of=Terms(*squares),
    )
