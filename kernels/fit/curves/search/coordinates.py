"""The axes along which parameters move.

A parameter's *coordinate* is its value or, if it must not reach some *anchor*, the logarithm of
its distance from that. Either way the coordinate rises with the value.
"""

import numpy as np

from ....likelihood.blocks import floats
from ....runtime.routines import routine
from ..roles import MIDDLE_DOSE
from .records import ASYMMETRY_AT, Curve, clamp

_LARGEST_FACTOR = 1e150  # squares of larger numbers overflow


@routine
def stretch(curve: Curve, j: int) -> float:
    """The derivative of a parameter in its coordinate."""
    return abs(curve.values[j] - curve.anchor[j]) if curve.logged[j] else 1.0


@routine
def moved(curve: Curve, j: int, step: float) -> float:
    """A parameter's value after a step in its coordinate, cut short at a bound."""
    value = curve.values[j]
    if step == 0:
        return value
    if not curve.logged[j]:
        return clamp(value + step, curve.low[j], curve.high[j])
    away = value - curve.anchor[j]
    away *= np.exp(step if away > 0 else -step)
    size = clamp(abs(away), 1 / _LARGEST_FACTOR, _LARGEST_FACTOR)
    return clamp(curve.anchor[j] + np.copysign(size, away), curve.low[j], curve.high[j])


@routine
def distance(curve: Curve, j: int, value: float) -> float:
    """The step that takes a parameter to `value`: infinite, if the anchor lies between."""
    if not curve.logged[j]:
        return value - curve.values[j]
    away = curve.values[j] - curve.anchor[j]
    return np.log(max((value - curve.anchor[j]) / away, 0.0)) * (1.0 if away > 0 else -1.0)


@routine
def in_doses(curve: Curve) -> bool:
    return curve.position >= 0 and curve.role[curve.position] == MIDDLE_DOSE


@routine
def position_of(curve: Curve, x: float) -> float:
    """Where x lies on the axis along which the curve is an S."""
    return np.log(x) if in_doses(curve) else x


@routine
def x_at(curve: Curve, position: float) -> float:
    return np.exp(clamp(position, -340.0, 340.0)) if in_doses(curve) else position


@routine
def nearest_x(curve: Curve, x: float, but: float) -> float:
    """The sample's x that is nearest to this one, other than `but` and than a dose of 0."""
    sample, nearest = floats(curve.sample), np.inf
    for i in range(curve.sample_count):
        usable = sample[i] != but and (sample[i] > 0 or not in_doses(curve))
        if usable and abs(sample[i] - x) < abs(nearest - x):
            nearest = sample[i]
    return nearest if nearest < np.inf else sample[curve.sample_count - 1]


@routine
def large_step(curve: Curve, j: int) -> float:
    """A step in a built-in model's coordinate that changes the curve's shape noticeably."""
    if curve.rate < 0 or j not in (curve.position, curve.size):
        return 1.0 if curve.logged[j] else max(1.0, abs(curve.values[j]))
    step = 1 / abs(curve.values[curve.rate])
    if curve.size > ASYMMETRY_AT and curve.values[ASYMMETRY_AT] < 0.1 and 4 * step < curve.gap:
        # The curve is gentle but for a corner at its midpoint, which is free between two points.
        clear = abs(nearest_x(curve, curve.values[j], np.nan) - curve.values[j])
        return clamp(clear / 2, step, step / curve.values[ASYMMETRY_AT])
    return step
