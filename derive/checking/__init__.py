"""Whether two formulas are equal: a proof, a counterexample, or neither."""

from .judging import check
from .marking import check_steps
from .verdict import Verdict

__all__ = ["Verdict", "check", "check_steps"]
