"""The two linear parameters of a built-in model, solved for exactly within their bounds.

The curve is v₀·B₀(x) + v₁·B₁(x). For an S-curve v₀ and v₁ are the plateaus, and for an inverse one
the offset and the amplitude. With the other parameters given, the part of the sum of squares that
they can change is (a·v₀ + b·v₁ − p)² + (c·v₁ − q)².
"""

import numpy as np

from ....runtime.routines import routine
from .records import OWN, Curve, clamp
from .triangles import TINY

# A column nearer than this to the span of the other would fit its own rounding errors.
_LEAST_INDEPENDENCE = 1e-7


@routine
def amplitude(curve: Curve) -> float:
    """What the derivatives in the other parameters are proportional to."""
    return curve.values[1] - curve.values[0] if curve.rate >= 0 else curve.values[1]


@routine
def allowed(curve: Curve, j: int) -> tuple[float, float]:
    """The range in which the curve may choose a parameter by itself."""
    if curve.status[j] == OWN:
        return curve.low[j], curve.high[j]
    return curve.values[j], curve.values[j]


@routine
def solve_plateaus(curve: Curve, a: float, b: float, c: float, p: float, q: float) -> float:
    """Set v₀ and v₁, and return what is left of their part of the sum of squares."""
    (low0, high0), (low1, high1) = allowed(curve, 0), allowed(curve, 1)
    if a > TINY and c > max(_LEAST_INDEPENDENCE * abs(b), TINY):
        v1 = q / c
        v0 = (p - b * v1) / a
        if low0 <= v0 <= high0 and low1 <= v1 <= high1 and (v0 <= v1 or not curve.upright):
            curve.values[0], curve.values[1] = v0, v1
            return 0.0

    least = np.inf
    first = 2 if low1 == high1 and low0 < high0 else 0  # a fixed one leaves only its own edge
    for edge in range(first, first + 1 if low0 == high0 or low1 == high1 else 5):
        v0, v1 = _best_on_edge(curve, edge, a, b, c, p, q)
        left = (a * v0 + b * v1 - p) ** 2 + (c * v1 - q) ** 2
        if left < least:
            least, curve.values[0], curve.values[1] = left, v0, v1
    return least


@routine
def _best_on_edge(
    curve: Curve, edge: int, a: float, b: float, c: float, p: float, q: float
) -> tuple[float, float]:
    """On edges 0 to 3 one of the two is at a bound, and on the last the curve is flat."""
    (low0, high0), (low1, high1) = allowed(curve, 0), allowed(curve, 1)
    bound = (low0, high0, low1, high1, 0.0)[edge]
    if abs(bound) == np.inf:
        return np.nan, np.nan
    if edge < 2:
        floor = max(low1, bound) if curve.upright else low1
        return bound, _along(b, c, p - a * bound, q, floor, high1)
    if edge == 4 and curve.rate >= 0:
        level = _along(a + b, c, p, q, max(low0, low1), min(high0, high1))
        return level, level
    top = min(high0, bound) if curve.upright else high0
    return _along(
        a, 0.0, p - b * bound, 0.0, low0, top
    ), bound if low1 <= bound <= high1 else np.nan


@routine
def _along(a: float, c: float, p: float, q: float, low: float, high: float) -> float:
    """The v in [low, high] with the least (a·v − p)² + (c·v − q)²; NaN if there is none."""
    squares = a * a + c * c
    best = (a * p + c * q) / squares if squares > TINY * TINY else 0.0
    return clamp(best, low, high) if low <= high else np.nan
