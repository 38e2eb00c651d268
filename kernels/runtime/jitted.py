"""Kernels as calls inside a user's own `@njit` code."""

from collections.abc import Callable, Sequence
from functools import partial
from string import Formatter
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
    returned: str = "{0}",
) -> types.Type:
    """Make `function` callable on scalars and arrays in compiled code, by position or keyword.

    `returned` is the expression for its result, with a numbered field for each output.
    """

    def choose(*given: types.Type, **named: types.Type) -> Callable[..., Any]:
        kinds = dict(zip(arguments, given, strict=False)) | named
        if len(given) + len(named) != len(arguments) or set(kinds) != set(arguments):
            raise TypingError(f"compiled code calls {function.__name__}({', '.join(arguments)})")
        elements = [getattr(kind, "dtype", kind) for kind in kinds.values()]
        for name, element in zip(kinds, elements, strict=True):
            if not isinstance(element, _REAL) or not isinstance(kinds[name], _REAL | types.Array):
                raise TypingError(f"{name} must be a real number or array, not {kinds[name]}")
        ordered = {name: kinds[name] for name in arguments}
        return _implementation(ordered, float64, float32, returned)

    # Numba would hand the caller's fastmath down, and reordered arithmetic gives wrong results.
    return make_callable(function, choose, forceinline=True, fastmath=False)


def numba_type(function: Callable[..., Any]) -> types.Type:
    """The type of a registered function. An object with this `_numba_type_` is called like it."""
    return typeof(function)


def _implementation(
    kinds: dict[str, types.Type], float64: LaneFunction, float32: LaneFunction, returned: str
) -> Any:
    """Numba matches keywords against a real signature, so the function is written out as text."""
    ours = "_" * max(map(len, kinds))  # a prefix that hides no argument; "@" stands for it
    has_arrays = any(isinstance(kind, types.Array) for kind in kinds.values())
    outputs = len({field for _, field, *_ in Formatter().parse(returned) if field})
    compute = partial(lanewise, outputs=outputs) if not has_arrays else filler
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
    body = (_on_arrays if has_arrays else _on_scalars)(kinds, bits, maybe_large, outputs)
    body.append("return " + returned.format(*_numbered("@result", outputs)))
    exec("\n    ".join([f"def kernel({', '.join(kinds)}):", *body]).replace("@", ours), namespace)
    kernel: Any = namespace["kernel"]
    kernel.__qualname__ = f"kernel_{unique_name(kernel)}"
    return kernel


def _numbered(stem: str, count: int) -> list[str]:
    return [f"{stem}{index}" for index in range(count)]


def _on_scalars(
    kinds: dict[str, types.Type], bits: int, maybe_large: list[str], outputs: int
) -> list[str]:
    """The lines of a call on numbers. `maybe_large` names those that float32 may not hold."""
    results, doubles = _numbered("@result", outputs), _numbered("@double", outputs)

    def call(targets: list[str], bits: int) -> str:
        arguments = ", ".join(f"@np.float{bits}({name})" for name in kinds)
        return f"{', '.join(targets)} = @compute{bits}({arguments})"

    if not maybe_large:
        return [call(results, bits)]
    rounding = (f"    {a} = @np.float32({b})" for a, b in zip(results, doubles, strict=True))
    large = " or ".join(f"@is_large({name})" for name in maybe_large)
    return [f"if {large}:", f"    {call(doubles, 64)}", *rounding, f"else: {call(results, bits)}"]


def _on_arrays(
    kinds: dict[str, types.Type], bits: int, maybe_large: list[str], outputs: int
) -> list[str]:
    """Like `_on_scalars`, for a call with at least one array."""
    arrays = [name for name, kind in kinds.items() if isinstance(kind, types.Array)]
    shapes = ", ".join(f"{name}.shape" for name in arrays)

    def converted(name: str, bits: int) -> str:
        if name not in arrays:
            return f"@np.float{bits}({name})"
        spread = name if len(arrays) == 1 else f"@np.broadcast_to({name}, @shape)"
        return f"@np.ascontiguousarray(@np.asarray({spread}, @np.float{bits}))"

    def fill(stem: str, bits: int) -> list[str]:
        results = _numbered(stem, outputs)
        return [
            f"@values{bits} = ({', '.join(converted(name, bits) for name in kinds)},)",
            *(f"{result} = @np.empty(@shape, @np.float{bits})" for result in results),
            f"@compute{bits}(({', '.join(results)},), @values{bits})",
        ]

    lines = [f"@shape = {shapes if len(arrays) == 1 else f'@np.broadcast_shapes({shapes})'}"]
    lines += fill("@result", bits)
    flat = {f"@flat{i}": i for i, name in enumerate(kinds) if name in maybe_large}
    if flat:
        lines += [f"{name} = @np.asarray(@values32[{i}]).ravel()" for name, i in flat.items()]
        lines.append(f"if {' or '.join(f'@any_large({name}, {name}.size)' for name in flat)}:")
        replacing = [
            f"@replace_where_large(@result{j}.ravel(), @double{j}.ravel(), @result0.size, "
            f"{name}, int({name}.size > 1))"
            for name in flat
            for j in range(outputs)
        ]
        lines += [f"    {line}" for line in (*fill("@double", 64), *replacing)]
    return lines


def filler(lanes: LaneFunction) -> Any:
    """Make `fill(outs, values)`, for tuples of contiguous arrays of one dtype and size.

    A value may also be a scalar.
    """

    @intrinsic
    def fill(typing_context: Any, outs: Any, values: Any) -> Any:
        def emit(context: Any, builder: ir.IRBuilder, signature: Any, given: Any) -> None:
            def address(kind: types.Type, value: ir.Value) -> ir.Value:
                if isinstance(kind, types.Array):
                    return context.make_array(kind)(context, builder, value).data
                return cgutils.alloca_once_value(builder, value)

            results, arguments = (cgutils.unpack_tuple(builder, each) for each in given)
            targets, sources = [*map(address, outs, results)], [*map(address, values, arguments)]
            single = [not isinstance(kind, types.Array) for kind in values]
            size = context.make_array(outs[0])(context, builder, results[0]).nitems
            span = cgutils.intp_t(0), size
            emit_loop(context, builder, lanes, outs[0].dtype, targets, sources, single, *span)

        return types.void(outs, values), emit

    return fill
