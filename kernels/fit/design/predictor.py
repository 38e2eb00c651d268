"""The linear part of a fitted model."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ...arrays import Floats
from ...likelihood.predictions import Predictors, first_is_finite
from ..data.features import column_names, require_finite_features
from ..data.values import FROM_ZERO, RowNumbers


class LinearPredictor:
    """Some fits side by side, each given as (centre, scale, coefficients of its z).

    Measured from the first one's centre, a far origin costs no digits.
    """

    def __init__(self, fits: Sequence[tuple[Floats, Floats | float, Floats]]) -> None:
        self._fits = fits

    @cached_property
    def _lines(self) -> Predictors:
        centre, rows = self._fits[0][0], []
        for own, scale, beta in self._fits:
            coef = beta[:, :-1] * scale
            rows.append(np.column_stack([coef, beta[:, -1] + coef @ (centre - own)]))
        return Predictors(np.concatenate(rows), centre)

    def __call__(
        self, X: NDArray[np.floating], estimator: Any, numbers: RowNumbers = FROM_ZERO
    ) -> Floats:
        """One column for each row of `beta`. A NaN in X is reported by `estimator`'s names."""
        lines = self._lines(X)
        if not first_is_finite(lines):
            require_finite_features(X, column_names(estimator), numbers)
        return lines.T
