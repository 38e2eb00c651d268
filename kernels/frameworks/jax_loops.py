"""The compiled loops as operations of JAX on the CPU."""

from functools import cache, partial, reduce
from typing import Any

import jax
import jax.numpy as jnp
import numpy as np
from jax import Array
from jax.custom_batching import custom_vmap

from ..reductions.planning import plan
from ..runtime.dispatch import parts
from ..runtime.dispatch.entry import CHUNK
from ..runtime.threads.pool import pool
from . import xla_handler
from .operations import Operation, Pointwise
from .rows import Rowwise


def by_loops(operation: Operation, *arrays: Array) -> Array:
    return _mappable(operation)(*arrays)


@cache
def _mappable(operation: Any) -> Any:
    """A mapped call is one larger call, which is planned afresh."""

    @custom_vmap
    def call(*arrays: Array) -> Array:
        if any(array.size == 0 for array in arrays):
            shape = operation.shape(*(array.shape for array in arrays))
            return jnp.full(shape, -jnp.inf, arrays[0].dtype)  # as for the sum of an empty row
        if any(array.size > CHUNK for array in arrays) and not pool.started:
            pool.start()
        return (_on_rows if isinstance(operation, Rowwise) else _on_elements)(operation, *arrays)

    @call.def_vmap
    def call_for_each(size: int, mapped: list[bool], *arrays: Array) -> tuple[Array, bool]:
        return call(*operation.batched(jnp, size, arrays, mapped)), True

    return call


def _on_elements(operation: Pointwise, *arrays: Array) -> Array:
    dtype, single = arrays[0].dtype, [array.ndim == 0 for array in arrays]
    form = parts.SETTLED if len(arrays) > 1 and all(single[1:]) else parts.GENERAL
    loop = operation.kernel.loop_address(form, dtype.itemsize)
    name = f"{operation.key}_{dtype}_{form}"
    target = xla_handler.register(name, xla_handler.on_elements, loop)
    return _call(target, reduce(jnp.add, arrays), *arrays)


def _on_rows(operation: Rowwise, scores: Array, *labels: Array) -> Array:
    target, reduces = _planned(operation, scores.shape, scores.dtype), not operation.formula.entry
    model = scores.sum(-1) if reduces else scores
    if not labels:
        return _call(target, model, scores)
    # Compiled code cannot raise, so a row whose label is no class gets NaN.
    (given,) = labels
    whole = given.astype(jnp.int32)
    valid = (whole.astype(given.dtype) == given) & (whole >= 0) & (whole < scores.shape[-1])
    kept: Any = partial(jnp.where, valid if reduces else valid[..., None])
    return kept(_call(target, kept(model, jnp.nan), scores, jnp.where(valid, whole, 0)), jnp.nan)


@cache
def _planned(operation: Rowwise, shape: tuple[int, ...], dtype: Any) -> xla_handler.Target:
    scores, result = np.empty(shape, dtype), np.empty(operation.shape(shape), dtype)
    labels = np.empty(shape[:-1], np.int32) if operation.formula.labelled else None
    words, notes_bytes = plan(operation.formula, scores, len(shape) - 1, result, labels)
    name = "_".join(map(str, [operation.key, dtype, *shape]))
    return xla_handler.register(name, xla_handler.on_rows, words, notes_bytes)


def _call(target: xla_handler.Target, model: Array, *arrays: Array) -> Array:
    """The result takes the type of `model`, with its sharding. XLA never computes that array."""
    results: list[Any] = [model]
    if target.scratch_bytes:
        results.append(jax.ShapeDtypeStruct((target.scratch_bytes,), np.uint8))
    return jax.ffi.ffi_call(target.name, results)(*arrays, key=np.int64(target.key))[0]
