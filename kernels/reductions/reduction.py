"""A reduction as users call it: checks, containers, and a cache of plans by array layout."""

from collections.abc import Callable
from functools import partial
from math import prod
from operator import index
from typing import Any

import numpy as np
from numpy.lib.array_utils import normalize_axis_index, normalize_axis_tuple
from numpy.typing import NDArray

from ..runtime import tracing
from ..runtime.operands import check_out, delivered, real_array, result_dtype
from ..runtime.threads.pool import pool
from .formulas import Formula
from .planning import is_worth_sharing, plan
from .tasks import executor

_REMEMBERED_LAYOUTS = 1024
_ABSENT = ()  # the layout of an array that was not given

Runner = Callable[[NDArray[Any], Any, Any], Any]


class Reduction:
    """Applies a formula to every row of an array. Nothing is compiled until it is called."""

    def __init__(self, formula: Formula) -> None:
        self.formula = formula
        self._scores_name = "z" if formula.labelled else "x"
        self._runners: dict[Any, Runner] = {}

    def __reduce__(self) -> tuple[Any, ...]:
        return Reduction, (self.formula,)

    def call(self, x: Any, axis: Any, labels: Any, out: Any) -> Any:
        if type(x) is np.ndarray and type(axis) is int:
            # A layout that has been seen before has passed the checks, and has its plan.
            key = None
            if out is None and labels is None:
                key = x.shape, x.strides, x.dtype, axis, _ABSENT, _ABSENT
            elif out is None and type(labels) is np.ndarray:
                key = x.shape, x.strides, x.dtype, axis, _layout(labels), _ABSENT
            elif labels is None and _is_ready(out, x):
                key = x.shape, x.strides, x.dtype, axis, _ABSENT, _layout(out)
            if runner := self._runners.get(key):
                return runner(x, labels, out)
        if out is None and (framework := tracing.framework_of([x])):
            return tracing.provider_for(framework).on_rows(self.formula.name, x, axis, labels)
        if _is_plain(x) and not np.ma.isMaskedArray(labels):
            return self.on_arrays(x, axis, labels, out)
        if axis is None or isinstance(axis, tuple):
            raise TypeError(f"a {type(x).__name__} takes one axis, not {axis}: convert it to NumPy")
        from ..runtime.containers.rowwise import rowwise

        reduces = self.formula.entry is None
        return delivered(rowwise(self.on_arrays, x, axis, reduces=reduces, labels=labels), out)

    def on_arrays(self, x: Any, axis: Any, labels: Any = None, out: Any = None) -> Any:
        """Evaluate on whatever converts to arrays, dropping any container."""
        x = real_array(x, self._scores_name)
        if (axis is None or isinstance(axis, tuple)) and not self.formula.labelled:
            return delivered(self._on_several_axes(x, axis), out)
        axis = _checked_axis(axis, x, self._scores_name)
        rows = x.shape[:axis] + x.shape[axis + 1 :] if axis != -1 else x.shape[:-1]
        shape, dtype = rows if self.formula.entry is None else x.shape, result_dtype(x)
        if self.formula.labelled:
            labels = _label_array(labels, rows)
            if out is not None or x.size == 0:
                _check_labels(labels, x.shape[axis])
        if out is not None:
            check_out(out, shape, dtype)
        if x.size == 0:
            return delivered(np.full(shape, -np.inf, dtype)[()], out)
        if out is not None and (np.ma.isMaskedArray(out) or _would_overwrite(out, x, labels)):
            return delivered(self.on_arrays(x, axis, labels), out)
        key = x.shape, x.strides, x.dtype, axis, _layout(labels), _layout(out)
        runner = self._runners.get(key)
        if runner is None:
            if len(self._runners) >= _REMEMBERED_LAYOUTS:
                self._runners.clear()
            runner = self._runners[key] = self._runner(x, axis, labels, out, shape, dtype)
        return runner(x, labels, out)

    def _runner(
        self, x: NDArray[Any], axis: int, labels: Any, out: Any, shape: Any, dtype: np.dtype[Any]
    ) -> Runner:
        """Make the function that finishes every call with this layout."""
        in_c_order = self.formula.entry is None or x.flags.c_contiguous
        allocate = partial(np.empty, shape, dtype)
        model = out if out is not None else allocate() if in_c_order else np.empty_like(x, dtype)
        words, notes_bytes = plan(self.formula, x, axis % x.ndim, model, labels)
        execute, classes, large = executor(), x.shape[axis], is_worth_sharing(x, model)

        def runner(x: NDArray[Any], labels: Any, out: Any) -> Any:
            result = out
            if out is None:
                result = allocate() if in_c_order else np.empty_like(x, dtype)
            if large and not pool.started:
                pool.start()
            notes = np.zeros(notes_bytes, np.uint8) if notes_bytes else words
            if execute(words, x, result, x if labels is None else labels, notes):
                _check_labels(labels, classes)
            return result if shape or out is not None else result[()]

        return runner

    def _on_several_axes(self, x: NDArray[Any], axis: tuple[int, ...] | None) -> Any:
        chosen = range(x.ndim) if axis is None else normalize_axis_tuple(axis, x.ndim)
        # In this order, axes that are neighbours in memory merge without a copy.
        axes = sorted(chosen, key=lambda number: -abs(x.strides[number]))
        kept = x.ndim - len(axes)
        moved = np.moveaxis(x, axes, range(kept, x.ndim))
        result = self.on_arrays(moved.reshape(*moved.shape[:kept], prod(moved.shape[kept:])), -1)
        if self.formula.entry is None:
            return result
        return np.moveaxis(result.reshape(moved.shape), range(kept, x.ndim), axes)[()]


