"""The subject's `ends` and `unbounded`, widened by each curve that is found under the ceiling."""

import numpy as np

from ....runtime.routines import routine
from ..roles import AMPLITUDE
from .coordinates import large_step
from .objective import evaluate
from .plateaus import allowed
from .records import ASYMMETRY_AT, HELD, OWN, Curve, Curves, clamp, duplicate, total_misfit
from .screening import half_width, is_skewed
from .walks import has_no_end, past_horizon


@routine
def widen(subject: Curve, other: Curve) -> None:
    """Make the intervals hold another curve that is under the ceiling."""
    for j in range(subject.size):
        subject.ends[j, 0] = min(subject.ends[j, 0], other.values[j])
        subject.ends[j, 1] = max(subject.ends[j, 1], other.values[j])


@routine
def note_horizons(subject: Curve, other: Curve, if_vague: bool) -> bool:
    """Open the ends at which a curve under the ceiling is past a horizon. Return whether any is.

    Exact data may determine even such a value, so `if_vague` asks for a wide Wald interval too.
    """
    found = False
    for j in range(subject.size if subject.linear else 0):
        for side in range(2):
            sign = 2.0 * side - 1
            if subject.status[j] == HELD or not has_no_end(other, j, sign):
                continue
            sharp = if_vague and half_width(other, j) < large_step(other, j)
            if past_horizon(other, j, sign) and not sharp:
                open_end(subject, other, j, side)
                found = True
    return found


@routine
def open_end(subject: Curve, last: Curve, j: int, side: int) -> None:
    """Record that a parameter has escaped, with any that walks could not follow to a horizon.

    An offset moves as the logarithm of a pole, and a midpoint as that of an asymmetry. In its lower
    tail a skewed curve is an exponential, which shows only the product of rate and asymmetry.
    """
    _extend(subject, last, j, side)
    if not (subject.linear and subject.unbounded[j, side]) or j < subject.linear:
        return
    if subject.rate < 0:
        _extend(subject, last, 0, side if last.values[1] > 0 else 1 - side)
        return
    lower_tail = int(last.values[subject.rate] > 0)  # the side to which the midpoint then goes
    if j == ASYMMETRY_AT and side:
        _extend(subject, last, subject.position, 1 - lower_tail)
    elif j == subject.position and side == lower_tail and is_skewed(subject):
        free = subject.status[subject.rate] == subject.status[1] == OWN
        if free and has_no_end(last, 1, 1.0):
            _extend(subject, last, 1, int(last.values[1] > last.values[0]))
            for way in range(2):
                _extend(subject, last, ASYMMETRY_AT, way)
                _extend(subject, last, subject.rate, way)


@routine
def _extend(subject: Curve, last: Curve, j: int, side: int) -> None:
    if subject.status[j] == HELD:
        return
    sign, end = 2.0 * side - 1, subject.high[j] if side else subject.low[j]
    subject.unbounded[j, side] |= has_no_end(last, j, sign)
    if last.logged[j] and sign * (last.values[j] - last.anchor[j]) < 0:
        end = clamp(last.anchor[j], subject.low[j], subject.high[j])
    subject.ends[j, side] = sign * max(sign * end, sign * subject.ends[j, side])


@routine
def is_flat(curves: Curves) -> bool:
    """Whether the subject is allowed an amplitude of 0, and stays under the ceiling with that."""
    subject = curves[0]
    if not subject.linear:
        return False
    (low, high), (low1, high1) = allowed(subject, 0), allowed(subject, 1)
    if subject.rate >= 0:
        low, high = max(low, low1), min(high, high1)
    if low > high or (subject.rate < 0 and not low1 <= 0 <= high1):
        return False
    level = clamp(subject.mean, low, high)
    flat = duplicate(curves[:1])
    flat[0].status[0] = flat[0].status[1] = HELD
    flat[0].values[0], flat[0].values[1] = level, level if subject.rate >= 0 else 0.0
    return evaluate(flat) <= subject.misfit + subject.ceiling - total_misfit(curves)


@routine
def release(subject: Curve) -> None:
    """With no amplitude any shape fits. So does either plateau, if the midpoint may leave."""
    at = subject.position
    leaves = at < 0 or (subject.status[at] == OWN and has_no_end(subject, at, 1.0))
    for j in range(0 if leaves else subject.linear, subject.size):
        for side in range(2 if subject.status[j] == OWN else 0):
            end = subject.ends[j, side] = subject.high[j] if side else subject.low[j]
            open_ended = abs(end) == np.inf or has_no_end(subject, j, 2.0 * side - 1)
            subject.unbounded[j, side] = open_ended or subject.role[j] == AMPLITUDE
