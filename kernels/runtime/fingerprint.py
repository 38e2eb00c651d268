"""Digests that change whenever the machine code of a function could."""

import functools
import hashlib
import sys
import uuid
from collections.abc import Iterable, Iterator
from enum import Enum
from pathlib import Path
from types import CellType, CodeType, FunctionType, MethodType, ModuleType
from typing import Any

import numpy as np
from llvmlite import ir
from numba import types
from numba.extending import is_jitted

_RUNTIME = Path(__file__).parent
_LIBRARIES = {"numpy", "numba", "llvmlite", *sys.stdlib_module_names}
_PYTHON_VALUES = int, float, complex, str, bytes, range, slice, Enum
_SHOWN_IN_FULL = *_PYTHON_VALUES, np.dtype, types.Type, ir.Type, ir.Constant


class OpaqueError(Exception):
    """A function depends on an object whose meaning no digest can capture."""


def digest(parts: Iterable[object]) -> str:
    return hashlib.sha256(repr(list(parts)).encode()).hexdigest()[:32]


@functools.cache
def _file_digest(path: Path) -> str:
    return hashlib.sha256(path.read_bytes()).hexdigest() if path.is_file() else ""


# Read on import: by the first compilation, an upgrade may have replaced the code that is running.
RUNTIME_DIGEST = digest(
    map(_file_digest, [*sorted(_RUNTIME.rglob("*.py")), _RUNTIME.parent / "generated/tables.py"])
)


def fingerprint(function: Any) -> str:
    """Digest a function with all that it refers to, short of the runtime and the libraries.

    An object with a `compiled_from` attribute stands for that attribute's value.
    """
    return digest(_describe(function, {}))


def unique_name(function: Any) -> str:
    """A name that no different function has, in this process or another."""
    try:
        return fingerprint(function)
    except OpaqueError:
        return uuid.uuid4().hex


def _is_versioned(module: str | None) -> bool:
    """Whether a library's version or `RUNTIME_DIGEST` already covers changes to this module."""
    name = module or ""
    return name.partition(".")[0] in _LIBRARIES or name.startswith(f"{__package__}.")


def _describe(value: Any, seen: dict[int, tuple[int, Any]]) -> Iterator[object]:
    yield type(value).__name__
    if value is None or value is ... or isinstance(value, _SHOWN_IN_FULL):
        yield repr(value)
    elif isinstance(value, np.ndarray | np.generic):
        yield value.dtype, value.shape, value.tobytes()
    elif id(value) in seen and not isinstance(value, tuple):
        yield seen[id(value)][0]
    else:
        if not isinstance(value, tuple):
            seen[id(value)] = len(seen), value  # held, so that its id is not used again
        parts = _parts(value)
        yield len(parts)
        for part in parts:
            yield from _describe(part, seen)


def _parts(value: Any) -> list[Any]:
    if isinstance(value, tuple | list):
        return [getattr(value, "_fields", None), *value]
    if isinstance(value, set | frozenset):
        return sorted(map(fingerprint, value))
    if isinstance(value, dict):
        return list(value.items())
    if isinstance(value, ModuleType):
        return [value.__name__]
    if isinstance(value, CodeType):
        counts = value.co_argcount, value.co_kwonlyargcount, value.co_flags
        return [value.co_code, value.co_consts, value.co_names, value.co_varnames, counts]
    if isinstance(value, FunctionType):
        return _function_parts(value)
    if is_jitted(value):
        return [value.py_func, dict(sorted(value.targetoptions.items())), value.locals]
    if isinstance(value, MethodType):
        return [value.__func__, value.__self__]
    if isinstance(value, functools.partial):
        return [value.func, value.args, value.keywords]
    if isinstance(value, type):
        if _is_versioned(value.__module__):
            return [value.__module__, value.__qualname__]
        methods = [item for item in vars(value).values() if isinstance(item, FunctionType)]
        return [value.__qualname__, _module_digest(value.__module__), *methods]
    for attribute in ("compiled_from", "__wrapped__"):
        if hasattr(value, attribute):
            return [getattr(value, attribute)]
    if callable(value) and hasattr(value, "__name__") and _is_versioned(_home(value)):
        return [_home(value), value.__name__]
    if getattr(value, "__dict__", None):
        return [type(value), vars(value)]
    raise OpaqueError(type(value).__qualname__)


def _home(builtin: Any) -> str | None:
    return getattr(builtin, "__module__", type(builtin).__module__)


def _module_digest(name: str | None) -> str:
    file = getattr(sys.modules.get(name or ""), "__file__", None)
    return _file_digest(Path(file)) if file else ""


def _function_parts(function: FunctionType) -> list[Any]:
    cells = list(map(_contents, function.__closure__ or ()))
    defaults = function.__defaults__, function.__kwdefaults__
    own = [function.__module__, function.__code__, defaults, cells]
    if _is_versioned(function.__module__) and "__file__" in function.__globals__:
        return own
    # The file covers what no reference leads to, such as an `@overload` beside the function.
    names = sorted(_names_in(function.__code__))
    return [_module_digest(function.__module__), *own, _referents(function.__globals__, names)]


def _contents(cell: CellType) -> Any:
    try:
        return cell.cell_contents
    except ValueError:  # a variable that the factory did not set
        return None


def _names_in(code: CodeType) -> set[str]:
    inner = (_names_in(item) for item in code.co_consts if isinstance(item, CodeType))
    return set(code.co_names).union(*inner)


def _referents(namespace: dict[str, Any], names: list[str]) -> dict[str, Any]:
    """The values that `names` can reach, as globals or as attributes of global modules."""
    found = {name: namespace[name] for name in names if name in namespace}
    for name, value in list(found.items()):
        if isinstance(value, ModuleType) and not _is_versioned(value.__name__):
            found[name] = _referents(vars(value), [other for other in names if other != name])
    return found
