"""Solve with an information matrix, and learn how far the answer can be trusted."""

from functools import cached_property

import numpy as np
from scipy.linalg import lapack

from ..likelihood.fused import Floats


class Cholesky:
    """The factor L of a finite symmetric matrix L·Lᵀ.

    A matrix that is not positive definite to working precision has its diagonal raised until it
    is, and `definite` is then false.
    """

    def __init__(self, matrix: Floats) -> None:
        self.diagonal = matrix.diagonal()
        self.lower, failed = lapack.dpotrf(matrix.T, lower=True)
        self.definite = not failed
        if failed:
            self.diagonal = np.where(self.diagonal > 0, self.diagonal, abs(matrix).max() or 1.0)
        shift = 1e-14
        while failed:
            self.lower, failed = lapack.dpotrf(matrix + np.diag(shift * self.diagonal), lower=True)
            shift *= 100

    def solve(self, vector: Floats) -> Floats:
        return lapack.dpotrs(self.lower, vector, lower=True)[0]

    @cached_property
    def inverse(self) -> Floats:
        triangle = lapack.dpotri(self.lower, lower=True)[0]
        whole = triangle + triangle.T
        np.fill_diagonal(whole, triangle.diagonal())
        return whole

    @cached_property
    def inflation(self) -> float:
        """The largest variance inflation factor: about what the inverse magnifies rounding by."""
        return float((self.inverse.diagonal() * self.diagonal).max()) if self.definite else np.inf

    @cached_property
    def rough_inflation(self) -> float:
        """A lower bound on `inflation` that costs nothing."""
        return float((self.diagonal / self.lower.diagonal() ** 2).max())
