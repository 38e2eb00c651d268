"""Write a formula in the functions that have primitives."""

from functools import lru_cache
from operator import mul

import sympy as sp

from ...expr.errors import FormulaError
from .rules import DEFINITIONS

MOST_OPERATIONS = 1000
_BY_FUNCTION = {rule.left.func: rule for rule in DEFINITIONS}


def apply_definitions(formula: sp.Basic) -> tuple[sp.Basic, tuple[str, ...]]:
    """Write `formula` in the functions that have primitives; also name the rules used."""
    used: dict[str, None] = {}

    def define(node: sp.Expr) -> sp.Expr:
        rule = _BY_FUNCTION[node.func]
        used[rule.name] = None
        return rule.right.xreplace(dict(zip(rule.left.args, node.args, strict=True)))

    # SymPy may turn a rebuilt sinh(-u) into -sinh(u), which one pass would then overlook.
    while formula.has(*_BY_FUNCTION):
        formula = formula.replace(lambda node: node.func in _BY_FUNCTION, define)
    return formula, tuple(used)


def check_length(formula: sp.Expr, what: str = "this formula") -> None:
    if (length := operations(formula)) > MOST_OPERATIONS:
        raise FormulaError(
            f"with functions such as tanh written by exp, {what} has {length:,} operations; "
            f"the limit for a kernel is {MOST_OPERATIONS:,}. Compile its parts separately."
        )


@lru_cache(maxsize=65536)
def operations(formula: sp.Basic) -> int:
    """How many operations `formula` has with its definitions applied, without applying them."""
    inside = [operations(arg) for arg in formula.args]
    if rule := _BY_FUNCTION.get(formula.func):
        copies = map(rule.right.count, rule.left.args)
        return operations(rule.right) + sum(map(mul, copies, inside))
    return sum(inside) + (max(1, len(inside) - 1) if inside else 0)
