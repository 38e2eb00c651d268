"""A *walk* follows a profile one way, leg by leg, until it meets the ceiling or *escapes*.

A profile is the least misfit with one quantity held. That is a parameter of the subject, its
contrast with the same parameter of another curve, or a dose, which counts as one more parameter.
"""

import numpy as np

from ....arrays import Floats
from ....runtime.routines import routine
from ..roles import AMPLITUDE, ASYMMETRY, LEFT_POLE, RATE, RIGHT_POLE
from .coordinates import distance, large_step, moved, nearest_x, position_of, x_at
from .descent import BRIEF, descend
from .objective import evaluate
from .records import (
    ASYMMETRY_AT,
    HELD,
    OWN,
    TIED,
    Curve,
    Curves,
    adopt,
    clamp,
    duplicate,
    total_misfit,
)

STOPPED, ESCAPED, UNFINISHED, OUTSIDE = range(4)  # the last could not set out
MOST_LEGS = 200

_CLIFF = 3.3  # Wald half-widths; a rise that great may only mean that the valley was lost
_HORIZON = 12.0  # the logarithm of the factor by which a scale must grow to have escaped
_FAR_PLATEAU = 1e4  # heights of the data
_LONGEST_LEG = 4.0  # large steps


@routine
def walk(
    curves: Curves, lowest: Curves, j: int, sign: float, leg: float, most_legs: int, contrast: bool
) -> int:
    """Move `curves` to the furthest point found under the ceiling, and say how the walk ended.

    `leg` is Wald's half-width. `lowest` moves to any point that is lower. In a `contrast`, the
    parameter stays tied, and only the subject's value is pushed.
    """
    subject = curves[0]
    together, size = subject.status[j] == TIED and not contrast, _size(subject, j)
    trend = _wald_trend(curves, j)
    if not contrast:
        leg = _hold(curves, j, sign, leg, trend)
    trial, other, origin = duplicate(curves), duplicate(curves), abs(subject.values[j])
    # The rise is measured so that it is about proportional to the distance, and 1 at the ceiling.
    goal, tolerance = (1.0, 1e-7) if subject.precise else (1.2, 0.0)
    travelled = large_steps = before = 0.0
    rise_before, leg, retreats = _rise(curves), goal * leg, 0
    for _ in range(most_legs):
        room = sign * distance(subject, j, subject.high[j] if sign > 0 else subject.low[j])
        if room <= 0:
            return STOPPED
        longest = _longest_leg(subject, j, sign, size, large_steps)
        leg = min(leg if leg < longest else longest, room * (1 + 1e-12))
        _advance(curves, trial, other, trend, j, sign * leg, together)
        rise, here = _rise(trial), travelled + leg
        aim = here + (goal - rise) * (here - before) / (rise - rise_before)
        before, rise_before = here, rise
        if rise <= 1 + tolerance:
            for g in range(len(curves)):
                for i in range(subject.size):
                    trend[g, i] = distance(curves[g], i, trial[g].values[i]) / (sign * leg)
            large = large_step(subject, j)
            adopt(curves, trial)
            if total_misfit(curves) < total_misfit(lowest):
                adopt(lowest, curves)
            travelled, large_steps = here, large_steps + (leg / large if subject.linear else 1.0)
            if rise > 1 - tolerance:
                return STOPPED
            far = _has_escaped(curves, j, sign, size + origin, travelled, contrast)
            if far and large_steps > 0.9:
                return ESCAPED
            leg *= 3 * max(large_step(subject, j) / large, 1.0) if subject.linear else 3.0
            leg = min(aim - here, leg) if aim > here else leg
        elif rise < _CLIFF:
            # After a long leg, a steep rise may be the fault of the guess.
            trusted = rise < 1.4 or leg < longest / (4 if travelled else 1)
            if trusted and not subject.precise:
                return STOPPED
            retreats += not subject.precise
            leg = aim - travelled if travelled < aim < here else leg / 2
        elif subject.linear and not contrast and past_horizon(subject, j, sign) and large_steps > 1:
            return ESCAPED  # only rounding errors stop it
        else:
            leg, retreats = leg / 4, retreats + 1
        if leg < 1e-10 * travelled or retreats > (30 if subject.precise else 4):
            return STOPPED
    return STOPPED if subject.precise and _rise(curves) > 0.99 else UNFINISHED


