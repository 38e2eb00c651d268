"""What the search must know of a target: its costs, and the liberties that its compiler takes."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from ..ir.floats import DTYPES
from ..ir.graph import Node, apply, walk

_CHEAP = {
    **dict.fromkeys(["add", "subtract", "multiply", "negative", "abs", "isnan", "copysign"], 1.0),
    **dict.fromkeys(["<", "<=", ">", ">=", "==", "!=", "and", "or", "not", "rint", "floor"], 1.0),
    **dict.fromkeys(["muladd", "where", "divide", "sqrt"], 2.0),
    **dict.fromkeys(["at_most", "at_least", "times_sign"], 3.0),
    "like": 0.0,
}
_BURIED_SELECTION = 4  # extra: a case inside an expression is much harder to read
_LEVELLING_OUT = 0.9  # nearer to their limits, tanh and its kin are exact enough
_MAY_UNDERFLOW = {"multiply", "muladd", "divide", "exp", "power", "library.pow", "library.erfc"}


@dataclass(frozen=True, eq=False)
class Target:
    """A kind of machine for which short forms are chosen.

    No target promises a fused multiply-add, though each may use one. A cost counts both time and
    the reader's trouble, so both sides of a selection count in full.

    Attributes
    ----------
    call
        The cost of one of the library's functions.
    written_out
        The costs of the functions that the emitted file has to define itself.
    errors
        What some functions may lose beyond Ogive's own, in machine epsilons.
    like_xla
        Whether subnormal numbers may be flushed to 0, and operations regrouped.
    """

    name: str
    call: float
    written_out: Mapping[str, float]
    errors: Mapping[str, float]
    like_xla: bool = False

    def own_cost(self, node: Node) -> float:
        if not node.args:
            return 0
        if node.op == "polynomial":
            return 4 + 1.5 * len(node.args[1].value)
        return _CHEAP.get(node.op, self.written_out.get(node.op, self.call))

    def cost(self, program: Node, known: frozenset[Node] = frozenset()) -> float:
        nodes, outermost = walk(program, known=known), set()
        while program.op == "where":
            outermost.add(program)
            program = program.args[2]
        buried = sum(node.op == "where" and node not in outermost for node in nodes)
        return sum(map(self.own_cost, nodes)) + _BURIED_SELECTION * buried

    def at_its_worst(self, program: Node, bits: int) -> Node:
        """The program with the target's errors, and as its compiler may leave it."""
        info, program = np.finfo(DTYPES[bits]), _simplified(program) if self.like_xla else program
        done: dict[Node, Node] = {}
        for node in walk(program):
            value = apply(node.op, *(done[arg] for arg in node.args)) if node.args else node
            size = apply("abs", value) if node.op in (*_MAY_UNDERFLOW, *self.errors) else None
            if size and node.op in self.errors:
                worse = apply("multiply", value, 1 + self.errors[node.op] * float(info.eps))
                value = apply("where", apply("<", size, _LEVELLING_OUT), worse, value)
            elif size and self.like_xla:
                value = apply("where", apply("<", size, float(info.tiny)), 0.0, value)
            done[node] = value
        return done[program]


_IN_NO_LIBRARY = dict.fromkeys(["stirling_remainder", "digamma_remainder", "lambertw"], 25.0)
#: NumPy, PyTorch and JAX. Each operation is a pass over memory, which leaves little between them.
ARRAYS = Target(
    "arrays",
    call=4,
    written_out=_IN_NO_LIBRARY | {"scaled_normal_tail": 12},
    errors={"expm1": 2, "library.tanh": 2, "erf": 1, "log1p": 1, "scaled_normal_tail": 4},
    like_xla=True,
)
C = Target("c", 6, _IN_NO_LIBRARY | {"scaled_normal_tail": 25}, {"scaled_normal_tail": 2})


def _simplified(program: Node) -> Node:
    """As XLA's algebraic simplifier leaves it."""
    uses, done = Counter(arg for node in walk(program) for arg in node.args), dict[Node, Node]()
    for node in walk(program):
        args = [done[arg] for arg in node.args]
        done[node] = _regrouped(node.op, args, uses[node.args[0]] == 1) if args else node
    return done[program]


def _regrouped(op: str, args: list[Node], first_is_unshared: bool) -> Node:
    a, b = args[0], args[-1]
    match op, a.op, b.op:
        case "divide", "divide", _ if first_is_unshared:
            return apply(op, a.args[0], apply("multiply", a.args[1], b))
        case "divide", _, "divide":
            return apply(op, apply("multiply", a, b.args[1]), b.args[0])
        case "divide", _, "exp":
            return apply("multiply", a, apply("exp", apply("negative", b.args[0])))
        case "multiply", "exp", "exp":
            return apply("exp", apply("add", a.args[0], b.args[0]))
        case "add", "add", "constant" if a.args[0].is_constant:
            return apply(op, a.args[1], apply(op, a.args[0], b))
    return apply(op, *args)
