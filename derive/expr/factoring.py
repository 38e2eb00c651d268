"""Factoring, with every exponential, root and other function held as an unknown of its own."""

import math
from collections.abc import Callable
from functools import reduce

import sympy as sp

from .polynomials import TooManyTerms, factored, ring_of

HIGHEST_DEGREE = 12
# No formula is made shorter or plainer by a sum that is longer than this.
MOST_TERMS = 250

Factors = list[tuple[sp.Expr, int]]


class Mask:
    """Stands plain symbols for all that is not a rational function, and puts it back after.

    Left to itself, SymPy would read e^(1.7x) as the 17th power of e^(x/10), and rewrite arguments.
    """

    def __init__(self) -> None:
        self.symbols: dict[sp.Expr, sp.Symbol] = {}

    def on(self, expr: sp.Expr) -> sp.Expr:
        """Return `expr` as a rational function of the mask's symbols."""
        if expr.is_Rational:
            return expr
        if expr.is_Add or expr.is_Mul:
            return expr.func(*map(self.on, expr.args))
        return self.symbol(expr) if expr.is_Symbol else self.on_power(expr, *expr.as_base_exp())

    def on_power(self, expr: sp.Expr, base: sp.Expr, power: sp.Expr) -> sp.Expr:
        """Like `on`, for `expr` = base ** power."""
        count, rest = power.as_coeff_Mul()
        if base.is_Add and power == -1:
            return 1 / self.on(base)
        if count.is_Rational and abs(count.p) <= HIGHEST_DEGREE and not expr.is_number:
            if power.is_Integer and power != 1:
                return self.on(base) ** power
            unit = base ** (rest / count.q)
            # A formula in e⁻ˣ stays in e⁻ˣ.
            falling = base is sp.E and count < 0 and unit not in self.symbols
            if power != 1 and (falling or 1 / unit in self.symbols):
                return self.symbol(1 / unit) ** -count.p
            if count.p != 1:
                return self.symbol(unit) ** count.p
        return self.symbol(expr)

    def off(self, expr: sp.Expr) -> sp.Expr:
        """Undo `on`."""
        return expr.xreplace({symbol: part for part, symbol in self.symbols.items()})

    def symbol(self, part: sp.Expr) -> sp.Symbol:
        """Return the symbol that stands for `part`."""
        return self.symbols.setdefault(part, sp.Symbol(f"part{len(self.symbols):04}"))


def masked(change: Callable[[sp.Expr], sp.Expr], expr: sp.Expr) -> sp.Expr:
    """Apply an operation on rational functions, such as `expand`, to the outside of `expr`."""
    mask = Mask()
    return mask.off(change(mask.on(expr)))


def factors_of(
    expr: sp.Expr, mask: Mask | None = None, most_terms: float = math.inf
) -> tuple[sp.Rational, Factors]:
    """Return `expr` as one fraction: a number, and factors with their whole powers.

    Raises `TooManyTerms` if some sum on the way would be longer than `most_terms`.
    """
    mask = mask or Mask()
    plain = mask.on(expr)
    ring = ring_of(len(mask.symbols))
    generators = dict(zip(mask.symbols.values(), ring.gens, strict=False))
    number, powers = factored(plain, ring, generators, most_terms)
    constant, factors = ring.domain.to_sympy(number), []
    for monic, power in sorted(powers.items(), key=lambda f: (f[1] < 0, len(f[0]), f[0].terms())):
        scale, whole = monic.clear_denoms()
        factor = whole.as_expr(*generators, *ring.symbols[len(generators) :])
        side = -1 if _minus_signs(factor) > 0 else 1
        constant /= sp.Integer(side * scale) ** power
        factors.append((mask.off(side * factor), power))
    return constant, factors


def product_of(constant: sp.Expr, factors: Factors) -> sp.Expr:
    """Undo `factors_of`. A minus sign goes into a difference, so that −(y − 1) is 1 − y."""
    factors = list(factors)
    differences = [
        index
        for index, (factor, power) in enumerate(factors)
        if power % 2 and factor.is_Add and _minus_signs(factor) > -len(factor.args)
    ]
    if constant < 0 and differences:
        index = max(differences, key=lambda index: _minus_signs(factors[index][0]))
        constant, factors[index] = -constant, (-factors[index][0], factors[index][1])
    return sp.Mul(constant, *(factor**power for factor, power in factors))


def multiplied_out(expr: sp.Expr) -> sp.Expr:
    """Multiply out all but denominators and arguments, unless that would give too many terms."""

    def terms(part: sp.Expr) -> tuple[sp.Expr, ...]:
        if part.is_Add:
            return sp.Add.make_args(sp.Add(*(term for each in part.args for term in terms(each))))
        if part.is_Mul:
            return reduce(times, sorted(map(terms, part.args), key=len))
        if part.is_Pow and part.base.is_Add and part.exp.is_Integer and 0 < part.exp < MOST_TERMS:
            return reduce(times, [terms(part.base)] * part.exp)
        return (part,)

    def times(first: tuple[sp.Expr, ...], second: tuple[sp.Expr, ...]) -> tuple[sp.Expr, ...]:
        if len(first) * len(second) > MOST_TERMS:
            raise TooManyTerms
        return sp.Add.make_args(sp.Add(*(a * b for a in first for b in second)))

    try:
        return sp.Add(*terms(expr))
    except TooManyTerms:
        return expr


def linear_root(expr: sp.Expr, symbol: sp.Symbol) -> tuple[sp.Expr, sp.Expr] | None:
    """Return the slope and the root of `expr`, if it is a straight line in `symbol`."""
    if not expr.has(symbol) or not expr.is_polynomial(symbol):
        return None
    slope = expr.diff(symbol)
    if slope == 0 or slope.has(symbol):
        return None
    return slope, -expr.xreplace({symbol: sp.S.Zero}) / slope


def shortest(product: sp.Expr) -> sp.Expr:
    """Multiply out a product of sums if that makes it shorter, as (1 − y)(1 + y) is."""
    if sum(factor.is_Add for factor in sp.Mul.make_args(product)) < 2:
        return product
    expanded = masked(sp.expand, product)
    return expanded if len(sp.Add.make_args(expanded)) <= 2 else product


def _minus_signs(total: sp.Expr) -> int:
    """Return how many more terms are subtracted than added."""
    return sum(1 if term.as_coeff_Mul()[0] < 0 else -1 for term in sp.Add.make_args(total))
