"""Reading formulas, from text or from SymPy, into expressions in real symbols and exact numbers.

Text is parsed by Lark and built node by node; none of it is ever run as Python.
"""

from .arithmetic import power, substitute
from .reading import (
    Formula,
    FormulaLike,
    argument_order,
    read_bound,
    read_condition,
    read_formula,
    read_function,
    read_symbol,
)

__all__ = [
    "Formula",
    "FormulaLike",
    "argument_order",
    "power",
    "read_bound",
    "read_condition",
    "read_formula",
    "read_function",
    "read_symbol",
    "substitute",
]
