"""Expressions as rational functions of exponentials, logarithms, roots and other generators.

Each rewriting here holds wherever the expression is real. That is why log u may be read as
log |u|, which splits over the factors of u whatever their signs.
"""

from collections.abc import Mapping
from itertools import product
from math import prod

import sympy as sp
from sympy.polys.fields import FracElement
from sympy.polys.rings import PolyElement

from .algebra import Algebra, Plan
from .signs import (
    ANY,
    NON_NEGATIVE,
    NON_POSITIVE,
    NON_ZERO,
    POSITIVE,
    ZERO,
    factorise,
)

_HIGHEST_ROOT = 12
_QUARTER_TURNS = 10
_LARGEST_CONSTANT_POWER = 4096
_TRIAL_DIVISION_LIMIT = 1000

_DEFINITIONS = {
    sp.sinh: lambda u: (sp.exp(u) - sp.exp(-u)) / 2,
    sp.cosh: lambda u: (sp.exp(u) + sp.exp(-u)) / 2,
    sp.tanh: lambda u: (sp.exp(2 * u) - 1) / (sp.exp(2 * u) + 1),
    sp.coth: lambda u: (sp.exp(2 * u) + 1) / (sp.exp(2 * u) - 1),
    sp.sech: lambda u: 1 / sp.cosh(u),
    sp.csch: lambda u: 1 / sp.sinh(u),
    sp.asinh: lambda u: sp.log(u + sp.sqrt(u**2 + 1)),
    sp.acosh: lambda u: sp.log(u + sp.sqrt(u**2 - 1)),
    sp.atanh: lambda u: (sp.log(1 + u) - sp.log(1 - u)) / 2,
    sp.acoth: lambda u: sp.log((u + 1) / (u - 1)) / 2,
    sp.asech: lambda u: sp.acosh(1 / u),
    sp.acsch: lambda u: sp.asinh(1 / u),
    sp.tan: lambda u: sp.sin(u) / sp.cos(u),
    sp.cot: lambda u: sp.cos(u) / sp.sin(u),
    sp.sec: lambda u: 1 / sp.cos(u),
    sp.csc: lambda u: 1 / sp.sin(u),
    sp.acos: lambda u: sp.pi / 2 - sp.asin(u),
    sp.erfc: lambda u: 1 - sp.erf(u),
    sp.erfcinv: lambda u: sp.erfinv(1 - u),
}

# Odd, increasing functions: the bound on each one's size, and whether that is reached.
_ODD = {
    sp.erf: (sp.S.One, POSITIVE),
    sp.erfinv: (None, ANY),
    sp.atan: (sp.pi / 2, POSITIVE),
    sp.asin: (sp.pi / 2, NON_NEGATIVE),
}
_UNDOES = {sp.erf: sp.erfinv, sp.erfinv: sp.erf}


class NotRealError(Exception):
    """An expression holds something that is not a real number, such as i or ∞."""


