"""The check that each kind of step must pass."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

import mpmath
import sympy as sp
from sympy import Basic, Eq, Expr, MatrixSymbol, Symbol
from sympy.core.function import AppliedUndef
from sympy.core.relational import Relational

from ..calculus.sums import LONGEST_INSTANCE
from ..expr.domains import is_condition
from ..expr.errors import StepError
from .context import Context
from .meaning import BINDING
from .sampling import BITS, values_at_samples
from .steps import Kind, Role, Step
from .text import to_text
from .written import listed

AGREEMENT = 1e-30

Checked = tuple[Step, Context]


def verified(step: Step, context: Context) -> Checked:
    """The step, with what its check found, and what is known after it. Raises `StepError`."""
    check, kinds = CHECKS[step.role]
    if step.kind not in kinds:
        raise _refusal(step, f'a step that {step.role.value} cannot be marked "{step.kind.value}"')
    if step.expression is None and step.role is not Role.ASIDE:
        raise _refusal(step, "it has no expression")
    for part in (step.expression, step.subject):
        if part is not None and not isinstance(part, Basic):
            raise _refusal(step, f"it holds {part!r}, which is not a SymPy expression")
    step, context = check(replace(step, provisos=(), sized=False, lengths=0), context)
    written = sp.Tuple(*(part for part in (step.expression, step.subject) if part is not None))
    return step, replace(context, used=context.used | letters(written))


def letters(line: Basic) -> frozenset[Any]:
    """The symbols and unknown functions in a line."""
    return frozenset(line.free_symbols | {applied.func for applied in line.atoms(AppliedUndef)})


def _refusal(step: Step, why: str) -> StepError:
    return StepError(f'the step "{step.reason}" fails: {why}')


def _start(step: Step, context: Context) -> Checked:
    first = step.expression
    if step.kind is Kind.ALGEBRA:
        step = _claim_one(step, first, context)
    if step.kind is Kind.DEFINITION and (step.for_all or not states_nothing(first, context)):
        raise _refusal(step, f"{to_text(first)} is an assumption, not a definition")
    if (isinstance(first, Relational) and first.func(*first.args) is sp.false) or first is sp.false:
        raise _refusal(step, f"{to_text(first)} is false")
    return step, replace(context, head=first, current=first, case=(), for_all=step.for_all)


def states_nothing(line: Basic, context: Context) -> bool:
    """Whether a line is a bare expression, or only gives one a letter, as `y = f(x)` does."""
    if not isinstance(line, Eq):
        return isinstance(line, Expr)
    return any(
        letter.is_Symbol and letter not in context.used | other.free_symbols
        for letter, other in (line.args, line.args[::-1])
    )


def _name(step: Step, context: Context) -> Checked:
    for definition in listed(step.expression):
        if not isinstance(definition, Eq):
            raise _refusal(step, "a definition is an equation, name = meaning")
        name, body = definition.args
        is_function = isinstance(name, AppliedUndef) and all(a.is_Symbol for a in name.args)
        if not is_function and not isinstance(name, Symbol | MatrixSymbol):
            raise _refusal(step, f"{to_text(name)} is not a name")
        letter = name.func if is_function else name
        if letter in context.used | letters(body):
            raise _refusal(step, f"{to_text(name)} already has a meaning")
        if not _deserves_its_assumptions(name, body, context):
            raise _refusal(
                step, f"{to_text(body)} is not known to be what {to_text(name)} is declared"
            )
        used = context.used | letters(definition)
        context = replace(context, meaning=context.meaning.defining(definition), used=used)
    if context.current is None and isinstance(step.expression, Eq):
        context = replace(context, head=step.expression.rhs, current=step.expression.rhs)
    return step, context


def _deserves_its_assumptions(name: Basic, body: Expr, context: Context) -> bool:
    """SymPy simplifies with a name's declared sign, so its meaning must have that sign."""
    if name.is_Matrix:
        return bool(body.is_Matrix and name.shape == body.shape)
    if name.is_integer and not context.value(body).is_integer:
        return False
    signs = {"positive": sp.Gt, "negative": sp.Lt, "nonnegative": sp.Ge, "nonpositive": sp.Le}
    for sign, relation in (signs | {"nonzero": sp.Ne}).items():
        if getattr(name, f"is_{sign}"):
            return context.holds(relation(body, 0, evaluate=False))
    return True


