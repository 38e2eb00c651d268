"""What every function that a user compiles can do, whether or not it has a closed form."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable
from typing import Any, Self, TypeAlias

import sympy as sp
from numpy.typing import ArrayLike
from ogive.kernels.runtime import jitted
from ogive.kernels.runtime.derivatives import Derivatives, Origin, Wrt
from ogive.kernels.runtime.elementwise import Elementwise, Result
from ogive.kernels.runtime.one_pass import with_derivatives

from .expr.errors import FormulaError
from .parsing import Formula

HIGHEST_ORDER = 100

Name: TypeAlias = str | sp.Symbol


class Compiled(ABC):
    """`function` is the public function of a generated module, and `symbols` its arguments."""

    def __init__(self, function: Any, symbols: tuple[sp.Symbol, ...]) -> None:
        self.args = tuple(symbol.name for symbol in symbols)
        self.kernel: Elementwise = function.kernel
        self.kernel.origin = Origin(Derivatives(self._partial))
        self._function: Callable[..., Result] = function
        self.__wrapped__ = function  # gives `inspect.signature` the real parameters
        self._symbols = symbols
        self._parameters = dict(zip(self.args, self.kernel.arguments, strict=True))

    def __call__(self, /, *arguments: ArrayLike, **named: Any) -> Result:
        if named:
            named = {k if k == "out" else self._parameters.get(k, k): v for k, v in named.items()}
        return self._function(*arguments, **named)

    @property
    def _numba_type_(self) -> Any:
        return jitted.numba_type(self._function)

    def derivative(self, wrt: Name | None = None, order: int = 1) -> Self:
        """The kernel of a derivative of the textbook formula, on the same arguments and domain."""
        _check_order(order)
        return self._differentiated((self._position(wrt),) * order)

    def with_derivatives(self, wrt: Name | Iterable[Name] | None = None, order: int = 1) -> Any:
        """A kernel that gives the value and its derivatives, from one loop.

        Parameters
        ----------
        wrt : str or list of str, optional
            The argument to differentiate in; by default the first.
        order : int, optional
            The highest derivative.

        Returns
        -------
        callable
            It takes this kernel's arguments. For one name it returns ``(value, first, ...)``. For a
            list it returns ``(value, gradient, hessian)``, as far as `order`: the gradient is a
            tuple, and the Hessian a tuple of tuples.
        """
        _check_order(order)
        names = self.kernel.arguments
        if wrt is None or isinstance(wrt, Name):
            chosen: str | list[str] = names[self._position(wrt)]
        else:
            chosen = [names[self._position(each)] for each in wrt]
        return with_derivatives(self.kernel, chosen, order, self._partials_in_one_loop)

    @abstractmethod
    def _differentiated(self, wrt: Wrt) -> Self: ...

    def _partial(self, wrt: Wrt) -> Elementwise:
        return self._differentiated(wrt).kernel

    def _partials_in_one_loop(self, wanted: list[Wrt]) -> list[Elementwise]:
        return list(map(self._partial, wanted))

    def _position(self, name: Name | None) -> int:
        symbols = self._symbols
        return symbols.index(Formula(sp.Add(*symbols), symbols, (), ()).argument(name))


def _check_order(order: object) -> None:
    if not isinstance(order, int) or not 1 <= order <= HIGHEST_ORDER:
        raise FormulaError(
            f"a derivative's order is a whole number from 1 to {HIGHEST_ORDER}, not {order!r}"
        )
