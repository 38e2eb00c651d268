"""Densities that the families and the topics share."""

from sympy import Expr, exp, pi, sqrt

from ..derivation import Factors, Over


def normal_density(at: Expr, mean: Expr, variance: Expr) -> Factors:
    """The Gaussian bell."""
    width = sqrt(Factors(2, pi) if variance == 1 else Factors(2, pi, variance))
    return Factors(Over(1, width), exp(-((at - mean) ** 2) / (2 * variance)))
