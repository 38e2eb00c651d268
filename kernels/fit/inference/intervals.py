"""The ends of a profile-likelihood interval."""

import math

import numpy as np

from ..errors import undetermined
from ..solvers.profile import NO_HELD_FIT, Held, Profile

_BOUNDLESS = 1e9  # standard errors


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
