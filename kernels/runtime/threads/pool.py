"""The worker threads: how many there are, when they start, and what a fork does to them."""

import ctypes
import numbers
import os

from ..cache import compiled_address
from ..capi import python_function
from ..numba_internals import compiler_lock
from . import handoff
from .cpus import allowed_threads

# Workers never run Python. A `threading.Thread` would be a greenlet under gevent, and never yield.
_start_thread = python_function(
    "PyThread_start_new_thread", ctypes.c_long, ctypes.c_void_p, ctypes.c_void_p
)


class _Pool:
    def __init__(self) -> None:
        self.chosen: int | None = None
        self.serve = self.share = 0
        self.forget_workers()

    def forget_workers(self) -> None:
        handoff.memory[:] = 0
        self.workers = 0
        self.allowed = 0
        self.started = False

    def size(self) -> int:
        self.allowed = self.allowed or allowed_threads()
        return min(self.chosen or self.allowed, handoff.MAX_THREADS)

    def start(self) -> None:
        """Make the workers match `size`. Any beyond it stay asleep."""
        with compiler_lock:
            size = self.size()
            if size > 1 and not self.serve:
                self.share = compiled_address(handoff.share)
                self.serve = compiled_address(handoff.serve)
            if size > 1 and not self.workers:
                handoff.settings["share"] = self.share
                handoff.settings["never_released"] = _held_lock()
            while self.workers + 1 < size and self._add_worker():
                pass
            handoff.settings["threads"] = min(size, self.workers + 1)
            self.started = True

    def _add_worker(self) -> bool:
        seat = self.workers + 1
        handoff.alarms[seat] = _held_lock()
        self.workers = seat  # first, so that after Ctrl-C no seat can get a second worker
        if _start_thread(self.serve, seat) == -1:  # the system allows no more
            self.workers -= 1
        return self.workers == seat


def _held_lock() -> int:
    """The address of one of the interpreter's own locks, which work without the GIL."""
    lock = python_function("PyThread_allocate_lock", ctypes.c_void_p)()
    python_function("PyThread_acquire_lock", ctypes.c_int, ctypes.c_void_p, ctypes.c_int)(lock, 0)
    return lock


pool = _Pool()
if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=pool.forget_workers)


def get_num_threads() -> int:
    """Return the number of threads that share a large array, the calling thread included.

    Unless `set_num_threads` has chosen it, this is the smallest of the CPU affinity, the
    container's CPU limit, ``OMP_NUM_THREADS`` and ``NUMBA_NUM_THREADS``.
    """
    return pool.size()


def set_num_threads(count: int | None) -> None:
    """Choose how many threads Ogive uses in this process. No other library is affected.

    Parameters
    ----------
    count : int or None
        From 1 to 256, the calling thread included. None returns to the default, which
        `get_num_threads` describes. Results have the same bits for any count.
    """
    if count is not None:
        if isinstance(count, bool) or not isinstance(count, numbers.Integral):
            raise TypeError(f"the thread count must be an integer or None, not {count!r}")
        if not 1 <= count <= handoff.MAX_THREADS:
            raise ValueError(f"the thread count must be 1 to {handoff.MAX_THREADS}, not {count}")
    with compiler_lock:
        pool.chosen, pool.allowed = None if count is None else int(count), 0
        handoff.settings["threads"] = 0
        pool.started = False
