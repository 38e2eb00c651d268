"""What `torch.compile` sees of a kernel: one call, which its later stages trace through.

Its front end cannot follow compiled code, or an `autograd.Function` that has a forward mode.
"""

from typing import Any

import torch

from ..runtime.tracing import KERNELS
from .operations import pointwise
from .pytorch import in_a_graph
from .rows import along, rowwise


@torch.compiler.allow_in_graph
def on_elements(tag: str, *values: Any) -> torch.Tensor:
    return in_a_graph(pointwise(KERNELS[tag]), *values)


@torch.compiler.allow_in_graph
def on_rows(name: str, x: torch.Tensor, axis: Any, labels: Any) -> torch.Tensor:
    operation = rowwise(name)
    others = (labels,) if operation.formula.labelled else ()
    return along(torch, operation, lambda z: in_a_graph(operation, z, *others), x, axis)


@torch.compiler.disable(reason="the kernel was given no tensor, or was given `out`")
def outside_the_graph(kernel: Any, *values: Any) -> Any:
    return kernel.untraced(*values)
