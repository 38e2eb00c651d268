"""Gaussian discriminant analysis: Bayes' rule, with a Gaussian for each class."""

import warnings
from collections.abc import Mapping
from typing import Any, Self

import numpy as np
from numpy.typing import ArrayLike

from ...arrays import Floats, Places
from ...likelihood.gaussians import LogDensities
from ...likelihood.predictions import first_is_finite
from ..data.classes import read_labels, require_two_classes
from ..data.features import column_names, read_features, require_finite_features
from ..data.validation import all_or_nothing, require_choice, require_number
from ..data.values import require_same_order
from ..design.predictor import LinearPredictor
from ..design.scatter import Scatter
from ..errors import AliasingWarning, listed
from .classifier import ScoringClassifier
from .dask_predictions import lazy_on_dask


class GDA(ScoringClassifier):
    """Gaussian discriminant analysis, by maximum likelihood.

    Parameters
    ----------
    shared_covariance : bool
        With one covariance for all classes, the quadratic terms cancel and the log odds are linear
        in x (LDA). Otherwise each class has its own, and they are quadratic (QDA).
    priors : array_like or dict, optional
        Each class's probability, in the order of `classes_` or by label. By default, its share of
        the rows. Priors do not change the covariance.
    shrinkage : float
        From 0 to 1: the weight given to the identity times the mean variance, in each covariance.
        It makes a fit possible with few rows, and makes the units of the columns matter.

    Attributes
    ----------
    classes_ : ndarray of shape (classes,)
        The labels, sorted.
    priors_ : ndarray of shape (classes,)
        Their probabilities.
    means_ : ndarray of shape (classes, columns)
        Their means.
    covariance_ : ndarray of shape (columns, columns), or (classes, columns, columns) if separate
        The divisor is the number of rows.
    coef_ : ndarray of shape (1, columns), or (classes, columns) for more than two classes
        With a shared covariance, `X @ coef_.T + intercept_` gives the log odds of the second of
        two classes, or a score for each of more.
    intercept_ : ndarray
        One for each row of `coef_`.
    aliased_ : list of str
        Columns that are constant or repeat earlier ones, and were left out with a warning.

    Examples
    --------
    >>> model = GDA().fit([[0], [1], [2], [4], [5], [6]], [0, 0, 0, 1, 1, 1])
    >>> model.predict_proba([[3.5]]).round(3)
    array([[0.047, 0.953]])
    """

    def __init__(
        self,
        shared_covariance: bool = True,
        priors: ArrayLike | Mapping[Any, float] | None = None,
        shrinkage: float = 0.0,
    ) -> None:
        self.shared_covariance = shared_covariance
        self.priors = priors
        self.shrinkage = shrinkage

    @all_or_nothing
    def fit(self, X: Any, y: Any) -> Self:
        """Estimate the Gaussians from rows X with labels y, of any type."""
        require_choice(self.shared_covariance, "shared_covariance", (True, False))
        require_number(self.shrinkage, "shrinkage", "from 0 to 1", lambda share: 0 <= share <= 1)
        require_same_order(X, y=y)
        X = read_features(self, X, fitting=True)
        self.classes_, codes = read_labels(y, len(X))
        require_two_classes(self.classes_)

        scatter = Scatter(X, codes, column_names(self), bool(self.shared_covariance))
        self.priors_ = self._read_priors(scatter.counts)
        covariances = scatter.covariances(self.shrinkage)
        used, on_used = self._whiteners(scatter, covariances)

        self.means_ = scatter.centres + scatter.shifts / scatter.scale
        with np.errstate(over="ignore", under="ignore"):
            in_units = covariances / scatter.scale / scatter.scale[:, None]
        self.covariance_ = in_units[0] if self.shared_covariance else in_units
        whiteners = np.zeros_like(in_units)
        whiteners[np.ix_(np.arange(len(covariances)), used, used)] = on_used
        if self.shared_covariance:
            self._scores_ = self._linear_scores(scatter, whiteners[0])
        else:
            peaks = np.log(self.priors_) + [np.log(each.diagonal()).sum() for each in on_used]
            self._scores_ = _QuadraticScores(scatter, whiteners, peaks)
        return self

    @lazy_on_dask
    def decision_function(self, X: Any) -> Floats:
        """The log odds of the second of two classes; for more, log posteriors up to a constant."""
        X = read_features(self, X, fitting=False)
        scores = self._scores_(X, self)
        if scores.shape[1] == 2:
            return scores[:, 1] - scores[:, 0]
        return scores[:, 0] if scores.shape[1] == 1 else scores

    def _linear_scores(self, scatter: Scatter, whitener: Floats) -> Any:
        """w = Σ⁻¹μ and b = log π − ½μᵀΣ⁻¹μ for each class, or their differences for two."""
        means, log_priors = scatter.means @ whitener.T, np.log(self.priors_)
        if len(means) == 2:
            slopes, halfway = np.diff(means, axis=0), means.mean(axis=0)
            log_priors = np.diff(log_priors)
        else:
            slopes, halfway = means, means / 2
        level = log_priors - (slopes * halfway).sum(axis=1)
        self.coef_ = slopes @ whitener * scatter.scale
        self.intercept_ = level - self.coef_ @ scatter.centre
        return LinearPredictor([(scatter.centre, 1.0, np.column_stack([self.coef_, level]))])

    def _read_priors(self, counts: Places) -> Floats:
        if self.priors is None:
            return counts / counts.sum()
        classes = self.classes_.tolist()
        given: Any = self.priors
        if hasattr(given, "keys"):
            by_label = dict(given)
            given = [by_label[label] for label in classes] if set(by_label) == set(classes) else []
        priors = np.array(given, dtype=np.float64)
        if priors.shape != counts.shape:
            raise ValueError(f"priors must hold one probability for each of {listed(classes)}")
        if not (priors.min() > 0 and abs(priors.sum() - 1) < 1e-5):
            raise ValueError(f"priors must be positive and add up to 1, not {priors.tolist()}")
        return priors / priors.sum()

    def _whiteners(self, scatter: Scatter, covariances: Floats) -> tuple[Places, list[Floats]]:
        """The columns to use, and the whitener of each covariance on them."""
        names, self.aliased_ = np.array(column_names(self), dtype=object), []
        plain = [scatter.plain_whitener(each, self.shrinkage > 0) for each in covariances]
        whiteners = [each for each in plain if each is not None]
        if len(whiteners) == len(covariances):
            return np.arange(len(names)), whiteners

        used, whiteners = scatter.unaliased(), []
        if not len(used):
            raise ValueError(f"X has no spread: {listed(list(names))} never change")
        for number, group in enumerate(scatter.groups):
            varying, whitener = scatter.careful_whitener(number, used)
            if len(varying) < len(used):
                flat = list(names[np.setdiff1d(used, varying)])
                raise ValueError(
                    self._no_spread(flat, group, scatter.counts[group].sum(), len(used))
                )
            whiteners.append(whitener)
        self.aliased_ = list(np.delete(names, used))
        if self.aliased_:
            message = f"left out {listed(self.aliased_)}: constant, or explained by earlier columns"
            warnings.warn(message, AliasingWarning, stacklevel=4)
        return used, whiteners

    def _no_spread(self, flat: list[str], group: list[int], rows: int, columns: int) -> str:
        where = "the classes" if len(group) > 1 else f"class {listed(list(self.classes_[group]))}"
        remedy = "set shrinkage above 0" if len(group) > 1 else "set shared_covariance=True"
        if self.shrinkage:  # it needs some spread to shrink towards
            remedy = "add a column that varies"
        elif len(group) == 1 and rows > 1:
            remedy += " or shrinkage above 0"
        if rows - len(group) < columns:
            return (
                f"too few rows in {where} ({rows}) for the covariance of {columns} columns, which "
                f"leaves {listed(flat)} without spread: add rows, or {remedy}"
            )
        return (
            f"column {listed(flat)} has no spread within {where}, beyond what earlier columns "
            f"explain, so the covariance is singular: leave it out, or {remedy}"
        )


class _QuadraticScores:
    """log π − ½ log|Σ| − ½(x − μ)ᵀΣ⁻¹(x − μ) for each class, up to a constant."""

    def __init__(self, scatter: Scatter, whiteners: Floats, peaks: Floats) -> None:
        means = np.einsum("kij,kj->ki", whiteners, scatter.shifts)
        self._lines = LogDensities(scatter.centres, scatter.scale, whiteners, means, peaks)

    def __call__(self, X: Any, estimator: GDA) -> Floats:
        lines = self._lines(X)
        if not first_is_finite(lines):
            require_finite_features(X, column_names(estimator))
            if (lost := np.flatnonzero(~np.isfinite(lines).any(axis=0))).size:
                raise ValueError(f"row {lost[0]} of X is too far from every class to compare them")
        return lines.T
