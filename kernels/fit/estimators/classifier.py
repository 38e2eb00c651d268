"""scikit-learn's classifier interface, given a model's scores."""

from typing import Any

import numpy as np
from numpy.typing import NDArray
from sklearn.base import BaseEstimator, ClassifierMixin

from ...likelihood.families import find_family
from ...reductions import log_softmax, softmax
from .dask_predictions import lazy_on_dask


class ScoringClassifier(ClassifierMixin, BaseEstimator):
    """A classifier that sets `classes_` and defines `decision_function`.

    With two classes the scores are the linear predictor of the second, one a row. With more they
    are log probabilities up to a constant, one column a class.
    """

    classes_: NDArray[Any]

    def decision_function(self, X: Any) -> NDArray[np.float64]:
        raise NotImplementedError

    def _binary_link(self) -> str:
        return "logit"

    def _log_shares(self, scores: NDArray[np.float64]) -> NDArray[np.float64]:
        return scores

    def _binary_cutoff(self) -> float:
        return 0.0

    @lazy_on_dask
    def predict(self, X: Any) -> NDArray[Any]:
        """The class of each row of X."""
        scores = self.decision_function(X)
        if scores.ndim == 1:
            return self.classes_.take((scores > self._binary_cutoff()).view(np.int8))
        return self.classes_.take(scores.argmax(axis=1))

    @lazy_on_dask
    def predict_proba(self, X: Any) -> NDArray[np.float64]:
        """The probability of each class, in the order of `classes_`; small ones are accurate."""
        scores = self.decision_function(X)
        if scores.ndim > 1:
            return np.asarray(softmax(self._log_shares(scores)))
        pair = find_family("binomial", self._binary_link())
        both = np.empty((len(scores), 2))
        pair.kernel("complement")(scores, out=both[:, 0])
        pair.mean(scores, out=both[:, 1])
        return both

    @lazy_on_dask
    def predict_log_proba(self, X: Any) -> NDArray[np.float64]:
        """The log probability of each class, finite even where the probability underflows."""
        scores = self.decision_function(X)
        if scores.ndim > 1:
            return np.asarray(log_softmax(self._log_shares(scores)))
        pair = find_family("binomial", self._binary_link())
        both = np.empty((len(scores), 2))
        for label in (0, 1):
            pair.kernel("loglik")(scores, float(label), out=both[:, label])
        return both
