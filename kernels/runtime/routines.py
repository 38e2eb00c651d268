"""Functions that only compiled code calls.

Numba would optimise such a function and turn it into machine code, and then do both again inside
each caller. A routine stays unoptimised until its outermost caller is finished, which halves the
wait for a first call. This takes Numba's private compiler interface.
"""

import functools
from collections.abc import Callable
from typing import Any, TypeVar

from llvmlite import ir
from numba import types
from numba.core import compiler
from numba.core.codegen import JITCodeLibrary
from numba.core.typing.templates import AbstractTemplate, infer_global
from numba.extending import lower_builtin

from .cache import target_context, typing_context
from .fingerprint import unique_name

Routine = TypeVar("Routine", bound=Callable[..., Any])


@functools.cache  # Numba must hear of each function only once
def routine(function: Routine) -> Routine:
    """Make `function` callable in compiled code, by position. It is cached within its callers."""

    class Typing(AbstractTemplate):
        key = staticmethod(function)

        def generic(self, given: tuple[types.Type, ...], named: dict[str, types.Type]) -> Any:
            return (
                None if named else lowered(function, tuple(map(types.unliteral, given))).signature
            )

    infer_global(function, types.Function(Typing))

    @lower_builtin(function, types.VarArg(types.Any))
    def emit(context: Any, builder: ir.IRBuilder, signature: Any, values: Any) -> ir.Value:
        result = lowered(function, tuple(signature.args))
        context.add_linking_libs([result.library])
        return context.call_internal(builder, result.fndesc, signature, values)

    return function


@functools.cache
def lowered(function: Callable[..., Any], kinds: tuple[types.Type, ...]) -> compiler.CompileResult:
    """The function as unoptimised LLVM code, for arguments of these types."""
    # Closures from one factory would otherwise share a symbol, and so each other's code.
    function.__qualname__ = f"{function.__name__}_{unique_name(function)}"
    flags = compiler.Flags()
    flags.no_compile = flags.no_cpython_wrapper = flags.no_cfunc_wrapper = True
    flags.nrt, flags.error_model = True, "numpy"
    contexts = typing_context(), target_context()
    library = _Unfinished(target_context().codegen(), function.__name__)
    return compiler.compile_extra(*contexts, function, kinds, None, flags, {}, library)


class _Unfinished(JITCodeLibrary):
    """Code that is only ever linked into other code."""

    def _optimize_functions(self, module: Any) -> None:
        module.data_layout = self._codegen._data_layout

    def _optimize_final_module(self) -> None:
        pass

    def _finalize_final_module(self) -> None:
        self._finalized = True
