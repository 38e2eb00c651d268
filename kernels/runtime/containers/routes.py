"""Elementwise kernels on containers. The result is a container of the same type.

A container that follows NumPy's `__array_ufunc__` protocol calls the kernel itself, so pandas and
xarray align labels and Dask stays lazy by their own rules. Column stores go through Narwhals.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np

from ..operands import check_keeps_mask, check_readable, delivered, is_scalar, operand
from . import frames
from .columns import is_column_store
from .metadata import without_descriptions
from .protocol import ArrayKernel, Route


def choose_route(arguments: Sequence[Any], out: Any) -> Route:
    """How to evaluate a kernel on arguments of these types."""
    containers = [
        value for value in arguments if _overrides_ufuncs(value) or is_column_store(value)
    ]
    if not containers:
        return _on_masked if any(map(np.ma.isMaskedArray, [*arguments, out])) else _on_array_likes
    _check_one_library(containers)
    return frames.apply if any(map(is_column_store, containers)) else _by_protocol


def _check_one_library(containers: Iterable[Any]) -> None:
    libraries = sorted({_library(type(container)) for container in containers})
    if len(libraries) > 1:
        raise TypeError(
            f"cannot line up containers from {' and '.join(libraries)}: convert them to one kind, "
            "or pass a NumPy array to pair values by position"
        )


def rewrap(result: Any, values: Iterable[Any]) -> Any:
    """Convert the result to the first array subclass or tensor among `values`, as a ufunc does."""
    for value in values:
        if not isinstance(value, np.generic) and type(value) is not np.ndarray:
            if isinstance(value, np.ndarray):
                return value.__array_wrap__(np.asarray(result), None, np.ndim(result) == 0)
            if hasattr(value, "__array_wrap__"):
                return value.__array_wrap__(np.asarray(result))
    return result


def masked(result: Any, mask: Any) -> Any:
    """A masked array or, as from a ufunc, a number or `numpy.ma.masked` if there are no axes."""
    array = np.ma.masked_array(result, mask)
    return array if array.ndim else array[()]


def _library(kind: type) -> str:
    """The package behind a container; for a subclass, the one that it builds on."""
    bases = (base for base in reversed(kind.__mro__) if "__array_ufunc__" in vars(base))
    return next(bases, kind).__module__.partition(".")[0]


def _overrides_ufuncs(value: Any) -> bool:
    return getattr(type(value), "__array_ufunc__", None) not in (None, np.ndarray.__array_ufunc__)


def _on_array_likes(kernel: ArrayKernel, named: dict[str, Any], out: Any) -> Any:
    result = kernel.on_arrays(named, out)
    return rewrap(result, named.values()) if out is None else result


def _on_masked(kernel: ArrayKernel, named: dict[str, Any], out: Any) -> Any:
    check_keeps_mask(out)
    result = kernel.on_arrays(named, out)
    mask = np.zeros(result.shape, bool)
    for value in named.values():
        if isinstance(value, np.ma.MaskedArray):
            mask |= np.ma.getmask(value)
    if out is None:
        return masked(result, mask)
    out.mask = mask
    return out


def _by_protocol(kernel: ArrayKernel, named: dict[str, Any], out: Any) -> Any:
    scalars, inputs, containers = {}, [], []
    for position, (name, value) in enumerate(named.items()):
        if _overrides_ufuncs(value):
            check_readable(value, name)
            containers.append(value)
        elif not np.ma.isMaskedArray(value) and is_scalar(value := operand(value, name)):
            scalars[position] = value
            continue
        inputs.append(value)
    if len(inputs) > 1 and any(map(frames.is_mixed, containers)):
        # Beside a second array, pandas would force a frame into one NumPy dtype, often `object`.
        return frames.apply(kernel, named, out)
    ufunc = _Ufunc(kernel, scalars)
    for container in containers:
        result = container.__array_ufunc__(ufunc, "__call__", *inputs)
        if result is not NotImplemented:
            return delivered(without_descriptions(result), out)
    kinds = " with ".join(type(value).__name__ for value in inputs)
    raise TypeError(f"{kernel.name} cannot take {kinds}: convert to NumPy arrays first")


class _Ufunc:
    """A kernel with a ufunc's interface. It holds the scalars, so that no container casts them."""

    nout = 1
    signature = None

    def __init__(self, kernel: ArrayKernel, scalars: dict[int, Any]) -> None:
        """`scalars` are by their positions among the arguments, in rising order."""
        self.kernel, self.scalars = kernel, scalars
        self.nin = len(kernel.arguments) - len(scalars)
        # pandas would take a kernel named "add" for its own addition.
        self.__name__ = f"ogive_{kernel.name}"

    def __repr__(self) -> str:
        return self.kernel.name

    def __call__(self, *inputs: Any, out: Any = None) -> Any:
        values = [*inputs, out]
        for position, scalar in self.scalars.items():
            values.insert(position, scalar)
        return self.kernel.call(*values)
