"""Rewrite a formula so that it neither cancels nor overflows at a witness.

Where more than one rule could apply, the rewriter asks a yes-or-no question by name. `forms` runs
it with different answers; measurement, elsewhere, picks among the results.
"""

from collections import deque
from collections.abc import Iterator
from typing import NamedTuple

import sympy as sp

from ...expr.errors import FormulaError
from .calls import Rewriter
from .coincidences import is_undefined
from .definitions import apply_definitions
from .witness import Unmeasurable, Witness


class Form(NamedTuple):
    """An expression equal to the formula where `given` holds, and the rules that led to it."""

    expression: sp.Expr
    rules: tuple[str, ...] = ()
    given: tuple[sp.Basic, ...] = ()


def forms(start: Form, witness: Witness, tries: int, series: bool = False) -> Iterator[Form]:
    """Yield rewritings of `start`, those with the fewest departures from the default first."""
    queue, seen = deque([frozenset[str]()]), {frozenset[str]()}
    for _ in range(tries):
        if not queue:
            return
        answers = queue.popleft()
        rewriter = Rewriter(witness, answers, series)
        try:
            rewritten, _ = apply_definitions(rewriter.whole(start.expression))
            if not is_undefined(rewritten):
                yield Form(rewritten, (*start.rules, *rewriter.used), tuple(rewriter.given))
        except (Unmeasurable, FormulaError):
            pass
        for question in rewriter.asked:
            if (other := answers | {question}) not in seen:
                seen.add(other)
                queue.append(other)
