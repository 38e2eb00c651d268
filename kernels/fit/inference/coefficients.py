"""Coefficients and their covariance, in the user's units."""

from typing import NamedTuple

import numpy as np

from ...arrays import Floats
from ..design.basis import Basis


class Coefficients(NamedTuple):
    """Coefficients of the basis's z, with a row for each predictor.

    Their covariance is Σ outer(line, line) over the lines of `root`. Combining the lines before
    squaring them keeps the digits that combining the covariance's entries would lose, as the
    intercept's variance does beside nearly collinear columns.
    """

    basis: Basis
    beta: Floats
    root: Floats  # line, predictor, column

    def combined(self, recipe: Floats) -> "Coefficients":
        """The coefficients of linear combinations of the predictors."""
        return Coefficients(self.basis, recipe @ self.beta, recipe @ self.root)

    def errors(self) -> Floats:
        root = self.basis.uncentred(self.root)
        # An error's square may overflow in the user's units where the error does not.
        errors = np.sqrt(np.einsum("rkj,rkj->kj", root, root)) * self.basis.units
        errors[:, self.basis.aliased_places] = np.nan
        return errors

    @np.errstate(over="ignore", under="ignore")
    def covariance(self) -> Floats:
        """Predictor by predictor."""
        root = self.basis.in_units(self.root)
        root[..., self.basis.aliased_places] = np.nan
        flat = root.reshape(len(root), -1)
        return flat.T @ flat
