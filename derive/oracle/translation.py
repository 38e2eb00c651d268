"""Record a SymPy expression on a tape. Conditions become the numbers 0 and 1."""

import math
from collections.abc import Callable, Sequence
from functools import partial, reduce
from typing import Any

import sympy as sp
from flint import arb

from ..expr.errors import FormulaError
from . import arithmetic, elementary, special
from .enclosures import INFINITY, Enclosure, Failure, NotReal
from .tape import Operation, Tape, choose

_PRIMITIVES: dict[Any, Operation] = {
    sp.exp: arithmetic.exp,
    sp.log: arithmetic.log,
    sp.sin: elementary.sin,
    sp.cos: elementary.cos,
    sp.atan: elementary.atan,
    sp.atan2: elementary.atan2,
    sp.Abs: arithmetic.absolute,
    sp.sign: elementary.signum,
    sp.floor: elementary.floor,
    sp.erf: special.erf,
    sp.erfc: special.erfc,
    sp.erfinv: special.erfinv,
    sp.erfcinv: special.erfcinv,
    sp.gamma: special.gamma,
    sp.loggamma: special.loggamma,
    sp.polygamma: special.polygamma,
    sp.LambertW: special.lambert_w,
}


def _piecewise(*pieces: tuple[Any, Any]) -> sp.Expr:
    return sp.Piecewise(*pieces, evaluate=False)


def _asinh(x: sp.Expr) -> sp.Expr:
    root = sp.sqrt(x**2 + 1)
    return _piecewise((sp.log(x + root), x >= 0), (-sp.log(root - x), True))


#: Every other function, by its textbook definition. The arguments are placeholders, so SymPy's
#: automatic simplification never sees the user's own expression.
_DEFINITIONS: dict[Any, Callable[..., Any]] = {
    sp.sinh: lambda x: (sp.exp(x) - sp.exp(-x)) / 2,
    sp.cosh: lambda x: (sp.exp(x) + sp.exp(-x)) / 2,
    sp.tanh: lambda x: 1 - 2 / (sp.exp(2 * x) + 1),
    sp.coth: lambda x: 1 + 2 / (sp.exp(2 * x) - 1),
    sp.sech: lambda x: 1 / sp.cosh(x),
    sp.csch: lambda x: 1 / sp.sinh(x),
    sp.asinh: _asinh,
    sp.acosh: lambda x: sp.log(x + sp.sqrt(x - 1) * sp.sqrt(x + 1)),
    sp.atanh: lambda x: (sp.log(1 + x) - sp.log(1 - x)) / 2,
    sp.acoth: lambda x: sp.atanh(1 / x),
    sp.asech: lambda x: sp.acosh(1 / x),
    sp.acsch: lambda x: sp.asinh(1 / x),
    sp.tan: lambda x: sp.sin(x) / sp.cos(x),
    sp.cot: lambda x: sp.cos(x) / sp.sin(x),
    sp.sec: lambda x: 1 / sp.cos(x),
    sp.csc: lambda x: 1 / sp.sin(x),
    sp.sinc: lambda x: sp.sin(x) / x,
    sp.asin: lambda x: 2 * sp.atan(x / (1 + sp.sqrt(1 - x**2))),
    sp.acos: lambda x: sp.atan2(sp.sqrt(1 - x**2), x, evaluate=False),
    sp.acot: lambda x: _piecewise((sp.pi / 2, sp.Eq(x, 0)), (sp.atan(1 / x), True)),
    sp.asec: lambda x: sp.acos(1 / x),
    sp.acsc: lambda x: sp.asin(1 / x),
    sp.ceiling: lambda x: -sp.floor(-x),
    sp.frac: lambda x: x - sp.floor(x),
    sp.Mod: lambda x, y: x - y * sp.floor(x / y),
    sp.Heaviside: lambda x, at_zero: _piecewise((1, x > 0), (0, x < 0), (at_zero, True)),
    sp.factorial: lambda x: sp.gamma(x + 1),
    sp.beta: lambda a, b: sp.gamma(a) * sp.gamma(b) / sp.gamma(a + b),
    sp.binomial: lambda n, k: sp.gamma(n + 1) / (sp.gamma(k + 1) * sp.gamma(n - k + 1)),
    # SymPy leaves these in derivatives where it cannot tell that an argument is real.
    sp.re: lambda x: x,
    sp.im: lambda x: sp.S.Zero,
    sp.conjugate: lambda x: x,
    sp.arg: lambda x: _piecewise((sp.pi, x < 0), (0, True)),
    sp.UnevaluatedExpr: lambda x: x,
}

