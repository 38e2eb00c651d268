"""Logistic regression and its relatives, for two classes or many."""

from collections.abc import Callable
from functools import partial
from itertools import combinations, pairwise
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from ...arrays import Floats
from ...likelihood.families import Family, find_family
from ...likelihood.ordinal import Ordinal
from ...likelihood.protocol import RowLikelihood
from ...likelihood.softmax import Softmax
from ..data.classes import (
    against_one,
    against_rest,
    baseline_of,
    by_rank,
    class_response,
    ordered_response,
    ranking_of,
    unite_classes,
)
from ..data.features import Design, column_names
from ..data.incomplete import with_gaps
from ..data.rows import Source
from ..data.validation import all_or_nothing, require_choice, require_number
from ..data.values import read_weights
from ..design.predictor import LinearPredictor
from ..inference.analysis import Analysis, Contrasts
from ..inference.coefficients import Coefficients
from ..inference.goodness import goodness_of_classifier
from ..inference.joint import Entry, JointAnalysis
from ..inference.predictions import mean_interval, ordinal_intervals, share_intervals
from ..inference.report import Report
from ..inference.tables import coefficient_table, describe_goodness, describe_penalties
from ..models.estimate import Problem, estimate, separation_error
from ..models.joint_estimate import JointProblem, Predictor, estimate_jointly
from .base import naming_the_remedy
from .classifier import ScoringClassifier
from .dask_predictions import lazy_on_dask
from .one_vs_one import Coupled
from .results import Results

_SCHEMES = {
    "multinomial": "multinomial",
    "ovr": "one-vs-rest",
    "ovo": "one-vs-one",
    "ordinal": "ordinal",
}
_MOST_ORDERED = 200


