"""The normal distribution's tail and quantile, and the error function and its inverse."""

from collections.abc import Sequence
from math import inf

from ...generated.tables import (
    ERF,
    ERFINV,
    FAR_QUANTILE,
    NORMAL_FAR_TAIL,
    NORMAL_PEAK,
    NORMAL_TAIL,
    QUANTILE,
)
from ..lanes import (
    Lanes,
    at_least,
    at_most,
    cancelling_muladd,
    copysign,
    horner,
    muladd,
    patch,
    polynomial,
    where,
)
from .logarithmic import log
from .pieces import PieceTable


def erf(x: Lanes) -> Lanes:
    """The error function, as a polynomial in |x| in 16 pieces.

    Within 1.3 ULP. Worst known: 1.06 at 0.10919624920206619, without FMA.
    """
    table = PieceTable(**ERF[x.bits])
    t, (constant, *rest) = table.expansion(at_most(abs(x), table.limit))
    # The first piece holds erf(x) − x, and is the only one with no constant term.
    return copysign(polynomial(t, [where(constant == 0.0, t, constant), *rest]), x)


def scaled_normal_tail(x: Lanes) -> Lanes:
    """e^(x²/2)·Φ(−x) for x ≥ 0, which for large x is a polynomial in 1/x.

    Below that, float32 takes polynomial pieces. Float64 takes a rational function, since the
    pieces' coefficients would cost more to fetch than to use.

    Within 2.0 ULP. Worst known: 1.77 at 6.284595710788699, without FMA.
    """
    table, (peak, peak_error) = NORMAL_TAIL[x.bits], NORMAL_PEAK[x.bits]

    def far() -> Lanes:
        leading = peak / x
        t = at_least(leading, 2.0**-40)  # Too small to matter, and its square is not subnormal.
        correction = polynomial(t * t, (peak_error, *NORMAL_FAR_TAIL[x.bits]))
        return muladd(leading, correction, leading)

    if x.bits == 32:
        near = PieceTable(**table).evaluate(x)
    else:
        near = _rational_tail(x, peak, table["numerator"], table["denominator"])
    return patch(near, x > table["limit"], far)


def _rational_tail(
    x: Lanes, peak: float, numerator: Sequence[float], denominator: Sequence[float]
) -> Lanes:
    """peak/(2·peak + x − x·P/Q), refined by one step of Newton's method.

    After that step the roundings of P and Q are left, and x·P/Q is under a fifth of the divisor.
    """
    above, below = x * horner(x, numerator), horner(x, denominator)
    ratio = peak / muladd(x + 2.0 * peak, below, -above)
    rough = below * ratio
    at_zero = cancelling_muladd(rough, -2.0 * peak, peak)
    residual = cancelling_muladd(above, ratio, cancelling_muladd(-rough, x, at_zero))
    return muladd(rough * (1.0 / peak), residual, rough)


def normal_quantile(p: Lanes) -> Lanes:
    """Φ⁻¹(p), as (p − ½) times a polynomial in w = −log(4p(1 − p)) in up to 32 pieces.

    Within 2.5 ULP. Worst known: 2.39 at 0.023752375 in float32, without FMA.
    """
    near, far = PieceTable(**QUANTILE[p.bits]), PieceTable(**FAR_QUANTILE[p.bits])
    w = abs(log((4.0 * p) * (1.0 - p)))
    ratio = patch(near.evaluate(w), w > near.limit, lambda: where(w == inf, w, far.evaluate(w)))
    return (p - 0.5) * ratio


def erfinv(x: Lanes) -> Lanes:
    """The inverse error function, as x times a polynomial in w = −log(1 − x²) in 16 pieces.

    Within 2.2 ULP. Worst known: 1.76 at 0.99512875 in float32.
    """
    w = abs(log((1.0 - x) * (1.0 + x)))
    return x * where(w == inf, w, PieceTable(**ERFINV[x.bits]).evaluate(w))
