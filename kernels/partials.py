"""The derivatives of the built-in kernels, in every argument.

Nearly all the first and second are generated. Others are derived on first use, as a user's are.
"""

from collections.abc import Callable, Sequence
from functools import cache, partial
from importlib import import_module
from importlib.util import find_spec
from typing import Any

from .hooks import compiler
from .runtime.derivatives import Derivatives, Origin, Wrt
from .runtime.elementwise import Elementwise

_GENERATED = f"{__package__}.generated"


def partial_name(function: str, arguments: Sequence[str], wrt: Wrt) -> str:
    return "_".join([function, "by", *(arguments[index] for index in wrt)])


def origin_of(kernel: Elementwise) -> Origin | None:
    """Which derivative of a catalogue function this is, if it is a public built-in kernel."""
    if not (function := _function_of(kernel)):
        return None
    return Origin(_derivatives(function), (0,) * _partials(function).PUBLIC.index(kernel.name))


def portable_form(kernel: Elementwise) -> Callable[..., Any]:
    """The kernel in an array library's own functions: `form(xp, special, *arrays)`."""
    if kernel.find_portable:
        return kernel.find_portable()
    if function := _function_of(kernel):
        return getattr(import_module(f"{_GENERATED}.portable.{function}"), kernel.name)
    raise NotImplementedError(f"{kernel.name} has no closed form, and so runs only on the CPU")


def _function_of(kernel: Elementwise) -> str | None:
    """The catalogue's entry, if this is a public built-in kernel."""
    package, _, function = (kernel.float64.__module__ or "").rpartition(".")
    is_listed = package == _GENERATED and find_spec(f"{_GENERATED}.partials_{function}")
    return function if is_listed else None


def _partials(function: str) -> Any:
    return import_module(f"{_GENERATED}.partials_{function}")


@cache
def _derivatives(function: str) -> Derivatives:
    return Derivatives(partial(_find, function))


def _find(function: str, wrt: Wrt) -> Elementwise:
    module = _partials(function)
    if not any(wrt) and len(wrt) < len(module.PUBLIC):
        return getattr(import_module(f"{_GENERATED}.{function}"), module.PUBLIC[len(wrt)]).kernel
    name = partial_name(function, module.ARGUMENTS, wrt)
    if not hasattr(module, name):
        return _derived(function, wrt)
    # What wide intervals leave open goes to a kernel that has the oracle behind it.
    if last_resort := getattr(module, f"_{name}_exact", None):
        last_resort.evaluate = lambda rows: _derived(function, wrt).call(*rows, None)
    kernel = getattr(module, name).kernel
    kernel.find_portable = lambda: portable_form(_derived(function, wrt))
    return kernel


def _derived(function: str, wrt: Wrt) -> Elementwise:
    return _compiled(function).kernel.origin.derivatives[wrt]


@cache
def _compiled(function: str) -> Any:
    module, compile_formula = _partials(function), compiler(f"this derivative of {function}")
    return compile_formula(module.FORMULA, module.ARGUMENTS, list(module.DOMAIN) or None)
