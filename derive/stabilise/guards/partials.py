"""How each step passes on a small change in one of its operands."""

import math
from collections.abc import Callable
from math import inf
from typing import NamedTuple

from ...ir.graph import Node, apply, constant, filled, literal
from .algebra import ONE, over, times, total
from .branch import Branch, Span

_ROOT_TWO_PI, _ROOT_PI = math.sqrt(2 * math.pi), math.sqrt(math.pi)
_FAR_TAIL = 30.0  # beyond this the tail's slope cancels, and is that of 1/a


class Partial(NamedTuple):
    """For w = f(a): d·f′(a) as a node, and bounds on the partial condition number |a·f′(a)/w|."""

    chain: Callable[[Node, Node, Node], Node]  # of a, w and d
    greatest: Callable[[Span, Span], float] = lambda a, w: inf  # of the spans of a and w
    least: float = 0


def _plus_one(x: Node) -> Node:
    return apply("add", 1, x)


def _exp_of_square(x: Node, scale: float) -> Node:
    return apply("exp", times(scale, apply("multiply", x, x)))


def _along_the_tail(a: Node, w: Node, d: Node) -> Node:
    """d/a comes first: w/a alone may underflow, and a lost term would make κ seem larger."""
    near = times(apply("muladd", a, w, -1 / _ROOT_TWO_PI), d)
    return apply("where", apply("<", a, _FAR_TAIL), near, times(times(-1, w), over(d, a)))


def _digamma(a: Node) -> Node:
    return apply("polygamma", literal(0), a)


def _reciprocal(x: float) -> float:
    return 1 / x if x > 0 else inf


def _always(bound: float) -> Callable[[Span, Span], float]:
    return lambda a, w: bound


_LIKE_A_RECIPROCAL = Partial(lambda a, w, d: times(times(-1, w), over(d, a)), _always(1.25))
_FLAT = Partial(lambda a, w, d: constant(0), _always(0))
_OF_ONE_OPERAND = {
    "same": Partial(lambda a, w, d: d, _always(1), 1),
    "negative": Partial(lambda a, w, d: apply("negative", d), _always(1), 1),
    "abs": Partial(lambda a, w, d: w if d is a else apply("times_sign", d, a), _always(1), 1),
    "square": Partial(lambda a, w, d: times(2, times(a, d)), _always(2), 2),
    "sqrt": Partial(lambda a, w, d: times(0.5, over(d, w)), _always(0.5), 0.5),
    "exp": Partial(lambda a, w, d: times(w, d), lambda a, w: a.greatest_size),
    "expm1": Partial(lambda a, w, d: times(_plus_one(w), d), lambda a, w: 1 + max(a.high, 0)),
    "log": Partial(lambda a, w, d: over(d, a), lambda a, w: _reciprocal(w.least_size)),
    "log1p": Partial(
        lambda a, w, d: over(d, _plus_one(a)), lambda a, w: _reciprocal(1 + min(a.low, 0))
    ),
    "lambertw": Partial(
        lambda a, w, d: over(apply("times_exp", filled(d, w), apply("negative", w)), _plus_one(w)),
        lambda a, w: _reciprocal(1 + w.low),
    ),
    "atan": Partial(lambda a, w, d: over(d, apply("muladd", a, a, 1)), _always(1)),
    "tan": Partial(lambda a, w, d: times(apply("muladd", w, w, 1), d)),
    "sin": Partial(
        lambda a, w, d: times(apply("cos", a), d), lambda a, w: 1 if a.greatest_size < 2 else inf
    ),
    "cos": Partial(lambda a, w, d: times(apply("negative", apply("sin", a)), d)),
    "erf": Partial(
        lambda a, w, d: times(2 / _ROOT_PI, times(_exp_of_square(a, -1), d)), _always(1)
    ),
    "erfinv": Partial(lambda a, w, d: times(_ROOT_PI / 2, times(_exp_of_square(w, 1), d))),
    "normal_quantile": Partial(
        lambda a, w, d: apply(
            "times_exp", filled(times(_ROOT_TWO_PI, d), w), times(0.5, times(w, w))
        )
    ),
    "scaled_normal_tail": Partial(_along_the_tail, _always(1)),
    "gamma": Partial(lambda a, w, d: times(times(w, _digamma(a)), d)),
    "lgamma": Partial(lambda a, w, d: times(_digamma(a), d)),
    "stirling_remainder": _LIKE_A_RECIPROCAL,
    "digamma_remainder": _LIKE_A_RECIPROCAL,
    **dict.fromkeys(("rint", "floor", "exponent", "remainder"), _FLAT),
}


