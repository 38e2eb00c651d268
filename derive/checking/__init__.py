"""Whether two formulas are equal: a proof, a counterexample, or neither."""

from .judging import check
from .verdict import Verdict

__all__ = ["Verdict", "check"]
