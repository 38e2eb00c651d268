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
from ..expr.indexed import free_indices, is_entry, is_indexed, outermost, varies
from ..expr.polynomials import TooManyTerms
from ..expr.substitutions import T, substitutions
from ..functions import Named
from .sums import split_sum

_HIGHEST_DEGREE = 64
_MOST_VARIABLES = 24


def tidied(line: Expr) -> Iterator[tuple[str, Expr]]:
    """Yield ever shorter forms of `line`, each with the move that gives it."""
    if line.has(sp.Piecewise):
        return
    if line.has(sp.Sum):
        for reason, move in (
            ("simplify each term", _terms_tidied),
            ("take out what is the same in every term", _constants_outside),
        ):
            if (moved := line.replace(lambda part: isinstance(part, sp.Sum), move)) != line:
                yield reason, (line := moved)
    signless = line.replace(lambda part: part.is_Mul and part.has(sp.sign), _signs_absorbed)
    expanded = multiplied_out(signless)
    has_roots = any(power.exp.is_Rational and power.exp.q > 1 for power in line.atoms(sp.Pow))
    # Multiplying out joins a root to the whole powers of its base.
    factored = _factored(expanded if has_roots else signless)
    rearranged = min(
        ("multiply out and collect like terms", expanded),
        (
            "put over one denominator, and factor"
            if _has_fraction(line)
            else "collect like terms, and factor",
            factored,
        ),
        key=lambda move: length(move[1]),
    )
    for reason, form in ("use u·sign(u) = |u|", signless), rearranged:
        if length(form) < length(line):
            line = form
            yield reason, form


def _has_fraction(expr: Expr) -> bool:
    return any(sp.denom(term) != 1 for term in sp.Add.make_args(expr))


def _terms_tidied(total: Expr) -> Expr:
    term, limits = outermost(total)
    tidy = [term, *(form for _, form in tidied(term))][-1]
    constants = any(varying == 1 for _, varying in split_sum(term, limits))
    return total if constants and not tidy.is_Add else sp.Sum(tidy, limits)


def _constants_outside(total: Expr) -> Expr:
    """Write Σ c·aᵢ as c·Σ aᵢ, and Σ (c + aᵢ) as n·c + Σ aᵢ."""
    term, (index, first, last) = outermost(total)
    constant, rest = term.as_independent(index, as_Add=True)
    if rest.is_Add and constant != 0 and not all(t.is_Mul for t in (constant, *rest.args)):
        constant, rest = sp.S.Zero, term
    factor, rest = rest.as_independent(index, as_Add=False) if rest != 0 else (rest, sp.S.One)
    return (last - first + 1) * constant + factor * sp.Sum(rest, (index, first, last))


def _in_shares(f: Expr, expr: Expr, slope: Expr) -> Expr | None:
    """Return `slope` by way of f at each index, where f is one term over a sum, as softmax is."""
    top, total = sp.fraction(expr)
    if not total.has(sp.Sum) or free_indices(total) or len(free_indices(top)) != 1 or top.is_Mul:
        return None
    (index,), whole = free_indices(top), sp.Dummy(real=True)
    shares = {top.xreplace({index: i}): f.xreplace({index: i}) * whole for i in free_indices(slope)}
    renamed = {each: whole for each in slope.atoms(sp.Sum) if each.dummy_eq(total)}
    mask = Mask()
    plain = mask.on(slope.xreplace(renamed))
    back = {symbol: shares.get(part, part) for part, symbol in mask.symbols.items()}
    return _factored(plain.xreplace(back))


def factored_in(f: Expr, expr: Expr, factor: Expr) -> Expr:
    """Return `factor` as one fraction, with `expr` in the place of f."""
    return _factored(factor.xreplace({f: expr}))


def in_terms_of(f: Expr, expr: Expr, slope: Expr, x: Symbol) -> Expr | None:
    """Return `slope` written with f, the value of `expr`, if that is shorter."""
    if not varies(expr, x) or expr == x or slope.has(sp.Piecewise):
        return None
    if is_indexed(expr):
        shares = _in_shares(f, expr, slope)
        return shares if shares is not None and not shares.has(sp.Dummy, sp.Sum) else None
    value = sp.Dummy(real=True)
    forms = [slope.xreplace({expr: value})]
    ratio = _factored(slope / expr)
    if not sp.denom(ratio).has(x):
        forms.append(value * ratio)
    for _, (function, in_t) in substitutions(sp.Tuple(expr, slope), x):
        top, bottom = sp.fraction(_factored(function))
        for t in (T, sp.sqrt(T)):  # (t − 1/t)/(t + 1/t) is a function of t²
            if line := linear_root((top - value * bottom).xreplace({T: t}), T):
                forms.append(_factored(_factored(in_t).xreplace({T: t}).xreplace({T: line[1]})))
                break
    best = min((form for form in forms if form.has(value)), key=length, default=None)
    if best is None or length(best) >= length(slope):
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


def length(expr: Expr) -> int:
    """Count what a reader has to take in: names and numbers, but not signs."""
    if isinstance(expr, sp.Sum | sp.Product):
        return 1 + length(expr.function)
    if expr.is_Atom or is_entry(expr) or isinstance(expr, Named):
        return int(expr is not sp.S.NegativeOne)
    negated = expr.is_Add and sp.S.NegativeOne in expr.args and all(map(_is_negated, expr.args))
    return sum(map(length, expr.args)) + expr.is_Function + negated


def _is_negated(term: Expr) -> bool:
    return term.could_extract_minus_sign()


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
        most = min(2 * length(expr) + 10, MOST_TERMS)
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