@routine
def past_horizon(curve: Curve, j: int, sign: float) -> bool:
    """Whether a built-in model's parameter is so far out this way that going on changes nothing."""
    value = curve.values[j]
    if curve.rate >= 0 and j in (curve.position, curve.size):
        width, beyond = curve.last - curve.first, _beyond(curve, j, sign)
        far = min(25 / abs(curve.values[curve.rate]), 1000 * max(width, 1.0), 250.0)
        plateau = max(abs(curve.values[0]), abs(curve.values[1]))
        # The data lie deep in a tail, or on a straight stretch, or e^beyond will overflow.
        return beyond > far or (beyond > 0 and plateau > _FAR_PLATEAU**3)
    if j < curve.linear or j == curve.size:
        return sign * value > _FAR_PLATEAU
    away = value - curve.anchor[j]
    outwards, scale = sign * away > 0, np.log(abs(away))
    if curve.role[j] == RATE and outwards:  # a rate is large when it spans the gap between points
        return scale + np.log(curve.gap) > _HORIZON / 2
    return (scale if outwards else -scale) > (8 if curve.role[j] == ASYMMETRY else _HORIZON)


@routine
def has_no_end(curve: Curve, j: int, sign: float) -> bool:
    """Whether going ever further this way leaves a parameter undetermined.

    A rate of 0, a pole on the edge of the data and the reciprocal of a huge amplitude are ordinary
    values. So is a bound, but for a positive parameter's bound of 0.
    """
    role, bound = curve.role[j], curve.high[j] if sign > 0 else curve.low[j]
    if role in (RATE, LEFT_POLE, RIGHT_POLE):
        return abs(bound) == np.inf and sign * (curve.values[j] - curve.anchor[j]) > 0
    return role != AMPLITUDE and (abs(bound) == np.inf or (curve.logged[j] and bound == 0))


@routine
def _has_escaped(
    curves: Curves, j: int, sign: float, size: float, travelled: float, contrast: bool
) -> bool:
    for g in range(2 if contrast else 1):  # a contrast also escapes if its other curve does
        curve, way = curves[g], -sign if g else sign
        if abs(distance(curve, j, curve.high[j] if way > 0 else curve.low[j])) < np.inf:
            continue
        if not curve.linear:
            return travelled > (_HORIZON if contrast else np.exp(_HORIZON) * size)
        if past_horizon(curve, j, way):
            return True
    return False


@routine
def _rise(curves: Curves) -> float:
    subject = curves[0]
    return np.sqrt(max(1 + (total_misfit(curves) - subject.ceiling) / subject.allowance, 0.0))


@routine
def _beyond(curve: Curve, j: int, sign: float) -> float:
    """How far a midpoint or a dose lies past the end of the data."""
    return sign * (position_of(curve, curve.values[j]) - (curve.last if sign > 0 else curve.first))


@routine
def _size(curve: Curve, j: int) -> float:
    """The scale of a user's parameter: its value or, if that is nearly 0, its error."""
    if curve.linear or j == curve.size:
        return max(abs(curve.values[j]), 1.0 if curve.linear else curve.last - curve.first)
    squares = 1e-100
    for i in range(j + 1):
        squares += curve.triangle[i, j] * curve.triangle[i, j]
    return max(abs(curve.values[j]), np.sqrt(curve.allowance / squares))


@routine
def _longest_leg(curve: Curve, j: int, sign: float, size: float, large_steps: float) -> float:
    if not curve.linear and not curve.logged[j]:
        return 2 * (abs(curve.values[j]) + size)
    longest = min(1 + large_steps, _LONGEST_LEG) * (large_step(curve, j) if curve.linear else 1.0)
    if curve.rate >= 0 and j in (curve.position, curve.size):
        beyond, width = _beyond(curve, j, sign), curve.last - curve.first
        if beyond < 0:  # a steep curve would take too many legs to cross the data
            return max(longest, width / 10, -(beyond + width) / 2)
    return longest


