"""Likelihood: gradients, Hessians, and generalised linear models."""

from functools import cache, partial

import sympy as sp
from sympy import Derivative, DiagMatrix, Limit, MatMul, MatrixSymbol, Sum, exp, log, oo

from ..catalogue.row_terms import DISTRIBUTIONS, mu, phi
from ..derivation import Derivation, Factors, Terms, equation
from ..derivation.matrices import Entry, Partials, Scalar
from ..derivation.moves import (
    add_fractions,
    cancel,
    chain_rule,
    combine_logs,
    each_term,
    expand_logs,
    in_order,
    in_turn,
    multiply_out,
    on_first_factor,
    put,
    unfold,
    work_out,
)
from . import exponential_family, sigmoid, softmax
from .matrix_moves import column, entrywise, replace, through_linear
from .notation import SIGMOID, above, below, d, i, n, p, real, sigma, t, using_sigma, x, y, z
from .registry import TOPICS, Sections

X = MatrixSymbol("X", n, d)
beta = column("β", d)
responses, scores, chances = (column(name, n) for name in "yzp")
loglik = real("ℓ")

LINEAR_PREDICTOR = equation(scores, X * beta)
SIZES = [{n: 3, d: 2}, {n: 2, d: 3}]


def over_rows(term: sp.Expr, columns: dict[sp.Symbol, MatrixSymbol]) -> Sum:
    """Add up a formula for one row over all the rows."""
    entries = {one: Entry(many, i) for one, many in columns.items()}
    return Sum(in_order(term).xreplace(entries), (i, 1, n))


@cache
def least_squares() -> Derivation:
    rows = {y: responses, mu: scores}
    density = DISTRIBUTIONS["gaussian"].density
    constant, varying = expand_logs(log(density)).as_independent(mu, as_Add=True)
    constant = -combine_logs(-2 * constant) / 2
    residuals = entrywise(multiply_out(phi * varying.diff(mu)), rows)
    weight, square = varying.as_independent(mu, as_Add=False)
    return (
        Derivation("Linear regression", sizes=SIZES)
        .define(LINEAR_PREDICTOR, "the linear predictor")
        .assume("each y is its z plus independent Gaussian noise, of variance φ")
        .define(equation(loglik, over_rows(log(density), rows)), "so the log-likelihood is a sum")
        .then(over_rows(Terms(varying, constant), rows), "take each logarithm", of=loglik)
        .then(
            Terms(Factors(weight, over_rows(square, rows)), n * constant),
            "only the sum of squares depends on β: maximum likelihood is least squares",
        )
        .conclude()
        .then(through_linear(LINEAR_PREDICTOR), "chain rule, through z", of=Partials(loglik, beta))
        .then(
            lambda line: MatMul(1 / phi, *replace(Partials(loglik, scores), residuals)(line).args),
            "differentiate each square. Setting this to zero gives the normal equations",
        )
    )


@cache
def cross_entropy() -> Derivation:
    chance = sp.sympify(DISTRIBUTIONS["binomial"].density).subs(mu, p)
    return (
        Derivation("The likelihood of a yes or a no", domain=(p > 0, p < 1))
        .define(equation(loglik, log(chance)), "the chance of y is p if y = 1, and 1 − p if y = 0")
        .then(expand_logs, "take the logarithm. With its sign changed, this is the cross-entropy")
    )


def slope_in(letter: sp.Symbol) -> sp.Expr:
    """σ′, in terms of a letter that stands for σ."""
    return sigmoid.derivative().answer.subs(sigma(x), letter)


@cache
def bernoulli_score() -> Derivation:
    slopes = Factors(cross_entropy().answer.diff(p), slope_in(p))
    return (
        using_sigma("The slope of one row")
        .model(equation(p, sigma(z)), "the probability is the sigmoid of the linear predictor")
        .define(equation(loglik, cross_entropy().answer), "one row's log-likelihood")
        .then(chain_rule(p), "chain rule, through p", of=Derivative(loglik, z))
        .then(slopes, "differentiate the logarithms, and use σ′ = σ(1 − σ)")
        .then(on_first_factor(add_fractions), "put the bracket over a common denominator")
        .then(cancel, "the denominator is exactly σ′, and cancels")
        .then(multiply_out, "multiply out: the slope is the residual")
    )


@cache
def bernoulli_curvature() -> Derivation:
    return (
        bernoulli_score()
        .carried_on("The curvature of one row")
        .then(
            Derivative(bernoulli_score().answer, z),
            "differentiate the slope",
            of=Derivative(loglik, z, 2),
        )
        .then(bernoulli_score().answer.diff(p) * slope_in(p), "y is fixed, and p has the slope σ′")
    )


@cache
def bernoulli_gradient() -> Derivation:
    residuals = entrywise(bernoulli_score().answer, {y: responses, p: chances})
    total = over_rows(cross_entropy().answer, {y: responses, p: chances})
    return (
        using_sigma("The gradient of logistic regression", sizes=SIZES)
        .model(
            (LINEAR_PREDICTOR, equation(chances, entrywise(sigma(z), {z: scores}))),
            "a linear predictor and a probability for each row",
        )
        .model(equation(loglik, total), "the rows are independent, so their log-likelihoods add")
        .then(through_linear(LINEAR_PREDICTOR), "chain rule, through z", of=Partials(loglik, beta))
        .then(replace(Partials(loglik, scores), residuals), "each row's slope is its residual")
    )


