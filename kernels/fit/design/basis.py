"""The coordinates that a fit works in, which make it blind to each column's units and origin."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray
from scipy.linalg import solve_triangular

from ...arrays import Floats, Places
from ..data.rows import Chunk

_SAMPLE = 63
_ONE = np.ones(1)


@dataclass(eq=False)
class Basis:
    """A row x becomes z = [(x − centre)·scale, 1], of which the entries `used` are fitted.

    The intercept, if there is one, is first in `used`. Where those columns are nearly collinear,
    the upper triangular `mix` combines them into ones that are not. Where they outnumber the rows,
    it may combine them into fewer. A predictor that has only some of the columns names its `own`.
    """

    centre: Floats
    scale: Floats
    used: Places
    precision: float  # of the data as it was given
    mix: Floats | None = None
    own: tuple[int, ...] | None = None

    def __post_init__(self) -> None:
        self.intercept = self.used[:1].tolist() == [len(self.centre)]
        self.size = len(self.used) if self.mix is None else self.mix.shape[1]
        # How far each entry of z was moved by centring.
        self.origin = np.zeros(len(self.centre) + 1)
        self.origin[:-1] = self.centre * self.scale

    def standardise(self, X: NDArray[np.floating]) -> Floats:
        """The rows z, whole."""
        z = np.ones((len(X), len(self.centre) + 1))
        np.subtract(X, self.centre, out=z[:, :-1])
        z[:, :-1] *= self.scale
        return z

    def coordinates(self, z: Floats) -> Floats:
        return z[..., self.used] if self.mix is None else z.take(self.used, axis=-1) @ self.mix

    def spread_out(self, theta: Floats) -> Floats:
        """Turn coefficients of the coordinates, along the last axis, into coefficients of z."""
        shape = *theta.shape[:-1], len(self.centre) + 1
        if self.mix is not None:
            theta = (theta.reshape(-1, self.size) @ self.mix.T).reshape(*shape[:-1], -1)
        whole = np.zeros(shape)
        whole[..., self.used] = theta
        return whole

    def uncentred(self, beta: Floats) -> Floats:
        """Turn coefficients of z into the user's, intercept first, each divided by its `units`."""
        if not self.intercept:
            return beta[..., :-1]
        moved = np.empty(beta.shape)
        moved[..., 0], moved[..., 1:] = beta[..., -1] - beta.dot(self.origin), beta[..., :-1]
        return moved

    def in_units(self, beta: Floats) -> Floats:
        """The user's coefficients themselves."""
        return self.uncentred(beta) * self.units

    @property
    def units(self) -> Floats:
        return np.concatenate((_ONE, self.scale)) if self.intercept else self.scale

    @property
    def columns(self) -> Sequence[int]:
        return range(len(self.centre)) if self.own is None else self.own

    @property
    def aliased(self) -> list[int]:
        """The columns that are left out."""
        if len(self.used) == len(self.columns) + self.intercept:
            return []
        return sorted(set(self.columns).difference(self.used.tolist()))

    @property
    def aliased_places(self) -> list[int]:
        """Their places among the user's coefficients."""
        return [column + self.intercept for column in self.aliased]

    def constraints(self, places: Sequence[int], shown: "Basis | None" = None) -> Floats:
        """The rows that give some of the user's coefficients, over their `units`, from coordinates.

        `shown` is the basis by which the places are counted, if it is another.
        """
        return (shown or self).uncentred(self.spread_out(np.eye(self.size))).T[list(places)]

    def keeping(self, used: Places) -> "Basis":
        return replace(self, used=used, mix=None)

    def whitened(self, triangle: Floats) -> "Basis":
        """The basis in which the matrix triangleᵀ·triangle becomes a multiple of the identity.

        The first coordinate stays as it is.
        """
        mix = solve_triangular(triangle, np.eye(len(triangle))) * triangle[0, 0]
        return replace(self, mix=mix if self.mix is None else self.mix @ mix)


def sample_basis(chunk: Chunk, intercept: bool, least_spread: float) -> Basis:
    """Centre each column at the median of a few rows, and scale it by a power of two.

    A median, unlike a mean, stays among the data whatever the outliers, so subtracting it is
    nearly exact. Neither need be precise: they change only the rounding.
    """
    X = chunk.features(slice(None, None, -(-len(chunk) // _SAMPLE)))
    ordered, columns = X.astype(np.float64), X.shape[1]
    ordered.sort(axis=0)
    quarter, median = len(X) // 4, ordered[len(X) // 2]
    spread = ordered[-1 - quarter] - ordered[quarter]
    if np.count_nonzero(spread) < columns:
        for fallback in (ordered[-1] - ordered[0], abs(median), 1.0):
            spread = np.where(spread == 0, fallback, spread)
    if not intercept:
        spread, median = spread + abs(median), np.zeros(columns)
    scale = np.ldexp(1.0, -np.frexp(np.maximum(spread, max(least_spread, 1e-300)))[1])
    used = np.array([columns] * intercept + list(range(columns)), np.intp)
    return Basis(median.copy(), scale, used, float(np.finfo(X.dtype).eps))
