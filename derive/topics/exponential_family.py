"""The exponential family, where canonical links and a GLM's updates come from."""

from collections.abc import Iterator
from functools import cache

import sympy as sp
from sympy import Derivative, Function, MatAdd, MatMul, MatrixSymbol, Sum, exp, log

from ..catalogue.row_terms import DISTRIBUTIONS, eta, mu, phi
from ..derivation import Derivation, Factors, Over, Terms, equation
from ..derivation.matrices import Covariance, Partials, Scalar
from ..derivation.moves import (
    cancel,
    combine_logs,
    expand_logs,
    factorise,
    in_turn,
    multiply_out,
    on_right,
    put,
    unfold,
)
from ..expr.errors import StepError
from ..expr.indexed import sequence
from .attempts import as_far_as_proved
from .matrix_moves import column, replace, take_out
from .notation import NORMAL_CDF, K, Phi, d, k, n, real, y, z

A = Function("A", real=True)


@cache
@as_far_as_proved
def standard_form(name: str) -> Iterator[Derivation]:
    """Write a family as h(y)·exp((ηy − A(η))/φ). The result is its canonical link."""
    family = DISTRIBUTIONS[name]
    density, h = Function("p", real=True)(y), Function("h", real=True)(y)
    definition = equation(density, family.density)
    blank = Derivation(f"The {family.title} distribution", domain=family.domain)
    yield (derivation := blank.define(definition, "the distribution of y, with mean μ"))

    derivation = derivation.then(
        in_turn(unfold(definition), expand_logs, multiply_out),
        "take logarithms, and multiply out",
        of=log(density),
    )
    scale = phi if family.dispersed else sp.S.One
    free_of_mean, with_mean = derivation.current.as_independent(mu, as_Add=True)
    link = combine_logs(sp.expand_mul(scale * with_mean.coeff(y)))
    if not (roots := sp.solve(link - eta, mu)):
        raise StepError("the natural parameter does not determine the mean")
    mean = min(roots, key=lambda root: root.could_extract_minus_sign())
    in_mean = sp.expand_mul(-scale * with_mean.coeff(y, 0))
    log_partition = in_mean.subs(mu, mean).replace(log, simplest_log)
    exponent = Terms(Factors(eta, y), -A(eta))
    curvature = factorise(log_partition.diff(eta, 2))

    derivation = (
        derivation.define(
            equation(eta, link),
            f"what multiplies y{'' if scale == 1 else '/φ'} is the natural parameter. "
            "As a function of the mean, it is the canonical link",
        )
        .conclude()
        .then(mean, "solve for the mean", of=mu)
        .define(equation(A(eta), log_partition), "the terms in μ alone, written in η")
        .define(equation(h, exp(free_of_mean)), "the terms without μ")
        .then(
            Factors(h, exp(exponent if scale == 1 else Over(exponent, scale))),
            "put them together",
            of=density,
        )
        .then(factorise(log_partition.diff(eta)), "differentiate A", of=Derivative(A(eta), eta))
        .then(mu, "recognise the mean")
        .then(curvature, "differentiate again", of=Derivative(A(eta), eta, 2))
    )
    yield derivation

    if curvature.has(eta):
        variance = "the variance" if scale == 1 else "the variance over φ"
        in_mu = in_turn(put(eta, link), factorise)
        yield derivation.then(in_mu, f"write it in μ. This is {variance}")


def simplest_log(argument: sp.Expr) -> sp.Expr:
    """log(1/u) is −log u."""
    argument = sp.factor(argument)
    return -log(1 / argument) if abs(sp.numer(argument)) == 1 else log(argument)


@cache
def mean_and_variance() -> Derivation:
    outcome, base, chance = sequence("y"), sequence("h", positive=True), sequence("p")
    weight = Factors(base(k), exp(eta * outcome(k)))
    total = Sum(weight, (k, 1, K))
    normaliser = equation(A(eta), log(total))

    def moment(power: int) -> Sum:
        return Sum(Factors(outcome(k) ** power, chance(k)), (k, 1, K))

    def slope(power: int) -> Sum:
        return Sum(cancel(weight).diff(eta, power), (k, 1, K))

    return (
        Derivation("Why A gives the mean and the variance", sizes=[{K: 2}, {K: 3}])
        .define(normaliser, "A is whatever makes the probabilities of the outcomes sum to 1")
        .define(equation(chance(k), Over(weight, total)), "so these are the probabilities")
        .then(
            Over(slope(1), total),
            "chain rule: differentiating brings down a factor y",
            of=Derivative(A(eta), eta),
        )
        .then(moment(1), "recognise the probabilities. This is the mean")
        .then(
            Terms(Over(slope(2), total), -(Over(slope(1), total) ** 2)),
            "differentiate again, by the quotient rule",
            of=Derivative(A(eta), eta, 2),
        )
        .then(
            Terms(moment(2), -(moment(1) ** 2)),
            "the mean square less the squared mean is the variance",
        )
    )


