"""The named parts of a formula, such as p = σ(z) and z = w·x + b, and the paths through them."""

from collections.abc import Iterator, Mapping
from graphlib import CycleError, TopologicalSorter
from itertools import pairwise

import sympy as sp
from sympy import Expr

from ..expr.errors import FormulaError
from ..expr.indexed import REPEATED, free_indices, is_entry, sequence, varies
from ..functions.statistical import normal_cdf, sigmoid

Parts = dict[Expr, Expr]


def innermost_first(parts: Mapping[Expr, Expr]) -> Parts:
    """Put each name after those that it is written in."""
    uses = {name: [other for other in parts if varies(parts[name], other)] for name in parts}
    try:
        return {name: parts[name] for name in TopologicalSorter(uses).static_order()}
    except CycleError as error:
        raise FormulaError(f"{error.args[1][0]} is defined in terms of itself") from None


def through(parts: Parts, x: Expr) -> Parts:
    """Return the parts, given innermost first, that change with x."""
    found: Parts = {}
    for name, body in parts.items():
        if any(varies(body, each) for each in (x, *found)):
            found[name] = body
    return found


def paths(parts: Parts, start: Expr, x: Expr) -> Iterator[tuple[Expr, ...]]:
    """Yield each chain of names by which `start` depends on x."""
    for name in (*reversed(parts), *([x] if x not in parts else [])):
        if varies(parts[start], name):
            onward = [(x,)] if name == x else paths(parts, name, x)
            yield from ((start, *path) for path in onward)


def links_are_direct(chains: list[tuple[Expr, ...]]) -> bool:
    """Return whether no link of one chain spans several of another.

    ∂L/∂z would otherwise stand for two things.
    """
    links = {pair for chain in chains for pair in pairwise(chain)}
    spans = {(a, b) for chain in chains for i, a in enumerate(chain) for b in chain[i + 2 :]}
    return not links & spans


def named_inner_sums(expr: Expr, taken: set[str]) -> tuple[Expr, Parts]:
    """Name a sum inside a sum z, and σ of it p, as a teacher would before differentiating."""
    parts: Parts = {}

    def named(part: Expr, letters: str) -> Expr:
        letter = next((each for each in letters if each not in taken), None)
        if letter is None or not (indices := free_indices(part)):
            return part
        taken.add(letter)
        parts[name := sequence(letter)(*indices)] = part
        return name

    inner = (call for total in expr.atoms(*REPEATED) for call in total.atoms(sigmoid, normal_cdf))
    for call in sorted(set(inner), key=sp.default_sort_key):
        if call.has(*REPEATED) and expr.has(call):
            argument = named(call.args[0], "zuva")
            if is_entry(argument):
                expr = expr.xreplace({call: named(call.func(argument), "pqrs")})
    return expr, parts
