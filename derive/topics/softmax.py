"""Softmax: its Jacobian, and the gradient of the multinomial likelihood."""

from functools import cache

import sympy as sp
from sympy import Derivative, DiagMatrix, MatAdd, MatrixExpr, MatrixSymbol, Sum, exp, log

from ..derivation import Derivation, Factors, Over, Terms, equation
from ..derivation.matrices import Entry, Partials, Softmax
from ..derivation.moves import (
    cancel,
    expand_logs,
    factorise,
    in_turn,
    quotient_rule,
    recognise,
    unfold,
    work_out,
)
from ..derivation.written import Partial
from .matrix_moves import column, entrywise, replace, through_linear
from .notation import K, d, i, k, n, real

# Two classes are singled out, and R stands for all the others, however many there are.
zi, zj, yi, pi, pj = map(real, ("zᵢ", "zⱼ", "yᵢ", "pᵢ", "pⱼ"))
S, R = real("S"), sp.Symbol("R", nonnegative=True)
TOTAL = equation(S, Terms(exp(zi), exp(zj), R))
SHARES = equation(pi, Over(exp(zi), S)), equation(pj, Over(exp(zj), S))


def in_shares(line: sp.Expr) -> sp.Expr:
    return cancel(line).subs({exp(zi): pi * S, exp(zj): pj * S})


def slopes_of_exponentials(line: sp.Expr) -> sp.Expr:
    slopes = line.atoms(Derivative)
    worked = {slope: work_out(unfold(TOTAL)(slope)) for slope in slopes}
    return recognise(TOTAL)(cancel(line.xreplace(worked)))


@cache
def jacobian() -> Derivation:
    derivation = (
        Derivation("The slopes of softmax", sizes=[{K: 2}, {K: 3}, {K: 4}])
        .define(TOTAL, "the sum of the exponentials: classes i and j, and R for all the rest")
        .define(SHARES, "softmax gives each class its share")
    )
    slopes = []
    for score, whose in ((zi, "its own score"), (zj, "another class's score")):
        derivation = (
            derivation.then(
                in_turn(unfold(*SHARES), quotient_rule),
                f"against {whose}, by the quotient rule",
                of=Partial(pi, score),
            )
            .then(slopes_of_exponentials, "only one exponential depends on that score")
            .then(in_turn(in_shares, factorise), "recognise the shares")
        )
        slopes.append(derivation.current)

    scores, shares = column("z", K), column("p", K)
    own, other = slopes
    diagonal = DiagMatrix(entrywise(sp.expand(own - other.subs(pj, pi)), {pi: shares}))
    everywhere = other.coeff(pi * pj) * shares * shares.T
    return derivation.define(equation(shares, Softmax(scores)), "all the shares, as a column").then(
        MatAdd(diagonal, everywhere),
        "the product is in every entry, and the diagonal has one term more",
        of=Partials(shares, scores),
    )


def jacobian_at(shares: MatrixExpr) -> MatrixExpr:
    return jacobian().answer.xreplace({column("p", K): shares})


@cache
def row_gradient() -> Derivation:
    loglik, others = real("ℓ"), real("c")
    row = equation(loglik, Terms(Factors(yi, zi), others, -log(S)))
    return (
        Derivation("One row of the multinomial likelihood", recalling=(TOTAL, *SHARES))
        .then(
            in_turn(unfold(*SHARES), expand_logs),
            "the logarithm of a share",
            of=log(pi),
        )
        .define(
            row,
            "add these up with the weights y, which sum to 1; c holds the other classes' scores",
        )
        .then(
            lambda line: Terms(*(Partial(term, zi) for term in row.rhs.args if term != others)),
            "differentiate term by term",
            of=Partial(loglik, zi),
        )
        .then(slopes_of_exponentials, "chain rule")
        .then(in_shares, "recognise the share")
    )


@cache
def gradient() -> Derivation:
    X, B = MatrixSymbol("X", n, d), MatrixSymbol("B", d, K)
    Y, Z, P = (MatrixSymbol(name, n, K) for name in "YZP")
    loglik, layer = real("ℓ"), equation(Z, X * B)
    total = Sum(Factors(Entry(Y, i, k), log(Entry(P, i, k))), (k, 1, K), (i, 1, n))
    residuals = entrywise(row_gradient().answer, {yi: Y, pi: P})
    return (
        Derivation("The multinomial gradient", sizes=[{n: 2, d: 2, K: 3}, {n: 3, d: 1, K: 2}])
        .define((layer, equation(P, Softmax(Z))), "a score and a share for each row and class")
        .assume("each row of Y sums to 1", equation(Y * sp.OneMatrix(K, 1), sp.OneMatrix(n, 1)))
        .define(equation(loglik, total), "the logarithm of the true class's share, over all rows")
        .then(through_linear(layer), "chain rule, through Z", of=Partials(loglik, B))
        .then(replace(Partials(loglik, Z), residuals), "each entry is a slope like the one above")
    )
