"""Newton's method with a line search. It knows nothing of rows, families or columns.

Second derivatives cost far more than first ones when there are many coefficients, so the last
matrix is kept while it serves, and corrected by L-BFGS updates.
"""

import math
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple, Protocol

import numpy as np

from ...arrays import EPSILON, Floats
from ...likelihood.protocol import Information
from ...runtime.cache import compiled
from ..design.cholesky import Cholesky
from ..errors import ConvergenceError

_MOST_STEPS = 300
_MANY_MATRICES = 12


@dataclass(eq=False, slots=True)
class Iterate:
    """The objective at `theta`. `information` is minus its Hessian, or an estimate of that."""

    theta: Floats
    value: float
    gradient: Floats
    information: Floats | None
    expected: bool  # whether `information` is the kind that standard errors need
    details: Any
    size: float = 0.0  # of the terms that `value` is the sum of, if that is known
    finite: bool = field(init=False)
    _factor: Cholesky | None = field(default=None, repr=False)

    def __post_init__(self) -> None:
        diagonal = [] if self.information is None else self.information.diagonal().tolist()
        self.finite = math.isfinite(sum(diagonal + self.gradient.tolist(), self.value))

    def ridged(self, ridge: Floats) -> "Iterate":
        assert self.information is not None
        return replace(self, information=self.information + ridge, _factor=None)

    @property
    def factor(self) -> Cholesky:
        if self._factor is None:
            assert self.information is not None
            self._factor = Cholesky(self.information)
        return self._factor


class Objective(Protocol):
    magnitude: float  # of the value's terms, which sets its rounding error
    shift: float  # the largest constant that is added to a linear predictor
    exact: bool  # whether observed information is minus the Hessian
    canonical: bool  # whether expected information is the same as observed

    def at(self, theta: Floats, information: Information) -> Iterate: ...


class Maximum(NamedTuple):
    """The last point, which has expected information, and the tiny step that remains from it."""

    point: Iterate
    step: Floats
    steps: int


class _LBFGS:
    """An approximate inverse Hessian: a factorised matrix, and the steps that correct it."""

    def __init__(self, factor: Cholesky) -> None:
        self.history: deque[tuple[Floats, Floats, float]] = deque(maxlen=20)
        self.renew(factor)

    def renew(self, factor: Cholesky) -> None:
        self.factor, self.drift = factor, 0.0

    def learn(self, before: Iterate, after: Iterate) -> None:
        moved, turned = after.theta - before.theta, before.gradient - after.gradient
        curvature = float(moved.dot(turned))
        if curvature > 0:
            self.history.append((moved, turned, curvature))

    def step(self, gradient: Floats) -> Floats:
        if not self.history:
            return self.factor.solve(gradient)
        shares = []
        for moved, turned, curvature in reversed(self.history):
            shares.append(moved.dot(gradient) / curvature)
            gradient = gradient - shares[-1] * turned
        step = self.factor.solve(gradient)
        for moved, turned, curvature in self.history:
            step += (shares.pop() - turned.dot(step) / curvature) * moved
        return step


@compiled
def _measure(
    step: Floats, theta: Floats, gradient: Floats, diagonal: Floats, shift: float
) -> tuple[float, float, float]:
    """The slope along a step, its size, and the information-weighted square of the predictors.

    The size is relative to the coefficients, as they are or by their effect: whichever is more.
    """
    slope = predictors = plain = plain_whole = effect = whole_effect = 0.0
    for j in range(len(step)):
        slope += gradient[j] * step[j]
        predictors += diagonal[j] * (theta[j] * theta[j] + shift * shift)
        moved, whole, unit = abs(step[j]), abs(theta[j] + step[j]), np.sqrt(diagonal[j])
        plain, plain_whole = max(plain, moved), max(plain_whole, whole)
        effect, whole_effect = max(effect, moved * unit), max(whole_effect, whole * unit)
    size = max(plain / plain_whole, effect / whole_effect) if plain else 0.0
    return max(slope, 0.0), size, predictors


