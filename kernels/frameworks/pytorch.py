"""Kernels and reductions on PyTorch's tensors.

Ordinary CPU tensors take a short way, which hands their memory straight to the loops. Everything
else takes the general one: other devices, forward mode, `torch.func`, and any kind of tracing.
"""

from collections.abc import Callable, Sequence
from functools import reduce
from typing import Any

import numpy as np
import torch
from torch import SymFloat, SymInt, Tensor, from_numpy
from torch.autograd.forward_ad import unpack_dual
from torch.func import debug_unwrap
from torch.overrides import has_torch_function

from ..runtime.dispatch.entry import CHUNK
from ..runtime.elementwise import Elementwise
from ..runtime.operands import operand
from .operations import Operation, pointwise
from .rows import along, rowwise
from .torch_general import LIBRARY, General
from .torch_threads import on_their_threads

_ORDINARY = frozenset({Tensor, torch.nn.Parameter})
_NUMBERS = frozenset({float, int, bool})
_WHOLE = {torch.bool, torch.uint8, torch.int8, torch.int16, torch.int32, torch.int64}
_READY = frozenset({torch.float32, torch.float64, *_WHOLE})


def on_elements(kernel: Elementwise, values: Sequence[Any]) -> Tensor:
    operation = pointwise(kernel)
    result = _directly(operation, values)
    return _generally(operation, values) if result is None else result


def on_rows(name: str, x: Tensor, axis: Any, labels: Any) -> Tensor:
    operation = rowwise(name)
    others = (labels,) if operation.formula.labelled else ()
    if type(axis) is int and x.ndim and axis in (-1, x.ndim - 1):
        return evaluate(operation, x, *others)
    return along(torch, operation, lambda z: evaluate(operation, z, *others), x, axis)


def evaluate(operation: Operation, *values: Any) -> Tensor:
    result = _directly(operation, values)
    return _generally(operation, values) if result is None else result


def _generally(operation: Operation, values: Sequence[Any]) -> Tensor:
    tensors, dtype = _prepared(operation, values)
    result = _directly(operation, tensors)
    return (General.apply(operation, *tensors) if result is None else result).to(dtype)


def in_a_graph(operation: Operation, *values: Any) -> Tensor:
    """Never the short way: in a compiled graph, its test for a tangent finds none."""
    tensors, dtype = _prepared(operation, values)
    return General.apply(operation, *tensors).to(dtype)


_LIBRARY = LIBRARY._replace(evaluate=evaluate)


def _directly(operation: Operation, values: Sequence[Any]) -> Tensor | None:
    """The result by the short way, or None if these values must take the general one."""
    tracked = False
    for value in values:
        if type(value) in _ORDINARY and value.is_cpu and value.dtype in _READY:
            tracked = tracked or value.requires_grad
        elif type(value) not in _NUMBERS:
            return None
    if has_torch_function(values):
        return None
    try:
        if tracked or torch.jit.is_tracing() or any(map(_is_followed, values)):
            return _Direct.apply(operation, *values)
        return _on_host(operation.on_host, values, None)
    except (RuntimeError, TypeError):  # as PyTorch refuses it in forward mode, or in a transform
        return None


def _is_followed(value: Any) -> bool:
    """Whether a transform has wrapped a tensor, or forward mode has given it a tangent."""
    if type(value) in _NUMBERS:
        return False
    return debug_unwrap(value) is not value or unpack_dual(value).tangent is not None


def _on_host(function: Callable[..., Any], values: Sequence[Any], last: Any) -> Tensor:
    arrays, is_large = [], False
    for value in values:
        if type(value) not in _NUMBERS:
            value = value.numpy()
            is_large = is_large or value.size > CHUNK
        arrays.append(value)
    result = on_their_threads(function, *arrays, last) if is_large else function(*arrays, last)
    return from_numpy(result if type(result) is np.ndarray else np.asarray(result))


