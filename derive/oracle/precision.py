"""python-flint has one precision for the whole process, so threads take turns with it."""

import os
import threading
from collections.abc import Iterator
from contextlib import contextmanager

from flint import ctx

_LOCK = threading.RLock()
if hasattr(os, "register_at_fork"):
    # A fork waits for its turn, or the child could inherit a lock that nobody will release.
    os.register_at_fork(
        before=_LOCK.acquire, after_in_parent=_LOCK.release, after_in_child=_LOCK.release
    )


@contextmanager
def working_precision(bits: int) -> Iterator[None]:
    """Run `arb` arithmetic at `bits` bits, and afterwards restore the caller's settings.

    Blocks may nest. Inside one, `ctx.prec` and `ctx.cap` may be set freely.
    """
    with _LOCK:
        settings = ctx.prec, ctx.cap
        try:
            ctx.prec = bits
            yield
        finally:
            ctx.prec, ctx.cap = settings
