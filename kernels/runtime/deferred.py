"""Parts of a kernel that few elements need, so that they are compiled only once one does.

A loop reaches such a part through `serve`, by name, and then remembers its address.
"""

from collections.abc import Callable
from ctypes import c_double
from functools import reduce
from importlib import import_module
from math import nan
from operator import or_
from typing import Any

import numpy as np
from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic
from numpy.typing import NDArray

from .cache import compiled_address
from .lanes import LaneFunction, Lanes, Mask, convert, isnan, patch, where
from .loops import emit_loop

_WIDTH = 8  # short vectors compile quickly, and waste little on the lanes that need no help
_parts: dict[str, "Part"] = {}


class Part:
    """Something that replaces a value under a mask, given a kernel's arguments in float64.

    `name` is that of its module, a colon, and a key that no different part has.
    """

    def __init__(self, name: str) -> None:
        self.name = name
        _parts[name] = self

    def __call__(self, value: Lanes, mask: Mask, *arguments: Lanes) -> Lanes:
        def compute() -> Lanes:
            # The other lanes get NaN, which every part settles at once.
            given = [where(mask, convert(x, 64), nan) for x in arguments]
            called = _unless_nan(lambda *_: value.backend.call(self, home(), given), given)
            return convert(called, value.bits)

        return patch(value, mask, compute)

    @property
    def compiled_from(self) -> Any:
        return self.name

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        _parts[self.name] = self

    def serve(self, rows: NDArray[np.float64]) -> int:
        """Overwrite the first row with the results, or return the address of code that does."""
        raise NotImplementedError


class Deferred(Part):
    """A lane function, compiled on first need."""

    def __init__(self, name: str, function: LaneFunction) -> None:
        super().__init__(name)
        self.function = function

    @property
    def compiled_from(self) -> Any:
        return self.name, self.function

    def serve(self, rows: NDArray[np.float64]) -> int:
        return compiled_address(_loop(self.function, len(rows)))


class LastResort(Part):
    """For what wide intervals leave open: `evaluate` on rows of arguments, or without one NaN."""

    evaluate: Callable[[NDArray[np.float64]], NDArray[np.float64]] | None = None

    def serve(self, rows: NDArray[np.float64]) -> int:
        wanted = ~np.isnan(rows).any(axis=0)
        found = self.evaluate(rows[:, wanted]) if self.evaluate else nan
        rows[0] = nan
        rows[0, wanted] = found
        return 0


def home() -> str:
    """The name under which compiled code imports `serve`."""
    return __name__


def serve(name: str, block: int, arity: int, width: int) -> int:
    if name not in _parts:  # the caller came from a user's own cache of compiled code
        import_module(name.partition(":")[0])
    memory = (c_double * (arity * width)).from_address(block)
    return _parts[name].serve(np.ctypeslib.as_array(memory).reshape(arity, width))


def _unless_nan(function: LaneFunction, arguments: list[Lanes]) -> Lanes:
    missing = reduce(or_, map(isnan, arguments))
    return patch(arguments[0].like(nan), ~missing, lambda: function(*arguments))


def _loop(function: LaneFunction, arity: int) -> Callable[[int, int], int]:
    def emit(context: Any, builder: ir.IRBuilder, signature: Any, values: Any) -> None:
        block, width = values
        word, first = cgutils.intp_t, builder.inttoptr(block, ir.DoubleType().as_pointer())
        rows = [builder.gep(first, [builder.mul(width, word(row))]) for row in range(arity)]
        emit_loop(
            context,
            builder,
            lambda *arguments: _unless_nan(function, list(arguments)),
            types.float64,
            [first],
            rows,
            [False] * arity,
            word(0),
            width,
            _WIDTH,
        )

    @intrinsic
    def sweep(typing_context: Any, block: Any, width: Any) -> Any:
        return types.void(types.intp, types.intp), emit

    def deferred(block: int, width: int) -> int:
        sweep(block, width)
        return 0

    return deferred