_PLACEHOLDERS = sp.symbols("a b", real=True)
_STEP_FUNCTIONS = (sp.sign, sp.floor, sp.ceiling, sp.Heaviside)
#: Powers up to this are products, which the powers of one base share.
_LARGEST_PRODUCT = 32

_CONSTANTS: dict[Any, Callable[[], Enclosure | Failure]] = {
    sp.pi: arb.pi,
    sp.EulerGamma: arb.const_euler,
    sp.oo: lambda: INFINITY,
    sp.nan: NotReal,
    sp.zoo: NotReal,
    sp.I: NotReal,
}
_SPELT_OUT = {
    sp.E: sp.exp(1, evaluate=False),
    sp.GoldenRatio: (1 + sp.sqrt(5)) / 2,
    -sp.oo: sp.Mul(-1, sp.oo, evaluate=False),
    sp.true: sp.S.One,
    sp.false: sp.S.Zero,
}


class Translator:
    """Gives the slot that holds each expression's value, for symbols bound to slots."""

    def __init__(self, tape: Tape, symbols: Sequence[sp.Symbol], slots: Sequence[int]) -> None:
        self.tape = tape
        self._known: dict[sp.Basic, int] = dict(zip(symbols, slots, strict=False))

    def __call__(self, expr: sp.Basic) -> int:
        if expr not in self._known:
            self._known[expr] = self._record(expr)
        return self._known[expr]

    def _record(self, expr: Any) -> int:
        tape = self.tape
        if expr.is_Atom:
            return self._atom(expr)
        if expr.is_Add:
            return self._sum(expr.args)
        if expr.is_Mul or expr.is_Pow:
            return self._product(sp.Mul.make_args(expr))
        if expr.func is sp.log and len(expr.args) == 2:
            return tape.divide(*(tape.apply(arithmetic.log, self(arg)) for arg in expr.args))
        if expr.func is sp.LambertW and len(expr.args) == 2:
            raise FormulaError("only the principal branch of LambertW can be evaluated")
        operand = self._exactly if expr.func in _STEP_FUNCTIONS else self
        if expr.func in _PRIMITIVES:
            return tape.apply(_PRIMITIVES[expr.func], *map(operand, expr.args))
        if expr.func in _DEFINITIONS:
            definition = _DEFINITIONS[expr.func](*_PLACEHOLDERS[: len(expr.args)])
            return Translator(tape, _PLACEHOLDERS, list(map(operand, expr.args)))(definition)
        if isinstance(expr, sp.Piecewise):
            last = expr.args[-1]
            slot = self(last.expr) if last.cond is sp.true else tape.constant(NotReal)
            for value, condition in reversed(expr.args):
                slot = self._choose(self(condition), self(value), slot)
            return slot
        if isinstance(expr, sp.Max | sp.Min):
            side = tape.one if isinstance(expr, sp.Max) else tape.minus_one
            operands = (tape.multiply(side, self(arg)) for arg in expr.args)
            return tape.multiply(side, reduce(partial(tape.apply, elementary.maximum), operands))
        if expr.is_Relational:
            gap = self._exactly(sp.Add(expr.lhs, _negative(expr.rhs), evaluate=False))
            return self._comparison(expr.rel_op, gap)
        if isinstance(expr, sp.logic.boolalg.BooleanFunction):
            return self._logic(expr)
        if _is_impulse(expr):
            return tape.zero
        if (expanded := expr.expand(func=True, deep=False)) != expr:  # expm1, log1p, hypot, ...
            return self(expanded)
        raise FormulaError(f"{expr.func.__name__} cannot be evaluated to a known accuracy")

    def _atom(self, atom: Any) -> int:
        if atom.is_Rational or atom.is_Float:
            number = sp.Rational(atom)
            return self.tape.divide(self.tape.integer(number.p), self.tape.integer(number.q))
        if atom in _CONSTANTS:
            return self.tape.constant(_CONSTANTS[atom])
        if atom in _SPELT_OUT:
            return self(_SPELT_OUT[atom])
        raise FormulaError(f"{atom} is neither an argument nor a known constant")

    def _sum(self, terms: Sequence[Any]) -> int:
        """Fractions that no ball holds share a denominator, so that x/3 - 1/3 can be exactly 0."""
        tape = self.tape
        parts = [term.as_coeff_Mul(rational=True) for term in terms]
        inexact = [number.q for number, _ in parts if number.q.bit_count() > 1]
        if len(inexact) < 2:
            return reduce(tape.add, map(self, terms))
        common = math.lcm(*(number.q for number, _ in parts))
        scaled = (tape.multiply(self(number * common), self(rest)) for number, rest in parts)
        return tape.divide(reduce(tape.add, scaled), tape.integer(common))

    def _product(self, factors: Sequence[Any]) -> int:
        """One division, done last, so that x/3 and x/y are exact whenever they can be."""
        tape = self.tape
        above = below = tape.one
        for factor in factors:
            if factor.is_Rational:
                above = tape.multiply(above, tape.integer(factor.p))
                below = tape.multiply(below, tape.integer(factor.q))
            elif not factor.is_Pow:
                above = tape.multiply(above, self(factor))
            elif factor.exp.is_Rational and factor.exp < 0:
                below = tape.multiply(below, self._power(self(factor.base), -factor.exp))
            else:
                above = tape.multiply(above, self._power(self(factor.base), factor.exp))
        return tape.divide(above, below)

    def _power(self, base: int, exponent: Any) -> int:
        tape = self.tape
        if exponent.is_Rational and exponent.q == 2:
            return self._power(tape.apply(arithmetic.square_root, base), 2 * exponent)
        if exponent.is_Integer and 1 <= exponent <= _LARGEST_PRODUCT:
            return self._repeated(base, int(exponent))
        return tape.apply(elementary.power, base, self(exponent))

    def _repeated(self, base: int, count: int) -> int:
        if count == 1:
            return base
        halves = (count // 2, count - count // 2)
        return self.tape.multiply(*(self._repeated(base, half) for half in halves))

    def _exactly(self, expr: Any) -> int:
        """With one division, done last, so that x/y - 1/10 can be exactly on a step."""
        return self.tape.divide(*self._fraction(expr))

    def _fraction(self, expr: Any) -> tuple[int, int]:
        tape = self.tape
        if expr.is_Rational:
            return tape.integer(expr.p), tape.integer(expr.q)
        if expr.is_Pow and expr.exp.is_Integer and 1 <= abs(expr.exp) <= _LARGEST_PRODUCT:
            above, below = (self._power(each, abs(expr.exp)) for each in self._fraction(expr.base))
            if expr.exp > 0:
                return above, below
            # Zero times the quotient fails where the base has a pole.
            return tape.add(below, tape.multiply(tape.zero, tape.divide(above, below))), above
        if not (expr.is_Add or expr.is_Mul):
            return self(expr), tape.one
        (above, below), *others = map(self._fraction, expr.args)
        for numerator, denominator in others:
            if expr.is_Mul:
                above = tape.multiply(above, numerator)
            else:
                above = tape.add(tape.multiply(above, denominator), tape.multiply(numerator, below))
            below = tape.multiply(below, denominator)
        return above, below

    def _choose(self, condition: int, if_true: int, if_false: int) -> int:
        if condition == self.tape.one:
            return if_true
        return self.tape.apply(choose, condition, if_true, if_false)

    def _not(self, condition: int) -> int:
        return self._choose(condition, self.tape.zero, self.tape.one)

    def _comparison(self, relation: str, gap: int) -> int:
        """Whether the gap has this relation to zero."""
        opposites = {"<=": ">", ">=": "<", "==": "!="}
        if relation in opposites:
            return self._not(self._comparison(opposites[relation], gap))
        if relation == "<":
            gap = self.tape.negate(gap)
        if relation == "!=":
            gap = self.tape.apply(arithmetic.absolute, gap)
        return self.tape.apply(elementary.is_positive, gap)

    def _logic(self, expr: Any) -> int:
        tape = self.tape
        if isinstance(expr, sp.And):
            return reduce(lambda a, b: self._choose(a, b, tape.zero), map(self, expr.args))
        if isinstance(expr, sp.Or):
            return reduce(lambda a, b: self._choose(a, tape.one, b), map(self, expr.args))
        if isinstance(expr, sp.Not):
            return self._not(self(expr.args[0]))
        return self(expr.to_nnf(simplify=False))


def _negative(expr: Any) -> sp.Expr:
    return sp.Mul(-1, expr, evaluate=False)


def _is_impulse(expr: Any) -> bool:
    """Whether this is the slope of a step, which is zero wherever it exists."""
    if isinstance(expr, sp.Subs):
        return _is_impulse(expr.expr)
    if isinstance(expr, sp.Derivative):
        return isinstance(expr.expr, _STEP_FUNCTIONS)
    return isinstance(expr, sp.DiracDelta)
