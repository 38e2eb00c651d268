"""Generalised linear models, with R's conventions and scikit-learn's interface."""

import warnings
from functools import partial
from typing import Any, Self

import numpy as np
from sklearn.base import RegressorMixin
from sklearn.metrics import r2_score

from ...arrays import Floats
from ...likelihood.families import Family, has_positive_responses
from ...likelihood.joint import Likelihood
from ..data.classes import against_rest, baseline_of, unite_classes
from ..data.features import Design, column_names
from ..data.incomplete import with_gaps
from ..data.responses import family_response, likelihood_response
from ..data.rows import Chunk, Source, data_role
from ..data.validation import all_or_nothing, require_choice, require_number
from ..data.values import read_numbers, read_weights
from ..design.predictor import LinearPredictor
from ..errors import SeparationError, UndeterminedWarning, listed
from ..inference.analysis import Analysis, Contrasts
from ..inference.goodness import goodness_of_glm
from ..inference.joint import JointAnalysis
from ..inference.joint_rows import joint_interval, predicted, unfixed
from ..inference.predictions import mean_interval
from ..inference.report import Report
from ..inference.tables import describe_goodness, describe_penalties
from ..models.edges import Edges, describe_edges, what_runs_off
from ..models.estimate import Problem, estimate
from ..models.joint_estimate import JointProblem, Predictor, estimate_jointly
from .base import naming_the_remedy
from .dask_predictions import lazy_on_dask
from .families import (
    chosen_family,
    data_arguments,
    data_for_mean,
    entries_of,
    extras_for,
    predictors_of,
)
from .results import Results

_THE_PREDICTOR = Contrasts(np.ones((1, 1)), [("", "")])


