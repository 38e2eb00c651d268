"""The primitives that a library lacks, each written once in the operations that all of them have.

Their polynomials are fitted here, for each precision.
"""

import math
from collections.abc import Callable
from functools import cache
from math import e, inf, pi

from mpmath import mpf

from ..ir.constants import rounded
from ..ir.floats import DTYPES
from ..ir.graph import Node, apply, literal
from ..stabilise.approximation.fitter import RealFunction, fit_polynomial
from ..stabilise.approximation.multiprecision import mp, mp_precision
from ..targets.libraries import HELPER

#: By name. Each takes the precision in bits and its operands. Its docstring goes into the file, and
#: one that has none is written in place.
HELPERS: dict[str, Callable[..., "Term"]] = {}
_HIGHEST_DEGREE = 44


class Term:
    """A node, with Python's operators."""

    def __init__(self, node: Node) -> None:
        self.node = node

    def __add__(self, other: "Operand") -> "Term":
        return call("add", self, other)

    def __radd__(self, other: float) -> "Term":
        return call("add", other, self)

    def __sub__(self, other: "Operand") -> "Term":
        return call("subtract", self, other)

    def __rsub__(self, other: float) -> "Term":
        return call("subtract", other, self)

    def __mul__(self, other: "Operand") -> "Term":
        return call("multiply", self, other)

    def __rmul__(self, other: float) -> "Term":
        return call("multiply", other, self)

    def __truediv__(self, other: "Operand") -> "Term":
        return call("divide", self, other)

    def __rtruediv__(self, other: float) -> "Term":
        return call("divide", other, self)

    def __neg__(self) -> "Term":
        return call("negative", self)

    def __abs__(self) -> "Term":
        return call("abs", self)

    def __lt__(self, other: "Operand") -> "Term":
        return call("<", self, other)


Operand = Term | float


def call(op: str, *operands: Operand) -> Term:
    return Term(apply(op, *(each.node if isinstance(each, Term) else each for each in operands)))


def where(mask: Term, chosen: Operand, otherwise: Operand) -> Term:
    return call("where", mask, chosen, otherwise)


def _helper(definition: Callable[..., Term]) -> Callable[..., Term]:
    HELPERS[definition.__name__] = definition
    return definition


@cache
def _coefficients(function: RealFunction, start: float, scale: float, bits: int) -> Node:
    def of_t(t: mpf) -> mpf:
        x = start + scale * (1 - t) / (1 + t)
        with mp.extraprec(200):  # the remainders cancel
            return function(x) * (x - start + scale)

    with mp_precision(128):
        found = fit_polynomial(of_t, -1, 1, DTYPES[bits], 0.5, _HIGHEST_DEGREE)
    assert found
    return literal(tuple(rounded(each, bits) for each in found))


def _falling(function: RealFunction, x: Term, start: float, scale: float, bits: int) -> Term:
    """A function that falls like 1/x from `start` on, by a polynomial on the whole half-line."""
    shifted = x + (scale - start)
    table = Term(_coefficients(function, start, scale, bits))
    return call("polynomial", 2 * scale / shifted - 1, table) / shifted


def _normal_tail(x: mpf) -> mpf:
    return mp.exp(x * x / 2) * mp.erfc(x / mp.sqrt(2)) / 2


def _stirling(x: mpf) -> mpf:
    return mp.loggamma(x) - (x - 0.5) * mp.log(x) + x - mp.log(2 * mp.pi) / 2


def _below_log(x: mpf) -> mpf:
    return mp.log(x) - mp.digamma(x)


def _next_trigamma(x: mpf) -> mpf:
    return mp.polygamma(1, x + 1)


def _next_tetragamma(x: mpf) -> mpf:
    return mp.polygamma(2, x + 1) * (x + 1)


@_helper
def by_erfcx(bits: int, x: Term) -> Term:
    return 0.5 * call("library.erfcx", math.sqrt(0.5) * x)


@_helper
def atanh(bits: int, x: Term) -> Term:
    return 0.5 * (call("log1p", x) - call("log1p", -x))


@_helper
def log1p(bits: int, x: Term) -> Term:
    """log(1 + x). XLA's own loses 7 bits near -0.41."""
    return where(x < -0.25, call("log", 1 + x), call("library.log1p", x))


@_helper
def scaled_normal_tail(bits: int, x: Term) -> Term:
    """exp(x**2/2) * Phi(-x), for x >= 0."""
    return _falling(_normal_tail, x, 0, 4, bits)


