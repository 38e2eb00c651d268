"""Kernels and reductions on JAX's arrays and tracers."""

from collections.abc import Sequence
from functools import partial
from typing import Any

import jax
import jax.numpy as jnp
import jax.scipy.special
import numpy as np
from jax import Array
from jax.custom_derivatives import SymbolicZero

from ..runtime.elementwise import Elementwise
from ..runtime.integers import LARGE
from ..runtime.operands import operand
from .jax_loops import by_loops
from .operations import Library, Operation, Pointwise, pointwise
from .rows import along, rowwise
from .split_integers import split


def on_elements(kernel: Elementwise, values: Sequence[Any]) -> Array:
    return _evaluate(pointwise(kernel), *map(_operand, values, kernel.arguments))


def on_rows(name: str, x: Any, axis: Any, labels: Any) -> Array:
    operation = rowwise(name)
    scores, *others = map(_operand, (x, labels)[: len(operation.arguments)], operation.arguments)
    return along(jnp, operation, lambda z: _evaluate(operation, z, *others), scores, axis)


def _operand(value: Any, name: str) -> Array:
    if isinstance(value, Array):
        if not jnp.isdtype(value.dtype, ("real floating", "integral", "bool")):
            raise TypeError(f"{name} must hold real numbers, not dtype {value.dtype}")
        return value
    plain = operand(value, name)
    if isinstance(plain, float) or (isinstance(plain, int) and not LARGE <= abs(plain) < 2**63):
        return jnp.asarray(float(plain))
    array = np.asarray(plain)
    # A copy, since JAX may share an array's memory, and read it later.
    held = array.astype(jax.dtypes.canonicalize_dtype(array.dtype.newbyteorder("=")))
    if held.dtype.kind in "iu" and (held != array).any():
        raise OverflowError(f"{name} holds an integer too large for JAX's 32-bit mode")
    return jnp.asarray(held)


@partial(jax.jit, static_argnums=0, inline=True)
def _evaluate(operation: Operation, *given: Array) -> Array:
    floats = [x for x in given[: operation.reals] if jnp.issubdtype(x.dtype, jnp.floating)]
    dtype = jnp.result_type(*floats) if floats else jnp.result_type(float)
    working = dtype if dtype == jnp.float64 else jnp.float32
    arrays = operation.aligned(jnp, given)
    if isinstance(operation, Pointwise) and working == jnp.float32:
        kernel, arrays = split(operation.kernel, arrays)
        operation = pointwise(kernel)
    reals = (array.astype(working) for array in arrays[: operation.reals])
    return _differentiable(operation, *reals, *arrays[operation.reals :]).astype(dtype)


@partial(jax.custom_jvp, nondiff_argnums=(0,))
def _differentiable(operation: Operation, *arrays: Array) -> Array:
    ways = partial(by_loops, operation), partial(by_own_operations, operation)
    if has_only_cpus():  # so nothing needs the other form, which may take a search
        return ways[0](*arrays)
    return jax.lax.platform_dependent(*arrays, cpu=ways[0], default=ways[1])


@partial(_differentiable.defjvp, symbolic_zeros=True)
def _with_tangent(
    operation: Operation, arrays: Sequence[Array], tangents: Sequence[Any]
) -> tuple[Array, Array]:
    value = _differentiable(operation, *arrays)
    given = [None if isinstance(t, SymbolicZero) else t for t in tangents[: operation.reals]]
    if all(tangent is None for tangent in given):
        return value, jnp.zeros_like(value)
    return value, operation.tangent(_LIBRARY, arrays, given)


_LIBRARY = Library(jnp, jax.scipy.special, _differentiable, lambda size, _: jnp.arange(size))


def has_only_cpus() -> bool:
    return jax.default_backend() == "cpu"


def by_own_operations(operation: Operation, *arrays: Array) -> Array:
    reals = jnp.broadcast_arrays(*arrays[: operation.reals])
    return operation.on_device(_LIBRARY, *reals, *arrays[operation.reals :])
