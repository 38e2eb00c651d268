"""SIMD vectors as values in `@njit` code, and lane functions as calls on them."""

import operator
from collections.abc import Callable, Sequence
from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic, models, overload, register_model

from .lanes import LaneFunction, Lanes
from .llvm_backend import LLVMBackend, bits_of
from .llvm_vectors import call

_INT32 = ir.IntType(32)


class Vector(types.Type):
    """The Numba type of `width` floats held in registers."""

    def __init__(self, dtype: types.Float, width: int) -> None:
        self.dtype, self.width = dtype, width
        super().__init__(f"Vector({dtype}, {width})")


@register_model(Vector)
class _VectorModel(models.PrimitiveModel):
    def __init__(self, manager: Any, vector: Vector) -> None:
        element = manager.lookup(vector.dtype).get_value_type()
        super().__init__(manager, vector, ir.VectorType(element, vector.width))


def broadcast(builder: ir.IRBuilder, scalar: ir.Value, width: int) -> ir.Value:
    """Emit a vector with `scalar` in every lane."""
    empty = ir.Constant(ir.VectorType(scalar.type, width), ir.Undefined)
    first = builder.insert_element(empty, scalar, _INT32(0))
    return builder.shuffle_vector(first, empty, ir.VectorType(_INT32, width)([0] * width))


def trace(context: Any, builder: ir.IRBuilder, function: LaneFunction, *vectors: ir.Value) -> Any:
    """Emit a lane function on LLVM vectors; return its vector, or a tuple of them."""
    backend, bits = LLVMBackend(context, builder, vectors[0].type.count), bits_of(vectors[0])
    if backend.width == 1:
        vectors = tuple(builder.extract_element(vector, _INT32(0)) for vector in vectors)

    def vector_of(part: Lanes) -> ir.Value:
        return part.raw if backend.width > 1 else broadcast(builder, part.raw, 1)

    result = function(*(Lanes(backend, vector, bits) for vector in vectors))
    return tuple(map(vector_of, result)) if isinstance(result, tuple) else vector_of(result)


def lanewise(function: LaneFunction, outputs: int = 1) -> Any:
    """Make a lane function callable in `@njit` code, on vectors or scalars.

    Scalars beside a vector fill its lanes. Scalars alone give a scalar: float32 if the first is,
    otherwise float64. With several `outputs` the function returns, and the call gives, a tuple.
    """

    @intrinsic
    def on_lanes(typing_context: Any, *given: Any) -> Any:
        kinds: Any = given[0] if isinstance(given[0], types.BaseTuple) else given
        vector = next((kind for kind in kinds if isinstance(kind, Vector)), None)
        scalar = types.float32 if kinds[0] == types.float32 else types.float64
        dtype, width = (vector.dtype, vector.width) if vector else (scalar, 1)
        returned = vector or dtype

        def emit(context: Any, builder: ir.IRBuilder, signature: Any, packed: Any) -> ir.Value:
            vectors = [
                value
                if isinstance(kind, Vector)
                else broadcast(builder, context.cast(builder, value, kind, dtype), width)
                for value, kind in zip(cgutils.unpack_tuple(builder, packed[0]), kinds, strict=True)
            ]
            traced = trace(context, builder, function, *vectors)
            results = traced if outputs > 1 else [traced]
            if not vector:
                results = [builder.extract_element(result, _INT32(0)) for result in results]
            return (
                context.make_tuple(builder, signature.return_type, results)
                if outputs > 1
                else results[0]
            )

        whole = types.UniTuple(returned, outputs) if outputs > 1 else returned
        return whole(types.StarArgTuple.from_types(kinds)), emit

    return on_lanes


def _vector_at(
    context: Any, builder: ir.IRBuilder, kind: Any, place: Sequence[Any], width: int
) -> Any:
    """The address of `width` adjacent elements of an array or pointer, given it and an index."""
    source, start = place
    if isinstance(kind, types.Array):
        source = context.make_array(kind)(context, builder, source).data
    vector = ir.VectorType(context.get_data_type(kind.dtype), width)
    return builder.bitcast(builder.gep(source, [start]), vector.as_pointer()), vector


def first_lanes(builder: ir.IRBuilder, vector: ir.VectorType, count: ir.Value) -> ir.Value:
    """Emit the mask of a vector's first `count` lanes."""
    # Integers as wide as the elements need the fewest comparisons.
    integer = ir.IntType(bits_of(vector(None)))
    for comparison, limit in (("<", count.type(vector.count)), (">", count.type(0))):
        count = builder.select(builder.icmp_signed(comparison, count, limit), count, limit)
    counts = broadcast(builder, builder.trunc(count, integer), vector.count)
    return builder.icmp_signed("<", counts.type(list(range(vector.count))), counts)