@cache
def probit_is_not_canonical() -> Derivation:
    natural = Function("η", real=True)
    of_score = equation(natural(z), standard_form("binomial").result.subs(mu, Phi(z)))
    return (
        Derivation("Probit is not canonical")
        .define(NORMAL_CDF, "the normal distribution function")
        .define(of_score, "Bernoulli's natural parameter, when the mean is Φ(z)")
        .then(unfold(of_score, NORMAL_CDF), "it passes through the origin", of=natural(0))
        .claim(
            sp.Ne(natural(2), 2 * natural(1), evaluate=False),
            "a canonical link would make it a straight line in z, and it is not",
        )
    )


@cache
def any_link() -> Derivation:
    """One row's score, and its observed and expected information, for any family and link."""
    natural, mean, variance = (Function(name, real=True)(z) for name in "ημV")
    loglik, score, observed = real("ℓ"), real("u"), real("J")
    slope, turn = Derivative(mean, z), Derivative(natural, z)
    row = equation(loglik, Terms(Factors(y, natural), -A(natural)))
    moments = (
        equation(mean, A(natural).fdiff()),
        equation(variance, Derivative(A(natural), natural, 2)),
    )

    derivation = (
        Derivation("Any family, any link")
        .define(
            row,
            "one row, at unit dispersion. The link fixes how η depends on the linear predictor z",
        )
        .define(moments, "the mean and the variance")
        .then(Factors(variance, turn), "chain rule", of=slope)
        .define(equation(score, Derivative(loglik, z)), "the slope of ℓ is called the score")
        .then(lambda _: factorise(cancel(row.rhs).diff(z)), "chain rule", of=score)
        .then(put(moments[0].rhs, mean), "recognise the mean")
        .then(put(turn, Over(slope, variance)), "η′ is μ′ over V, from above")
    )
    residual, gain = y - mean, Over(slope, variance)
    return (
        derivation.conclude()
        .define(equation(observed, -Derivative(score, z)), "the observed information")
        .then(
            Terms(cancel(-residual.diff(z) * gain), Factors(-1, residual, Derivative(gain, z))),
            "product rule",
            of=observed,
        )
        .then(
            cancel(-residual.diff(z) * gain),
            "y averages to μ, so on average the second term vanishes: the expected information",
            of=sp.Subs(observed, y, mean),
        )
    )


@cache
def reweighted_least_squares() -> Derivation:
    X, W = MatrixSymbol("X", n, d), Covariance("W", n, n)
    old, new, scores, target = column("β", d), column("β′", d), column("u", n), column("t", n)
    information = MatMul(X.T, W, X)
    miss = MatAdd(target, -X * new)
    squares = Scalar(MatMul(sp.Transpose(miss), W, miss))
    derivation = (
        Derivation("Newton's method is reweighted least squares", sizes=[{n: 3, d: 2}])
        .start(
            equation(MatMul(information, MatAdd(new, -old)), X.T * scores),
            "Newton's step from β to β′: information times step equals gradient. The diagonal "
            "of W holds each row's information, and u each row's score",
        )
        .then(
            lambda line: equation(information * new, MatAdd(information * old, line.rhs)),
            "move the known term across",
        )
        .then(on_right(take_out(X.T, W)), "take out the common factor")
    )
    working = derivation.current.rhs.args[-1]
    return (
        derivation.define(equation(target, working), "call the bracket the working response")
        .then(on_right(replace(working, target)), "put it in")
        .conclude()
        .then(
            lambda line: sp.Trace(line.args[0].args[0]).expand().diff(new).doit(),
            "the same equation says that the gradient of a weighted sum of squares is zero",
            of=Partials(squares, new),
        )
        .advise("W and t depend on β, so solve, recompute them, and repeat")
    )
