import numpy as np
import pytest
from numpy.testing import assert_allclose
from ogive.kernels.fit.cholesky import Cholesky


@pytest.mark.parametrize("size", [1, 7, 8, 9, 43])
def test_factor_solution_and_inverse(size):
    rows = np.random.default_rng(size).normal(size=(3 * size, size)) * np.logspace(-3, 3, size)
    matrix, vector = rows.T @ rows, rows[0].copy()
    factor, inverse = Cholesky(matrix), np.linalg.inv(matrix)
    assert factor.definite
    assert_allclose(factor.lower, np.linalg.cholesky(matrix), rtol=1e-9)
    assert_allclose(factor.inverse, inverse, rtol=1e-9)
    assert_allclose(factor.solve(vector), inverse @ vector, rtol=1e-9)
    assert_allclose(factor.inflation, (inverse.diagonal() * matrix.diagonal()).max())


@pytest.mark.parametrize("matrix", [[[1, 1], [1, 1]], [[0, 0], [0, 0]], [[1, 5], [5, -2]]])
def test_a_matrix_that_is_not_definite_still_points_uphill(matrix):
    factor, gradient = Cholesky(np.array(matrix, float)), np.array([1.0, -2.0])
    assert not factor.definite
    assert gradient @ factor.solve(gradient) > 0
