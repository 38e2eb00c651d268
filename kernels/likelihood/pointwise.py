"""Join generated kernels into one SIMD call, in which they share their common work."""

from collections.abc import Mapping, Sequence
from functools import partial
from importlib import import_module
from types import ModuleType
from typing import Any

from ..runtime.lanes import LaneFunction, Lanes, where
from ..runtime.sharing import together
from ..runtime.vectors import lanewise

# A lane function, and the names of its arguments.
Term = tuple[LaneFunction, Sequence[str]]


def generated_module(module: str) -> ModuleType:
    return import_module(f"..generated.{module}", __package__)


def term_of(kernel: Any) -> Term:
    """A generated kernel, under the names that it gives its arguments."""
    return kernel.kernel.float64, kernel.kernel.arguments


def fuse(
    terms: Sequence[Term], arguments: Sequence[str], fixed: Mapping[str, float] | None = None
) -> Any:
    """A function of `arguments`, for compiled code, whose result j is the value of term j.

    Each term takes the arguments that it names, or their values in `fixed`.
    """
    terms, arguments, constants = tuple(terms), tuple(arguments), dict(fixed or {})

    def on_all(term: Term, *values: Lanes) -> Lanes:
        known = dict(zip(arguments, values, strict=True))
        known.update((name, values[0].like(value)) for name, value in constants.items())
        return term[0](*(known[name] for name in term[1]))

    # The extra entry keeps a single result in a tuple.
    functions: list[Any] = [*(partial(on_all, term) for term in terms), lambda *values: values[0]]
    return lanewise(together(functions), outputs=len(functions))


def times(weight: Lanes, value: Lanes) -> Lanes:
    """What has no weight adds nothing, even if it is infinite."""
    return where(weight == 0, 0.0, weight * value)


def weighted(term: Term) -> Term:
    """The term times the argument called "weight"."""
    function, takes = term
    return (lambda weight, *values: times(weight, function(*values))), ("weight", *takes)