@_helper
def stirling_remainder(bits: int, x: Term) -> Term:
    """What Stirling's formula leaves out of lgamma(x), for x >= 1/2."""
    return _falling(_stirling, x, 0.5, 2.5, bits)


@_helper
def digamma_remainder(bits: int, x: Term) -> Term:
    """log(x) - digamma(x), for x >= 1/2."""
    return _falling(_below_log, x, 0.5, 2.5, bits)


def _reflected(x: Term) -> tuple[Term, Term]:
    """The positive one of x and 1 − x, and an angle with the tangent of πx."""
    return where(x < 0, 1 - x, x), pi * (x - call("rint", x))


@_helper
def digamma(bits: int, x: Term) -> Term:
    """The derivative of lgamma."""
    y, angle = _reflected(x)
    value = call("log", y + 1) - call("digamma_remainder", y + 1) - 1 / y
    return where(x < 0, value - pi / call("tan", angle), value)


@_helper
def trigamma(bits: int, x: Term) -> Term:
    """The second derivative of lgamma."""
    y, angle = _reflected(x)
    value, pole = 1 / (y * y) + _falling(_next_trigamma, y, 0, 3, bits), pi / call("sin", angle)
    return where(x < 0, pole * pole - value, value)


@_helper
def tetragamma(bits: int, x: Term) -> Term:
    """The third derivative of lgamma."""
    y, angle = _reflected(x)
    value = _falling(_next_tetragamma, y, 0, 3, bits) / (y + 1) - 2 / (y * y * y)
    pole = pi / call("sin", angle)
    return where(x < 0, value - 2 * pole * pole * pole * call("cos", angle), value)


@_helper
def gamma(bits: int, x: Term) -> Term:
    """The gamma function, from its logarithm. Near 0 it is gamma(x + 1)/x."""
    small, whole = abs(x) < 0.5, call("floor", x)
    size = call("exp", call("lgamma", where(small, x + 1, x)))
    odd = call("and", x < 0, 2 * call("floor", 0.5 * whole) < whole)
    return where(small, size / x, where(odd, -size, size))


@_helper
def lambert_step(bits: int, w: Term, x: Term) -> Term:
    """Newton's step on log(w/x) + w = 0."""
    return w / (1 + w) * (1 + call("log", x / w))


@_helper
def lambertw(bits: int, x: Term) -> Term:
    """The w >= -1 with w*exp(w) = x."""
    root, logarithm = call("sqrt", 2 + 2 * e * x), call("log1p", x)
    w = logarithm * (1 - call("log1p", logarithm) / (2 + logarithm))
    w = start = where(x < -0.25, root - root * root / 3 - 1, w)
    for _ in range(3 if bits == 32 else 4):
        w = call(f"{HELPER}lambert_step", w, x)
    exact = call("or", call("==", x, 0), call("==", x, inf))
    return where(exact, x, where(root < 2.0 ** -(bits // 3), start, w))


@_helper
def quantile_step(bits: int, z: Term, middle: Term, tail: Term) -> Term:
    """Newton's step on erf(z/sqrt(2)) = middle, or far out on log(Phi(-z)) = log(tail)."""
    scaled, half_square = call("scaled_normal_tail", z), 0.5 * z * z
    near = 0.5 * (middle - call("erf", math.sqrt(0.5) * z)) * call("exp", half_square)
    far = (call("log", scaled) - half_square - call("log", tail)) * scaled
    return z + math.sqrt(2 * pi) * where(middle < 0.5, near, far)


@_helper
def half_quantile(bits: int, middle: Term, tail: Term) -> Term:
    """The z >= 0 with Phi(-z) = tail, where middle = 1 - 2*tail."""
    far = call("sqrt", -2 * call("log", 2 * tail))
    z = where(middle < 0.5, math.sqrt(pi / 2) * middle, far)
    for _ in range(4 if bits == 32 else 5):
        z = call(f"{HELPER}quantile_step", z, middle, tail)
    return where(call("==", tail, 0), inf, z)


@_helper
def normal_quantile(bits: int, p: Term) -> Term:
    """The inverse of Phi."""
    z = call(f"{HELPER}half_quantile", abs(2 * p - 1), where(p < 0.5, p, 1 - p))
    return where(p < 0.5, -z, z)


@_helper
def erfinv(bits: int, y: Term) -> Term:
    """The inverse of erf."""
    z = call(f"{HELPER}half_quantile", abs(y), 0.5 * (1 - abs(y)))
    return call("copysign", math.sqrt(0.5) * z, y)
