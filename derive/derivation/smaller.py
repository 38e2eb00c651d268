"""Small identities that, once proved, prove a large one."""

from collections import defaultdict

import sympy as sp
from sympy import Basic, Expr
from sympy.core.function import AppliedUndef

from .meaning import BINDING

# A call with this many parts is worth a letter of its own.
_LONG_CALL = 12
# A part of one of these may go unevaluated, or hold a bound variable.
_HIDING = (sp.Piecewise, sp.Derivative, AppliedUndef, sp.KroneckerDelta, *BINDING)


def letters_for_shared_calls(left: Expr, right: Expr) -> dict[Expr, sp.Dummy]:
    """A letter for each long call that both sides make. What holds for any value holds for its."""
    shared = left.atoms(sp.Function) & right.atoms(sp.Function)
    sizes = {call: sum(1 for _ in sp.preorder_traversal(call)) for call in shared}
    letters = {
        call: sp.Dummy(positive=True) if isinstance(call, sp.exp) else sp.Dummy(real=True)
        for call in sorted(shared, key=lambda call: (sizes[call], sp.default_sort_key(call)))
        if sizes[call] >= _LONG_CALL
    }
    if not letters or sp.Tuple(left, right).has(*_HIDING):
        return {}
    # A call that is not real must leave both sides without a value.
    ours, theirs = (side.xreplace(letters).atoms(sp.Dummy) for side in (left, right))
    return letters if ours == theirs else {}


def by_coefficient(left: Expr, right: Expr) -> list[tuple[Expr, Expr]]:
    """Pairs that, if each is equal, make `left` equal to `right`.

    They are the coefficients of the symbols that enter only through sums and products. The entries
    of a matrix product repeat a few such coefficients, so each is proved only once.
    """
    opaque = {part: sp.Dummy() for side in (left, right) for part in _beyond_polynomials(side)}
    meanings = {dummy: part for part, dummy in opaque.items()}
    plain = (left.free_symbols | right.free_symbols) - sp.Tuple(*opaque).free_symbols
    if not plain or not opaque:
        return [(left, right)]
    outer = sorted(plain, key=sp.default_sort_key)
    ring, *_ = sp.ring([*outer, *meanings], sp.QQ)
    found: dict[tuple, list] = defaultdict(lambda: [ring.zero, ring.zero])
    for place, side in enumerate((left, right)):
        for powers, number in ring(side.xreplace(opaque)).terms():
            inner = (0,) * len(outer) + powers[len(outer) :]
            found[powers[: len(outer)]][place] += ring({inner: number})
    pairs = (tuple(part.as_expr().xreplace(meanings) for part in pair) for pair in found.values())
    return list(dict.fromkeys(pairs))


def _beyond_polynomials(expression: Basic) -> list[Basic]:
    """The largest parts that are not sums, products or whole powers of symbols and rationals."""
    if expression.is_Symbol or expression.is_Rational:
        return []
    whole_power = expression.is_Pow and expression.exp.is_Integer and expression.exp > 0
    if expression.is_Add or expression.is_Mul or whole_power:
        return [part for argument in expression.args for part in _beyond_polynomials(argument)]
    return [expression]
