"""From a SymPy expression to a program, choosing the order and fusion of its operations."""

from enum import Enum
from functools import lru_cache

import sympy as sp

from ..graph import Node
from .enclosing import IntervalLowering
from .plain import Lowering


class Arithmetic(Enum):
    """How much trouble a program takes. The value is the derivation's word for it."""

    PLAIN = ""
    CAREFUL = "apply each exponential's scale last, and carry the rounding error of its exponent"


@lru_cache(maxsize=4096)
def lower(form: sp.Basic, bits: int, arithmetic: Arithmetic = Arithmetic.PLAIN) -> Node:
    """Return the program for an expression, or the mask for a condition."""
    return Lowering(form, bits, arithmetic is Arithmetic.CAREFUL)(form)


def lower_to_intervals(form: sp.Basic, first_argument: str) -> Node:
    """The same on wide intervals."""
    return IntervalLowering(form, first_argument)(form)
