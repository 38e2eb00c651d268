"""Finding the t of "let t = eˣ": one expression through which another depends on x."""

from collections.abc import Iterator
from functools import reduce
from typing import Any

import sympy as sp
from sympy import Basic, Expr, Symbol

from .factoring import HIGHEST_DEGREE, masked

T = sp.Dummy("t", real=True)


def substitutions(expr: Basic, x: Symbol) -> Iterator[tuple[Expr, Any]]:
    """Yield each t through which `expr` depends on x, outermost first, and `expr` in `T`."""
    nodes = list(dict.fromkeys(node for node in sp.preorder_traversal(expr) if node.has(x)))
    nodes = [node for node in nodes if isinstance(node, Expr)]
    for base in dict.fromkeys(node.as_base_exp()[0] for node in nodes if node != expr):
        powers = {node: node.as_base_exp()[1] for node in nodes if node.as_base_exp()[0] == base}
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
    if base.has(x):
        ratios = {node: power / first for node, power in powers.items()}
    else:
        ratios = {node: masked(sp.cancel, p.diff(x) / first.diff(x)) for node, p in powers.items()}
    if not all(ratio.is_Rational for ratio in ratios.values()):
        return None
    unit = reduce(sp.Rational.gcd, ratios.values())
    if any(abs(ratio / unit) > HIGHEST_DEGREE for ratio in ratios.values()):
        return None
    return base ** (first * unit), {
        node: base ** masked(sp.expand, powers[node] - ratio * first) * T ** (ratio / unit)
        for node, ratio in ratios.items()
    }
