"""Users' values as real arrays, or an error that says why they are not."""

import numbers
from collections.abc import Mapping
from decimal import Decimal
from typing import Any

import numpy as np
from numpy.typing import NDArray

_DLPACK_HOST_MEMORY = (1, 3)  # ordinary and pinned
_USER_DEFINED = 2
_KINDS = {
    "c": "complex numbers",
    "U": "strings",
    "S": "strings",
    "T": "strings",
    "O": "Python objects",
    "M": "dates",
    "m": "durations",
}

_LAZY_POLARS = (
    ": only elementwise kernels are lazy, on Polars expressions beside other expressions or "
    "numbers. Otherwise pass a series, or a collected frame"
)


def check_readable(value: Any, name: str) -> None:
    """Refuse a tensor that conversion would silently detach or copy from a device."""
    if getattr(type(value), "requires_grad", None) is not None and value.requires_grad:
        raise TypeError(
            f"{name} is a tensor that requires gradients, which this call cannot track: "
            "pass tensor.detach() if that is what you mean"
        )
    if hasattr(type(value), "__dlpack_device__"):
        try:
            device = value.__dlpack_device__()[0]
        except (BufferError, TypeError, ValueError):
            return  # not exportable that way, so the conversion to an array decides
        if device not in _DLPACK_HOST_MEMORY:
            raise TypeError(f"{name} lives on a GPU or another device: move it to the CPU first")


def check_real(dtype: np.dtype[Any], name: str) -> None:
    if dtype.kind not in "biuf" or dtype.isbuiltin == _USER_DEFINED:
        held = _KINDS.get(dtype.kind, "a type that Ogive cannot read")
        raise TypeError(f"{name} must hold real numbers, not {held} (dtype {dtype})")
    if dtype.char == "g":
        raise TypeError(f"{name} has dtype longdouble, which would lose digits: cast it to float64")


def real_array(value: Any, name: str) -> NDArray[Any]:
    """View `value` as an array of booleans, integers or floats, copying only if it is no array."""
    if not isinstance(value, np.ndarray):
        if _is_python_number(value):
            return np.array(_as_float(value, name))
        check_readable(value, name)
    try:
        array = np.asarray(value)
    except ValueError as error:
        raise ValueError(f"{name} is not an array: {error}") from None
    except (RuntimeError, TypeError) as error:
        if not isinstance(value, list | tuple):
            raise
        advice = "join tensors with torch.stack, and JAX's arrays with jax.numpy.stack"
        raise TypeError(f"{name} is a list that NumPy cannot read: {advice}") from error
    if array.dtype == object and not isinstance(value, np.ndarray):
        if array.ndim == 0:
            kind = type(value)
            hint = _LAZY_POLARS if kind.__module__.startswith("polars.") else ""
            raise TypeError(f"{name} must be a number or an array, not {kind.__name__}{hint}")
        if isinstance(value, list | tuple) and all(map(_is_number, array.flat)):
            # Fractions, and integers too large for int64.
            return np.reshape([_as_float(item, name) for item in array.flat], array.shape)
    check_real(array.dtype, name)
    return array


def operand(value: Any, name: str) -> float | NDArray[Any]:
    """Like `real_array`, but a number with no precision of its own is a Python int or float."""
    if _is_python_number(value) or (isinstance(value, np.generic) and value.dtype.kind in "biu"):
        number = _as_float(value, name)
        return int(number) if isinstance(value, numbers.Integral) else number
    return real_array(value, name)


def is_scalar(value: Any) -> bool:
    """Whether this is one bare number: Python's, NumPy's, or a plain array with no axes."""
    if type(value) is np.ndarray:
        return value.ndim == 0
    return isinstance(value, float | int | np.generic)


def result_dtype(*values: Any) -> np.dtype[np.floating]:
    """The widest dtype among the floating arrays and NumPy scalars; without any, float64."""
    dtypes = (value.dtype for value in values if isinstance(value, np.ndarray | np.generic))
    widest = max((dtype.itemsize for dtype in dtypes if dtype.kind == "f"), default=8)
    return np.dtype(f"f{widest}")


def broadcast_shape(operands: Mapping[str, Any]) -> tuple[int, ...]:
    shapes = {name: np.shape(value) for name, value in operands.items()}
    try:
        return np.broadcast_shapes(*shapes.values())
    except ValueError:
        listed = ", ".join(f"{name} {shape}" for name, shape in shapes.items() if shape)
        raise ValueError(f"the shapes do not broadcast together: {listed}") from None


def check_out(out: Any, shape: tuple[int, ...], dtype: np.dtype[Any]) -> None:
    if not isinstance(out, np.ndarray):
        raise TypeError(f"out must be a NumPy array, not {type(out).__name__}")
    if out.dtype.char != dtype.char:
        raise TypeError(f"out has dtype {out.dtype}, but the result has dtype {dtype}")
    if out.shape != shape:
        raise ValueError(f"out has shape {out.shape}, but the result has shape {shape}")
    if not out.flags.writeable:
        raise ValueError("out is read-only")


def check_keeps_mask(out: Any) -> None:
    if out is not None and not np.ma.isMaskedArray(out):
        raise TypeError("out must be a masked array when an argument is, or the mask would be lost")


def delivered(result: Any, out: Any) -> Any:
    """The result itself, or `out` with the result copied in; a masked `out` takes its mask."""
    if out is None:
        return result
    values = np.asanyarray(result)
    if np.ma.isMaskedArray(values):
        check_keeps_mask(out)
    check_out(out, values.shape, values.dtype)
    out[...] = values
    return out


def _is_number(value: Any) -> bool:
    return isinstance(value, numbers.Real | Decimal) and not isinstance(value, np.timedelta64)


def _is_python_number(value: Any) -> bool:
    return not isinstance(value, (np.generic, np.ndarray, list)) and _is_number(value)


def _as_float(number: Any, name: str) -> float:
    try:
        return float(number)
    except OverflowError:
        raise OverflowError(f"{name} holds a number too large for float64") from None
