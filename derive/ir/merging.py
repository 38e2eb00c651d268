"""Join two programs under a mask, so that a costly operation that both need runs once."""

from .graph import ALWAYS, MARKERS, Node, all_of, apply, constant, substitute, walk

_WORTH_SHARING = 5  # an operation this costly outweighs the selections of its operands


def merge(mask: Node, chosen: Node, otherwise: Node) -> Node:
    """Return a program with the values of `where(mask, chosen, otherwise)`."""
    while pair := _first_shareable(chosen, otherwise):
        shared = _select_operands(mask, *pair)
        chosen = substitute(chosen, {pair[0]: shared})
        otherwise = substitute(otherwise, {pair[1]: shared})
    return _select(mask, chosen, otherwise)


def _first_shareable(first: Node, second: Node) -> tuple[Node, Node] | None:
    """The costliest pair of like operations that only one side runs each, innermost first."""
    only_first = walk(first, patches=False, known=set(walk(second)))
    only_second = walk(second, patches=False, known=set(walk(first)))
    for a in only_first:
        if a.own_cost >= _WORTH_SHARING:
            for b in only_second:
                if _alike(a, b):
                    return a, b
    return None


def _alike(a: Node, b: Node) -> bool:
    if a.op != b.op or len(a.args) != len(b.args) or not a.args:
        return False
    if a.op in ("patch", "where", "convert", "like", *MARKERS):
        return False
    return all(x is y or "literal" not in (x.op, y.op) for x, y in zip(a.args, b.args, strict=True))


def _select_operands(mask: Node, a: Node, b: Node) -> Node:
    return apply(a.op, *(_select(mask, x, y) for x, y in zip(a.args, b.args, strict=True)))


def _select(mask: Node, a: Node, b: Node) -> Node:
    if a is b:
        return a
    if mask.op == "<" and mask.args[1].is_constant and mask.args[1].value == 0:
        pivot = mask.args[0]
        if (multiple := _multiple(a, pivot)) and _multiple(b, pivot) == -multiple:
            size = apply("abs", pivot)
            scales = (*walk(a, known=[pivot]), *walk(b, known=[pivot]))
            error = max(node.error for node in scales)
            if abs(multiple) == 1 and not error:
                return size if multiple < 0 else apply("negative", size)
            return apply("multiply", constant(-multiple, error), size)
    if "given" in (a.op, b.op):
        (a, a_holds), (b, b_holds) = (x.args if x.op == "given" else (x, ALWAYS) for x in (a, b))
        sides = apply("or", apply("not", mask), a_holds), apply("or", mask, b_holds)
        holds = a_holds if a_holds is b_holds else all_of(sides)
        return apply("given", _select(mask, a, b), holds)
    if _alike(a, b) and sum(x is not y for x, y in zip(a.args, b.args, strict=True)) == 1:
        return _select_operands(mask, a, b)
    return apply("where", mask, a, b)


def _multiple(node: Node, pivot: Node) -> float | None:
    """The constant c for which `node` is exactly c·pivot, if that is evident."""
    if node is pivot:
        return 1.0
    if node.op == "negative":
        inner = _multiple(node.args[0], pivot)
        return inner and -inner
    if node.op == pivot.op == "subtract" and node.args == pivot.args[::-1]:
        return -1.0
    if node.op == "multiply" and node.args[0].is_constant and node.args[1] is pivot:
        return node.args[0].value
    return None
