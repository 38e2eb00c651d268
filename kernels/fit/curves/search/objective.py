"""A curve's misfit and triangle at its present values."""

import numpy as np

from ....likelihood.blocks import floats
from ....likelihood.tiles import LANES
from ....runtime.machine import call, stack, struct, word_fields
from ....runtime.routines import routine
from ....runtime.threads.handoff import run, thread_count
from ....runtime.vectors import load
from .coordinates import distance, stretch
from .plateaus import amplitude, solve_plateaus
from .records import FRACTION, UNPINNED, Curve, Curves, padded, start_of
from .triangles import BLOCK_FLOATS, absorb, absorb_corner, clear, lane_sum, new_block, subtract

GRAIN = 4096  # points that are worth a thread

_PASS = word_fields("loop points pitch values size room binomial skipped projected parts")
_pass_at, _new_pass = struct(_PASS), stack(_PASS.itemsize)
_new_pin_points = stack(8 * 3 * LANES)


@routine
def evaluate(curves: Curves) -> float:
    """Bring every curve up to date. Return the total that a descent lowers, inf if unusable."""
    total = 0.0
    for g in range(len(curves)):
        evaluate_curve(curves[g])
        total += curves[g].misfit + curves[g].pin_misfit
    return total


@routine
def evaluate_curve(curve: Curve) -> None:
    size, triangle = curve.size, curve.triangle
    clear(start_of(triangle), (size + 1) * len(triangle))
    deviance, usable = 0.0, True
    if curve.count:
        deviance = _add_points(curve)
        usable = _to_coordinates(curve)
    else:
        _shift_summary(curve)
    squares = -curve.pin_misfit
    for i in range(size + 1):
        squares += triangle[i, size] * triangle[i, size]
    curve.misfit = max(deviance if curve.binomial and curve.count else squares, 0.0)
    if not (usable and abs(squares + deviance) < np.inf):
        curve.misfit, curve.pin_misfit = np.inf, 0.0


@routine
def _to_coordinates(curve: Curve) -> bool:
    """Solve for the plateaus, and turn the loop's columns into derivatives in the coordinates.

    What is then left for the other parameters is Kaufman's variable projection. Returns whether
    the curve is usable.
    """
    size, triangle, row = curve.size, curve.triangle, curve.pin_row
    # An S-curve's fraction does not depend on the plateaus. Other pins join in choosing them.
    pin_last = curve.pin == FRACTION and curve.rate >= 0
    if curve.pin != UNPINNED:
        _set_pin_row(curve)
        if not pin_last:
            _add_pin_row(curve)
    if curve.projected:
        a, b, c = triangle[0, 0], triangle[0, 1], triangle[1, 1]
        if not solve_plateaus(curve, a, b, c, triangle[0, size], triangle[1, size]) < np.inf:
            return False
        triangle[0, size] -= a * curve.values[0] + b * curve.values[1]
        triangle[1, size] -= c * curve.values[1]
        row[size] -= row[0] * curve.values[0] + row[1] * curve.values[1]
    lift, checksum = amplitude(curve) if curve.linear else 1.0, 0.0
    for j in range(size):
        factor = stretch(curve, j)
        row[j] *= factor
        factor *= lift if j >= curve.linear else 1.0
        for i in range(j + 1):
            triangle[i, j] *= factor
            checksum += triangle[i, j]
    if curve.pin != UNPINNED:
        curve.pin_misfit = row[size] * row[size]
        if pin_last:
            _add_pin_row(curve)
    return abs(checksum) < np.inf and not (curve.upright and lift < 0)


@routine
def _add_points(curve: Curve) -> float:
    """Add every point to the triangle, and return the binomial deviance."""
    room, pitch, job = len(curve.triangle), padded(curve.count), _new_pass()
    shared = _pass_at(job)
    shared.loop, shared.points, shared.pitch = curve.loop, curve.points, pitch
    shared.values, shared.size, shared.room = start_of(curve.values), curve.size, room
    shared.binomial, shared.parts = curve.binomial, start_of(curve.triangle)
    shared.projected, shared.skipped = curve.projected, 0
    while shared.skipped < curve.linear and curve.low[shared.skipped] == curve.high[shared.skipped]:
        shared.skipped += 1
    parts = (pitch + GRAIN - 1) // GRAIN
    if parts == 1:
        call(curve.chunk_task, job, 0, pitch, 0)
        return curve.triangle[room - 1, 0]
    triangles, deviance = np.empty(parts * room * room), 0.0
    shared.parts = start_of(triangles)
    clear(shared.parts, len(triangles))
    run(curve.chunk_task, job, pitch, GRAIN, thread_count())
    for at in range(0, len(triangles), room * room):
        absorb_corner(shared.parts + 8 * at, 0, curve.size + 1, start_of(curve.triangle), room)
        deviance += triangles[at + (room - 1) * room]
    return deviance


