"""A kernel's value and derivatives from one loop."""

import inspect
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property, reduce
from math import comb
from typing import Any, TypeAlias

import numpy as np

from . import jitted
from .derivatives import Wrt
from .dispatch import entry
from .elementwise import PLAIN, Elementwise
from .integers import LARGE
from .operands import broadcast_shape, check_out, delivered, operand, result_dtype
from .sharing import together

Layout: TypeAlias = "int | tuple[Layout, ...]"  # where each output of the loop goes in the result


def with_derivatives(
    kernel: Elementwise,
    wrt: str | Sequence[str] | None,
    order: int,
    partials: Callable[[list[Wrt]], list[Elementwise]] | None = None,
) -> "OnePass":
    """See `Elementwise.with_derivatives`. `partials` may find forms that suit each other."""
    is_one = wrt is None or isinstance(wrt, str)
    names = [kernel.arguments[0] if wrt is None else wrt] if is_one else list(wrt or ())
    if not names:
        raise ValueError("wrt is an empty list: name at least one argument")
    for name in names:
        if name not in kernel.arguments:
            raise ValueError(f"{name!r} is not among the arguments: {', '.join(kernel.arguments)}")
    positions = list(map(kernel.arguments.index, names))
    outputs: dict[Wrt, int] = {}

    def layout(taken: Wrt, more: int) -> Layout:
        if not more:
            return outputs.setdefault(tuple(sorted(taken)), len(outputs))
        deeper = tuple(layout((*taken, index), more - 1) for index in positions)
        return deeper[0] if is_one else deeper

    if not isinstance(order, int) or order < 1:
        raise ValueError(f"a derivative's order is a whole number from 1 up, not {order!r}")
    count = comb(len(set(positions)) + order, order)
    if count > entry.MAX_OUTPUTS:
        raise ValueError(f"one pass gives at most {entry.MAX_OUTPUTS} results, not {count}")
    places = tuple(layout((), reached) for reached in range(order + 1))
    wanted = list(outputs)[1:]
    found = (
        partials(wanted) if partials else [reduce(Elementwise.partial, w, kernel) for w in wanted]
    )
    return OnePass([kernel, *found], places)


class OnePass:
    """Several kernels of the same arguments as one. Call it like any of them.

    The result is a tuple, and `out` is a tuple of the same form. The two halves of a Hessian are
    the same arrays.
    """

    def __init__(self, kernels: Sequence[Elementwise], layout: Layout) -> None:
        self.kernel, self._definition = _Joined(kernels), (kernels, layout)
        self._layout, self._nested = layout, layout != tuple(range(len(kernels)))
        self.__name__ = self.kernel.name
        kind = inspect.Parameter.POSITIONAL_OR_KEYWORD
        self.__signature__ = inspect.Signature(
            [
                *(inspect.Parameter(name, kind) for name in self.kernel.arguments),
                inspect.Parameter("out", inspect.Parameter.KEYWORD_ONLY, default=None),
            ]
        )

    def __call__(self, /, *arguments: Any, out: Any = None, **named: Any) -> tuple[Any, ...]:
        if named or len(arguments) != len(self.kernel.arguments):
            arguments = self.__signature__.bind(*arguments, **named).args
        if out is not None:
            return self._into(arguments, out)
        results = self.kernel.call(*arguments, None)
        return _arranged(self._layout, results.__getitem__) if self._nested else results

    def _into(self, arguments: Sequence[Any], out: Any) -> Any:
        places = list(_paired(self._layout, out))
        first = dict(reversed(places))
        for index, array in places:
            check_out(array, np.shape(first[0]), np.asarray(first[0]).dtype)
            if any(index != other and np.shares_memory(array, each) for other, each in places):
                raise ValueError("out gives the same memory to two different results")
        self.kernel.call(*arguments, tuple(first[index] for index in range(len(first))))
        for index, array in places:
            if array is not first[index]:
                delivered(first[index], array)
        return out

    def __repr__(self) -> str:
        return f"<kernel of ({', '.join(self.kernel.arguments)}) with its derivatives>"

    def __reduce__(self) -> tuple[Any, ...]:
        return OnePass, self._definition

    @cached_property
    def _numba_type_(self) -> Any:
        kernel = self.kernel
        shape = _arranged(self._layout, lambda index: _Slot(f"{{{index}}}"))
        return jitted.register(self, kernel.arguments, kernel.float64, kernel.float32, repr(shape))


class _Slot(str):
    __repr__ = str.__str__


def _arranged(layout: Layout, output: Callable[[int], Any]) -> Any:
    if isinstance(layout, int):
        return output(layout)
    return tuple([_arranged(part, output) for part in layout])


def _paired(layout: Layout, out: Any) -> Iterator[tuple[int, Any]]:
    if isinstance(layout, int):
        yield layout, out
    elif isinstance(out, tuple | list) and len(out) == len(layout):
        for part, given in zip(layout, out, strict=True):
            yield from _paired(part, given)
    else:
        raise TypeError(f"out must have the form of the result, with a tuple of {len(layout)} here")


class _Joined(Elementwise):
    """The loop of all the kernels, whose `call` gives a flat tuple."""

    def __init__(self, kernels: Sequence[Elementwise]) -> None:
        self.kernels, first = kernels, kernels[0]
        float64, float32 = zip(*((each.float64, each.float32) for each in kernels), strict=True)
        name = f"{first.name}_with_derivatives"
        super().__init__(name, first.arguments, together(float64), together(float32), len(kernels))

    def traced(self, *arguments: Any) -> tuple[Any, ...]:
        return tuple(each.traced(*arguments) for each in self.kernels)

    def _call_general(self, *values: Any) -> tuple[Any, ...]:
        """The loop reads only adjacent floats. Containers and tensors go to each kernel in turn."""
        *given, out = values
        adjacent = _adjacent(dict(zip(self.arguments, given, strict=True)))
        if adjacent is None:
            results = tuple(each.call(*given, None) for each in self.kernels)
        else:
            results = self.call(*adjacent, None)
        return results if out is None else tuple(map(delivered, results, out))


def _adjacent(named: dict[str, Any]) -> list[Any] | None:
    """Plain arguments as numbers and as whole arrays of the working dtype, if there is one."""
    if not all(type(value) in PLAIN or isinstance(value, np.generic) for value in named.values()):
        return None
    operands = {name: operand(value, name) for name, value in named.items()}
    shape, dtype = broadcast_shape(operands), result_dtype(*operands.values())
    integers = (
        v for v in operands.values() if isinstance(v, int) or np.asarray(v).dtype.kind in "iu"
    )
    if dtype == np.float16 or (dtype == np.float32 and any(map(_has_large, integers))):
        return None
    return [
        np.require(np.broadcast_to(value, shape) if value.size > 1 else value, dtype, ["C", "A"])
        if isinstance(value, np.ndarray)
        else value
        for value in operands.values()
    ]


def _has_large(integers: Any) -> bool:
    return bool(np.size(integers)) and not -LARGE < np.min(integers) <= np.max(integers) < LARGE