def _follows(step: Step, context: Context) -> Checked:
    if step.subject is not None:
        context = replace(context, head=step.subject, current=step.subject, case=(), for_all=None)
    before, after = context.current, step.expression
    if before is None:
        raise _refusal(step, "there is no step before it")
    if isinstance(before, Relational) and isinstance(after, Relational):
        step = _relation_follows(step, before, after, context)
    elif not (isinstance(before, Expr) and isinstance(after, Expr)) or step.operation:
        raise _refusal(step, f"{to_text(after)} cannot follow from {to_text(before)}")
    elif step.kind is Kind.APPROXIMATION:
        _approximates(step, before, after, context)
    else:
        step = _one_of(step, [[(before, after)]], context)
    return step, replace(context, current=after)


def _one_of(step: Step, ways: list[list[tuple[Expr, Expr]]], context: Context) -> Step:
    """Accept the step if, in one of the ways it might be right, every pair is equal."""
    if any(all(context.equal(*pair) for pair in way) for way in ways):
        return replace(step, kind=Kind.ALGEBRA)
    if any(all(context.equal_at_sizes(*pair) for pair in way) for way in ways):
        return replace(step, kind=Kind.ALGEBRA, sized=True)
    if step.kind is Kind.NUMERIC and any(
        all(context.equal_when_short(*pair) for pair in way) for way in ways
    ):
        return replace(step, lengths=LONGEST_INSTANCE)
    faults = [[_disagreement(*pair, AGREEMENT, context) for pair in way] for way in ways]
    if step.kind is Kind.NUMERIC and not all(map(any, faults)):
        return step
    for (left, right), fault in zip(ways[0], faults[0], strict=True):
        if fault and all(map(any, faults)):
            raise _refusal(step, f"{to_text(left)} is not shown to equal {to_text(right)}: {fault}")
    raise _refusal(step, f"{to_text(step.expression)} looks right, but no proof was found")


def _disagreement(left: Expr, right: Expr, tolerance: float, context: Context) -> str:
    """Why sampling does not confirm that two expressions agree; empty if it does."""
    left, right = context.value(left), context.value(right)
    compared = False
    if not sp.Tuple(left, right).has(sp.MatrixExpr, AppliedUndef, sp.Derivative, *BINDING):
        for point, ours, theirs in values_at_samples(left, right, context.conditions):
            compared = True
            if not abs(ours - theirs) <= tolerance * abs(ours) + 2.0**-BITS:
                at = ", ".join(f"{to_text(s)} = {float(v):.6g}" for s, v in point.items())
                first, second = mpmath.nstr(ours, 8), mpmath.nstr(theirs, 8)
                gap = f"{first} and {second}, {mpmath.nstr(abs(ours - theirs), 2)} apart"
                return f"they are {gap}" + (at and f", at {at}")
    return "" if compared else "no proof was found, and no point to compare them at"


def _approximates(step: Step, before: Expr, after: Expr, context: Context) -> None:
    if not 0 < step.tolerance < 1:
        raise _refusal(step, "the tolerance is a relative error, between 0 and 1")
    unspecified = letters(context.value(after)) - context.used - after.free_symbols
    unspecified |= context.value(after).atoms(AppliedUndef) - context.value(before).atoms(
        AppliedUndef
    )
    if not unspecified and (fault := _disagreement(before, after, step.tolerance, context)):
        raise _refusal(step, f"the relative error is not within {step.tolerance:g}: {fault}")


def _relation_follows(step: Step, before: Relational, after: Relational, context: Context) -> Step:
    if step.kind is Kind.APPROXIMATION:
        raise _refusal(step, "only an expression can be approximated")
    left, right = before.args
    if (operation := step.operation) is not None:
        step = replace(step, provisos=_provisos(step, operation, before, context))
        left, right = operation(left), operation(right)
    readings = [after.args] if after.func == before.func else []
    readings += [after.args[::-1]] if after.reversed.func == before.func else []
    if not readings:
        raise _refusal(step, f"{to_text(after)} cannot follow from {to_text(before)}")
    ways = [[(left, new_left), (right, new_right)] for new_left, new_right in readings]
    ways += [[(left - right, new_left - new_right)] for new_left, new_right in readings]
    return _one_of(step, ways, context)


