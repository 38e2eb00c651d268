"""The four families of a generalised linear model, and one row's terms for any link."""

from dataclasses import dataclass

import sympy as sp
from sympy import Expr, exp, log

from ..derivation import Factors, Over
from .moves import expand_logs
from .notation import normal_density, real, y

mu, eta = real("mu"), real("eta")  # the mean, and the linear predictor
phi = sp.Symbol("φ", positive=True)  # the dispersion


@dataclass(frozen=True)
class Family:
    """A distribution of y, written in terms of its mean."""

    title: str
    density: Expr
    domain: tuple[sp.Basic, ...] = ()


DISTRIBUTIONS = {
    "binomial": Family("Bernoulli", Factors(mu**y, (1 - mu) ** (1 - y)), (mu > 0, mu < 1)),
    "gaussian": Family("Gaussian", normal_density(y, mu, phi)),
    "poisson": Family("Poisson", Over(mu**y * exp(-mu), sp.factorial(y)), (mu > 0, y >= 0)),
    "gamma": Family(
        "Gamma",
        Over(
            Factors(y ** (1 / phi - 1), exp(-y / (phi * mu))),
            Factors((phi * mu) ** (1 / phi), sp.gamma(1 / phi)),
        ),
        (mu > 0, y > 0),
    ),
}


def _log_likelihood(family: Family) -> Expr:
    """The log density at unit dispersion, less the terms that no choice of mean can change."""
    return expand_logs(log(family.density.subs(phi, 1))).as_independent(mu, as_Add=True)[1]


FAMILIES = {name: _log_likelihood(family) for name, family in DISTRIBUTIONS.items()}


@dataclass(frozen=True)
class RowTerms:
    """What one row adds to a fit, as formulas in its response `y` and linear predictor `eta`."""

    mean: Expr
    slope: Expr
    variance: Expr
    loglik: Expr
    score: Expr
    observed: Expr
    expected: Expr


def row_terms(loglik: Expr, mean: Expr) -> RowTerms:
    """Differentiate a row's log-likelihood, in `y` and `mu`, through the inverse link `mean`.

    The score is the slope in `eta`, and the observed information is minus the slope of that. Both
    are linear in y, so the expected information is the observed one with y at its mean.
    """
    variance = sp.factor(-1 / loglik.diff(mu, 2).subs(y, mu)).subs(mu, mean)
    loglik, slope = loglik.subs(mu, mean), mean.diff(eta)
    score = loglik.diff(eta)
    return RowTerms(mean, slope, variance, loglik, score, -score.diff(eta), slope**2 / variance)
