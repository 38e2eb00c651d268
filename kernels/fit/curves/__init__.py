"""Least-squares fits of S-curves that need no start values."""

from .fitting import UndeterminedWarning, fit_curve
from .result import CurveFit

__all__ = ["CurveFit", "UndeterminedWarning", "fit_curve"]
