"""One SIMD loop over several generated kernels, in which they share their common work."""

from typing import Any

import numba

from ...arrays import Floats
from ...likelihood.pointwise import fuse
from ...runtime.cache import compiled_address
from ...runtime.lanes import LaneFunction
from ...runtime.machine import call, pointer_to
from ...runtime.numba_internals import to_fixed_tuple
from ...runtime.routines import routine
from ...runtime.vectors import load_first, splat, store_first

_WIDTH = 8
_floats = pointer_to(numba.float64)


def fused_loop(
    functions: list[tuple[LaneFunction, tuple[str, ...]]],
    order: tuple[str, ...],
    fixed: dict[str, float],
) -> int:
    """Compile a loop for `fill`, and return its address: its callers then compile only once.

    Each function comes with the names of the parameters that it takes after x. Their values are
    in `fixed`, or in the row whose entries `order` names.
    """
    parameter_count, function_count = len(order), len(functions)
    terms = [(function, ("", *takes)) for function, takes in functions]
    evaluate = fuse(terms, ("", *order), fixed)  # x has no name, so no parameter can clash with it

    def curve_loop(x_address: int, count: int, row_address: int, out_address: int) -> int:
        x: Any = _floats(x_address)
        row = to_fixed_tuple(numba.carray(_floats(row_address), parameter_count), parameter_count)
        filler = splat(x[0], _WIDTH)
        for start in range(0, count, _WIDTH):
            results = evaluate(load_first(x, start, count - start, filler), *row)
            for j in range(function_count):
                store_first(_floats(out_address), j * count + start, count - start, results[j])
        return 0

    return compiled_address(curve_loop)


@routine
def fill(loop: int, x: Floats, parameters: Floats, out: Floats) -> None:
    """Set row j of `out` to the loop's function j at each x. The arrays are contiguous."""
    call(loop, x.ctypes.data, len(x), parameters.ctypes.data, out.ctypes.data)
