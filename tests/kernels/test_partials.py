"""`Elementwise.partial` gives the derivative of the textbook formula, in any argument."""

from dataclasses import replace
from functools import reduce
from importlib import import_module
from itertools import combinations_with_replacement, product

import numpy as np
import pytest
import sympy as sp
from ogive import derive, kernels
from ogive.derive.catalogue import partials
from ogive.derive.catalogue.functions import FUNCTIONS, spec_of
from ogive.derive.ir.emulator import EmulatedBackend, emulate
from ogive.derive.parsing import read_function
from ogive.kernels.runtime.elementwise import Elementwise
from support.contract import Contract
from support.processes import run

LEFT_OUT = -12345.0


def partial_of(function, *wrt):
    return reduce(Elementwise.partial, wrt, function.kernel)


def test_a_public_derivative_is_reused_and_mixed_ones_are_found_once():
    assert partial_of(kernels.sigmoid, 0, 0) is kernels.sigmoid_d2.kernel
    assert partial_of(kernels.sigmoid_d2, 0) is partial_of(kernels.sigmoid, 0, 0, 0)
    assert partial_of(kernels.logistic_curve, 3, 0) is partial_of(kernels.logistic_curve_d1, 3)


def test_first_and_second_derivatives_need_no_symbolic_code(tmp_path):
    script = f"""
    import itertools, sys
    from ogive import kernels
    for name in {list(FUNCTIONS)}:
        kernel = getattr(kernels, name).kernel
        for i, j in itertools.product(range(len(kernel.arguments)), repeat=2):
            first = kernel.partial(i)
            assert name == "gaussian_posterior" or first.partial(j)
    assert "sympy" not in sys.modules
    """
    run(tmp_path, script)


@pytest.mark.parametrize("name", FUNCTIONS)
def test_the_generated_formula_reads_back_as_the_catalogues(name):
    module, spec = import_module(f"ogive.kernels.generated.partials_{name}"), spec_of(name)
    read = read_function(module.FORMULA, module.ARGUMENTS, list(module.DOMAIN) or None)
    assert read.args == spec.args
    assert sp.expand(read.expr - spec.formula) == 0
    assert {c.canonical for c in read.domain} == {c.canonical for c in spec.domain}


def test_a_higher_order_is_derived_on_first_use():
    fifth = partial_of(kernels.sigmoid, *[0] * 5)
    assert emulate(fifth.float64, np.array([0.0, 45.0])) == pytest.approx(
        [0.25, np.exp(-45.0)], rel=1e-14, abs=0
    )


def test_a_generated_derivative_has_a_last_resort():
    partial_of(kernels.logistic_loss, 1)
    module = import_module("ogive.kernels.generated.partials_logistic_loss")
    found = module._logistic_loss_by_y_exact.evaluate(np.array([[3.0], [0.5]]))
    assert found == pytest.approx([-3], rel=1e-14)


def test_a_users_kernel_has_every_partial():
    mixed = partial_of(derive.kernel("a^2*x^3"), 1, 0)
    assert emulate(mixed.float64, np.array([2.0]), np.array([5.0])) == 120


def test_a_kernel_without_a_formula_says_so():
    with pytest.raises(NotImplementedError, match="twice has no formula"):
        Elementwise("twice", ("x",), lambda x: x + x).partial(0)
    with pytest.raises(IndexError, match="no argument at position 1"):
        kernels.sigmoid.kernel.partial(1)


@pytest.mark.slow
@pytest.mark.parametrize("name", FUNCTIONS)
def test_generated_derivatives_keep_the_contract(name, monkeypatch):
    spec, function = spec_of(name), FUNCTIONS[name]
    samples = {bits: ordinary_points(spec, f"float{bits}") for bits in (64, 32)}
    if len(spec.args) > 2:
        leave_out_the_slow_tier(monkeypatch)
    for order, bits in product(range(1, partials.highest_order(function) + 1), samples):
        for wrt in combinations_with_replacement(range(len(spec.args)), order):
            formula = reduce(sp.diff, (spec.args[index] for index in wrt), spec.formula)
            formula = formula.replace(sp.DiracDelta, lambda *_: sp.S.Zero)
            points = samples[bits][:, samples[bits][0] != 0] if function.kink else samples[bits]
            lanes = getattr(partial_of(getattr(kernels, name), *wrt), f"float{bits}")
            computed = emulate(lanes, *points)
            served = computed != LEFT_OUT
            assert served.mean() > 0.5, (wrt, bits)
            contract = Contract(replace(spec, formula=formula, bound=16, conditioned=True, tied=()))
            contract.check(lambda *_, found=computed[served]: found, points[:, served])


def leave_out_the_slow_tier(monkeypatch):
    """Emulating it takes minutes with this many arguments."""
    usual = EmulatedBackend.call

    def call(backend, part, home, operands):
        if part.name.endswith(".slow"):
            return operands[0].like(LEFT_OUT)
        return usual(backend, part, home, operands)

    monkeypatch.setattr(EmulatedBackend, "call", call)


def ordinary_points(spec, dtype):
    """Points of the domain; a third are small whole numbers or halves, where terms cancel."""
    random, shape = np.random.default_rng(0), (len(spec.args), 4000)
    points = random.normal(size=shape) * 10 ** random.uniform(-1, 1.3, shape)
    points[:, ::3] = random.integers(-4, 5, shape)[:, ::3] / 2
    points = points.astype(dtype)
    inside = np.isfinite(emulate(getattr(kernels, spec.name).kernel.float64, *points.astype(float)))
    return points[:, inside][:, :30]
