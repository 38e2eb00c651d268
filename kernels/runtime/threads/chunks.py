"""Hand-written loops that run on all threads."""

import functools
from collections.abc import Callable
from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic

from ..cache import compiled
from ..machine import words
from ..routines import lowered
from .handoff import run, thread_count
from .pool import pool


def threaded(body: Callable[..., None]) -> Any:
    """Compile `body(start, stop, *arguments)` into `loop(count, grain, *arguments)`.

    The loop runs the body on [0, grain), [grain, 2·grain), … up to `count`. The chunks are the
    same for any number of threads, so sums kept by chunk and added in order have the same bits.
    """
    as_task = _task_maker(body)

    def drive(count: int, grain: int, arguments: tuple[Any, ...]) -> int:
        task, context = as_task(arguments)
        run(task, context, count, grain, thread_count())
        return words(context)[0]

    drive.__name__ = f"{body.__name__}_threaded"
    driver = compiled(drive)

    @functools.wraps(body)
    def loop(count: int, grain: int, *arguments: Any) -> None:
        if grain < 1:
            raise ValueError(f"a chunk needs at least one item, not {grain}")
        if count > grain and not pool.started:
            pool.start()
        if driver(count, grain, arguments):
            raise RuntimeError(f"{loop.__name__} failed in compiled code: is memory exhausted?")

    return loop


def _task_maker(body: Callable[..., None]) -> Any:
    """Make `as_task(arguments)`: a C function that calls `body`, and the context that it needs.

    The context lies on the caller's stack: a word that is set if the body raises, then the
    arguments.
    """

    @intrinsic
    def as_task(typing_context: Any, arguments: Any) -> Any:
        result = lowered(body, (types.intp, types.intp, *arguments))

        def emit(context: Any, builder: ir.IRBuilder, signature: Any, values: Any) -> ir.Value:
            word = cgutils.intp_t
            frame = cgutils.alloca_once_value(
                builder, cgutils.make_anonymous_struct(builder, [word(0), values[0]])
            )
            task = ir.Function(builder.module, ir.FunctionType(word, [word] * 4), "task")
            task.linkage = "internal"
            inner = ir.IRBuilder(task.append_basic_block())
            address, start, stop, _ = task.args
            shared = inner.inttoptr(address, frame.type)
            given = cgutils.unpack_tuple(inner, inner.load(cgutils.gep(inner, shared, 0, 1)))
            context.add_linking_libs([result.library])
            status, _ = context.call_internal_no_propagate(
                inner, result.fndesc, result.signature, [start, stop, *given]
            )
            with inner.if_then(status.is_error, likely=False):
                inner.store(word(1), cgutils.gep(inner, shared, 0, 0))
            inner.ret(word(0))
            addresses = [builder.ptrtoint(pointer, word) for pointer in (task, frame)]
            return context.make_tuple(builder, signature.return_type, addresses)

        return types.UniTuple(types.intp, 2)(arguments), emit

    return as_task
