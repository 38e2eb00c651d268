"""The circular functions, from |x| = k·π/2 + r with k whole and |r| ≤ π/4, and the arctangent."""

from ...generated.tables import (
    ATAN_ANGLES,
    ATAN_CENTRES,
    ATAN_LIMIT,
    ATAN_SLOPE,
    ATAN_TAIL,
    COS_TAIL,
    SIN_TAIL,
    TAN_TAIL,
)
from ..lanes import (
    Lanes,
    Mask,
    at_most,
    copysign,
    lookup,
    lookups,
    muladd,
    polynomial,
    quarter_binade,
    times_sign,
    where,
)
from .angles import reduced


class _Angle:
    """|x| as k quarter turns and r + `r_error` radians."""

    def __init__(self, x: Lanes) -> None:
        self.bits = x.bits
        self.index, self.r, self.r_error = reduced(abs(x))
        self.square = self.r * self.r

    def by_quadrant(self, *values: float) -> Lanes:
        return lookup(values * 4, self.index)

    def odd(self) -> Mask:
        return self.by_quadrant(0.0, 1.0, 0.0, 1.0) > 0.0

    def sine(self) -> Lanes:
        tail = polynomial(self.square, SIN_TAIL[self.bits])
        return self.r + muladd(self.r * self.square, tail, self.r_error)

    def cosine(self) -> Lanes:
        tail = polynomial(self.square, COS_TAIL[self.bits])
        return 1.0 + muladd(self.square, tail, -self.r * self.r_error)


def sin(x: Lanes) -> Lanes:
    """sin x, as ±sin r or ±cos r by polynomials.

    Within 1.5 ULP. Worst known: 1.36 at 3.932207054661231, without FMA.
    """
    angle = _Angle(x)
    result = where(angle.odd(), angle.cosine(), angle.sine()) * angle.by_quadrant(1, 1, -1, -1)
    return times_sign(result, x)


def cos(x: Lanes) -> Lanes:
    """cos x, as ±cos r or ±sin r by polynomials.

    Within 1.5 ULP. Worst known: 1.35 at 266.26495 in float32, without FMA.
    """
    angle = _Angle(x)
    return where(angle.odd(), angle.sine(), angle.cosine()) * angle.by_quadrant(1, -1, -1, 1)


def tan(x: Lanes) -> Lanes:
    """tan x, as tan r by a polynomial, or −1/tan r.

    Within 1.8 ULP. Worst known: 1.70 at 6425.6597 in float32, without FMA.
    """
    angle = _Angle(x)
    r, square = angle.r, angle.square
    tail = polynomial(square, TAN_TAIL[x.bits])
    tangent = r + muladd(square, muladd(r, tail, angle.r_error), angle.r_error)
    result = where(angle.odd(), -1.0 / tangent, tangent)
    return times_sign(result, x)


def atan(x: Lanes) -> Lanes:
    """arctan x, as arctan c + arctan((x − c)/(1 + xc)) with c the nearest of 16 points.

    Within 1.5 ULP. Worst known: 1.40 at 0.1253626598221709.
    """
    size = at_most(abs(x), ATAN_LIMIT[x.bits])
    index = quarter_binade(at_most(muladd(size, ATAN_SLOPE[x.bits], 2.0), 31.0))
    centre, angle = lookups([ATAN_CENTRES[x.bits], ATAN_ANGLES[x.bits]], index)
    t = (size - centre) / muladd(size, centre, 1.0)
    square = t * t
    turn = muladd(t, square * polynomial(square, ATAN_TAIL[x.bits]), t)
    return copysign(angle + turn, x)
