"""Logit and probit from a threshold: a hidden score, some noise, and a cut-off."""

from functools import cache

import sympy as sp
from sympy import Derivative, Eq, Function, Subs, exp, log

from ..derivation import Derivation, Factors, Over, Terms, equation
from ..derivation.moves import (
    add_fractions,
    cancel,
    in_turn,
    multiply_out,
    recognise,
    rounded,
    times_top_and_bottom,
    unfold,
    work_out,
)
from .notation import NORMAL_CDF, SIGMOID, Phi, from_catalogue, p, real, sigma, x, z
from .registry import TOPICS, Sections

F = Function("F", real=True)  # the distribution function of the noise
yes = real("P(y=1)")
ABOVE_THRESHOLD = equation(yes, 1 - F(-z))


@cache
def threshold() -> Derivation:
    symmetric = equation(F(-z), 1 - F(z))
    return (
        Derivation("A threshold on a noisy score")
        .assume("y is 1 when z + ε > 0, where the noise ε has a continuous distribution function F")
        .define(ABOVE_THRESHOLD, "that happens when ε is above −z")
        .assume("the noise is symmetric: as likely to be below −z as above z", symmetric)
        .then(Terms(1, sp.Mul(-1, symmetric.rhs, evaluate=False)), "use the symmetry")
        .then(multiply_out, "remove the bracket. The noise's distribution function is the S-curve")
    )


def with_noise(title: str, noise: Eq, reason: str, *known: Eq) -> Derivation:
    return (
        Derivation(title, recalling=known)
        .model(noise, reason)
        .define(ABOVE_THRESHOLD, "the chance that the noise is above −z")
        .then(unfold(ABOVE_THRESHOLD, noise), "write out F", of=yes)
    )


@cache
def logistic_noise() -> Derivation:
    noise = from_catalogue("sigmoid", F)
    return (
        with_noise(
            "Logistic noise gives σ", noise, "the noise has the logistic distribution", SIGMOID
        )
        .then(add_fractions, "put it over a common denominator")
        .then(cancel, "the ones cancel")
        .then(times_top_and_bottom(exp(-z)), "multiply top and bottom by e⁻ᶻ")
        .then(recognise(SIGMOID, z), "recognise σ. This is the logit model")
    )


@cache
def gaussian_noise() -> Derivation:
    return (
        Derivation("Gaussian noise gives Φ")
        .define(NORMAL_CDF, "the standard normal distribution function")
        .model(equation(yes, ABOVE_THRESHOLD.rhs.replace(F, Phi)), "the noise is Gaussian")
        .then(unfold(equation(yes, 1 - Phi(-z)), NORMAL_CDF), "write out Φ; erf is odd", of=yes)
        .then(recognise(NORMAL_CDF, z), "recognise Φ. This is the probit model")
    )


@cache
def gumbel_noise() -> Derivation:
    noise = equation(F(x), exp(-exp(-x)))
    derivation = with_noise(
        "Gumbel noise gives the complementary log-log",
        noise,
        "the noise has the Gumbel distribution, which is lopsided",
    ).conclude()
    return (
        derivation.start(equation(p, derivation.current), "call this p, and solve for z")
        .given(p > 0, p < 1, reason="it is a probability")
        .both_sides(lambda side: 1 - side, "take the complement")
        .both_sides(lambda side: -log(side), "take minus the logarithm")
        .both_sides(log, "and the logarithm again: complement, log, log")
    )


@cache
def scale_and_threshold() -> Derivation:
    w, b, cut = real("w"), real("b"), real("τ")
    spread, factor = sp.symbols("s c", positive=True)
    slope, bias = real("w′"), real("b′")
    score = Over(Terms(w * x, b, -cut), spread)
    line = multiply_out(score)
    return (
        Derivation("What the data can and cannot tell")
        .assume("y is 1 when wx + b + sε > τ: symmetric noise of scale s, and a threshold τ")
        .define(equation(yes, F(score)), "subtract τ and divide by s, and the first result applies")
        .define(
            (equation(slope, line.coeff(x)), equation(bias, sp.together(line.coeff(x, 0)))),
            "name the two combinations that appear",
        )
        .then(F(Terms(Factors(slope, x), bias)), "four numbers have become two; the bias absorbs τ")
        .conclude()
        .then(
            lambda scaled: F(sp.cancel(cancel(scaled.args[0]))),
            "multiply w, b, τ and s by the same c, and no probability changes",
            of=F(score.xreplace({each: factor * each for each in (w, b, cut, spread)})),
        )
        .advise("so fix the noise scale at 1 and the threshold at 0; nothing is lost")
    )


@cache
def logit_against_probit() -> Derivation:
    def at_centre(curve: sp.Expr) -> Subs:
        return Subs(Derivative(curve, x), x, 0)

    return (
        Derivation("Comparing logit and probit coefficients", recalling=(SIGMOID, NORMAL_CDF))
        .then(
            in_turn(unfold(SIGMOID, NORMAL_CDF), work_out),
            "to be as steep at the centre, a logit slope must be this many times a probit one",
            of=Over(at_centre(Phi(x)), at_centre(sigma(x))),
        )
        .conclude()
        .approximate(lambda line: rounded(line, 2), "to two digits", tolerance=0.01)
    )


SECTIONS: Sections = {
    section.__name__: section
    for section in (
        threshold,
        logistic_noise,
        gaussian_noise,
        gumbel_noise,
        scale_and_threshold,
        logit_against_probit,
    )
}

if __name__ == "__main__":
    TOPICS["latent"].show()
