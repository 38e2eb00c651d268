"""Softmax and its kin along the last axis, with derivatives that keep the digits of 1 − p.

The textbook Jacobian δᵢⱼ − pⱼ rounds to 0 at a class whose probability is near 1. Its rows sum to
zero, so that class's entry is taken from those of the others instead.
"""

from collections.abc import Callable, Sequence
from functools import cache, cached_property, partial
from math import inf, nan, prod
from operator import index as as_index
from typing import Any

import numpy as np
from numpy.lib.array_utils import normalize_axis_tuple

from ..reductions import formulas
from ..reductions.formulas import Formula
from ..reductions.reduction import Reduction
from .operations import Array, Library, Operation
from .row_loops import on_each_row, through_log_softmax, through_softmax
from .summaries import Summarising, gradient_from

_SHORT_ROW = 8  # below this, vectors across the rows beat a single pass along them


class Rowwise(Operation):
    """It takes scores and, for a loss, an integer label for each row."""

    reals = 1

    def __init__(self, formula: Formula) -> None:
        self.formula, self.name = formula, formula.name
        self.arguments = ("z", "labels") if formula.labelled else ("x",)
        self._reduction = Reduction(formula)
        self.summarising = Summarising(formula)

    @property
    def key(self) -> str:
        return self.name

    def aligned(self, xp: Any, arrays: Sequence[Array]) -> list[Array]:
        scores, *others = arrays
        rows = tuple(scores.shape[:-1])
        if others and others[0].ndim and tuple(others[0].shape) != rows:
            raise ValueError(
                f"labels has shape {tuple(others[0].shape)}, but one class index for each row of z "
                f"would have shape {rows}"
            )
        return [scores, *(xp.broadcast_to(labels, rows) for labels in others)]

    def batched(self, xp: Any, size: int, arrays: Sequence[Array], mapped: Sequence[bool]) -> Any:
        pairs = zip(arrays, mapped, strict=True)
        return [x if is_mapped else xp.broadcast_to(x, (size, *x.shape)) for x, is_mapped in pairs]

    def shape(self, *shapes: Sequence[int]) -> Sequence[int]:
        return shapes[0][:-1] if self.formula.entry is None else shapes[0]

    def on_host(self, *arrays: Any) -> Any:
        labels = arrays[1] if self.formula.labelled else None
        return self._reduction.call(arrays[0], -1, labels, arrays[-1])

    def gradient_on_host(self, index: int) -> Callable[..., Any]:
        return self._gradient_by_loops

    def _gradient_by_loops(self, *arrays: Any) -> Any:
        if self.formula.entry is None:
            slopes = self.slopes.on_host(*arrays[:-1], None)
            with np.errstate(all="ignore"):
                return np.multiply(slopes, arrays[-1][..., None], out=slopes)
        loop = through_log_softmax if self.formula is formulas.LOG_SOFTMAX else through_softmax
        return on_each_row(loop, rowwise("softmax").on_host(arrays[0], None), arrays[-1])

    def before_backward(self) -> Any:
        return _Remembering(self) if self.formula.entry is None else self

    def on_device(self, library: Library, *arrays: Array) -> Array:
        xp, x = library.xp, arrays[0]
        if x.shape[-1] == 0:
            return (x if self.formula.entry else xp.sum(x, axis=-1)) - inf
        maximum = xp.amax(x, axis=-1, keepdims=True)
        tied = x == maximum
        below = xp.where(tied, 0.0, x - maximum)
        weights = xp.exp(below)
        others = xp.sum(tied, axis=-1, keepdims=True, dtype=x.dtype) - 1
        excess = _total(xp, xp.where(tied, 0.0, weights)) + others
        if self.formula is formulas.LOGSUMEXP:
            return maximum[..., 0] + xp.log1p(excess[..., 0])
        excess = xp.where((maximum == -inf) | ((maximum == inf) & (others > 0)), nan, excess)
        if self.formula.labelled:
            is_label = arrays[1][..., None] == library.arange(x.shape[-1], x)
            excess = xp.where(xp.any(is_label, axis=-1, keepdims=True), excess, nan)
        if self.formula is formulas.LOG_SOFTMAX:
            return below - xp.log1p(excess)
        if self.formula is formulas.SOFTMAX_LOSS:
            return xp.log1p(excess[..., 0]) - xp.sum(xp.where(is_label, below, 0.0), axis=-1)
        p = weights / (1 + excess)
        if self.formula is formulas.SOFTMAX:
            return p
        return xp.where(is_label, xp.where(p > 0.5, -excess * p, p - 1), p)

    def tangent(self, library: Library, arrays: Sequence[Array], given: Sequence[Array]) -> Array:
        xp, t = library.xp, given[0]
        if self.formula.entry is None:
            return xp.sum(t * library.evaluate(self.slopes, *arrays), axis=-1)
        p = library.evaluate(rowwise("softmax"), arrays[0])
        leads = p > 0.5
        t = xp.where(leads, 0.0, t - _total(xp, xp.where(leads, t, 0.0)))
        centred = t - _total(xp, p * t)
        return centred if self.formula is formulas.LOG_SOFTMAX else p * centred

    def gradient(self, library: Library, arrays: Sequence[Array], index: int, of: Array) -> Array:
        xp = library.xp
        if self.formula.entry is None:
            return of[..., None] * library.evaluate(self.slopes, *arrays)
        if self.formula is not formulas.LOG_SOFTMAX:
            return self.tangent(library, arrays, [of])  # the Jacobian is symmetric
        p = library.evaluate(rowwise("softmax"), arrays[0])
        leads = p > 0.5
        others = xp.where(leads, 0.0, of - p * _total(xp, of))
        return xp.where(leads, -_total(xp, others), others)

    @cached_property
    def slopes(self) -> "Rowwise":
        """The gradient of a result that is one number a row."""
        return rowwise("softmax_loss_d1" if self.formula.labelled else "softmax")


