"""The search for a function of one argument: different forms on different ranges.

Each form's guard is proved over its range, so the kernel tests only which range it is in.
"""

import itertools
from collections.abc import Iterator
from math import nan

import numpy as np
import sympy as sp

from ..ir.constants import rounded
from ..ir.floats import Flags, Floats, at_rank, rank
from ..ir.graph import NEVER, Node, all_of, apply, argument, constant, filled, literal, walk
from ..ir.merging import merge
from .approximation.polynomials import fit_gap, fit_stretch, gaps, unproved_by_fit
from .problem import Problem
from .regimes import pieces, ranges
from .regimes.candidates import Candidate
from .regimes.cases import Case, shown
from .regimes.fallback import guarded_forms, witnesses
from .regimes.line_pool import LinePool
from .regimes.pieces import Piece
from .regimes.proving import Range, joined, unproved, without
from .regimes.special_values import respect_special_values
from .regimes.symmetry import Symmetry, find_symmetry
from .rewriting.forms import Form
from .sampling.accuracy import climb
from .sampling.line_points import Line, ordered
from .sampling.sample import Sample
from .search import Search, Tier, Usual

AT_A_POINT = "take the value or the limit there"
_USUAL_POINTS = (-3.0, -0.3, 0.3, 3.0)
_MOST_GAPS = 8
_APART = 0.02  # of the sample: so many typical points between two gaps keep them apart
_MOST_DEFERRED = 3  # ranges, beyond which neighbours are joined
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
        self.deferred: list[Range] = []
        self.pool = LinePool(problem, self.fresh(), _AIMS[self.spec.conditioned], self._fallback())
        self.propose()

    @property
    def whole(self) -> Range:
        low, high = rank(self.line.stretch, self.bits).tolist()
        return low, high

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
                number = filled(constant(rounded(value, self.bits)), self.argument)
                where = (sp.Eq(self.x, shown(rounded(point, self.bits)), evaluate=False),)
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
        return ranges.cheapest_cover(pool, runs, self.whole), needy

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
            self.pieces = [Piece(self.whole, pool.fallback, 1)]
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

    def unproved(self, piece: Piece) -> list[Range]:
        """Where the piece's guard, or the error of its fit, could not be proved."""
        each, alone = piece.candidate, [*self.line.landmarks.structural]
        if each is self.pool.fallback:
            return [] if self.double and piece.share else [piece.floats]
        found = unproved(self.pool.serves(each), self.argument, piece.floats, alone, self.bits)
        unfitted = unproved_by_fit(self.line, each.fit, piece.floats) if each.fit else []
        if self.thorough and unfitted != [piece.floats]:  # these are checked at every float32
            self.measured_only += unfitted
            return found
        return joined([*found, *unfitted])

    def assembled(self) -> Usual:
        x, bits, whole = self.argument, self.bits, self.whole
        doubts = joined(each for piece in self.pieces for each in self.unproved(piece))
        # A constant next to a deferred range would cost a test of its own.
        constants = [p.floats for p in self.pieces if not p.share and not p.candidate.cost]
        touching = joined([*doubts, *constants])
        self.deferred = self.simplified(
            [(a, b) for a, b in touching if any(a <= first <= b for first, _ in doubts)]
        )
        kept = [p for p in self.pieces if any(without(p.floats, self.deferred))]
        cases = [
            case
            for floats, each, _ in kept
            for part in without(floats, self.deferred)
            for case in pieces.within(each.cases, part, self.x, whole, bits)
        ]
        program = pieces.assemble(_extended(kept, whole), x, whole, bits) if kept else constant(nan)
        usual = Usual(program, pieces.mask_of(self.deferred, x, whole, bits), tuple(cases))
        if self.symmetry:
            usual = self.unfolded(usual)
        served = self.pool.sample[~self.pool.sample.run(usual.leaves)]
        return usual._replace(program=respect_special_values(usual.program, served))

    def simplified(self, doubts: list[Range]) -> list[Range]:
        """A few ranges with round ends that hold all the doubts, and few typical points."""
        sample, bits = self.pool.sample, self.bits
        usual = rank(sample.points[0][sample.typical], bits)
        mirrored = [
            (-last, -first)
            for first, last in doubts
            if not ((usual >= -last) & (usual <= -first)).any()
        ]
        tails = [
            r
            for r in doubts
            if (r[0] == self.whole[0]) != (r[1] == self.whole[1]) or r[0] < 0 < r[1]
        ]
        if self.whole[0] == -self.whole[1]:  # a range and its mirror image cost one test
            alike = [
                m
                for m in mirrored
                if (-m[1], -m[0]) in tails and any(a <= m[1] and m[0] <= b for a, b in tails)
            ]
            doubts = joined([*doubts, *alike])
        while len(doubts) > _MOST_DEFERRED:
            spaces = [(a[1], b[0]) for a, b in itertools.pairwise(doubts)]
            cheapest = min(
                spaces,
                key=lambda s: (np.count_nonzero((usual > s[0]) & (usual < s[1])), s[1] - s[0]),
            )
            doubts = joined([*doubts, cheapest])
        return joined(pieces.widened_to_round(each, self.whole, usual, bits) for each in doubts)

    def unfolded(self, half: Usual) -> Usual:
        assert self.symmetry
        symmetry, _x, _bits, pool = self.symmetry, self.argument, self.bits, self.pool
        served = list(without(self.whole, self.deferred))
        usual = symmetry.unfold(half, self.sign_of(half.program, served))
        self.line.stretch = (-np.inf, np.inf)
        mirrored = [2 * symmetry.centre - threshold for threshold in self.thresholds]
        self.thresholds = sorted({*self.thresholds, *mirrored})
        points = pool.sample.points[0]
        few = points[
            (np.arange(len(points)) % (len(points) // 500 + 1) == 0)
            | np.isin(np.abs(points), [0, np.inf, *self.line.landmarks.structural])
        ]
        pool.resample(ordered(pool.sample + self.line.at(2 * symmetry.centre - few)))
        # A form that is right on both sides as it stands needs no reflecting.
        if symmetry.centre and len(self.pieces) == 1 and not self.deferred:
            (_, each, _), ratios = self.pieces[0], pool.sample.error_ratios
            as_accurate = (ratios(each.program) <= ratios(usual.program) + 0.1).all()
            if as_accurate and not self.unproved(Piece(self.whole, each, 1)):
                return Usual(half.program, NEVER, each.cases)
        return usual

    def sign_of(self, program: Node, served: list[Range]) -> int:
        """1 or −1 if the program is proved to keep that sign on the ranges; otherwise 0."""
        values = self.pool.sample.value
        sign = 1 if not (values < 0).any() else -1 if not (values > 0).any() else 0
        if (
            not sign
            or not self.symmetry
            or self.symmetry.parity > 0
            or any(n.op == "call" for n in walk(program))
        ):
            return 0
        keeps = apply("not", apply("<" if sign > 0 else ">", filled(program, self.argument), 0))
        return (
            0
            if any(unproved(keeps, self.argument, each, (), self.bits) for each in served)
            else sign
        )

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
        usual = [p for p in self.choose() if p.share and p.candidate is not self.pool.fallback]
        programs = []
        for piece in usual:
            holes = (
                unproved_by_fit(self.line, fit, piece.floats)
                if (fit := piece.candidate.fit)
                else []
            )
            everywhere = (self.whole[0] - 1, self.whole[1] + 1)
            doubt = pieces.mask_of(holes, self.argument, everywhere, self.bits)
            inside = (
                [pieces.mask_of([piece.floats], self.argument, self.whole, self.bits)]
                if fit
                else []
            )
            programs.append(
                apply("given", piece.candidate.program, all_of([*inside, apply("not", doubt)]))
            )
        if not programs:
            return None
        program = programs[0]
        for piece, later in zip(usual[1:], programs[1:], strict=True):
            start = rounded(float(at_rank(piece.floats[0], self.bits)), self.bits)
            program = merge(apply("<", self.argument, start), program, later)
        return program


def _extended(kept: list[Piece], whole: Range) -> list[Piece]:
    """Let pieces reach over the deferred ranges between them, which saves a test."""
    found: list[Piece] = []
    for piece, later in zip(kept, [*kept[1:], None], strict=True):
        first = found[-1].floats[1] + 1 if found else whole[0]
        last = piece.floats[1] if later else whole[1]
        if found and found[-1].candidate is piece.candidate:
            first, piece = (
                found[-1].floats[0],
                piece._replace(share=piece.share + found.pop().share),
            )
        found.append(piece._replace(floats=(first, last)))
    return found
