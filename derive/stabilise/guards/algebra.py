"""Arithmetic on the nodes of a guard, in which None is 0 and constants are folded."""

from collections import Counter
from collections.abc import Container
from functools import reduce

from ...ir.graph import ALWAYS, NEVER, Node, apply, constant, depends_on, sign_of, walk

ONE = constant(1)


def times(a: Node | float, b: Node | float) -> Node:
    a, b = (each if isinstance(each, Node) else constant(each) for each in (a, b))
    if b.is_constant:
        a, b = b, a
    if a.is_constant and b.is_constant:
        return constant(a.value * b.value)
    if a.is_constant and b.op == "multiply" and b.args[0].is_constant:
        return times(a.value * b.args[0].value, b.args[1])
    return b if a is ONE else apply("multiply", a, b)


def over(a: Node, b: Node) -> Node:
    return ONE if a is b else times(1 / b.value, a) if b.is_constant else apply("divide", a, b)


def with_shared_reciprocals(estimate: Node, exact: Container[Node], first: Node) -> Node:
    """Multiply by the reciprocal of a divisor that is repeated, or that a loop over `first` hoists.

    `exact` nodes stay. A reciprocal that overflows gives an infinity or NaN, which passes no test.
    """
    quotients = [node for node in walk(estimate, known=exact) if node.op == "divide"]
    uses, done = Counter(node.args[1] for node in quotients), dict[Node, Node]()
    for node in walk(estimate, known=exact):
        args = [done.get(arg, arg) for arg in node.args]
        if node.op == "divide" and (uses[node.args[1]] > 1 or not depends_on(args[1], first)):
            done[node] = times(args[0], apply("divide", 1, args[1]))
        elif args:
            done[node] = apply(node.op, *args)
    return done.get(estimate, estimate)


def total(*terms: Node | None) -> Node | None:
    def plus(a: Node, b: Node) -> Node:
        if a.is_constant and b.is_constant:
            return constant(a.value + b.value)
        product, other = (a, b) if a.op == "multiply" else (b, a)
        return (
            apply("muladd", *product.args, other)
            if product.op == "multiply"
            else apply("add", a, b)
        )

    present = [term for term in terms if term is not None]
    return reduce(plus, present) if present else None


def size(x: Node) -> Node:
    return x if sign_of(x) > 0 else apply("abs", x)


def not_above(a: Node, b: Node) -> Node:
    """The mask a ≤ b, which is false for NaN."""
    if a.is_constant and b.is_constant:
        return ALWAYS if a.value <= b.value else NEVER
    return apply(">=", b, a) if a.is_constant else apply("<=", a, b)


def within_multiple(error: Node, multiple: float, scale: Node) -> Node:
    """The mask error ≤ multiple·scale, with one multiplication at most."""
    if not multiple > 0:
        return NEVER
    if error.op == "multiply" and error.args[0].is_constant and error.args[0].value > 0:
        return within_multiple(error.args[1], multiple / error.args[0].value, scale)
    if error.is_constant:
        return not_above(constant(_short(error.value / multiple, 1.01)), scale)
    if scale.is_constant:
        return not_above(error, constant(_short(multiple * scale.value, 0.99)))
    return not_above(times(_short(1 / multiple, 1.01), error), scale)


def _short(value: float, safer: float) -> float:
    """Three digits are enough to read, and do not depend on how a library rounds."""
    return float(f"{value * safer:.3g}")
