"""Effective doses, and their gradients by the implicit function theorem.

The dose x solves f(x; θ) = target(θ), so dx/dθ = (d target/dθ − ∂f/∂θ) / (∂f/∂x).
"""

import numpy as np

from .loops import Floats
from .models import Model

_FAR = 1e12  # where a user's curve has reached its plateaus, in units of the largest |x|


@np.errstate(all="ignore")  # a step has no slope
def effective_dose(
    model: Model, params: dict[str, float], fraction: Floats, x: Floats
) -> tuple[Floats, Floats]:
    """The dose at each fraction of the span, and its gradient along a last axis."""
    if model.has_poles:
        return _between_poles(model, params, fraction)
    if model.is_custom:
        ends = _ends(model, params, x)
        shares = np.stack([1 - fraction, fraction], axis=-1)
        target = shares @ model.evaluate("value", ends, params)
        target_gradient = shares @ model.gradient(ends, params)
        dose = model.evaluate("inverse", target, params)
        change = target_gradient - model.gradient(dose, params)
    else:
        # The plateaus cancel, so the unit curve has the same dose, and loses no digits to them.
        plateaus = dict(zip(model.order, model.unit_values, strict=False))
        params = params | plateaus
        dose = model.evaluate("inverse", fraction, params)
        change = np.where(np.isin(model.names, list(plateaus)), 0.0, -model.gradient(dose, params))
    return dose, change / model.evaluate("slope", dose, params)[..., None]


def _between_poles(
    model: Model, params: dict[str, float], fraction: Floats
) -> tuple[Floats, Floats]:
    """For an inverse curve the span lies along x, and the dose is the curve's value."""
    roles = dict(zip(model.order, model.roles, strict=True))
    by_role = {"left pole": 1 - fraction, "right pole": fraction}
    shares = np.stack([by_role.get(roles[name], 0 * fraction) for name in model.names], axis=-1)
    x = shares @ list(params.values())
    through_x = model.evaluate("slope", x, params)[..., None] * shares
    return model.evaluate("value", x, params), model.gradient(x, params) + through_x


def _ends(model: Model, params: dict[str, float], x: Floats) -> Floats:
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
        "use inverse(y) for the x at a given y"
    )
