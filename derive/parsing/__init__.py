"""Reading formulas, from text or from SymPy, into expressions in real symbols and exact numbers.

Text is parsed by Lark and built node by node; none of it is ever run as Python.
"""

from .arithmetic import is_awkward_root, power, substitute
from .builder import NowhereRealError
from .conditions import read_condition, read_domain
from .reading import (
    Formula,
    FormulaLike,
    argument_order,
    at_point,
    read_formula,
    read_function,
)

__all__ = [
    "Formula",
    "FormulaLike",
    "NowhereRealError",
    "argument_order",
    "at_point",
    "is_awkward_root",
    "power",
    "read_condition",
    "read_domain",
    "read_formula",
    "read_function",
    "substitute",
]