def chained(branch: Branch, node: Node, index: int, change: Node) -> Node:
    """What a change in one operand does to a step. For a `where`, it is as if that were chosen."""
    op, operands, _ = branch.steps[node]
    a, b = operands[0], operands[-1]
    match op, index:
        case ("add" | "where" | "at_most" | "at_least", _) | ("subtract", 0):
            return change
        case "subtract", 1:
            return apply("negative", change)
        case "multiply", _:
            return node if change is operands[index] else times(operands[1 - index], change)
        case "divide", 0:
            return node if change is a else over(change, b)
        case "divide", 1:
            return apply("negative", times(node, over(change, b)))
        case "times_exp", 0:
            return node if change is a else apply("times_exp", filled(change, b), b)
        case "times_exp", 1:
            return times(node, change)
        case "power", 0:
            return times(times(node, b), over(change, a))
        case "power", 1:
            return times(times(node, apply("log", a)), change)
        case "polynomial", _:
            slopes = tuple(n * c for n, c in enumerate(node.args[1].value))[1:]
            return times(apply("polynomial", a, literal(slopes)), change)
        case "polygamma", _:
            return _along_polygamma(node.args[0].value, a, node, change)
    return _OF_ONE_OPERAND[op].chain(a, node, change)


def _along_polygamma(order: int, a: Node, w: Node, d: Node) -> Node:
    if not order:
        return times(apply("polygamma", literal(1), a), d)
    # It falls like 1/a^order, where its successor may underflow; and nearer 0, faster than that.
    far = times(times(-order, w), over(d, a))
    if order == 2:  # which has no successor among the primitives
        return apply("where", apply(">", a, 0), far, math.nan)
    return apply("where", apply(">", a, 2.0**30), far, times(apply("polygamma", literal(2), a), d))


def condition_numbers(branch: Branch, node: Node, index: int) -> tuple[float, float]:
    """Bounds on the relative change in a step, over that in one operand."""
    op, operands, _ = branch.steps[node]
    spans, result = list(map(branch.span, operands)), branch.span(node)
    match op, index:
        case ("multiply" | "divide", _) | ("times_exp", 0):
            return 1, 1
        case "where" | "at_most" | "at_least", _:
            return 0, 1
        case "add" | "subtract", _:
            share = spans[index].greatest_size * _reciprocal(result.least_size)
            share = share if spans[index].greatest_size else 0
            return 0, share if may_cancel(branch, node) else min(share, 1)
        case "times_exp", 1:
            return 0, spans[1].greatest_size
        case "power", 0:
            return spans[1].least_size, spans[1].greatest_size
        case "power" | "polynomial" | "polygamma", _:
            return 0, inf
    partial = _OF_ONE_OPERAND[op]
    return partial.least, partial.greatest(spans[0], result)


def may_cancel(branch: Branch, node: Node) -> bool:
    op, (a, b), _ = branch.steps[node]
    return branch.span(a).sign * branch.span(b).sign != (1 if op == "add" else -1)


def steepest(branch: Branch, node: Node, index: int) -> float:
    """A bound on the size of the partial derivative."""
    if branch.steps[node].op in ("sin", "cos", "erf", "abs", "scaled_normal_tail"):
        return 2 / _ROOT_PI
    return branch.span(chained(branch, node, index, ONE)).greatest_size


def slope(branch: Branch, argument: Node) -> Node | None:
    """x·∂f/∂x, by the chain rule along the program. Its size over that of f is a term of κ."""
    slopes: dict[Node, Node | None] = {}
    for node in branch.values:
        op, operands, mask = branch.steps[node]
        parts = [
            None if (change := slopes[operand]) is None else chained(branch, node, index, change)
            for index, operand in enumerate(operands)
        ]
        slopes[node] = node if node is argument else combined(op, mask, parts)
    return slopes[branch.program]


def combined(op: str, mask: Node, parts: list[Node | None]) -> Node | None:
    """The operands' shares of a change, together."""
    if op == "where" and any(parts):
        return apply("where", mask, *(part or constant(0) for part in parts))
    return total(*parts)
