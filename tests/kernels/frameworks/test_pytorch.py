"""Kernels and reductions on PyTorch's tensors give the derived gradients, in every mode."""

import warnings
from functools import partial

import numpy as np
import pytest
from ogive import derive, kernels
from ogive.derive.catalogue.functions import FUNCTIONS
from support.gradients import (
    LABELS,
    REDUCTIONS,
    SCORES,
    TAIL,
    assert_close,
    focal_loss,
    inside,
    labels_for,
    true_jacobian,
)
from support.processes import run, thread_count

torch = pytest.importorskip("torch")
func = torch.func


def leaf(values, dtype=torch.float64):
    return torch.tensor(values, dtype=dtype, requires_grad=True)


def slope(function, x, *others):
    return torch.autograd.grad(function(x, *others).sum(), x)[0]


@pytest.mark.parametrize(("dtype", "rtol"), [(torch.float64, 1e-15), (torch.float32, 1e-6)])
def test_gradients_keep_their_digits_in_the_tails(dtype, rtol):
    assert_close(slope(kernels.sigmoid, leaf([45.0, -45.0], dtype)), [TAIL, TAIL], rtol)
    assert_close(slope(kernels.log_normal_cdf, leaf(-1e9, dtype)), 1e9, rtol)
    assert_close(slope(kernels.logistic_loss, leaf([45.0], dtype), 1), [-TAIL], rtol)


def test_every_argument_gets_its_gradient_with_broadcasting():
    arguments = leaf([[-2.0], [0.5]]), leaf([0.1, 0.5, 0.9])
    options = {"check_batched_grad": True}
    assert torch.autograd.gradcheck(
        kernels.logistic_loss, arguments, check_forward_ad=True, **options
    )
    assert torch.autograd.gradgradcheck(
        kernels.logistic_loss, arguments, check_fwd_over_rev=True, **options
    )


@pytest.mark.slow
@pytest.mark.parametrize("name", FUNCTIONS)
def test_gradcheck_of_every_function(name):
    arguments = [leaf([value]) for value in inside(name)]
    assert torch.autograd.gradcheck(getattr(kernels, name), arguments)


@pytest.mark.slow
def test_a_users_kernel_has_any_order():
    x, y = leaf([-3.0, 0.25, 30.0]), leaf([0.2, 0.5, 0.7])
    assert torch.autograd.gradgradcheck(focal_loss(), (x, y))
    function = derive.kernel("x^5")
    for _ in range(4):
        function = func.grad(function)
    assert function(torch.tensor(2.0)) == 240


@pytest.mark.parametrize("outer", ["jacfwd", "jacrev"])
@pytest.mark.parametrize("inner", ["jacfwd", "jacrev"])
def test_second_derivatives_in_each_pair_of_modes(outer, inner):
    second = getattr(func, outer)(getattr(func, inner)(kernels.sigmoid))
    assert_close(second(torch.tensor(45.0, dtype=torch.float64)), -TAIL)


def test_vmap_over_any_axes():
    z, y = torch.linspace(-4, 4, 6).reshape(2, 3).double(), torch.tensor([0.0, 0.5, 1.0]).double()
    each_label = func.vmap(kernels.logistic_loss, (None, 0))(z, y)
    assert torch.equal(each_label, kernels.logistic_loss(z, y[:, None, None]))
    each_column = func.vmap(kernels.logistic_loss, (1, 0), 1)(z, y)
    assert torch.equal(each_column, kernels.logistic_loss(z, y))
    assert torch.equal(func.vmap(func.grad(kernels.sigmoid))(z[0]), kernels.sigmoid_d1(z[0]))


def test_a_trace_records_the_kernel_and_not_its_result():
    x, other = torch.tensor([0.0, 1.0]).double(), torch.tensor([45.0, -45.0]).double()
    with warnings.catch_warnings(action="ignore"):
        traced = torch.jit.trace(lambda x: kernels.sigmoid_d1(x), x)
        _, linear = func.linearize(kernels.sigmoid, other)
    assert_close(traced(other), [TAIL, TAIL])
    assert_close(linear(x + 1), [TAIL, 2 * TAIL])
    with pytest.raises(RuntimeError, match="Functionalize"):
        func.functionalize(kernels.sigmoid)(x)


