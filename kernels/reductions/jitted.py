"""Reductions as calls inside compiled code."""

from collections.abc import Callable
from functools import cache
from itertools import chain
from typing import Any

import numpy as np
from numba import types
from numba.core.errors import TypingError
from numba.extending import overload

from ..runtime.callables import make_callable
from ..runtime.fingerprint import unique_name
from ..runtime.machine import words
from ..runtime.routines import routine
from . import formulas
from .formulas import Formula
from .instructions import floats_at, register_lanes
from .passes import Pass
from .phases import stages
from .tiles import MAX_GROUP, RESULT, new_labels, new_notes, new_tile, tile_at

_LINE = 8 * MAX_GROUP


def register(function: Callable[..., Any], formula: Formula) -> None:
    """Make a public reduction callable in `@njit` code, on a one-dimensional array."""

    def for_scores(x: types.Type) -> Any:
        real = types.Float | types.Integer | types.Boolean
        if not (isinstance(x, types.Array) and x.ndim == 1 and isinstance(x.dtype, real)):
            raise TypingError(f"in compiled code {formula.name} takes a real 1-D array, not {x}")
        dtype = np.dtype(x.dtype.name if isinstance(x.dtype, types.Float) else "float64")
        return _on_one_row(formula, dtype)

    def unlabelled(x: types.Type) -> Callable[..., Any]:
        compute = for_scores(x)
        return _named_after(compute, lambda x: compute(x, 0))

    def labelled(z: types.Type, labels: types.Type) -> Callable[..., Any]:
        if not isinstance(labels, types.Integer):
            raise TypingError(f"in compiled code {formula.name} takes one integer label")
        compute = for_scores(z)
        return _named_after(compute, lambda z, labels: compute(z, np.intp(labels)))

    make_callable(function, labelled if formula.labelled else unlabelled)


def _named_after(compute: Any, implementation: Callable[..., Any]) -> Callable[..., Any]:
    """Closures of one name would share a symbol in users' cached code."""
    implementation.__qualname__ = f"reduction_{unique_name(compute)}"
    return implementation


def _in_turn(first: Pass, *others: Pass) -> Any:
    """Compile passes into one."""
    head = routine(first)
    if not others:
        return head
    tail = _in_turn(*others)
    return routine(lambda address: head(address) + tail(address))


@cache
def _all_passes(formula: Formula, dtype: np.dtype[Any], across: bool) -> Any:
    return _in_turn(*chain(*stages(formula, dtype, register_lanes(dtype), across, whole_rows=True)))


@cache
def _on_one_row(formula: Formula, dtype: np.dtype[Any]) -> Any:
    run_passes, at = _all_passes(formula, dtype, False), floats_at(dtype)
    labelled, reduces = formula.labelled, formula.entry is None

    @routine
    def on_one_row(x: Any, label: int) -> Any:
        if labelled and not 0 <= label < len(x):
            raise ValueError("the label is not a class: it must be from 0 to len(z) - 1")
        row, address = x.astype(dtype), new_tile()
        tile = tile_at(address)
        tile.rows, tile.first, tile.length = 1, 0, len(row)
        tile.notes, tile.line, tile.labels = new_notes(), _LINE, new_labels()
        tile.source = tile.target = tile.ahead = row.ctypes.data
        tile.pitch = tile.step = tile.target_pitch = tile.target_step = row.itemsize
        words(tile.labels)[0] = label
        run_passes(address)
        if reduces:
            # Using the row here keeps its memory alive while the passes read it by address.
            return at(tile.notes + RESULT * _LINE)[0] if len(row) else dtype.type(-np.inf)
        return row

    return on_one_row


def log_softmax_columns(scores: Any, out: Any) -> None:
    """In compiled code: `log_softmax` down each column of a C-ordered matrix. `out` may be it."""
    raise TypeError("log_softmax_columns is for compiled code: call log_softmax(scores, axis=0)")


@overload(log_softmax_columns, strict=False)
def _choose_columns(scores: types.Array, out: types.Array) -> Callable[..., None]:
    if not (scores.ndim == 2 and scores.layout == "C" and scores == out):
        raise TypingError("log_softmax_columns takes two C-ordered matrices of one dtype")
    run_passes = _all_passes(formulas.LOG_SOFTMAX, np.dtype(scores.dtype.name), True)

    def on_columns(scores: Any, out: Any) -> None:
        address = new_tile()
        tile = tile_at(address)
        tile.length, tile.notes, tile.line = len(scores), new_notes(), _LINE
        tile.step, tile.target_step = scores.strides[0], out.strides[0]
        for first in range(0, scores.shape[1], MAX_GROUP):
            tile.rows = min(MAX_GROUP, scores.shape[1] - first)
            tile.source = tile.ahead = np.intp(scores.ctypes.data) + first * scores.itemsize
            tile.target = np.intp(out.ctypes.data) + first * out.itemsize
            run_passes(address)

    return _named_after(run_passes, on_columns)
