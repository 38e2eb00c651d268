"""Differentiation of real formulas. This is the one place that settles what happens at a kink."""

import sympy as sp

from .errors import FormulaError


def differentiate(expr: sp.Expr, symbol: sp.Symbol) -> sp.Expr:
    """Return the derivative of `expr`, with a value at every kink.

    |x| has slope 0 at 0, and a step has slope 0 at its jump. Where the arguments of `Max` or `Min`
    tie, one that is constant wins, so max(x, 0) has slope 0 at 0; two that vary share equally. A
    `Piecewise` has the slope of whichever branch applies.
    """
    if not expr.has(symbol):
        return sp.S.Zero
    if not expr.has(*_KINKED):
        return _checked(expr.diff(symbol))
    if isinstance(expr, sp.Piecewise):
        return sp.Piecewise(*((differentiate(value, symbol), when) for value, when in expr.args))
    return sp.Add(
        *(
            partial_derivative(expr, index, symbol) * differentiate(argument, symbol)
            for index, argument in enumerate(expr.args)
            if argument.has(symbol)
        )
    )


_KINKED = (sp.Abs, sp.sign, sp.Heaviside, sp.floor, sp.ceiling, sp.Max, sp.Min, sp.Piecewise)


def partial_derivative(expr: sp.Expr, index: int, symbol: sp.Symbol) -> sp.Expr:
    """Return the derivative of the outermost operation of `expr` in its operand at `index`."""
    operand, others = expr.args[index], expr.args[:index] + expr.args[index + 1 :]
    if isinstance(expr, sp.Abs):
        return sp.sign(operand)
    if isinstance(expr, sp.sign | sp.Heaviside | sp.floor | sp.ceiling):
        return sp.S.Zero
    if isinstance(expr, sp.Max | sp.Min):
        return _share_of_extreme(expr.func, operand, others, symbol)
    if expr.is_Pow and index == 0:
        return expr.exp * operand ** (expr.exp - 1)
    u = sp.Dummy(real=True)
    return _checked(expr.func(*others[:index], u, *others[index:]).diff(u)).xreplace({u: operand})


def _share_of_extreme(
    extreme: type, operand: sp.Expr, others: tuple[sp.Expr, ...], symbol: sp.Symbol
) -> sp.Expr:
    beats = sp.Gt if extreme is sp.Max else sp.Lt
    varying = [other for other in others if other.has(symbol)]
    constant = [other for other in others if not other.has(symbol)]
    share = sp.S.One
    if varying:
        rival = extreme(*varying)
        ties = sp.Add(*(sp.Piecewise((1, sp.Eq(operand, other)), (0, True)) for other in varying))
        tied = sp.S.Half if len(varying) == 1 else 1 / (1 + ties)
        share = sp.Piecewise((1, beats(operand, rival)), (0, beats(rival, operand)), (tied, True))
    if constant:
        share *= sp.Piecewise((1, beats(operand, extreme(*constant))), (0, True))
    return share


def _checked(slope: sp.Expr) -> sp.Expr:
    for unknown in sorted(slope.atoms(sp.Derivative), key=sp.default_sort_key):
        raise FormulaError(f"the derivative of {unknown.expr.func} is not known")
    return slope