class GLM(RegressorMixin, Results):
    """A generalised linear model, fitted by maximum likelihood.

    Parameters
    ----------
    family : str or derive.likelihood
        The distribution of the response: "gaussian", "binomial", "poisson" or "gamma". With
        "quasibinomial", "quasipoisson" or "tweedie", only its variance is assumed, up to a factor.
        "negative_binomial" (`mu`, `size`), "zero_inflated_poisson" (`mu`, `zero`) and "beta"
        (`mu`, `precision`) have two parameters, and a [`likelihood`][ogive.derive.likelihood] any.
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
        "sample_weight", "offset", "cluster" and a likelihood's other data. `fit` takes a frame.
    predictors : dict, optional
        With a formula, one for any other parameter, as in `{"size": "~ g"}`. The rest are constant.
    start : dict, optional
        Where to start the search, for any parameters: like `params_`, or the intercept alone.

    Attributes
    ----------
    coef_, coef_se_ : arrays of shape (columns,)
        An aliased column has coefficient 0 and error NaN. Errors use expected information.
    intercept_, intercept_se_ : float
        Both 0 if there is no intercept.
    params_, params_se_ : dicts of arrays
        Each parameter's coefficients on its link's scale, intercept first. The attributes above
        and below are the main one's. With several, errors use the observed information.
    params_cov_ : array
        Of all the coefficients, in the order of `table`.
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
        family: str | Likelihood = "gaussian",
        link: str | None = None,
        l2: float = 0.0,
        firth: bool = False,
        fit_intercept: bool = True,
        power: float | None = None,
        cov_type: str | None = None,
        missing: str = "error",
        formula: str | None = None,
        named_columns: dict[str, str] | None = None,
        predictors: dict[str, str] | None = None,
        start: dict[str, Any] | None = None,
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
        self.predictors = predictors
        self.start = start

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
        columns: Any = None,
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
        columns : dict of arrays, or a data frame, optional
            A likelihood's data other than y, by name.

        Raises
        ------
        SeparationError
            If no finite estimate exists.
        ConvergenceError
            If the maximum was not reached.

        Warns
        -----
        UndeterminedWarning
            If a family of several parameters has an estimate at an edge, or one that nothing fixes.
        """
        family = self._family = chosen_family(self.family, self.link, self.power)
        require_number(self.l2, "l2", "finite and not negative", lambda l2: 0 <= l2 < np.inf)
        arguments = {"y": y, "sample_weight": sample_weight, "offset": offset, "cluster": cluster}
        arguments |= data_arguments(family.columns, columns)
        self.event_, self._notes = None, list[str]()
        self._edges: Edges | None = None
        with naming_the_remedy():
            fitted = self._fit_jointly if isinstance(family, Likelihood) else self._fit_mean
            analysis = fitted(family, X, arguments)  # type: ignore[arg-type]
        fit = analysis.fit
        (level,), (self.coef_,) = self._intercepts_and_slopes(analysis.reported(analysis.values))
        self.intercept_, self.dispersion_ = float(level), analysis.goodness.dispersion
        self.nobs_, self.n_iter_ = fit.summary.rows, fit.steps
        self._predictor = LinearPredictor([(fit.basis.centre, fit.basis.scale, fit.beta)])
        self._keep([analysis])
        if self._notes:
            warnings.warn(". ".join(self._notes), UndeterminedWarning, stacklevel=3)
        return self

    def _fit_mean(self, family: Family, X: Any, arguments: dict[str, Any]) -> Analysis:
        for setting in ("predictors", "start"):
            if getattr(self, setting):
                raise ValueError(
                    f"the {family.name} family has one parameter, and takes no {setting}"
                )
        if self.firth and family.dispersed:
            raise ValueError(f"firth=True needs a known dispersion, which the {family.name} lacks")
        if self.firth and not family.information_slope:
            raise ValueError(f"firth=True has no estimate under the {family.link_name} link")

        subject = "the events from the non-events" if family.high == 1 else "some zero counts"
        source = self._read(X, partial(family_response, family), arguments)
        names = column_names(self)
        if family.high == 1 and source.on_one_chunk(_has_labels):
            source = self._with_events(source, names)
        settings = self._intercept, self.l2, self.firth
        fit = estimate(source, Problem(family, *settings, names, "l2 > 0", subject))
        goodness = goodness_of_glm(source, family, fit)
        return self._analysis_of(fit, goodness, _THE_PREDICTOR, lambda: source)

    def _fit_jointly(self, family: Likelihood, X: Any, arguments: dict[str, Any]) -> Analysis:
        if self.firth:
            raise ValueError("firth=True is for the binomial and Poisson families: use l2 instead")
        extras = extras_for(family, self, X, self._named(family.columns), arguments)
        source = self._read(X, partial(likelihood_response, family), arguments, extras)
        names = column_names(self)
        main = Predictor(self._intercept, tuple(range(len(names))))
        predictors = predictors_of(family, vars(self).get("formula_"), main)
        problem = JointProblem(family, predictors, self.l2, names, self.start)
        fit, edges = estimate_jointly(source, problem)
        if edges:
            self._edges, self._notes = edges, describe_edges(edges, names)
            if not len(fit.whitener) and edges.ends.any():
                raise SeparationError(
                    f"no finite estimate exists: {what_runs_off(edges, names)}",
                    edges.columns(0, names),
                )
        entries = entries_of(family.parameters, predictors, names)
        shown = np.eye(family.predictors), entries, sum(entry.row == 0 for entry in entries)
        return JointAnalysis(
            fit, edges, *shown, lambda: source, self._sandwich(fit, lambda: source)
        )

    def _with_events(self, source: Source, names: list[str]) -> Source:
        source, classes, order = unite_classes(source, None, names)
        labels = classes.tolist()
        baseline = baseline_of(labels, order)
        if len(labels) > 2:
            raise ValueError(
                f"a binomial response has two labels, but y has {listed(labels)}: "
                "for more classes use LogisticRegression"
            )
        if len({str(label).strip().lower() for label in labels}) == 1:
            raise ValueError(f"y's labels {listed(labels)} differ only in case or spacing")
        self.event_ = labels[1 - baseline]
        return source.mapped(against_rest, 1 - baseline)

    def _errors(self) -> tuple[Floats, Floats]:
        (analysis,) = self._fits
        return self._intercepts_and_slopes(analysis.reported(analysis.estimates[1]))

    @property
    def coef_se_(self) -> Floats:
        return self._errors()[1][0]

    @property
    def intercept_se_(self) -> float:
        return float(self._errors()[0][0])

    @property
    def cov_(self) -> Floats:
        main = self._intercept + len(self.coef_)
        return self.params_cov_[:main, :main]

    @property
    def params_cov_(self) -> Floats:
        return self._fits[0].covariance()

    @property
    def params_(self) -> dict[str, Floats]:
        return self._by_parameter(self._fits[0].values)

    @property
    def params_se_(self) -> dict[str, Floats]:
        return self._by_parameter(self._fits[0].estimates[1])

    def _by_parameter(self, values: Floats) -> dict[str, Floats]:
        if not isinstance(analysis := self._fits[0], JointAnalysis):
            return {"mu": values[0].copy()}
        rows, places = analysis.places
        return {
            name: values[k, places[rows == k]] for k, name in enumerate(self._family.parameters)
        }

    @lazy_on_dask
    def predict(
        self, X: Any, offset: Any = None, *, parameter: str | None = None, columns: Any = None
    ) -> Floats:
        """The mean response of each row, or one of the family's parameters.

        `offset` adds to any that the model's formula has. `columns` is as in `fit`, for a mean that
        depends on other data.
        """
        matrix, eta, numbers = self._new_rows(X, offset)
        which = self._place_of(parameter)
        if not isinstance(self._family, Likelihood):
            return with_gaps(self._family.mean(eta[:, 0], out=eta[:, 0]), numbers)
        data = data_for_mean(self, X, columns, numbers, len(eta)) if which is None else []
        found, edges = predicted(self._family, eta.T, data, which), self._edges
        if edges and not edges.ends.any():
            found[unfixed(edges, matrix, eta.T, data, which)] = np.nan
        return with_gaps(found, numbers)

    def _place_of(self, parameter: str | None) -> int | None:
        require_choice(parameter, "parameter", (*self._family.parameters, None))
        return None if parameter is None else self._family.parameters.index(parameter)

    def predict_interval(
        self,
        X: Any,
        level: float = 0.95,
        *,
        offset: Any = None,
        parameter: str | None = None,
        columns: Any = None,
    ) -> tuple[Floats, Floats]:
        """The confidence interval of what `predict` gives for each row, as two arrays (low, high).

        It is Wald's, on the link's scale. A new response varies about the mean, and by far more.
        """
        return self._interval(X, offset, level, parameter=parameter, columns=columns)

    @lazy_on_dask
    def _mean_interval(self, X: Any, offset: Any = None, **options: Any) -> Floats:
        fit, reach, which = options["fit"], options["reach"], self._place_of(options["parameter"])
        matrix, eta, numbers = self._new_rows(X, offset)
        if not isinstance(self._family, Likelihood):
            return with_gaps(mean_interval(fit, self._family, matrix, eta[:, 0], reach), numbers)
        columns = options.get("columns")
        data = data_for_mean(self, X, columns, numbers, len(eta)) if which is None else []
        ends = joint_interval(fit, self._family, matrix, eta.T, data, which, reach, self._edges)
        return with_gaps(ends, numbers)

    def score(self, X: Any, y: Any = None, sample_weight: Any = None) -> float:
        """R², over the rows that a fit would use. With a formula, y is as in `fit`."""
        if not (given := self._rows_to_score(X, y, sample_weight)):
            return float(super().score(X, y, sample_weight))
        rows, columns = len(given.X), None
        if isinstance(family := self._family, Likelihood):
            y = read_numbers(given.y, "y", rows, given.numbers)
            roles = {name: data_role(name) for name in family.columns}
            columns = {name: given.data[role] for name, role in roles.items() if role in given.data}
        else:
            y, classes, *_ = family_response(family, given)
            y = y if classes is None else (classes == self.event_)[y.astype(np.intp)]
        weights = read_weights(given.sample_weight, rows, given.numbers)
        means = self.predict(Design(given.X), given.offset, columns=columns or None)
        return r2_score(y, means, sample_weight=weights)

    def summary(self) -> Report:
        """The coefficients with their errors, tests and 95% intervals, and the quality of fit."""
        (analysis,), family = self._fits, self._family
        if isinstance(family, Likelihood):
            links = zip(family.parameters, family.links, strict=True)
            model = f"{family.name} family, {', '.join(f'{n}: {link} link' for n, link in links)}"
        else:
            power = "" if family.power is None else f" of power {family.power:g}"
            model = f"{family.name} family{power}, {family.link_name} link"
        heading = [
            f"GLM: {model}, {self.nobs_} rows{describe_penalties(analysis)}",
            *([] if self.event_ is None else [f"The event is {self.event_!r}"]),
            *self._remarks(),
            *self._notes,
            *filter(None, [getattr(family, "description", {}).get("caution")]),
        ]
        parts = "\n".join(heading), repr(self.table()), describe_goodness(analysis)
        return Report("\n\n".join(parts))

    def _curves(self, X: Design, offset: Any, level: float) -> dict[str, tuple[Floats, ...]]:
        return {"": (self.predict(X, offset), *self.predict_interval(X, level, offset=offset))}


def _has_labels(chunk: Chunk) -> bool:
    return chunk.classes is not None
