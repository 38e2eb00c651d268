"""The normal distribution's tail and quantile, and the error function, for wide numbers."""

from fractions import Fraction
from math import factorial, inf, pi

from ...generated.tables import MIDPOINT_STEP, MIDPOINT_WEIGHTS
from .. import primitives
from . import pair
from .compound import outlined, patch, where
from .elementary import exp, log, sqrt
from .number import Wide, copysign, from_pair, narrow, widen
from .pair import precise

_PI = 2 * precise("half_pi")
_ROOT_TWO, _ROOT_PI = precise("root_two"), precise("root_pi")


@outlined
def scaled_normal_tail(x: Wide) -> Wide:
    """e^(x²/2)·Φ(−x) for x ≥ 0, which is x/π times the integral of e^(−t²/2)/(x² + t²) over t > 0.

    The midpoint rule has only one error that shows, from the pole at t = ix, and that is known.
    """
    square, total = x * x, x.like(0.0)
    for n, weight in enumerate(MIDPOINT_WEIGHTS):
        total = total + sum(map(Fraction, weight)) / (square + ((n + 0.5) * MIDPOINT_STEP) ** 2)
    frequency = 2 * _PI / Fraction(MIDPOINT_STEP)
    pole = exp(square * 0.5) / (exp(x * frequency) + 1.0)
    result = x * total * (2 / frequency) + where(narrow(x) < float(frequency), pole, 0.0)
    return where(x.high == inf, 0.0, result)


@outlined
def erf(x: Wide) -> Wide:
    """The series near 0, and one less the tails elsewhere."""
    square = x * x
    terms = [Fraction((-1) ** n * 2, factorial(n) * (2 * n + 1)) / _ROOT_PI for n in range(16)]
    series = x * from_pair(pair.polynomial(square.as_pair(), terms, 9))

    def from_the_tails() -> Wide:
        return copysign(1.0 - 2.0 * exp(-square) * scaled_normal_tail(abs(x) * _ROOT_TWO), x)

    return patch(series, abs(narrow(x)) > 0.25, from_the_tails)


@outlined
def _central_erfinv(x: Wide) -> Wide:
    """One step of Newton's method from float64."""
    start = widen(primitives.erfinv(narrow(x)))
    return copysign(start + (x - erf(start)) * exp(start * start) * (_ROOT_PI / 2), x)


@outlined
def _tail_quantile(p: Wide) -> Wide:
    """The z with Φ(−z) = p, by Newton's method on the logarithms."""
    depth, rounded = -log(p), narrow(p)
    asymptote = sqrt(2.0 * depth - log(depth * (4 * pi)))
    z = where(rounded < 1e-300, asymptote, widen(-primitives.normal_quantile(rounded)))
    for _ in range(3):
        tail = scaled_normal_tail(z)
        z = z + (log(tail) - z * z * 0.5 + depth) * tail * (_ROOT_TWO * _ROOT_PI)
    return where(p.high == 0.0, inf, z)


@outlined
def _quantile(distance: Wide, tail: Wide) -> Wide:
    """Φ⁻¹(p), given both 2p − 1 and the smaller of p and 1 − p."""
    size = abs(narrow(distance))
    result = patch(distance, size <= 0.5, lambda: _central_erfinv(distance) * _ROOT_TWO)
    return patch(result, size > 0.5, lambda: copysign(_tail_quantile(tail), distance))


def normal_quantile(p: Wide) -> Wide:
    return _quantile(2.0 * p - 1.0, where(narrow(p) < 0.5, p, 1.0 - p))


def erfinv(x: Wide) -> Wide:
    return _quantile(x, (1.0 - abs(x)) * 0.5) / _ROOT_TWO
