"""The functions that can be undone: by what, on which values, and on which branch."""

from collections.abc import Callable
from dataclasses import dataclass

import sympy as sp
from sympy import Expr, pi

from ..expr.domains import Domain


@dataclass(frozen=True)
class Undoing:
    """f(u) = r exactly when r meets `reaches` and u = `inverse`(r), for u on the `branch`."""

    inverse: Callable[[Expr], Expr]
    reason: str
    reaches: Callable[[Expr], Domain] = lambda r: ()
    branch: Callable[[Expr], Domain] = lambda u: ()
    increasing: bool = True


def above(value: Expr, bound: Expr | int, *, strictly: bool = True) -> sp.Rel:
    """Return value > bound, without SymPy's deciding it."""
    return (sp.Gt if strictly else sp.Ge)(value - bound, 0, evaluate=False)


def _between(
    low: Expr | int, high: Expr | int, *, strictly: bool = True
) -> Callable[[Expr], Domain]:
    return lambda u: (above(u, low, strictly=strictly), above(-u, -high, strictly=strictly))


def _from(low: int, side: int = 1) -> Callable[[Expr], Domain]:
    return lambda u: (above(side * u, low, strictly=False),)


_CLOSED_UNIT = _between(-1, 1, strictly=False)
_HALF_TURNS = (0, 1, -1, 2, -2, 3, -3, 4, -4)


def _sine(k: int) -> Undoing:
    branch = _between(k * pi - pi / 2, k * pi + pi / 2, strictly=False)
    side = 1 - 2 * (k % 2)
    return Undoing(lambda r: k * pi + side * sp.asin(r), "undo sin", _CLOSED_UNIT, branch, side > 0)


def _cosine(k: int) -> Undoing:
    branch = _between(k * pi, (k + 1) * pi, strictly=False)
    side = 1 - 2 * (k % 2)
    start = (k + k % 2) * pi
    return Undoing(lambda r: start + side * sp.acos(r), "undo cos", _CLOSED_UNIT, branch, side < 0)


def _tangent(k: int) -> Undoing:
    branch = _between(k * pi - pi / 2, k * pi + pi / 2)
    return Undoing(lambda r: k * pi + sp.atan(r), "undo tan", branch=branch)


def _cotangent(k: int) -> Undoing:
    branch = _between(k * pi, (k + 1) * pi)
    return Undoing(
        lambda r: k * pi + pi / 2 - sp.atan(r), "undo cot", branch=branch, increasing=False
    )


BRANCHES: dict[type, tuple[Undoing, ...]] = {
    sp.exp: (Undoing(sp.log, "take logarithms", lambda r: (above(r, 0),)),),
    sp.log: (Undoing(sp.exp, "exponentiate"),),
    sp.sinh: (Undoing(sp.asinh, "undo sinh"),),
    sp.tanh: (Undoing(sp.atanh, "undo tanh", _between(-1, 1)),),
    sp.cosh: (
        Undoing(sp.acosh, "undo cosh, on its rising side", _from(1), _from(0)),
        Undoing(
            lambda r: -sp.acosh(r), "undo cosh, on its falling side", _from(1), _from(0, -1), False
        ),
    ),
    sp.asinh: (Undoing(sp.sinh, "take sinh"),),
    sp.atanh: (Undoing(sp.tanh, "take tanh"),),
    sp.acosh: (Undoing(sp.cosh, "take cosh", _from(0)),),
    sp.atan: (Undoing(sp.tan, "take the tangent", _between(-pi / 2, pi / 2)),),
    sp.asin: (Undoing(sp.sin, "take the sine", _between(-pi / 2, pi / 2, strictly=False)),),
    sp.acos: (
        Undoing(sp.cos, "take the cosine", _between(0, pi, strictly=False), increasing=False),
    ),
    sp.erf: (Undoing(sp.erfinv, "undo erf", _between(-1, 1)),),
    sp.erfc: (Undoing(sp.erfcinv, "undo erfc", _between(0, 2), increasing=False),),
    sp.erfinv: (Undoing(sp.erf, "take erf"),),
    sp.erfcinv: (Undoing(sp.erfc, "take erfc", increasing=False),),
    sp.sin: tuple(map(_sine, _HALF_TURNS)),
    sp.cos: tuple(map(_cosine, _HALF_TURNS)),
    sp.tan: tuple(map(_tangent, _HALF_TURNS)),
    sp.cot: tuple(map(_cotangent, _HALF_TURNS)),
}
