"""Every parameter's profile interval, or only whether it is bounded.

The interval holds the values for which some curve stays under the ceiling. Those curves may lie in
several valleys, so walks set out from an *origin* in each valley that a start leads to.
"""

import numpy as np

from ....runtime.routines import routine
from ..roles import AMPLITUDE
from .coordinates import large_step
from .descent import BRIEF, FULLY, PATIENT, descend
from .objective import evaluate, evaluate_curve
from .plateaus import allowed
from .records import (
    ASYMMETRY_AT,
    HELD,
    OWN,
    SHAPES,
    Curve,
    Curves,
    adopt,
    clamp,
    duplicate,
    overwrite,
    total_misfit,
)
from .starts import group, take_best, take_far_poles, take_neighbour, take_step, take_tail, try_grid
from .steps import set_factors
from .walks import ESCAPED, MOST_LEGS, STOPPED, has_no_end, past_horizon, walk

MOST_ORIGINS = 16
_STARTS = 6
# Exact data are taken to have this much noise, as a share of their height: without any, even a
# perfect step would seem to fix its slope.
_LEAST_NOISE = 1e-10
# Profiles flatten out over a large step, or for the rate of an exact step over a thirtieth of one.
# A Wald interval much shorter than that needs no walk.
_SHORT, _SHORT_FOR_A_RATE = 0.2, 0.02


@routine
def set_ceiling(curves: Curves) -> None:
    subject = curves[0]
    noise = max(subject.whole_misfit / max(subject.dof, 1), (_LEAST_NOISE * subject.height) ** 2)
    subject.allowance = (1.0 if subject.binomial else noise) * subject.quantile**2
    subject.ceiling = total_misfit(curves) + subject.allowance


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
            if not _is_short(subject, j) and not _is_implied(subject, j):
                overwrite(walker, curves)
                if walk(walker, lowest, j, sign, _half_width(subject, j), 3, False) != STOPPED:
                    return False
    return total_misfit(lowest) >= total_misfit(curves)


@routine
def _is_implied(curve: Curve, j: int) -> bool:
    """Whether a parameter could only run off as a step, or together with the asymmetry."""
    if j == curve.rate and curve.sample_count <= 32:  # every step has been tried
        return True
    skewed = curve.shape_count > 1 and curve.status[ASYMMETRY_AT] == OWN
    return skewed and j in (curve.rate, curve.position) and _is_short(curve, 1)


@routine
def explore(curves: Curves, origins: Curves) -> None:
    """Set the subject's `ends` and `unbounded`. Unless `precise`, also move to any better fit.

    `origins` has room for MOST_ORIGINS fits, and is left holding those that walks set out from.
    """
    subject = curves[0]
    elsewhere = subject.whole_misfit - evaluate(curves)  # what a sketch or a summary leaves out
    set_ceiling(curves)
    found, lowest = _survey(curves, origins), duplicate(curves)
    for at in range(found):
        if total_misfit(origins[at]) < total_misfit(lowest):
            adopt(lowest, origins[at])
    for attempt in range(_STARTS):
        gain = total_misfit(curves) - total_misfit(lowest)
        least = max(
            min(1e-8 * subject.whole_misfit, 0.01 * subject.allowance), 1e-7 * subject.allowance
        )
        if attempt and (subject.precise or gain < least):
            break
        if not subject.precise:
            adopt(curves, lowest)
            descend(curves, FULLY, 0.0, 0.0, PATIENT)
            _try_neighbours(curves)
            adopt(lowest, curves)
            subject.whole_misfit = max(total_misfit(curves) + elsewhere, 0.0)
            set_ceiling(curves)
        adopt(origins[0], curves)
        _walk_everywhere(curves, origins, found, lowest)


@routine
def _try_neighbours(curves: Curves) -> None:
    subject, trial = curves[0], duplicate(curves)
    for side in (-1.0, 1.0, 0.0):
        adopt(trial, curves)
        if subject.rate >= 0 and take_neighbour(trial[0], side):
            evaluate(trial)
            descend(trial, 1e-9 * subject.misfit, total_misfit(curves), 0.01, 3 * BRIEF)
            if total_misfit(trial) < total_misfit(curves):
                descend(trial, FULLY, 0.0, 0.0, PATIENT)
                adopt(curves, trial)


