"""One record for each mathematical function: its names, domain, definition, slope and inverse.

Parsing, proof, calculus, inversion and printing all read `RECORDS`. Only the oracle keeps
definitions of its own, so that it can judge the others.
"""

from typing import Any

from . import elementary, special, statistical  # noqa: F401  (each adds its records)
from .record import RECORDS, Branch, Named, Record, without_names

__all__ = ["RECORDS", "Branch", "Named", "Record", "branches_of", "without_names"]


def branches_of(function: Any) -> tuple[Branch, ...]:
    """Return the stretches on which a function can be undone; none, if it has no record."""
    return RECORDS[function].branches if function in RECORDS else ()
