"""Expressions as rational functions of exponentials, logarithms, roots and other generators."""

from collections.abc import Mapping
from math import prod

import sympy as sp
from sympy.polys.fields import FracElement

from ..functions import RECORDS
from .algebra import Capacity
from .angles import Angles
from .signs import NON_NEGATIVE, NON_POSITIVE, NON_ZERO, POSITIVE

_LONGEST_SHIFT = 12


class NotRealError(Exception):
    """An expression holds something that is not a real number, such as i or ∞."""


class NormalForms(Angles):
    """Turns expressions into forms. `values` replaces some symbols first."""

    def __init__(self, capacity: Capacity, values: Mapping[sp.Symbol, sp.Expr]) -> None:
        super().__init__(capacity)
        self._values = values
        self._forms: dict[sp.Expr, FracElement] = {}

    def form(self, expr: sp.Expr) -> FracElement:
        """Return the normal form of `expr`."""
        if expr not in self._forms:
            self._forms[expr] = self.reduced(self._convert(expr))
        return self._forms[expr]

    def difference(self, left: sp.Expr, right: sp.Expr) -> FracElement:
        """Return the form of left − right, in which terms cancel before the rest are added up."""
        added = [self.form(term) for term in sp.Add.make_args(left)]
        subtracted = [-self.form(term) for term in sp.Add.make_args(right)]
        return self.reduced(self.total(added + subtracted))

    def _convert(self, expr: sp.Expr) -> FracElement:
        if expr.is_Rational or expr.is_Float:
            return self.number(sp.Rational(expr))
        if expr in (sp.I, sp.oo, -sp.oo, sp.zoo, sp.nan) or not expr.is_commutative:
            raise NotRealError
        if expr in self._values:
            return self.form(self._values[expr])
        if expr is sp.E:
            return self.exp(self.field.one)
        if expr.is_Add:
            return self.total(map(self.form, expr.args))
        if expr.is_Mul:
            return self.product(map(self.form, expr.args))
        if expr.is_Pow:
            return self._power(*expr.args)
        if not expr.is_Function or not all(isinstance(a, sp.Expr) for a in expr.args):
            return self._opaque(expr, (), expr)
        if isinstance(expr, sp.log) and len(expr.args) == 1:
            return self._log_of(*expr.args)
        if expr.func in RECORDS and (definition := RECORDS[expr.func].definition):
            # Defined on a placeholder, so that SymPy cannot fold the result back.
            return self.form(definition(self._placeholder(expr.args[0])))
        return self._apply(expr.func, *map(self.form, expr.args))

    def _placeholder(self, expr: sp.Expr) -> sp.Dummy:
        placeholder = sp.Dummy(real=True)
        self._forms[placeholder] = self.form(expr)
        return placeholder

    def _apply(self, function: sp.FunctionClass, *arguments: FracElement) -> FracElement:
        if function is sp.exp:
            return self.exp(*arguments)
        if function is sp.Abs:
            return self.magnitude(arguments[0], self.field.one)
        if function in (sp.cos, sp.sin):
            return self.cos_sin(*arguments)[function is sp.sin]
        if function in RECORDS and RECORDS[function].odd:
            return self.odd(function, *arguments)
        if function is sp.LambertW and len(arguments) == 1:
            return self.lambert(*arguments)
        if function is sp.gamma and (shifted := self._by_recurrence(*arguments)) is not None:
            return shifted
        meaning = function(*map(self.meaning, arguments))
        if meaning.is_Rational:
            return self.form(meaning)
        found = self._opaque(function, arguments, meaning)
        if function is sp.gamma and self.facts.signs(*arguments) == POSITIVE:
            self.facts.assume(found, POSITIVE)
        return found

    def _by_recurrence(self, value: FracElement) -> FracElement | None:
        """Write Γ(value) in terms of a Γ(u) that is there already, by Γ(u + 1) = u Γ(u)."""
        for other, gamma in zip(self.generators, self.field.gens, strict=False):
            if other.function is sp.gamma:
                (u,) = other.arguments
                if (shift := self.meaning(value - u)) in range(-_LONGEST_SHIFT, _LONGEST_SHIFT):
                    rising = prod(u + k for k in range(shift))
                    return gamma * rising / prod(u + k for k in range(shift, 0))
        return None

    def _opaque(
        self, key: object, arguments: tuple[FracElement, ...], meaning: sp.Expr
    ) -> FracElement:
        if (found := self.find(key, *arguments)) is None:
            found = self.add(key, arguments, meaning)
            for signs, holds in (
                (NON_NEGATIVE, meaning.is_nonnegative),
                (NON_POSITIVE, meaning.is_nonpositive),
                (NON_ZERO, meaning.is_nonzero),
            ):
                if holds:
                    self.facts.assume(found, signs)
        return found

    def _power(self, base: sp.Expr, exponent: sp.Expr) -> FracElement:
        power = self.form(exponent)
        if (number := exponent if exponent.is_Rational else self.meaning(power)).is_Integer:
            return self.form(base) ** int(number) if number else self.field.one
        if exponent.is_integer and self.facts.signs(value := self.form(base)) != POSITIVE:
            # The base may be negative or zero, so only a whole part can be split off.
            whole, rest = exponent.as_coeff_Add()
            whole = whole if (rest.is_nonnegative and whole > 0) or base.is_nonzero else sp.S.Zero
            remaining = self.form(exponent - whole)
            opaque = self._opaque(sp.Pow, (value, remaining), base ** (exponent - whole))
            return opaque * value ** int(whole) if whole else opaque
        try:
            return self.exp(self.reduced(power * self._log_of(base)))
        except ZeroDivisionError:
            return self.magnitude(self.form(base), power)

    def _log_of(self, expr: sp.Expr) -> FracElement:
        """Return log |expr|, without multiplying out a product that may not factor again."""
        if expr.is_Mul:
            return self.total(map(self._log_of, expr.args))
        if expr.is_Pow and expr.exp.is_Integer and expr.exp:
            return int(expr.exp) * self._log_of(expr.base)
        return self.log(self.form(expr))
