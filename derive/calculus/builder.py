"""Builds an expression one operation at a time, within the limits, noting where it is real."""

import math
from collections.abc import Callable, Iterable, Mapping, Sequence
from decimal import Decimal
from typing import Any

import mpmath
import sympy as sp
from sympy.core.function import AppliedUndef
from sympy.core.relational import Relational
from sympy.logic.boolalg import BooleanFunction

from ..expr import arithmetic, limits
from ..expr.domains import Domain, is_condition
from ..expr.errors import FormulaError
from ..functions import Named
from ..functions.calls import CALLS
from ..functions.conditions import own_conditions, real_conditions
from ..proof import prove_holds
from ..proof.points import value_at

# No inequality lists the poles of these, but any condition on their value fails at one.
_ENDLESS_POLES = (sp.gamma, sp.polygamma)
_SYMBOL_FACTS = (
    ("is_positive", sp.Gt),
    ("is_negative", sp.Lt),
    ("is_nonnegative", sp.Ge),
    ("is_nonpositive", sp.Le),
    ("is_nonzero", sp.Ne),
)


class NowhereRealError(FormulaError):
    """A formula has no real value, whatever its variables are."""


def exact(decimal: str) -> sp.Rational:
    """Return the exact value of a decimal literal."""
    mantissa, _, exponent = decimal.lower().partition("e")
    if len(exponent) > 10 or len(mantissa) + abs(int(exponent or 0)) > limits.DIGITS + 1:
        raise limits.too_large()
    return sp.Rational(*Decimal(decimal).as_integer_ratio())


