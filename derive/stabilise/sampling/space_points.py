"""Draw samples for a function of several arguments.

Independent draws would almost never land where two terms cancel or an exponential is about to
underflow, so some points are steered there by solving for one argument.
"""

from collections.abc import Callable, Iterable, Sequence

import numpy as np
import sympy as sp

from ...expr.domains import Domain, linear_ends
from ...ir.floats import DTYPES, Draws, Flags, Floats, at_rank, middle_rank, rank, representable
from ...ir.graph import Node, bare
from ...ir.lowering import lower
from ...ir.runner import Runner
from ..problem import Problem
from .landmarks import pivots
from .sample import Kind, Points

_TYPICAL, _LABELLED, _SPREAD, _STEERED, _SPECIAL = 500, 120, 700, 700, 300
_MODERATE_EXPONENT = 20
_BATCHES = 4
_TRIALS = 12  # values of one argument among which to look for a crossing
_CHOICES = 200  # from which those are taken
_BITS_A_STEP = 4  # of the bisection: long arrays cost NumPy less than many steps
_SIMPLE = (0.0, 1.0, 1.0, 2.0, 3.0, 0.5, -1.0, -2.0)
_ATTEMPTS = (1, *[20] * 15)  # at a value within its bounds


class Space:
    """The arguments that a search must cover."""

    def __init__(self, problem: Problem) -> None:
        self.problem, self.spec, self.bits = problem, problem.spec, problem.bits
        spec, formula, self.info = self.spec, problem.start.expression, np.finfo(DTYPES[self.bits])
        self.bounds = list(problem.guards.ends.values())
        self.finite_bounds = [tuple(filter(np.isfinite, ends)) for ends in self.bounds]
        # Powers of 2: everyday, far from it, and all that there are.
        whole = self.info.minexp - self.info.nmant, self.info.maxexp - 1
        self.spans = [(-10, 10), (-10, 10), *[(-self.info.nmant, self.info.nmant)] * 3, whole]
        self.edge = 0.7 * (self.info.nmant - self.info.minexp)  # where exp underflows to 0
        exponents = [e.exp for e in formula.atoms(sp.exp) if e.free_symbols]
        powers = [e for e in formula.atoms(sp.Pow) if e.exp.free_symbols]
        self.in_powers = [
            i for i, arg in enumerate(spec.args) if any(e.exp.has(arg) for e in powers)
        ]
        # Users give a symbolic power a positive base.
        self.usual_bounds = [
            (max(low, 0), high)
            if high > 0 and any(e.base.has(arg) and not e.base.is_Add for e in powers)
            else (low, high)
            for arg, (low, high) in zip(spec.args, self.bounds, strict=True)
        ]
        self.round_values = [_round_values(arg, spec.domain) for arg in spec.args]
        self.labels = [i for i, arg in enumerate(spec.args) if i and self.is_label(i, arg)]
        factorials = {call.args[0] - 1 for call in formula.atoms(sp.loggamma, sp.gamma)}
        self.counts = [i for i, arg in enumerate(spec.args) if arg in factorials]
        exponents += [e.exp * sp.log(e.base) for e in powers]
        exponents += [e.args[0] ** 2 for e in formula.atoms(sp.erf)]
        self.exponents = sorted(exponents, key=sp.default_sort_key)
        self.pivots = [*pivots(formula), *problem.edges]

    def is_label(self, position: int, arg: sp.Symbol) -> bool:
        """Whether it only weighs terms, and is between 0 and 1 or stands beside its complement."""
        formula = self.spec.formula
        unit = self.bounds[position] == (0, 1) or {1 - arg, arg - 1} & formula.atoms(sp.Add)
        whole = len(self.round_values[position]) == 2
        return bool(unit and whole and not self.spec.labels and formula.is_polynomial(arg))

    def draw(self, draws: Draws) -> Points:
        rare = [self.rows(draws, _SPREAD, self.spread_row), *self.steered(draws)]
        rare.append(self.rows(draws, _SPECIAL, self.special_row))
        rare.append(self.rows(draws, _LABELLED, self.close_row))
        rare.append(self.rows(draws, _LABELLED, self.wild_row))
        if self.in_powers:
            rare.append(self.rows(draws, _LABELLED, self.negative_base_row))
        if self.spec.label_bound:
            rare.append(self.rows(draws, _SPREAD, self.extreme_labelled_row))
        groups = {
            Kind.TYPICAL: self.moderated(self.inside(draws, _TYPICAL, self.data_row), draws),
            Kind.LABELLED: self.inside(draws, _LABELLED, self.labelled_row),
            Kind.RARE: np.hstack(rare),
        }
        kinds = np.repeat(list(groups), [rows.shape[1] for rows in groups.values()])
        return Points(self.problem.contract, self.bits, np.hstack([*groups.values()]) + 0.0, kinds)

    def is_promised(self, points: Floats) -> Flags:
        """For a kernel that only the fits call: no limit, but in the first argument at infinity."""
        ends = (*self.problem.edges, *self.problem.open_ends)
        # Any other kind of edge also rounds to 0 far from where it is 0.
        edges = [bare(lower(sp.numer(e), self.bits)) for e in ends if e.is_rational_function()]
        run, sizes = Runner(self.spec.names, points, self.bits), np.abs(points)
        at_limit = np.any([*np.isinf(points), *(run(edge) == 0 for edge in edges)], axis=0)
        everyday = ((sizes[1:] > 0.01) & (sizes[1:] < 100) & (sizes[1:] != 1)).all(axis=0)
        return ~at_limit | (np.isinf(points[0]) & everyday)

    def moderated(self, rows: Floats, draws: Draws) -> Floats:
        """Typical rows. The formula's constants may set a scale far from 1, as SI units do."""
        for e in self.exponents:
            exponent = bare(lower(e, 64))
            sizes = np.abs(Runner(self.spec.names, rows, 64)(exponent))
            if np.mean(sizes > _MODERATE_EXPONENT) > 0.8:
                targets = np.array([draws.between(-8, 8) for _ in range(_TYPICAL)])
                start = self.rows(draws, _TYPICAL, self.spread_row)
                rows = np.hstack(
                    [rows[:, ::2], self.solve(exponent, targets, start, self.movable(e), draws)]
                )
        return rows

    def rows(self, draws: Draws, count: int, row: Callable[[Draws], list[float]]) -> Floats:
        return representable([row(draws) for _ in range(count)], self.bits).T

    def inside(self, draws: Draws, count: int, row: Callable[[Draws], list[float]]) -> Floats:
        """Rows that are in the domain, unless it is too small to hit."""
        found = np.empty((len(self.bounds), 0))
        for _ in range(_BATCHES):
            rows = self.rows(draws, count, row)
            outside = Runner(self.spec.names, rows, self.bits)(self.problem.outside)
            if (found := np.hstack([found, rows[:, ~outside]])).shape[1] >= count:
                break
        return np.hstack([found, rows])[:, :count]

    def data_row(self, draws: Draws) -> list[float]:
        """A typical row, with labels and counts where the formula seems to expect them."""
        row = self.typical_row(draws)
        for i in self.labels:
            row[i] = draws.one_of((0.0, 1.0))
        for i in self.counts:
            row[i] = float(round(abs(row[i])))
        return row

    def typical_row(self, draws: Draws) -> list[float]:
        row = [draws.typical(*ends) for ends in self.usual_bounds]
        if self.spec.labels and draws.random() < 0.8:
            row[-1] = draws.one_of(self.spec.labels)
        return self.tie(row, draws)

    def spread_row(self, draws: Draws) -> list[float]:
        row = self.typical_row(draws)
        wildness = draws.one_of((0.3, 0.7, 1))
        for i in range(len(row)):
            if draws.random() < wildness:
                row[i] = self.value(draws, i)
        if draws.random() < 0.25:
            i, j = (draws.one_of(range(len(row))) for _ in range(2))
            gap = draws.one_of((0, 1, 1)) * draws.signed(draws.magnitude(-self.info.nmant, -1))
            row[i] = row[j] * (draws.one_of((1, 1, 1, -1)) + gap)
        return self.tie(row, draws)

    def wild_row(self, draws: Draws) -> list[float]:
        """A row in which every argument is of any size that there is."""
        row = self.typical_row(draws)
        for i, (low, high) in enumerate(self.bounds):
            size = draws.signed(draws.magnitude(*self.spans[-1]))
            row[i] = next((v for v in (size, -size) if low <= v <= high), row[i])
        return self.tie(row, draws)

    def tie(self, row: list[float], draws: Draws) -> list[float]:
        if self.spec.tied and draws.random() < 0.3:
            first, second = map(self.spec.args.index, self.spec.tied)
            row[second] = row[first]
        return row

    def special_row(self, draws: Draws) -> list[float]:
        """A row with one argument infinite, zero, at a bound, or equal to another."""
        row = draws.one_of((self.typical_row, self.spread_row, self.spread_row))(draws)
        i, j = (draws.one_of(range(len(row))) for _ in range(2))
        if draws.random() < 0.3:
            row[draws.one_of(range(len(row)))] = draws.one_of(_SIMPLE)
        if draws.random() < 0.3:
            row[i] = draws.signed(np.inf)
        else:
            row[i] = draws.one_of([0.0, 0.0, row[j], *self.finite_bounds[i]])
        return row

    def labelled_row(self, draws: Draws) -> list[float]:
        """A typical row, but with round parameters, or with soft labels in place of hard ones."""
        row = self.typical_row(draws)
        for i in {draws.one_of(range(1, len(row))) for _ in range(len(row) // 2)}:
            row[i] = draws.one_of((i not in self.labels and self.round_values[i]) or [row[i]])
        return row

    def close_row(self, draws: Draws) -> list[float]:
        """A row whose arguments are all small, or all close together."""
        centre, reach = (
            draws.one_of((0, 1)) * draws.typical(-np.inf, np.inf),
            draws.magnitude(-12, 0),
        )
        return [centre + reach * draws.between(-1, 1) for _ in self.bounds]

    def extreme_labelled_row(self, draws: Draws) -> list[float]:
        least = self.info.minexp - self.info.nmant
        span = draws.one_of(((least, self.info.maxexp - 1), (-4, 4), (2, 10)))
        row = self.typical_row(draws)
        return [draws.signed(draws.magnitude(*span)), *row[1:-1], draws.one_of(self.spec.labels)]

    def value(self, draws: Draws, position: int) -> float:
        """One argument, of any size, and nearly always within its bounds."""
        (low, high), ends = self.bounds[position], self.finite_bounds[position]
        for _ in range(draws.one_of(_ATTEMPTS)):
            kind = draws.random()
            if kind < 0.1:
                value = draws.one_of(_SIMPLE + ends)
            elif kind < 0.25:
                anchor = draws.one_of((1.0, *ends))
                value = anchor + draws.signed(draws.magnitude(-self.info.nmant, -1))
            else:
                value = draws.signed(draws.magnitude(*draws.one_of(self.spans)))
            if low <= value <= high:
                break
        return value

    def negative_base_row(self, draws: Draws) -> list[float]:
        """A row with whole exponents, the only ones at which a negative base is real."""
        row = self.spread_row(draws)
        for position in self.in_powers:
            row[position] = draws.signed(
                round(draws.magnitude(0, draws.one_of((3, 10, self.info.nmant))))
            )
        return row

    def steered(self, draws: Draws) -> Iterable[Floats]:
        """Points where a pivot is near zero, or an exponent near the end of exp's range."""
        jobs = [(e, False) for e in self.pivots if not e.is_Symbol] + [
            (e, True) for e in self.exponents
        ]
        for e, is_exponent in jobs:
            count = min(_STEERED // len(jobs) + 1, 300)
            targets = [
                draws.signed(self.edge * draws.between(draws.one_of((0.03, 0.8)), 1.05))
                if is_exponent
                else draws.one_of((0, 1)) * draws.signed(draws.magnitude(-self.info.nmant, 2))
                for _ in range(count)
            ]
            rows = self.rows(draws, count, self.spread_row)
            yield self.solve(bare(lower(e, 64)), np.array(targets), rows, self.movable(e), draws)

    def movable(self, e: sp.Expr) -> list[int]:
        return [i for i, arg in enumerate(self.spec.args) if e.has(arg)]

    @np.errstate(over="ignore")
    def solve(
        self,
        program: Node,
        targets: Floats,
        rows: Floats,
        free: Sequence[int],
        draws: Draws,
    ) -> Floats:
        """Move one argument of each of the `rows` until `program` is near its target."""
        columns = np.arange(len(targets))
        moved = [draws.one_of(free) for _ in targets]

        def excess(values: Floats) -> Floats:
            """For several lines of values at once."""
            lines = np.repeat(rows[:, None], len(values), axis=1)
            lines[moved, :, columns] = values.T
            found = Runner(self.spec.names, lines.reshape(len(rows), -1), 64)(program)
            return found.reshape(values.shape) - targets

        pools = {i: [self.value(draws, i) for _ in range(_CHOICES)] for i in free}
        starts = [int(draws.random() * (_CHOICES - _TRIALS)) for _ in moved]
        choices = [pools[i][at : at + _TRIALS] for i, at in zip(moved, starts, strict=True)]
        trials = representable(choices, self.bits).T
        low, high = np.full((2, len(targets)), np.nan)
        for values, found in zip(trials, excess(trials), strict=True):
            low, high = np.where(found < 0, values, low), np.where(found >= 0, values, high)
        crossed = ~np.isnan(low + high)
        low, high = np.nan_to_num(low), np.nan_to_num(high)
        ends = rank([low, high], self.bits)
        for _ in range(self.bits // _BITS_A_STEP):
            for _ in range(_BITS_A_STEP):
                ends = np.insert(
                    ends, range(1, len(ends)), middle_rank(ends[:-1], ends[1:]), axis=0
                )
            below = excess(at_rank(ends[1:-1], self.bits)) < 0
            passed = np.cumprod(below, axis=0).sum(axis=0)
            ends = np.array([ends[passed, columns], ends[passed + 1, columns]])
        high = at_rank(ends[1], self.bits)
        # Also a little way off, in case the target was 0.
        offsets = [
            draws.one_of((0, 1)) * draws.signed(draws.magnitude(-self.info.nmant, -1))
            for _ in moved
        ]
        rows[moved, columns] = representable(high * (1 + np.array(offsets)), self.bits)
        return rows[:, crossed]


def _round_values(arg: sp.Symbol, domain: Domain) -> list[float]:
    """Which of 0 and 1 it may be. An open end, where only a limit is taken, does not count."""
    lines = [condition for condition in domain if linear_ends(arg, condition)]
    return [float(v) for v in (0, 1) if all(condition.subs(arg, v) for condition in lines)]
