"""The stabiliser's samples, with more points where a short form has no guard to protect it."""

from dataclasses import replace

import numpy as np

from ...ir.floats import DTYPES, Draws
from ...ir.graph import Node, walk
from ...stabilise.problem import Problem
from ...stabilise.sampling.line_points import Line
from ...stabilise.sampling.sample import Kind, Sample
from ...stabilise.sampling.space_points import Space

_LIMITS = 30
_STEP = 1.025  # an exponential is subnormal over at least this ratio of its argument


def line_sample(line: Line, draws: Draws, program: Node | None, dense: bool = False) -> Sample:
    """Also −0, both sides of a program's thresholds, and where exponentials leave the range."""
    tests = (n for n in walk(program) if n.op in ("<", "<=", ">", ">=")) if program else ()
    ends = {abs(test.args[1].value) for test in tests if test.args[1].is_constant} - {np.inf}
    sample = line.draw(draws, sorted({*ends, *(-end for end in ends)}), dense)
    sizes, size = [], draws.between(3, 3 * _STEP)
    while size < 2 * np.finfo(DTYPES[line.bits]).maxexp:
        sizes += [size, -size]
        size *= _STEP
    zero = sample[sample.points[0] == 0]
    if line.stretch[0] < 0 < line.stretch[1]:
        sample += replace(zero, points=-zero.points)
    return sample + line.at(sizes)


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
