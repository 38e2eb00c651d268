"""What a framework needs of a kernel: its value on either kind of device, and its derivatives."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from functools import cache, cached_property, reduce
from operator import add
from typing import Any, NamedTuple, TypeAlias

from ..partials import portable_form
from ..runtime.elementwise import Elementwise
from ..runtime.fingerprint import unique_name
from ..runtime.lanes import LaneFunction, Lanes

Array: TypeAlias = Any  # a framework's


class Library(NamedTuple):
    """A framework's own functions, and its differentiable `evaluate(operation, *arrays)`."""

    xp: Any
    special: Any
    evaluate: Callable[..., Array]
    arange: Callable[[int, Array], Array]  # 0, 1, … on the device of an array


class Operation(ABC):
    """A function of arrays. The first `reals` of its `arguments` have derivatives."""

    name: str
    arguments: tuple[str, ...]
    reals: int

    @property
    @abstractmethod
    def key(self) -> str:
        """A name that no different operation has, in any process."""

    @abstractmethod
    def aligned(self, xp: Any, arrays: Sequence[Array]) -> list[Array]:
        """The arguments in the shapes that the other methods take, or an error."""

    @abstractmethod
    def batched(self, xp: Any, size: int, arrays: Sequence[Array], mapped: Sequence[bool]) -> Any:
        """Align the arguments of `size` calls. The `mapped` ones have a leading axis for that."""

    @abstractmethod
    def shape(self, *shapes: Sequence[int]) -> Sequence[int]:
        """That of the result."""

    @abstractmethod
    def on_host(self, *arrays: Any) -> Any:
        """The result from compiled loops. It takes NumPy arrays, and then `out` or None."""

    @abstractmethod
    def gradient_on_host(self, index: int) -> Callable[..., Any]:
        """`gradient` as a function of NumPy arrays: the arguments, and the result's gradient."""

    def before_backward(self) -> Any:
        """What is to do `on_host` for one call, and then that call's `gradient_on_host`."""
        return self

    @abstractmethod
    def on_device(self, library: Library, *arrays: Array) -> Array:
        """The result from the framework's own operations, which must not be differentiated."""

    @abstractmethod
    def tangent(self, library: Library, arrays: Sequence[Array], given: Sequence[Array]) -> Array:
        """The result's tangent, linear in the `given` ones. None stands for zero."""

    @abstractmethod
    def gradient(self, library: Library, arrays: Sequence[Array], index: int, of: Array) -> Array:
        """One argument's gradient from that `of` the result, before any sum over broadcast axes."""


class Pointwise(Operation):
    def __init__(self, kernel: Elementwise) -> None:
        self.kernel, self.name = kernel, kernel.name
        self.arguments, self.reals = kernel.arguments, len(kernel.arguments)

    @cached_property
    def key(self) -> str:
        return f"{self.name}_{unique_name(self.kernel)}"

    def partial(self, index: int) -> "Pointwise":
        return pointwise(self.kernel.partial(index))

    def aligned(self, xp: Any, arrays: Sequence[Array]) -> list[Array]:
        """Each has the result's shape, or is a single number."""
        try:
            shape = xp.broadcast_shapes(*(array.shape for array in arrays))
        except (RuntimeError, TypeError, ValueError):
            pairs = zip(self.arguments, arrays, strict=True)
            listed = ", ".join(f"{name} {tuple(x.shape)}" for name, x in pairs if x.ndim)
            raise ValueError(f"the shapes do not broadcast together: {listed}") from None
        return [xp.broadcast_to(x, shape) if x.ndim else x for x in arrays]

    def batched(self, xp: Any, size: int, arrays: Sequence[Array], mapped: Sequence[bool]) -> Any:
        pairs = list(zip(arrays, mapped, strict=True))
        axes = max(x.ndim - is_mapped for x, is_mapped in pairs)
        spread = (slice(None), *[None] * axes)
        return self.aligned(xp, [x[spread] if m and x.ndim == 1 else x for x, m in pairs])

    def shape(self, *shapes: Sequence[int]) -> Sequence[int]:
        return max(shapes, key=len)

    def on_host(self, *arrays: Any) -> Any:
        return self.kernel.untraced(*arrays)

    def gradient_on_host(self, index: int) -> Callable[..., Any]:
        return _chain_rule(self.kernel, index)

    def on_device(self, library: Library, *arrays: Array) -> Array:
        return self._portable(library.xp, library.special, *arrays)

    @cached_property
    def _portable(self) -> Callable[..., Array]:
        return portable_form(self.kernel)

    def tangent(self, library: Library, arrays: Sequence[Array], given: Sequence[Array]) -> Array:
        moving = [(index, each) for index, each in enumerate(given) if each is not None]
        return reduce(add, (self.gradient(library, arrays, *pair) for pair in moving))

    def gradient(self, library: Library, arrays: Sequence[Array], index: int, of: Array) -> Array:
        return of * library.evaluate(self.partial(index), *arrays)


@cache
def pointwise(kernel: Elementwise) -> Pointwise:
    return Pointwise(kernel)


@cache
def _chain_rule(kernel: Elementwise, index: int) -> Callable[..., Any]:
    """A derivative times one more argument, in one loop."""
    slope = kernel.partial(index)
    names = [f"x{position}" for position in range(len(kernel.arguments) + 1)]
    fused = Elementwise(f"{slope.name}_times", names, _times(slope.float64), _times(slope.float32))
    return lambda *arrays: fused.untraced(*arrays, None)


def _times(function: LaneFunction) -> LaneFunction:
    def product(*arguments: Lanes) -> Lanes:
        return arguments[-1] * function(*arguments[:-1])

    return product
