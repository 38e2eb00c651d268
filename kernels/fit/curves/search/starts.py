"""Start values for built-in models: many curves are tried at once, on a few groups of points.

Everything here works on one curve alone, and respects what that curve is `allowed`.
"""

import numpy as np

from ....arrays import Floats
from ....likelihood.blocks import floats
from ....runtime.machine import call
from ....runtime.routines import routine
from .coordinates import in_doses, nearest_x, position_of, x_at
from .plateaus import allowed, solve_plateaus
from .records import ASYMMETRY_AT, HELD, SHAPES, Curve, clamp, padded, start_of
from .triangles import clear, dot, new_block

# Candidates of different kinds tend to descend to different minima. They differ in direction, in
# steepness, in the ends of the data that they overhang, and in asymmetry.
KINDS = 2 * 3 * 4 * SHAPES
# Distances from the data to a pole, as logarithms of a share of the range of x.
_LOG_GAPS = (-13.0, -9.0, -6.5, -4.5, -3.0, -1.5, 0.0, 2.0)
_STEP_SHARPNESS = 30.0  # the rate of a step, times the distance to the next point
_TAIL_RATE, _TAIL_DISTANCE = 2.0, 5.0  # where the search for a tail starts, in widths of the data
_FAR_POLE = 2e5
_LEAST_PROBABILITY = 1e-3  # a start must not make any response impossible


@routine
def group(curve: Curve, most: int) -> Floats:
    """Rows of mean x, mean y and root weight for up to `most` runs of the sample, padded.

    Replicates stay together, and each end is a group of its own.
    """
    sample, pitch, distinct = floats(curve.sample), padded(curve.sample_count), 1
    for i in range(1, curve.sample_count):
        distinct += sample[i] != sample[i - 1]
    count = curve.group_count = min(distinct, most)
    groups, rank, at = np.empty((3, padded(count))), 0, 0
    clear(start_of(groups), groups.size)
    for i in range(curve.sample_count):
        if i and sample[i] != sample[i - 1]:
            rank += 1
            at = rank if count == distinct else 1 + (rank - 1) * (count - 2) // (distinct - 2)
        weight = sample[2 * pitch + i] * sample[2 * pitch + i]
        groups[0, at] += weight * sample[i]
        groups[1, at] += weight * sample[pitch + i]
        groups[2, at] += weight
    for at in range(groups.shape[1]):
        weight = groups[2, at]
        groups[0, at] = groups[0, at] / weight if weight else groups[0, at - 1]
        groups[1, at] = groups[1, at] / weight if weight else 0.0
        groups[2, at] = np.sqrt(weight)
    return groups


