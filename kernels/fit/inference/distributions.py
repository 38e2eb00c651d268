"""The reference distributions of tests. `df` is the residual degrees of freedom where a
dispersion is estimated, and None where it is known.
"""

from dataclasses import dataclass
from numbers import Real
from typing import Any

from scipy.special import chdtrc, fdtrc, ndtr, ndtri, stdtr, stdtrit


def critical_value(level: Any, df: int | None) -> float:
    """How many standard errors an interval reaches to each side."""
    if not (isinstance(level, Real) and 0 < float(level) < 1):
        raise ValueError(f"level must be between 0 and 1, such as 0.95, not {level!r}")
    tail = (1 - float(level)) / 2
    return -float(ndtri(tail) if df is None else stdtrit(df, tail))


def two_sided_p(statistics: Any, df: int | None) -> Any:
    """For a normal or Student's t statistic."""
    return 2 * (ndtr(-abs(statistics)) if df is None else stdtr(df, -abs(statistics)))


def upper_tail_p(statistic: float, tested: int, df: int | None) -> float:
    """For a χ² or F statistic of `tested` coefficients."""
    return float(chdtrc(tested, statistic) if df is None else fdtrc(tested, df, statistic))


@dataclass(frozen=True)
class Comparison:
    """A test that a smaller model is enough.

    Attributes
    ----------
    statistic
        χ², or F where the dispersion is estimated.
    df
        How many more coefficients the larger model has.
    p_value
        The chance of so large a statistic if the smaller model is true.
    df_resid
        F's second degrees of freedom; None for χ².
    method
        "likelihood-ratio", "penalised likelihood-ratio" for Firth's fits, "robust Wald", or
        "boundary likelihood-ratio" for a Poisson model against one that has it as a limit.
    """

    statistic: float
    df: int
    p_value: float
    df_resid: int | None
    method: str

    @property
    def letter(self) -> str:
        return "chi-square" if self.df_resid is None else "F"

    def __repr__(self) -> str:
        df = self.df if self.df_resid is None else f"{self.df} and {self.df_resid}"
        return (
            f"{self.method[0].upper()}{self.method[1:]} test: {self.letter} = {self.statistic:.6g} "
            f"on {df} degrees of freedom, p = {self.p_value:.3g}"
        )
