"""Fits of S-curves that need no start values.

`fitting.py` reads the user's arguments and hands them to a `Batch`, which runs the compiled
`search/`. `result.py` and `several.py` present what it found.
"""

from .fitting import fit_curve
from .result import CurveFit
from .several import CurveFits

__all__ = ["CurveFit", "CurveFits", "fit_curve"]
