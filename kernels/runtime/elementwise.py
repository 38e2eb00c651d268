"""A lane function as a kernel on numbers, arrays and containers."""

import keyword
from collections.abc import Callable, Sequence
from types import NoneType
from typing import Any, NoReturn, TypeAlias, TypeVar

import numpy as np
from numba import types
from numpy.typing import NDArray

from ..hooks import provider
from . import capi, jitted, tracing
from .cache import compiled_address
from .containers.protocol import Route
from .conversions import converter
from .derivatives import Origin
from .dispatch import entry, iteration, mixed, parts, staging, work
from .dispatch.plans import planned_loop
from .lanes import LaneFunction, Lanes, convert
from .operands import broadcast_shape, check_out, operand, result_dtype
from .threads.pool import pool

Out: TypeAlias = NDArray[np.floating] | None
Result: TypeAlias = Any  # a NumPy scalar, an array, or the caller's own kind of container
Exposed = TypeVar("Exposed", bound=Callable[..., Any])

_SHARED_PARTS: dict[int, Callable[..., int]] = {
    parts.WALK: staging.walk,
    parts.FILL_RUN: staging.fill_run,
    parts.ITERATE: iteration.iterate,
    parts.FILL_RUNS: iteration.fill_runs,
    parts.FILL_BLOCK: mixed.fill_block,
    parts.SEVERAL: entry.fill_several,
}
_READY = frozenset({float, int, np.ndarray})  # `entry` declines these only if something is wrong
PLAIN = _READY | {bool, list, tuple, NoneType}  # no container to give back


class Elementwise:
    """Applies a lane function to every element. Nothing is compiled until it is called.

    `call(*arguments, out)` takes every argument, and then `out` or None, by position. With no
    `float32`, single precision is computed in double and rounded.
    """

    def __init__(
        self,
        name: str,
        arguments: Sequence[str],
        float64: LaneFunction,
        float32: LaneFunction | None = None,
        outputs: int = 1,
    ) -> None:
        if not 1 <= len(arguments) <= entry.MAX_ARGUMENTS:
            limit = entry.MAX_ARGUMENTS
            raise ValueError(f"a kernel takes 1 to {limit} arguments, not {len(arguments)}")
        for argument in arguments:
            if not argument.isidentifier() or keyword.iskeyword(argument):
                raise ValueError(f"{argument!r} cannot name an argument in Python")
        self.name, self.arguments = name, tuple(arguments)
        self.float64 = float64
        self.float32 = float32 or _through_float64(float64)
        self._definition = name, self.arguments, float64, float32
        self._table = np.zeros(parts.TABLE_SIZE, np.intp)
        self._table[[parts.ARITY, parts.OUTPUTS]] = len(arguments), outputs
        self.tag = tracing.enrolled(self)
        self._install(self._call_first)
        self.origin: Origin | None = None
        self.find_portable: Callable[[], Callable[..., Any]] | None = None

    def __repr__(self) -> str:
        return f"<elementwise kernel {self.name}({', '.join(self.arguments)})>"

    def __reduce__(self) -> tuple[Any, ...]:
        return Elementwise, self._definition

    @property
    def compiled_from(self) -> tuple[Any, ...]:
        """This kernel's part of the cache key of code that calls it."""
        return self._definition

    def partial(self, index: int) -> "Elementwise":
        """The kernel of the derivative in the argument at `index`, on the same arguments."""
        if not 0 <= index < len(self.arguments):
            raise IndexError(f"{self!r} has no argument at position {index}")
        self.origin = self.origin or provider("partials").origin_of(self)
        if self.origin is None:
            raise NotImplementedError(f"{self.name} has no formula, and so no derivative")
        return self.origin.partial(index)

    def exposed(self, function: Exposed) -> Exposed:
        """Make the kernel's public function callable in `@njit` code too."""
        jitted.register(function, self.arguments, self.float64, self.float32)
        vars(function).update(kernel=self, with_derivatives=self.with_derivatives)
        return function

    def with_derivatives(self, wrt: str | Sequence[str] | None = None, order: int = 1) -> Any:
        """A kernel that gives the value and its derivatives, from one pass.

        For one name, by default the first, it returns ``(value, first, ...)`` up to `order`. For
        a list of names it returns ``(value, gradient, hessian)``: a tuple, and a tuple of tuples.
        """
        return provider("one_pass").with_derivatives(self, wrt, order)

    def traced(self, *arguments: Any) -> Result:
        """A call as `torch.compile` is to read it."""
        return tracing.provider_for("torch").on_elements(self.tag, *arguments)

    def loop_address(self, form: int, item_bytes: int) -> int:
        """The compiled loop of `plans.planned_loop`."""
        slot = parts.loop_slot(form, item_bytes)
        if not self._table[slot]:
            self._supply(slot)
        return int(self._table[slot])

    def _install(self, call: Callable[..., Result]) -> None:
        self.untraced = call
        self.call = tracing.traceable(self) if tracing.may_compile() else call

    def _call_first(self, *values: Any) -> Result:
        if self.untraced == self._call_first:  # a caller may have kept this method
            state = self._table, self._supply, self._call_general
            self._install(capi.builtin(compiled_address(entry.enter), state))
        return self.call(*values)

    def _supply(self, slot: int) -> None:
        """Compile or start the part that `entry` has found missing."""
        if slot == parts.POOL:
            pool.start()
            self._table[slot] = 1
        elif slot in _SHARED_PARTS:
            self._table[slot] = compiled_address(_SHARED_PARTS[slot])
        elif slot < parts.LOOPS:
            function, item = (self.float64, 8) if slot == parts.ALONE else (self.float32, 4)
            operations = work.count_operations(function, len(self.arguments), 8 * item)
            self._table[slot] = work.most_alone(operations, item)
        elif slot < parts.CONVERTERS:
            self._table[slot] = self._compile_loop(*parts.loop_kind(slot))
        else:
            self._table[slot] = compiled_address(converter(*parts.converter_dtypes(slot)))

    def _compile_loop(self, form: int, narrow: int) -> int:
        function, dtype = (self.float32, types.float32) if narrow else (self.float64, types.float64)
        loop = planned_loop(
            function, dtype, len(self.arguments), form, int(self._table[parts.OUTPUTS])
        )
        loop.__name__ = f"{self.name}_{dtype}"
        return compiled_address(loop)

    def _call_general(self, *values: Any) -> Result:
        """Convert the arguments that `entry` cannot read and call again, or raise an error."""
        if len(values) != len(self.arguments) + 1:
            raise TypeError(f"{self.name} takes ({', '.join(self.arguments)}), and then out")
        kinds = tuple(map(type, values))
        if kinds not in _frameworks:
            _frameworks[kinds] = _framework_for(values)
        if framework := _frameworks[kinds]:
            return framework.on_elements(self, values[:-1])
        route = _routes.get(kinds) or _routes.setdefault(kinds, _choose_route(values))
        return route(self, dict(zip(self.arguments, values)), values[-1])  # noqa: B905

    def on_arrays(self, named: dict[str, Any], out: Any) -> Result:
        """Evaluate on whatever converts to arrays, dropping any container."""
        operands = map(operand, named.values(), named)
        if out is None:
            return self.call(*operands, None)
        if not isinstance(out, np.ndarray):
            _explain(self, named, out)
        self.call(*operands, np.asarray(out))
        return out


