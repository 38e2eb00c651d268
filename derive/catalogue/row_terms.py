"""From a family's density to its log-likelihood, and to one row's terms for any link."""

from dataclasses import dataclass

import sympy as sp
from sympy import Expr, log

from ..calculus.differentiation import differentiate
from ..derivation.moves import expand_logs
from .families import FAMILIES, Family, eta, mu, phi, y

# The families that the `likelihood` topic works through.
DISTRIBUTIONS = {name: FAMILIES[name] for name in ("binomial", "gaussian", "poisson", "gamma")}


def _log_likelihood(family: Family) -> Expr:
    """The log density at unit dispersion, less the terms that no choice of mean can change.

    Its slope in the mean is (y − μ)/V(μ), so a variance V alone gives it too.
    """
    if family.density is None:
        slope = sp.powsimp(sp.expand((y - mu) / family.variance))
        return sp.integrate(slope, mu, conds="none")
    logged = expand_logs(log(family.density.subs(phi, 1)))
    return logged.as_independent(mu, as_Add=True)[1]


LOG_LIKELIHOODS = {name: _log_likelihood(family) for name, family in FAMILIES.items()}


def log_normaliser(family: Family) -> tuple[Expr, Expr]:
    """The log density of a row whose mean equals its response: the terms in y, and those in φ.

    At any other mean, the log density is less by the row's deviance over 2φ.
    """
    logged = sp.expand_mul(expand_logs(log(family.density)).subs(mu, y)).rewrite(sp.gamma)
    logged = logged.replace(log(sp.gamma(wild := sp.Wild("u"))), sp.loggamma(wild))
    if not family.dispersed:
        return logged, sp.S.Zero
    in_phi, in_y = logged.as_independent(y, as_Add=True)
    if in_y.has(phi):
        raise NotImplementedError(f"y and φ do not come apart in the {family.title} density")
    return in_y, in_phi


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
    curvature = differentiate(differentiate(loglik, mu), mu)
    variance = sp.factor(-1 / curvature.subs(y, mu)).subs(mu, mean)
    loglik, slope = loglik.subs(mu, mean), differentiate(mean, eta)
    score = differentiate(loglik, eta)
    observed = -differentiate(score, eta)
    return RowTerms(mean, slope, variance, loglik, score, observed, slope**2 / variance)
