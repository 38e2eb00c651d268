"""The rival that a kernel is compared with: its formula, with no rewriting."""

from typing import Any

import numpy as np
import sympy as sp

from .expr.spec import KernelSpec

_FARTHEST_POLE = -1e5


def as_typed(spec: KernelSpec) -> Any:
    """The textbook formula as `lambdify` evaluates it, without its floating-point warnings."""
    # Numbered symbols keep users' names out of the source that lambdify runs.
    numbered = sp.symbols(f"a:{len(spec.args)}", real=True)
    formula = spec.formula.xreplace(dict(zip(spec.args, numbered, strict=True)))
    # NumPy has no functions of integers too large for it.
    formula = formula.xreplace(
        {n: sp.Float(n, 17) for n in formula.atoms(sp.Integer) if abs(n) > 2**62}
    )
    function = sp.lambdify(numbered, formula, [{"polygamma": _polygamma}, "scipy", "numpy"])

    @np.errstate(all="ignore")
    def evaluate(*arguments: Any) -> Any:
        return np.broadcast_to(
            np.asarray(np.real(function(*arguments)), float), np.shape(arguments[0])
        )

    return evaluate


def _polygamma(order: int, x: Any) -> Any:
    """SciPy steps from a negative x up to 0 one unit at a time, so far out it gives no answer."""
    from scipy.special import polygamma

    return polygamma(order, np.where((x < _FARTHEST_POLE) & (order > 0), np.nan, x))
