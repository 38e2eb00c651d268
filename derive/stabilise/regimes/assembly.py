"""From the chosen pieces to one program, with what is not proved left to the fallback."""

from itertools import pairwise
from math import nan

import numpy as np

from ...ir.constants import rounded
from ...ir.floats import at_rank, rank
from ...ir.graph import Node, all_of, apply, argument, constant, filled, walk
from ...ir.merging import merge
from ..approximation.polynomials import unproved_by_fit
from ..sampling.line_points import Line
from ..search import Usual
from .line_pool import LinePool
from .pieces import Piece, assemble, mask_of, widened_to_round, within
from .proving import Range, joined, unproved, without
from .symmetry import Symmetry

_MOST_DEFERRED = 3  # ranges, beyond which neighbours are joined


class Assembly:
    """
    Parameters
    ----------
    thorough
        Keep a polynomial where its error is neither proved nor refuted, as `measured_only`.
    inline_fallback
        The fallback is the float64 kernel, which may serve typical points inside the loop.
    """

    def __init__(
        self, line: Line, pool: LinePool, pieces: list[Piece], thorough: bool, inline_fallback: bool
    ) -> None:
        self.line, self.pool, self.pieces, self.bits = line, pool, pieces, line.bits
        self.thorough, self.inline_fallback = thorough, inline_fallback
        self.x, self.whole = argument(line.spec.names[0]), line.whole
        self.measured_only: list[Range] = []
        self.deferred: list[Range] = []

    def usual(self) -> Usual:
        x, bits, whole, symbol = self.x, self.bits, self.whole, self.line.spec.args[0]
        doubts = joined(each for piece in self.pieces for each in self._unproved(piece))
        # A constant next to a deferred range would cost a test of its own.
        constants = [p.floats for p in self.pieces if not p.share and not p.candidate.cost]
        touching = joined([*doubts, *constants])
        self.deferred = self._simplified(
            [r for r in touching if any(_overlap(r, d) for d in doubts)]
        )
        kept = [piece for piece in self.pieces if any(without(piece.floats, self.deferred))]
        cases = [
            case
            for floats, each, _ in kept
            for part in without(floats, self.deferred)
            for case in within(each.cases, part, symbol, whole, bits)
        ]
        program = assemble(_extended(kept, whole), x, whole, bits) if kept else constant(nan)
        return Usual(program, mask_of(self.deferred, x, whole, bits), tuple(cases))

    def _unproved(self, piece: Piece) -> list[Range]:
        """Where the piece's guard, or the error of its fit, could not be proved."""
        each, alone = piece.candidate, self.line.landmarks.structural
        if each is self.pool.fallback:
            return [] if self.inline_fallback and piece.share else [piece.floats]
        if (unfitted := self._unfitted(piece)) is None:
            return [piece.floats]
        found = unproved(self.pool.serves(each), self.x, piece.floats, alone, self.bits)
        self.measured_only += unfitted if self.thorough else []
        return found if self.thorough else joined([*found, *unfitted])

    def _unfitted(self, piece: Piece) -> list[Range] | None:
        fit = piece.candidate.fit
        return unproved_by_fit(self.line, fit, piece.floats) if fit else []

    def _simplified(self, doubts: list[Range]) -> list[Range]:
        """A few ranges with round ends that hold all the doubts, and few typical points."""
        usual = rank(self.pool.sample.points[0][self.pool.sample.typical], self.bits)

        def typical_points(floats: Range) -> int:
            return int(np.count_nonzero((usual >= floats[0]) & (usual <= floats[1])))

        if self.whole[0] == -self.whole[1]:  # a range and its mirror image cost one test
            tails = [
                r
                for r in doubts
                if r[0] == self.whole[0] or r[1] == self.whole[1] or r[0] < 0 < r[1]
            ]
            mirrored = [(-last, -first) for first, last in tails]
            alike = (
                m for m in mirrored if not typical_points(m) and any(_overlap(m, r) for r in tails)
            )
            doubts = joined([*doubts, *alike])
        while len(doubts) > _MOST_DEFERRED:
            spaces = [(a[1], b[0]) for a, b in pairwise(doubts)]
            doubts = joined([*doubts, min(spaces, key=lambda s: (typical_points(s), s[1] - s[0]))])
        return joined(widened_to_round(each, self.whole, usual, self.bits) for each in doubts)

    def sign_of(self, program: Node, symmetry: Symmetry) -> int:
        """1 or −1 if half of an odd function is proved to keep that sign; otherwise 0."""
        values = self.pool.sample.value
        sign = 1 if not (values < 0).any() else -1 if not (values > 0).any() else 0
        if not sign or symmetry.parity > 0 or any(node.op == "call" for node in walk(program)):
            return 0
        keeps = apply("not", apply("<" if sign > 0 else ">", filled(program, self.x), 0))
        served = without(self.whole, self.deferred)
        return 0 if any(unproved(keeps, self.x, each, (), self.bits) for each in served) else sign

    def needs_no_reflecting(self, reflected: Node) -> bool:
        """Whether one form is as accurate on the whole line as it stands, and proved there."""
        if len(self.pieces) > 1 or self.deferred or self.pieces[0].candidate is self.pool.fallback:
            return False
        each, ratios = self.pieces[0].candidate, self.pool.sample.error_ratios
        as_accurate = (ratios(each.program) <= ratios(reflected) + 0.1).all()
        return bool(as_accurate) and not self._unproved(Piece(self.line.whole, each, 1))

    def with_conditions(self) -> Node | None:
        """The forms for typical arguments as one program, to be guarded as a part of another."""
        program = None
        for piece in self.pieces:
            floats, each, share = piece
            if (
                share
                and each is not self.pool.fallback
                and (holes := self._unfitted(piece)) is not None
            ):
                inside = [mask_of([floats], self.x, self.whole, self.bits)] if each.fit else []
                proved = apply("not", mask_of(holes, self.x, self.whole, self.bits))
                own = apply("given", each.program, all_of([*inside, proved]))
                before = apply(
                    "<", self.x, rounded(float(at_rank(floats[0], self.bits)), self.bits)
                )
                program = own if program is None else merge(before, program, own)
        return program


def _overlap(a: Range, b: Range) -> bool:
    return a[0] <= b[1] and b[0] <= a[1]


def _extended(kept: list[Piece], whole: Range) -> list[Piece]:
    """Let pieces reach over the deferred ranges between them, which saves a test."""
    found: list[Piece] = []
    for (floats, each, share), later in zip(kept, [*kept[1:], None], strict=True):
        first = found[-1].floats[1] + 1 if found else whole[0]
        if found and found[-1].candidate is each:
            earlier = found.pop()
            first, share = earlier.floats[0], earlier.share + share
        found.append(Piece((first, floats[1] if later else whole[1]), each, share))
    return found
