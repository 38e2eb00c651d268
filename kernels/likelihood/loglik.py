"""The log-likelihood of a generalised linear model, as a function of its coefficients."""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from ..arrays import Floats
from ..runtime.operands import real_array
from .blocks import blocks_of
from .families import find_family
from .protocol import Information
from .row_sums import RowSums


def glm_loglik(
    X: ArrayLike,
    y: ArrayLike,
    beta: ArrayLike,
    *,
    family: str,
    link: str | None = None,
    power: float | None = None,
    weights: ArrayLike | None = None,
    offset: ArrayLike | None = None,
    order: int = 1,
) -> tuple[Any, ...]:
    """The log-likelihood of a GLM and its derivatives, in one parallel pass over X.

    With μ the inverse link of X·beta + offset, each row adds its weight times −½(y−μ)²
    (gaussian), y log μ + (1−y) log(1−μ) (binomial), y log μ − μ (poisson), −y/μ − log μ (gamma)
    or y μ^(1−p)/(1−p) − μ^(2−p)/(2−p) (tweedie).

    Parameters
    ----------
    X : array of shape (rows, columns)
        No intercept is added. float32 and float64 are read in place, in any order.
    y, weights, offset : arrays of shape (rows,)
        The responses and, optionally, each row's weight and a known term of its predictor.
    beta : array of shape (columns,)
        The coefficients.
    family, link, power
        As in [`GLM`][ogive.kernels.fit.GLM].
    order : int
        How many derivatives to return: 0, 1 or 2.

    Returns
    -------
    tuple
        The first `order + 1` of the value, the gradient and the observed Hessian, in float64.
        The value and the gradient have the same bits for any number of threads.
    """
    likelihood = find_family(family, link, power)
    if order not in (0, 1, 2):
        raise ValueError(f"order must be 0, 1 or 2, not {order!r}")
    matrix = real_array(X, "X")
    if matrix.ndim != 2:
        raise ValueError(f"X must be a matrix, but its shape is {matrix.shape}")
    if matrix.dtype not in (np.float64, np.float32):
        matrix = matrix.astype(np.float64)
    rows, columns = matrix.shape
    coefficients = _vector(beta, "beta", columns, "columns")
    response = _vector(y, "y", rows, "rows")
    weighting = None if weights is None else _vector(weights, "weights", rows, "rows")
    shift = None if offset is None else _vector(offset, "offset", rows, "rows")
    if rows and likelihood.outside(np.array([response.min(), response.max()])).any():
        row = likelihood.outside(response).argmax()
        raise ValueError(f"y is {response[row]:g} in row {row}: {likelihood.response_rule}")
    if rows and weighting is not None and weighting.min() < 0:
        raise ValueError(f"the weight in row {weighting.argmin()} is negative")

    sum_rows = RowSums(
        blocks_of(matrix), likelihood, [np.arange(columns)], response, weighting, shift
    )
    information = Information.OBSERVED if order == 2 else Information.NONE
    sums = sum_rows(coefficients, information)
    hessian = None if sums.information is None else -sums.information
    return (sums.loglik, sums.gradient, hessian)[: order + 1]


def _vector(values: ArrayLike, name: str, length: int, of: str) -> Floats:
    vector = real_array(values, name)
    if vector.shape != (length,):
        raise ValueError(f"{name} has shape {vector.shape}, but X has {length} {of}")
    return np.ascontiguousarray(vector, np.float64)
