"""Run emitted source on its target, on the CPU, to measure it."""

import ctypes
import os
import platform
import shlex
import shutil
import subprocess
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..targets.c_printer import SUFFIXES, TYPES
from ..targets.libraries import C_LIBRARY, JAX, NUMPY, Library
from ..targets.loading import load
from .functions import Function

#: From a function's name and its arguments, one row each, to its values.
Way = Callable[[str, NDArray[Any]], NDArray[Any]]

_BLOCK = 4096  # JAX compiles once for each shape
_COMPILE_SECONDS = 120
_LOOP = """
void ogive_loop_{name}({type} *rows, long size) {{
    for (long i = 0; i < size; i++) rows[i] = {name}({operands});
}}
"""


class Running(NamedTuple):
    """What the code ran on, in words; and each way of running it."""

    platform: str
    ways: Sequence[Way]


class UnavailableError(Exception):
    """The target cannot be run here. The message says why."""


@contextmanager
def running(code: str, functions: Sequence[Function], library: Library) -> Iterator[Running]:
    if library is C_LIBRARY:
        with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
            yield _compiled(code, functions, Path(folder))
    elif library is NUMPY:
        names = load(code)
        special = f" and SciPy {import_module('scipy').__version__}" * ("special" in names)
        yield Running(f"NumPy {np.__version__}{special}", [lambda name, rows: names[name](*rows)])
    else:
        yield (_in_jax if library is JAX else _in_torch)(code)


def _imported(module: str, title: str) -> Any:
    try:
        return import_module(module)
    except ImportError:
        raise UnavailableError(f"{title} was not installed") from None


def _in_torch(code: str) -> Running:
    torch, names = _imported("torch", "PyTorch"), load(code)

    def eagerly(name: str, rows: NDArray[Any]) -> Any:
        return names[name](*map(torch.from_numpy, rows)).numpy()

    return Running(f"PyTorch {torch.__version__}, on the CPU", [eagerly])


def _in_jax(code: str) -> Running:
    jax, names = _imported("jax", "JAX"), load(code)
    enable_x64 = (
        jax if hasattr(jax, "enable_x64") else import_module("jax.experimental")
    ).enable_x64

    def run(wrap: Callable[[Any], Any]) -> Way:
        def way(name: str, rows: NDArray[Any]) -> Any:
            padded = np.pad(rows, ((0, 0), (0, -rows.shape[1] % _BLOCK)), "edge")
            blocks = np.split(padded, padded.shape[1] // _BLOCK, axis=1)
            with enable_x64(rows.dtype == np.float64), jax.default_device(jax.devices("cpu")[0]):
                values = [np.asarray(wrap(names[name])(*block)) for block in blocks]
            return np.concatenate(values)[: rows.shape[1]]

        return way

    title = f"JAX {jax.__version__}, on the CPU, with and without jit"
    return Running(title, [run(jax.jit), run(lambda function: function)])


def _compiled(code: str, functions: Sequence[Function], folder: Path) -> Running:
    chosen = shlex.split(os.environ.get("CC", ""))
    compiler = chosen or [*filter(shutil.which, ("cc", "gcc", "clang"))][:1]
    if not compiler:
        raise UnavailableError("there was no C compiler")
    loops = (
        _LOOP.format(
            name=each.name + SUFFIXES[bits],
            type=TYPES[bits],
            operands=", ".join(f"rows[{row} * size + i]" for row in range(len(each.spec.args))),
        )
        for each in functions
        for bits in TYPES
    )
    # As static functions, they cannot be mistaken for others of those names in this process.
    for kind in TYPES.values():
        code = code.replace(f"\n{kind} ", f"\nstatic {kind} ")
    source, binary = folder / "emitted.c", folder / "emitted.so"
    source.write_text(code + "".join(loops))
    command = [*compiler, "-O2", "-shared", "-fPIC", str(source), "-o", str(binary), "-lm"]
    try:
        subprocess.run(command, check=True, capture_output=True, timeout=_COMPILE_SECONDS)
        loaded = ctypes.CDLL(str(binary))
    except (OSError, subprocess.SubprocessError):
        raise UnavailableError("the C compiler could not build a library") from None

    def way(name: str, rows: NDArray[Any]) -> Any:
        rows = rows.copy("C")
        loop = loaded[f"ogive_loop_{name}{SUFFIXES[8 * rows.itemsize]}"]
        loop(ctypes.c_void_p(rows.ctypes.data), ctypes.c_long(rows.shape[1]))
        return rows[0]

    libc = " ".join(platform.libc_ver()).strip() or f"the C library of {platform.system()}"
    return Running(f"{libc}, compiled with -O2", [way])
