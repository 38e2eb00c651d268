"""Raw memory, atomic operations and foreign calls for `@njit` code. An address is an `intp`."""

from collections.abc import Callable
from typing import Any

import llvmlite.binding
import numba
import numpy as np
from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic

from .numba_internals import data_type

WORD = np.dtype(np.intp).itemsize
CACHE_LINE = 64


def instruction(result: types.Type, *parameters: types.Type) -> Callable[[Any], Any]:
    """Turn `emit(builder, *values)` into a function for compiled code, of the given types."""

    def decorate(emit: Callable[..., Any]) -> Any:
        def generate(context: Any, builder: ir.IRBuilder, signature: Any, packed: Any) -> Any:
            values = cgutils.unpack_tuple(builder, packed[0])
            given = zip(values, signature.args[0], parameters, strict=True)
            return emit(builder, *(context.cast(builder, *argument) for argument in given))

        @intrinsic
        def typed(typing_context: Any, *given: types.Type) -> Any:
            return result(types.StarArgTuple.from_types(given)), generate

        return typed

    return decorate


def pointer_to(kind: types.Type) -> Any:
    """Make a function that turns an address into a pointer, to be indexed like an array."""
    element = data_type(kind)
    convert = instruction(types.CPointer(kind), types.intp)
    return convert(lambda builder, address: builder.inttoptr(address, element.as_pointer()))


def struct(layout: np.dtype) -> Any:
    """Make a function that views an address as a record, whose fields can be read and set."""
    record = ir.ArrayType(ir.IntType(8), layout.itemsize).as_pointer()
    convert = instruction(numba.from_dtype(layout), types.intp)
    return convert(lambda builder, address: builder.inttoptr(address, record))


def word_fields(names: str) -> np.dtype:
    return np.dtype([(name, np.intp) for name in names.split()], align=True)


words = pointer_to(types.intp)


def stack(size: int) -> Any:
    """Make a function that reserves `size` bytes until its caller returns."""

    def reserve(builder: ir.IRBuilder) -> ir.Value:
        with builder.goto_entry_block():  # Numba's `alloca_once` would fill it with zeros
            space = builder.alloca(ir.IntType(8), size)
        space.align = CACHE_LINE
        return builder.ptrtoint(space, cgutils.intp_t)

    return instruction(types.intp)(reserve)


def symbol(name: str, address: int) -> Any:
    """Make a function that gives `address`. Linked by name, it stays right in cached code."""
    llvmlite.binding.add_symbol(name, address)

    def locate(builder: ir.IRBuilder) -> ir.Value:
        # Declared as a function, of which the optimiser assumes no size.
        signature = ir.FunctionType(ir.VoidType(), [])
        declared = cgutils.get_or_insert_function(builder.module, signature, name)
        return builder.ptrtoint(declared, cgutils.intp_t)

    return instruction(types.intp)(locate)


def c_function(name: str, result: types.Type, *parameters: types.Type) -> Any:
    """A function of the interpreter or the C library."""
    return types.ExternalFunction(name, result(*parameters))


@intrinsic
def call(typing_context: Any, *given: Any) -> Any:
    """`call(address, *words)`: call a C function of machine words that returns one."""

    def emit(context: Any, builder: ir.IRBuilder, signature: Any, packed: Any) -> ir.Value:
        values = zip(cgutils.unpack_tuple(builder, packed[0]), given, strict=True)
        address, *arguments = (context.cast(builder, *value, types.intp) for value in values)
        kind = ir.FunctionType(cgutils.intp_t, [cgutils.intp_t] * len(arguments))
        return builder.call(builder.inttoptr(address, kind.as_pointer()), arguments)

    return types.intp(types.StarArgTuple.from_types(given)), emit


def _word_at(builder: ir.IRBuilder, address: ir.Value) -> ir.Value:
    return builder.inttoptr(address, cgutils.intp_t.as_pointer())


@instruction(types.intp, types.intp)
def atomic_read(builder: ir.IRBuilder, address: ir.Value) -> ir.Value:
    return builder.load_atomic(_word_at(builder, address), "seq_cst", WORD)


@instruction(types.intp, types.intp, types.intp)
def atomic_add(builder: ir.IRBuilder, address: ir.Value, amount: ir.Value) -> ir.Value:
    """Returns the old value."""
    return builder.atomic_rmw("add", _word_at(builder, address), amount, "seq_cst")


@instruction(types.intp, types.intp, types.intp)
def atomic_swap(builder: ir.IRBuilder, address: ir.Value, value: ir.Value) -> ir.Value:
    """Returns the old value."""
    return builder.atomic_rmw("xchg", _word_at(builder, address), value, "seq_cst")


@instruction(types.void)
def pause(builder: ir.IRBuilder) -> None:
    """Idle for some tens of cycles, leaving the core to its other hardware thread."""
    hints = {
        "x86_64": ("llvm.x86.sse2.pause", []),
        "aarch64": ("llvm.aarch64.isb", [cgutils.int32_t(15)]),
        "arm64": ("llvm.aarch64.isb", [cgutils.int32_t(15)]),
    }
    name, operands = hints.get(builder.module.triple.partition("-")[0], ("llvm.donothing", []))
    signature = ir.FunctionType(ir.VoidType(), [operand.type for operand in operands])
    builder.call(cgutils.get_or_insert_function(builder.module, signature, name), operands)
