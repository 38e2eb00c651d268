"""Densities that the families and the topics share."""

from functools import cache

from sympy import Expr, exp, pi, sqrt, symbols

from ..bayes import Posterior, derive_posterior
from ..derivation import Factors, Over


def normal_density(at: Expr, mean: Expr, variance: Expr) -> Factors:
    """The Gaussian bell."""
    width = sqrt(Factors(2, pi) if variance == 1 else Factors(2, pi, variance))
    return Factors(Over(1, width), exp(-((at - mean) ** 2) / (2 * variance)))


@cache
def two_gaussians(names: str = "x mean0 mean1 var0 var1 prior1") -> Posterior:
    """The posterior that the kernels `gaussian_posterior` and `gaussian_log_odds` come from."""
    x, mean0, mean1, var0, var1, prior1 = symbols(names, real=True)
    densities = normal_density(x, mean0, var0), normal_density(x, mean1, var1)
    return derive_posterior(densities, prior1, [x], title="Any two Gaussians")
