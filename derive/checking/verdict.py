"""The outcome of `check` or `check_steps`."""

from dataclasses import dataclass
from typing import Literal

from sympy import Expr

from ..derivation.names import prose_in_markdown


@dataclass(frozen=True, repr=False)
class Verdict:
    """Whether two formulas are equal, or a working is right. It is true only if proved.

    Attributes
    ----------
    status : {"proved", "refuted", "undecided"}
        Whether a proof was found, a counterexample, or neither.
    reason : str
        What was found, and where it holds.
    counterexample : dict or None
        For a refuted claim, the exact value of each variable, by name, at a point where it fails.
        It is None only if neither side is real at any point that was found.
    line : int or None
        For a working, the first line that is wrong, or else undecided, counted from 1.
    """

    status: Literal["proved", "refuted", "undecided"]
    reason: str
    counterexample: dict[str, Expr] | None = None
    line: int | None = None

    def __bool__(self) -> bool:
        return self.status == "proved"

    def __str__(self) -> str:
        return f"{self.status}: {self.reason}"

    __repr__ = __str__

    def _repr_markdown_(self) -> str:
        return f"**{self.status}**: {prose_in_markdown(self.reason)}"


RIGHT = Verdict("proved", "it follows")
UNKNOWN = Verdict("undecided", "neither a proof nor a counterexample was found")
OUT_OF_TIME = Verdict("undecided", f"{UNKNOWN.reason} in time")