@cache
def bernoulli_hessian() -> Derivation:
    gradient = bernoulli_gradient().answer
    outer, residuals = gradient.args
    weight = -bernoulli_curvature().answer
    weights = DiagMatrix(entrywise(weight, {p: chances}))
    direction, moved = column("v", d), column("u", n)
    derivation = (
        bernoulli_gradient()
        .carried_on("The Hessian of logistic regression")
        .then(
            MatMul(outer, Partials(residuals, scores), LINEAR_PREDICTOR.rhs.diff(beta).T),
            "differentiate the gradient: chain rule, through z again",
            of=Partials(gradient, beta),
        )
        .then(
            lambda line: MatMul(-1, line.args[0], weights, line.args[2]),
            "a residual depends on its own row alone, so the middle matrix is diagonal",
        )
        .conclude()
    )
    return (
        derivation.define(equation(moved, X * direction), "take any direction v")
        .then(
            -over_rows(Factors(weight, t**2), {p: chances, t: moved}),
            "the curvature along it is a weighted sum of squares",
            of=Scalar(MatMul(direction.T, derivation.current, direction)),
        )
        .claim(
            above(slope_in(sigma(z)), 0),
            "each p(1 − p) is positive, so ℓ is concave: any peak is the highest",
        )
    )


def variance(family: str) -> sp.Expr:
    """A family's variance in terms of its mean, which is φA″."""
    derivation = exponential_family.standard_form(family)
    return derivation.current * (phi if DISTRIBUTIONS[family].dispersed else 1)


@cache
def penalty() -> Derivation:
    w, cost = real("w"), real("J")
    strength, C = real("λ"), sp.Symbol("C", positive=True)
    fit, prior = sp.Function("ℓ", real=True)(w), exp(-(w**2) / (2 * C))
    derivation = (
        Derivation("The L2 penalty")
        .assume("before any data, each coefficient w is Gaussian, with mean 0 and variance C")
        .define(
            equation(cost, Terms(-fit, -log(prior, evaluate=False))),
            "minus the logarithm of likelihood times prior, apart from a constant",
        )
        .then(each_term(work_out), "take the logarithm")
        .define(equation(strength, 1 / C), "the strength of the penalty is the inverse of C")
        .then(put(C, 1 / strength), "put it in")
        .conclude()
    )
    penalised = cancel(derivation.current)
    return (
        derivation.then(penalised.diff(w), "the slope pulls w towards 0", of=Derivative(cost, w))
        .then(
            penalised.diff(w, 2),
            "the curvature gains λ. ℓ is concave, so there is now exactly one minimum",
            of=Derivative(cost, w, 2),
        )
        .advise("leave the intercept out, so that the fit does not depend on where zero is")
    )


@cache
def separation() -> Derivation:
    data = {0: 0, 1: 0, 2: 0, 3: 1, 4: 1, 5: 1}
    steepness, middle = real("k"), sp.Rational(5, 2)
    row = cross_entropy().answer.subs(p, sigma(steepness * (x - middle)))
    rows = Terms(*(row.subs({x: size, y: outcome}) for size, outcome in data.items()))

    def mirrored(line: sp.Expr) -> sp.Expr:
        return line.xreplace({1 - s: sigma(-s.args[0]) for s in line.atoms(sigma)})

    derivation = (
        using_sigma("Separation: a likelihood with no maximum")
        .assume("the data are x = 0, 1, 2, 3, 4, 5 and y = 0, 0, 0, 1, 1, 1")
        .claim(
            (below(sigma(z), 1), below(1 - sigma(z), 1)),
            "whatever the weights, no row is certain. Each adds a negative logarithm, so ℓ < 0",
        )
        .define(
            equation(loglik, rows),
            "try a curve of steepness k, centred in the gap between the classes",
        )
        .then(mirrored(rows), "by symmetry, 1 − σ(x) = σ(−x)", of=loglik)
        .then(cancel, "gather like terms")
    )
    return derivation.then(
        in_turn(unfold(equation(loglik, derivation.current), SIGMOID), work_out),
        "as the curve steepens, ℓ comes as close to 0 as you like. No finite k is best",
        of=Limit(loglik, steepness, oo),
    ).advise("use a penalty, or Firth's correction, and the maximum comes back")


SECTIONS: Sections = {
    "least_squares": least_squares,
    "cross_entropy": cross_entropy,
    "bernoulli_score": bernoulli_score,
    "bernoulli_gradient": bernoulli_gradient,
    "bernoulli_curvature": bernoulli_curvature,
    "bernoulli_hessian": bernoulli_hessian,
    "mean_and_variance": exponential_family.mean_and_variance,
    **{f"family_{name}": partial(exponential_family.standard_form, name) for name in DISTRIBUTIONS},
    "probit_is_not_canonical": exponential_family.probit_is_not_canonical,
    "any_link": exponential_family.any_link,
    "reweighted_least_squares": exponential_family.reweighted_least_squares,
    "softmax_jacobian": softmax.jacobian,
    "multinomial_score": softmax.row_gradient,
    "multinomial_gradient": softmax.gradient,
    "penalty": penalty,
    "separation": separation,
}

if __name__ == "__main__":
    TOPICS["likelihood"].show()
