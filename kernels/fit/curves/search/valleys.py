"""The search for other valleys of the misfit, in which a curve may fit as well or better."""

from ....runtime.routines import routine
from .descent import BRIEF, FULLY, PATIENT, descend
from .objective import evaluate
from .records import HELD, OWN, SHAPES, Curve, Curves, adopt, duplicate, overwrite, total_misfit
from .screening import is_skewed
from .starts import group, take_best, take_far_poles, take_neighbour, take_step, take_tail, try_grid

_STARTS = 6


@routine
def survey(curves: Curves, origins: Curves) -> int:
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
        steps = BRIEF if is_skewed(subject) else BRIEF // 3
        if (
            start > starts
            and curve.rate >= 0
            and curve.misfit > 10 * (subject.misfit + subject.allowance)
        ):
            steps = 4  # a tail has only its rate to adjust, and this one starts far off
        descend(alone, 3e-4 * subject.allowance, subject.misfit, 0.03, steps)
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
def try_neighbours(curves: Curves) -> None:
    subject, trial = curves[0], duplicate(curves)
    for side in (-1.0, 1.0, 0.0):
        adopt(trial, curves)
        if subject.rate >= 0 and take_neighbour(trial[0], side):
            evaluate(trial)
            descend(trial, 1e-9 * subject.misfit, total_misfit(curves), 0.01, 3 * BRIEF)
            if total_misfit(trial) < total_misfit(curves):
                descend(trial, FULLY, 0.0, 0.0, PATIENT)
                adopt(curves, trial)
