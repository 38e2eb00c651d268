"""The exponential, hyperbolic and circular functions, and those with a kink or a step."""

import math

import sympy as sp
from sympy import exp, log, pi, sqrt

from ..expr.domains import above
from .record import Branch, between, beyond, nonzero, record

_OPEN_UNIT, _CLOSED_UNIT = between(-1, 1), between(-1, 1, strictly=False)
_FROM_ZERO, _FROM_ONE = beyond(0, strictly=False), beyond(1, strictly=False)
_NOT_ZERO = nonzero(lambda u: u)
_HALF_TURNS = (0, 1, -1, 2, -2, 3, -3, 4, -4)

record(exp, branches=(Branch(log, "take logarithms", beyond(0)),))
record(log, "ln", domain=lambda u, *base: (above(u, 0),), branches=(Branch(exp, "exponentiate"),))

# Hyperbolic

record(
    sp.sinh,
    definition=lambda u: (exp(u) - exp(-u)) / 2,
    branches=(Branch(sp.asinh, "apply arsinh, the inverse of sinh"),),
)
record(
    sp.cosh,
    definition=lambda u: (exp(u) + exp(-u)) / 2,
    branches=(
        Branch(sp.acosh, "apply arcosh, on the rising side of cosh", _FROM_ONE, _FROM_ZERO),
        Branch(
            lambda r: -sp.acosh(r),
            "apply −arcosh, on the falling side of cosh",
            _FROM_ONE,
            lambda u: _FROM_ZERO(-u),
            increasing=False,
        ),
    ),
)
record(
    sp.tanh,
    definition=lambda u: (exp(2 * u) - 1) / (exp(2 * u) + 1),
    branches=(Branch(sp.atanh, "apply artanh, the inverse of tanh", _OPEN_UNIT),),
)
record(sp.coth, domain=_NOT_ZERO, definition=lambda u: 1 / sp.tanh(u))
record(sp.sech, definition=lambda u: 1 / sp.cosh(u))
record(sp.csch, domain=_NOT_ZERO, definition=lambda u: 1 / sp.sinh(u))
record(
    sp.asinh,
    "arcsinh",
    printed="arsinh",
    definition=lambda u: log(u + sqrt(u**2 + 1)),
    branches=(Branch(sp.sinh, "take sinh"),),
)
record(
    sp.acosh,
    "arccosh",
    printed="arcosh",
    domain=_FROM_ONE,
    definition=lambda u: log(u + sqrt(u**2 - 1)),
    branches=(Branch(sp.cosh, "take cosh", _FROM_ZERO),),
)
record(
    sp.atanh,
    "arctanh",
    printed="artanh",
    domain=_OPEN_UNIT,
    definition=lambda u: (log(1 + u) - log(1 - u)) / 2,
    branches=(Branch(sp.tanh, "take tanh"),),
)
record(sp.acoth, "arcoth", domain=lambda u: (above(u**2, 1),), definition=lambda u: sp.atanh(1 / u))
record(
    sp.asech,
    domain=lambda u: (above(u, 0), *_FROM_ZERO(1 - u)),
    definition=lambda u: sp.acosh(1 / u),
)
record(sp.acsch, domain=_NOT_ZERO, definition=lambda u: sp.asinh(1 / u))

# Circular


def _sine(k: int) -> Branch:
    where = between(k * pi - pi / 2, k * pi + pi / 2, strictly=False)
    side = 1 - 2 * (k % 2)
    return Branch(lambda r: k * pi + side * sp.asin(r), "undo sin", _CLOSED_UNIT, where, side > 0)


def _cosine(k: int) -> Branch:
    where = between(k * pi, (k + 1) * pi, strictly=False)
    side = 1 - 2 * (k % 2)
    start = (k + k % 2) * pi
    return Branch(lambda r: start + side * sp.acos(r), "undo cos", _CLOSED_UNIT, where, side < 0)


def _tangent(k: int) -> Branch:
    where = between(k * pi - pi / 2, k * pi + pi / 2)
    return Branch(lambda r: k * pi + sp.atan(r), "undo tan", where=where)


def _cotangent(k: int) -> Branch:
    where = between(k * pi, (k + 1) * pi)
    return Branch(lambda r: k * pi + pi / 2 - sp.atan(r), "undo cot", where=where, increasing=False)


record(sp.sin, branches=tuple(map(_sine, _HALF_TURNS)))
record(sp.cos, branches=tuple(map(_cosine, _HALF_TURNS)))
record(
    sp.tan,
    domain=nonzero(sp.cos),
    definition=lambda u: sp.sin(u) / sp.cos(u),
    branches=tuple(map(_tangent, _HALF_TURNS)),
)
record(
    sp.cot,
    domain=nonzero(sp.sin),
    definition=lambda u: sp.cos(u) / sp.sin(u),
    branches=tuple(map(_cotangent, _HALF_TURNS)),
)
record(sp.sec, domain=nonzero(sp.cos), definition=lambda u: 1 / sp.cos(u))
record(sp.csc, domain=nonzero(sp.sin), definition=lambda u: 1 / sp.sin(u))
record(
    sp.asin,
    printed="arcsin",
    domain=_CLOSED_UNIT,
    branches=(Branch(sp.sin, "take the sine", between(-pi / 2, pi / 2, strictly=False)),),
    odd=True,
)
record(
    sp.acos,
    printed="arccos",
    domain=_CLOSED_UNIT,
    definition=lambda u: pi / 2 - sp.asin(u),
    branches=(Branch(sp.cos, "take the cosine", between(0, pi, strictly=False), increasing=False),),
)
record(
    sp.atan,
    printed="arctan",
    branches=(Branch(sp.tan, "take the tangent", between(-pi / 2, pi / 2)),),
    odd=True,
)
record(sp.atan2, "arctan2", arguments=(2, 2), domain=nonzero(lambda u, v: u**2 + v**2))

# Kinks and steps. At the kink or the step itself, the slope is taken as 0.

record(sp.Abs, "fabs absolute", derivative=sp.sign)
record(sp.sign, "sgn", derivative=lambda u: sp.S.Zero)
record(sp.floor, derivative=lambda u: sp.S.Zero)
record(sp.ceiling, "ceil", derivative=lambda u: sp.S.Zero)
record(sp.Max, "maximum fmax", printed="max", arguments=(2, math.inf))
record(sp.Min, "minimum fmin", printed="min", arguments=(2, math.inf))
