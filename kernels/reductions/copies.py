"""Copies between a tile and an array of any strides, real dtype and byte order."""

from functools import cache
from typing import Any

import numpy as np

from ..runtime.cache import compiled_address
from ..runtime.conversions import converter
from .transposes import transposer

_SHORTEST_LOOP = 8


@cache
def copier(target_dtype: np.dtype[Any], dtype: np.dtype[Any]) -> int:
    """The address of a function that copies a matrix, given each side's address and two strides."""
    convert = converter(dtype, target_dtype)

    def copy(
        target: int, target_pitch: int, target_step: int,
        source: int, pitch: int, step: int,
        rows: int, length: int,
    ) -> int:  # fmt: skip
        nearer = abs(pitch) + abs(target_pitch) < abs(step) + abs(target_step)
        if rows > length if min(rows, length) < _SHORTEST_LOOP else nearer:
            rows, length, pitch, step = length, rows, step, pitch
            target_pitch, target_step = target_step, target_pitch
        for row in range(rows):
            convert(source + row * pitch, step, target + row * target_pitch, target_step, length)
        return 0

    return compiled_address(copy)


@cache
def transposing_copier(dtype: np.dtype[Any]) -> int:
    """Like `copier`, where the two sides are adjacent in opposite directions."""
    transpose, item = transposer(dtype), dtype.itemsize

    def copy_transposed(
        target: int, target_pitch: int, target_step: int,
        source: int, pitch: int, step: int,
        rows: int, length: int,
    ) -> int:  # fmt: skip
        if step != item or target_pitch != item:
            rows, length, pitch, target_step = length, rows, step, target_pitch
        transpose(target, target_step, source, pitch, rows, length)
        return 0

    return compiled_address(copy_transposed)
