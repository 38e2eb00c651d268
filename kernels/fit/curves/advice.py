"""What to tell the user when a curve has no fit, or the data leave a parameter open."""

import numpy as np
from numpy.typing import NDArray

from ...arrays import Floats
from . import roles
from .inputs import Points
from .search import records
from .search.records import Curve
from .settings import Settings


def explain_fault(settings: Settings, points: Points, curve: Curve) -> str:
    model, fault, needed = settings.model, curve["fault"], len(settings.own)
    part = slice(curve["begin"], curve["begin"] + curve["count"])
    x, y = points.x[part], points.y[part]

    def first(wrong: NDArray[np.bool_]) -> str:
        at = part.start + wrong.argmax()
        return f"at position {at if points.rows is None else points.rows[at]}"

    has = f"the {model.name} model has {needed} parameters to fit, so it needs at least"
    if fault == records.FEW_POINTS:
        least = needed + (not settings.binomial)
        return f"too few points: {has} {least} points with positive weight, and there are {len(x)}"
    if fault == records.FEW_DISTINCT:
        if model.in_doses and not x.any():
            return "every dose is 0"
        return f"too few distinct values of x: {has} {needed}, and there are {len(np.unique(x))}"
    if fault == records.NOT_FINITE:
        name, values = ("y", y) if np.isfinite(x).all() else ("x", x)
        wrong = ~np.isfinite(values)
        what = "missing (NaN)" if np.isnan(values[wrong][0]) else "infinite"
        return f"{name} is {what} {first(wrong)}: leave that point out, or give it weight 0"
    if fault == records.TOO_WIDE:
        name = "x" if float(x.max()) - float(x.min()) == np.inf else "y"
        return f"{name} spans more than a float can hold: choose larger units"
    if fault == records.NOT_A_PROPORTION:
        wrong = (y < 0) | (y > 1)
        return (
            f"y is {y[wrong][0]:g} {first(wrong)}, but the binomial family needs proportions: "
            "pass events / trials as y, and the trials as weights"
        )
    if fault == records.NEGATIVE_DOSE:
        return (
            f"x holds a negative dose ({x.min():g}), and the {model.name} model needs doses of "
            "0 or more; for logarithms of doses, use logistic4"
        )
    if fault == records.CONSTANT:
        return f"y is constant (every value is {y[0]:g}), so there is no curve to fit"
    if fault == records.POLE_IN_DATA:
        return (
            f"x runs from {x.min():g} to {x.max():g}, but must lie strictly between lower and "
            "upper, which fixed= or bounds= does not allow"
        )
    if model.is_custom:
        also = ", or is no probability that allows y there" if settings.binomial else ""
        return f"at start={settings.start}, the curve or a derivative is not finite at some x{also}"
    if settings.binomial:
        return "some y is impossible with a plateau fixed at 0 or 1: let that plateau be fitted"
    return "no curve is finite at every x: check the units of x, and any fixed values and bounds"


def diagnose(settings: Settings, curve: Curve, undetermined: list[str]) -> tuple[str, str]:
    """Why parameters are undetermined, in a few words for a table, and what to do about it."""
    model = settings.model
    plateaus = [name for name in undetermined if model.role_of[name] in roles.PLATEAUS]
    if model.is_custom:
        remedy = "Hold one of them with fixed=, or measure where it has an effect."
        return f"{', '.join(undetermined)} undetermined", remedy
    if curve["flat"]:
        return "no trend", "A constant fits about as well: y shows no trend in x."
    if model.has_poles:
        return "pole out of range", "Measure nearer to the ends of x, or hold them with fixed=."
    if asymmetry := [name for name in undetermined if model.role_of[name] == roles.ASYMMETRY]:
        remedy = f"hold it with fixed={{{asymmetry[0]!r}: 1}}, or use gompertz"
        return "asymmetry open", f"The data cannot tell the asymmetry: {remedy}."
    if plateaus:
        rising = curve["values"][curve["rate"]] > 0
        side = "higher" if (model.role_of[plateaus[0]] == roles.TOP) == rising else "lower"
        where = "over a wider range of x" if len(plateaus) > 1 else f"at {side} x"
        remedy = f"measure {where}, or give a known one, as in fixed={{{plateaus[-1]!r}: ...}}"
        return "plateau not reached", f"A plateau is out of sight: {remedy}."
    if model.position in undetermined:
        return "midpoint out of range", "The midpoint lies beyond the data: widen the range of x."
    remedy = f"measure within the jump, or hold {model.rate} with fixed= or bounds="
    return "too steep to resolve", f"A sudden jump fits about as well: {remedy}."


def advice_on_doses(settings: Settings, x: Floats) -> str | None:
    """Doses that span decades crowd together on a linear axis, and no more data will mend that."""
    model = settings.model
    if model.rate is None or model.in_doses:
        return None
    # Beside its largest dose, most of a dilution series is nearly 0.
    some = x[:: len(x) // 64 + 1].tolist()
    doses = sorted(set(some) - {0.0})
    if doses and doses[0] > 0 and doses[-1] >= max(100 * doses[0], 5 * doses[len(doses) // 2]):
        return (
            f"x spans decades, as doses do, but {model.name} is an S on a linear axis: "
            'use model="hill", or pass the logarithms of the doses.'
        )
    return None
