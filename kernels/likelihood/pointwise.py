"""Join generated kernels into one SIMD call, in which they share their common work."""

from collections.abc import Mapping, Sequence
from importlib import import_module
from types import ModuleType
from typing import Any

from ..runtime.lanes import LaneFunction, Lanes, where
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

    def together(*values: Lanes) -> tuple[Lanes, ...]:
        known = dict(zip(arguments, values, strict=True))
        known.update((name, values[0].like(value)) for name, value in constants.items())
        results = [function(*(known[name] for name in takes)) for function, takes in terms]
        return (*results, values[0])  # the extra entry keeps a single result in a tuple

    return lanewise(together, outputs=len(terms) + 1)


def times(weight: Lanes, value: Lanes) -> Lanes:
    """What has no weight adds nothing, even if it is infinite."""
    return where(weight == 0, 0.0, weight * value)


def weighted(term: Term) -> Term:
    """The term times the argument called "weight"."""
    function, takes = term
    return (lambda weight, *values: times(weight, function(*values))), ("weight", *takes)
