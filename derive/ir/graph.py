"""Programs as graphs of floating-point operations, in which equal subprograms are one object."""

from __future__ import annotations

from collections.abc import Container, Iterable, Mapping
from functools import lru_cache, reduce
from typing import Any
from weakref import WeakValueDictionary

import numpy as np

from .operations import OPERATIONS

COLD_SHARE = 0.04  # how much of a patch's work counts, since most vectors skip it
_SAVINGS = {"nonpositive": 1, "fraction": 13}


class Node:
    """An operation on other nodes. Build one with `apply`, never directly.

    A leaf holds a `value`: an argument's name, a float constant, or a literal such as a tuple of
    coefficients. On a primitive, `value` names a promise about its operand that saves work.
    A constant's `error` is its distance from the number that it stands for, in roundings.
    """

    __slots__ = ("__weakref__", "args", "error", "op", "value")

    def __init__(self, op: str, args: tuple[Node, ...], value: Any, error: float) -> None:
        self.op, self.args, self.value, self.error = op, args, value, error

    @property
    def is_constant(self) -> bool:
        return self.op == "constant"

    @property
    def is_lazy(self) -> bool:
        """Whether its last argument is computed only if some lane needs it."""
        return self.op in ("patch", "intervals.otherwise")

    @property
    def operands(self) -> tuple[Node, ...]:
        """The arguments that are always computed."""
        return self.args[:-1] if self.is_lazy else self.args

    @property
    def own_cost(self) -> float:
        if not self.args or self.op in MARKERS:
            return 0
        if self.op == "polynomial":
            return len(self.args[1].value) - 1
        return OPERATIONS[self.op].cost - _SAVINGS.get(self.value, 0)


# Markers add a duty and no work: given(value, mask) holds only under the mask, decided(mask) must
# not be flipped by rounding, and remainder(bound) is left out as 0 but counts as an error. They can
# be neither run nor printed: `stabilise.guards` turns them into tests, and `bare` takes them out.
MARKERS = ("given", "decided", "remainder")
_NODES: WeakValueDictionary[Any, Node] = WeakValueDictionary()


def _intern(op: str, args: tuple[Node, ...] = (), value: Any = None, error: float = 0.0) -> Node:
    key = (op, args, value if args else repr(value), error)  # repr tells -0.0 from 0.0
    return _NODES.get(key) or _NODES.setdefault(key, Node(op, args, value, error))


def argument(name: str) -> Node:
    return _intern("argument", value=name)


def constant(value: float, error: float = 0.0) -> Node:
    return _intern("constant", value=float(value), error=error)


def literal(value: Any) -> Node:
    return _intern("literal", value=value)


ALWAYS, NEVER = literal(True), literal(False)  # masks that `apply` folds away
_NOTHING = constant(0, error=-1)  # a remainder, unlike any true constant; it is folded away too
_ARITHMETIC: dict[str, Any] = {
    **{name: getattr(np, name) for name in ("add", "subtract", "multiply", "divide")},
    "muladd": lambda a, b, c: a * b + c,
    "at_least": np.maximum,
}
_RELATIONS = ("<", "<=", ">", ">=", "==", "!=")


def apply(op: str, *operands: Node | float) -> Node:
    """Return the node for an operation, after rearrangements that change no value."""
    args = tuple(each if isinstance(each, Node) else constant(each) for each in operands)
    if known := _NODES.get((op, args, None, 0.0)):
        return known
    if (
        simpler := _simpler_logic(op, args) or _without_nothing(op, args) or _simpler(op, args)
    ) is not None:
        return simpler
    return _intern(op, args, _promise(op, args))


def _without_nothing(op: str, args: tuple[Node, ...]) -> Node | None:
    if _NOTHING not in args:
        return None
    if op == "muladd":
        return apply("add", apply("multiply", *args[:2]), args[2])
    if op in ("add", "subtract"):
        return (
            args[0]
            if args[1] is _NOTHING
            else apply("negative", args[1])
            if op != "add"
            else args[1]
        )
    vanishes = op in ("multiply", "negative", "abs", "times_sign") or (
        op in ("divide", "times_exp") and args[0] is _NOTHING
    )
    return _NOTHING if vanishes else None


