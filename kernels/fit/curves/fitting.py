"""`fit_curve`."""

import warnings
from collections.abc import Collection, Mapping, Sequence
from functools import lru_cache
from typing import Any, overload

from numpy.typing import ArrayLike

from ..errors import UndeterminedWarning
from .batch import Batch
from .inputs import read_groups, read_points, require_trials
from .result import CurveFit
from .settings import read_settings, require_usable_start
from .several import CurveFits

_usual_settings = lru_cache(maxsize=64)(read_settings)


@overload
def fit_curve(
    x: Any, y: ArrayLike, model: Any = ..., *, by: None = None, **options: Any
) -> CurveFit: ...


@overload
def fit_curve(
    x: Any, y: ArrayLike, model: Any = ..., *, by: ArrayLike, **options: Any
) -> CurveFits: ...


def fit_curve(  # type: ignore[misc]
    x: Any,
    y: ArrayLike,
    model: Any = "logistic4",
    *,
    weights: ArrayLike | None = None,
    start: Mapping[str, Any] | Sequence[Any] | None = None,
    fixed: Mapping[str, Any] | None = None,
    bounds: Mapping[str, tuple[Any, Any]] | None = None,
    by: ArrayLike | None = None,
    shared: Collection[str] = (),
    family: str = "gaussian",
) -> CurveFit | CurveFits:
    """Fit an S-curve, or one for each group, with no need for start values.

    Parameters
    ----------
    x, y : array_like
        The points, in any order and any units. Replicates are welcome. `x` may hold dates, times
        or durations: results along x are then of the same kind, and rates are per day.
    model : str or kernel
        `"logistic2"`, `"logistic3"`, `"logistic4"`, `"logistic5"`, `"richards"`, `"gompertz"`,
        `"hill"` or `"inv_logistic4"`; or a formula, as text or from `derive.kernel`. A formula's
        x is the one name that is in neither `start` nor `fixed`.
    weights : array_like, optional
        What each squared residual is multiplied by: 1/variance, up to a constant factor. For
        proportions, the numbers of trials, or one number for all. A point with weight 0 is left
        out.
    start : dict or sequence, optional
        Start values, by name or in the order of the parameters. A formula needs them. A built-in
        model tries them beside its own, and keeps the better fit.
    fixed : dict, optional
        Values that are not fitted, such as `{"lower": 0}`.
    bounds : dict, optional
        A pair `(low, high)` for any parameter, with None for no end.
    by : array_like, optional
        A label for each point. Each group gets a curve.
    shared : sequence of str
        The parameters that all groups have in common.
    family : {"gaussian", "binomial"}
        Least squares; or maximum likelihood for proportions, with plateaus inside [0, 1].

    Returns
    -------
    CurveFit or CurveFits
        The parameters with their errors and intervals, and the curve with its inverse. With `by`,
        a mapping from each label to its curve.

    Warns
    -----
    UndeterminedWarning
        If a parameter's 95% profile interval is unbounded, or a group has no fit. The fit is still
        returned.

    Examples
    --------
    >>> curve = fit_curve([1, 2, 3, 4, 5, 6, 7], [2.1, 3.0, 6.2, 11.9, 17.8, 21.1, 21.8])
    >>> round(curve.params["x0"], 1)
    4.0
    """
    points = read_points(x, y, weights, by)
    shared = (shared,) if isinstance(shared, str) else () if shared is None else tuple(shared)
    plain = start is fixed is bounds is points.calendar is None and not shared
    if plain and type(model) is type(family) is str:
        settings = _usual_settings(model, family)
    else:
        settings = read_settings(model, family, points.calendar, fixed, bounds, start, shared)
        require_usable_start(settings, points.x)
    if settings.binomial:
        require_trials(points)
    if by is not None:
        fits = CurveFits(settings, *read_groups(points, by))
        if warning := fits._warning():
            warnings.warn(warning, UndeterminedWarning, stacklevel=2)
        return fits
    if settings.shared:
        raise ValueError("shared= ties parameters across groups, so it needs by=")

    batch = Batch.of_all(settings, points)
    batch.solve()
    fit = CurveFit(batch, 0)
    if fit._has_doubts:
        if fit._curve["fault"]:
            raise ValueError(fit.note)
        warnings.warn(fit._warning(), UndeterminedWarning, stacklevel=2)
    return fit
