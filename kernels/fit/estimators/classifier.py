"""scikit-learn's classifier interface, given a model's scores."""

from typing import Any

import numpy as np
from numpy.typing import NDArray
from sklearn.base import BaseEstimator, ClassifierMixin

from ...likelihood.families import Family, find_family
from ...reductions import log_softmax, softmax
from .dask_predictions import lazy_on_dask


class ScoringClassifier(ClassifierMixin, BaseEstimator):
    """A classifier that sets `classes_` and defines `decision_function`.

    With two classes the scores are one a row, and rise with the chance of the second. With more
    they are log probabilities up to a constant, one column a class.
    """

    classes_: NDArray[Any]
    # Of two classes, the one whose probability the link gives.
    _event = 1

    def decision_function(self, X: Any) -> NDArray[np.float64]:
        raise NotImplementedError

    def _binary_family(self) -> Family:
        return find_family("binomial")

    def _log_shares(self, scores: NDArray[np.float64]) -> NDArray[np.float64]:
        return scores

    def _binary_cutoff(self) -> float:
        return 0.0

    def _oriented(self, scores: NDArray[np.float64]) -> NDArray[np.float64]:
        """Turns the event's linear predictor into the second class's score, and back."""
        return scores if self._event else -scores

    def _classes_of(self, scores: NDArray[np.float64]) -> NDArray[Any]:
        if scores.ndim > 1:
            return self.classes_.take(scores.argmax(axis=1))
        events = self._oriented(scores) > self._binary_cutoff()
        return self.classes_.take((events if self._event else ~events).view(np.int8))

    @lazy_on_dask
    def predict(self, X: Any) -> NDArray[Any]:
        """The class of each row of X."""
        return self._classes_of(self.decision_function(X))

    @lazy_on_dask
    def predict_proba(self, X: Any) -> NDArray[np.float64]:
        """The probability of each class, in the order of `classes_`; small ones are accurate."""
        scores = self.decision_function(X)
        if scores.ndim > 1:
            return np.asarray(softmax(self._log_shares(scores)))
        eta, both = self._oriented(scores), np.empty((len(scores), 2))
        self._binary_family().kernel("complement")(eta, out=both[:, 1 - self._event])
        self._binary_family().mean(eta, out=both[:, self._event])
        return both

    @lazy_on_dask
    def predict_log_proba(self, X: Any) -> NDArray[np.float64]:
        """The log probability of each class, finite even where the probability underflows."""
        scores = self.decision_function(X)
        if scores.ndim > 1:
            return np.asarray(log_softmax(self._log_shares(scores)))
        eta, both = self._oriented(scores), np.empty((len(scores), 2))
        for place in (0, 1):
            self._binary_family().kernel("loglik")(
                eta, float(place == self._event), out=both[:, place]
            )
        return both
