"""Collect the steps' tests. Those in one side of a `where` count only if it is chosen."""

from collections.abc import Iterable

from ...ir.graph import Node, all_of, any_of, apply
from .branch import Branch, comparisons
from .digits import Digits


class Gathering:
    """`done` is always the set of steps whose tests the caller already has."""

    def __init__(self, branch: Branch, by_step: dict[Node, list[Node]], digits: Digits) -> None:
        self.steps, self.by_step, self.digits = branch.steps, by_step, digits

    def tests(self, roots: Iterable[Node], done: set[Node]) -> list[Node]:
        reached: dict[Node, None] = {}

        def visit(node: Node) -> None:
            if node not in done and node not in reached:
                op, operands, mask = self.steps[node]
                compared = mask.args[0].args if mask.op == "decided" else ()
                for operand in (*compared, *(() if op == "where" else operands)):
                    visit(operand)
                reached[node] = None

        for root in roots:
            visit(root)
        found, done = [], done | set(reached)
        for node in reached:
            op, _, mask = self.steps[node]
            found += self.by_step.get(node, [])
            found += (
                self._of_choice(node, done) if op == "where" else [self._surely(mask, True, done)]
            )
        return found

    def _of_choice(self, node: Node, done: set[Node]) -> list[Node]:
        _, operands, mask = self.steps[node]
        sides = [self.tests([operand], done) for operand in operands]
        shared = [test for test in sides[0] if test in sides[1]]
        chosen, other = (all_of(test for test in side if test not in shared) for side in sides)
        if mask.op != "decided" and any(comparisons(mask)):
            ways = ((True, chosen), (False, other))
            return [
                *shared,
                any_of(apply("and", self._surely(mask, truth, done), own) for truth, own in ways),
            ]
        if mask.op == "decided":
            comparison = mask.args[0]
            # Of two accurate numbers that nearly tie, either will do as the greater one.
            if {*operands} != {*comparison.args} or not all(map(self.digits.is_accurate, operands)):
                shared.append(self.digits.decides(comparison))
        return [*shared, apply("or", apply("not", mask), chosen), apply("or", mask, other)]

    def _surely(self, mask: Node, truth: bool, done: set[Node]) -> Node:
        """Where the mask has that truth in exact arithmetic."""
        if mask.op == "not":
            return self._surely(mask.args[0], not truth, done)
        if mask.op in ("and", "or"):
            join = all_of if (mask.op == "and") == truth else any_of
            return join(self._surely(part, truth, done) for part in mask.args)
        computed = mask if truth else apply("not", mask)
        if mask.op != "decided":
            return computed
        comparison = mask.args[0]
        return all_of(
            [computed, *self.tests(comparison.args, done), self.digits.decides(comparison)]
        )
