"""Reading formulas, from text or from SymPy, into expressions in real symbols and exact numbers.

Text is parsed by Lark and built node by node; none of it is ever run as Python.
"""

from .arithmetic import is_awkward_root, power, substitute
from .builder import NowhereRealError
from .reading import (
    Formula,
    FormulaLike,
    argument_order,
    at_point,
    read_bound,
    read_condition,
    read_formula,
    read_function,
    read_symbol,
)

__all__ = [
    "Formula",
    "FormulaLike",
    "NowhereRealError",
    "argument_order",
    "at_point",
    "is_awkward_root",
    "power",
    "read_bound",
    "read_condition",
    "read_formula",
    "read_function",
    "read_symbol",
    "substitute",
]
