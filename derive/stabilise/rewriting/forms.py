"""Rewrite a formula so that it neither cancels nor overflows at a witness.

Where more than one rule could apply, the rewriter asks a yes-or-no question by name. `forms` runs
it with different answers; measurement, elsewhere, picks among the results.
"""

from collections import deque
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import NamedTuple

import sympy as sp

from ...expr.errors import FormulaError
from .calls import Rewriter
from .coincidences import is_undefined
from .definitions import apply_definitions
from .witness import Unmeasurable, Witness

_MOST_CONDITIONS = 40


class Form(NamedTuple):
    """An expression equal to the formula where `given` holds, and the rules that led to it."""

    expression: sp.Expr
    rules: tuple[str, ...] = ()
    given: tuple[sp.Basic, ...] = ()


def closed(condition: sp.Basic) -> sp.Basic:
    """An inequality with its edge, where a continuous form takes the limit."""
    if isinstance(condition, sp.Lt | sp.Gt):
        return sp.Rel(*condition.args, condition.rel_op + "=", evaluate=False)
    return condition


def forms(
    start: Form,
    witness: Witness,
    tries: int,
    simplest: Callable[[sp.Basic], sp.Basic],
    series: bool = False,
) -> Iterator[Form]:
    """Yield rewritings of `start`, those with the fewest departures from the default first."""
    queue, seen = deque([frozenset[str]()]), {frozenset[str]()}
    for _ in range(tries):
        if not queue:
            return
        answers = queue.popleft()
        rewriter = Rewriter(witness, answers, series)
        with suppress(Unmeasurable, FormulaError):
            rewritten, _ = apply_definitions(rewriter.whole(start.expression))
            used, asked = tuple(rewriter.used), dict(rewriter.asked)
            if not is_undefined(rewritten):
                given = _conditions(rewriter, start.given, simplest)
                yield Form(rewritten, (*start.rules, *used), given)
            rewriter.asked = asked
        for question in rewriter.asked:
            if (other := answers | {question}) not in seen:
                seen.add(other)
                queue.append(other)


def _conditions(
    rewriter: Rewriter, inherited: tuple[sp.Basic, ...], simplest: Callable[[sp.Basic], sp.Basic]
) -> tuple[sp.Basic, ...]:
    """What the rules needed, in a form that floats can decide at the witness."""
    kept: list[sp.Basic] = []
    waiting, rewriter.needs = [*inherited, *rewriter.needs], {}
    for condition in waiting:
        if len(waiting) > _MOST_CONDITIONS or is_undefined(condition):
            raise Unmeasurable
        kept.append(rewriter.decidable(simplest(closed(apply_definitions(condition)[0]))))
        waiting += [need for need in rewriter.needs if need not in waiting]
    defined = (apply_definitions(each)[0] for each in (*rewriter.branches, *kept))
    parts = [part for each in defined for part in sp.And.make_args(each)]
    if sp.false in parts or any(map(is_undefined, parts)):
        raise Unmeasurable
    return tuple(
        dict.fromkeys(sorted(filter(lambda c: c != sp.true, parts), key=sp.default_sort_key))
    )
