"""Which framework an argument is from, and how a kernel learns that `torch.compile` is reading it.

That compiler reads Python, and a kernel's `call` is compiled code. A test in every call would slow
all small ones, so kernels get it only once the compiler is being imported.
"""

import sys
import uuid
from collections.abc import Callable, Sequence
from typing import Any
from weakref import WeakValueDictionary

from .. import hooks

_COMPILER = "torch._dynamo"
_ARRAYS = {"torch": "Tensor", "jax": "Array"}

KERNELS: WeakValueDictionary[str, Any] = WeakValueDictionary()  # by tags, which a graph can hold


def framework_of(values: Sequence[Any]) -> str | None:
    """The name of the framework that some value is an array of. None is imported."""
    found = None
    for name, kind in _ARRAYS.items():
        array_type = getattr(sys.modules.get(name), kind, ())
        for value in values:
            if isinstance(value, array_type):
                if found not in (None, name):
                    raise TypeError("cannot mix PyTorch's tensors with JAX's arrays: convert one")
                found = name
    return found


def provider_for(framework: str) -> Any:
    """The module with that framework's `on_elements` and `on_rows`."""
    if framework == "torch" and _is_compiling():
        return hooks.torch_compile
    return getattr(hooks, framework)


def _is_compiling() -> bool:
    return sys.modules["torch"].compiler.is_dynamo_compiling()


def enrolled(kernel: Any) -> str:
    """A tag that no other kernel has, in any process."""
    tag = f"{kernel.name}-{uuid.uuid4().hex}"
    KERNELS[tag] = kernel
    return tag


def may_compile() -> bool:
    return _COMPILER in sys.modules


def traceable(kernel: Any) -> Callable[..., Any]:
    def call(*values: Any) -> Any:
        if not _is_compiling():
            return kernel.untraced(*values)
        *arguments, out = values
        is_constant = all(isinstance(value, int | float) for value in arguments)
        if out is None and (is_constant or framework_of(arguments)):
            return kernel.traced(*arguments)
        return hooks.torch_compile.outside_the_graph(kernel, *values)

    return call


class _Lookout:
    """Is asked about each import, and finds nothing."""

    @staticmethod
    def find_spec(name: str, path: Any = None, target: Any = None) -> None:
        if name == _COMPILER:
            for kernel in list(KERNELS.values()):
                kernel.call = traceable(kernel)


sys.meta_path.insert(0, _Lookout)
