"""Short programs in the operations of one library, with the helpers that they then need."""

import inspect
from collections.abc import Iterable
from math import inf
from typing import NamedTuple

from ..ir.graph import Node, apply, argument, sign_of, walk
from ..targets.libraries import HELPER, Library
from .helpers import HELPERS, Term
from .short.result import Programs

_POLYGAMMAS = ("digamma", "trigamma", "tetragamma")


class Helper(NamedTuple):
    op: str
    summary: str
    parameters: dict[str, str]
    programs: Programs


def spelled(programs: Programs, library: Library) -> Programs:
    """A bare argument is multiplied by 1, so that the result is never the caller's own array."""
    found = {bits: _spelled(program, bits, library) for bits, program in programs.items()}
    return {bits: each if each.args else apply("multiply", 1, each) for bits, each in found.items()}


def helpers_of(users: Iterable[Programs], library: Library) -> list[Helper]:
    """What `spelled` programs call, each after whatever it calls itself."""
    found: dict[str, Helper] = {}

    def visit(programs: Programs) -> None:
        for op in (node.op for program in programs.values() for node in walk(program)):
            if op.startswith(HELPER) and op not in found:
                definition = HELPERS[op.removeprefix(HELPER)]
                _, *names = inspect.signature(definition).parameters
                operands = [Term(argument(name)) for name in names]
                own = spelled({n: definition(n, *operands).node for n in (64, 32)}, library)
                visit(own)
                found[op] = Helper(op, str(definition.__doc__), {n: n for n in names}, own)

    for programs in users:
        visit(programs)
    return list(found.values())


def uses(op: str, users: Iterable[Programs]) -> bool:
    return any(n.op == op for each in users for program in each.values() for n in walk(program))


def _spelled(program: Node, bits: int, library: Library) -> Node:
    done: dict[Node, Node] = {}
    for node in walk(program):
        op, args = node.op, [done[arg] for arg in node.args]
        if op == "polygamma":
            op, args = _POLYGAMMAS[args[0].value], args[1:]
        if op not in library.lacks or (op == "log1p" and sign_of(args[0]) > 0):
            done[node] = _plainly(op, args) if args else node
        elif (definition := HELPERS[library.lacks[op]]).__doc__:
            done[node] = apply(HELPER + library.lacks[op], *args)
        else:
            done[node] = _spelled(definition(bits, *map(Term, args)).node, bits, library)
    return done[program]


def _plainly(op: str, args: list[Node]) -> Node:
    """The same value, as a reader would write it."""
    a, b = args[0], args[-1]
    match op:
        case "muladd":
            return _plainly("add", [_plainly("multiply", args[:2]), b])
        case "add" if size := _negated(b):
            return apply("subtract", a, size)
        case "add" if size := _negated(a):
            return apply("subtract", b, size)
        case "multiply" if a.is_constant and abs(a.value) == 1:
            return b if a.value > 0 else apply("negative", b)
        case "at_most" | "at_least":
            return apply("where", apply(">" if op == "at_most" else "<", a, b), b, a)
        case "times_sign":
            return apply("where", apply("signbit", b), apply("negative", a), a)
        case "<" if a.op == "abs" and b.is_constant and b.value == inf:
            return apply("isfinite", a.args[0])
    return apply(op, *args)


def _negated(term: Node) -> Node | None:
    """Minus a term that would be written with a sign in front."""
    if term.op == "negative" or (term.is_constant and term.value < 0):
        return apply("negative", term)
    if term.op in ("multiply", "divide") and (first := _negated(term.args[0])):
        return apply(term.op, first, term.args[1])
    return None
