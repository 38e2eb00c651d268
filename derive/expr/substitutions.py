"""Finding the t of "let t = eˣ": one expression through which another depends on x."""

from collections import defaultdict
from collections.abc import Iterator
from functools import reduce
from typing import Any

import sympy as sp
from sympy import Basic, Expr, Symbol

from .factoring import HIGHEST_DEGREE, MOST_TERMS, factors_of, masked, product_of
from .polynomials import TooManyTerms

T = sp.Dummy("t", real=True)


def substitutions(expr: Basic, x: Symbol) -> Iterator[tuple[Expr, Any]]:
    """Yield each t through which `expr` depends on x, outermost first, and `expr` in `T`."""
    nodes = list(dict.fromkeys(node for node in sp.preorder_traversal(expr) if node.has(x)))
    nodes = [node for node in nodes if isinstance(node, Expr)]
    powers_of: dict[Expr, dict[Expr, Expr]] = defaultdict(dict)
    for node in nodes:
        base, power = node.as_base_exp()
        powers_of[base][node] = power
    for base in dict.fromkeys(node.as_base_exp()[0] for node in nodes if node != expr):
        powers = powers_of[base]
        if isinstance(base, sp.Abs):
            squares = (n for n in nodes if n.is_Pow and n.base == base.args[0] and n.exp.is_even)
            powers |= {node: node.exp for node in squares}
        proper = {node: power for node, power in powers.items() if node != base}
        for group in (proper, powers) if proper != powers else (powers,):
            if group and (found := _common_power(base, group, x)) is not None:
                t, replacements = found
                if t != expr and not (in_t := expr.xreplace(replacements)).has(x):
                    yield t, in_t


def _common_power(
    base: Expr, powers: dict[Expr, Expr], x: Symbol
) -> tuple[Expr, dict[Expr, Expr]] | None:
    """Return t = baseᵘ, and each of `powers` as a multiple of a whole power of it."""
    first = min(
        powers.values(), key=lambda p: (p.could_extract_minus_sign(), sp.default_sort_key(p))
    )
    ratios = {}
    for node, power in powers.items():
        ratios[node] = power / first if base.has(x) else _ratio_of_slopes(power, first, x)
        if not ratios[node].is_Rational:
            return None
    unit = reduce(sp.Rational.gcd, ratios.values())
    if any(abs(ratio / unit) > HIGHEST_DEGREE for ratio in ratios.values()):
        return None
    return base ** (first * unit), {
        node: base ** masked(sp.expand, powers[node] - ratio * first) * T ** (ratio / unit)
        for node, ratio in ratios.items()
    }


def _ratio_of_slopes(above: Expr, below: Expr, x: Symbol) -> Expr:
    ratio = sp.S.One if above == below else above.diff(x) / below.diff(x)
    try:
        return product_of(*factors_of(ratio, most_terms=MOST_TERMS)) if ratio.args else ratio
    except TooManyTerms:
        return ratio
