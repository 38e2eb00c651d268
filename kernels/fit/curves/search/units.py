"""Checks on the data, and standard units, in which they are about 1 wide and 1 high."""

import numpy as np

from ....arrays import Floats
from ....likelihood.blocks import floats
from ....likelihood.tiles import LANES
from ....reductions.instructions import instructions
from ....runtime.lanes import at_least, sqrt
from ....runtime.machine import stack
from ....runtime.routines import routine
from ....runtime.vectors import lanewise, load_first, splat, store
from .. import roles
from . import records
from .coordinates import in_doses, position_of, stretch
from .records import HELD, SAMPLE, SOUND, Curve, Curves, clamp, padded, start_of
from .triangles import lane_sum, new_block

_ROUNDING = 1e-15
_GOLDEN = (5**0.5 - 1) / 2
_largest = instructions(np.dtype(np.float64), LANES).largest
_larger, _sqrt, _new_ones = lanewise(at_least), lanewise(sqrt), stack(8 * LANES)


@routine
def prepare(curves: Curves, x: Floats, y: Floats, weights: Floats, workspace: int) -> bool:
    """Put the curves of a fit into common units, or set a `fault` and return False.

    `weights` is empty if there are none.
    """
    left = bottom = np.inf
    right = top = -np.inf
    weight, count, subject = 0.0, 0, curves[0]
    for g in range(len(curves)):
        curve = curves[g]
        curve.first, curve.last, x_check = _survey(start_of(x), curve)
        lowest, highest, y_check = _survey(start_of(y), curve)
        curve.fault = _fault(curve, x, lowest, highest, x_check + y_check)
        if curve.fault:
            return False
        left, right = min(left, curve.first), max(right, curve.last)
        bottom, top = min(bottom, lowest), max(top, highest)
        for i in range(curve.begin, curve.begin + curve.count if len(weights) else 0):
            weight += weights[i]
        count += curve.count
        link(curve, workspace)
        _take_sample(curve, x, y, weights)
    if not max(right - left, top - bottom) < np.inf:
        subject.fault = records.TOO_WIDE
    elif top == bottom and subject.linear:
        subject.fault = records.CONSTANT
    _choose_units(subject, right - left, bottom, top, weight / count if len(weights) else 1.0)
    for g in range(len(curves)):
        curve = curves[g]
        curve.x_origin, curve.x_unit, curve.height = (
            subject.x_origin,
            subject.x_unit,
            subject.height,
        )
        curve.y_origin, curve.y_unit = subject.y_origin, subject.y_unit
        curve.weight_unit, curve.residual_unit = subject.weight_unit, subject.residual_unit
        _standardise(curve, x, y, weights)
        _set_limits(curve, left, right)
        subject.fault = subject.fault or curve.fault
        _set_positions(curve)
    return subject.fault == SOUND


@routine
def link(curve: Curve, workspace: int) -> None:
    curve.points = curve.sample = workspace + 8 * curve.offset
    curve.sample_count = min(curve.count, SAMPLE)
    if curve.count > SAMPLE:
        curve.sample += 8 * 3 * padded(curve.count)


@routine
def report(curve: Curve) -> None:
    """Set the estimates and their errors, in the user's units."""
    deviation = 1.0 if curve.binomial else np.sqrt(curve.whole_misfit / curve.dof)
    for j in range(curve.size):
        curve.estimate[j] = in_users_units(curve, j, curve.values[j])
        curve.error_unit[j] = deviation * stretch(curve, j) * _axis(curve, j)[1]
        if curve.role[j] == roles.AMPLITUDE:
            curve.error_unit[j] *= -curve.estimate[j] * curve.estimate[j]
        squares = 0.0
        for at in range(curve.size):
            squares += curve.factor[j, at] * curve.factor[j, at]
        curve.error[j] = abs(curve.error_unit[j]) * np.sqrt(squares) if squares else 0.0


@routine
def in_users_units(curve: Curve, j: int, standard: float) -> float:
    """A value at a bound gives exactly that bound."""
    (origin, unit), low, high = _axis(curve, j), curve.given_low[j], curve.given_high[j]
    value = clamp(origin + unit * standard, low, high)
    if standard <= (low - origin) / unit:
        value = low
    elif standard >= (high - origin) / unit:
        value = high
    return 1 / value if curve.role[j] == roles.AMPLITUDE else value


