"""Kernels as calls inside a user's own `@njit` code."""

from collections.abc import Callable, Sequence
from typing import Any

from numba import types
from numba.core.errors import TypingError
from numba.extending import overload

from .fingerprint import unique_name
from .lanes import LaneFunction
from .vectors import lanewise


def register(
    function: Callable[..., Any],
    arguments: Sequence[str],
    float64: LaneFunction,
    float32: LaneFunction,
) -> None:
    """Make `function` callable on scalars in compiled code, by position or by keyword."""

    def choose(*given: types.Type, **named: types.Type) -> Callable[..., Any]:
        kinds = [*given, *named.values()]
        if not all(isinstance(kind, types.Float | types.Integer | types.Boolean) for kind in kinds):
            shown = ", ".join(map(str, kinds))
            raise TypingError(
                f"in compiled code {function.__name__} takes real scalars, not {shown}"
            )
        dtype = max(
            (kind for kind in kinds if isinstance(kind, types.Float)), default=types.float64
        )
        compute = lanewise(float32 if dtype == types.float32 else float64)
        return _with_parameters(arguments, compute, dtype)

    overload(function, strict=False, jit_options={"forceinline": True})(choose)


def _with_parameters(names: Sequence[str], compute: Any, dtype: types.Float) -> Callable[..., Any]:
    """Numba matches keywords against a real signature, so one is written out."""
    unused = "_" * max(map(len, names))
    converted = ", ".join(f"{unused}dtype({name})" for name in names)
    namespace = {f"{unused}compute": compute, f"{unused}dtype": dtype, "__name__": __name__}
    exec(f"def kernel({', '.join(names)}): return {unused}compute({converted})", namespace)
    kernel = namespace["kernel"]
    kernel.__qualname__ = f"kernel_{unique_name(compute)}"
    return kernel
