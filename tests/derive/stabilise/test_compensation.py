"""Compensated arithmetic keeps the bound wherever its guard holds, and serves ordinary data."""

import numpy as np
import pytest
from mpmath import mp, mpf
from ogive.derive.expr.spec import KernelSpec
from ogive.derive.ir.emulator import emulate
from ogive.derive.ir.floats import Draws
from ogive.derive.oracle import Contract
from ogive.derive.parsing import read_function
from ogive.derive.stabilise.problem import Problem
from ogive.derive.stabilise.regimes.candidates import Pool
from ogive.derive.stabilise.regimes.compensating import compensated_tier
from ogive.derive.stabilise.sampling.space_points import Space
from ogive.kernels.runtime import primitives

STUDENT = "lgamma((v+1)/2)-lgamma(v/2)-log(v*pi)/2-(v+1)/2*log(1+x^2/v)"


@pytest.mark.parametrize(
    ("text", "domain"),
    [
        (STUDENT, ["v > 0"]),
        ("digamma(k*sigmoid(x))-digamma(k*(1-sigmoid(x)))-x", ["k > 0"]),
        ("(sqrt(x^2+y/16)-abs(x))*exp(x)/y", ["y > 0"]),
        ("exp(x/2+y/2)-exp(x/2)*(1+y/2) if x < y else (x*y+1)/y-x", None),
    ],
)
def test_the_guard_lets_no_error_through(text, domain):
    read = read_function(text, domain=domain)
    problem = Problem(Contract(KernelSpec("f", read.expr, read.args, read.domain)), 64)
    sample = Space(problem).draw(Draws(5)).judged()
    pool = Pool(problem, sample)
    pool.add_form(problem.start)
    ((tier, guard),) = compensated_tier(pool, np.ones(len(sample), bool))
    served = sample.run(guard)
    assert served[sample.typical].mean() > 0.9
    assert sample.error_ratios(tier.program)[served].max() < 0.6
    assert sample.error_ratios(pool.candidates[0].program)[served].max() > 1


@pytest.mark.parametrize("fused", [True, False])
def test_the_excess_of_a_logarithm_has_its_stated_accuracy(fused):
    random = np.random.default_rng(0)
    x = np.concatenate([random.uniform(0.4, 2.5, 3000), 10 ** random.uniform(-300, 300, 300)])
    near = np.log(x)
    found = emulate(primitives.log_excess, x, near, fused=fused)
    with mp.workprec(120):
        true = np.array([float(mp.log(a) - mpf(b)) for a, b in zip(x, near, strict=True)])
    assert (abs(found - true) / np.minimum(abs(near), 1) < 0.05 * 2.0**-52).all()
