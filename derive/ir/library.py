"""Functions that array libraries and C have beside Ogive's primitives, and how to emulate them.

Only the short forms of `ogive emit` use them.
"""

from collections.abc import Callable
from functools import partial
from math import inf, nan

from ogive.kernels.runtime.lanes import Lanes, at_least, at_most, isnan, libm, rint, sqrt, where
from ogive.kernels.runtime.primitives import power


def _signed_power(x: Lanes, y: Lanes) -> Lanes:
    size = power(abs(x), y)
    signed = where(rint(0.5 * y) == 0.5 * y, size, where(rint(y) == y, -size, nan))
    return where(x < 0.0, signed, size)


def _hypot(a: Lanes, b: Lanes) -> Lanes:
    large = at_least(abs(a), abs(b))
    ratio = at_most(abs(a), abs(b)) / large
    length = where((large == 0.0) | (large == inf), large, large * sqrt(1.0 + ratio * ratio))
    return where(isnan(b), b, length)


_ANYWHERE, _UNIT = (-inf, inf), (-1.0, 1.0)
_DOMAINS = {
    **dict.fromkeys(["tanh", "sinh", "cosh", "asinh", "erfc"], _ANYWHERE),
    **dict.fromkeys(["atanh", "asin", "acos"], _UNIT),
    "acosh": (1.0, inf),
}

#: By operation: its lane function, and the domain of its first operand.
LIBRARY: dict[str, tuple[Callable[..., Lanes], tuple[float, float]]] = {
    **{f"library.{name}": (partial(libm, name), domain) for name, domain in _DOMAINS.items()},
    "library.pow": (_signed_power, _ANYWHERE),
    "library.hypot": (_hypot, _ANYWHERE),
}
#: Interval arithmetic would take these for monotonic, so it must not be asked about them.
NOT_MONOTONIC = frozenset({"library.cosh", "library.pow", "library.hypot"})
