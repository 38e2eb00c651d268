"""Operations that SymPy would carry out at any cost, or over the complex numbers, made safe."""

import math
from collections.abc import Callable, Mapping

import sympy as sp

from . import limits

# Roots of a higher order than this are taken prime by prime.
_HIGHEST_PLAIN_ROOT = 100


def digits(number: sp.Rational) -> float:
    """Return roughly how many digits the longer part of a fraction has."""
    return math.log10(max(abs(number.p), number.q))


def _digits_of_factors(expr: sp.Expr) -> float:
    """Return the digits of the numbers that a power of `expr` would multiply out."""
    bases = (factor.as_base_exp() for factor in sp.Mul.make_args(expr))
    return sum(digits(base) for base, power in bases if base.is_Rational and power.is_number)


def is_awkward_root(exponent: sp.Expr) -> bool:
    """SymPy finds 12^(p/q) by way of integers with p digits, though a prime's power at once."""
    return bool(exponent.is_Rational and exponent.q > _HIGHEST_PLAIN_ROOT)


def power(base: sp.Expr, exponent: sp.Expr) -> sp.Expr:
    """Return base ** exponent, unless that would need too many digits."""
    if base is sp.E:
        return exp(exponent)
    if abs(exponent.as_coeff_Add()[0]) * _digits_of_factors(base) > limits.DIGITS:
        raise limits.too_large()
    if base.free_symbols and base.is_nonpositive and exponent.is_Number and exponent % 1 > 0:
        return sp.S.Zero**exponent  # √(−x²) is real only where it is √0
    coefficient, rest = base.as_coeff_Mul()
    if coefficient and is_awkward_root(exponent):
        primes = sp.factorrat(abs(coefficient), limit=2**15, use_rho=False, use_pm1=False)
        parts = (sp.Integer(prime) ** (count * exponent) for prime, count in primes.items())
        return sp.Mul(*parts, (sp.sign(coefficient) * rest) ** exponent)
    return base**exponent


def exp(exponent: sp.Expr) -> sp.Expr:
    """Return e ** exponent. SymPy turns c·log b into the power b^c, so that gets the same care."""
    for product in exponent.atoms(sp.Mul):
        coefficient, factors = product.as_coeff_mul()
        for factor in factors:
            size = _digits_of_factors(factor.args[0]) if isinstance(factor, sp.log) else 0
            if abs(coefficient) * size > limits.DIGITS:
                raise limits.too_large()
    terms = [term.as_coeff_Mul() for term in sp.Add.make_args(exponent)]
    powers = [power(log.args[0], c) for c, log in terms if isinstance(log, sp.log)]
    return sp.Mul(*powers, sp.exp(sp.Add(*(c * t for c, t in terms if not isinstance(t, sp.log)))))


def absolute(value: sp.Expr) -> sp.Expr:
    """Return |value| for a value that is real, although SymPy may not know it."""
    if value.is_extended_real:
        size = sp.Abs(value)
        if not size.has(sp.re, sp.im, sp.arg, sp.conjugate):
            return size
    factors = sp.Mul.make_args(value)
    if len(factors) > 1:
        return sp.Mul(*map(absolute, factors))
    base, exponent = value.as_base_exp()
    if base.is_positive or (exponent.is_number and not exponent.is_integer):
        return value
    if exponent.is_Integer and exponent != 1:
        return absolute(base) ** exponent
    return sp.Abs(value, evaluate=False)


def _of_modest_size(function: sp.FunctionClass, value: sp.Expr) -> sp.Expr:
    """Apply a relative of the factorial, which SymPy multiplies out for a number."""
    if value.is_Rational and max(abs(value), value.q) > limits.FACTORIAL and value.q <= 2:
        raise limits.too_large()
    return function(value)


def _polygamma(order: sp.Expr, value: sp.Expr) -> sp.Expr:
    """Unevaluated, which is quick; but a pole must show, or 0 times it would be 0."""
    return sp.zoo if value.is_Integer and value <= 0 else sp.polygamma(order, value, evaluate=False)


def substitute(expr: sp.Basic, values: Mapping[sp.Basic, sp.Basic]) -> sp.Basic:
    """Return `expr.xreplace(values)`, with powers and absolute values taken as above."""
    if expr in values:
        return values[expr]
    parts = tuple(substitute(part, values) for part in expr.args)
    return expr if parts == expr.args else CAREFULLY.get(expr.func, expr.func)(*parts)


CAREFULLY: dict[type, Callable[..., sp.Expr]] = {
    sp.Pow: power,
    sp.exp: exp,
    sp.Abs: absolute,
    sp.gamma: lambda u: _of_modest_size(sp.gamma, u),
    sp.loggamma: lambda u: _of_modest_size(sp.loggamma, u),
    sp.polygamma: _polygamma,
}
