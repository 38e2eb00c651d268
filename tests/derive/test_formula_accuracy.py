"""Users' formulas meet the contract, judged on other points than `.accuracy` was."""

from dataclasses import dataclass, replace

import numpy as np
import pytest
import sympy as sp
from ogive import derive
from ogive.derive.expr.spec import KernelSpec
from support import sampling
from support.contract import Contract
from support.formulas import FURTHER, HARD, MENDED, textbook
from support.random_formulas import random_formula

QUICK = ("log(1+exp(x))", "(exp(x)-1)/x", "x*log(1+y)")
POINTS = 1000
x = sp.Symbol("x", real=True)


@dataclass(frozen=True)
class Slope(Contract):
    """A derivative exists only where its function does, though its formula may reach further."""

    of: Contract

    def truth(self, points):
        truth = super().truth(points)
        function = self.of.oracle.truth(points, slopes=False, dtype=points.dtype)
        outside = function.known & np.isnan(function.value)  # a pole is not outside
        return replace(truth, value=np.where(outside, np.nan, truth.value))


def check(contract, kernel):
    for dtype in "float64", "float32":
        contract.check(kernel, sampling.points_for(contract.spec, POINTS, dtype, seed=6))


def check_slope(spec, kernel):
    slope = replace(spec, name=f"d({spec.name})", formula=spec.formula.diff(spec.args[0]))
    check(Slope(slope, Contract(spec)), kernel.derivative())


@pytest.mark.parametrize(
    "text", [pytest.param(text, marks=() if text in QUICK else pytest.mark.slow) for text in HARD]
)
def test_hard_formulas_and_their_derivatives(text):
    spec, kernel = textbook(text), derive.kernel(text)
    check(Contract(spec), kernel)
    check_slope(spec, kernel)


@pytest.mark.slow
@pytest.mark.parametrize("name", FURTHER | MENDED)
def test_formulas_from_practice(name):
    text, *domain = (FURTHER | MENDED)[name]
    check(Contract(textbook(text, *domain)), derive.kernel(text, domain=domain or None))


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(24))
def test_a_random_formula_is_accurate(seed):
    functions = (sp.exp, sp.exp, sp.log, sp.sqrt, sp.tanh, sp.atan, sp.erf, sp.cosh, sp.Abs)
    formula = random_formula(seed, [x], functions, depth=3)
    check(Contract(KernelSpec(str(formula), formula, (x,))), derive.kernel(formula))
