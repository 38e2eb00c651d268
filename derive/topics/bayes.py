"""Why the posterior is a sigmoid: Bayes' rule, for one kind of class after another."""

from functools import cache

import sympy as sp
from sympy import Expr, Sum, exp, log, symbols

from ..catalogue.densities import normal_density
from ..derivation import Derivation, Factors, Over, Terms, equation
from ..derivation.moves import (
    cancel,
    collect,
    combine_logs,
    divide_by_numerator,
    divided_by,
    each_term,
    expand_logs,
    gather,
    in_turn,
    multiply_out,
    on_left,
    put,
    recognise,
    swap_sides,
    terms,
    unfold,
)
from . import discriminants
from .log_odds import density0, density1, from_densities, log_odds, pi0, pi1
from .notation import SIGMOID, K, below, d, j, k, real, sequence, sigma, using_sigma, x, z
from .registry import TOPICS, Sections

posterior0, posterior1 = real("P(C₀|x)"), real("P(C₁|x)")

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
    return normal_density(x, mean, variance)


def two_gaussians(
    derivation: Derivation, means: tuple, variances: tuple, prior: Expr
) -> Derivation:
    densities = normal(means[0], variances[0]), normal(means[1], variances[1])
    return from_densities(derivation, densities, (1 - prior, prior), "each class is Gaussian")


def as_a_polynomial(derivation: Derivation) -> Derivation:
    return derivation.then(each_term(multiply_out), "multiply out the squares").then(
        collect(x), "collect the powers of x"
    )


@cache
def equal_variances() -> Derivation:
    title = "Means 3 and 5, variance 1, equal priors"
    derivation = as_a_polynomial(two_gaussians(using_sigma(title), (3, 5), (1, 1), sp.S.Half))
    line = cancel(derivation.current)
    by_bayes = equation(posterior0, Over(density0, Terms(density0, density1)))
    return (
        derivation.start(equation(line, 0), "to find the boundary, suppose that the odds are even")
        .then(gather(x), "move the constant across")
        .both_sides(divided_by(line.coeff(x)), "divide")
        .define(by_bayes, "Bayes' rule for the class at 3; the equal priors cancel")
        .then(sigma(-z), "exchanging the classes changes the sign of z", of=posterior0)
        .then(put(z, line), "put in z")
        .conclude()
        .claim(equation(Terms(posterior0, sigma(z)), 1), "the two posteriors sum to 1, by symmetry")
    )


@cache
def unequal_variances() -> Derivation:
    title = "Variance 1 at mean 3, against variance 4 at mean 5"
    return as_a_polynomial(two_gaussians(Derivation(title), (3, 5), (1, 4), sp.S.Half))


@cache
def gaussian_log_odds() -> Derivation:
    """The formula that the kernel of this name is generated from."""
    mean0, mean1, var0, var1, prior1 = symbols("mean0 mean1 var0 var1 prior1", real=True)
    blank = Derivation("Any two Gaussians", domain=(var0 > 0, var1 > 0, prior1 > 0, prior1 < 1))
    derivation = two_gaussians(blank, (mean0, mean1), (var0, var1), prior1)
    *gaussian, prior_odds = terms(derivation.current)
    widths = sp.Add(*(term for term in gaussian if not term.has(x)))
    squares = (term for term in gaussian if term.has(x))
    return derivation.then(
        Terms(*squares, combine_logs(2 * widths) / 2, prior_odds),
        "combine the logarithms of the variances",
    )


@cache
def gaussian_posterior() -> Derivation:
    """The formula that the kernel of this name is generated from."""
    odds = gaussian_log_odds()
    return (
        using_sigma("The posterior of two Gaussians", domain=odds.domain)
        .define(equation(z, odds.answer), "the log odds, just derived")
        .define(equation(posterior1, any_two_classes().answer), "as for any two classes")
        .then(unfold(equation(posterior1, sigma(z)), SIGMOID), "written out", of=posterior1)
    )


# Classes that are not Gaussian


@cache
def poisson() -> Derivation:
    rate0, rate1 = symbols("λ₀ λ₁", positive=True)
    count = sp.Symbol("x", integer=True, nonnegative=True)
    densities = [Over(rate**count * exp(-rate), sp.factorial(count)) for rate in (rate0, rate1)]
    return from_densities(
        Derivation("Counts"), densities, (pi0, pi1), "each class is a Poisson distribution"
    ).then(collect(count), "collect the terms in x, as one logarithm: z is linear again")


@cache
def naive_bayes() -> Derivation:
    chance0, chance1 = symbols("q₀ q₁", real=True)
    chances = (chance0 > 0, chance0 < 1, chance1 > 0, chance1 < 1)
    densities = [Factors(chance**x, (1 - chance) ** (1 - x)) for chance in (chance0, chance1)]
    ratio = sequence("r", positive=True)
    return (
        from_densities(
            Derivation("Naive Bayes", domain=chances, sizes=[{d: 2}, {d: 5}]),
            densities,
            (pi0, pi1),
            "a single feature is 1 with the chance q₀ or q₁, and otherwise 0",
        )
        .then(collect(x), "collect the terms in x, as one logarithm: z is linear again")
        .conclude()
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
        gaussian_log_odds,
        gaussian_posterior,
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
