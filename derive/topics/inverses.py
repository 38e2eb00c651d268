"""Inverses: undoing an S-curve, and finding the slope of an inverse."""

from collections.abc import Iterator
from functools import cache, partial

import sympy as sp
from sympy import Derivative, Expr, Function, Limit, Rational, Subs, log

from ..catalogue.definitions import Inverse
from ..catalogue.functions import FUNCTIONS, kernels_of
from ..derivation import Derivation, Factors, Over, Terms, equation, to_text
from ..derivation.meaning import slope_of
from ..inversion import inverse
from . import relatives, sigmoid
from .attempts import as_far_as_proved
from .moves import (
    add_fractions,
    cancel,
    differentiate,
    divided_by,
    factorise,
    in_turn,
    multiply_out,
    on_left,
    on_right,
    put,
    shortest,
    swap_sides,
    unfold,
    work_out,
)
from .notation import SIGMOID, below, p, real, sigma, t, using_sigma, x, y
from .registry import TOPICS, Sections

a, b, c, x0 = map(real, ("a", "b", "c", "x₀"))
f, g, logit = (Function(name, real=True) for name in ("f", "g", "logit"))
# Each inverse of the catalogue, with the function that it undoes.
INVERSES = {name: f.formula.of for name, f in FUNCTIONS.items() if isinstance(f.formula, Inverse)}


def written_out(curve: Expr) -> Expr:
    return unfold(SIGMOID)(curve)


# Solving for x


@cache
def solving_for_x() -> Derivation:
    return (
        Derivation("The inverse of the sigmoid", domain=(p > 0, p < 1))
        .start(equation(p, SIGMOID.rhs), "call the sigmoid's value p, and solve for x")
        .both_sides(lambda side: 1 / side, "take reciprocals")
        .both_sides(lambda side: side - 1, "subtract 1")
        .then(on_left(add_fractions), "put the left side over a common denominator")
        .both_sides(lambda side: 1 / side, "take reciprocals again: eˣ is the odds", giving=cancel)
        .both_sides(log, "take logarithms: x is the log odds, or logit", giving=swap_sides)
    )


def logit_definition() -> sp.Eq:
    return equation(logit(p), solving_for_x().result)


@cache
def logit_ends() -> Derivation:
    definition = logit_definition()
    (odds,) = definition.rhs.args
    evaluate = in_turn(unfold(definition), work_out)
    return (
        Derivation("The ends of the logit")
        .define(definition, "the logit")
        .then(evaluate, "the odds fall to 0", of=Limit(logit(p), p, 0, "+"))
        .then(evaluate, "the odds grow without bound", of=Limit(logit(p), p, 1, "-"))
        .case(p < 0, "now take p below 0")
        .claim(below(odds, 0), "the odds are negative, so they have no real logarithm")
        .case(p > 1, "or take it above 1")
        .claim(below(odds, 0), "the same is true")
    )


@cache
def general_curve() -> Derivation:
    return inverse(written_out(a + b * sigma(c * (x - x0))), x)


@cache
def centred_sigmoid() -> Derivation:
    curve = 2 * sigma(x) - 1
    solved = inverse(written_out(curve), x).titled(f"The inverse of {to_text(curve)}")
    (probability,) = sp.solve(curve - y, sigma(x))
    return (
        solved.define(logit_definition(), "recall the logit")
        .then(
            logit(Over(*sp.fraction(sp.together(probability)))),
            "the answer is the logit of σ(x), the value that the first two steps found",
            of=solved.result,
        )
        .then(
            sp.atanh(y) * sp.cancel(expanded(solved.result) / expanded(sp.atanh(y).rewrite(log))),
            "it is also a multiple of the inverse of tanh",
        )
    )


def expanded(logarithm: Expr) -> Expr:
    return sp.expand_log(logarithm, force=True)


@cache
def shifted_sigmoid() -> Derivation:
    curve = sigma(a * (x - sp.S.Half)) - sp.S.Half
    return inverse(written_out(curve), x).titled(f"The inverse of {to_text(curve)}")


@cache
def inverse_of_tanh() -> Derivation:
    solved = inverse(relatives.tanh_is_a_sigmoid().result, x)
    return solved.titled("The inverse of tanh, written as a sigmoid")


@cache
def inverse_of_softplus() -> Derivation:
    return inverse(sigmoid.integral().result, x).titled("The inverse of softplus")


# The slope of an inverse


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


@cache
def logit_slope() -> Derivation:
    return (
        using_sigma("The slope of the logit", domain=(p > 0, p < 1))
        .define(logit_definition(), "the inverse of σ")
        .then(
            Over(1, Subs(Derivative(sigma(x), x), x, logit(p))),
            "the theorem",
            of=Derivative(logit(p), p),
        )
        .then(Over(1, sigmoid.derivative().answer.subs(x, logit(p))), "use the formula for σ′")
        .then(put(sigma(logit(p)), p), "σ undoes the logit")
    )


@cache
@as_far_as_proved
def catalogue_slope(name: str) -> Iterator[Derivation]:
    """The theorem, against direct differentiation, for one inverse of the catalogue."""
    backward, forward = kernels_of(name)[0], kernels_of(INVERSES[name])[0]
    at = backward.args[0]
    yield (blank := Derivation(f"The slope of {name}", domain=backward.domain))

    in_x = forward.formula.xreplace({forward.args[0]: x})
    yield (derivation := by_the_theorem(blank, in_x, backward.formula, at))

    direct = shortest(slope_of(backward.formula, at))
    if derivation.current != Over(1, 1 / direct):
        derivation = derivation.then(direct, "clear the fractions")
    yield derivation.then(
        direct, "differentiating directly gives the same", of=Derivative(backward.formula, at)
    )


# Warm-ups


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


SECTIONS: Sections = {
    "solving_for_x": solving_for_x,
    "logit_ends": logit_ends,
    "general_curve": general_curve,
    "centred_sigmoid": centred_sigmoid,
    "shifted_sigmoid": shifted_sigmoid,
    "inverse_of_tanh": inverse_of_tanh,
    "inverse_of_softplus": inverse_of_softplus,
    "theorem": theorem,
    "logit_slope": logit_slope,
    **{f"slope_of_{name}": partial(catalogue_slope, name) for name in INVERSES},
    "first_line": partial(straight_line, 3, 2),
    "second_line": partial(straight_line, 7, -4),
    "hyperbola": hyperbola,
    "cube_root": partial(root, 3),
    "fifth_root": partial(root, 5),
    "rational_powers": rational_powers,
    "square_root": square_root,
    "tangent": tangent,
}

if __name__ == "__main__":
    TOPICS["inverses"].show()
