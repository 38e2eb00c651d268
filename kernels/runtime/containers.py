"""Elementwise kernels on people's containers, which come back as the same kind of thing.

A container that implements NumPy's `__array_ufunc__` protocol takes charge itself, so pandas and
xarray align labels and Dask stays lazy by their own rules. Column stores go through Narwhals.
"""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

import numpy as np

from . import frames
from .operands import check_keeps_mask, check_readable, delivered, is_scalar, operand

if TYPE_CHECKING:
    from .elementwise import Elementwise


def apply(kernel: Elementwise, named: dict[str, Any], out: Any) -> Any:
    for name, value in named.items():
        check_readable(value, name)
    containers = [value for value in named.values() if _takes_charge(value)]
    if not containers:
        return _on_array_likes(kernel, named, out)
    if len(containers) > 1:
        _check_one_library(containers)
    if frames.go_by_column(named.values()):
        result = frames.apply(kernel, named)
    else:
        result = _by_protocol(kernel, named)
    return delivered(result, out)


def _check_one_library(containers: Iterable[Any]) -> None:
    libraries = sorted({_library(type(container)) for container in containers})
    if len(libraries) > 1:
        raise TypeError(
            f"cannot line up containers from {' and '.join(libraries)}: convert them to one kind, "
            "or pass a NumPy array to pair values by position"
        )


def rewrap(result: Any, values: Iterable[Any]) -> Any:
    """Let an array subclass or a tensor among `values` claim the result, as a ufunc would."""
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


def _takes_charge(value: Any) -> bool:
    return _overrides_ufuncs(value) or frames.is_column_store(value)


def _on_array_likes(kernel: Elementwise, named: dict[str, Any], out: Any) -> Any:
    masks = [np.ma.getmask(value) for value in named.values() if np.ma.isMaskedArray(value)]
    if masks:
        check_keeps_mask(out)
    result = kernel.on_arrays(named, out)
    if out is None and not masks:
        return rewrap(result, named.values())
    if np.ma.isMaskedArray(out) or masks:
        mask = np.zeros(np.shape(result), bool)
        for part in masks:
            mask |= part
        if out is None:
            return masked(result, mask)
        out.mask = mask
    return result


def _by_protocol(kernel: Elementwise, named: dict[str, Any]) -> Any:
    values: dict[str, Any] = {
        name: value
        if _overrides_ufuncs(value) or np.ma.isMaskedArray(value)
        else operand(value, name)
        for name, value in named.items()
    }
    ufunc = _Ufunc(kernel, {name: value for name, value in values.items() if is_scalar(value)})
    inputs = [values[name] for name in ufunc.inputs]
    for container in filter(_overrides_ufuncs, inputs):
        result = container.__array_ufunc__(ufunc, "__call__", *inputs)
        if result is not NotImplemented:
            return result
    kinds = " with ".join(type(value).__name__ for value in inputs)
    raise TypeError(f"{kernel.name} cannot take {kinds}: convert to NumPy arrays first")


class _Ufunc:
    """A kernel in the shape of a ufunc. Scalars are bound, out of reach of containers' casting."""

    nout = 1
    signature = None

    def __init__(self, kernel: Elementwise, scalars: dict[str, Any]) -> None:
        self.kernel, self.scalars = kernel, scalars
        self.inputs = [name for name in kernel.arguments if name not in scalars]
        self.nin = len(self.inputs)
        # pandas would take a kernel named "add" for its own addition.
        self.__name__ = f"ogive_{kernel.name}"

    def __repr__(self) -> str:
        return self.kernel.name

    def __call__(self, *inputs: Any, out: Any = None) -> Any:
        values = self.scalars | dict(zip(self.inputs, inputs, strict=True))
        return self.kernel.call(*(values[name] for name in self.kernel.arguments), out)
