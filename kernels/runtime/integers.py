"""The rule for integers beside float32: an element with a large one is computed in float64.

float32 holds every integer below 2²⁴. The rule looks at each element alone, so that its result does
not depend on its neighbours, or on how an array is cut into blocks.
"""

from typing import Any

import numpy as np
from numba.extending import register_jitable

LARGE = np.float32(2**24)


@register_jitable
def is_large(integer: Any) -> Any:
    """The answer is the same for an integer and for its rounding to a float."""
    return abs(np.float32(integer)) >= LARGE


@register_jitable
def any_large(integers: Any, count: int) -> bool:
    found = False
    for i in range(count):  # with no early exit, so that it is vectorised
        found |= is_large(integers[i])
    return found


@register_jitable
def replace_where_large(result: Any, doubles: Any, count: int, integers: Any, step: int) -> None:
    """Round `doubles` into `result` where an integer is large. A `step` of 0 repeats one."""
    for i in range(count):
        if is_large(integers[i * step]):
            result[i] = doubles[i]
