"""The outcome of a search for a user's formula, and the disk cache that spares the next one.

The search is imported only when it has to run.
"""

import hashlib
import pickle
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

import mpmath
import numpy as np
import sympy as sp
from ogive.kernels.runtime.cache import cache_folder
from ogive.kernels.runtime.files import read_entry, write_entry
from ogive.kernels.runtime.fingerprint import RUNTIME_DIGEST

from .expr.spec import KernelSpec

if TYPE_CHECKING:
    from .stabilise.stabiliser import Account


@dataclass(frozen=True)
class Build:
    spec: KernelSpec
    source: str
    pickled_account: bytes  # few callers need it, and reading it would import the search

    @property
    def account(self) -> "Account":
        return pickle.loads(self.pickled_account)


def build(spec: KernelSpec) -> Build:
    """Search for `spec`'s kernel, unless this very code has done so before."""
    request = (
        _code_digest(),
        sp.srepr(sp.Tuple(spec.formula, spec.args, spec.domain)),
        spec.name,
        spec.bound,
    )
    folder, key = cache_folder(), hashlib.sha256(repr(request).encode()).hexdigest()[:40]
    path = folder and folder / f"formula-{key}.ogive"
    if path and (stored := read_entry(path)):
        return Build(spec, *pickle.loads(stored))
    found = _search(spec)
    if path:
        write_entry(path, pickle.dumps(found))
    return Build(spec, *found)


def _search(spec: KernelSpec) -> tuple[str, bytes]:
    from .spinner import spinner
    from .stabilise.stabiliser import stabilise

    with spinner("Searching for an accurate form"):
        found = stabilise(spec)
    return found.source, pickle.dumps(found.account)


@cache
def _code_digest() -> str:
    digest = hashlib.sha256(
        f"{RUNTIME_DIGEST} {sp.__version__} {mpmath.__version__} {np.__version__}".encode()
    )
    for path in sorted(Path(__file__).parent.rglob("*.py")):
        digest.update(path.read_bytes())
    return digest.hexdigest()