class Builder:
    """The one way in which text and SymPy expressions become Ogive's expressions.

    With `poles`, a branch of a `Piecewise` keeps the poles that cancel in it. With `named`, σ and
    its like stay as they are, and are not written out.

    Attributes
    ----------
    symbols
        The variables that were written, some of which may have cancelled.
    needs
        The conditions for the formula to be real as it was written, before SymPy cancelled
        anything, each with the `position` of the operation that has it.
    assumed
        The signs that the user's own symbols were declared to have.
    position
        Where in the text the operation being built is, if there is a text.
    """

    def __init__(self, *, poles: bool = False, named: bool = False) -> None:
        self._poles, self._named = poles, named
        self.symbols: dict[sp.Symbol, None] = {}
        self.needs: dict[Relational, int | None] = {}
        self.assumed: dict[Relational, None] = {}
        self.position: int | None = None
        self._shapes: dict[sp.Basic, tuple[int, int]] = {}

    def apply(self, operation: Any, /, *operands: Any) -> Any:
        """Return `operation` of `operands`."""
        if issubclass(operation, BooleanFunction):
            return self._measured(operation(*map(self.condition, operands)))
        compares = issubclass(operation, Relational | sp.Max | sp.Min)
        operands = tuple(self.number(operand, infinite=compares) for operand in operands)
        if operation is sp.Pow or issubclass(operation, sp.Function):
            if operation is sp.Pow:
                _refuse_odd_power(*operands)
            self.require(own_conditions(operation(*operands, evaluate=False)))
        if issubclass(operation, Named) and not self._named:
            u = sp.Dummy(real=True)
            return self.rebuild(operation(u).defined(), {u: operands[0]})
        result = arithmetic.CAREFULLY.get(operation, operation)(*operands)
        if not compares and result.has(sp.I, sp.zoo, sp.nan, sp.oo, -sp.oo):
            raise NowhereRealError("this has no real value")
        if isinstance(result, _ENDLESS_POLES) and result.free_symbols:
            self.require([sp.Ne(result, 0, evaluate=False)])
        return self._measured(result)

    def symbol(self, name: str) -> sp.Symbol:
        """Return the real variable of that name."""
        self.symbols[symbol := sp.Symbol(name, real=True)] = None
        return symbol

    def call(self, name: str, arguments: Sequence[sp.Basic]) -> Any:
        """Return the function with that usual name, at `arguments`."""
        definition = CALLS[name]
        count_arguments(name, len(arguments), definition.fewest, definition.most)
        if name not in ("and", "or", "not"):
            arguments = [self.number(argument, infinite=True) for argument in arguments]
        return self._measured(definition.build(self.apply, *arguments))

    def name_of(self, function: type) -> str | None:
        """Return the usual name of a SymPy function, if `call` knows it."""
        name = function.__name__.lower()
        return name if name in CALLS else None

    def piecewise(
        self, branches: Iterable[tuple[Any, Any]], build: Callable[[Any], Any]
    ) -> sp.Expr:
        """Return the first value whose condition holds, building only those that can apply.

        A branch need not be real elsewhere, so its needs are not those of the whole formula.
        """
        outside, self.needs = self.needs, {}
        pairs: list[tuple[sp.Expr, sp.Basic]] = []
        known: Domain = ()
        for value, when in branches:
            condition = self.condition(build(when))
            if not pairs:  # This condition is worked out at every point.
                outside |= self.needs
            if condition == sp.false:
                continue
            known += real_conditions(condition, poles=True)
            of_conditions = dict(self.needs)
            built = self.number(build(value))
            pairs.append((self._as_written(built, (*known, condition)), condition))
            if condition == sp.true:
                break
            self.needs, known = of_conditions, (*known, ~condition)
        self.needs = outside
        if not pairs:
            raise NowhereRealError("none of these conditions ever holds")
        return self._measured(sp.Piecewise(*pairs))

    def _as_written(self, value: sp.Expr, known: Domain) -> sp.Expr:
        """Return a branch with no value where it had none before SymPy cancelled anything."""
        lost = [c for c in self.lost(value, known) if self._poles or not isinstance(c, sp.Ne)]
        return sp.Piecewise((value, sp.And(*lost))) if lost else value

    def lost(self, expr: sp.Expr, known: Domain = ()) -> Domain:
        """Return the needs that `expr` no longer shows, as x does not those of exp(log x)."""
        shown = (*known, *real_conditions(expr, poles=True))
        calls = expr.atoms(*_ENDLESS_POLES)
        hidden = (need for need in self.needs if need not in shown and need.lhs not in calls)
        return tuple(need for need in hidden if not prove_holds(need, shown))

    def number(self, value: sp.Basic, *, infinite: bool = False) -> sp.Expr:
        """Return `value` as a number; a condition counts as 1 or 0."""
        if is_condition(value):
            return sp.Piecewise((1, value), (0, True))
        if value in (sp.oo, -sp.oo) and not infinite:
            raise FormulaError("infinity may only be compared with, or end an interval")
        return value

    def condition(self, value: sp.Basic) -> sp.Basic:
        """Return `value`, which must be a condition."""
        if not is_condition(value):
            raise FormulaError("a condition such as x > 0 is needed here")
        return value

    def rebuild(self, node: sp.Basic, values: Mapping[sp.Symbol, sp.Expr], depth: int = 0) -> Any:
        """Build a SymPy expression again, with `values` for some symbols and the rest real."""
        if depth > limits.DEPTH:
            raise limits.too_deep()
        if node.is_Atom:
            return values[node] if node in values else self._atom(node)

        def again(part: sp.Basic) -> Any:
            return self.rebuild(part, values, depth + 1)

        if isinstance(node, sp.Piecewise):
            return self.piecewise((pair.args for pair in node.args), again)
        if isinstance(node, AppliedUndef):
            raise FormulaError(f"the function {node.name!r} is undefined")
        if isinstance(node, sp.Add | sp.Mul | sp.Pow | Relational | BooleanFunction):
            if not getattr(node, "is_Matrix", False):
                return self.apply(node.func, *map(again, node.args))
        elif isinstance(node, sp.UnevaluatedExpr):
            return again(node.args[0])
        elif name := self.name_of(type(node)):
            return self.call(name, [again(part) for part in node.args])
        advice = "; call .doit() on it first" if hasattr(node, "variables") else ""
        raise FormulaError(f"a formula cannot hold SymPy's {type(node).__name__}{advice}")

    def _atom(self, atom: sp.Basic) -> sp.Basic:
        if isinstance(atom, sp.Symbol) and atom.is_commutative and atom.is_real is not False:
            symbol = self.symbol(atom.name)
            if relation := next((r for fact, r in _SYMBOL_FACTS if getattr(atom, fact)), None):
                self.assumed[relation(symbol, 0)] = None
            return symbol
        if atom.is_Float:
            # The shortest decimal that gives the float is what was typed: 1.7 is 17/10.
            is_double = sp.Float(float(atom)) == atom
            return exact(repr(float(atom)) if is_double else str(atom))
        if is_condition(atom) or (atom.is_number and atom.is_extended_real):
            return self._measured(atom)
        raise FormulaError(f"{str(atom)!r} is not a real number")

    def require(self, conditions: Sequence[sp.Basic]) -> None:
        """Note conditions without which the formula has no value."""
        for condition in conditions:
            if isinstance(condition, Relational) and not condition.free_symbols:
                settled = condition.func(*condition.args)
                if settled == sp.false and condition.rel_op == "!=":
                    raise NowhereRealError("this divides by zero")
                condition = settled
            if condition == sp.false:
                raise NowhereRealError("this has no real value")
            if condition != sp.true:
                self.needs.setdefault(condition, self.position)

    def _measured(self, result: sp.Basic) -> Any:
        size, depth = self._shape(result)
        if depth > limits.DEPTH:
            raise limits.too_deep()
        if size > limits.OPERATIONS:
            raise FormulaError(f"this has more than {limits.OPERATIONS} parts, which is the limit")
        return result

    def _shape(self, node: sp.Basic) -> tuple[int, int]:
        """Return the size and depth of `node`, checking the size of each number when first met."""
        if node not in self._shapes:
            shapes = [self._shape(part) for part in node.args]
            if node.is_Rational:
                if arithmetic.digits(node) > limits.DIGITS:
                    raise limits.too_large()
            elif node.args and node.is_number:
                _refuse_huge(node)
            depth = max((depth for _, depth in shapes), default=0)
            self._shapes[node] = (1 + sum(size for size, _ in shapes), 1 + depth)
        return self._shapes[node]


def at_point(expr: sp.Expr, values: Mapping[sp.Symbol, sp.Expr]) -> sp.Expr:
    """Return `expr` at exact values. Raises `NowhereRealError` if it is not real there."""
    return Builder().rebuild(expr, values)


def _refuse_huge(number: sp.Expr) -> None:
    size = value_at(number, {})
    if size and abs(mpmath.mag(size)) > limits.DIGITS * math.log2(10) + 2:
        raise limits.too_large()


def _refuse_odd_power(base: sp.Expr, exponent: sp.Expr) -> None:
    """Explain the powers that have a value in some books, and none here."""
    if base.is_negative and exponent == sp.Rational(1, 3):
        raise NowhereRealError("this has no real value; the real cube root is cbrt(x)")
    if base.is_nonpositive and not exponent.is_number and not exponent.is_integer:
        raise FormulaError("a power with a variable exponent needs a positive base")


def count_arguments(name: str, given: int, fewest: int, most: float) -> None:
    """Refuse a call with too few or too many arguments."""
    if not fewest <= given <= most:
        wanted = f"{fewest} or {most}" if most == fewest + 1 else f"at least {fewest}"
        wanted = str(fewest) if most == fewest else wanted
        raise FormulaError(f"{name} takes {wanted} argument{'s' * (most > 1)}, not {given}")
