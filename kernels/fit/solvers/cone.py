"""Is there a direction along which no constraint falls and some constraint rises?

Let the goal c be a sum of all the constraint rows a, with positive weights. Its projection onto
the cone {d : a·d ≥ 0 for every a} is such a direction, and is zero only if there is none. Lawson
and Hanson's active-set method finds the projection from the few rows that bind. A linear
programming solver would call an overlap of 1e-9 a tie; here only rounding error is forgiven.
"""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from scipy.linalg import qr_delete, qr_insert, solve_triangular

from ...arrays import EPSILON, Floats
from ..errors import ConvergenceError


class Constraints(NamedTuple):
    """Rows of unit length, and a bound on the rounding error of each entry."""

    rows: Floats
    errors: Floats


class _Projection:
    """The goal, projected onto the cone of the rows that have been imposed."""

    def __init__(self, goal: Floats) -> None:
        self.goal, size = goal, len(goal)
        self.q, self.r = np.eye(size), np.zeros((size, 0))
        self.multipliers, self.errors = np.zeros(0), np.zeros((0, size))

    def direction(self) -> Floats | None:
        free = self.q[:, len(self.multipliers) :]
        direction = free @ (self.goal @ free)
        length = np.linalg.norm(direction)
        return direction / length if length > 16 * EPSILON * np.linalg.norm(self.goal) else None

    def _in_active_rows(self, vector: Floats) -> Floats:
        active = self.r.shape[1]
        return solve_triangular(self.r[:active], vector @ self.q[:, :active], check_finite=False)

    def breaks(self, row: Floats, error: Floats, direction: Floats) -> bool:
        """Whether the row falls by more than its own rounding and that of the binding rows."""
        inherited = abs(self._in_active_rows(row)) @ (self.errors @ abs(direction))
        return bool(row @ direction < -(error @ abs(direction) + inherited))

    def impose(self, row: Floats, error: Floats) -> None:
        """Make a row bind, and release those that then pull the wrong way."""
        self.q, self.r = qr_insert(self.q, self.r, row, self.r.shape[1], "col", check_finite=False)
        self.multipliers = np.append(self.multipliers, 0.0)
        self.errors = np.vstack([self.errors, error])
        while ((wanted := self._in_active_rows(-self.goal)) < 0).any():
            falling = np.flatnonzero(wanted < 0)
            shares = self.multipliers[falling] / (self.multipliers - wanted)[falling]
            released = falling[shares.argmin()]
            moved = self.multipliers + shares.min() * (wanted - self.multipliers)
            self.multipliers = np.delete(moved, released).clip(min=0)
            self.errors = np.delete(self.errors, released, axis=0)
            self.q, self.r = qr_delete(self.q, self.r, released, which="col", check_finite=False)
        self.multipliers = wanted


def rising_direction(goal: Floats, worst: Callable[[Floats], Constraints]) -> Floats | None:
    """Find such a direction. `worst(d)` gives the few rows with the least a·d."""
    projection = _Projection(goal)
    pool = Constraints(np.zeros((0, len(goal))), np.zeros((0, len(goal))))

    def most_broken(among: Constraints, direction: Floats) -> Constraints | None:
        margins = among.rows @ direction
        for at in margins.argsort()[: np.count_nonzero(margins < -EPSILON)]:
            if projection.breaks(among.rows[at], among.errors[at], direction):
                return Constraints(among.rows[at], among.errors[at])
        return None

    for _ in range(1000 + 200 * len(goal)):
        direction = projection.direction()
        if direction is None:
            return None
        broken = most_broken(pool, direction)
        if broken is None:
            fresh = worst(direction)
            broken = most_broken(fresh, direction)
            if broken is None:
                return direction
            pool = Constraints(*map(np.vstack, zip(pool, fresh, strict=True)))
        projection.impose(*broken)
    raise ConvergenceError("the fit did not converge, and may be separated: try a penalty")