class LogisticRegression(ScoringClassifier, Results):
    """Logistic regression with standard errors, unpenalised unless `C` is given.

    Parameters
    ----------
    C : float
        The inverse strength of an L2 penalty, as in scikit-learn.
    link : {"logit", "probit", "cloglog", "cauchit"}
        With more than two classes, "multinomial" takes the logit alone.
    multiclass : {"multinomial", "ovr", "ovo", "ordinal"}
        For more than two classes: one softmax model, each class against the rest, or each against
        each other. One-vs-one joins its pairs by 1/pᵢ = 1 + Σⱼ (odds of j against i), normalised.
        For ordered classes, P(y ≤ k) = F(`cutpoints_[k]` − x·`coef_`), with F the inverse link.
    threshold : float
        With two classes, `predict` gives the event where its probability exceeds this.
    class_weight : dict or "balanced", optional
        A factor on each class's rows; "balanced" gives all classes the same total weight.
    firth : bool
        Firth's correction, which keeps the estimate finite on separated data. Not for the softmax.
    fit_intercept : bool
        Whether the model has an intercept.
    cov_type : {"HC0", "HC1", "HC3"}, optional
        Robust (sandwich) errors, as R's `vcovHC` defines them. With clusters the default is "HC0".
    missing : {"error", "drop"}
        With "drop", a fit leaves out the rows that lack a value, and predicts NaN for such rows.
    formula, named_columns
        What `from_formula` sets: the formula, and a dict that names the columns which hold
        "sample_weight", "offset" and "cluster". `fit` then takes a data frame.

    Attributes
    ----------
    classes_ : array
        Sorted, as scikit-learn's scorers assume. The columns of `predict_proba` are in this order.
    baseline_, event_
        The class that the others are compared with, and of two classes the other; else None. The
        baseline is a category's first level, or the first label, but never "yes" or 1 out of two.
    coef_, coef_se_ : arrays of shape (models, columns)
        One row for two classes, the event's; otherwise one a class, or one a pair for "ovo" in the
        order (0, 1), (0, 2), ..., where the second is the event. Softmax rows sum to zero.
    intercept_, intercept_se_ : arrays of shape (models,)
        One for each row of `coef_`; 0 for "ordinal".
    cutpoints_, cutpoints_se_ : arrays of shape (classes − 1,)
        For "ordinal", which has one row of `coef_`. They follow it in `p_values_` and `cov_`.
    order_ : array
        For "ordinal", the classes from low to high: a category's levels, or else numbers by size.
    p_values_ : array
        Those of `summary`, the intercept first. With several models there is a row for each, and
        for a softmax a row for each class other than the baseline, which it is tested against.
    cov_ : array
        Of `intercept_` and `coef_`, row by row; for "ovr" and "ovo", one matrix for each model.
    deviance_, null_deviance_, loglik_, aic_, bic_ : float
        Without any penalty; for "ovr" and "ovo", summed over the models.
    nobs_, df_resid_ : int
        The rows that took part, and the deviance's degrees of freedom.
    aliased_ : list of str
        The columns that earlier ones explain, in any of the models.
    n_iter_ : array
        The solver's steps on the whole data, for each fit.
    """

    def __init__(
        self,
        C: float = np.inf,
        link: str = "logit",
        multiclass: str = "multinomial",
        threshold: float = 0.5,
        class_weight: Any = None,
        firth: bool = False,
        fit_intercept: bool = True,
        cov_type: str | None = None,
        missing: str = "error",
        formula: str | None = None,
        named_columns: dict[str, str] | None = None,
    ) -> None:
        self.C = C
        self.link = link
        self.multiclass = multiclass
        self.threshold = threshold
        self.class_weight = class_weight
        self.firth = firth
        self.fit_intercept = fit_intercept
        self.cov_type = cov_type
        self.missing = missing
        self.formula = formula
        self.named_columns = named_columns

    @all_or_nothing
    def fit(self, X: Any, y: Any = None, sample_weight: Any = None, cluster: Any = None) -> Self:
        """Fit the model to arrays or frames, in memory or in Dask. y holds labels of any type.

        The other arguments are as in [`GLM.fit`][ogive.kernels.fit.GLM.fit].

        Raises
        ------
        SeparationError
            If no finite estimate exists.
        ConvergenceError
            If the maximum was not reached.
        """
        self._family = find_family("binomial", self.link)
        if self._family.ceiling < np.inf:
            raise ValueError("the log link can give probabilities above 1: use GLM for risk ratios")
        require_number(self.C, "C", "positive (inf for no penalty)", lambda C: C > 1e-300)
        require_choice(self.multiclass, "multiclass", tuple(_SCHEMES))

        arguments = {"y": y, "sample_weight": sample_weight, "offset": None, "cluster": cluster}
        with naming_the_remedy():
            ordinal = self.multiclass == "ordinal"
            source = self._read(X, ordered_response if ordinal else class_response, arguments)
            names = column_names(self)
            source, self.classes_, order = unite_classes(source, self.class_weight, names)
            self._check_threshold()
            labels = self.classes_.tolist()
            baseline = baseline_of(labels, order)
            self._scheme = self.multiclass if len(labels) > 2 or ordinal else "binary"
            self._event = 1 - baseline if self._scheme == "binary" else 1
            self.baseline_ = labels[baseline] if self._scheme in ("binary", "multinomial") else None
            self.event_ = labels[self._event] if self._scheme == "binary" else None
            if ordinal:
                return self._fit_ordinal(source, names, ranking_of(labels, order))
            analyses = self._fit_scheme(source, names, baseline)

        fits = [analysis.fit for analysis in analyses]
        lines = [(fit.basis, self._recipe @ fit.beta) for fit in fits]
        values = np.concatenate([basis.in_units(beta) for basis, beta in lines])
        self.intercept_, self.coef_ = self._intercepts_and_slopes(values)
        self.n_iter_ = np.array([fit.steps for fit in fits])
        self.nobs_ = fits[0].summary.rows
        self._predictor = linear = LinearPredictor([(b.centre, b.scale, beta) for b, beta in lines])
        if self._scheme == "ovo":
            self.nobs_ = sum(fit.summary.rows for fit in fits) // (len(labels) - 1)
            self._predictor = Coupled(linear, self._family, len(labels))
        self._keep(analyses)
        return self

    def _fit_ordinal(self, source: Source, names: list[str], ranking: list[int]) -> Self:
        if not self._intercept:
            raise ValueError("an ordinal model needs its intercepts, which are the cutpoints")
        if self.firth:
            raise ValueError("an ordinal model has no firth=True: for separated data, lower C")
        if len(ranking) > _MOST_ORDERED:
            raise ValueError(
                f"y has {len(ranking)} classes, and an ordinal model takes at most "
                f"{_MOST_ORDERED}: use GLM if y is a quantity"
            )
        self.order_, self._ranks = self.classes_[ranking], np.argsort(ranking)
        self._ordinal = ordinal = Ordinal(len(ranking), self._family.link_name)
        source = source.mapped(by_rank, self._ranks.astype(np.float64))
        main = Predictor(True, tuple(range(len(names))))
        predictors = [main] + [Predictor()] * (ordinal.predictors - 1)
        fit, edges = estimate_jointly(source, JointProblem(ordinal, predictors, 1 / self.C, names))
        if edges:
            blamed = edges.columns(0, names)
            raise separation_error(blamed, "the classes", "a penalty (a finite C)")
        if fit.summary.offsets is None:
            totals = fit.summary.totals
            fit = fit._replace(null_loglik=float(totals @ np.log(totals / fit.summary.weight)))

        entries = [Entry("coef", name, 0, at) for at, name in enumerate(names, 1)]
        for row, pair in enumerate(pairwise(self.order_.tolist()), 1):
            entries.append(Entry("cutpoint", "{}|{}".format(*pair), row, 0))
        shown = np.vstack([np.eye(1, ordinal.predictors), ordinal.cutpoints]), entries, len(entries)
        analysis = JointAnalysis(
            fit, None, *shown, lambda: source, self._sandwich(fit, lambda: source)
        )
        self.intercept_, self.coef_ = np.zeros(1), analysis.values[:1, 1:].copy()
        self.cutpoints_ = analysis.values[1:, 0].copy()
        self.n_iter_, self.nobs_ = np.array([fit.steps]), fit.summary.rows
        self._predictor = LinearPredictor([(fit.basis.centre, fit.basis.scale, fit.beta)])
        self._keep([analysis])
        return self

    def _fit_scheme(self, source: Source, names: list[str], baseline: int) -> list[Analysis]:
        """Also sets `_recipe`, which turns each fit's predictors into its rows of `coef_`."""
        labels, settings = self.classes_.tolist(), (self._intercept, 1 / self.C, self.firth)

        # A fit's rows are made again when they are needed, so that each keeps no copy of y.
        def fitted(
            rows: Callable[[], Source], likelihood: RowLikelihood, subject: str, shown: Contrasts
        ) -> Analysis:
            problem = Problem(likelihood, *settings, names, "a finite C", subject, labels)
            fit = estimate(rows(), problem)
            return self._analysis_of(fit, goodness_of_classifier(fit), shown, rows)

        def binary(rows: Callable[[], Source], event: int, other: str) -> Analysis:
            shown = Contrasts(self._recipe, [(repr(labels[event]), other)])
            return fitted(rows, self._family, f"class {labels[event]!r} from {other}", shown)

        places, self._recipe = range(len(labels)), np.ones((1, 1))
        if self._scheme == "binary":
            events = source if self._event else source.mapped(against_rest, 0)
            return [binary(lambda: events, self._event, repr(labels[baseline]))]
        if self._scheme == "ovr":
            return [binary(partial(source.mapped, against_rest, k), k, "the rest") for k in places]
        if self._scheme == "ovo":
            return [
                binary(partial(source.mapped, against_one, other, k), k, repr(labels[other]))
                for other, k in combinations(places, 2)
            ]
        if self._family.link_name != "logit" or self.firth:
            setting = "firth=True" if self.firth else f"link={self.link!r}"
            raise ValueError(
                f"with {len(labels)} classes, {setting} needs multiclass='ovr' or 'ovo'"
            )
        softmax, others = Softmax(len(labels)), [k for k in places if k != baseline]
        self._recipe, scores = softmax.centred_scores(), softmax.scores()
        titles = [(repr(labels[k]), repr(labels[baseline])) for k in others]
        shown = Contrasts(scores[others] - scores[baseline], titles)
        return [fitted(lambda: source, softmax, "the classes", shown)]

    def _check_threshold(self) -> None:
        require_number(self.threshold, "threshold", "a probability", lambda at: 0 <= at <= 1)
        if self.threshold != 0.5 and len(self.classes_) > 2:
            raise ValueError(f"a threshold needs two classes, but y has {len(self.classes_)}")

    def _coefficients(self, analysis: Analysis) -> Coefficients:
        own = analysis.coefficients()
        return own if self._scheme == "ordinal" else own.combined(self._recipe)

    def _errors(self) -> tuple[Floats, Floats]:
        if self._fits and self._scheme == "ordinal":
            return self._intercepts_and_slopes(self._fits[0].estimates[1][:1])
        rows = [self._coefficients(analysis).errors() for analysis in self._fits]
        return self._intercepts_and_slopes(np.concatenate(rows))

    @property
    def intercept_se_(self) -> Floats:
        return self._errors()[0]

    @property
    def coef_se_(self) -> Floats:
        return self._errors()[1]

    @property
    def cutpoints_se_(self) -> Floats:
        return self._fits[0].estimates[1][1 : len(self.cutpoints_) + 1, 0].copy()

    @property
    def cov_(self) -> Floats:
        if self._fits and self._scheme == "ordinal":
            return self._fits[0].covariance()
        matrices = [self._coefficients(analysis).covariance() for analysis in self._fits]
        return matrices[0] if len(matrices) == 1 else np.stack(matrices)

    def _takes_offset(self) -> bool:
        return self.multiclass == "ordinal"

    def _binary_family(self) -> Family:
        return find_family("binomial") if self._scheme == "ordinal" else self._family

    def _binary_cutoff(self) -> float:
        self._check_threshold()
        return self._binary_family().link(float(self.threshold))

    def _log_shares(self, scores: Floats) -> Floats:
        return self._family.kernel("loglik")(scores, 1.0) if self._scheme == "ovr" else scores

    def _classes_of(self, scores: Floats) -> NDArray[Any]:
        classes = super()._classes_of(scores)
        if self._drops and (incomplete := np.isnan(scores.reshape(len(scores), -1)[:, 0])).any():
            classes = classes.astype(np.float64 if classes.dtype.kind in "iuf" else object)
            classes[incomplete] = np.nan
        return classes

    @lazy_on_dask
    def decision_function(self, X: Any) -> Floats:
        """The linear predictor: one value a row for two classes, otherwise one for each class.

        As scikit-learn requires, the one value rises with the chance of `classes_[1]`, so its sign
        is changed if that is not the event. For "ovo" and "ordinal" the values are each class's
        log probability, before they are normalised.
        """
        eta = self._linear_predictors(X)
        if self._scheme == "ordinal":
            logs = self._ordinal.log_chances(eta.T)[:, self._ranks]
            return logs if len(self._ranks) > 2 else logs[:, 1] - logs[:, 0]
        return self._oriented(eta[:, 0]) if self._scheme == "binary" else eta

    def predict_interval(self, X: Any, level: float = 0.95) -> tuple[Floats, Floats]:
        """The confidence interval of the event's probability in each row, as arrays (low, high).

        For a softmax or ordinal model they have a column for each class. They are Wald's, on the
        link's scale, or with more classes on that of the log odds.
        """
        return self._interval(X, None, level)

    @lazy_on_dask
    def _mean_interval(self, X: Any, offset: Any = None, **options: Any) -> Floats:
        fit, reach = options["fit"], options["reach"]
        X, eta, numbers = self._new_rows(X, offset)
        if self._scheme == "ordinal":
            ends = ordinal_intervals(fit, self._ordinal, X, eta.T, reach)[:, self._ranks]
        elif self._scheme == "binary":
            ends = mean_interval(fit, self._family, X, eta[:, 0], reach)
        else:
            ends = share_intervals(fit, X, eta, reach)
        return with_gaps(ends, numbers)

    def score(self, X: Any, y: Any = None, sample_weight: Any = None) -> float:
        """The accuracy, over the rows that a fit would use. With a formula, y is as in `fit`."""
        if not (given := self._rows_to_score(X, y, sample_weight)):
            return float(super().score(X, y, sample_weight))
        reader = ordered_response if self._scheme == "ordinal" else class_response
        places, classes, *_ = reader(given)
        assert classes is not None
        weights = read_weights(given.sample_weight, len(given.X), given.numbers)
        right = np.take(classes, places.astype(np.intp)) == self.predict(
            Design(given.X, given.offset)
        )
        return float(np.average(right, weights=weights))

    def summary(self) -> Report:
        """Each model's coefficients with their errors, tests and 95% intervals.

        A softmax is shown as each class against the baseline, as R shows it.
        """
        penalties = describe_penalties(self._fits[0])
        scheme = f"{_SCHEMES[self._scheme]}, " if self._scheme != "binary" else ""
        heading = f"Logistic regression: {scheme}{self._family.link_name} link{penalties}"
        heading += f", {self.nobs_} rows" * (self._scheme == "ordinal")
        paragraphs = ["\n".join([heading, *self._remarks()])]
        if self._scheme == "ordinal":
            paragraphs.append(repr(self.table()))
        for analysis in self._fits:
            opening = "Log odds of {}" if self._scheme == "multinomial" else "The event is {},"
            for row, (event, other) in enumerate(analysis.contrasts.names):
                title = f"{opening.format(event)} against {other}"
                table = coefficient_table([(analysis, row)], column_names(self))
                paragraphs.append(f"{title}\n{table}")
            paragraphs.append(describe_goodness(analysis))
        return Report("\n\n".join(paragraphs))

    def _curves(self, X: Design, offset: Any, level: float) -> dict[str, tuple[Floats, ...]]:
        X = X._replace(offset=offset)
        chances, (low, high) = self.predict_proba(X), self.predict_interval(X, level)
        if self._scheme == "binary":
            return {"": (chances[:, self._event], low, high)}
        # The data are marked by their codes, which for ordered classes are ranks.
        places = self._ranks.argsort() if self._scheme == "ordinal" else range(len(self.classes_))
        return {str(self.classes_[k]): (chances[:, k], low[:, k], high[:, k]) for k in places}
