"""Doses at a fraction of the span or at a response, and their gradients.

The dose x solves f(x; θ) = target(θ), so by the implicit function theorem
dx/dθ = (d target/dθ − ∂f/∂θ) / (∂f/∂x).
"""

from typing import Any, NamedTuple

import numpy as np

from ...arrays import Floats
from . import roles
from .models import Model

_FAR = 1e12  # where a user's curve has reached its plateaus, in units of the largest |x|


class Target(NamedTuple):
    """Responses, or fractions of the way from the lower plateau to the upper."""

    level: Any
    is_fraction: bool

    @property
    def label(self) -> str:
        return f"ED{100 * self.level:.10g}" if self.is_fraction else f"x at {self.level:.10g}"


class Dose(NamedTuple):
    """`change` is the numerator above, along a last axis, and `slope` the denominator."""

    x: Any
    change: Floats
    slope: Any

    @property
    @np.errstate(all="ignore")  # a step has no slope
    def gradient(self) -> Floats:
        return self.change / np.asarray(self.slope)[..., None]


def read_target(values: Any, is_fraction: bool) -> Target:
    level = np.asarray(values, dtype=float)
    if is_fraction and not np.all((level > 0) & (level < 1)):
        raise ValueError(f"p is a fraction of the span, between 0 and 1, not {level}")
    if not np.isfinite(level).all():
        raise ValueError(f"a response must be finite, not {level}")
    return Target(level, is_fraction)


def read_targets(p: Any, response: Any) -> list[Target]:
    """One target for each number."""
    given = read_target(p, True), read_target(response, False)
    return [Target(level, each.is_fraction) for each in given for level in each.level.ravel()]


@np.errstate(all="ignore")
def find_dose(model: Model, params: dict[str, float], target: Target, x: Floats) -> Dose:
    """`x` is the data's, which tells where to look for the plateaus of a user's curve."""
    level, moves = target.level, 0.0
    if target.is_fraction and model.has_poles:
        return _between_poles(model, params, level)
    if target.is_fraction and model.is_custom:
        ends, shares = plateau_ends(model, params, x), np.stack([1 - level, level], axis=-1)
        level = shares @ model.evaluate("value", ends, params)
        moves = shares @ model.gradient(ends, params)
    elif target.is_fraction:
        # The plateaus cancel, so the curve from 0 to 1 has the same dose and loses no digits.
        params = params | model.unit_values
    dose = model.evaluate("inverse", level, params)
    change = moves - model.gradient(dose, params)
    if target.is_fraction:
        change[..., [name in model.unit_values for name in model.names]] = 0.0
    return Dose(dose, change, model.evaluate("slope", dose, params))


def _between_poles(model: Model, params: dict[str, float], fraction: Floats) -> Dose:
    """For an inverse curve the span lies along x, and the dose is the curve's value."""
    by_role = {roles.LEFT_POLE: 1 - fraction, roles.RIGHT_POLE: fraction}
    shares = np.stack([by_role.get(model.role_of[name], 0 * fraction) for name in params], axis=-1)
    x = shares @ list(params.values())
    through_x = model.evaluate("slope", x, params)[..., None] * shares
    return Dose(model.evaluate("value", x, params), model.gradient(x, params) + through_x, 1.0)


def plateau_ends(model: Model, params: dict[str, float], x: Floats) -> Floats:
    """Where a user's curve is lowest and highest: far to each side, or from dose 0 onwards."""
    far = _FAR * abs(x).max()
    least_span = 1e-3 * np.ptp(model.evaluate("value", x, params))
    for ends in (np.array([-far, far]), np.array([0.0, far])):
        levels, nearer = (model.evaluate("value", at, params) for at in (ends, ends / 10))
        if not np.isfinite([levels, nearer]).all():
            continue
        span = np.ptp(levels)
        if span > least_span and np.all(abs(levels - nearer) < 1e-3 * span):
            return ends[np.argsort(levels)]
    raise ValueError(
        "this curve does not level off, so it has no span to take a fraction of; "
        "use response= for the x at a given y"
    )