@routine
def _axis(curve: Curve, j: int) -> tuple[float, float]:
    """The origin and the unit of a parameter."""
    role = curve.role[j]
    if role in (roles.BOTTOM, roles.TOP, roles.OFFSET):
        return curve.y_origin, curve.y_unit
    if role == roles.AMPLITUDE:
        return 0.0, curve.y_unit
    if role in (roles.MIDPOINT, roles.MIDDLE_DOSE, roles.LEFT_POLE, roles.RIGHT_POLE):
        return curve.x_origin, curve.x_unit
    return 0.0, 1 / curve.x_unit if role == roles.RATE and not in_doses(curve) else 1.0


@routine
def _survey(address: int, curve: Curve) -> tuple[float, float, float]:
    """The extremes of a curve's part of an array, and 0 if all of it is finite."""
    values, stop = floats(address), curve.begin + curve.count
    filler = splat(values[curve.begin], LANES)
    highest, negated, check = filler, filler * -1.0, filler * 0.0
    for at in range(curve.begin, stop, LANES):
        some = load_first(values, at, stop - at, filler)
        highest, negated = _larger(highest, some), _larger(negated, some * -1.0)
        check += some * 0.0
    return -_largest(negated), _largest(highest), lane_sum(check)


@routine
def _fault(curve: Curve, x: Floats, lowest: float, highest: float, check: float) -> int:
    if check != 0:
        return records.NOT_FINITE
    if curve.binomial and not 0 <= lowest <= highest <= 1:
        return records.NOT_A_PROPORTION
    if in_doses(curve) and curve.first < 0:
        return records.NEGATIVE_DOSE
    seen, distinct = floats(new_block()), 0
    for i in range(curve.begin, curve.begin + curve.count):
        is_new = True
        for at in range(distinct):
            is_new &= abs(x[i] - seen[at]) > _ROUNDING * abs(x[i])
        seen[distinct], distinct = x[i], distinct + is_new
        if distinct >= curve.needed and (curve.last > 0 or not in_doses(curve)):
            return SOUND
        distinct = min(distinct, curve.needed)
    return records.FEW_DISTINCT


