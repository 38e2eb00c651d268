"""A kernel's own compiled code, which takes its work from a plan.

A plan is the address of some words: a set of bits that marks the arguments holding a single value,
then the address of the result, then that of each argument, then that of each further result.
"""

from collections.abc import Callable
from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic

from ..lanes import LaneFunction
from ..loops import emit_loop
from ..vectors import broadcast, trace
from .parts import SCALAR, SETTLED


def planned_loop(
    function: LaneFunction, dtype: types.Float, arity: int, form: int, outputs: int = 1
) -> Callable[..., int]:
    """Make the task that computes the elements from `start` to `stop`, in one of `parts`' forms."""
    word = cgutils.intp_t

    def emit(context: Any, builder: ir.IRBuilder, signature: Any, values: Any) -> None:
        plan, start, stop = values
        table = builder.inttoptr(plan, word.as_pointer())
        entries = (builder.gep(table, [word(i)]) for i in range(1 + arity + outputs))
        flags, *addresses = map(builder.load, entries)
        pointer = context.get_data_type(dtype).as_pointer()
        out, *others = (builder.inttoptr(address, pointer) for address in addresses)
        sources, outs = others[:arity], [out, *others[arity:]]
        if form == SCALAR:
            lanes = (broadcast(builder, builder.load(source), 1) for source in sources)
            result = trace(context, builder, function, *lanes)
            for out, value in zip(outs, result if outputs > 1 else [result], strict=True):
                builder.store(builder.extract_element(value, word(0)), out)
            return
        single = [builder.trunc(builder.lshr(flags, word(i)), cgutils.bool_t) for i in range(arity)]
        if form == SETTLED:
            single[1:] = [True] * (arity - 1)
        emit_loop(context, builder, function, dtype, outs, sources, single, start, stop)

    @intrinsic
    def sweep(typing_context: Any, plan: Any, start: Any, stop: Any) -> Any:
        return types.void(types.intp, types.intp, types.intp), emit

    def loop(plan: int, start: int, stop: int, seat: int) -> int:
        sweep(plan, start, stop)
        return 0

    return loop