class _Direct(torch.autograd.Function):
    """With no `setup_context`, whose binding of arguments takes longer than a small kernel."""

    @staticmethod
    def forward(ctx: Any, operation: Operation, *values: Any) -> Tensor:
        loops = operation.before_backward()
        ctx.call = operation, loops, None
        if _NUMBERS.isdisjoint(map(type, values)):
            ctx.save_for_backward(*values)
        else:
            ctx.save_for_backward(*(x if type(x) in _ORDINARY else None for x in values))
            ctx.call = operation, loops, [None if type(x) in _ORDINARY else x for x in values]
        return _on_host(loops.on_host, values, None)

    @staticmethod
    def backward(ctx: Any, incoming: Tensor) -> tuple[Tensor | None, ...]:
        """PyTorch itself sums a gradient over the axes along which its argument was broadcast."""
        operation, loops, numbers = ctx.call
        values, needed = ctx.saved_tensors, ctx.needs_input_grad
        if numbers:
            values = [n if x is None else x for x, n in zip(values, numbers, strict=True)]
        weights = _unfollowed(incoming)
        gradients: list[Tensor | None] = [None] * len(needed)
        for index in range(operation.reals):
            if not needed[1 + index]:
                continue
            if weights is None:
                gradients[1 + index] = operation.gradient(_LIBRARY, values, index, incoming)
            else:
                gradients[1 + index] = _on_host(loops.gradient_on_host(index), values, weights)
        return tuple(gradients)


def _unfollowed(incoming: Tensor) -> Any:
    """A gradient as an array, if nothing is to follow what is computed from it."""
    if torch.is_grad_enabled() or type(incoming) is not Tensor:
        return None
    try:
        return incoming.numpy() if unpack_dual(incoming).tangent is None else None
    except RuntimeError:  # a batch of gradients has no memory of its own
        return None


def _prepared(operation: Operation, values: Sequence[Any]) -> tuple[list[Tensor], torch.dtype]:
    """Tensors that `General` takes, and the dtype of the result."""
    named = {n: _operand(value, n) for n, value in zip(operation.arguments, values, strict=True)}
    device, operands = _common_device(named), list(named.values())
    floats = [
        each.dtype
        for each in operands[: operation.reals]
        if isinstance(each, Tensor) and each.is_floating_point()
    ]
    widest = torch.float32 if device.type == "mps" else torch.float64
    dtype = reduce(torch.promote_types, floats) if floats else widest
    working = dtype if dtype == torch.float64 else torch.float32
    if torch.amp.is_autocast_available(device.type) and torch.is_autocast_enabled(device.type):
        dtype = working  # as autocast treats PyTorch's own losses
    tensors = []
    for index, each in enumerate(operands):
        if not isinstance(each, Tensor):
            is_whole = isinstance(each, SymInt) or (isinstance(each, int) and abs(each) < 2**63)
            each = torch.full((), each, dtype=torch.int64 if is_whole else working, device=device)
        if each.is_floating_point():
            each = each.to(working) if index < operation.reals else each.detach().to(widest)
        tensors.append(each.to(device))
    if not floats:
        tensors[0] = tensors[0].to(working)
    return operation.aligned(torch, tensors), dtype


def _operand(value: Any, name: str) -> Any:
    """A tensor, or a number, which `torch.compile` may have made symbolic."""
    if isinstance(value, SymInt | SymFloat):
        return value
    if not isinstance(value, Tensor):
        plain = operand(value, name)
        if not isinstance(plain, np.ndarray):
            return plain
        # A copy, since PyTorch would not notice a change to the array before the backward pass.
        return from_numpy(plain.astype(plain.dtype.newbyteorder("="), order="C"))
    if value.is_complex():
        raise TypeError(f"{name} must hold real numbers, not complex numbers (dtype {value.dtype})")
    if value.layout != torch.strided or value.is_nested or value.is_quantized:
        raise TypeError(f"{name} must be a dense tensor, not a sparse, nested or quantized one")
    return value


def _common_device(named: dict[str, Any]) -> torch.device:
    """As in PyTorch, a single number on the CPU may join tensors elsewhere."""
    devices = {
        name: value.device
        for name, value in named.items()
        if isinstance(value, Tensor) and (value.ndim or not value.is_cpu)
    }
    if len(set(devices.values())) > 1:
        listed = ", ".join(f"{name} on {device}" for name, device in devices.items())
        raise ValueError(f"the arguments are on different devices: {listed}")
    return next(iter(devices.values()), torch.device("cpu"))
