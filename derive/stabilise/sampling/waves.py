"""Periodic parts, which need other forms beside their turns, where random points seldom fall."""

import numpy as np
import sympy as sp

from ...ir.floats import DTYPES, Draws, Flags, Floats
from ...oracle import Oracle
from ..rewriting.definitions import apply_definitions

_STEPS = (np.pi / 2, np.pi / 2, np.pi / 12)  # the angles at which sums of waves tend to cancel
_NEWTON_STEPS = 4


class Waves:
    """The angles of the circular functions in a formula of `x`, from `low` to `high`."""

    def __init__(self, formula: sp.Expr, x: sp.Symbol, low: float, high: float, bits: int) -> None:
        parts = sp.preorder_traversal(apply_definitions(formula)[0])
        calls = (e for e in parts if isinstance(e, sp.sin | sp.cos | sp.tan))
        angles = dict.fromkeys(call.args[0] for call in calls if call.has(x))
        repeating = (angle for angle in angles if not _within_half_a_turn(angle, x, low, high))
        self.angles = [Oracle(angle, (x,)) for angle in repeating]
        self.digits = np.finfo(DTYPES[bits]).nmant

    def near_turns(self, points: Floats, draws: Draws) -> Floats:
        """Each point, moved so that one of the angles is just beside a simple share of a turn."""
        count = len(self.angles)
        moved = [self._moved(angle, points[i::count], draws) for i, angle in enumerate(self.angles)]
        return np.concatenate([[], *moved])

    def _recurs(self, angles: Floats) -> Flags:
        # Far out, the condition number excuses whatever cancels.
        return (np.abs(angles) > 1) & (np.abs(angles) < 2**self.digits)

    @np.errstate(all="ignore")
    def _moved(self, angle: Oracle, x: Floats, draws: Draws) -> Floats:
        truth = angle.truth(x[None])
        truth = truth[self._recurs(truth.value)]
        steps = np.array([draws.one_of(_STEPS) for _ in truth.value])
        offsets = [draws.signed(draws.magnitude(-self.digits // 2, -4)) for _ in steps]
        targets = np.rint(truth.value / steps) * steps + offsets
        for _ in range(_NEWTON_STEPS):
            x = truth.points[0] * (1 + (targets / truth.value - 1) / truth.condition_numbers[0])
            truth = angle.truth(x[None])
        return x[np.isfinite(x)]


def _within_half_a_turn(angle: sp.Expr, x: sp.Symbol, low: float, high: float) -> bool:
    """Such an angle has nothing that the landmarks would miss."""
    slope = angle.diff(x) if angle.is_polynomial(x) else angle
    return slope.is_number and abs(float(slope)) * (high - low) < 3.15
