"""Why the posterior is a sigmoid: Bayes' rule, for one kind of class after another."""

from functools import cache

import sympy as sp
from sympy import Expr, Sum, exp, log, symbols

from ..bayes import Posterior, derive_posterior
from ..bayes.posterior import POSTERIOR
from ..catalogue import densities
from ..derivation import Derivation, Factors, Over, Terms, equation
from ..derivation.moves import (
    divide_by_numerator,
    divided_by,
    expand_logs,
    gather,
    in_turn,
    on_left,
    put,
    recognise,
    swap_sides,
    unfold,
)
from ..expr.indexed import sequence
from ..functions.statistical import sigmoid
from . import discriminants
from .log_odds import density0, density1, log_odds, pi0, pi1
from .notation import SIGMOID, K, below, d, j, k, real, sigma, using_sigma, x, z
from .registry import TOPICS, Sections

posterior0, posterior1 = real("P(C₀|x)"), POSTERIOR
prior1, HALF = real("π₁"), sp.S.Half

BAYES_RULE = equation(
    posterior1,
    Over(Factors(density1, pi1), Terms(Factors(density1, pi1), Factors(density0, pi0))),
)


@cache
def any_two_classes() -> Derivation:
    odds = density1 * pi1 / (density0 * pi0)
    return (
        using_sigma("Any two classes", domain=(density0 > 0, density1 > 0))
        .define(BAYES_RULE, "Bayes' rule, with the priors π₀ and π₁")
        .then(divide_by_numerator, "divide top and bottom by the numerator")
        .define(equation(z, log(odds)), "name the logarithm of the odds on class 1")
        .then(put(1 / odds, exp(-z)), "what is left in the denominator is the odds against")
        .then(recognise(SIGMOID, z), "recognise σ. Nothing has been assumed")
        .conclude()
        .then(
            log_odds(pi0, pi1),
            "the logarithm of a product is a sum: the log likelihood ratio plus the log prior odds",
            of=z,
        )
    )


# One feature


def normal(mean: Expr, variance: Expr) -> Expr:
    return densities.normal_density(x, mean, variance)


@cache
def equal_variances() -> Posterior:
    title = "Means 3 and 5, variance 1, equal priors"
    bells = derive_posterior((normal(3, 1), normal(5, 1)), HALF, [x], title=title)
    by_bayes = equation(posterior0, Over(density0, Terms(density0, density1)))
    return (
        bells.define(by_bayes, "Bayes' rule for the class at 3; the equal priors cancel")
        .then(sigmoid(-z), "exchanging the classes changes the sign of z", of=posterior0)
        .then(put(z, bells.log_odds), "put in z")
        .conclude()
        .claim(equation(Terms(posterior0, posterior1), 1), "the two posteriors sum to 1")
    )


@cache
def unequal_variances() -> Posterior:
    title = "Variance 1 at mean 3, against variance 4 at mean 5"
    return derive_posterior((normal(3, 1), normal(5, 4)), HALF, [x], title=title)


def two_gaussians() -> Posterior:
    return densities.two_gaussians("x μ₀ μ₁ v₀ v₁ π₁")


# Classes that are not Gaussian


@cache
def poisson() -> Posterior:
    rates = symbols("λ₀ λ₁", real=True)
    masses = [Over(rate**x * exp(-rate), sp.factorial(x)) for rate in rates]
    return derive_posterior(masses, prior1, [x], (x >= 0,), title="Counts")


@cache
def naive_bayes() -> Posterior:
    masses = [Factors(chance**x, (1 - chance) ** (1 - x)) for chance in symbols("q₀ q₁", real=True)]
    ratio = sequence("r", positive=True)
    return (
        derive_posterior(masses, prior1, [x], title="Naive Bayes")
        .assume(
            "within a class the features are independent, so their likelihood ratios r multiply"
        )
        .then(
            expand_logs,
            "each feature therefore adds a linear term of its own to z",
            of=log(sp.Product(ratio(j), (j, 1, d))),
        )
    )


# More classes, and what to do with a posterior


@cache
def many_classes() -> Derivation:
    density, prior = sequence("p", positive=True), sequence("π", positive=True)
    score, posterior = sequence("a"), sequence("P")
    joint = Factors(density(k), prior(k))
    bayes_rule = equation(posterior(k), Over(joint, Sum(joint.subs(k, j), (j, 1, K))))
    derivation = (
        using_sigma("Any number of classes")
        .define(bayes_rule, "Bayes' rule, where pₖ is the density of x in class k")
        .define(equation(score(k), log(joint)), "give each class a score")
        .then(
            lambda line: line.xreplace({joint.subs(k, c): exp(score(c)) for c in (k, j)}),
            "each product is the exponential of its score. This is softmax",
        )
        .conclude()
    )
    two = derivation.current.subs({k: 1, K: 2})
    return (
        derivation.then(lambda line: line.doit(), "with two classes", of=two)
        .then(divide_by_numerator, "divide top and bottom by the numerator")
        .then(recognise(SIGMOID, score(1) - score(2)), "recognise σ")
    )


@cache
def deciding() -> Derivation:
    P, risk0, risk1 = real("P"), real("R₀"), real("R₁")
    risks = equation(risk0, P), equation(risk1, 1 - P)
    better = below(risk1, risk0)
    return (
        using_sigma("Deciding")
        .assume("a wrong answer costs 1, and a right one costs nothing")
        .define(equation(P, sigma(z)), "the probability of class 1")
        .define(risks, "the expected cost of each answer is the chance that it is wrong")
        .start(better, "suppose that class 1 is the better answer")
        .then(unfold(*risks), "write out the costs")
        .then(in_turn(swap_sides, gather(P)), "gather the terms in P")
        .both_sides(divided_by(2), "halve")
        .then(on_left(unfold(equation(P, sigma(z)), SIGMOID)), "write out P")
        .both_sides(lambda side: 2 * side * (1 + exp(-z)), "clear the fractions")
        .then(in_turn(swap_sides, gather(exp(-z))), "subtract 1")
        .both_sides(log, "take logarithms, which keeps the order")
        .then(lambda line: sp.Gt(-line.lhs, -line.rhs), "change the signs, which reverses it")
        .conclude()
        .case(z > 0, "conversely, wherever the log odds are positive")
        .claim(better, "class 1 is the better answer")
        .advise(
            "if one kind of mistake costs more than the other, move the threshold, not the model"
        )
    )


SECTIONS: Sections = {
    section.__name__: section
    for section in (
        any_two_classes,
        equal_variances,
        unequal_variances,
        two_gaussians,
        discriminants.shared_covariance,
        discriminants.unequal_covariances,
        poisson,
        naive_bayes,
        many_classes,
        deciding,
    )
}

if __name__ == "__main__":
    TOPICS["bayes"].show()
