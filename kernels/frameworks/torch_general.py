"""An operation as PyTorch's transforms and tracers need it, on any device."""

from typing import Any

import numpy as np
import torch
from torch import Tensor
from torch.autograd.forward_ad import unpack_dual

from .operations import Library, Operation
from .torch_threads import on_their_threads

_operations: dict[str, Operation] = {}  # a traced graph can hold only a name


class General(torch.autograd.Function):
    """It takes an operation, and tensors that are `aligned` for it."""

    @staticmethod
    def forward(operation: Operation, *tensors: Tensor) -> Tensor:
        if has_loops(tensors[0].device):
            _operations[operation.key] = operation
            return _by_loops(operation.key, list(tensors))
        return _by_own_operations(operation, list(tensors))

    @staticmethod
    def setup_context(ctx: Any, inputs: tuple[Any, ...], output: Tensor) -> None:
        ctx.operation, *tensors = inputs
        ctx.save_for_backward(*tensors)
        ctx.save_for_forward(*tensors)
        ctx.set_materialize_grads(False)  # or each constant would need its derivative too

    @staticmethod
    def backward(ctx: Any, incoming: Tensor | None) -> tuple[Tensor | None, ...]:
        tensors = ctx.saved_tensors
        return None, *(
            ctx.operation.gradient(LIBRARY, tensors, index, incoming).sum_to_size(tensor.shape)
            if incoming is not None and ctx.needs_input_grad[1 + index]
            else None
            for index, tensor in enumerate(tensors)
        )

    @staticmethod
    def jvp(ctx: Any, _: None, *tangents: Tensor | None) -> Tensor:
        # PyTorch calls this with forward mode off, so a `jvp` around this one would silently get
        # 0. Leaving inference mode is the public way to turn it on; it sets the other mode too.
        tracking = torch.is_grad_enabled()
        with torch.inference_mode(False), torch.set_grad_enabled(tracking):
            # There is only level 0, and under `torch.compile` it is not the default.
            primals = [unpack_dual(tensor, level=0).primal for tensor in ctx.saved_tensors]
            return ctx.operation.tangent(LIBRARY, primals, tangents)

    @staticmethod
    def vmap(info: Any, axes: Any, operation: Operation, *tensors: Tensor) -> tuple[Tensor, int]:
        pairs = list(zip(tensors, axes[1:], strict=True))
        moved = [x if axis is None else x.movedim(axis, 0) for x, axis in pairs]
        mapped = [axis is not None for _, axis in pairs]
        batch = operation.batched(torch, info.batch_size, moved, mapped)
        return General.apply(operation, *batch), 0


LIBRARY = Library(
    torch, torch.special, General.apply, lambda size, x: torch.arange(size, device=x.device)
)


def has_loops(device: torch.device) -> bool:
    return device.type == "cpu"


def _working_dtype(tensors: list[Tensor]) -> torch.dtype:
    return next(tensor.dtype for tensor in tensors if tensor.is_floating_point())


def _by_own_operations(operation: Operation, tensors: list[Tensor]) -> Tensor:
    dtype, reals = _working_dtype(tensors), tensors[: operation.reals]
    arguments = torch.broadcast_tensors(*(tensor.to(dtype) for tensor in reals))
    result = operation.on_device(LIBRARY, *arguments, *tensors[operation.reals :])
    # A form may be just one of its arguments, and autograd lets no one change a view in place.
    return result.clone() if any(result is each for each in arguments) else result


@torch.library.custom_op("ogive::evaluate", mutates_args=(), device_types="cpu")
def _by_loops(key: str, tensors: list[Tensor]) -> Tensor:
    if key not in _operations:
        raise LookupError(f"this graph calls the kernel {key}, which only its own process has")
    operation, arrays = _operations[key], [tensor.numpy(force=True) for tensor in tensors]
    dtype = np.float64 if _working_dtype(tensors) == torch.float64 else np.float32
    result = np.empty(operation.shape(*(array.shape for array in arrays)), dtype)
    on_their_threads(operation.on_host, *arrays, result)
    return torch.from_numpy(result)


@_by_loops.register_fake
def _result_like(key: str, tensors: list[Tensor]) -> Tensor:
    shape = _operations[key].shape(*(tensor.shape for tensor in tensors))
    return tensors[0].new_empty(shape, dtype=_working_dtype(tensors))
