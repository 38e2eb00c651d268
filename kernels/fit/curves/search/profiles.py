"""Every parameter's profile interval, or only whether it is bounded.

The interval holds the values for which some curve stays under the ceiling. Those curves may lie in
several valleys, so walks set out from an *origin* in each valley that a start leads to.
"""

import numpy as np

from ....runtime.routines import routine
from .descent import BRIEF, FULLY, PATIENT, descend
from .ends import is_flat, note_horizons, open_end, release, widen
from .objective import evaluate
from .records import ASYMMETRY_AT, HELD, Curve, Curves, adopt, duplicate, overwrite, total_misfit
from .screening import half_width, is_implied, is_short, is_skewed
from .steps import set_factors
from .valleys import survey, try_neighbours
from .walks import MOST_LEGS, STOPPED, has_no_end, walk

MOST_ORIGINS = 16
_ROUNDS = 6  # of walking, each from a better fit
# Exact data are taken to have this much noise, as a share of their height: without any, even a
# perfect step would seem to fix its slope.
_LEAST_NOISE = 1e-10


@routine
def set_ceiling(curves: Curves) -> None:
    subject = curves[0]
    noise = max(subject.whole_misfit / max(subject.dof, 1), (_LEAST_NOISE * subject.height) ** 2)
    subject.allowance = (1.0 if subject.binomial else noise) * subject.quantile**2
    subject.ceiling = total_misfit(curves) + subject.allowance


@routine
def explore(curves: Curves, origins: Curves) -> None:
    """Set the subject's `ends` and `unbounded`. Unless `precise`, also move to any better fit.

    `origins` has room for MOST_ORIGINS fits, and is left holding those that walks set out from.
    """
    subject = curves[0]
    elsewhere = subject.whole_misfit - evaluate(curves)  # what a sketch or a summary leaves out
    set_ceiling(curves)
    found, lowest = survey(curves, origins), duplicate(curves)
    for at in range(found):
        if total_misfit(origins[at]) < total_misfit(lowest):
            adopt(lowest, origins[at])
    for attempt in range(_ROUNDS):
        gain = total_misfit(curves) - total_misfit(lowest)
        least = min(1e-8 * subject.whole_misfit, 0.01 * subject.allowance)
        if attempt and (subject.precise or gain < max(least, 1e-7 * subject.allowance)):
            break
        if not subject.precise:
            adopt(curves, lowest)
            arrived = descend(curves, FULLY, 0.0, 0.0, BRIEF // 2)
            try_neighbours(curves)
            if not arrived:
                descend(curves, FULLY, 0.0, 0.0, PATIENT)
                try_neighbours(curves)
            adopt(lowest, curves)
            subject.whole_misfit = max(total_misfit(curves) + elsewhere, 0.0)
            set_ceiling(curves)
        adopt(origins[0], curves)
        _walk_everywhere(curves, origins, found, lowest)


@routine
def _walk_everywhere(curves: Curves, origins: Curves, found: int, lowest: Curves) -> None:
    subject, walker = curves[0], duplicate(curves)
    for j in range(subject.size):
        for side in range(2):
            subject.ends[j, side], subject.unbounded[j, side] = subject.values[j], False
    subject.flat = is_flat(curves)
    if subject.flat:
        release(subject)
    valleys, at, escaped = found, 0, False
    while at < found:
        origin, at = origins[at], at + 1
        origin[0].ceiling, origin[0].allowance = subject.ceiling, subject.allowance
        if not total_misfit(origin) < subject.ceiling:
            continue
        widen(subject, origin[0])
        set_factors(origin)
        escaped |= note_horizons(subject, origin[0], True)
        # Plateaus come late, since other walks may carry them off. So do short Wald intervals,
        # which are trusted until some valley is known to be endless.
        for late in (False, True):
            for way in range(2 * subject.size - 1, -1, -1):
                j, side = way // 2, 1 - way % 2
                short = is_short(origin[0], j) and not subject.precise
                due = late == (short or j < subject.linear) and (escaped or not short)
                if not (due and _is_wanted(subject, origin[0], j, side, at > valleys)):
                    continue
                if _walk_from(subject, origin, walker, lowest, j, side):
                    escaped = True
                    if at <= valleys and found < len(origins) and subject.shape_count > 1:
                        adopt(origins[found], walker)  # from there, others may go further
                        evaluate(origins[found])
                        found += 1
    for at in range(found, len(origins)):
        origins[at][0].misfit = np.inf


@routine
def _walk_from(
    subject: Curve, origin: Curves, walker: Curves, lowest: Curves, j: int, side: int
) -> bool:
    """Walk to one end, and record it. Return whether it is open."""
    overwrite(walker, origin)
    last, first = walker[0], origin[0]
    outcome = walk(walker, lowest, j, 2.0 * side - 1, half_width(first, j), MOST_LEGS, False)
    widen(subject, last)
    if outcome == STOPPED:
        return False
    last.logged[j], last.anchor[j] = first.logged[j], first.anchor[j]
    open_end(subject, last, j, side)
    note_horizons(subject, last, False)
    return True


@routine
def _is_wanted(subject: Curve, origin: Curve, j: int, side: int, if_furthest: bool) -> bool:
    """Whether a walk from this origin could add to what is known."""
    sign, end = 2.0 * side - 1, subject.ends[j, side]
    if subject.status[j] == HELD or end == (subject.high[j] if side else subject.low[j]):
        return False
    if subject.precise:
        return True
    if if_furthest and origin.values[j] != end and j != subject.rate:
        return False
    if not if_furthest and is_skewed(subject) and is_implied(origin, j):
        return False
    known = subject.unbounded[j, 1 - side] and j != subject.position and j != ASYMMETRY_AT
    return has_no_end(origin, j, sign) and not known
