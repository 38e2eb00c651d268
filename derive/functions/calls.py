"""What a formula may call: each recorded function, and shorthands such as `log1p`."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Protocol

import sympy as sp
from sympy import Expr, S

from ..expr.errors import FormulaError
from . import RECORDS


class Apply(Protocol):
    """Carries out one operation, with the limits and the record of where it is real."""

    def __call__(self, operation: Any, /, *operands: Any) -> Any: ...


@dataclass(frozen=True)
class Call:
    """How to build a call, given an `Apply` and between `fewest` and `most` arguments."""

    build: Callable[..., Any]
    fewest: int = 1
    most: float = 1


def _plain(function: Any, fewest: int = 1, most: float = 1) -> Call:
    return Call(lambda do, *arguments: do(function, *arguments), fewest, most)


def _log(do: Apply, value: Expr, base: Expr | None = None) -> Expr:
    if base is None:
        return do(sp.log, value)
    return do(sp.log, value) * do(sp.Pow, do(sp.log, base), S.NegativeOne)


def _cube_root(do: Apply, value: Expr) -> Expr:
    return sp.sign(value) * do(sp.Pow, do(sp.Abs, value), sp.Rational(1, 3))


def _binomial(do: Apply, n: Expr, k: Expr) -> Expr:
    return do(sp.gamma, n + 1) / (do(sp.gamma, k + 1) * do(sp.gamma, n - k + 1))


def _polygamma(do: Apply, order: Expr, value: Expr) -> Expr:
    if order not in range(10):
        raise FormulaError("the order of polygamma must be a whole number from 0 to 9")
    return do(sp.polygamma, order, value)


_COMPARISONS = {"eq": sp.Eq, "ne": sp.Ne, "lt": sp.Lt, "le": sp.Le, "gt": sp.Gt, "ge": sp.Ge}

CALLS: dict[str, Call] = {
    **{each.name: _plain(each.function, *each.arguments) for each in RECORDS.values()},
    **{name: _plain(relation, 2, 2) for name, relation in _COMPARISONS.items()},
    "and": _plain(sp.And, 1, float("inf")),
    "or": _plain(sp.Or, 1, float("inf")),
    "not": _plain(sp.Not),
    "pow": _plain(sp.Pow, 2, 2),
    "log": Call(_log, 1, 2),
    "log2": Call(lambda do, u: _log(do, u, S(2))),
    "log10": Call(lambda do, u: _log(do, u, S(10))),
    "log1p": Call(lambda do, u: do(sp.log, 1 + u)),
    "expm1": Call(lambda do, u: do(sp.exp, u) - 1),
    "exp2": Call(lambda do, u: do(sp.Pow, S(2), u)),
    "logaddexp": Call(lambda do, a, b: do(sp.log, do(sp.exp, a) + do(sp.exp, b)), 2, 2),
    "sqrt": Call(lambda do, u: do(sp.Pow, u, S.Half)),
    "rsqrt": Call(lambda do, u: do(sp.Pow, u, -S.Half)),
    "cbrt": Call(_cube_root),
    "square": Call(lambda do, u: do(sp.Pow, u, S(2))),
    "hypot": Call(lambda do, a, b: do(sp.Pow, a**2 + b**2, S.Half), 2, 2),
    "erfcx": Call(lambda do, u: do(sp.exp, u**2) * do(sp.erfc, u)),
    "factorial": Call(lambda do, u: do(sp.gamma, u + 1)),
    "binomial": Call(_binomial, 2, 2),
    "digamma": Call(lambda do, u: _polygamma(do, S.Zero, u)),
    "polygamma": Call(_polygamma, 2, 2),
    "clip": Call(lambda do, u, low, high: do(sp.Min, do(sp.Max, u, low), high), 3, 3),
    "heaviside": Call(
        lambda do, u, at_zero=S.Half: sp.Piecewise((0, u < 0), (1, u > 0), (at_zero, True)), 1, 2
    ),
}

# These two are built by the readers, since a branch need not be real everywhere.
BRANCHING = ("piecewise", "where")

ALIASES = {
    **{
        spelling: each.name
        for each in RECORDS.values()
        for spelling in f"{each.spellings} {each.printed}".split()
    },
    "√": "sqrt",
    "∛": "cbrt",
    "clamp": "clip",
    "power": "pow",
    **dict.fromkeys(("ψ", "psi"), "digamma"),
    "log_ndtr": "log_normal_cdf",
    **dict.fromkeys(("logsigmoid", "log_expit"), "log_sigmoid"),
    "swish": "silu",
}
