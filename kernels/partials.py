"""The derivatives of the built-in kernels, in every argument.

Those in the generated table, nearly always the first and second, are ready. Others are derived
on first use, as a user's are.
"""

from collections.abc import Sequence
from functools import cache, partial
from importlib import import_module
from typing import Any

from .hooks import compiler
from .runtime.derivatives import Derivatives, Origin, Wrt
from .runtime.elementwise import Elementwise

_GENERATED = f"{__package__}.generated"


def partial_name(function: str, arguments: Sequence[str], wrt: Wrt) -> str:
    return "_".join([function, "by", *(arguments[index] for index in wrt)])


def origin_of(kernel: Elementwise) -> Origin | None:
    """Which derivative of a catalogue function this is, if it is a public built-in kernel."""
    package, _, function = kernel.float64.__module__.rpartition(".")
    if package != _GENERATED or function not in _functions():
        return None
    order = _functions()[function]["public"].index(kernel.name)
    return Origin(_derivatives(function), (0,) * order)


def _functions() -> dict[str, Any]:
    return import_module(f"{_GENERATED}.partials").FUNCTIONS  # the generator runs without it


@cache
def _derivatives(function: str) -> Derivatives:
    return Derivatives(partial(_find, function))


def _find(function: str, wrt: Wrt) -> Elementwise:
    entry = _functions()[function]
    if not any(wrt) and len(wrt) < len(entry["public"]):
        return getattr(import_module(f"{_GENERATED}.{function}"), entry["public"][len(wrt)]).kernel
    if len(wrt) not in entry["homes"]:
        return _derived(function, wrt)
    module = import_module(f"{_GENERATED}.{entry['homes'][len(wrt)]}")
    name = partial_name(function, entry["arguments"], wrt)
    if last_resort := getattr(module, f"_{name}_exact", None):
        last_resort.evaluate = partial(_exact_values, function, wrt)
    return getattr(module, name).kernel


def _exact_values(function: str, wrt: Wrt, rows: Any) -> Any:
    """What wide intervals leave open goes to a kernel that has the oracle behind it."""
    return _derived(function, wrt).call(*rows, None)


def _derived(function: str, wrt: Wrt) -> Elementwise:
    return _compiled(function).kernel.origin.derivatives[wrt]


@cache
def _compiled(function: str) -> Any:
    entry, compile_formula = _functions()[function], compiler(f"this derivative of {function}")
    return compile_formula(entry["formula"], entry["arguments"], list(entry["domain"]) or None)
