"""The oracle as a kernel's last resort, at the points that wide intervals leave open."""

from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
import sympy as sp
from numpy.typing import NDArray

from .expr.arithmetic import substitute
from .expr.errors import FormulaError
from .expr.spec import KernelSpec
from .oracle import Contract, Oracle

_STEPS = (sp.floor, sp.ceiling, sp.frac, sp.Mod, sp.sign, sp.Heaviside, sp.Rel)


@dataclass(frozen=True)
class TrueValues:
    """Maps rows of arguments to the formula's values: NaN where it has none, and no limit."""

    spec: KernelSpec

    def __call__(self, rows: NDArray[np.float64]) -> NDArray[np.float64]:
        return np.array([_true_value(self.spec, point) for point in map(tuple, rows.T.tolist())])


_contract = lru_cache(maxsize=64)(Contract)


@lru_cache(maxsize=4096)  # data often repeat a point that needs it, such as 0
def _true_value(spec: KernelSpec, point: tuple[float, ...]) -> float:
    truth = _contract(spec).oracle.truth(point, slopes=False)
    if not truth.known[0] and np.isfinite(point).all():
        formula = _with_exact_steps(spec, point)
        if formula != spec.formula:
            truth = Oracle(formula, spec.args, spec.domain).truth(point, slopes=False)
    return float(truth.value[0])


def _with_exact_steps(spec: KernelSpec, point: tuple[float, ...]) -> sp.Expr:
    """No precision puts log(100)/log(10) on one side of the step at 2, but algebra does."""
    values, exact = dict(zip(spec.args, map(sp.Rational, point), strict=True)), {}
    for step in spec.formula.atoms(*_STEPS):
        operand = step.lhs - step.rhs if step.is_Relational else step.args[0]
        operand = operand / step.args[1] if isinstance(step, sp.Mod) else operand
        with suppress(FormulaError):
            value = sp.cancel(sp.expand_log(substitute(operand, values), factor=True))
            if value.is_Rational and isinstance(step, sp.Mod):
                exact[step] = step.args[1] * sp.frac(value)
            elif value.is_Rational:
                exact[step] = step.func(value, *([0] if step.is_Relational else step.args[1:]))
    return spec.formula.xreplace(exact)
