"""A fitted curve, and what can be read from it."""

import math
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from ...arrays import Floats
from ...likelihood.pointwise import generated_module
from ..inference.report import Report, table
from . import roles
from .advice import advice_on_doses, diagnose, explain_fault
from .batch import LEVEL, Batch, deviance_of, quantile
from .doses import Target, find_dose, read_target, read_targets
from .intervals import dose_ends, parameter_ends, params_of
from .plotting import draw


class CurveFit:
    """One curve from `fit_curve`.

    Attributes
    ----------
    params : dict
        The estimate of each parameter, or its fixed value.
    stderr : dict
        Their standard errors: the roots of the diagonal of `cov`.
    cov : ndarray
        rss / dof · (JᵀWJ)⁻¹, or for proportions the inverse of the expected information, in the
        order of `params`. A fixed parameter has a variance of 0. An undetermined one has infinite
        variance, and covariances of NaN.
    rss : float
        The weighted sum of squared residuals.
    deviance : float
        What the fit minimises: `rss`, or the binomial deviance.
    dof : int
        The number of points, less the number of fitted parameters. Curves that share parameters
        count theirs together.
    undetermined : list of str
        The parameters whose 95% profile interval is unbounded. Their values in `params` give a
        curve that fits the data, but they are not estimates.
    note : str
        Why parameters are undetermined, which are at a bound, or why a group has no fit and its
        numbers are NaN. Empty if all is well.
    """

    def __init__(self, batch: Batch, number: int) -> None:
        self._batch, self._number, self._model = batch, number, batch.settings.model
        self._curve = batch.curves[number]
        self._has_doubts = bool(self._curve["open_count"] or self._curve["fault"])

    def __reduce__(self) -> tuple[Any, ...]:
        return CurveFit, (self._batch, self._number)

    @cached_property
    def params(self) -> dict[str, Any]:
        return {name: self._shown(name, value) for name, value in self._params.items()}

    @property
    def stderr(self) -> dict[str, Any]:
        errors = self._errors()
        if calendar := self._batch.points.calendar:
            return errors | {name: calendar.spans(errors[name]) for name in self._along_x}
        return errors

    @cached_property
    def cov(self) -> Floats:
        unbounded = [name in self.undetermined for name in self._model.names]
        factor = np.where(np.c_[unbounded], np.nan, self._factor)
        cov = factor @ factor.T
        cov[unbounded, unbounded] = np.inf
        return cov

    @cached_property
    def deviance(self) -> float:
        return math.nan if self._curve["fault"] else float(deviance_of(self._curve))

    @cached_property
    def rss(self) -> float:
        if not self._batch.settings.binomial:
            return self.deviance
        x, y, weights = self._data
        squares = (y - self._model.evaluate("value", x, self._params)) ** 2
        return float(weights @ squares if len(weights) else squares.sum())

    @property
    def dof(self) -> int:
        return int(self._curve["dof"])

    @cached_property
    def undetermined(self) -> list[str]:
        if self._curve["fault"]:
            return list(self._batch.settings.free)
        ends, model = self._curve["unbounded"].tolist(), self._model
        return [name for name, j in zip(model.names, model.places, strict=True) if any(ends[j])]

    @cached_property
    def note(self) -> str:
        settings = self._batch.settings
        if self._curve["fault"]:
            return explain_fault(settings, self._batch.points, self._curve)
        notes = [diagnose(settings, self._curve, self.undetermined)[0]] * bool(self.undetermined)
        bounded = (name for name in settings.free if name not in self.undetermined)
        notes += [f"{n} at a bound" for n in bounded if self._params[n] in settings.limits(n)]
        return "; ".join(notes)

    def conf_int(
        self,
        level: float = 0.95,
        method: str = "profile",
        *,
        p: ArrayLike = (),
        response: ArrayLike = (),
    ) -> dict[str, tuple[Any, Any]]:
        """The interval for each parameter, and for any doses that are asked for.

        Parameters
        ----------
        level : float
            The confidence level.
        method : {"profile", "wald"}
            A profile interval holds the values at which the curve, refitted, is not significantly
            worse. It may be lopsided, or open at one end. Wald's is the estimate ± t (for
            proportions, z) standard errors, which covers too seldom where the data see little of
            the curve.
        p, response : float or array_like
            Doses, as for `effective_dose`. Their keys are like `"ED10"` and `"x at 50"`.
        """
        rows = self._rows(level, method, read_targets(p, response))
        return {
            name: (self._shown(name, low), self._shown(name, high)) for name, *_, low, high in rows
        }

    def predict(self, x: ArrayLike) -> Any:
        """The curve at `x`."""
        calendar = self._batch.points.calendar
        return self._model.evaluate("value", calendar.days(x, "x") if calendar else x, self._params)

    def inverse(self, y: ArrayLike) -> Any:
        """The x at which the curve reaches `y`, or NaN where it never does."""
        x, calendar = self._model.evaluate("inverse", y, self._params), self._batch.points.calendar
        return calendar.times(np.asarray(x)) if calendar else x

    def band(self, x: ArrayLike, level: float = 0.95) -> tuple[Any, Any]:
        """The two ends of the curve's confidence interval at each `x`, by the delta method.

        For proportions it is made on the scale of the log odds, and so stays inside [0, 1].
        """
        calendar = self._batch.points.calendar
        return self._band(calendar.days(x, "x") if calendar else x, level)

    def effective_dose(
        self, p: ArrayLike | None = None, *, response: ArrayLike | None = None
    ) -> tuple[Any, Any]:
        """The x at a fraction of the curve's span (a relative dose), or at a response (absolute).

        Parameters
        ----------
        p : float or array_like
            Between 0 and 1, and by default a half. It counts from `lower` to `upper`, for a
            falling curve too. For `inv_logistic4`, whose span lies along x, the dose is the y at
            that fraction.
        response : float or array_like
            A value of y, in place of `p`. The dose is NaN if the curve never gets there.

        Returns
        -------
        tuple
            The dose and its standard error, by the delta method. The error is inf if the dose
            rests on an undetermined parameter. `conf_int` gives its interval.
        """
        if p is not None and response is not None:
            raise ValueError("give p for a relative dose or response for an absolute one, not both")
        given = (0.5 if p is None else p, True) if response is None else (response, False)
        target = read_target(*given)
        dose, error = self._dose(target)
        calendar = self._batch.points.calendar
        if calendar and not (target.is_fraction and self._model.has_poles):
            return calendar.times(dose), calendar.spans(error)
        return (dose, error) if np.ndim(dose) else (float(dose), float(error))

    def summary(
        self,
        level: float = 0.95,
        method: str = "profile",
        *,
        p: ArrayLike = (),
        response: ArrayLike = (),
    ) -> Report:
        """The parameters and any doses, with errors and intervals. Arguments are `conf_int`'s."""
        settings, targets, lines = self._batch.settings, read_targets(p, response), []
        for name, value, error, *ends in self._rows(level, method, targets):
            digits = _digits_worth_showing(value, error)
            shown, low, high = (self._text(name, each, digits) for each in (value, *ends))
            spread = f"{error:.4g}" + " days" * self._is_time(name)
            if name in settings.fixed:
                lines.append([name, shown, "fixed", "", ""])
            else:
                lines.append(
                    [
                        name,
                        "undetermined" if name in self.undetermined else shown,
                        spread,
                        low,
                        high,
                    ]
                )
        misfit = "deviance" if settings.binomial else "residual sum of squares"
        footer = f"{self._curve['count']} points; {misfit} {self.deviance:.6g}"
        if settings.shared:
            footer += f"\n{', '.join(settings.shared)} shared; all curves together are"
        footer += f" on {self.dof} degrees of freedom"
        parts = [
            f"{self._model.name}: y = {self._model.formula}",
            table(["", "estimate", "std. error", *tails(level)], lines),
            "\n".join(filter(None, [footer, self._note_with(targets)])),
        ]
        return Report("\n\n".join(parts))

    def plot(self, ax: Any = None, level: float = 0.95) -> Any:
        """Draw the data, the curve, its confidence band and its midpoint; needs the `plot` extra.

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
        return draw({None: self}, ax, level)

    def __repr__(self) -> str:
        if self._curve["fault"]:
            return f"CurveFit({self._model.name}: no fit, as {self.note})"
        values = ", ".join(
            f"{name}={'undetermined' if name in self.undetermined else self._text(name, value, 6)}"
            for name, value in self._params.items()
        )
        return f"CurveFit({self._model.name}: {values})"

    # From here on, dates are numbers of days.

    @cached_property
    def _params(self) -> dict[str, float]:
        params = params_of(self._model, self._curve)
        return dict.fromkeys(params, math.nan) if self._curve["fault"] else params

    @property
    def _data(self) -> list[Floats]:
        begin = self._curve["begin"]
        return [each[begin : begin + self._curve["count"]] for each in self._batch.points[:3]]

    @cached_property
    def _along_x(self) -> list[str]:
        return self._model.named(*roles.ALONG_X)

    def _errors(self) -> dict[str, float]:
        if self._has_doubts:
            rows = zip(self._model.names, self._factor.tolist(), strict=True)
            return {n: math.inf if n in self.undetermined else math.hypot(*row) for n, row in rows}
        errors, model = self._curve["error"].tolist(), self._model
        return {name: errors[j] for name, j in zip(model.names, model.places, strict=True)}

    @cached_property
    def _factor(self) -> Floats:
        """F, with FFᵀ = cov. Errors come from F, since sums over cov itself would cancel."""
        model, curve = self._model, self._curve
        factor = (curve["factor"] * curve["error_unit"][:, None])[model.places]
        is_step = model.rate in self.undetermined and model.position not in self.undetermined
        if is_step and model.position in self._batch.settings.own:
            # A step has no slope to give its position an error, so that comes from the profile.
            row = model.names.index(model.position)
            reach = abs(self._profile(LEVEL)[row] - self._params[model.position]).max()
            error = reach / curve["quantile"]
            if not error / 4 < math.hypot(*factor[row]) < 4 * error:
                factor[row], factor[row, curve["position"]] = 0.0, error
        return factor

    def _profile(self, level: float) -> Floats:
        known = self._batch.known_ends
        if (self._number, level) not in known:
            known[self._number, level] = parameter_ends(
                self._batch, np.array([self._number]), level
            )[0]
        return known[self._number, level]

    def _dose(self, target: Target) -> tuple[Any, Any]:
        x, _, _ = self._data
        if self._curve["fault"]:
            return target.level * math.nan, target.level * math.nan
        dose = find_dose(self._model, self._params, target, x)
        unbounded = np.isin(self._model.names, self.undetermined)
        # Rounding leaves traces in derivatives that are 0, as the slope's is at the midpoint.
        sizes = np.abs(list(self._params.values())).clip(min=1e-150)
        rests = (unbounded & ~(abs(dose.gradient) <= 1e-13 * np.ptp(x) / sizes)).any(axis=-1)
        error = self._error(np.where(unbounded, 0.0, dose.gradient))
        error = np.where(rests | np.isnan(error), np.inf, error)
        return dose.x, np.where(np.isnan(dose.x), np.nan, error)[()]

    def _note_with(self, targets: list[Target]) -> str:
        """The note, and the responses that have no dose."""
        if self._curve["fault"]:
            return self.note
        responses = (target for target in targets if not target.is_fraction)
        missed = [f"never reaches {t.level:.10g}" for t in responses if np.isnan(self._dose(t)[0])]
        return "; ".join(filter(None, [self.note, *missed]))

    def _rows(self, level: float, method: str, targets: list[Target]) -> list[tuple[Any, ...]]:
        """The name, the estimate, the error and the two ends, of each parameter and target."""
        width = self._errors_wide(level)
        if method not in ("profile", "wald"):
            raise ValueError(f"method must be 'profile' or 'wald', not {method!r}")
        errors = self._errors()
        rows: list[tuple[Any, ...]] = [
            (name, value, errors[name]) for name, value in self._params.items()
        ]
        rows += [(target.label, *map(float, self._dose(target))) for target in targets]
        if method == "wald":
            ends = [(value - width * error, value + width * error) for _, value, error in rows]
        else:
            ends = self._profile(level).tolist()
            ends += dose_ends(self._batch, self._number, targets, level).tolist() if targets else []
        return [(*row, *pair) for row, pair in zip(rows, ends, strict=True)]

    def _band(self, x: Any, level: float) -> tuple[Any, Any]:
        gradient = self._model.gradient(np.asarray(x, dtype=float), self._params)
        margin = self._errors_wide(level) * self._error(gradient)
        curve = self._model.evaluate("value", x, self._params)
        if not self._batch.settings.binomial:
            return curve - margin, curve + margin
        link, sigmoid = generated_module("logit"), generated_module("sigmoid").sigmoid
        inside = np.clip(curve, 1e-300, 1 - 1e-16)
        eta, margin = link.logit(inside), margin * link.logit_d1(inside)
        return sigmoid(eta - margin), sigmoid(eta + margin)

    def _warning(self) -> str:
        settings = self._batch.settings
        advice = advice_on_doses(settings, self._data[0]) if not self._curve["flat"] else None
        advice = advice or diagnose(settings, self._curve, self.undetermined)[1]
        return f"the data do not determine {', '.join(self.undetermined)}. {advice}"

    def _errors_wide(self, level: float) -> float:
        return float(quantile(level, self.dof, self._batch.settings.binomial))

    @np.errstate(all="ignore")  # a runaway parameter's error may overflow
    def _error(self, gradient: Floats) -> Floats:
        """The standard error of something with this gradient in the parameters."""
        return np.hypot.reduce(gradient @ self._factor, axis=-1, initial=0.0)

    def _is_time(self, name: str) -> bool:
        """Whether a parameter, or the dose with this label, is shown as a date or a duration."""
        if self._batch.points.calendar is None or name in self._model.names:
            return self._batch.points.calendar is not None and name in self._along_x
        return not (self._model.has_poles and name.startswith("ED"))

    def _shown(self, name: str, value: Any) -> Any:
        calendar = self._batch.points.calendar
        return calendar.times(value) if calendar and self._is_time(name) else value

    def _text(self, name: str, value: float, digits: int) -> str:
        calendar = self._batch.points.calendar
        if calendar and self._is_time(name) and math.isfinite(value):
            return calendar.text(value)
        return f"{value:.{digits}g}"


def tails(level: float) -> tuple[str, ...]:
    """Headings for the two ends of an interval."""
    return tuple(f"{50 * (1 + side * level):g}%" for side in (-1, 1))


def _digits_worth_showing(value: float, error: float) -> int:
    """Enough to show two digits of the error, which matters for years and Unix times."""
    if not (0 < abs(value) < math.inf and 0 < error < math.inf):
        return 5
    return min(max(5, 2 + math.ceil(math.log10(abs(value)) - math.log10(error))), 14)
