"""A summary of the points in a few groups, and how well simple curves fit it.

Groups have three rows: mean x, mean y and total weight. `linear` counts a model's linear
parameters: with none a unit curve is used as it is, with one it is scaled, and with two it is
shifted as well. An `upright` model cannot be scaled by a negative number.
"""

import numpy as np

from ...runtime.cache import compiled
from .loops import Floats


@compiled
def group(points: Floats, distinct: Floats, most: int) -> Floats:
    """Up to `most` runs of distinct x, a power of two. Each end is a group of its own."""
    count = min(len(distinct), most)
    edges = np.empty(most + 1)
    for index in range(most + 1):
        edges[index] = np.inf if index else distinct[0]
    for index in range(1, count):
        edges[index] = distinct[1 + (index - 1) * (len(distinct) - 2) // max(count - 2, 1)]
    groups, index = np.zeros((3, count)), 0
    for i in range(points.shape[1]):
        x, weight = points[0, i], points[2, i] * points[2, i]
        if not (edges[index] <= x) & (x < edges[index + 1]):
            index, stride = 0, most // 2
            while stride:
                index += stride * (x >= edges[index + stride])
                stride //= 2
        groups[0, index] += weight * x
        groups[1, index] += weight * points[1, i]
        groups[2, index] += weight
    for index in range(count):
        groups[0, index] /= groups[2, index]
        groups[1, index] /= groups[2, index]
    return groups


@compiled(fastmath={"reassoc", "contract"}, no_cpython_wrapper=True)
def misfit(curve: Floats, groups: Floats, linear: int, upright: bool) -> float:
    """A unit curve's least sum of squares, up to a constant; inf if it is flat or upside down."""
    total = level = mass = squares = overlap = 0.0
    for i in range(len(curve)):
        y, weight = groups[1, i], groups[2, i]
        total += weight
        level += weight * y
        mass += weight * curve[i]
        squares += weight * curve[i] * curve[i]
        overlap += weight * curve[i] * y
    if linear == 0:
        return squares - 2 * overlap
    least = 1e-10 * squares + 1e-100
    if linear == 2:
        squares -= mass * mass / total
        overlap -= mass * level / total
    return (
        -overlap * overlap / squares if squares > least and (overlap > 0 or not upright) else np.inf
    )


@compiled
def best_step(groups: Floats, first: int, linear: int, upright: bool) -> tuple[float, int, float]:
    """The step with one group, from `first` on, anywhere between its two levels.

    Returns how much of Σwy² it explains, that group, and 1 if it rises or −1 if it falls.
    """
    weight_after = sum_after = weight_before = sum_before = 0.0
    for i in range(groups.shape[1]):
        weight_after += groups[2, i]
        sum_after += groups[2, i] * groups[1, i]
    best = -np.inf, first, 1.0
    for i in range(groups.shape[1]):
        y, weight = groups[1, i], groups[2, i]
        weight_after, sum_after = weight_after - weight, sum_after - weight * y
        before = weight_before, sum_before, sum_before / weight_before if i else y
        after = weight_after, sum_after, sum_after / weight_after if i < groups.shape[1] - 1 else y
        for direction, below, above in ((1.0, before, after), (-1.0, after, before)):
            low, high = below[2] if linear == 2 else 0.0, above[2] if linear else 1.0
            middle = min(max(y, min(low, high)), max(low, high))
            explained = (
                low * (2 * below[1] - low * below[0])
                + high * (2 * above[1] - high * above[0])
                + middle * weight * (2 * y - middle)
            )
            if explained > best[0] and i >= first and (high > low or not upright):
                best = explained, i, direction
        weight_before, sum_before = weight_before + weight, sum_before + weight * y
    return best
