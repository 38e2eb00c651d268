"""Solve with an information matrix, and learn how far the answer can be trusted."""

import numpy as np
from scipy.linalg.lapack import dpotrf, dpotrs, dtrtri

from ...arrays import Floats
from ...likelihood.blocks import blocks_of
from ...likelihood.factoring import factor_and_inverse
from ...likelihood.gaussians import gram_matrix

# At these sizes OpenBLAS gains nothing from its threads, but wakes them. They then spin against
# Ogive's own, which nearly doubles the time of a fit.
_WITHOUT_BLAS = range(64, 800)


def invert_lower(lower: Floats) -> Floats:
    return dtrtri(lower, 1)[0] if len(lower) else lower


def _factorise(matrix: Floats) -> tuple[Floats, Floats] | None:
    if len(matrix) in _WITHOUT_BLAS:
        return factor_and_inverse(matrix)
    lower, failed = dpotrf(matrix.T, 1)  # the same matrix, in LAPACK's order
    return None if failed else (lower, invert_lower(lower))


class Cholesky:
    """The factor L of a finite symmetric matrix L·Lᵀ.

    A matrix that is not positive definite to working precision has its diagonal raised until it
    is, and `definite` is then false.

    Attributes
    ----------
    lower, whitener
        L and its inverse.
    variances
        The diagonal of the matrix's inverse.
    inflation
        The largest variance inflation factor: about what the inverse magnifies rounding by.
    """

    def __init__(self, matrix: Floats, factors: tuple[Floats, Floats] | None = None) -> None:
        self.diagonal = matrix.diagonal().copy()
        factors = factors or _factorise(matrix)
        self.definite = factors is not None
        self.lower, self.whitener = factors or self._regularised(matrix)
        self.variances = np.vecdot(self.whitener.T, self.whitener.T)
        inflations = (self.variances * self.diagonal).tolist()
        self.inflation: float = max(1.0 if self.definite else 1e14, *inflations)

    @classmethod
    def if_definite(cls, matrix: Floats) -> "Cholesky | None":
        factors = _factorise(matrix)
        return factors and cls(matrix, factors)

    def _regularised(self, matrix: Floats) -> tuple[Floats, Floats]:
        self.diagonal = np.where(self.diagonal > 0, self.diagonal, abs(matrix).max() or 1.0)
        for shift in 10.0 ** np.arange(-14, 309, 2):
            if factors := _factorise(matrix + np.diag(shift * self.diagonal)):
                return factors
        raise FloatingPointError("the information matrix is not finite")

    def solve(self, vector: Floats) -> Floats:
        return dpotrs(self.lower, vector, 1)[0]

    @property
    def inverse(self) -> Floats:
        if len(self.lower) in _WITHOUT_BLAS:
            return gram_matrix(blocks_of(self.whitener))[:-1, :-1]
        return self.whitener.T @ self.whitener  # LAPACK's dpotri wakes threads at any size
