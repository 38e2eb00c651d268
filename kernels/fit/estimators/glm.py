"""Generalised linear models, with R's conventions and scikit-learn's interface."""

from functools import partial
from typing import Any, Self

import numpy as np
from numpy.typing import ArrayLike, NDArray
from sklearn.base import BaseEstimator, RegressorMixin
from sklearn.utils.validation import check_is_fitted

from ...arrays import Floats
from ...likelihood.families import find_family, has_positive_responses
from ..data.dask_parts import is_lazy
from ..data.events import as_proportions
from ..data.features import column_names
from ..data.reading import family_response, read_rows
from ..data.validation import all_or_nothing, require_choice, require_number
from ..design.predictor import LinearPredictor
from ..inference.coefficients import (
    Coefficients,
    describe_goodness,
    describe_settings,
    split_intercept,
    warn_of_aliasing,
)
from ..inference.goodness import goodness_of_glm
from ..inference.report import Report
from ..models.estimate import Problem, estimate
from .dask_predictions import lazy_on_dask
from .formula_mixin import FormulaMixin


class GLM(FormulaMixin, RegressorMixin, BaseEstimator):
    """A generalised linear model, fitted by maximum likelihood.

    Parameters
    ----------
    family : {"gaussian", "binomial", "poisson", "gamma"}
        The distribution of the response.
    link : str, optional
        The default is identity, logit, log or inverse, as in R. The binomial also takes "probit",
        "cloglog" and "cauchit", and the gamma "log".
    l2 : float
        Adds ½·`l2`·‖coef‖² to the summed negative log-likelihood. The intercept is not penalised,
        no column is dropped, and errors come from the penalised information.
    firth : bool
        Firth's correction, for the binomial and Poisson: add half the log determinant of the
        information (Jeffreys' prior). The estimate is then finite even on separated data.
    fit_intercept : bool
        Whether the model has an intercept.

    Attributes
    ----------
    coef_, coef_se_ : arrays of shape (columns,)
        An aliased column has coefficient 0 and error NaN. Errors use expected information.
    intercept_, intercept_se_ : float
        Both 0 if there is no intercept.
    cov_, p_values_ : arrays
        With the intercept first, if there is one.
    deviance_, null_deviance_, loglik_, aic_, dispersion_ : float
        As R reports them, without any penalty. The dispersion is 1 or Pearson's estimate.
    aliased_ : list of str
        The columns that earlier ones explain. An array's columns are named x0, x1, ...
    n_iter_ : int
        The solver's steps on the whole data.

    Examples
    --------
    >>> X, y = [[0], [1], [2], [3], [4], [5], [6], [7]], [0, 0, 1, 0, 1, 0, 1, 1]
    >>> GLM("binomial").fit(X, y).coef_.round(4)
    array([0.5941])
    """

    def __init__(
        self,
        family: str = "gaussian",
        link: str | None = None,
        l2: float = 0.0,
        firth: bool = False,
        fit_intercept: bool = True,
        power: float | None = None,
    ) -> None:
        self.family = family
        self.link = link
        self.l2 = l2
        self.firth = firth
        self.fit_intercept = fit_intercept
        self.power = power

    def __sklearn_tags__(self) -> Any:
        tags = super().__sklearn_tags__()
        tags.target_tags.positive_only = has_positive_responses(self.family)
        return tags

    @all_or_nothing
    def fit(self, X: Any, y: Any, sample_weight: Any = None, offset: Any = None) -> Self:
        """Fit the model to arrays or frames, in memory or in Dask.

        Parameters
        ----------
        X : matrix of shape (rows, columns)
            The features. float32 and float64 are read in place.
        y : array of shape (rows,)
            For the binomial: 0 and 1, proportions with the trials as weights, two labels (of
            which "yes", or else the later, is the event), or two columns of events and non-events.
        sample_weight, offset : arrays of shape (rows,), optional
            R's prior weights, and a known term of the linear predictor.

        Raises
        ------
        SeparationError
            If no finite estimate exists.
        ConvergenceError
            If the maximum was not reached.
        """
        pair = find_family(self.family, self.link, self.power)
        require_number(self.l2, "l2", "finite and not negative", lambda l2: 0 <= l2 < np.inf)
        require_choice(self.firth, "firth", (False, True))
        require_choice(self.fit_intercept, "fit_intercept", (False, True))
        if self.firth and pair.dispersed:
            raise ValueError(f"firth=True needs a known dispersion, which the {pair.name} lacks")
        if self.firth and not pair.information_slope:
            raise ValueError(f"firth=True has no estimate under the {pair.link_name} link")
        event = None
        if pair.name == "binomial" and not is_lazy(y):
            y, sample_weight, event = as_proportions(X, y, sample_weight)

        source = read_rows(self, X, y, sample_weight, offset, partial(family_response, pair))
        names, intercept = column_names(self), bool(self.fit_intercept)
        subject = "the events from the non-events" if pair.high == 1 else "some zero counts"
        problem = Problem(pair, intercept, self.l2, self.firth, names, "l2 > 0", subject)
        fit = estimate(source, problem)
        goodness = goodness_of_glm(source, pair, fit)
        df = goodness.residual_df if pair.dispersed else None
        coefficients = Coefficients.of(fit, goodness.dispersion, df)
        wald = coefficients.in_units()

        (level,), (self.coef_,) = split_intercept(wald.values, len(names))
        (error,), (self.coef_se_,) = split_intercept(wald.errors, len(names))
        self.intercept_, self.intercept_se_ = float(level), float(error)
        self.cov_, self.p_values_ = wald.covariance, wald.p_values[0]
        self.deviance_, self.null_deviance_ = goodness.deviance, goodness.null_deviance
        self.loglik_, self.aic_ = goodness.loglik, goodness.aic
        self.dispersion_, self.n_iter_ = goodness.dispersion, fit.steps
        self.aliased_ = [names[column] for column in coefficients.aliased]
        self._pair, self._coefficients, self._goodness = pair, coefficients, goodness
        self._predictor = LinearPredictor(*coefficients.predictor_parts())
        self._heading = [
            f"GLM: {pair.name} family, {pair.link_name} link, {fit.summary.rows} rows"
            + describe_settings(self.l2, self.firth),
            *([] if event is None else [f"The event is {event!r}"]),
        ]
        warn_of_aliasing(self.aliased_)
        return self

    @lazy_on_dask
    def predict(self, X: Any, offset: Any = None) -> Floats:
        """The mean response of each row. `offset` adds to any that the model's formula has."""
        eta = self._linear_predictors(X, offset)[:, 0]
        return self._pair.mean(eta, out=eta)

    def conf_int(self, level: float = 0.95) -> Floats:
        """Wald intervals, one row of (low, high) a coefficient, the intercept first.

        They use Student's t where the dispersion is estimated.
        """
        check_is_fitted(self)
        return self._coefficients.in_units().intervals(level)[0]

    def effective_dose(self, p: ArrayLike) -> tuple[Any, Any]:
        """The value of the one feature at which the event has probability `p`, and its error.

        The error is by the delta method, and any offset is taken as 0.
        """
        check_is_fitted(self)
        if self._pair.name != "binomial" or self.n_features_in_ != 1 or self.aliased_:
            raise ValueError("effective_dose needs a binomial model of one feature that varies")
        chance: NDArray[np.float64] = np.asarray(p, np.float64)
        if not ((chance > 0) & (chance < 1)).all():
            raise ValueError(f"p must be a probability between 0 and 1, such as 0.5, not {p!r}")
        fit = self._coefficients
        (slope, level), covariance = fit.beta[0], fit.covariance[0, :, 0]
        if slope == 0:
            raise ValueError("the fitted slope is 0, so no dose has an effect")
        z = (self._pair.link(chance) - level) / slope
        variance = (covariance[0, 0] * z + 2 * covariance[0, 1]) * z + covariance[1, 1]
        centre, scale = fit.basis.centre[0], fit.basis.scale[0]
        dose, error = centre + z / scale, np.sqrt(variance) / abs(slope) / scale
        return (dose, error) if chance.ndim else (float(dose), float(error))

    def summary(self) -> Report:
        """The coefficients with their errors, tests and 95% intervals, and the quality of fit."""
        check_is_fitted(self)
        closing = describe_goodness(self._goodness)
        if self._pair.dispersed:
            closing += f", dispersion {self.dispersion_:.6g}"
        heading = "\n".join([*self._heading, *self._formula_lines()])
        table = self._coefficients.in_units().table(0, column_names(self))
        return Report(f"{heading}\n\n{table}\n\n{closing}")
