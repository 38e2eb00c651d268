"""The operations that a program is made of: how each runs, prints, counts and behaves."""

import operator
from collections.abc import Callable
from enum import Enum, auto
from math import inf, pi
from typing import Any, NamedTuple

from ogive.kernels.runtime import intervals, lanes, primitives

from .library import LIBRARY

# Python's precedence, loosest first.
COMPARISON, EITHER, BOTH, SUM, PRODUCT, PREFIX, ATOM = range(7)


class Shape(Enum):
    """Where a function may turn."""

    MONOTONIC = auto()
    WAVE = auto()
    TANGENT = auto()
    GAMMA = auto()


class Operation(NamedTuple):
    run: Callable[..., Any]
    spelling: str
    cost: float  # in vector instructions; a division is slow enough to count as several
    precedence: int = ATOM
    module: str | None = None  # where a generated file imports it from
    error: float = 0  # its own, in roundings
    domain: tuple[float, float] = (-inf, inf)  # of its first operand
    values: tuple[float, float] = (-inf, inf)
    shape: Shape = Shape.MONOTONIC


def _call(module: Any, name: str, cost: float, **facts: Any) -> tuple[str, Operation]:
    source = module.__name__.rpartition(".")[2]
    return name, Operation(getattr(module, name), name, cost, module=source, **facts)


def _primitive(name: str, cost: float, error: float, **facts: Any) -> tuple[str, Operation]:
    return _call(primitives, name, cost, error=error, **facts)


_POSITIVE, _UNIT = (0.0, inf), (-1.0, 1.0)
_LANE_COSTS = {
    **dict.fromkeys(["where", "isnan", "at_most", "at_least", "rint", "floor", "exponent"], 1),
    **dict.fromkeys(["copysign", "times_sign", "muladd", "product_error"], 1),
    **dict.fromkeys(["patch", "convert"], 2),
    "sum_error": 5,
}

OPERATIONS: dict[str, Operation] = {
    "add": Operation(operator.add, "+", 1, SUM, error=1),
    "subtract": Operation(operator.sub, "-", 1, SUM, error=1),
    "multiply": Operation(operator.mul, "*", 1, PRODUCT, error=1),
    "divide": Operation(operator.truediv, "/", 5, PRODUCT, error=1),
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
    # Another function of the same kernel, named by the first operand. It is printed, never run.
    "call": Operation(NotImplemented, "call", 2),
    **dict(_call(lanes, name, cost) for name, cost in _LANE_COSTS.items()),
    **dict(
        [
            _call(lanes, "sqrt", 7, error=1, domain=_POSITIVE, values=_POSITIVE),
            _call(lanes, "polynomial", 0, error=3),  # with the error of its fit
            _primitive("exp", 15, 1.5, values=_POSITIVE),
            _primitive("times_exp", 22, 1.8),
            _primitive("expm1", 21, 2, values=(-1, inf)),
            _primitive("log", 20, 1.8, domain=_POSITIVE),
            _primitive("log1p", 27, 1.8, domain=(-1, inf)),
            _primitive("power", 50, 1.8, domain=_POSITIVE, values=_POSITIVE),
            _primitive("log_excess", 30, 0),  # only corrections use it, which nothing analyses
            _primitive("lambertw", 50, 2.5, domain=(-0.375, inf), values=(-1, inf)),
            _primitive("atan", 26, 1.8, values=(-pi / 2, pi / 2)),
            _primitive("tan", 46, 2, shape=Shape.TANGENT),
            _primitive("sin", 40, 1.6, shape=Shape.WAVE),
            _primitive("cos", 40, 1.6, shape=Shape.WAVE),
            _primitive("erf", 29, 1.5, values=_UNIT),
            _primitive("erfinv", 60, 2.3, domain=_UNIT),
            _primitive("scaled_normal_tail", 26, 1.8, domain=_POSITIVE, values=(0, 0.5)),
            _primitive("normal_quantile", 49, 2.6, domain=(0, 1)),
            _primitive("gamma", 100, 4.5, shape=Shape.GAMMA),
            _primitive("lgamma", 75, 4.5, domain=_POSITIVE, shape=Shape.GAMMA),
            _primitive("polygamma", 70, 5, shape=Shape.GAMMA),
            _primitive("stirling_remainder", 45, 2.6, domain=(0.5, inf), values=_POSITIVE),
            _primitive("digamma_remainder", 48, 2.6, domain=(0.5, inf), values=_POSITIVE),
        ]
    ),
    **{
        f"intervals.{name}": Operation(
            getattr(intervals, name), f"intervals.{name}", 100, module="intervals"
        )
        for name in intervals.__all__
    },
    **{op: Operation(run, op, 25, domain=domain) for op, (run, domain) in LIBRARY.items()},
}
