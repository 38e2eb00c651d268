"""Newton's method with a line search. It knows nothing of rows, families or columns.

Second derivatives cost far more than first ones when there are many coefficients, so the last
matrix is kept while it serves, and corrected by L-BFGS updates.
"""

import math
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, NamedTuple, Protocol

import numpy as np

from ..likelihood.fused import Floats
from ..likelihood.pointwise import Information
from .cholesky import Cholesky
from .errors import ConvergenceError

EPSILON = float(np.finfo(np.float64).eps)
_MOST_STEPS = 300
_MANY_MATRICES = 12


@dataclass(eq=False)
class Point:
    """The objective at `theta`. `information` is minus its Hessian, or an estimate of that."""

    theta: Floats
    value: float
    gradient: Floats
    information: Floats | None
    expected: bool  # whether `information` is the kind that standard errors need
    details: Any
    _factor: Cholesky | None = field(default=None, repr=False)

    @property
    def factor(self) -> Cholesky:
        if self._factor is None:
            assert self.information is not None
            self._factor = Cholesky(self.information)
        return self._factor

    @property
    def finite(self) -> bool:
        second = 0.0 if self.information is None else self.information.trace()
        return math.isfinite(self.value + second + self.gradient.sum())


class Objective(Protocol):
    weight: float  # of all the rows: the scale of the value's rounding error
    shift: float  # the largest constant that is added to a linear predictor
    exact: bool  # whether observed information is minus the Hessian

    def at(self, theta: Floats, information: Information) -> Point: ...


class Maximum(NamedTuple):
    """The last point, which has expected information, and the tiny step that remains from it."""

    point: Point
    step: Floats
    steps: int


class _Steering:
    """An approximate inverse Hessian: a factorised matrix, and the steps that correct it."""

    def __init__(self, factor: Cholesky) -> None:
        self.history: deque[tuple[Floats, Floats, float]] = deque(maxlen=20)
        self.renew(factor)

    def renew(self, factor: Cholesky) -> None:
        self.factor, self.units = factor, np.sqrt(factor.diagonal)
        self.drift = 0.0

    def learn(self, before: Point, after: Point) -> None:
        moved, turned = after.theta - before.theta, before.gradient - after.gradient
        curvature = moved @ turned
        if curvature > 0:
            self.history.append((moved, turned, curvature))

    def step(self, gradient: Floats) -> Floats:
        shares = []
        for moved, turned, curvature in reversed(self.history):
            shares.append(moved @ gradient / curvature)
            gradient = gradient - shares[-1] * turned
        step = self.factor.solve(gradient)
        for moved, turned, curvature in self.history:
            step += (shares.pop() - turned @ step / curvature) * moved
        return step

    def relative_size(self, step: Floats, theta: Floats) -> float:
        """The step beside the coefficients, both as they are and by their effect on the fit."""
        both = np.abs((step, theta + step))
        (plain, plain_whole), (effect, whole_effect) = both.max(1), (both * self.units).max(1)
        return max(plain / plain_whole, effect / whole_effect) if plain else 0.0

    def noise(self, objective: Objective, point: Point) -> float:
        """The Newton decrement that rounding alone would give."""
        predictors = self.factor.diagonal @ (point.theta**2 + objective.shift**2)
        terms = min(self.factor.inflation, 1 / EPSILON) * (abs(point.value) + objective.weight)
        return EPSILON * math.sqrt(predictors + terms)


def maximise(
    objective: Objective,
    point: Point,
    *,
    rough: bool = False,
    on_slow_progress: Callable[[Floats], None] = lambda theta: None,
) -> Maximum:
    """Climb from a point that has information, until the step is next to nothing.

    A `rough` climb stops at two digits, with whatever information it has.
    """
    tolerance = 3e-2 if rough else 1e-10
    steering = _Steering(point.factor)
    # How far the coefficients may move before a new matrix is worth its cost in gradient passes.
    most_drift = math.exp(-10 / (1 + len(point.theta) / 40))
    matrices, last_decrement, settling = 1, math.inf, False

    for steps in range(_MOST_STEPS):
        step = steering.step(point.gradient)
        decrement = math.sqrt(max(point.gradient @ step, 0.0))
        size, noise = steering.relative_size(step, point.theta), steering.noise(objective, point)
        rate = decrement / last_decrement if steps and last_decrement else 1.0
        stalled = decrement <= 1000 * noise and (settling or (steps > 0 and rate > 0.5))
        settling = size <= tolerance or stalled
        if settling and (point.expected or rough) and steps:
            return Maximum(point, step, steps)

        quadratic = objective.exact and not steering.drift
        next_size = size * (rate**2 if quadratic else rate)
        steering.drift += size
        if settling or next_size <= tolerance:
            wanted = Information.NONE if rough else Information.EXPECTED
        elif steering.drift > most_drift or (steps and rate > 0.5):
            wanted = Information.OBSERVED
        else:
            wanted = Information.NONE

        before, last_decrement = point, decrement
        point = _search(objective, point, step, decrement, noise, wanted)
        if wanted is Information.OBSERVED and not point.expected and not point.factor.definite:
            point = objective.at(point.theta, Information.EXPECTED)
        if wanted is Information.OBSERVED or not objective.exact:
            steering.renew(point.factor)
            matrices += 1
            if matrices == _MANY_MATRICES:
                on_slow_progress(point.theta)
        if wanted is Information.OBSERVED and objective.exact:
            steering.history.clear()
        elif decrement > 1000 * noise:
            steering.learn(before, point)
    raise ConvergenceError(f"the fit did not converge in {_MOST_STEPS} steps")


def _search(
    objective: Objective,
    point: Point,
    step: Floats,
    decrement: float,
    noise: float,
    wanted: Information,
) -> Point:
    """Shorten the step until it gains."""
    slope, size = decrement**2, abs(point.value) + objective.weight
    blur = 1e-11 * size + 10 * noise * math.sqrt(size)
    length = 1.0
    for attempt in range(60):
        trial = objective.at(point.theta + length * step, wanted)
        if trial.finite:
            gain = trial.value - point.value
            # Near the top a gain is lost in rounding, but the slope still shows an overshoot.
            near_top = decrement <= 1000 * noise or trial.gradient @ step >= -0.8 * slope
            if gain >= 1e-4 * length * slope + blur or (gain >= -blur and near_top):
                return trial
        length *= 0.5 ** (1 + attempt // 4)
    raise ConvergenceError("the fit did not converge: no step raises the likelihood")
