"""Hold every library to AVX2, as on most laptops, and see whether each obeys.

Libraries hand work to others that read settings of their own, so none is taken at its word. A timer
interrupts the contestants, and looks at the instruction that each was about to run.
"""

import contextlib
import ctypes
import os
import platform
import signal
from collections import defaultdict
from collections.abc import Iterator

import numba
import numpy as np
from ogive.kernels.runtime.machine import pointer_to, words

ENVIRONMENT = {
    "NUMBA_CPU_NAME": "x86-64-v3",
    "NUMBA_CPU_FEATURES": "+avx,+avx2,+fma",
    "NPY_DISABLE_CPU_FEATURES": "X86_V4 AVX512_ICL AVX512_SPR",
    "OPENBLAS_CORETYPE": "Haswell",
    "ATEN_CPU_CAPABILITY": "avx2",
    "ONEDNN_MAX_CPU_ISA": "AVX2",
    "MKL_ENABLE_INSTRUCTIONS": "AVX2",
    "XLA_FLAGS": "--xla_cpu_max_isa=AVX2",
    "GLIBC_TUNABLES": "glibc.cpu.hwcaps=-AVX512F,-AVX512VL,-AVX512BW",
}
CAN_WATCH = (platform.system(), platform.machine()) == ("Linux", "x86_64")

_EVEX = 0x62  # the first byte of every AVX-512 vector instruction, and of no other
_INSTRUCTION_POINTER = 21  # its word in a `ucontext_t`
_WITH_CONTEXT_AND_RESTART = 0x10000004
_INTERVAL_SECONDS = 0.002
_bytes = pointer_to(numba.uint8)


class _Action(ctypes.Structure):
    _fields_ = (
        ("handler", ctypes.c_void_p),
        ("mask", ctypes.c_byte * 128),
        ("flags", ctypes.c_int),
        ("restorer", ctypes.c_void_p),
    )


def is_held() -> bool:
    return ENVIRONMENT.items() <= os.environ.items()


class Watch:
    """`with watch(name)` adds to `samples[name]`: the counts of other and AVX-512 instructions."""

    def __init__(self) -> None:
        self.samples = defaultdict(lambda: np.zeros(2, np.intp))
        self._counts = np.zeros(2, np.intp)
        counts = self._counts.ctypes.data

        @numba.cfunc("void(int32, intp, intp)")
        def sample(number, information, context):
            words(counts)[int(_bytes(words(context)[_INSTRUCTION_POINTER])[0] == _EVEX)] += 1

        self._handler = sample

    @contextlib.contextmanager
    def __call__(self, name: str) -> Iterator[None]:
        action = _Action(self._handler.address, flags=_WITH_CONTEXT_AND_RESTART)
        ctypes.CDLL(None).sigaction(signal.SIGPROF, ctypes.byref(action), None)
        self._counts[:] = 0
        signal.setitimer(signal.ITIMER_PROF, _INTERVAL_SECONDS, _INTERVAL_SECONDS)
        try:
            yield
        finally:
            signal.setitimer(signal.ITIMER_PROF, 0)
            signal.signal(signal.SIGPROF, signal.SIG_IGN)
            self.samples[name] += self._counts

    def seen(self) -> int:
        return sum(each[1] for each in self.samples.values())

    def verdict(self) -> str:
        found = ", ".join(
            f"{name} {each[1]} of {each.sum()}" for name, each in self.samples.items()
        )
        return f"Of the instructions sampled during each one's turns, these were AVX-512: {found}."