def maximise(
    objective: Objective,
    point: Iterate,
    *,
    rough: bool = False,
    on_slow_progress: Callable[[Floats], None] = lambda theta: None,
) -> Maximum:
    """Maximise from a point that has information, until the step is negligible.

    A `rough` search stops at two digits, with whatever information it has.
    """
    tolerance = 3e-2 if rough else 1e-10
    inverse = _LBFGS(point.factor)
    # How far the coefficients may move before a new matrix is worth its cost in gradient passes.
    most_drift = math.exp(-10 / (1 + len(point.theta) / 40))
    matrices, last_decrement, settling = 1, math.inf, False

    for steps in range(_MOST_STEPS):
        step = inverse.step(point.gradient)
        slope, size, predictors = _measure(
            step, point.theta, point.gradient, inverse.factor.diagonal, objective.shift
        )
        # Newton's decrement, and what rounding in the predictors and the sums alone would give.
        decrement, inflation = math.sqrt(slope), min(inverse.factor.inflation, 1 / EPSILON)
        noise = EPSILON * math.sqrt(
            predictors + inflation * (abs(point.value) + objective.magnitude)
        )
        rate = decrement / last_decrement if steps and last_decrement else 1.0
        stalled = decrement <= 1000 * noise and (settling or (steps > 0 and rate > 0.5))
        settling = size <= tolerance or stalled
        if settling and (point.expected or rough) and steps:
            return Maximum(point, step, steps)

        quadratic = objective.exact and not inverse.drift
        next_size = size * (rate**2 if quadratic else rate)
        inverse.drift += size
        if settling or next_size <= tolerance:
            wanted = Information.NONE if rough else Information.EXPECTED
        elif inverse.drift > most_drift or (steps and rate > 0.5):
            wanted = Information.OBSERVED
        else:
            wanted = Information.NONE

        before, last_decrement = point, decrement
        point = _search(
            objective, point, step, slope, noise, wanted, slow=matrices > _MANY_MATRICES
        )
        observed = wanted is Information.OBSERVED or (wanted and objective.canonical)
        if observed and not point.expected and not point.factor.definite:
            point = objective.at(point.theta, Information.EXPECTED)
        if observed or not objective.exact:
            inverse.renew(point.factor)
            matrices += 1
            if matrices == _MANY_MATRICES:
                on_slow_progress(point.theta)
        if observed and objective.exact:
            inverse.history.clear()
        elif decrement > 1000 * noise:
            inverse.learn(before, point)
    raise ConvergenceError(f"the fit did not converge in {_MOST_STEPS} steps")


def _search(
    objective: Objective,
    point: Iterate,
    step: Floats,
    slope: float,
    noise: float,
    wanted: Information,
    slow: bool,
) -> Iterate:
    """Shorten the step until it gains. If progress is `slow`, also try to lengthen it."""
    size = abs(point.value) + objective.magnitude
    blur = 1e-11 * size + 10 * noise * math.sqrt(size)
    length = 1.0
    for attempt in range(80):
        trial = objective.at(point.theta + (length * step if attempt else step), wanted)
        if trial.finite:
            gain, slope_left = trial.value - point.value, float(trial.gradient.dot(step))
            if gain > blur:
                break
            # Near the maximum a gain is lost in rounding, but the slope still shows an overshoot.
            if gain >= -blur and (math.sqrt(slope) <= 1000 * noise or slope_left >= -0.8 * slope):
                return trial
        length *= 0.5 ** (1 + attempt // 4)
    else:
        raise ConvergenceError("the fit did not converge: no step raises the likelihood")

    # Where the likelihood is exponential, a step can be far too short, or end with no curvature.
    if slope_left < 0 and gain < 0.25 * length * slope:
        factor = 0.5
    elif slope_left > 0 and (attempt or (slow and slope_left > 0.3 * slope)):
        factor = 2.0
    else:
        return trial
    while True:
        length *= factor
        other = objective.at(point.theta + length * step, wanted)
        if not (other.finite and other.value > trial.value + blur):
            return trial
        trial = other