def _simpler_logic(op: str, args: tuple[Node, ...]) -> Node | None:
    if op in _RELATIONS and args[0].is_constant and args[1].is_constant:
        return ALWAYS if OPERATIONS[op].run(args[0].value, args[1].value) else NEVER
    if op == "decided" and not args[0].args:
        return args[0]
    if op in ("and", "or"):
        neutral, absorbing = (ALWAYS, NEVER) if op == "and" else (NEVER, ALWAYS)
        if absorbing in args:
            return absorbing
        return args[1] if args[0] in (neutral, args[1]) else args[0] if args[1] is neutral else None
    if op == "not":
        opposites = {ALWAYS: NEVER, NEVER: ALWAYS}
        return args[0].args[0] if args[0].op == "not" else opposites.get(args[0])
    if op == "where" and args[0] in (ALWAYS, NEVER):
        return args[1 if args[0] is ALWAYS else 2]
    if op == "patch" and args[1] in (ALWAYS, NEVER):
        return args[2 if args[1] is ALWAYS else 0]
    return args[0] if op == "given" and args[1] is ALWAYS else None


def _promise(op: str, args: tuple[Node, ...]) -> str | None:
    if op in ("exp", "expm1", "times_exp") and sign_of(args[op == "times_exp"]) < 0:
        return "nonpositive"
    return "fraction" if op == "log1p" and args[0].op == "exp" and args[0].value else None


def _simpler(op: str, args: tuple[Node, ...]) -> Node | None:
    first, last = args[0], args[-1]
    if op in _ARITHMETIC and all(arg.is_constant for arg in args):
        with np.errstate(all="ignore"):
            return constant(_ARITHMETIC[op](*(np.float64(arg.value) for arg in args)), np.inf)
    if op == "negative":
        if first.is_constant:
            return constant(-first.value, first.error)
        return first.args[0] if first.op == "negative" else None
    if op == "abs":
        if first.op == "negative":
            return apply("abs", first.args[0])
        if first.is_constant:
            return constant(abs(first.value), first.error)
        return first if first.op in ("abs", "exp") else None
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
        return apply(op, apply("negative", first), last.args[0])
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
    return reduce(lambda a, b: apply("or", a, b), dict.fromkeys(masks), NEVER)


def all_of(masks: Iterable[Node]) -> Node:
    return reduce(lambda a, b: apply("and", a, b), dict.fromkeys(masks), ALWAYS)


@lru_cache(maxsize=1 << 16)
def bare(node: Node) -> Node:
    """The same values, without the markers."""
    if node.op in MARKERS:
        return _NOTHING if node.op == "remainder" else bare(node.args[0])
    args = tuple(map(bare, node.args))
    return node if args == node.args else apply(node.op, *args)


def filled(value: Node, beside: Node) -> Node:
    """Make a bare constant into lanes, at the precision of those in `beside`."""
    if not value.is_constant:
        return value
    inputs = (node for node in reversed(walk(beside)) if node.op in ("argument", "convert"))
    return _intern("like", (next(inputs), value))


@lru_cache(maxsize=1 << 16)
def sign_of(node: Node) -> int:
    """1 if the node is never negative, −1 if never positive, 0 if that is not evident."""
    if node.is_constant:
        return 1 if node.value >= 0 else -1
    if node.op in ("abs", "sqrt", "exp") or (
        node.op == "multiply" and node.args[0] is node.args[1]
    ):
        return 1
    if node.op == "add" and (sign := sign_of(node.args[0])):
        return sign * (sign == sign_of(node.args[1]))
    if node.op == "negative":
        return -sign_of(node.args[0])
    if node.op in ("multiply", "divide"):
        return sign_of(node.args[0]) * sign_of(node.args[1])
    return 0


@lru_cache(maxsize=1 << 16)
def depends_on(node: Node, leaf: Node) -> bool:
    return node is leaf or any(depends_on(arg, leaf) for arg in node.args)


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
    cold = (cost(node.args[-1], [*known, *hot]) for node in hot if node.is_lazy)
    return sum(node.own_cost for node in hot) + COLD_SHARE * sum(cold)


def substitute(root: Node, replacements: Mapping[Node, Node]) -> Node:
    done = dict(replacements)
    for node in walk(root, known=replacements):
        done[node] = apply(node.op, *(done[arg] for arg in node.args)) if node.args else node
    return done[root]
