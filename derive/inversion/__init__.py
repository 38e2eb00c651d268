"""Inverses, found as one would by hand: one operation is undone at a time.

`peeling` undoes the outermost operation, `gathering` brings several occurrences of x into one,
`ranges` works out where the inverse is defined, and `diagnosis` says why there is none.
"""

from .narration import SECONDS_TO_SOLVE, invert

__all__ = ["SECONDS_TO_SOLVE", "invert"]
