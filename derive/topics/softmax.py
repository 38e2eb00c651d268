"""Softmax: its Jacobian, and the gradient of the multinomial likelihood."""

from functools import cache

import sympy as sp
from sympy import Derivative, DiagMatrix, MatAdd, MatrixExpr, MatrixSymbol, Sum, exp, log

from ..calculus.differentiation import differentiate
from ..calculus.sums import collapsed
from ..calculus.tidying import in_terms_of
from ..derivation import Derivation, Factors, Over, Terms, equation
from ..derivation.matrices import Entry, Partials, Softmax
from ..derivation.moves import (
    cancel,
    expand_logs,
    in_turn,
    quotient_rule,
    recognise,
    unfold,
    work_out,
)
from ..derivation.written import Partial
from ..expr.indexed import sequence
from .matrix_moves import column, entrywise, replace, through_linear
from .notation import K, d, i, j, k, n, real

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
    score, share = sequence("z"), sequence("p")
    total = Sum(exp(score(k)), (k, 1, K))
    softmax, known = equation(share(i), Over(exp(score(i)), total)), (i <= K, j <= K)

    def slopes(line: sp.Expr) -> sp.Expr:
        return line.xreplace({d: differentiate(d.expr, score(j)) for d in line.atoms(Derivative)})

    entry = (
        Derivation("The slopes of softmax", domain=known, sizes=[{K: 2}, {K: 3}, {K: 4}])
        .define(softmax, "softmax gives each class its share")
        .then(
            quotient_rule(Partial(softmax.rhs, score(j))),
            "quotient rule",
            of=Partial(share(i), score(j)),
        )
        .then(slopes, "the slope of zᵢ in zⱼ is δᵢⱼ, which is 1 if i = j and 0 otherwise")
        .then(lambda line: collapsed(line, known), "only one term of that sum is not 0")
        .then(
            lambda line: in_terms_of(share(i), cancel(softmax.rhs), cancel(line), score(j)),
            "recognise the shares",
        )
    )
    scores, shares = column("z", K), column("p", K)
    terms = sp.expand(entry.current)
    diagonal = DiagMatrix(
        entrywise(terms.coeff(sp.KroneckerDelta(i, j)).subs(share(i), pi), {pi: shares})
    )
    everywhere = terms.coeff(share(i) * share(j)) * shares * shares.T
    return entry.define(equation(shares, Softmax(scores)), "all the shares, as a column").then(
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
