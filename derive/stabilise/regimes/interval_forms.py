"""Choose the forms of the slow path: those that make intervals sure where the formula does not."""

from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

import numpy as np
import sympy as sp
from ogive.kernels.runtime import intervals
from ogive.kernels.runtime.intervals.arithmetic import ENCLOSED, SINGULAR

from ...expr.errors import FormulaError
from ...ir.emulator import EmulatedBackend, emulate
from ...ir.floats import DTYPES, Flags, Floats
from ...ir.runner import Interpreter, Runner
from ..problem import Problem
from ..rewriting.forms import Form
from ..sampling.sample import Sample
from .candidates import rewritten
from .enclosure import enclosure, in_domain, under_conditions
from .fallback import witnesses

_MOST_POINTS = 600
_STAND_IN = 2.0**1000  # for infinity, and its reciprocal for 0


class Effort(NamedTuple):
    witnesses: int
    tries: int  # forms at each
    trials: int  # forms that are run in intervals, in all


def interval_forms(
    problem: Problem, points: Floats, hard: Sample | None, effort: Effort
) -> list[Form]:
    """The formula itself, then forms for the `points` it leaves open and the `hard` ones."""
    chosen = [problem.start, *_with_logs_apart(problem)]
    finite = np.where(np.isinf(points), np.copysign(_STAND_IN, points), points)
    at_zero = finite[:, (finite == 0).any(axis=0)]
    # A limit is found from nearby points, so it needs a form that suits those.
    points = np.hstack([finite, np.where(at_zero == 0, 1 / _STAND_IN, at_zero)])
    points = points[:, :: points.shape[1] // _MOST_POINTS + 1]
    chosen += _covering(
        problem, points, effort, lambda form, among: _settled(problem, form, points[:, among])
    )

    def is_right(form: Form, among: Flags) -> Flags:
        assert hard
        return _within_bound(problem, list(dict.fromkeys([*chosen, form])), hard[among])

    return chosen + (
        _covering(problem, _beside(problem, hard.points), effort, is_right) if hard else []
    )


def _with_logs_apart(problem: Problem) -> list[Form]:
    """log(a/0) is infinite, which no approach to it can show beside a far larger term."""
    apart, given = {}, []
    for logarithm in sp.ordered(problem.start.expression.atoms(sp.log)):
        above, below = sp.fraction(logarithm.args[0])
        if below.free_symbols and len(problem.spec.args) > 1:
            sizes = (sp.Abs(side, evaluate=False) for side in (above, below))
            apart[logarithm] = sp.log(next(sizes)) - sp.log(next(sizes))
            given.append(sp.Ge(above * below, 0, evaluate=False))
    form = problem.start.expression.xreplace(apart)
    return [Form(form, ("split the logarithm of a quotient",), tuple(given))] if apart else []


def _covering(
    problem: Problem, nearby: Floats, effort: Effort, settles: Callable[[Form, Flags], Flags]
) -> list[Form]:
    """Greedily, forms that settle some points. Each is rewritten to suit one that is `nearby`."""
    chosen, tried = [], {problem.start}
    everywhere = np.ones(nearby.shape[1], bool)
    waiting = ~settles(problem.start, everywhere) if nearby.size else everywhere
    for index in witnesses(nearby, waiting, effort.witnesses):
        among = waiting.copy()
        among[index] = True
        best, most = None, np.zeros_like(among)
        for series in (False, True):
            for form in rewritten(problem, nearby[:, index], effort.tries, series):
                if form not in tried and len(tried) < effort.trials and (most != among).any():
                    tried.add(form)
                    settled = np.zeros_like(among)
                    with suppress(FormulaError):
                        settled[among] = settles(form, among)
                    if (settled[index], settled.sum()) > (most[index], most.sum()):
                        best, most = form, settled
            if most[index]:
                break
        chosen += [best] if best else []
        waiting &= ~most
    return chosen


@np.errstate(over="ignore")
def _beside(problem: Problem, points: Floats) -> Floats:
    """The points, moved off infinity, 0, the ends of the domain, and each other."""
    rows = []
    for row, (low, high) in zip(points, problem.guards.ends.values(), strict=True):
        step = np.where(row == 0, 1 / _STAND_IN, 4 * np.spacing(np.abs(np.nan_to_num(row)) / 2))
        moved = row + np.where(row == high, -step, np.where((row == low) | (row == 0), step, 0))
        rows.append(np.where(np.isinf(row), np.copysign(_STAND_IN, row), moved))
    # Of two arguments that are equal, the later one moves to whichever side is in the domain.
    found = np.array(rows)
    tied = np.array([(found[:i] == row).any(axis=0) for i, row in enumerate(found)])
    up, down = (np.where(tied, found * (1 + side * 2.0**-50), found) for side in (1, -1))
    return np.where(Runner(problem.spec.names, up, 64)(problem.outside), down, up)


@np.errstate(all="ignore")
def _settled(problem: Problem, form: Form, points: Floats) -> Flags:
    arguments = map(intervals.exactly, map(EmulatedBackend().lanes, points))
    program = in_domain(problem, under_conditions(problem, form))
    found = Interpreter(problem.spec.names, arguments).result(program)
    if form is problem.start:
        return np.broadcast_to((found.is_settled | (found.state == SINGULAR)).raw, points.shape[1])
    return np.broadcast_to((found.is_settled & (found.state == ENCLOSED)).raw, points.shape[1])


@np.errstate(all="ignore")
def _within_bound(problem: Problem, forms: list[Form], sample: Sample) -> Flags:
    program, ends = enclosure(problem, forms), tuple(problem.guards.ends.values())

    def form(*arguments: intervals.Interval) -> intervals.Interval:
        return Interpreter(problem.spec.names, arguments).result(program)

    computed = emulate(intervals.extended(form, ends), *sample.points)
    return sample.ratios(computed.astype(DTYPES[sample.bits])) <= 1
