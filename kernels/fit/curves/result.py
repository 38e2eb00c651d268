"""A fitted curve, and what can be read from it."""

import math
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from ...extras import import_extra
from ..inference.report import Report, table
from .doses import effective_dose
from .loops import Floats
from .models import Model
from .profiles import student_quantile


class CurveFit:
    """The result of `fit_curve`.

    Attributes
    ----------
    params : dict
        The least-squares value of each parameter.
    stderr : dict
        Their standard errors: the roots of the diagonal of `cov`.
    cov : ndarray
        rss / dof · (JᵀWJ)⁻¹, in the order of `params`. An undetermined parameter has infinite
        variance, and covariances of NaN.
    rss : float
        The weighted sum of squared residuals.
    dof : int
        The number of points, less the number of parameters.
    undetermined : list of str
        The parameters whose 95% profile interval is unbounded. Their values in `params` give a
        curve that fits the data, but they are not estimates.
    """

    def __init__(
        self,
        model: Model,
        x: Floats,
        y: Floats,
        *,
        params: dict[str, float],
        cov_factor: Floats,
        rss: float,
        undetermined: list[str],
    ) -> None:
        self.params, self.rss, self.undetermined = params, rss, undetermined
        self.dof = len(x) - len(params)
        # Errors come from F, with FFᵀ = cov, since sums over cov itself would cancel.
        self._model, self._x, self._y, self._cov_factor = model, x, y, cov_factor

    @cached_property
    def stderr(self) -> dict[str, float]:
        return {
            name: math.inf if name in self.undetermined else math.hypot(*row)
            for name, row in zip(self.params, self._cov_factor.tolist(), strict=True)
        }

    @cached_property
    def cov(self) -> Floats:
        unbounded = [name in self.undetermined for name in self.params]
        factor = np.where(np.c_[unbounded], np.nan, self._cov_factor)
        cov = factor @ factor.T
        cov[unbounded, unbounded] = np.inf
        return cov

    def conf_int(self, level: float = 0.95) -> dict[str, tuple[float, float]]:
        """Wald's interval for each parameter, with Student's t; (−inf, inf) if undetermined."""
        width = self._errors_wide(level)
        return {
            name: (value - width * self.stderr[name], value + width * self.stderr[name])
            for name, value in self.params.items()
        }

    def predict(self, x: ArrayLike) -> Any:
        """The curve at `x`."""
        return self._model.evaluate("value", x, self.params)

    def inverse(self, y: ArrayLike) -> Any:
        """The x at which the curve reaches `y`, or NaN where it never does."""
        return self._model.evaluate("inverse", y, self.params)

    def band(self, x: ArrayLike, level: float = 0.95) -> tuple[Any, Any]:
        """The lower and upper ends of the curve's confidence interval at each `x`."""
        gradient = self._model.gradient(np.asarray(x, dtype=float), self.params)
        margin = self._errors_wide(level) * self._error(gradient)
        curve = self.predict(x)
        return curve - margin, curve + margin

    def effective_dose(self, p: ArrayLike = 0.5) -> tuple[Any, Any]:
        """The x at which the curve is a fraction `p` of the way from `lower` to `upper`.

        Parameters
        ----------
        p : float or array_like
            Between 0 and 1. It counts from the lower plateau, for a falling curve too. For
            `inv_logistic4`, whose span lies along x, the dose is the y at that fraction.

        Returns
        -------
        tuple
            The dose and its standard error. The error is inf if the dose rests on an
            undetermined parameter.
        """
        fraction = np.asarray(p, dtype=float)
        if not np.all((fraction > 0) & (fraction < 1)):
            raise ValueError(f"p is a fraction of the span, between 0 and 1, not {fraction}")
        dose, gradient = effective_dose(self._model, self.params, fraction, self._x)
        # Rounding leaves traces in derivatives that are 0, as the slope's is at the midpoint.
        sizes = np.abs(list(self.params.values()))
        unbounded = np.isin(list(self.params), self.undetermined)
        traces = abs(gradient) <= 1e-13 * np.ptp(self._x) / sizes.clip(min=1e-150)
        rests = (unbounded & ~traces).any(axis=-1)
        error = self._error(np.where(unbounded, 0.0, gradient))
        error = np.where(rests | np.isnan(error), np.inf, error)
        return (dose, error) if fraction.ndim else (float(dose), float(error))

    def summary(self, level: float = 0.95) -> Report:
        """A table of the parameters, with their errors and intervals."""
        rows = []
        for name, (low, high) in self.conf_int(level).items():
            value, error = self.params[name], self.stderr[name]
            if name in self.undetermined:
                rows.append([name, "undetermined", "inf", "-inf", "inf"])
            else:
                digits = _digits_worth_showing(value, error)
                shown, low_end, high_end = (f"{each:.{digits}g}" for each in (value, low, high))
                rows.append([name, shown, f"{error:.4g}", low_end, high_end])
        tails = (f"{50 * (1 + side * level):g}%" for side in (-1, 1))
        lines = [
            f"{self._model.name}: y = {self._model.formula}",
            table(["", "estimate", "std. error", *tails], rows),
            f"{len(self._x)} points; residual sum of squares {self.rss:.6g} "
            f"on {self.dof} degrees of freedom",
        ]
        return Report("\n\n".join(lines))

    def plot(self, ax: Any = None, level: float = 0.95) -> Any:
        """Draw the data, the curve and its confidence band; needs the `plot` extra.

        Parameters
        ----------
        ax : matplotlib.axes.Axes, optional
            Where to draw. By default, a new figure.
        level : float
            The band's confidence level.

        Returns
        -------
        matplotlib.axes.Axes
            The axes that were drawn on.
        """
        if ax is None:
            pyplot = import_extra("matplotlib.pyplot", extra="plot", purpose="Plotting a curve")
            _, ax = pyplot.subplots()
        first, last = self._x.min(), self._x.max()
        x = np.linspace(first, last, 400)
        if self._model.in_doses:
            least = self._x[self._x > 0].min()
            x = np.r_[np.linspace(first, least, 40), np.geomspace(least, last, 400)]
            # A logarithmic axis has no room for a control at dose 0.
            ax.set_xscale(
                **({"value": "log"} if first else {"value": "symlog", "linthresh": least})
            )
        (line,) = ax.plot(x, self.predict(x), label=f"{self._model.name} fit")
        colour = line.get_color()
        ax.plot(self._x, self._y, "o", color=colour, markersize=4, alpha=0.7, label="data")
        ax.set_ylim(ax.get_ylim(), auto=not self.undetermined)  # a boundless band would hide them
        label = f"{100 * level:g}% confidence band"
        ax.fill_between(x, *self.band(x, level), color=colour, alpha=0.2, linewidth=0, label=label)
        ax.legend()
        return ax

    def __repr__(self) -> str:
        values = ", ".join(
            f"{name}={'undetermined' if name in self.undetermined else format(value, '.6g')}"
            for name, value in self.params.items()
        )
        return f"CurveFit({self._model.name}: {values})"

    def _errors_wide(self, level: float) -> float:
        if not 0 < level < 1:
            raise ValueError(f"level must lie between 0 and 1, such as 0.95, not {level}")
        return student_quantile(level, self.dof)

    @np.errstate(all="ignore")  # a runaway parameter's error may overflow
    def _error(self, gradient: Floats) -> Floats:
        """The standard error of something with this gradient in the parameters."""
        return np.hypot.reduce(gradient @ self._cov_factor, axis=-1, initial=0.0)


def _digits_worth_showing(value: float, error: float) -> int:
    """Enough to show two digits of the error, which matters for years and Unix times."""
    if not (value and 0 < error < math.inf):
        return 5
    return min(max(5, 2 + math.ceil(math.log10(abs(value)) - math.log10(error))), 14)
