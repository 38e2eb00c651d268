"""Functions that only compiled code calls.

Numba would optimise such a function and turn it into machine code, and then do both again inside
each caller. A routine stays unoptimised until its outermost caller is finished, which halves the
wait for a first call.
"""

import functools
from collections.abc import Callable
from typing import Any, TypeVar

from llvmlite import ir
from numba import types
from numba.extending import lower_builtin

from .fingerprint import unique_name
from .numba_internals import CompileResult, compile_unoptimised, declare

Routine = TypeVar("Routine", bound=Callable[..., Any])


@functools.cache  # Numba must register each function only once
def routine(function: Routine) -> Routine:
    """Make `function` callable in compiled code, by position. It is cached within its callers."""
    declare(function, lambda given: lowered(function, tuple(map(types.unliteral, given))).signature)

    @lower_builtin(function, types.VarArg(types.Any))
    def emit(context: Any, builder: ir.IRBuilder, signature: Any, values: Any) -> ir.Value:
        result = lowered(function, tuple(signature.args))
        context.add_linking_libs([result.library])
        return context.call_internal(builder, result.fndesc, signature, values)

    return function


@functools.cache
def lowered(function: Callable[..., Any], kinds: tuple[types.Type, ...]) -> CompileResult:
    """The function as unoptimised LLVM code, for arguments of these types."""
    # Closures from one factory would otherwise share a symbol, and so each other's code.
    function.__qualname__ = f"{function.__name__}_{unique_name(function)}"
    return compile_unoptimised(function, kinds)
