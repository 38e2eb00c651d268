"""Exponentials, logarithms, roots and absolute values of forms.

Each rewriting holds wherever the expression is real. That is why log u may be read as log |u|,
which splits over the factors of u whatever their signs, and a power as exp(p log |u|).
"""

import sympy as sp
from sympy.polys.fields import FracElement
from sympy.polys.rings import PolyElement

from .algebra import Algebra, Generator
from .signs import NON_NEGATIVE, NON_ZERO, POSITIVE, factorise

_HIGHEST_ROOT = 12
_SMALL_POWERS = range(-12, 13)
_LARGEST_CONSTANT_POWER = 4096
_TRIAL_DIVISION_LIMIT = 1000


class Exponentials(Algebra):
    """An algebra with generators for exp of a term, and for log and roots of an irreducible."""

    def magnitude(self, value: FracElement, power: FracElement) -> FracElement:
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
        for number, side in ((abs(constant.numerator), 1), (constant.denominator, -1)):
            for prime, power in _small_factors(int(number)).items():
                total += side * power * self._log_of_factor(self.field.ring(prime))
        logs = [power * self._log_of_factor(factor) for factor, power in factors]
        whole = sum(logs, total)
        inner = self.generator_of(logs[0]) if total and len(logs) == 1 else None
        if inner and inner.function is sp.log:
            # The sign of log(1 + 2x) is not plain from those of log 2 and log(x + ½).
            side = 1 if whole.numer.LC > 0 else -1
            self.facts.link(whole.numer.monic().copy(), side * (value**2 - 1))
        return whole

    def _log_of_factor(self, factor: PolyElement) -> FracElement:
        if (inner := self.generator_of(factor)) and inner.function in (sp.exp, sp.root, sp.Abs):
            return inner.arguments[0]
        argument = self.field(factor)
        if inner and inner.function is sp.LambertW:
            return self.log(*inner.arguments) - argument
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
        factors = [self.field.one]
        for multiple, term in self.terms(value):
            inner = self.generator_of(term)
            if inner and inner.function is sp.log and abs(multiple) < _LARGEST_CONSTANT_POWER:
                factors.append(self._rational_power(term, inner.arguments[0], multiple))
            elif inner and multiple in _SMALL_POWERS and self._is_nonzero_lambert(inner):
                factors.append((inner.arguments[0] / term) ** int(multiple))
            else:
                factors.append(self._exponential(term, multiple))
        return self.reduced(self.product(factors))

    def _is_nonzero_lambert(self, generator: Generator) -> bool:
        return generator.function is sp.LambertW and 0 not in self.facts.signs(*generator.arguments)

    def lambert(self, value: FracElement) -> FracElement:
        """Return W(value): the w ≥ −1 for which w·exp(w) is `value`."""
        if not value:
            return value
        if (found := self.find(sp.LambertW, value)) is not None:
            return found
        exponents = [
            power * inner.arguments[0]
            for factor, power in factorise(value)[1]
            if (inner := self.generator_of(factor)) and inner.function is sp.exp
        ]
        logs = [self.log(self.field(factor)) for factor, _ in factorise(value)[1]]
        whole = sum(exponents, self.field.zero)
        for w in (
            whole,
            *exponents,
            *(whole + log for log in logs),
            self.reduced(value / self.exp(whole)),
        ):
            if self.facts.signs(w + self.field.one) <= NON_NEGATIVE and self.is_zero(
                w * self.exp(w) - value
            ):
                return w
        found = self.add(sp.LambertW, (value,), sp.LambertW(self.meaning(value), evaluate=False))
        self.facts.link(found.numer, value)
        self.facts.assume(found + 1, NON_NEGATIVE)
        return found

    def _exponential(self, term: FracElement, multiple: sp.Rational) -> FracElement:
        meaning = self.meaning(term)
        unit = self.unit((sp.exp, meaning), multiple)
        exponent = self.product([term, self.number(unit)])
        if (found := self.find(sp.exp, exponent)) is None:
            found = self.add(sp.exp, (exponent,), sp.exp(unit * meaning, evaluate=False))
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
        unit = self.unit((sp.root, self.meaning(base)), sp.Rational(1, part.q))
        exponent = self.product([log, self.number(unit)])
        if (root := self.find(sp.root, exponent)) is None:
            root = self.add(sp.root, (exponent,), self.meaning(size) ** unit)
            self._define_root(root, unit.q, size)
        return result * root ** int(part / unit)

    def _absolute(self, log: FracElement, base: FracElement) -> FracElement:
        if (found := self.find(sp.Abs, log, base)) is None:
            signs = self.facts.signs(base)
            if not signs >= NON_ZERO:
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


def _small_factors(whole: int) -> dict[int, int]:
    """Factor by trial division only; a large composite factor does no harm."""
    return sp.factorint(whole, limit=_TRIAL_DIVISION_LIMIT, use_rho=False, use_pm1=False)
