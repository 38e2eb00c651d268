"""The functions that statistics has names for, and SymPy has not."""

import sympy as sp
from sympy import exp, log, pi, sqrt

from .record import Branch, Named, between, beyond, record


class sigmoid(Named):
    """The logistic function σ."""


class logit(Named):
    """The log odds."""


class softplus(Named):
    """A smooth max(x, 0)."""


class normal_cdf(Named):
    """The standard normal distribution function Φ."""


class normal_pdf(Named):
    """The standard normal density φ."""


class probit(Named):
    """The standard normal quantile."""


_PROBABILITY = between(0, 1)

record(
    sigmoid,
    "sigma expit logistic",
    printed="σ",
    definition=lambda u: 1 / (1 + exp(-u)),
    derivative=lambda u: sigmoid(u) * (1 - sigmoid(u)),
    branches=(Branch(logit, "apply logit, the inverse of σ", _PROBABILITY),),
)
record(
    logit,
    domain=_PROBABILITY,
    definition=lambda u: log(u / (1 - u)),
    derivative=lambda u: 1 / (u * (1 - u)),
    branches=(Branch(sigmoid, "apply σ, the inverse of logit"),),
)
record(
    softplus,
    definition=lambda u: log(1 + exp(u)),
    derivative=sigmoid,
    branches=(Branch(lambda r: log(exp(r) - 1), "undo softplus", beyond(0)),),
)
record(
    normal_cdf,
    "Phi ndtr",
    printed="Φ",
    definition=lambda u: (1 + sp.erf(u / sqrt(2))) / 2,
    derivative=normal_pdf,
    branches=(Branch(probit, "apply probit, the inverse of Φ", _PROBABILITY),),
)
record(
    normal_pdf,
    "phi",
    printed="φ",
    definition=lambda u: exp(-(u**2) / 2) / sqrt(2 * pi),
    derivative=lambda u: -u * normal_pdf(u),
)
record(
    probit,
    "ndtri",
    domain=_PROBABILITY,
    definition=lambda u: sqrt(2) * sp.erfinv(2 * u - 1),
    derivative=lambda u: 1 / normal_pdf(probit(u)),
    branches=(Branch(normal_cdf, "apply Φ, the inverse of probit"),),
)
