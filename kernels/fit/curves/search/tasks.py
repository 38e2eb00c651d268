"""What Python calls: one task for each of many fits, on all threads."""

import numpy as np

from ....arrays import Floats
from ....runtime.routines import routine
from ....runtime.threads import threaded
from ..loops import MOST_INFORMATION
from .descent import BRIEF, FULLY, PATIENT, descend
from .objective import evaluate
from .profiles import MOST_ORIGINS, explore, set_ceiling
from .records import (
    HELD,
    OWN,
    SAMPLE,
    UNUSABLE,
    Curve,
    Curves,
    adopt,
    duplicate,
    start_of,
    total_misfit,
)
from .screening import is_clear_cut
from .starts import group, take_best, try_grid
from .steps import set_factors
from .units import in_users_units, prepare, report
from .walks import MOST_LEGS, OUTSIDE, walk

# Fit from the user's data; explore from where the curves are; or finish the descent from there.
FIT, EXPLORE, FINISH = range(3)


@threaded
def run_task(
    start: int,
    stop: int,
    task: int,
    fits: Curves,
    x: Floats,
    y: Floats,
    weights: Floats,
    workspace: Floats,
    origins: Curves,
) -> None:
    """`fits` has a row for each fit. `origins` is empty, or receives those of the only one.

    FIT explores a doubtful fit at once if it is one small curve, and otherwise leaves it marked.
    """
    for at in range(start, stop):
        curves, subject = fits[at], fits[at][0]
        if subject.fault:
            continue
        if task == FIT:
            if not (prepare(curves, x, y, weights, start_of(workspace)) and _start(curves)):
                continue
        elif task == FINISH:
            evaluate(curves)
        if task != EXPLORE:
            # A first fit that is slow to arrive is doubtful, and may do better from another start.
            steps = BRIEF if task == FIT and subject.linear else PATIENT
            arrived = descend(curves, FULLY, 0.0, 0.0, steps)
            _settle(curves, total_misfit(curves))
            subject.doubtful = task == FIT and not (arrived and is_clear_cut(curves))
        at_once = task == FIT and subject.doubtful and len(curves) == 1 and subject.count <= SAMPLE
        if task == EXPLORE or at_once:
            room = origins if len(origins) else np.empty((MOST_ORIGINS, len(curves)), curves.dtype)
            explore(curves, room)
            _settle(curves, subject.whole_misfit)
            subject.doubtful = subject.open_count = 0
            for row in range(len(origins)):
                report(origins[row][0])
            for j in range(subject.size):
                subject.open_count += subject.unbounded[j, 0] | subject.unbounded[j, 1]
                for side in range(2):
                    subject.ends[j, side] = in_users_units(subject, j, subject.ends[j, side])


@threaded
def run_walks(
    start: int, stop: int, fits: Curves, j: int, contrast: bool, signs: Floats, errors: Floats
) -> None:
    """Move each fit to one end of the interval for a dose or a contrast, and set `outcome`.

    `errors` are standard errors in the coordinate, as if the variance were 1.
    """
    for at in range(start, stop):
        curves = fits[at]
        subject = curves[0]
        evaluate(curves)
        if contrast:
            set_ceiling(curves)
        descend(curves, 1e-9 * subject.allowance, 0.0, 0.0, PATIENT)
        subject.outcome = OUTSIDE
        if total_misfit(curves) <= subject.ceiling:
            lowest, leg = duplicate(curves), errors[at] * np.sqrt(subject.allowance)
            subject.outcome = walk(curves, lowest, j, signs[at], leg, MOST_LEGS, contrast)
        for g in range(len(curves)):
            report(curves[g])


@routine
def _start(curves: Curves) -> bool:
    """Take each curve alone to a minimum on its sample, with tied parameters at their starts."""
    for g in range(len(curves)):
        alone = duplicate(curves[g : g + 1])
        curve = alone[0]
        curve.points, curve.count, curve.misfit = curve.sample, curve.sample_count, np.inf
        for j in range(curve.size):
            curve.status[j] = OWN if curve.status[j] == OWN else HELD
        best, has_start = duplicate(alone), curve.has_start
        given = duplicate(alone)
        # Swapping the plateaus and the sign of the rate gives one curve, so people write either.
        for attempt in range(3 if has_start and curve.linear else 1):
            if attempt:
                adopt(alone, given)
                if not _mend_start(curve, best[0], attempt == 2):
                    continue
            elif curve.linear:
                take_best(curve, try_grid(curve, group(curve, 32), False))
            evaluate(alone)
            if has_start or len(curves) > 1 or curves[g].count > SAMPLE:
                descend(alone, 1e-7 * curve.misfit, 0.0, 0.0, BRIEF if curve.linear else 0)
            if attempt == 0 or curve.misfit < best[0].misfit:
                adopt(best, alone)
        adopt(curves[g : g + 1], best)
    if (len(curves) > 1 or curves[0].count > SAMPLE) and evaluate(curves) == np.inf:
        curves[0].misfit = np.inf
    if curves[0].misfit == np.inf:
        curves[0].fault = UNUSABLE
    return not curves[0].fault


@routine
def _mend_start(curve: Curve, found: Curve, mirrored: bool) -> bool:
    """Fill in what a user's start leaves out from what the grid has found."""
    for j in range(curve.size):
        if np.isnan(curve.values[j]):
            curve.values[j] = found.values[j]
    if not mirrored:
        return True
    rate = curve.rate
    if rate < 0 or curve.status[rate] != OWN:
        return False
    curve.values[rate] = -curve.values[rate]
    return curve.low[rate] <= curve.values[rate] <= curve.high[rate]


@routine
def _settle(curves: Curves, whole_misfit: float) -> None:
    exact = curves
    if curves[0].binomial:
        exact = duplicate(curves)
        for g in range(len(curves)):
            exact[g].values[exact[g].size + 1] = np.inf
        evaluate(exact)
    set_factors(exact)
    for g in range(len(curves)):
        curves[g] = exact[g]
        curves[g].values[curves[g].size + 1] = MOST_INFORMATION
        curves[g].whole_misfit = whole_misfit
        report(curves[g])
    set_ceiling(curves)
