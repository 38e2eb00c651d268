"""Run a tape on many points at once, in plain balls.

Most points need nothing more, and a column of them takes one loop in C for each operation.
"""

import operator
from collections.abc import Callable, Sequence
from functools import partial

from flint import arb

from . import arithmetic, special
from .enclosures import ONE, Enclosure, Failure
from .tape import Operation, Registers, Step, choose

#: These give finite balls for all finite balls.
_TOTAL: dict[Operation, Callable[..., arb]] = {
    arithmetic.add: operator.add,
    arithmetic.negate: operator.neg,
    arithmetic.multiply: operator.mul,
    choose: choose,
}
#: These give a ball that is not finite wherever the operation would fail.
_PARTIAL: dict[Operation, Callable[..., arb]] = {
    arithmetic.divide: operator.truediv,
    arithmetic.exp: arb.exp,
    arithmetic.log: arb.log,
    arithmetic.square_root: arb.sqrt,
    special.erf: arb.erf,
}


def _as_ball(operation: Operation, *operands: Enclosure) -> arb:
    try:
        return arithmetic.ball(operation(*operands))
    except Failure:
        return arb.nan()


def run_columns(
    steps: Sequence[Step], constants: Registers, arguments: Sequence[Sequence[float]]
) -> tuple[Registers, set[int]]:
    """A column of balls for each slot, and the points at which some operation failed.

    The constants must all be balls.
    """
    count, failed = len(arguments[0]), set()
    columns = [[value] * count for value in constants]
    columns[1 : len(arguments) + 1] = [list(map(arb, row)) for row in arguments]
    for slot, operation, fetch in steps:
        plain = _TOTAL.get(operation) or _PARTIAL.get(operation) or partial(_as_ball, operation)
        columns[slot] = column = list(map(plain, *fetch(columns)))
        if operation not in _TOTAL and not all(map(arb.is_finite, column)):
            for point, value in enumerate(column):
                if not value.is_finite():
                    failed.add(point)
                    column[point] = ONE
    return columns, failed
