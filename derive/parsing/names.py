"""The names that have a meaning in a formula: constants, and functions built in or catalogued."""

from collections.abc import Sequence
from typing import Any

import sympy as sp

from ..calculus.builder import Builder, count_arguments
from ..catalogue.functions import NAMES, spec_of
from ..functions.spellings import ALIASES, BRANCHING, DEFINITIONS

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
    {"gamma", "Gamma", "Γ", "sigma", "σ", "Phi", "Φ", "min", "max", "Min", "Max", "floor"}
    | {"ceiling", "sign", "logit", "probit", "power", "square"}
)


def function_names() -> frozenset[str]:
    """Return every name of a function."""
    return frozenset({*DEFINITIONS, *BRANCHING, *ALIASES, *NAMES})


def usual_name(name: str) -> str | None:
    """Return the main name of the function that `name` spells, in any case, if there is one."""
    known = function_names()
    for spelling in (name, name.lower()) if name.isascii() and name != "Sigma" else (name,):
        if spelling in known:
            return ALIASES.get(spelling, spelling)
    return None


class CatalogueBuilder(Builder):
    """A builder that also knows the catalogue's functions."""

    def call(self, name: str, arguments: Sequence[sp.Basic]) -> Any:
        if name in DEFINITIONS:
            return super().call(name, arguments)
        spec = spec_of(name)
        count_arguments(name, len(arguments), len(spec.args), len(spec.args))
        values = dict(zip(spec.args, map(self.number, arguments), strict=True))
        self._require([self.rebuild(condition, values) for condition in spec.domain])
        return self.rebuild(spec.formula, values)

    def name_of(self, function: type) -> str | None:
        return usual_name(function.__name__)
