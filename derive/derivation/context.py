"""What is known at a point in a derivation, and what can be proved from it."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from itertools import starmap
from typing import Any

import sympy as sp
from sympy import Basic, Expr, MatrixExpr, Symbol
from sympy.core.function import AppliedUndef
from sympy.core.relational import Relational

from ..calculus.sums import holds_for_any_length, instances, lengths_in, prove_for_any_length
from ..functions import without_names
from ..proof import possible_signs, prove_equal
from .matrices import without_matrices
from .meaning import BINDING, Meaning, Sizes
from .sampling import roughly
from .smaller import by_coefficient, letters_for_shared_calls
from .written import as_primed, on_each_side, tidied


@dataclass(frozen=True)
class Context:
    """The state of an argument after some steps."""

    domain: tuple[Basic, ...] = ()
    sizes: tuple[Sizes, ...] = ()
    meaning: Meaning = field(default_factory=Meaning)
    assumed: tuple[sp.Eq, ...] = ()
    # Every symbol and function used so far; none of them can be given a new meaning.
    used: frozenset[Any] = frozenset()
    # The chain in hand: its first and latest lines, and what it holds under.
    head: Basic | None = None
    current: Basic | None = None
    case: tuple[Basic, ...] = ()
    for_all: Symbol | None = None

    @cached_property
    def conditions(self) -> tuple[Basic, ...]:
        """The domain and the case in hand, with no names left in them."""
        conditions = (self.value(condition) for condition in self.domain + self.case)
        return tuple(part for condition in conditions for part in sp.And.make_args(condition))

    def pins(self, variable: Symbol) -> bool:
        """Whether an equation that is taken as given may tie a variable to one value."""
        equations = (*self.assumed, *sp.Tuple(*self.domain, *self.case).atoms(sp.Eq))
        return any(variable in self.value(each).free_symbols for each in equations)

    def value(self, line: Basic) -> Basic:
        """The line with its calculus done and its names unfolded."""
        return on_each_side(without_names, self.meaning.unfolded(self.meaning.of(line)))

    def equal(self, left: Expr, right: Expr) -> bool:
        """Whether two expressions are proved equal, for matrices of every size."""
        if tidied(left) == tidied(right):
            return not left.has(sp.nan, sp.zoo)
        if isinstance(left, MatrixExpr) or isinstance(right, MatrixExpr):
            both_matrices = left.is_Matrix and right.is_Matrix
            if not both_matrices or left.shape != right.shape:
                return False
        return self._equal(_entries(self.meaning.of(left), self.meaning.of(right)), self.meaning)

    def equal_at_sizes(self, left: Expr, right: Expr) -> bool:
        """Whether two expressions are proved equal, entry by entry, at each of `sizes`."""
        for sizes in self.sizes:
            meaning = self.meaning.at(sizes)
            ours, theirs = meaning.of(left), meaning.of(right)
            if getattr(ours, "shape", None) != getattr(theirs, "shape", None):
                return False
            if not self._equal(_entries(ours, theirs), meaning):
                return False
        return bool(self.sizes)

    def equal_when_short(self, left: Expr, right: Expr) -> bool:
        """Whether two expressions with sums are proved equal for each of a few small lengths."""
        pair = sp.Tuple(self.value(left), self.value(right))
        if not lengths_in(pair) or pair.has(MatrixExpr, sp.oo):
            return False
        cases = list(instances(pair, self.conditions))
        return bool(cases) and all(prove_equal(a, b, known) for _, (a, b), known in cases)

    def holds(self, inequality: Relational) -> bool:
        """Whether an inequality is proved throughout the domain."""
        return self._holds(inequality, self.meaning)

    def holds_at_sizes(self, inequality: Relational) -> bool:
        """Whether an inequality is proved at each of `sizes`."""
        meanings = (self.meaning.at(sizes) for sizes in self.sizes)
        return bool(self.sizes) and all(self._holds(inequality, meaning) for meaning in meanings)

    def _holds(self, inequality: Relational, meaning: Meaning) -> bool:
        value = meaning.unfolded(meaning.of(inequality))
        if value.has(MatrixExpr) or not holds_for_any_length(value, self._scalar_conditions):
            return False
        # An inequality that is real nowhere fails nowhere, which is not what a reader means.
        return bool(possible_signs(value.lhs - value.rhs, self._scalar_conditions))

    def _equal(self, pairs: list[tuple[Expr, Expr]], meaning: Meaning) -> bool:
        """Look inside only the names that the proof seems to need; failing that, inside all."""
        lines = [self._using_assumptions(sp.Tuple(*pair), meaning) for pair in pairs]
        keep = self._needless_names(lines, meaning)

        def proved(line: sp.Tuple, keep: set[Basic]) -> bool:
            line = self._using_assumptions(meaning.unfolded(line, keep), meaning)
            names: dict[Any, sp.Dummy] = {}
            left, right = (without_matrices(side, names) for side in line)
            if line.has(sp.zoo):
                return False
            if meaning.sizes is not None and all(starmap(self._prove, by_coefficient(left, right))):
                return True
            return self._prove(left, right)

        return all(proved(line, keep) or (keep and proved(line, set())) for line in lines)

    def _prove(self, left: Expr, right: Expr) -> bool:
        letters = left != right and letters_for_shared_calls(left, right)
        if letters and prove_equal(left.xreplace(letters), right.xreplace(letters)):
            return True
        return prove_for_any_length(left, right, self._scalar_conditions)

    def _needless_names(self, lines: list[sp.Tuple], meaning: Meaning) -> set[Basic]:
        """Guess which names the lines agree without, by giving each a value of its own.

        A wrong guess costs only time. A right one saves unfolding a whole network.
        """
        everything = sp.Tuple(*lines, *meaning.names.values())
        if not meaning.names or everything.has(MatrixExpr, AppliedUndef, *BINDING):
            return set()
        bodies = self._using_assumptions(sp.Tuple(*meaning.names.values()), meaning)

        def agree(keep: set[Basic]) -> bool:
            point: dict[Basic, float] = {}
            for name, body in zip(meaning.names, bodies, strict=True):
                if name not in keep:
                    point[name] = roughly(body, point)
            return all(
                math.isclose(*(roughly(side, point) for side in line), rel_tol=1e-5, abs_tol=1e-9)
                for line in lines
            )

        keep: set[Basic] = set()
        for definition in reversed(meaning.definitions):
            names = meaning.of(definition.lhs).free_symbols & meaning.names.keys()
            if names and agree(keep | names):
                keep |= names
        return keep

    def _using_assumptions(self, pair: sp.Tuple, meaning: Meaning) -> sp.Tuple:
        pair = _with_primes(pair)
        if not self.assumed:
            return pair
        # Values that agree at a point need not have the same slope there.
        sealed = {part: part for part in pair.atoms(sp.Derivative, *BINDING)}
        for fact in self.assumed:
            for old, new in _replacements(*_with_primes(sp.Tuple(*map(meaning.of, fact.args)))):
                pair = pair.xreplace(sealed | {old: new})
        return pair

    @cached_property
    def _scalar_conditions(self) -> tuple[Basic, ...]:
        return tuple(condition for condition in self.conditions if not condition.has(MatrixExpr))


def _entries(left: Expr, right: Expr) -> list[tuple[Expr, Expr]]:
    explicit = isinstance(left, sp.MatrixBase) and isinstance(right, sp.MatrixBase)
    return list(zip(left, right, strict=True)) if explicit else [(left, right)]


def _replacements(left: Expr, right: Expr) -> Iterator[tuple[Expr, Expr]]:
    """What an assumed equation lets us replace, in a form that SymPy will not have rearranged."""
    if isinstance(left, sp.MatrixBase):
        for pair in zip(left, right, strict=True):
            yield from _replacements(*pair)
    elif left.is_number:
        return
    elif left.is_Add and not left.is_Matrix:  # A known total gives any one of its terms.
        yield left.args[0], right - sp.Add(*left.args[1:])
    elif left.is_Mul and not left.is_Matrix and not right.is_number:
        yield right, left  # A product merges with its neighbours, and can't be found again.
    else:
        yield left, right


def _with_primes(line: Basic) -> Basic:
    """SymPy has two ways to write f′(a) for an unknown f. Make both a function of their own."""
    primed = {}
    for part in line.atoms(sp.Derivative, sp.Subs):
        if found := as_primed(part):
            name, order, point = found
            primed[part] = sp.Function(f"{name} derivative {order}", real=True)(_with_primes(point))
    return line.xreplace(primed)