def _provisos(
    step: Step, operation: sp.Lambda, before: Relational, context: Context
) -> tuple[Relational, ...]:
    """Check that the operation keeps the relation true; return what that still depends on."""
    (side,), body = operation.variables, operation.expr
    for calculus in body.atoms(sp.Derivative, *BINDING):
        variables = set(getattr(calculus, "variables", calculus.args[1:2]))
        if calculus.has(side) and (variables != {context.for_all} or context.pins(*variables)):
            raise _refusal(step, "calculus needs an equation that holds for all values")
    if not isinstance(before, Eq):
        if not _increases(side, body, before, context):
            raise _refusal(step, "the operation is not known to keep the inequality")
        return ()
    provisos = []
    divisors = {power.base for power in body.atoms(sp.Pow) if not power.exp.is_nonnegative}
    for divisor in sorted(divisors, key=sp.default_sort_key):
        # The two sides are equal, so it is enough that either is safe to divide by.
        either = [divisor.xreplace({side: value}) for value in before.args]
        needs = [sp.Ne(value, 0, evaluate=False) for value in sorted(either, key=sp.count_ops)]
        if 0 not in either and any(map(context.holds, needs)):
            continue
        if any(context.equal(value, sp.S.Zero) for value in either):
            raise _refusal(step, "it divides by zero")
        provisos.append(needs[0])
    return tuple(provisos)


def _increases(side: Symbol, body: Expr, before: Relational, context: Context) -> bool:
    def positive(value: Expr) -> bool:
        return context.holds(sp.Gt(value, 0, evaluate=False))

    if body == sp.log(side):
        return all(map(positive, before.args))
    slope = body.diff(side)
    return body == sp.exp(side) or (not slope.has(side) and positive(slope))


def _claim(step: Step, context: Context) -> Checked:
    checked = [_claim_one(step, claim, context) for claim in listed(step.expression)]
    kind = Kind.NUMERIC if any(each.kind is Kind.NUMERIC for each in checked) else Kind.ALGEBRA
    return replace(
        step,
        kind=kind,
        sized=any(each.sized for each in checked),
        lengths=max(each.lengths for each in checked),
    ), context


def _claim_one(step: Step, claim: Basic, context: Context) -> Step:
    if isinstance(claim, Eq):
        return _one_of(step, [[claim.args]], context)
    if claim is sp.true or (isinstance(claim, Relational) and context.holds(claim)):
        return replace(step, kind=Kind.ALGEBRA)
    if isinstance(claim, Relational) and context.holds_at_sizes(claim):
        return replace(step, kind=Kind.ALGEBRA, sized=True)
    raise _refusal(step, f"no proof of {to_text(claim)} was found")


def _conditions(step: Step) -> tuple[Basic, ...]:
    conditions = listed(step.expression)
    if not all(map(is_condition, conditions)):
        raise _refusal(step, f"{to_text(step.expression)} is not a condition")
    if sp.false in conditions:
        raise _refusal(step, "its condition never holds")
    return conditions


def _case(step: Step, context: Context) -> Checked:
    if context.head is None:
        raise _refusal(step, "there is no step before it")
    return step, replace(context, current=context.head, case=_conditions(step))


def _given(step: Step, context: Context) -> Checked:
    return step, replace(context, domain=context.domain + _conditions(step))


def _aside(step: Step, context: Context) -> Checked:
    if step.kind is not Kind.ASSUMPTION or step.expression is None:
        return step, context
    facts = tuple(fact for fact in listed(step.expression) if isinstance(fact, Eq))
    return step, replace(context, assumed=context.assumed + facts)


CHECKS: dict[Role, tuple[Callable[[Step, Context], Checked], set[Kind]]] = {
    Role.START: (_start, {Kind.DEFINITION, Kind.ASSUMPTION, Kind.ALGEBRA}),
    Role.NAME: (_name, {Kind.DEFINITION, Kind.ASSUMPTION}),
    Role.FOLLOWS: (_follows, {Kind.ALGEBRA, Kind.NUMERIC, Kind.APPROXIMATION}),
    Role.CLAIM: (_claim, {Kind.ALGEBRA, Kind.NUMERIC}),
    Role.CASE: (_case, {Kind.DEFINITION}),
    Role.GIVEN: (_given, {Kind.ASSUMPTION}),
    Role.ASIDE: (_aside, {Kind.ASSUMPTION, Kind.ADVICE, Kind.REMARK}),
}
