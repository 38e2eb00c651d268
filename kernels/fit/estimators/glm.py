"""Generalised linear models, with R's conventions and scikit-learn's interface."""

from functools import partial
from typing import Any, Self

import numpy as np
from sklearn.base import RegressorMixin
from sklearn.metrics import r2_score

from ...arrays import Floats
from ...likelihood.families import find_family, has_positive_responses
from ..data.classes import against_rest, unite_classes
from ..data.features import Design, column_names
from ..data.responses import family_response
from ..data.rows import Chunk, Source
from ..data.validation import all_or_nothing, require_number
from ..data.values import read_weights
from ..design.predictor import LinearPredictor
from ..errors import listed
from ..inference.analysis import Contrasts
from ..inference.goodness import goodness_of_glm
from ..inference.report import Report
from ..inference.tables import describe_goodness, describe_penalties
from ..models.estimate import Problem, estimate
from .base import naming_the_remedy
from .dask_predictions import lazy_on_dask
from .results import Results

_THE_PREDICTOR = Contrasts(np.ones((1, 1)), [("", "")])


class GLM(RegressorMixin, Results):
    """A generalised linear model, fitted by maximum likelihood.

    Parameters
    ----------
    family : str
        The distribution of the response: "gaussian", "binomial", "poisson" or "gamma". With
        "quasibinomial", "quasipoisson" or "tweedie", only its variance is assumed, up to a factor.
    link : str, optional
        The default is identity, logit, log or inverse, as in R, and log for the tweedie. The
        binomial also takes "probit", "cloglog", "cauchit" and "log"; the Gaussian and gamma, "log".
    l2 : float
        Adds ½·`l2`·‖coef‖² to the summed negative log-likelihood. The intercept is not penalised,
        no column is dropped, and errors come from the penalised information.
    firth : bool
        Firth's correction, for the binomial and Poisson: add half the log determinant of the
        information (Jeffreys' prior). The estimate is then finite even on separated data.
    fit_intercept : bool
        Whether the model has an intercept.
    power : float, optional
        For the tweedie, whose variance is proportional to the mean to this power: 0, or 1 or more.
    cov_type : {"HC0", "HC1", "HC3"}, optional
        Robust (sandwich) errors, as R's `vcovHC` defines them. With clusters the default is "HC0".
    missing : {"error", "drop"}
        With "drop", a fit leaves out the rows that lack a value, and predicts NaN for such rows.
    formula, named_columns
        What `from_formula` sets: the formula, and a dict that names the columns which hold
        "sample_weight", "offset" and "cluster". `fit` then takes a data frame.

    Attributes
    ----------
    coef_, coef_se_ : arrays of shape (columns,)
        An aliased column has coefficient 0 and error NaN. Errors use expected information.
    intercept_, intercept_se_ : float
        Both 0 if there is no intercept.
    cov_, p_values_ : arrays
        With the intercept first, if there is one. Firth's p-values are from the likelihood ratio.
    deviance_, null_deviance_, loglik_, aic_, bic_, dispersion_ : float
        As R reports them, without any penalty. The dispersion is 1 or Pearson's estimate. Where
        only a variance is assumed there is no likelihood, and `loglik_`, `aic_` and `bic_` are NaN.
    nobs_, df_resid_ : int
        The rows that took part, and their number less that of the coefficients.
    event_
        The label whose probability is modelled, if y held labels; otherwise None.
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
        cov_type: str | None = None,
        missing: str = "error",
        formula: str | None = None,
        named_columns: dict[str, str] | None = None,
    ) -> None:
        self.family = family
        self.link = link
        self.l2 = l2
        self.firth = firth
        self.fit_intercept = fit_intercept
        self.power = power
        self.cov_type = cov_type
        self.missing = missing
        self.formula = formula
        self.named_columns = named_columns

    def __sklearn_tags__(self) -> Any:
        tags = super().__sklearn_tags__()
        tags.target_tags.positive_only = has_positive_responses(self.family)
        return tags

    @all_or_nothing
    def fit(
        self,
        X: Any,
        y: Any = None,
        sample_weight: Any = None,
        offset: Any = None,
        cluster: Any = None,
    ) -> Self:
        """Fit the model to arrays or frames, in memory or in Dask.

        Parameters
        ----------
        X : matrix of shape (rows, columns)
            The features. float32 and float64 are read in place. With a formula, the data.
        y : array of shape (rows,)
            For the binomial: 0 and 1, proportions with the trials as weights, two labels (of
            which "yes", or else the later, is the event), or two columns of events and non-events.
            With a formula it may be left out. If given, it stands for a response that is a bare
            column; one such as `log(cost)` is always computed from the data.
        sample_weight, offset : arrays of shape (rows,), optional
            R's prior weights, and a known term of the linear predictor.
        cluster : array of shape (rows,), optional
            A label for each row's group, for errors that allow rows in a group to be related.

        Raises
        ------
        SeparationError
            If no finite estimate exists.
        ConvergenceError
            If the maximum was not reached.
        """
        family = self._family = find_family(self.family, self.link, self.power)
        require_number(self.l2, "l2", "finite and not negative", lambda l2: 0 <= l2 < np.inf)
        if self.firth and family.dispersed:
            raise ValueError(f"firth=True needs a known dispersion, which the {family.name} lacks")
        if self.firth and not family.information_slope:
            raise ValueError(f"firth=True has no estimate under the {family.link_name} link")

        arguments = {"y": y, "sample_weight": sample_weight, "offset": offset, "cluster": cluster}
        subject = "the events from the non-events" if family.high == 1 else "some zero counts"
        with naming_the_remedy():
            source = self._read(X, partial(family_response, family), **arguments)
            names, self.event_ = column_names(self), None
            if family.high == 1 and source.on_one_chunk(_has_labels):
                source = self._with_events(source, names)
            settings = self._intercept, self.l2, self.firth
            fit = estimate(source, Problem(family, *settings, names, "l2 > 0", subject))
        goodness = goodness_of_glm(source, family, fit)

        (level,), (self.coef_,) = self._intercepts_and_slopes(fit.basis.in_units(fit.beta))
        self.intercept_, self.dispersion_ = float(level), goodness.dispersion
        self.nobs_, self.n_iter_ = fit.summary.rows, fit.steps
        self._predictor = LinearPredictor([(fit.basis.centre, fit.basis.scale, fit.beta)])
        self._keep([self._analysis_of(fit, goodness, _THE_PREDICTOR, lambda: source)])
        return self

    def _with_events(self, source: Source, names: list[str]) -> Source:
        source, classes, baseline = unite_classes(source, None, names)
        labels = classes.tolist()
        if len(labels) > 2:
            raise ValueError(
                f"a binomial response has two labels, but y has {listed(labels)}: "
                "for more classes use LogisticRegression"
            )
        if len({str(label).strip().lower() for label in labels}) == 1:
            raise ValueError(f"y's labels {listed(labels)} differ only in case or spacing")
        self.event_ = labels[1 - baseline]
        return source.mapped(against_rest, 1 - baseline)

    @property
    def coef_se_(self) -> Floats:
        return self._intercepts_and_slopes(self._fits[0].estimates[1])[1][0]

    @property
    def intercept_se_(self) -> float:
        return float(self._intercepts_and_slopes(self._fits[0].estimates[1])[0][0])

    @property
    def cov_(self) -> Floats:
        return self._fits[0].coefficients().covariance()

    @lazy_on_dask
    def predict(self, X: Any, offset: Any = None) -> Floats:
        """The mean response of each row. `offset` adds to any that the model's formula has."""
        eta = self._linear_predictors(X, offset)[:, 0]
        return self._family.mean(eta, out=eta)

    def predict_interval(
        self, X: Any, level: float = 0.95, *, offset: Any = None
    ) -> tuple[Floats, Floats]:
        """The confidence interval of each row's mean, as two arrays (low, high).

        It is Wald's, on the link's scale. A new response varies about the mean, and by far more.
        """
        return self._interval(X, offset, level)

    def score(self, X: Any, y: Any = None, sample_weight: Any = None) -> float:
        """R², over the rows that a fit would use. With a formula, y is as in `fit`."""
        if not (given := self._rows_to_score(X, y, sample_weight)):
            return float(super().score(X, y, sample_weight))
        rows = len(given.X)
        y, classes, *_ = family_response(self._family, given.y, rows, given.numbers)
        y = y if classes is None else (classes == self.event_)[y.astype(np.intp)]
        weights = read_weights(given.sample_weight, rows, given.numbers)
        return r2_score(y, self.predict(Design(given.X), given.offset), sample_weight=weights)

    def summary(self) -> Report:
        """The coefficients with their errors, tests and 95% intervals, and the quality of fit."""
        (analysis,), family = self._fits, self._family
        power = "" if family.power is None else f" of power {family.power:g}"
        heading = [
            f"GLM: {family.name} family{power}, {family.link_name} link, {self.nobs_} rows"
            + describe_penalties(analysis),
            *([] if self.event_ is None else [f"The event is {self.event_!r}"]),
            *self._remarks(),
        ]
        parts = "\n".join(heading), repr(self.table()), describe_goodness(analysis)
        return Report("\n\n".join(parts))

    def _curves(self, X: Design, offset: Any, level: float) -> dict[str, tuple[Floats, ...]]:
        return {"": (self.predict(X, offset), *self._interval(X, offset, level))}


def _has_labels(chunk: Chunk) -> bool:
    return chunk.classes is not None
