"""Logistic regression and its relatives, for two classes or many."""

from dataclasses import replace
from itertools import combinations
from typing import Any, NamedTuple, Self

import numpy as np
from sklearn.utils.validation import check_is_fitted

from ...arrays import Floats
from ...likelihood.families import Family, find_family
from ...likelihood.protocol import RowLikelihood
from ...likelihood.softmax import Softmax
from ..data.classes import class_response, unite_classes
from ..data.features import column_names
from ..data.reading import read_rows
from ..data.rows import Chunk, Source
from ..data.validation import all_or_nothing, require_choice, require_number
from ..design.predictor import LinearPredictor
from ..inference.coefficients import (
    Coefficients,
    Wald,
    describe_goodness,
    describe_settings,
    split_intercept,
    warn_of_aliasing,
)
from ..inference.goodness import Goodness, goodness_of_classifier
from ..inference.report import Report
from ..models.estimate import Estimate, Problem, estimate
from .classifier import ScoringClassifier
from .dask_predictions import lazy_on_dask
from .formula_mixin import FormulaMixin
from .one_vs_one import Coupled

_SCHEMES = {"multinomial": "multinomial", "ovr": "one-vs-rest", "ovo": "one-vs-one"}


class _Part(NamedTuple):
    """One fit of the several that a scheme may need."""

    titles: list[str]
    coefficients: Coefficients
    goodness: Goodness
    steps: int