def _is_plain(x: Any) -> bool:
    return type(x) is np.ndarray or isinstance(x, list | tuple | int | float | np.generic)


def _layout(array: NDArray[Any] | None) -> tuple[Any, ...]:
    return _ABSENT if array is None else (array.shape, array.strides, array.dtype)


def _checked_axis(axis: Any, x: NDArray[Any], name: str) -> int:
    if isinstance(axis, bool) or not hasattr(axis, "__index__"):
        raise TypeError(f"axis must be an integer, not {type(axis).__name__}")
    if x.ndim == 0:
        raise ValueError(f"{name} is a single number, but must hold a row of scores")
    normalize_axis_index(index(axis), x.ndim)
    return index(axis)


def _label_array(given: Any, shape: tuple[int, ...]) -> NDArray[Any]:
    labels = np.asarray(given) if isinstance(given, int) else real_array(given, "labels")
    if labels.ndim and labels.shape != shape:
        raise ValueError(
            f"labels has shape {labels.shape}, but one class index for each row of z "
            f"would have shape {shape}"
        )
    if labels.dtype.kind not in "biu":
        values = labels.astype(np.float64)
        whole = (values == np.rint(values)) & (np.abs(values) < 2.0**53)
        if not whole.all():
            raise ValueError(f"labels must be class indices, and {labels[~whole][0]} is not one")
        labels = values.astype(np.intp)
    return labels if labels.shape == shape else np.broadcast_to(labels, shape)


def _check_labels(labels: NDArray[Any], classes: int) -> None:
    if labels.size and not 0 <= labels.min() <= labels.max() < classes:
        position = tuple(np.argwhere((labels < 0) | (labels >= classes))[0].tolist())
        place = f" at position {', '.join(map(str, position))}" if position else ""
        raise ValueError(
            f"the label {labels[position]}{place} is not a class: z has {classes} along its axis, "
            "numbered from 0"
        )


def _is_ready(out: Any, x: NDArray[Any]) -> bool:
    return type(out) is np.ndarray and out.flags.writeable and not _would_overwrite(out, x, None)


def _would_overwrite(out: NDArray[Any], x: NDArray[Any], labels: Any) -> bool:
    """Whether writing to `out` could change input that is still needed."""
    if labels is not None and np.may_share_memory(out, labels):
        return True
    if out is x or not np.may_share_memory(out, x):
        return False
    return _layout(out) != _layout(x) or out.ctypes.data != x.ctypes.data
