"""Profile intervals, in the user's units: of parameters, of doses, and of contrasts."""

import math

import numpy as np

from ...arrays import Floats, Places
from . import roles
from .batch import Batch
from .doses import Target, find_dose, plateau_ends
from .models import Model
from .search.profiles import MOST_ORIGINS
from .search.records import FRACTION, RESPONSE, TIED, Curve, Curves
from .search.tasks import EXPLORE, FIT, run_walks
from .search.walks import OUTSIDE, STOPPED

# How much better a pin holds the curve than the data do. It may give a little, since the end of an
# interval is read from the last curve, not from the pin; a stiffer one only slows the descents.
_STIFFNESS = 1e3
_SIGNS = np.array([-1.0, 1.0])


def parameter_ends(batch: Batch, numbers: Places, level: float) -> Floats:
    """For each of these curves and each of the model's `names`, the two ends."""
    model, fits = batch.settings.model, batch.around(numbers[:, None], level)
    fits["precise"] = True
    batch.run(EXPLORE, fits)
    ends, unbounded = fits["ends"][:, 0, model.places], fits["unbounded"][:, 0, model.places]
    for j, name in enumerate(model.names):
        if model.role_of[name] == roles.AMPLITUDE:  # its reciprocal runs the other way
            ends[:, j] = np.where(unbounded[:, j], _SIGNS * np.inf, ends[:, j, ::-1])
        if name in batch.settings.shared and len(ends):  # each curve may find another valley
            ends[:, j] = ends[:, j, 0].min(), ends[:, j, 1].max()
    return np.where(fits["fault"][:, :1, None], np.nan, ends)


def dose_ends(batch: Batch, number: int, targets: list[Target], level: float) -> Floats:
    """The two ends for each target."""
    model, fit = batch.settings.model, batch.around(np.array([[number]]), level)
    fit["precise"], origins = True, np.empty((MOST_ORIGINS, fit.shape[1]), fit.dtype)
    if not targets or fit["fault"][0, 0]:
        return np.full((len(targets), 2), np.nan)
    batch.run(EXPLORE, fit, origins)
    subject, origins = fit[0, 0], origins[origins["misfit"][:, 0] < np.inf]
    origins = origins[origins["misfit"].sum(axis=1) < subject["ceiling"]]
    x = batch.points.x[subject["begin"] : subject["begin"] + subject["count"]]
    ends = [_ends_of_dose(model, subject, origins, target, x) for target in targets]
    return np.array(ends)


def _ends_of_dose(
    model: Model, subject: Curve, origins: Curves, target: Target, x: Floats
) -> tuple[float, float]:
    """Walk both ways from each origin, with the curve pinned to the target at the dose."""
    size, least = len(model.order), 0.0 if model.in_doses else -math.inf
    anywhere = model.position is not None and subject["unbounded"][subject["position"]].all()
    if anywhere and subject["flat"] and target.is_fraction:
        return least, math.inf
    is_placed = model.rate is not None and not subject["unbounded"][subject["position"]].any()
    origin, unit = _dose_axis(model, subject, target)
    ends: list[float] = []
    for fit in origins:
        error = _pin(model, subject, fit[0], target, x)
        walkers = fit[None].repeat(2, axis=0)
        # A curve that never gets to the response may have neighbours that do, far to one side.
        missed = not least < fit["values"][0, size] < math.inf
        if missed:
            beyond = np.array([subject["first"], subject["last"]]) + _SIGNS * 0.5
            walkers["values"][:, 0, size] = np.exp(beyond) if model.in_doses else beyond
        for signs in (_SIGNS, -_SIGNS)[: 1 + missed]:
            # An end that is open needs no further walk.
            known = np.where(signs < 0, least in ends, math.inf in ends)
            some, signs = walkers[~known], signs[~known]
            run_walks(len(some), 1, some, size, False, signs, np.full(len(some), error))
            for last, sign in zip(some[:, 0], signs, strict=True):
                if last["outcome"] == OUTSIDE:
                    continue
                end = float(find_dose(model, params_of(model, last), target, x).x)
                # A step has no slope by which the pin could pull it, so a dose may leave it behind.
                torn = is_placed and last["pin_misfit"] > last["allowance"]
                if last["outcome"] == STOPPED or (torn and not math.isnan(end)):
                    ends.append(origin + unit * last["values"][size] if math.isnan(end) else end)
                else:
                    ends.append(math.inf if sign > 0 else least)
    return (min(ends), max(ends)) if ends else (math.nan, math.nan)


def _dose_axis(model: Model, curve: Curve, target: Target) -> tuple[float, float]:
    along = "y" if target.is_fraction and model.has_poles else "x"
    return curve[f"{along}_origin"], curve[f"{along}_unit"]