class NormalForms(Algebra):
    """Turns expressions into forms. `values` replaces some symbols first."""

    def __init__(self, plan: Plan, values: Mapping[sp.Symbol, sp.Expr]) -> None:
        super().__init__(plan)
        self._values = values
        self._forms: dict[sp.Expr, FracElement] = {}
        self._angles: dict[FracElement, tuple[FracElement, FracElement]] = {}

    def form(self, expr: sp.Expr) -> FracElement:
        """Return the normal form of `expr`."""
        if expr not in self._forms:
            self._forms[expr] = self.reduced(self._convert(expr))
        return self._forms[expr]

    def _convert(self, expr: sp.Expr) -> FracElement:
        if expr.is_Rational or expr.is_Float:
            return self.field(sp.Rational(expr))
        if expr in (sp.I, sp.oo, -sp.oo, sp.zoo, sp.nan) or not expr.is_commutative:
            raise NotRealError
        if expr in self._values:
            return self.form(self._values[expr])
        if expr is sp.E:
            return self.exp(self.field.one)
        if expr.is_Add:
            return sum(map(self.form, expr.args), self.field.zero)
        if expr.is_Mul:
            return prod(map(self.form, expr.args), start=self.field.one)
        if expr.is_Pow:
            return self._power(*expr.args)
        if not expr.is_Function or not all(isinstance(a, sp.Expr) for a in expr.args):
            return self._opaque(expr, (), expr)
        if isinstance(expr, sp.log) and len(expr.args) == 1:
            return self._log_of(*expr.args)
        if expr.func in _DEFINITIONS:
            # Defined on a placeholder, so that SymPy cannot fold the result back.
            return self.form(_DEFINITIONS[expr.func](self._placeholder(expr.args[0])))
        return self._apply(expr.func, *map(self.form, expr.args))

    def _placeholder(self, expr: sp.Expr) -> sp.Dummy:
        placeholder = sp.Dummy(real=True)
        self._forms[placeholder] = self.form(expr)
        return placeholder

    def _apply(self, function: sp.FunctionClass, *arguments: FracElement) -> FracElement:
        if function is sp.exp:
            return self.exp(*arguments)
        if function is sp.Abs:
            return self._magnitude(arguments[0], self.field.one)
        if function in (sp.cos, sp.sin):
            return self.cos_sin(*arguments)[function is sp.sin]
        if function in _ODD:
            return self._odd(function, *arguments)
        if function is sp.gamma and (shifted := self._by_recurrence(*arguments)) is not None:
            return shifted
        meaning = function(*map(self.meaning, arguments))
        if meaning.is_Rational:
            return self.form(meaning)
        return self._opaque(function, arguments, meaning)

    def _by_recurrence(self, value: FracElement) -> FracElement | None:
        """Write Γ(value) in terms of a Γ(u) that is there already, by Γ(u + 1) = u Γ(u)."""
        for other, gamma in zip(self.generators, self.field.gens, strict=False):
            if other.function is sp.gamma:
                (u,) = other.arguments
                if (shift := self.meaning(value - u)) in range(-_HIGHEST_ROOT, _HIGHEST_ROOT):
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
        if (number := self.meaning(power)).is_Integer:
            return self.form(base) ** int(number) if number else self.field.one
        if exponent.is_integer and self.facts.signs(value := self.form(base)) != POSITIVE:
            # The base may be negative or zero, so only a whole part can be split off.
            whole, rest = exponent.as_coeff_Add()
            whole = whole if rest.is_nonnegative and whole > 0 or base.is_nonzero else sp.S.Zero
            remaining = self.form(exponent - whole)
            opaque = self._opaque(sp.Pow, (value, remaining), base ** (exponent - whole))
            return opaque * value ** int(whole) if whole else opaque
        try:
            return self.exp(self.reduced(power * self._log_of(base)))
        except ZeroDivisionError:
            return self._magnitude(self.form(base), power)

    def _log_of(self, expr: sp.Expr) -> FracElement:
        """Return log |expr|, without multiplying out a product that may not factor again."""
        if expr.is_Mul:
            return sum(map(self._log_of, expr.args), self.field.zero)
        if expr.is_Pow and expr.exp.is_Integer and expr.exp:
            return int(expr.exp) * self._log_of(expr.base)
        return self.log(self.form(expr))

    def _magnitude(self, value: FracElement, power: FracElement) -> FracElement:
        """Return |value| ** power."""
        if not value and self.facts.signs(power) == POSITIVE:
            return value
        return self.exp(self.reduced(power * self.log(value)))

    def log(self, value: FracElement) -> FracElement:
        """Return log |value|."""
        if not value:
            raise ZeroDivisionError
        constant, factors = factorise(value)
        total = self.field.zero
        for whole, side in ((abs(constant.numerator), 1), (constant.denominator, -1)):
            for prime, power in _small_factors(int(whole)).items():
                total += side * power * self._log_of_factor(self.field.ring(prime))
        return sum((power * self._log_of_factor(factor) for factor, power in factors), total)

    def _log_of_factor(self, factor: PolyElement) -> FracElement:
        if (inner := self.generator_of(factor)) and inner.function in (sp.exp, sp.root, sp.Abs):
            return inner.arguments[0]
        argument = self.field(factor)
        if (found := self.find(sp.log, argument)) is None:
            for other, log in zip(self.generators, self.field.gens, strict=False):
                if other.function is sp.log and (norm := self.norm(argument, *other.arguments)):
                    return self.log(norm) - log
            size = sp.Abs(self.meaning(factor), evaluate=factor.is_ground)
            found = self.add(sp.log, (argument,), sp.log(size, evaluate=False))
            self.facts.link(found.numer, argument**2 - 1)
        return found

    def exp(self, value: FracElement) -> FracElement:
        """Return exp(value), as a product with one factor for each of its terms."""
        result = self.field.one
        for multiple, term in self.terms(value):
            inner = self.generator_of(term)
            if inner and inner.function is sp.log and abs(multiple) < _LARGEST_CONSTANT_POWER:
                result *= self._rational_power(term, inner.arguments[0], multiple)
            else:
                result *= self._exponential(term, multiple)
        return self.reduced(result)

    def _exponential(self, term: FracElement, multiple: sp.Rational) -> FracElement:
        meaning = self.meaning(term)
        unit = self.plan.unit((sp.exp, meaning), multiple)
        if (found := self.find(sp.exp, term * unit)) is None:
            found = self.add(sp.exp, (term * unit,), sp.exp(unit * meaning, evaluate=False))
            inner = self.generator_of(term)
            if inner and inner.function is sp.log:  # a power, which is zero where its base is
                self.facts.assume(found, NON_NEGATIVE)
                self.facts.link(found.numer, inner.arguments[0] ** 2)
            else:
                self.facts.assume(found, POSITIVE)
            self.facts.link(found.numer - 1, term)
        return found ** int(multiple / unit)

    def _rational_power(
        self, log: FracElement, base: FracElement, power: sp.Rational
    ) -> FracElement:
        """Return |base| ** power for an irreducible base, whose logarithm is `log`."""
        whole, part = divmod(power, 1)
        size = base if whole % 2 == 0 and not part else self._absolute(log, base)
        result = size ** int(whole)
        if not part:
            return result
        if part.q > _HIGHEST_ROOT:
            return result * self._exponential(log, part)
        unit = self.plan.unit((sp.root, self.meaning(base)), sp.Rational(1, part.q))
        if (root := self.find(sp.root, log * unit)) is None:
            root = self.add(sp.root, (log * unit,), self.meaning(size) ** unit)
            self._define_root(root, unit.q, size)
        return result * root ** int(part / unit)

    def _absolute(self, log: FracElement, base: FracElement) -> FracElement:
        if (found := self.find(sp.Abs, log, base)) is None:
            signs = self.facts.signs(base)
            if not NON_ZERO <= signs:
                return -base if -1 in signs else base
            found = self.add(sp.Abs, (log, base), sp.Abs(self.meaning(base), evaluate=False))
            self._define_root(found, 2, base**2)
        return found

    def _define_root(self, root: FracElement, degree: int, power: FracElement) -> None:
        poly = power.numer.quo_ground(power.denom.LC)
        self.relate(degree, poly)
        self.facts.assume(root, NON_NEGATIVE)
        self.facts.link(root.numer, power)
        self.facts.link(root.numer - 1, power - 1)
        if degree == 2:
            self.facts.link_root(len(self.generators) - 1, poly)

    def _odd(self, function: sp.FunctionClass, value: FracElement) -> FracElement:
        if not value:
            return value
        for side in (1, -1):
            inner = self.generator_of(side * value)
            if inner and function in _UNDOES and inner.function is _UNDOES[function]:
                return side * inner.arguments[0]
            if (found := self.find(function, side * value)) is not None:
                return side * found
        meaning = function(self.meaning(value))
        if not meaning.has(function) and meaning.is_number:
            return self.form(meaning)
        if (angle := self._known_angle(function, value)) is not None:
            return angle
        bound, gap = _ODD[function]
        limit = None if bound is None else self.form(bound)
        found = self.add(function, (value,), meaning)
        self.facts.link(found.numer, value)
        if limit is not None:
            self.facts.assume(limit - found, gap)
            self.facts.assume(limit + found, gap)
        return found

    def _known_angle(self, function: sp.FunctionClass, value: FracElement) -> FracElement | None:
        """Undo atan(tan θ) or asin(sin θ), where θ is known to stay on one branch."""
        if function not in (sp.atan, sp.asin):
            return None
        for angle, (cos, sin) in list(self._angles.items()):
            turned = [(cos, sin), (-sin, cos), (-cos, -sin), (sin, -cos)]
            for side, (turns, (c, s)) in product((1, -1), enumerate(turned)):
                if self.is_zero(value * (c if function is sp.atan else 1) - side * s):
                    quarter = self.form(sp.pi) / 2
                    for k in range(turns - 12, _QUARTER_TURNS, 4):
                        near = angle + k * quarter
                        if self.facts.signs(quarter**2 - near**2) <= NON_NEGATIVE:
                            return side * near
        return None

    def cos_sin(self, angle: FracElement) -> tuple[FracElement, FracElement]:
        """Return the cosine and sine of `angle`, by the addition formulas over its terms."""
        cos, sin = self.field.one, self.field.zero
        for multiple, term in self.terms(angle):
            (c, s), count = self._unit_angle(term, multiple)
            for _ in range(abs(count)):
                turn = s if count > 0 else -s
                cos, sin = self.reduced(cos * c - sin * turn), self.reduced(sin * c + cos * turn)
        if angle not in self._angles:
            self._angles[angle] = (cos, sin)
            self._note_quadrant(angle, cos, sin)
        return cos, sin

    def _note_quadrant(self, angle: FracElement, cos: FracElement, sin: FracElement) -> None:
        """Record the sign of the cosine or sine, if the angle stays between two of its zeros."""
        quarter = self.form(sp.pi) / 2
        for k in range(-_QUARTER_TURNS, _QUARTER_TURNS):
            after = self.facts.signs(angle - k * quarter)
            if -1 in after:
                return
            if -1 not in (before := self.facts.signs((k + 2) * quarter - angle)):
                value = (sin, -cos, -sin, cos)[k % 4]
                self.facts.assume(value, POSITIVE | (after | before) & ZERO)

    def _unit_angle(
        self, term: FracElement, multiple: sp.Rational
    ) -> tuple[tuple[FracElement, FracElement], int]:
        meaning, inner = self.meaning(term), self.generator_of(term)
        if meaning is sp.pi and multiple.q in (1, 2, 3, 4, 6):
            return (self.form(sp.cos(multiple * sp.pi)), self.form(sp.sin(multiple * sp.pi))), 1
        if inner and inner.function in (sp.atan, sp.asin) and multiple in range(-12, 13):
            (u,), half = inner.arguments, self.field.one / 2
            if inner.function is sp.asin:
                return (self._magnitude(self.reduced(1 - u**2), half), u), int(multiple)
            cos = self._magnitude(self.reduced(1 + u**2), -half)
            return (cos, u * cos), int(multiple)
        unit = self.plan.unit((sp.cos, meaning), multiple)
        if self.find(sp.cos, term * unit) is None:
            cos = self.add(sp.cos, (term * unit,), sp.cos(unit * meaning))
            sin = self.add(sp.sin, (term * unit,), sp.sin(unit * meaning))
            self.relate(2, 1 - cos.numer**2)
            for bounded in (1 - cos, 1 + cos, 1 - sin, 1 + sin):
                self.facts.assume(bounded, NON_NEGATIVE)
        pair = self.find(sp.cos, term * unit), self.find(sp.sin, term * unit)
        return pair, int(multiple / unit)


def _small_factors(whole: int) -> dict[int, int]:
    """Factor by trial division only; a large composite factor does no harm."""
    return sp.factorint(whole, limit=_TRIAL_DIVISION_LIMIT, use_rho=False, use_pm1=False)
