"""Cheap tests that a profile interval is bounded, which spare most fits a longer search."""

import numpy as np

from ....runtime.routines import routine
from .coordinates import large_step
from .objective import evaluate_curve
from .records import ASYMMETRY_AT, HELD, OWN, Curve, Curves, duplicate, overwrite, total_misfit
from .starts import group, take_step
from .walks import STOPPED, has_no_end, walk

# Profiles flatten out over a large step, or for the rate of an exact step over a thirtieth of one.
# A Wald interval much shorter than that needs no walk.
_SHORT, _SHORT_FOR_A_RATE = 0.2, 0.02


@routine
def is_clear_cut(curves: Curves) -> bool:
    """Whether a few legs show every interval to be bounded, and no other valley is likely."""
    subject = curves[0]
    if len(curves) > 1 or subject.binomial or not subject.linear:
        return False
    lowest, walker = duplicate(curves), duplicate(curves)
    if subject.rate >= 0:
        sampled = walker[0]
        sampled.points, sampled.count = subject.sample, subject.sample_count
        if subject.sample != subject.points:
            evaluate_curve(sampled)
        if take_step(sampled, group(sampled, 32)) < sampled.misfit + subject.allowance:
            return False
    for j in range(subject.size):
        for sign in (-1.0, 1.0):
            if subject.status[j] == HELD or not has_no_end(subject, j, sign):
                continue
            if not is_short(subject, j) and not is_implied(subject, j):
                overwrite(walker, curves)
                if walk(walker, lowest, j, sign, half_width(subject, j), 3, False) != STOPPED:
                    return False
    return total_misfit(lowest) >= total_misfit(curves)


@routine
def half_width(curve: Curve, j: int) -> float:
    """Of Wald's interval, in the coordinate."""
    squares = 0.0
    for at in range(curve.size):
        squares += curve.factor[j, at] * curve.factor[j, at]
    return np.sqrt(curve.allowance * squares)


@routine
def is_short(curve: Curve, j: int) -> bool:
    if not curve.linear:
        return False
    large = curve.height if j < curve.linear else large_step(curve, j)
    return half_width(curve, j) < (_SHORT_FOR_A_RATE if j == curve.rate else _SHORT) * large


@routine
def is_skewed(curve: Curve) -> bool:
    return curve.shape_count > 1 and curve.status[ASYMMETRY_AT] == OWN


@routine
def is_implied(curve: Curve, j: int) -> bool:
    """Whether a parameter could only run off together with the asymmetry, or as a sudden step."""
    if j == curve.rate and abs(curve.values[j]) * curve.gap < 4:
        return curve.sample_count <= 32 or is_skewed(curve)  # up to 32, every step is tried
    return j == curve.position and is_skewed(curve) and is_short(curve, 0) and is_short(curve, 1)
