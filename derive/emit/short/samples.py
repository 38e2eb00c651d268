"""The stabiliser's samples, with more points where a short form has no guard to protect it."""

import math
from dataclasses import replace

import numpy as np

from ...ir.floats import DTYPES, Draws, at_rank, rank
from ...ir.graph import Node, walk
from ...ir.runner import Runner
from ...stabilise.problem import Problem
from ...stabilise.regimes.proving import Ranks
from ...stabilise.sampling.line_points import Line
from ...stabilise.sampling.sample import Kind, Sample
from ...stabilise.sampling.space_points import Space

_LIMITS = 30
_MAY_LEAVE_THE_RANGE = ("exp", "expm1", "multiply", "muladd", "divide", "power", "gamma")
_MOST_EDGES, _PARTS, _ZOOMS = 20, 32, 3


def line_sample(line: Line, draws: Draws, program: Node | None, dense: bool = False) -> Sample:
    """Also −0, and both sides of a program's thresholds and of where its steps leave the range."""
    sample = line.draw(draws, sorted(_edges(line, program)) if program else (), dense)
    zero = sample[sample.points[0] == 0]
    whole = line.stretch[0] < 0 < line.stretch[1]
    return sample + replace(zero, points=-zero.points) if whole else sample


def _edges(line: Line, program: Node) -> set[float]:
    nodes, bits = walk(program), line.bits
    tests = (node.args[1] for node in nodes if node.op in ("<", "<=", ">", ">="))
    ends = {abs(each.value) for each in tests if each.is_constant} - {np.inf}
    top, marks = int(rank(np.inf, bits)) - 1, rank(line.landmarks.structural, bits)
    steps = 1 << np.arange(0, bits - 2, 2)
    near = (marks[:, None].astype(float) + np.r_[steps, -steps]).clip(-top / 1.001, top / 1.001)
    grid = np.unique(np.r_[np.arange(-512, 513) * (top // 512), near.astype(np.int64).ravel()])
    grid = grid[(at_rank(grid, bits) >= line.stretch[0]) & (at_rank(grid, bits) <= line.stretch[1])]
    risky = (n for n in nodes if n.op in _MAY_LEAVE_THE_RANGE or n.op.startswith("library."))
    found: dict[str, float] = {}
    for node in risky:
        for edge in _changes(line, node, grid):
            if abs(edge) > 64 * np.finfo(DTYPES[bits]).tiny:  # the sample has the argument's own
                found.setdefault(f"{edge:.2g}", edge)
    return {*ends, *(-end for end in ends), *sorted(found.values(), key=_extremity)[:_MOST_EDGES]}


def _changes(line: Line, node: Node, grid: Ranks) -> list[float]:
    """About where a step turns from a normal number to a subnormal or an infinite one."""
    tiny, rows = np.finfo(DTYPES[line.bits]).tiny, grid[None]
    for _ in range(_ZOOMS):
        sizes = np.abs(
            Runner(line.spec.names, at_rank(rows.reshape(1, -1), line.bits), line.bits)(node)
        )
        normal = ((sizes >= tiny) & (sizes < np.inf)).reshape(rows.shape)
        row, column = (each[:_MOST_EDGES] for each in np.nonzero(np.diff(normal, axis=1)))
        if not len(row):
            return []
        low, high = rows[row, column, None], rows[row, column + 1, None]
        rows = np.minimum(low + ((high - low) // _PARTS + 1) * np.arange(_PARTS + 1), high)
    edges: list[float] = at_rank(rows[:, _PARTS // 2], line.bits).tolist()
    return edges


def _extremity(x: float) -> int:
    return abs(math.frexp(x)[1])


def space_sample(problem: Problem, draws: Draws) -> Sample:
    """Also labels beside an infinite first argument, as when a loss meets an infinite logit."""
    drawn = Space(problem).draw(draws)
    limits = drawn[drawn.typical][:_LIMITS]
    points, ends = limits.points.copy(), list(problem.guards.ends.values())
    points[0] = np.copysign(np.inf, points[0])
    for column in points.T:
        low, high = ends[row := draws.one_of(range(1, len(ends)))]
        column[row] = draws.one_of([v for v in (0.0, 1.0) if low <= v <= high] or [column[row]])
    kinds = np.full(len(limits), Kind.LABELLED)
    return (drawn + replace(limits, points=points, kinds=kinds)).judged()