class _Remembering:
    """One call whose result is a number a row. It keeps what the gradient would compute again."""

    def __init__(self, operation: Rowwise) -> None:
        self._operation, self._summaries = operation, None

    def on_host(self, scores: Any, *others: Any) -> Any:
        labels = others[0] if self._operation.formula.labelled else None
        if not (scores.size and scores.flags.c_contiguous) or scores.shape[-1] < _SHORT_ROW:
            return self._operation.on_host(scores, *others)
        self._summaries = found = self._operation.summarising.call(scores, -1, labels, None)
        return found[0]

    def gradient_on_host(self, index: int) -> Callable[..., Any]:
        if self._summaries is None:
            return self._operation.gradient_on_host(index)
        return partial(gradient_from, self._summaries)


@cache
def rowwise(name: str) -> Rowwise:
    return Rowwise(getattr(formulas, name.upper()))


def _total(xp: Any, x: Array) -> Array:
    return xp.sum(x, axis=-1, keepdims=True)


def along(
    xp: Any, operation: Rowwise, on_rows: Callable[[Array], Array], x: Array, axis: Any
) -> Array:
    """Apply `on_rows`, which works on the last axis, along the axis or axes that a user gave."""
    if operation.formula.labelled or not (axis is None or isinstance(axis, tuple)):
        if isinstance(axis, bool) or not hasattr(axis, "__index__"):
            raise TypeError(f"axis must be an integer, not {type(axis).__name__}")
        if x.ndim == 0:
            name = operation.arguments[0]
            raise ValueError(f"{name} is a single number, but must hold a row of scores")
        axis = as_index(axis)
    axes = tuple(range(x.ndim)) if axis is None else normalize_axis_tuple(axis, x.ndim)
    kept = x.ndim - len(axes)
    last = tuple(range(kept, x.ndim))
    moved = xp.moveaxis(x, axes, last)
    result = on_rows(moved.reshape((*moved.shape[:kept], prod(moved.shape[kept:]))))
    if operation.formula.entry is None:
        return result
    return xp.moveaxis(result.reshape(moved.shape), last, axes)
