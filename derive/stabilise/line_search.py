"""The search for a function of one argument: different forms on different ranges."""

import numpy as np
import sympy as sp

from ..expr.spec import KernelSpec
from ..ir.constants import rounded
from ..ir.floats import Flags
from ..ir.graph import apply, argument, constant
from .approximation.polynomials import fit_gap, fit_stretch, gaps
from .regimes import ranges
from .regimes.candidates import Candidate, Pool
from .regimes.cases import Case, shown, tidied
from .regimes.symmetry import find_symmetry
from .rewriting.forms import Form
from .sampling.line_points import Line, ordered
from .sampling.sample import Sample
from .search import Search

_USUAL_POINTS = (-3.0, -0.3, 0.3, 3.0)
_MOST_GAPS = 8
_BUSY = 0.03  # a piece with this share of typical points runs in a good part of all vectors


class LineSearch(Search):
    def __init__(
        self, spec: KernelSpec, bits: int, double: Candidate | None, thorough: bool
    ) -> None:
        super().__init__(spec, bits, double, thorough)
        self.x, self.line = spec.args[0], Line(spec, bits)
        self.symmetry = find_symmetry(self.line)
        if self.symmetry:
            self.line.stretch = self.symmetry.stretch
        self.tried: set[tuple[float, float]] = set()
        self.splits: list[sp.Basic] = []

    def draw(self, seed: int) -> Sample:
        return self.line.draw(seed, self.thresholds, dense=self.thorough)

    def propose(self, pool: Pool) -> None:
        sample, x = pool.sample, pool.sample.points[0]
        if self.symmetry and not self.symmetry.centre:
            pool.known[argument(self.x.name)] = apply("abs", argument(self.x.name))
        pool.add_form(self.start)
        special = np.isin(x, self.line.landmarks.structural) | np.isinf(x)
        for value in np.unique([np.nan, *sample.truth.value[special]]).tolist():
            self.add_constant(pool, value)
        usual = np.flatnonzero(sample.typical)
        if len(usual):
            nearest = (usual[np.argmin(np.abs(x[usual] - target))] for target in _USUAL_POINTS)
            chosen = [*nearest, usual[len(usual) // 10], usual[-1 - len(usual) // 10]]
            for index in dict.fromkeys(map(int, chosen)):
                pool.rewrite_at(index, 12)
            inner = (m for m in self.line.landmarks.structural if x[usual[0]] < m < x[usual[-1]])
            self.splits = [
                self.x < sp.Rational(mark) for mark in inner if (64 * mark).is_integer()
            ][:3]

    def add_constant(self, pool: Pool, value: float) -> None:
        rule = "outside the domain" if np.isnan(value) else "take the limit"
        case = Case(Form(shown(value), (rule,)))
        pool.add(Candidate(constant(rounded(value, self.bits)), (case,)))

    def select(self, pool: Pool) -> tuple[Candidate | None, Flags]:
        x = pool.sample.points[0]
        if (x[1:] <= x[:-1]).any():
            pool.resample(ordered(pool.sample))
        for condition in self.splits:
            pool.add_merged(condition)
        angles = self.line.waves.sizes(pool.sample.points[0])
        runs = ranges.runs(pool, self.line.landmarks.structural, angles)
        needy = ranges.uncovered(runs, len(pool.sample))
        if needy.any():
            return None, needy
        pieces = ranges.cheapest_cover(pool, runs)
        busy = {piece.candidate for piece in pieces if piece.share > _BUSY}
        if (len(busy) > 1 or not all(each.plain for each in busy)) and self.fit_whole(pool):
            return self.select(pool)
        self.thresholds = ranges.thresholds(pieces)
        return ranges.assemble(pieces, self.x, self.bits), needy

    def fit_whole(self, pool: Pool) -> bool:
        """On a bounded domain, one polynomial can be cheaper than several forms or a wider one."""
        stretch = (
            max(self.line.low, self.line.stretch[0]),
            min(self.line.high, self.line.stretch[1]),
        )
        if stretch in self.tried or not np.isfinite(stretch).all():
            return False
        self.tried.add(stretch)
        if found := fit_stretch(self.line, *stretch):
            pool.add(found)
        return bool(found)

    def approximate(self, pool: Pool, needy: Flags) -> None:
        for gap in list(gaps(pool.sample.points[0][needy]))[:_MOST_GAPS]:
            if gap not in self.tried:
                self.tried.add(gap)
                for candidate in fit_gap(self.line, *gap):
                    pool.add(candidate)

    def finish(self, found: Candidate, sample: Sample) -> tuple[Candidate, Sample]:
        found, sample = self.unfold(found, sample)
        cases = filter(None, (tidied(case, self.x) for case in found.cases))
        return Candidate(found.program, tuple(cases)), sample

    def unfold(self, found: Candidate, sample: Sample) -> tuple[Candidate, Sample]:
        if not self.symmetry:
            return found, sample
        whole = self.symmetry.unfold(found, sample)
        mirrored = [2 * self.symmetry.centre - threshold for threshold in self.thresholds]
        self.thresholds = sorted({*self.thresholds, *mirrored})
        self.line.stretch = (-np.inf, np.inf)
        x = sample.points[0]
        few = x[(np.arange(len(x)) % (len(x) // 500 + 1) == 0) | np.isin(np.abs(x), [0, np.inf])]
        both = sample + self.line.at(2 * self.symmetry.centre - few)
        # A form that is right on both sides as it stands needs no reflecting.
        if (
            self.symmetry.centre
            and len(found.cases) == 1
            and (both.shortfall(found.program) <= both.shortfall(whole.program) + 0.1).all()
        ):
            return found, both
        return whole, both
