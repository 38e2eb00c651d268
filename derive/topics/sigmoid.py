"""The sigmoid: the function, its derivatives, and its relatives."""

from functools import cache, partial

import sympy as sp
from sympy import Derivative, Expr, Function, Integral, Limit, Subs, Sum, exp, oo

from ..derivation import Derivation, Factors, Over, Table, Terms, equation
from ..derivation.moves import (
    add_and_subtract,
    add_fractions,
    cancel,
    combine_logs,
    differentiate,
    divided_by,
    each_term,
    factorise,
    gather,
    in_turn,
    multiply_out,
    on_left,
    on_right,
    on_term,
    partial_fractions,
    product_rule,
    put,
    quotient_rule,
    recognise,
    rounded,
    slope_of_logarithms,
    split_fraction,
    times_top_and_bottom,
    unfold,
    work_out,
)
from . import relatives
from .notation import SIGMOID, real, sigma, t, using_sigma, x
from .registry import TOPICS, Sections

n = sp.Symbol("n", integer=True, nonnegative=True)
u = real("u")


@cache
def two_forms() -> Derivation:
    return (
        Derivation("Two ways to write it")
        .define(SIGMOID, "the sigmoid")
        .then(times_top_and_bottom(exp(x)), "multiply top and bottom by eˣ")
    )


@cache
def symmetry() -> Derivation:
    both = Terms(sigma(x), sigma(-x))
    return (
        using_sigma("Symmetry")
        .then(unfold(SIGMOID), "write both terms out", of=both)
        .then(on_term(0, times_top_and_bottom(exp(x))), "multiply the first top and bottom by eˣ")
        .then(add_fractions, "the denominators are now the same, so add the numerators")
        .then(cancel, "cancel")
    )


@cache
def bounds() -> Derivation:
    written_out = in_turn(unfold(SIGMOID), work_out)
    return (
        using_sigma("The centre and the ends")
        .then(written_out, "at the centre, e⁰ = 1", of=sigma(0))
        .then(written_out, "far to the left, e⁻ˣ grows without bound", of=Limit(sigma(x), x, -oo))
        .then(written_out, "far to the right, e⁻ˣ dies away", of=Limit(sigma(x), x, oo))
        .claim(
            (sigma(x) > 0, sigma(x) < 1),
            "e⁻ˣ is positive, so the denominator exceeds 1, and neither limit is ever reached",
        )
    )


def values() -> Table:
    rows = tuple((sp.Integer(at), rounded(SIGMOID.rhs.subs(x, at), 4)) for at in range(-10, 11))
    return Table("Values, to four digits", (x, sigma(x)), rows)


@cache
def derivative() -> Derivation:
    one_minus = symmetry().result - sigma(x)
    return (
        using_sigma("The derivative")
        .then(unfold(SIGMOID), "differentiate the definition", of=Derivative(sigma(x), x))
        .then(quotient_rule, "quotient rule")
        .then(in_turn(differentiate, cancel), "a constant has slope 0, and e⁻ˣ has slope −e⁻ˣ")
        .then(add_and_subtract(1), "add and subtract 1 in the numerator")
        .then(split_fraction, "split the fraction")
        .then(each_term(cancel), "cancel in the first part")
        .then(recognise(SIGMOID, x), "recognise σ")
        .then(factorise, "take out the factor σ")
        .conclude()
        .then(put(one_minus, sigma(-x)), "by symmetry, 1 − σ(x) = σ(−x)")
    )


def use_the_derivative(line: Expr) -> Expr:
    """Replace σ′ by the formula just derived."""
    return line.xreplace({Derivative(sigma(x), x): derivative().answer})


@cache
def second_derivative() -> Derivation:
    first = Derivative(derivative().answer, x)
    return (
        using_sigma("The second derivative")
        .then(first, "differentiate the first derivative", of=Derivative(sigma(x), x, 2))
        .then(product_rule, "product rule")
        .then(in_turn(differentiate, cancel), "1 − σ has slope −σ′")
        .then(use_the_derivative, "use the formula for σ′")
        .then(factorise, "take out the common factor")
    )


@cache
def nth_derivative(order: int) -> Expr:
    """The derivative of any order, as a polynomial in σ(x)."""
    polynomial = sigma(x)
    for _ in range(order):
        polynomial = multiply_out(use_the_derivative(polynomial.diff(x)))
    return polynomial


@cache
def higher_derivatives() -> Derivation:
    polynomial = Function("P", real=True)
    derivation = (
        using_sigma("Every derivative is a polynomial in σ")
        .then(
            differentiate,
            "suppose that some derivative is a polynomial P in σ; the chain rule gives the next",
            of=Derivative(polynomial(sigma(x)), x),
        )
        .then(
            use_the_derivative,
            "use the formula for σ′. This is again a polynomial in σ, so by induction they all are",
        )
    )
    for order, ordinal in ((3, "third"), (4, "fourth"), (5, "fifth")):
        derivation = derivation.then(
            rising(nth_derivative(order), sigma(x)),
            f"that step gives the {ordinal} derivative from the one before",
            of=Derivative(sigma(x), x, order),
        )
    return derivation


