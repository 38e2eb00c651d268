"""The range of one quantity on which a form gains most, as a test with round thresholds."""

import math
from collections.abc import Container

import numpy as np

from ...ir.constants import rounded
from ...ir.floats import DTYPES, Floats, halfway, roundest
from ...ir.graph import ALWAYS, Node, all_of, apply
from ...stabilise.sampling.sample import Sample

_WORTH_A_TEST = 2.0
_FEWEST_POINTS = 3  # a gain at fewer is luck, unless it is at a special value


class Axis:
    """A sample's points in the order of a quantity, with those that tie in one group."""

    def __init__(
        self, quantity: Node, sample: Sample, special: Container[float], narrowest: float
    ) -> None:
        self.narrowest = narrowest
        self.quantity, self.bits, self.special = quantity, sample.bits, special
        values = sample.run(quantity).astype(float)
        self.order = np.argsort(values, kind="stable")[: np.count_nonzero(values == values)]
        self.values, self.starts = np.unique(values[self.order] + 0.0, return_index=True)

    def _running(self, gains: Floats) -> Floats:
        """The total gain before each group, and after the last."""
        totals = np.zeros((*gains.shape[:-1], len(self.order) + 1))
        np.cumsum(gains[..., self.order], axis=-1, out=totals[..., 1:])
        return totals[..., [*self.starts, -1]]

    def best_gains(self, gains: Floats) -> Floats:
        """For each row of gains at the points, the most that one range can collect."""
        running = self._running(gains)
        return (running - np.minimum.accumulate(running, axis=-1)).max(axis=-1)

    def test(self, gains: Floats) -> Node | None:
        running = self._running(gains)
        stop = int(np.argmax(running - np.minimum.accumulate(running)))
        start = stop - int(np.argmin(running[stop::-1]))
        steps, inside = np.diff(running), self.values[start:stop]
        gaining = inside[steps[start:stop] > 0].tolist()
        if len(gaining) < _FEWEST_POINTS and not any(value in self.special for value in gaining):
            return None
        below = self._first_loss(steps[:start][::-1], self.values[:start][::-1])
        above = self._first_loss(steps[stop:], self.values[stop:])
        narrow = below and above and 1 / self.narrowest < above / below < self.narrowest
        if narrow and not any(value in self.special for value in inside.tolist()):
            return None
        if len(inside) == 1 and not (below is None and above is None):
            return apply("==", self.quantity, rounded(float(inside[0]), self.bits))
        return all_of([self._side(inside[0], below), self._side(inside[-1], above)])

    @staticmethod
    def _first_loss(steps: Floats, values: Floats) -> float | None:
        """Where the form starts to do harm, unless that is too little to be worth a test."""
        barred = (steps < 0) & (steps > -1e-3)
        if steps.sum() > -_WORTH_A_TEST and not barred.any():
            return None
        return float(values[np.argmax(steps < 0)])

    def _side(self, inside: float, outside: float | None) -> Node:
        """A comparison that holds at one value and not at the other, and is clear of both."""
        if outside is None:
            return ALWAYS
        low, high = sorted((inside, outside))
        if low <= 0 <= high:
            threshold = 0.0
        elif np.isinf(outside) and abs(inside) > np.finfo(DTYPES[self.bits]).max / 4:
            threshold = outside
        else:
            threshold = math.copysign(self._between(*sorted((abs(low), abs(high)))), low)
        relation = ("<" if inside < outside else ">") + "=" * bool(threshold == inside)
        return apply(relation, self.quantity, rounded(float(threshold), self.bits))

    def _between(self, low: float, high: float) -> float:
        """A round size in the middle or, with room to spare, the one that is nearest to 1."""
        if high > 16 * low:
            nearest = min(max(1.0, 3 * low), high / 3)
            return roundest(nearest / 1.4, nearest * 1.4, self.bits) if nearest != 1 else 1.0
        middle = halfway(low, high, self.bits)
        near, far = (float(halfway(end, middle, self.bits)) for end in (low, high))
        return roundest(near, far, self.bits)
