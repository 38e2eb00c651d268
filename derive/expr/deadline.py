"""A time limit for symbolic work, which holds in any thread."""

import ctypes
import threading
import time
from collections.abc import Callable
from functools import partial
from typing import TypeVar

T = TypeVar("T")

_POLL_SECONDS = 0.05
_this_thread = threading.local()


class _Interrupt(BaseException):
    """Not an `Exception`, so that no handler inside SymPy swallows it."""


def _clock_of_this_thread() -> Callable[[], float]:
    """Return a clock that other threads can read. Some systems only have one for the process."""
    if not hasattr(time, "pthread_getcpuclockid"):
        return time.process_time
    return partial(time.clock_gettime, time.pthread_getcpuclockid(threading.get_ident()))


class _Watch:
    """Interrupts the thread that made it. One serves all the limits nested inside each other."""

    def __init__(self) -> None:
        # When each ends by the wall clock and by the processor's, and what it then raises.
        self.limits: list[tuple[float, float, type[_Interrupt]]] = []
        self._worker = ctypes.c_ulong(threading.get_ident())
        self.computed = _clock_of_this_thread()
        self._interrupting = threading.Lock()
        self._finished = threading.Event()
        self._thread = threading.Thread(target=self._poll, name="ogive-deadline", daemon=True)
        self._thread.start()

    def keep(self, count: int) -> None:
        """Lift all but the outermost `count` limits."""
        with self._interrupting:
            del self.limits[count:]

    def stop(self) -> None:
        self._finished.set()
        self._thread.join()

    def _poll(self) -> None:
        while not self._finished.wait(_POLL_SECONDS):
            with self._interrupting:
                for wall, cpu, interrupt in self.limits:
                    if time.monotonic() >= wall and self.computed() >= cpu:
                        ctypes.pythonapi.PyThreadState_SetAsyncExc(
                            self._worker, ctypes.py_object(interrupt)
                        )
                        break


def within(seconds: float, work: Callable[[], T]) -> T:
    """Return `work()`, or raise `TimeoutError` once it has computed for `seconds`.

    Time spent waiting for the processor does not count, so a busy machine gives the same answers.
    Limits may be nested. A single operation on huge integers cannot be interrupted; the parser's
    limits keep those out.
    """

    class Expired(_Interrupt):
        """One class for each call, so that an inner limit lets an outer one's interrupt pass."""

    outer = getattr(_this_thread, "watch", None)
    watch = _this_thread.watch = outer or _Watch()
    depth = len(watch.limits)
    try:
        try:
            watch.limits.append((time.monotonic() + seconds, watch.computed() + seconds, Expired))
            return work()
        finally:
            watch.keep(depth)
    except Expired:
        raise TimeoutError(f"no answer within {seconds:g} seconds") from None
    finally:
        watch.keep(depth)  # An interrupt may have landed in the clean-up above.
        if outer is None:
            del _this_thread.watch
            watch.stop()