# By the types of the arguments and `out`. Choosing takes longer than a small array does.
_routes: dict[tuple[type, ...], Route] = {}
_frameworks: dict[tuple[type, ...], Any] = {}


def _framework_for(values: Sequence[Any]) -> Any:
    """The module that takes a framework's arrays, if there is no other container and no `out`."""
    name = tracing.framework_of(values)
    others = (value for value in values if not tracing.framework_of([value]))
    if name and values[-1] is None and all(type(x) in PLAIN or np.isscalar(x) for x in others):
        return provider(name)
    return None


def _choose_route(values: Sequence[Any]) -> Route:
    *given, out = values
    if all(type(value) in _READY for value in given) and type(out) in (np.ndarray, NoneType):
        return _explain
    if all(type(value) in PLAIN or isinstance(value, np.generic) for value in values):
        return Elementwise.on_arrays
    from .containers import routes  # Narwhals is slow to import, and most programs never need it

    return routes.choose_route(given, out)


def _explain(kernel: Elementwise, named: dict[str, Any], out: Any) -> NoReturn:
    """Raise the error for which `entry` has declined floats and plain arrays."""
    operands = {name: operand(value, name) for name, value in named.items()}
    shape = broadcast_shape(operands)
    check_out(out, shape, result_dtype(*operands.values()))
    raise AssertionError("valid arguments were declined")


def _through_float64(function: LaneFunction) -> LaneFunction:
    def rounded(*arguments: Lanes) -> Lanes:
        return convert(function(*(convert(argument, 64) for argument in arguments)), 32)

    return rounded
