"""Draw samples for a function of several arguments.

Independent draws would almost never land where two terms cancel or an exponential is about to
underflow, so some points are steered there by solving for one argument.
"""

from collections.abc import Callable, Iterable, Sequence

import numpy as np
import sympy as sp

from ...expr.spec import KernelSpec
from ...ir.floats import DTYPES, Draws, Floats, halfway, representable
from ...ir.graph import Node
from ...ir.lowering import lower
from ...ir.runner import Runner
from ...oracle import Oracle
from ..rewriting.definitions import apply_definitions
from .edges import sides
from .landmarks import bounds, pivots
from .sample import LARGEST_ARGUMENT, Sample

_TYPICAL, _SPREAD, _STEERED, _SPECIAL = 300, 900, 1200, 700
_BESIDE = 800
_TRIALS = 12  # values of one argument among which to look for a crossing
_SIMPLE = (0.0, 1.0, 1.0, 2.0, 3.0, 0.5, -1.0, -2.0)
_ATTEMPTS = (1, *[20] * 15)  # at a value within its bounds


class Space:
    """The arguments that a search must cover."""

    def __init__(self, spec: KernelSpec, bits: int) -> None:
        self.spec, self.bits = spec, bits
        self.oracle = Oracle(spec.formula, spec.args, spec.domain)
        self.bounds = [bounds(arg, spec.domain, bits) for arg in spec.args]
        self.finite_bounds = [tuple(filter(np.isfinite, ends)) for ends in self.bounds]
        self.largest = LARGEST_ARGUMENT[bits]
        self.widest_power = int(self.largest).bit_length() - 1
        self.info = np.finfo(DTYPES[bits])
        self.edge = 0.7 * (self.info.nmant - self.info.minexp)  # where exp underflows to 0
        formula = apply_definitions(spec.formula)[0]
        exponents = [e.exp for e in formula.atoms(sp.exp) if e.free_symbols]
        powers = [e for e in formula.atoms(sp.Pow) if e.exp.free_symbols]
        self.in_powers = [
            i for i, arg in enumerate(spec.args) if any(e.exp.has(arg) for e in powers)
        ]
        exponents += [e.exp * sp.log(e.base) for e in powers]
        exponents += [e.args[0] ** 2 for e in formula.atoms(sp.erf)]
        self.exponents = sorted(exponents, key=sp.default_sort_key)
        self.pivots = [
            *pivots(formula),
            *(greater - lesser for greater, lesser in map(sides, spec.domain)),
        ]

    def draw(self, seed: int, brinks: Sequence[tuple[Node, float]] = ()) -> Sample:
        """`brinks` are as `conditions.brinks` gives them."""
        draws = Draws(seed)
        typical = self.rows(draws, _TYPICAL, self.typical_row)
        others = [self.rows(draws, _SPREAD, self.spread_row), *self.steered(draws)]
        others.append(self.rows(draws, _SPECIAL, self.special_row))
        if self.in_powers:
            others.append(self.rows(draws, _TYPICAL, self.negative_base_row))
        if self.spec.label_bound:
            others.append(self.rows(draws, _SPREAD, self.labelled_row))
        others += [self.beside(*test, draws) for test in brinks]
        others += self.far_apart(draws)
        points = np.hstack([typical, *others]) + 0.0
        truth = self.oracle.truth(points, dtype=DTYPES[self.bits])
        usual = (np.arange(points.shape[1]) < _TYPICAL) & ~np.isnan(truth.value)
        sample = Sample(self.spec, self.bits, truth, usual)
        return sample[truth.known & (sample.edges < 2)]

    def rows(self, draws: Draws, count: int, row: Callable[[Draws], list[float]]) -> Floats:
        return representable([row(draws) for _ in range(count)], self.bits).T

    def typical_row(self, draws: Draws) -> list[float]:
        row = [draws.typical(*ends) for ends in self.bounds]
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
            row[i] = self.covered(row[j] * (draws.one_of((1, 1, 1, -1)) + gap))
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
        if draws.random() < 0.15:
            row[i if len(row) == 2 else 0] = draws.signed(np.inf)
        else:
            row[i] = draws.one_of([0.0, 0.0, row[j], *self.finite_bounds[i]])
        return row

    def labelled_row(self, draws: Draws) -> list[float]:
        least = self.info.minexp - self.info.nmant
        span = draws.one_of(((least, self.info.maxexp - 1), (-4, 4), (2, 10)))
        row = self.typical_row(draws)
        return [draws.signed(draws.magnitude(*span)), *row[1:-1], draws.one_of(self.spec.labels)]

    def value(self, draws: Draws, position: int) -> float:
        """One argument, of any covered size, and nearly always within its bounds."""
        (low, high), ends = self.bounds[position], self.finite_bounds[position]
        for _ in range(draws.one_of(_ATTEMPTS)):
            kind = draws.random()
            if kind < 0.1:
                value = draws.one_of(_SIMPLE + ends)
            elif kind < 0.25:
                anchor = draws.one_of((1.0, *ends))
                value = anchor + draws.signed(draws.magnitude(-self.info.nmant, -1))
            else:
                widest = self.widest_power if kind < 0.75 else 10
                value = draws.signed(draws.magnitude(-widest, widest))
            if low <= value <= high:
                break
        return self.covered(value)

    def covered(self, value: float) -> float:
        size = min(max(abs(value), 1.001 / self.largest), self.largest)
        return value and (size if value > 0 else -size)

    def negative_base_row(self, draws: Draws) -> list[float]:
        """A row with whole exponents, the only ones at which a negative base is real."""
        row = self.spread_row(draws)
        for position in self.in_powers:
            row[position] = draws.signed(
                round(draws.magnitude(0, draws.one_of((3, 10, self.widest_power))))
            )
        return row

    def steered(self, draws: Draws) -> Iterable[Floats]:
        """Points where a pivot is near zero, or an exponent near the end of exp's range."""
        jobs = [(e, False) for e in self.pivots if not e.is_Symbol] + [
            (e, True) for e in self.exponents
        ]
        for e, is_exponent in jobs:
            count = min(_STEERED // len(jobs), 300)
            targets = [
                draws.signed(self.edge * draws.between(draws.one_of((0.03, 0.8)), 1.05))
                if is_exponent
                else draws.one_of((0, 1)) * draws.signed(draws.magnitude(-self.info.nmant, 2))
                for _ in range(count)
            ]
            rows = self.rows(draws, count, self.spread_row)
            yield self.solve(lower(e, 64), np.array(targets), rows, self.movable(e), draws)

    def extreme_row(self, draws: Draws) -> list[float]:
        """A row whose arguments are mostly among the largest and the smallest that are covered."""
        row, large = self.typical_row(draws), draws.one_of((1, 8))
        for i, (low, high) in enumerate(self.bounds):
            size = draws.magnitude(self.widest_power * 3 // 4, self.widest_power)
            value = draws.signed(draws.one_of((*[size] * large, 1 / size, 1 / size, 0.0, row[i])))
            row[i] = value if low <= value <= high else row[i]
        return self.tie(row, draws)

    def far_apart(self, draws: Draws) -> Iterable[Floats]:
        """Extreme rows, which can exhaust even wide numbers, or lift a subnormal back into range.

        An exponential would hide both, unless its exponent is moderate or about to underflow.
        """
        yield self.rows(draws, _TYPICAL, self.extreme_row)
        for e in self.exponents:
            count = range(_TYPICAL * 2 // len(self.exponents) + 1)
            moderate = [draws.signed(draws.magnitude(-2, 5)) for _ in count]
            underflowing = [draws.signed(self.edge * draws.between(0.93, 1)) for _ in count]
            targets = np.array(moderate + underflowing)
            rows = self.rows(draws, len(targets), self.extreme_row)
            yield self.solve(lower(e, 64), targets, rows, self.movable(e), draws)

    def movable(self, e: sp.Expr) -> list[int]:
        return [i for i, arg in enumerate(self.spec.args) if e.has(arg)]

    def beside(self, quantity: Node, brink: float, draws: Draws) -> Floats:
        """Points on both sides of a test, where each form is used furthest from its home."""
        sign = draws.signed if quantity.op == "divide" else float
        targets = [sign(brink * draws.between(0.8, 1.2)) for _ in range(_BESIDE)]
        rows = self.rows(
            draws, _BESIDE, lambda draws: draws.one_of((self.typical_row, self.spread_row))(draws)
        )
        return self.solve(quantity, np.array(targets), rows, range(len(rows)), draws, self.bits)

    def solve(
        self,
        program: Node,
        targets: Floats,
        rows: Floats,
        free: Sequence[int],
        draws: Draws,
        bits: int = 64,
    ) -> Floats:
        """Move one argument of each of the `rows` until `program` is near its target."""
        columns = np.arange(len(targets))
        moved = [draws.one_of(free) for _ in targets]

        def excess(values: Floats) -> Floats:
            rows[moved, columns] = values
            return Runner(self.spec.names, rows, bits)(program) - targets

        trials = [[self.value(draws, i) for i in moved] for _ in range(_TRIALS)]
        low, high = np.full((2, len(targets)), np.nan)
        for values in representable(trials, self.bits):
            found = excess(values)
            low, high = np.where(found < 0, values, low), np.where(found >= 0, values, high)
        crossed = ~np.isnan(low + high)
        low, high = np.nan_to_num(low), np.nan_to_num(high)
        for _ in range(self.bits):
            middle = halfway(low, high, self.bits)
            below = excess(middle) < 0
            low, high = np.where(below, middle, low), np.where(below, high, middle)
        # Also a little way off, in case the target was 0.
        offsets = [
            draws.one_of((0, 1)) * draws.signed(draws.magnitude(-self.info.nmant, -1))
            for _ in moved
        ]
        rows[moved, columns] = representable(
            [*map(self.covered, high * (1 + np.array(offsets)))], self.bits
        )
        return rows[:, crossed]