@routine
def _take_sample(curve: Curve, x: Floats, y: Floats, weights: Floats) -> None:
    """Sort the points, or an even share of them, into the sample's rows."""
    sample, count = floats(curve.sample), curve.sample_count
    pitch, spacing = padded(count), curve.count / count
    for i in range(count):
        # An irregular stride cannot fall into step with a pattern in the data.
        at = curve.begin + (int((i + i * _GOLDEN % 1) * spacing) if spacing > 1 else i)
        sample[i], sample[pitch + i] = x[at], y[at]
        sample[2 * pitch + i] = weights[at] if len(weights) else 1.0
    for stride in (57, 23, 10, 4, 1):  # Shell's sort
        for i in range(stride, count):
            at = i
            while at >= stride and sample[at - stride] > sample[at]:
                for row in range(at, 3 * pitch, pitch):
                    sample[row], sample[row - stride] = sample[row - stride], sample[row]
                at -= stride
    for i in range(1, count):  # 0.1 + 0.2 and 0.3 are replicates
        if sample[i] - sample[i - 1] <= _ROUNDING * max(abs(sample[i]), abs(sample[count // 2])):
            sample[i] = sample[i - 1]


@routine
def _choose_units(curve: Curve, width: float, bottom: float, top: float, weight: float) -> None:
    # The median, unlike the mean, keeps the digits of the bulk when one x lies far away.
    median = floats(curve.sample)[curve.sample_count // 2]
    curve.x_origin, curve.x_unit, curve.y_origin, curve.y_unit = 0.0, 1.0, 0.0, 1.0
    size = max(abs(bottom), abs(top)) or 1.0
    if in_doses(curve):
        curve.x_unit = median or curve.last
    elif curve.linear:
        curve.x_origin, curve.x_unit = median, width or 1.0
    if curve.projected:
        curve.y_origin, curve.y_unit = bottom, top - bottom
    # A user's formula needs y as it is, so its size goes into the weights.
    curve.weight_unit = 1.0 if curve.binomial else weight
    curve.residual_unit = curve.y_unit if curve.linear or curve.binomial else size
    curve.height = (top - bottom) / curve.y_unit if curve.linear else 1.0


@routine
def _standardise(curve: Curve, x: Floats, y: Floats, weights: Floats) -> None:
    """Convert the sample in place, and copy the other points in standard units."""
    sample, pitch = curve.sample, 8 * padded(curve.sample_count)
    _convert(curve, sample, sample + pitch, sample + 2 * pitch, curve.sample_count, sample)
    if curve.count > SAMPLE:
        skip = 8 * curve.begin
        given = start_of(weights) + skip if len(weights) else 0
        _convert(curve, start_of(x) + skip, start_of(y) + skip, given, curve.count, curve.points)


@routine
def _convert(curve: Curve, x: int, y: int, weights: int, count: int, target: int) -> None:
    """Read and write at these addresses, and set the curve's total weight and mean.

    The padding repeats an x, so that the curve is finite there, and has no weight.
    """
    out, pitch, ones = floats(target), padded(count), floats(_new_ones())
    store(ones, 0, splat(1.0, LANES))
    total = moment = zeros = splat(0.0, LANES)
    some_x, per_x = splat(floats(x)[0], LANES), 1 / curve.x_unit
    per_y = 1 / curve.y_unit
    per_root = curve.y_unit / curve.residual_unit / np.sqrt(curve.weight_unit)
    for at in range(0, count, LANES):
        left = count - at
        store(out, at, (load_first(floats(x), at, left, some_x) - curve.x_origin) * per_x)
        level = (load_first(floats(y), at, left, zeros + curve.y_origin) - curve.y_origin) * per_y
        store(out, pitch + at, level)
        if weights:
            root = _sqrt(load_first(floats(weights), at, left, zeros)) * per_root
        else:
            root = load_first(ones, 0, left, zeros) * per_root
        store(out, 2 * pitch + at, root)
        total, moment = total + root * root, moment + root * root * level
    curve.mean = lane_sum(moment) / lane_sum(total)
    curve.weight = lane_sum(total) if curve.binomial else count


@routine
def _set_limits(curve: Curve, left: float, right: float) -> None:
    """Convert bounds and start values. A tied pole avoids all x from `left` to `right`."""
    # A pole stays clear of the data, even when it is rounded to the user's units.
    clearance = 1e-13 * (1 + abs(curve.x_origin) / curve.x_unit)
    for j in range(curve.size):
        (origin, unit), role = _axis(curve, j), curve.role[j]
        low, high = (curve.given_low[j] - origin) / unit, (curve.given_high[j] - origin) / unit
        curve.logged[j], curve.anchor[j] = j >= curve.linear > 0 and role != roles.MIDPOINT, 0.0
        tied = curve.status[j] == records.TIED
        if role == roles.LEFT_POLE:
            curve.anchor[j] = ((left if tied else curve.first) - origin) / unit - clearance
            high = min(high, curve.anchor[j] - clearance)
        elif role == roles.RIGHT_POLE:
            curve.anchor[j] = ((right if tied else curve.last) - origin) / unit + clearance
            low = max(low, curve.anchor[j] + clearance)
        if low > high:
            curve.fault = records.POLE_IN_DATA
        start = (curve.given_start[j] - origin) / unit
        curve.low[j], curve.high[j] = low, high
        curve.values[j] = low if curve.status[j] == HELD else clamp(start, low, high)


@routine
def _set_positions(curve: Curve) -> None:
    sample, count = floats(curve.sample), curve.sample_count
    first = (curve.first - curve.x_origin) / curve.x_unit
    last, distinct = (curve.last - curve.x_origin) / curve.x_unit, 1
    for i in range(1, count):
        distinct += sample[i] != sample[i - 1]
        if in_doses(curve) and first == 0:
            first = sample[i]
    if in_doses(curve) and first == 0:  # the sample has nothing but controls
        first = last
    curve.first, curve.last = position_of(curve, first), position_of(curve, last)
    # The middle half sets the gap, so that one far x does not widen it.
    quarter = position_of(curve, sample[3 * count // 4]) - position_of(curve, sample[count // 4])
    width = curve.last - curve.first
    curve.gap = (2 * quarter if 0 < 2 * quarter < width else width or 1.0) / distinct
