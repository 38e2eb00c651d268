"""Formulas as a list of steps, in the form that `kernels/likelihood/programs.py` runs."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial, reduce
from typing import Any

import sympy as sp
from sympy import Expr, Mul, Symbol

from ..expr.errors import FormulaError
from .parts import Part, PartCall
from .rewriting import STEPS

Operand = str | float
# The name by which a program calls a derivative of a part.
PartNamer = Callable[[Part, int], str]


class Magnitude(sp.Function):
    """An absolute value that SymPy leaves whole, so that it shares its operand's steps."""


_PRIMITIVES = {Magnitude: "abs", sp.exp: "exp", sp.log: "log", sp.loggamma: "lgamma", sp.Abs: "abs"}
_CONNECTIVES = {sp.And: "and", sp.Or: "or"}
_FOLDED = 2, 3, 4  # the k for which exp(k·u) is taken as a power of exp(u)


def steps_of(
    results: Sequence[Any],
    predictors: Sequence[Symbol],
    switches: Mapping[Symbol, Expr],
    name_of: PartNamer,
) -> dict[str, Any]:
    """Each step is (its name, an operation, operands). Nothing is computed twice."""
    writer = _Writer(predictors, switches, name_of)
    names = tuple(map(writer.operand, results))
    return {"steps": tuple((name, *step) for step, name in writer.steps.items()), "results": names}


class _Writer:
    def __init__(
        self, predictors: Sequence[Symbol], switches: Mapping[Symbol, Expr], name_of: PartNamer
    ) -> None:
        self.predictors, self.switches, self.name_of = predictors, switches, name_of
        self.steps: dict[tuple[Any, ...], str] = {}
        self.known: dict[Any, Operand] = {}

    def step(self, *step: Any) -> str:
        return self.steps.setdefault(step, f"t{len(self.steps)}")

    def joined(self, operation: str, operands: Sequence[Operand]) -> Operand:
        return reduce(partial(self.step, operation), operands)

    def operand(self, e: Any) -> Operand:
        if e not in self.known:
            self.known[e] = self._written(e)
        return self.known[e]

    def _written(self, e: Any) -> Operand:
        if e in self.switches:
            return self.step("where", self.step(">", self.operand(self.switches[e]), 0.0), 1.0, 0.0)
        if e.is_Symbol:
            return e.name
        if isinstance(e, Expr) and e.is_number:
            return float(e) if e.is_extended_real else float("nan")
        if e.is_Add:
            return self._sum(e)
        if e.is_Mul or e.is_Pow:
            return self._product(e)
        if isinstance(e, sp.Piecewise):
            return self._cases(e.args)
        if isinstance(e, sp.exp) and (k := abs(e.exp.as_coeff_Mul()[0])) in _FOLDED:
            return self._power(sp.exp(e.exp / k), k)
        if isinstance(e, sp.polygamma) and e.args[0] in (0, 1):
            return self.step(("digamma", "trigamma")[e.args[0]], self.operand(e.args[1]))
        if isinstance(e, STEPS) and e.func not in _PRIMITIVES:
            return self.operand(e.rewrite(sp.Piecewise, deep=False))
        if isinstance(e, sp.ITE):
            return self.operand(e.to_nnf())
        if e.func in _CONNECTIVES:
            ordered = sorted(e.args, key=sp.default_sort_key)
            return self.joined(_CONNECTIVES[e.func], list(map(self.operand, ordered)))
        return self.step(self._operation(e), *map(self.operand, e.args))

    def _operation(self, e: Any) -> str:
        if isinstance(e, PartCall):
            return self.name_of(e.part, e.order)
        if e.is_Relational:
            return e.rel_op
        if e.func not in _PRIMITIVES:
            raise FormulaError(f"{e.func} cannot be used in a log-density in this way")
        return _PRIMITIVES[e.func]

    def _sum(self, e: Expr) -> Operand:
        if e.could_extract_minus_sign():  # so that f(u) and f(−u) can share their work
            return self.step("negative", self.operand(-e))
        first, *others = sorted(e.args, key=lambda term: term.could_extract_minus_sign())
        total = self.operand(first)
        for term in others:
            negative = term.could_extract_minus_sign() and not term.is_Add
            total = self.step("+-"[negative], total, self.operand(-term if negative else term))
        return total

    def _product(self, e: Expr) -> Operand:
        """A factor in the data that is 0 switches its term off, even if the rest is infinite."""
        number, rest = e.as_coeff_Mul()
        if number != 1:
            inner = self.operand(rest)
            return self.step(*(["negative"] if number == -1 else ["*", float(number)]), inner)
        powers = [f.args if f.is_Pow else (f, sp.S.One) for f in Mul.make_args(e)]
        gates = [b for b, k in powers if k == 1 and b.free_symbols and not b.has(*self.predictors)]
        gates = [gate for gate in gates if not gate.has(sp.Function)]
        above = [self._power(b, k) for b, k in powers if not k.is_negative and b not in gates]
        below = [self._power(b, -k) for b, k in powers if k.is_negative]
        switched = list(map(self.operand, gates))
        total = self.joined("*", above or [switched.pop() if switched else 1.0])
        if below:
            total = self.step("/", total, self.joined("*", below))
        return self.step("times", self.joined("*", switched), total) if switched else total

    def _power(self, base: Expr, power: Expr) -> Operand:
        if (base**power).is_number:
            return float(base**power)
        x = self.operand(base)
        if not (2 * power).is_Integer:
            return self.step("exp", self.step("*", self.operand(power), self.step("log", x)))
        if not power.is_Integer:
            x, power = self.step("sqrt", x), 2 * power
        total = x
        for digit in bin(power)[3:]:
            total = self.step("*", total, total)
            total = self.step("*", total, x) if digit == "1" else total
        return total

    def _cases(self, cases: Sequence[Any]) -> Operand:
        if not cases:
            return float("nan")
        (value, when), *others = cases
        if when is sp.true:
            return self.operand(value)
        return self.step("where", self.operand(when), self.operand(value), self._cases(others))
