"""The search for a function of one argument: different forms on different ranges.

Each form's guard is proved over its range, so the kernel tests only which range it is in.
"""

from collections.abc import Iterator
from math import nan

import numpy as np
import sympy as sp

from ..ir.constants import rounded
from ..ir.floats import Flags, Floats, at_rank, rank
from ..ir.graph import NEVER, Node, apply, argument, constant, filled, literal
from .approximation.polynomials import fit_gap, fit_stretch, gaps
from .problem import Problem
from .regimes import ranges
from .regimes.assembly import Assembly
from .regimes.candidates import Candidate
from .regimes.cases import Case, shown
from .regimes.fallback import guarded_forms, witnesses
from .regimes.line_pool import LinePool
from .regimes.pieces import Piece
from .regimes.special_values import respect_special_values
from .regimes.symmetry import Symmetry, find_symmetry
from .rewriting.forms import Form
from .sampling.accuracy import climb
from .sampling.line_points import Line, ordered
from .sampling.sample import Sample
from .search import Search, Tier, Usual

AT_A_POINT = "take the value or the limit there"
_INFINITY = sp.Symbol("∞")
_USUAL_POINTS = (-3.0, -0.3, 0.3, 3.0)
_MOST_GAPS = 8
_APART = 0.02  # of the sample: so many typical points between two gaps keep them apart
_BUSY = 0.03  # a piece with this share of typical points runs in a good part of all vectors
_ROUNDS = 8
# A sample misses the very worst case, so the search aims at a share of the bound, and lets fresh
# points exceed that by a little. For a plain bound, and for one with κ.
_AIMS, _SLACKS = (0.78, 0.5), (0.08, 0.35)


