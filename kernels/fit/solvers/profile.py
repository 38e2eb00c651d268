"""Maximise an objective with some linear combinations of its coefficients held at given values."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import takewhile
from typing import NamedTuple

import numpy as np
from scipy.linalg.lapack import dgeqp3

from ...arrays import EPSILON, Floats, Places
from ...likelihood.protocol import Information
from ..errors import ConvergenceError, undetermined
from .newton import Iterate, Objective, maximise

_MOST_ATTEMPTS = 80
_MOST_FAILURES = 5
NO_HELD_FIT = "the fits with coefficients held there do not converge"


class Held(NamedTuple):
    """The maximum where `constraints @ theta` is `values`.

    Attributes
    ----------
    drop
        How far it lies below the free maximum: infinitely, if no such coefficients are valid.
    tangent, slopes
        The derivatives in `values` of `theta` and of the objective.
    """

    values: Floats
    theta: Floats
    drop: float
    tangent: Floats
    slopes: Floats


@dataclass(eq=False)
class Slice:
    """An `Objective` in the coefficients at the places `free`. All are `base + span @` those."""

    whole: Objective
    base: Floats
    span: Floats
    free: Places

    def __post_init__(self) -> None:
        self.magnitude, self.shift = self.whole.magnitude, self.whole.shift
        self.exact, self.canonical = self.whole.exact, self.whole.canonical

    def at(self, theta: Floats, information: Information) -> Iterate:
        return self.restricted(self.whole.at(self.base + self.span @ theta, information))

    def restricted(self, point: Iterate) -> Iterate:
        span, matrix = self.span, point.information
        matrix = None if matrix is None else span.T @ matrix @ span
        free, gradient = point.theta[self.free], point.gradient @ span
        return Iterate(free, point.value, gradient, matrix, point.expected, point, point.size)


class Profile:
    """The maxima of an objective in the coefficients that `constraints` leave free.

    `optimum` is the free maximum, and `unit` the fall in the objective that counts as 1.
    """

    def __init__(
        self, whole: Objective, optimum: Iterate, constraints: Floats, unit: float
    ) -> None:
        self.whole, self.optimum, self.failures, self._unit = whole, optimum, 0, unit
        # With the true Hessian, the gain that a last step promises is right to third order.
        self._negligible = unit * (1e-6 if whole.exact else 1e-10)

        # Each constraint is solved for the coefficient that it depends on most.
        count, size = constraints.shape
        order = dgeqp3(constraints * np.sqrt(optimum.factor.variances))[1] - 1
        solved, self._free = order[:count], np.sort(order[count:])
        self.lift = np.zeros((size, count))
        self.lift[solved] = np.linalg.inv(constraints[:, solved])
        self._span = (np.eye(size) - self.lift @ constraints)[:, self._free]
        values = constraints @ optimum.theta
        self.top = self.held(self.slice_at(values).restricted(optimum), values)._replace(drop=0.0)

    def slice_at(self, values: Floats) -> Slice:
        return Slice(self.whole, self.lift @ values, self._span, self._free)

    def maximised(self, plane: Slice, point: Iterate) -> Iterate:
        return maximise(plane, point).point

    def drop_to(self, values: Floats) -> float:
        """The drop to the maximum at `values`, approached in stages if need be; NaN if none."""
        start, share = self.top, 1.0
        for _ in self.attempts():
            found = self.jump(start, values + (1 - share) * (start.values - values))
            if found is None:
                share /= 2
            elif share == 1 or found.drop == np.inf:
                return found.drop
            else:
                start, share = found, min(2 * share, 1.0)
        return undetermined("a likelihood-ratio test", NO_HELD_FIT)

    def attempts(self) -> Iterator[int]:
        """A budget of jumps. It ends early if fits keep failing, since each failure is slow."""
        self.failures = 0
        return takewhile(lambda _: self.failures < _MOST_FAILURES, range(_MOST_ATTEMPTS))

    @np.errstate(all="ignore")  # a start that is too far out shows as not finite
    def jump(self, start: Held, values: Floats, *, rough: bool = False) -> Held | None:
        """The maximum at `values`, from the tangent at `start`; None if that is too far.

        A `rough` one may be a single Newton step from the tangent.
        """
        plane = self.slice_at(values)
        guess = start.theta + start.tangent @ (values - start.values)
        point = plane.at(guess[self._free], Information.OBSERVED)
        if not point.finite:
            return None
        if len(self._free):
            gain = point.gradient @ point.factor.solve(point.gradient) / 2
            if not (
                point.factor.definite and gain <= (0.01 * self._unit if rough else self._negligible)
            ):
                if not (point.factor.definite or point.expected):
                    point = plane.at(point.theta, Information.EXPECTED)
                try:
                    point = self.maximised(plane, point)
                except (ConvergenceError, FloatingPointError):
                    self.failures += 1
                    return None
        return self.held(point, values)

    def held(self, point: Iterate, values: Floats) -> Held:
        whole: Iterate = point.details
        optimum, theta, tangent = self.optimum, whole.theta, self.lift
        drop = optimum.value - whole.value
        # Where the values are too large to subtract, the trapezoid rule on the slope is as good.
        by_slope = float((optimum.theta - theta) @ (whole.gradient + optimum.gradient)) / 2
        if abs(drop - by_slope) <= 64 * EPSILON * (abs(optimum.value) + self.whole.magnitude):
            drop = by_slope
        if len(self._free):
            step = point.factor.solve(point.gradient)
            theta, drop = theta + self._span @ step, drop - float(point.gradient @ step) / 2
            assert whole.information is not None
            pull = self._span.T @ (whole.information @ tangent)
            tangent = tangent - self._span @ point.factor.solve(pull)
        return Held(values, theta, max(drop, 0.0), tangent, whole.gradient @ tangent)