@pytest.mark.parametrize("mode", ["backward", "jacrev", "jacfwd"])
@pytest.mark.parametrize("name", REDUCTIONS)
def test_every_entry_of_a_reductions_jacobian(name, mode):
    for row, label in zip(SCORES, LABELS.tolist(), strict=True):

        def function(z, label=label):
            return getattr(kernels, name)(z, *labels_for(name, label))

        jacobian = (
            partial(torch.autograd.functional.jacobian, function)
            if mode == "backward"
            else getattr(func, mode)(function)
        )
        assert_close(jacobian(torch.tensor(row)), true_jacobian(name, row, label))


@pytest.mark.parametrize("name", REDUCTIONS)
def test_reductions_along_another_axis(name):
    z = leaf(np.random.default_rng(0).normal(size=(3, 4)))
    labels = labels_for(name, torch.tensor(LABELS))

    def function(z):
        return getattr(kernels, name)(z, *labels, axis=0)

    expected = getattr(kernels, name)(z.detach().numpy(), *labels_for(name), axis=0)
    assert_close(function(z).detach(), expected)
    assert torch.autograd.gradcheck(function, z, check_forward_ad=True)
    assert torch.autograd.gradgradcheck(function, z)


@pytest.mark.parametrize("shape", [(7,), (50, 2), (3, 5, 37), (2, 40_000)])
@pytest.mark.parametrize("dtype", [torch.float32, torch.float64])
def test_each_row_of_a_loss_gets_its_own_weight(shape, dtype):
    random = np.random.default_rng(0)
    z, weights = leaf(5 * random.normal(size=shape), dtype), random.normal(size=shape[:-1])
    labels = np.asarray(random.integers(shape[-1], size=shape[:-1]), np.int32)
    (found,) = torch.autograd.grad(
        kernels.softmax_loss(z, labels), z, torch.tensor(weights, dtype=dtype)
    )
    expected = weights[..., None] * kernels.softmax_loss_d1(z.detach().numpy(), labels)
    assert_close(found, expected, 16 * torch.finfo(dtype).eps)


def test_reductions_over_several_axes_and_over_nothing():
    x = leaf(np.random.default_rng(0).normal(size=(2, 3, 4)))
    assert_close(kernels.logsumexp(x, (0, 2)).detach(), torch.logsumexp(x, (0, 2)).detach())
    assert_close(slope(kernels.logsumexp, x, None), kernels.softmax(x.detach(), None))
    empty = leaf(np.empty((0, 3)))
    assert slope(kernels.softmax, empty).shape == slope(kernels.sigmoid, empty).shape == (0, 3)


@pytest.mark.parametrize("dtype", [torch.bfloat16, torch.float16])
def test_half_precision_is_computed_in_float32(dtype):
    x = leaf([-9.0, 0.3, 9.0], dtype)
    result, gradient = kernels.logistic_loss(x, 1), slope(kernels.logistic_loss, x, 1)
    assert torch.equal(result, kernels.logistic_loss(x.float(), 1).to(dtype))
    assert torch.equal(gradient, kernels.logistic_loss_d1(x.float(), 1).to(dtype))
    with torch.autocast("cpu", dtype):
        assert kernels.logistic_loss(x, 1).dtype == kernels.softmax(x).dtype == torch.float32


def test_other_arguments_may_be_numbers_lists_and_arrays():
    x, labels = leaf([1.0, -2.0], torch.float32), np.array([1, 0])
    expected = kernels.logistic_loss_d1(x.detach().numpy(), labels)
    for y in (labels, [1, 0], labels == 1, torch.tensor(labels), labels[::-1].copy()[::-1]):
        assert_close(slope(kernels.logistic_loss, x, y), expected, 0)


def test_no_copy_is_kept_and_a_changed_input_is_noticed():
    x = leaf([1.0, 2.0]) * 1
    result = kernels.sigmoid(x)
    result += 1  # the result is the caller's own
    x += 1
    with pytest.raises(RuntimeError, match="modified by an inplace operation"):
        result.sum().backward()


@pytest.mark.parametrize("name", ["logistic_loss", "softmax_loss"])
def test_a_numpy_argument_may_be_reused_before_the_backward_pass(name):
    z, labels = leaf([[1.0, 2.0]]), np.array([1])
    expected = getattr(kernels, f"{name}_d1")(z.detach(), labels)
    loss = getattr(kernels, name)(z, labels)
    labels[:] = 0
    assert_close(torch.autograd.grad(loss.sum(), z)[0], expected)


