"""Newton's method for an objective that need not be concave, and need not have a maximum.

A tiny ridge is added to the information. A direction along which the ridge outweighs both slope and
curvature is *flat*: either the objective has reached a limit there, or it does not depend on it.
The search ends only where the other directions curve down and their slope is nil.
"""

import math
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np

from ...arrays import Floats
from ...likelihood.protocol import Information
from ..design.cholesky import Cholesky
from ..errors import ConvergenceError
from .newton import Iterate, Objective

_MOST_STEPS = 400
_FIRST_REACH = 3.0  # units; later steps may go as far as the search has come
_MOST_LOOSENINGS = 2


@dataclass(eq=False)
class Geometry:
    """What counts as far, and as negligible, for an objective that is a sum over rows.

    Attributes
    ----------
    metric
        The mean square by which a step moves the rows' predictors, each in its own unit.
    units, anchor
        For each coordinate, that unit, and a value that is far from any limit.
    weight, rows
        The rows' total weight, and their number.
    """

    metric: Floats
    units: Floats
    anchor: Floats
    weight: float
    rows: int

    def __post_init__(self) -> None:
        self.row_weight = self.weight / self.rows
        self.negligible = max(1e-8 * self.row_weight, 1e-11 * self.weight)

    def blur(self, point: Iterate) -> float:
        """How far rounding, in the terms and in the predictors, may have moved the value."""
        assert point.information is not None
        predictors = math.sqrt(
            self.row_weight * (abs(point.information.diagonal()) @ point.theta**2)
        )
        return 2e-15 * (point.size + abs(point.value) + self.weight + predictors)

    def doubt(self, point: Iterate) -> float:
        """By how much the values at the ends of two searches for one maximum may differ."""
        return 100 * self.negligible + self.blur(point)

    def distance(self, theta: Floats) -> float:
        return max(abs((theta - self.anchor) / self.units).tolist())


class Summit(NamedTuple):
    """The last point, and the tiny step that remains from it.

    Attributes
    ----------
    ridge, flat
        The ridge, and columns that span the flat directions and are orthonormal under it.
    whitener
        Within the other directions, the inverse information is whitenerᵀ·whitener.
    runaway
        The flat direction along which the objective rose to its limit; None if it did not.
    """

    point: Iterate
    step: Floats
    steps: int
    ridge: Floats
    flat: Floats
    whitener: Floats
    runaway: Floats | None


class NoSummitError(ConvergenceError):
    """The search gave up at `point`."""

    def __init__(self, message: str, point: Iterate) -> None:
        super().__init__(message)
        self.point = point


class _Quadratic:
    """The step that the objective's derivatives at one point suggest."""

    def __init__(self, point: Iterate, geometry: Geometry, negligible: float) -> None:
        assert point.information is not None
        self.information, self.gradient = point.information, point.gradient
        self.distance = geometry.distance(point.theta)
        # Where a limit is approached like a power of 1/x, a unit far out gains less and less.
        self.ridge = geometry.metric * (negligible / max(self.distance / 30, 1.0) ** 2)
        self.ridge.flat[:: len(self.ridge) + 1] += 1e-13 * abs(self.information.diagonal())
        self.factor = Cholesky.if_definite(self.information + self.ridge)
        self.flat: Any = None  # with `curved`, the columns that span the other directions
        self.upward: Any = None  # the direction that curves up most
        if self.factor is None:
            self._turn_downward()
        elif np.vdot(self.factor.whitener @ self.ridge, self.factor.whitener) < 0.5:
            self.step = self.factor.solve(self.gradient)
        else:
            self._leave_flat(self.factor.whitener, negligible)
        self.slope = max(float(self.step @ self.gradient), 0.0)

    def _turn_downward(self) -> None:
        """Newton's step with each curvature's sign set to that of a maximum."""
        scales = 1 / np.sqrt(abs(self.information.diagonal()) + self.ridge.diagonal())
        sizes, vectors = np.linalg.eigh((self.information + self.ridge) * np.outer(scales, scales))
        vectors *= scales[:, np.newaxis]
        self.step = vectors @ (self.gradient @ vectors / np.maximum(abs(sizes), 1e-10))
        self.upward = vectors[:, 0]

    def _leave_flat(self, whitener: Floats, negligible: float) -> None:
        shares, vectors = np.linalg.eigh(whitener @ self.ridge @ whitener.T)
        vectors = whitener.T @ vectors  # orthonormal under the information plus the ridge
        slopes = self.gradient @ vectors
        flat = (shares > 0.5) & (slopes**2 < 4 * negligible * shares)
        self.step = vectors[:, ~flat] @ slopes[~flat]
        if flat.any():
            self.flat, self.curved = vectors[:, flat] / np.sqrt(shares[flat]), vectors[:, ~flat]

    def summit(self, point: Iterate, steps: int, runaway: Floats | None) -> Summit:
        information, flat = self.information, self.flat
        if flat is None:
            whitener, flat = Cholesky(information).whitener, np.zeros((len(information), 0))
        elif len(whitener := self.curved.T):
            whitener = Cholesky(whitener @ information @ whitener.T).whitener @ whitener
        return Summit(point, self.step, steps, self.ridge, flat, whitener, runaway)


