"""`inverse`: the moves of a solution, replayed as a `Derivation` that checks each one."""

import time

import sympy as sp
from sympy import Expr, Symbol

from ..deadline import within
from ..derivation import Derivation, equation, to_text
from ..domains import DomainLike, real_conditions
from ..errors import NoInverseError, StepError
from ..own_symbols import InOwnSymbols
from ..parsing import FormulaLike, is_awkward_root, read_function, substitute
from .diagnosis import explain
from .equation import Stuck
from .solving import Solution, joined, solve

_SECONDS_TO_SOLVE = 6
_SECONDS_TO_EXPLAIN = 2
_OUT_OF_TIME = "no closed form was found for the inverse within the time limit."


def inverse(
    formula: FormulaLike, wrt: str | Symbol | None = None, domain: DomainLike = None
) -> Derivation:
    """Derive the inverse of a formula, on its real branch.

    Parameters
    ----------
    formula : str or sympy.Expr
        The function to invert.
    wrt : str or sympy.Symbol, optional
        The variable to solve for; by default the first argument. The others are parameters.
    domain : dict or list, optional
        Open intervals, such as ``{"x": (0, inf)}``, or inequalities, such as ``["a > b"]``.
        By default, wherever the formula is real.

    Returns
    -------
    Derivation
        Its `result` is written in ``y`` (``y_`` if that is taken). Its `domain` is the range of
        the formula, with any conditions on the parameters.

    Raises
    ------
    NoInverseError
        If the formula is not one-to-one, or no closed form is found. The message says which.
    FormulaError
        If the formula or the domain cannot be read.

    Examples
    --------
    >>> logit = inverse("1/(1+exp(-x))")
    >>> logit.result, logit.domain
    (log(y/(1 - y)), (y > 0, y < 1))
    """
    started = time.thread_time()
    function = read_function(formula, domain=domain)
    x, y = function.argument(wrt), Symbol("y", real=True)
    while y in function.args:
        y = Symbol(y.name + "_", real=True)
    expr, where = function.expr, function.domain
    if not expr.has(x):
        raise NoInverseError(f"{to_text(expr)} is not one-to-one: it does not depend on {x}.")

    def work() -> Derivation:
        solutions = solve(expr, x, y, where)
        whole = joined(solutions, y)
        known = where + real_conditions(expr) + whole.range + whole.facts
        blank = InOwnSymbols(
            f"The inverse of {to_text(expr)}", tuple(dict.fromkeys(known)), formula
        )
        return _narrate(blank, expr, x, y, solutions, whole)

    try:
        return within(_SECONDS_TO_SOLVE - (time.thread_time() - started), work)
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
