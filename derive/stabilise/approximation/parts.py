"""Find the parts of a formula that depend on its arguments through one inner quantity.

Each is a function of one argument, for which the search is much stronger.
"""

from collections.abc import Iterator

import sympy as sp

from ..rewriting.algebra import atoms, size, unsigned
from ..rewriting.forms import Form
from ..rewriting.primitives import textbook
from ..rewriting.rules import LINEAR

t = sp.Symbol("t", real=True)

Parts = dict[sp.Symbol, tuple[sp.Expr, sp.Expr]]  # a placeholder stands for (h(t), inner quantity)


def separate(e: sp.Expr, through_exponentials: bool = False) -> tuple[sp.Expr, Parts]:
    """Return `e` with a placeholder for each of its largest such parts.

    With `through_exponentials`, a function of eˣ counts as one of that, and not of x. Its whole
    tail is then a short range, which one polynomial can cover.
    """
    parts: dict[tuple[sp.Expr, sp.Expr], sp.Symbol] = {}
    calls = (node for node in sp.preorder_traversal(e) if isinstance(node, sp.Function))
    inner = (
        unsigned(sp.factor_terms(call.args[-1]))
        for call in calls
        if isinstance(call.args[-1], sp.Expr) and call.free_symbols
    )
    quantities = list(dict.fromkeys([*sorted(e.free_symbols, key=str), *reversed(list(inner))]))

    if through_exponentials:
        quantities = [z for z in quantities if isinstance(z, sp.exp)]

    def placeholder(h: sp.Expr, z: sp.Expr) -> sp.Symbol:
        return parts.setdefault((textbook(h), z), sp.Symbol(f" part {len(parts)}", real=True))

    def visit(node: sp.Expr) -> sp.Expr:
        if not isinstance(node, sp.Expr) or not node.args or isinstance(node, sp.Piecewise):
            return node
        for z in quantities:
            pieces = node.args if node.is_Add or node.is_Mul else (node,)
            through = {piece: _in_terms_of(piece, z) for piece in pieces}
            inside = [h for h in through.values() if h is not None]
            if inside and _worth_a_search(
                h := node.func(*inside) if len(pieces) > 1 else inside[0]
            ):
                rest = [visit(piece) for piece, found in through.items() if found is None]
                return node.func(placeholder(h, z), *rest) if rest else placeholder(h, z)
        return node.func(*map(visit, node.args))

    return visit(e), {symbol: part for part, symbol in parts.items()}


def interpolations(form: Form, args: tuple[sp.Symbol, ...]) -> Iterator[Form]:
    """Write `form` as y·f(1) + (1 − y)·f(0), for each argument y in which it is linear."""
    e = form.expression
    for arg in args:
        if e.is_Add and e.has(arg) and e.is_polynomial(arg) and not e.diff(arg).has(arg):
            gathered = arg * e.subs(arg, 1) + (1 - arg) * e.subs(arg, 0)
            yield Form(gathered, (*form.rules, LINEAR.name), form.given)


def _in_terms_of(e: sp.Expr, z: sp.Expr) -> sp.Expr | None:
    if not e.free_symbols:
        return e
    if isinstance(e, sp.exp) and isinstance(z, sp.exp) and (n := e.exp / z.exp).is_Integer:
        return t**n
    if e.free_symbols == z.free_symbols and size(e) <= 2 * size(z) + 4:
        for sign in (1, -1):
            if (ratio := sign * sp.factor_terms(sign * e) / z).is_number:
                return ratio * t
    if (
        not e.args
        or not e.free_symbols >= z.free_symbols
        or not isinstance(e, sp.Expr)
        or isinstance(e, sp.Piecewise)
    ):
        return None
    args = [_in_terms_of(arg, z) for arg in e.args]
    if None not in args:
        return e.func(*args)
    if e.is_Mul and z.is_Mul and size(rest := e / z) < size(e):
        found = _in_terms_of(rest, z) if len(sp.Mul.make_args(rest)) < len(e.args) else None
        return None if found is None else t * found
    return None


def _worth_a_search(h: sp.Expr) -> bool:
    """Whether a sum in `h` involves a function, and so might cancel or overflow."""
    sums = (node for node in sp.preorder_traversal(h) if node.is_Add)
    return any(atom.has(t) and atom != t for node in sums for atom in atoms(node))
