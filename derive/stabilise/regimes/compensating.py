"""The last guarded tier: a form in compensated arithmetic, for what cancels on ordinary data.

It costs about four times the plain form, and a twentieth of the slow path.
"""

from contextlib import suppress
from math import inf

import numpy as np
import sympy as sp

from ...expr.errors import FormulaError
from ...ir.floats import Flags
from ...ir.graph import Node, apply
from ...ir.lowering import Arithmetic
from ..guards.algebra import size
from ..guards.guard import Style
from ..rewriting import rules
from ..rewriting.forms import Form
from .candidates import Candidate, Pool, candidate
from .cases import Case

_METHOD = "correct each rounding error, to first order"
_STYLE = Style(lenient=False, compensated=True)
_WORTH_A_TIER = 3  # points
_OTHER_FORMS = 2
_COSTLIEST = 1500


def compensated_tier(pool: Pool, waiting: Flags) -> list[tuple[Candidate, Node]]:
    """The form, if any, that then serves the most of the moderate points that are waiting."""
    problem, sample = pool.problem, pool.sample
    moderate = waiting & sample.moderate
    best, most = [], _WORTH_A_TIER - 1
    plain = [each for each in pool.surest_first() if not each.cases[0].method][:_OTHER_FORMS]
    with suppress(FormulaError):
        plain.insert(0, candidate(_by_stirling(problem.general), problem, Arithmetic.PLAIN))
    for each in plain:
        if each.cost < _COSTLIEST and most < 0.95 * np.count_nonzero(moderate):
            value = problem.guards.compensated(each.program)
            guard = problem.guards.mask(each.program, problem.bound, _STYLE)
            guard = apply("and", guard, apply("<", size(value), inf))
            if (served := int(np.count_nonzero(moderate & sample.run(guard)))) > most:
                cases = tuple(Case(case.form, case.where, _METHOD) for case in each.cases)
                best, most = [(Candidate(value, cases), guard)], served
    return best


def _by_stirling(form: Form) -> Form:
    """log Γ and ψ as logarithms, which can be corrected, and small remainders."""
    expression, used, given = form
    for rule in rules.BY_STIRLING:
        found = rule.left.func, rule.left.args[:-1]
        calls = (c for c in expression.atoms(sp.Function) if (c.func, c.args[:-1]) == found)
        for call in sp.ordered(c for c in calls if c.free_symbols):
            values = {rules.a: call.args[-1]}
            expression = expression.xreplace({call: rule.right.xreplace(values)})
            given += (sp.Ge(call.args[-1], 0, evaluate=False),)
            used = tuple(dict.fromkeys((*used, rule.name)))
    return Form(expression, used, tuple(dict.fromkeys(given)))
