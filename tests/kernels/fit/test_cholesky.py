import numpy as np
import pytest
from numpy.testing import assert_allclose
from ogive.kernels.fit.design.cholesky import Cholesky


@pytest.mark.parametrize("size", [1, 7, 63, 64, 65, 143, 800])
def test_factor_solution_and_inverse(size):
    plain, units = (
        np.random.default_rng(size).normal(size=(3 * size, size)),
        np.logspace(-3, 3, size),
    )
    rows = plain * units
    matrix, vector = rows.T @ rows, rows[0].copy()
    factor, inverse = Cholesky(matrix), np.linalg.inv(plain.T @ plain) / np.outer(units, units)
    assert factor.definite
    assert_allclose(factor.lower, np.linalg.cholesky(matrix), rtol=1e-9, atol=1e-15)
    assert_allclose(factor.inverse, inverse, rtol=1e-9)
    assert_allclose(factor.solve(vector), inverse @ vector, rtol=1e-9)
    assert_allclose(factor.inflation, (inverse.diagonal() * matrix.diagonal()).max())


@pytest.mark.parametrize("matrix", [[[1, 1], [1, 1]], [[0, 0], [0, 0]], [[1, 5], [5, -2]]])
@pytest.mark.parametrize("copies", [1, 40])
def test_a_matrix_that_is_not_definite_still_points_uphill(matrix, copies):
    factor, gradient = Cholesky(np.kron(np.eye(copies), matrix)), np.tile([1.0, -2.0], copies)
    assert not factor.definite
    assert gradient @ factor.solve(gradient) > 0
