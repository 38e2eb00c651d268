"""Kernels as calls inside a user's own `@njit` code."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
from llvmlite import ir
from numba import typeof, types
from numba.core import cgutils
from numba.core.errors import TypingError
from numba.extending import intrinsic

from .callables import make_callable
from .fingerprint import unique_name
from .lanes import LaneFunction
from .loops import emit_loop
from .vectors import lanewise

_REAL = types.Float | types.Integer | types.Boolean


def register(
    function: Callable[..., Any],
    arguments: Sequence[str],
    float64: LaneFunction,
    float32: LaneFunction,
) -> None:
    """Make `function` callable on scalars and arrays in compiled code, by position or keyword."""

    def choose(*given: types.Type, **named: types.Type) -> Callable[..., Any]:
        kinds = dict(zip(arguments, given, strict=False)) | named
        if len(given) + len(named) != len(arguments) or set(kinds) != set(arguments):
            raise TypingError(f"compiled code calls {function.__name__}({', '.join(arguments)})")
        elements = [getattr(kind, "dtype", kind) for kind in kinds.values()]
        for name, element in zip(kinds, elements, strict=True):
            if not isinstance(element, _REAL) or not isinstance(kinds[name], _REAL | types.Array):
                raise TypingError(f"{name} must be a real number or array, not {kinds[name]}")
        floats = [element for element in elements if isinstance(element, types.Float)]
        dtype = max(floats, default=types.float64)
        lanes = float32 if dtype == types.float32 else float64
        return _implementation({name: kinds[name] for name in arguments}, lanes, dtype)

    # Numba would hand the caller's fastmath down, and reordered arithmetic gives wrong results.
    make_callable(function, choose, forceinline=True, fastmath=False)


def numba_type(function: Callable[..., Any]) -> types.Type:
    """The type of a registered function. An object with this `_numba_type_` is called like it."""
    return typeof(function)


def _implementation(kinds: dict[str, types.Type], lanes: LaneFunction, dtype: types.Float) -> Any:
    """Numba matches keywords against a real signature, so the function is written out as text."""
    ours = "_" * max(map(len, kinds))  # a prefix that hides no argument
    arrays = [name for name, kind in kinds.items() if isinstance(kind, types.Array)]
    values = {name: f"{ours}dtype({name})" for name in kinds}
    if arrays:
        shapes = ", ".join(f"{name}.shape" for name in arrays)
        shape = shapes if len(arrays) == 1 else f"{ours}np.broadcast_shapes({shapes})"
        for name in arrays:
            spread = name if len(arrays) == 1 else f"{ours}np.broadcast_to({name}, {shape})"
            values[name] = f"{ours}np.ascontiguousarray({ours}np.asarray({spread}, {ours}dtype))"
        result = (
            f"{ours}compute({ours}np.empty({shape}, {ours}dtype), ({', '.join(values.values())},))"
        )
    else:
        result = f"{ours}compute({', '.join(values.values())})"
    compute = filler(lanes) if arrays else lanewise(lanes)
    namespace = {f"{ours}compute": compute, f"{ours}dtype": dtype, f"{ours}np": np}
    namespace["__name__"] = __name__
    exec(f"def kernel({', '.join(kinds)}): return {result}", namespace)
    kernel: Any = namespace["kernel"]
    kernel.__qualname__ = f"kernel_{unique_name(kernel)}"
    return kernel


def filler(lanes: LaneFunction) -> Any:
    """Make `fill(out, values)` for scalars and contiguous arrays of the dtype and size of `out`."""

    @intrinsic
    def fill(typing_context: Any, out: Any, values: Any) -> Any:
        def emit(context: Any, builder: ir.IRBuilder, signature: Any, given: Any) -> ir.Value:
            result = context.make_array(out)(context, builder, given[0])
            sources = [
                context.make_array(kind)(context, builder, value).data
                if isinstance(kind, types.Array)
                else cgutils.alloca_once_value(builder, value)
                for kind, value in zip(values, cgutils.unpack_tuple(builder, given[1]), strict=True)
            ]
            single = [not isinstance(kind, types.Array) for kind in values]
            span = cgutils.intp_t(0), result.nitems
            emit_loop(context, builder, lanes, out.dtype, result.data, sources, single, *span)
            context.nrt.incref(builder, out, given[0])
            return given[0]

        return out(out, values), emit

    return fill
