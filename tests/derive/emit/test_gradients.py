"""In PyTorch and JAX, the gradient of an emitted function is the derived one."""

import math
import pickle
import sys
from functools import partial

import numpy as np
import pytest
from ogive.derive import emit
from support.emitted import module_of

FORMULAS = {"s": "1/(1+exp(-x))", "scaled": "a*log(1+exp(x))"}
SLOPE_AT_45 = math.exp(-45)


@pytest.fixture(scope="module")
def torch():
    return pytest.importorskip("torch")


@pytest.fixture(scope="module")
def jax():
    return pytest.importorskip("jax")


@pytest.fixture(scope="module")
def in_torch(torch):
    return module_of(emit(FORMULAS, to="torch", order=2))


@pytest.fixture(scope="module")
def in_jax(jax):
    return module_of(emit(FORMULAS, to="jax", order=2))


def test_torch_gives_the_slope_that_autograd_loses(torch, in_torch):
    x = torch.tensor([45.0, -45.0], requires_grad=True)
    in_torch.s(x).sum().backward()
    assert x.grad.tolist() == pytest.approx([SLOPE_AT_45] * 2, rel=1e-6, abs=0)


def test_torch_checks_both_modes_to_second_order_with_broadcasting(torch, in_torch):
    x = torch.tensor([[-2.0], [0.0], [3.0]], dtype=torch.float64, requires_grad=True)
    a = torch.tensor([0.5, -1.5], dtype=torch.float64, requires_grad=True)
    checks = {"check_forward_ad": True, "check_batched_grad": True}
    assert torch.autograd.gradcheck(in_torch.scaled, (x, a), **checks)
    assert torch.autograd.gradgradcheck(in_torch.scaled, (x, a), check_fwd_over_rev=True)


def test_torch_func(torch, in_torch):
    x = torch.tensor([0.0, 45.0], dtype=torch.float64)
    close = {"rel": 1e-14, "abs": 0}
    slopes = torch.func.vmap(torch.func.grad(in_torch.s))(x)
    assert slopes.tolist() == pytest.approx([0.25, SLOPE_AT_45], **close)
    assert torch.func.hessian(in_torch.s)(x[1]).item() == pytest.approx(-SLOPE_AT_45, **close)
    twice_forward = torch.func.jacfwd(torch.func.jacfwd(in_torch.s))
    assert twice_forward(x[1]).item() == pytest.approx(-SLOPE_AT_45, **close)


def test_torch_keeps_dtypes_and_devices(torch, in_torch):
    for dtype in (torch.float16, torch.bfloat16, torch.float32, torch.float64):
        x = torch.zeros(2, dtype=dtype, requires_grad=True)
        (y := in_torch.scaled(x, a=2)).sum().backward()
        assert (y.dtype, x.grad.dtype, x.grad.tolist()) == (dtype, dtype, [1, 1])
    assert in_torch.s(np.zeros(2)).dtype == torch.float64
    assert in_torch.s(torch.arange(2)).dtype == torch.float32
    assert in_torch.scaled(torch.zeros(1, dtype=torch.float64), 0.1).item() == 0.1 * math.log(2)
    assert in_torch.scaled(torch.empty(3, 1, device="meta"), 2.0).device.type == "meta"


@pytest.mark.slow
def test_torch_compiles_it_whole(torch, tmp_path, monkeypatch):
    (tmp_path / "compiled_whole.py").write_text(emit(FORMULAS, to="torch"))
    monkeypatch.syspath_prepend(tmp_path)
    module = __import__("compiled_whole")
    monkeypatch.setitem(sys.modules, "compiled_whole", module)
    x = torch.tensor([45.0, 0.0], requires_grad=True)
    total = torch.compile(lambda x: module.s(x).sum(), fullgraph=True, backend="aot_eager")
    total(x).backward()
    assert x.grad.tolist() == pytest.approx([SLOPE_AT_45, 0.25], rel=1e-6, abs=0)
    compiled = partial(torch.compile, fullgraph=True, backend="aot_eager")
    (in_reverse,) = torch.autograd.grad(compiled(torch.func.vmap(module.s))(x).sum(), x)
    _, forward = compiled(lambda x: torch.func.jvp(module.s, (x,), (torch.ones(2),)))(x.detach())
    assert in_reverse.tolist() == forward.tolist() == x.grad.tolist()
    assert pickle.loads(pickle.dumps(module.s)) is module.s


def test_in_torch_a_derivative_that_was_not_emitted_is_an_error(torch):
    scaled = module_of(emit(FORMULAS["scaled"], to="torch", wrt="x")).f
    x, a = (torch.ones(2, requires_grad=True) for _ in range(2))
    (slope,) = torch.autograd.grad(scaled(x, a.detach()).sum(), x, create_graph=True)
    for unknown in (slope, scaled(x, a)):
        with pytest.raises(NotImplementedError, match="ogive emit --order, --wrt"):
            unknown.sum().backward()


def test_jax_transformations(jax, in_jax):
    s, close = in_jax.s, {"rel": 1e-6, "abs": 0}
    assert jax.jit(jax.grad(s))(45.0) == pytest.approx(SLOPE_AT_45, **close)
    assert jax.hessian(s)(45.0) == pytest.approx(-SLOPE_AT_45, **close)
    assert jax.jvp(s, (0.0,), (2.0,)) == (0.5, 0.5)
    assert jax.vmap(jax.grad(s))(np.zeros(2, np.float32)).tolist() == [0.25, 0.25]

    def twice(x):
        return jax.lax.scan(lambda y, _: (s(y), None), x, length=2)[0]

    assert jax.grad(twice)(0.0) == pytest.approx(0.25 * math.exp(0.5) / (1 + math.exp(0.5)) ** 2)


def test_jax_gradients_flow_to_every_argument_with_broadcasting(jax, in_jax):
    x, a = np.zeros((3, 1), np.float32), np.float32([1, 3])
    in_x, in_a = jax.grad(lambda x, a: in_jax.scaled(x, a).sum(), (0, 1))(x, a)
    assert in_x.tolist() == [[2]] * 3
    assert in_a.tolist() == pytest.approx([3 * math.log(2)] * 2)
    assert in_jax.scaled(jax.numpy.zeros(2, "bfloat16"), 2.0).dtype == "bfloat16"
    assert in_jax.s([1]).dtype == "float32"
    with pytest.raises(TypeError, match="real numbers"):
        in_jax.s(1j)


def test_in_jax_a_derivative_that_was_not_emitted_is_an_error(jax):
    scaled = module_of(emit(FORMULAS["scaled"], to="jax", wrt="x")).f
    assert jax.jit(jax.grad(scaled))(0.0, 4.0) == 2
    for unknown in (jax.grad(scaled, 1), jax.hessian(scaled)):
        with pytest.raises(NotImplementedError, match="ogive emit --order, --wrt"):
            unknown(0.0, 4.0)
