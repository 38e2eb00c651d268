"""The reference distributions of tests. `df` is the residual degrees of freedom where a
dispersion is estimated, and None where it is known.
"""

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
