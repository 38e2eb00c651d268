"""The committed short forms of the built-in kernels agree with the kernels."""

from dataclasses import replace
from importlib import import_module

import numpy as np
import pytest
from ogive.derive.catalogue import functions
from ogive.derive.emit.built_in import built_in_source
from ogive.derive.emit.portable import portable_form
from ogive.derive.oracle import Contract
from scipy import special
from support.emitted import TARGETS, compiled, loaded, module_of
from support.formulas import textbook


def assert_accurate(function, spec, dtype):
    contract = Contract(replace(spec, bound=16, conditioned=True, label_bound=None))
    random, shape = np.random.default_rng(1), (len(spec.args), 120)
    points = random.normal(0, 1, shape) * random.choice([0.3, 0.3, 3, 30], shape)
    if len(spec.args) > 2:
        points = random.uniform(0.05, 0.95, shape)
    truth = contract.oracle.truth(points.astype(dtype).astype(float), dtype=dtype)
    with np.errstate(all="ignore"):
        found = function(*points.astype(dtype))
    ratios = contract.error_ratios(found, truth)
    assert found.dtype == dtype
    assert ratios.max() <= 1, (spec.name, dtype, points[:, np.argmax(ratios)])


@pytest.mark.parametrize("name", functions.FUNCTIONS)
def test_portable_forms_keep_the_bound(name):
    module = import_module(f"ogive.kernels.generated.portable.{name}")
    for spec in functions.kernels_of(name):
        form = getattr(module, spec.name)
        for dtype in (np.float64, np.float32):
            assert_accurate(lambda *rows, form=form: form(np, special, *rows), spec, dtype)


@np.errstate(all="ignore")
def test_a_portable_form_runs_on_each_library_and_on_no_data():
    torch, jax = map(pytest.importorskip, ("torch", "jax"))
    form = portable_form(replace(textbook("log(Phi(x))"), name="kernel"))
    x, expected = np.float32([-30, -0.5, 5]), special.log_ndtr([-30, -0.5, 5])
    in_jax = jax.jit(lambda x: form(jax.numpy, jax.scipy.special, x))
    for found in (form(np, special, x), form(torch, torch.special, torch.tensor(x)), in_jax(x)):
        np.testing.assert_allclose(np.asarray(found), expected, rtol=1e-5)
    assert form(torch, torch.special, torch.empty(4, device="meta")).is_meta


@pytest.mark.parametrize("to", TARGETS)
def test_built_in_source_runs(to):
    run = loaded(built_in_source("log_normal_cdf", to), to)
    assert run("log_normal_cdf", np.array([-1e9]))[0] == pytest.approx(-5e17)


@pytest.mark.slow
@pytest.mark.parametrize("name", functions.FUNCTIONS)
def test_every_built_in_source_is_valid(name):
    compiled(built_in_source(name, "c"))
    for to in ("numpy", "torch", "jax"):
        pytest.importorskip(to)
        assert callable(getattr(module_of(built_in_source(name, to)), name))
