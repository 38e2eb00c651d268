"""The linear part of a fitted model."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..likelihood.blocks import Floats, blocks_of
from ..likelihood.predictions import predict_rows
from .features import column_names, require_finite_features


class LinearPredictor:
    """level + (X − centre)·coefᵀ. Measured from the centre, a far origin costs no digits."""

    def __init__(self, centre: Floats, coef: Floats, level: Floats) -> None:
        self.centre = centre
        self.beta = np.concatenate([coef, level[:, np.newaxis]], axis=1)

    @classmethod
    def joining(cls, parts: list[tuple[Floats, Floats, Floats]]) -> "LinearPredictor":
        """Several models side by side, all measured from the first one's centre."""
        if len(parts) == 1:
            return cls(*parts[0])
        centre = parts[0][0]
        levels = [level + coef @ (centre - own) for own, coef, level in parts]
        return cls(centre, np.concatenate([coef for _, coef, _ in parts]), np.concatenate(levels))

    def __call__(self, X: NDArray[np.floating], estimator: Any) -> Floats:
        """One column for each row of `coef`. A NaN in X is reported by `estimator`'s names."""
        lines = predict_rows(blocks_of(X, self.centre), self.beta)
        if not np.isfinite(lines[0]).all():
            require_finite_features(X, column_names(estimator))
        return lines.T
