"""Constants of the error function, the normal distribution and the gamma function."""

from functools import cache, partial

import numpy as np
from mpmath import mpf

from ...stabilise.approximation.fitter import RealFunction
from ...stabilise.approximation.multiprecision import mp
from .precision import LAST_INDEX, Constants, Precision, piece_edges, truncate
from .rational import fit_rational


@cache
def _scaled_normal_tail(x: mpf) -> mpf:
    return mp.exp(x * x / 2) * mp.ncdf(-x)


@cache
def _quantile_ratio(w: mpf) -> mpf:
    """Φ⁻¹(p)/(p − ½), where w = −log(4p(1 − p))."""
    distance = mp.sqrt(-mp.expm1(-w)) / 2
    log_p = -w - mp.log(2 + 4 * distance)
    z = mp.sqrt(2 * w - mp.log1p(w * 3 / 7))
    step = z
    while abs(step) > mp.ldexp(z, -32):  # Halley's method on log Φ(−z) triples the digits.
        tail = mp.ncdf(-z)
        hazard = mp.npdf(z) / tail
        newton = (mp.log(tail) - log_p) / hazard
        step = newton / (1 + newton * (hazard - z) / 2)
        z += step
    return z / distance


def erf(precision: Precision) -> Constants:
    """The first piece is centred on 0 and holds erf(x) − x, to keep its relative accuracy."""
    saturated = mp.erfinv(1 - mp.ldexp(1, -precision.digits - 4))
    slope = truncate((LAST_INDEX - 2) / saturated, 4)
    table = precision.pieces(mp.erf, slope, skip=1)
    first_edge = piece_edges(slope, 2.0)[1]
    first = (0.0, *precision.fit(lambda x: mp.erf(x) / x - 1, 0, first_edge, 2))
    columns = table["coefficients"]
    padded = first + (0.0,) * (len(columns) - len(first))
    table["centres"] = (0.0, *table["centres"])
    table["coefficients"] = tuple((c, *rest) for c, rest in zip(padded, columns, strict=True))
    return {"ERF": table}


def _rational_tail(precision: Precision, peak: float, limit: float) -> Constants:
    """P and Q such that peak/(2·peak + x − x·P/Q) is the scaled tail."""

    def weight(x: mpf) -> mpf:
        return x * _scaled_normal_tail(x) / peak

    def shortfall(x: mpf) -> mpf:
        return 1 + 2 * peak / x - 1 / weight(x)

    numerator, denominator = fit_rational(shortfall, weight, limit, precision, ulps=0.25)
    return {"limit": limit, "numerator": numerator, "denominator": denominator}


def normal(precision: Precision) -> Constants:
    single, peak = precision.bits == 32, precision.round(mp.npdf(0))
    if single:
        tail = precision.pieces(_scaled_normal_tail, slope=2.25, paired=True, ulps=0.5)
    else:
        tail = _rational_tail(precision, peak, limit=15.0)

    def far_tail(square: mpf) -> mpf:
        t = mp.sqrt(square)
        return (_scaled_normal_tail(peak / t) / t - mp.npdf(0) / peak) / square

    # The far quantile table spans a factor of 16 and must reach the least subnormal p.
    deepest = -mp.log(float(np.finfo(precision.dtype).smallest_subnormal))
    far_slope = truncate(LAST_INDEX / deepest, 12)
    slope = truncate((LAST_INDEX - 2) * far_slope / 2.01, 8)
    # erfinv never needs more than the float next to 1.
    erfinv_slope = truncate((LAST_INDEX - 2) / (precision.digits * mp.ln2), 8)
    return {
        "NORMAL_TAIL": tail,
        "NORMAL_PEAK": (peak, precision.round(mp.npdf(0) / peak - 1)),
        "NORMAL_FAR_TAIL": precision.fit(far_tail, 0, mp.mpf(peak / tail["limit"]) ** 2, 32),
        "QUANTILE": precision.pieces(_quantile_ratio, slope, paired=single),
        "FAR_QUANTILE": precision.pieces(_quantile_ratio, far_slope, offset=0.0),
        "ERFINV": precision.pieces(lambda w: _quantile_ratio(w) / mp.sqrt(8), erfinv_slope),
    }


def _stirling_remainder(x: mpf) -> mpf:
    with mp.extraprec(64):
        return mp.loggamma(x) - ((x - 0.5) * mp.log(x) - x + mp.log(2 * mp.pi) / 2)


def _digamma_remainder(x: mpf) -> mpf:
    with mp.extraprec(64):
        return mp.log(x) - mp.digamma(x)


@cache
def _polygamma_times_power(order: int, x: mpf) -> mpf:
    """It tends to a constant as x grows."""
    return x**order * mp.psi(order, x)


def gamma(precision: Precision) -> Constants:
    """The pieces run from ½ to nearly 8. Beyond them, each remainder is a series in 1/x."""
    pieces = partial(precision.pieces, slope=4.0, offset=0.0)
    table = pieces(lambda x: mp.loggamma(x) / ((x - 1) * (x - 2)))

    def far(remainder: RealFunction, power: int) -> tuple[float, ...]:
        """x·remainder(x), in powers of 1/x^power."""

        def scaled(t: mpf) -> mpf:
            x = mp.root(1 / t, power)
            return x * remainder(x)

        return precision.fit(scaled, 0, mp.mpf(table["limit"]) ** -power, 0.25)

    return {
        "HALF_LOG_TWO_PI": precision.round(mp.log(2 * mp.pi) / 2),
        "LGAMMA": table,
        "STIRLING_REMAINDER": pieces(_stirling_remainder),
        "FAR_STIRLING_REMAINDER": far(_stirling_remainder, 2),
        "DIGAMMA_REMAINDER": pieces(_digamma_remainder),
        "FAR_DIGAMMA_REMAINDER": far(_digamma_remainder, 1),
        "GAMMA": pieces(mp.gamma),
        "ROOT_TWO_PI": precision.round(mp.sqrt(2 * mp.pi)),
        "TRIGAMMA": pieces(partial(_polygamma_times_power, 1)),
        "FAR_TRIGAMMA": far(lambda x: _polygamma_times_power(1, x) / x, 1),
        "TETRAGAMMA": pieces(partial(_polygamma_times_power, 2)),
        "FAR_TETRAGAMMA": far(lambda x: _polygamma_times_power(2, x) / x, 1),
    }
