"""Reading formulas, from text or from SymPy, into expressions in real symbols and exact numbers.

Text is parsed by Lark and built node by node; none of it is ever run as Python.
"""

from .conditions import read_condition, read_domain
from .reading import Formula, FormulaLike, argument_order, read_formula, read_function

__all__ = [
    "Formula",
    "FormulaLike",
    "argument_order",
    "read_condition",
    "read_domain",
    "read_formula",
    "read_function",
]