@routine
def _survey(curves: Curves, origins: Curves) -> int:
    """Fill `origins` with the present fit and where other starts lead. Return how many."""
    subject, found = curves[0], 1
    for at in range(len(origins)):
        overwrite(origins[at], curves)
    if not subject.linear:
        return found
    alone = duplicate(curves[:1])
    curve, groups = alone[0], group(alone[0], 128)
    curve.points, curve.count = curve.sample, curve.sample_count
    candidates = try_grid(curve, groups, True)
    kinds = len(candidates) // SHAPES  # of each asymmetry
    starts = _STARTS if curve.shape_count > 1 else 4
    for start in range(starts + 3):
        for j in range(curve.size):
            curve.values[j] = subject.values[j]
            curve.status[j] = OWN if subject.status[j] == OWN else HELD
        if start < starts:
            first = kinds * (start % max(curve.shape_count, 1))
            if not take_best(curve, candidates[first : first + kinds]):
                continue
        elif curve.rate < 0:  # the last three are limits of the family
            take_far_poles(curve, 1 + start - starts)
        elif start == starts:
            take_step(curve, groups)
            curve.status[curve.rate] = HELD
        else:
            take_tail(curve, groups, start == starts + 2)
            for j in range(curve.linear, curve.size):
                curve.status[j] = curve.status[j] if j == curve.rate else HELD
        evaluate(alone)
        descend(alone, 3e-4 * subject.allowance, subject.misfit, 0.03, BRIEF)
        for j in range(curve.size):
            origins[found][0].values[j] = curve.values[j]
        height, is_new = evaluate(origins[found]), True
        for at in range(found):
            is_new &= start >= starts or not _is_near(origins[at][0], origins[found][0])
        found += height < subject.ceiling and (is_new or height < total_misfit(curves))
    return found


@routine
def _is_near(one: Curve, other: Curve) -> bool:
    """Whether two descents seem to have found the same valley."""
    same_way = one.rate < 0 or one.values[one.rate] * other.values[one.rate] > 0
    return same_way and abs(one.misfit - other.misfit) < 3e-3 * one.allowance


@routine
def _walk_everywhere(curves: Curves, origins: Curves, found: int, lowest: Curves) -> None:
    subject, walker = curves[0], duplicate(curves)
    for j in range(subject.size):
        for side in range(2):
            subject.ends[j, side], subject.unbounded[j, side] = subject.values[j], False
    subject.flat = _is_flat(curves)
    if subject.flat:
        _release(subject)
    valleys, at, escaped = found, 0, False
    while at < found:
        origin = origins[at]
        origin[0].ceiling, origin[0].allowance = subject.ceiling, subject.allowance
        at += 1
        if not total_misfit(origin) < subject.ceiling:
            continue
        _widen(subject, origin[0])
        set_factors(origin)
        escaped |= _note_horizons(subject, origin[0], True)
        # Short Wald intervals are trusted only until some valley is known to be endless.
        for turn in range(4 * subject.size):
            late, j, side = (
                turn // (2 * subject.size),
                subject.size - 1 - turn // 2 % subject.size,
                turn % 2,
            )
            sign = 2.0 * side - 1
            if not _is_wanted(subject, origin[0], j, side, at > valleys):
                continue
            short = _is_short(origin[0], j) and not subject.precise
            if late != (short or j < subject.linear) or (short and not escaped):
                continue
            overwrite(walker, origin)
            outcome = walk(walker, lowest, j, sign, _half_width(origin[0], j), MOST_LEGS, False)
            _widen(subject, walker[0])
            if outcome == ESCAPED:
                last = walker[0]
                last.logged[j], last.anchor[j] = origin[0].logged[j], origin[0].anchor[j]
                _open_end(subject, last, j, side)
                _note_horizons(subject, last, False)
                escaped = True
                if at <= valleys and found < len(origins) and subject.shape_count > 1:
                    adopt(origins[found], walker)  # from there, others may go further
                    evaluate(origins[found])
                    found += 1
    for at in range(found, len(origins)):
        origins[at][0].misfit = np.inf


