"""The linear part of a fitted model."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from ...arrays import Floats
from ...likelihood.predictions import Predictors, first_is_finite
from ..data.features import column_names, require_finite_features


class LinearPredictor:
    """level + (X − centre)·coefᵀ. Measured from the centre, a far origin costs no digits."""

    def __init__(self, centre: Floats, coef: Floats, level: Floats) -> None:
        self._lines = Predictors(np.concatenate([coef, level[:, np.newaxis]], axis=1), centre)

    @classmethod
    def joining(cls, parts: list[tuple[Floats, Floats, Floats]]) -> "LinearPredictor":
        """Several models side by side, all measured from the first one's centre."""
        if len(parts) == 1:
            return cls(*parts[0])
        centre = parts[0][0]
        levels = [level + coef @ (centre - own) for own, coef, level in parts]
        return cls(centre, np.concatenate([coef for _, coef, _ in parts]), np.concatenate(levels))

    def __call__(self, X: NDArray[np.floating], estimator: Any, first_row: int = 0) -> Floats:
        """One column for each row of `coef`. A NaN in X is reported by `estimator`'s names."""
        lines = self._lines(X)
        if not first_is_finite(lines):
            require_finite_features(X, column_names(estimator), first_row)
        return lines.T
