"""The logarithm of a product, split as far as the signs of its factors are known."""

from collections.abc import Callable
from typing import Any

import sympy as sp
from sympy import Basic, Expr

from ..expr.indexed import outermost

IsPositive = Callable[[Expr], bool]


def logs_split(expr: Basic, is_positive: IsPositive) -> Any:
    """Return `expr` with each logarithm of a product, a quotient or a power written as a sum."""
    return expr.replace(sp.log, lambda inside: sp.Add(*log_terms(inside, is_positive)))


def log_terms(product: Expr, is_positive: IsPositive) -> list[Expr]:
    """Return terms that add up to the logarithm of a positive `product`."""
    number, product = product.as_independent(*product.free_symbols, as_Add=False)
    terms, unsplit = ([_log_of_number(number)], []) if number.is_positive else ([], [number])
    for factor in sp.Mul.make_args(product):
        base, power = factor.as_base_exp()
        if isinstance(factor, sp.Product) and is_positive(outermost(factor)[0]):
            term, limits = outermost(factor)
            terms.append(sp.Sum(sp.Add(*log_terms(term, is_positive)), limits))
        elif not is_positive(base):
            unsplit.append(factor)
        elif power == 1:
            terms.append(sp.log(base))
        else:
            terms += [power * term for term in log_terms(base, is_positive)]
    return [term for term in (*terms, sp.log(sp.Mul(*unsplit))) if term != 0]


def _log_of_number(number: Expr) -> Expr:
    """Write log(1/√(2π)) as −log(2π)/2."""
    exponents = [factor.as_base_exp()[1] for factor in sp.Mul.make_args(number)]
    root = sp.ilcm(1, 1, *(each.q for each in exponents if each.is_Rational))
    top, bottom = sp.fraction(number**root if root < 4 else number)
    return (-sp.log(bottom) if top == 1 else sp.log(top / bottom)) / (root if root < 4 else 1)
