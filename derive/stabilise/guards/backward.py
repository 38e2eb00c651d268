"""Backward error analysis: the roundings that do no more harm than rounding the arguments would.

Let S(v) = |v·∂f/∂v|. The contract allows an error in proportion to |f| or to the sum of S over the
arguments, so a rounding of v needs no test if S(v) has a bound in those terms. Such bounds spread
from the result and from the arguments by the chain rule.
"""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator
from itertools import islice, product

from ...ir.graph import Node
from .branch import Branch
from .partials import condition_numbers

# S is at most the sum of these multiples of S(argument) and, under the key None, of |f|.
Bound = dict[Node | None, float]
# The quantity that is bounded, and the multiples of other quantities that bound it.
_Rule = tuple[Hashable, list[tuple[Hashable, float]]]

_GREATEST_MULTIPLE = 3
_MOST_BOUNDS = 3  # for one quantity, each resting on other arguments
_SWEEPS = 40
_RESULT = "result"


def multiple(bound: Bound) -> float:
    return max(bound.values(), default=0)


def rests_on(bound: Bound) -> frozenset[Node]:
    return frozenset(key for key in bound if key is not None)


def backward_bounds(branch: Branch, arguments: Iterable[Node]) -> dict[Node, list[Bound]]:
    """Bounds on S for the rounded steps that have some, but none in terms of |f| alone."""
    known: dict[Hashable, list[Bound]] = defaultdict(list)
    known.update({argument: [{argument: 1}] for argument in arguments}, **{_RESULT: [{None: 1}]})
    rules = list(_rules(branch))
    for _ in range(_SWEEPS):
        rules.reverse()
        if not sum(_apply(rule, known) for rule in rules):
            break
    rounded = (node for node in branch.values if branch.own_error(node))
    return {
        node: known[node] for node in rounded if known[node] and all(map(rests_on, known[node]))
    }


def _rules(branch: Branch) -> Iterator[_Rule]:
    """A quantity is a node, or the share of an operand's S that goes through one use of it."""
    uses: dict[Node, list[Hashable]] = defaultdict(list, {branch.program: [_RESULT]})
    for node in branch.values:
        op, operands, _ = branch.steps[node]
        shares: list[Hashable] = [(node, index) for index in range(len(operands))]
        for index, operand in enumerate(operands):
            uses[operand].append((node, index))
            least, greatest = condition_numbers(branch, node, index)
            yield (node, index), [(node, greatest)]
            if least:
                yield node, [((node, index), 1 / least)]
        if op in ("add", "subtract"):
            yield from _each_by_the_rest([node, *shares])
    for node, shares in uses.items():
        yield from _each_by_the_rest([node, *shares])


def _each_by_the_rest(terms: list[Hashable]) -> Iterator[_Rule]:
    """For quantities that, with their signs, add up to 0."""
    for term in terms:
        yield term, [(other, 1.0) for other in terms if other != term]


def _apply(rule: _Rule, known: dict[Hashable, list[Bound]]) -> bool:
    """Add the bounds that the rule gives, and tell whether any was new."""
    target, sources = rule
    improved = False
    for choice in islice(product(*(known[source] for source, _ in sources)), 2 * _MOST_BOUNDS):
        bound: Bound = defaultdict(float)
        for part, (_, factor) in zip(choice, sources, strict=True):
            for key, weight in part.items():
                bound[key] += factor * weight
        if multiple(bound) <= _GREATEST_MULTIPLE and not any(
            _is_as_good(old, bound) for old in known[target]
        ):
            kept = [old for old in known[target] if not _is_as_good(bound, old)]
            if len(kept) < _MOST_BOUNDS:
                known[target], improved = [*kept, bound], True
    return improved


def _is_as_good(a: Bound, b: Bound) -> bool:
    return rests_on(a) < rests_on(b) or (rests_on(a) == rests_on(b) and multiple(a) <= multiple(b))
