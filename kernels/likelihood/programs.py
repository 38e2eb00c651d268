"""Run the steps that `derive` has found for a likelihood, on SIMD lanes or on NumPy arrays."""

import operator
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any, NamedTuple

import numpy as np
from llvmlite import ir
from numba import types
from scipy import special

from ..arrays import Floats
from ..runtime import lanes, primitives
from ..runtime.cache import target_context
from ..runtime.machine import instruction
from ..runtime.vectors import trace
from .blocks import BLOCK
from .pointwise import generated_module, times
from .tiles import FLOAT, LANES, load_vector, store_vector

_OPERATORS = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.truediv,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "==": operator.eq,
    "!=": operator.ne,
    "and": operator.and_,
    "or": operator.or_,
    "negative": operator.neg,
    "abs": operator.abs,
}
# Each on lanes, and on arrays.
_OPERATIONS: dict[str, tuple[Any, Any]] = {
    **{name: (function, function) for name, function in _OPERATORS.items()},
    "where": (lanes.where, np.where),
    "times": (times, lambda gate, value: np.where(gate == 0, 0.0, gate * value)),
    "sqrt": (lanes.sqrt, np.sqrt),
    "exp": (primitives.exp, np.exp),
    "log": (primitives.log, np.log),
    "lgamma": (primitives.lgamma, special.gammaln),
    "digamma": (partial(primitives.polygamma, 0), special.digamma),
    "trigamma": (partial(primitives.polygamma, 1), partial(special.polygamma, 1)),
}


class Program(NamedTuple):
    """Steps (name, function, operands), whose operands are numbers or earlier names."""

    steps: tuple[tuple[str, Callable[..., Any], tuple[str | float, ...]], ...]
    results: tuple[str | float, ...]

    def __call__(self, known: Mapping[str, Any], constant: Callable[[float], Any]) -> list[Any]:
        """A step that is `known` is not run. `constant` turns a number into an operand."""
        known = dict(known)

        def values(operands: Sequence[str | float]) -> list[Any]:
            return [known[each] if isinstance(each, str) else constant(each) for each in operands]

        for name, function, operands in self.steps:
            if name not in known:
                known[name] = function(*values(operands))
        return values(self.results)

    @np.errstate(all="ignore")
    def on_arrays(self, eta: Sequence[Floats], data: Sequence[Any], rows: int) -> list[Any]:
        results = self(_arguments(eta, data), np.float64)
        return [each if np.ndim(each) else np.full(rows, each) for each in results]

    def calls_on(self, argument: str) -> "Program":
        """The program of the costly steps that depend on one argument alone."""
        reached, steps = {argument}, []
        for step in self.steps:
            if reached.issuperset(each for each in step[2] if isinstance(each, str)):
                reached.add(step[0])
                steps.append(step)
        cheap = [
            pair[0] for name, pair in _OPERATIONS.items() if name in (*_OPERATORS, "where", "times")
        ]
        return Program(tuple(steps), tuple(step[0] for step in steps if step[1] not in cheap))


def _arguments(eta: Sequence[Any], data: Sequence[Any]) -> dict[str, Any]:
    named = [(f"eta{k}", line) for k, line in enumerate(eta)]
    return dict(named + [(f"data{k}", line) for k, line in enumerate(data)])


def linked(written: Mapping[str, Any], parts: Mapping[str, Any], on_lanes: bool) -> Program:
    """An operation that is not built in is one of `parts`, or a generated `module.kernel`."""

    def function(operation: str) -> Any:
        if operation in _OPERATIONS:
            return _OPERATIONS[operation][not on_lanes]
        module, _, name = operation.partition(".")
        kernel = getattr(generated_module(module), name) if name else parts[operation]
        return kernel.kernel.float64 if on_lanes else kernel

    steps = tuple((step[0], function(step[1]), step[2:]) for step in written["steps"])
    return Program(steps, written["results"])


def on_lines(
    terms: Program, clamps: Sequence[float], columns: int, steady: Sequence[int] = ()
) -> Callable[..., None]:
    """Make `apply(eta, data, weights, out)` for one vector of rows, in compiled code.

    The arguments are addresses in the lines that `RowTermsSource.terms` describes. Each predictor
    is first held within its clamp. The `steady` ones are often the same in every row, so what
    depends on one alone is kept from call to call, until that predictor changes.
    """
    count = len(clamps)
    kept = {f"eta{k}": terms.calls_on(f"eta{k}") for k in steady}
    kept = {argument: own for argument, own in kept.items() if own.results}
    remembered = [name for argument, own in kept.items() for name in (argument, *own.results)]

    def weighted(weight: lanes.Lanes, *given: lanes.Lanes) -> tuple[lanes.Lanes, ...]:
        eta = [
            lanes.at_least(lanes.at_most(each, most), -most) if most < np.inf else each
            for each, most in zip(given, clamps, strict=False)
        ]
        known = _arguments(eta, given[count : count + columns])
        before: Any = dict(zip(remembered, given[count + columns :], strict=True))
        for argument, own in kept.items():
            values = lanes.patch(
                tuple(map(before.get, own.results)),
                known[argument] != before[argument],
                lambda own=own: tuple(own(known, weight.like)),  # type: ignore[misc]
            )
            known.update(zip(map(str, own.results), values, strict=True))
        found = (times(weight, term) for term in terms(known, weight.like))
        return *(known[str(name)] for name in remembered), *found

    @instruction(types.void, *[types.intp] * 4)
    def apply(builder: ir.IRBuilder, eta: Any, data: Any, weights: Any, out: Any) -> None:
        given = [
            load_vector(builder, base, (line, BLOCK * FLOAT))
            for base, lines in ((weights, 1), (eta, count), (data, columns))
            for line in range(lines)
        ]
        with builder.goto_entry_block():
            unknown = given[0].type([np.nan] * LANES)
            memory = [builder.alloca(unknown.type) for _ in remembered]
            for place in memory:
                builder.store(unknown, place)
        found = trace(target_context(), builder, weighted, *given, *map(builder.load, memory))
        for value, place in zip(found, memory, strict=False):
            builder.store(value, place)
        for line, value in enumerate(found[len(memory) :]):
            store_vector(builder, value, out, (line, BLOCK * FLOAT))

    return apply