def test_bad_input_is_named():
    x = leaf([1.0, 2.0])
    for y, kind, message in [
        (torch.ones(3), ValueError, r"z \(2,\), y \(3,\)"),
        (torch.ones(2, dtype=torch.complex64), TypeError, "y must hold real numbers"),
        (torch.ones(2).to_sparse(), TypeError, "y must be a dense tensor"),
        (torch.ones(2, device="meta"), ValueError, "z on cpu, y on meta"),
    ]:
        with pytest.raises(kind, match=message):
            kernels.logistic_loss(x, y)
    with pytest.raises(TypeError, match=r"join tensors with torch\.stack"):
        kernels.logsumexp([x, x])
    with pytest.raises(ValueError, match="the label 2 is not a class"):
        kernels.softmax_loss(x, torch.tensor(2))


@pytest.mark.parametrize("theirs", [1, 3])
def test_large_tensors_run_on_pytorchs_threads(theirs):
    usual, random = torch.get_num_threads(), np.random.default_rng(0)
    z, y = random.normal(size=(700, 200)), random.random(200)
    torch.set_num_threads(theirs)
    try:
        with thread_count(4):
            found = slope(kernels.logistic_loss, leaf(z), y), slope(kernels.logsumexp, leaf(z))
    finally:
        torch.set_num_threads(usual)
    assert_close(found[0], kernels.logistic_loss_d1(z, y), 0)
    assert_close(found[1], kernels.softmax(z), 1e-14)


@pytest.mark.slow
def test_compile_gives_one_graph_even_if_pytorch_is_imported_last(tmp_path):
    script = """
    import sys
    from ogive import derive, kernels
    kernels.sigmoid(np.ones(3)), kernels.softmax(np.ones(3))
    cube, square = derive.kernel("x^3 + y"), derive.kernel("x^2 + y")
    assert "torch" not in sys.modules and "jax" not in sys.modules
    import torch
    both = kernels.sigmoid.with_derivatives()

    def model(k, x, labels):
        _, slope = both(x)
        return (kernels.sigmoid(x) * k(x, y=0.5) + slope).sum(1) + kernels.softmax_loss(x, labels)

    compiled = torch.compile(model, fullgraph=True)
    for k, rows in (cube, 2), (square, 5):
        x, labels = torch.randn(3, rows).T.requires_grad_(), torch.randint(3, (rows,))
        results = [f(k, x, labels) for f in (compiled, model)]
        torch.testing.assert_close(*results)
        torch.testing.assert_close(*(torch.autograd.grad(each.sum(), x) for each in results))
    """
    run(tmp_path, script)


@pytest.mark.slow
def test_compile_with_changing_numbers_constants_and_arrays():
    x = leaf([45.0, -1.0])
    compiled = partial(torch.compile, backend="aot_eager")
    loss = compiled(lambda x, y: kernels.logistic_loss(x, y) * kernels.sigmoid(0), fullgraph=True)
    for y in (0.0, 0.5, 0.25, 1, 0):
        assert_close(slope(loss, x, y), kernels.logistic_loss_d1(x.detach(), y) / 2)
    beside = compiled(lambda x: x * torch.from_numpy(kernels.sigmoid(np.zeros(2))))
    assert torch.equal(beside(x), x / 2)


@pytest.mark.slow
def test_a_forked_child_does_not_wait_for_pytorchs_lost_threads(tmp_path):
    script = """
    import os, torch
    from ogive import kernels
    torch.set_num_threads(2), kernels.set_num_threads(2)
    x = noise(200_000)
    expected = kernels.sigmoid(torch.from_numpy(x)).numpy()
    if not os.fork():
        os._exit(int((kernels.sigmoid(torch.from_numpy(x)).numpy() != expected).any()))
    assert os.wait()[1] == 0
    """
    run(tmp_path, script)


@pytest.mark.slow
@pytest.mark.parametrize("backend", ["eager", "aot_eager"])
def test_compile_around_forward_mode(backend):
    forward_ad, x = torch.autograd.forward_ad, torch.tensor([45.0], dtype=torch.float64)

    def with_duals(x):
        with forward_ad.dual_level():
            dual = forward_ad.make_dual(x, torch.ones_like(x))
            return forward_ad.unpack_dual(kernels.sigmoid(dual)).tangent

    for function, expected in [
        (with_duals, TAIL),
        (lambda x: func.jvp(kernels.sigmoid, (x,), (torch.ones_like(x),))[1], TAIL),
        (lambda x: func.hessian(kernels.sigmoid)(x), -TAIL),
        (lambda x: func.jacfwd(func.jacfwd(kernels.sigmoid))(x), -TAIL),
        (lambda x: func.jacfwd(kernels.logsumexp)(torch.cat([x, 0 * x]))[1], TAIL),
    ]:
        assert_close(torch.compile(function, fullgraph=True, backend=backend)(x), expected)
