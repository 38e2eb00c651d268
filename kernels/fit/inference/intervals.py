"""The ends of a profile-likelihood interval."""

import math

import numpy as np

from ..errors import ConvergenceError, undetermined
from ..solvers.profile import NO_HELD_FIT, Held, Profile

_BOUNDLESS = 1e9  # standard errors
_MOST_STRIDES = 60


def profile_end(profile: Profile, reach: float, error: float, dispersion: float) -> float:
    """Where the signed root of the likelihood-ratio statistic equals `reach`, whose sign it has.

    The root is nearly linear in the coefficient, so Newton's method takes few steps. The end is
    infinite if the root never gets so far, and NaN if the fits fail before it does.
    """
    (centre,), sign, target = profile.top.values, math.copysign(1, reach), abs(reach)
    inside, outside = profile.top, math.inf  # `outside` is a distance from the centre
    nearest, distance = inside, target * error

    def newton_step(found: Held) -> tuple[float, float]:
        root, steepness = math.sqrt(2 * found.drop / dispersion), -sign * found.slopes.item()
        return root, (target - root) * root * dispersion / steepness if steepness > 0 else math.inf

    # Wald's end only shows where to look, so its fit need not be finished.
    if found := profile.jump(inside, np.array([centre + sign * distance]), rough=True):
        nearest, step = found, newton_step(found)[1]
        distance += step if abs(step) < distance / 2 else 0.0
    for _ in profile.attempts():
        found = profile.jump(nearest, np.array([centre + sign * distance]))
        reached = abs(inside.values[0] - centre)
        if found is None:
            nearest, distance = inside, (reached + distance) / 2
            if distance - reached < 1e-9 * error:
                break
            continue
        root, step = newton_step(found)
        if abs(target - root) < 1e-4 and abs(step) < 1e-4 * error:
            return centre + sign * (distance + step)
        if root < target:
            inside, reached = found, distance
        else:
            outside = distance
        if reached > _BOUNDLESS * error:
            return sign * math.inf
        if outside - reached < 1e-9 * error:
            return centre + sign * distance
        nearest = found if root < math.inf else inside
        distance = min(distance + step, 4 * distance)
        if not reached < distance < outside:
            distance = (reached + outside) / 2
    return undetermined("an end of a profile interval", NO_HELD_FIT)


def end_short_of_an_edge(profile: Profile, reach: float, unit: float) -> float:
    """The same from a maximum that lies far out on a plateau, where no slope shows the way."""
    from scipy.optimize import brentq  # slow to import, and seldom needed

    inside = profile.top

    def excess(value: float) -> float:
        nonlocal inside
        # The tangent means nothing on a plateau, so each fit starts where the last one inside was.
        found = profile.jump(inside._replace(tangent=profile.lift), np.array([value]))
        if found is None:
            raise ConvergenceError(NO_HELD_FIT)
        inside = found if 2 * found.drop < reach**2 else inside
        return math.sqrt(2 * found.drop) - abs(reach)

    (last,), stride = inside.values, math.copysign(unit, reach)
    try:
        for _ in range(_MOST_STRIDES):
            if excess(last + stride) > 0:
                return float(brentq(excess, last, last + stride, xtol=1e-7 * unit))
            last += stride
            stride = math.copysign(max(unit, abs(last) / 4), reach)
    except (ConvergenceError, ValueError):
        return undetermined("an end of a profile interval", NO_HELD_FIT)
    return math.copysign(math.inf, reach)
