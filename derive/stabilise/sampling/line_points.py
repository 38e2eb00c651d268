"""Draw samples for a function of one argument."""

from collections.abc import Iterable
from functools import cached_property

import numpy as np
import sympy as sp

from ...ir.floats import DTYPES, Draws, Floats, at_rank, rank, representable
from ...oracle import Truth
from ..problem import Problem
from .landmarks import Landmarks, find_landmarks
from .sample import Kind, Points, Sample
from .waves import Waves

_MOST_SCALES = 4
_FEW_UNITS = 8
_COPIES = 15  # near neighbours of each random point, in a dense sample
_SMOOTH_ENOUGH = 2.0**-8  # no neighbours this close to a landmark


class Line:
    """The stretch of the real line that a search must cover, and its landmarks."""

    def __init__(self, problem: Problem) -> None:
        self.problem, self.spec, self.bits = problem, problem.spec, problem.bits
        self.oracle, self.stretch = problem.contract.oracle, (-np.inf, np.inf)
        ((self.low, self.high),) = problem.guards.ends.values()
        self.waves = Waves(self.spec.formula, self.spec.args[0], self.low, self.high, self.bits)

    @property
    def whole(self) -> tuple[int, int]:
        """The ranks of the stretch's first and last float."""
        low, high = rank(self.stretch, self.bits).tolist()
        return low, high

    @cached_property
    def landmarks(self) -> Landmarks:
        return find_landmarks(self.problem)

    def draw(self, draws: Draws, thresholds: Iterable[float], dense: bool) -> Sample:
        """Bit patterns, the moderate range, special values, and both sides of every threshold."""
        info, scale = np.finfo(DTYPES[self.bits]), 2 if dense else 1
        typical = [draws.typical(self.low, self.high) for _ in range(250 * scale)]
        for centre, width in self.own_scales()[:_MOST_SCALES]:
            typical += [centre + width * draws.typical(-np.inf, np.inf) for _ in range(50 * scale)]
        least = info.minexp - info.nmant
        spans = ((least, info.maxexp, 130), (-info.nmant - 12, 0, 100), (0, 11, 100), (8, 70, 30))
        spread = [
            draws.signed(draws.magnitude(*span)) for *span, n in spans for _ in range(n * scale)
        ]
        spread += [draws.between(-50, 50) for _ in range(50 * scale)]
        marks = [*self.landmarks.structural, *self.landmarks.range_edges]
        exact = [0.0, np.inf, info.max, info.tiny, info.smallest_subnormal, 1.0]
        exact += [-value for value in exact]
        for mark in (*marks, *thresholds):
            exact += [*at_rank(rank(mark, self.bits) + np.arange(-3, 4), self.bits)]
            if mark and np.isfinite(mark):
                # Close by, then at a distance where cancellation starts to matter.
                closeness = (-info.nmant, -6, 25 if mark in self.landmarks.structural else 4)
                for *span, n in (closeness, (-7, -1, 15)):
                    spread += [
                        mark + mark * draws.signed(draws.magnitude(*span)) for _ in range(n * scale)
                    ]
        spread += [*self.waves.near_turns(np.array(typical + spread)[::4], draws)]
        random = self.at(typical, typical=True) + self.at(spread)
        return ordered(self.at(exact) + (self.with_neighbours(random, draws) if dense else random))

    def own_scales(self) -> list[tuple[float, float]]:
        """Where the formula's constants put its features far from 1: a centre and a width each."""
        if all(1e-2 < abs(n) < _FEW_UNITS for n in self.spec.formula.atoms(sp.Rational) if n):
            return []
        marks, found = self.landmarks.structural, list[tuple[float, float]]()
        for edge in self.landmarks.range_edges:  # an exponential's width is a small part of that
            centre = min(marks, key=lambda mark: abs(mark - edge))
            found.append((centre, abs(edge - centre) / 500))
        found = [(centre, width) for centre, width in found if 1e-30 < width < 1e30]
        for mark in (mark for mark in marks if 1e-30 < abs(mark) < 1e30):
            found += [(mark, abs(mark) / 4), *[(mark, 1.0)] * (abs(mark) < 1e9)]
        usual = (each for each in found if each[1] > 1e-2 and max(map(abs, each)) < _FEW_UNITS)
        return sorted(set(found) - {*usual})

    def at(self, values: Iterable[float], typical: bool = False) -> Sample:
        points = np.unique(representable(list(values), self.bits) + 0.0)
        points = points[(points >= self.stretch[0]) & (points <= self.stretch[1])]
        kinds = np.full(len(points), Kind.TYPICAL if typical else Kind.RARE)
        return Points(self.problem.contract, self.bits, points[None], kinds).judged()

    @np.errstate(over="ignore", invalid="ignore")
    def with_neighbours(self, sample: Sample, draws: Draws) -> Sample:
        """Add points so close to the given ones that the slope gives their true values.

        They round quite differently, so they find rare bad cases at no cost in mpmath.
        """
        x, size = sample.points[0], np.abs(sample.value)
        kappa = np.maximum(1, np.abs(sample.condition_numbers[0]))
        smooth = (kappa < 1e4) & (x != 0) & (size > 1e-290) & (size < 1e290)
        for mark in self.landmarks.structural:
            smooth &= np.abs(x - mark) > _SMOOTH_ENOUGH * abs(mark)
        centres = sample[chosen := np.repeat(np.flatnonzero(smooth), _COPIES)]
        truth, reach = centres.truth, 2.0 ** -(np.finfo(DTYPES[self.bits]).nmant // 2 + 5)
        steps = np.array([draws.between(-reach, reach) for _ in range(len(centres))])
        moved = representable(truth.points * (1 + steps / kappa[chosen]), self.bits)
        relative = (moved[0] - truth.points[0]) / truth.points[0] * truth.condition_numbers[0]
        shift = truth.value * relative + truth.residual * np.spacing(np.abs(truth.value))
        value = truth.value + shift
        residual = (shift - (value - truth.value)) / np.spacing(np.abs(value))
        near = Truth(moved, value, residual, truth.known, truth.condition_numbers)
        return sample + Sample.of(centres, near, centres.kinds)[np.isfinite(moved[0])]


def ordered(sample: Sample) -> Sample:
    """Sort by the argument, and drop repeats."""
    xs: Floats = sample.points[0]
    return sample[np.unique(xs, return_index=True)[1]]
