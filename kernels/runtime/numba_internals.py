"""Every import from Numba's private interface, checked once against the installed version.

Other files use only Numba's interface for extensions: `numba.extending`, `types`, `cgutils`,
`errors`, and the contexts that Numba hands to an extension. `pyproject.toml` allows the versions
that this file has been tested with.
"""

import pickle
from collections.abc import Callable
from typing import Any, Protocol, TypeAlias

import numba
from numba import types

from .errors import UnusableNumbaError


def _unsupported(lack: object) -> UnusableNumbaError:
    return UnusableNumbaError(
        f"Ogive does not work with Numba {numba.__version__} ({lack}): upgrade Ogive, or "
        "reinstall it so that the installer chooses a Numba that it supports"
    )


try:
    from numba.core import compiler, serialize
    from numba.core.caching import NullCache
    from numba.core.codegen import JITCodeLibrary
    from numba.core.compiler_lock import global_compiler_lock
    from numba.core.datamodel import default_manager
    from numba.core.dispatcher import Dispatcher
    from numba.core.registry import cpu_target
    from numba.core.runtime import rtsys
    from numba.core.typing.templates import AbstractTemplate, infer_global
    from numba.np.unsafe import ndarray

    # Overriding a method that has been renamed would silently do nothing, so look for each.
    for _owner, _names in (
        (JITCodeLibrary, "_optimize_functions _optimize_final_module _finalize_final_module"),
        (NullCache, "load_overload save_overload"),
        (Dispatcher, "get_compile_result"),
        (compiler, "compile_extra"),
        (compiler.CompileResult, "_reduce _rebuild"),
        (compiler.Flags, "no_compile no_cpython_wrapper no_cfunc_wrapper nrt error_model"),
        (ndarray, "to_fixed_tuple"),
        (rtsys, "initialize"),
    ):
        for _name in _names.split():
            getattr(_owner, _name)
except (ImportError, AttributeError) as error:
    raise _unsupported(error) from error

CompileResult: TypeAlias = compiler.CompileResult
compiler_lock = global_compiler_lock
to_fixed_tuple = ndarray.to_fixed_tuple


def target_context() -> Any:
    """Numba's description of the processor that it compiles for."""
    return cpu_target.target_context


def data_type(kind: types.Type) -> Any:
    """The LLVM type that holds a value of this type in memory."""
    return default_manager.lookup(kind).get_data_type()


def c_address(dispatcher: Any, signature: Any) -> int:
    """Compile one signature, and return the address of its wrapper for C callers."""
    result = dispatcher.get_compile_result(signature)
    return result.library.get_pointer_to_function(result.fndesc.llvm_cfunc_wrapper_name)


class Store(Protocol):
    """Keeps one dispatcher's machine code. `load` is called before each compilation."""

    def load(self, signature: Any) -> bytes | None: ...

    def save(self, signature: Any, payload: bytes) -> None: ...


def cache_in(store: Store, dispatcher: Any) -> None:
    """Replace a dispatcher's cache."""
    if not isinstance(getattr(dispatcher, "_cache", None), NullCache):
        raise _unsupported("its dispatchers have no _cache")
    dispatcher._cache = _StoreCache(store)


class _StoreCache(NullCache):
    def __init__(self, store: Store) -> None:
        self._store = store

    def load_overload(self, signature: Any, context: Any) -> CompileResult | None:
        payload = self._store.load(signature)
        if payload is None:
            return None
        rtsys.initialize(context)
        return CompileResult._rebuild(context, *pickle.loads(payload))

    def save_overload(self, signature: Any, result: CompileResult) -> None:
        if not result.library.has_dynamic_globals:  # addresses that hold only in this process
            self._store.save(signature, serialize.dumps(result._reduce()))


def declare(function: Callable[..., Any], signature_for: Callable[..., Any]) -> None:
    """Type calls of `function` by `signature_for(argument_types)`. Keywords are refused."""

    class Typing(AbstractTemplate):
        key = staticmethod(function)

        def generic(self, given: tuple[types.Type, ...], named: dict[str, types.Type]) -> Any:
            return None if named else signature_for(given)

    infer_global(function, types.Function(Typing))


def compile_unoptimised(
    function: Callable[..., Any], kinds: tuple[types.Type, ...]
) -> CompileResult:
    """Compile only as far as LLVM code, to be linked into a caller."""
    flags = compiler.Flags()
    flags.no_compile = flags.no_cpython_wrapper = flags.no_cfunc_wrapper = True
    flags.nrt, flags.error_model = True, "numpy"
    contexts = cpu_target.typing_context, target_context()
    library = _UnoptimisedLibrary(target_context().codegen(), function.__name__)
    return compiler.compile_extra(*contexts, function, kinds, None, flags, {}, library)


class _UnoptimisedLibrary(JITCodeLibrary):
    def _optimize_functions(self, module: Any) -> None:
        module.data_layout = self._codegen._data_layout

    def _optimize_final_module(self) -> None:
        pass

    def _finalize_final_module(self) -> None:
        self._finalized = True
