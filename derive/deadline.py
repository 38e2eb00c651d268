"""A time limit for symbolic work, which holds in any thread."""

import ctypes
import threading
import time
from collections.abc import Callable
from typing import TypeVar

T = TypeVar("T")

_POLL_SECONDS = 0.05


class _Interrupt(BaseException):
    """Not an `Exception`, so that no handler inside SymPy swallows it."""


def within(seconds: float, work: Callable[[], T]) -> T:
    """Return `work()`, or raise `TimeoutError` once it has computed for `seconds`.

    Time spent waiting for the processor does not count, so a busy machine gives the same answers.
    Limits may be nested. A single operation on huge integers cannot be interrupted; the parser's
    limits keep those out.
    """

    class Expired(_Interrupt):
        """One class for each call, so that an inner limit lets an outer one's interrupt pass."""

    worker = ctypes.c_ulong(threading.get_ident())
    finished = threading.Event()
    interrupting = threading.Lock()
    wall, cpu = time.monotonic(), time.process_time()

    def watch() -> None:
        pause = seconds
        while not finished.wait(pause):
            pause = _POLL_SECONDS
            if min(time.monotonic() - wall, time.process_time() - cpu) >= seconds:
                with interrupting:
                    if not finished.is_set():
                        ctypes.pythonapi.PyThreadState_SetAsyncExc(
                            worker, ctypes.py_object(Expired)
                        )

    watcher = threading.Thread(target=watch, name="ogive-deadline", daemon=True)
    try:
        try:
            watcher.start()
            return work()
        finally:
            with interrupting:
                finished.set()
            watcher.join()
    except Expired:
        raise TimeoutError(f"no answer within {seconds:g} seconds") from None
    finally:
        # An interrupt may have landed in the clean-up above.
        finished.set()