@routine
def _wald_trend(curves: Curves, j: int) -> Floats:
    """How each coordinate follows the held one near the estimate."""
    subject, trend = curves[0], np.empty((len(curves), curves[0].size))
    # A dose takes the midpoint with it.
    follows = subject.position if j == subject.size else j
    for i in range(subject.size):
        overlap = squares = 0.0
        for at in range(subject.size if follows >= 0 else 0):
            overlap += subject.factor[i, at] * subject.factor[follows, at]
            squares += subject.factor[follows, at] * subject.factor[follows, at]
        for g in range(len(curves)):
            moves = g == 0 or curves[g].status[i] == subject.status[i] == TIED
            trend[g, i] = overlap / squares if moves and squares else 0.0
    return trend


@routine
def _hold(curves: Curves, j: int, sign: float, leg: float, trend: Floats) -> float:
    """Hold the parameter wherever it is tied. Return the first leg, in the walk's coordinate."""
    subject = curves[0]
    for g in range(len(curves) if subject.status[j] == TIED else 0):
        curves[g].status[j] = HELD
    subject.status[j] = HELD
    if j >= subject.linear:
        return leg
    # A plateau grows exponentially as the midpoint leaves, so a logarithm straightens its valley.
    behind = large_step(subject, j)
    subject.logged[j], subject.anchor[j] = True, subject.values[j] - sign * behind
    for g in range(len(curves)):
        for i in range(subject.size):
            trend[g, i] *= behind
    return leg / behind


@routine
def _advance(
    curves: Curves, trial: Curves, other: Curves, trend: Floats, j: int, step: float, together: bool
) -> None:
    """Set `trial` to the profile one step on: take the better of two guesses, then descend."""
    subject, wild = curves[0], False
    for i in range(subject.size):  # Wald's trend means nothing where the Jacobian is singular
        wild |= subject.logged[i] and i != subject.position and not abs(trend[0, i] * step) < 10
    value, reshapes = moved(subject, j, step), j == ASYMMETRY_AT or j == subject.rate
    for g in range(len(curves)):
        for i in range(subject.size):
            follows = curves[g].status[i] != HELD and i != j and abs(trend[g, i] * step) < np.inf
            guess = moved(curves[g], i, trend[g, i] * step if follows and not wild else 0.0)
            trial[g].values[i] = guess
            other[g].values[i] = guess if reshapes else curves[g].values[i]
        if together or g == 0:
            trial[g].values[j] = other[g].values[j] = value
    height = evaluate(trial)
    good = total_misfit(curves) + 0.02 * subject.allowance
    if not height < (good if reshapes else max(good, subject.ceiling)):
        _place_midpoint(subject, other[0], j, step)
        if evaluate(other) < height:
            adopt(trial, other)
    enough, share, steps = (1e-9, 1e-3, 5 * BRIEF) if subject.precise else (1e-3, 0.05, BRIEF)
    descend(trial, enough * subject.allowance, subject.ceiling, share, steps)


@routine
def _place_midpoint(curve: Curve, guess: Curve, j: int, step: float) -> None:
    """Without the trend, the midpoint stays put, keeps a step in place, or moves with a dose."""
    at = curve.position
    if at < 0 or curve.status[at] != OWN:
        return
    guess.values[at] = moved(curve, at, step if j == curve.size else 0.0)
    if j == curve.rate and large_step(curve, at) * abs(curve.values[j]) < 4:
        pivot = position_of(curve, nearest_x(curve, curve.values[at], np.nan))
        offset = position_of(curve, curve.values[at]) - pivot
        middle = x_at(curve, pivot + offset * curve.values[j] / guess.values[j])
        guess.values[at] = clamp(middle, curve.low[at], curve.high[at])
