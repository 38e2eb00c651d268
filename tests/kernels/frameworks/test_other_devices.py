"""The path for devices that have no compiled loops, run on CPU arrays and on PyTorch's `meta`."""

from functools import partial

import numpy as np
import pytest
from ogive import kernels
from ogive.derive.catalogue.functions import NAMES
from support.gradients import (
    LABELS,
    REDUCTIONS,
    SCORES,
    TAIL,
    assert_close,
    focal_loss,
    inside,
    labels_for,
)

SPECIAL_ROWS = np.array([[np.inf, 0, 1], [np.inf, np.inf, 0], [-np.inf] * 3, [np.nan, 0, 0]])


def no_loops(*_):
    raise AssertionError("the compiled loops were called")


def in_torch(monkeypatch):
    torch = pytest.importorskip("torch")
    from ogive.kernels.frameworks import pytorch, torch_general

    monkeypatch.setattr(pytorch, "_directly", lambda *_: None)
    monkeypatch.setattr(torch_general, "has_loops", lambda device: False)
    monkeypatch.setattr(torch_general, "_by_loops", no_loops)

    def evaluate(function, *arrays):
        x, *others = map(torch.tensor, arrays)
        return function(x, *others)

    def slope(function):
        return torch.func.grad(lambda *tensors: function(*tensors).sum())

    yield evaluate, slope


def in_jax(monkeypatch):
    jax = pytest.importorskip("jax")
    from ogive.kernels.frameworks import jax_arrays

    choose = jax.lax.platform_dependent
    monkeypatch.setattr(jax_arrays, "has_only_cpus", lambda: False)
    monkeypatch.setattr(
        jax.lax,
        "platform_dependent",
        lambda *arrays, cpu, default: choose(*arrays, tpu=cpu, default=default),
    )
    monkeypatch.setattr(jax_arrays, "by_loops", lambda operation, *arrays: jax.numpy.zeros(
        operation.shape(*(array.shape for array in arrays)), arrays[0].dtype
    ))  # fmt: skip

    def evaluate(function, *arrays):
        with jax.enable_x64():
            return jax.jit(function)(*arrays)

    jax.clear_caches()
    yield evaluate, lambda function: jax.grad(lambda *arrays: function(*arrays).sum())
    jax.clear_caches()


@pytest.fixture(params=[in_torch, in_jax])
def device(request, monkeypatch):
    """`evaluate(function, *arrays)` on that path, and `slope(function)`."""
    yield from request.param(monkeypatch)


@pytest.mark.parametrize(("dtype", "rtol"), [(np.float64, 1e-14), (np.float32, 1e-5)])
def test_gradients_keep_their_digits_in_the_tails(device, dtype, rtol):
    evaluate, slope = device
    x = np.array([45.0, -45.0], dtype)
    assert_close(evaluate(slope(kernels.sigmoid), x), [TAIL, TAIL], rtol)
    assert_close(evaluate(slope(slope(kernels.sigmoid)), x), [-TAIL, TAIL], rtol)
    assert_close(evaluate(slope(kernels.log_normal_cdf), dtype(-1e9)), 1e9, rtol)
    labels = np.array([1, 0], np.int32)
    assert_close(evaluate(slope(kernels.logistic_loss), x, labels), [-TAIL, TAIL], rtol)
    assert np.isnan(np.asarray(evaluate(kernels.logistic_loss, x, labels + 2))).all()


@pytest.mark.parametrize("name", REDUCTIONS)
def test_reductions_agree_with_the_loops(device, name):
    evaluate, function = device[0], getattr(kernels, name)
    arguments = np.vstack([SCORES, SPECIAL_ROWS]), *labels_for(name, np.tile(LABELS, 2))
    assert_close(evaluate(function, *arguments), function(*arguments))


def test_a_label_that_is_no_class_gives_nan(device):
    loss = device[0](kernels.softmax_loss, np.zeros((3, 2)), np.array([1, 2, -1]))
    assert_close(loss, [np.log(2), np.nan, np.nan])


@pytest.mark.slow
def test_every_kernel_agrees_with_its_loop(device):
    for name in sorted(NAMES):
        function, point = getattr(kernels, name), [np.array([value]) for value in inside(name)]
        assert_close(device[0](function, *point), function(*point))


@pytest.mark.slow
def test_a_users_kernel_and_a_derivative_that_is_not_public(device):
    evaluate, slope = device
    x, y = np.array([-300.0, -45.0, 0.5, 45.0, 300.0] * 2), np.repeat([0.0, 1.0], 5)
    assert_close(evaluate(slope(focal_loss()), x, y), focal_loss().derivative("x")(x, y))
    assert_close(evaluate(slope(lambda y, z: kernels.logistic_loss(z, y)), y, x), -x)


@pytest.mark.parametrize("name", ["logistic_loss", "log_normal_cdf", *REDUCTIONS])
def test_nothing_is_read_back_from_the_meta_device(name):
    torch = pytest.importorskip("torch")
    on_meta = partial(torch.empty, device="meta")
    x = on_meta((4, 3), dtype=torch.bfloat16, requires_grad=True)
    others = (1,) if name == "logistic_loss" else labels_for(name, on_meta(4, dtype=torch.int64))
    result = getattr(kernels, name)(x, *others)
    (gradient,) = torch.autograd.grad(result.sum(), x)
    assert result.is_meta and gradient.is_meta
    assert (result.dtype, gradient.shape) == (torch.bfloat16, x.shape)
