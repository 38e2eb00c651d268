"""Python functions that `@njit` code can call, and take as arguments.

`numba.extending.overload` alone is not enough. Numba reads its registrations before it compiles,
so it misses a function that a lazy import defines during compilation. Nor can it pass an
overloaded function as a value. Here each function has a Numba type of its own.
"""

import uuid
from collections.abc import Callable
from types import FunctionType
from typing import Any

from numba import types
from numba.extending import NativeValue, models, overload, register_model, typeof_impl, unbox

# Not an attribute of the function, which `functools.wraps` would copy to a different one.
_kinds: dict[Callable[..., Any], types.Type] = {}
# By the name of each type. Numba pickles types, so a type cannot hold its function.
_choosers: dict[str, Callable[..., Any]] = {}
_implementations: dict[tuple[str, Any], Any] = {}


def make_callable(function: Callable[..., Any], choose: Callable[..., Any], **options: Any) -> Any:
    """In compiled code, let a call of `function` run `choose(*argument_types)`.

    `options` are those of `numba.njit`. Returns the function's Numba type.
    """
    # The name goes into callers' symbols, which must differ even between processes.
    kind = _kinds[function] = KernelType(f"{function.__name__}_{uuid.uuid4().hex}")
    _choosers[kind.name] = overload(choose, strict=False, jit_options=options)(choose)
    return kind


def _registered(kind: Any) -> Any:
    """Tell Numba which functions have this type. The type alone says which code to call."""
    usual = typeof_impl.dispatch(FunctionType)
    typeof_impl.register(FunctionType, lambda value, why: _kinds.get(value) or usual(value, why))
    register_model(kind)(models.OpaqueModel)
    unbox(kind)(lambda _, value, unboxing: NativeValue(unboxing.context.get_dummy_value()))
    return kind


@_registered
class KernelType(types.Callable, types.Opaque):
    """The type of one function. Calls go to its overload."""

    def get_call_type(self, context: Any, given: Any, named: Any) -> Any:
        context.refresh()
        overloaded = context.resolve_value_type(_choosers[self.name])
        signature = overloaded.get_call_type(context, given, named)
        _implementations[self.name, signature.args] = overloaded.get_impl_key(signature)
        return signature

    def get_impl_key(self, signature: Any) -> Any:
        return _implementations[self.name, signature.args]

    def get_call_signatures(self) -> tuple[list[Any], bool]:
        return [], True
