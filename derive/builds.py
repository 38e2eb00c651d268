"""The searches for a user's formula, and the disk cache that spares the next ones.

The search is imported only when it has to run.
"""

import gc
import hashlib
import pickle
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

import mpmath
import numpy as np
import sympy as sp
from ogive.kernels.runtime.cache import cache_folder
from ogive.kernels.runtime.files import read_entry, write_entry
from ogive.kernels.runtime.fingerprint import RUNTIME_DIGEST, digest
from ogive.kernels.runtime.numba_internals import compiler_lock

from .expr.spec import KernelSpec
from .targets.loading import RUNTIME
from .targets.module_text import function_text

if TYPE_CHECKING:
    from .stabilise.stabiliser import Account, Stabiliser

Found = TypeVar("Found")


@dataclass(frozen=True)
class Build:
    spec: KernelSpec
    source: str
    pickled_account: bytes  # few callers need it, and reading it would import the search

    @property
    def account(self) -> "Account":
        return pickle.loads(self.pickled_account)


def build(spec: KernelSpec) -> Build:
    """All of `spec`'s kernel, as one module."""

    def search() -> tuple[str, bytes]:
        found = _stabiliser(spec).finished()
        return found.source, pickle.dumps(found.account)

    return Build(spec, *remembered(spec, "whole", search))


def build_part(spec: KernelSpec, part: str) -> str:
    """The source of one of its functions."""
    return remembered(
        spec, part, lambda: function_text(spec, part, _stabiliser(spec).program(part), RUNTIME)
    )


def key_of(spec: KernelSpec, part: str) -> str:
    """What a search's outcome depends on."""
    return digest([_code_digest(), spec.identity, part])


def remembered(spec: KernelSpec, part: str, search: Callable[[], Found]) -> Found:
    """Search, unless this very code has done so before."""
    folder = cache_folder()
    path = folder and folder / f"formula-{key_of(spec, part)}.ogive"
    if path and (stored := read_entry(path)):
        return pickle.loads(stored)
    from .spinner import spinner

    # Threads may ask at once. Compiling asks too, so a second lock could deadlock with this one.
    with compiler_lock, spinner("Searching for an accurate form"), _without_collection():
        found = search()
    if path:
        write_entry(path, pickle.dumps(found))
    return found


@contextmanager
def _without_collection() -> Iterator[None]:
    """A search keeps nearly all that it makes, so collecting would waste a tenth of its time."""
    enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if enabled:
            gc.enable()


def _stabiliser(spec: KernelSpec) -> "Stabiliser":
    from .stabilise.stabiliser import stabiliser_of

    return stabiliser_of(spec)


@cache
def _code_digest() -> str:
    sources = (path.read_bytes() for path in sorted(Path(__file__).parent.rglob("*.py")))
    versions = sp.__version__, mpmath.__version__, np.__version__
    return digest([RUNTIME_DIGEST, versions, hashlib.sha256(b"".join(sources)).hexdigest()])
