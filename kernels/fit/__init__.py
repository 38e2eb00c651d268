"""Fit generalised linear models, classifiers and S-curves.

Each name is imported on first use, so that a curve fit loads no scikit-learn.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from .curves import CurveFit, UndeterminedWarning, fit_curve
    from .errors import AliasingWarning, ConvergenceError, SeparationError
    from .gda import GDA
    from .glm import GLM
    from .logistic import LogisticRegression

__all__ = [
    "GDA",
    "GLM",
    "AliasingWarning",
    "ConvergenceError",
    "CurveFit",
    "LogisticRegression",
    "SeparationError",
    "UndeterminedWarning",
    "fit_curve",
]

_HOMES = {
    "AliasingWarning": "errors",
    "ConvergenceError": "errors",
    "CurveFit": "curves",
    "GDA": "gda",
    "GLM": "glm",
    "LogisticRegression": "logistic",
    "SeparationError": "errors",
    "UndeterminedWarning": "curves",
    "fit_curve": "curves",
}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    globals()[name] = getattr(import_module(f".{_HOMES[name]}", __name__), name)
    return globals()[name]


def __dir__() -> list[str]:
    return __all__