@routine
def _is_wanted(subject: Curve, origin: Curve, j: int, side: int, if_furthest: bool) -> bool:
    """Whether a walk from this origin could add to what is known."""
    sign, end = 2.0 * side - 1, subject.ends[j, side]
    if subject.status[j] == HELD or end == (subject.high[j] if side else subject.low[j]):
        return False
    if if_furthest and origin.values[j] != end:
        return False
    if subject.precise:
        return True
    known = subject.unbounded[j, 1 - side] and j != subject.position
    return has_no_end(origin, j, sign) and not known


@routine
def _half_width(curve: Curve, j: int) -> float:
    """Of Wald's interval, in the coordinate."""
    squares = 0.0
    for at in range(curve.size):
        squares += curve.factor[j, at] * curve.factor[j, at]
    return np.sqrt(curve.allowance * squares)


@routine
def _is_short(curve: Curve, j: int) -> bool:
    if not curve.linear:
        return False
    large = curve.height if j < curve.linear else large_step(curve, j)
    return _half_width(curve, j) < (_SHORT_FOR_A_RATE if j == curve.rate else _SHORT) * large


@routine
def _widen(subject: Curve, other: Curve) -> None:
    """Make the intervals hold another curve that is under the ceiling."""
    for j in range(subject.size):
        subject.ends[j, 0] = min(subject.ends[j, 0], other.values[j])
        subject.ends[j, 1] = max(subject.ends[j, 1], other.values[j])


@routine
def _note_horizons(subject: Curve, other: Curve, if_vague: bool) -> bool:
    """Open the ends at which a curve under the ceiling is past a horizon. Return whether any is.

    Exact data may determine even such a value, so `if_vague` asks for a wide Wald interval too.
    """
    found = False
    for j in range(subject.size if subject.linear else 0):
        for side in range(2):
            sign = 2.0 * side - 1
            if subject.status[j] == HELD or not has_no_end(other, j, sign):
                continue
            if past_horizon(other, j, sign) and not (
                if_vague and _half_width(other, j) < large_step(other, j)
            ):
                _open_end(subject, other, j, side)
                found = True
    return found


@routine
def _open_end(subject: Curve, last: Curve, j: int, side: int) -> None:
    """Record that a parameter has escaped, with any that follows its logarithm.

    Those move too slowly to reach a horizon: an offset with a pole, a midpoint with an asymmetry.
    """
    _extend(subject, last, j, side)
    if not (subject.linear and subject.unbounded[j, side]) or j < subject.linear:
        return
    if subject.rate < 0 and subject.status[0] != HELD:
        _extend(subject, last, 0, side if last.values[1] > 0 else 1 - side)
    elif j == ASYMMETRY_AT and side and subject.status[subject.position] != HELD:
        _extend(subject, last, subject.position, 0 if last.values[subject.rate] > 0 else 1)


@routine
def _extend(subject: Curve, last: Curve, j: int, side: int) -> None:
    sign, end = 2.0 * side - 1, subject.high[j] if side else subject.low[j]
    subject.unbounded[j, side] |= has_no_end(last, j, sign)
    if last.logged[j] and sign * (last.values[j] - last.anchor[j]) < 0:
        end = clamp(last.anchor[j], subject.low[j], subject.high[j])
    subject.ends[j, side] = sign * max(sign * end, sign * subject.ends[j, side])


@routine
def _is_flat(curves: Curves) -> bool:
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
def _release(subject: Curve) -> None:
    """With no amplitude any shape fits. So does either plateau, if the midpoint may leave."""
    at = subject.position
    leaves = at < 0 or (subject.status[at] == OWN and has_no_end(subject, at, 1.0))
    for j in range(0 if leaves else subject.linear, subject.size):
        for side in range(2 if subject.status[j] == OWN else 0):
            end = subject.ends[j, side] = subject.high[j] if side else subject.low[j]
            open_ended = abs(end) == np.inf or has_no_end(subject, j, 2.0 * side - 1)
            subject.unbounded[j, side] = open_ended or subject.role[j] == AMPLITUDE
