"""The operations that a program is made of: how each runs, prints and counts."""

import operator
from collections.abc import Callable
from typing import Any, NamedTuple

from ogive.kernels.runtime import lanes, primitives, wide

# Python's precedence, loosest first.
COMPARISON, EITHER, BOTH, SUM, PRODUCT, PREFIX, ATOM = range(7)
WIDE_COST = 14  # a double-double operation with its exponent, in plain operations


class Operation(NamedTuple):
    run: Callable[..., Any]
    spelling: str
    cost: float  # in vector instructions; a division is slow enough to count as several
    precedence: int = ATOM
    module: str | None = None  # where a generated file imports it from


def _calls(module: Any, **costs: float) -> dict[str, Operation]:
    source = module.__name__.rpartition(".")[2]
    return {
        name: Operation(getattr(module, name), name, cost, module=source)
        for name, cost in costs.items()
    }


_PRIMITIVE_COSTS = {
    "exp": 15,
    "expm1": 21,
    "log": 20,
    "log1p": 27,
    "power": 50,
    "atan": 26,
    "tan": 46,
    "sin": 40,
    "cos": 40,
    "erf": 29,
    "erfinv": 60,
    "scaled_normal_tail": 26,
    "normal_quantile": 49,
    "lambertw": 50,
}
_GAMMA_COSTS = {
    "gamma": 400,
    "lgamma": 75,
    "polygamma": 150,
    "stirling_remainder": 45,
    "digamma_remainder": 48,
}

OPERATIONS: dict[str, Operation] = {
    "add": Operation(operator.add, "+", 1, SUM),
    "subtract": Operation(operator.sub, "-", 1, SUM),
    "multiply": Operation(operator.mul, "*", 1, PRODUCT),
    "divide": Operation(operator.truediv, "/", 5, PRODUCT),
    "negative": Operation(operator.neg, "-", 0.5, PREFIX),
    "abs": Operation(abs, "abs", 0.5),
    "<": Operation(operator.lt, "<", 1, COMPARISON),
    "<=": Operation(operator.le, "<=", 1, COMPARISON),
    ">": Operation(operator.gt, ">", 1, COMPARISON),
    ">=": Operation(operator.ge, ">=", 1, COMPARISON),
    "==": Operation(operator.eq, "==", 1, COMPARISON),
    "!=": Operation(operator.ne, "!=", 1, COMPARISON),
    "and": Operation(operator.and_, "&", 0.5, BOTH),
    "or": Operation(operator.or_, "|", 0.5, EITHER),
    "not": Operation(operator.invert, "~", 0.5, PREFIX),
    "like": Operation(lanes.Lanes.like, "like", 0),
    **_calls(lanes, where=1, patch=2, isnan=1, at_most=1, at_least=1, sqrt=7, rint=1, floor=1),
    **_calls(lanes, copysign=1, times_sign=1, muladd=1, product_error=1, exponent=1),
    **_calls(lanes, convert=2, polynomial=0),
    **_calls(primitives, times_exp=19, **_PRIMITIVE_COSTS, **_GAMMA_COSTS),
    **{
        f"wide.{name}": Operation(getattr(wide, name), f"wide.{name}", cost, module="wide")
        for name, cost in {
            **dict.fromkeys(["widen", "nudge", "narrow", "where", "constant"], 6),
            **dict.fromkeys(_PRIMITIVE_COSTS, 500),
            **dict.fromkeys(_GAMMA_COSTS, 2500),
            "sqrt": 60,
        }.items()
    },
}
