"""The moves of a solution, replayed as a `Derivation` that checks each one."""

from collections.abc import Callable

import sympy as sp
from sympy import Expr, Symbol

from ..calculus.pieces import restricted
from ..derivation import Derivation, Factors, equation, to_text
from ..derivation.prose import Prose, conditions_in_prose
from ..expr.arithmetic import is_awkward_root, substitute
from ..expr.deadline import within
from ..expr.domains import Domain
from ..expr.errors import NoClosedFormError, NoInverseError, StepError
from ..functions import RECORDS, without_names
from ..functions.conditions import real_conditions
from ..proof import prove_holds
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
    derived: bool = False,
) -> Derivation:
    """Solve `expr` = y for x, in a derivation that `blank` starts, or raise `NoInverseError`.

    With `derived`, the inverse of a lone function such as tanh is worked out, not quoted.
    """
    if not expr.has(x):
        raise NoInverseError(f"{to_text(expr)} is not one-to-one: it does not depend on {x}.")

    def work() -> Derivation:
        spelt = _spelt_out(expr, x, derived)
        solutions = solve(spelt, x, y, where)
        whole = joined(solutions, y)
        needs = tuple(c for c in real_conditions(expr) if not (where and prove_holds(c, where)))
        known = where + needs + whole.range + whole.facts
        steps = blank(Prose("The inverse of ", expr), domain=tuple(dict.fromkeys(known)))
        steps = steps.start(equation(expr, y), Prose("call the value ", y, ", and solve for ", x))
        if spelt != expr:
            steps = steps.then(equation(spelt, y), "use the definition")
        return _narrate(steps, expr, x, y, solutions, whole)

    try:
        return within(seconds, work)
    except Stuck as raised:
        stuck = raised
    except StepError as fault:
        reason = f"an inverse of {to_text(expr)} was found but could not be confirmed: {fault}"
        raise NoClosedFormError(reason) from None
    except (TimeoutError, RecursionError):
        raise NoClosedFormError(_OUT_OF_TIME) from None
    try:
        error = within(_SECONDS_TO_EXPLAIN, lambda: explain(without_names(expr), x, where, stuck))
    except (TimeoutError, RecursionError):
        error = NoClosedFormError(_OUT_OF_TIME)
    raise error


def _spelt_out(expr: Expr, x: Symbol, derived: bool) -> Expr:
    """Write out σ and its like, unless they can simply be undone."""
    if derived and expr.args == (x,) and expr.func in RECORDS:
        definition = RECORDS[expr.func].definition
        if (
            definition is not None
            and definition(x).has(sp.exp)
            and RECORDS[expr.func].branches[1:] == ()
        ):
            return definition(x)
    return expr if expr.count(x) == 1 and not expr.has(sp.Piecewise) else without_names(expr)


def _narrate(
    steps: Derivation,
    formula: Expr,
    x: Symbol,
    y: Symbol,
    solutions: list[Solution],
    whole: Solution,
) -> Derivation:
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
    for solution in solutions:
        several = len(solutions) > 1
        if solution.range:
            reason = Prose("each step can be reversed exactly where these hold")
            if several:
                reason = Prose(
                    "the case ", conditions_in_prose(solution.case), " gives these values"
                )
            steps = steps.case(solution.range, reason)
        piece = restricted(formula, x, solution.case) if several else formula
        if (trip := _written_at(piece, x, solution.inverse)) != y:
            reason = Prose("check: the formula at this ", x, " gives ", y, " back")
            steps = steps.claim(equation(trip, y), reason, numeric=True)
    return steps


def _written_at(formula: Expr, x: Symbol, value: Expr) -> Expr:
    """Put `value` for x, as it is written if SymPy would otherwise leave nothing to see."""
    worked_out = substitute(formula, {x: value})
    awkward = any(is_awkward_root(power.exp) for power in value.atoms(sp.Pow))
    if (
        formula == x
        or awkward
        or not worked_out.is_Symbol
        or formula.has(sp.Piecewise, sp.Max, sp.Min)
    ):
        return worked_out
    return formula.xreplace({x: Factors(value)})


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