class LogisticRegression(FormulaMixin, ScoringClassifier):
    """Logistic regression with standard errors, unpenalised unless `C` is given.

    Parameters
    ----------
    C : float
        The inverse strength of an L2 penalty, as in scikit-learn.
    link : {"logit", "probit", "cloglog", "cauchit"}
        With more than two classes, only "ovr" and "ovo" take a link other than the logit.
    multiclass : {"multinomial", "ovr", "ovo"}
        For more than two classes: one softmax model, each class against the rest, or each against
        each other. One-vs-one joins its pairs by 1/pᵢ = 1 + Σⱼ (odds of j against i), normalised.
    threshold : float
        With two classes, `predict` gives the second where its probability exceeds this.
    class_weight : dict or "balanced", optional
        A factor on each class's rows; "balanced" gives all classes the same total weight.
    firth : bool
        Firth's correction, which keeps the estimate finite on separated data. Not for the softmax.
    fit_intercept : bool
        Whether the model has an intercept.

    Attributes
    ----------
    classes_ : array
        Sorted. With two, the second is the event.
    coef_, coef_se_ : arrays of shape (models, columns)
        One row for two classes; otherwise one a class, or one a pair for "ovo" in the order
        (0, 1), (0, 2), ..., where the second is the event. Softmax rows sum to zero.
    intercept_, intercept_se_ : arrays of shape (models,)
        One for each row of `coef_`.
    p_values_ : array
        The intercept first; with a row for each model if there are several.
    cov_ : array
        Of all the coefficients in that order; for "ovr" and "ovo", one matrix for each model.
    deviance_, null_deviance_, loglik_, aic_ : float
        Without any penalty; for "ovr" and "ovo", summed over the models.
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
    ) -> None:
        self.C = C
        self.link = link
        self.multiclass = multiclass
        self.threshold = threshold
        self.class_weight = class_weight
        self.firth = firth
        self.fit_intercept = fit_intercept

    @all_or_nothing
    def fit(self, X: Any, y: Any, sample_weight: Any = None) -> Self:
        """Fit the model to arrays or frames, in memory or in Dask. y holds labels of any type.

        Raises
        ------
        SeparationError
            If no finite estimate exists.
        ConvergenceError
            If the maximum was not reached.
        """
        pair = find_family("binomial", self.link)
        if pair.ceiling < np.inf:
            raise ValueError("the log link can give probabilities above 1: use GLM for risk ratios")
        require_number(self.C, "C", "positive (inf for no penalty)", lambda C: C > 1e-300)
        require_choice(self.multiclass, "multiclass", tuple(_SCHEMES))
        require_choice(self.firth, "firth", (False, True))
        require_choice(self.fit_intercept, "fit_intercept", (False, True))

        source = read_rows(self, X, y, sample_weight, None, class_response)
        names = column_names(self)
        source, self.classes_ = unite_classes(source, self.class_weight, names)
        self._check_threshold()
        self._pair, self._scheme = pair, self.multiclass if len(self.classes_) > 2 else "binary"
        self._parts = parts = self._fit_parts(source, pair, names)

        wald = self._wald()
        self.intercept_, self.coef_ = split_intercept(wald.values, len(names))
        self.intercept_se_, self.coef_se_ = split_intercept(wald.errors, len(names))
        self.p_values_, self.cov_ = self._by_model(wald.p_values), wald.covariance
        total = Goodness(*map(sum, zip(*(part.goodness for part in parts), strict=True)))
        self.deviance_, self.null_deviance_ = total.deviance, total.null_deviance
        self.loglik_, self.aic_ = total.loglik, total.aic
        self.n_iter_ = np.array([part.steps for part in parts])
        aliased = {column for part in parts for column in part.coefficients.aliased}
        self.aliased_ = [names[column] for column in sorted(aliased)]
        linear = LinearPredictor.joining([part.coefficients.predictor_parts() for part in parts])
        pairwise = self._scheme == "ovo"
        self._predictor = Coupled(linear, pair, len(self.classes_)) if pairwise else linear
        self._settings = describe_settings(1 / self.C, self.firth)
        warn_of_aliasing(self.aliased_)
        return self

    def _fit_parts(self, source: Source, pair: Family, names: list[str]) -> list[_Part]:
        labels = self.classes_.tolist()

        def fit_to(rows: Source, response: RowLikelihood, subject: str) -> Estimate:
            settings = bool(self.fit_intercept), 1 / self.C, self.firth
            return estimate(
                rows, Problem(response, *settings, names, "a finite C", subject, labels)
            )

        def binary(rows: Source, event: int, other: str) -> _Part:
            fit = fit_to(rows, pair, f"class {labels[event]!r} from {other}")
            title = f"The event is {labels[event]!r}, against {other}"
            return _Part([title], Coefficients.of(fit), goodness_of_classifier(fit), fit.steps)

        places = range(len(labels))
        if self._scheme == "binary":
            return [binary(source, 1, repr(labels[0]))]
        if self._scheme == "ovr":
            return [binary(source.mapped(_one_class, k), k, "the rest") for k in places]
        if self._scheme == "ovo":
            return [
                binary(source.mapped(_two_classes, other, k), k, repr(labels[other]))
                for other, k in combinations(places, 2)
            ]
        if pair.link_name != "logit" or self.firth:
            setting = "firth=True" if self.firth else f"link={self.link!r}"
            raise ValueError(
                f"with {len(labels)} classes, {setting} needs multiclass='ovr' or 'ovo'"
            )
        response = Softmax(len(labels))
        fit = fit_to(source, response, "the classes")
        centred = Coefficients.of(fit).combined(response.centred_scores())
        titles = [f"Log odds of {label!r} against {labels[0]!r}" for label in labels[1:]]
        return [_Part(titles, centred, goodness_of_classifier(fit), fit.steps)]

    def _check_threshold(self) -> None:
        require_number(self.threshold, "threshold", "a probability", lambda at: 0 <= at <= 1)
        if self.threshold != 0.5 and len(self.classes_) > 2:
            raise ValueError(f"a threshold needs two classes, but y has {len(self.classes_)}")

    def _wald(self) -> Wald:
        return Wald.joining([part.coefficients.in_units() for part in self._parts])

    def _by_model(self, rows: Floats) -> Floats:
        return rows[0] if self._scheme == "binary" else rows

    def _binary_link(self) -> str:
        return self._pair.link_name

    def _binary_cutoff(self) -> float:
        self._check_threshold()
        return self._pair.link(float(self.threshold))

    def _log_shares(self, scores: Floats) -> Floats:
        return self._pair.kernel("loglik")(scores, 1.0) if self._scheme == "ovr" else scores

    @lazy_on_dask
    def decision_function(self, X: Any) -> Floats:
        """The linear predictor: one value a row for two classes, otherwise one for each class.

        For "ovo" it is each class's log probability before they are normalised.
        """
        eta = self._linear_predictors(X)
        return eta[:, 0] if self._scheme == "binary" else eta

    def conf_int(self, level: float = 0.95) -> Floats:
        """Wald intervals: (low, high) for each entry of `p_values_`."""
        check_is_fitted(self)
        return self._by_model(self._wald().intervals(level))

    def summary(self) -> Report:
        """Each model's coefficients with their errors, tests and 95% intervals.

        A softmax is shown as each class against the first, as R shows it.
        """
        check_is_fitted(self)
        scheme = f"{_SCHEMES[self._scheme]}, " if self._scheme != "binary" else ""
        heading = f"Logistic regression: {scheme}{self._pair.link_name} link{self._settings}"
        paragraphs = ["\n".join([heading, *self._formula_lines()])]
        for titles, coefficients, goodness, _ in self._parts:
            if self._scheme == "multinomial":
                scores = np.eye(len(self.classes_))
                coefficients = coefficients.combined(scores[1:] - scores[0])
            wald = coefficients.in_units()
            for row, title in enumerate(titles):
                paragraphs.append(f"{title}\n{wald.table(row, column_names(self))}")
            paragraphs.append(describe_goodness(goodness))
        return Report("\n\n".join(paragraphs))


def _one_class(chunk: Chunk, event: int) -> Chunk:
    return replace(chunk, y=(chunk.y == event).astype(np.float64))


def _two_classes(chunk: Chunk, other: int, event: int) -> Chunk:
    return _one_class(chunk.take(np.flatnonzero((chunk.y == other) | (chunk.y == event))), event)
