"""The symbolic half of Ogive: derivations, checks, and kernels for your own formulas.

Each name is imported on first use, so that the command starts without SymPy.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from .errors import AccuracyError, FormulaError, NoInverseError, OgiveError, StepError

if TYPE_CHECKING:
    from .checking import Verdict, check
    from .derivation import Derivation
    from .derivatives import derivative
    from .inversion import inverse
    from .user_kernel import kernel

__all__ = [
    "AccuracyError",
    "Derivation",
    "FormulaError",
    "NoInverseError",
    "OgiveError",
    "StepError",
    "Verdict",
    "check",
    "derivative",
    "inverse",
    "kernel",
]

_HOMES = {
    "Derivation": "derivation",
    "Verdict": "checking",
    "check": "checking",
    "derivative": "derivatives",
    "inverse": "inversion",
    "kernel": "user_kernel",
}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f".{_HOMES[name]}", __name__), name)


def __dir__() -> list[str]:
    return __all__