def add_chunk(job: int, start: int, stop: int, _: int) -> int:
    """Add some points to their chunk's triangle. Their deviance goes in its spare last row."""
    shared, block, deviance = _pass_at(job), new_block(), 0.0
    size, room, skipped = shared.size, shared.room, shared.skipped
    triangle = shared.parts + 8 * (start // GRAIN) * room * room
    rows = BLOCK_FLOATS // (size + 2) // LANES * LANES
    for first in range(start, stop, rows):
        count = min(rows, stop - first)
        call(shared.loop, shared.points + 8 * first, shared.pitch, count, shared.values, block)
        for at in range(0, count if shared.binomial else 0, LANES):
            deviance += lane_sum(load(floats(block), (size + 1) * count + at, LANES))
        # Fixed plateaus need no columns, once they are taken out of the residual.
        for j in range(skipped if shared.projected else 0):
            subtract(
                block + 8 * size * count, floats(shared.values)[j], block + 8 * j * count, count
            )
        corner = triangle + 8 * skipped * (room + 1)
        absorb(block + 8 * skipped * count, size + 1 - skipped, count, corner, room)
    floats(triangle)[(room - 1) * room] = deviance
    return 0


@routine
def _set_pin_row(curve: Curve) -> None:
    """A heavily weighted extra point, which makes the curve pass through the dose at its level."""
    size, level, row = curve.size, curve.pin_level, curve.pin_row
    points, block, dose = _new_pin_points(), new_block(), curve.values[curve.size]
    lanes, fraction = floats(points), curve.pin == FRACTION
    x, y = dose, 0.0 if fraction else level
    between_poles = fraction and curve.linear and curve.rate < 0
    if between_poles:  # the span lies along x, and the dose is a y
        x, y = (1 - level) * curve.values[2] + level * curve.values[3], dose
    for lane in range(LANES):
        lanes[lane], lanes[LANES + lane], lanes[2 * LANES + lane] = x, y, 0.0 if lane else 1.0
    if fraction and not curve.linear:  # f(dose) − (1 − level)·f(one end) − level·f(the other)
        lanes[1], lanes[2] = curve.pin_ends[0], curve.pin_ends[1]
        lanes[2 * LANES + 1], lanes[2 * LANES + 2] = level - 1, -level
    call(curve.gaussian_loop, points, LANES, LANES, start_of(curve.values), block)
    for j in range(size + 1):
        row[j] = curve.pin_weight * lane_sum(load(floats(block), j * LANES, LANES))
    if between_poles:
        row[2] = row[3] = 0.0
    elif fraction and curve.linear:
        row[size], row[0], row[1] = curve.pin_weight * level - row[1], 0.0, 0.0
    elif curve.linear and not curve.projected:
        row[size] -= row[0] * curve.values[0] + row[1] * curve.values[1]


@routine
def _add_pin_row(curve: Curve) -> None:
    block = new_block()
    clear(block, (curve.size + 1) * LANES)
    for j in range(curve.size + 1):
        floats(block)[j * LANES] = curve.pin_row[j]
    absorb(block, curve.size + 1, LANES, start_of(curve.triangle), len(curve.triangle))


@routine
def _shift_summary(curve: Curve) -> None:
    """The triangle of a quadratic, which is kept in `factor`, at the present values."""
    size = curve.size
    for j in range(size, -1, -1):
        back = distance(curve, j, curve.centre[j]) if j < size else 0.0
        for i in range(j + 1):
            curve.triangle[i, j] = curve.factor[i, j]
            curve.triangle[i, size] += curve.factor[i, j] * back
