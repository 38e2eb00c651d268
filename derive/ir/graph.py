"""Programs as graphs of floating-point operations, in which equal subprograms are one object."""

from __future__ import annotations

from collections.abc import Container, Iterable, Mapping
from functools import reduce
from typing import Any
from weakref import WeakValueDictionary

from .operations import OPERATIONS, WIDE_COST

COLD_SHARE = 0.04  # how much of a patch's work counts, since most vectors skip it
_SAVINGS = {"nonpositive": 1, "fraction": 13}


class Node:
    """An operation on other nodes. Build one with `apply`, never directly.

    A leaf holds a `value`: an argument's name, a float constant, or a literal such as a tuple of
    coefficients. On a primitive, `value` names a promise about its operand that saves work.
    """

    __slots__ = ("__weakref__", "args", "op", "value", "wide")

    def __init__(self, op: str, args: tuple[Node, ...], value: Any) -> None:
        self.op, self.args, self.value = op, args, value
        self.wide: bool = op != "wide.narrow" and (
            op.startswith("wide.") or (any(arg.wide for arg in args) and op not in _ON_MASKS)
        )

    @property
    def is_constant(self) -> bool:
        return self.op == "constant"

    @property
    def operands(self) -> tuple[Node, ...]:
        """The arguments that are always computed: all but a patch's rare branch."""
        return self.args[:2] if self.op == "patch" else self.args

    @property
    def own_cost(self) -> float:
        if not self.args:
            return 0
        if self.op == "polynomial":
            return len(self.args[1].value) - 1
        scale = WIDE_COST if self.wide and not self.op.startswith("wide.") else 1
        return OPERATIONS[self.op].cost * scale - _SAVINGS.get(self.value, 0)


_ON_MASKS = ("where", "patch", "and", "or", "not")
_NODES: WeakValueDictionary[Any, Node] = WeakValueDictionary()


def _intern(op: str, args: tuple[Node, ...] = (), value: Any = None) -> Node:
    key = (op, args, repr(value))  # repr tells -0.0 from 0.0, and makes NaN equal itself
    return _NODES.setdefault(key, Node(op, args, value))


def argument(name: str) -> Node:
    return _intern("argument", value=name)


def constant(value: float) -> Node:
    return _intern("constant", value=float(value))


def literal(value: Any) -> Node:
    return _intern("literal", value=value)


def apply(op: str, *operands: Node | float) -> Node:
    """Return the node for an operation, after rearrangements that change no value."""
    args = tuple(each if isinstance(each, Node) else constant(each) for each in operands)
    if (simpler := _simpler(op, args)) is not None:
        return simpler
    return _intern(op, args, _promise(op, args))


def _promise(op: str, args: tuple[Node, ...]) -> str | None:
    if op in ("exp", "expm1", "times_exp") and sign_of(args[op == "times_exp"]) < 0:
        return "nonpositive"
    return "fraction" if op == "log1p" and args[0].op == "exp" and args[0].value else None


def _simpler(op: str, args: tuple[Node, ...]) -> Node | None:
    first, last = args[0], args[-1]
    if op == "negative":
        if first.is_constant:
            return constant(-first.value)
        return first.args[0] if first.op == "negative" else None
    if op == "abs":
        if first.op == "negative":
            return apply("abs", first.args[0])
        return first if first.op == "abs" else None
    if op in ("<", ">") and first.is_constant and not last.is_constant:
        return apply("<" if op == ">" else ">", last, first)
    if op == "copysign" and first.op == "abs" and first.args[0] is last:
        return last
    if op in ("add", "subtract") and last.op == "negative":
        return apply("subtract" if op == "add" else "add", first, last.args[0])
    if op == "add" and first.op == "negative":
        return apply("subtract", last, first.args[0])
    if op == "multiply" and first is last and first.op in ("abs", "negative"):
        return apply(op, first.args[0], first.args[0])
    if op == "multiply" and first.is_constant and last.op == "negative":
        return apply(op, -first.value, last.args[0])
    if op == "where" and args[1] is last and not last.is_constant:
        return last
    if op in ("where", "patch") and args[0 if op == "patch" else 1].is_constant:
        # Two bare numbers have no precision to take, and a patch needs lanes to start from.
        if op == "patch":
            return apply("where", args[1], last, first)
        if last.is_constant:
            return apply(op, first, filled(args[1], first), last)
    if op == "patch" and last.is_constant:
        return apply("where", args[1], last, first)
    return None


def any_of(masks: Iterable[Node]) -> Node:
    return reduce(lambda a, b: apply("or", a, b), masks)


def filled(value: Node, beside: Node) -> Node:
    """Make a bare constant into lanes, at the precision of those in `beside`."""
    if not value.is_constant:
        return value
    inputs = (node for node in reversed(walk(beside)) if node.op in ("argument", "convert"))
    return _intern("like", (next(inputs), value))


def sign_of(node: Node) -> int:
    """1 if the node is never negative, −1 if never positive, 0 if that is not evident."""
    if node.is_constant:
        return 1 if node.value >= 0 else -1
    if node.op in ("abs", "sqrt", "exp") or (
        node.op == "multiply" and node.args[0] is node.args[1]
    ):
        return 1
    if node.op == "negative":
        return -sign_of(node.args[0])
    if node.op in ("multiply", "divide"):
        return sign_of(node.args[0]) * sign_of(node.args[1])
    return 0


def walk(root: Node, *, patches: bool = True, known: Container[Node] = ()) -> list[Node]:
    """List what `root` needs, operands first; without `patches`, only what always runs."""
    seen: set[Node] = set()
    order = []

    def visit(node: Node) -> None:
        if node not in seen and node not in known:
            seen.add(node)
            for arg in node.args if patches else node.operands:
                visit(arg)
            order.append(node)

    visit(root)
    return order


def cost(root: Node, known: Iterable[Node] = ()) -> float:
    """The operation count of `root`, given that the `known` nodes are already computed."""
    known = set(known)
    hot = walk(root, patches=False, known=known)
    cold = (cost(node.args[2], [*known, *hot]) for node in hot if node.op == "patch")
    return sum(node.own_cost for node in hot) + COLD_SHARE * sum(cold)


def substitute(root: Node, replacements: Mapping[Node, Node]) -> Node:
    done = dict(replacements)
    for node in walk(root, known=replacements):
        done[node] = apply(node.op, *(done[arg] for arg in node.args)) if node.args else node
    return done[root]
