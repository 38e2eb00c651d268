"""Draw samples for a function of one argument."""

from collections.abc import Iterable
from functools import cached_property

import numpy as np

from ...expr.spec import KernelSpec
from ...ir.floats import DTYPES, Draws, Floats, at_rank, rank, representable
from ...oracle import Oracle, Truth
from .landmarks import Landmarks, bounds, find_landmarks
from .sample import Sample
from .waves import Waves

_COPIES = 15  # near neighbours of each random point, in a dense sample
_SMOOTH_ENOUGH = 2.0**-8  # no neighbours this close to a landmark


class Line:
    """The stretch of the real line that a search must cover, and its landmarks."""

    def __init__(
        self, spec: KernelSpec, bits: int, stretch: tuple[float, float] = (-np.inf, np.inf)
    ) -> None:
        self.spec, self.bits, self.stretch = spec, bits, stretch
        self.oracle = Oracle(spec.formula, spec.args, spec.domain)
        self.low, self.high = bounds(spec.args[0], spec.domain, bits)
        self.waves = Waves(spec.formula, spec.args[0], self.low, self.high, bits)

    @cached_property
    def landmarks(self) -> Landmarks:
        return find_landmarks(self.spec.formula, self.spec.args[0], self.spec.domain, self.bits)

    def draw(self, seed: int, thresholds: Iterable[float], dense: bool) -> Sample:
        """Bit patterns, the moderate range, special values, and both sides of every threshold."""
        draws, info = Draws(seed), np.finfo(DTYPES[self.bits])
        typical = [draws.typical(self.low, self.high) for _ in range(500)]
        least = info.minexp - info.nmant
        spans = ((least, info.maxexp, 260), (-info.nmant - 12, 0, 200), (0, 11, 200), (8, 70, 60))
        spread = [draws.signed(draws.magnitude(*span)) for *span, n in spans for _ in range(n)]
        spread += [draws.between(-50, 50) for _ in range(100)]
        marks = [*self.landmarks.structural, *self.landmarks.range_edges]
        exact = [0.0, np.inf, info.max, info.tiny, info.smallest_subnormal, 1.0]
        exact += [-value for value in exact]
        for mark in (*marks, *thresholds):
            exact += [*at_rank(rank(mark, self.bits) + np.arange(-3, 4), self.bits)]
            if mark and np.isfinite(mark):
                # Close by, then at a distance where cancellation starts to matter.
                closeness = (-info.nmant, -6, 50 if mark in self.landmarks.structural else 8)
                for *span, n in (closeness, (-7, -1, 30)):
                    spread += [mark + mark * draws.signed(draws.magnitude(*span)) for _ in range(n)]
        spread += [*self.waves.near_turns(np.array(typical + spread), draws)]
        random = self.at(typical, typical=True) + self.at(spread)
        return ordered(self.at(exact) + (self.with_neighbours(random, draws) if dense else random))

    def at(self, values: Iterable[float], typical: bool = False) -> Sample:
        points = np.unique(representable(list(values), self.bits) + 0.0)
        points = points[(points >= self.stretch[0]) & (points <= self.stretch[1])]
        truth = self.oracle.truth(points[None], dtype=DTYPES[self.bits])
        sample = Sample(self.spec, self.bits, truth, ~np.isnan(truth.value) & typical)
        return sample[truth.known]

    def with_neighbours(self, sample: Sample, draws: Draws) -> Sample:
        """Add points so close to the given ones that the slope gives their true values.

        They round quite differently, so they find rare bad cases at no cost in mpmath.
        """
        x, size = sample.points[0], np.abs(sample.truth.value)
        smooth = (sample.kappa < 1e4) & (size > 1e-290) & (size < 1e290)
        with np.errstate(over="ignore"):
            for mark in self.landmarks.structural:
                smooth &= np.abs(x - mark) > _SMOOTH_ENOUGH * abs(mark)
        centres = sample[np.repeat(np.flatnonzero(smooth), _COPIES)]
        truth, reach = centres.truth, 2.0 ** -(np.finfo(DTYPES[self.bits]).nmant // 2 + 5)
        steps = np.array([draws.between(-reach, reach) for _ in range(len(centres))])
        moved = representable(truth.points * (1 + steps / centres.kappa), self.bits)
        relative = (moved[0] - truth.points[0]) / truth.points[0] * truth.elasticities[0]
        shift = truth.value * relative + truth.residual * np.spacing(np.abs(truth.value))
        value = truth.value + shift
        residual = (shift - (value - truth.value)) / np.spacing(np.abs(value))
        near = Truth(moved, value, residual, truth.known, truth.elasticities)
        return sample + Sample(self.spec, self.bits, near, centres.typical)[np.isfinite(moved[0])]


def ordered(sample: Sample) -> Sample:
    """Sort by the argument, and drop repeats."""
    xs: Floats = sample.points[0]
    return sample[np.unique(xs, return_index=True)[1]]
