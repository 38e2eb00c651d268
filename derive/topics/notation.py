"""The letters and definitions that the topics share."""

from typing import Any

from sympy import Eq, Expr, Function, Gt, Lt, Symbol, symbols

from ..catalogue.functions import FUNCTIONS
from ..derivation import Derivation, equation

x, y, z, t, p = symbols("x y z t p", real=True)
i, j, k = symbols("i j k", integer=True, positive=True)
n, d, K = symbols("n d K", integer=True, positive=True)  # rows, features, classes

sigma = Function("σ", real=True)
Phi = Function("Φ", real=True)


def from_catalogue(name: str, letter: Function) -> Eq:
    """Define `letter(x)` by the same formula that the kernel `name` is generated from."""
    return equation(letter(x), FUNCTIONS[name].formula)


SIGMOID = from_catalogue("sigmoid", sigma)
NORMAL_CDF = from_catalogue("normal_cdf", Phi)


def using_sigma(title: str, **setting: Any) -> Derivation:
    """An empty derivation, for a reader who has met σ already."""
    return Derivation(title, recalling=[SIGMOID], **setting)


def real(name: str) -> Symbol:
    """A real symbol whose name may hold spaces and commas."""
    return Symbol(name, real=True)


def below(small: Expr, large: Expr | int) -> Lt:
    """Write `small < large`, even where SymPy can see that it is true."""
    return Lt(small, large, evaluate=False)


def above(large: Expr, small: Expr | int) -> Gt:
    """Write `large > small`, even where SymPy can see that it is true."""
    return Gt(large, small, evaluate=False)