@np.errstate(all="ignore")  # a step has no slope, and a runaway parameter no finite error
def _pin(model: Model, subject: Curve, curve: Curve, target: Target, x: Floats) -> float:
    """Pin a curve at its own dose. Return that dose's error, as `run_walks` takes it."""
    size, params, level = len(model.order), params_of(model, curve), target.level
    dose, (origin, unit) = find_dose(model, params, target, x), _dose_axis(model, subject, target)
    curve["values"][size], curve["logged"][size] = (dose.x - origin) / unit, model.in_doses
    curve["low"][size], curve["high"][size] = 0.0 if model.in_doses else -math.inf, math.inf
    curve["ceiling"], curve["allowance"] = subject["ceiling"], subject["allowance"]
    curve["pin"], curve["pin_level"] = FRACTION if target.is_fraction else RESPONSE, level
    if not target.is_fraction:
        curve["pin_level"] = (level - curve["y_origin"]) / curve["y_unit"]
    elif model.is_custom:
        curve["pin_ends"] = plateau_ends(model, params, x)

    # How far the data let the curve stray from the target, in the units of the pin.
    factor = (curve["factor"] * curve["error_unit"][:, None])[model.places]
    stray = subject["quantile"] * np.linalg.norm(dose.change @ factor)
    error = stray / abs(dose.slope) / (dose.x if model.in_doses else unit)
    if target.is_fraction and model.rate is not None:
        whole = min(level, 1 - level)
    else:
        stray = stray / curve["y_unit"]
        whole = curve["height"] * curve["residual_unit"] / curve["y_unit"]
    stray = stray if 0 < stray < whole / 10 else whole / 10
    curve["pin_weight"] = math.sqrt(_STIFFNESS * subject["allowance"]) / stray
    return error / math.sqrt(subject["allowance"])


def contrast(model: Model, name: str, values: Floats, references: Floats) -> Floats:
    """Ratios where a parameter's 0 means something, and differences elsewhere."""
    with np.errstate(all="ignore"):
        return values / references if model.role_of[name] in roles.SCALES else values - references


def contrast_ends(batch: Batch, pairs: Places, name: str, level: float) -> Floats:
    """The two ends of the contrast between the curves of each pair.

    Curves that were fitted apart are put into one fit here, and so share a variance.
    """
    model = batch.settings.model
    j, is_ratio = model.order.index(name), model.role_of[name] in roles.SCALES
    numbers, inverse = np.unique(pairs, return_inverse=True)
    ends = parameter_ends(batch, numbers, level)[inverse.reshape(-1, 2), model.names.index(name)]
    if batch.fits.shape[1] == 1:
        batch, pairs = _paired(batch, pairs), np.arange(pairs.size).reshape(-1, 2)
    fits = batch.around(pairs, level)
    both = fits[:, :2]
    best = contrast(model, name, *both["estimate"][..., j].T)
    widths = np.linalg.norm(both["factor"][:, :, j], axis=(1, 2))
    if is_ratio and not both["logged"][0, 0, j]:
        widths /= abs(both["values"][:, 0, j])
    both["status"][..., j], both["logged"][..., j], both["anchor"][..., j] = TIED, is_ratio, 0.0
    fits["precise"] = True
    walkers, signs = fits.repeat(2, axis=0), np.resize(_SIGNS, 2 * len(fits))
    run_walks(len(walkers), 1, walkers, j, True, signs, widths.repeat(2))

    found = contrast(model, name, *walkers["estimate"][:, :2, j].T).reshape(-1, 2)
    outwards = abs(found) > abs(best[:, None]) if is_ratio else found > best[:, None]
    limits = np.where(outwards, np.inf, 0.0 if is_ratio else -np.inf)
    found = np.where(walkers["outcome"][:, 0].reshape(-1, 2) == STOPPED, found, limits)
    # Where one curve alone can go without end, so can the contrast, perhaps by another valley.
    alone = np.c_[
        contrast(model, name, ends[:, 0], both["estimate"][:, 1, j, None]),
        contrast(model, name, both["estimate"][:, 0, j, None], ends[:, 1]),
    ]
    endless = np.isinf(alone) | (is_ratio & (alone <= 0))
    found = np.c_[found, np.where(endless, alone, found[:, :1])]
    found = np.c_[found.min(axis=1), found.max(axis=1)]
    if is_ratio:  # tied logarithms keep a ratio only between values of one sign
        found[best <= 0] = _negative_ratio_ends(both["estimate"][..., j], ends)[best <= 0]
    return found


@np.errstate(all="ignore")
def _negative_ratio_ends(values: Floats, ends: Floats) -> Floats:
    """Combine each pair's two intervals: the reaches of their logarithms add in quadrature."""
    factors = ends / values[..., None]
    reaches = np.log(np.sort(factors))
    spread = np.hypot(reaches[:, 0, ::-1], reaches[:, 1])
    found = (values[:, 0] / values[:, 1])[:, None] * np.exp(-_SIGNS * spread)
    return np.where(factors.min(axis=(1, 2))[:, None] >= 0, found, _SIGNS * np.inf)


def _paired(batch: Batch, pairs: Places) -> Batch:
    curves = batch.curves.take(pairs)
    paired = Batch.of_parts(batch.settings, batch.points, curves["begin"], curves["count"])
    amplitudes = curves["role"] == roles.AMPLITUDE
    starts = np.divide(1, curves["estimate"], out=curves["estimate"].copy(), where=amplitudes)
    paired.fits["given_start"], paired.fits["has_start"] = starts, True
    paired.run(FIT, paired.fits)
    return paired


def params_of(model: Model, curve: Curve) -> dict[str, float]:
    return dict(zip(model.names, curve["estimate"][model.places].tolist(), strict=True))
