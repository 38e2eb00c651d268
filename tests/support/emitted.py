"""Load emitted source as a user would, on the real library or compiler."""

import ctypes
import shutil
import subprocess
import tempfile
import types
from pathlib import Path

import numpy as np
import pytest

TARGETS = ("numpy", "torch", "jax", "c")
STRICT = ("-std=c99", "-pedantic", "-Wall", "-Wextra", "-Wconversion", "-Wshadow", "-Werror")


def module_of(text):
    module = types.ModuleType("emitted")
    exec(compile(text, "emitted.py", "exec"), vars(module))
    return module


def compiled(text, *flags):
    if not (compiler := shutil.which("gcc") or shutil.which("clang")):
        pytest.skip("there is no C compiler")
    with tempfile.TemporaryDirectory() as folder:
        (source := Path(folder, "emitted.c")).write_text(text)
        binary = str(source.with_suffix(".so"))
        command = [
            compiler,
            *STRICT,
            "-O2",
            *flags,
            "-shared",
            "-fPIC",
            source,
            "-o",
            binary,
            "-lm",
        ]
        subprocess.run(command, check=True)
        return ctypes.CDLL(binary)


def loaded(text, to, *flags):
    """A function of a function's name and NumPy arrays of one dtype. JAX runs under `jit`."""
    if to == "c":
        library = compiled(text, *flags)

        def in_c(name, *arrays):
            single = arrays[0].dtype == np.float32
            function, kind = (
                library[name + "f" * single],
                np.ctypeslib.as_ctypes_type(arrays[0].dtype),
            )
            function.restype, function.argtypes = kind, [kind] * len(arrays)
            return np.array([function(*row) for row in zip(*arrays, strict=True)], arrays[0].dtype)

        return in_c
    library, module = pytest.importorskip(to), module_of(text)

    def in_python(name, *arrays):
        function = getattr(module, name)
        if to == "torch":
            return function(*map(library.tensor, arrays)).numpy()
        if to == "jax":
            with library.enable_x64(arrays[0].dtype == np.float64):
                return np.asarray(library.jit(function)(*arrays))
        return function(*arrays)

    return in_python
