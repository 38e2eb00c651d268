"""The families and links of generalised linear models. To add one, add it to `FAMILIES` or `LINKS`.

Everything that a fit needs to know about one row is derived from the family's density, or else its
variance, and the link's mean, by `row_terms.py` and `family_modules.py`.
"""

from dataclasses import dataclass
from typing import Literal

from sympy import Expr, Interval, Reals, Symbol, exp, factorial, gamma, oo, symbols
from sympy.core.relational import Relational

from ..derivation import Factors, Over
from .densities import normal_density
from .functions import spec_of

y, mu, eta = symbols("y mu eta", real=True)  # the response, its mean, and the linear predictor
phi = Symbol("φ", positive=True)  # the dispersion
power = Symbol("power", real=True)
POSITIVE = Interval.open(0, oo)


def within(symbol: Symbol, interval: Interval) -> tuple[Relational, ...]:
    above = symbol > interval.start if interval.left_open else symbol >= interval.start
    below = symbol < interval.end if interval.right_open else symbol <= interval.end
    ends = ((above, interval.start), (below, interval.end))
    return tuple(condition for condition, end in ends if end.is_finite)


@dataclass(frozen=True)
class Family:
    """A distribution from the exponential family.

    Attributes
    ----------
    density
        Of `y`, given its mean `mu` and, if one is to be estimated, its dispersion `phi`. None
        where it has no closed form: the family then has a quasi-likelihood, from its `variance`.
    links
        Names in `LINKS`. The first is the default.
    labels
        Responses that are common enough to check the kernels at.
    weights
        What a row's weight counts in the reported log-likelihood, as in R.
    variance
        At unit dispersion, as a function of `mu`.
    constants
        Each setting that the user chooses, with its range.
    """

    title: str
    density: Expr | None
    responses: Interval
    links: tuple[str, ...]
    labels: tuple[float, ...] = ()
    weights: Literal["repeats", "precisions", "trials"] = "repeats"
    variance: Expr | None = None
    constants: tuple[tuple[Symbol, Interval], ...] = ()

    @property
    def dispersed(self) -> bool:
        return self.density is None or bool(self.density.has(phi))

    @property
    def domain(self) -> tuple[Relational, ...]:
        means = Interval.open(self.responses.start, self.responses.end)
        return within(mu, means) + within(y, self.responses)


@dataclass(frozen=True)
class Link:
    """The mean as a function of the linear predictor η, on the values that η may take."""

    mean: Expr
    predictors: Interval = Reals


@dataclass(frozen=True)
class BuiltInLink:
    """A link whose mean and inverse are among the elementwise functions already."""

    mean_name: str
    link_name: str
    predictors: Interval = Reals

    @property
    def mean(self) -> Expr:
        spec = spec_of(self.mean_name)
        return spec.formula.xreplace({spec.args[0]: eta})


# `Factors` and `Over` are a product and a quotient that the docs print in the order given.
FAMILIES = {
    "gaussian": Family(
        "Gaussian", normal_density(y, mu, phi), Reals, ("identity", "log"), weights="precisions"
    ),
    "binomial": Family(
        "Bernoulli",
        Factors(mu**y, (1 - mu) ** (1 - y)),
        Interval(0, 1),
        ("logit", "probit", "cloglog", "cauchit", "log"),
        labels=(0.0, 1.0),
        weights="trials",
    ),
    "poisson": Family(
        "Poisson",
        Over(mu**y * exp(-mu), factorial(y)),
        Interval(0, oo),
        ("log",),
        labels=(0.0, 1.0, 7.0),
    ),
    "gamma": Family(
        "Gamma",
        Over(
            Factors(y ** (1 / phi - 1), exp(-y / (phi * mu))),
            Factors((phi * mu) ** (1 / phi), gamma(1 / phi)),
        ),
        POSITIVE,
        ("inverse", "log"),
    ),
    "tweedie": Family(
        "Tweedie",
        None,
        Interval(0, oo),
        ("log",),
        variance=mu**power,
        constants=((power, Interval.open(1, oo)),),
    ),
}

LINKS: dict[str, Link | BuiltInLink] = {
    "identity": BuiltInLink("identity", "identity"),
    "logit": BuiltInLink("sigmoid", "logit"),
    "probit": BuiltInLink("normal_cdf", "probit"),
    "cloglog": BuiltInLink("inv_cloglog", "cloglog"),
    "cauchit": BuiltInLink("cauchy_cdf", "cauchit"),
    "log": Link(exp(eta)),
    "inverse": Link(1 / eta, POSITIVE),
}

PAIRS = tuple((name, link) for name, family in FAMILIES.items() for link in family.links)
