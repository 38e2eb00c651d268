"""Shorter ways to write a derivative. None is trusted: `Derivation` checks each one."""

from collections import defaultdict
from collections.abc import Iterator
from functools import reduce

import sympy as sp
from sympy import Expr, Symbol

from ..expr.factoring import (
    MOST_TERMS,
    Mask,
    factors_of,
    linear_root,
    multiplied_out,
    product_of,
    shortest,
)
from ..expr.polynomials import TooManyTerms
from ..expr.substitutions import T, substitutions

_HIGHEST_DEGREE = 64
_MOST_VARIABLES = 24


def tidied(line: Expr) -> Iterator[tuple[str, Expr]]:
    """Yield ever shorter forms of `line`, each with the move that gives it."""
    if line.has(sp.Piecewise):
        return
    signless = line.replace(lambda part: part.is_Mul and part.has(sp.sign), _signs_absorbed)
    expanded = multiplied_out(signless)
    has_roots = any(power.exp.is_Rational and power.exp.q > 1 for power in line.atoms(sp.Pow))
    # Multiplying out joins a root to the whole powers of its base.
    factored = _factored(expanded if has_roots else signless)
    rearranged = min(
        ("multiply out and collect like terms", expanded),
        ("put over one denominator, and factor", factored),
        key=lambda move: _length(move[1]),
    )
    for reason, form in ("use u·sign(u) = |u|", signless), rearranged:
        if _length(form) < _length(line):
            line = form
            yield reason, form


def in_terms_of(f: Expr, expr: Expr, slope: Expr, x: Symbol) -> Expr | None:
    """Return `slope` written with f, the value of `expr`, if that is shorter."""
    if not expr.has(x) or expr == x or slope.has(sp.Piecewise):
        return None
    value = sp.Dummy(real=True)
    forms = [slope.xreplace({expr: value})]
    ratio = _factored(slope / expr)
    if not sp.denom(ratio).has(x):
        forms.append(value * ratio)
    for _, (function, in_t) in substitutions(sp.Tuple(expr, slope), x):
        top, bottom = sp.fraction(_factored(function))
        if line := linear_root(top - value * bottom, T):
            forms.append(_factored(in_t.xreplace({T: line[1]})))
    best = min((form for form in forms if form.has(value)), key=_length, default=None)
    if best is None or _length(best) >= _length(slope):
        return None
    return best.xreplace({value: f})


class _RelatedPowers(Mask):
    """Writes the powers of one base in `expr` by one symbol, so that they can cancel.

    Differentiating turns xⁿ into xⁿ⁻¹, √u into 1/√u, and exp(3 − x/2) into its square.
    """

    def __init__(self, expr: Expr) -> None:
        super().__init__()
        self._powers: dict[Expr, list[Expr]] = defaultdict(list)
        for power in sorted(expr.atoms(sp.Pow, sp.exp), key=sp.default_sort_key):
            if not power.exp.is_Integer and not power.is_number:
                self._powers[power.base].append(power.exp)

    def on_power(self, expr: Expr, base: Expr, power: Expr) -> Expr:
        if power.is_Integer and power != 1 and abs(power) <= _HIGHEST_DEGREE:
            return self.on(base) ** power
        if power not in self._powers[base]:
            return self.symbol(expr)
        if power.is_Rational:
            lowest = min(p for p in self._powers[base] if (power - p).is_Integer)
            return self.symbol(base**lowest) * self.on(base ** (power - lowest))
        whole, varying = _apart(base, power)
        ratios = (_apart(base, p)[1].primitive() for p in self._powers[base])
        size, shape = varying.primitive()
        kin = [(count, rest) for count, rest in ratios if rest in (shape, -shape)]
        unit = reduce(sp.Rational.gcd, (count for count, _ in kin))
        if size > _HIGHEST_DEGREE * unit:
            return self.symbol(expr)
        side = 1 if shape == kin[0][1] else -1
        symbol = self.symbol(base ** (side * unit * shape))
        return symbol ** (side * size / unit) * self.on(base**whole)


def _apart(base: Expr, power: Expr) -> tuple[Expr, Expr]:
    """Split a whole number off the power of a variable."""
    whole, rest = power.as_coeff_Add()
    return (whole, rest) if whole.is_Integer and not base.is_number else (sp.S.Zero, power)


def _length(expr: Expr) -> int:
    """Count what a reader has to take in: names and numbers, but not signs."""
    if expr.is_Atom:
        return int(expr is not sp.S.NegativeOne)
    return sum(map(_length, expr.args)) + expr.is_Function


def _signs_absorbed(product: Expr) -> Expr:
    powers = product.as_powers_dict()
    for sign in (factor for factor in product.args if isinstance(factor, sp.sign)):
        u = sign.args[0]
        if (count := sp.S(powers.get(u, 0))).is_Integer and count > 0:
            return product / (u * sign) * sp.Abs(u)
        if 1 / sp.Abs(u) in product.args:
            return product / sign * sp.Abs(u) / u
    return product


def _factored(expr: Expr) -> Expr:
    """Return `expr` as one fraction in factors, unless that is too long to be of use."""
    if len(expr.free_symbols) > _MOST_VARIABLES:
        return expr
    try:
        most = min(2 * _length(expr) + 10, MOST_TERMS)
        constant, factors = factors_of(expr, _RelatedPowers(expr), most)
    except TooManyTerms:
        return expr
    for index, (factor, power) in enumerate(factors):
        if factor.as_coeff_Add()[0] < 0:  # 1 − f, as in books
            factors[index], constant = (-factor, power), constant * sp.S.NegativeOne**power
    top, bottom = map(shortest, sp.fraction(product_of(constant, factors)))
    if any(power.exp.free_symbols for power in expr.atoms(sp.Pow)):  # xⁿ/x is xⁿ⁻¹
        return sp.powsimp(top / bottom, combine="exp")
    return top / bottom