def climb(objective: Objective, point: Iterate, geometry: Geometry, rough: bool = False) -> Summit:
    """Maximise from a point that has information. A `rough` search ends within a standard error."""
    negligible, loosenings, last_slope, last_rise = geometry.negligible, 0, math.inf, 0.0
    for steps in range(_MOST_STEPS):
        model = _Quadratic(point, geometry, negligible)
        step, slope = model.step, model.slope
        size = max(float(step @ geometry.metric @ step), slope / geometry.weight)
        # Once rounding decides the slope, it falls no further.
        stalled = 0.8 * last_slope <= slope <= 1e-6 * geometry.row_weight
        settled = size <= 1e-15 or stalled or (rough and slope <= 0.3 * geometry.row_weight)
        found: Iterate | None = None
        if settled and model.factor and (rough or size <= 1e-6):
            found, runaway = (None, None) if rough else _probe(objective, point, model, geometry)
            if found is None:
                return model.summit(point, steps, runaway)
        elif not (settled and model.factor):
            if settled and model.upward is not None:  # a saddle
                step = model.upward / math.sqrt(model.upward @ geometry.metric @ model.upward)
                step *= math.copysign(1.0, step @ point.gradient)
            reach = max(_FIRST_REACH, model.distance) / max(abs(step / geometry.units).tolist())
            definite = model.factor is not None
            found, last_rise = _search(objective, point, step, reach, definite, last_rise, geometry)
        if found is None:  # rounding hides any gain along some nearly flat direction
            if (loosenings := loosenings + 1) > _MOST_LOOSENINGS:
                raise NoSummitError("no step raises the likelihood", point)
            negligible, last_slope = 100 * negligible, math.inf
        else:
            point, last_slope = found, slope
    raise NoSummitError(f"the likelihood was still rising after {_MOST_STEPS} steps", point)


def _search(
    objective: Objective,
    point: Iterate,
    step: Floats,
    reach: float,
    definite: bool,
    last_rise: float,
    geometry: Geometry,
) -> tuple[Iterate | None, float]:
    """A higher point, at most `reach` steps away; and the share of the slope that is left there.

    Near a maximum a gain is lost in rounding, so the step is judged by that share.
    """
    slope, length = float(step @ point.gradient), min(reach, 1.0)
    blur = geometry.blur(point)
    trusted = definite and slope <= max(1e-2 * geometry.row_weight, 100 * blur)
    for attempt in range(24):
        trial = objective.at(point.theta + length * step, Information.OBSERVED)
        gain, shrink = trial.value - point.value, 0.1
        if trial.finite:
            rise = float(step @ trial.gradient) / slope if slope > 0 else 0.0
            if gain > max(blur, 0.01 * length * slope):
                break
            if trusted and abs(rise) < 0.7 and gain > -1e6 * blur:
                break
            if length * slope > max(gain, 0.0):  # to the top of a parabola
                shrink = min(max(length * slope / (length * slope - gain) / 2, 0.1), 0.5)
        length *= shrink ** (1 + attempt // 6)
    else:
        return None, 0.0
    # Towards a limit, Newton's steps are all alike. Longer ones get there sooner.
    while not attempt and min(rise, last_rise) > 0.25 and 2 * length <= reach:
        length *= 2
        further = objective.at(point.theta + length * step, Information.OBSERVED)
        if not (further.finite and further.value > trial.value + blur):
            break
        trial = further
    return trial, rise


def _probe(
    objective: Objective, point: Iterate, model: _Quadratic, geometry: Geometry
) -> tuple[Iterate | None, Floats | None]:
    """Look back along the flat directions for a higher point, or else for the way that was come."""
    if model.flat is None:
        return None, None
    outward = model.flat @ ((point.theta - geometry.anchor) @ model.ridge @ model.flat)
    shares = 0.25, -0.25, -0.5, -0.7, -0.85, -1.0
    trials = (objective.at(point.theta + share * outward, Information.NONE) for share in shares)
    beyond, *behind = (each.value - point.value if each.finite else -math.inf for each in trials)
    doubt = geometry.doubt(point)
    if max(behind) > doubt:
        best = point.theta + shares[1 + behind.index(max(behind))] * outward
        if (higher := objective.at(best, Information.OBSERVED)).finite:
            return higher, None
    return None, outward if min(behind) < -100 * doubt < beyond else None
