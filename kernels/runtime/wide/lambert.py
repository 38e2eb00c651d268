"""The principal branch of Lambert's W for wide numbers, by Newton's method from float64."""

from math import inf

from ...generated.tables import PRECISE
from .. import primitives
from .compound import outlined, patch, where
from .elementary import expm1, log, sqrt
from .number import Wide, narrow, widen
from .pair import NEGLIGIBLE, precise

_STEPS = 2  # Each start has at least 24 right bits.


@outlined
def _near_branch_point(x: Wide, start: Wide) -> Wide:
    """Solve (v − 1)·eᵛ + 1 = e·x + 1 for v = W + 1. Neither side loses digits as v nears 0."""
    distance = x
    for part in PRECISE["inverse_e"]:
        distance = distance + part
    target = distance / precise("inverse_e")
    p = sqrt(2.0 * target)
    v = where(narrow(p) > 2.0**-12, start + 1.0, p - p * p / 3.0)
    for _ in range(_STEPS):
        growth = expm1(v)
        v = v - ((v - 1.0) * growth + v - target) / (v * (growth + 1.0))
    return v - 1.0


@outlined
def lambertw(x: Wide) -> Wide:
    """Solve w + log(w/x) = 0, which holds its digits even where x is beyond the floats."""
    rounded = narrow(x)

    def asymptote() -> Wide:
        first = log(x)
        second = log(first)
        return first - second + second / first

    w = start = patch(widen(primitives.lambertw(rounded)), rounded == inf, asymptote)
    for _ in range(_STEPS):
        w = w - (w + log(w / x)) * (w / (w + 1.0))
    w = patch(w, rounded < -0.25, lambda: _near_branch_point(x, start))
    return where((abs(rounded) < NEGLIGIBLE) | (x.high == inf), x, w)
