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
from .integers import any_large, is_large, replace_where_large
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
        return _implementation({name: kinds[name] for name in arguments}, float64, float32)

    # Numba would hand the caller's fastmath down, and reordered arithmetic gives wrong results.
    make_callable(function, choose, forceinline=True, fastmath=False)


def numba_type(function: Callable[..., Any]) -> types.Type:
    """The type of a registered function. An object with this `_numba_type_` is called like it."""
    return typeof(function)


def _implementation(
    kinds: dict[str, types.Type], float64: LaneFunction, float32: LaneFunction
) -> Any:
    """Numba matches keywords against a real signature, so the function is written out as text."""
    ours = "_" * max(map(len, kinds))  # a prefix that hides no argument; "@" stands for it
    has_arrays = any(isinstance(kind, types.Array) for kind in kinds.values())
    compute = filler if has_arrays else lanewise
    helpers = {
        "np": np,
        "compute64": compute(float64),
        "compute32": compute(float32),
        "is_large": is_large,
        "any_large": any_large,
        "replace_where_large": replace_where_large,
    }
    namespace = {"__name__": __name__} | {ours + name: value for name, value in helpers.items()}
    elements = {name: getattr(kind, "dtype", kind) for name, kind in kinds.items()}
    bits = max((e.bitwidth for e in elements.values() if isinstance(e, types.Float)), default=64)
    maybe_large = [
        name
        for name, element in elements.items()
        if bits == 32 and isinstance(element, types.Integer) and element.bitwidth >= 32
    ]
    body = (_on_arrays if has_arrays else _on_scalars)(kinds, bits, maybe_large)
    exec("\n    ".join([f"def kernel({', '.join(kinds)}):", *body]).replace("@", ours), namespace)
    kernel: Any = namespace["kernel"]
    kernel.__qualname__ = f"kernel_{unique_name(kernel)}"
    return kernel


def _on_scalars(kinds: dict[str, types.Type], bits: int, maybe_large: list[str]) -> list[str]:
    """The lines of a call on numbers. `maybe_large` names those that float32 may not hold."""

    def call(bits: int) -> str:
        return f"@compute{bits}({', '.join(f'@np.float{bits}({name})' for name in kinds)})"

    large = " or ".join(f"@is_large({name})" for name in maybe_large)
    return [f"if {large}: return @np.float32({call(64)})"] * bool(large) + [f"return {call(bits)}"]


def _on_arrays(kinds: dict[str, types.Type], bits: int, maybe_large: list[str]) -> list[str]:
    """Like `_on_scalars`, for a call with at least one array."""
    arrays = [name for name, kind in kinds.items() if isinstance(kind, types.Array)]
    shapes = ", ".join(f"{name}.shape" for name in arrays)

    def converted(name: str, bits: int) -> str:
        if name not in arrays:
            return f"@np.float{bits}({name})"
        spread = name if len(arrays) == 1 else f"@np.broadcast_to({name}, @shape)"
        return f"@np.ascontiguousarray(@np.asarray({spread}, @np.float{bits}))"

    def fill(result: str, bits: int) -> list[str]:
        return [
            f"@values{bits} = ({', '.join(converted(name, bits) for name in kinds)},)",
            f"{result} = @compute{bits}(@np.empty(@shape, @np.float{bits}), @values{bits})",
        ]

    lines = [f"@shape = {shapes if len(arrays) == 1 else f'@np.broadcast_shapes({shapes})'}"]
    lines += fill("@result", bits)
    flat = {f"@flat{i}": i for i, name in enumerate(kinds) if name in maybe_large}
    if flat:
        lines += [f"{name} = @np.asarray(@values32[{i}]).ravel()" for name, i in flat.items()]
        lines.append(f"if {' or '.join(f'@any_large({name}, {name}.size)' for name in flat)}:")
        sides = "@result.ravel(), @doubles.ravel(), @result.size"
        replacing = [f"@replace_where_large({sides}, {n}, int({n}.size > 1))" for n in flat]
        lines += [f"    {line}" for line in (*fill("@doubles", 64), *replacing)]
    return [*lines, "return @result"]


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
