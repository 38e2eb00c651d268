"""Inverses: undoing an S-curve, and finding the slope of an inverse."""

from collections.abc import Iterator
from functools import cache, partial

import sympy as sp
from sympy import Derivative, Expr, Function, Limit, Subs, log

from ..catalogue.definitions import Inverse
from ..catalogue.functions import FUNCTIONS, kernels_of
from ..derivation import Derivation, Over, equation, to_text
from ..derivation.meaning import slope_of
from ..derivation.moves import (
    add_fractions,
    cancel,
    in_turn,
    on_left,
    put,
    shortest,
    swap_sides,
    unfold,
    work_out,
)
from ..worked.inverses import inverse
from . import inverse_theorem, relatives, sigmoid
from .attempts import as_far_as_proved
from .inverse_theorem import by_the_theorem
from .notation import SIGMOID, below, p, real, sigma, using_sigma, x, y
from .registry import TOPICS, Sections

a, b, c, x0 = map(real, ("a", "b", "c", "x₀"))
logit = Function("logit", real=True)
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


GENERAL_CURVE = written_out(a + b * sigma(c * (x - x0)))


@cache
def general_curve() -> Derivation:
    return inverse(GENERAL_CURVE, x)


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


SECTIONS: Sections = {
    "solving_for_x": solving_for_x,
    "logit_ends": logit_ends,
    "general_curve": general_curve,
    "centred_sigmoid": centred_sigmoid,
    "shifted_sigmoid": shifted_sigmoid,
    "inverse_of_tanh": inverse_of_tanh,
    "inverse_of_softplus": inverse_of_softplus,
    "theorem": inverse_theorem.theorem,
    "logit_slope": logit_slope,
    **{f"slope_of_{name}": partial(catalogue_slope, name) for name in INVERSES},
    "first_line": partial(inverse_theorem.straight_line, 3, 2),
    "second_line": partial(inverse_theorem.straight_line, 7, -4),
    "hyperbola": inverse_theorem.hyperbola,
    "cube_root": partial(inverse_theorem.root, 3),
    "fifth_root": partial(inverse_theorem.root, 5),
    "rational_powers": inverse_theorem.rational_powers,
    "square_root": inverse_theorem.square_root,
    "tangent": inverse_theorem.tangent,
}

if __name__ == "__main__":
    TOPICS["inverses"].show()
