"""The circular functions of wide numbers.

Past 2⁵⁰ the sine and cosine have float64's accuracy. Past the range of floats they lose a bit in
each binade, and in the end are those of a multiple of 2π.
"""

from fractions import Fraction
from math import factorial, inf

from .. import lanes, primitives
from . import pair
from .compound import outlined, patch, where
from .number import Wide, copysign, from_pair, narrow, widen
from .pair import NEGLIGIBLE, Pair, precise
from .scaled import Scaled

_REDUCIBLE = 2.0**50


@outlined
def _shifted_sine(x: Pair, quarter_turns: Pair) -> Pair:
    """sin(x + `quarter_turns`·π/2), for 0 or 1 quarter turns."""
    turns = lanes.rint(x.high * float(1 / precise("half_pi")))
    r = pair.remainder(x, turns, "half_pi")
    square = r * r
    cosine, sine_ratio = (
        pair.polynomial(square, [Fraction((-1) ** n, factorial(2 * n + odd)) for n in range(16)], 9)
        for odd in (0, 1)
    )
    turns = turns + quarter_turns.high
    quadrant = turns - 4.0 * lanes.floor(0.25 * turns)
    result = where((quadrant == 1.0) | (quadrant == 3.0), cosine, r * sine_ratio)

    def by_the_addition_formula() -> Pair:
        sine, cosine = lanes.libm("sin", x.high), lanes.libm("cos", x.high)
        shifted = quarter_turns.high == 1.0
        value, slope = lanes.where(shifted, cosine, sine), lanes.where(shifted, -sine, cosine)
        return Pair.of(value * lanes.libm("cos", x.low) + slope * lanes.libm("sin", x.low))

    result = where(quadrant > 1.0, -result, result)
    return patch(result, abs(x.high) > _REDUCIBLE, by_the_addition_formula)


def _less_whole_turns(x: Scaled) -> Pair:
    """An angle past the range of floats: halve it into range, reduce it, and double it back."""
    halvings = x.power - 1022.0
    high, low = (lanes.libm("atan", lanes.libm("tan", part * 2.0**1022)) for part in x.digits.parts)
    return Pair.of(lanes.where(halvings < 50.0, lanes.scale(high + low, halvings), 0.0))


def _sine_of(x: Wide, quarter_turns: float) -> Wide:
    angle = x.as_pair()
    beyond = (abs(angle.high) == inf) & (abs(x.high) < inf)
    angle = patch(angle, beyond, lambda: _less_whole_turns(x.as_scaled()))
    return from_pair(_shifted_sine(angle, angle.like(quarter_turns)))


@outlined
def sin(x: Wide) -> Wide:
    return where(abs(narrow(x)) < NEGLIGIBLE, x, _sine_of(x, 0.0))


@outlined
def cos(x: Wide) -> Wide:
    return _sine_of(x, 1.0)


def tan(x: Wide) -> Wide:
    return sin(x) / cos(x)


@outlined
def atan(x: Wide) -> Wide:
    """One step of Newton's method from float64, on whichever of x and 1/x is smaller."""
    steep = abs(narrow(x)) > 1.0
    slope = abs(where(steep, 1.0 / x, x))
    start = widen(primitives.atan(narrow(slope)))
    back = tan(start)
    angle = start + (slope - back) / (slope * back + 1.0)
    return copysign(where(steep, precise("half_pi") - angle, angle), x)
