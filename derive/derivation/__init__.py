"""Chains of steps, each checked against the one before, and their typesetting."""

from .chain import Derivation
from .latex import to_latex
from .layout import Line
from .numerical import as_function
from .steps import Kind, Role, Step
from .table import Table
from .text import conditions_in_text, to_text
from .written import Factors, Over, Terms, equation

__all__ = [
    "Derivation",
    "Factors",
    "Kind",
    "Line",
    "Over",
    "Role",
    "Step",
    "Table",
    "Terms",
    "as_function",
    "conditions_in_text",
    "equation",
    "to_latex",
    "to_text",
]
