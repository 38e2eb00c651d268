"""The search for a formula's short programs: gather forms where they are needed, and layer them."""

from abc import ABC, abstractmethod
from copy import copy
from functools import lru_cache
from itertools import count, islice, product
from math import inf

import numpy as np
import sympy as sp

from ...expr.spec import KernelSpec
from ...ir.constants import held, rounded
from ...ir.floats import DTYPES, Draws, Flags, Floats, representable
from ...ir.graph import (
    ALWAYS,
    NEVER,
    Node,
    apply,
    argument,
    bare,
    constant,
    filled,
    substitute,
    walk,
)
from ...oracle import Contract
from ...stabilise.approximation.parts import interpolations, separate, t
from ...stabilise.problem import Problem
from ...stabilise.regimes.candidates import Candidate, conditioned, rewritten
from ...stabilise.regimes.cases import Case
from ...stabilise.regimes.fallback import witnesses
from ...stabilise.regimes.symmetry import Symmetry, find_symmetry
from ...stabilise.rewriting.definitions import check_length
from ...stabilise.rewriting.forms import Form
from ...stabilise.rewriting.witness import Witness
from ...stabilise.sampling.accuracy import climb
from ...stabilise.sampling.landmarks import pivots
from ...stabilise.sampling.line_points import Line
from ...stabilise.sampling.sample import Kind, Points, Sample
from ...stabilise.search import Usual
from ...stabilise.space_search import signed_exponents
from ...targets.arithmetic import Target
from ...targets.statements import MASKS
from .conditions import Conditions, with_domain
from .fits import fits, stretches
from .layers import Layering, Stack
from .lowering import Care, lowered, with_library_functions
from .pool import TargetPool
from .result import Short
from .samples import line_sample, space_sample
from .thresholds import Axis
from .variants import linearised, with_zero_weights

_TIGHTEST_BOUND = 10  # the libraries' own functions leave no room for less
_SPECIAL = (0.0, 1.0, inf, -inf)
_TRIES = 8
_IN_A_TAIL = 300.0
_FOR_INFINITY = 2.0**40  # a witness that stands in for it
_MOST_PARTS, _MOST_PIVOTS, _MOST_GAPS = 6, 8, 5
_ROUNDS = 3
_SLIGHT = 4.0  # in units of cost: errors that are not worth another search


def short_forms(spec: KernelSpec, target: Target) -> Short:
    """A program for each precision. Each is the formula wherever that is real, and else NaN."""
    check_length(spec.formula)
    bound = max(spec.bound, _TIGHTEST_BOUND) if spec.conditioned else 16
    plain = KernelSpec("short", spec.formula, spec.args, spec.domain, bound=bound, tied=spec.tied)
    return _searched(plain, target)


@lru_cache(maxsize=256)
@np.errstate(all="ignore")
def _searched(spec: KernelSpec, target: Target) -> Short:
    contract, kind = Contract(spec), _OnLine if len(spec.args) == 1 else _InSpace
    double = kind(Problem(contract, 64), target, None)
    programs = {64: double.program()}
    single = kind(Problem(contract, 32), target, double)
    programs[32] = single.program()
    used = {each for search in (double, single) for _, each in search.stack.layers}
    return Short(programs, not used & (double.pool.unproved | single.pool.unproved))


