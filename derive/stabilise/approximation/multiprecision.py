"""An mpmath context of Ogive's own, so that the user's precision neither matters nor changes."""

from collections.abc import Iterator
from contextlib import contextmanager

import mpmath

from ...oracle import working_precision

mp = mpmath.MPContext()


@contextmanager
def mp_precision(bits: int) -> Iterator[None]:
    """Run the arithmetic of `mp` at `bits` bits. Threads take turns, as they do with `arb`."""
    with working_precision(bits), mp.workprec(bits):
        yield
