"""From a SymPy expression to a program, choosing the order and fusion of its operations."""

from enum import Enum

import sympy as sp

from ..graph import Node, apply, literal
from .plain import Lowering
from .widened import WideLowering


class Arithmetic(Enum):
    """How much trouble a program takes. The value is the derivation's word for it."""

    PLAIN = ""
    CAREFUL = "apply each exponential's scale last, and carry the rounding error of its exponent"
    WIDE = "compute in double-double arithmetic with an unbounded exponent"
    NUDGED = "compute in double-double arithmetic, approaching 0 and ±∞ to get the limit"


def lower(form: sp.Basic, bits: int, arithmetic: Arithmetic = Arithmetic.PLAIN) -> Node:
    """Return the program for an expression, or the mask for a condition."""
    if arithmetic in (Arithmetic.PLAIN, Arithmetic.CAREFUL) or not form.free_symbols:
        return Lowering(form, bits, arithmetic is Arithmetic.CAREFUL)(form)
    program = WideLowering(form, bits, arithmetic is Arithmetic.NUDGED)(form)
    if not isinstance(form, sp.Expr):
        return program
    result = apply("wide.narrow", program)
    return apply("convert", result, literal(32)) if bits == 32 else result
