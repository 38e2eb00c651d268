"""Taylor coefficients, against SymPy's derivatives."""

import math

import pytest
import sympy as sp
from flint import arb, ctx
from ogive.derive.oracle import working_precision
from ogive.derive.oracle.series import taylor_coefficients, taylor_model
from sympy import exp, log, sin, sqrt

x = sp.Symbol("x", real=True)
u = x**2 + x / 3
FUNCTIONS = [
    *(exp, log, sqrt, sin, sp.cos, sp.tan, sp.tanh, sp.atan, sp.asin, sp.acos, sp.asinh),
    *(sp.erf, sp.erfc, sp.erfinv, sp.gamma, sp.loggamma, sp.digamma, sp.trigamma, sp.LambertW),
]
SMOOTH = [*(f(u) for f in FUNCTIONS), x**x, (x - 2) ** -41, sp.atan2(-x, u - 3), sp.S(7)]
CASES = [
    *((formula, formula) for formula in SMOOTH),
    (sp.erfcinv(u), sp.erfinv(1 - u)),
    (abs(x - 1) * sp.sign(-u), x - 1),
    (sp.Max(x, u) + sp.Min(x, exp(x)) * sp.floor(5 * x), 3 * x),
    (sp.Piecewise((log(-x), x < 0), (exp(x), x < 1), (1 / x, True)), exp(x)),
]


@pytest.mark.parametrize(("formula", "branch"), CASES, ids=str)
def test_coefficients_are_enclosed_over_the_whole_ball(formula, branch):
    before = ctx.prec, ctx.cap
    found = taylor_coefficients(formula, x, arb(0.5, 2**-16), 4)
    assert (ctx.prec, ctx.cap) == before
    for k, ball in enumerate(found):
        for step in -1, 0, 1:
            true = branch.diff(x, k).subs(x, sp.Float(0.5 + step * 2**-16, 40)) / math.factorial(k)
            with working_precision(200):
                assert ball.overlaps(arb(str(true.evalf(40)), 1e-30))
        assert ball.rad() < 0.1 * (1 + abs(ball.mid()))


@pytest.mark.parametrize(
    "formula",
    [
        *(1 / x, log(x), sqrt(x), log(x - 5), abs(x), sp.sign(x), sp.floor(x), sp.Max(x, 0), x**x),
        *(sp.gamma(x), sp.loggamma(x), sp.digamma(x), sp.erfinv(x + 1), sp.erfcinv(x), sin(x) / x),
        *(sp.LambertW(x - exp(-1)), sp.LambertW(x - 1), sp.asin(x + 1), sp.atan2(x, -1)),
        sp.Piecewise((1, x > 0), (0, True)),
    ],
    ids=str,
)
@pytest.mark.parametrize("centre", [arb(0), arb(2**-10, 2**-9)], ids=["point", "ball"])
def test_what_is_not_analytic_has_none(formula, centre):
    assert taylor_coefficients(formula, x, centre, 3) is None


@pytest.mark.parametrize(("formula", "branch"), CASES, ids=str)
def test_a_model_of_low_order_encloses_the_formula_over_its_radius(formula, branch):
    model = taylor_model(formula, x, arb(0.5), arb(2**-6), 3)
    for t in -(2**-6), 2**-9, 2**-6:
        true = branch.subs(x, sp.Float(0.5 + t, 40)).evalf(40)
        with working_precision(200):
            assert model.polynomial(arb(t)).overlaps(arb(str(true), 1e-30))


def test_a_model_divides_out_a_removable_singularity():
    model = taylor_model((exp(x) - 1 - x) / x**2, x, arb(0), arb(0.5), 12)
    for t in -0.5, 0.01, 0.5:
        with working_precision(200):
            value = model.polynomial(arb(t))
            assert value.contains((arb(t).expm1() - t) / arb(t) ** 2)
        assert value.rad() < 1e-10
