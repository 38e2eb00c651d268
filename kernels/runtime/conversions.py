"""Compiled copies between any real dtype and a float, at any strides."""

from collections.abc import Callable
from typing import Any

import numba
import numpy as np

from .machine import pointer_to
from .routines import routine


def converter(source: np.dtype[Any], target: np.dtype[Any]) -> Callable[..., int]:
    """Make `convert(source, source_stride, target, target_stride, count)`, on addresses."""
    source_at, target_at = (pointer_to(_stored_as(dtype)) for dtype in (source, target))
    change = _READERS.get(source.char, _round_half if target == np.float16 else _keep)
    source_step, target_step = source.itemsize, target.itemsize

    def convert(
        source: int, source_stride: int, target: int, target_stride: int, count: int
    ) -> int:
        if source_stride == source_step and target_stride == target_step:
            for i in range(count):  # apart from the general case, so that it is vectorised
                target_at(target)[i] = change(source_at(source)[i])
        else:
            for i in range(count):
                value = source_at(source + i * source_stride)[0]
                target_at(target + i * target_stride)[0] = change(value)
        return 0

    convert.__name__ = f"{source}_to_{target}"
    return convert


def _stored_as(dtype: np.dtype[Any]) -> Any:
    return numba.from_dtype(np.dtype(f"u{dtype.itemsize}") if dtype.char in "e?" else dtype)


@routine
def _keep(value: Any) -> Any:
    return value


@routine
def _truth(byte: int) -> bool:
    return byte != 0


# Numba has no float16, and not every processor has instructions for it, so these work on its bits.
_SHIFT = 13  # float32 has this many more bits of fraction
_REBIAS = (127 - 15) << 23
_SIGN, _INFINITY, _QUIET_NAN, _LEAST_NORMAL = 0x8000, 0x7C00, 0x7E00, 0x0400
_INFINITY32 = 0x7F800000
_HALF_BITS32 = 0x3F000000  # 0.5, whose last place is float16's smallest step


@routine
def _widen_half(half: int) -> np.float32:
    size = np.int32(half & (_SIGN - 1))
    bits = np.int32((size << _SHIFT) + (2 * _REBIAS if size >= _INFINITY else _REBIAS))
    subnormal = np.float32(np.float32(size) * np.float32(2.0**-24)).view(np.int32)
    sign = np.int32((half & _SIGN) << 16)
    return np.int32(sign | (subnormal if size < _LEAST_NORMAL else bits)).view(np.float32)


@routine
def _round_half(value: np.float32) -> np.uint16:
    """To the nearest float16, with ties to even."""
    bits = np.float32(value).view(np.int32)
    size = np.int32(bits & 0x7FFFFFFF)
    nudge = (1 << _SHIFT - 1) - 1 + (size >> _SHIFT & 1)
    half = min(np.int32(np.int32(size - _REBIAS + nudge) >> _SHIFT), np.int32(_INFINITY))
    subnormal = np.int32(np.float32(abs(value) + np.float32(0.5)).view(np.int32) - _HALF_BITS32)
    half = subnormal if size < _REBIAS + (_LEAST_NORMAL << _SHIFT) else half
    half = np.int32(_QUIET_NAN) if size > _INFINITY32 else half
    return np.uint16(bits >> 16 & _SIGN | half)


_READERS: dict[str, Callable[[int], Any]] = {"e": _widen_half, "?": _truth}
