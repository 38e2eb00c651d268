"""Compilation with a disk cache. A missing, outdated or damaged entry is compiled again.

Numba's own cache watches one source file, needs a writable folder, and raises on a damaged
entry. This one names each entry by everything that went into it, so entries never change, need
no lock and no index, and anything unexpected only means compiling again.
"""

import contextlib
import functools
import os
import re
import sys
import time
import uuid
from collections.abc import Callable
from pathlib import Path
from typing import Any

import llvmlite
import numba
import numpy as np
from numba import config

from .errors import UnusableNumbaError
from .files import read_entry, write_entry
from .fingerprint import RUNTIME_DIGEST, OpaqueError, digest, fingerprint, unique_name
from .numba_internals import c_address, cache_in, compiler_lock, target_context

_SUFFIX = ".ogive"
_UNUSED_SECONDS = 30 * 24 * 3600
_addresses: dict[str, int] = {}

if hasattr(os, "register_at_fork"):
    # A child forked while another thread compiles would wait for that thread for ever.
    os.register_at_fork(
        before=compiler_lock.acquire,
        after_in_parent=compiler_lock.release,
        after_in_child=compiler_lock.release,
    )


def compiled(function: Callable[..., Any] | None = None, **options: Any) -> Any:
    """Like `numba.njit`, with the GIL released, IEEE division, and Ogive's disk cache."""
    if function is None:
        return functools.partial(compiled, **options)
    if config.DISABLE_JIT:
        raise UnusableNumbaError(
            "Ogive's kernels exist only as compiled code: unset NUMBA_DISABLE_JIT"
        )
    defaults = {"nogil": True, "error_model": "numpy", "no_cfunc_wrapper": True}
    dispatcher = numba.njit(**defaults | options)(function)
    cache_in(_DiskStore(dispatcher), dispatcher)
    return dispatcher


def compiled_address(function: Callable[..., Any]) -> int:
    """Compile a function of machine words to the C calling convention; return its address."""
    key = unique_name(function)
    with compiler_lock:
        # Machine code is never freed, so a kernel that arrives with every Dask task loads once.
        if key not in _addresses:
            dispatcher = compiled(function, no_cpython_wrapper=True, no_cfunc_wrapper=False)
            words = [numba.intp] * function.__code__.co_argcount
            _addresses[key] = c_address(dispatcher, numba.intp(*words))
        return _addresses[key]


def cache_folder() -> Path | None:
    """Where compiled code is kept; None for a user with no home folder.

    The default folder is made private. One that the user chose may be meant for others to read.
    """
    if chosen := os.environ.get("OGIVE_CACHE_DIR"):
        return Path(chosen)
    if config.CACHE_DIR:
        return Path(config.CACHE_DIR, "ogive")
    import platformdirs

    try:
        usual = platformdirs.user_cache_path("ogive", appauthor=False)
    except RuntimeError:
        return None
    if not usual.is_absolute():  # older versions leave the "~" in
        return None
    with contextlib.suppress(OSError):
        usual.mkdir(mode=0o700, parents=True, exist_ok=True)
    return usual


@functools.cache
def _toolchain() -> str:
    versions = sys.version, numba.__version__, llvmlite.__version__, np.__version__
    settings = config.OPT, config.BOUNDSCHECK, config.DEBUGINFO_DEFAULT, config.NRT_STATS
    return digest([RUNTIME_DIGEST, versions, settings, target_context().codegen().magic_tuple()])


class _DiskStore:
    """Holds one dispatcher's compiled signatures, a file each."""

    def __init__(self, dispatcher: Any) -> None:
        self._dispatcher = dispatcher
        # It goes into file names, and users' kernels may be called anything.
        self._name = re.sub(r"\W", "", dispatcher.py_func.__name__, flags=re.ASCII)[:40]
        self._paths: dict[Any, Path] = {}

    def load(self, signature: Any) -> bytes | None:
        try:
            key = digest([_toolchain(), fingerprint(self._dispatcher), signature])
        except OpaqueError:
            self._rename(uuid.uuid4().hex)
            return None
        self._rename(key)
        folder = cache_folder()
        if folder is None:
            return None
        path = self._paths[signature] = folder / f"{self._name}-{key}{_SUFFIX}"
        return read_entry(path)

    def save(self, signature: Any, payload: bytes) -> None:
        if signature in self._paths:
            write_entry(self._paths[signature], payload)
            _remove_unused(self._paths[signature].parent)

    def _rename(self, key: str) -> None:
        # Closures from one factory would otherwise share a symbol, and so each other's code.
        self._dispatcher.py_func.__qualname__ = f"{self._name}_{key}"


@functools.cache
def _remove_unused(folder: Path) -> None:
    """Delete entries that have not been used for 30 days, once in each process that writes."""
    with contextlib.suppress(OSError):
        for path in folder.glob(f"*-*{_SUFFIX}*"):
            times = path.stat()
            if max(times.st_atime, times.st_mtime) < time.time() - _UNUSED_SECONDS:
                path.unlink()