class LineSearch(Search):
    pool: LinePool
    symmetry: Symmetry | None

    def __init__(
        self, problem: Problem, double: Search | None, thorough: bool, symmetric: bool = True
    ) -> None:
        super().__init__(problem, double, thorough)
        self.x, self.line = self.spec.args[0], Line(problem)
        self.argument = argument(self.x.name)
        known = double.symmetry if isinstance(double, LineSearch) else None
        self.symmetry = known if double else find_symmetry(self.line) if symmetric else None
        if self.symmetry:
            self.line.stretch = self.symmetry.stretch
        self.tried: set[tuple[float, float]] = set()
        self.splits: list[sp.Basic] = []
        self.pieces: list[Piece] = []
        self.pool = LinePool(
            problem, self.fresh(), _AIMS[self.spec.conditioned], self._fallback(), thorough
        )
        self.propose()

    def fresh(self) -> Sample:
        return self.line.draw(self.draws(), self.thresholds, dense=self.thorough)

    def _fallback(self) -> Candidate:
        """For float32 it is the float64 kernel. For float64 it only marks what is deferred."""
        if not self.double:
            return Candidate(filled(constant(nan), self.argument), ())
        wide = apply("call", literal("float64"), apply("convert", self.argument, literal(64)))
        case = Case(self.problem.start, method="use the float64 kernel and round")
        return Candidate(apply("convert", wide, literal(32)), (case,))

    def propose(self) -> None:
        pool, sample = self.pool, self.pool.sample
        x, marks = sample.points[0], self.line.landmarks.structural
        if self.symmetry and not self.symmetry.centre:
            pool.known[self.argument] = apply("abs", self.argument)
        pool.add_form(self.problem.start)
        pool.add(Candidate(filled(constant(nan), self.argument), (Case(Form(sp.nan)),)))
        for program, case in self.at_points(sample):
            pool.add(Candidate(program, (case,)))
        usual = np.flatnonzero(sample.typical)
        if len(usual):
            inner = (mark for mark in marks if x[usual[0]] < mark < x[usual[-1]])
            self.splits = [self.x < sp.Rational(m) for m in inner if (64 * m).is_integer()][:3]
        if isinstance(self.double, LineSearch):
            for form in self.double.promising_forms():
                pool.add_form(form)
        elif len(usual):
            nearest = (usual[np.argmin(np.abs(x[usual] - target))] for target in _USUAL_POINTS)
            chosen = [*nearest, usual[len(usual) // 10], usual[-1 - len(usual) // 10]]
            for index in dict.fromkeys(map(int, chosen)):
                pool.rewrite_at(index, 12 if self.thorough else 6)

    def promising_forms(self) -> list[Form]:
        """Those worth trying in float32."""
        pool = self.pool
        among = (
            pool.candidates
            if self.thorough
            else [p.candidate for p in self.pieces] + pool.surest_first()[:4]
        )
        return [
            f
            for f in dict.fromkeys(c.form for each in among for c in each.cases)
            if f in pool.forms
        ]

    def at_points(self, sample: Sample) -> Iterator[tuple[Node, Case]]:
        """The oracle's value at each landmark and infinity, for that one point."""
        x = sample.points[0]
        special = np.isin(x, self.line.landmarks.structural) | np.isinf(x)
        for point, value in sorted(
            set(zip(x[special].tolist(), sample.value[special].tolist(), strict=True))
        ):
            if value == value:
                there = apply("==", self.argument, rounded(point, self.bits))
                number = filled(constant(rounded(value + 0.0, self.bits)), self.argument)
                if point == value == 0 and self.symmetry and self.symmetry.parity < 0:
                    beside = self.line.oracle.truth([2.0**-60], slopes=False).value[0]
                    number = apply("multiply", float(np.copysign(1, beside)), self.argument)
                place = shown(rounded(point, self.bits))
                # SymPy would call x = oo false, once it had been pickled.
                where = (
                    sp.Eq(
                        self.x,
                        place if place.is_finite else sp.sign(place) * _INFINITY,
                        evaluate=False,
                    ),
                )
                yield apply("given", number, there), Case(Form(shown(value), (AT_A_POINT,), where))

    def choose(self) -> list[Piece]:
        """Remedies are tried in order of what they cost at run time, and only where needed."""
        pool = self.pool
        found, needy = self.select()
        if needy.any() and (self.thorough or not self.double):
            waiting = needy & ~np.isnan(pool.sample.value)
            for turn, index in enumerate(
                witnesses(pool.sample.points, waiting, 6 if self.thorough else 4)
            ):
                pool.rewrite_at(index, 16 if self.thorough else 8)
                waiting &= pool.unserved() | (turn < self.thorough)
            found, needy = self.select()
        if self.approximate(needy):
            found, needy = self.select()
        if (waiting := needy & pool.sample.typical).any() and not self.double:
            for index in witnesses(pool.sample.points, waiting, 2):
                pool.rewrite_at(index, 4, series=True)
            found, _ = self.select()
        busy = {piece.candidate for piece in found if piece.share > _BUSY}
        if (len(busy) > 1 or pool.fallback in busy) and self.fit_whole():
            found, _ = self.select()
        return found

    def select(self) -> tuple[list[Piece], Flags]:
        """The cheapest pieces, and the points at which they have only the fallback."""
        pool = self.pool
        for condition in self.splits:
            pool.add_merged(condition)
        runs = ranges.runs(pool, self.line.landmarks.structural)
        needy = ranges.uncovered(runs, len(pool.sample))
        runs.append(ranges.Run(0, len(pool.sample), pool.fallback, pool.fallback_cost(self.double)))
        return ranges.cheapest_cover(pool, runs, self.line.whole), needy

    def fit_whole(self) -> bool:
        """On a bounded domain, one polynomial can be cheaper than several forms or a wider one."""
        line = self.line
        stretch = max(line.low, line.stretch[0]), min(line.high, line.stretch[1])
        if stretch in self.tried or not np.isfinite(stretch).all():
            return False
        self.tried.add(stretch)
        if found := fit_stretch(line, *stretch):
            self.pool.add(found)
        return bool(found)

    def approximate(self, needy: Flags) -> bool:
        """Fit polynomials to the gaps in which there are typical points."""
        x, before = self.pool.sample.points[0], len(self.pool.candidates)
        usual = x[needy & self.pool.sample.typical]
        missing = np.flatnonzero(needy & ~np.isnan(self.pool.sample.value))
        served = np.cumsum(self.pool.sample.typical & ~needy)[missing]
        groups = np.split(x[missing], np.flatnonzero(np.diff(served) > _APART * len(x)) + 1)
        for low, high in [gap for group in groups for gap in gaps(group)][:_MOST_GAPS]:
            if (low, high) not in self.tried and ((usual >= low) & (usual <= high)).any():
                self.tried.add((low, high))
                for each in fit_gap(self.line, low, high):
                    self.pool.add(each)
        return len(self.pool.candidates) > before

    def run(self) -> Usual:
        pool, allowed = self.pool, _AIMS[self.spec.conditioned] + _SLACKS[self.spec.conditioned]
        for _ in range(_ROUNDS):
            self.pieces = self.choose()
            self.thresholds = at_rank([p.floats[0] for p in self.pieces[1:]], self.bits).tolist()
            seen, ratios = self.confirming()
            if (ratios <= allowed).all():
                break
            pool.resample(ordered(pool.sample + seen))
        else:
            self.pieces = [Piece(self.line.whole, pool.fallback, 1)]
        return self.assembled()

    def confirming(self) -> tuple[Sample, Floats]:
        """Fresh points, and the pieces' error ratios at them."""

        def ratios(sample: Sample) -> Floats:
            ranks, found = rank(sample.points[0], self.bits), np.zeros(len(sample))
            for (first, last), each, _ in self.pieces:
                if each is not self.pool.fallback:
                    there = (ranks >= first) & (ranks <= last) & sample.run(self.pool.serves(each))
                    found = np.where(there, sample.error_ratios(each.program), found)
            return found

        fresh = self.fresh()
        for _ in range(2 * self.thorough):
            fresh += self.fresh()
        seen, found = climb(ratios, fresh, 4 if self.thorough else 1, self.draws())
        inside = (seen.points[0] >= self.line.stretch[0]) & (seen.points[0] <= self.line.stretch[1])
        return seen[inside], found[inside]

    def assembled(self) -> Usual:
        assembly = Assembly(self.line, self.pool, self.pieces, self.thorough, bool(self.double))
        usual, self.measured_only = assembly.usual(), assembly.measured_only
        if symmetry := self.symmetry:
            half, usual = usual, symmetry.unfold(usual, assembly.sign_of(usual.program, symmetry))
            self.cover_both_sides(symmetry)
            if symmetry.centre and assembly.needs_no_reflecting(usual.program):
                usual = Usual(half.program, NEVER, self.pieces[0].candidate.cases)
        served = self.pool.sample[~self.pool.sample.run(usual.leaves)]
        return usual._replace(program=respect_special_values(usual.program, served))

    def cover_both_sides(self, symmetry: Symmetry) -> None:
        """Mirror the thresholds, and enough of the sample."""
        self.line.stretch, sample = (-np.inf, np.inf), self.pool.sample
        mirrored = [2 * symmetry.centre - threshold for threshold in self.thresholds]
        self.thresholds = sorted({*self.thresholds, *mirrored})
        x = sample.points[0]
        special = np.isin(np.abs(x), [0, np.inf, *self.line.landmarks.structural])
        few = np.concatenate([x[:: len(x) // 500 + 1], x[special]])
        self.pool.resample(ordered(sample + self.line.at(2 * symmetry.centre - few)))

    def guarded_tiers(self, usual: Usual) -> tuple[list[Tier], Floats]:
        pool, waiting = self.pool, self.left_by(usual)
        tiers: list[Tier] = []
        for program, case in self.at_points(pool.sample[waiting]):
            tiers.append((program, program.args[1], (case,)))
            waiting &= ~pool.sample.run(program.args[1])
        # A guard cannot tell that a plain bound holds, and a half-line's forms are for |x|.
        if self.spec.conditioned:
            guarded = pool.guarded()
            chosen = guarded_forms(guarded, waiting)
            tiers += [(each.program, guarded.guard(each), each.cases) for each in chosen]
        return tiers, pool.sample.points[:, waiting]

    def everyday_program(self) -> Node | None:
        """The forms for typical arguments as one program, which still carries their conditions."""
        return Assembly(self.line, self.pool, self.choose(), False, False).with_conditions()