def _masked(
    builder: ir.IRBuilder, action: str, vector: ir.VectorType, address: Any, count: Any, data: Any
) -> Any:
    """Load or store the first `count` lanes, touching no memory past them."""
    mask = first_lanes(builder, vector, count)
    loading = action == "load"
    operands = [address, _INT32(1), mask, data] if loading else [data, address, _INT32(1), mask]
    name = f"llvm.masked.{action}.v{vector.count}{vector.element.intrinsic_name}.p0"
    return call(builder, name, vector if loading else ir.VoidType(), operands)


def read_up_to(
    builder: ir.IRBuilder,
    vector: ir.VectorType,
    address: ir.Value,
    count: ir.Value,
    filler: Callable[[], ir.Value],
) -> ir.Value:
    """Load a vector or, where fewer than its lanes are left, `count` of them over `filler()`."""
    result = cgutils.alloca_once(builder, vector)
    with _if_whole(builder, vector, count) as (all_lanes, some_lanes):
        with all_lanes:
            builder.store(builder.load(address, align=1, typ=vector), result)
        with some_lanes:
            builder.store(_masked(builder, "load", vector, address, count, filler()), result)
    return builder.load(result)


def write_up_to(builder: ir.IRBuilder, address: ir.Value, count: ir.Value, value: ir.Value) -> None:
    """Store a vector, but no more than `count` of its lanes."""
    with _if_whole(builder, value.type, count) as (all_lanes, some_lanes):
        with all_lanes:
            builder.store(value, address, align=1)
        with some_lanes:
            _masked(builder, "store", value.type, address, count, value)


def _if_whole(builder: ir.IRBuilder, vector: ir.VectorType, count: ir.Value) -> Any:
    return builder.if_else(builder.icmp_signed(">=", count, count.type(vector.count)), likely=True)


@intrinsic(prefer_literal=True)
def load(typing_context: Any, source: Any, start: Any, width: Any) -> Any:
    """`load(source, start, width)`: adjacent elements of an array or pointer; constant width."""
    if not isinstance(width, types.IntegerLiteral):
        return None

    def emit(context: Any, builder: ir.IRBuilder, signature: Any, values: Any) -> ir.Value:
        address, vector = _vector_at(context, builder, source, values[:2], width.literal_value)
        return builder.load(address, align=1, typ=vector)

    return Vector(source.dtype, width.literal_value)(source, types.intp, width), emit


@intrinsic
def load_first(typing_context: Any, source: Any, start: Any, count: Any, filler: Any) -> Any:
    """`load_first(source, start, count, filler)`: `count` elements, then the lanes of `filler`."""

    def emit(context: Any, builder: ir.IRBuilder, signature: Any, values: Any) -> ir.Value:
        address, vector = _vector_at(context, builder, source, values[:2], filler.width)
        return _masked(builder, "load", vector, address, *values[2:])

    return filler(source, types.intp, types.intp, filler), emit


@intrinsic
def store(typing_context: Any, target: Any, start: Any, value: Any) -> Any:
    """`store(target, start, value)`: write every lane."""

    def emit(context: Any, builder: ir.IRBuilder, signature: Any, values: Any) -> None:
        address, _ = _vector_at(context, builder, target, values[:2], value.width)
        builder.store(values[2], address, align=1)

    return types.void(target, types.intp, value), emit


@intrinsic
def store_first(typing_context: Any, target: Any, start: Any, count: Any, value: Any) -> Any:
    """`store_first(target, start, count, value)`: write the first `count` lanes."""

    def emit(context: Any, builder: ir.IRBuilder, signature: Any, values: Any) -> None:
        address, vector = _vector_at(context, builder, target, values[:2], value.width)
        _masked(builder, "store", vector, address, *values[2:])

    return types.void(target, types.intp, types.intp, value), emit


@intrinsic(prefer_literal=True)
def splat(typing_context: Any, scalar: Any, width: Any) -> Any:
    """`splat(scalar, width)`: a float in every lane; `width` a constant."""
    if not isinstance(width, types.IntegerLiteral):
        return None

    def emit(context: Any, builder: ir.IRBuilder, signature: Any, values: Any) -> ir.Value:
        return broadcast(builder, values[0], width.literal_value)

    return Vector(scalar, width.literal_value)(scalar, width), emit


def _overload_on_vectors(operation: Callable[..., Any], *spellings: Callable[..., Any]) -> None:
    apply = lanewise(operation)

    def choose(a: types.Type, b: types.Type) -> Any:
        return (lambda a, b: apply(a, b)) if Vector in (type(a), type(b)) else None

    for spelling in (operation, *spellings):
        overload(spelling, strict=False)(choose)


_overload_on_vectors(operator.add, operator.iadd)
_overload_on_vectors(operator.sub, operator.isub)
_overload_on_vectors(operator.mul, operator.imul)
_overload_on_vectors(operator.truediv, operator.itruediv)
