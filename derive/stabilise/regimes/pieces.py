"""A function of one argument as programs on ranges, and as one program."""

from functools import reduce
from typing import NamedTuple

import numpy as np
import sympy as sp

from ...ir.constants import rounded
from ...ir.floats import DTYPES, at_rank, rank, roundest
from ...ir.graph import COLD_SHARE, Node, all_of, any_of, apply, bare, cost, walk
from ...ir.merging import merge
from .candidates import Candidate
from .cases import Case, shown
from .proving import Range, Ranks

_LANES_THAT_DECIDE = 12  # a patch runs if any lane of a vector needs it


class Piece(NamedTuple):
    floats: Range
    candidate: Candidate
    share: float  # of typical points


def run_share(typical_share: float) -> float:
    """How often a patch runs, given the share of typical points that need it."""
    return min(1.0, COLD_SHARE + _LANES_THAT_DECIDE * typical_share)


def comparisons(floats: Range, whole: Range, bits: int) -> list[tuple[str, float]]:
    """The tests that pick out a range within `whole`, by the rounder of two thresholds."""
    first, last = floats
    if first == last:
        return [("==", rounded(float(at_rank(first, bits)), bits))]
    tests = []
    for end, outward, relation in ((first, -1, ">"), (last, 1, "<")):
        if end != whole[outward > 0]:
            own, beyond = (rounded(float(v), bits) for v in at_rank([end, end + outward], bits))
            strict = np.isinf(beyond) or len(repr(abs(beyond))) < len(repr(abs(own)))
            tests.append((relation, beyond) if strict else (relation + "=", own))
    return tests


def mask_of(ranges: list[Range], x: Node, whole: Range, bits: int) -> Node:
    """Ranges that mirror each other are tested once, on |x|."""
    masks = []
    for first, last in ranges:
        if first == -last and last and (first, last) != whole:
            tests, tested = comparisons((0, last), (0, whole[1]), bits), apply("abs", x)
        elif (-last, -first) in ranges and first > 0:
            tests, tested = comparisons((first, last), whole, bits), apply("abs", x)
        elif (-last, -first) in ranges and last < 0:
            continue
        else:
            tests, tested = comparisons((first, last), whole, bits), x
        masks.append(all_of(apply(relation, tested, value) for relation, value in tests))
    return any_of(masks)


def conditions(floats: Range, x: sp.Symbol, whole: Range, bits: int) -> list[sp.Basic]:
    tests = comparisons(floats, whole, bits)
    return [sp.Rel(x, shown(value), relation, evaluate=False) for relation, value in tests]


def widened_to_round(floats: Range, whole: Range, usual: Ranks, bits: int) -> Range:
    """A range with rounder ends, which takes in next to nothing of the `usual` points' ground."""
    ends, most = [], 1 << np.finfo(DTYPES[bits]).nmant - 3  # an eighth of a binade
    for end, limit, outward in zip(floats, whole, (-1, 1), strict=True):
        beyond = [(each - end) * outward for each in usual.tolist() if (each - end) * outward > 0]
        room = min(
            most, abs(limit - end), min(beyond, default=1 << 63) // 64, floats[1] - floats[0]
        )
        low, high = sorted(at_rank([end, end + outward * room], bits).tolist())
        ends.append(
            int(rank(roundest(low, high, bits), bits)) if np.isfinite([low, high]).all() else end
        )
    return ends[0], ends[1]


def assemble(pieces: list[Piece], x: Node, whole: Range, bits: int) -> Node:
    """One program: the busiest candidate, overlaid by each of the others on its ranges."""
    share: dict[Candidate, float] = {}
    for piece in pieces:
        share[piece.candidate] = share.get(piece.candidate, 0) + piece.share
    base, *others = sorted(share, key=lambda each: (each.program.op == "convert", -share[each]))

    def overlaid(program: Node, each: Candidate) -> Node:
        ranges = [piece.floats for piece in pieces if piece.candidate is each]
        return _overlay(program, mask_of(ranges, x, whole, bits), bare(each.program), share[each])

    return reduce(overlaid, others, bare(base.program))


def _overlay(base: Node, mask: Node, patch: Node, typical_share: float) -> Node:
    """`patch` under `mask` and `base` elsewhere: merged, or skipped when no lane needs it."""
    base, patch = (each.args[1] if each.op == "like" else each for each in (base, patch))
    if base.is_constant and patch.is_constant:
        return apply("where", mask, patch, base)
    skipping = apply("patch", base, mask, patch)
    if patch.op == "convert":
        return skipping
    merged = merge(mask, patch, base)
    extra = (run_share(typical_share) - COLD_SHARE) * cost(patch, walk(base, patches=False))
    return merged if cost(merged) <= cost(skipping) + extra else skipping


def within(
    cases: tuple[Case, ...], floats: Range, x: sp.Symbol, whole: Range, bits: int
) -> list[Case]:
    """The cases of a candidate on a range, with the test between merged forms folded in."""
    found = []
    for case in cases:
        first, last = floats
        for test in case.where:
            edge = int(rank(float(test.rhs), bits))
            first, last = (
                (first, min(last, edge - 1)) if test.rel_op == "<" else (max(first, edge), last)
            )
        if first <= last:
            found.append(case._replace(where=tuple(conditions((first, last), x, whole, bits))))
    return found