class _Search(ABC):
    """`double` is the finished float64 search, whose forms a float32 one tries first."""

    pool: TargetPool
    stack: Stack

    def __init__(self, problem: Problem, target: Target, double: "_Search | None") -> None:
        self.problem, self.spec, self.bits = problem, problem.spec, problem.bits
        self.target, self.double, self.seeds = target, double, count()
        self.special = {*_SPECIAL, *(e for ends in problem.guards.ends.values() for e in ends)}
        start = problem.start
        self.typed = [
            start._replace(expression=e) for e in with_library_functions(self.spec.formula)
        ]

    @abstractmethod
    def quantities(self) -> list[Node]:
        """What a layer's test may compare with a number."""

    @abstractmethod
    def prices(self) -> Floats: ...

    @abstractmethod
    def gather(self) -> None:
        """Add forms for the points that the stack so far misses, and choose again."""

    def start(self, sample: Sample, box: dict[Node, tuple[float, float]]) -> None:
        self.pool = TargetPool(self.problem, sample, self.target, Conditions(self.problem, box))
        for form in (self.problem.start, *self.typed):
            self.pool.add_form(form)

    def program(self) -> Node:
        """One program for both precisions makes half the text, so that is tried first."""
        shared = self.double and self.taken_over(self.double.stack)
        if shared and self.double and self.missed(shared) <= 1.2 * self.double.missed() + _SLIGHT:
            self.stack = shared
        else:
            self.search()
            shared = self.double and self.taken_over(self.double.stack)  # the sample has grown
            if shared and self.missed(shared) < self.stack.score:
                self.stack = shared
        return self.finished(self.stack.program)

    def search(self) -> None:
        if self.double:
            self.follow(self.double)
        self.choose()
        if not self.is_wanting():
            self.confirmed()
        if self.is_wanting():
            self.gather()

    def confirmed(self) -> bool:
        """Whether fresh points show nothing new. If they do, the choice is made again."""
        return True

    def taken_over(self, stack: Stack) -> Stack | None:
        """A float64 stack, if its tests mean the same in float32 and its constants are in range."""
        for node in walk(stack.program):
            numbers = [arg.value for arg in node.args if arg.is_constant and arg.value == arg.value]
            if node.op == "polynomial" or any(
                abs(held(n, 32) - n) > (0 if node.op in MASKS else 1e-6 * abs(n)) for n in numbers
            ):
                return None
        return stack._replace(losses=self.pool.losses_of(stack.program, self.pool.sample))

    def finished(self, program: Node) -> Node:
        forms = {case.form for _, each in self.stack.layers for case in each.cases}
        as_typed = len(self.stack.layers) == 1 and forms <= {self.problem.start, *self.typed}
        return with_domain(program, self.problem, as_typed)

    def follow(self, double: "_Search") -> None:
        for case in (case for _, each in double.stack.layers for case in each.cases):
            if case.form in double.pool.forms:
                self.pool.add_form(case.form)

    def missed(self, stack: Stack | None = None) -> float:
        return float((self.prices() * (stack or self.stack).losses).sum())

    def is_wanting(self) -> bool:
        return self.missed() > _SLIGHT

    def choose(self) -> None:
        pool = self.pool
        for z in self.splits() if len(pool.forms) > 1 else ():
            pool.add_merged(sp.Lt(z, 0, evaluate=False))
        both = (each for q in self.quantities() for each in (q, apply("abs", q)))
        axes = [Axis(q, pool.sample, self.special) for q in dict.fromkeys(both)]
        self.stack = Layering(pool, axes, self.prices()).best()

    def splits(self) -> list[sp.Expr]:
        """The quantities on whose sign two forms may be merged."""
        written = (self.problem.start, *list(self.pool.forms)[-20:])
        return list(dict.fromkeys(z for f in written for z in signed_exponents(f.expression)))[:3]

    def rewrite_at(self, point: Floats, series: bool = False) -> None:
        """With the library's functions written out and kept; then for any operand that is tiny."""
        general = self.problem.general
        found = rewritten(self.problem, point, _TRIES // (1 + series), series)
        witness = Witness(dict(zip(self.spec.args, point.tolist(), strict=True)))
        for start in [*filter(None, (linearised(form, witness) for form in found))][:2]:
            found += [start, *self.rewritten_from(start, point)]
        if not series and self.typed[0] != self.problem.start:
            found += self.rewritten_from(
                general._replace(expression=self.typed[0].expression), point
            )
        for form in found:
            if form not in self.pool.forms:
                self.pool.add_form(form)

    def rewritten_from(self, start: Form, point: Floats) -> list[Form]:
        problem = copy(self.problem)
        problem.general = start
        return rewritten(problem, point, _TRIES // 2)

    def rewrite_among(self, among: Flags, most: int, series: bool = False) -> None:
        """At some of the points that the stack misses, until one form or another serves each."""
        points = self.pool.sample.points
        points = np.where(np.isinf(points), np.copysign(_FOR_INFINITY, points), points)
        waiting = among & (self.stack.losses > 0.5) & ~np.isnan(self.pool.sample.value)
        for turn, index in enumerate(witnesses(points, waiting, most)):
            self.rewrite_at(points[:, index], series)
            waiting &= self.pool.unserved() | (turn == 0)


class _OnLine(_Search):
    def __init__(self, problem: Problem, target: Target, double: _Search | None) -> None:
        super().__init__(problem, target, double)
        self.line, self.x = Line(problem), argument(self.spec.names[0])
        self.special |= {*self.line.landmarks.structural}
        self.symmetry: Symmetry | None = None
        self.fitted: set[tuple[float, float]] = set()
        self.begin(double.symmetry if isinstance(double, _OnLine) else None)

    def begin(self, symmetry: Symmetry | None) -> None:
        line, self.symmetry = self.line, symmetry
        line.stretch = symmetry.stretch if symmetry else line.stretch
        known = self.double.stack.program if self.double else None
        sample = line_sample(line, Draws(next(self.seeds)), known)
        ends = max(line.low, line.stretch[0]), min(line.high, line.stretch[1])
        self.start(sample, {self.x: ends})
        for point, value in zip(sample.points[0].tolist(), sample.value.tolist(), strict=True):
            if point in self.special and value == value:  # the oracle's value, or its limit
                there = apply("==", self.x, rounded(point, self.bits))
                number = filled(constant(rounded(value + 0.0, self.bits)), self.x)
                self.pool.add(Candidate(apply("given", number, there), ()))

    def quantities(self) -> list[Node]:
        return [self.x]

    def splits(self) -> list[sp.Expr]:
        return [] if self.symmetry else list(self.spec.args)

    def prices(self) -> Floats:
        return np.where(self.pool.sample.typical, 20.0, 10.0)

    def gather(self) -> None:
        if not self.double:
            if symmetry := find_symmetry(self.line):
                self.begin(symmetry)
            x, usual = self.pool.sample.points[0], np.flatnonzero(self.pool.sample.typical)
            ((low, high),) = self.pool.conditions.box.values()
            for near in (-3, -0.3, 0.3, 3) if len(usual) else ():
                if self.line.stretch[0] < near < self.line.stretch[1]:
                    self.rewrite_at(x[usual[np.argmin(np.abs(x[usual] - near))], None])
            for far in (
                (-_IN_A_TAIL, _IN_A_TAIL) if self.problem.start.expression.has(sp.exp) else ()
            ):
                if low < far < high:
                    self.rewrite_at(np.array([far]))
            self.choose()
        for _ in range(_ROUNDS):
            if self.is_wanting():
                self.rewrite_among(np.ones(len(self.pool.sample), bool), 5)
                self.choose()
            if self.is_wanting() and self.approximate():
                self.choose()
            if self.is_wanting() and (unserved := self.pool.unserved()).any():
                self.rewrite_among(unserved, 3, series=True)
                self.choose()
            if self.confirmed():
                break

    def approximate(self) -> bool:
        """Fit polynomials where no form serves, and tell whether there is a new one."""
        sample, before = self.pool.sample, len(self.pool.candidates)
        missing = self.pool.unserved() & ~np.isnan(sample.value)
        for stretch in islice(
            stretches(sample.points[0], missing), max(0, _MOST_GAPS - len(self.fitted))
        ):
            for each, proved in () if stretch in self.fitted else fits(self.line, *stretch):
                self.pool.add(each)
                self.pool.unproved |= set() if proved else {each}
            self.fitted.add(stretch)
        return len(self.pool.candidates) > before

    def confirmed(self) -> bool:
        fresh = line_sample(self.line, Draws(next(self.seeds)), self.stack.program)

        def losses(sample: Sample) -> Floats:
            return self.pool.losses_of(self.stack.program, sample)

        seen, found = climb(losses, fresh, 1, Draws(next(self.seeds)))
        if (found < 0.5).all():
            return True
        inside = (seen.points[0] >= self.line.stretch[0]) & (seen.points[0] <= self.line.stretch[1])
        before = self.stack.program
        self.pool.grow(self.pool.sample + seen[inside])
        self.choose()
        return self.stack.program is before

    def finished(self, program: Node) -> Node:
        if self.symmetry and not self.serves_both_sides(self.symmetry):
            program = self.symmetry.unfold(Usual(program, NEVER, ()), 0).program
        return super().finished(program)

    def serves_both_sides(self, symmetry: Symmetry) -> bool:
        """Whether one form is the formula on the whole line, and as accurate as if reflected."""
        (_, only), *others = self.stack.layers
        whole = Conditions(self.problem, self.problem.guards.ends)
        if others or whole.left_by(ALWAYS, whole.of(only.program)) is not ALWAYS:
            return False
        points = representable(2 * symmetry.centre - self.pool.sample.points, self.bits)
        mirrored = Points(self.problem.contract, self.bits, points, self.pool.sample.kinds).judged()
        return not self.pool.losses_of(self.stack.program, mirrored).any()


class _InSpace(_Search):
    def __init__(self, problem: Problem, target: Target, double: _Search | None) -> None:
        super().__init__(problem, target, double)
        self.start(space_sample(problem, Draws(0)), problem.guards.ends)
        self.separated: dict[Candidate, Form] = {}
        for form in (problem.general, *self.typed[:1]):
            self.pool.add_form(form._replace(expression=with_zero_weights(form.expression, {})))

    def quantities(self) -> list[Node]:
        inner = pivots(self.problem.start.expression)[:_MOST_PIVOTS]
        found = dict.fromkeys([*self.spec.args, *self.splits(), *inner])
        return [bare(lowered(each, self.problem)) for each in found]

    def ordinary(self) -> Flags:
        """The points whose arguments are 0, or not far in size from 1 or from typical ones."""
        sample, reach = self.pool.sample, np.finfo(DTYPES[self.bits]).eps ** -0.5
        sizes = np.abs(sample.points)
        usual = np.where(sizes == 0, 1, sizes)[:, sample.typical | (np.arange(len(sample)) == 0)]
        low, high = np.quantile(usual, [0.25, 0.75], axis=1, keepdims=True, method="lower")
        inside = (sizes > np.minimum(low, 1) / reach) & (sizes < np.maximum(high, 1) * reach)
        return (inside | (sizes == 0)).all(axis=0)

    def prices(self) -> Floats:
        """Most of all where users are, and where the formula as typed would do."""
        pool = self.pool
        common, ordinary = pool.sample.kinds != Kind.RARE, self.ordinary()
        by_size = np.select([common & ordinary, ordinary, common], [8, 5, 3], 0.25)
        return by_size * np.where(pool.losses(pool.candidates[0]) == 0, 4, 1)

    def follow(self, double: _Search) -> None:
        super().follow(double)
        assert isinstance(double, _InSpace)
        for _, each in double.stack.layers:
            if each in double.separated:
                self.add_separated(double.separated[each])

    def gather(self) -> None:
        sample = self.pool.sample
        if not self.double:
            usual = sample.typical & ~np.isnan(sample.value)
            halves = [sample.run(bare(lowered(z, self.problem))) < 0 for z in self.splits()]
            for side in (usual, *(usual & s for s in halves), *(usual & ~s for s in halves)):
                for index in np.flatnonzero(side)[:1]:
                    self.rewrite_at(sample.points[:, index])
        start = self.problem.general
        for form in (start, *interpolations(start, self.spec.args)):
            self.add_separated(form)
        self.choose()
        with_zero, before = (sample.points == 0).any(axis=0), len(self.pool.candidates)
        for among, most in ((~with_zero, 4), (with_zero, 3)):
            self.rewrite_among(self.ordinary() & among, most)
        self.rewrite_among(~self.ordinary() & (sample.kinds == Kind.LABELLED), 2)
        self.rewrite_among(~self.ordinary(), 0 if self.double else 3)
        if len(self.pool.candidates) > before:
            self.choose()

    def add_separated(self, form: Form) -> None:
        """With each part that depends on one inner quantity by its own short program."""
        outer, found = separate(form.expression)
        if not 0 < len(found) <= _MOST_PARTS:
            return
        programs, proved = {}, True
        for symbol, (h, z) in found.items():
            part = short_forms(KernelSpec("part", h, (t,), bound=_TIGHTEST_BOUND), self.target)
            at = {argument(t.name): bare(lowered(z, self.problem))}
            programs[argument(symbol.name)] = substitute(part.programs[self.bits], at)
            proved &= part.is_proved
        inner = {symbol: z for symbol, (_, z) in found.items()}
        for written, care in product((outer, with_zero_weights(outer, inner)), Care):
            program = substitute(lowered(written, self.problem, care), programs)
            each = Candidate(conditioned(program, form, self.problem), (Case(Form(written)),))
            self.separated[each] = form
            self.pool.unproved |= set() if proved else {each}
            self.pool.add(each)
