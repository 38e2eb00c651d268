"""The families of several parameters. To add one, add its log-density to `LIKELIHOODS`.

Each takes the same road as one that a user gives to `derive.likelihood`.
"""

from collections.abc import Callable

import sympy as sp
from sympy import Interval, Piecewise, Symbol, exp, log, loggamma

from ..expr.spec import ModuleSpec
from ..likelihoods.density import Density, Parameter, described, y
from ..likelihoods.parts import GENERATED, PARTS_MODULE
from .families import LINKS, POSITIVE

mu, size, zero, precision, upper, lower = sp.symbols(
    "mu size zero precision upper lower", real=True
)

CHANCE_LINKS = "logit", "probit", "cloglog", "cauchit"
_VALUES = {"log": POSITIVE} | dict.fromkeys(CHANCE_LINKS, Interval.open(0, 1))


def linked(symbol: Symbol, link: str) -> Parameter:
    """A parameter under one of `LINKS`."""
    return Parameter(symbol, link, LINKS[link].mean, _VALUES.get(link, sp.Reals))


def negative_binomial(link: str) -> Density:
    return Density(
        "negative binomial",
        loggamma(y + size)
        - loggamma(size)
        - loggamma(y + 1)
        + size * log(size / (size + mu))
        + y * log(mu / (size + mu)),
        (linked(mu, link), linked(size, "log")),
        (y >= 0,),
        variance=mu + mu**2 / size,
        edges={
            "mu": {"low": "the counts are all 0"},
            "size": {"high": "the counts vary no more than Poisson counts do"},
        },
        limit="poisson",
    )


def zero_inflated_poisson(link: str) -> Density:
    return Density(
        "zero-inflated Poisson",
        Piecewise(
            (log(zero + (1 - zero) * exp(-mu)), y <= 0),
            (log(1 - zero) + y * log(mu) - mu - loggamma(y + 1), True),
        ),
        (linked(mu, link), linked(zero, "logit")),
        (y >= 0,),
        mean=(1 - zero) * mu,
        variance=(1 - zero) * mu * (1 + zero * mu),
        edges={
            "mu": {"low": "the counts are all 0"},
            "zero": {
                "low": "there are no more zeros than Poisson counts have",
                "high": "the counts are all 0",
            },
        },
        whole=True,
        limit="poisson",
    )


def beta(link: str) -> Density:
    return Density(
        "beta",
        loggamma(precision)
        - loggamma(mu * precision)
        - loggamma((1 - mu) * precision)
        + (mu * precision - 1) * log(y)
        + ((1 - mu) * precision - 1) * log(1 - y),
        (linked(mu, link), linked(precision, "log")),
        (y > 0, y < 1),
        variance=mu * (1 - mu) / (1 + precision),
        edges={"precision": {"high": "the responses are fitted exactly, or all but"}},
    )


def ordinal(link: str) -> Density:
    """A class's chance, from those of being at most in it and of being below it.

    y is negative for the first class, and positive for the last.
    """
    chance = Piecewise((upper, y < 0), (1 - lower, y > 0), (upper - lower, True))
    return Density("ordinal", log(chance), (linked(upper, link), linked(lower, link)))


# Each with the links of its main parameter, the default first.
LIKELIHOODS: dict[str, tuple[Callable[[str], Density], tuple[str, ...]]] = {
    "negative_binomial": (negative_binomial, ("log",)),
    "zero_inflated_poisson": (zero_inflated_poisson, ("log",)),
    "beta": (beta, CHANCE_LINKS),
    "ordinal": (ordinal, CHANCE_LINKS),
}


def modules() -> list[ModuleSpec]:
    parts = tuple(part.spec(order) for part in GENERATED for order in range(3))
    programs = {
        name: {link: described(density(link)) for link in links}
        for name, (density, links) in LIKELIHOODS.items()
    }
    return [
        ModuleSpec(PARTS_MODULE, "The parts that likelihoods are put together from", parts),
        ModuleSpec(
            "glm_likelihoods",
            "The families of several parameters, as steps that join those parts",
            constants={"LIKELIHOODS": programs},
        ),
    ]
