"""`fit_curve`: start, descend, and find out what the data determine."""

import math
import warnings
from collections.abc import Mapping, Sequence
from typing import Any

from numpy.typing import ArrayLike

from .data import Data
from .descent import descend, polish
from .estimates import estimates
from .models import find_model
from .profiles import Profiles
from .result import CurveFit
from .screen import suspects
from .starts import Grid, given_start, tails
from .surface import Point, height

_FURTHER_STARTS = 6


class UndeterminedWarning(UserWarning):
    """The data put no bound on some parameters of a curve."""


def fit_curve(
    x: ArrayLike,
    y: ArrayLike,
    model: Any = "logistic4",
    *,
    weights: ArrayLike | None = None,
    start: Mapping[str, float] | Sequence[float] | None = None,
) -> CurveFit:
    """Fit an S-curve by least squares, with no need for start values.

    Parameters
    ----------
    x, y : array_like
        The points, in any order and any units. Replicates are welcome.
    model : str or kernel
        `"logistic2"`, `"logistic3"`, `"logistic4"`, `"logistic5"`, `"richards"`, `"gompertz"`,
        `"hill"` or `"inv_logistic4"`; or a kernel from `derive.kernel`, whose first argument is x
        and whose other arguments are fitted.
    weights : array_like, optional
        What each squared residual is multiplied by: 1/variance, up to a constant factor. A point
        with weight 0 is left out.
    start : dict or sequence, optional
        Start values, by name or in the order of the parameters. A kernel needs them. A built-in
        model tries them beside its own, and keeps the better fit.

    Returns
    -------
    CurveFit
        The parameters with their errors, and the curve with its inverse.

    Warns
    -----
    UndeterminedWarning
        If a parameter's 95% profile interval is unbounded. The fit is still returned.

    Examples
    --------
    >>> curve = fit_curve([1, 2, 3, 4, 5, 6, 7], [2.1, 3.0, 6.2, 11.9, 17.8, 21.1, 21.8])
    >>> round(curve.params["x0"], 1)
    4.0
    """
    data = Data(x, y, weights, find_model(model))
    profiles = _search_from(data, start) if data.model.is_custom else _search(data, start)
    fit = CurveFit(data.model, data.given_x, data.given_y, **estimates(profiles))
    if fit.undetermined:
        warnings.warn(
            f"the data do not determine {', '.join(fit.undetermined)}: curves that fit about as "
            "well put no bound on them. Measure more of the curve, or choose a model with fewer "
            "parameters.",
            UndeterminedWarning,
            stacklevel=2,
        )
    return fit


def _search(data: Data, start: Any) -> Profiles:
    """The least-squares point of a built-in model. Only doubtful fits get the long search."""
    grid = Grid(data)
    minima = [descend(grid.best())]
    if start is not None:
        minima.append(descend(given_start(data, start)))
    best = min(minima, key=height)
    if best.rss < math.inf:
        ceiling = Profiles(best).ceiling
        if not any(suspects(best, ceiling)) and grid.step(ceiling) is None:
            return Profiles(polish(best))

    grid = Grid(data, thorough=True)
    minima += grid.minima(_FURTHER_STARTS, data.sketch_around(best.coordinates))
    best = min(minima, key=height)
    if best.rss == math.inf:
        raise ValueError(f"y shows no trend in x that the {data.model.name} model can follow")
    profiles = Profiles(best)
    step = grid.step(profiles.ceiling)
    return _profiled(minima, tails(best, profiles.allowance) + ([] if step is None else [step]))


def _search_from(data: Data, start: Any) -> Profiles:
    """The least-squares point of a user's kernel."""
    if start is None:
        raise ValueError(f"a kernel needs start=, with a value for {', '.join(data.model.names)}")
    return _profiled([descend(given_start(data, start))], [])


def _profiled(minima: list[Point], limits: list[Point]) -> Profiles:
    """Profile from each point that fits well; begin again if a walk finds a better fit."""
    for _ in range(_FURTHER_STARTS):
        minima.sort(key=height)
        profiles = Profiles(polish(descend(minima[0])))
        for origin in _distinct([profiles.best, *minima[1:]], profiles) + limits:
            if origin.rss < profiles.ceiling:
                profiles.explore(origin)
        negligible = min(1e-8 * profiles.best.rss, 0.01 * profiles.allowance)
        if profiles.best.rss - profiles.lowest.rss < max(negligible, 1e-7 * profiles.allowance):
            break
        minima.append(profiles.lowest)
    return profiles


def _distinct(minima: list[Point], profiles: Profiles) -> list[Point]:
    """Of minima in rising order, each once."""
    kept = minima[:1]
    for point in minima[1:]:
        if kept[-1].rss + 1e-4 * profiles.allowance < point.rss:
            kept.append(point)
    return kept
