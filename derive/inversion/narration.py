"""The moves of a solution, replayed as a `Derivation` that checks each one."""

from collections.abc import Callable

import sympy as sp
from sympy import Expr, Symbol

from ..derivation import Derivation, equation, to_text
from ..expr.arithmetic import is_awkward_root, substitute
from ..expr.deadline import within
from ..expr.domains import Domain
from ..expr.errors import NoInverseError, StepError
from ..functions.conditions import real_conditions
from .diagnosis import explain
from .equation import Stuck
from .solving import Solution, joined, solve

Y = Symbol("y", real=True)
SECONDS_TO_SOLVE = 6
_SECONDS_TO_EXPLAIN = 2
_OUT_OF_TIME = "no closed form was found for the inverse within the time limit."


def invert(
    expr: Expr,
    x: Symbol,
    where: Domain = (),
    y: Symbol = Y,
    *,
    blank: Callable[..., Derivation] = Derivation,
    seconds: float = SECONDS_TO_SOLVE,
) -> Derivation:
    """Solve `expr` = y for x, in a derivation that `blank` starts, or raise `NoInverseError`."""
    if not expr.has(x):
        raise NoInverseError(f"{to_text(expr)} is not one-to-one: it does not depend on {x}.")

    def work() -> Derivation:
        solutions = solve(expr, x, y, where)
        whole = joined(solutions, y)
        known = where + real_conditions(expr) + whole.range + whole.facts
        steps = blank(f"The inverse of {to_text(expr)}", domain=tuple(dict.fromkeys(known)))
        return _narrate(steps, expr, x, y, solutions, whole)

    try:
        return within(seconds, work)
    except Stuck as raised:
        stuck = raised
    except StepError as fault:
        reason = f"an inverse of {to_text(expr)} was found but could not be confirmed: {fault}"
        raise NoInverseError(reason) from None
    except (TimeoutError, RecursionError):
        raise NoInverseError(_OUT_OF_TIME) from None
    try:
        error = within(_SECONDS_TO_EXPLAIN, lambda: explain(expr, x, where, stuck))
    except (TimeoutError, RecursionError):
        error = NoInverseError(_OUT_OF_TIME)
    raise error


def _narrate(
    steps: Derivation,
    formula: Expr,
    x: Symbol,
    y: Symbol,
    solutions: list[Solution],
    whole: Solution,
) -> Derivation:
    steps = steps.start(equation(formula, y), f"call the value {y}, and solve for {to_text(x)}")
    for solution in solutions:
        steps = _replay(steps, solution)
    if len(solutions) > 1:
        steps = steps.case(equation(formula, y), "no two cases give the same value here")
        steps = steps.both_sides(
            lambda side: whole.inverse.xreplace({y: side}),
            "put the cases together",
            equation(x, whole.inverse),
            numeric=True,
        )
    steps = steps.conclude(whole.range)
    if whole.range:
        steps = steps.case(whole.range, "each step can be reversed exactly where these hold")
    round_trip = equation(_written_at(formula, x, whole.inverse), y)
    reason = f"check: the formula at this {to_text(x)} gives {y} back"
    return steps.claim(round_trip, reason, numeric=True)


def _written_at(formula: Expr, x: Symbol, value: Expr) -> Expr:
    """Put `value` for x, unevaluated if SymPy would otherwise leave nothing to see."""
    worked_out = substitute(formula, {x: value})
    if not worked_out.is_Symbol or any(is_awkward_root(p.exp) for p in value.atoms(sp.Pow)):
        return worked_out
    with sp.evaluate(False):
        return formula.xreplace({x: value})


def _replay(steps: Derivation, solution: Solution) -> Derivation:
    case = solution.case and solution.case + solution.facts
    if case:
        steps = steps.case(case, "take this case")
    for move in solution.moves:
        line = equation(move.left, move.right)
        if move.afresh:
            steps = steps.case(case + move.afresh, "the first equation also shows this")
        if move.operation is None:
            steps = steps.then(line, move.reason, numeric=True)
        else:
            steps = steps.both_sides(move.operation, move.reason, line, numeric=True)
    return steps
