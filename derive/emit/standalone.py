"""A small dispatcher, from NumPy's arrays to the vector loop."""

import sys
import uuid
from collections.abc import Callable, Sequence
from functools import cache
from types import SimpleNamespace
from typing import Any

import numba
import numpy as np
from ogive.kernels.runtime.deferred import serve
from ogive.kernels.runtime.integers import is_large
from ogive.kernels.runtime.jitted import filler, register
from ogive.kernels.runtime.lanes import LaneFunction
from ogive.kernels.runtime.operands import broadcast_shape, check_out, operand, result_dtype

# NumPy's iterator hands over adjacent elements of one dtype, through buffers where it must.
_ITERATION: Any = ["external_loop", "buffered", "grow_inner", "zerosize_ok", "copy_if_overlap"]
_ADJACENT = ["contig", "aligned", "overlap_assume_elementwise"]


class Elementwise:
    """Applies a lane function to every element. Each precision compiles on its first call."""

    def __init__(
        self, name: str, arguments: Sequence[str], float64: LaneFunction, float32: LaneFunction
    ) -> None:
        self.name, self.arguments = name, arguments
        self.float64, self.float32 = float64, float32
        self._loops = {np.float64: _loop(float64), np.float32: _loop(float32)}

    def exposed(self, function: Callable[..., Any]) -> None:
        """Make the public function callable in `@njit` code too."""
        register(function, self.arguments, self.float64, self.float32)

    def call(self, *values: Any) -> Any:
        """Take each argument, and then `out` or None."""
        *given, out = values
        if any(map(np.ma.is_masked, given)):
            raise TypeError(f"{self.name} would lose the mask: pass array.filled(np.nan)")
        operands = {n: operand(value, n) for n, value in zip(self.arguments, given, strict=True)}
        shape, dtype = broadcast_shape(operands), result_dtype(*operands.values())
        if out is not None:
            check_out(out, shape, dtype)
        result = np.empty(shape, dtype) if out is None else out
        with np.errstate(all="ignore"):
            self._fill(result, list(operands.values()))
        return result[()] if out is None and not shape else result

    def _fill(self, result: Any, operands: list[Any]) -> None:
        """Compute in the result's precision, or in float64 where float32 cannot hold an integer."""
        large: Any = False
        for value in operands if result.itemsize < 8 else ():
            if isinstance(value, int) or np.asarray(value).dtype.kind in "iu":
                large = large | is_large(value)
        if not np.any(large):
            return self._run(result, operands)
        doubles = np.empty(result.shape)
        self._run(doubles, operands)  # first, because `result` may be an argument
        self._run(result, operands)
        np.copyto(result, doubles.astype(np.float32), where=large)

    def _run(self, result: Any, operands: list[Any]) -> None:
        kind = np.float64 if result.itemsize == 8 else np.float32
        flags: Any = [["writeonly", *_ADJACENT], *[["readonly", *_ADJACENT]] * len(operands)]
        arrays = [result, *(float(v) if isinstance(v, int) else v for v in operands)]
        with np.nditer(arrays, _ITERATION, flags, [kind] * len(arrays), casting="unsafe") as runs:
            for run in runs:
                self._loops[kind](run[0], tuple(run[1:]))


def _loop(function: LaneFunction) -> Callable[..., Any]:
    fill = filler(function)
    return numba.njit(lambda out, inputs: fill((out,), inputs), nogil=True)


def unique_name(function: Any) -> str:
    return uuid.uuid4().hex


_compiled: list[Any] = []  # kept, so that their addresses stay valid


def compiled_address(function: Callable[[int, int], int]) -> int:
    _compiled.append(numba.cfunc(numba.intp(numba.intp, numba.intp))(function))
    return int(_compiled[-1].address)


@cache
def home() -> str:
    """A name under which compiled code finds `serve`, however this module was loaded."""
    name = f"ogive_emitted_{uuid.uuid4().hex}"
    sys.modules[name] = SimpleNamespace(serve=serve)  # type: ignore[assignment]
    return name