def rising(polynomial: Expr, letter: Expr) -> Expr:
    """A polynomial written from its lowest power up."""
    return Terms(*sorted(polynomial.args, key=lambda term: sp.degree(term, letter)))


@cache
def differential_equation() -> Derivation:
    y = Function("y", real=True)
    growth = y(t) * (1 - y(t))
    bounded = (y(t) > 0, y(t) < 1, y(x) > 0, y(x) < 1)
    start = equation(y(0), sp.S.Half)
    separated = (
        using_sigma("Logistic growth")
        .assume("a population starts at half of what there is room for", start)
        .given(*bounded, reason="it stays between empty and full, at any time t or x")
        .start(
            equation(Derivative(y(t), t), growth),
            "it grows in proportion both to its size and to the room that is left",
            for_all=t,
        )
        .both_sides(divided_by(growth), "separate the variables")
        .then(on_left(partial_fractions(y(t))), "partial fractions")
        .then(on_left(slope_of_logarithms(t)), "each part is the slope of a logarithm")
    )
    log_odds = separated.current.lhs.expr
    change = log_odds.subs(t, x) - log_odds.subs(t, 0).subs(*start.args)
    return (
        separated.both_sides(
            lambda side: Integral(side, (t, 0, x)),
            "integrate from 0 to x; the starting value contributes log ½ − log ½, which is 0",
            giving=lambda line: equation(change, work_out(line.rhs)),
        )
        .then(on_left(combine_logs), "combine the logarithms")
        .both_sides(exp, "exponentiate")
        .both_sides(lambda side: side * (1 - y(x)), "clear the fraction")
        .then(gather(y(x)), "gather the terms in y")
        .both_sides(divided_by(1 + exp(x)), "divide")
        .then(on_right(times_top_and_bottom(exp(-x))), "multiply top and bottom by e⁻ˣ")
        .then(on_right(recognise(SIGMOID, x)), "recognise σ")
    )


@cache
def integral() -> Derivation:
    area = Integral(sigma(t), (t, -oo, x))
    return (
        using_sigma("The integral")
        .then(put(sigma(t), cancel(two_forms().current).subs(x, t)), "use the second form", of=area)
        .then(
            lambda line: line.transform(1 + exp(t), u),
            "the top is the derivative of the bottom, so substitute u for the bottom",
        )
        .then(work_out, "1/u integrates to log u. This function is called softplus")
    )


@cache
def maclaurin(degree: int = 7) -> Derivation:
    at_zero = [nth_derivative(m).subs(sigma(x), SIGMOID.rhs.subs(x, 0)) for m in range(degree + 1)]
    filled_in = (
        Factors(value, Over(x**m, sp.factorial(m, evaluate=False))) if m else value
        for m, value in enumerate(at_zero)
        if value != 0
    )
    term = Factors(Subs(Derivative(sigma(x), (x, n)), x, 0), Over(x**n, sp.factorial(n)))
    return (
        using_sigma("The Maclaurin series")
        .start(Sum(term, (n, 0, degree)), f"Taylor's polynomial about 0, of degree {degree}")
        .then(
            Terms(*filled_in),
            "put σ = ½ into each derivative's polynomial; those of even order vanish",
        )
        .then(each_term(work_out), "work out the factorials")
    )


@cache
def general_term() -> Derivation:
    series = Sum(sp.euler(n, 1) * Over(x**n, sp.factorial(n)), (n, 0, oo))
    generating = Over(2 * exp(x), 1 + exp(x))
    first_terms = Sum(series.function, (n, 0, 7)) / 2
    return (
        using_sigma("The general term of the series")
        .given(abs(x) < sp.pi, reason="the series converges only as far as σ's poles at ±iπ")
        .assume(
            "the Euler polynomials Eₙ(t) are defined by the series of 2eᵗˣ/(1 + eˣ). Take t = 1",
            equation(generating, series),
        )
        .then(two_forms().current, "use the second form", of=sigma(x))
        .then(Factors(sp.S.Half, generating), "this is half of that function")
        .then(put(generating, series), "so its series is half of that series")
        .claim(equation(first_terms, maclaurin().current), "the first terms are those found above")
    )


SECTIONS: Sections = {
    "two_forms": two_forms,
    "symmetry": symmetry,
    "bounds": bounds,
    "values": values,
    "derivative": derivative,
    "second_derivative": second_derivative,
    "higher_derivatives": higher_derivatives,
    "differential_equation": differential_equation,
    "integral": integral,
    "maclaurin": maclaurin,
    "general_term": general_term,
    "tanh_is_a_sigmoid": relatives.tanh_is_a_sigmoid,
    "tanh_derivative": relatives.tanh_derivative,
    "arctan_derivative": relatives.arctan_derivative,
    "logistic_distribution": relatives.logistic_distribution,
    **{f"s_curve_{name}": partial(relatives.s_curve, name) for name in relatives.S_CURVES},
}

if __name__ == "__main__":
    TOPICS["sigmoid"].show()
