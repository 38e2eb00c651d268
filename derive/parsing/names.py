"""The names that have a meaning in a formula: constants, and functions built in or catalogued."""

import re

import sympy as sp

from ..catalogue.functions import NAMES
from ..functions.calls import ALIASES, BRANCHING, CALLS
from .spelling import GREEK

MODULES = frozenset(
    {"np", "numpy", "torch", "math", "jnp", "jax", "lax", "nn", "F", "tf", "scipy", "special"}
    | {"sp", "sym", "sympy", "mp", "mpmath", "Math", "kernels", "ogive"}
)

CONSTANTS = {
    **dict.fromkeys(("e", "ℯ"), sp.E),
    **dict.fromkeys(("pi", "π", "Pi", "PI"), sp.pi),
    **dict.fromkeys(("inf", "oo", "∞", "infinity", "Infinity"), sp.oo),
    "EulerGamma": sp.EulerGamma,
    "True": sp.true,
    "False": sp.false,
}

# These are functions before a bracket, and variables anywhere else.
ALSO_VARIABLES = frozenset(
    {*GREEK, *GREEK.values(), "min", "max", "Min", "Max", "floor", "ceiling", "sign", "logit"}
    | {"probit", "power", "square", "binomial"}
)
# A formula that has one of these as a variable means that variable before a bracket too.
RATHER_VARIABLES = frozenset({"φ", "phi", "ψ", "psi", "Psi"})


def function_names() -> frozenset[str]:
    """Return every name of a function."""
    return frozenset({*CALLS, *BRANCHING, *ALIASES, *NAMES})


def usual_name(name: str) -> str | None:
    """Return the main name of the function that `name` spells, in any case, if there is one."""
    known = function_names()
    for spelling in (name, name.lower()) if name.isascii() and name != "Sigma" else (name,):
        if spelling in known:
            return ALIASES.get(spelling, spelling)
    return "log" if base_of_logarithm(name) else None


def base_of_logarithm(name: str) -> str:
    """Return the 2 of log_2 or the b of log_b, and nothing for any other name."""
    found = re.fullmatch(r"log_([0-9]+|[^\W\d_])", name)
    return found[1] if found else ""
