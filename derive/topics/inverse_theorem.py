"""The inverse function theorem, and exercises in it."""

from functools import cache

import sympy as sp
from sympy import Derivative, Expr, Function, Rational, Subs

from ..derivation import Derivation, Factors, Over, Terms, equation, to_text
from ..derivation.meaning import slope_of
from ..derivation.moves import (
    differentiate,
    divided_by,
    factorise,
    in_turn,
    multiply_out,
    on_right,
    shortest,
    unfold,
    work_out,
)
from ..worked.inverses import inverse
from .notation import real, t, x, y

f, g = Function("f", real=True), Function("g", real=True)


@cache
def theorem() -> Derivation:
    return (
        Derivation("The inverse function theorem")
        .start(equation(f(g(y)), y), "g is the inverse of f, and both have slopes", for_all=y)
        .both_sides(lambda side: Derivative(side, y), "differentiate both sides")
        .then(differentiate, "chain rule")
        .both_sides(divided_by(Derivative(f(g(y)), g(y))), "divide")
    )


def by_the_theorem(
    derivation: Derivation, forward: Expr, backward: Expr, at: Expr = y
) -> Derivation:
    """Go on to the slope of `backward`, a function of `at`, from that of `forward` in x."""
    slope = shortest(slope_of(forward, x))
    return (
        derivation.define(equation(f(x), forward), "the function")
        .define(equation(g(at), backward), "its inverse")
        .then(slope, "differentiate the function", of=Derivative(f(x), x))
        .then(theorem().answer.rhs.subs(y, at), "the theorem", of=Derivative(g(at), at))
        .then(Over(1, slope.subs(x, backward)), "put the inverse into that slope")
    )


# Practice


@cache
def straight_line(slope: int, intercept: int) -> Derivation:
    solved = inverse(slope * x + intercept, x)
    return solved.then(
        work_out, "its slope is the reciprocal of the line's", of=Derivative(solved.result, y)
    )


@cache
def hyperbola() -> Derivation:
    forward = 2 / (x - 1)
    blank = Derivation("The slope of the inverse of 2/(x − 1)", domain=(sp.Ne(y, 0),))
    return by_the_theorem(blank, forward, inverse(forward, x).result).then(
        factorise, "put the bracket over a common denominator, and cancel"
    )


@cache
def root(degree: int) -> Derivation:
    backward = inverse(x**degree, x, [x > 0]).result
    blank = Derivation(f"The slope of the inverse of {to_text(x**degree)}", domain=(y > 0,))
    return by_the_theorem(blank, x**degree, backward)


@cache
def rational_powers() -> Derivation:
    m, n = sp.Symbol("m", integer=True), sp.Symbol("n", integer=True, positive=True)
    base = sp.Symbol("x", positive=True)
    power = Function("y", real=True)(base)
    derivation = (
        Derivation("The power rule for rational exponents")
        .define(equation(power, base ** (m / n)), "a rational power of a positive x")
        .start(equation(power**n, base**m), "raise it to the power n", for_all=base)
        .both_sides(lambda side: Derivative(side, base), "differentiate both sides")
        .then(in_turn(differentiate, powers_together), "the power rule, for whole numbers")
    )
    return (
        derivation.both_sides(
            divided_by(derivation.current.lhs / Derivative(power, base)), "divide", powers_together
        )
        .then(on_right(unfold(equation(power, base ** (m / n)))), "write out y")
        .then(powers_together, "add the exponents: the same rule as for whole numbers")
    )


def powers_together(line: sp.Eq) -> sp.Eq:
    def tidy(side: Expr) -> Expr:
        merged = sp.powsimp(sp.powdenest(side))
        return merged.replace(lambda part: part.is_Pow, lambda u: u.base ** sp.expand(u.exp))

    return equation(*map(tidy, line.args))


@cache
def square_root() -> Derivation:
    inner = 2 * t + 1
    u = real("u")
    return (
        Derivation("The slope of √(2t + 1)", domain=(inner > 0,))
        .then(
            Factors(sp.sqrt(u).diff(u).subs(u, inner), Derivative(inner, t)),
            "chain rule, with the power rule for the exponent ½",
            of=Derivative(sp.sqrt(inner), t),
        )
        .then(work_out, "the inner slope is 2, and cancels the ½")
    )


@cache
def tangent() -> Derivation:
    curve, at = equation(f(x), x ** Rational(2, 3)), 8
    slope = Subs(Derivative(f(x), x), x, at)
    evaluate = in_turn(unfold(curve), work_out)
    return (
        Derivation("A tangent", domain=(x > 0,))
        .define(curve, "the curve")
        .then(evaluate, "the power rule", of=Derivative(f(x), x))
        .define(equation(y, Terms(f(at), Factors(slope, x - at))), f"its tangent at x = {at}")
        .then(
            Terms(evaluate(f(at)), Factors(evaluate(slope), x - at)),
            "put in the height and the slope",
            of=y,
        )
        .then(multiply_out, "multiply out")
    )
