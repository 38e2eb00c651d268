"""Reading formulas, from text, LaTeX or SymPy, into expressions in real symbols and exact numbers.

Text is parsed by Lark and built node by node; none of it is ever run as Python.
"""

from .conditions import read_condition, read_domain
from .letters import Letters
from .reading import Formula, FormulaLike, argument_order, read_formula, read_function
from .sources import letters_of, parsed, read_name

__all__ = [
    "Formula",
    "FormulaLike",
    "Letters",
    "argument_order",
    "letters_of",
    "parsed",
    "read_condition",
    "read_domain",
    "read_formula",
    "read_function",
    "read_name",
]