@routine
def try_grid(curve: Curve, groups: Floats, thorough: bool) -> Floats:
    """For each kind, the values of its best candidate and then their misfit on the groups."""
    best = np.empty((KINDS if thorough else 1, curve.size + 1))
    for kind in range(len(best)):
        best[kind, curve.size] = np.inf
    if curve.rate < 0:
        for left in _LOG_GAPS:
            for right in _LOG_GAPS:
                _put(curve, 2, curve.anchor[2] - np.exp(left))
                _put(curve, 3, curve.anchor[3] + np.exp(right))
                _rank(curve, groups, best, ((left > -4) + 2 * (right > -4)) * thorough)
        return best

    # Each candidate goes from 0.1 at one knot to 0.9 at another, in and beside the data.
    shapes = curve.shape_count if thorough else 1
    knots = _knots(curve, groups, (16 if shapes == 1 else 12) if thorough else 5, 1 + thorough)
    last, direction = len(knots) - 1, _likely_direction(curve, groups, thorough)
    for shape in range(shapes):
        if curve.size > ASYMMETRY_AT:
            _put(curve, ASYMMETRY_AT, np.exp(curve.shapes[shape, 0]))
        low, high = curve.shapes[shape, 1], curve.shapes[shape, 2]
        for i in range(len(knots)):
            for j in range(len(knots)):
                if i == j or (j - i) * direction < 0:
                    continue
                _put(curve, curve.rate, (high - low) / (knots[j] - knots[i]))
                middle = (knots[i] + knots[j] - (low + high) / curve.values[curve.rate]) / 2
                if curve.shapes[shape, 0] < -2 and not curve.first < middle < curve.last:
                    continue  # a corner outside the data is only a tail, which has its own start
                _put(curve, curve.position, x_at(curve, middle))
                steepness = (abs(i - j) == 1) + (abs(i - j) <= 1 + last // 6)
                overhang = (min(i, j) < 2) + 2 * (max(i, j) > last - 2)
                kind = (i < j) + 2 * (steepness + 3 * (overhang + 4 * shape))
                _rank(curve, groups, best, kind * thorough)
    return best


@routine
def take_best(curve: Curve, candidates: Floats) -> bool:
    """Move to the best of the candidates and strike it off. Return whether there was one."""
    size, best = curve.size, 0
    for kind in range(len(candidates)):
        best = kind if candidates[kind, size] < candidates[best, size] else best
    if candidates[best, size] == np.inf:
        return False
    candidates[best, size] = np.inf
    for j in range(size):
        curve.values[j] = candidates[best, j]
    return True


@routine
def take_step(curve: Curve, groups: Floats) -> float:
    """Move to the best sudden step, which descents seldom find. Return its sum of squares.

    One group may lie anywhere between its two levels.
    """
    (low0, high0), (low1, high1) = allowed(curve, 0), allowed(curve, 1)
    count, first = curve.group_count, _first_on_axis(curve, groups)
    weight_after = sum_after = weight_before = sum_before = 0.0
    for i in range(count):
        weight_after += groups[2, i] ** 2
        sum_after += groups[2, i] ** 2 * groups[1, i]
    most, middle, sign = -np.inf, first, 1.0
    slowest, fastest = allowed(curve, curve.rate)
    for i in range(count):
        y, weight = groups[1, i], groups[2, i] ** 2
        weight_after, sum_after = weight_after - weight, sum_after - weight * y
        before = weight_before, sum_before, sum_before / weight_before if i else y
        after = weight_after, sum_after, sum_after / weight_after if i < count - 1 else y
        for direction, below, above in ((1.0, before, after), (-1.0, after, before)):
            low, high = clamp(below[2], low0, high0), clamp(above[2], low1, high1)
            between = clamp(y, min(low, high), max(low, high))
            explained = (
                low * (2 * below[1] - low * below[0])
                + high * (2 * above[1] - high * above[0])
                + between * weight * (2 * y - between)
            )
            possible = fastest > 0 if direction > 0 else slowest < 0
            if explained > most and i >= first and possible and (high > low or not curve.upright):
                most, middle, sign = explained, i, direction
        weight_before, sum_before = weight_before + weight, sum_before + weight * y

    # The group may be a run of points, so go to the nearest one and measure the gap from there.
    sample, pitch = floats(curve.sample), padded(curve.sample_count)
    x, squares = nearest_x(curve, groups[0, middle], np.nan), 0.0
    for i in range(curve.sample_count):
        squares += (sample[2 * pitch + i] * sample[pitch + i]) ** 2
    gap = abs(position_of(curve, nearest_x(curve, x, x)) - position_of(curve, x))
    _put(curve, curve.rate, sign * _STEP_SHARPNESS / clamp(gap, 1e-16, 1e3))
    _put(curve, curve.position, x)
    _make_symmetric(curve, groups)
    return squares - most


@routine
def take_tail(curve: Curve, groups: Floats, upper: bool) -> None:
    """Move to a curve of the same direction that shows only an exponential tail."""
    width, rising = _width(curve), curve.values[curve.rate] > 0
    _put(curve, curve.rate, (_TAIL_RATE if rising else -_TAIL_RATE) / width)
    beyond = _TAIL_DISTANCE * width
    middle = curve.first - beyond if rising == upper else curve.last + beyond
    _put(curve, curve.position, x_at(curve, middle))
    _make_symmetric(curve, groups)


@routine
def take_neighbour(curve: Curve, side: float) -> bool:
    """Move a sharp curve a little to one side and soften it or, for side 0, go nearer a limit.

    Each gap between two points has its own valley for sharp curves, and descents only creep
    towards a limit of the asymmetry. Returns whether there is such a move.
    """
    rate, at, skewed = curve.values[curve.rate], curve.position, curve.size > ASYMMETRY_AT
    if skewed and not side and 100 < curve.values[ASYMMETRY_AT] < 1e9:
        # Towards Gompertz's curve, the midpoint follows the logarithm of the asymmetry.
        _put(curve, at, curve.values[at] - np.log(1e9 / curve.values[ASYMMETRY_AT]) / rate)
        _put(curve, ASYMMETRY_AT, 1e9)
        return True
    if abs(rate) * curve.gap < 4 or not (side or skewed):
        return False
    x = nearest_x(curve, curve.values[at], np.nan)
    pivot, middle = position_of(curve, x), position_of(curve, curve.values[at])
    gap = clamp(abs(position_of(curve, nearest_x(curve, x, x)) - pivot), 1e-16, curve.gap)
    factor = 4 / abs(rate * gap) if side else 1e4
    if skewed and curve.values[ASYMMETRY_AT] < 1:
        _put(curve, ASYMMETRY_AT, min(curve.values[ASYMMETRY_AT] / factor, 1.0))
    _put(curve, curve.rate, rate * factor)
    near = abs(rate * (middle - pivot)) < 10
    middle = pivot + side * gap / 2 if side else pivot + (middle - pivot) / (factor if near else 1)
    _put(curve, at, x_at(curve, middle))
    return True


@routine
def take_far_poles(curve: Curve, far: int) -> None:
    """Send away, and hold there, the left pole (1), the right one (2), or both (3)."""
    for side in range(2):
        j, sign = 2 + side, 2.0 * side - 1
        _put(curve, j, curve.anchor[j] + sign * (_FAR_POLE if far >> side & 1 else 1.0))
        curve.status[j] = HELD if far >> side & 1 else curve.status[j]


@routine
def _make_symmetric(curve: Curve, groups: Floats) -> None:
    if curve.size > ASYMMETRY_AT:
        _put(curve, ASYMMETRY_AT, 1.0)
    _fit_plateaus(curve, groups)


@routine
def _put(curve: Curve, j: int, value: float) -> None:
    low, high = allowed(curve, j)
    value = clamp(value, low, high)
    if value == curve.anchor[j]:  # a bound of 0 on the rate has met a candidate of the other sign
        value += 1e-3 * min(high - low, 1.0) * (1 if value == low else -1)
    curve.values[j] = value


@routine
def _width(curve: Curve) -> float:
    return curve.last - curve.first if curve.last > curve.first else 1.0


@routine
def _first_on_axis(curve: Curve, groups: Floats) -> int:
    return 1 if in_doses(curve) and groups[0, 0] == 0 and curve.group_count > 1 else 0


@routine
def _likely_direction(curve: Curve, groups: Floats, if_plain: bool) -> float:
    """A number with the sign of the rate that the trend suggests, or 0 to try both signs."""
    (slowest, fastest), trend, spread = allowed(curve, curve.rate), 0.0, 0.0
    for i in range(curve.group_count):
        trend += (i - (curve.group_count - 1) / 2) * groups[1, i]
        spread += (groups[2, i] * (groups[1, i] - curve.mean)) ** 2
    if if_plain and (curve.binomial or spread < 10 * (curve.misfit + curve.allowance)):
        return 0.0
    (low0, high0), (low1, high1) = allowed(curve, 0), allowed(curve, 1)
    span = 1.0 if curve.upright else clamp(curve.mean, low1, high1) - clamp(curve.mean, low0, high0)
    return trend * span if slowest < 0 < fastest else 0.0


@routine
def _knots(curve: Curve, groups: Floats, most: int, outer: int) -> Floats:
    """Positions of some groups, and `outer` more beyond each end."""
    first = _first_on_axis(curve, groups)
    inner = min(most, curve.group_count - first)
    knots = np.empty(inner + 2 * outer)
    for i in range(inner):
        at = first + int(0.5 + i * (curve.group_count - first - 1) / max(inner - 1, 1))
        knots[outer + i] = position_of(curve, groups[0, at])
    for i in range(outer):
        beyond = (0.4 + 1.1 * i) * _width(curve)
        knots[outer - 1 - i], knots[outer + inner + i] = curve.first - beyond, curve.last + beyond
    return knots


@routine
def _rank(curve: Curve, groups: Floats, best: Floats, kind: int) -> None:
    misfit = _fit_plateaus(curve, groups)
    if misfit < best[kind, curve.size]:
        best[kind, curve.size] = misfit
        for j in range(curve.size):
            best[kind, j] = curve.values[j]


@routine
def _fit_plateaus(curve: Curve, groups: Floats) -> float:
    """Fit the plateaus to the groups by least squares. Return the misfit, up to a constant."""
    count, first = groups.shape[1], new_block()
    call(curve.basis_loop, start_of(groups), count, count, start_of(curve.values), first)
    second, y = first + 8 * count, first + 16 * count
    a, squares = np.sqrt(dot(first, first, count)), dot(second, second, count)
    per_a = 1 / a if a > 1e-100 else 0.0
    b, p = dot(first, second, count) * per_a, dot(first, y, count) * per_a
    c = np.sqrt(squares - b * b) if squares - b * b > 1e-10 * squares else 0.0
    q = (dot(second, y, count) - b * p) / c if c else 0.0
    left = solve_plateaus(curve, a, b, c, p, q)
    for j in range(2 if curve.binomial else 0):
        low, high = allowed(curve, j)
        inside = clamp(curve.values[j], _LEAST_PROBABILITY, 1 - _LEAST_PROBABILITY)
        curve.values[j] = clamp(inside, low, high)
    return left - p * p - q * q
