"""Maxima under a link with bounded predictors: the binomial's log, or the gamma's inverse.

A hypothesis may then leave no valid model at all, or have its best one on the bound.
"""

import math
from dataclasses import replace

import numpy as np

from ...arrays import Floats
from ...likelihood.protocol import Information
from ..data.rows import Chunk
from ..errors import ConvergenceError
from ..solvers.newton import Iterate, maximise
from ..solvers.profile import Held, Profile, Slice
from .joint_model import JointModel
from .linear_model import LinearModel, linear_predictors

_BARRIERS = 1e-2, 1e-4, 1e-6, 1e-8  # each row at the ceiling costs this much log-likelihood
_MOST_ROUNDS = 50


def profile_of(model: LinearModel, optimum: Iterate, constraints: Floats, unit: float) -> Profile:
    if isinstance(model, JointModel):
        return model.profile(optimum, constraints)
    bounded = math.isfinite(model.likelihood.floor) or math.isfinite(model.likelihood.ceiling)
    return (_BoundedProfile if bounded else Profile)(model, optimum, constraints, unit)


class _BoundedProfile(Profile):
    """Where Newton's method fails or meets the bound, it starts again from well inside."""

    whole: LinearModel

    def maximised(self, plane: Slice, point: Iterate) -> Iterate:
        def give_up(theta: Floats) -> None:
            raise ConvergenceError("the steps may be creeping along the bound")

        return maximise(plane, point, on_slow_progress=give_up).point

    def jump(self, start: Held, values: Floats, *, rough: bool = False) -> Held | None:
        failures = self.failures
        found = super().jump(start, values, rough=rough)
        if found and not self.whole.reaches_ceiling(found.theta):
            return found
        if rough:
            return None
        self.failures = failures  # only the second try counts
        plane = self.slice_at(values)
        guess = self.top.theta[plane.free]
        try:
            inside = _inside(self.whole, plane, guess, abs(self.top.theta).max() or 1.0)
            if inside is None:  # no model is valid, so the likelihood is 0
                return start._replace(values=values, drop=math.inf)
            return self._from_inside(plane, guess, inside, values)
        except (ConvergenceError, FloatingPointError):
            self.failures += 1
            return None

    @np.errstate(all="ignore")
    def _from_inside(self, plane: Slice, guess: Floats, inside: Floats, values: Floats) -> Held:
        starts = (guess + share * (inside - guess) for share in (0.01, 0.1, 0.5, 1))
        free = next((at for at in starts if plane.at(at, Information.NONE).finite), inside)
        point = _along_barriers(self.whole, plane, free)
        value = self.whole.at(point.details.theta, Information.NONE).value
        return self.held(point, values)._replace(drop=max(self.optimum.value - value, 0.0))


def peaks_at_ceiling(model: LinearModel, start: Floats) -> bool:
    """Whether the free maximum lies on the ceiling, where plain steps would creep for ever."""
    if model.likelihood.ceiling == math.inf:
        return False
    everything = Slice(model, np.zeros(len(start)), np.eye(len(start)), np.arange(len(start)))
    return model.reaches_ceiling(_along_barriers(model, everything, start).theta)


def _along_barriers(model: LinearModel, plane: Slice, free: Floats) -> Iterate:
    """The maximum in the plane, behind ever weaker barriers. A floor is its own barrier."""
    for barrier in _BARRIERS if model.likelihood.ceiling < math.inf else [0.0]:
        barred = replace(model, source=model.source.mapped(_with_barrier, barrier))
        barred.exact = True  # the barrier now keeps the steps below the ceiling
        plane = replace(plane, whole=barred)
        point = plane.at(free, Information.OBSERVED)
        if not point.finite:
            raise ConvergenceError("only models on the bound are valid")
        if len(free):
            point = maximise(plane, point).point
        free = point.theta
    return point


def _with_barrier(chunk: Chunk, barrier: float) -> Chunk:
    """A trace of a non-event in each row adds a multiple of log(1 − p): a log barrier."""
    return replace(chunk, y=chunk.y * (1 - barrier))


def _inside(model: LinearModel, plane: Slice, free: Floats, unit: float) -> Floats | None:
    """Coefficients that keep every row within the bound, or None if there are none.

    A linear program widens the least margin, up to `unit`. Rows join it as they are found outside.
    """
    from scipy.optimize import linprog  # slow to import, and seldom needed

    rows, margin, light = np.empty((0, model.shape[1] + 1)), unit, model.without_rows()
    for _ in range(_MOST_ROUNDS):
        theta = np.append(plane.base + plane.span @ free, 1.0)
        nearest = model.source.total(_nearest_rows, light, theta, merge=_joined)
        if (nearest @ theta).min() > margin / 2:
            return free
        rows = _joined(rows, nearest)
        best = linprog(
            np.append(np.zeros(len(free)), -1.0),
            np.column_stack([-rows[:, :-1] @ plane.span, np.ones(len(rows))]),
            rows @ np.append(plane.base, 1.0) / unit,
            bounds=[(None, None)] * len(free) + [(None, 1.0)],
        )
        if not best.success:
            break
        free, margin = best.x[:-1] * unit, best.x[-1] * unit
        if margin < 1e-10 * unit:
            return None
    raise ConvergenceError("no valid coefficients were found")


def _nearest_rows(chunk: Chunk, model: LinearModel, theta: Floats) -> Floats:
    """The rows with the least margin, as lines whose product with (coefficients, 1) is that."""
    basis, floor, ceiling = model.basis, model.likelihood.floor, model.likelihood.ceiling
    sign, bound = (-1, ceiling) if ceiling < math.inf else (1, floor)
    # A row of events alone may lie on the ceiling, so it cannot show that no model is valid.
    constants = -sign * bound + 1e-6 * ((chunk.y == 1) & (sign < 0))
    (eta,) = linear_predictors(chunk, basis, basis.spread_out(theta[np.newaxis, :-1]))
    rows = np.sort(np.argsort(sign * eta + constants)[: 10 * len(theta)])
    offsets = 0.0 if chunk.offset is None else chunk.offset[rows]
    z = basis.coordinates(basis.standardise(chunk.features(rows)))
    return np.column_stack([sign * z, sign * offsets + constants[rows]])


def _joined(first: Floats, second: Floats) -> Floats:
    return np.unique(np.vstack([first, second]), axis=0)
