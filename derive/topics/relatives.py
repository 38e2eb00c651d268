"""The sigmoid's relatives, and what makes a curve S-shaped."""

from collections.abc import Iterator
from functools import cache

import sympy as sp
from sympy import Derivative, Expr, Function, Integral, Limit, Subs, Tuple, exp, oo

from ..catalogue.functions import GROUPS, kernels_of
from ..derivation import Derivation, Over, Terms, equation, to_text
from ..derivation.meaning import slope_of
from ..derivation.moves import (
    add_and_subtract,
    cancel,
    differentiate,
    divided_by,
    each_term,
    factorise,
    in_turn,
    put,
    quotient_rule,
    recognise,
    split_fraction,
    times_top_and_bottom,
    unfold,
    work_out,
)
from ..expr.errors import StepError
from ..functions.conditions import real_conditions
from ..inversion.equation import Stuck
from ..inversion.zeros import zeros_in
from .attempts import as_far_as_proved
from .notation import SIGMOID, above, below, real, t, using_sigma, x

u, h = real("u"), real("h")
S_CURVES = {curve.name: curve for curve in GROUPS["S-curves"]}


@cache
def tanh_is_a_sigmoid() -> Derivation:
    return (
        using_sigma("tanh is a stretched sigmoid")
        .then(lambda line: line.rewrite(exp), "the definition of tanh", of=sp.tanh(x))
        .then(times_top_and_bottom(exp(-x)), "multiply top and bottom by e⁻ˣ")
        .then(add_and_subtract(1), "add and subtract 1 in the numerator")
        .then(take_out_the_denominator, "group the terms that make up the denominator")
        .then(each_term(cancel), "cancel")
        .then(recognise(SIGMOID, 2 * x), "recognise σ")
    )


def take_out_the_denominator(line: Over) -> Expr:
    top, bottom = line.args
    return Terms(Over(cancel(top + bottom), bottom), sp.Mul(-1, Over(bottom, bottom)))


@cache
def tanh_derivative() -> Derivation:
    quotient = sp.sinh(x) / sp.cosh(x)
    return (
        Derivation("The derivative of tanh")
        .then(put(sp.tanh(x), quotient), "tanh is sinh over cosh", of=Derivative(sp.tanh(x), x))
        .then(quotient_rule, "quotient rule")
        .then(differentiate, "sinh and cosh are each other's derivatives")
        .then(split_fraction, "split the fraction")
        .then(each_term(cancel), "cancel")
        .then(put(sp.sinh(x), sp.tanh(x) * sp.cosh(x)), "recognise tanh")
    )


@cache
def arctan_derivative() -> Derivation:
    angle = Function("α", real=True)(x)
    return (
        Derivation("The derivative of arctan")
        .define(equation(angle, sp.atan(x)), "name the angle")
        .start(equation(sp.tan(angle), x), "take the tangent", for_all=x)
        .both_sides(lambda side: Derivative(side, x), "differentiate both sides")
        .then(differentiate, "chain rule: the slope of tan is 1 + tan²")
        .then(put(sp.tan(angle), x), "but tan α is x")
        .both_sides(divided_by(1 + x**2), "divide")
    )


@cache
def logistic_distribution() -> Derivation:
    density = equation(Function("f", real=True)(t), exp(-t) / (1 + exp(-t)) ** 2)
    probability = Integral(density.lhs, (t, -oo, x))
    return (
        using_sigma("σ is the distribution function of the logistic distribution")
        .define(density, "the density of the logistic distribution")
        .then(unfold(density), "the probability of a value below x", of=probability)
        .then(lambda line: line.transform(1 + exp(-t), u), "substitute u for 1 + e⁻ᵗ")
        .then(work_out, "1/u² integrates to −1/u")
        .then(recognise(SIGMOID, x), "recognise σ")
    )


def only_zero(expr: Expr) -> Expr:
    try:
        zeros = zeros_in(expr, x, ())
    except Stuck:
        zeros = []
    if len(zeros) != 1:
        raise StepError(f"{to_text(expr)} is not known to have just one zero")
    return zeros[0].values[x]


@cache
@as_far_as_proved
def s_curve(name: str) -> Iterator[Derivation]:
    """Show that a curve is bounded and differentiable, rises, and has one inflection point."""
    entry, f = kernels_of(name)[0], Function("f", real=True)
    curve, *domain = Tuple(entry.formula, *entry.domain).xreplace({entry.args[0]: x})
    definition = equation(f(x), curve)
    written_out = in_turn(unfold(definition), work_out)
    blank = Derivation(f"{S_CURVES[name].summary} is S-shaped", domain=domain)
    yield (derivation := blank.define(definition, "the curve"))

    slope = factorise(slope_of(curve, x))
    derivation = derivation.then(slope, "differentiate", of=Derivative(f(x), x))
    for corner in sorted(curve.atoms(sp.Abs), key=sp.default_sort_key):
        at = only_zero(corner.args[0])
        derivation = derivation.then(
            written_out,
            f"{to_text(corner)} has a corner at {to_text(at)}, "
            "but the difference quotient has one limit from both sides",
            of=Limit(Over(f(at + h) - f(at), h), h, 0, "+-"),
        )
    derivation = derivation.claim(
        above(Derivative(f(x), x), 0), "every factor is positive, so the curve always rises"
    )
    yield derivation

    lowest, highest = Limit(f(x), x, -oo), Limit(f(x), x, oo)
    gaps = Tuple(*domain, *real_conditions(curve, poles=True), *curve.atoms(sp.sign, sp.Piecewise))
    if gaps.has(x) or not all(written_out(end).is_finite for end in (lowest, highest)):
        raise StepError("the curve may be unbounded, or have a gap")
    derivation = derivation.then(written_out, "it rises from one limit", of=lowest)
    yield (derivation := derivation.then(written_out, "to another, so it is bounded", of=highest))

    bend = factorise(slope_of(slope, x))
    centre = only_zero(bend.replace(sp.sign, sp.Id))
    left, right = (Subs(Derivative(f(x), x, 2), x, centre + side * t) for side in (-1, 1))
    yield (
        derivation.then(bend, "differentiate again", of=Derivative(f(x), x, 2))
        .case(t > 0, f"just one factor can change sign, at {to_text(centre)}. Take any distance t")
        .claim(above(left, 0), "to the left, the curve bends upwards")
        .claim(below(right, 0), "to the right, it bends downwards: exactly one inflection point")
    )
