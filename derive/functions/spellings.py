"""The functions that a formula may name."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Protocol

import sympy as sp
from sympy import Expr, S

from ..expr.errors import FormulaError


class Apply(Protocol):
    """Carries out one operation, with the limits and the record of where it is real."""

    def __call__(self, operation: Any, /, *operands: Any) -> Any: ...


@dataclass(frozen=True)
class Definition:
    """How to build a call, given an `Apply` and between `fewest` and `most` arguments."""

    build: Callable[..., Any]
    fewest: int = 1
    most: float = 1


def _plain(function: Any, fewest: int = 1, most: float = 1) -> Definition:
    return Definition(lambda do, *arguments: do(function, *arguments), fewest, most)


def _log(do: Apply, value: Expr, base: Expr | None = None) -> Expr:
    if base is None:
        return do(sp.log, value)
    return do(sp.log, value) * do(sp.Pow, do(sp.log, base), S.NegativeOne)


def _cube_root(do: Apply, value: Expr) -> Expr:
    return sp.sign(value) * do(sp.Pow, do(sp.Abs, value), sp.Rational(1, 3))


def _polygamma(do: Apply, order: Expr, value: Expr) -> Expr:
    if order not in range(10):
        raise FormulaError("the order of polygamma must be a whole number from 0 to 9")
    return do(sp.polygamma, order, value)


_ONE_ARGUMENT = (
    "exp sin cos tan cot sec csc sinh cosh tanh coth sech csch asin acos atan asinh acosh atanh "
    "acoth asech acsch erf erfc erfinv erfcinv sign floor ceiling gamma loggamma"
)
_COMPARISONS = {"eq": sp.Eq, "ne": sp.Ne, "lt": sp.Lt, "le": sp.Le, "gt": sp.Gt, "ge": sp.Ge}

DEFINITIONS: dict[str, Definition] = {
    **{name: _plain(getattr(sp, name)) for name in _ONE_ARGUMENT.split()},
    **{name: _plain(relation, 2, 2) for name, relation in _COMPARISONS.items()},
    "and": _plain(sp.And, 1, float("inf")),
    "or": _plain(sp.Or, 1, float("inf")),
    "not": _plain(sp.Not),
    "abs": _plain(sp.Abs),
    "max": _plain(sp.Max, 2, float("inf")),
    "min": _plain(sp.Min, 2, float("inf")),
    "pow": _plain(sp.Pow, 2, 2),
    "atan2": _plain(sp.atan2, 2, 2),
    "log": Definition(_log, 1, 2),
    "log2": Definition(lambda do, u: _log(do, u, S(2))),
    "log10": Definition(lambda do, u: _log(do, u, S(10))),
    "log1p": Definition(lambda do, u: do(sp.log, 1 + u)),
    "expm1": Definition(lambda do, u: do(sp.exp, u) - 1),
    "exp2": Definition(lambda do, u: do(sp.Pow, S(2), u)),
    "logaddexp": Definition(lambda do, a, b: do(sp.log, do(sp.exp, a) + do(sp.exp, b)), 2, 2),
    "sqrt": Definition(lambda do, u: do(sp.Pow, u, S.Half)),
    "rsqrt": Definition(lambda do, u: do(sp.Pow, u, -S.Half)),
    "cbrt": Definition(_cube_root),
    "square": Definition(lambda do, u: do(sp.Pow, u, S(2))),
    "hypot": Definition(lambda do, a, b: do(sp.Pow, a**2 + b**2, S.Half), 2, 2),
    "erfcx": Definition(lambda do, u: do(sp.exp, u**2) * do(sp.erfc, u)),
    "factorial": Definition(lambda do, u: do(sp.gamma, u + 1)),
    "digamma": Definition(lambda do, u: _polygamma(do, S.Zero, u)),
    "polygamma": Definition(_polygamma, 2, 2),
    "clip": Definition(lambda do, u, low, high: do(sp.Min, do(sp.Max, u, low), high), 3, 3),
    "heaviside": Definition(
        lambda do, u, at_zero=S.Half: sp.Piecewise((0, u < 0), (1, u > 0), (at_zero, True)), 1, 2
    ),
}

# These two are built by the readers, since a branch need not be real everywhere.
BRANCHING = ("piecewise", "where")

ALIASES = {
    "ln": "log",
    "log_2": "log2",
    "log_10": "log10",
    "log_e": "log",
    "√": "sqrt",
    "∛": "cbrt",
    "fabs": "abs",
    "absolute": "abs",
    "sgn": "sign",
    "ceil": "ceiling",
    "maximum": "max",
    "minimum": "min",
    "fmax": "max",
    "fmin": "min",
    "clamp": "clip",
    "power": "pow",
    "lgamma": "loggamma",
    "gammaln": "loggamma",
    "tgamma": "gamma",
    "Γ": "gamma",
    **{f"arc{name}": f"a{name}" for name in ("sin", "cos", "tan", "tan2", "sinh", "cosh", "tanh")},
    **{f"ar{name}": f"a{name}" for name in ("sinh", "cosh", "tanh", "coth")},
    **dict.fromkeys(("σ", "sigma", "expit", "logistic"), "sigmoid"),
    **dict.fromkeys(("Φ", "Phi", "ndtr"), "normal_cdf"),
    "ndtri": "probit",
    "log_ndtr": "log_normal_cdf",
    **dict.fromkeys(("logsigmoid", "log_expit"), "log_sigmoid"),
    "swish": "silu",
}
