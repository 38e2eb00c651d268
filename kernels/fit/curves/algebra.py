"""Least squares on triangles.

A *triangle* is R from the QR factorisation of [Jacobian, residual]. It stands for all the points:
it has the same sum of squares, gradient and Gauss-Newton matrix, in a row for each parameter.
"""

import numpy as np

from ...runtime.cache import compiled
from .loops import Floats

_TINY = 1e-150  # squares of smaller numbers underflow


@compiled(fastmath={"reassoc", "contract"})
def absorb(columns: Floats, triangle: Floats) -> None:
    """Add points to `triangle` by Householder reflections, spoiling their `columns`."""
    size, count = columns.shape
    for j in range(size):
        column, squares = columns[j], 0.0
        for i in range(count):
            squares += column[i] * column[i]
        if squares < _TINY * _TINY:
            continue
        length = np.sqrt(triangle[j, j] * triangle[j, j] + squares)
        head = triangle[j, j] + length
        triangle[j, j] = length
        for later in range(j + 1, size):
            other, overlap = columns[later], head * triangle[j, later]
            for i in range(count):
                overlap += column[i] * other[i]
            triangle[j, later] = overlap / length - triangle[j, later]
            share = overlap / (length * head)
            for i in range(count):
                other[i] -= share * column[i]


@compiled
def inverse_factor(triangle: Floats, start: int, stop: int) -> Floats:
    """F with FFᵀ = (JᵀJ)⁻¹, for a block on the diagonal. It is huge where J is singular."""
    size = stop - start
    inverse = np.zeros((size, size))
    for j in range(size):
        pivot = triangle[start + j, start + j]
        pivot = pivot if abs(pivot) > _TINY else _TINY
        inverse[j, j] = 1 / pivot
        for i in range(j):
            for between in range(i, j):
                inverse[i, j] -= inverse[i, between] * triangle[start + between, start + j] / pivot
    return inverse


@compiled
def newton_step(triangle: Floats, linear: int) -> tuple[Floats, Floats]:
    """The Gauss-Newton step in the coordinates, and (JᵀJ)⁻¹ for them."""
    last = len(triangle) - 1
    factor = inverse_factor(triangle, linear, last)
    size = len(factor)
    step, covariance = np.zeros(size), np.zeros((size, size))
    for i in range(size):
        for j in range(size):
            step[i] += factor[i, j] * triangle[linear + j, last]
            for between in range(size):
                covariance[i, j] += factor[i, between] * factor[j, between]
    return step, covariance


@compiled
def held_step(triangle: Floats, linear: int, held: int) -> tuple[Floats, float]:
    """The Gauss-Newton step that is 0 for each bit set in `held`, and what it would gain."""
    size = len(triangle) - linear
    columns, smaller = np.zeros((size, size)), np.zeros((size, size))
    for j in range(size):
        for i in range(size):
            columns[j, i] = 0.0 if held >> j & 1 else triangle[linear + i, linear + j]
    absorb(columns, smaller)
    gain = 0.0
    for i in range(size - 1):
        gain += smaller[i, size - 1] * smaller[i, size - 1]
    return newton_step(smaller, np.intp(0))[0], gain
