"""Chains of steps, each checked against the one before, and their typesetting."""

from .chain import Derivation
from .layout import Line
from .numerical import as_function
from .printing import to_latex, to_text
from .steps import Kind, Role, Step
from .table import Table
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
    "equation",
    "to_latex",
    "to_text",
]
