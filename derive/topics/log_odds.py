"""From two densities to the log odds, for vectors, which `derive_posterior` does not take."""

from collections.abc import Sequence

from sympy import Expr, log, symbols

from ..bayes.posterior import DENSITIES
from ..derivation import Derivation, Over, Terms, equation
from ..derivation.moves import cancel_terms, expand_logs, terms
from .notation import z

pi0, pi1 = symbols("π₀ π₁", positive=True)  # the priors
density0, density1 = DENSITIES


def log_odds(prior0: Expr, prior1: Expr) -> Terms:
    """The log likelihood ratio plus the log prior odds."""
    return Terms(log(Over(density1, density0)), log(prior1 / prior0, evaluate=False))


def from_densities(
    derivation: Derivation, densities: Sequence[Expr], priors: Sequence[Expr], reason: str
) -> Derivation:
    """Put the densities of class 0 and class 1 into z, and take their logarithms."""
    odds = log_odds(*priors)
    against, in_favour = (terms(expand_logs(log(density))) for density in densities)
    difference = Terms(*in_favour, *(-term for term in against), odds.args[1].doit())
    return (
        derivation.model(equation(density0, densities[0]), reason)
        .model(equation(density1, densities[1]), "and likewise for class 1")
        .define(equation(z, odds), "the log odds, as before")
        .then(
            cancel_terms(difference),
            "subtract the logarithms of the densities; what they share cancels",
            of=z,
        )
    )
